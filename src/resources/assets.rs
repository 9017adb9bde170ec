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
use std::thread;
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
    /// Loads and checks every asset, so that a missing or broken one fails at launch and not in the middle of a game.
    pub fn load(source: &dyn Source) -> Result<Loaded, AssetError> {
        let Loaded { assets, images, samples, begun } = Self::load_for_launch(source)?;
        Ok(Loaded { assets, images, samples: samples.finish()?, begun })
    }

    /// Leaves the sounds to be decoded while the GPU starts.
    pub fn load_for_launch(source: &dyn Source) -> Result<Loaded<PendingSamples>, AssetError> {
        let begun = Instant::now();
        let levels = || {
            let _span = trace::span("load levels");
            Ok((
                load_trails(source)?,
                ModeLevels::load(source)?,
                HoneycombLevels::load(source)?,
                LanesLevels::load(source)?,
            ))
        };
        let (levels, library) = in_parallel(levels, || trace::in_span("load sheets", || load_sheets(source)));
        let (library, images) = library?;
        let (trails, mode_levels, honeycomb_levels, lanes_levels) = levels?;
        let regions = Art::NAMES.iter().chain(DRAWINGS).map(|name| library.region(name)).collect::<Result<_, _>>()?;
        let (font, samples) = (library.font("lettering")?, read_sounds(&library, source)?);
        let assets = Self {
            regions,
            font,
            trails,
            lanes_levels,
            honeycomb_levels,
            mode_levels,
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

/// Runs both closures, in parallel if there is more than one core.
fn in_parallel<A: Send, B>(one: impl Fn() -> A + Sync, other: impl FnOnce() -> B) -> (A, B) {
    if !thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
        return (one(), other());
    }
    thread::scope(|scope| {
        let (helper, other) = (thread::Builder::new().name("loading".into()).spawn_scoped(scope, &one), other());
        (helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(&one), other)
    })
}
