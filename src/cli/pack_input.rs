//! A pack, a folder of levels, or one level of a pack, where a command takes something to play.

use super::file_kind::FileKind;
use super::inputs::{file_error, place};
use super::level_set::LevelSet;
use super::message::{Contents, contents_of};
use super::{Result, pack};
use hedgerow::editing::Pack;
use hedgerow::engine::assets::read_file;
use hedgerow::json;
use hedgerow::rules::match3::Level;
use std::path::Path;

/// The pack that `path` is, as a file, as a shared message or as a folder. `None` for any other kind of file.
pub fn pack_at(path: &Path) -> Result<Option<Pack>> {
    if place(path).is_some() {
        return Ok(None);
    } else if path.is_dir() {
        return pack::of_folder(path).map(Some);
    }
    // A pipe can be read only once, so it is left for the caller.
    let Some(bytes) = path.is_file().then(|| read_file(path, json::MAX_BYTES).ok()).flatten() else { return Ok(None) };
    let Ok(Contents::Json(bytes)) = contents_of(path, &bytes) else { return Ok(None) };
    if json::read(&bytes, |file| Ok(FileKind::of(file))) != Ok(Some(FileKind::Pack)) {
        return Ok(None);
    }
    Ok(Some(Pack::from_json(&bytes).map_err(|error| file_error(path, error))?))
}

/// The file and the number in a name such as `spring.json#3`, unless a file has that very name.
pub fn split(name: &Path) -> Option<(&Path, usize)> {
    let (path, number) = name.to_str().filter(|_| !name.exists())?.rsplit_once('#')?;
    Some((Path::new(path), number.parse().ok()?))
}

/// `number` counts from 1.
pub fn level_of(path: &Path, number: usize) -> Result<Level> {
    let mut levels = LevelSet::load(path)?.levels;
    if !(1..=levels.len()).contains(&number) {
        return Err(
            file_error(path, format!("there is no level {number}: the levels are 1 to {}", levels.len())).into()
        );
    }
    Ok(levels.swap_remove(number - 1).level)
}
