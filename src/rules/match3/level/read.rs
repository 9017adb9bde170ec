//! From a level file to a plan.

use super::check::Problem;
use super::plan::HEADINGS;
use super::{Lesson, Limit, Plan, Portal, StoredDeal};
use crate::json::{Node, ReadError, excerpt};
use crate::rules::file::check_format;
use crate::rules::match3::cells::MAX_SIDE;
use crate::rules::match3::{Board, Cell, CellSet, Color, Content, Goal, Target};

const MOST_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;
const KEYS: [&str; 21] = [
    "format",
    "id",
    "name",
    "colors",
    "weights",
    "limit",
    "goals",
    "stars",
    "board",
    "frost",
    "locks",
    "spawners",
    "exits",
    "portals",
    "belts",
    "acorn_every",
    "queue",
    "boosters",
    "hard",
    "lesson",
    "deals",
];

pub fn plan(node: Node) -> Result<Plan, ReadError> {
    check_format(node, &KEYS)?;
    let mut grid = Grid::read(node.require("board")?)?;
    for (cell, layers) in node.optional("frost", |rows| grid.layers(rows, 2))?.into_iter().flatten() {
        grid.board.frost.set(cell, layers);
    }
    for (cell, layers) in node.optional("locks", |rows| grid.layers(rows, 3))?.into_iter().flatten() {
        grid.board.locks.set(cell, layers);
    }
    let text = |key| node.optional(key, |value| value.text().map(str::to_owned));
    let cells = |list: Node| list.list(|item| grid.cell(item));
    let belt = |list: Node| list.short_list(MOST_CELLS, "cells in this belt", |item| grid.cell(item));
    let cell_set = |key| Ok(node.optional(key, cells)?.map(CellSet::from_iter));
    Ok(Plan {
        id: text("id")?,
        name: text("name")?,
        weights: weights(node)?,
        limit: limit(node.require("limit")?)?,
        goals: goals(node.require("goals")?)?,
        stars: node.optional("stars", stars)?,
        spawners: cell_set("spawners")?,
        exits: cell_set("exits")?.unwrap_or_default(),
        portals: node
            .optional("portals", |list| list.short_list(MOST_CELLS, "portals", |item| grid.portal(item)))?
            .unwrap_or_default(),
        belts: node.optional("belts", |list| list.short_list(MOST_CELLS, "belts", belt))?.unwrap_or_default(),
        acorn_every: node.optional("acorn_every", |value| value.whole(1..=Plan::LARGEST_NUMBER))?,
        queues: node.optional("queue", |queues| grid.queues(queues))?.unwrap_or_default(),
        boosters: node.optional("boosters", Node::flag)?.unwrap_or(true),
        hard: node.optional("hard", Node::flag)?.unwrap_or(false),
        lesson: node.optional("lesson", |lesson| grid.lesson(lesson))?,
        deals: node.optional("deals", stored_deals)?.unwrap_or_default(),
        columns: grid.columns,
        rows: grid.rows,
        cells: grid.cells,
        random: grid.random,
        board: grid.board,
    })
}

/// The problem as an error at its place in the file.
pub fn locate(problem: Problem, level: Node) -> ReadError {
    let value = level.get(problem.key()).unwrap_or(level);
    problem.item.and_then(|index| value.items().ok()?.nth(index)).unwrap_or(value).error(problem.cause)
}

fn weights(level: Node) -> Result<Vec<u32>, ReadError> {
    let colors = level.optional("colors", |value| value.whole(Plan::COLORS))?.unwrap_or(Color::ALL.len());
    let Some(list) = level.get("weights") else { return Ok(vec![1; colors]) };
    let weights = list.list(|item| item.whole(1..=Plan::HEAVIEST))?;
    if weights.len() != colors {
        return Err(list.error(format!("{} weights for {colors} colours: give one for each", weights.len())));
    }
    Ok(weights)
}

fn limit(node: Node) -> Result<Limit, ReadError> {
    node.allow_only(&["moves", "seconds"])?;
    match (node.get("moves"), node.get("seconds")) {
        (Some(moves), None) => moves.whole(1..=Plan::LARGEST_NUMBER).map(Limit::Moves),
        (None, Some(seconds)) => seconds.whole(1..=Plan::LARGEST_NUMBER).map(Limit::Seconds),
        _ => Err(node.error("give either \"moves\" or \"seconds\"")),
    }
}

fn goals(list: Node) -> Result<Vec<Goal>, ReadError> {
    let count = list.items()?.len();
    if !(1..=Plan::MOST_GOALS).contains(&count) {
        return Err(list.error(format!("a level needs 1 to {} goals, and this has {count}", Plan::MOST_GOALS)));
    }
    list.list(goal)
}

fn goal(node: Node) -> Result<Goal, ReadError> {
    node.allow_only(&["kind", "count", "color"])?;
    let target = match (node.require("kind")?.one_of("goal kind", &Target::KINDS)?, node.get("color")) {
        (Target::Color(_), _) => Target::Color(color(node.require("color")?)?),
        (_, Some(color)) => return Err(color.error("only a goal of the kind \"color\" has a colour")),
        (target, None) => target,
    };
    let count = if target.can_be_all() { node.get("count") } else { Some(node.require("count")?) };
    Ok(Goal { target, count: count.map(|count| points(count, 1)).transpose()? })
}

fn color(node: Node) -> Result<Color, ReadError> {
    use Color::{A, B, C, D, E, F};
    node.one_of("colour", &[("a", A), ("b", B), ("c", C), ("d", D), ("e", E), ("f", F)])
}

/// A number that is never refused for being high.
fn points(node: Node, least: u64) -> Result<u64, ReadError> {
    if node.any_whole()? > u64::MAX.into() { Ok(u64::MAX) } else { node.whole(least..=u64::MAX) }
}

fn stars(list: Node) -> Result<[u64; 3], ReadError> {
    let scores = <[u64; 3]>::try_from(list.list(|item| points(item, 0))?).ok().filter(|scores| scores.is_sorted());
    scores.ok_or_else(|| list.error("expected three scores, lowest first"))
}

fn stored_deals(list: Node) -> Result<Vec<StoredDeal>, ReadError> {
    let count = list.items()?.len();
    if count > Plan::MOST_DEALS {
        return Err(list.error(format!("a level stores at most {} deals, and this has {count}", Plan::MOST_DEALS)));
    }
    list.list(stored_deal)
}

fn stored_deal(node: Node) -> Result<StoredDeal, ReadError> {
    node.allow_only(&["seed", "win"])?;
    let win = node.require("win")?;
    let count = win.text()?.split_whitespace().count();
    if count > Plan::LONGEST_DEAL {
        return Err(win.error(format!("a stored win has at most {} swaps, and this has {count}", Plan::LONGEST_DEAL)));
    }
    let swap = |word: &str| {
        let &[column @ b'0'..=b'9', row @ b'0'..=b'9', letter] = word.as_bytes() else { return None };
        let (_, columns, rows) = HEADINGS.into_iter().find(|heading| heading.0 == letter.to_ascii_lowercase())?;
        let from = Cell::new((column - b'0').into(), (row - b'0').into());
        Some((from, from.offset(columns, rows)))
    };
    let misspelt = |word| {
        win.error(format!("{} is not a swap: expected a column, a row and l, r, u or d, as in 23r", excerpt(word)))
    };
    let swaps = win.text()?.split_whitespace().map(|word| swap(word).ok_or_else(|| misspelt(word)));
    Ok(StoredDeal { seed: node.require("seed")?.whole(0..=u64::MAX)?, swaps: swaps.collect::<Result<_, _>>()? })
}

/// The `board` key, against which every other cell in the file is checked.
struct Grid {
    columns: i32,
    rows: i32,
    cells: CellSet,
    random: CellSet,
    board: Board,
}

impl Grid {
    fn read(node: Node) -> Result<Self, ReadError> {
        let rows = node.items()?.len();
        let columns = node.items()?.next().map_or(Ok(0), |row| row.text().map(|row| row.split_whitespace().count()))?;
        let (columns, rows) = (columns as i32, rows as i32);
        if !Plan::SIDES.contains(&rows) || !Plan::SIDES.contains(&columns) {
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
                    let known =
                        format!("., #, _, a to f, a-, a|, a*, a1 to a{}, @, !, X, X2, X3, M", Content::LONGEST_FUSE);
                    return Err(row.error(format!("cell {cell} is {}: expected one of {known}", excerpt(token))));
                }
            }
            grid.cells |= CellSet::of(cell);
        }
        Ok(grid)
    }

    /// The tokens of a grid of this size, each with its cell and the row that it stands in.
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

    fn layers(&self, node: Node, most: u8) -> Result<Vec<(Cell, u8)>, ReadError> {
        let read = |(cell, token, row): (Cell, &str, Node)| match token.parse() {
            Ok(layers) if layers <= most => Ok((cell, layers)),
            _ => Err(row.error(format!("cell {cell} is {}: expected 0 to {most} layers", excerpt(token)))),
        };
        self.tokens(node)?.into_iter().map(read).collect()
    }

    fn cell(&self, node: Node) -> Result<Cell, ReadError> {
        let numbers = node.is_list().then(|| node.list(Node::any_whole)).transpose()?;
        let Some(&[column, row]) = numbers.as_deref() else {
            return Err(node.error("expected a cell, as [column, row]"));
        };
        if !(0..self.columns.into()).contains(&column) || !(0..self.rows.into()).contains(&row) {
            let last = Cell::new(self.columns - 1, self.rows - 1);
            return Err(node.error(format!("cell {column},{row} is off the board, which runs from 0,0 to {last}")));
        }
        let cell = Cell::new(column as i32, row as i32);
        if self.cells.contains(cell) { Ok(cell) } else { Err(node.error(format!("cell {cell} is a hole"))) }
    }

    fn portal(&self, node: Node) -> Result<Portal, ReadError> {
        node.allow_only(&["from", "to"])?;
        Ok(Portal { from: self.cell(node.require("from")?)?, to: self.cell(node.require("to")?)? })
    }

    fn lesson(&self, node: Node) -> Result<Lesson, ReadError> {
        node.allow_only(&["text", "from", "to"])?;
        let text = node.require("text")?;
        if !(1..=Plan::LONGEST_LESSON).contains(&text.text()?.chars().count()) {
            return Err(text.error(format!("expected one sentence of at most {} letters", Plan::LONGEST_LESSON)));
        }
        let (from, target) = (self.cell(node.require("from")?)?, self.cell(node.require("to")?)?);
        Ok(Lesson { text: text.text()?.to_owned(), from, target })
    }

    fn queues(&self, node: Node) -> Result<[Vec<Color>; MAX_SIDE as usize], ReadError> {
        let mut queues: [Option<Vec<Color>>; MAX_SIDE as usize] = Default::default();
        for (key, value) in node.entries()? {
            let column =
                key.parse::<usize>().ok().filter(|&column| column < self.columns as usize).ok_or_else(|| {
                    value.error(format!("{} is not a column: expected 0 to {}", excerpt(key), self.columns - 1))
                })?;
            let letters = value.text()?.chars().filter(|letter| !letter.is_whitespace());
            let colors = letters.map(Color::from_letter).collect::<Option<Vec<_>>>();
            let colors = colors
                .filter(|colors| colors.len() <= Plan::LONGEST_QUEUE)
                .ok_or_else(|| value.error(format!("expected up to {} of the letters a to f", Plan::LONGEST_QUEUE)))?;
            if queues[column].replace(colors).is_some() {
                return Err(value.error(format!("column {column} has two queues")));
            }
        }
        Ok(queues.map(Option::unwrap_or_default))
    }
}
