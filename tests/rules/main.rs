//! The match-3 rules and their files, through the library. `HEDGEROW_SOAK=N` multiplies the random runs.

mod bots;
mod cases;
mod damaged_files;
mod edge_cases;
mod editing;
mod editing_elements;
mod editing_surprises;
mod editor_files;
mod element_levels;
mod firing;
mod format_2_files;
mod friends;
mod honeycomb;
mod lanes;
#[path = "../support/mutate.rs"]
mod mutate;
mod oracle;
mod other_level;
mod public_api;
#[path = "../support/random_level.rs"]
mod random_level;
mod random_play;
mod refused_files;
mod sharing;
mod stored_replays;
mod tiny_boards;
mod tuning;
mod wilds;

use hedgerow::rules::match3::Level;
use serde_json::{Value, json};

/// The seeds of a random run that is `usual` long.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    let soak = std::env::var("HEDGEROW_SOAK").map_or(1, |times| times.parse().expect("HEDGEROW_SOAK is a number"));
    0..usual * soak
}

/// A level file of 20 moves that cannot be won, with `keys` written over it.
fn level_file(keys: Value) -> Value {
    let mut file = json!({
        "format": 1,
        "limit": { "moves": 20 },
        "goals": [{ "kind": "score", "count": 1_000_000_000 }],
        "board": ["c d e f c", "e f a d e", "a a e f c", "e f c d e"],
    });
    file.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    file
}

/// `keys`, in a file that says format 2.
fn format_2(mut keys: Value) -> Value {
    keys["format"] = json!(2);
    keys
}

fn level(keys: Value) -> Level {
    Level::from_json(level_file(keys).to_string().as_bytes()).unwrap()
}
