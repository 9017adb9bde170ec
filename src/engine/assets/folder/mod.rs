//! An artist's folder, as `--assets` gives it. Pictures, sheets and sounds replace the built-in ones by name, wherever
//! in the folder they are. Any other file replaces the one at the same path.

mod cutting;
mod listing;
mod names;
mod offers;
mod page_picture;
mod scan;
mod sheet;
mod stock;
mod unused;

use super::{AssetError, BuiltIn, Frame, Overridden, Picture, Source};
pub use listing::{EXPORT_DATE, FileType, Listing};
use scan::Scan;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
pub(super) use stock::Stock;

/// A picture, and the frame of it that is drawn.
pub type Replacement = (Arc<Picture>, Frame);

/// What became of a file, or of part of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    /// Its path in the folder.
    pub file: String,
    pub verdict: Verdict,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Broken,
    Used,
    /// It is used, but perhaps not as the artist meant.
    Doubtful,
    Unused,
    /// It is as `hedgerow export-assets` wrote it, so it makes no difference whether it is used.
    Exported,
}

pub struct ArtFolder {
    files: Overridden,
    stock: Stock,
    pub listing: Listing,
    scan: Scan,
    /// Every path that the game has looked for, and a checksum of the file if the folder has it.
    asked: Mutex<BTreeMap<String, Option<u32>>>,
}

impl ArtFolder {
    /// Reads all the art and sounds. A broken file replaces nothing, and is among the [`Self::findings`].
    pub fn open(root: &Path) -> Result<Self, AssetError> {
        let (files, stock, listing) = (Overridden(root.into()), Stock::load()?, Listing::of(root)?);
        let scan = Scan::of(&files, &listing, &stock);
        Ok(Self { files, stock, listing, scan, asked: Mutex::default() })
    }

    pub fn root(&self) -> &Path {
        &self.files.0
    }

    /// How many pictures and how many sounds it replaces.
    pub fn counts(&self) -> (usize, usize) {
        (self.scan.pictures.len(), self.scan.sounds.len())
    }

    /// At least one for each file, in order of path. Call it once the game has loaded everything from the folder.
    pub fn findings(&self) -> Vec<Finding> {
        let (asked, mut findings) = (self.asked(), self.scan.findings.clone());
        // A manifest of the folder's own may name a file that the scan had no use for.
        findings.retain(|finding| finding.verdict != Verdict::Unused || !asked.contains_key(&finding.file));
        let explained: BTreeSet<_> = findings.iter().map(|finding| finding.file.clone()).collect();
        let paths: Vec<&str> = asked.keys().map(String::as_str).collect();
        let unexplained = self.listing.paths().filter(|&file| !explained.contains(file));
        let (used, strays): (Vec<_>, Vec<_>) = unexplained.partition(|&file| asked.contains_key(file));
        for file in used {
            let text = match BuiltIn.find(file) {
                Ok(Some(_)) => "replaces the built-in file",
                _ => "is added to the built-in files",
            };
            findings.push(Finding { file: file.to_owned(), verdict: Verdict::Used, text: text.to_owned() });
        }
        for (index, file) in strays.into_iter().enumerate() {
            let text = match index < unused::MOST_ADVISED {
                true => unused::advice(file, &self.stock, &paths),
                false => "the game looks for no such file".to_owned(),
            };
            findings.push(Finding { file: file.to_owned(), verdict: Verdict::Unused, text });
        }
        findings.sort();
        findings
    }

    /// The levels, and the other files that replace by path, each with its checksum.
    pub fn other_files(&self) -> Vec<(String, u32)> {
        self.asked().into_iter().filter_map(|(path, checksum)| Some((path, checksum?))).collect()
    }

    fn asked(&self) -> BTreeMap<String, Option<u32>> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Source for ArtFolder {
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        if let Some(sound) = self.scan.sounds.get(path) {
            return self.files.find(sound);
        } else if self.stock.is_art(path) {
            return BuiltIn.find(path);
        }
        let found = self.files.find(path);
        let checksum = if let Ok(Some(Cow::Owned(bytes))) = &found { Some(crc32fast::hash(bytes)) } else { None };
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned(), checksum);
        found
    }

    fn replacement(&self, name: &str) -> Option<Replacement> {
        self.scan.pictures.get(name).cloned()
    }

    fn describe(&self, path: &str) -> String {
        self.files.describe(self.scan.sounds.get(path).map_or(path, String::as_str))
    }
}
