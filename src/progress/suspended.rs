//! The match-3 games that the player has left, and can come back to.

use super::{Attempt, Mode};
use crate::rules::match3::Level;
use std::sync::Arc;

/// Beyond this many, the game that was left longest ago goes.
const MAX_GAMES: usize = 200;

/// At most one for each level, mode and day, latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SuspendedGames(pub(super) Vec<Arc<Attempt>>);

impl SuspendedGames {
    pub(super) fn from_list(games: Vec<Attempt>) -> Self {
        Self(games.into_iter().take(MAX_GAMES).map(Arc::new).collect())
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        self.0.iter().map(|game| &**game)
    }

    pub fn find(&self, mode: Mode, level: &Level) -> Option<&Attempt> {
        self.all().find(|game| game.is_game_of(mode, level))
    }

    pub(super) fn put(&mut self, game: Attempt) {
        self.take(game.mode, &game.game.level);
        self.0.insert(0, Arc::new(game));
        self.0.truncate(MAX_GAMES);
    }

    pub(super) fn take(&mut self, mode: Mode, level: &Level) -> Option<Arc<Attempt>> {
        let index = self.all().position(|game| game.is_game_of(mode, level))?;
        Some(self.0.remove(index))
    }

    pub(super) fn retain(&mut self, mut keep: impl FnMut(&Attempt) -> bool) {
        self.0.retain(|game| keep(game));
    }
}
