//! The legal swaps of a board, all found at once by shifting sets.

use super::lines::Matching;
use super::{Board, Cell, CellSet, Color, RuleSet};

/// Each legal swap once, stored as its left or upper cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swaps {
    rightward: CellSet,
    downward: CellSet,
}

impl Swaps {
    /// The legal swaps of `board`, which must have no match on it.
    #[inline]
    pub(super) fn on(board: &Board, rules: RuleSet) -> Self {
        let (mut rightward, mut downward) = (CellSet::EMPTY, CellSet::EMPTY);
        let matching = Matching::in_play(rules, board);
        for color in Color::ALL {
            let (cells, gaps) = (board.of_color(color), matching.gaps(board, color));
            rightward |= (cells & gaps.from_left.left()) | (cells.left() & gaps.from_right);
            downward |= (cells & gaps.from_above.up()) | (cells.up() & gaps.from_below);
        }
        let (specials, rainbows, pieces) = (board.specials(), board.rainbows(), board.pieces());
        rightward |= (specials & specials.left()) | (rainbows & pieces.left()) | (pieces & rainbows.left());
        downward |= (specials & specials.up()) | (rainbows & pieces.up()) | (pieces & rainbows.up());
        let movable = board.movable();
        Self { rightward: rightward & movable & movable.left(), downward: downward & movable & movable.up() }
    }

    pub fn is_empty(self) -> bool {
        (self.rightward | self.downward).is_empty()
    }

    pub fn len(self) -> u32 {
        self.rightward.len() + self.downward.len()
    }

    /// Whether swapping two adjacent cells is legal. Their order does not matter.
    pub fn contains(self, one: Cell, other: Cell) -> bool {
        let first = Cell::new(one.column.min(other.column), one.row.min(other.row));
        if one.row == other.row { self.rightward } else { self.downward }.contains(first)
    }

    pub fn nth(self, index: u32) -> Option<(Cell, Cell)> {
        match index.checked_sub(self.rightward.len()) {
            None => self.rightward.nth(index).map(|cell| (cell, cell.offset(1, 0))),
            Some(index) => self.downward.nth(index).map(|cell| (cell, cell.offset(0, 1))),
        }
    }

    pub fn iter(self) -> impl Iterator<Item = (Cell, Cell)> {
        let rightward = self.rightward.into_iter().map(|cell| (cell, cell.offset(1, 0)));
        rightward.chain(self.downward.into_iter().map(|cell| (cell, cell.offset(0, 1))))
    }
}
