//! Statistics over a bot's games: win rate, spare moves, near misses and score percentiles.

use super::{Bot, BotGame, GameResult};
use crate::rules::match3::Level;
use std::collections::BTreeMap;

/// Totals over some games. Reports can be joined in any order with the same result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlaytestReport {
    pub games: u64,
    pub wins: u64,
    /// Swaps played.
    pub moves: u64,
    pub hash: u64,
    spare_moves: u64,
    shuffles: u64,
    /// The lost games that were offered a continue, and those of them that it won.
    losses_tried: u64,
    near_misses: u64,
    /// How many games ended on each score. Scores are multiples of ten, so this stays small.
    scores: BTreeMap<u64, u64>,
}

impl PlaytestReport {
    /// Plays each seed's deal. A lost game is counted as it ended, and is then played on to see if it was a near miss.
    pub fn with_near_misses(level: &Level, bot: Bot, seeds: impl Iterator<Item = u64>) -> Self {
        let mut report = Self::default();
        for seed in seeds {
            let mut bot_game = BotGame::new(level, bot, seed);
            while bot_game.step(level, &mut drop) {}
            let result = bot_game.result();
            report.add(result);
            if !result.won {
                report.losses_tried += 1;
                report.near_misses += u64::from(bot_game.wins_with_a_continue(level));
            }
        }
        report
    }

    pub fn add(&mut self, game: GameResult) {
        self.games += 1;
        self.wins += u64::from(game.won);
        self.moves += u64::from(game.swaps);
        self.hash = self.hash.wrapping_add(game.hash);
        self.spare_moves += if game.won { game.spare_moves.into() } else { 0 };
        self.shuffles += u64::from(game.shuffles);
        *self.scores.entry(game.score).or_default() += 1;
    }

    pub fn join(mut self, other: Self) -> Self {
        self.games += other.games;
        self.wins += other.wins;
        self.moves += other.moves;
        self.hash = self.hash.wrapping_add(other.hash);
        self.spare_moves += other.spare_moves;
        self.shuffles += other.shuffles;
        self.losses_tried += other.losses_tried;
        self.near_misses += other.near_misses;
        for (score, games) in other.scores {
            *self.scores.entry(score).or_default() += games;
        }
        self
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The 95% Wilson score interval, which unlike the normal approximation is valid at rates near 0 and 1.
    pub fn win_rate_interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (games, rate) = (self.games.max(1) as f64, self.win_rate());
        let spread = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        [-spread, spread].map(|side| ((rate + Z * Z / (2.0 * games) + side) / (1.0 + Z * Z / games)).clamp(0.0, 1.0))
    }

    /// The mean of the moves left in the games that were won. `None` if none was.
    pub fn moves_to_spare(&self) -> Option<f64> {
        if self.wins == 0 { None } else { Some(self.spare_moves as f64 / self.wins as f64) }
    }

    /// The share of the lost games that one continue wins. `None` if none was lost, or none was played on.
    pub fn near_misses(&self) -> Option<f64> {
        if self.losses_tried == 0 { None } else { Some(self.near_misses as f64 / self.losses_tried as f64) }
    }

    pub fn shuffles_per_game(&self) -> f64 {
        self.shuffles as f64 / self.games.max(1) as f64
    }

    /// The lowest score that at least `percent` of the games did not beat.
    pub fn score_percentile(&self, percent: u64) -> u64 {
        let mut games_so_far = 0;
        for (&score, games) in &self.scores {
            games_so_far += games;
            if games_so_far * 100 >= self.games * percent {
                return score;
            }
        }
        0
    }
}

impl FromIterator<GameResult> for PlaytestReport {
    fn from_iter<I: IntoIterator<Item = GameResult>>(games: I) -> Self {
        let mut report = Self::default();
        for game in games {
            report.add(game);
        }
        report
    }
}
