//! Games recorded under each format. They must end the same in every release, so a hash here is never updated:
//! a change that breaks one needs a new format.

use crate::oracle::{Coverage, check_replay};
use crate::random_play::{FORMAT_1, FORMAT_2, situations_of_elements};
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
    let (mut format_1, mut format_2) = (Coverage::default(), Coverage::default());
    for (_, bytes, _) in stored() {
        let replay = Replay::from_json(&bytes).unwrap();
        check_replay(&replay, if replay.format() == 1 { &mut format_1 } else { &mut format_2 });
    }
    format_1.assert_met(1, FORMAT_1);
    format_2.assert_met(1, FORMAT_2);
    format_2.assert_met(1, &situations_of_elements(|rule| rule.format > 1));
}

#[test]
fn a_stored_replay_fires_on_a_level_of_format_1() {
    let mut replays = stored().into_iter().map(|(_, bytes, _)| Replay::from_json(&bytes).unwrap());
    assert!(replays.any(|replay| (replay.level.format(), replay.format()) == (1, 2)));
}
