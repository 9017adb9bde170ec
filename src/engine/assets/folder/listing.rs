//! The files in a folder, and what their names say of them.

use crate::engine::assets::AssetError;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, SystemTime};
use walkdir::{DirEntry, WalkDir};

/// Several times what the game has, so that a home folder given by mistake is refused at once.
const MOST_FILES: usize = 10_000;
/// What file managers leave behind, besides hidden files.
const LITTER: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

/// The start of 2000, from 1970. Of two files with one name the game uses the newer, which must never be an untouched export.
pub const EXPORT_DATE: Duration = Duration::from_secs(946_684_800);

/// When each file was changed, and its length, by its path with `/` between folders. Two listings are equal if nothing
/// has changed between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing(BTreeMap<String, (Option<SystemTime>, u64)>);

impl Listing {
    pub fn of(root: &Path) -> Result<Self, AssetError> {
        let error = |cause: String| AssetError { file: root.display().to_string(), cause };
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(name.starts_with('.') || LITTER.contains(&&*name))
        };
        let mut files = BTreeMap::new();
        for (count, entry) in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_wanted).enumerate() {
            let (path, details) = match &entry {
                _ if count > MOST_FILES => return Err(error(format!("it holds more than {MOST_FILES} files"))),
                Ok(entry) if entry.file_type().is_dir() => continue,
                // A pipe is listed as a broken link is, and so never opened.
                Ok(entry) => (entry.path(), entry.metadata().ok().filter(|details| details.is_file())),
                Err(cause) if cause.depth() == 0 => return Err(error(cause.to_string())),
                Err(cause) => (cause.path().unwrap_or(root), None),
            };
            let parts: Vec<_> =
                path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
            files
                .insert(parts.join("/"), details.map_or((None, 0), |details| (details.modified().ok(), details.len())));
        }
        Ok(Self(files))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The ordinary files of one type.
    pub fn of_type(&self, wanted: FileType) -> impl Iterator<Item = &str> {
        self.paths().filter(move |path| FileType::of(path) == wanted && self.changed_at(path).is_some())
    }

    pub(super) fn is_untouched_export(&self, path: &str) -> bool {
        self.changed_at(path) == Some(SystemTime::UNIX_EPOCH + EXPORT_DATE)
    }

    pub(super) fn changed_at(&self, path: &str) -> Option<SystemTime> {
        self.0.get(path)?.0
    }
}

/// Going by a file's extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Picture,
    Sound,
    Json,
    /// A packer's data in a format that the game does not read.
    ForeignAtlas,
    Other,
}

impl FileType {
    pub fn of(path: &str) -> Self {
        match &*path.rsplit_once('.').unwrap_or_default().1.to_lowercase() {
            "png" | "webp" | "jpg" | "jpeg" => Self::Picture,
            "wav" | "wave" | "ogg" | "oga" | "flac" | "mp3" | "aif" | "aiff" | "aifc" | "qoa" => Self::Sound,
            "json" => Self::Json,
            "xml" | "plist" | "atlas" | "tpsheet" | "tpset" | "paper2dsprites" | "css" => Self::ForeignAtlas,
            _ => Self::Other,
        }
    }
}

/// The last part of a path from any system.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// With its closing `/`, if it is not the root.
pub fn folder_of(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// Whether two files differ only in their extensions and the case of their letters.
pub fn are_twins(one: &str, other: &str) -> bool {
    folder_of(one) == folder_of(other) && stem(one).to_lowercase() == stem(other).to_lowercase()
}
