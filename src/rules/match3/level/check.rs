//! Level validation: the reasons why a level file that parses may still be unplayable.

use super::fall_paths::FallPaths;
use super::{LevelSpec, RuleSet, check_elements};
use crate::rules::match3::lines::Matching;
use crate::rules::match3::{Action, AfterMove, Cell, CellSet, Goal, Goes, Kind, Swaps, Target};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub fault: Fault,
    /// The index of the item at fault in that key's list. For a grid, this is the row.
    pub item: Option<usize>,
    /// The cells at fault, if any.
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
    /// A goal asks for an element that the level has none of.
    GoalAbsent,
    GoalColorNotDealt,
    EmptyCover,
    FloorOnHole,
    /// A pumpkin lacks a `+`, or a `+` has no pumpkin.
    BrokenSquare,
    BrokenCaterpillar,
    BrokenTrail,
    BlockedTrail,
    /// A head, body or hedgehog that no list names.
    Unlisted,
    TooFewKeys,
    /// With whether it is the colour of a cover.
    MissingColor {
        is_cover: bool,
    },
    BareGnome,
    GnomesOverlap,
    UnreachableGnome,
}

impl Problem {
    /// The key of the level file that it concerns.
    pub fn key(&self) -> &'static str {
        match self.fault {
            Fault::FrostOnHole => "frost",
            Fault::EmptyLock => "locks",
            Fault::Line | Fault::NoDeal | Fault::BrokenSquare | Fault::Unlisted | Fault::TooFewKeys => "board",
            Fault::MissingColor { is_cover: false } => "board",
            Fault::EmptyCover | Fault::MissingColor { is_cover: true } => "cover",
            Fault::FloorOnHole => "floor",
            Fault::BrokenCaterpillar => "caterpillars",
            Fault::BrokenTrail | Fault::BlockedTrail => "trails",
            Fault::BareGnome | Fault::GnomesOverlap | Fault::UnreachableGnome => "gnomes",
            Fault::SharedPortalEnd | Fault::PortalCircle => "portals",
            Fault::ShortBelt | Fault::BeltTwice => "belts",
            Fault::Lesson => "lesson",
            Fault::NoExit | Fault::GoalTooHigh | Fault::GoalAbsent | Fault::GoalColorNotDealt => "goals",
        }
    }

    pub fn is_about_goal(&self, index: usize) -> bool {
        (self.key(), self.item) == ("goals", Some(index))
    }

    pub(super) fn in_item(fault: Fault, item: usize, cells: impl IntoIterator<Item = Cell>, cause: String) -> Self {
        Self { fault, item: Some(item), cells: cells.into_iter().collect(), cause }
    }

    pub(super) fn in_grid(fault: Fault, first: Cell, cells: CellSet, cause: &str) -> Self {
        Self::in_item(fault, first.row as usize, cells, format!("cell {first} {cause}"))
    }
}

/// Every problem that can be found without dealing the level. Loading a file reports only the first.
pub fn problems(spec: &LevelSpec, fall_paths: &FallPaths) -> impl Iterator<Item = Problem> {
    let board = &spec.board;
    let each = |fault, cells: CellSet, cause| {
        cells.into_iter().map(move |cell| Problem::in_grid(fault, cell, CellSet::of(cell), cause))
    };
    each(Fault::FrostOnHole, board.frost[0] - spec.cells, "is a hole, and cannot have frost")
        .chain(each(
            Fault::EmptyLock,
            board.locked - board.pieces() - spec.random,
            "has a lock but no piece to go under it",
        ))
        .chain(each(
            Fault::EmptyCover,
            board.covered - board.pieces() - board.falling - spec.random,
            "has a cover, which can lie only on a piece or a thing that falls",
        ))
        .chain(each(Fault::FloorOnHole, board.meadow - spec.cells, "is a hole, and cannot have meadow"))
        .chain(lines(spec))
        .chain(shared_portal_ends(spec))
        .chain(belts(spec))
        .chain(check_elements::problems(spec))
        .chain(lesson(spec))
        .chain(goals(spec))
        .chain(portal_circles(spec, fall_paths))
}

pub fn why_no_deal(spec: &LevelSpec) -> Problem {
    let cause = if spec.random.is_empty() {
        "there is no possible move: no swap makes a line or a combo"
    } else {
        "the level cannot be dealt: no way was found to fill its random cells with no line and a possible move"
    };
    Problem { fault: Fault::NoDeal, item: None, cells: CellSet::EMPTY, cause: cause.to_owned() }
}

/// One problem for each connected patch of fixed pieces that are already in a match.
fn lines(spec: &LevelSpec) -> impl Iterator<Item = Problem> {
    let mut left = Matching::through_covers(spec.rules).cells(&spec.board);
    let cause = match spec.rules {
        RuleSet::Classic => "starts a line of three among the fixed pieces",
        RuleSet::Lively => "starts a line of three or a square among the fixed pieces",
    };
    std::iter::from_fn(move || {
        let first = left.first()?;
        let alike = spec.board.of_color(spec.board.color_at(first)?) & left;
        let patch = CellSet::of(first).flood(|cells| cells.neighbors() & alike);
        left -= patch;
        Some(Problem::in_grid(Fault::Line, first, patch, cause))
    })
}

fn shared_portal_ends(spec: &LevelSpec) -> impl Iterator<Item = Problem> {
    spec.portals.iter().enumerate().filter_map(|(index, portal)| {
        let earlier = &spec.portals[..index];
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

fn portal_circles(spec: &LevelSpec, fall_paths: &FallPaths) -> impl Iterator<Item = Problem> {
    spec.portals.iter().enumerate().filter_map(|(index, portal)| {
        let (from, to) = (portal.from, portal.to);
        let downstream = CellSet::of(to).flood(|cells| fall_paths.straight_from(cells, &spec.portals) & spec.cells);
        if !downstream.contains(from) {
            return None;
        }
        let cause = format!("the portal from {from} to {to} leads round in a circle: pieces would fall for ever");
        Some(Problem::in_item(Fault::PortalCircle, index, [from, to], cause))
    })
}

fn belts(spec: &LevelSpec) -> impl Iterator<Item = Problem> {
    let mut used = CellSet::EMPTY;
    spec.belts.iter().enumerate().filter_map(move |(index, belt)| {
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

/// The lesson's move must be legal on every deal, so it may depend only on fixed pieces.
fn lesson(spec: &LevelSpec) -> Option<Problem> {
    let (lesson, board) = (spec.lesson.as_ref()?, &spec.board);
    let (from, target) = (lesson.from, lesson.target);
    let cause = match lesson.action() {
        Action::Fire(_) if board.free(board.specials).contains(from) => return None,
        Action::Fire(_) => format!("cell {from} holds no special that can be fired"),
        _ if from.steps_to(target) == 1 && Swaps::on(board, spec.rules).contains(from, target) => return None,
        _ => format!("swapping {from} and {target} makes no line or combo among the fixed pieces"),
    };
    Some(Problem { fault: Fault::Lesson, item: None, cells: CellSet::from_iter([from, target]), cause })
}

fn goals(spec: &LevelSpec) -> impl Iterator<Item = Problem> {
    let problem = |(index, &goal): (usize, &Goal)| {
        if goal.target == Target::Element(Kind::Acorn) && spec.exits.is_empty() {
            let cause = "an acorns goal needs at least one exit".to_owned();
            return Some(Problem::in_item(Fault::NoExit, index, [], cause));
        }
        let fault = match goal.target {
            Target::Color(_) => Fault::GoalColorNotDealt,
            Target::Element(kind) if !spec.has(kind) => Fault::GoalAbsent,
            _ => Fault::GoalTooHigh,
        };
        Some(Problem::in_item(fault, index, [], why_unreachable(spec, goal)?))
    };
    spec.goals.iter().enumerate().filter_map(problem)
}

fn why_unreachable(spec: &LevelSpec, Goal { target, count }: Goal) -> Option<String> {
    let kind = match target {
        Target::Score | Target::Specials => return None,
        Target::Color(color) => {
            let supply = spec.supply_of(color).filter(|&supply| count > Some(supply))?;
            return Some(format!("colour {} is not dealt, and the level has only {supply} of it", color.letter()));
        }
        Target::Element(kind) => kind,
    };
    let (name, rule, available) = (target.kind(), kind.rule(), u64::from(spec.count_of(kind)));
    match count {
        Some(_) if spec.supplies(kind) => None,
        _ if !spec.has(kind) && rule.goes == Goes::Never => {
            Some(format!("the goal asks for {name}, but the board has no {}", rule.token))
        }
        _ if !spec.has(kind) => Some(format!("the goal asks for {name}, but the board has none")),
        _ if rule.goes == Goes::Never || rule.after_move == AfterMove::Spread => None,
        _ if rule.goes == Goes::Grows && count.unwrap_or(1) > available => {
            Some(format!("the goal asks for more {name} than the {available} cells that it can spread to"))
        }
        Some(count) if count > available => {
            Some(format!("the goal asks for {count} {name}, but the board has {available}"))
        }
        _ => None,
    }
}
