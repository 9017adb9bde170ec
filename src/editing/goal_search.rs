//! Looks for the goals that give a win rate within a usual limit. It scales their counts up or down together, and
//! halves the range of scales after each short playtest.

use super::Playtest;
use super::win_rates::{limit_of, swaps_within};
use crate::playtest::{retuned, rounded_score};
use crate::rules::match3::{Color, Goal, Level, LevelSpec, Target};
use std::ops::Range;
use std::task::Poll;

const GAMES: u64 = 64;
/// Well inside the usual limits, since the tuner will move the limit a little afterwards.
const LEAST_SWAPS: u32 = 20;
const MOST_SWAPS: u32 = 30;
/// A scale is a number of steps, and this many double a count.
const STEPS_TO_DOUBLE: i32 = 16;
const EASIEST: i32 = -64 * STEPS_TO_DOUBLE;
const HARDEST: i32 = 16 * STEPS_TO_DOUBLE;
/// A new goal for fewer pieces than this would be met without trying.
const LEAST_NEW_GOAL: u64 = 10;

pub struct GoalSearch {
    /// With its own goals, and the limit that is being aimed at.
    level: Level,
    aim: u32,
    seeds: Range<u64>,
    /// The bot wins at least as often as the aim at the first scale, and less often at the second.
    easy: i32,
    hard: i32,
    /// The scale that `playtest` is trying.
    scale: i32,
    playtest: Playtest,
    /// For each goal, whether it is missed often enough to be worth easing.
    is_missed: Vec<bool>,
}

impl GoalSearch {
    pub fn new(level: &Level, aim: u32, seeds: Range<u64>) -> Self {
        let swaps = swaps_within(level.spec().limit).clamp(LEAST_SWAPS, MOST_SWAPS);
        let level = retuned(level, |spec| spec.limit = limit_of(spec.limit, swaps));
        let seeds = seeds.start..seeds.end.min(seeds.start + GAMES);
        let playtest = Playtest::new(level.clone(), seeds.clone());
        Self { level, aim, seeds, easy: EASIEST, hard: HARDEST, scale: 0, playtest, is_missed: Vec::new() }
    }

    /// Adds the work that it does to `waves`. It ends with the new goals on each side of the aim, the easier first.
    pub fn step(&mut self, waves: &mut u64) -> Poll<Vec<Vec<Goal>>> {
        if !self.playtest.is_over() {
            *waves += self.playtest.step();
            return Poll::Pending;
        }
        let (games, wins) = (self.playtest.report().games, self.playtest.report().wins);
        if self.scale == 0 {
            // Only the goals that lose the most games are eased, and any that alone loses more than the aim allows.
            let misses = || self.playtest.shortfalls().iter().map(|shortfall| shortfall.games);
            let (most, allowed) = (misses().max().unwrap_or(0), u64::from(100 - self.aim) * games / 100);
            self.is_missed = misses().map(|missed| missed * 4 >= most * 3 || missed > allowed).collect();
        }
        *if wins * 100 >= u64::from(self.aim) * games { &mut self.easy } else { &mut self.hard } = self.scale;
        while self.hard - self.easy > 1 {
            self.scale = self.easy.midpoint(self.hard);
            match self.goals_at(self.scale) {
                goals if goals == self.goals_at(self.easy) => self.easy = self.scale,
                goals if goals == self.goals_at(self.hard) => self.hard = self.scale,
                goals => {
                    self.playtest = Playtest::new(retuned(&self.level, |spec| spec.goals = goals), self.seeds.clone());
                    return Poll::Pending;
                }
            }
        }
        let mut found = vec![self.goals_at(self.easy), self.goals_at(self.hard)];
        found.dedup();
        found.retain(|goals| *goals != self.level.spec().goals);
        Poll::Ready(found)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - (self.hard - self.easy).ilog2() as f32 / (HARDEST - EASIEST).ilog2() as f32
    }

    fn goals_at(&self, scale: i32) -> Vec<Goal> {
        let factor = (f64::from(scale) / f64::from(STEPS_TO_DOUBLE)).exp2();
        let scaled = |count: u64| rounded_score((count as f64 * factor).round() as u64);
        match scale {
            0 => self.level.spec().goals.clone(),
            ..0 => eased(self.level.spec(), &self.is_missed, scaled),
            _ => raised(self.level.spec(), scaled),
        }
    }
}

/// What a goal asks for at the start.
pub fn amount_asked(spec: &LevelSpec, goal: Goal) -> u64 {
    goal.count.unwrap_or_else(|| spec.amount_of(goal.target).into())
}

/// A goal that comes down to nothing is dropped, unless no other would be left.
fn eased(spec: &LevelSpec, is_missed: &[bool], scaled: impl Fn(u64) -> u64) -> Vec<Goal> {
    let ease = |(&goal, &is_missed): (&Goal, &bool)| match scaled(amount_asked(spec, goal)) {
        count if !is_missed || count >= amount_asked(spec, goal) => Some(goal),
        0 => None,
        count => Some(Goal { count: Some(count), ..goal }),
    };
    let goals: Vec<Goal> = spec.goals.iter().zip(is_missed).filter_map(ease).collect();
    if goals.is_empty() { vec![Goal { count: Some(1), ..spec.goals[0] }] } else { goals }
}

/// A goal cannot ask for more than the board has. If that holds every goal back, one for an animal is added.
fn raised(spec: &LevelSpec, scaled: impl Fn(u64) -> u64) -> Vec<Goal> {
    let is_endless = |goal: &Goal| match goal.target {
        _ if goal.count.is_none() => false,
        Target::Score | Target::Specials => true,
        Target::Color(color) => (color as usize) < spec.weights.len(),
        Target::Element(kind) => spec.supplies(kind) || !goal.target.can_be_all(),
    };
    let raise = |&goal: &Goal| {
        let most = if is_endless(&goal) { u64::MAX } else { spec.amount_of(goal.target).into() };
        Goal { count: goal.count.map(|count| scaled(count).min(most).max(count)), ..goal }
    };
    let mut goals: Vec<Goal> = spec.goals.iter().map(raise).collect();
    if !goals.iter().any(is_endless) && goals.len() < LevelSpec::MAX_GOALS && scaled(1) >= LEAST_NEW_GOAL {
        goals.push(Goal { target: Target::Color(Color::A), count: Some(scaled(1)) });
    }
    goals
}
