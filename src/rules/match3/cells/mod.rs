//! Cells, and sets of them as bit masks.

mod index;
mod map;

use crate::rules::Rng;
pub(super) use index::CellIndex;
use index::CellIndexes;
pub use map::CellMap;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

pub const MAX_SIDE: i32 = 10;
/// Bits in a row. The extra one is always clear, so that shifting a set sideways cannot wrap into the next row.
const STRIDE: i32 = MAX_SIDE + 1;
const BITS: usize = (STRIDE * MAX_SIDE) as usize;
/// The lowest bit of every row.
const FIRST_COLUMN: u128 = ((1 << BITS) - 1) / ((1 << STRIDE) - 1);

/// A position on the board, counted from 0 at the top left. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    #[doc(hidden)]
    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    /// The number of steps to `other` along rows and columns.
    #[doc(hidden)]
    pub const fn steps_to(self, other: Cell) -> u32 {
        self.column.abs_diff(other.column).saturating_add(self.row.abs_diff(other.row))
    }

    const fn bit(self) -> usize {
        (self.row * STRIDE + self.column) as usize
    }

    /// It must be on a board.
    pub(super) const fn index(self) -> CellIndex {
        CellIndex(self.bit() as u8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.column, self.row)
    }
}

/// A set of cells as a bitboard. It iterates in reading order. After a shift it may hold bits that are not cells, so
/// intersect it with an unshifted set before counting or iterating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    /// It holds bits that are not cells, so use it only as a mask.
    pub(super) const ALL_BITS: Self = Self(u128::MAX);

    /// The set of just `cell`. Empty if the cell is outside the largest possible board.
    #[inline]
    pub fn of(cell: Cell) -> Self {
        let fits = (0..MAX_SIDE).contains(&cell.column) && (0..MAX_SIDE).contains(&cell.row);
        if fits { cell.index().set() } else { Self::EMPTY }
    }

    /// The rectangle from `first` to `last`, both included, clipped to the largest possible board.
    pub const fn block(first: Cell, last: Cell) -> Self {
        const fn clipped(first: i32, last: i32) -> (i32, i32) {
            (if first < 0 { 0 } else { first }, if last < MAX_SIDE { last } else { MAX_SIDE - 1 })
        }
        let ((left, right), (top, bottom)) = (clipped(first.column, last.column), clipped(first.row, last.row));
        if left > right || top > bottom {
            return Self::EMPTY;
        }
        let rows = FIRST_COLUMN & ((1 << ((bottom + 1) * STRIDE)) - (1 << (top * STRIDE)));
        // Multiplying copies the span into each of those rows.
        Self(rows * ((1_u32 << (right + 1)) - (1 << left)) as u128)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The same as `len() == 1`, without counting.
    pub(super) fn is_single(self) -> bool {
        self.0 != 0 && self.0 & (self.0 - 1) == 0
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.intersects(Self::of(cell))
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The symmetric difference: the cells of `other` are added where missing and removed where present.
    pub fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// These cells or none. It has no branch, so it suits conditions that a chip cannot predict, such as a colour.
    #[inline]
    pub(super) fn only_if(self, condition: bool) -> Self {
        Self(self.0 & u128::from(condition).wrapping_neg())
    }

    /// Every cell moved by the same offset. One that moves two columns or more may wrap into another row.
    #[inline]
    pub(super) fn offset(self, columns: i32, rows: i32) -> Self {
        let bits = rows * STRIDE + columns;
        Self(if bits >= 0 { self.0 << bits } else { self.0 >> -bits })
    }

    /// Every cell moved by the offset that takes `from` to `to`.
    #[inline]
    pub(super) fn moved(self, from: CellIndex, to: Cell) -> Self {
        self.offset(i32::from(to.index().0) - i32::from(from.0), 0)
    }

    pub fn left(self) -> Self {
        Self(self.0 >> 1)
    }

    pub fn right(self) -> Self {
        Self(self.0 << 1)
    }

    pub fn up(self) -> Self {
        Self(self.0 >> STRIDE)
    }

    pub fn down(self) -> Self {
        Self(self.0 << STRIDE)
    }

    /// Everything that shares an edge with one of these cells.
    pub fn neighbors(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }

    /// The 2×2 squares whose top left cells are these.
    pub fn with_squares(self) -> Self {
        let top = self | self.right();
        top | top.down()
    }

    /// These cells, plus each unbroken run of `through` cells directly above one of them.
    #[inline]
    pub fn with_stack_above(self, through: Self) -> Self {
        if !self.up().intersects(through) {
            return self;
        }
        let (mut reached, mut open) = (self.0, through.0);
        // Doubling the stride covers ten rows in four steps.
        for rows in [1, 2, 4, 8] {
            reached |= open & (reached >> (rows * STRIDE));
            open &= open >> (rows * STRIDE);
        }
        Self(reached)
    }

    /// A flood fill: applies `spread` until it adds nothing.
    pub fn flood(self, spread: impl Fn(Self) -> Self) -> Self {
        let mut reached = self;
        loop {
            let wider = reached | spread(reached);
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// The members in reading order.
    #[inline]
    pub(super) fn indexes(self) -> CellIndexes {
        CellIndexes(self.0)
    }

    pub fn nth(self, index: u32) -> Option<Cell> {
        Self((0..index).fold(self.0, |bits, _| bits & bits.wrapping_sub(1))).first()
    }

    /// A random member. It uses exactly one random number, or none if the set is empty.
    pub fn pick(self, rng: &mut Rng) -> Option<Cell> {
        if self.is_empty() { None } else { self.nth(rng.below(self.len())) }
    }

    pub(super) fn words(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;
    fn into_iter(self) -> Cells {
        Cells(self.indexes())
    }
}

pub struct Cells(CellIndexes);

impl Iterator for Cells {
    type Item = Cell;
    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.0.next().map(CellIndex::cell)
    }
}

impl DoubleEndedIterator for Cells {
    fn next_back(&mut self) -> Option<Cell> {
        self.0.next_back().map(CellIndex::cell)
    }
}
