//! The board as a plain 2D array.

use hedgerow::rules::match3::{Board, Cell, Color, Content, Element, Kind, Level, Piece, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub is_hole: bool,
    pub content: Content,
    pub locks: u8,
    pub cover: Option<Element>,
    pub frost: u8,
    pub is_meadow: bool,
}

impl Square {
    pub const HOLE: Self =
        Self { is_hole: true, content: Content::Empty, locks: 0, cover: None, frost: 0, is_meadow: false };

    pub fn piece(self) -> Option<Piece> {
        self.content.piece()
    }

    pub fn uncovered_piece(self) -> Option<Piece> {
        self.piece().filter(|_| self.cover.is_none())
    }

    /// The colour that matches and rainbows see, so none under a cover.
    pub fn color(self) -> Option<Color> {
        self.uncovered_piece()?.color()
    }

    pub fn free_piece(self) -> Option<Piece> {
        self.uncovered_piece().filter(|_| self.locks == 0)
    }

    pub fn is_free_plain(self) -> bool {
        matches!(self.free_piece(), Some(Piece::Plain(_)))
    }

    pub fn is_free_special(self) -> bool {
        self.free_piece().is_some_and(Piece::is_special)
    }

    /// The kind of thing that is in it, covered or not.
    pub fn thing(self) -> Option<Kind> {
        self.content.element().map(|element| element.kind)
    }

    pub fn holds(self, kind: Kind) -> bool {
        self.thing() == Some(kind)
    }

    pub fn holds_falling_thing(self) -> bool {
        matches!(self.thing(), Some(Kind::Acorn | Kind::Pot | Kind::Snail | Kind::Key))
    }

    pub fn is_movable(self) -> bool {
        self.free_piece().is_some() || (self.holds_falling_thing() && self.cover.is_none())
    }

    pub fn is_empty(self) -> bool {
        !self.is_hole && self.content == Content::Empty
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// From the top.
    pub rows: Vec<Vec<Square>>,
    pub is_lively: bool,
}

impl Grid {
    pub fn of(level: &Level, board: &Board) -> Self {
        let (spec, meadow) = (level.spec(), board.cells_of(Kind::Meadow));
        let square = |cell| Square {
            is_hole: !spec.cells.contains(cell),
            content: board.content(cell),
            locks: board.locks_at(cell),
            cover: board.over(cell).filter(|over| over.kind != Kind::Lock),
            frost: board.frost_at(cell),
            is_meadow: meadow.contains(cell),
        };
        let squares_of = |row| (0..spec.columns).map(|column| square(Cell::new(column, row))).collect();
        Self { rows: (0..spec.rows).map(squares_of).collect(), is_lively: spec.rules == RuleSet::Lively }
    }

    /// Everything off the board is a hole.
    pub fn at(&self, cell: Cell) -> Square {
        self.rows.get(cell.row as usize).and_then(|row| row.get(cell.column as usize)).copied().unwrap_or(Square::HOLE)
    }

    pub fn at_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.rows[cell.row as usize][cell.column as usize]
    }

    /// In reading order, holes included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (columns, rows) = (self.rows[0].len() as i32, self.rows.len() as i32);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
    }

    pub fn cells_where(&self, test: impl Fn(Square) -> bool) -> Vec<Cell> {
        self.cells().filter(|&cell| test(self.at(cell))).collect()
    }

    pub fn cells_holding(&self, kind: Kind) -> Vec<Cell> {
        self.cells_where(|square| square.holds(kind))
    }

    /// The number that the thing in `cell` shows: its hits left, for most kinds.
    pub fn count_at(&self, cell: Cell) -> u8 {
        self.at(cell).content.element().unwrap().count
    }

    pub fn set_count(&mut self, cell: Cell, count: u8) {
        let Content::Element(element) = &mut self.at_mut(cell).content else { panic!("{cell} holds no thing") };
        element.count = count;
    }

    pub fn exchange(&mut self, one: Cell, other: Cell) {
        let held = self.at(one).content;
        self.at_mut(one).content = std::mem::replace(&mut self.at_mut(other).content, held);
    }

    /// As a deal sees it.
    pub fn without_covers(&self) -> Self {
        let mut bare = self.clone();
        bare.rows.iter_mut().flatten().for_each(|square| square.cover = None);
        bare
    }

    #[track_caller]
    pub fn assert_same(&self, other: &Self, whose: &str) {
        for cell in self.cells() {
            assert_eq!(other.at(cell), self.at(cell), "at {cell}, {whose} (left) against the rules (right)");
        }
    }
}

/// The thing that a level file means by `token`.
pub fn thing(token: &str) -> Content {
    Content::from_token(token).unwrap()
}

pub fn beside(cell: Cell) -> [Cell; 4] {
    [cell.offset(0, -1), cell.offset(-1, 0), cell.offset(1, 0), cell.offset(0, 1)]
}

pub fn two_by_two(top_left: Cell) -> [Cell; 4] {
    [top_left, top_left.offset(1, 0), top_left.offset(0, 1), top_left.offset(1, 1)]
}

/// `cells`, and all that any number of `steps` lead to from them.
pub fn reachable(mut cells: Vec<Cell>, steps: impl Fn(Cell) -> Vec<Cell>) -> Vec<Cell> {
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for step in steps(cell) {
            if !cells.contains(&step) {
                cells.push(step);
            }
        }
    }
    cells
}

/// Without repeats.
pub fn in_reading_order(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_by_key(|cell| (cell.row, cell.column));
    cells.dedup();
    cells
}
