//! Changes to the parts of a level that are not painted: its limit, goals, colours, queues, size and text. Each keeps
//! the spec within what a level file can express.

use super::Edge;
use crate::rules::match3::{Color, Goal, Goes, Kind, Lesson, LevelSpec, Limit, RuleSet, Target};
use std::ops::RangeInclusive;

/// Longer names and ids may come from a file, but would not fit on a card.
const MAX_NAME_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelChange {
    /// Sets a number. `None` clears it, if it is optional.
    Number(NumberField, Option<u64>),
    /// Moves an edge out by so many cells.
    Resize(Edge, i32),
    /// Switches between moves and seconds, keeping about the same length of game.
    SwitchLimit,
    /// Gives the goal with this index another target, or adds a goal if there is none. No target is given twice.
    SetGoal(usize, Target),
    RemoveGoal(usize),
    /// Stops the goals following the painting, or sets them from it again. The draft does this, since no key holds it.
    SwitchAutoGoals,
    Enqueue(usize, Color),
    /// Takes the last colour off a column's queue.
    Dequeue(usize),
    SwitchRules,
    SwitchBoosters,
    SwitchHard,
}

impl LevelChange {
    /// Whether it would set a goal's target to that of another goal.
    pub fn repeats_a_goal(self, spec: &LevelSpec) -> bool {
        let Self::SetGoal(index, target) = self else { return false };
        spec.goals.iter().enumerate().any(|(other, goal)| other != index && goal.target == target)
    }

    pub(super) fn apply(self, spec: &mut LevelSpec) {
        match self {
            Self::Number(number, value) => number.set(spec, value),
            Self::Resize(edge, cells) => edge.move_out(spec, cells),
            Self::SwitchLimit => spec.limit = other_limit(spec.limit),
            Self::SetGoal(index, target) if index < LevelSpec::MAX_GOALS && !self.repeats_a_goal(spec) => {
                let goal = default_goal(spec, target);
                match spec.goals.get_mut(index) {
                    Some(old) if old.target == target => {}
                    Some(old) => *old = goal,
                    None => spec.goals.push(goal),
                }
            }
            Self::RemoveGoal(index) if spec.goals.len() > 1 && index < spec.goals.len() => {
                spec.goals.remove(index);
            }
            Self::Enqueue(column, color) if column < spec.columns as usize => {
                spec.queues[column].push(color);
                spec.queues[column].truncate(LevelSpec::MAX_QUEUE_LENGTH);
            }
            Self::Dequeue(column) => {
                if let Some(queue) = spec.queues.get_mut(column) {
                    queue.pop();
                }
            }
            Self::SwitchRules if spec.rules == RuleSet::Classic => spec.rules = RuleSet::Lively,
            Self::SwitchRules => spec.rules = RuleSet::Classic,
            Self::SwitchBoosters => spec.boosters ^= true,
            Self::SwitchHard => spec.hard ^= true,
            Self::SetGoal(..) | Self::RemoveGoal(_) | Self::SwitchAutoGoals | Self::Enqueue(..) => {}
        }
    }
}

fn other_limit(limit: Limit) -> Limit {
    let seconds_per_move = Limit::Seconds(1).per_move() / 1000;
    match limit {
        Limit::Moves(moves) => Limit::Seconds((moves * seconds_per_move).min(LevelSpec::MAX_NUMBER)),
        Limit::Seconds(seconds) => Limit::Moves(seconds.div_ceil(seconds_per_move)),
    }
}

pub(super) fn default_goal(spec: &LevelSpec, target: Target) -> Goal {
    let count = match target {
        Target::Score => Some(3000),
        Target::Specials => Some(5),
        Target::Color(_) => Some(25),
        Target::Element(kind) if kind.rule().goes == Goes::Never => Some(15),
        // "Clear all" needs some on the board, so a goal for what is yet to be dropped must have a count.
        Target::Element(Kind::Acorn) if !spec.has(Kind::Acorn) => Some(2),
        Target::Element(kind) if !spec.has(kind) && Kind::DROPPED.contains(&kind) => Some(10),
        Target::Element(_) => None,
    };
    Goal { target, count }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberField {
    Limit,
    Colors,
    Weight(Color),
    /// The count of the goal with this index.
    Goal(usize),
    Star(usize),
    /// How many removed pieces earn one of the kind at this index in `Kind::DROPPED`.
    Drop(usize),
}

impl NumberField {
    /// The field's value. `None` for a "clear all" goal, for a kind that is never dropped, and for a colour or goal that the
    /// level lacks.
    pub fn of(self, spec: &LevelSpec) -> Option<u64> {
        match self {
            Self::Limit => match spec.limit {
                Limit::Moves(count) | Limit::Seconds(count) => Some(count.into()),
            },
            Self::Colors => Some(spec.weights.len() as u64),
            Self::Weight(color) => spec.weights.get(color as usize).map(|&weight| weight.into()),
            Self::Goal(index) => spec.goals.get(index)?.count,
            Self::Star(index) => spec.star_scores().get(index).copied(),
            Self::Drop(index) => spec.drops[index].map(u64::from),
        }
    }

    pub fn range(self) -> RangeInclusive<u64> {
        match self {
            Self::Limit | Self::Drop(_) => 1..=LevelSpec::MAX_NUMBER.into(),
            Self::Colors => *LevelSpec::COLORS.start() as u64..=*LevelSpec::COLORS.end() as u64,
            Self::Weight(_) => 1..=LevelSpec::MAX_WEIGHT.into(),
            Self::Goal(_) => 1..=u64::MAX,
            Self::Star(_) => 0..=u64::MAX,
        }
    }

    pub fn may_be_left_out(self, spec: &LevelSpec) -> bool {
        match self {
            Self::Goal(index) => spec.goals.get(index).is_some_and(|goal| goal.target.can_be_all()),
            Self::Star(_) | Self::Drop(_) => true,
            Self::Limit | Self::Colors | Self::Weight(_) => false,
        }
    }

    /// The change that a stepper's + or - makes. Larger values take larger steps. `None` at the end of the range.
    pub fn stepped(self, spec: &LevelSpec, up: bool) -> Option<LevelChange> {
        let now = self.of(spec);
        let next = match (self, now) {
            (Self::Drop(_), None) => up.then_some(10),
            // A "clear all" goal steps from the number that is on the board.
            (Self::Goal(index), None) => {
                let all = u64::from(spec.amount_of(spec.goals.get(index)?.target));
                Some(if up { all + 1 } else { all.saturating_sub(1).max(1) })
            }
            (_, None) => return None,
            (Self::Goal(_) | Self::Drop(_), Some(1)) if !up && self.may_be_left_out(spec) => None,
            (_, Some(value)) => {
                let step = self.step(spec, if up { value } else { value.saturating_sub(1) });
                let next = if up { (value / step).saturating_add(1) } else { value.saturating_sub(1) / step };
                Some(self.clamp(next.saturating_mul(step)))
            }
        };
        if next == now { None } else { Some(LevelChange::Number(self, next)) }
    }

    fn step(self, spec: &LevelSpec, value: u64) -> u64 {
        let least = match self {
            Self::Limit if matches!(spec.limit, Limit::Seconds(_)) => 5,
            Self::Star(_) => 100,
            Self::Goal(index) if spec.goals[index].target == Target::Score => 500,
            Self::Goal(_) | Self::Drop(_) if value >= 10 => 5,
            _ => 1,
        };
        least.max(10_u64.pow(value.max(10).ilog10() - 1))
    }

    fn clamp(self, value: u64) -> u64 {
        value.clamp(*self.range().start(), *self.range().end())
    }

    fn set(self, spec: &mut LevelSpec, value: Option<u64>) {
        if value.is_none() && !self.may_be_left_out(spec) {
            return;
        }
        let value = value.map(|value| self.clamp(value));
        let small = value.unwrap_or_default() as u32;
        match self {
            Self::Limit => match &mut spec.limit {
                Limit::Moves(count) | Limit::Seconds(count) => *count = small,
            },
            Self::Colors => spec.weights.resize(small as usize, 1),
            Self::Weight(color) => {
                if let Some(weight) = spec.weights.get_mut(color as usize) {
                    *weight = small;
                }
            }
            Self::Goal(index) => {
                if let Some(goal) = spec.goals.get_mut(index) {
                    goal.count = value;
                }
            }
            Self::Star(index) => spec.stars = value.map(|score| with_star(spec.star_scores(), index, score)),
            Self::Drop(index) => spec.drops[index] = value.map(|_| small),
        }
    }
}

/// Sets one star's score, and raises or lowers the others as needed to keep the three in order.
fn with_star(stars: [u64; 3], index: usize, score: u64) -> [u64; 3] {
    std::array::from_fn(|other| match other.cmp(&index) {
        std::cmp::Ordering::Less => stars[other].min(score),
        std::cmp::Ordering::Equal => score,
        std::cmp::Ordering::Greater => stars[other].max(score),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Name,
    Id,
    /// The lesson's sentence. Its move is set with a brush. Empty text removes the lesson.
    Lesson,
}

impl TextField {
    pub fn of(self, spec: &LevelSpec) -> Option<&str> {
        match self {
            Self::Name => spec.name.as_deref(),
            Self::Id => spec.id.as_deref(),
            Self::Lesson => spec.lesson.as_ref().map(|lesson| lesson.text.as_str()),
        }
    }

    /// The maximum length, in characters.
    pub fn longest(self) -> usize {
        if self == Self::Lesson { LevelSpec::MAX_LESSON_LENGTH } else { MAX_NAME_LENGTH }
    }

    pub(super) fn set(self, spec: &mut LevelSpec, words: &str) {
        if self.of(spec) == Some(words) {
            return;
        }
        let words: String = words.trim().chars().take(self.longest()).collect();
        let words = if words.is_empty() { None } else { Some(words) };
        match self {
            Self::Name => spec.name = words,
            Self::Id => spec.id = words,
            Self::Lesson => {
                spec.lesson = spec.lesson.take().zip(words).map(|(lesson, text)| Lesson { text, ..lesson });
            }
        }
    }
}
