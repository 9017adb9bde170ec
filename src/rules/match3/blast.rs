//! The shapes that specials and combos hit.

use super::cells::MAX_SIDE;
use super::{Axis, Board, Cell, CellSet, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    Line(Axis),
    /// Rows and columns, `reach` more on each side of the source's own.
    Cross {
        reach: i32,
    },
    /// Everything within `reach` steps.
    Diamond {
        reach: i32,
    },
    /// A flyer's: the four cells beside it.
    Beside,
    Color(Color),
    /// Every piece of a colour, just after a rainbow combo has turned its plain pieces into specials.
    Volley(Color),
    EveryColor,
}

impl Blast {
    pub const BOMB: Self = Self::Diamond { reach: 2 };

    pub(super) fn cells(self, source: Cell, board: &Board) -> CellSet {
        let rows = |reach: i32| CellSet::block(source.offset(-MAX_SIDE, -reach), source.offset(MAX_SIDE, reach));
        let columns = |reach: i32| CellSet::block(source.offset(-reach, -MAX_SIDE), source.offset(reach, MAX_SIDE));
        match self {
            Self::Line(Axis::Row) => rows(0),
            Self::Line(Axis::Column) => columns(0),
            Self::Cross { reach } => rows(reach) | columns(reach),
            Self::Diamond { reach } => (-reach..=reach).fold(CellSet::EMPTY, |cells, row| {
                let half_width = reach - row.abs();
                cells | CellSet::block(source.offset(-half_width, row), source.offset(half_width, row))
            }),
            Self::Beside => Self::Diamond { reach: 1 }.cells(source, board),
            // A rainbow passes over covered pieces and their covers.
            Self::Color(color) | Self::Volley(color) => board.of_color(color) - board.covered,
            Self::EveryColor => board.colored() - board.covered,
        }
    }
}
