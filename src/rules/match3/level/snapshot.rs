//! A board as grids of tokens, as level files and `replay --json` show it.

use super::LevelSpec;
use crate::rules::match3::{Board, Cell, CellSet, Element, Kind};

/// A board in the level format's notation: rows from the top, with tokens separated by single spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    pub board: Vec<String>,
    pub frost: Vec<String>,
    pub locks: Vec<String>,
    /// `None` on a level that starts with no cover.
    pub cover: Option<Vec<String>>,
    /// `None` on a level that starts with no meadow.
    pub floor: Option<Vec<String>>,
}

impl Snapshot {
    /// Each grid that it has, with its key in files.
    #[doc(hidden)]
    pub fn grids(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        let always = [("board", &self.board), ("frost", &self.frost), ("locks", &self.locks)];
        let optional = [("cover", &self.cover), ("floor", &self.floor)];
        let present = optional.into_iter().filter_map(|(key, rows)| Some((key, rows.as_ref()?)));
        always.into_iter().chain(present).map(|(key, rows)| (key, rows.as_slice()))
    }
}

/// What a snapshot needs to know of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    cells: CellSet,
    columns: u8,
    rows: u8,
    has_cover: bool,
    has_floor: bool,
}

impl Outline {
    pub fn of(spec: &LevelSpec) -> Self {
        let (has_cover, has_floor) = (!spec.board.covered.is_empty(), !spec.board.meadow.is_empty());
        Self { cells: spec.cells, columns: spec.columns as u8, rows: spec.rows as u8, has_cover, has_floor }
    }

    /// The `random` cells are written as such, whatever they hold.
    pub fn snapshot(&self, board: &Board, random: CellSet) -> Snapshot {
        let grid = |token: &dyn Fn(Cell) -> String| -> Vec<String> {
            let tokens = |row| (0..self.columns.into()).map(move |column| token(Cell::new(column, row)));
            (0..self.rows.into()).map(|row| tokens(row).collect::<Vec<_>>().join(" ")).collect()
        };
        let elements = |element_at: &dyn Fn(Cell) -> Option<Element>| {
            grid(&|cell| element_at(cell).map_or_else(|| ".".to_owned(), |element| element.to_string()))
        };
        Snapshot {
            board: grid(&|cell| match (self.cells.contains(cell), random.contains(cell)) {
                (false, _) => "#".to_owned(),
                (true, true) => ".".to_owned(),
                (true, false) => board.content(cell).to_string(),
            }),
            frost: grid(&|cell| board.frost_at(cell).to_string()),
            locks: grid(&|cell| board.locks_at(cell).to_string()),
            cover: self.has_cover.then(|| elements(&|cell| board.over(cell).filter(|_| board.covered.contains(cell)))),
            floor: self.has_floor.then(|| elements(&|cell| board.meadow.contains(cell).then(|| Kind::Meadow.fresh()))),
        }
    }
}
