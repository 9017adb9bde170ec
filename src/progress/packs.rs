//! The packs that the player has made or imported.

use super::{Attempt, KeptPack, Salvage, SavePart};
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
    all: Vec<Arc<KeptPack>>,
    /// The index of the pack whose trail the player is on.
    open: Option<usize>,
}

impl Packs {
    pub fn all(&self) -> &[Arc<KeptPack>] {
        &self.all
    }

    pub fn opened(&self) -> Option<&Arc<KeptPack>> {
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

    pub fn index_of_copy(&self, of: &KeptPack) -> Option<usize> {
        self.all.iter().position(|kept| kept.pack().is_copy_of(of.pack()))
    }

    /// Adds a pack, or puts it in the place of an earlier copy and keeps that one's stars. Returns its index, or `None`
    /// if there is no room.
    pub fn keep(&mut self, pack: KeptPack) -> Option<usize> {
        self.put(self.index_of_copy(&pack), pack)
    }

    /// Like [`Self::keep`], where the index of any earlier copy is known.
    pub fn put(&mut self, earlier: Option<usize>, pack: KeptPack) -> Option<usize> {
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
        for kept in self.all.iter_mut().filter(|kept| kept.contains(level.spec())) {
            Arc::make_mut(kept).win(level.spec(), stars);
        }
        stars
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
    /// have not touched. Stars are kept from both. The limits are not applied, since a pack must not be lost to them.
    pub(super) fn merge(&mut self, theirs: &Self, base: &Self) {
        let copy_in = |packs: &Self, of: &KeptPack| packs.index_of_copy(of).map(|index| packs.all[index].clone());
        let ours = std::mem::take(self);
        for (index, own) in ours.all.iter().enumerate() {
            let (is_open, before) = (ours.open == Some(index), copy_in(base, own));
            let merged = match copy_in(theirs, own) {
                None if !is_open && before.as_ref() == Some(own) => continue,
                None => own.clone(),
                Some(their) if before.is_some_and(|before| before.pack() == own.pack()) => {
                    Arc::new(Arc::unwrap_or_clone(their).replacing(own))
                }
                Some(their) => Arc::new(KeptPack::clone(own).with_stars_of(&their)),
            };
            self.open = self.open.or(is_open.then_some(self.all.len()));
            self.all.push(merged);
        }
        for their in theirs.all.iter().rev().filter(|their| !base.all.contains(their)) {
            if ours.index_of_copy(their).is_none() {
                self.add_first(their.clone());
            }
        }
    }

    pub(super) fn fits(&self) -> bool {
        self.all.len() <= MAX_PACKS && self.all.iter().map(|kept| kept.pack().size()).sum::<usize>() <= MAX_TOTAL_BYTES
    }

    fn add_first(&mut self, pack: Arc<KeptPack>) {
        self.all.insert(0, pack);
        self.open = self.open.map(|index| index + 1);
    }

    /// Its keys are in `shelf`, beside those of the player's own levels.
    pub(super) fn read(shelf: Node, salvage: &mut Salvage) -> Self {
        // A merge may have joined two full lists.
        let nodes =
            salvage.optional(SavePart::OwnLevel, shelf, "packs", |list| list.short_list(4 * MAX_PACKS, "packs", Ok));
        let nodes = nodes.unwrap_or_default();
        let all: Vec<_> = nodes.iter().filter_map(|&node| KeptPack::read(node, salvage).map(Arc::new)).collect();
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
