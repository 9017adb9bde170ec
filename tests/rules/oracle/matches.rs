//! What can be read off a board: lines, squares, groups and legal swaps.

use super::grid::{Grid, beside, in_reading_order, two_by_two};
use hedgerow::rules::match3::{Cell, Color, Piece};

/// Matches that share a cell.
#[derive(Debug, Default)]
pub struct Group {
    pub lines: Vec<Vec<Cell>>,
    pub squares: Vec<Vec<Cell>>,
}

impl Group {
    pub fn cells(&self) -> Vec<Cell> {
        in_reading_order([self.lines.concat(), self.squares.concat()].concat())
    }

    pub fn has_crossed_lines(&self) -> bool {
        let cells = self.lines.concat();
        in_reading_order(cells.clone()).len() < cells.len()
    }
}

impl Grid {
    fn lines(&self) -> Vec<Vec<Cell>> {
        let mut lines = Vec::new();
        for start in self.cells() {
            let Some(color) = self.at(start).color() else { continue };
            for (columns, rows) in [(1, 0), (0, 1)] {
                let along = |steps: i32| start.offset(columns * steps, rows * steps);
                let matches = |&steps: &i32| self.at(along(steps)).color() == Some(color);
                if matches(&1) && matches(&2) && !matches(&-1) {
                    lines.push((0..).take_while(matches).map(along).collect());
                }
            }
        }
        lines
    }

    fn squares(&self) -> Vec<Vec<Cell>> {
        let is_match = |&corner: &Cell| self.is_lively && is_square(corner, |cell| self.at(cell).color());
        self.cells().filter(is_match).map(|corner| two_by_two(corner).to_vec()).collect()
    }

    pub fn has_match(&self) -> bool {
        !self.lines().is_empty() || !self.squares().is_empty()
    }

    pub fn groups(&self) -> Vec<Group> {
        let lines = self.lines().into_iter().map(|line| Group { lines: vec![line], ..Group::default() });
        let squares = self.squares().into_iter().map(|square| Group { squares: vec![square], ..Group::default() });
        let mut groups: Vec<Group> = Vec::new();
        for mut group in lines.chain(squares) {
            let cells = group.cells();
            for other in groups.extract_if(.., |other| other.cells().iter().any(|cell| cells.contains(cell))) {
                group.lines.extend(other.lines);
                group.squares.extend(other.squares);
            }
            groups.push(group);
        }
        groups
    }

    pub fn can_exchange(&self, one: Cell, other: Cell) -> bool {
        self.at(one).is_movable() && self.at(other).is_movable() && beside(one).contains(&other)
    }

    pub fn is_combo(&self, one: Cell, other: Cell) -> bool {
        let (Some(one), Some(other)) = (self.at(one).piece(), self.at(other).piece()) else { return false };
        (one.is_special() && other.is_special()) || one == Piece::Rainbow || other == Piece::Rainbow
    }

    pub fn is_legal_swap(&self, one: Cell, other: Cell) -> bool {
        let origin = |cell| match cell {
            _ if cell == one => other,
            _ if cell == other => one,
            _ => cell,
        };
        let lands_in_match = |cell| self.is_in_match(cell, |cell| self.at(origin(cell)).color());
        self.can_exchange(one, other) && (self.is_combo(one, other) || lands_in_match(one) || lands_in_match(other))
    }

    /// Each once, from its left or upper cell.
    pub fn legal_swaps(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let pairs = self.cells().flat_map(|cell| [(cell, cell.offset(1, 0)), (cell, cell.offset(0, 1))]);
        pairs.filter(|&(one, other)| self.is_legal_swap(one, other))
    }

    pub fn is_playable(&self) -> bool {
        !self.has_match() && self.legal_swaps().next().is_some()
    }

    pub fn is_a_deal(&self) -> bool {
        self.is_playable() && !self.without_covers().has_match()
    }

    /// Whether `cell` would be in a match, were the colours those that `color_at` gives.
    pub fn is_in_match(&self, cell: Cell, color_at: impl Fn(Cell) -> Option<Color>) -> bool {
        let Some(color) = color_at(cell) else { return false };
        let run = |columns: i32, rows: i32| {
            (1..).take_while(|steps| color_at(cell.offset(columns * steps, rows * steps)) == Some(color)).count()
        };
        let is_in_square = || two_by_two(cell.offset(-1, -1)).into_iter().any(|corner| is_square(corner, &color_at));
        run(-1, 0) + run(1, 0) >= 2 || run(0, -1) + run(0, 1) >= 2 || (self.is_lively && is_in_square())
    }
}

fn is_square(top_left: Cell, color_at: impl Fn(Cell) -> Option<Color>) -> bool {
    let color = color_at(top_left);
    color.is_some() && two_by_two(top_left)[1..].iter().all(|&cell| color_at(cell) == color)
}
