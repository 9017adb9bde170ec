//! Reads the save at launch, and turns to its backup for whatever is damaged or missing.

use super::write_stamp::WriteStamp;
use super::{OtherCopy, Save, SaveFile, SavePart, SaveReadError, Store};
use std::io;

const SAVE: &str = Save::FILE;
/// A second copy of the last write.
pub(super) const BACKUP: &str = Save::BACKUP_FILE;

/// What the player must be told about their save. Any text is the technical cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveProblem {
    /// The save was damaged or missing, and the backup has been loaded, in whole or in part.
    Restored(String),
    /// These parts were damaged in the backup too. The rest has been loaded.
    Dropped(Vec<SavePart>, String),
    /// Neither the save nor the backup could be read at all.
    Lost(String),
    /// With this and the next, the save is left untouched, and play is saved beside it.
    Newer,
    Unreadable(String),
    /// Each later action tries again.
    Unwritable(String),
}

pub(super) struct StoredSave {
    pub file: SaveFile,
    pub bytes: Vec<u8>,
}

pub(super) enum FileState {
    Found(Box<StoredSave>),
    Missing,
    /// It could not be read at all. The text has the cause, and the name that the file now has.
    SetAside(String),
}

#[derive(Default)]
pub(super) struct Recovered {
    pub save: Option<Save>,
    pub problem: Option<SaveProblem>,
    /// Play that `save` lacks, because another file took the save's place while the game was closed.
    pub other: Option<OtherCopy>,
    /// The save's own file, if it could be read.
    pub stored: Option<Box<StoredSave>>,
    pub backup_stamp: WriteStamp,
}

/// The error is why the save must be left untouched.
pub(super) fn recover(store: &dyn Store) -> Result<Recovered, SaveProblem> {
    let damage = match classify(store, SAVE, store.read(SAVE))? {
        FileState::Found(stored) => return Ok(recover_with_backup(store, stored)),
        FileState::Missing => None,
        FileState::SetAside(cause) => Some(cause),
    };
    let mut recovered = Recovered::default();
    match (classify(store, BACKUP, store.read(BACKUP))?, damage) {
        (FileState::Found(backup), damage) => {
            let cause = damage.unwrap_or_else(|| format!("{SAVE} is missing"));
            recovered.problem = Some(restored_except(backup.file.salvage.parts(), cause));
            (recovered.save, recovered.backup_stamp) = (Some(backup.file.save), backup.file.stamp);
        }
        (_, Some(cause)) | (FileState::SetAside(cause), None) => recovered.problem = Some(SaveProblem::Lost(cause)),
        (FileState::Missing, None) => {}
    }
    Ok(recovered)
}

fn recover_with_backup(store: &dyn Store, stored: Box<StoredSave>) -> Recovered {
    let (file, mut recovered) = (&stored.file, Recovered::default());
    let save = recovered.save.insert(file.save.clone());
    let backup = read_spare(store, BACKUP).map(|backup| backup.file);
    if let Some(backup) = &backup {
        save.repair_from(&backup.save, &file.salvage);
        recovered.other = settle_with_backup(save, &file.stamp, backup);
        recovered.backup_stamp = backup.stamp.clone();
    }
    if let Some((_, error)) = file.salvage.dropped.first() {
        let kept = free_name(store).and_then(|name| store.write(&name, &stored.bytes).map(|()| name));
        let cause =
            kept.map_or_else(|_| format!("{SAVE}: {error}"), |name| format!("{SAVE}: {error}. It is kept as {name}"));
        let mut lost = file.salvage.parts();
        lost.retain(|&part| backup.as_ref().is_none_or(|backup| backup.salvage.has_dropped(part)));
        recovered.problem = Some(restored_except(lost, cause));
    }
    Recovered { stored: Some(stored), ..recovered }
}

fn restored_except(lost: Vec<SavePart>, cause: String) -> SaveProblem {
    if lost.is_empty() { SaveProblem::Restored(cause) } else { SaveProblem::Dropped(lost, cause) }
}

/// Returns the copy that must be merged into `save`, if the backup has play that the save lacks.
fn settle_with_backup(save: &mut Save, stamp: &WriteStamp, backup: &SaveFile) -> Option<OtherCopy> {
    if stamp.includes(&backup.stamp) {
        return None;
    }
    if save.game_id() != backup.save.game_id() {
        // It is another game, which the player has probably put there on purpose.
        save.keep_as_replaced(&backup.save);
        save.add_friends_and_levels(&backup.save, &Save::new(0));
        return None;
    }
    let (mut other, mut ours, mut theirs) = (backup.save.clone(), stamp, &backup.stamp);
    // An older copy has been put back, so the game carries on from the backup.
    if theirs.includes(ours) {
        std::mem::swap(save, &mut other);
        (ours, theirs) = (theirs, ours);
    }
    Some(OtherCopy { save: other, ancestry: ours.ancestry_of(theirs, save.game_id()) })
}

/// Reads a file that the game can do without.
pub(super) fn read_spare(store: &dyn Store, name: &str) -> Option<StoredSave> {
    let bytes = store.read(name).ok()??;
    Some(StoredSave { file: SaveFile::from_json(&bytes).ok()?, bytes })
}

/// Sets the file aside if nothing can be read from it.
pub(super) fn classify(
    store: &dyn Store,
    name: &str,
    read: io::Result<Option<Vec<u8>>>,
) -> Result<FileState, SaveProblem> {
    let unreadable = |error| SaveProblem::Unreadable(format!("{name}: {error}"));
    let Some(bytes) = read.map_err(unreadable)? else { return Ok(FileState::Missing) };
    let cause = match SaveFile::from_json(&bytes) {
        Ok(file) => return Ok(FileState::Found(StoredSave { file, bytes }.into())),
        Err(SaveReadError::Newer) => return Err(SaveProblem::Newer),
        Err(SaveReadError::Damaged(cause)) => cause,
    };
    match free_name(store).and_then(|free| store.rename(name, &free).map(|()| free)) {
        Ok(kept) => Ok(FileState::SetAside(format!("{name}: {cause}. It is kept as {kept}"))),
        Err(error) => Err(SaveProblem::Unreadable(format!("{name}: {cause}. It cannot be set aside: {error}"))),
    }
}

fn free_name(store: &dyn Store) -> io::Result<String> {
    let mut names = (1..1000).map(|number| format!("save.damaged-{number}.json"));
    let free = names.find(|name| matches!(store.read(name), Ok(None)));
    free.ok_or_else(|| io::Error::other("too many have been set aside already"))
}
