//! File handling shared by the three games: the format version and the common parts of a replay.

use super::ParseActionError;
use crate::json::{Node, ReadError};
use serde_json::{Value, json};
use std::fmt::Display;
use std::str::FromStr;

/// Checks that the format is from 1 to `newest` and returns it, and rejects unknown keys. The format comes first, so that
/// a file from a later release is reported as such and not as having misspelt keys.
pub fn check_format(node: Node, newest: u8, keys: &[&str]) -> Result<u8, ReadError> {
    if let Some(format) = node.get("format")
        && !(1..=newest.into()).contains(&format.any_integer()?)
    {
        let known = if newest == 1 { "format 1".to_owned() } else { format!("formats 1 to {newest}") };
        return Err(format.error(format!("this version of Hedgerow reads only {known}")));
    }
    node.allow_only(keys)?;
    node.require("format")?.integer(1..=newest)
}

/// The cause for refusing a file that uses more than its format has.
pub fn needs_format(what: &str, needed: u8, stated: u8) -> String {
    format!("{what} needs \"format\": {needed}, but this says {stated}")
}

pub fn check_replay(node: Node, newest: u8) -> Result<u8, ReadError> {
    check_format(node, newest, &["format", "level", "seed", "boosters", "actions"])
}

/// Honeycomb and Garden Watch replays may have a `boosters` key, but it must be empty.
pub fn refuse_boosters(replay: Node, game: &str) -> Result<(), ReadError> {
    if let Some(mut boosters) = replay.optional("boosters", Node::items)?
        && let Some(first) = boosters.next()
    {
        return Err(first.error(format!("{game} has no boosters")));
    }
    Ok(())
}

/// Reads a seed. A negative one is accepted, as the `u64` with the same bits.
pub fn seed(node: Node) -> Result<u64, ReadError> {
    Ok(node.integer(i128::from(i64::MIN)..=u64::MAX.into())? as u64)
}

pub fn actions<A: FromStr<Err = ParseActionError>>(replay: Node) -> Result<Vec<A>, ReadError> {
    let action = |item: Node| item.text()?.parse::<A>().map_err(|error| item.error(error.to_string()));
    replay.require("actions")?.list(action)
}

/// A replay file. `boosters` is `None` for the games that have none.
pub fn replay(format: u8, level: Value, seed: u64, boosters: Option<Vec<String>>, actions: &[impl Display]) -> Value {
    let actions: Vec<String> = actions.iter().map(ToString::to_string).collect();
    without_nulls(json!({"format": format, "level": level, "seed": seed, "boosters": boosters, "actions": actions}))
}

/// Removes an object's keys that are null. A file leaves out whatever has its default value.
pub fn without_nulls(mut object: Value) -> Value {
    if let Some(entries) = object.as_object_mut() {
        entries.retain(|_, value| !value.is_null());
    }
    object
}
