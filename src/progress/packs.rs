//! The packs that the player has made or imported.

use super::{Attempt, Salvage, SavePart, SavedPack};
use crate::editing::Pack;
use crate::json::{MAX_BYTES, Node};
use crate::rules::match3::{Action, Game, LevelSpec, Status};
use serde_json::Value;
use std::sync::Arc;

const MAX_PACKS: usize = 100;
/// Of all the packs together. An oversized save could not be read back.
const MAX_TOTAL_BYTES: usize = MAX_BYTES / 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Packs {
    /// The newest first.
    all: Vec<Arc<SavedPack>>,
    /// The index of the pack whose trail the player is on.
    open: Option<usize>,
}

impl Packs {
    pub fn all(&self) -> &[Arc<SavedPack>] {
        &self.all
    }

    pub fn opened(&self) -> Option<&Arc<SavedPack>> {
        self.open.map(|index| &self.all[index])
    }

    pub fn open(&mut self, index: Option<usize>) {
        self.open = index.filter(|&index| index < self.all.len());
    }

    /// Moves the player to a level of the open pack.
    pub fn go_to(&mut self, level: usize) {
        if let Some(index) = self.open {
            Arc::make_mut(&mut self.all[index]).go_to(level);
        }
    }

    pub fn index_of_copy(&self, of: &SavedPack) -> Option<usize> {
        self.all.iter().position(|kept| kept.pack().is_copy_of(of.pack()))
    }

    /// Adds packs, each in the place of any earlier copy, whose stars it keeps. Changes nothing, and returns false, if
    /// there is no room.
    pub fn import(&mut self, packs: &[Pack]) -> bool {
        let mut changed = self.clone();
        for pack in packs.iter().cloned().map(SavedPack::new) {
            let Some(index) = changed.index_of_copy(&pack) else {
                changed.add_first(Arc::new(pack));
                continue;
            };
            // The maker may be pasting an old message of their own, which must not take out the levels added since.
            let older = &changed.all[index];
            let Some(joined) = pack.with_levels_of(older, |level| older.is_linked(level)) else { return false };
            changed.all[index] = Arc::new(joined.replacing(older));
        }
        (packs.is_empty() || changed.fits()).then(|| *self = changed).is_some()
    }

    /// Adds a pack, or puts it in the place of the `earlier` one and keeps that one's stars. Returns its index, or
    /// `None` if there is no room.
    pub fn put(&mut self, earlier: Option<usize>, pack: SavedPack) -> Option<usize> {
        let mut changed = self.clone();
        match earlier {
            Some(index) => changed.all[index] = Arc::new(pack.replacing(&self.all[index])),
            None => changed.add_first(Arc::new(pack)),
        }
        changed.fits().then(|| *self = changed).map(|()| earlier.unwrap_or(0))
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.all.len() {
            self.all.remove(index);
            self.open = None;
        }
    }

    pub(super) fn contains(&self, spec: &LevelSpec) -> bool {
        self.all.iter().any(|kept| kept.contains(spec))
    }

    /// Records the end of a game, and returns the stars that it earned. Boosters, continues and the bot's solution are
    /// all free in a pack, so a win with any of them earns one star.
    pub(super) fn finish(&mut self, attempt: &Attempt, game: &Game) -> u8 {
        let (level, is_help) =
            (&attempt.game.level, |action: &Action| action.is_booster() || *action == Action::Continue);
        let stars = match game.status() {
            Status::Playing | Status::Lost(_) => return 0,
            _ if attempt.is_guided || !attempt.game.boosters.is_empty() || attempt.game.actions.iter().any(is_help) => {
                1
            }
            Status::Won => game.stars(level).max(1),
        };
        // A retuned copy of the pack may have been imported during the game.
        let newer =
            self.opened().filter(|_| !self.contains(level.spec())).and_then(|kept| kept.newer_version_of(level.spec()));
        let spec = newer.as_deref().unwrap_or(level.spec());
        for kept in self.all.iter_mut().filter(|kept| kept.contains(spec)) {
            Arc::make_mut(kept).win(spec, stars);
        }
        stars
    }

    /// Whether any pack follows the level of My levels that has the id of `spec`.
    pub(super) fn is_linked_to(&self, spec: &LevelSpec) -> bool {
        self.all.iter().any(|kept| kept.link_to(spec).is_some())
    }

    pub(super) fn unlink(&mut self, spec: &LevelSpec) {
        for kept in &mut self.all {
            if let Some(index) = kept.link_to(spec) {
                Arc::make_mut(kept).unlink(index);
            }
        }
    }

    /// Brings the levels that were taken from `own` up to date.
    pub(super) fn follow(&mut self, own: &[Arc<LevelSpec>]) {
        for index in 0..self.all.len() {
            if let Some(newer) = self.all[index].following(own) {
                self.put(Some(index), newer);
            }
        }
    }

    /// Takes the packs that `theirs` has added or changed since `base`, and removes those that it has removed and we
    /// have not touched. Stars are kept from both, and so are levels where both may have changed a pack.
    /// The limits are not applied, since a pack must not be lost to them.
    pub(super) fn merge(&mut self, theirs: &Self, base: &Self) {
        let copy_in = |packs: &Self, of: &SavedPack| packs.index_of_copy(of).map(|index| packs.all[index].clone());
        let (ours, mut set_apart) = (std::mem::take(self), Vec::new());
        for (index, own) in ours.all.iter().enumerate() {
            let (is_open, before) = (ours.open == Some(index), copy_in(base, own));
            let merged = match copy_in(theirs, own) {
                None if !is_open && before.as_ref() == Some(own) => continue,
                None => own.clone(),
                Some(their) if before.as_ref().is_some_and(|before| before.pack() == own.pack()) => {
                    Arc::new(Arc::unwrap_or_clone(their).replacing(own))
                }
                Some(their) => {
                    let may_have_changed = before.is_none_or(|before| before.pack() != their.pack());
                    let joined = own.with_levels_of(&their, |_| may_have_changed).unwrap_or_else(|| {
                        set_apart.push(Arc::new(their.set_apart()));
                        SavedPack::clone(own)
                    });
                    Arc::new(joined.with_stars_of(&their))
                }
            };
            self.open = self.open.or(is_open.then_some(self.all.len()));
            self.all.push(merged);
        }
        for their in theirs.all.iter().rev().filter(|their| !base.all.contains(their)).chain(&set_apart) {
            if ours.index_of_copy(their).is_none() {
                self.add_first(their.clone());
            }
        }
    }

    pub(super) fn fits(&self) -> bool {
        self.all.len() <= MAX_PACKS && self.all.iter().map(|kept| kept.pack().size()).sum::<usize>() <= MAX_TOTAL_BYTES
    }

    fn add_first(&mut self, pack: Arc<SavedPack>) {
        self.all.insert(0, pack);
        self.open = self.open.map(|index| index + 1);
    }

    /// Its keys are in `shelf`, beside those of the player's own levels.
    pub(super) fn read(shelf: Node, salvage: &mut Salvage) -> Self {
        // A merge may have joined two full lists.
        let nodes =
            salvage.optional(SavePart::OwnLevel, shelf, "packs", |list| list.short_list(4 * MAX_PACKS, "packs", Ok));
        let nodes = nodes.unwrap_or_default();
        let all: Vec<_> = nodes.iter().filter_map(|&node| SavedPack::read(node, salvage).map(Arc::new)).collect();
        let open = salvage.optional(SavePart::Other, shelf, "open_pack", |index| index.integer(0..=usize::MAX));
        // With a pack missing, the index may name another.
        Self { open: open.filter(|&index| index < all.len() && all.len() == nodes.len()), all }
    }

    pub(super) fn write(&self, shelf: &mut Value) {
        if !self.all.is_empty() {
            shelf["packs"] = self.all.iter().map(|kept| kept.to_json()).collect();
            shelf["open_pack"] = self.open.into();
        }
    }
}
