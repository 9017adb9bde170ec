//! Merges two copies of a save, so that nothing earned in either is lost and nothing is paid twice.
//!
//! Stars, wins and best scores only grow, so the better is kept. Prizes that are paid once follow from those. Everything
//! else is in the save's [`Balance`], to which the other copy's change is added.

use super::{Attempt, Balance, Salvage, Save, SavePart};
use crate::friends::Trails;
use std::sync::Arc;

/// A save that has turned up beside the one in use.
#[derive(Clone, Debug)]
pub struct OtherCopy {
    pub save: Save,
    pub ancestry: Ancestry,
}

#[derive(Clone, Debug)]
pub enum Ancestry {
    /// The last save that both were made from.
    Base(Box<Save>),
    /// The other copy is an older one that has been put back. Its gains and spending have been counted already,
    /// for certain if it `is_stamped`. A save from before there were stamps may just as well be someone else's.
    Older { is_stamped: bool },
    /// Both have played on from a save that is no longer at hand. This is what the other has gained and spent since.
    Diverged(Balance),
    /// They have no launch in common.
    Unknown,
}

impl OtherCopy {
    /// What it has gained and spent that `ours` has not counted. `None` if that cannot be known.
    fn change(&self, ours: &Save, trails: &Trails) -> Option<Balance> {
        let since = |base: &Save| self.save.balance(trails) - base.balance(trails);
        let is_same_player = self.save.profile.id == ours.profile.id;
        match &self.ancestry {
            Ancestry::Base(base) => Some(since(base)),
            Ancestry::Diverged(change) => Some(*change),
            Ancestry::Older { is_stamped } if is_same_player || *is_stamped => Some(Balance::default()),
            // Two games that began apart, and of which neither came by an import, have nothing in common.
            Ancestry::Unknown if !is_same_player && self.save.epoch == 0 && ours.epoch == 0 => {
                Some(since(&Save::new(0)))
            }
            Ancestry::Older { .. } | Ancestry::Unknown => None,
        }
    }
}

impl Save {
    /// Both saves must have the order of the shipped levels.
    pub(super) fn merged(&self, other: &OtherCopy, trails: &Trails) -> Self {
        let (theirs, blank) = (&other.save, Self::new(0));
        let base = if let Ancestry::Base(base) = &other.ancestry { Some(&**base) } else { None };
        let is_older = matches!(other.ancestry, Ancestry::Older { .. });
        // With no base, whatever they have may be new, unless theirs is an older copy of ours.
        let known = base.unwrap_or(if is_older { theirs } else { &blank });
        let mut merged = self.clone();
        merged.merge_replaced(theirs, known);
        merged.add_friends_and_levels(theirs, base.unwrap_or(&blank));
        merged.settings = self.settings.merged(theirs.settings, base.unwrap_or(theirs).settings);
        if self.has_replaced(theirs, &other.ancestry) {
            if !is_older {
                merged.keep_as_replaced(theirs);
            }
        } else if theirs.has_replaced(self, &other.ancestry) && !is_older {
            merged = merged.with_progress_of(theirs);
        } else {
            merged.absorb(theirs, known);
            merged.merge_match3_games(theirs, known);
            let change = other.change(self, trails);
            merged.set_balance(self.balance(trails) + change.unwrap_or_default(), trails);
            // Adding its coins and boosters might pay them twice, so they are kept where the player can choose them.
            if change.is_none() && theirs.balance(trails) != self.balance(trails) {
                merged.keep_as_replaced(theirs);
            }
        }
        merged.introduced = self.introduced.union(theirs.introduced);
        merged.epoch = self.epoch.max(theirs.epoch);
        let is_better_known = match theirs.profile.id == self.profile.id {
            true => theirs.profile.revision > self.profile.revision,
            false => theirs.saga.stars() > self.saga.stars(),
        };
        if is_better_known {
            merged.profile = theirs.profile;
        }
        merged
    }

    pub(super) fn add_friends_and_levels(&mut self, theirs: &Self, base: &Self) {
        self.add_friends(theirs, base);
        self.my_levels.merge(&theirs.my_levels, &base.my_levels);
    }

    /// Fills the gaps that `salvage` left in this save from its backup.
    pub(super) fn repair_from(&mut self, backup: &Self, salvage: &Salvage) {
        let blank = Self::new(0);
        for part in salvage.parts() {
            match part {
                SavePart::Profile => self.profile = backup.profile,
                SavePart::Friend => self.friends.merge(&backup.friends, &blank.friends),
                SavePart::OwnLevel => self.my_levels.merge(&backup.my_levels, &blank.my_levels),
                SavePart::Setting => self.settings = self.settings.merged(backup.settings, blank.settings),
                SavePart::Other => self.add_key_givers(backup),
                // The last write was a Start over or an Import, so the backup's progress is another game's.
                _ if backup.epoch != self.epoch => {}
                SavePart::Wallet => (self.wallet, self.inventory) = (backup.wallet, backup.inventory),
                SavePart::Progress | SavePart::Game => {
                    self.absorb(backup, &blank);
                    merge_games(&mut self.suspended.0, &backup.suspended.0, &[], is_same_slot);
                    if self.game.is_none() && self.last_screen == backup.last_screen {
                        self.game.clone_from(&backup.game);
                    }
                }
            }
        }
    }

    /// Whether a Start over, an Import or a Bring back in this copy has replaced the game that `other` still has.
    fn has_replaced(&self, other: &Self, ancestry: &Ancestry) -> bool {
        match ancestry {
            Ancestry::Base(base) => {
                base.has_progress() && self.profile.id == base.profile.id && self.epoch != base.epoch
            }
            Ancestry::Older { .. } | Ancestry::Diverged(_) => {
                self.profile.id == other.profile.id && self.epoch > other.epoch
            }
            Ancestry::Unknown => false,
        }
    }

    /// Takes the games that `theirs` has replaced since `base`, and drops those that it has brought back.
    fn merge_replaced(&mut self, theirs: &Self, base: &Self) {
        self.replaced.retain(|earlier| theirs.replaced.contains(earlier) || !base.replaced.contains(earlier));
        for earlier in theirs.replaced.iter().rev().filter(|earlier| !base.replaced.contains(earlier)) {
            self.keep_as_replaced(earlier);
        }
    }

    /// Takes the better of every record, and what `theirs` has played of the side games since `base`.
    fn absorb(&mut self, theirs: &Self, base: &Self) {
        self.saga.absorb(&theirs.saga);
        self.modes.absorb(&theirs.modes);
        self.honeycomb.merge(&theirs.honeycomb, &base.honeycomb);
        self.lanes.merge(&theirs.lanes, &base.lanes);
        self.gardens.absorb(&theirs.gardens, &base.gardens);
        self.gardens.waive_debt(self.stars_earned());
    }

    /// A game is the same game whether it is on the screen or put aside.
    fn merge_match3_games(&mut self, theirs: &Self, base: &Self) {
        let all = |save: &Self| save.game.iter().cloned().map(Arc::new).chain(save.suspended.0.clone()).collect();
        let [mut games, their_games, base_games]: [Vec<_>; 3] = [&*self, theirs, base].map(all);
        let has_ended = merge_games(&mut games, &their_games, &base_games, is_same_slot);
        self.game = (self.game.is_some() && !has_ended).then(|| Arc::unwrap_or_clone(games.remove(0)));
        self.suspended.0 = games;
    }
}

fn is_same_slot(one: &Attempt, other: &Attempt) -> bool {
    one.is_game_of(other.mode, &other.game.level)
}

/// Merges lists that hold one game in progress for each level. Where both copies have played on, ours is kept. Returns
/// whether the first of `ours` has gone, because the other copy finished it.
pub(super) fn merge_games<T: PartialEq>(
    ours: &mut Vec<Arc<T>>,
    theirs: &[Arc<T>],
    base: &[Arc<T>],
    same_level: impl Fn(&T, &T) -> bool,
) -> bool {
    let has_ended = |own: &Arc<T>| base.contains(own) && !theirs.iter().any(|game| same_level(own, game));
    let first_has_ended = ours.first().is_some_and(has_ended);
    ours.retain(|own| !has_ended(own));
    for game in theirs.iter().filter(|game| !base.contains(game)) {
        match ours.iter_mut().find(|own| same_level(own, game)) {
            Some(own) if base.contains(own) => *own = game.clone(),
            Some(_) => {}
            None => ours.push(game.clone()),
        }
    }
    first_has_ended
}
