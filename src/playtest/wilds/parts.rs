//! What can play a role in a wild level, and when the campaign teaches it.

use crate::rules::match3::Kind::{self, *};

pub struct Part {
    pub letter: u8,
    /// The level of the campaign that teaches it.
    pub taught: u8,
    pub kind: Option<Kind>,
    pub names: [&'static str; 2],
}

pub const NOTHING: u8 = b'-';
pub const SPECIALS: u8 = b'*';
pub const STREAMS: u8 = b'r';
pub const FUSES: u8 = b'z';
pub const BURROWS: u8 = b'B';
pub const EMPTY_CELLS: u8 = b'E';
pub const SPAWNERS: u8 = b'S';

const fn part(letter: u8, taught: u8, kind: Option<Kind>, names: [&'static str; 2]) -> Part {
    Part { letter, taught, kind, names }
}

pub static PARTS: [Part; 30] = [
    part(NOTHING, 0, None, ["", ""]),
    part(SPECIALS, 0, None, ["", ""]),
    part(b'x', 3, Some(Crate), ["The Woodpile", "Market Day"]),
    part(b'v', 8, Some(Leaves), ["Leaf Litter", "Autumn Carpet"]),
    part(b'f', 14, Some(Frost), ["Cold Snap", "Thin Ice"]),
    part(b'a', 21, Some(Acorn), ["Windfall", "Little Oaks"]),
    part(b'h', 27, Some(Hive), ["Busy Bees", "Wild Honey"]),
    part(b'l', 33, Some(Lock), ["Chain Links", "Bolted Shut"]),
    part(b'p', 41, Some(Pot), ["Pot Luck", "Broken Crocks"]),
    part(BURROWS, 47, None, ["", ""]),
    part(b'g', 53, Some(Gnome), ["Gnome Sweet Gnome", "Red Hats"]),
    part(b'w', 61, Some(Meadow), ["Spring Green", "Wild Flowers"]),
    part(b'u', 67, Some(Puffball), ["Puffs of Smoke", "Pop and Scatter"]),
    part(b'b', 81, Some(Bush), ["Wild Berries", "Summer Pudding"]),
    part(STREAMS, 87, None, ["Babbling Brook", "Downstream"]),
    part(b's', 93, Some(Stone), ["Stony Ground", "Hard as Flint"]),
    part(b'e', 101, Some(Hedgehog), ["Evening Stroll", "Prickly Guest"]),
    part(b'm', 107, Some(Moss), ["Moss Garden", "Creeping Green"]),
    part(b't', 113, Some(Hutch), ["Good Neighbours", "Knock Knock"]),
    part(b'k', 121, Some(Pumpkin), ["Pumpkin Pie", "Prize Pumpkin"]),
    part(EMPTY_CELLS, 127, None, ["", ""]),
    part(b'y', 133, Some(Shed), ["Spring Cleaning", "Odds and Ends"]),
    part(b'd', 141, Some(Door), ["Lost Keys", "Open Sesame"]),
    part(SPAWNERS, 147, None, ["", ""]),
    part(b'n', 153, Some(Lantern), ["Lantern Walk", "Night Lights"]),
    part(b'o', 161, Some(Mole), ["Molehills", "Now You See Me"]),
    part(b'c', 167, Some(Caterpillar), ["Hungry Crawlers", "Inch by Inch"]),
    part(FUSES, 173, None, ["Quick, Quick", "Sparks Fly"]),
    part(b'i', 181, Some(Snail), ["Slow and Steady", "Shy Snails"]),
    part(b'q', 187, Some(Mist), ["Morning Mist", "Pea Soup"]),
];

pub fn part_of(letter: u8) -> &'static Part {
    PARTS.iter().find(|part| part.letter == letter).unwrap_or(&PARTS[0])
}

/// How many levels ago the campaign taught it, for a player who has reached wild level `number`.
pub fn age(letter: u8, number: u32) -> Option<u32> {
    number.saturating_add(20).checked_sub(part_of(letter).taught.into())
}
