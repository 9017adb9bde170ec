//! The outlines that boards are cut to.

use crate::rules::Rng;

pub const SIDE: i32 = 9;

/// Each has a name, or none, and the cells that are cut away: from the top of each column of the left half, then from
/// the bottom of each, and then from the side of each row.
#[rustfmt::skip]
pub static OUTLINES: [(&str, &str); 31] = [
    ("Sweetheart", "10012 43210"), ("Bluebell", "63100 11110"), ("Hazelnut", "21110 53210"),
    ("The Battlements", "02020 10000"), ("Red Admiral", "00123 10012 000010000"), ("Rough Diamond", "32100 32100"),
    ("Harvest Moon", "21000 21000"), ("Thatched Roof", "43210 00000 000000111"), ("Coat of Arms", "01110 32100"),
    ("Tulip Time", "01210 42100"), ("Fairy Umbrella", "31000 44000"), ("Sands of Time", "00000 00000 000121000"),
    ("Pricked Ears", "10122 21010"), ("Pine Cone", "43210 21100 000001000"), ("Rose Arch", "21000 00012"),
    ("Paper Boat", "33210 21000"), ("Lucky Leaf", "10012 10012 000010000"), ("Evening Star", "22210 30012"),
    ("Willow Basket", "11111 21000"), ("Garden Urn", "00000 00000 121000012"), ("Speckled Egg", "42100 21000"),
    ("The Watchtower", "90101 90000"), ("", "21000 20202"), ("", "22000 22000"), ("", "10101 01010"),
    ("", "00011 11000"), ("", "32110 00000"), ("", "12210 10001"), ("", "01234 21000"), ("", "20020 10100"),
    ("", "11000 00000 000000010"),
];

#[derive(Clone, Copy)]
pub struct Outline {
    pub name: &'static str,
    top: &'static [u8],
    rest: &'static [u8],
}

impl Outline {
    pub const SQUARE: Self = Self { name: "", top: b"", rest: b"" };

    /// Neighbouring levels choose from different thirds of the table. One in three takes its top from another outline.
    pub fn draw(number: u32, rng: &mut Rng) -> Self {
        let count = OUTLINES.len() as u32;
        let (name, cuts) = OUTLINES[((rng.below(count / 3 + 1) * 3 + number % 3) % count) as usize];
        let other = OUTLINES[rng.below(count) as usize].1;
        let (name, top) = if rng.below(3) == 0 { ("", other) } else { (name, cuts) };
        Self { name, top: top.as_bytes(), rest: cuts.as_bytes() }
    }

    pub fn top_only(self) -> Self {
        Self { top: self.top, ..Self::SQUARE }
    }

    /// How far the floor is raised in a column, counted from the nearer side.
    pub fn floor(self, column: i32) -> i32 {
        digit(self.rest, 6 + column)
    }

    pub fn contains(self, column: i32, row: i32) -> bool {
        (digit(self.top, column)..SIDE - self.floor(column)).contains(&row) && column >= digit(self.rest, 12 + row)
    }
}

fn digit(digits: &[u8], index: i32) -> i32 {
    digits.get(index as usize).map_or(0, |digit| (digit - b'0').into())
}
