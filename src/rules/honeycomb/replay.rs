//! Honeycomb replay files: a puzzle and a list of actions.

use super::{Action, Game, Puzzle};
use crate::json::{self, Node, ReadError};
use crate::rules::file;

/// A puzzle and what the player did. It plays the same on every platform and in every later release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    pub puzzle: Puzzle,
    /// Unused, since nothing in Honeycomb is random. It is kept so that a file is written back as it was read.
    #[doc(hidden)]
    pub seed: u64,
    pub actions: Vec<Action>,
}

impl Replay {
    /// A replay with no actions yet.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, seed: 0, actions: Vec::new() }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        json::read(bytes, Self::from_node)
    }

    pub fn to_json(&self) -> String {
        json::print_file(&self.to_value())
    }

    pub(crate) fn to_value(&self) -> serde_json::Value {
        file::replay(super::FORMAT, self.puzzle.to_value(), self.seed, None, &self.actions)
    }

    /// The game before the first action.
    pub fn start(&self) -> Game {
        Game::new(&self.puzzle)
    }

    /// The game after the last action.
    pub fn end(&self) -> Game {
        let mut game = self.start();
        for &action in &self.actions {
            game.play(action);
        }
        game
    }

    #[doc(hidden)]
    pub fn from_node(node: Node) -> Result<Self, ReadError> {
        file::check_replay(node, super::FORMAT)?;
        file::refuse_boosters(node, "a honeycomb")?;
        Ok(Self {
            puzzle: Puzzle::from_node(node.require("level")?)?,
            seed: node.optional("seed", file::seed)?.unwrap_or(0),
            actions: file::actions(node)?,
        })
    }
}
