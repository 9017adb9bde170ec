//! Tunes a level's limit, star scores and stored deals from the greedy bot's games. It runs in slices.

use super::Playtest;
use super::stars::stars_for;
use crate::playtest::{DealSearch, SECONDS_PER_SWAP};
use crate::rules::match3::{Level, LevelSpec, Limit, Replay, StoredDeal};
use std::task::Poll;

/// Far from the seeds that `sim` and the playtest use, so that they do not measure the very games that were tuned for.
pub const FIRST_TUNING_SEED: u64 = 1_000_000;
/// To measure how many swaps a win takes, games get the level's own limit, but at least this many.
const MIN_SWAPS_ALLOWED: u32 = 60;
const STORED_DEALS: usize = 3;
const MAX_LOST_DEALS: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// How often `greedy` should win.
    pub fn percent(self) -> u64 {
        match self {
            Self::Easy => 85,
            Self::Medium => 60,
            Self::Hard => 30,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("greedy cannot win it")]
pub struct Unwinnable;

pub struct Tuner {
    games: u64,
    stage: TuningStage,
    /// The waves simulated so far, as a measure of work.
    pub waves: u64,
}

enum TuningStage {
    /// Measures how many swaps a win takes, to choose the limit that gives this win percentage.
    ChoosingLimit(Playtest, u64),
    /// Measures what a win scores under the chosen limit, to set the stars.
    ChoosingStars(Playtest),
    /// Finds fair deals to store with the level.
    FindingDeals(Level, DealSearch),
}

impl Tuner {
    /// With a `percent`, the limit is set so that the greedy bot's win rate over `games` games is nearest to it.
    /// Without one, the limit is kept.
    pub fn new(level: Level, percent: Option<u64>, games: u64) -> Self {
        let stage = match percent {
            Some(percent) => {
                let allowance =
                    swaps_within(level.spec().limit).clamp(MIN_SWAPS_ALLOWED, LevelSpec::MAX_DEAL_MOVES as u32);
                let generous = with(&level, |spec| spec.limit = limit_of(spec.limit, allowance));
                TuningStage::ChoosingLimit(playtest(generous, games), percent)
            }
            None => TuningStage::ChoosingStars(playtest(level, games)),
        };
        Self { games, stage, waves: 0 }
    }

    pub fn step(&mut self) -> Poll<Result<Level, Unwinnable>> {
        match &mut self.stage {
            TuningStage::ChoosingLimit(playtest, _) | TuningStage::ChoosingStars(playtest) if !playtest.is_over() => {
                self.waves += playtest.step()
            }
            TuningStage::ChoosingLimit(timed, percent) => {
                let limit = limit_for(timed, *percent).ok_or(Unwinnable)?;
                self.stage =
                    TuningStage::ChoosingStars(playtest(with(timed.level(), |spec| spec.limit = limit), self.games));
            }
            TuningStage::ChoosingStars(scored) => {
                let stars = stars_for(scored.level(), scored.games()).ok_or(Unwinnable)?;
                let level = with(scored.level(), |spec| (spec.stars, spec.deals) = (Some(stars), Vec::new()));
                let search = next_deal_search(&level);
                self.stage = TuningStage::FindingDeals(level, search);
            }
            TuningStage::FindingDeals(level, _) if level.spec().deals.len() == STORED_DEALS => {
                return Poll::Ready(Ok(level.clone()));
            }
            TuningStage::FindingDeals(_, search) if search.failures >= MAX_LOST_DEALS => {
                return Poll::Ready(Err(Unwinnable));
            }
            TuningStage::FindingDeals(level, search) => {
                let proof = search.step(level);
                self.waves += std::mem::take(&mut search.waves);
                if let Some(proof) = proof {
                    *level = with(level, |spec| spec.deals.push(stored_deal(&proof)));
                    *search = next_deal_search(level);
                }
            }
        }
        Poll::Pending
    }

    pub fn finish(mut self) -> Result<Level, Unwinnable> {
        loop {
            if let Poll::Ready(tuned) = self.step() {
                return tuned;
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.stage {
            TuningStage::ChoosingLimit(playtest, _) => playtest.progress() / 2.0,
            TuningStage::ChoosingStars(playtest) => 0.5 + playtest.progress() / 2.0,
            TuningStage::FindingDeals(..) => 1.0,
        }
    }
}

/// A copy of `level` with a different limit, stars or deals. Validation ignores those, so it stays playable.
fn with(level: &Level, change: impl FnOnce(&mut LevelSpec)) -> Level {
    let mut spec = level.spec().clone();
    change(&mut spec);
    spec.checked().unwrap_or_else(|_| level.clone())
}

fn playtest(level: Level, games: u64) -> Playtest {
    Playtest::new(level, FIRST_TUNING_SEED..FIRST_TUNING_SEED + games)
}

fn next_deal_search(level: &Level) -> DealSearch {
    DealSearch::new(level, FIRST_TUNING_SEED + level.spec().deals.len() as u64)
}

/// A limit of the same kind that allows `swaps`.
fn limit_of(kind: Limit, swaps: u32) -> Limit {
    match kind {
        Limit::Moves(_) => Limit::Moves(swaps),
        // Add 1 so that the clock is still running at the last swap, and round up to a tidy multiple of five.
        Limit::Seconds(_) => Limit::Seconds((swaps * SECONDS_PER_SWAP + 1).next_multiple_of(5)),
    }
}

fn swaps_within(limit: Limit) -> u32 {
    match limit {
        Limit::Moves(moves) => moves,
        Limit::Seconds(seconds) => (seconds - 1) / SECONDS_PER_SWAP,
    }
}

fn limit_for(playtest: &Playtest, percent: u64) -> Option<Limit> {
    let wins_within = |limit| {
        let allowed = swaps_within(limit);
        playtest.games().iter().filter(|game| game.won && game.swaps <= allowed).count() as u64
    };
    let generous = playtest.level().spec().limit;
    let limits = (1..=swaps_within(generous)).map(|swaps| limit_of(generous, swaps));
    let wanted = percent.saturating_mul(playtest.report().games);
    limits.filter(|&limit| wins_within(limit) > 0).min_by_key(|&limit| (wins_within(limit) * 100).abs_diff(wanted))
}

pub fn stored_deal(proof: &Replay) -> StoredDeal {
    StoredDeal {
        seed: proof.seed,
        moves: proof.actions.iter().copied().filter(|action| action.gesture().is_some()).collect(),
    }
}
