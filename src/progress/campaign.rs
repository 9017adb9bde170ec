//! The saga's shipped match-3 levels, grouped into episodes.

use crate::engine::assets::{AssetError, Source};
use crate::rules::match3::Level;
use std::sync::Arc;

/// The shipped levels, numbered from 1.
#[derive(Clone)]
pub struct Campaign(Arc<[Level]>);

impl Campaign {
    /// Reads `levels/001.json`, `levels/002.json` and so on, up to the first that is not there.
    pub fn load(source: &dyn Source) -> Result<Self, AssetError> {
        let path = |number: usize| format!("levels/{number:03}.json");
        let exists = |path: &String| !matches!(source.find(path), Ok(None));
        let paths = std::iter::once(path(1)).chain((2..1000).map(path).take_while(exists));
        paths.map(|path| source.read_json(&path, Level::from_node)).collect::<Result<_, _>>().map(Self)
    }

    pub fn level_or_first(&self, number: usize) -> &Level {
        self.level(number).unwrap_or(&self.0[0])
    }

    pub const LEVELS_PER_EPISODE: usize = crate::friends::LEVELS_PER_EPISODE;

    /// Counted from 1.
    pub fn episode_of(number: usize) -> usize {
        number.div_ceil(Self::LEVELS_PER_EPISODE)
    }

    pub fn episodes(&self) -> usize {
        Self::episode_of(self.count())
    }

    pub fn levels(&self) -> &[Level] {
        &self.0
    }

    /// Finds a level's number. It matches by id too, so a level is found even after it has been retuned or moved.
    pub fn number_of(&self, level: &Level) -> Option<usize> {
        let is_same =
            |shipped: &Level| shipped == level || level.spec().id.is_some() && shipped.spec().id == level.spec().id;
        self.0.iter().position(is_same).map(|index| index + 1)
    }

    pub fn level(&self, number: usize) -> Option<&Level> {
        self.0.get(number.checked_sub(1)?)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
