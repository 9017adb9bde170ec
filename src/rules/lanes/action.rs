//! A player's actions, their text form in replay files, and the reasons for refusing one.

use super::{CELL, Distance};
use crate::rules::{ParseActionError, parse_action};
use arrayvec::ArrayString;
use std::fmt;
use std::str::FromStr;

/// One thing that a player does. It parses from and prints as its line in a replay, such as `plant marigold 0,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    Wait {
        milliseconds: u64,
    },
    Plant(Id, Cell),
    Dig(Cell),
    /// The sun with this number, or the oldest. Suns are numbered from 0 as they appear.
    Collect(Option<u64>),
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the level has no such plant")]
    NoSuchPlant,
    #[error("the cell is not on the lawn")]
    NoSuchCell,
    #[error("the cell is taken")]
    CellTaken,
    #[error("the card is not ready")]
    CardNotReady,
    #[error("there is not enough sun")]
    TooLittleSun,
    #[error("there is no plant to dig up")]
    NothingToDig,
    #[error("there is no such sun to collect")]
    NoSuchSun,
    /// The game has hit its limit on simulation work, because pests that neither die nor arrive kept it going for
    /// hours.
    #[error("the game has gone on too long, and its clock has stopped")]
    ClockStopped,
    #[error("the level is not the one that the game began with")]
    OtherLevel,
}

/// A cell of the lawn. `x` counts from the home edge and `lane` from the left, both from 0. It may lie off the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub lane: i32,
}

impl Cell {
    pub const fn new(x: i32, lane: i32) -> Self {
        Self { x, lane }
    }

    #[doc(hidden)]
    pub fn middle(self) -> Distance {
        Distance::from(self.x) * CELL + CELL / 2
    }
}

/// The one-word name that a level file gives to a kind of plant or pest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(ArrayString<{ Self::MAX_LENGTH }>);

impl Id {
    pub(super) const MAX_LENGTH: usize = 48;

    /// `None` if `word` is empty or too long, or has a space, comma or control character.
    pub fn new(word: &str) -> Option<Self> {
        let is_forbidden = |letter: char| letter.is_whitespace() || letter.is_control() || letter == ',';
        if word.is_empty() || word.contains(is_forbidden) {
            return None;
        }
        ArrayString::from(word).ok().map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.x, self.lane)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wait { milliseconds } => write!(out, "wait {milliseconds}"),
            Self::Plant(id, cell) => write!(out, "plant {} {cell}", id.as_str()),
            Self::Dig(cell) => write!(out, "dig {cell}"),
            Self::Collect(None) => write!(out, "collect"),
            Self::Collect(Some(number)) => write!(out, "collect {number}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, ParseActionError> {
        parse_action::parse(text, parse_words, |verb| match verb {
            "wait" => "wait MILLISECONDS, a whole number from 0",
            "plant" => "plant ID X,LANE",
            "dig" => "dig X,LANE",
            "collect" => "collect, or collect N with a sun's number",
            _ => "wait, plant, dig or collect",
        })
    }
}

fn parse_words(verb: &str, words: &[&str]) -> Option<Action> {
    let cell = |x: &str, lane: &str| Some(Cell::new(x.parse().ok()?, lane.parse().ok()?));
    Some(match (verb, words) {
        ("wait", [milliseconds]) => Action::Wait { milliseconds: milliseconds.parse().ok()? },
        ("plant", [id, x, ",", lane]) => Action::Plant(Id::new(id)?, cell(x, lane)?),
        ("dig", [x, ",", lane]) => Action::Dig(cell(x, lane)?),
        ("collect", []) => Action::Collect(None),
        ("collect", [number]) => Action::Collect(Some(number.parse().ok()?)),
        _ => return None,
    })
}
