//! First wins in a row, and the starting boosters that they give.

use super::{Salvage, SavePart};
use crate::json::Node;
use crate::rules::match3::Booster;
use serde_json::Value;

/// Each win in a row adds the next of these. A saved game holds only how many it was given, so the order is fixed.
pub(super) const STREAK_GIFTS: [Booster; 3] = [Booster::Special, Booster::Moves, Booster::Rainbow];

/// It holds where the run of wins began, and not its length. That only ever grows, so two copies of a save merge like
/// any other record: the wins of both count, each once, and a loss in either ends the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// How many levels had been won before it.
    began_after: u32,
    /// The player would rather start without its gifts.
    pub is_declined: bool,
}

impl Streak {
    pub(super) fn length(self, levels_won: u32) -> u32 {
        levels_won.saturating_sub(self.began_after)
    }

    pub(super) fn end(&mut self, levels_won: u32) {
        self.began_after = levels_won;
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.began_after = self.began_after.max(other.began_after);
    }

    /// A save without `streak_after` starts with a streak of 0.
    pub(super) fn read(saga: Node, levels_won: u32, salvage: &mut Salvage) -> Self {
        let began_after = salvage.optional(SavePart::Other, saga, "streak_after", |count| count.integer(0..=u32::MAX));
        Self {
            began_after: began_after.unwrap_or(levels_won),
            is_declined: salvage.optional(SavePart::Other, saga, "no_gifts", Node::boolean).unwrap_or(false),
        }
    }

    /// Adds its keys to the saga's.
    pub(super) fn write(self, saga: &mut Value) {
        saga["streak_after"] = self.began_after.into();
        if self.is_declined {
            saga["no_gifts"] = true.into();
        }
    }
}

/// The starting boosters that so many wins in a row give.
pub fn gifts_for(wins_in_a_row: u32) -> &'static [Booster] {
    &STREAK_GIFTS[..STREAK_GIFTS.len().min(wins_in_a_row as usize)]
}
