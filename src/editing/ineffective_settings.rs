//! Finds the settings of a level that make no difference to any game of it.

use super::Playtest;
use crate::rules::match3::{Goes, Kind, LevelSpec, Target};

/// Fewer wins than this say little about the stars.
const LEAST_WINS: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IneffectiveSetting {
    /// Elements of this kind are set to drop, but no goal or door needs more than the board has.
    UnneededDrop(Kind),
    DropWithoutSpawner(Kind),
    /// The queue of this column.
    QueueWithoutSpawner(usize),
    ExitsWithoutAcorns,
    /// Of two goals for one thing, only the higher counts.
    GoalTwice,
    /// Every win earns three stars.
    LowStars,
    /// No win earns a second star.
    HighStars,
}

impl IneffectiveSetting {
    /// Those that can be told without playing.
    pub fn all_in(spec: &LevelSpec) -> impl Iterator<Item = Self> {
        let drops = Kind::DROPPED.into_iter().filter_map(|kind| Self::of_drop(spec, kind));
        let has_spawner = |column| spec.spawner_cells().into_iter().any(|cell| cell.column as usize == column);
        let queues =
            (0..spec.queues.len()).filter(move |&column| !spec.queues[column].is_empty() && !has_spawner(column));
        let is_repeated = |index: usize| spec.goals[..index].iter().any(|goal| goal.target == spec.goals[index].target);
        let has_acorns = spec.has(Kind::Acorn) || spec.supplies(Kind::Acorn);
        let is_asked = |score| spec.goals.iter().any(|goal| goal.target == Target::Score && goal.count >= Some(score));
        let others = [
            (Self::ExitsWithoutAcorns, !spec.exits.is_empty() && !has_acorns),
            (Self::GoalTwice, (0..spec.goals.len()).any(is_repeated)),
            (Self::LowStars, is_asked(spec.star_scores()[2])),
        ];
        let others = others.into_iter().filter_map(|(setting, is_idle)| is_idle.then_some(setting));
        drops.chain(queues.map(Self::QueueWithoutSpawner)).chain(others)
    }

    pub fn of_drop(spec: &LevelSpec, kind: Kind) -> Option<Self> {
        spec.drop_interval(kind)?;
        let on_board = spec.count_of(kind);
        let is_asked = |target, count| target == Target::Element(kind) && count > Some(u64::from(on_board));
        let mut doors = Kind::those(|rule| rule.goes == Goes::By(kind)).flat_map(|door| spec.board.elements(door));
        let is_needed = spec.goals.iter().any(|goal| is_asked(goal.target, goal.count))
            || doors.any(|(_, door)| u32::from(door.count) > on_board);
        match is_needed {
            _ if spec.spawner_cells().is_empty() => Some(Self::DropWithoutSpawner(kind)),
            true => None,
            false => Some(Self::UnneededDrop(kind)),
        }
    }

    /// Stars that tell none of a finished playtest's wins from another.
    pub(super) fn of_stars(playtest: &Playtest) -> Option<Self> {
        let [_, two, three] = playtest.level().star_scores();
        let scores = || playtest.games().iter().filter(|game| game.won).map(|win| win.score);
        if !playtest.is_over() || playtest.report().wins < LEAST_WINS {
            None
        } else if scores().all(|score| score >= three) {
            Some(Self::LowStars)
        } else {
            scores().all(|score| score < two).then_some(Self::HighStars)
        }
    }
}
