//! Sets a level's limit, star scores and stored deals from `greedy`'s games, one swap at a time.

use super::Trial;
use crate::playtest::{Dealer, SECONDS_A_SWAP, Verdict};
use crate::rules::match3::{Action, Level, Limit, Plan, Replay, StoredDeal};
use std::task::Poll;

/// Apart from the seeds that `sim` and the playtest start with, so that theirs are not the games that were tuned for.
pub const FIRST_TUNING_SEED: u64 = 1_000_000;
/// Games are played under the level's own limit to see how long they take, but with at least this many swaps.
const LEAST_ALLOWANCE: u32 = 60;
/// The shares of `greedy`'s wins, in percent, that fall short of each star.
const STAR_PERCENTILES: [usize; 3] = [1, 45, 90];
const STORED_DEALS: usize = 3;
const MOST_LOST_DEALS: u32 = 2000;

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
    stage: Stage,
    /// The waves played out so far.
    pub waves: u64,
}

enum Stage {
    /// How many swaps does a win take?
    Timing(Trial, u64),
    /// What does a win score under the limit that was chosen?
    Scoring(Trial),
    Dealing(Level, Dealer),
}

impl Tuner {
    /// With a `percent`, the limit becomes the one at which `greedy` wins nearest to that often, in `games` games.
    pub fn new(level: Level, percent: Option<u64>, games: u64) -> Self {
        let stage = match percent {
            Some(percent) => {
                let allowance = swaps_within(level.plan().limit).clamp(LEAST_ALLOWANCE, Plan::LONGEST_DEAL as u32);
                let generous = with(&level, |plan| plan.limit = limit_of(plan.limit, allowance));
                Stage::Timing(trial(generous, games), percent)
            }
            None => Stage::Scoring(trial(level, games)),
        };
        Self { games, stage, waves: 0 }
    }

    pub fn step(&mut self) -> Poll<Result<Level, Unwinnable>> {
        match &mut self.stage {
            Stage::Timing(trial, _) | Stage::Scoring(trial) if !trial.is_over() => self.waves += trial.step(),
            Stage::Timing(timed, percent) => {
                let limit = limit_for(timed, *percent).ok_or(Unwinnable)?;
                self.stage = Stage::Scoring(trial(with(timed.level(), |plan| plan.limit = limit), self.games));
            }
            Stage::Scoring(scored) => {
                let stars = stars_for(scored.games()).ok_or(Unwinnable)?;
                let level = with(scored.level(), |plan| (plan.stars, plan.deals) = (Some(stars), Vec::new()));
                let dealer = next_dealer(&level);
                self.stage = Stage::Dealing(level, dealer);
            }
            Stage::Dealing(level, _) if level.plan().deals.len() == STORED_DEALS => {
                return Poll::Ready(Ok(level.clone()));
            }
            Stage::Dealing(_, dealer) if dealer.failures >= MOST_LOST_DEALS => return Poll::Ready(Err(Unwinnable)),
            Stage::Dealing(level, dealer) => {
                let proof = dealer.step(level);
                self.waves += std::mem::take(&mut dealer.waves);
                if let Some(proof) = proof {
                    *level = with(level, |plan| plan.deals.push(stored_deal(&proof)));
                    *dealer = next_dealer(level);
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
            Stage::Timing(trial, _) => trial.progress() / 2.0,
            Stage::Scoring(trial) => 0.5 + trial.progress() / 2.0,
            Stage::Dealing(..) => 1.0,
        }
    }
}

/// No check looks at the limit, the stars or the deals, so changing them leaves a level playable.
fn with(level: &Level, change: impl FnOnce(&mut Plan)) -> Level {
    let mut plan = level.plan().clone();
    change(&mut plan);
    plan.checked().unwrap_or_else(|_| level.clone())
}

fn trial(level: Level, games: u64) -> Trial {
    Trial::new(level, FIRST_TUNING_SEED..FIRST_TUNING_SEED + games)
}

fn next_dealer(level: &Level) -> Dealer {
    Dealer::new(level, FIRST_TUNING_SEED + level.plan().deals.len() as u64)
}

/// A limit of the same kind that allows `swaps`.
fn limit_of(kind: Limit, swaps: u32) -> Limit {
    match kind {
        Limit::Moves(_) => Limit::Moves(swaps),
        // The clock must still be running when the last swap is made. Five seconds is the step that reads well.
        Limit::Seconds(_) => Limit::Seconds((swaps * SECONDS_A_SWAP + 1).next_multiple_of(5)),
    }
}

fn swaps_within(limit: Limit) -> u32 {
    match limit {
        Limit::Moves(moves) => moves,
        Limit::Seconds(seconds) => (seconds - 1) / SECONDS_A_SWAP,
    }
}

fn limit_for(trial: &Trial, percent: u64) -> Option<Limit> {
    let wins_within = |limit| {
        let allowed = swaps_within(limit);
        trial.games().iter().filter(|game| game.won && game.swaps <= allowed).count() as u64
    };
    let generous = trial.level().plan().limit;
    let limits = (1..=swaps_within(generous)).map(|swaps| limit_of(generous, swaps));
    let wanted = percent.saturating_mul(trial.report().games);
    limits.filter(|&limit| wins_within(limit) > 0).min_by_key(|&limit| (wins_within(limit) * 100).abs_diff(wanted))
}

fn stars_for(games: &[Verdict]) -> Option<[u64; 3]> {
    let mut scores: Vec<u64> = games.iter().filter(|game| game.won).map(|game| game.score).collect();
    scores.sort_unstable();
    (!scores.is_empty()).then(|| STAR_PERCENTILES.map(|percent| rounded_score(scores[scores.len() * percent / 100])))
}

pub fn stored_deal(proof: &Replay) -> StoredDeal {
    let swap = |action: &Action| if let Action::Swap { from, target } = *action { Some((from, target)) } else { None };
    StoredDeal { seed: proof.seed, swaps: proof.actions.iter().filter_map(swap).collect() }
}

/// Down to two significant figures.
pub fn rounded_score(score: u64) -> u64 {
    let step = 10_u64.pow(score.max(10).ilog10() - 1);
    score / step * step
}
