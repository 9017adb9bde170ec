//! A whole tuning: the limit alone at first and, if that does not suit the aim, other goals that would.

use super::goal_search::{GoalSearch, amount_asked};
use super::{Fit, Tuned, Tuner};
use crate::playtest::retuned;
use crate::rules::match3::{Goal, Level, LevelSpec, Target};
use std::ops::Range;
use std::task::Poll;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// How often `greedy` should win.
    pub fn percent(self) -> u32 {
        match self {
            Self::Easy => 85,
            Self::Medium => 60,
            Self::Hard => 30,
        }
    }
}

/// What a tuning found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// The level as it was given.
    pub before: Level,
    /// The win percentage that was asked for. `None` keeps the limit.
    pub aim: Option<u32>,
    /// The best that can be done with the level's own goals. `None` if the bot never wins it.
    pub nearest: Option<Tuned>,
    /// The level with other goals, if that suits the aim better.
    pub offer: Option<Tuned>,
}

/// How an offer differs in one goal. An amount is `None` where the level lacks that goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalChange {
    pub target: Target,
    pub from: Option<u64>,
    pub to: Option<u64>,
}

impl Tuning {
    /// How well the level's own goals meet the aim.
    pub fn fit(&self) -> Fit {
        self.nearest.as_ref().map_or(Fit::Missed, |nearest| self.aim.map_or(Fit::Good, |aim| nearest.fit(aim)))
    }

    pub fn goal_changes(&self) -> Vec<GoalChange> {
        let Some(offer) = &self.offer else { return Vec::new() };
        let (old, new) = (self.before.spec(), offer.level.spec());
        let amount = |spec: &LevelSpec, target| {
            spec.goals.iter().filter(|goal| goal.target == target).map(|&goal| amount_asked(spec, goal)).max()
        };
        let mut changes = Vec::new();
        for &Goal { target, .. } in old.goals.iter().chain(&new.goals) {
            let change = GoalChange { target, from: amount(old, target), to: amount(new, target) };
            if change.from != change.to && !changes.contains(&change) {
                changes.push(change);
            }
        }
        changes
    }
}

/// Works out a [`Tuning`] in slices.
pub struct TuningJob {
    found: Tuning,
    seeds: Range<u64>,
    stage: Stage,
}

enum Stage {
    OwnGoals(Tuner),
    Searching(Box<GoalSearch>),
    /// With the goals to try next, if these do not fit well.
    OtherGoals(Tuner, std::vec::IntoIter<Vec<Goal>>),
}

impl TuningJob {
    /// `aim` is a percentage, from 1 to 100.
    pub fn new(level: Level, aim: Option<u32>, seeds: Range<u64>) -> Self {
        let stage = Stage::OwnGoals(Tuner::new(level.clone(), aim, seeds.clone()));
        Self { found: Tuning { before: level, aim, nearest: None, offer: None }, seeds, stage }
    }

    /// Adds the work that it does to `waves`.
    pub fn step(&mut self, waves: &mut u64) -> Poll<Tuning> {
        let found = &mut self.found;
        let mut untried = match &mut self.stage {
            Stage::OwnGoals(tuner) => {
                found.nearest = std::task::ready!(tuner.step(waves)).ok();
                let Some(aim) = found.aim.filter(|_| found.fit() != Fit::Good) else {
                    return Poll::Ready(found.clone());
                };
                self.stage = Stage::Searching(Box::new(GoalSearch::new(&found.before, aim, self.seeds.clone())));
                return Poll::Pending;
            }
            Stage::Searching(search) => std::task::ready!(search.step(waves)).into_iter(),
            Stage::OtherGoals(tuner, untried) => {
                let tuned = std::task::ready!(tuner.step(waves)).ok();
                match tuned.as_ref().zip(found.aim).map_or(Fit::Missed, |(tuned, aim)| tuned.fit(aim)) {
                    Fit::Good => return Poll::Ready(Tuning { offer: tuned, ..found.clone() }),
                    Fit::Short | Fit::Long if found.fit() == Fit::Missed => found.offer = found.offer.take().or(tuned),
                    _ => {}
                }
                std::mem::take(untried)
            }
        };
        let Some(goals) = untried.next() else { return Poll::Ready(found.clone()) };
        let level = retuned(&found.before, |spec| spec.goals = goals);
        self.stage = Stage::OtherGoals(Tuner::new(level, found.aim, self.seeds.clone()), untried);
        Poll::Pending
    }

    pub fn finish(mut self) -> Tuning {
        loop {
            if let Poll::Ready(tuning) = self.step(&mut 0) {
                return tuning;
            }
        }
    }

    pub fn is_trying_other_goals(&self) -> bool {
        !matches!(self.stage, Stage::OwnGoals(_))
    }

    /// From 0 to 1 with the level's own goals, and again with others.
    pub fn progress(&self) -> f32 {
        match &self.stage {
            Stage::OwnGoals(tuner) => tuner.progress(),
            Stage::Searching(search) => search.progress() / 2.0,
            Stage::OtherGoals(tuner, _) => 0.5 + tuner.progress() / 2.0,
        }
    }
}
