//! The methods that the level editor needs on a `LevelSpec`, which may not be playable yet.

use super::fall_paths::FallPaths;
use super::{Level, LevelSpec, Limit, Problem, RuleSet, check, read, write};
use crate::json::{self, Node, ReadError};
use crate::rules::match3::{Board, Cell, CellSet, Content, Element, Goal, Kind};

impl LevelSpec {
    /// A full board of random pieces in five colours.
    pub fn blank(columns: i32, rows: i32, limit: Limit, goal: Goal) -> Self {
        let cells = CellSet::block(Cell::new(0, 0), Cell::new(columns - 1, rows - 1));
        Self {
            id: None,
            name: None,
            rules: RuleSet::Classic,
            columns,
            rows,
            cells,
            random: cells,
            board: Board::EMPTY,
            weights: vec![1; 5],
            limit,
            goals: vec![goal],
            stars: None,
            spawners: None,
            exits: CellSet::EMPTY,
            portals: Vec::new(),
            belts: Vec::new(),
            caterpillars: Vec::new(),
            trails: Vec::new(),
            gnomes: Vec::new(),
            drops: Default::default(),
            queues: Default::default(),
            boosters: true,
            hard: false,
            lesson: None,
            deals: Vec::new(),
        }
    }

    /// Parses a level file without checking that it can be played.
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        json::read(bytes, Self::from_node)
    }

    pub fn from_node(node: Node) -> Result<Self, ReadError> {
        read::spec(node)
    }

    pub fn to_json(&self) -> String {
        json::print_file(&self.to_value())
    }

    pub(crate) fn to_value(&self) -> serde_json::Value {
        write::level(self)
    }

    /// The playable level, or all its problems. The first is the one that loading its file would report.
    pub fn checked(&self) -> Result<Level, Vec<Problem>> {
        let problems: Vec<Problem> = check::problems(self, &FallPaths::of(self)).collect();
        if problems.is_empty() { Level::new(self.clone()).map_err(|problem| vec![problem]) } else { Err(problems) }
    }

    /// Every cell within the board's size, holes included.
    pub fn extent(&self) -> CellSet {
        CellSet::block(Cell::new(0, 0), Cell::new(self.columns - 1, self.rows - 1))
    }

    pub fn set_content(&mut self, cell: Cell, content: Content) {
        self.board.set(cell, content);
    }

    /// Puts an element in its kind's slot, or empties that slot.
    pub fn set_element(&mut self, cell: Cell, kind: Kind, element: Option<Element>) {
        self.board.set_element(cell, kind, element);
    }
}
