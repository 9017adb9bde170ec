//! The trails of numbered levels, and finding a level on them.

use super::{LevelKey, TrailLevel};
use crate::rules::match3::Level;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// A gate stands after every so many levels.
pub const LEVELS_PER_EPISODE: usize = 20;
/// The Wilds stop here only so that a save or a card cannot claim a place that needs gigabytes to store.
pub const LAST_WILD: usize = 1_000_000;

/// Cards list trails in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trail {
    #[default]
    Campaign,
    /// The levels of version 0.1, with the classic rule book.
    Classic,
    /// Levels that are generated from their numbers.
    Wilds,
}

/// A level's trail, and its number there from 1. It is written as on the command line: `24`, `classic-24`, `wild-24`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub trail: Trail,
    pub number: usize,
}

/// The levels of one trail. The Wilds have none that are stored.
#[derive(Clone)]
pub struct TrailLevels {
    pub trail: Trail,
    levels: Arc<[TrailLevel]>,
}

/// The levels of every trail. Clones share them.
#[derive(Clone)]
pub struct Trails {
    trails: [TrailLevels; 3],
    places: Arc<BTreeMap<LevelKey, Place>>,
}

impl Trail {
    pub const NAMED: [(&str, Self); 3] =
        [("campaign", Self::Campaign), ("classic", Self::Classic), ("wilds", Self::Wilds)];
    pub const ALL: [Self; 3] = [Self::Campaign, Self::Classic, Self::Wilds];
    /// How many kinds of scenery there are for an episode.
    pub const SCENERIES: usize = 10;

    pub const fn at(self, number: usize) -> Place {
        Place { trail: self, number }
    }

    /// What stands before a level's number in its name.
    pub fn prefix(self) -> &'static str {
        ["", "classic-", "wild-"][self]
    }

    /// The scenery of an episode, both counted from 0. The map's design, the backdrop and the name all go by it.
    pub fn scenery(self, episode: usize) -> usize {
        match self {
            Self::Campaign => [0, 1, 2, 3, 6, 4, 7, 8, 5, 9][episode % Self::SCENERIES],
            Self::Classic => episode % 6,
            Self::Wilds => [6, 4, 9, 3, 8, 2, 5, 1, 7, 0][episode % Self::SCENERIES],
        }
    }
}

impl<T> Index<Trail> for [T; 3] {
    type Output = T;

    fn index(&self, trail: Trail) -> &T {
        &self[trail as usize]
    }
}

impl<T> IndexMut<Trail> for [T; 3] {
    fn index_mut(&mut self, trail: Trail) -> &mut T {
        &mut self[trail as usize]
    }
}

/// The episode that a level's number is in. Both count from 1.
pub fn episode_of(number: usize) -> usize {
    number.div_ceil(LEVELS_PER_EPISODE)
}

impl Place {
    pub fn next(self) -> Self {
        self.trail.at(self.number + 1)
    }

    pub fn scenery(self) -> usize {
        self.trail.scenery(episode_of(self.number).saturating_sub(1))
    }

    /// The inverse of `Display`. A number that is too large to hold becomes the largest.
    pub fn from_name(name: &str) -> Option<Self> {
        Trail::ALL.into_iter().find_map(|trail| {
            let digits = name.strip_prefix(trail.prefix())?;
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| trail.at(digits.parse().unwrap_or(usize::MAX)))
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.trail.prefix(), self.number)
    }
}

impl TrailLevels {
    /// Reads each level as it is reached.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter_map(|entry| entry.level.as_ref())
    }

    /// Each level's [`saved_id`](super::saved_id), in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.levels.iter().map(|entry| &*entry.id)
    }

    pub fn id(&self, number: usize) -> Option<&str> {
        Some(&self.entry(number)?.id)
    }

    pub fn level(&self, number: usize) -> Option<&Level> {
        self.entry(number)?.level.as_ref()
    }

    pub fn count(&self) -> usize {
        if self.trail == Trail::Wilds { LAST_WILD } else { self.levels.len() }
    }

    pub fn episodes(&self) -> usize {
        episode_of(self.count())
    }

    pub fn is_hard(&self, number: usize) -> bool {
        match self.trail {
            Trail::Wilds => crate::playtest::is_hard_wild(number as u32),
            _ => self.entry(number).is_some_and(|entry| entry.is_hard),
        }
    }

    fn entry(&self, number: usize) -> Option<&TrailLevel> {
        self.levels.get(number.checked_sub(1)?)
    }
}

impl Trails {
    pub fn new(campaign: Vec<TrailLevel>, classic: Vec<TrailLevel>) -> Self {
        let of = |trail, levels: Vec<TrailLevel>| TrailLevels { trail, levels: levels.into() };
        let trails = [of(Trail::Campaign, campaign), of(Trail::Classic, classic), of(Trail::Wilds, Vec::new())];
        let mut places = BTreeMap::new();
        for TrailLevels { trail, levels } in &trails {
            for (number, level) in (1..).zip(levels.iter()) {
                places.entry(level.key).or_insert(trail.at(number));
            }
        }
        Self { trails, places: places.into() }
    }

    /// `None` for a wild level too, which must be generated.
    pub fn level(&self, place: Place) -> Option<&Level> {
        self[place.trail].level(place.number)
    }

    /// The level that stands in where one is needed and `place` has none.
    pub fn level_or_first(&self, place: Place) -> &Level {
        self.level(place).or(self[Trail::Campaign].level(1)).expect("the first level is read at launch")
    }

    pub fn shipped(&self) -> impl Iterator<Item = &Level> {
        self.trails.iter().flat_map(TrailLevels::levels)
    }

    /// A level is known by its id, so it is found even after it has been retuned or moved.
    pub fn place_of(&self, key: LevelKey) -> Option<Place> {
        match key {
            LevelKey::Wild(number) => Some(Trail::Wilds.at(number as usize)),
            LevelKey::Hash(_) => self.places.get(&key).copied(),
        }
    }
}

impl Index<Trail> for Trails {
    type Output = TrailLevels;

    fn index(&self, trail: Trail) -> &TrailLevels {
        &self.trails[trail]
    }
}
