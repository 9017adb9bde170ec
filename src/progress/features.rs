//! The parts of the game that a new player is given one at a time, so that they are never shown ten buttons at once.

use super::{Salvage, SavePart};
use crate::json::Node;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Map,
    Modes,
    Honeycomb,
    Friends,
    Classic,
    Wilds,
    Lanes,
    Editor,
}

/// A set of features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features(u8);

impl Feature {
    /// In the order in which they arrive.
    pub const NAMED: [(&str, Self); 8] = [
        ("map", Self::Map),
        ("modes", Self::Modes),
        ("honeycomb", Self::Honeycomb),
        ("friends", Self::Friends),
        ("classic", Self::Classic),
        ("wilds", Self::Wilds),
        ("lanes", Self::Lanes),
        ("editor", Self::Editor),
    ];

    /// How many levels the player must have won, on all trails together.
    pub fn wins_needed(self) -> usize {
        [3, 7, 10, 13, 17, 21, 25, 30][self as usize]
    }
}

impl Features {
    pub const ALL: Self = Self(u8::MAX);

    pub fn contains(self, feature: Feature) -> bool {
        self.0 >> feature as u8 & 1 == 1
    }

    pub fn with(self, feature: Feature) -> Self {
        Self(self.0 | 1 << feature as u8)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// A save from before features came one at a time has no list, and keeps them all. So does one whose list is damaged.
    pub(super) fn read(save: Node, salvage: &mut Salvage) -> Self {
        let read = |list: Node| {
            list.items()?
                .try_fold(Self::default(), |known, name| Ok(known.with(name.one_of("feature", &Feature::NAMED)?)))
        };
        salvage.optional(SavePart::Other, save, "features", read).unwrap_or(Self::ALL)
    }

    pub(super) fn to_json(self) -> Value {
        Feature::NAMED.into_iter().filter(|&(_, feature)| self.contains(feature)).map(|(name, _)| name).collect()
    }
}
