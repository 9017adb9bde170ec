//! Two hashes that tie a game to its level: `LevelKey` says which level, and `content_hash` which version of it. Cards
//! and saves store both, so neither algorithm may ever change.

use super::{LAST_WILD, Trail};
use crate::rules::match3::{Cell, Kind, Level, LevelSpec, Limit, Portal, RuleSet, Target};
use crc32fast::Hasher;

/// Finds a level even after it has been edited or renumbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LevelKey {
    /// A hash of its id. A level with no id uses the hash of its content instead.
    Hash(u32),
    /// A wild level's number, from which it can be generated.
    Wild(u32),
}

impl LevelKey {
    pub fn of(level: &Level) -> Self {
        level.spec().id.as_deref().map_or_else(|| Self::Hash(content_hash(level)), Self::of_id)
    }

    pub(super) fn of_id(id: &str) -> Self {
        Self::wild_number(id).map_or_else(|| Self::Hash(crc32fast::hash(id.as_bytes())), Self::Wild)
    }

    /// The number in a wild level's id, such as `wild-7`.
    pub fn wild_number(id: &str) -> Option<u32> {
        let digits = id.strip_prefix(Trail::Wilds.prefix()).filter(|digits| !digits.starts_with(['0', '+']))?;
        digits.parse().ok().filter(|&number| number as usize <= LAST_WILD)
    }

    pub fn number(self) -> u32 {
        let (Self::Hash(number) | Self::Wild(number)) = self;
        number
    }
}

/// A digest of all that decides how a game on `level` plays and what stars it earns.
pub fn content_hash(level: &Level) -> u32 {
    // Every field is listed so that adding one is a compile error here. A new field must not change the hash of a level
    // that does not use it.
    #[rustfmt::skip]
    let LevelSpec {
        board, random, weights, limit, goals, exits, portals, belts, drops, queues, boosters,
        rules, caterpillars, trails, gnomes,
        // These are hashed through the snapshot, `star_scores` and `spawners` instead.
        columns: _, rows: _, cells: _, stars: _, spawners: _,
        id: _, name: _, hard: _, lesson: _, deals: _,
    } = level.spec();
    let [acorn_every, other_drops @ ..] = drops;
    let mut digest = Digest::default();
    let grids = level.snapshot(board);
    for rows in [grids.board, grids.frost, grids.locks] {
        digest.text(&rows.join("\n"));
    }
    for cells in [*random, level.spawners(), *exits] {
        digest.cells(cells);
    }
    digest.numbers(weights.iter().map(|&weight| weight.into()));
    digest.numbers([matches!(limit, Limit::Seconds(_)).into(), limit.budget().into()]);
    digest.numbers(level.star_scores());
    digest.numbers([acorn_every.unwrap_or(0).into(), (*boosters).into(), goals.len() as u64, belts.len() as u64]);
    for goal in goals {
        digest.text(goal.target.kind());
        digest.numbers(if let Target::Color(color) = goal.target { Some(color as u64) } else { None });
        digest.numbers(goal.count);
    }
    digest.cells(portals.iter().flat_map(|&Portal { from, to }| [from, to]));
    for belt in belts {
        digest.cells(belt.iter().copied());
    }
    for queue in queues {
        digest.numbers(queue.iter().map(|&color| color as u64));
    }
    let mut if_used = |name: &str, numbers: Vec<u64>| {
        if !numbers.is_empty() {
            digest.text(name);
            digest.numbers(numbers);
        }
    };
    let text = |rows: Option<Vec<String>>| rows.unwrap_or_default().join("\n").bytes().map(u64::from).collect();
    let numbers = |cell: &Cell| [cell.column as u64, cell.row as u64];
    let paths =
        |paths: &[Vec<Cell>]| paths.iter().flat_map(|path| path.iter().flat_map(numbers).chain([u64::MAX])).collect();
    if_used("rules", (*rules != RuleSet::Classic).then_some(*rules as u64).into_iter().collect());
    if_used("cover", text(grids.cover));
    if_used("floor", text(grids.floor));
    if_used("caterpillars", paths(caterpillars));
    if_used("trails", paths(trails));
    if_used(
        "gnomes",
        gnomes.iter().flat_map(|it| [it.at, Cell::new(it.columns, it.rows)]).flat_map(|cell| numbers(&cell)).collect(),
    );
    for (kind, every) in Kind::DROPPED[1..].iter().zip(other_drops) {
        if_used(kind.rule().token, every.map(u64::from).into_iter().collect());
    }
    digest.0.finalize()
}

#[derive(Default)]
struct Digest(Hasher);

impl Digest {
    /// Hashes a list and then its length, so that two lists cannot be mistaken for a different split of the same
    /// numbers.
    fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        let mut length = 0_u64;
        for number in numbers {
            self.0.update(&number.to_le_bytes());
            length += 1;
        }
        self.0.update(&length.to_le_bytes());
    }

    fn text(&mut self, text: &str) {
        self.numbers(text.bytes().map(u64::from));
    }

    fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.numbers(cells.into_iter().flat_map(|cell| [cell.column as u64, cell.row as u64]));
    }
}
