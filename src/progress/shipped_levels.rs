//! Reads the levels of the campaign and of Classic.

use crate::engine::assets::{AssetError, Source};
use crate::friends::{TrailLevel, Trails};
use crate::rules::match3::Level;

// `CAMPAIGN` and `CLASSIC`, which give each level's id and whether it is hard.
include!(concat!(env!("OUT_DIR"), "/level_index.rs"));

pub fn load_trails(source: &dyn Source) -> Result<Trails, AssetError> {
    Ok(Trails::new(load_folder(source, "campaign", CAMPAIGN)?, load_folder(source, "levels", CLASSIC)?))
}

/// Reading every level would be a fifth of the launch, so those that we ship, and have tested, wait until they are
/// needed. The first is read at once, because it stands in for any that is missing.
fn load_folder(
    source: &dyn Source,
    folder: &'static str,
    index: &[(&'static str, bool)],
) -> Result<Vec<TrailLevel>, AssetError> {
    let path = move |number: usize| format!("{folder}/{number:03}.json");
    let read = move |source: &dyn Source, number| source.read_json(&path(number), Level::from_node);
    let mut levels = vec![read(source, 1)?.into()];
    match source.kept() {
        Some(kept) => levels.extend((1..).zip(index).skip(1).map(|(number, &(id, is_hard))| {
            let kept = kept.clone();
            TrailLevel::unread(id, is_hard, move || {
                read(&*kept, number).inspect_err(|error| log::error!("{error}")).ok()
            })
        })),
        None => {
            for number in (2..1000).take_while(|&number| !matches!(source.find(&path(number)), Ok(None))) {
                levels.push(read(source, number)?.into());
            }
        }
    }
    Ok(levels)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::assets::BuiltIn;
    use crate::friends::{LevelKey, Trail};
    use std::borrow::Cow;
    use std::io;
    use std::sync::{Arc, Mutex};

    /// The built-in files, with a list of those that have been read.
    #[derive(Clone, Default)]
    struct Watched(Arc<Mutex<Vec<String>>>);

    impl Source for Watched {
        fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
            self.0.lock().unwrap().push(path.to_owned());
            BuiltIn.find(path)
        }

        fn kept(&self) -> Option<Arc<dyn Source + Send>> {
            Some(Arc::new(self.clone()))
        }
    }

    #[test]
    fn a_shipped_level_is_read_once_and_only_when_it_is_needed() {
        let source = Watched::default();
        let campaign = &load_trails(&source).unwrap()[Trail::Campaign];
        assert!(campaign.is_hard(20) && campaign.id(20) == Some("c-garden-party"));
        assert_eq!(campaign.level(7), campaign.level(7));
        assert_eq!(*source.0.lock().unwrap(), ["campaign/001.json", "levels/001.json", "campaign/007.json"]);
    }

    #[test]
    fn the_index_agrees_with_every_level() {
        let trails = load_trails(&BuiltIn).unwrap();
        for (trail, count) in [(Trail::Campaign, 200), (Trail::Classic, 120)] {
            assert_eq!(trails[trail].count(), count);
            for number in 1..=count {
                let level = trails[trail].level(number).unwrap();
                assert_eq!(trails[trail].id(number), level.spec().id.as_deref());
                assert_eq!(trails[trail].is_hard(number), level.spec().hard);
                assert_eq!(trails.place_of(LevelKey::of(level)), Some(trail.at(number)));
            }
        }
    }
}
