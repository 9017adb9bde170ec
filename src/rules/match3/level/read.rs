//! Reads a level file into a `LevelSpec`. `check.rs` then decides whether it can be played.

use super::check::Problem;
use super::grid::Grid;
use super::spec::MOVE_LETTERS;
use super::{LevelSpec, Limit, RuleSet, StoredDeal};
use crate::json::{Node, ReadError, excerpt};
use crate::rules::file::{check_format, needs_format};
use crate::rules::match3::cells::MAX_SIDE;
use crate::rules::match3::{Action, Cell, CellSet, Color, Goal, Kind, Slot, Target};

const MAX_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;
#[rustfmt::skip]
const FORMAT_1_KEYS: &[&str] = &[
    "format", "id", "name", "colors", "weights", "limit", "goals", "stars", "board", "frost", "locks", "spawners",
    "exits", "portals", "belts", "acorn_every", "queue", "boosters", "hard", "lesson", "deals",
];
const FORMAT_2_KEYS: &[&str] = &["rules", "cover", "floor", "caterpillars", "trails", "gnomes", "drops"];

pub fn spec(node: Node) -> Result<LevelSpec, ReadError> {
    let format = check_format(node, LevelSpec::NEWEST_FORMAT, &[FORMAT_1_KEYS, FORMAT_2_KEYS].concat())?;
    let spec = contents(node)?;
    let newer_key = || FORMAT_2_KEYS.iter().find(|key| node.get(key).is_some()).map(|&key| (key, format!("\"{key}\"")));
    match spec.format_2_feature().or_else(newer_key) {
        Some((key, feature)) if format < 2 => {
            Err(node.get(key).unwrap_or(node).error(needs_format(&feature, 2, format)))
        }
        _ => Ok(spec),
    }
}

fn contents(node: Node) -> Result<LevelSpec, ReadError> {
    let mut grid = Grid::read(node.require("board")?)?;
    node.optional("frost", |rows| grid.add_layers(rows, Kind::Frost))?;
    node.optional("locks", |rows| grid.add_layers(rows, Kind::Lock))?;
    node.optional("cover", |rows| grid.add_elements(rows, |slot| slot == Slot::Cover))?;
    node.optional("floor", |rows| grid.add_elements(rows, |slot| slot == Slot::Floor))?;
    let text = |key| node.optional(key, |value| value.text().map(str::to_owned));
    let cells = |list: Node| list.list(|item| grid.cell(item));
    let cell_set = |key| Ok(node.optional(key, cells)?.map(CellSet::from_iter));
    let paths = |key, cells_of_one| {
        let path = |list: Node| list.short_list(MAX_CELLS, cells_of_one, |item| grid.cell(item));
        Ok(node.optional(key, |list| list.short_list(MAX_CELLS, key, path))?.unwrap_or_default())
    };
    Ok(LevelSpec {
        id: text("id")?,
        name: text("name")?,
        rules: node.optional("rules", |name| name.one_of("set of rules", &RuleSet::NAMED))?.unwrap_or(RuleSet::Classic),
        weights: weights(node)?,
        limit: limit(node.require("limit")?)?,
        goals: goals(node.require("goals")?)?,
        stars: node.optional("stars", stars)?,
        spawners: cell_set("spawners")?,
        exits: cell_set("exits")?.unwrap_or_default(),
        portals: node
            .optional("portals", |list| list.short_list(MAX_CELLS, "portals", |item| grid.portal(item)))?
            .unwrap_or_default(),
        belts: paths("belts", "cells in this belt")?,
        caterpillars: paths("caterpillars", "cells in this caterpillar")?,
        trails: paths("trails", "cells in this trail")?,
        gnomes: node
            .optional("gnomes", |list| list.short_list(MAX_CELLS, "gnomes", |item| grid.gnome(item)))?
            .unwrap_or_default(),
        drops: drops(node)?,
        queues: node.optional("queue", |queues| grid.queues(queues))?.unwrap_or_default(),
        boosters: node.optional("boosters", Node::boolean)?.unwrap_or(true),
        hard: node.optional("hard", Node::boolean)?.unwrap_or(false),
        lesson: node.optional("lesson", |lesson| grid.lesson(lesson))?,
        deals: node.optional("deals", stored_deals)?.unwrap_or_default(),
        columns: grid.columns,
        rows: grid.rows,
        cells: grid.cells,
        random: grid.random,
        board: grid.board,
    })
}

/// Acorns have a key of their own, and the other kinds are named in `drops`.
fn drops(level: Node) -> Result<[Option<u32>; Kind::DROPPED.len()], ReadError> {
    let interval = |value: Node| value.integer(1..=LevelSpec::MAX_NUMBER);
    let mut drops = [None; Kind::DROPPED.len()];
    drops[0] = level.optional("acorn_every", interval)?;
    if let Some(object) = level.get("drops") {
        let [_, tokens @ ..] = Kind::DROPPED.map(|kind| kind.rule().token);
        object.allow_only(&tokens)?;
        for (drop, token) in drops[1..].iter_mut().zip(tokens) {
            *drop = object.optional(token, interval)?;
        }
    }
    Ok(drops)
}

/// Turns a validation problem into an error that points at the part of the file that causes it.
pub fn locate(problem: Problem, level: Node) -> ReadError {
    let value = level.get(problem.key()).unwrap_or(level);
    let item = problem.item.and_then(|index| value.items().ok()?.nth(index));
    item.unwrap_or(value).error(problem.cause)
}

fn weights(level: Node) -> Result<Vec<u32>, ReadError> {
    let colors = level.optional("colors", |value| value.integer(LevelSpec::COLORS))?.unwrap_or(Color::ALL.len());
    let Some(list) = level.get("weights") else { return Ok(vec![1; colors]) };
    let weights = list.list(|item| item.integer(1..=LevelSpec::MAX_WEIGHT))?;
    if weights.len() != colors {
        return Err(list.error(format!("{} weights for {colors} colours: give one for each", weights.len())));
    }
    Ok(weights)
}

fn limit(node: Node) -> Result<Limit, ReadError> {
    node.allow_only(&["moves", "seconds"])?;
    match (node.get("moves"), node.get("seconds")) {
        (Some(moves), None) => moves.integer(1..=LevelSpec::MAX_NUMBER).map(Limit::Moves),
        (None, Some(seconds)) => seconds.integer(1..=LevelSpec::MAX_NUMBER).map(Limit::Seconds),
        _ => Err(node.error("give either \"moves\" or \"seconds\"")),
    }
}

fn goals(list: Node) -> Result<Vec<Goal>, ReadError> {
    let count = list.items()?.len();
    if !(1..=LevelSpec::MAX_GOALS).contains(&count) {
        return Err(list.error(format!("a level needs 1 to {} goals, and this has {count}", LevelSpec::MAX_GOALS)));
    }
    list.list(goal)
}

fn goal(node: Node) -> Result<Goal, ReadError> {
    node.allow_only(&["kind", "count", "color"])?;
    let kinds: Vec<_> = Target::kinds().map(|target| (target.kind(), target)).collect();
    let target = match (node.require("kind")?.one_of("goal kind", &kinds)?, node.get("color")) {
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

/// Reads a score or count. One that is too large is clamped, not refused.
fn points(node: Node, least: u64) -> Result<u64, ReadError> {
    if node.any_integer()? > u64::MAX.into() { Ok(u64::MAX) } else { node.integer(least..=u64::MAX) }
}

fn stars(list: Node) -> Result<[u64; 3], ReadError> {
    match <[u64; 3]>::try_from(list.list(|item| points(item, 0))?) {
        Ok(scores) if scores.is_sorted() => Ok(scores),
        _ => Err(list.error("expected three scores, lowest first")),
    }
}

fn stored_deals(list: Node) -> Result<Vec<StoredDeal>, ReadError> {
    let count = list.items()?.len();
    if count > LevelSpec::MAX_DEALS {
        return Err(list.error(format!("a level stores at most {} deals, and this has {count}", LevelSpec::MAX_DEALS)));
    }
    list.list(stored_deal)
}

fn stored_deal(node: Node) -> Result<StoredDeal, ReadError> {
    node.allow_only(&["seed", "win"])?;
    let win = node.require("win")?;
    let count = win.text()?.split_whitespace().count();
    if count > LevelSpec::MAX_DEAL_MOVES {
        return Err(
            win.error(format!("a stored win has at most {} moves, and this has {count}", LevelSpec::MAX_DEAL_MOVES))
        );
    }
    let action = |word: &str| {
        let &[column @ b'0'..=b'9', row @ b'0'..=b'9', letter] = word.as_bytes() else { return None };
        let (_, columns, rows) =
            MOVE_LETTERS.into_iter().find(|direction| direction.0 == letter.to_ascii_lowercase())?;
        let from = Cell::new((column - b'0').into(), (row - b'0').into());
        Some(Action::of_gesture(from, from.offset(columns, rows)))
    };
    let misspelt = |word| {
        win.error(format!("{} is not a move: expected a column, a row and l, r, u, d or f, as in 23r", excerpt(word)))
    };
    let moves = win.text()?.split_whitespace().map(|word| action(word).ok_or_else(|| misspelt(word)));
    Ok(StoredDeal { seed: node.require("seed")?.integer(0..=u64::MAX)?, moves: moves.collect::<Result<_, _>>()? })
}
