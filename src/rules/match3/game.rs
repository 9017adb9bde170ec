//! The state of one match-3 game, and the methods that play and inspect it.

use super::cells::MAX_SIDE;
use super::goal::Tally;
use super::level::Setup;
use super::turn::Turn;
use super::{
    Action, Axis, Board, Booster, Cell, CellSet, Color, Content, EventSink, Goal, Goes, Kind, Level, Limit, Outcome,
    Piece, RuleSet, Snapshot, Swaps, Target, arrange,
};
use crate::rules::Rng;
use std::fmt;

const BOOSTER_MOVES: u32 = 3;
const MAX_CONTINUES: u8 = 3;

/// The whole state of a game. It owns no heap memory, so a clone is a plain copy. Methods that take a level
/// should be given the one that the game was dealt from. With one that plays differently, every action is ignored, and
/// the other methods still answer for the game's own level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) board: Board,
    /// The board's legal swaps, kept because every move ends by looking for them.
    pub(super) swaps: Swaps,
    pub(super) rng: Rng,
    pub(super) tally: Tally,
    /// What is left of the level's limit, in moves or in milliseconds.
    pub(super) budget: u32,
    pub(super) status: Status,
    pub(super) continues: u8,
    /// How many pieces of each column's scripted queue have been spawned.
    pub(super) queued: [u16; MAX_SIDE as usize],
    pub(super) pieces_removed: u64,
    /// For each of `Kind::DROPPED`, how many of the removed pieces have paid for one. See `LevelSpec::drops`.
    pub(super) spent_on_drops: [u64; Kind::DROPPED.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    OutOfMoves,
    OutOfTime,
    FuseBurnedOut,
    /// No swap was left, and no shuffle could make one.
    NoSwapLeft,
}

impl Game {
    /// Deals `level` from `seed`. Boosters are ignored where the level forbids them.
    pub fn new(level: &Level, seed: u64, boosters: &[Booster]) -> Self {
        let mut rng = Rng::new(seed);
        let board = arrange::deal(level.spec(), &mut rng).unwrap_or(level.fallback_board);
        let mut game = Self {
            setup: level.setup,
            board,
            swaps: Swaps::on(&board, level.rules),
            rng,
            tally: level.first_tally,
            budget: level.spec().limit.budget(),
            status: Status::Playing,
            continues: 0,
            queued: Default::default(),
            pieces_removed: 0,
            spent_on_drops: Default::default(),
        };
        let chosen = |booster| level.spec().boosters && boosters.contains(&booster);
        if chosen(Booster::Moves) {
            game.budget += BOOSTER_MOVES * level.spec().limit.per_move();
        }
        if chosen(Booster::Rainbow) {
            game.promote_one(level.rules, |_| Piece::Rainbow);
        }
        if chosen(Booster::Special) {
            match game.rng.below(3) {
                0 => game.promote_one(level.rules, |color| Piece::Blaster(color, Axis::Row)),
                1 => game.promote_one(level.rules, |color| Piece::Blaster(color, Axis::Column)),
                _ => game.promote_one(level.rules, Piece::Bomb),
            }
        }
        game
    }

    /// Resolves an action completely: its waves, what follows them and, on a win, the finale.
    pub fn play(&mut self, level: &Level, action: Action) -> Outcome {
        self.play_with_events(level, action, &mut ())
    }

    /// Like [`Self::play`], and sends each event to `sink`. Players, hints, bots and replays all go through this.
    #[doc(hidden)]
    pub fn play_with_events(&mut self, level: &Level, action: Action, sink: &mut impl EventSink) -> Outcome {
        Turn::new(self, level, sink).play(action)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn score(&self) -> u64 {
        self.tally.score
    }

    /// One to three for a win, otherwise none.
    pub fn stars(&self, _level: &Level) -> u8 {
        let reached = self.setup.star_scores.into_iter().filter(|&needed| self.score() >= needed).count();
        if self.status == Status::Won { reached.max(1) as u8 } else { 0 }
    }

    /// The moves left, or `None` on a timed level. The finale does not use them up.
    pub fn moves_left(&self, _level: &Level) -> Option<u32> {
        matches!(self.setup.limit, Limit::Moves(_)).then_some(self.budget)
    }

    /// The time left, or `None` on a level that counts moves.
    pub fn milliseconds_left(&self, _level: &Level) -> Option<u32> {
        matches!(self.setup.limit, Limit::Seconds(_)).then_some(self.budget)
    }

    /// Each legal swap once, and none when the game is over. Swiping the other way is legal too.
    pub fn legal_swaps(&self) -> impl Iterator<Item = Action> + use<> {
        let swaps = if self.status == Status::Playing { self.swaps } else { Swaps::default() };
        swaps.iter().map(|(from, target)| Action::Swap { from, target })
    }

    /// Every move that would be played: the legal swaps, and then a firing of each special that is free.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + use<> {
        self.legal_swaps().chain(self.firings().into_iter().map(Action::Fire))
    }

    pub fn snapshot(&self, _level: &Level) -> Snapshot {
        self.setup.outline.snapshot(&self.board, CellSet::EMPTY)
    }

    /// Turns a random plain piece into a special. It prefers unlocked pieces, and never removes the last legal swap.
    fn promote_one(&mut self, rules: RuleSet, special: impl Fn(Color) -> Piece) {
        let (plain, locked) = (self.board.plain() - self.board.covered, self.board.locked);
        for mut candidates in [plain - locked, plain & locked] {
            while let Some(cell) = candidates.pick(&mut self.rng) {
                candidates -= CellSet::of(cell);
                if self.try_promoting(cell, rules, &special) {
                    return;
                }
            }
        }
    }

    fn try_promoting(&mut self, cell: Cell, rules: RuleSet, special: impl Fn(Color) -> Piece) -> bool {
        let Some(color) = self.board.color_at(cell) else { return false };
        let mut board = self.board;
        board.set(cell, Content::Piece(special(color)));
        let swaps = Swaps::on(&board, rules);
        if swaps.is_empty() {
            return false;
        }
        (self.board, self.swaps) = (board, swaps);
        true
    }
}

#[doc(hidden)]
impl Game {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn swaps(&self) -> Swaps {
        self.swaps
    }

    /// How much of `goal` is still to do.
    pub fn remaining(&self, goal: Goal) -> u64 {
        self.tally.remaining(goal)
    }

    /// How many elements of a kind are on the board. A bank of mist is one.
    pub fn on_board(&self, kind: Kind) -> u8 {
        self.tally.left(kind)
    }

    /// The specials that can be fired.
    pub fn firings(&self) -> CellSet {
        if self.status == Status::Playing { self.board.free(self.board.specials) } else { CellSet::EMPTY }
    }

    /// Whether `level` plays as the one that it was dealt from does.
    pub fn is_of(&self, level: &Level) -> bool {
        self.setup.fingerprint == level.setup.fingerprint
    }

    /// The cells where some of a goal is left to do, and those whose fuse has burnt out.
    pub fn undone_cells(&self, level: &Level) -> CellSet {
        let (spec, board) = (level.spec(), self.board());
        let is_spent = |&fuse: &Cell| matches!(board.content(fuse), Content::Piece(Piece::Fuse(_, 0)));
        let mut undone: CellSet = board.fuses().into_iter().filter(is_spent).collect();
        for goal in spec.goals.iter().filter(|&&goal| self.remaining(goal) > 0) {
            let Target::Element(kind) = goal.target else { continue };
            undone |= match kind.rule().goes {
                Goes::Grows => spec.cells_for_pieces() - board.cells_of(kind),
                Goes::WhenThawed => spec.gnome_cells() & board.cells_of(Kind::Frost),
                _ => board.cells_of(kind),
            };
        }
        undone
    }

    pub fn can_continue(&self, _level: &Level) -> bool {
        let ran_out = matches!(self.status, Status::Lost(Loss::OutOfMoves | Loss::OutOfTime));
        ran_out && self.setup.boosters && self.continues < MAX_CONTINUES
    }

    /// The moves left. On a timed level, the time left converted to moves.
    pub fn spare_moves(&self) -> u32 {
        self.budget / self.setup.limit.per_move()
    }

    /// A copy with a different random seed, so that a bot can look ahead without seeing the real refills.
    pub fn reseeded(&self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..self.clone() }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost(_) => "lost",
        })
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::OutOfMoves => "out of moves",
            Self::OutOfTime => "out of time",
            Self::FuseBurnedOut => "a fuse burned out",
            Self::NoSwapLeft => "no swap is left and no shuffle can make one",
        })
    }
}
