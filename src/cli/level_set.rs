//! A level file, a folder of them or a pack, as a list of levels that can be written back where they came from.

use super::file_kind::FileKind;
use super::inputs::{file_error, match3_level};
use super::{Result, pack_input};
use hedgerow::editing::Pack;
use hedgerow::engine::assets::read_file;
use hedgerow::json;
use hedgerow::progress::replace_file;
use hedgerow::rules::match3::Level;
use std::fs;
use std::path::{Path, PathBuf};

pub struct LevelSet {
    /// In order, and never empty.
    pub levels: Vec<NamedLevel>,
    /// `None` for a level file or a folder.
    pub pack: Option<Pack>,
    /// One for each level, or the one that holds the pack.
    files: Vec<SourceFile>,
}

pub struct NamedLevel {
    /// The path of its file. In a pack, its number follows, as in `spring.json#3`.
    pub name: String,
    pub level: Level,
}

struct SourceFile {
    path: PathBuf,
    /// What it held when it was read.
    bytes: Vec<u8>,
}

impl LevelSet {
    /// The error has a line for each file that is wrong.
    pub fn load(path: &Path) -> Result<Self> {
        if pack_input::split(path).is_some() {
            return Err(file_error(path, "this is one level of a pack: name the whole pack, without #").into());
        }
        if path.is_dir() { Self::load_folder(path) } else { Self::load_file(SourceFile::read(path)?) }
    }

    /// The files that it was read from.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| &*file.path)
    }

    /// Writes each of `changed` that is given in the place of the level at its index, and returns how that went for each.
    /// A pack is written once, whole or not at all. A file keeps its comments. If it fails, or another program has
    /// changed the file since it was read, the file is left as it is.
    pub fn write_back(&self, changed: &[Option<&Level>]) -> Vec<std::result::Result<(), String>> {
        let newer = |index: usize| changed[index].filter(|&level| *level != self.levels[index].level);
        let indices = 0..self.levels.len();
        let Some(pack) = &self.pack else {
            let write = |index| newer(index).map_or(Ok(()), |level| self.files[index].rewrite(&level.to_json()));
            return indices.map(|index| write(index).map_err(|error| error.to_string())).collect();
        };
        let spec = |index| newer(index).map_or_else(|| pack.levels[index].clone(), |level| level.spec().clone().into());
        let tuned = Pack { levels: indices.map(spec).collect(), ..pack.clone() };
        let written = if tuned == *pack { Ok(()) } else { self.files[0].rewrite_pack(&tuned) };
        vec![written.map_err(|error| error.to_string()); changed.len()]
    }

    fn load_file(file: SourceFile) -> Result<Self> {
        let name = file.path.to_string_lossy();
        let read = json::read(&file.bytes, |node| {
            if FileKind::of(node) != Some(FileKind::Pack) {
                return Ok((vec![NamedLevel { name: name.to_string(), level: match3_level(node)? }], None));
            }
            let (pack, levels) = (Pack::from_node(node)?, node.require("levels")?.list(Level::from_node)?);
            let named = |(number, level)| NamedLevel { name: format!("{name}#{number}"), level };
            Ok(((1..).zip(levels).map(named).collect(), Some(pack)))
        });
        let (levels, pack) = read.map_err(|error| file_error(&file.path, error))?;
        Ok(Self { levels, pack, files: vec![file] })
    }

    fn load_folder(folder: &Path) -> Result<Self> {
        let (mut set, mut errors) = (Self { levels: Vec::new(), pack: None, files: Vec::new() }, Vec::new());
        for path in json_files(folder)? {
            match SourceFile::read(&path).and_then(Self::load_if_level) {
                Ok(Some(one)) => {
                    set.levels.extend(one.levels);
                    set.files.extend(one.files);
                }
                Ok(None) => {}
                Err(error) => errors.push(error.to_string()),
            }
        }
        if errors.is_empty() && set.levels.is_empty() {
            errors.push(file_error(folder, "this folder has no level files: their names must end in .json"));
        }
        if errors.is_empty() { Ok(set) } else { Err(errors.join("\n").into()) }
    }

    /// A folder of levels may well hold their replays too, or the pack that was made from it.
    fn load_if_level(file: SourceFile) -> Result<Option<Self>> {
        match json::read(&file.bytes, |node| Ok(FileKind::of(node))) {
            Ok(kind) if kind != Some(FileKind::Level) => {
                let what = kind.map_or("no level: it has no board, goals or limit", FileKind::name);
                log::warn!("{}", file_error(&file.path, format!("left out, since it is {what}")));
                Ok(None)
            }
            _ => Self::load_file(file).map(Some),
        }
    }
}

impl SourceFile {
    fn read(path: &Path) -> Result<Self> {
        let bytes = read_file(path, json::MAX_BYTES).map_err(|error| file_error(path, error))?;
        Ok(Self { path: path.into(), bytes })
    }

    fn rewrite_pack(&self, pack: &Pack) -> Result {
        let text = pack.to_json();
        // It may have outgrown a pack's limits.
        Pack::from_json(text.as_bytes()).map_err(|error| file_error(&self.path, error))?;
        self.rewrite(&text)
    }

    fn rewrite(&self, text: &str) -> Result {
        let refusal = match fs::metadata(&self.path).map_err(|error| file_error(&self.path, error))? {
            found if !found.is_file() => Some("this is not an ordinary file, so it cannot be changed"),
            found if found.permissions().readonly() => Some("the file is read-only"),
            _ if Self::read(&self.path)?.bytes != self.bytes => {
                Some("the file has changed since it was read, so it is left as it is")
            }
            _ => None,
        };
        if let Some(cause) = refusal {
            return Err(file_error(&self.path, cause).into());
        }
        let text = json::with_comments_of(&self.bytes, text);
        Ok(replace_file(&self.path, text.as_bytes()).map_err(|error| file_error(&self.path, error))?)
    }
}

/// The JSON files that are directly in `folder` and are not hidden, in natural order: `2.json` comes before `10.json`.
pub fn json_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| file_error(folder, error))?;
    paths.retain(|path| {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        // A broken link is kept, so that it is reported. A pipe is not, since reading it would wait for ever.
        let is_file = fs::metadata(path).map_or(true, |found| found.is_file());
        !is_hidden && is_file && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
    });
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));
    Ok(paths)
}

/// The name's runs of digits and of other characters. Numbers come before words, and are ordered by their value.
fn natural_key(path: &Path) -> Vec<(usize, Vec<u8>)> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let key = |run: &[u8]| match run[0].is_ascii_digit() {
        true => {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (digits.len(), digits)
        }
        false => (usize::MAX, run.to_vec()),
    };
    name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(key).collect()
}
