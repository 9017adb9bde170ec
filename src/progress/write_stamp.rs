//! What a save's file says about the writes that made it, so that an older copy, a newer one and one from another
//! device can be told apart, and what each has gained and spent can be counted once.

use super::{Ancestry, Balance, Salvage, SavePart, SaveSnapshot};
use crate::json::{Node, ReadError};
use serde_json::{Value, json};
use std::cmp::Reverse;

/// A copy that has missed more launches than this is merged as if it were unrelated, which loses no record.
const MAX_WRITERS: usize = 64;
const MAX_REVISION: u64 = u64::MAX / 2;

#[derive(Clone, Debug, Default)]
pub(super) struct WriteStamp {
    /// Goes up with each write. It is 0 in an exported save and in format 1.
    revision: u64,
    /// Each launch whose writes this save includes. The latest is first.
    writers: Vec<Writer>,
    /// The checksum of the pending save that this one includes.
    pub merged: Option<u32>,
}

/// One launch, as it was at the last of its writes that the save includes.
#[derive(Clone, Copy, Debug)]
struct Writer {
    id: u32,
    first_revision: u64,
    revision: u64,
    /// The `Save::game_id` of the game that `change` was made to.
    game: u32,
    change: Balance,
}

impl WriteStamp {
    /// Whether this save is `other`, or was made from it.
    pub fn includes(&self, other: &Self) -> bool {
        let has = |last: &Writer| self.writer(last.id).is_some_and(|own| own.revision >= last.revision);
        other.revision <= self.revision && other.writers.first().is_none_or(has)
    }

    /// Whether this save was made from `other` by at least one more write.
    pub fn follows(&self, other: &Self) -> bool {
        self.revision > other.revision && self.includes(other)
    }

    /// What `other` is to this save of `game`, as far as their stamps tell.
    pub fn ancestry_of(&self, other: &Self, game: u32) -> Ancestry {
        let shared = || other.writers.iter().filter_map(|theirs| Some((self.writer(theirs.id)?, theirs)));
        if self.includes(other) {
            Ancestry::Older { is_stamped: !other.writers.is_empty() }
        } else if shared().next().is_none() && !(self.is_all_of(game) && other.is_all_of(game)) {
            Ancestry::Unknown
        } else if shared().next().is_none() || shared().any(|(own, theirs)| own.game == game && theirs.game == game) {
            let in_game = other.writers.iter().filter(|theirs| theirs.game == game);
            Ancestry::Diverged(in_game.fold(Balance::default(), |sum, theirs| sum + self.uncounted_change(theirs)))
        } else {
            // The game has been replaced since they parted, perhaps by an import that brought their changes with it.
            Ancestry::Diverged(Balance::default())
        }
    }

    /// Whether it lists every launch since the save was in format 1, and each played `game`. Two such stamps with no
    /// launch in common parted before either was written. An import would be listed with the game that it replaced.
    fn is_all_of(&self, game: u32) -> bool {
        self.writers.len() < MAX_WRITERS && self.writers.iter().all(|writer| writer.game == game)
    }

    fn uncounted_change(&self, theirs: &Writer) -> Balance {
        // A launch that began before the oldest one in a full list may have been counted, and then dropped from it.
        let oldest = self.writers.get(MAX_WRITERS - 1);
        match self.writer(theirs.id) {
            Some(own) if own.revision >= theirs.revision => Balance::default(),
            Some(own) if own.game == theirs.game => theirs.change - own.change,
            None if oldest.is_some_and(|oldest| theirs.first_revision <= oldest.revision) => Balance::default(),
            _ => theirs.change,
        }
    }

    fn writer(&self, id: u32) -> Option<&Writer> {
        self.writers.iter().find(|writer| writer.id == id)
    }

    /// Notes that `other` has been merged in.
    pub fn add(&mut self, other: &Self) {
        self.revision = self.revision.max(other.revision);
        self.writers.extend(&other.writers);
        self.writers.sort_by_key(|writer| (writer.id, Reverse(writer.revision)));
        self.writers.dedup_by_key(|writer| writer.id);
        self.writers.sort_by_key(|writer| Reverse(writer.revision));
        self.writers.truncate(MAX_WRITERS);
    }

    /// The stamp with which the launch `id` writes `snapshot`.
    pub fn next(&self, id: u32, snapshot: &SaveSnapshot, merged: Option<u32>) -> Self {
        let revision = (self.revision + 1).min(MAX_REVISION);
        let first_revision = self.writer(id).map_or(revision, |own| own.first_revision);
        let writer =
            Writer { id, first_revision, revision, game: snapshot.save.game_id(), change: snapshot.own_change };
        let mut next = Self { revision, writers: vec![writer], merged };
        next.add(self);
        next
    }

    pub fn read(save: Node, salvage: &mut Salvage) -> Self {
        let mut writers = salvage.list(SavePart::Other, save, "writers", Writer::read);
        writers.truncate(MAX_WRITERS);
        Self {
            revision: salvage.optional(SavePart::Other, save, "revision", read_revision).unwrap_or(0),
            writers,
            merged: salvage.optional(SavePart::Other, save, "merged", read_u32),
        }
    }

    /// Adds its keys to a save's.
    pub fn write(&self, save: &mut Value) {
        save["revision"] = self.revision.into();
        if !self.writers.is_empty() {
            save["writers"] = self.writers.iter().copied().map(Writer::to_json).collect();
        }
        if let Some(checksum) = self.merged {
            save["merged"] = checksum.into();
        }
    }
}

impl Writer {
    fn read(node: Node) -> Result<Self, ReadError> {
        Ok(Self {
            id: read_u32(node.require("id")?)?,
            first_revision: node.optional("first", read_revision)?.unwrap_or(0),
            revision: read_revision(node.require("revision")?)?,
            game: node.optional("game", read_u32)?.unwrap_or(0),
            change: node.optional("change", Balance::read)?.unwrap_or_default(),
        })
    }

    fn to_json(self) -> Value {
        let Self { id, first_revision, revision, game, change } = self;
        json!({"id": id, "first": first_revision, "revision": revision, "game": game, "change": change.to_json()})
    }
}

fn read_revision(node: Node) -> Result<u64, ReadError> {
    node.integer(0..=MAX_REVISION)
}

fn read_u32(node: Node) -> Result<u32, ReadError> {
    node.integer(0..=u32::MAX)
}
