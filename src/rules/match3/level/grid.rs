//! Reads the parts of a level file that name cells, and checks them against its board.

use super::{Gnome, Lesson, LevelSpec, Portal};
use crate::json::{Node, ReadError, excerpt};
use crate::rules::match3::cells::MAX_SIDE;
use crate::rules::match3::{Board, Cell, CellSet, Color, Content, Counter, Element, Kind, Slot};

/// The parsed `board` key. Every other cell that the file names is checked against it.
pub struct Grid {
    pub columns: i32,
    pub rows: i32,
    pub cells: CellSet,
    pub random: CellSet,
    pub board: Board,
}

impl Grid {
    pub fn read(node: Node) -> Result<Self, ReadError> {
        let rows = node.items()?.len();
        let columns = match node.items()?.next() {
            Some(first_row) => first_row.text()?.split_whitespace().count(),
            None => 0,
        };
        let (columns, rows) = (columns as i32, rows as i32);
        if !LevelSpec::SIDES.contains(&rows) || !LevelSpec::SIDES.contains(&columns) {
            return Err(node.error(format!(
                "the board is {columns} wide and {rows} high, but each side must be 3 to {MAX_SIDE} cells, parted by spaces"
            )));
        }
        let mut grid = Self { columns, rows, cells: CellSet::EMPTY, random: CellSet::EMPTY, board: Board::EMPTY };
        for (cell, token, row) in grid.tokens(node)? {
            match (token, Content::from_token(token)) {
                ("#", _) => continue,
                (".", _) => grid.random |= CellSet::of(cell),
                (_, Some(content)) => grid.board.put(cell, content),
                (_, None) => {
                    let known = format!(
                        "., #, _, a to f, a-, a|, a*, a^, a1 to a{}, @, {}",
                        Content::MAX_FUSE,
                        tokens_in(Slot::is_in_cell)
                    );
                    return Err(row.error(format!("cell {cell} is {}: expected one of {known}", excerpt(token))));
                }
            }
            grid.cells |= CellSet::of(cell);
        }
        Ok(grid)
    }

    /// Splits a grid that must be the board's size into tokens, each with its cell and its row's node for errors.
    fn tokens<'a>(&self, node: Node<'a>) -> Result<Vec<(Cell, &'a str, Node<'a>)>, ReadError> {
        let rows = node.items()?;
        if rows.len() != self.rows as usize {
            return Err(node.error(format!("this has {} rows, but the board has {}", rows.len(), self.rows)));
        }
        let mut tokens = Vec::new();
        for (row, text) in (0..).zip(rows) {
            let words = text.text()?.split_whitespace();
            let count = words.clone().count();
            if count != self.columns as usize {
                return Err(
                    text.error(format!("row {row} has {count} cells, but the board's first has {}", self.columns))
                );
            }
            tokens.extend((0..).zip(words).map(|(column, token)| (Cell::new(column, row), token, text)));
        }
        Ok(tokens)
    }

    /// Leaves out each `#` that is on a hole, so that a designer can start a grid from a copy of the board's shape.
    fn tokens_off_holes<'a>(&self, node: Node<'a>) -> Result<Vec<(Cell, &'a str, Node<'a>)>, ReadError> {
        let mut tokens = self.tokens(node)?;
        tokens.retain(|&(cell, token, _)| token != "#" || self.cells.contains(cell));
        Ok(tokens)
    }

    /// Reads a grid of how many layers of `kind` each cell has.
    pub fn add_layers(&mut self, node: Node, kind: Kind) -> Result<(), ReadError> {
        let most = *kind.counts().end();
        for (cell, token, row) in self.tokens_off_holes(node)? {
            match token.parse() {
                Ok(0) => {}
                Ok(layers) if layers <= most => self.board.set_element(cell, kind, Some(kind.with(layers))),
                _ => return Err(row.error(format!("cell {cell} is {}: expected 0 to {most} layers", excerpt(token)))),
            }
        }
        Ok(())
    }

    /// Reads a grid of tokens for the slot that passes `is_slot`. Call it after the locks have been read.
    pub fn add_elements(&mut self, node: Node, is_slot: fn(Slot) -> bool) -> Result<(), ReadError> {
        for (cell, token, row) in self.tokens_off_holes(node)?.into_iter().filter(|&(_, token, _)| token != ".") {
            let Some(element) = Element::from_token(token).filter(|element| is_slot(element.kind.rule().slot)) else {
                let cause = format!("cell {cell} is {}: expected one of ., {}", excerpt(token), tokens_in(is_slot));
                return Err(row.error(cause));
            };
            if element.kind.rule().slot == Slot::Cover && self.board.locked.contains(cell) {
                return Err(row.error(format!("cell {cell} has a lock, and cannot have a cover too")));
            }
            self.board.set_element(cell, element.kind, Some(element));
        }
        Ok(())
    }

    pub fn gnome(&self, node: Node) -> Result<Gnome, ReadError> {
        node.allow_only(&["at", "size"])?;
        let (at, size) = (self.cell(node.require("at")?)?, node.require("size")?);
        let sides =
            if size.is_list() { size.short_list(2, "sides", |side| side.integer(1..=MAX_SIDE))? } else { Vec::new() };
        let [columns, rows] = sides[..] else { return Err(size.error("expected a size, as [width, height]")) };
        if at.column + columns > self.columns || at.row + rows > self.rows {
            return Err(size.error(format!("a gnome of {columns}×{rows} at {at} reaches off the board")));
        }
        Ok(Gnome { at, columns, rows })
    }

    pub fn cell(&self, node: Node) -> Result<Cell, ReadError> {
        let numbers = if node.is_list() { node.list(Node::any_integer)? } else { Vec::new() };
        let [column, row] = numbers[..] else {
            return Err(node.error("expected a cell, as [column, row]"));
        };
        if !(0..self.columns.into()).contains(&column) || !(0..self.rows.into()).contains(&row) {
            let last = Cell::new(self.columns - 1, self.rows - 1);
            return Err(node.error(format!("cell {column},{row} is off the board, which runs from 0,0 to {last}")));
        }
        let cell = Cell::new(column as i32, row as i32);
        if self.cells.contains(cell) { Ok(cell) } else { Err(node.error(format!("cell {cell} is a hole"))) }
    }

    pub fn portal(&self, node: Node) -> Result<Portal, ReadError> {
        node.allow_only(&["from", "to"])?;
        Ok(Portal { from: self.cell(node.require("from")?)?, to: self.cell(node.require("to")?)? })
    }

    pub fn lesson(&self, node: Node) -> Result<Lesson, ReadError> {
        node.allow_only(&["text", "from", "to", "fire"])?;
        let text = node.require("text")?;
        if !(1..=LevelSpec::MAX_LESSON_LENGTH).contains(&text.text()?.chars().count()) {
            return Err(
                text.error(format!("expected one sentence of at most {} letters", LevelSpec::MAX_LESSON_LENGTH))
            );
        }
        let (from, target) = match (node.get("fire"), node.get("from").or(node.get("to"))) {
            (Some(_), Some(swap)) => return Err(swap.error("give either \"fire\", or \"from\" and \"to\"")),
            (Some(special), None) => (self.cell(special)?, self.cell(special)?),
            (None, _) => (self.cell(node.require("from")?)?, self.cell(node.require("to")?)?),
        };
        if from == target && node.get("fire").is_none() {
            return Err(node.error("a swap needs two cells: to fire a special, give \"fire\" instead"));
        }
        Ok(Lesson { text: text.text()?.to_owned(), from, target })
    }

    pub fn queues(&self, node: Node) -> Result<[Vec<Color>; MAX_SIDE as usize], ReadError> {
        let mut queues: [Option<Vec<Color>>; MAX_SIDE as usize] = Default::default();
        for (key, value) in node.entries()? {
            let column = match key.parse::<usize>() {
                Ok(column) if column < self.columns as usize => column,
                _ => {
                    let cause = format!("{} is not a column: expected 0 to {}", excerpt(key), self.columns - 1);
                    return Err(value.error(cause));
                }
            };
            let letters = value.text()?.chars().filter(|letter| !letter.is_whitespace());
            let colors = match letters.map(Color::from_letter).collect::<Option<Vec<_>>>() {
                Some(colors) if colors.len() <= LevelSpec::MAX_QUEUE_LENGTH => colors,
                _ => {
                    let cause = format!("expected up to {} of the letters a to f", LevelSpec::MAX_QUEUE_LENGTH);
                    return Err(value.error(cause));
                }
            };
            if queues[column].replace(colors).is_some() {
                return Err(value.error(format!("column {column} has two queues")));
            }
        }
        Ok(queues.map(Option::unwrap_or_default))
    }
}

/// The tokens of the kinds whose slot passes `test`, for an error message.
fn tokens_in(test: fn(Slot) -> bool) -> String {
    let forms = Kind::those(|rule| test(rule.slot)).map(|kind| {
        let written = |count| Element { color: kind.rule().has_color.then_some(Color::A), ..kind.with(count) };
        let (first, last) = kind.counts().into_inner();
        match kind.rule().counter {
            Counter::Hits(1) => written(first).to_string(),
            Counter::Hits(2) | Counter::Shell => format!("{}, {}", written(first), written(last)),
            _ => format!("{} to {}", written(first), written(last)),
        }
    });
    forms.collect::<Vec<_>>().join(", ")
}
