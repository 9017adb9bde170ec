//! Reads the levels of the campaign and of Classic.

use crate::engine::assets::{AssetError, Source};
use crate::friends::Trails;
use crate::rules::match3::Level;

pub fn load_trails(source: &dyn Source) -> Result<Trails, AssetError> {
    Ok(Trails::new(load_folder(source, "campaign")?, load_folder(source, "levels")?))
}

/// Reads `001.json`, `002.json` and so on, up to the first that is not there.
fn load_folder(source: &dyn Source, folder: &str) -> Result<Vec<Level>, AssetError> {
    let path = |number: usize| format!("{folder}/{number:03}.json");
    let exists = |path: &String| !matches!(source.find(path), Ok(None));
    let paths = std::iter::once(path(1)).chain((2..1000).map(path).take_while(exists));
    paths.map(|path| source.read_json(&path, Level::from_node)).collect()
}
