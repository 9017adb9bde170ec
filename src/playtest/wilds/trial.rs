//! A run of bot games on one level, played a slice at a time, and what they say about it.

use crate::playtest::{Bot, BotGame};
use crate::rules::Rng;
use crate::rules::match3::{Level, Status, StoredDeal};

pub struct Trial {
    pub level: Level,
    bot: Bot,
    playing: Option<(BotGame, StoredDeal)>,
    pub games: u32,
    pub shuffles: u32,
    /// The shortest first.
    pub wins: Vec<StoredDeal>,
}

impl Trial {
    pub fn new(level: Level, bot: Bot) -> Self {
        Self { level, bot, playing: None, games: 0, shuffles: 0, wins: Vec::new() }
    }

    /// Does a slice of work, which plays one move at most.
    pub fn step(&mut self, rng: &mut Rng) {
        let (game, deal) = self.playing.get_or_insert_with(|| {
            // Exact in JSON readers that use floats, and far above the seeds that `sim` plays.
            let seed = rng.next_u64() >> 32 | 1 << 31;
            (BotGame::new(&self.level, self.bot, seed), StoredDeal { seed, moves: Vec::new() })
        });
        if game.step(&self.level, &mut |action| deal.moves.push(action)) {
            return;
        }
        if let Some((game, deal)) = self.playing.take() {
            self.games += 1;
            self.shuffles += game.result().shuffles;
            if game.game.status() == Status::Won {
                self.wins.insert(self.wins_within(game.swaps) as usize, deal);
            }
        }
    }

    pub fn wins_within(&self, moves: u32) -> u32 {
        self.wins.partition_point(|win| win.moves.len() as u32 <= moves) as u32
    }

    /// The percentage of the games that a limit of `moves` would have let the bot win.
    pub fn percent_within(&self, moves: u32) -> u32 {
        self.wins_within(moves) * 100 / self.games.max(1)
    }

    /// The limit that comes nearest to `percent`, from `fewest` to `most`.
    pub fn limit_for(&self, percent: u32, fewest: u32, most: u32) -> u32 {
        let miss = |moves| self.percent_within(moves).abs_diff(percent);
        let is_better = |best, moves| miss(moves) < miss(best) || self.percent_within(moves) < percent;
        (fewest..=most).fold(fewest, |best, moves| if is_better(best, moves) { moves } else { best })
    }
}
