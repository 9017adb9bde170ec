//! Where asset files come from.

use crate::json::{self, Node, ReadError};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct AssetError {
    pub file: String,
    pub cause: String,
}

/// A tree of files, named by paths such as `sheets/pieces.json`.
pub trait Source: Sync {
    /// `None` if there is no such file.
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>>;

    /// A copy in which to find files after launch. Only the files that this build ships may have one. Without it,
    /// everything is read and checked at once.
    fn kept(&self) -> Option<Arc<dyn Source + Send>> {
        None
    }

    /// False for the first part of a download, which is played in silence.
    fn has_sounds(&self) -> bool {
        true
    }

    /// An artist's picture to draw in place of the image of this name.
    #[cfg(feature = "cli")]
    fn replacement(&self, _name: &str) -> Option<super::folder::Replacement> {
        None
    }

    /// What to call the file in an error.
    fn describe(&self, path: &str) -> String {
        format!("assets/{path}")
    }
}

impl dyn Source + '_ {
    pub fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, AssetError> {
        self.find(path)
            .map_err(|error| self.error(path, error))?
            .ok_or_else(|| self.error(path, "there is no such file"))
    }

    pub fn read_json<T>(
        &self,
        path: &str,
        interpret: impl FnOnce(Node) -> Result<T, ReadError>,
    ) -> Result<T, AssetError> {
        json::read(&self.read(path)?, interpret).map_err(|error| self.error(path, error))
    }

    pub fn error(&self, path: &str, cause: impl ToString) -> AssetError {
        AssetError { file: self.describe(path), cause: cause.to_string() }
    }
}

/// The asset files that are embedded in the executable.
pub struct BuiltIn;

impl Source for BuiltIn {
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
        Ok(FILES.iter().find(|&&(name, _)| name == path).map(|&(_, bytes)| Cow::Borrowed(bytes)))
    }

    fn kept(&self) -> Option<Arc<dyn Source + Send>> {
        Some(Arc::new(Self))
    }
}

/// Reads assets from a folder, and falls back to the built-in file where the folder has none at the same path.
pub struct Overridden(pub PathBuf);

impl Source for Overridden {
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        // Pictures and sounds can exceed the limit for text files.
        const LARGEST: usize = 128 << 20;
        match read_file(&self.0.join(path), LARGEST) {
            Ok(bytes) if bytes.len() > LARGEST => {
                Err(io::Error::other(format!("the file is larger than {} MiB", LARGEST >> 20)))
            }
            Ok(bytes) => Ok(Some(bytes.into())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => BuiltIn.find(path),
            Err(error) => Err(error),
        }
    }

    fn describe(&self, path: &str) -> String {
        let own = self.0.join(path);
        let is_built_in = !own.exists() && matches!(BuiltIn.find(path), Ok(Some(_)));
        if is_built_in { BuiltIn.describe(path) } else { own.display().to_string() }
    }
}

/// Reads at most `limit + 1` bytes, so that the caller can detect a huge or endless file without reading it all.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
