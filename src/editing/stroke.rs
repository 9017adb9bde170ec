//! One stroke of a brush, from press to release: the path of cells, and the level that painting it gives.

use super::cell_spec::CellSpec;
use super::{Brush, Mirror};
use crate::rules::match3::{Cell, CellSet, LevelSpec};

#[derive(Clone)]
pub struct BrushStroke {
    pub brush: Brush,
    mirror: Mirror,
    /// The level before the stroke. The whole path is painted on a copy each time, so dragging back undoes part of it.
    pub before: LevelSpec,
    pub path: Vec<Cell>,
    pub finger: Cell,
    dragged: bool,
    /// The press was a long one, so the stroke flood-fills the patch of identical cells around its start.
    floods: bool,
    /// A stroke that is made by taps is over when one of its cells is tapped again.
    closed: bool,
}

impl BrushStroke {
    pub fn new(brush: Brush, mirror: Mirror, before: LevelSpec, cell: Cell) -> Self {
        Self { brush, mirror, before, path: vec![cell], finger: cell, dragged: false, floods: false, closed: false }
    }

    /// Adds a tap to a stroke that is being made one tap at a time.
    pub fn tap(&mut self, cell: Cell) {
        self.closed = self.path.contains(&cell);
        if self.closed {
            self.finger = cell;
        } else if self.brush.follows_a_path() && self.brush != Brush::Belt {
            // Unlike a belt's, these cells must be beside each other, so those in between are filled in.
            self.drag_to(cell);
            self.dragged = false;
        } else {
            self.finger = cell;
            self.path.push(cell);
        }
    }

    pub fn hold(&mut self) {
        self.floods = !self.brush.joins_cells();
    }

    /// Extends the path to `end`, with every cell in between, since a fast drag skips cells between touch events.
    pub fn drag_to(&mut self, end: Cell) {
        let start = self.finger;
        let (columns, rows) = (end.column - start.column, end.row - start.row);
        let steps = columns.abs().max(rows.abs());
        for step in 1..=steps {
            let along = |distance: i32| (2 * distance * step + distance.signum() * steps) / (2 * steps);
            let cell = start.offset(along(columns), along(rows));
            // A path cannot run diagonally, so add the corner cell that the finger skipped.
            if self.brush.follows_a_path() && self.finger.steps_to(cell) == 2 {
                self.enter(self.corner_before(cell));
            }
            self.enter(cell);
        }
    }

    /// Of the two corners on the way to a diagonal neighbour, the one that continues in the path's direction.
    fn corner_before(&self, cell: Cell) -> Cell {
        let came_sideways = self.path.iter().rev().nth(1).is_none_or(|earlier| earlier.row == self.finger.row);
        if came_sideways { Cell::new(cell.column, self.finger.row) } else { Cell::new(self.finger.column, cell.row) }
    }

    fn enter(&mut self, cell: Cell) {
        (self.finger, self.dragged) = (cell, true);
        match self.path.iter().position(|&earlier| earlier == cell) {
            _ if self.brush.joins_two_ends() => {
                self.path.truncate(1);
                self.path.push(cell);
            }
            // Dragging back to the previous cell retracts the path.
            Some(index) if self.brush.joins_cells() && index + 2 == self.path.len() => {
                self.path.pop();
            }
            Some(_) => {}
            // After the finger has crossed a caterpillar or trail, it must come back to its end to go on.
            None if self.is_gap_to(cell) => {}
            None => self.path.push(cell),
        }
    }

    fn is_gap_to(&self, cell: Cell) -> bool {
        let needs_neighbors = self.brush.follows_a_path() && self.brush != Brush::Belt;
        needs_neighbors && self.path.last().is_some_and(|last| last.steps_to(cell) != 1)
    }

    pub fn painted(&self) -> LevelSpec {
        let mut spec = self.before.clone();
        if self.floods && !self.dragged {
            self.brush.paint(&mut spec, &self.patch(), self.mirror);
        } else {
            self.brush.paint(&mut spec, &self.path, self.mirror);
        }
        spec
    }

    /// The first cell, and all that are joined to it by cells just like it.
    fn patch(&self) -> Vec<Cell> {
        let (spec, first) = (&self.before, self.path[0]);
        let alike: CellSet =
            spec.extent().into_iter().filter(|&cell| CellSpec::at(spec, cell) == CellSpec::at(spec, first)).collect();
        CellSet::of(first).flood(|cells| cells.neighbors() & alike).into_iter().collect()
    }

    /// The level once the finger has lifted, or `None` if the stroke needs another tap.
    pub fn lifted(&self) -> Option<LevelSpec> {
        match self.path[..] {
            _ if self.dragged || self.closed || self.floods => Some(self.painted()),
            // Tapping a cell that already has the brush's content erases it.
            [cell] if self.brush.is_on(&self.before, cell) => {
                let mut spec = self.before.clone();
                self.brush.erase(&mut spec, cell, self.mirror);
                Some(spec)
            }
            [cell] if self.brush.joins_cells() && self.before.cells.contains(cell) => None,
            [_, _, ..] if self.brush.follows_a_path() => None,
            _ => Some(self.painted()),
        }
    }
}
