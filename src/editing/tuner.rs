//! Tunes a level's limit, star scores and stored deals from the greedy bot's games. It runs in slices.

use super::win_rates::TOLERANCE;
use super::{Playtest, WinRates};
use crate::playtest::{DealSearch, retuned, tuned_stars};
use crate::rules::match3::{Level, Limit, Replay, StoredDeal};
use std::ops::{Range, RangeInclusive};
use std::task::Poll;

/// Far from the seeds that `sim` uses, so that it does not measure the very games that `tune` was given.
pub const FIRST_TUNING_SEED: u64 = 1_000_000;
/// The limits of a level that is neither over before it has begun nor a slog.
pub const USUAL_MOVES: RangeInclusive<u32> = 15..=35;
pub const USUAL_SECONDS: RangeInclusive<u32> = 30..=120;
const STORED_DEALS: usize = 3;
const MAX_LOST_DEALS: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bot never wins it")]
pub struct Unwinnable;

/// A level with its limit, stars and deals set, and how the bot did on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuned {
    pub level: Level,
    pub percent: u32,
    pub games: u64,
}

/// How well a tuned level meets its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Good,
    /// These two reach the win rate, but with a limit outside the usual ones.
    Short,
    Long,
    Missed,
}

impl Tuned {
    pub fn fit(&self, aim: u32) -> Fit {
        let (count, usual) = match self.level.spec().limit {
            Limit::Moves(moves) => (moves, USUAL_MOVES),
            Limit::Seconds(seconds) => (seconds, USUAL_SECONDS),
        };
        match count {
            _ if self.percent.abs_diff(aim) > TOLERANCE => Fit::Missed,
            _ if count < *usual.start() => Fit::Short,
            _ if count > *usual.end() => Fit::Long,
            _ => Fit::Good,
        }
    }
}

pub struct Tuner {
    seeds: Range<u64>,
    stage: TuningStage,
}

enum TuningStage {
    /// Measures how many swaps a win takes, to choose the limit that gives this win percentage.
    ChoosingLimit(Playtest, u32),
    /// Measures the real win rate under that limit. If the survey was out, another limit may be nearer to the aim.
    CheckingLimit(Playtest, u32, Box<WinRates>),
    /// Measures what a win scores, to set the stars. An earlier playtest is used instead if it was nearer to its aim.
    ChoosingStars(Playtest, Option<Box<(Playtest, u32)>>),
    /// Finds fair deals to store with the level.
    FindingDeals(Tuned, DealSearch),
}

impl Tuner {
    /// With an `aim`, the limit is set so that the bot's win percentage on `seeds` is nearest to it. Without one, the
    /// limit is kept.
    pub fn new(level: Level, aim: Option<u32>, seeds: Range<u64>) -> Self {
        let stage = match aim {
            Some(aim) => TuningStage::ChoosingLimit(WinRates::survey(&level, seeds.clone()), aim),
            None => TuningStage::ChoosingStars(Playtest::new(level, seeds.clone()), None),
        };
        Self { seeds, stage }
    }

    /// Adds the work that it does to `waves`.
    pub fn step(&mut self, waves: &mut u64) -> Poll<Result<Tuned, Unwinnable>> {
        match &mut self.stage {
            TuningStage::ChoosingLimit(playtest, _)
            | TuningStage::CheckingLimit(playtest, ..)
            | TuningStage::ChoosingStars(playtest, _)
                if !playtest.is_over() =>
            {
                *waves += playtest.step()
            }
            TuningStage::ChoosingLimit(survey, aim) => {
                let rates = Box::new(WinRates::of(survey));
                let limit = rates.limit_for(*aim).ok_or(Unwinnable)?;
                let level = retuned(survey.level(), |spec| spec.limit = limit);
                self.stage = TuningStage::CheckingLimit(Playtest::new(level, self.seeds.clone()), *aim, rates);
            }
            TuningStage::CheckingLimit(checked, aim, rates) => {
                let limit = checked.level().spec().limit;
                let corrected = (*aim + rates.percent_at(limit)).saturating_sub(percent_won(checked));
                let other = rates.limit_for(corrected).unwrap_or(limit);
                let next = Playtest::new(retuned(checked.level(), |spec| spec.limit = other), self.seeds.clone());
                let checked = std::mem::replace(checked, Playtest::new(next.level().clone(), 0..0));
                self.stage = match other == limit {
                    true => TuningStage::ChoosingStars(checked, None),
                    false => TuningStage::ChoosingStars(next, Some(Box::new((checked, *aim)))),
                };
            }
            TuningStage::ChoosingStars(last, earlier) => {
                let scored = match earlier.as_deref() {
                    Some((first, aim)) if percent_won(first).abs_diff(*aim) <= percent_won(last).abs_diff(*aim) => {
                        first
                    }
                    _ => &*last,
                };
                let stars = tuned_stars(scored.level(), scored.games()).ok_or(Unwinnable)?;
                let level = retuned(scored.level(), |spec| (spec.stars, spec.deals) = (Some(stars), Vec::new()));
                let (search, report) = (next_deal_search(&level), scored.report());
                let percent = percent_won(scored);
                self.stage = TuningStage::FindingDeals(Tuned { level, percent, games: report.games }, search);
            }
            TuningStage::FindingDeals(tuned, _) if tuned.level.spec().deals.len() == STORED_DEALS => {
                return Poll::Ready(Ok(tuned.clone()));
            }
            TuningStage::FindingDeals(_, search) if search.failures >= MAX_LOST_DEALS => {
                return Poll::Ready(Err(Unwinnable));
            }
            TuningStage::FindingDeals(Tuned { level, .. }, search) => {
                let proof = search.step(level);
                *waves += std::mem::take(&mut search.waves);
                if let Some(proof) = proof {
                    *level = retuned(level, |spec| spec.deals.push(stored_deal(&proof)));
                    *search = next_deal_search(level);
                }
            }
        }
        Poll::Pending
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.stage {
            TuningStage::ChoosingLimit(playtest, _) => playtest.progress() / 2.0,
            TuningStage::CheckingLimit(playtest, ..) => 0.5 + playtest.progress() * 0.4,
            TuningStage::ChoosingStars(playtest, Some(_)) => 0.9 + playtest.progress() * 0.1,
            TuningStage::ChoosingStars(playtest, None) => playtest.progress(),
            TuningStage::FindingDeals(..) => 1.0,
        }
    }
}

fn percent_won(playtest: &Playtest) -> u32 {
    playtest.percent_won().unwrap_or_default()
}

fn next_deal_search(level: &Level) -> DealSearch {
    DealSearch::new(level, FIRST_TUNING_SEED + level.spec().deals.len() as u64)
}

pub fn stored_deal(proof: &Replay) -> StoredDeal {
    StoredDeal {
        seed: proof.seed,
        moves: proof.actions.iter().copied().filter(|action| action.gesture().is_some()).collect(),
    }
}
