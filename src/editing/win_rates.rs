//! The greedy bot's win rate at every limit, from one playtest with a generous limit. The rates are good to a few
//! points: the limit sways only the bot's choice between moves that look like wins.

use super::Playtest;
use crate::playtest::{SECONDS_PER_SWAP, retuned};
use crate::rules::match3::{Level, LevelSpec, Limit};
use std::ops::Range;

/// A win rate that is within this many points of its aim has reached it.
pub const TOLERANCE: u32 = 5;
/// A survey's games get the level's own limit, but at least this many swaps.
const MIN_SWAPS_ALLOWED: u32 = 60;

pub struct WinRates {
    /// The limit that the games were played with.
    generous: Limit,
    games: u32,
    /// For each number of swaps, the games that were won in no more.
    wins: [u32; LevelSpec::MAX_DEAL_MOVES + 1],
}

impl WinRates {
    /// Starts the playtest that [`Self::of`] reads.
    pub fn survey(level: &Level, seeds: Range<u64>) -> Playtest {
        let swaps = swaps_within(level.spec().limit).clamp(MIN_SWAPS_ALLOWED, LevelSpec::MAX_DEAL_MOVES as u32);
        Playtest::new(retuned(level, |spec| spec.limit = limit_of(spec.limit, swaps)), seeds)
    }

    /// From the games that `survey` has played so far.
    pub fn of(survey: &Playtest) -> Self {
        let mut wins = [0; LevelSpec::MAX_DEAL_MOVES + 1];
        survey.games().iter().filter(|game| game.won).for_each(|win| wins[win.swaps as usize] += 1);
        (1..wins.len()).for_each(|swaps| wins[swaps] += wins[swaps - 1]);
        Self { generous: survey.level().spec().limit, games: survey.games().len() as u32, wins }
    }

    /// The shortest limit for each number of swaps, from one up.
    pub fn limits(&self) -> impl Iterator<Item = Limit> + use<> {
        let generous = self.generous;
        (1..swaps_within(generous) + 1).map(move |swaps| limit_of(generous, swaps))
    }

    /// From 0 to 1.
    pub fn rate_at(&self, limit: Limit) -> f32 {
        self.wins_at(limit) as f32 / self.games.max(1) as f32
    }

    pub fn percent_at(&self, limit: Limit) -> u32 {
        (self.wins_at(limit) * 100 + self.games / 2) / self.games.max(1)
    }

    /// The shortest of the limits whose win rate is nearest to `aim` percent. A clock is set to a multiple of five
    /// seconds, if one reaches the aim. `None` if no game was won.
    pub fn limit_for(&self, aim: u32) -> Option<Limit> {
        let miss = |&limit: &Limit| (self.wins_at(limit) * 100).abs_diff(aim * self.games);
        let winnable = || self.limits().filter(|&limit| self.wins_at(limit) > 0);
        let tidy = winnable().map(|limit| match limit {
            Limit::Moves(_) => limit,
            Limit::Seconds(seconds) => Limit::Seconds(seconds.next_multiple_of(5)),
        });
        let nearest_tidy = tidy.min_by_key(miss).filter(|limit| miss(limit) <= TOLERANCE * self.games);
        nearest_tidy.or_else(|| winnable().min_by_key(miss))
    }

    fn wins_at(&self, limit: Limit) -> u32 {
        self.wins[(swaps_within(limit) as usize).min(LevelSpec::MAX_DEAL_MOVES)]
    }
}

/// The shortest limit of the same kind that allows the bot `swaps`.
pub(super) fn limit_of(kind: Limit, swaps: u32) -> Limit {
    match kind {
        Limit::Moves(_) => Limit::Moves(swaps),
        // The clock must still be running at the last swap.
        Limit::Seconds(_) => Limit::Seconds(swaps * SECONDS_PER_SWAP + 1),
    }
}

/// How many swaps the bot can make.
pub fn swaps_within(limit: Limit) -> u32 {
    match limit {
        Limit::Moves(moves) => moves,
        Limit::Seconds(seconds) => (seconds - 1) / SECONDS_PER_SWAP,
    }
}
