//! The music: four tunes, each a score for a few one-note samples.
//!
//! Their melodies keep to C major pentatonic, as the sound effects do. Their chords add only F, and never B, so that
//! any note of a cascade or a jingle is in harmony with any bar.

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
}

impl Tune {
    pub const ALL: [Self; 4] = [Self::Map, Self::Level, Self::HardLevel, Self::SideGame];

    pub fn score(self) -> Score {
        match self {
            Self::Map => map::WALTZ.score(),
            Self::Level => level::STROLL.score(),
            Self::HardLevel => hard_level::CHASE.score(),
            Self::SideGame => side_game::JIG.score(),
        }
    }

    /// Every tune's score, each at the index `tune as usize`.
    pub fn scores() -> Vec<Score> {
        Self::ALL.map(Self::score).into()
    }
}
