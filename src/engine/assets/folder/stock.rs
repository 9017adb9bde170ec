//! The built-in art and sounds, which are what an artist can replace.

use super::listing::stem;
use crate::engine::Region;
use crate::engine::assets::library::MANIFEST;
use crate::engine::assets::{AssetError, AssetLibrary, BuiltIn, Images, Manifest, Source};
use std::collections::BTreeMap;

pub struct Stock {
    pub manifest: Manifest,
    pub images: Images,
    pub pictures: BTreeMap<String, Region>,
    /// The path of each sound, by name.
    pub sounds: BTreeMap<String, String>,
}

impl Stock {
    pub fn load() -> Result<Self, AssetError> {
        let source: &dyn Source = &BuiltIn;
        let manifest = source.read_json(MANIFEST, Manifest::read)?;
        let (library, images) =
            AssetLibrary::load(source, &manifest.groups.keys().map(String::as_str).collect::<Vec<_>>())?;
        let sounds = manifest.resources.iter().filter(|(_, resource)| resource.kind == "sound");
        let sounds = sounds.map(|(name, sound)| (name.clone(), sound.url.clone())).collect();
        Ok(Self { pictures: library.regions, images, sounds, manifest })
    }

    /// The path of the atlas of the sheet that a file is named after.
    pub fn sheet_named_as(&self, file: &str) -> Option<&str> {
        let sheet = self.manifest.resources.get(&stem(file).to_lowercase())?;
        (sheet.kind == "sheet").then_some(&sheet.url)
    }

    /// Whether it is the path of a built-in sound, atlas or sheet's picture.
    pub fn is_art(&self, path: &str) -> bool {
        self.sheet_named_as(path).is_some_and(|atlas| path == atlas || path == picture_of(atlas))
            || self.sounds.get(stem(path)).is_some_and(|sound| path == sound)
    }
}

/// The path of a built-in sheet's picture.
pub fn picture_of(atlas: &str) -> String {
    atlas.replace(".json", ".png")
}
