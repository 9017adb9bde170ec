//! A player's actions, and their text form in replay files.

use super::{Axis, Cell};
use crate::rules::{ParseActionError, parse_action};
use std::fmt;
use std::str::FromStr;

/// One thing that a player does. It parses from and prints as its line in a replay, such as `swap 2,3 3,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    Swap {
        from: Cell,
        target: Cell,
    },
    Mallet(Cell),
    Wand(Cell, Axis),
    Glove {
        from: Cell,
        target: Cell,
    },
    /// Time passes on a timed level's clock.
    Wait {
        milliseconds: u64,
    },
    Continue,
    /// Sets off a special where it stands. It costs a move, as a swap does.
    Fire(Cell),
}

#[doc(hidden)]
impl Action {
    /// The move that a finger makes by going from one cell to another: a swap, or a firing if they are the same cell.
    pub fn of_gesture(from: Cell, target: Cell) -> Self {
        if from == target { Self::Fire(from) } else { Self::Swap { from, target } }
    }

    /// The inverse of [`Self::of_gesture`]. `None` for an action that is not a move.
    pub fn gesture(self) -> Option<(Cell, Cell)> {
        match self {
            Self::Swap { from, target } => Some((from, target)),
            Self::Fire(cell) => Some((cell, cell)),
            _ => None,
        }
    }

    /// Whether it uses up a booster.
    pub fn is_booster(self) -> bool {
        match self {
            Self::Mallet(_) | Self::Wand(..) | Self::Glove { .. } | Self::Continue => true,
            Self::Swap { .. } | Self::Fire(_) | Self::Wait { .. } => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Played,
    /// The swap made no line and went back, at no cost.
    Bounced,
    /// Nothing happened, and no booster is spent.
    Ignored,
}

/// A booster that is chosen before the game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Booster {
    Moves,
    Rainbow,
    Special,
}

impl Booster {
    #[doc(hidden)]
    pub const NAMED: [(&str, Booster); 3] =
        [("moves", Self::Moves), ("rainbow", Self::Rainbow), ("special", Self::Special)];
}

impl fmt::Display for Booster {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(Self::NAMED[*self as usize].0)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Played => "played",
            Self::Bounced => "bounced",
            Self::Ignored => "ignored",
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Swap { from, target } => write!(out, "swap {from} {target}"),
            Self::Mallet(cell) => write!(out, "mallet {cell}"),
            Self::Wand(cell, Axis::Row) => write!(out, "wand {cell} row"),
            Self::Wand(cell, Axis::Column) => write!(out, "wand {cell} column"),
            Self::Glove { from, target } => write!(out, "glove {from} {target}"),
            Self::Wait { milliseconds } => write!(out, "wait {milliseconds}"),
            Self::Continue => write!(out, "continue"),
            Self::Fire(cell) => write!(out, "fire {cell}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, ParseActionError> {
        parse_action::parse(text, parse_words, |verb| match verb {
            "swap" => "swap COLUMN,ROW COLUMN,ROW",
            "glove" => "glove COLUMN,ROW COLUMN,ROW",
            "fire" => "fire COLUMN,ROW",
            "mallet" => "mallet COLUMN,ROW",
            "wand" => "wand COLUMN,ROW row, or wand COLUMN,ROW column",
            "wait" => "wait MILLISECONDS, a whole number from 0",
            "continue" => "continue, with nothing after it",
            _ => "swap, fire, mallet, wand, glove, wait or continue",
        })
    }
}

fn parse_words(verb: &str, words: &[&str]) -> Option<Action> {
    let cell = |column: &str, row: &str| Some(Cell::new(column.parse().ok()?, row.parse().ok()?));
    Some(match (verb, words) {
        ("swap", [a, ",", b, c, ",", d]) => Action::Swap { from: cell(a, b)?, target: cell(c, d)? },
        ("glove", [a, ",", b, c, ",", d]) => Action::Glove { from: cell(a, b)?, target: cell(c, d)? },
        ("fire", [column, ",", row]) => Action::Fire(cell(column, row)?),
        ("mallet", [column, ",", row]) => Action::Mallet(cell(column, row)?),
        ("wand", [column, ",", row, axis]) => match axis.to_ascii_lowercase().as_str() {
            "row" => Action::Wand(cell(column, row)?, Axis::Row),
            "column" => Action::Wand(cell(column, row)?, Axis::Column),
            _ => return None,
        },
        ("wait", [milliseconds]) => Action::Wait { milliseconds: milliseconds.parse().ok()? },
        ("continue", []) => Action::Continue,
        _ => return None,
    })
}
