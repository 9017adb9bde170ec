//! Match detection: lines of three or more, squares, the groups that they form, and the cells that would complete one.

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

    /// Every cell that is part of a match.
    #[inline]
    pub fn cells(self, board: &Board) -> CellSet {
        let matches_in = |color| Matches::among(color - self.ignored, self.rules).cells();
        board.colors.into_iter().fold(CellSet::EMPTY, |all, color| all | matches_in(color))
    }

    #[inline]
    pub fn gaps(self, board: &Board, color: Color) -> Gaps {
        Gaps::among(board.of_color(color) - self.ignored, self.rules)
    }

    #[inline]
    pub fn is_completed_by(self, board: &Board, cell: Cell, color: Color) -> bool {
        self.gaps(board, color).all().contains(cell)
    }
}

/// The matches among cells of one colour.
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
    #[inline]
    pub fn among(cells: CellSet, rules: RuleSet) -> Self {
        let (pairs, stacked) = (cells & cells.left(), cells & cells.up());
        let horizontal = pairs & cells.right();
        let vertical = stacked & cells.down();
        Self {
            horizontal: horizontal | horizontal.left() | horizontal.right(),
            vertical: vertical | vertical.up() | vertical.down(),
            squares: if rules == RuleSet::Lively { pairs & pairs.up() } else { CellSet::EMPTY },
        }
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        self.horizontal | self.vertical | self.squares.with_squares()
    }

    /// Splits off the group that comes first in reading order. Lines that merely lie side by side are two groups.
    pub fn next_group(&mut self) -> Option<Matches> {
        let cells = CellSet::of(self.cells().first()?).flood(|reached| {
            let (horizontal, vertical) = (reached & self.horizontal, reached & self.vertical);
            let widened = reached | reached.left();
            ((horizontal.left() | horizontal.right()) & self.horizontal)
                | ((vertical.up() | vertical.down()) & self.vertical)
                | ((widened | widened.up()) & self.squares).with_squares()
        });
        let Self { horizontal, vertical, squares } = *self;
        *self = Self { horizontal: horizontal - cells, vertical: vertical - cells, squares: squares - cells };
        Some(Self { horizontal: horizontal & cells, vertical: vertical & cells, squares: squares & cells })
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

/// The cells where one more piece would complete a match, split by the side from which that piece may step in. A piece
/// that steps into a gap cannot also be one of those that it joins.
pub(super) struct Gaps {
    pub from_left: CellSet,
    pub from_right: CellSet,
    pub from_above: CellSet,
    pub from_below: CellSet,
}

impl Gaps {
    #[inline]
    fn among(cells: CellSet, rules: RuleSet) -> Self {
        // Each of these holds the cells that have one of `cells` on that side.
        let (left, right, above, below) = (cells.right(), cells.left(), cells.down(), cells.up());
        let (pair_left, pair_right) = (left & left.right(), right & right.left());
        let (pair_above, pair_below) = (above & above.down(), below & below.up());
        let horizontal = pair_left | pair_right | (left & right);
        let vertical = pair_above | pair_below | (above & below);
        let mut gaps = Self {
            from_left: pair_right | vertical,
            from_right: pair_left | vertical,
            from_above: pair_below | horizontal,
            from_below: pair_above | horizontal,
        };
        if rules == RuleSet::Lively {
            let (upper_left, upper_right) = (left & above & left.down(), right & above & right.down());
            let (lower_left, lower_right) = (left & below & left.up(), right & below & right.up());
            gaps.from_left |= upper_right | lower_right;
            gaps.from_right |= upper_left | lower_left;
            gaps.from_above |= lower_left | lower_right;
            gaps.from_below |= upper_left | upper_right;
        }
        gaps
    }

    #[inline]
    fn all(&self) -> CellSet {
        self.from_left | self.from_right | self.from_above
    }
}
