//! A damaged file is refused with a message or plays by the rules. It never panics or hangs.

use crate::mutate::mutate;
use crate::oracle::{Coverage, check_replay};
use crate::random_level::random_level;
use crate::random_play::play_randomly;
use crate::seeds;
use crate::stored_replays::stored;
use hedgerow::rules::match3::{Level, Replay};
use hedgerow::rules::{ReadError, Rng};

const DAMAGES_PER_FILE: u64 = 50;

/// Damages each file in many ways, and hands what still loads to `play`.
pub fn damage<T>(files: impl Iterator<Item = Vec<u8>>, read: fn(&[u8]) -> Result<T, ReadError>, play: fn(T)) {
    let mut rng = Rng::new(1);
    let (mut loaded, mut refused) = (0, 0);
    for file in files {
        for _ in 0..DAMAGES_PER_FILE {
            match read(&mutate(&file, &mut rng)) {
                Ok(value) => {
                    loaded += 1;
                    play(value);
                }
                Err(error) => {
                    refused += 1;
                    let message = error.to_string();
                    let names_place =
                        ["line ", "the file is empty", "this is not text"].map(|start| message.starts_with(start));
                    assert!(names_place.contains(&true) && message.len() < 400 && !message.contains('\n'), "{message}");
                }
            }
        }
    }
    assert!(loaded * 50 > refused && refused > loaded, "{loaded} loaded and {refused} were refused");
}

#[test]
fn damaged_levels_are_refused_or_play() {
    damage(seeds(100).map(|seed| random_level(seed).to_json().into_bytes()), Level::from_json, |level| {
        assert_eq!(Level::from_json(level.to_json().as_bytes()).as_ref(), Ok(&level));
        play_randomly(&level, 1, &mut Coverage::default());
    });
}

#[test]
fn damaged_replays_are_refused_or_play() {
    let files = seeds(4).flat_map(|_| stored()).map(|(_, bytes, _)| bytes);
    damage(files, Replay::from_json, |replay| check_replay(&replay, &mut Coverage::default()));
}
