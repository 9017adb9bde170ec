//! Everything that a player has, as one value. It is written whole, so no part can get out of step with another.

use super::gardens::Gardens;
use super::honeycomb::HoneycombProgress;
use super::lanes::LanesProgress;
use super::my_levels::MyLevels;
use super::{Attempt, Features, Inventory, Item, ModeProgress, Saga, Settings, SuspendedGames, Wallet, prices};
use crate::friends::{Friends, Place, Profile, Trail, Trails};
use std::sync::Arc;

/// Three levels' worth: a new phone opens on level 1, and its owner may play a little before finding Import.
const NEW_DEVICE_STARS: u32 = 9;

/// It is cloned after every action, so its large parts are behind `Arc`s.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub profile: Profile,
    pub last_screen: LastScreen,
    pub wallet: Wallet,
    pub inventory: Inventory,
    pub settings: Settings,
    pub saga: Saga,
    pub gardens: Gardens,
    /// The features that Fox has told the player of.
    pub introduced: Features,
    /// The match-3 game that is on the screen.
    pub game: Option<Attempt>,
    pub suspended: SuspendedGames,
    pub modes: ModeProgress,
    pub friends: Friends,
    /// The ids of friends who have already earned the player a key, even if they have since been removed.
    pub(super) key_givers: Vec<u64>,
    pub honeycomb: HoneycombProgress,
    pub lanes: LanesProgress,
    pub my_levels: MyLevels,
    /// Progress that was replaced and can be brought back, latest first.
    pub replaced: Vec<Arc<Save>>,
    /// How many times the progress has been replaced. A merge must not undo that.
    pub(super) epoch: u32,
}

/// Where the next launch opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastScreen {
    Level,
    /// Between levels, which is the garden.
    Home,
    Honeycomb,
    Lanes,
    Editor,
}

impl Save {
    pub const FILE: &str = "save.json";
    pub const BACKUP_FILE: &str = "save.backup.json";
    /// The most saves that are kept after Start over or Import has replaced them.
    pub const MAX_REPLACED: usize = 5;

    /// A new player's save. `seed` generates their name.
    pub fn new(seed: u64) -> Self {
        Self {
            profile: Profile::generate(seed),
            last_screen: LastScreen::Level,
            wallet: Wallet::EMPTY,
            inventory: Inventory::default(),
            settings: Settings::default(),
            saga: Saga::default(),
            gardens: Gardens::default(),
            introduced: Features::default(),
            game: None,
            suspended: SuspendedGames::default(),
            modes: ModeProgress::default(),
            friends: Friends::default(),
            key_givers: Vec::new(),
            honeycomb: HoneycombProgress::default(),
            lanes: LanesProgress::default(),
            my_levels: MyLevels::default(),
            replaced: Vec::new(),
            epoch: 0,
        }
    }

    /// Returns false if the player cannot afford the item.
    pub fn buy(&mut self, item: Item) -> bool {
        let is_paid = self.wallet.pay(prices::of_item(item));
        if is_paid {
            self.inventory.add(item);
        }
        is_paid
    }

    pub fn buy_gems(&mut self) -> bool {
        let is_paid = self.wallet.pay(prices::GEM_PACK_PRICE);
        if is_paid {
            self.wallet += prices::GEM_PACK;
        }
        is_paid
    }

    /// Opens the next gate of the trail that the map shows.
    pub fn open_gate(&mut self) -> bool {
        let is_paid = self.wallet.pay(prices::of_gate(self.wallet));
        if is_paid {
            let trail = self.saga.trail;
            self.saga[trail].gates_open += 1;
        }
        is_paid
    }

    /// Awards the key for a friend's first card. Returns whether a key was awarded.
    pub fn claim_friend_key(&mut self, friend: u64) -> bool {
        let is_due = !self.key_givers.contains(&friend) && self.has_friend_keys_left();
        if is_due {
            self.key_givers.push(friend);
            self.wallet += Wallet::keys(1);
        }
        is_due
    }

    pub fn has_friend_keys_left(&self) -> bool {
        self.key_givers.len() < prices::KEYS_FROM_FRIENDS
    }

    pub fn is_trail_open(&self, trail: Trail, trails: &Trails) -> bool {
        self.settings.opens_everything || self.saga.is_open(trail, trails)
    }

    /// The next level of the trail that was played last. When that trail is finished it is the campaign's, and then the
    /// Wilds'. A shut gate may be in the way, and then it is the level before the gate.
    pub fn next_level(&self, trails: &Trails) -> Place {
        let is_unfinished = |&trail: &Trail| self.saga[trail].furthest_win(&trails[trail]) < trails[trail].count();
        let trail = [self.saga.trail, Trail::Campaign].into_iter().find(is_unfinished).unwrap_or(Trail::Wilds);
        trail.at(self.saga[trail].current(&trails[trail]))
    }

    /// A new game, with only what the player chose or made.
    pub fn started_over(&self) -> Self {
        self.with_progress_of(&Self::new(0))
    }

    /// This device's save with the progress of `imported`. Friends and own levels are kept from both. `None` if there
    /// is no room for all of the levels.
    pub fn with_import(&self, imported: &Self) -> Option<Self> {
        let mut save = self.with_progress_of(imported);
        save.my_levels = imported.my_levels.joined_with(&self.my_levels)?;
        save.add_friends(imported, &Self::new(0));
        // On a new phone the player has chosen nothing yet, and wants to be who they were.
        let is_new_device = self.saga.stars() <= NEW_DEVICE_STARS && self.replaced.is_empty();
        if is_new_device && self.friends.all().is_empty() && self.profile.revision == 0 {
            save.profile = imported.profile;
        }
        if is_new_device
            && self.settings == (Settings { saver_offered: self.settings.saver_offered, ..Settings::default() })
        {
            save.settings = imported.settings;
        }
        save.friends.remove(save.profile.id);
        Some(save)
    }

    /// Swaps the progress for `self.replaced[index]`.
    pub fn with_replaced_brought_back(&self, index: usize) -> Self {
        let mut rest = self.clone();
        let earlier = rest.replaced.remove(index);
        rest.with_progress_of(&earlier)
    }

    /// What Export shares.
    pub fn for_export(&self) -> Self {
        Self { replaced: Vec::new(), ..self.clone() }
    }

    /// Changes when the progress is replaced, and differs between players.
    pub(super) fn game_id(&self) -> u32 {
        crc32fast::hash([self.profile.id, self.epoch.into()].map(u64::to_le_bytes).as_flattened())
    }

    pub(super) fn with_progress_of(&self, other: &Self) -> Self {
        let Self { profile, settings, friends, key_givers, my_levels, replaced, epoch, .. } = self.clone();
        let epoch = epoch.saturating_add(1);
        let mut save = Self { profile, settings, friends, key_givers, my_levels, replaced, epoch, ..other.clone() };
        save.introduced = self.introduced.union(other.introduced);
        // The player's own levels and packs stay, and so do the games that they have left in those.
        self.suspended
            .all()
            .rev()
            .filter(|game| !game.is_autosaved())
            .for_each(|game| save.suspended.put(game.clone()));
        save.keep_as_replaced(self);
        save
    }

    /// When the list is full, the one with the fewest stars makes way.
    pub(super) fn keep_as_replaced(&mut self, other: &Self) {
        let Self { wallet, inventory, saga, game, suspended, modes, honeycomb, lanes, .. } = other.clone();
        let blank = Self { last_screen: LastScreen::Home, gardens: other.gardens, ..Self::new(0) };
        let progress = Self { wallet, inventory, saga, game, suspended, modes, honeycomb, lanes, ..blank };
        if progress.has_progress() && !self.replaced.iter().any(|earlier| **earlier == progress) {
            self.replaced.insert(0, Arc::new(progress));
        }
        if self.replaced.len() > Self::MAX_REPLACED {
            let stars =
                |index: &usize| self.replaced[*index].saga.stars() + self.replaced[*index].honeycomb.all_stars();
            let least = (1..self.replaced.len()).rev().min_by_key(stars);
            self.replaced.remove(least.unwrap_or(0));
        }
    }

    /// Takes the friends that `other` has added or heard from since `base`, and notes whose keys it has had.
    pub(super) fn add_friends(&mut self, other: &Self, base: &Self) {
        self.friends.merge(&other.friends, &base.friends);
        self.add_key_givers(other);
    }

    pub(super) fn add_key_givers(&mut self, other: &Self) {
        for &friend in &other.key_givers {
            if !self.key_givers.contains(&friend) && self.has_friend_keys_left() {
                self.key_givers.push(friend);
            }
        }
    }

    pub(super) fn has_progress(&self) -> bool {
        self.saga.stars() + self.honeycomb.all_stars() > 0
            || self.lanes.furthest_win() > 0
            || self.wallet != Wallet::EMPTY
            || self.modes != ModeProgress::default()
    }
}
