//! The reasons why a level's elements cannot be played as written.

use super::{Fault, LevelSpec, Problem};
use crate::rules::match3::{Cell, CellSet, Color, Goes, Kind, Rule, Shape, Slot};

pub fn problems(spec: &LevelSpec) -> Vec<Problem> {
    let mut problems = Vec::new();
    for check in [squares, caterpillars, trails, doors, colors, gnomes] {
        check(spec, &mut problems);
    }
    problems
}

fn cells_where(spec: &LevelSpec, test: impl Fn(&Rule) -> bool) -> CellSet {
    Kind::those(test).fold(CellSet::EMPTY, |all, kind| all | spec.board.cells_of(kind))
}

fn at_cell(fault: Fault, cell: Cell, cause: &str) -> Problem {
    Problem::in_grid(fault, cell, CellSet::of(cell), cause)
}

fn squares(spec: &LevelSpec, problems: &mut Vec<Problem>) {
    let mut parts = spec.board.cells_of(Kind::SquarePart);
    for corner in cells_where(spec, |rule| rule.shape == Shape::Square) {
        let own = [corner.offset(1, 0), corner.offset(0, 1), corner.offset(1, 1)];
        if let Some(missing) = own.into_iter().find(|&cell| !parts.contains(cell)) {
            let cause = format!("starts a 2×2 {}, which needs a + of its own at {missing}", spec.board.content(corner));
            problems.push(at_cell(Fault::BrokenSquare, corner, &cause));
        }
        parts -= own.into_iter().collect();
    }
    let cause = "is a +, but belongs to no pumpkin: write the pumpkin in its top left cell";
    problems.extend(parts.into_iter().map(|cell| at_cell(Fault::BrokenSquare, cell, cause)));
}

/// Why `path` is not a row of neighbouring cells that are all its own. Its cells are added to `used`.
fn why_broken(path: &[Cell], used: &mut CellSet) -> Option<String> {
    let mut repeated = None;
    for &cell in path {
        repeated = repeated.or(used.contains(cell).then(|| format!("cell {cell} is listed twice")));
        *used |= CellSet::of(cell);
    }
    let gap = path.windows(2).find(|step| step[0].steps_to(step[1]) != 1);
    repeated.or(gap.map(|step| format!("cell {} is not beside {}, which comes before it", step[1], step[0])))
}

fn caterpillars(spec: &LevelSpec, problems: &mut Vec<Problem>) {
    let (heads, bodies) = (cells_where(spec, |rule| rule.shape == Shape::Chain), spec.board.cells_of(Kind::ChainPart));
    let mut listed = CellSet::EMPTY;
    for (index, chain) in spec.caterpillars.iter().enumerate() {
        let cause = why_broken(chain, &mut listed).or_else(|| match chain.split_first() {
            None => Some("a caterpillar needs at least one cell".to_owned()),
            Some((&first, _)) if !heads.contains(first) => Some(format!("its first cell, {first}, must be a head")),
            Some((_, rest)) => {
                rest.iter().find(|&&cell| !bodies.contains(cell)).map(|cell| format!("cell {cell} must be a body"))
            }
        });
        problems.extend(cause.map(|cause| Problem::in_item(Fault::BrokenCaterpillar, index, chain.clone(), cause)));
    }
    let cause = "is part of a caterpillar, but \"caterpillars\" does not list it";
    problems.extend(((heads | bodies) - listed).into_iter().map(|cell| at_cell(Fault::Unlisted, cell, cause)));
}

fn trails(spec: &LevelSpec, problems: &mut Vec<Problem>) {
    let (walkers, lasting) = (cells_where(spec, |rule| rule.goes == Goes::AtTrailEnd), spec.lasting_cells());
    let mut listed = CellSet::EMPTY;
    for (index, trail) in spec.trails.iter().enumerate() {
        let cause = why_broken(trail, &mut listed).or_else(|| match trail[..] {
            [] | [_] => Some("a trail needs at least two cells".to_owned()),
            [first, ..] if !walkers.contains(first) => Some(format!("its first cell, {first}, must be a hedgehog")),
            _ => None,
        });
        problems.extend(cause.map(|cause| Problem::in_item(Fault::BrokenTrail, index, trail.clone(), cause)));
        if let Some(&cell) = trail.iter().find(|&&cell| lasting.contains(cell)) {
            let cause = format!("the trail goes through the {} at {cell}, which never goes", spec.board.content(cell));
            problems.push(Problem::in_item(Fault::BlockedTrail, index, [cell], cause));
        }
    }
    let starts: CellSet = spec.trails.iter().filter_map(|trail| trail.first().copied()).collect();
    let cause = "is a hedgehog, but none of the \"trails\" starts there";
    problems.extend((walkers - starts).into_iter().map(|cell| at_cell(Fault::Unlisted, cell, cause)));
}

fn doors(spec: &LevelSpec, problems: &mut Vec<Problem>) {
    for kind in Kind::ALL {
        let Goes::By(key) = kind.rule().goes else { continue };
        let keys = spec.count_of(key);
        let shut = || spec.board.elements(kind).filter(|(_, door)| u32::from(door.count) > keys);
        if let Some((cell, door)) = shut().next().filter(|_| !spec.supplies(key)) {
            let cause = format!(
                "is a {door}, but the keys on the board number {keys}, and no spawner drops more: add keys or \"drops\""
            );
            problems.push(Problem::in_grid(Fault::TooFewKeys, cell, shut().map(|(cell, _)| cell).collect(), &cause));
        }
    }
}

fn colors(spec: &LevelSpec, problems: &mut Vec<Problem>) {
    let never_comes = Color::ALL.map(|color| spec.supply_of(color) == Some(0));
    for kind in Kind::those(|rule| rule.has_color) {
        let stuck =
            || spec.board.elements(kind).filter(|(_, it)| it.color.is_some_and(|color| never_comes[color as usize]));
        if let Some((cell, element)) = stuck().next() {
            let fault = Fault::MissingColor { is_cover: kind.rule().slot == Slot::Cover };
            let cause = format!("is {element}, but that colour never comes: it is not dealt, fixed or queued");
            problems.push(Problem::in_grid(fault, cell, stuck().map(|(cell, _)| cell).collect(), &cause));
        }
    }
}

fn gnomes(spec: &LevelSpec, problems: &mut Vec<Problem>) {
    if spec.gnomes.is_empty() {
        return;
    }
    let (for_pieces, mut taken) = (spec.cells_for_pieces(), CellSet::EMPTY);
    for (index, gnome) in spec.gnomes.iter().enumerate() {
        let cells = gnome.cells();
        let faults = [
            (Fault::UnreachableGnome, cells - for_pieces, "can never hold a piece, so the gnome could not be found"),
            (Fault::BareGnome, cells - spec.board.frost[0], "has no frost, but all of a gnome must start under frost"),
            (Fault::GnomesOverlap, cells & taken, "has two gnomes under it"),
        ];
        let problem = |(fault, cells, cause): (_, CellSet, _)| {
            Some(Problem::in_item(fault, index, cells, format!("cell {} {cause}", cells.first()?)))
        };
        problems.extend(faults.into_iter().find_map(problem));
        taken |= cells;
    }
}
