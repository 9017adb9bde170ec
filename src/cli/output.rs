//! The files that commands write. An output may replace only an empty file or one of its own kind, and never an input.

use super::Result;
use super::file_kind::FileKind;
use super::inputs::file_error;
use hedgerow::engine::assets::read_file;
use hedgerow::json;
use hedgerow::progress::replace_file;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum OutputKind {
    Png,
    Pack,
    Svg,
    Replay,
    Trace,
}

impl OutputKind {
    fn flag_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Png => ("--out", "a PNG picture"),
            Self::Pack => ("--out", "a pack"),
            Self::Svg => ("--curve", "an SVG picture"),
            Self::Replay => ("--record", "a replay"),
            Self::Trace => ("--trace", "a trace"),
        }
    }

    fn is_kind_of(self, bytes: &[u8]) -> bool {
        let start = bytes.trim_ascii_start();
        match self {
            Self::Png => bytes.starts_with(b"\x89PNG"),
            // A title alone makes `FileKind` call it a pack, and anybody's notes may have one.
            Self::Pack => json::read(bytes, |file| {
                let has_a_level = file.require("levels")?.items()?.any(|level| level.get("board").is_some());
                Ok(has_a_level && FileKind::of(file) == Some(FileKind::Pack))
            })
            .unwrap_or(false),
            Self::Svg => {
                start.starts_with(b"<svg") || start.starts_with(b"<?xml") && start.windows(4).any(|tag| tag == b"<svg")
            }
            Self::Trace => start.starts_with(br#"[{"ph":"#),
            Self::Replay => json::read(bytes, |file| {
                let replays = [FileKind::Replay, FileKind::HoneycombReplay, FileKind::LanesReplay];
                Ok(file.get("actions").is_some() && FileKind::of(file).is_some_and(|kind| replays.contains(&kind)))
            })
            .unwrap_or(false),
        }
    }
}

/// A path that it is safe to write to.
#[derive(Clone)]
pub struct Output(PathBuf);

impl Output {
    /// Call it before the work that the output is for. `in_use` are the command's other files.
    pub fn claim(path: &Path, kind: OutputKind, in_use: &[PathBuf]) -> Result<Self> {
        Ok(check(path, kind, in_use).map(|()| Self(path.into())).map_err(|error| file_error(path, error))?)
    }

    /// If this fails, the old file is left whole.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        replace_file(&self.0, bytes).map_err(|error| self.named(error))
    }

    /// Opens it for writing a little at a time. An old file stays whole until the first flush.
    pub fn stream(self) -> io::Result<Stream> {
        let has_contents = fs::metadata(&self.0).is_ok_and(|found| found.is_file() && found.len() > 0);
        let file = if has_contents { None } else { Some(File::create(&self.0).map_err(|error| self.named(error))?) };
        Ok(Stream { output: self, held_back: Vec::new(), file })
    }

    /// The kind is kept, so that a closed pipe is still known as one.
    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), file_error(&self.0, error))
    }
}

fn check(path: &Path, kind: OutputKind, in_use: &[PathBuf]) -> Result {
    let ((flag, name), found) = (kind.flag_and_name(), fs::metadata(path));
    match &found {
        Ok(found) if found.is_dir() => return Err("this is a folder".into()),
        // A pipe or a device holds nothing that could be lost.
        Ok(found) if !found.is_file() => return Ok(()),
        _ => {}
    }
    let target = real_path(path)?;
    if in_use.iter().any(|other| real_path(other).is_ok_and(|other| other == target)) {
        return Err(format!("this command also uses that file, so {flag} will not write over it").into());
    }
    match found {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
        Ok(found) if found.permissions().readonly() => Err("the file is read-only".into()),
        Ok(found) if found.len() == 0 || kind.is_kind_of(&read_file(path, json::MAX_BYTES)?) => Ok(()),
        Ok(_) => Err(format!("this is not {name}, so {flag} will not write over it").into()),
    }
}

/// The same for every name of a file, even one that does not exist yet. It fails if the folder does not.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let absolute = std::path::absolute(path)?;
        let (folder, name) = absolute.parent().zip(absolute.file_name()).ok_or(error)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}

pub struct Stream {
    output: Output,
    held_back: Vec<u8>,
    /// `None` while the old file is still there.
    file: Option<File>,
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.write(bytes).map_err(|error| self.output.named(error)),
            None => self.held_back.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.file.is_none() {
            self.output.write(&self.held_back)?;
            self.file =
                Some(File::options().append(true).open(&self.output.0).map_err(|error| self.output.named(error))?);
        }
        Ok(())
    }
}
