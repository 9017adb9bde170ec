//! Games recorded under format 1. They must end the same in every release, so a hash here is never updated:
//! a change that breaks one needs a new format.

use crate::oracle::{Coverage, Oracle};
use crate::random_play::FORMAT_1;
use hedgerow::rules::match3::Replay;
use std::fs;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/replays");

/// Each replay's name and bytes, with the hash that it ends on.
pub fn stored() -> Vec<(&'static str, Vec<u8>, &'static str)> {
    let lines = include_str!("../data/replays/hashes.txt").lines().map(|line| line.split_once(' ').unwrap());
    lines.map(|(name, hash)| (name, fs::read(format!("{FOLDER}/{name}")).unwrap(), hash)).collect()
}

#[test]
fn stored_replays_end_on_their_pinned_hashes() {
    for (name, bytes, hash) in stored() {
        assert_eq!(format!("{:016x}", Replay::from_json(&bytes).unwrap().end().hash()), hash, "{name}");
    }
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), stored().len() + 1, "a replay has no line in hashes.txt");
}

#[test]
fn stored_replays_use_every_element_between_them() {
    let mut coverage = Coverage::default();
    for (_, bytes, _) in stored() {
        let replay = Replay::from_json(&bytes).unwrap();
        let mut oracle = Oracle::new(&replay.level, replay.seed, &replay.boosters, &mut coverage);
        for &action in &replay.actions {
            oracle.play(action);
        }
    }
    coverage.assert_met(1, FORMAT_1);
}
