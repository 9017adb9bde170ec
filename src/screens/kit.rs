//! The game's assets, looked up once so that drawing never searches by name.

use super::Sound;
use super::art::Art;
use super::map::Land;
use crate::engine::assets::{AssetError, Library, Pages, Source};
use crate::engine::audio::Sample;
use crate::engine::{Font, Region};
use crate::progress::honeycomb::Hive;
use crate::progress::lanes::LawnLevels;
use crate::progress::{Campaign, ModeLevels};
use std::sync::{Arc, OnceLock};
use std::thread;
use web_time::Instant;

const GROUPS: [&str; 6] = ["common", "play", "map", "editor", "honeycomb", "lanes"];

pub struct Kit {
    regions: Vec<Region>,
    pub font: Font,
    pub campaign: Campaign,
    pub lawns: LawnLevels,
    pub hive: Hive,
    pub(super) modes: ModeLevels,
    /// Laid out when the map is first seen.
    pub(super) land: OnceLock<Arc<Land>>,
}

/// What the screens keep, what goes to the GPU and what goes to the mixer.
pub struct Loaded {
    pub kit: Arc<Kit>,
    pub pages: Pages,
    pub samples: Vec<Sample>,
    /// Loading is the first thing that a launch does.
    pub begun: Instant,
}

impl Kit {
    /// Anything missing or broken is found here, and not in the middle of a game.
    pub fn load(source: &dyn Source) -> Result<Loaded, AssetError> {
        let begun = Instant::now();
        let levels =
            || Ok((Campaign::load(source)?, ModeLevels::load(source)?, Hive::load(source)?, LawnLevels::load(source)?));
        let (levels, library) = alongside(levels, || Library::load(source, &GROUPS));
        let ((library, pages), (campaign, modes, hive, lawns)) = (library?, levels?);
        let regions = Art::NAMES.iter().map(|name| library.region(name)).collect::<Result<_, _>>()?;
        let samples = || Sound::NAMES.iter().map(|name| library.sample(name)).collect::<Result<_, _>>();
        let (samples, font) = alongside(samples, || library.font("lettering"));
        let (kit, samples) =
            (Self { regions, font: font?, campaign, lawns, hive, modes, land: OnceLock::new() }, samples?);
        Ok(Loaded { kit: Arc::new(kit), pages, samples, begun })
    }

    pub(super) fn region(&self, art: Art) -> Region {
        self.regions[art as usize]
    }
}

/// Does both, at the same time where there is a core to spare.
fn alongside<A: Send, B>(one: impl Fn() -> A + Sync, other: impl FnOnce() -> B) -> (A, B) {
    if !thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
        return (one(), other());
    }
    thread::scope(|scope| {
        let (helper, other) = (thread::Builder::new().spawn_scoped(scope, &one), other());
        (helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(&one), other)
    })
}
