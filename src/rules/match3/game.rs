//! One attempt at a level.

use super::cells::MAX_SIDE;
use super::goal::Tally;
use super::turn::Turn;
use super::{Action, Axis, Board, Booster, Cell, CellSet, Color, Content, Goal, Level, Limit, Outcome, Piece};
use super::{Sink, Snapshot, Swaps, Target, arrange};
use crate::rules::{Fingerprint, Generator};
use std::fmt;

const BOOSTER_MOVES: u32 = 3;
const MOST_CONTINUES: u8 = 3;

/// The whole state of a game. It owns no heap memory, so a clone is a plain copy. Methods that take a level
/// must be given the one that the game was dealt from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) board: Board,
    /// The board's legal swaps, kept because every move ends by looking for them.
    pub(super) swaps: Swaps,
    pub(super) generator: Generator,
    pub(super) tally: Tally,
    /// Moves or milliseconds, as the level's limit has it.
    pub(super) budget: u32,
    pub(super) status: Status,
    pub(super) continues: u8,
    /// How much of each column's queue has entered.
    pub(super) queued: [u16; MAX_SIDE as usize],
    /// Pieces removed that have not yet earned an acorn.
    pub(super) acorn_credit: u64,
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
        let mut generator = Generator::new(seed);
        let board = arrange::deal(level.plan(), &mut generator).unwrap_or(level.proven_deal);
        let mut game = Self {
            board,
            swaps: Swaps::on(&board),
            generator,
            tally: Tally::default(),
            budget: level.plan().limit.budget(),
            status: Status::Playing,
            continues: 0,
            queued: Default::default(),
            acorn_credit: 0,
        };
        let chosen = |booster| level.plan().boosters && boosters.contains(&booster);
        if chosen(Booster::Moves) {
            game.budget += BOOSTER_MOVES * level.plan().limit.per_move();
        }
        if chosen(Booster::Rainbow) {
            game.promote_one(|_| Piece::Rainbow);
        }
        if chosen(Booster::Special) {
            match game.generator.below(3) {
                0 => game.promote_one(|color| Piece::Blaster(color, Axis::Row)),
                1 => game.promote_one(|color| Piece::Blaster(color, Axis::Column)),
                _ => game.promote_one(Piece::Bomb),
            }
        }
        game
    }

    /// Resolves an action completely: its waves, what follows them and, on a win, the finale.
    pub fn play(&mut self, level: &Level, action: Action) -> Outcome {
        self.play_heard(level, action, &mut ())
    }

    /// The one way in, for players, hints, bots and replays alike.
    #[doc(hidden)]
    pub fn play_heard(&mut self, level: &Level, action: Action, sink: &mut impl Sink) -> Outcome {
        Turn::new(self, level, sink).play(action)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn score(&self) -> u64 {
        self.tally.of(Target::Score)
    }

    /// One to three for a win, otherwise none.
    pub fn stars(&self, level: &Level) -> u8 {
        let reached = level.star_scores().into_iter().filter(|&needed| self.score() >= needed).count();
        if self.status == Status::Won { reached.max(1) as u8 } else { 0 }
    }

    /// `None` on a timed level. The finale leaves it as it was.
    pub fn moves_left(&self, level: &Level) -> Option<u32> {
        matches!(level.plan().limit, Limit::Moves(_)).then_some(self.budget)
    }

    /// `None` on a level that counts moves.
    pub fn milliseconds_left(&self, level: &Level) -> Option<u32> {
        matches!(level.plan().limit, Limit::Seconds(_)).then_some(self.budget)
    }

    /// Each legal swap once, and none when the game is over. Swiping the other way is legal too.
    pub fn legal_swaps(&self) -> impl Iterator<Item = Action> + use<> {
        let swaps = if self.status == Status::Playing { self.swaps } else { Swaps::default() };
        swaps.iter().map(|(from, target)| Action::Swap { from, target })
    }

    pub fn snapshot(&self, level: &Level) -> Snapshot {
        level.snapshot(&self.board)
    }

    /// A digest of the whole state, the same on every platform and in every release.
    pub fn hash(&self) -> u64 {
        let mut fingerprint = Fingerprint::default();
        self.board.add_to(&mut fingerprint);
        let status = match self.status {
            Status::Playing => 0,
            Status::Won => 1,
            Status::Lost(loss) => 2 + loss as u64,
        };
        let next_draw = self.generator.clone().raw();
        let counters = [self.budget.into(), status, self.continues.into(), self.acorn_credit, next_draw];
        let words = self.tally.0.into_iter().chain(counters).chain(self.queued.map(u64::from));
        words.for_each(|word| fingerprint.add(word));
        fingerprint.value()
    }

    /// Turns a random plain piece into a special: an unlocked one if it can, and never at the cost of the last swap.
    fn promote_one(&mut self, special: impl Fn(Color) -> Piece) {
        let (plain, locked) = (self.board.plain(), self.board.locked());
        for mut candidates in [plain - locked, plain & locked] {
            while let Some(cell) = candidates.pick(&mut self.generator) {
                candidates -= CellSet::of(cell);
                if self.try_promoting(cell, &special) {
                    return;
                }
            }
        }
    }

    fn try_promoting(&mut self, cell: Cell, special: impl Fn(Color) -> Piece) -> bool {
        let Some(color) = self.board.color_at(cell) else { return false };
        let mut board = self.board;
        board.set(cell, Content::Piece(special(color)));
        let swaps = Swaps::on(&board);
        if !swaps.is_empty() {
            (self.board, self.swaps) = (board, swaps);
        }
        !swaps.is_empty()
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
        match goal.count {
            Some(count) => count.saturating_sub(self.tally.of(goal.target)),
            None => goal.target.on(&self.board).map_or(0, |cells| cells.len().into()),
        }
    }

    pub fn can_continue(&self, level: &Level) -> bool {
        let ran_out = matches!(self.status, Status::Lost(Loss::OutOfMoves | Loss::OutOfTime));
        ran_out && level.plan().boosters && self.continues < MOST_CONTINUES
    }

    /// Moves left, or their worth in time.
    pub fn spare_moves(&self, level: &Level) -> u32 {
        self.budget / level.plan().limit.per_move()
    }

    /// A copy with another future, for looking ahead without seeing the real refills.
    pub fn reseeded(&self, seed: u64) -> Self {
        Self { generator: Generator::new(seed), ..self.clone() }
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
