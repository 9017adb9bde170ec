//! One match-3 game with its mode, as it is started, saved and resumed.

use super::streak::STREAK_GIFTS;
use super::{Day, gifts_for, name_of};
use crate::friends::PackedGame;
use crate::json::{Node, ReadError};
use crate::rules::match3::{Action, Booster, Level, Replay};
use serde_json::{Value, json};
use std::sync::Arc;

/// One game of the match-3, with its own copy of the level.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// The moves so far. When playing, the game resumes after them; when watching, they are replayed from the start.
    pub game: Replay,
    pub mode: Mode,
    pub role: PlayerRole,
    pub fairness: Fairness,
    /// What an endless game scored before its recording was last started afresh.
    pub earlier_score: u64,
    /// The player has watched this deal being won, and a hand now shows them each move.
    pub is_guided: bool,
    /// The player has taken moves back, which they may do once.
    pub is_rewound: bool,
    /// Those of the game's boosters that a streak gave. They are part of the deal: the bot won it with them, and they
    /// never come from or go back to the player's own.
    pub gifts: &'static [Booster],
    /// The clock of a timed level runs only as moves are made, which counts as a boost.
    pub is_by_moves: bool,
    /// The bot's win of this deal, if the search found one.
    pub solution: Option<Arc<[Action]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Saga,
    /// Any level, outside the saga. It earns nothing, is not saved, and its boosters are free.
    Practice,
    /// A level of a pack. It is played as practice is, and its stars count only in its pack.
    Pack,
    Relaxed,
    Sprint,
    Daily(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerRole {
    Playing,
    Watching,
    /// Watching the solution to a deal that the player lost.
    WatchingSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    Proven,
    /// Proven winnable with this many moves to spare.
    Gentle(u32),
    NoWinFound,
    /// The seed was given explicitly, so no win was searched for.
    Unknown,
}

impl Mode {
    const NAMED: [(&str, Self); 6] = [
        ("practice", Self::Practice),
        ("pack", Self::Pack),
        ("saga", Self::Saga),
        ("relaxed", Self::Relaxed),
        ("sprint", Self::Sprint),
        ("daily", Self::Daily(Day(0))),
    ];

    /// Whether it is played for a score and not for goals.
    pub fn is_for_score(self) -> bool {
        !matches!(self, Self::Saga | Self::Practice | Self::Pack)
    }
}

impl Attempt {
    pub fn new(game: Replay, mode: Mode) -> Self {
        Self {
            game,
            mode,
            role: PlayerRole::Playing,
            fairness: Fairness::Unknown,
            earlier_score: 0,
            is_guided: false,
            is_rewound: false,
            gifts: &[],
            is_by_moves: false,
            solution: None,
        }
    }

    pub fn watching(game: Replay) -> Self {
        Self { role: PlayerRole::Watching, ..Self::new(game, Mode::Practice) }
    }

    /// The same deal from the start, with its gifts and the boosters that were paid for. A replay is simply watched again.
    pub fn restarted(&self) -> Self {
        match self.role {
            PlayerRole::Watching => self.clone(),
            _ => {
                let mut game = self.game.clone();
                game.actions.clear();
                let solution = self.solution.clone();
                Self { game, role: PlayerRole::Playing, earlier_score: 0, is_rewound: false, solution, ..*self }
            }
        }
    }

    /// The game as it was after its first `actions`.
    pub fn rewound_to(&self, actions: usize) -> Self {
        let mut rewound = Self { is_rewound: true, ..self.clone() };
        rewound.game.actions.truncate(actions);
        rewound
    }

    /// The starting boosters that the player brought.
    pub fn own_boosters(&self) -> impl Iterator<Item = Booster> {
        self.game.boosters.iter().copied().filter(|booster| !self.gifts.contains(booster))
    }

    /// Whether the player has had any help that the bot had not.
    pub fn is_aided(&self) -> bool {
        self.is_rewound
            || self.is_by_moves
            || self.own_boosters().next().is_some()
            || self.game.actions.iter().any(|action| action.is_booster())
    }

    /// False in a game that has nothing to aim at but its score.
    pub fn has_goals(&self) -> bool {
        // Only the Daily boards that are generated have an id.
        !self.mode.is_for_score() || matches!(self.mode, Mode::Daily(_)) && self.game.level.spec().id.is_some()
    }

    /// How many moves the bot took to win this deal.
    pub fn rival_moves(&self) -> Option<u32> {
        self.solution.as_deref().map(count_moves)
    }

    /// The win, as a card or the save keeps it.
    pub fn packed(&self) -> Option<PackedGame> {
        PackedGame::of(&self.game).map(|win| if self.is_rewound || self.is_by_moves { win.rewound() } else { win })
    }

    /// Whether this game is written to the save.
    pub fn is_autosaved(&self) -> bool {
        self.role == PlayerRole::Playing && !matches!(self.mode, Mode::Practice | Mode::Pack)
    }

    /// Whether the player has done anything in it.
    pub fn has_begun(&self) -> bool {
        self.earlier_score > 0 || self.game.actions.iter().any(|action| !matches!(action, Action::Wait { .. }))
    }

    /// A shipped level is known by its id, even if it has been retuned since. A score mode has only one game.
    pub fn is_game_of(&self, mode: Mode, level: &Level) -> bool {
        let own = &self.game.level;
        let has_same_id = mode == Mode::Saga && own.spec().id.is_some() && own.spec().id == level.spec().id;
        self.mode == mode && (mode.is_for_score() || has_same_id || own == level)
    }

    pub(super) fn read(node: Node) -> Result<Self, ReadError> {
        node.allow_only(&[
            "mode",
            "day",
            "earlier_score",
            "guided",
            "rewound",
            "gifts",
            "by_moves",
            "solution",
            "replay",
        ])?;
        let mode = match node.require("mode")?.one_of("mode", &Mode::NAMED)? {
            Mode::Daily(_) => Mode::Daily(Day::read(node.require("day")?)?),
            mode => mode,
        };
        let earlier_score = node.optional("earlier_score", |score| score.integer(0..=u64::MAX / 2))?.unwrap_or(0);
        let is_guided = node.optional("guided", Node::boolean)?.unwrap_or(false);
        let is_rewound = node.optional("rewound", Node::boolean)?.unwrap_or(false);
        let is_by_moves = node.optional("by_moves", Node::boolean)?.unwrap_or(false);
        let solution = node.optional("solution", |text| {
            let actions = text.text()?.split(';').map(|action| action.parse::<Action>());
            actions.collect::<Result<_, _>>().map_err(|error| text.error(error.to_string()))
        })?;
        let game = Replay::from_node(node.require("replay")?)?;
        let gifts =
            gifts_for(node.optional("gifts", |count| count.integer(0..=STREAK_GIFTS.len() as u32))?.unwrap_or(0));
        Ok(Self { earlier_score, is_guided, is_rewound, is_by_moves, gifts, solution, ..Self::new(game, mode) })
    }

    pub(super) fn to_json(&self) -> Value {
        let mut json = match self.mode {
            Mode::Daily(day) => json!({"mode": "daily", "day": day.0}),
            Mode::Relaxed => json!({"mode": "relaxed", "earlier_score": self.earlier_score}),
            mode => json!({"mode": name_of(mode, &Mode::NAMED)}),
        };
        if self.is_guided {
            json["guided"] = true.into();
        }
        if self.is_rewound {
            json["rewound"] = true.into();
        }
        if !self.gifts.is_empty() {
            json["gifts"] = self.gifts.len().into();
        }
        if self.is_by_moves {
            json["by_moves"] = true.into();
        }
        if let Some(solution) = &self.solution {
            json["solution"] = solution.iter().map(Action::to_string).collect::<Vec<_>>().join("; ").into();
        }
        json["replay"] = self.game.to_value();
        json
    }
}

/// The swaps and firings among `actions`, all of which must have been played.
pub(super) fn count_moves(actions: &[Action]) -> u32 {
    actions.iter().filter(|action| action.gesture().is_some()).count() as u32
}
