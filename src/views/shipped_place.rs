//! Tells a level of ours from one that only has its id.

use crate::friends::{LevelKey, Place, Trail};
use crate::navigation::Context;
use crate::playtest::wild_level;
use crate::progress::Mode;
use crate::rules::match3::Level;

/// Where `level` is on the trails, if it really is one of theirs. Anybody can write any id, so outside the saga the
/// whole level must be ours, and must not have come from My levels or a pack.
pub fn shipped_place(level: &Level, mode: Mode, cx: &Context) -> Option<Place> {
    let place = cx.assets.trails.place_of(LevelKey::of(level))?;
    let is_ours = match cx.level_at(place) {
        // A saved game keeps its place, though the level may have been retuned since.
        _ if mode == Mode::Saga => true,
        _ if mode == Mode::Pack || cx.save().my_levels.contains(level.spec()) => false,
        Some(ours) => ours == level,
        // In the whole game, a wild level has been generated before it is played or watched.
        None => place.trail == Trail::Wilds && !cx.is_whole_game() && wild_level(place.number as u32) == *level,
    };
    is_ours.then_some(place)
}
