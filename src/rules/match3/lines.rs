//! Match detection: lines of three or more, squares, the groups that they form, and whether a piece would complete one.

use super::cells::CellIndex;
use super::colors::Colors;
use super::{Axis, Board, Cell, CellSet, Color, RuleSet};

/// What counts as a match.
#[derive(Clone, Copy)]
pub(super) struct Matching {
    pub rules: RuleSet,
    /// The cells whose pieces match nothing.
    ignored: CellSet,
}

impl Matching {
    pub fn in_play(rules: RuleSet, board: &Board) -> Self {
        Self { rules, ignored: board.covered }
    }

    /// For deals, so that lifting a cover does not reveal a match that was there from the start.
    pub fn through_covers(rules: RuleSet) -> Self {
        Self { rules, ignored: CellSet::EMPTY }
    }

    /// The colours of the pieces that can match.
    #[inline]
    pub fn colors(self, board: &Board) -> Colors {
        board.colors.changed(|set| set - self.ignored)
    }

    /// The matches of every colour, if there are any.
    #[inline]
    pub fn matches(self, board: &Board) -> Option<Matches> {
        let colors = self.colors(board);
        let (pairs, stacked) = (colors.alike(1, 0), colors.alike(0, 1));
        let (horizontal, vertical) = (pairs & pairs.right(), stacked & stacked.down());
        let squares = if self.rules == RuleSet::Lively { pairs & pairs.up() & stacked } else { CellSet::EMPTY };
        if (horizontal | vertical | squares).is_empty() {
            return None;
        }
        Some(Matches {
            horizontal: horizontal | horizontal.left() | horizontal.right(),
            vertical: vertical | vertical.up() | vertical.down(),
            squares,
        })
    }

    /// Every cell that is part of a match.
    pub fn cells(self, board: &Board) -> CellSet {
        self.matches(board).map_or(CellSet::EMPTY, Matches::cells)
    }

    /// Whether a piece of `color` in `cell` would be in a match.
    #[inline]
    pub fn is_completed_by(self, board: &Board, cell: CellIndex, color: Color) -> bool {
        // The board is moved to put `cell` at `CENTER`. Any line or square within these blocks then passes through it.
        const CENTER: Cell = Cell::new(2, 2);
        const fn within(columns: i32, rows: i32) -> CellSet {
            CellSet::block(CENTER.offset(-columns, -rows), CENTER.offset(columns, rows))
        }
        let near = (board.of_color(color) - self.ignored).moved(cell, CENTER) | const { within(0, 0) };
        let (row, column) = (near & const { within(2, 0) }, near & const { within(0, 2) });
        let lines = (row & row.left() & row.right()) | (column & column.up() & column.down());
        let block = near & const { within(1, 1) };
        let pairs = block & block.left();
        !lines.is_empty() || self.rules == RuleSet::Lively && pairs.intersects(pairs.up())
    }
}

/// The cells of some matches, by shape.
#[derive(Clone, Copy)]
pub(super) struct Matches {
    horizontal: CellSet,
    vertical: CellSet,
    /// The top left cell of each square.
    squares: CellSet,
}

/// The special that a group earns by its shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reward {
    /// With the direction across its line of four.
    Blaster(Axis),
    Bomb,
    Flyer,
    Rainbow,
}

impl Matches {
    /// The part that lies in `cells`, which must not cut through a match.
    #[inline]
    pub fn within(self, cells: CellSet) -> Self {
        Self { horizontal: self.horizontal & cells, vertical: self.vertical & cells, squares: self.squares & cells }
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        self.horizontal | self.vertical | self.squares.with_squares()
    }

    /// Splits off the group that comes first in reading order. Lines that merely lie side by side are two groups.
    /// `self` must be of one colour.
    pub fn next_group(&mut self) -> Option<Matches> {
        let cells = CellSet::of(self.cells().first()?).flood(|reached| {
            let (horizontal, vertical) = (reached & self.horizontal, reached & self.vertical);
            let widened = reached | reached.left();
            ((horizontal.left() | horizontal.right()) & self.horizontal)
                | ((vertical.up() | vertical.down()) & self.vertical)
                | ((widened | widened.up()) & self.squares).with_squares()
        });
        let group = self.within(cells);
        *self = self.within(self.cells() - cells);
        Some(group)
    }

    /// A quick test, which is false only if none of the groups earns a special.
    #[inline]
    pub fn may_earn_special(self) -> bool {
        let Self { horizontal, vertical, squares } = self;
        let ends_of_fours = (horizontal & horizontal.offset(-3, 0)) | (vertical & vertical.offset(0, -3));
        !(ends_of_fours | (horizontal & vertical) | squares).is_empty()
    }

    /// The special that this earns. `self` must be a single group.
    pub fn reward(self) -> Option<Reward> {
        // Each trim shortens every line by one cell, so a line that survives n trims was longer than n.
        let trim =
            |(horizontal, vertical): (CellSet, CellSet)| (horizontal & horizontal.left(), vertical & vertical.up());
        let (rows_of_four, columns_of_four) = trim(trim(trim((self.horizontal, self.vertical))));
        if trim((rows_of_four, columns_of_four)) != (CellSet::EMPTY, CellSet::EMPTY) {
            Some(Reward::Rainbow)
        } else if !columns_of_four.is_empty() {
            Some(Reward::Blaster(Axis::Row))
        } else if !rows_of_four.is_empty() {
            Some(Reward::Blaster(Axis::Column))
        } else if self.horizontal.intersects(self.vertical) {
            Some(Reward::Bomb)
        } else if !self.squares.is_empty() {
            Some(Reward::Flyer)
        } else {
            None
        }
    }
}
