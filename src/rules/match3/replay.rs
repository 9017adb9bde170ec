//! Match-3 replay files: a level, a seed and a list of actions.

use super::{Action, Booster, Game, Level, LevelSpec};
use crate::json::{self, Node, ReadError};
use crate::rules::file;

/// A level, a seed and what the player did. It plays the same on every platform and in every later release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    pub level: Level,
    pub seed: u64,
    pub boosters: Vec<Booster>,
    pub actions: Vec<Action>,
}

impl Replay {
    /// A replay with no boosters and no actions yet.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, boosters: Vec::new(), actions: Vec::new() }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        json::read(bytes, Self::from_node)
    }

    pub fn to_json(&self) -> String {
        json::print_file(&self.to_value())
    }

    pub(crate) fn to_value(&self) -> serde_json::Value {
        // A booster that is listed twice works once, and the reader would refuse it.
        let listed = self.boosters.iter().enumerate().filter(|&(at, booster)| !self.boosters[..at].contains(booster));
        let boosters = listed.map(|(_, booster)| booster.to_string()).collect();
        file::replay(self.format(), self.level.spec().to_value(), self.seed, Some(boosters), &self.actions)
    }

    /// The lowest format that can hold it.
    #[doc(hidden)]
    pub fn format(&self) -> u8 {
        let has_firing = self.actions.iter().any(|action| matches!(action, Action::Fire(_)));
        self.level.format().max(if has_firing { 2 } else { 1 })
    }

    /// The game as it was dealt.
    pub fn start(&self) -> Game {
        Game::new(&self.level, self.seed, &self.boosters)
    }

    /// The game after the last action.
    pub fn end(&self) -> Game {
        let mut game = self.start();
        for &action in &self.actions {
            game.play(&self.level, action);
        }
        game
    }

    #[doc(hidden)]
    pub fn from_node(node: Node) -> Result<Self, ReadError> {
        let format = file::check_replay(node, LevelSpec::NEWEST_FORMAT)?;
        let replay = Self {
            level: Level::from_node(node.require("level")?)?,
            seed: file::seed(node.require("seed")?)?,
            boosters: node.optional("boosters", read_boosters)?.unwrap_or_default(),
            actions: file::actions(node)?,
        };
        if replay.format() > format {
            let cause = if replay.level.format() > format { "its level" } else { "the action \"fire\"" };
            return Err(node.require("format")?.error(file::needs_format(cause, replay.format(), format)));
        }
        Ok(replay)
    }
}

fn read_boosters(list: Node) -> Result<Vec<Booster>, ReadError> {
    let mut boosters = Vec::new();
    for item in list.items()? {
        let booster = item.one_of("booster", &Booster::NAMED)?;
        if boosters.contains(&booster) {
            return Err(item.error(format!("\"{booster}\" is listed twice, and each booster can be used once")));
        }
        boosters.push(booster);
    }
    Ok(boosters)
}
