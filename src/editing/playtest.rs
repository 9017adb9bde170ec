//! The editor's playtest: the greedy bot plays a level many times, a slice at a time, and records where it fell short.

use crate::playtest::{Bot, BotGame, DEAL_COST, GameResult, MAX_SWAPS, PlaytestReport};
use crate::rules::match3::{Cell, CellMap, Game, Level};

/// Ends a playtest early on a board where every move is a huge cascade.
const MAX_WAVES: u64 = 5_000_000;
/// A first win rate is given after this many games, or after fewer if they are long.
const MIN_GAMES_FOR_RATE: u64 = 8;
const MIN_WAVES_FOR_RATE: u64 = 20_000;

pub struct Playtest {
    level: Level,
    bot_game: BotGame,
    seeds: std::ops::Range<u64>,
    waves: u64,
    games: Vec<GameResult>,
    report: PlaytestReport,
    /// For each cell, the number of lost games in which it still held part of a goal, or the fuse that burned out.
    undone: CellMap<u32>,
    shortfalls: Vec<Shortfall>,
}

/// How one goal stood at the end of the lost games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortfall {
    /// The number of games in which it was not met.
    pub games: u64,
    left: u64,
}

impl Shortfall {
    /// The mean of what was left of it in those games.
    pub fn usually_left(self) -> u64 {
        self.left.saturating_add(self.games / 2) / self.games.max(1)
    }
}

impl Playtest {
    /// Starts a playtest of each seed's deal, fair or not, as the `sim` command does.
    pub fn new(level: Level, seeds: std::ops::Range<u64>) -> Self {
        Self {
            bot_game: BotGame::new(&level, Bot::Greedy, seeds.start),
            waves: 0,
            games: Vec::with_capacity(seeds.clone().count()),
            report: PlaytestReport::default(),
            undone: CellMap::filled(0),
            shortfalls: vec![Shortfall::default(); level.spec().goals.len()],
            seeds,
            level,
        }
    }

    /// Does a slice of work, which plays one swap at most, and returns its cost in ordinary waves.
    pub fn step(&mut self) -> u64 {
        if self.is_over() {
            return 0;
        }
        let before = self.bot_game.waves();
        let goes_on = self.bot_game.swaps < MAX_SWAPS && self.bot_game.step(&self.level, &mut drop);
        let cost = if goes_on { (self.bot_game.waves() - before).max(1) } else { DEAL_COST };
        if !goes_on {
            self.end_game();
        }
        self.waves += cost;
        cost
    }

    pub fn is_over(&self) -> bool {
        self.seeds.is_empty() || (self.waves > MAX_WAVES && self.bot_game.swaps == 0 && !self.bot_game.is_thinking())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let by_games = self.games.len() as f32 / (self.games.len() + self.seeds.clone().count()).max(1) as f32;
        by_games.max(self.waves as f32 / MAX_WAVES as f32).min(1.0)
    }

    /// The win rate, or `None` until enough games have been played for it to mean anything.
    pub fn percent_won(&self) -> Option<u32> {
        let has_enough_data =
            self.report.games >= MIN_GAMES_FOR_RATE || (self.report.games > 0 && self.waves >= MIN_WAVES_FOR_RATE);
        if has_enough_data { Some((self.report.win_rate() * 100.0).round() as u32) } else { None }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn games(&self) -> &[GameResult] {
        &self.games
    }

    pub fn report(&self) -> &PlaytestReport {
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
        let result = self.bot_game.result();
        self.games.push(result);
        self.report.add(result);
        self.seeds.start += 1;
        let ended = std::mem::replace(&mut self.bot_game, BotGame::new(&self.level, Bot::Greedy, self.seeds.start));
        if !result.won {
            self.note_loss(&ended.game);
        }
    }

    fn note_loss(&mut self, game: &Game) {
        for (&goal, shortfall) in self.level.spec().goals.iter().zip(&mut self.shortfalls) {
            let left = game.remaining(goal);
            if left > 0 {
                *shortfall = Shortfall { games: shortfall.games + 1, left: shortfall.left.saturating_add(left) };
            }
        }
        for cell in game.undone_cells(&self.level) {
            self.undone[cell] += 1;
        }
    }
}
