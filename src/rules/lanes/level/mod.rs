//! A level: its lawn, its plants and pests, and its waves. Times are in seconds and lengths in cells, as in the file.

mod read;
mod write;

use super::{CELL, Distance, Id};
use crate::json::{self, Decimal, Node, ReadError};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The most kinds of plant in a level: as many cards as fit on a phone's screen.
pub const MAX_CARDS: usize = 12;

/// A level whose numbers are all in range, and whose waves are in order and name only its own pests and lanes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) number: Option<u32>,
    pub(super) lanes: usize,
    pub(super) length: usize,
    pub(super) start_sun: u32,
    pub(super) sky: Sky,
    pub(super) plants: Vec<PlantKind>,
    pub(super) pests: Vec<PestKind>,
    pub(super) waves: Vec<Wave>,
    /// A digest of all that decides how the level plays. It is never stored, so it may differ between releases.
    pub(super) fingerprint: u64,
}

/// The sun that falls from the sky.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sky {
    pub worth: u32,
    pub interval: Decimal,
    /// No sun falls while this many are uncollected.
    pub most: usize,
}

/// A kind of plant. It has each behaviour whose settings are given, and with none it is just a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlantKind {
    pub id: Id,
    pub cost: u32,
    pub hp: u32,
    pub cooldown: Decimal,
    pub harvest: Option<Harvest>,
    pub shooting: Option<Shooting>,
    pub blast: Option<Blast>,
}

/// The sun that a plant produces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Harvest {
    pub worth: u32,
    pub interval: Decimal,
    pub first: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shooting {
    pub damage: u32,
    pub rate: Decimal,
    pub speed: Decimal,
    /// The fraction of its speed that a pest loses when hit.
    pub slow: Decimal,
    pub slow_for: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blast {
    pub damage: u32,
    pub radius: Decimal,
    pub fuse: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PestKind {
    pub id: Id,
    pub hp: u32,
    pub speed: Decimal,
    pub eat: u32,
    pub bite: Decimal,
    pub armour: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    pub at: Decimal,
    pub count: u32,
    /// The kind of pest, as an index into the level's list.
    pub pest: usize,
    pub gap: Decimal,
    /// The lanes that its pests use, in rotation. If empty, each pest gets a random lane.
    pub lanes: Vec<usize>,
    /// Whether the player is warned of it.
    pub big: bool,
}

/// The artwork for a plant or pest. It is chosen from the kind's stats, and no rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Marigold,
    Foxglove,
    Pumpkin,
    Snowdrop,
    Puffball,
    Slug,
    Snail,
    Beetle,
    Caterpillar,
}

impl Level {
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        json::read(bytes, Self::from_node)
    }

    /// The level as a tidy file.
    pub fn to_json(&self) -> String {
        json::print_file(&self.to_value())
    }

    fn fingerprinted(self) -> Self {
        // Every field is listed so that adding one is a compile error here.
        let Self { lanes, length, start_sun, sky, plants, pests, waves, number: _, fingerprint: _ } = &self;
        let mut hasher = DefaultHasher::new();
        (lanes, length, start_sun, sky, plants, pests).hash(&mut hasher);
        for Wave { at, count, pest, gap, lanes, big: _ } in waves {
            (at, count, pest, gap, lanes).hash(&mut hasher);
        }
        Self { fingerprint: hasher.finish(), ..self }
    }

    pub(crate) fn to_value(&self) -> serde_json::Value {
        write::level(self)
    }

    #[doc(hidden)]
    pub fn from_node(node: Node) -> Result<Self, ReadError> {
        read::level(node)
    }

    /// Whether a file has any key of a Garden Watch level. This tells the games' files apart.
    #[doc(hidden)]
    pub fn is_meant_by(file: Node) -> bool {
        ["plants", "zombies", "waves", "startSun"].iter().any(|key| file.get(key).is_some())
    }

    #[doc(hidden)]
    pub fn number(&self) -> Option<u32> {
        self.number
    }

    #[doc(hidden)]
    pub fn lanes(&self) -> usize {
        self.lanes
    }

    /// The cells in a lane.
    #[doc(hidden)]
    pub fn length(&self) -> usize {
        self.length
    }

    #[doc(hidden)]
    pub fn plants(&self) -> &[PlantKind] {
        &self.plants
    }

    #[doc(hidden)]
    pub fn pests(&self) -> &[PestKind] {
        &self.pests
    }

    #[doc(hidden)]
    pub fn waves(&self) -> &[Wave] {
        &self.waves
    }

    #[doc(hidden)]
    pub fn pest_count(&self) -> u64 {
        self.waves.iter().map(|wave| u64::from(wave.count)).sum()
    }

    /// The species of each card and then of each wave, with repeats.
    #[doc(hidden)]
    pub fn species(&self) -> impl Iterator<Item = Species> {
        self.plants.iter().map(PlantKind::species).chain(self.waves.iter().map(|wave| self.pests[wave.pest].species()))
    }

    /// Whether the sky drops no sun.
    #[doc(hidden)]
    pub fn is_cloudy(&self) -> bool {
        self.sky.most == 0
    }

    pub(super) fn far_edge(&self) -> Distance {
        self.length as Distance * CELL
    }
}

impl Species {
    #[rustfmt::skip]
    pub const ALL: [Self; 9] = [
        Self::Marigold, Self::Foxglove, Self::Pumpkin, Self::Snowdrop, Self::Puffball,
        Self::Slug, Self::Snail, Self::Beetle, Self::Caterpillar,
    ];

    pub fn is_pest(self) -> bool {
        matches!(self, Self::Slug | Self::Snail | Self::Beetle | Self::Caterpillar)
    }
}

impl PlantKind {
    pub fn species(&self) -> Species {
        match (self.blast, self.shooting, self.harvest) {
            (Some(_), ..) => Species::Puffball,
            (_, Some(shooting), _) if shooting.slows() => Species::Snowdrop,
            (_, Some(_), _) => Species::Foxglove,
            (.., Some(_)) => Species::Marigold,
            _ => Species::Pumpkin,
        }
    }
}

impl Shooting {
    pub fn slows(self) -> bool {
        self.slow > Decimal::ZERO
    }

    /// The damage after armour. A shot that does any damage always does at least 1.
    pub fn damage_to(self, pest: &PestKind) -> u32 {
        self.damage.saturating_sub(pest.armour).max(self.damage.min(1))
    }
}

impl PestKind {
    pub fn species(&self) -> Species {
        match self {
            Self { armour: 1.., .. } => Species::Snail,
            Self { hp: 600.., .. } => Species::Caterpillar,
            Self { speed, .. } if *speed >= Decimal::hundredths(35) => Species::Beetle,
            _ => Species::Slug,
        }
    }
}
