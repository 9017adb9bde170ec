//! Adding a row or column at any side of the board, or taking one away.

use super::cell_spec::{CellSpec, Ground, reshape};
use super::shapes;
use crate::rules::match3::{Cell, CellSet, LevelSpec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    /// The board's columns and rows after moving this edge out by `cells`. `None` if that size is not allowed.
    pub fn size_after(self, spec: &LevelSpec, cells: i32) -> Option<(i32, i32)> {
        let (columns, rows) = match self {
            Self::Left | Self::Right => (spec.columns + cells, spec.rows),
            Self::Top | Self::Bottom => (spec.columns, spec.rows + cells),
        };
        let is_allowed = LevelSpec::SIDES.contains(&columns) && LevelSpec::SIDES.contains(&rows);
        if is_allowed { Some((columns, rows)) } else { None }
    }

    pub(super) fn move_out(self, spec: &mut LevelSpec, cells: i32) {
        let Some((columns, rows)) = self.size_after(spec, cells) else { return };
        let shift = |spec: &mut LevelSpec| match self {
            Self::Left => shift(spec, cells, 0),
            Self::Top => shift(spec, 0, cells),
            Self::Right | Self::Bottom => {}
        };
        let block = |columns, rows| CellSet::block(Cell::new(0, 0), Cell::new(columns - 1, rows - 1));
        let strip = |columns, rows| match self {
            Self::Top => block(columns, cells.abs()),
            Self::Left => block(cells.abs(), rows),
            Self::Bottom => block(columns, rows) - block(columns, rows - cells.abs()),
            Self::Right => block(columns, rows) - block(columns - cells.abs(), rows),
        };
        let fill = |spec: &mut LevelSpec, ground: Ground| {
            let strip = strip(spec.columns, spec.rows);
            reshape(spec, |spec| strip.into_iter().for_each(|cell| shapes::replace(spec, cell, ground)));
        };
        if cells < 0 {
            fill(spec, Ground::Hole);
        }
        shift(spec);
        (spec.columns, spec.rows) = (columns, rows);
        spec.queues[columns as usize..].iter_mut().for_each(Vec::clear);
        if cells > 0 {
            fill(spec, Ground::Random);
        }
    }
}

/// Translates every cell and everything that refers to one. The cells that are vacated become holes.
fn shift(spec: &mut LevelSpec, columns: i32, rows: i32) {
    let before = spec.clone();
    let moved = |cell: Cell| cell.offset(columns, rows);
    let all_moved = |cells: CellSet| cells.into_iter().map(moved).collect();
    let side = *LevelSpec::SIDES.end();
    for cell in CellSet::block(Cell::new(0, 0), Cell::new(side, side)) {
        CellSpec::at(&before, cell.offset(-columns, -rows)).put(spec, cell);
    }
    spec.spawners = spec.spawners.map(all_moved);
    spec.exits = all_moved(spec.exits);
    let portal_ends = spec.portals.iter_mut().flat_map(|portal| [&mut portal.from, &mut portal.to]);
    let lesson_ends = spec.lesson.iter_mut().flat_map(|lesson| [&mut lesson.from, &mut lesson.target]);
    let paths = spec.belts.iter_mut().chain(&mut spec.caterpillars).chain(&mut spec.trails).flatten();
    for cell in portal_ends.chain(lesson_ends).chain(paths).chain(spec.gnomes.iter_mut().map(|gnome| &mut gnome.at)) {
        *cell = moved(*cell);
    }
    let queue_from = |column: usize| before.queues.get(column.checked_add_signed(-columns as isize)?).cloned();
    spec.queues = std::array::from_fn(|column| queue_from(column).unwrap_or_default());
}
