//! A level file that is open in the level editor. Detects changes that other programs make to it.
//! Its methods wait for the disk, so the editor reaches it only through `level_worker`.

use super::draft_slot::DraftSlot;
use super::store::read_if_there;
use super::{Folder, replace_file};
use crate::json::{self, Node, ReadError};
use crate::rules::match3::LevelSpec;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

const MOST_COPIES: u32 = 999;

pub struct LevelFile {
    path: PathBuf,
    data_folder: PathBuf,
    /// Keeps unsaved changes. It is claimed when it is first needed.
    draft: Option<DraftSlot>,
    /// The checksum of the file as the editor last read or wrote it. `None` if there was no file.
    known_checksum: Option<u32>,
    /// The file's modification time and length when they were last checked.
    stamp: Option<(SystemTime, u64)>,
}

/// The file's contents at one reading.
#[derive(Clone, Debug)]
pub struct FileVersion {
    pub spec: Result<LevelSpec, ReadError>,
    checksum: u32,
}

impl LevelFile {
    /// Until [`Self::accept`] is called, any contents of the file count as changed.
    pub fn new(path: &Path, data: &Folder) -> Self {
        Self { path: path.into(), data_folder: data.0.clone(), draft: None, known_checksum: None, stamp: None }
    }

    /// Writes `text` as NAME.json in `folder`. An existing file is overwritten only if it holds this text or what
    /// `earlier` last wrote; otherwise the name becomes NAME-2.json, NAME-3.json and so on.
    pub fn write_copy(earlier: Option<Self>, folder: &Path, name: &str, text: &str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        for number in 1..=MOST_COPIES {
            let path = folder.join(if number == 1 { format!("{name}.json") } else { format!("{name}-{number}.json") });
            let known_checksum =
                earlier.as_ref().filter(|earlier| earlier.path == path).and_then(|earlier| earlier.known_checksum);
            let mut file = Self { path, data_folder: PathBuf::new(), draft: None, known_checksum, stamp: None };
            if file.read_if_changed()?.is_none_or(|version| version.checksum == crc32fast::hash(text.as_bytes())) {
                return file.write(text).map(|()| file);
            }
        }
        Err(io::Error::other(format!("there are {MOST_COPIES} files called {name} already")))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file's time or length has changed since the last call. This is cheap enough to poll.
    pub fn was_modified(&mut self) -> bool {
        let stamp = fs::metadata(&self.path).and_then(|found| Ok((found.modified()?, found.len()))).ok();
        std::mem::replace(&mut self.stamp, stamp) != stamp
    }

    /// Returns the file's contents if they differ from the known version. A deleted file returns `None`, as writing it
    /// again loses nothing.
    pub fn read_if_changed(&self) -> io::Result<Option<FileVersion>> {
        let Some(bytes) = read_if_there(&self.path)? else { return Ok(None) };
        let checksum = crc32fast::hash(&bytes);
        if Some(checksum) == self.known_checksum {
            return Ok(None);
        }
        Ok(Some(FileVersion { spec: LevelSpec::from_json(&bytes), checksum }))
    }

    /// Marks `version` as seen by the designer, so that it may be overwritten.
    pub fn accept(&mut self, version: &FileVersion) {
        self.known_checksum = Some(version.checksum);
    }

    /// Replaces the file with `text`, and keeps its comments.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        // Replacing a file ignores its permissions, so check for read-only first and restore them afterwards.
        let permissions = fs::metadata(&self.path).ok().map(|found| found.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let text = json::with_comments_of(&read_if_there(&self.path)?.unwrap_or_default(), text);
        replace_file(&self.path, text.as_bytes())?;
        if let Some(permissions) = permissions {
            fs::set_permissions(&self.path, permissions).ok();
        }
        self.known_checksum = Some(crc32fast::hash(text.as_bytes()));
        Ok(())
    }

    fn draft_path(&mut self) -> io::Result<PathBuf> {
        let file_id = || crc32fast::hash(canonical_path(&self.path).as_os_str().as_encoded_bytes());
        let slot = self.draft.take().map_or_else(|| DraftSlot::claim(&self.data_folder, file_id()), Ok)?;
        Ok(self.draft.insert(slot).path.clone())
    }

    /// Stores unsaved changes for the next launch. `None` deletes the draft.
    pub fn save_draft(&mut self, spec: Option<&LevelSpec>) -> io::Result<()> {
        let path = self.draft_path()?;
        let Some(spec) = spec else { return if path.exists() { fs::remove_file(path) } else { Ok(()) } };
        let file =
            serde_json::json!({"format": spec.format(), "based_on": self.known_checksum, "level": spec.to_value()});
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        replace_file(&path, json::print_file(&file).as_bytes())
    }

    /// Loads the draft, if there is one. If the file has changed since the draft was made, `read_if_changed` then
    /// reports it. An unreadable draft is renamed, and the error gives its path.
    pub fn recover_draft(&mut self) -> Result<Option<LevelSpec>, String> {
        let draft = self.draft_path().map_err(|error| error.to_string())?;
        let read = |bytes: Vec<u8>| json::read(&bytes, read_draft).map_err(io::Error::other);
        match read_if_there(&draft).and_then(|bytes| bytes.map(read).transpose()) {
            Ok(None) => Ok(None),
            Ok(Some((based_on, spec))) => {
                self.known_checksum = based_on;
                Ok(Some(spec))
            }
            Err(cause) => {
                let aside = draft.with_extension("unreadable.json");
                let place = if fs::rename(&draft, &aside).is_ok() { &aside } else { &draft };
                Err(format!("{}: {cause}", place.display()))
            }
        }
    }
}

/// An absolute, canonical path that is the same before and after the file is created.
fn canonical_path(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let in_real_folder = || Some(fs::canonicalize(absolute.parent()?).ok()?.join(absolute.file_name()?));
    fs::canonicalize(path).ok().or_else(in_real_folder).unwrap_or(absolute)
}

/// Parses a draft. Returns the checksum of the file that it was based on, and its level.
pub fn read_draft(node: Node) -> Result<(Option<u32>, LevelSpec), ReadError> {
    node.require("format")?.integer(1..=LevelSpec::NEWEST_FORMAT)?;
    node.allow_only(&["format", "based_on", "level"])?;
    Ok((node.optional("based_on", |sum| sum.integer(0..=u32::MAX))?, LevelSpec::from_node(node.require("level")?)?))
}
