//! What the save keeps about one level of a trail.

use super::{Salvage, SavePart, Wallet, prices};
use crate::friends::PackedGame;
use crate::json::Node;
use serde_json::{Value, json};

/// How many watched solutions to remember per level. Only a level's stored deals can recur, and it has fewer than this.
const SHOWN_DEALS_KEPT: usize = 16;
const LOSSES_BEFORE_HELP: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelRecord {
    /// Zero until the level has been won.
    pub stars: u8,
    pub best: Option<PackedGame>,
    /// Whether the player has won it in fewer moves than the bot took on the same deal, with no boost.
    pub has_badge: bool,
    /// Losses since the last win.
    pub(super) losses: u32,
    /// The seeds whose solution the player has watched.
    shown: Vec<u64>,
}

impl LevelRecord {
    pub(super) const fn with(stars: u8, has_badge: bool) -> Self {
        Self { stars, best: None, has_badge, losses: 0, shown: Vec::new() }
    }

    pub fn is_owed_a_gentler_deal(&self) -> bool {
        self.losses >= LOSSES_BEFORE_HELP
    }

    pub fn was_shown(&self, seed: u64) -> bool {
        self.shown.contains(&seed)
    }

    pub(super) fn show_solution(&mut self, seed: u64) {
        self.shown.retain(|&earlier| earlier != seed);
        self.shown.insert(0, seed);
        self.shown.truncate(SHOWN_DEALS_KEPT);
    }

    /// Keeps the better of everything.
    pub(super) fn absorb(&mut self, theirs: &Self) {
        self.stars = self.stars.max(theirs.stars);
        self.has_badge |= theirs.has_badge;
        if theirs.best.as_ref().map(PackedGame::score) > self.best.as_ref().map(PackedGame::score) {
            self.best.clone_from(&theirs.best);
        }
        for &seed in theirs.shown.iter().take(SHOWN_DEALS_KEPT) {
            if !self.was_shown(seed) {
                self.shown.push(seed);
            }
        }
    }

    /// The coins and gems that reaching its stars has paid.
    pub(super) fn prizes(&self, is_hard: bool) -> Wallet {
        let mut prize = Wallet::EMPTY;
        for star in 1..=self.stars {
            prize += prices::NEW_STAR;
            match star {
                1 => prize += prices::FIRST_WIN,
                3 => prize += prices::THIRD_STAR,
                _ => {}
            }
        }
        if self.stars > 0 && is_hard {
            prize += prices::HARD_WIN;
        }
        prize
    }

    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        let part = SavePart::Progress;
        salvage.allow_only(part, node, &["stars", "best", "badge", "losses", "shown"]);
        let best = salvage.optional(part, node, "best", PackedGame::read);
        let stars = salvage.required(part, node, "stars", |stars| stars.integer(0..=3));
        Self {
            stars: stars.or(best.as_ref().map(PackedGame::stars)).unwrap_or(0),
            best,
            has_badge: salvage.optional(part, node, "badge", Node::boolean).unwrap_or(false),
            losses: salvage.optional(part, node, "losses", |losses| losses.integer(0..=u32::MAX)).unwrap_or(0),
            shown: salvage.list(part, node, "shown", |seed| seed.integer(0..=u64::MAX)),
        }
    }

    pub(super) fn to_json(&self) -> Value {
        let mut json = json!({"stars": self.stars});
        if let Some(best) = &self.best {
            json["best"] = best.to_text().into();
        }
        if self.has_badge {
            json["badge"] = true.into();
        }
        if self.losses > 0 {
            json["losses"] = self.losses.into();
        }
        if !self.shown.is_empty() {
            json["shown"] = self.shown.clone().into();
        }
        json
    }
}
