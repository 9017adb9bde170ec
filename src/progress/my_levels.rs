//! The player's own levels, finished or not, and their packs.

use super::{Attempt, Mode, Packs, Salvage, SavePart};
use crate::json::{MAX_BYTES, Node};
use crate::rules::match3::LevelSpec;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::sync::Arc;

/// The limit on the levels' total JSON size. An imported level may be huge, and an oversized save could not be read
/// back.
const MAX_TOTAL_BYTES: usize = MAX_BYTES / 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MyLevels {
    /// The newest first.
    levels: Vec<Arc<LevelSpec>>,
    /// The index of the level that is being edited.
    open: Option<usize>,
    pub packs: Packs,
}

impl MyLevels {
    pub(super) fn of(levels: &[LevelSpec]) -> Self {
        Self { levels: levels.iter().cloned().map(Arc::new).collect(), ..Self::default() }
    }

    pub fn levels(&self) -> &[Arc<LevelSpec>] {
        &self.levels
    }

    pub fn opened(&self) -> Option<&LevelSpec> {
        self.open.map(|index| &*self.levels[index])
    }

    pub fn open(&mut self, index: Option<usize>) {
        self.open = index.filter(|&index| index < self.levels.len());
    }

    /// Adds a level and opens it. False if there is no room.
    pub fn add(&mut self, spec: LevelSpec) -> bool {
        let all = self.levels.iter().map(|level| &**level).chain([&spec]);
        let fits = all.map(|spec| spec.to_json().len()).sum::<usize>() <= MAX_TOTAL_BYTES;
        if fits {
            self.levels.insert(0, Arc::new(spec));
            self.open = Some(0);
        }
        fits
    }

    /// Opens the level that equals `spec`, adding it first if there is none. Returns false if there is no room.
    pub fn open_or_add(&mut self, spec: &LevelSpec) -> bool {
        if let Some(index) = self.index_of(spec) {
            self.open = Some(index);
            return true;
        }
        self.add(spec.clone())
    }

    /// Returns these levels merged with those of `other`, without duplicates, or `None` if they do not all fit.
    /// Of two copies of a pack, that of `other` is kept, with the stars of both.
    pub fn joined_with(&self, other: &Self) -> Option<Self> {
        // The room is counted once, at the end, so that a save with thousands of them is imported in linear time.
        let mut files: HashSet<String> = self.levels.iter().map(|spec| spec.to_json()).collect();
        let mut levels: Vec<_> = other.levels.iter().filter(|spec| files.insert(spec.to_json())).cloned().collect();
        let added = levels.len();
        levels.extend(self.levels.iter().cloned());
        let fits = added == 0 || levels.iter().map(|spec| spec.to_json().len()).sum::<usize>() <= MAX_TOTAL_BYTES;
        let mut packs = other.packs.clone();
        packs.merge(&self.packs, &Packs::default());
        let packs_fit = packs.all().len() == self.packs.all().len().max(other.packs.all().len()) || packs.fits();
        (fits && packs_fit).then_some(Self { levels, open: self.open.map(|index| index + added), packs })
    }

    pub fn contains(&self, spec: &LevelSpec) -> bool {
        self.index_of(spec).is_some()
    }

    /// Whether this is a game of one of these levels, or of a level in one of these packs.
    pub(super) fn has_level_of(&self, game: &Attempt) -> bool {
        let spec = game.game.level.spec();
        if game.mode == Mode::Pack { self.packs.contains(spec) } else { self.contains(spec) }
    }

    /// The level that is `spec`, but for its id.
    pub(super) fn under_another_id(&self, spec: &LevelSpec) -> Option<&LevelSpec> {
        let mut own = self.levels.iter().map(|level| &**level);
        own.find(|level| level.board == spec.board && **level == LevelSpec { id: level.id.clone(), ..spec.clone() })
    }

    /// Returns `spec` with this id, and puts that in its place.
    pub fn give_id(&mut self, spec: &LevelSpec, id: String) -> Arc<LevelSpec> {
        let with_id = Arc::new(LevelSpec { id: Some(id), ..spec.clone() });
        if let Some(index) = self.index_of(spec) {
            self.levels[index] = with_id.clone();
        }
        with_id
    }

    /// Brings the packs that were made from these levels up to date with them.
    pub fn update_packs(&mut self) {
        self.packs.follow(&self.levels);
    }

    /// Adds the levels that `theirs` has made or changed since `base`, and removes those that it has deleted or changed.
    /// The open level stays. The size limit is not applied, since a level must not be lost to it.
    pub(super) fn merge(&mut self, theirs: &Self, base: &Self) {
        self.packs.merge(&theirs.packs, &base.packs);
        let open = self.open.map(|index| self.levels[index].clone());
        self.levels.retain(|spec| Some(spec) == open.as_ref() || theirs.contains(spec) || !base.contains(spec));
        for spec in theirs.levels.iter().rev() {
            if !self.contains(spec) && !base.contains(spec) {
                self.levels.insert(0, spec.clone());
            }
        }
        self.open = open.and_then(|spec| self.levels.iter().position(|level| Arc::ptr_eq(level, &spec)));
    }

    pub fn index_of(&self, spec: &LevelSpec) -> Option<usize> {
        self.levels.iter().position(|level| **level == *spec)
    }

    /// Replaces the open level with `spec`.
    pub fn update_opened(&mut self, spec: &LevelSpec) {
        if let Some(index) = self.open {
            self.levels[index] = Arc::new(spec.clone());
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.levels.len() {
            // A pack keeps its own copy, which no later level with the same id may replace.
            self.update_packs();
            let removed = self.levels.remove(index);
            if self.levels.iter().all(|other| other.id != removed.id) {
                self.packs.unlink(&removed);
            }
            self.open = None;
        }
    }

    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        salvage.allow_only(SavePart::OwnLevel, node, &["levels", "open", "packs", "open_pack"]);
        let levels =
            salvage.list(SavePart::OwnLevel, node, "levels", |level| LevelSpec::from_node(level).map(Arc::new));
        let mut my_levels = Self { levels, ..Self::default() };
        let open = salvage.optional(SavePart::Other, node, "open", |index| index.integer(0..=usize::MAX));
        // With a level missing, the index may name another.
        if !salvage.has_dropped(SavePart::OwnLevel) {
            my_levels.open(open);
        }
        Self { packs: Packs::read(node, salvage), ..my_levels }
    }

    pub(super) fn to_json(&self) -> Value {
        let levels: Vec<Value> = self.levels.iter().map(|spec| spec.to_value()).collect();
        let mut shelf = json!({ "levels": levels, "open": self.open });
        self.packs.write(&mut shelf);
        shelf
    }
}
