//! `greedy` playing a level over and over, one swap at a time, and what it left undone when it lost.

use crate::playtest::{Bot, Bout, Report, Verdict};
use crate::rules::match3::{Cell, CellMap, CellSet, Content, Game, Level, Piece, Plan};

/// A game that is not won in this many swaps counts as lost, however generous its limit.
const LONGEST_GAME: u32 = Plan::LONGEST_DEAL as u32;
/// Ends a trial early on a board where every move is an avalanche.
const MOST_WAVES: u64 = 5_000_000;
/// A first win rate is given after this many games, or after fewer if they are long.
const TELLING_GAMES: u64 = 8;
const TELLING_WAVES: u64 = 20_000;
/// About what it costs to deal a board, in waves.
const DEAL: u64 = 8;

pub struct Trial {
    level: Level,
    bout: Bout,
    seeds: std::ops::Range<u64>,
    waves: u64,
    games: Vec<Verdict>,
    report: Report,
    /// The lost games in which each cell still held part of a goal, or the fuse that burned out.
    undone: CellMap<u32>,
    shortfalls: Vec<Shortfall>,
}

/// How one goal stood at the end of the lost games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortfall {
    /// Those in which it was not met.
    pub games: u64,
    left: u64,
}

impl Shortfall {
    /// The mean of what was left of it in those games.
    pub fn usually_left(self) -> u64 {
        self.left.saturating_add(self.games / 2) / self.games.max(1)
    }
}

impl Trial {
    /// Plays the raw deals of `seeds`, as `sim` does.
    pub fn new(level: Level, seeds: std::ops::Range<u64>) -> Self {
        Self {
            bout: Bout::new(&level, Bot::Greedy, seeds.start),
            waves: 0,
            games: Vec::with_capacity(seeds.clone().count()),
            report: Report::default(),
            undone: CellMap::filled(0),
            shortfalls: vec![Shortfall::default(); level.plan().goals.len()],
            seeds,
            level,
        }
    }

    /// Plays one swap, and gives the waves that it cost.
    pub fn step(&mut self) -> u64 {
        if self.is_over() {
            return 0;
        }
        let before = self.bout.waves();
        let goes_on = self.bout.swaps < LONGEST_GAME && self.bout.step(&self.level, &mut drop);
        let cost = if goes_on { 1 + self.bout.waves() - before } else { DEAL };
        if !goes_on {
            self.end_game();
        }
        self.waves += cost;
        cost
    }

    pub fn is_over(&self) -> bool {
        self.seeds.is_empty() || (self.waves > MOST_WAVES && self.bout.swaps == 0)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let by_games = self.games.len() as f32 / (self.games.len() + self.seeds.clone().count()).max(1) as f32;
        by_games.max(self.waves as f32 / MOST_WAVES as f32).min(1.0)
    }

    /// `None` until it is worth showing.
    pub fn percent_won(&self) -> Option<u32> {
        let is_telling = self.report.games >= TELLING_GAMES || (self.report.games > 0 && self.waves >= TELLING_WAVES);
        is_telling.then(|| (self.report.win_rate() * 100.0).round() as u32)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn games(&self) -> &[Verdict] {
        &self.games
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The share of the lost games, from 0 to 1, in which something was left undone on `cell`.
    pub fn heat(&self, cell: Cell) -> f32 {
        self.undone[cell] as f32 / (self.report.games - self.report.wins).max(1) as f32
    }

    /// One for each goal.
    pub fn shortfalls(&self) -> &[Shortfall] {
        &self.shortfalls
    }

    fn end_game(&mut self) {
        let verdict = self.bout.verdict(&self.level);
        self.games.push(verdict);
        self.report.add(verdict);
        self.seeds.start += 1;
        let ended = std::mem::replace(&mut self.bout, Bout::new(&self.level, Bot::Greedy, self.seeds.start));
        if !verdict.won {
            self.note_loss(&ended.game);
        }
    }

    fn note_loss(&mut self, game: &Game) {
        let board = game.board();
        let is_spent = |&fuse: &Cell| matches!(board.content(fuse), Content::Piece(Piece::Fuse(_, 0)));
        let mut undone: CellSet = board.fuses().into_iter().filter(is_spent).collect();
        for (&goal, shortfall) in self.level.plan().goals.iter().zip(&mut self.shortfalls) {
            let left = game.remaining(goal);
            if left > 0 {
                *shortfall = Shortfall { games: shortfall.games + 1, left: shortfall.left.saturating_add(left) };
                undone |= goal.target.cells_on(board);
            }
        }
        undone.into_iter().for_each(|cell| self.undone[cell] += 1);
    }
}
