//! Ways in which a level that is spelt correctly still cannot be played.

use super::ways::Ways;
use super::{Lesson, Plan};
use crate::rules::match3::{Cell, CellSet, Goal, Swaps, Target};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub fault: Fault,
    /// The item in the list that it concerns; for a grid, the row.
    pub item: Option<usize>,
    /// Where on the board it lies, if anywhere.
    pub cells: CellSet,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    FrostOnHole,
    EmptyLock,
    Line,
    NoDeal,
    SharedPortalEnd,
    PortalCircle,
    ShortBelt,
    BeltTwice,
    Lesson,
    NoExit,
    GoalTooHigh,
}

impl Problem {
    /// The key of the level file that it concerns.
    pub fn key(&self) -> &'static str {
        match self.fault {
            Fault::FrostOnHole => "frost",
            Fault::EmptyLock => "locks",
            Fault::Line | Fault::NoDeal => "board",
            Fault::SharedPortalEnd | Fault::PortalCircle => "portals",
            Fault::ShortBelt | Fault::BeltTwice => "belts",
            Fault::Lesson => "lesson",
            Fault::NoExit | Fault::GoalTooHigh => "goals",
        }
    }

    pub fn is_about_goal(&self, index: usize) -> bool {
        (self.key(), self.item) == ("goals", Some(index))
    }

    fn in_item(fault: Fault, item: usize, cells: impl IntoIterator<Item = Cell>, cause: String) -> Self {
        Self { fault, item: Some(item), cells: cells.into_iter().collect(), cause }
    }

    fn in_grid(fault: Fault, first: Cell, cells: CellSet, cause: &str) -> Self {
        Self::in_item(fault, first.row as usize, cells, format!("cell {first} {cause}"))
    }
}

/// Every problem that shows without dealing. A file is refused for the first.
pub fn problems(plan: &Plan, ways: &Ways) -> impl Iterator<Item = Problem> {
    let board = &plan.board;
    let each = |fault, cells: CellSet, cause| {
        cells.into_iter().map(move |cell| Problem::in_grid(fault, cell, CellSet::of(cell), cause))
    };
    each(Fault::FrostOnHole, board.frost.any() - plan.cells, "is a hole, and cannot have frost")
        .chain(each(
            Fault::EmptyLock,
            board.locked() - board.pieces() - plan.random,
            "has a lock but no piece to go under it",
        ))
        .chain(lines(plan))
        .chain(shared_portal_ends(plan))
        .chain(belts(plan))
        .chain(lesson(plan))
        .chain(goals(plan))
        .chain(portal_circles(plan, ways))
}

pub fn why_no_deal(plan: &Plan) -> Problem {
    let cause = if plan.random.is_empty() {
        "there is no possible move: no swap makes a line or a combo"
    } else {
        "the level cannot be dealt: no way was found to fill its random cells with no line and a possible move"
    };
    Problem { fault: Fault::NoDeal, item: None, cells: CellSet::EMPTY, cause: cause.to_owned() }
}

/// One for each patch of lines.
fn lines(plan: &Plan) -> impl Iterator<Item = Problem> {
    let mut left = plan.board.in_lines();
    std::iter::from_fn(move || {
        let first = left.first()?;
        let alike = plan.board.of_color(plan.board.color_at(first)?) & left;
        let patch = CellSet::of(first).flood(|cells| cells.beside() & alike);
        left -= patch;
        Some(Problem::in_grid(Fault::Line, first, patch, "starts a line of three among the fixed pieces"))
    })
}

fn shared_portal_ends(plan: &Plan) -> impl Iterator<Item = Problem> {
    plan.portals.iter().enumerate().filter_map(|(index, portal)| {
        let earlier = &plan.portals[..index];
        let (way, end) = if earlier.iter().any(|other| other.from == portal.from) {
            ("from", portal.from)
        } else if earlier.iter().any(|other| other.to == portal.to) {
            ("to", portal.to)
        } else {
            return None;
        };
        let cause = format!("two portals lead {way} {end}: portals pair one to one");
        Some(Problem::in_item(Fault::SharedPortalEnd, index, [end], cause))
    })
}

fn portal_circles(plan: &Plan, ways: &Ways) -> impl Iterator<Item = Problem> {
    plan.portals.iter().enumerate().filter_map(|(index, portal)| {
        let (from, to) = (portal.from, portal.to);
        let downstream = CellSet::of(to).flood(|cells| ways.straight_from(cells, &plan.portals) & plan.cells);
        downstream.contains(from).then(|| {
            let cause = format!("the portal from {from} to {to} leads round in a circle: pieces would fall for ever");
            Problem::in_item(Fault::PortalCircle, index, [from, to], cause)
        })
    })
}

fn belts(plan: &Plan) -> impl Iterator<Item = Problem> {
    let mut used = CellSet::EMPTY;
    plan.belts.iter().enumerate().filter_map(move |(index, belt)| {
        if belt.len() < 2 {
            let cause = "a belt needs at least two cells".to_owned();
            return Some(Problem::in_item(Fault::ShortBelt, index, belt.iter().copied(), cause));
        }
        for &cell in belt {
            if used.contains(cell) {
                return Some(Problem::in_item(
                    Fault::BeltTwice,
                    index,
                    [cell],
                    format!("cell {cell} is on a belt twice"),
                ));
            }
            used |= CellSet::of(cell);
        }
        None
    })
}

/// The hand must be right on every deal, so the swap may not rest on a random cell.
fn lesson(plan: &Plan) -> Option<Problem> {
    let &Lesson { from, target, .. } = plan.lesson.as_ref()?;
    (from.steps_to(target) != 1 || !Swaps::on(&plan.board).contains(from, target)).then(|| {
        let cause = format!("swapping {from} and {target} makes no line or combo among the fixed pieces");
        Problem { fault: Fault::Lesson, item: None, cells: CellSet::from_iter([from, target]), cause }
    })
}

fn goals(plan: &Plan) -> impl Iterator<Item = Problem> {
    let problem = |(index, &goal): (usize, &Goal)| {
        Some(match goal.target == Target::Acorns && plan.exits.is_empty() {
            true => Problem::in_item(Fault::NoExit, index, [], "an acorns goal needs at least one exit".to_owned()),
            false => Problem::in_item(Fault::GoalTooHigh, index, [], why_unreachable(plan, goal)?),
        })
    };
    plan.goals.iter().enumerate().filter_map(problem)
}

fn why_unreachable(plan: &Plan, Goal { target, count }: Goal) -> Option<String> {
    let refills = plan.spawners.is_none_or(|spawners| !spawners.is_empty());
    let on_board = match target {
        Target::Score | Target::Specials => return None,
        Target::Acorns if refills && plan.acorn_every.is_some() && count.is_some() => return None,
        Target::Moss if !plan.board.moss.is_empty() => return None,
        Target::Color(color) if (color as usize) < plan.weights.len() => return None,
        Target::Color(color) => {
            let queued = plan.queues.iter().flatten().filter(|&&queued| queued == color).count() as u64;
            let supply = u64::from(plan.board.of_color(color).len()) + queued;
            let cause = format!("colour {} is not dealt, and the level has only {supply} of it", color.letter());
            return (Some(supply) < count).then_some(cause);
        }
        _ => u64::from(target.on(&plan.board)?.len()),
    };
    let kind = target.kind();
    match count {
        _ if on_board == 0 => Some(format!("the goal asks for {kind}, but the board has none")),
        Some(count) if count > on_board => {
            Some(format!("the goal asks for {count} {kind}, but the board has {on_board}"))
        }
        _ => None,
    }
}
