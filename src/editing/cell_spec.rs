//! One cell of a `LevelSpec` as a value, and the clean-up that keeps an edited spec valid as a level file.

use super::shapes;
use crate::rules::match3::{Cell, CellSet, Content, Element, Kind, LevelSpec, Slot};

/// What a cell's token in `board` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Hole,
    Random,
    Fixed(Content),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSpec {
    pub ground: Ground,
    pub frost: u8,
    pub has_meadow: bool,
    /// A lock or a cover.
    pub over: Option<Element>,
}

impl CellSpec {
    pub const HOLE: Self = Self { ground: Ground::Hole, frost: 0, has_meadow: false, over: None };

    pub fn at(spec: &LevelSpec, cell: Cell) -> Self {
        let ground = match (spec.cells.contains(cell), spec.random.contains(cell)) {
            (false, _) => Ground::Hole,
            (true, true) => Ground::Random,
            (true, false) => Ground::Fixed(spec.board.content(cell)),
        };
        Self {
            ground,
            frost: spec.board.frost_at(cell),
            has_meadow: spec.board.in_slot(Slot::Floor).contains(cell),
            over: spec.board.over(cell),
        }
    }

    /// A copy with different ground, without the layers that cannot lie on that.
    pub fn on(self, ground: Ground) -> Self {
        match ground {
            Ground::Hole => Self::HOLE,
            Ground::Random | Ground::Fixed(Content::Piece(_)) => Self { ground, ..self },
            Ground::Fixed(Content::Element(thing)) if thing.kind.rule().slot == Slot::Falling => {
                Self { ground, over: self.over.filter(|over| over.kind.rule().slot == Slot::Cover), ..self }
            }
            Ground::Fixed(_) => Self { ground, over: None, ..self },
        }
    }

    pub fn put(self, spec: &mut LevelSpec, cell: Cell) {
        include(&mut spec.cells, cell, self.ground != Ground::Hole);
        include(&mut spec.random, cell, self.ground == Ground::Random);
        spec.set_content(cell, if let Ground::Fixed(content) = self.ground { content } else { Content::Empty });
        spec.set_element(cell, Kind::Frost, (self.frost > 0).then_some(Kind::Frost.with(self.frost)));
        spec.set_element(cell, Kind::Meadow, self.has_meadow.then(|| Kind::Meadow.fresh()));
        spec.set_element(cell, self.over.map_or(Kind::Lock, |over| over.kind), self.over);
    }
}

pub fn include(cells: &mut CellSet, cell: Cell, included: bool) {
    *cells = if included { *cells | CellSet::of(cell) } else { *cells - CellSet::of(cell) };
}

/// Sets the spawners, or clears the field if they are the default ones, so that the file omits the key.
pub fn set_spawners(spec: &mut LevelSpec, spawners: CellSet) {
    spec.spawners = if spawners == spec.topmost_cells() { None } else { Some(spawners) };
}

/// The lowest cell of each column.
pub fn column_feet(cells: CellSet) -> CellSet {
    cells.into_iter().filter(|&cell| lowest_in_column(cells, cell, i32::MAX) == Some(cell)).collect()
}

/// The lowest of `cells` in the column of `cell` that is no lower than `row`.
fn lowest_in_column(cells: CellSet, cell: Cell, row: i32) -> Option<Cell> {
    cells.into_iter().rfind(|other| other.column == cell.column && other.row <= row)
}

/// Runs a `change` that may add or remove cells, then cleans up. A spawner at the top of a column moves to its new top,
/// and an exit at its foot to its new foot. Any other exit that a hole takes moves up to the next cell.
pub fn reshape(spec: &mut LevelSpec, change: impl FnOnce(&mut LevelSpec)) {
    let (old_tops, old_cells) = (spec.topmost_cells(), spec.cells);
    change(spec);
    let moved = |exit: Cell| {
        let was_foot = lowest_in_column(old_cells, exit, i32::MAX) == Some(exit);
        lowest_in_column(spec.cells, exit, if was_foot { i32::MAX } else { exit.row })
    };
    spec.exits = spec.exits.into_iter().filter_map(moved).collect();
    let new_tops = spec.topmost_cells();
    if let Some(spawners) = spec.spawners
        && new_tops != old_tops
    {
        let was_unfed = |top: &Cell| (old_tops - spawners).into_iter().any(|old| old.column == top.column);
        let fed_tops: CellSet = new_tops.into_iter().filter(|top| !was_unfed(top)).collect();
        // A board with no spawners gets none.
        spec.spawners = Some(if spawners.is_empty() { spawners } else { (spawners - old_tops) | fed_tops });
    }
    remove_dangling(spec);
    shapes::remove_dangling(spec);
}

/// Removes the spawners, portals, belt cells and lesson that refer to cells which no longer exist.
fn remove_dangling(spec: &mut LevelSpec) {
    let cells = spec.cells;
    spec.spawners = spec.spawners.map(|spawners| spawners & cells);
    spec.portals.retain(|portal| cells.contains(portal.from) && cells.contains(portal.to));
    spec.belts.retain_mut(|belt| {
        let length = belt.len();
        belt.retain(|&cell| cells.contains(cell));
        belt.len() >= length.clamp(1, 2)
    });
    spec.lesson.take_if(|lesson| !cells.contains(lesson.from) || !cells.contains(lesson.target));
}
