//! A level on a trail. The map and the save need only its id, so the rest can be read when it is first played.

use super::{LevelKey, content_hash};
use crate::rules::match3::Level;
use std::borrow::Cow;
use std::sync::LazyLock;

type ReadLevel = Box<dyn FnOnce() -> Option<Level> + Send>;

pub struct TrailLevel {
    pub(super) id: Cow<'static, str>,
    pub(super) key: LevelKey,
    pub(super) is_hard: bool,
    pub(super) level: LazyLock<Option<Level>, ReadLevel>,
}

impl TrailLevel {
    /// `read` is called at most once, when the level is first asked for.
    pub fn unread(id: &'static str, is_hard: bool, read: impl FnOnce() -> Option<Level> + Send + 'static) -> Self {
        Self { id: id.into(), key: LevelKey::of_id(id), is_hard, level: LazyLock::new(Box::new(read)) }
    }
}

impl From<Level> for TrailLevel {
    fn from(level: Level) -> Self {
        Self {
            id: saved_id(&level).into_owned().into(),
            key: LevelKey::of(&level),
            is_hard: level.spec().hard,
            level: LazyLock::new(Box::new(|| Some(level))),
        }
    }
}

/// What a save calls a level: its id, or a content hash if it has none, as a level loaded with `--assets` may not.
pub fn saved_id(level: &Level) -> Cow<'_, str> {
    level.spec().id.as_deref().map_or_else(|| format!("{:08x}", content_hash(level)).into(), Cow::Borrowed)
}
