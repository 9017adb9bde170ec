//! Writes the save, and never over play that it does not include: another copy is handed back to be merged first.

use super::save_recovery::{BACKUP, FileState, StoredSave, classify, read_spare, recover};
use super::write_stamp::WriteStamp;
use super::{Ancestry, OtherCopy, Save, SaveFile, SaveProblem, SaveSnapshot, Store};
use crate::json::MAX_BYTES;
use std::hash::{BuildHasher, RandomState};
use std::io;

const SAVE: &str = Save::FILE;
/// While `SAVE` cannot be read, play is saved here, to be merged with it later. `web/app/migration.js` writes it too.
const PENDING: &str = "save.pending.json";
/// The save that the pending play began from.
const PENDING_BASE: &str = "save.pending-base.json";
const MERGED_PENDING: &str = "save.pending-merged.json";

/// Another copy of the save that the app must merge before anything more is written.
pub struct Conflict {
    pub other: OtherCopy,
    pub(super) source: ConflictSource,
}

/// Handed back with the merged save, to say which file it includes.
pub(super) enum ConflictSource {
    Save(Box<StoredSave>),
    Pending(Box<StoredSave>),
    Backup,
}

pub(super) enum WriteError {
    Problem(SaveProblem),
    Conflict(Box<Conflict>),
}

pub(super) struct Loaded {
    pub save: Option<Save>,
    pub problem: Option<SaveProblem>,
    pub conflict: Option<Box<Conflict>>,
}

pub(super) struct SaveFiles {
    store: Box<dyn Store>,
    /// The bytes of `SAVE` as this copy last read or wrote them.
    known: Option<Vec<u8>>,
    /// Whether those bytes were damaged. They are then replaced even if nothing has changed.
    is_known_damaged: bool,
    /// The last save that this copy shared with the disk.
    base: Option<Save>,
    /// Whether the disk's copy lacked writes that this one includes. Another copy cannot then be measured from it.
    is_base_behind: bool,
    /// This launch's id in the stamps.
    writer: u32,
    /// Every write that this copy includes.
    seen: WriteStamp,
    /// The checksum of a pending save that the game includes and `SAVE` does not yet.
    pending: Option<u32>,
}

impl From<SaveProblem> for WriteError {
    fn from(problem: SaveProblem) -> Self {
        Self::Problem(problem)
    }
}

impl SaveFiles {
    pub fn new(store: Box<dyn Store>) -> Self {
        let writer = RandomState::new().hash_one(web_time::SystemTime::now()) as u32;
        let seen = WriteStamp::default();
        Self {
            store,
            known: None,
            is_known_damaged: false,
            base: None,
            is_base_behind: false,
            writer,
            seen,
            pending: None,
        }
    }

    pub fn load(&mut self) -> Loaded {
        // A folder that cannot be locked may still be read.
        let _lock = self.store.lock();
        let mut pending = read_spare(&*self.store, PENDING);
        let loaded = match recover(&*self.store) {
            Ok(recovered) => {
                self.seen = recovered.backup_stamp;
                if let Some(stored) = recovered.stored {
                    pending.take_if(|pending| stored.file.stamp.merged == Some(crc32fast::hash(&pending.bytes)));
                    self.set_known(*stored);
                    // What was taken from the backup is not on the disk yet.
                    self.is_known_damaged |= recovered.save != self.base;
                }
                self.base.clone_from(&recovered.save);
                let conflict = recovered.other.map(|other| Conflict { other, source: ConflictSource::Backup });
                let conflict = conflict.or_else(|| pending.map(|pending| self.conflict_with_pending(pending)));
                Loaded { save: recovered.save, problem: recovered.problem, conflict: conflict.map(Box::new) }
            }
            Err(problem) => Loaded { save: self.stand_in(pending, &problem), problem: Some(problem), conflict: None },
        };
        if let Some(problem) = &loaded.problem {
            log::warn!("the save: {problem:?}");
        }
        loaded
    }

    /// What to play on while the save must be left untouched.
    fn stand_in(&mut self, pending: Option<StoredSave>, problem: &SaveProblem) -> Option<Save> {
        if let Some(pending) = pending {
            let save = pending.file.save.clone();
            self.base = Some(self.pending_base(&save));
            self.accept(ConflictSource::Pending(pending.into()));
            return Some(save);
        }
        if *problem != SaveProblem::Newer {
            self.base = read_spare(&*self.store, BACKUP).map(|backup| backup.file.save);
        }
        self.base.clone()
    }

    /// Notes that the saves to come include the copy that a conflict reported.
    pub fn accept(&mut self, source: ConflictSource) {
        match source {
            ConflictSource::Backup => self.is_known_damaged = true,
            ConflictSource::Save(stored) => self.set_known(*stored),
            ConflictSource::Pending(stored) => {
                self.pending = Some(crc32fast::hash(&stored.bytes));
                self.seen.add(&stored.file.stamp);
            }
        }
    }

    pub fn write(&mut self, snapshot: &SaveSnapshot) -> Result<(), WriteError> {
        let save = &snapshot.save;
        let _lock = self.store.lock().map_err(unwritable)?;
        let read = self.store.read(SAVE);
        let is_as_known = matches!(&read, Ok(Some(bytes)) if Some(bytes) == self.known.as_ref());
        if !is_as_known {
            match classify(&*self.store, SAVE, read) {
                Ok(FileState::Found(stored)) => {
                    return Err(WriteError::Conflict(self.conflict_with(stored, save).into()));
                }
                Ok(FileState::Missing | FileState::SetAside(_)) => self.known = None,
                Err(problem) => return self.write_pending(snapshot, problem),
            }
        } else if self.base.as_ref() == Some(save) && !self.is_known_damaged && self.pending.is_none() {
            return Ok(());
        }
        let stamp = self.seen.next(self.writer, snapshot, self.pending);
        let bytes = to_bytes(save, &stamp)?;
        self.store.write(SAVE, &bytes).map_err(unwritable)?;
        // A sync tool may swap the save at any moment, and the backup is then the only copy of this write.
        let backed_up = self.store.write(BACKUP, &bytes).map_err(unwritable);
        self.set_known(StoredSave { file: SaveFile { save: save.clone(), salvage: Default::default(), stamp }, bytes });
        // Until the pending save is out of the way, each write says that it has been merged.
        if self.pending.is_some() && self.store.rename(PENDING, MERGED_PENDING).is_ok() {
            self.pending = None;
        }
        Ok(backed_up?)
    }

    fn set_known(&mut self, StoredSave { file, bytes }: StoredSave) {
        self.known = Some(bytes);
        self.is_known_damaged = !file.salvage.dropped.is_empty();
        self.is_base_behind = !file.stamp.includes(&self.seen);
        self.seen.add(&file.stamp);
        self.base = Some(file.save);
    }

    fn conflict_with(&self, stored: Box<StoredSave>, ours: &Save) -> Conflict {
        let (file, base) = (&stored.file, self.base.clone().unwrap_or_else(|| new_game_of(ours)));
        // Beside the base, a damaged copy would look as if it had spent or deleted whatever could not be read.
        let is_whole = file.salvage.dropped.is_empty();
        let ancestry = if is_whole && self.known.is_none() {
            ancestry_of_play(base, ours)
        } else if is_whole && !self.is_base_behind && file.stamp.follows(&self.seen) {
            Ancestry::Base(base.into())
        } else {
            self.seen.ancestry_of(&file.stamp, ours.game_id())
        };
        Conflict { other: OtherCopy { save: file.save.clone(), ancestry }, source: ConflictSource::Save(stored) }
    }

    fn conflict_with_pending(&self, pending: StoredSave) -> Conflict {
        let save = pending.file.save.clone();
        let ancestry = ancestry_of_play(self.pending_base(&save), &save);
        Conflict { other: OtherCopy { save, ancestry }, source: ConflictSource::Pending(pending.into()) }
    }

    /// `problem` is why the save itself cannot be written. It is reported only if that is news.
    fn write_pending(&mut self, snapshot: &SaveSnapshot, problem: SaveProblem) -> Result<(), WriteError> {
        if self.pending.is_none() {
            let base = self.base.clone().unwrap_or_else(|| new_game_of(&snapshot.save));
            self.store.write(PENDING_BASE, base.to_json().as_bytes()).map_err(unwritable)?;
        }
        let bytes = to_bytes(&snapshot.save, &self.seen.next(self.writer, snapshot, None))?;
        self.store.write(PENDING, &bytes).map_err(unwritable)?;
        let is_news = self.pending.replace(crc32fast::hash(&bytes)).is_none() && self.known.is_some();
        if is_news { Err(problem.into()) } else { Ok(()) }
    }

    fn pending_base(&self, pending: &Save) -> Save {
        read_spare(&*self.store, PENDING_BASE).map_or_else(|| new_game_of(pending), |base| base.file.save)
    }
}

/// For play that began from `base` while the save could not be read.
fn ancestry_of_play(base: Save, play: &Save) -> Ancestry {
    // A Start over or an Import in a blank stand-in says nothing about the real save, and its gains are not measured
    // from the stand-in's.
    if base.epoch != play.epoch && !base.has_progress() { Ancestry::Unknown } else { Ancestry::Base(base.into()) }
}

/// What `save` was before its first action.
fn new_game_of(save: &Save) -> Save {
    Save { profile: save.profile, ..Save::new(0) }
}

fn to_bytes(save: &Save, stamp: &WriteStamp) -> Result<Vec<u8>, SaveProblem> {
    let text = save.to_stamped_json(stamp);
    if text.len() > MAX_BYTES {
        return Err(unwritable(io::Error::other("it would be too large to read back")));
    }
    Ok(text.into_bytes())
}

fn unwritable(error: io::Error) -> SaveProblem {
    log::warn!("{SAVE} cannot be written: {error}");
    SaveProblem::Unwritable(format!("{SAVE}: {error}"))
}
