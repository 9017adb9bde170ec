//! The colour of every cell, stored so that all six colours are moved and compared at once.

use super::{Cell, CellSet, Color};

/// Each cell has a number: 0 for no colour, and 1 to 6 for `a` to `f`. Set `n` holds the cells whose number has bit `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Colors([CellSet; 3]);

/// For each colour, what its number would make of each set if every cell had it.
const EVERYWHERE: &[[CellSet; 3]; 6] = &{
    let (no, yes) = (CellSet::EMPTY, CellSet::ALL_BITS);
    [[yes, no, no], [no, yes, no], [yes, yes, no], [no, no, yes], [yes, no, yes], [no, yes, yes]]
};

impl Colors {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 3]);

    /// The cells that have any colour.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline]
    pub fn of(&self, color: Color) -> CellSet {
        let differing = |bit: usize| self.0[bit].toggled(EVERYWHERE[color as usize][bit]);
        CellSet::ALL_BITS - (differing(0) | differing(1) | differing(2))
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Option<Color> {
        let value = |bit: usize| usize::from(self.0[bit].contains(cell)) << bit;
        Color::ALL.get((value(0) | value(1) | value(2)).checked_sub(1)?).copied()
    }

    /// The colours that `cells` have, from `a` on.
    #[inline]
    pub fn among(&self, cells: CellSet) -> impl Iterator<Item = Color> + use<> {
        let mark = |color: Color| u8::from(self.of(color).intersects(cells)) << color as u8;
        // Finding them all first leaves one branch for each colour that is there, and none for those that are not.
        let mut present = Color::ALL.into_iter().fold(0, |present, color| present | mark(color));
        std::iter::from_fn(move || {
            let color = *Color::ALL.get(present.trailing_zeros() as usize)?;
            present &= present - 1;
            Some(color)
        })
    }

    /// Gives `color` to cells that have none, or have it already.
    #[inline]
    pub fn paint(&mut self, cells: CellSet, color: Color) {
        for (set, &everywhere) in self.0.iter_mut().zip(&EVERYWHERE[color as usize]) {
            *set |= cells & everywhere;
        }
    }

    /// Moves or removes colours. `change` must treat a cell in the same way whatever else is in the set.
    #[inline]
    pub fn changed(&self, change: impl Fn(CellSet) -> CellSet) -> Self {
        Self([change(self.0[0]), change(self.0[1]), change(self.0[2])])
    }

    /// The coloured cells that have the same colour as the cell at this offset from them.
    // Inlined always, so that the offset is a constant and callers that ask twice pay once.
    #[inline(always)]
    pub fn alike(&self, columns: i32, rows: i32) -> CellSet {
        let differing = |bit: usize| self.0[bit].toggled(self.0[bit].offset(-columns, -rows));
        self.cells() - (differing(0) | differing(1) | differing(2))
    }
}
