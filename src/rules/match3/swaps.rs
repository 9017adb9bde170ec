//! The legal swaps of a board, all found at once by shifting sets.

use super::colors::Colors;
use super::lines::Matching;
use super::{Board, Cell, CellSet, RuleSet};

/// Each legal swap once, stored as its left or upper cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swaps {
    rightward: CellSet,
    downward: CellSet,
}

impl Swaps {
    /// The legal swaps of `board`, which must have no match on it.
    pub(super) fn on(board: &Board, rules: RuleSet) -> Self {
        let colors = Matching::in_play(rules, board).colors(board);
        let mut rightward =
            matching_after_step(&colors, 1, 0, rules) | matching_after_step(&colors, -1, 0, rules).left();
        let mut downward = matching_after_step(&colors, 0, 1, rules) | matching_after_step(&colors, 0, -1, rules).up();
        let (specials, rainbows, pieces) = (board.specials(), board.rainbows(), board.pieces());
        rightward |= specials & specials.left();
        downward |= specials & specials.up();
        if !rainbows.is_empty() {
            rightward |= (rainbows & pieces.left()) | (pieces & rainbows.left());
            downward |= (rainbows & pieces.up()) | (pieces & rainbows.up());
        }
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

    #[inline]
    pub fn nth(self, index: u32) -> Option<(Cell, Cell)> {
        // A bot's index is random, so a branch here would be mispredicted half of the time.
        let is_downward = index >= self.rightward.len();
        let cells = self.rightward.only_if(!is_downward) | self.downward.only_if(is_downward);
        let cell = cells.nth(index - self.rightward.len() * u32::from(is_downward))?;
        Some((cell, cell.offset(i32::from(!is_downward), i32::from(is_downward))))
    }

    pub fn iter(self) -> impl Iterator<Item = (Cell, Cell)> {
        let rightward = self.rightward.into_iter().map(|cell| (cell, cell.offset(1, 0)));
        rightward.chain(self.downward.into_iter().map(|cell| (cell, cell.offset(0, 1))))
    }
}

/// The pieces that would land in a match if they took this step. It may include some whose step leaves the board.
// Inlined always, so that the four directions share their comparisons.
#[inline(always)]
fn matching_after_step(colors: &Colors, columns: i32, rows: i32, rules: RuleSet) -> CellSet {
    // Places are counted from the piece: so many cells in the direction of its step, and so many to one side.
    let offset = |(ahead, aside): (i32, i32)| (ahead * columns + aside * rows, ahead * rows + aside * columns);
    let piece = offset((0, 0));
    let ahead = alike_at(colors, piece, offset((2, 0)));
    let (one_side, other_side) = (alike_at(colors, piece, offset((1, 1))), alike_at(colors, piece, offset((1, -1))));
    let lines = (one_side & other_side)
        | (ahead & alike_at(colors, offset((2, 0)), offset((3, 0))))
        | (one_side & alike_at(colors, offset((1, 1)), offset((1, 2))))
        | (other_side & alike_at(colors, offset((1, -1)), offset((1, -2))));
    if rules != RuleSet::Lively {
        return lines;
    }
    let corners = (one_side & alike_at(colors, offset((1, 1)), offset((2, 1))))
        | (other_side & alike_at(colors, offset((1, -1)), offset((2, -1))));
    lines | (ahead & corners)
}

/// The cells from which two offsets, each in columns and rows, lead to pieces of one colour.
#[inline(always)]
fn alike_at(colors: &Colors, one: (i32, i32), other: (i32, i32)) -> CellSet {
    // Always comparing the earlier cell with the later leaves only six different comparisons.
    let (first, last) =
        if one.1 < other.1 || one.1 == other.1 && one.0 < other.0 { (one, other) } else { (other, one) };
    colors.alike(last.0 - first.0, last.1 - first.1).offset(-first.0, -first.1)
}
