//! One pack in the save, with what the player has won in it.

use super::{Salvage, SavePart};
use crate::editing::Pack;
use crate::json::Node;
use crate::rules::match3::LevelSpec;
use serde_json::{Value, json};
use std::sync::Arc;

/// Its two lists have an item for each of the pack's levels.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedPack {
    pack: Arc<Pack>,
    stars: Vec<u8>,
    /// Whether the level was taken from My levels on this device, and so follows the one there that has its id.
    is_linked: Vec<bool>,
    /// The index of the level that the player last went to.
    at: usize,
}

impl SavedPack {
    pub fn new(pack: Pack) -> Self {
        let count = pack.levels.len();
        Self { pack: Arc::new(pack), stars: vec![0; count], is_linked: vec![false; count], at: 0 }
    }

    /// A pack that is made on this device. Each level comes with whether it is linked to My levels.
    pub fn made(id: Option<String>, title: String, levels: Vec<(Arc<LevelSpec>, bool)>) -> Self {
        let (levels, is_linked) = levels.into_iter().unzip();
        Self { is_linked, ..Self::new(Pack { id, title, levels }) }
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn stars(&self) -> &[u8] {
        &self.stars
    }

    pub fn all_stars(&self) -> u32 {
        self.stars.iter().copied().map(u32::from).sum()
    }

    pub fn is_linked(&self, index: usize) -> bool {
        self.is_linked[index]
    }

    pub fn at(&self) -> usize {
        self.at
    }

    /// The first level with no stars, from where the player stands and then from the start.
    pub fn next_to_win(&self) -> Option<usize> {
        (self.at..self.stars.len()).chain(0..self.at).find(|&index| self.stars[index] == 0)
    }

    pub(super) fn go_to(&mut self, index: usize) {
        self.at = index.min(self.stars.len() - 1);
    }

    pub(super) fn contains(&self, spec: &LevelSpec) -> bool {
        self.pack.levels.iter().any(|level| **level == *spec)
    }

    pub(super) fn win(&mut self, spec: &LevelSpec, stars: u8) {
        for (best, _) in self.stars.iter_mut().zip(&self.pack.levels).filter(|(_, level)| ***level == *spec) {
            *best = stars.max(*best);
        }
    }

    /// The level that `spec` has become in this copy.
    pub(super) fn newer_version_of(&self, spec: &LevelSpec) -> Option<Arc<LevelSpec>> {
        let alone = Pack { id: None, title: String::new(), levels: vec![Arc::new(spec.clone())] };
        alone.places_in(&self.pack)[0].map(|index| self.pack.levels[index].clone())
    }

    /// This copy of the pack, with the stars that `other` has on the levels that are in both.
    pub(super) fn with_stars_of(mut self, other: &Self) -> Self {
        let places = self.pack.places_in(&other.pack);
        for (stars, place) in self.stars.iter_mut().zip(places) {
            *stars = place.map_or(0, |place| other.stars[place]).max(*stars);
        }
        self
    }

    /// This copy, followed by the wanted levels of `other` that it lacks. `None` if that is too much for a pack.
    pub(super) fn with_levels_of(&self, other: &Self, is_wanted: impl Fn(usize) -> bool) -> Option<Self> {
        let (mut joined, places) = (self.clone(), other.pack.places_in(&self.pack));
        for index in (0..places.len()).filter(|&index| places[index].is_none() && is_wanted(index)) {
            Arc::make_mut(&mut joined.pack).levels.push(other.pack.levels[index].clone());
            joined.stars.push(other.stars[index]);
            joined.is_linked.push(other.is_linked[index]);
        }
        let has_grown = joined.stars.len() > self.stars.len();
        (!has_grown || joined.stars.len() <= Pack::MAX_LEVELS && joined.pack.size() <= Pack::MAX_BYTES)
            .then_some(joined)
    }

    /// The same levels and stars, in a pack that is no copy of this one.
    pub(super) fn set_apart(&self) -> Self {
        let id = Some(format!("{:08x}", crc32fast::hash(self.pack.to_json().as_bytes())));
        Self { pack: Arc::new(Pack { id, ..Pack::clone(&self.pack) }), ..self.clone() }
    }

    /// The index of the linked level that has the id of `spec`.
    pub(super) fn link_to(&self, spec: &LevelSpec) -> Option<usize> {
        (0..self.stars.len()).find(|&index| self.is_linked[index] && self.pack.levels[index].id == spec.id)
    }

    pub(super) fn unlink(&mut self, index: usize) {
        self.is_linked[index] = false;
    }

    /// This copy in the place of `older`. A level that someone else has changed no longer follows My levels.
    pub(super) fn replacing(mut self, older: &Self) -> Self {
        let places = self.pack.places_in(&older.pack);
        for (index, place) in places.iter().enumerate().filter_map(|(index, place)| Some((index, (*place)?))) {
            self.is_linked[index] |= older.is_linked[place] && self.pack.levels[index] == older.pack.levels[place];
        }
        self.at = places.iter().position(|&place| place == Some(older.at)).unwrap_or(0);
        self.with_stars_of(older)
    }

    /// The pack with its linked levels as they now are in `own`, or `None` if none has changed. A level that cannot be
    /// played at present stays as it was.
    pub(super) fn following(&self, own: &[Arc<LevelSpec>]) -> Option<Self> {
        let mut pack = Pack::clone(&self.pack);
        for (level, _) in pack.levels.iter_mut().zip(&self.is_linked).filter(|(_, is_linked)| **is_linked) {
            let namesakes: Vec<_> = own.iter().filter(|own| own.id.is_some() && own.id == level.id).collect();
            if let [newer] = namesakes[..]
                && newer != level
                && newer.checked().is_ok()
            {
                *level = newer.clone();
            }
        }
        (pack != *self.pack && pack.size() <= Pack::MAX_BYTES).then(|| Self { pack: Arc::new(pack), ..self.clone() })
    }

    /// Damage to the stars or the links does not cost the pack.
    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Option<Self> {
        let part = SavePart::OwnLevel;
        let mut kept = Self::new(salvage.required(part, node, "pack", Pack::from_trusted_node)?);
        salvage.allow_only(part, node, &["pack", "stars", "linked", "at"]);
        let last = kept.stars.len() - 1;
        let stars = salvage.optional(part, node, "stars", |list| list.list(|stars| stars.integer(0..=3)));
        kept.stars.iter_mut().zip(stars.unwrap_or_default()).for_each(|(slot, stars)| *slot = stars);
        for index in salvage.list(part, node, "linked", |index| index.integer(0..=last)) {
            kept.is_linked[index] = true;
        }
        kept.at = salvage.optional(SavePart::Other, node, "at", |index| index.integer(0..=last)).unwrap_or(0);
        Some(kept)
    }

    pub(super) fn to_json(&self) -> Value {
        let linked: Vec<usize> = (0..self.is_linked.len()).filter(|&index| self.is_linked[index]).collect();
        json!({"pack": self.pack.to_value(), "stars": self.stars, "linked": linked, "at": self.at})
    }
}
