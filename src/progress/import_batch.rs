//! The levels and packs that have come in one message or file, on their way into the save.

use super::SavedPack;
use super::my_levels::MyLevels;
use crate::editing::Pack;
use crate::json::ReadError;
use crate::rules::match3::{Level, LevelSpec};
use crate::sharing::Kind;

/// Each list is in the order of the message.
#[derive(Default)]
pub struct ImportBatch {
    pub levels: Vec<LevelSpec>,
    pub packs: Vec<Pack>,
}

impl ImportBatch {
    /// Adds a pack, or else a level, if it can be played.
    pub fn add(&mut self, kind: Kind, json: &[u8]) -> Result<(), ReadError> {
        match kind {
            Kind::Pack => self.packs.push(Pack::from_json(json)?),
            _ => self.levels.push(Level::from_json(json)?.spec().clone()),
        }
        Ok(())
    }

    /// `my_levels` with all of this in it, or `None` if there is no room. Whatever was open in it still is.
    ///
    /// A pack follows its levels by their ids, so another level that comes with one of those ids loses it.
    pub fn added_to(&mut self, my_levels: &MyLevels) -> Option<MyLevels> {
        for level in &mut self.levels {
            if my_levels.packs.is_linked_to(level) && !my_levels.contains(level) {
                level.id = None;
            }
        }
        let mut joined = my_levels.joined_with(&MyLevels::of(&self.levels))?;
        joined.packs = my_levels.packs.clone();
        joined.packs.import(&self.packs).then_some(joined)
    }

    /// The index of its last pack, once it has been added.
    pub fn pack_in(&self, my_levels: &MyLevels) -> Option<usize> {
        my_levels.packs.index_of_copy(&SavedPack::new(self.packs.last()?.clone()))
    }
}
