//! A belt, in the form in which the board runs it.

use crate::rules::match3::cells::CellIndex;
use crate::rules::match3::{Cell, CellSet};

#[derive(Debug, PartialEq, Eq)]
pub struct Belt {
    pub path: Vec<CellIndex>,
    pub cells: CellSet,
    /// Its cells, grouped by the columns and rows that lead to the next. A straight belt has only two groups.
    groups: Vec<((i32, i32), CellSet)>,
}

impl Belt {
    pub fn along(path: &[Cell]) -> Self {
        let mut groups: Vec<((i32, i32), CellSet)> = Vec::new();
        for (&from, to) in path.iter().zip(path.iter().cycle().skip(1)) {
            let step = (to.column - from.column, to.row - from.row);
            match groups.iter_mut().find(|(known, _)| *known == step) {
                Some((_, cells)) => *cells |= CellSet::of(from),
                None => groups.push((step, CellSet::of(from))),
            }
        }
        Self { path: path.iter().map(|cell| cell.index()).collect(), cells: path.iter().copied().collect(), groups }
    }

    /// `set`, with each cell of the belt moved to the next, and the last to the first.
    #[inline]
    pub fn advanced(&self, set: CellSet) -> CellSet {
        let moved = self.groups.iter().map(|&((columns, rows), cells)| (set & cells).offset(columns, rows));
        moved.fold(set - self.cells, |all, cells| all | cells)
    }
}
