//! A value for each cell.

use super::{BITS, Cell, CellIndex};
use std::ops::{Index, IndexMut};

/// A value for every cell of the largest board. Index it only with cells that are on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellMap<T>([T; BITS]);

impl<T: Copy> CellMap<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; BITS])
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.bit()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.bit()]
    }
}

impl<T> Index<CellIndex> for CellMap<T> {
    type Output = T;
    fn index(&self, index: CellIndex) -> &T {
        &self.0[usize::from(index.0)]
    }
}

impl<T> IndexMut<CellIndex> for CellMap<T> {
    fn index_mut(&mut self, index: CellIndex) -> &mut T {
        &mut self.0[usize::from(index.0)]
    }
}
