//! Generates wild levels ahead of need, a slice before each frame, and keeps the last few.

use crate::friends::{LAST_WILD, Trail, Trails};
use crate::playtest::WildGenerator;
use crate::progress::Save;
use crate::rules::match3::Level;
use std::collections::VecDeque;

/// Enough for the player's next two, and those that they have just looked at.
const LEVELS_KEPT: usize = 12;

#[derive(Default)]
pub struct WildLevels {
    /// Latest first.
    ready: VecDeque<(usize, Level)>,
    making: Option<(usize, WildGenerator)>,
    /// The level that the player is waiting for, which comes before any other.
    pub awaited: Option<usize>,
}

impl WildLevels {
    pub fn get(&self, number: usize) -> Option<&Level> {
        self.ready.iter().find(|(ready, _)| *ready == number).map(|(_, level)| level)
    }

    /// The level to work on: the one that is awaited, the player's next two while they are in the Wilds, or one on
    /// which a friend claims a win.
    pub fn wanted(&self, save: &Save, trails: &Trails) -> Option<usize> {
        let current = (save.saga.trail == Trail::Wilds).then(|| save.saga.place(trails).number);
        let own = self.awaited.into_iter().chain(current).chain(current.map(|number| (number + 1).min(LAST_WILD)));
        let claimed = || save.friends.all().iter().find_map(|friend| Some(friend.wild_claim()? as usize));
        own.into_iter().find(|&number| self.get(number).is_none()).or_else(claimed)
    }

    /// Works on a level for as long as `keep_going` says, and returns it if it is then ready.
    pub fn work(&mut self, number: usize, keep_going: &mut dyn FnMut() -> bool) -> Option<&Level> {
        if self.get(number).is_none() {
            self.making.take_if(|(making, _)| *making != number);
            let (_, generator) = self.making.get_or_insert_with(|| (number, WildGenerator::new(number as u32)));
            self.ready.push_front((number, generator.work(keep_going)?));
            self.ready.truncate(LEVELS_KEPT);
            self.making = None;
        }
        self.get(number)
    }
}
