//! Cells as bit numbers, for the hot loops.

use super::{Cell, CellSet, FIRST_COLUMN, STRIDE};

/// Looking one up is quicker than shifting a `u128` by a variable amount, above all on a 32-bit chip.
const SINGLE_CELLS: &[CellSet; 128] = &{
    let (mut sets, mut bit) = ([CellSet::EMPTY; 128], 0);
    while bit < sets.len() {
        sets[bit] = CellSet(1 << bit);
        bit += 1;
    }
    sets
};

/// A cell of a board, as the number of its bit. Hot loops use it because, unlike a `Cell`, it goes to and from a set
/// with no division and no check of its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellIndex(pub(super) u8);

impl CellIndex {
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(i32::from(self.0) % STRIDE, i32::from(self.0) / STRIDE)
    }

    /// The set of just this cell.
    #[inline]
    pub fn set(self) -> CellSet {
        SINGLE_CELLS[usize::from(self.0) % SINGLE_CELLS.len()]
    }

    /// Where a piece that starts here comes to rest, if it can drop only into `empty` cells.
    #[inline]
    pub fn lowest_through(self, empty: CellSet) -> Self {
        // This reaches a row past the largest board, so something always stops the piece.
        let below = CellSet(FIRST_COLUMN << self.offset(0, 1).0);
        Self((below - empty).0.trailing_zeros() as u8).offset(0, -1)
    }

    /// The result must be on a board, or just below one.
    #[inline]
    pub fn offset(self, columns: i32, rows: i32) -> Self {
        Self((i32::from(self.0) + rows * STRIDE + columns) as u8)
    }
}

/// The members of a set, in reading order.
pub struct CellIndexes(pub(super) u128);

impl Iterator for CellIndexes {
    type Item = CellIndex;
    #[inline]
    fn next(&mut self) -> Option<CellIndex> {
        if self.0 == 0 {
            return None;
        }
        let index = CellIndex(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(index)
    }
}

impl DoubleEndedIterator for CellIndexes {
    #[inline]
    fn next_back(&mut self) -> Option<CellIndex> {
        let index = CellIndex(self.0.checked_ilog2()? as u8);
        self.0 ^= index.set().0;
        Some(index)
    }
}
