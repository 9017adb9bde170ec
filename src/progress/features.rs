//! The parts of the game that a new player is given one at a time, so that they are never shown ten buttons at once.

use super::my_levels::MyLevels;
use super::{Salvage, Save, SavePart};
use crate::friends::{Trail, Trails};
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

    /// Those that arrive before `feature`.
    pub fn before(feature: Feature) -> Self {
        Self((1 << feature as u8) - 1)
    }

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

impl Save {
    /// The features that the player can reach.
    pub fn features(&self) -> Features {
        if self.settings.opens_everything { Features::ALL } else { self.features_in_use() }
    }

    /// A friend's card or a level can be pasted before Fox has spoken of them.
    fn features_in_use(&self) -> Features {
        let mut features = self.introduced;
        if !self.friends.all().is_empty() {
            features = features.with(Feature::Friends);
        }
        if self.saga.trail != Trail::Campaign {
            // Open everything has been turned off again, and the map's trail button is the only way back.
            features = features.with(Feature::Map).with(Feature::Classic);
        }
        if self.my_levels != MyLevels::default() {
            features = features.with(Feature::Editor);
        }
        features
    }

    /// Call it before a friend or a level may be removed, so that the last one does not take its feature with it.
    pub(super) fn keep_features_in_use(&mut self) {
        self.introduced = self.features_in_use();
    }

    /// The next feature for Fox to introduce, if the player has come far enough.
    pub fn feature_due(&self, trails: &Trails) -> Option<Feature> {
        let wins: usize = Trail::ALL.into_iter().map(|trail| self.saga[trail].furthest_win(&trails[trail])).sum();
        let is_ready = |feature: Feature| {
            wins >= feature.wins_needed() && (feature != Feature::Wilds || self.is_trail_open(Trail::Wilds, trails))
        };
        let features = Feature::NAMED.into_iter().map(|(_, feature)| feature);
        features.filter(|&feature| !self.features().contains(feature)).find(|&feature| is_ready(feature))
    }
}
