//! A pack: a title and levels in order, in one file. `docs/formats.md` has the format.

use crate::json::{self, Node, ReadError, excerpt};
use crate::rules::file::{check_format, without_nulls};
use crate::rules::match3::{Level, LevelSpec};
use serde_json::{Value, json};
use std::sync::Arc;

const FORMAT: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// Stays the same from one copy to the next, even if the title changes.
    pub id: Option<String>,
    pub title: String,
    pub levels: Vec<Arc<LevelSpec>>,
}

impl Pack {
    pub const MAX_LEVELS: usize = 200;
    /// In characters. It is the limit for the id too.
    pub const MAX_TITLE_LENGTH: usize = 40;
    /// Of the file without its white space and comments. A player's save has to hold it.
    pub const MAX_BYTES: usize = 1 << 20;

    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        json::read(bytes, Self::from_node)
    }

    /// Refuses a pack with any level that cannot be played.
    pub fn from_node(node: Node) -> Result<Self, ReadError> {
        let pack = Self::from_trusted_node(node)?;
        if pack.size() > Self::MAX_BYTES {
            return Err(node.error(format!("the pack holds more than {} MiB: split it in two", Self::MAX_BYTES >> 20)));
        }
        node.require("levels")?.list(|level| Level::from_node(level).map(drop))?;
        Ok(pack)
    }

    /// For a pack that was checked when it was stored. Checking a level takes far longer than reading it.
    pub fn from_trusted_node(node: Node) -> Result<Self, ReadError> {
        check_format(node, FORMAT, &["format", "id", "title", "levels"])?;
        let (id, title) = (node.optional("id", short_text)?, short_text(node.require("title")?)?);
        let list = node.require("levels")?;
        let levels = list.short_list(Self::MAX_LEVELS, "levels", |level| LevelSpec::from_node(level).map(Arc::new))?;
        if levels.is_empty() {
            return Err(list.error("a pack needs at least one level"));
        }
        if let Some([first, second]) = repeated_id(levels.iter().map(|spec| &**spec)) {
            let place = list.items()?.nth(second).and_then(|level| level.get("id")).unwrap_or(list);
            let (id, first, second) = (excerpt(place.text()?), first + 1, second + 1);
            return Err(place.error(format!("levels {first} and {second} both have the id {id}: give each its own")));
        }
        Ok(Self { id, title, levels })
    }

    pub fn to_json(&self) -> String {
        json::print_file(&self.to_value())
    }

    pub(crate) fn to_value(&self) -> Value {
        let levels: Vec<Value> = self.levels.iter().map(|spec| spec.to_value()).collect();
        without_nulls(json!({"format": FORMAT, "id": self.id, "title": self.title, "levels": levels}))
    }

    /// What counts towards [`Self::MAX_BYTES`].
    pub fn size(&self) -> usize {
        self.to_value().to_string().len()
    }

    /// Whether these are two copies of one pack. Without ids, a title is not enough: two people may choose the same.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        if self.id.is_some() && other.id.is_some() {
            return self.id == other.id;
        }
        self.title.to_lowercase() == other.title.to_lowercase() && self.places_in(other).iter().any(Option::is_some)
    }

    /// For each level, its index in another copy of the pack, where it may have been moved, retuned or renamed.
    pub fn places_in(&self, other: &Self) -> Vec<Option<usize>> {
        let mut places = vec![None; self.levels.len()];
        let mut is_taken = vec![false; other.levels.len()];
        for is_same in LIKENESSES {
            for (place, own) in places.iter_mut().zip(&self.levels).filter(|(place, _)| place.is_none()) {
                let may_be = |theirs: &LevelSpec| own.id.is_none() || theirs.id.is_none() || own.id == theirs.id;
                *place = (0..other.levels.len()).find(|&index| {
                    !is_taken[index] && may_be(&other.levels[index]) && is_same(own, &other.levels[index])
                });
                place.iter().for_each(|&index| is_taken[index] = true);
            }
        }
        places
    }
}

/// The ways to know a level again, surest first.
const LIKENESSES: [fn(&LevelSpec, &LevelSpec) -> bool; 6] = [
    |one, other| one.id.is_some() && one.id == other.id,
    |one, other| one == other,
    |one, other| one.name == other.name && has_same_design(one, other),
    |one, other| one.name.is_some() && one.name == other.name,
    has_same_design,
    // Many levels have the same plain board, so this is not enough against two different names.
    |one, other| {
        (one.name.is_none() || other.name.is_none())
            && has_same_board(one, other)
            && (has_goals_of(one, other) || has_goals_of(other, one))
    },
];

/// Tuning the limit changes none of this. Changing the goals as well may drop some, or add one.
fn has_same_design(one: &LevelSpec, other: &LevelSpec) -> bool {
    has_same_board(one, other)
        && one.goals.iter().map(|goal| goal.target).eq(other.goals.iter().map(|goal| goal.target))
}

fn has_same_board(one: &LevelSpec, other: &LevelSpec) -> bool {
    (one.cells, one.random) == (other.cells, other.random) && one.board == other.board
}

fn has_goals_of(one: &LevelSpec, other: &LevelSpec) -> bool {
    other.goals.iter().all(|theirs| one.goals.iter().any(|own| own.target == theirs.target))
}

/// The indices of the first two levels that have the same id.
pub fn repeated_id<'a>(levels: impl Iterator<Item = &'a LevelSpec>) -> Option<[usize; 2]> {
    let mut seen = std::collections::BTreeMap::new();
    levels.enumerate().find_map(|(index, spec)| Some([seen.insert(spec.id.as_deref()?, index)?, index]))
}

fn short_text(node: Node) -> Result<String, ReadError> {
    let text = node.text()?.trim();
    match text.chars().count() {
        0 => Err(node.error("this is empty")),
        length if length > Pack::MAX_TITLE_LENGTH => {
            Err(node.error(format!("this has {length} characters, and may have at most {}", Pack::MAX_TITLE_LENGTH)))
        }
        _ if text.contains(char::is_control) => Err(node.error("this must be one line of plain text")),
        _ => Ok(text.to_owned()),
    }
}
