//! What the three games' files have in common: the format's number, the way a list is laid out, and the replay.

use super::ParseActionError;
use crate::json::{Node, ReadError, quoted};
use std::fmt::Display;
use std::str::FromStr;

pub const FORMAT: i128 = 1;

/// A file from a later release is told apart before its new keys can be called misspelt.
pub fn check_format(node: Node, keys: &[&str]) -> Result<(), ReadError> {
    if let Some(format) = node.get("format")
        && format.any_whole()? != FORMAT
    {
        return Err(format.error(format!("this version of Hedgerow reads only format {FORMAT}")));
    }
    node.allow_only(keys)?;
    node.require("format").map(drop)
}

/// A JSON list, indented as the value of a top-level key.
pub fn one_per_line(items: &[String]) -> String {
    if items.is_empty() { "[]".to_owned() } else { format!("[\n    {}\n  ]", items.join(",\n    ")) }
}

pub fn check_replay(node: Node) -> Result<(), ReadError> {
    check_format(node, &["format", "level", "seed", "boosters", "actions"])
}

/// A side game's replay may have the key, and must leave it empty.
pub fn refuse_boosters(replay: Node, game: &str) -> Result<(), ReadError> {
    let first = replay.optional("boosters", Node::items)?.and_then(|mut boosters| boosters.next());
    first.map_or(Ok(()), |booster| Err(booster.error(format!("{game} has no boosters"))))
}

/// A negative seed stands for the same 64 bits.
pub fn seed(node: Node) -> Result<u64, ReadError> {
    Ok(node.whole(i128::from(i64::MIN)..=u64::MAX.into())? as u64)
}

pub fn actions<A: FromStr<Err = ParseActionError>>(replay: Node) -> Result<Vec<A>, ReadError> {
    let action = |item: Node| item.text()?.parse::<A>().map_err(|error| item.error(error.to_string()));
    replay.require("actions")?.list(action)
}

pub fn each_quoted(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    items.into_iter().map(|item| quoted(&item.to_string())).collect()
}

/// `level` is the level's own file. A side game has no `boosters`.
pub fn write_replay(level: &str, seed: u64, boosters: Option<&[String]>, actions: &[impl Display]) -> String {
    let (level, actions) = (level.trim_end().replace('\n', "\n  "), one_per_line(&each_quoted(actions)));
    let boosters = boosters.map(|boosters| format!("  \"boosters\": [{}],\n", boosters.join(", "))).unwrap_or_default();
    format!(
        "{{\n  \"format\": {FORMAT},\n  \"level\": {level},\n  \"seed\": {seed},\n{boosters}  \"actions\": {actions}\n}}\n"
    )
}
