//! Garden Watch replay files: a level, a seed and a list of actions.

use super::{Action, Game, Level};
use crate::json::{self, Node, ReadError};
use crate::rules::file;

/// A level, a seed and what the player did. It plays the same on every platform and in every later release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    pub level: Level,
    pub seed: u64,
    pub actions: Vec<Action>,
}

impl Replay {
    /// A replay with no actions yet.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, actions: Vec::new() }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        json::read(bytes, Self::from_node)
    }

    pub fn to_json(&self) -> String {
        json::print_file(&self.to_value())
    }

    pub(crate) fn to_value(&self) -> serde_json::Value {
        file::replay(super::FORMAT, self.level.to_value(), self.seed, None, &self.actions)
    }

    /// The game before the first action.
    pub fn start(&self) -> Game {
        Game::new(&self.level, self.seed)
    }

    /// The game after the last action.
    pub fn end(&self) -> Game {
        let mut game = self.start();
        for &action in &self.actions {
            game.play(&self.level, action).ok();
        }
        game
    }

    /// Adds an action, joining a wait to the one before it.
    #[doc(hidden)]
    pub fn record(&mut self, action: Action) {
        match (self.actions.last_mut(), action) {
            (Some(Action::Wait { milliseconds: so_far }), Action::Wait { milliseconds }) => {
                *so_far = so_far.saturating_add(milliseconds)
            }
            _ => self.actions.push(action),
        }
    }

    /// Whether a file looks like a Garden Watch replay. This tells the games' files apart.
    #[doc(hidden)]
    pub fn is_meant_by(file: Node) -> bool {
        file.get("level").is_some_and(Level::is_meant_by)
    }

    #[doc(hidden)]
    pub fn from_node(node: Node) -> Result<Self, ReadError> {
        file::check_replay(node, super::FORMAT)?;
        file::refuse_boosters(node, "Garden Watch")?;
        Ok(Self {
            level: Level::from_node(node.require("level")?)?,
            seed: file::seed(node.require("seed")?)?,
            actions: file::actions(node)?,
        })
    }
}
