//! The music: five tunes, each a score for a few one-note samples.
//!
//! Their melodies keep to C major pentatonic, as the sound effects do. Their chords add only F, and never B, so that
//! any note of a cascade or a jingle is in harmony with any bar.

mod garden;
mod hard_level;
mod instruments;
mod level;
mod map;
mod notation;
mod side_game;

use crate::engine::audio::Score;

/// The music that a screen asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Map,
    Level,
    HardLevel,
    SideGame,
    Cottage,
    Orchard,
    Mill,
    Kitchen,
    Wood,
}

impl Tune {
    pub const ALL: [Self; 9] = [
        Self::Map,
        Self::Level,
        Self::HardLevel,
        Self::SideGame,
        Self::Cottage,
        Self::Orchard,
        Self::Mill,
        Self::Kitchen,
        Self::Wood,
    ];

    pub fn of_garden(garden: usize) -> Self {
        Self::ALL[Self::Cottage as usize + garden % garden::VARIATIONS.len()]
    }

    pub fn score(self) -> Score {
        match self {
            Self::Map => map::WALTZ.score(),
            Self::Level => level::STROLL.score(),
            Self::HardLevel => hard_level::CHASE.score(),
            Self::SideGame => side_game::JIG.score(),
            _ => garden::VARIATIONS[self as usize - Self::Cottage as usize].score(),
        }
    }

    /// Every tune's score, each at the index `tune as usize`.
    pub fn scores() -> Vec<Score> {
        Self::ALL.map(Self::score).into()
    }
}
