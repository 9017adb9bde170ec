//! Plays the stored replays, makes some wild levels, and exits with the number that miss their pinned hash. It needs no
//! files, so the same program runs on another chip or in bare WebAssembly.

use hedgerow::playtest::wild_level;
use hedgerow::rules::match3::Replay;
use hedgerow::rules::{StateHasher, lanes};
use std::process::ExitCode;

macro_rules! stored {
    ($($name:literal)*) => { [$(($name, include_bytes!(concat!("../tests/data/replays/", $name)).as_slice())),*] };
}

const PINNED: &str = concat!(
    include_str!("../tests/data/replays/hashes.txt"),
    include_str!("../tests/data/lanes/hashes.txt"),
    include_str!("../tests/data/wilds/hashes.txt")
);
const LANES: [(&str, &[u8]); 2] = [
    ("wins/sample.json", include_bytes!("../tests/data/lanes/wins/sample.json")),
    ("every-kind.json", include_bytes!("../tests/data/lanes/every-kind.json")),
];

fn main() -> ExitCode {
    let replays = stored! {
        "crates-and-waiting-belt.json" "endless-cascade.json" "fuse-burns-out.json" "no-swap-left.json"
        "portals-belts-and-moss.json" "rainbow-combos-and-shuffle.json" "timed-acorns.json" "two-rainbows.json"
        "firing-on-format-1.json" "every-element.json" "carried-blaster-and-spare-moves.json" "flyer-combos.json"
        "covered-snail.json" "hutch-and-covered-fuse.json"
    };
    let line_of = |(name, file)| Some(format!("{name} {:016x}", Replay::from_json(file).ok()?.end().hash()));
    let lanes_line_of =
        |(name, file)| Some(format!("{name} {:016x}", lanes::Replay::from_json(file).ok()?.end().hash()));
    let wild_line_of = |number: u32| {
        let mut hasher = StateHasher::default();
        wild_level(number).to_json().bytes().for_each(|byte| hasher.add(u64::from(byte)));
        format!("wild-{number} {:016x}", hasher.value())
    };
    let mut found: Vec<String> =
        replays.into_iter().filter_map(line_of).chain(LANES.into_iter().filter_map(lanes_line_of)).collect();
    found.extend([1, 90, 1234, u32::MAX].map(wild_line_of));
    let missed: Vec<&str> = PINNED.lines().filter(|&pinned| !found.iter().any(|line| line == pinned)).collect();
    missed.iter().for_each(|line| eprintln!("missed: {line}"));
    ExitCode::from(missed.len() as u8)
}
