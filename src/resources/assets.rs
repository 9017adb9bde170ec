//! The game's assets, looked up once so that drawing never searches by name.

use super::gardens::{DRAWINGS, Picture};
use super::{Art, Sound, strong_colors};
use crate::engine::assets::{AssetError, AssetLibrary, Images, PendingSamples, Source};
use crate::engine::audio::Sample;
use crate::engine::profile::trace;
use crate::engine::{Font, Region};
use crate::friends::Trails;
use crate::progress::honeycomb::HoneycombLevels;
use crate::progress::lanes::LanesLevels;
use crate::progress::{ModeLevels, load_trails};
use std::sync::Arc;
use web_time::Instant;

const GROUPS: [&str; 8] = ["common", "play", "elements", "map", "editor", "honeycomb", "lanes", "gardens"];

pub struct Assets {
    regions: Vec<Region>,
    pub font: Font,
    pub trails: Trails,
    pub lanes_levels: LanesLevels,
    pub honeycomb_levels: HoneycombLevels,
    pub mode_levels: ModeLevels,
    /// Whether these are the first part of a download, whose gardens are blank.
    pub is_preview: bool,
}

/// The result of loading: the assets for the screens, the images for the GPU and the samples for the mixer.
pub struct Loaded<Samples = Vec<Sample>> {
    pub assets: Arc<Assets>,
    pub images: Arc<Images>,
    pub samples: Samples,
    /// When loading began, which is also the start of the launch.
    pub begun: Instant,
}

impl Assets {
    /// Loads and checks the assets, so that a missing or broken one fails at launch and not in the middle of a game.
    /// Shipped levels and letters are left for later if the source can be [kept](Source::kept).
    pub fn load(source: &dyn Source) -> Result<Loaded, AssetError> {
        let Loaded { assets, images, samples, begun } = Self::load_for_launch(source)?;
        Ok(Loaded { assets, images, samples: samples.finish()?, begun })
    }

    /// Leaves the sounds to be decoded while the GPU starts.
    pub fn load_for_launch(source: &dyn Source) -> Result<Loaded<PendingSamples>, AssetError> {
        let begun = Instant::now();
        let (library, images) = trace::in_span("load sheets", || load_sheets(source))?;
        let regions = Art::NAMES.iter().chain(DRAWINGS).map(|name| library.region(name)).collect::<Result<_, _>>()?;
        let (font, samples) = (library.font("lettering")?, read_sounds(&library, source)?);
        let _span = trace::span("load levels");
        let assets = Self {
            regions,
            font,
            trails: load_trails(source)?,
            mode_levels: ModeLevels::load(source)?,
            honeycomb_levels: HoneycombLevels::load(source)?,
            lanes_levels: LanesLevels::load(source)?,
            is_preview: !source.has_sounds(),
        };
        Ok(Loaded { assets: Arc::new(assets), images: Arc::new(images), samples, begun })
    }

    /// For a game that is running, and has everything else.
    pub fn load_images_and_samples(source: &dyn Source) -> Result<(Arc<Images>, Vec<Sample>), AssetError> {
        let (library, images) = load_sheets(source)?;
        Ok((Arc::new(images), read_sounds(&library, source)?.finish()?))
    }

    /// Whether every picture has the same id, trim and shape in both.
    #[cfg(feature = "cli")]
    pub fn has_regions_of(&self, other: &Self) -> bool {
        self.regions == other.regions
    }

    pub fn region(&self, picture: impl Into<Picture>) -> Region {
        self.regions[usize::from(picture.into().0)]
    }
}

fn load_sheets(source: &dyn Source) -> Result<(AssetLibrary<'_>, Images), AssetError> {
    let (library, mut images) = AssetLibrary::load(source, &GROUPS)?;
    strong_colors::add_to(&mut images, &library)?;
    Ok((library, images))
}

fn read_sounds(library: &AssetLibrary, source: &dyn Source) -> Result<PendingSamples, AssetError> {
    let files = Sound::NAMES.iter().filter(|_| source.has_sounds()).map(|name| library.sound_file(name));
    files.collect::<Result<_, _>>().map(PendingSamples::new)
}
