//! A won match-3 game compressed to a few dozen bytes, for cards and saves.

use super::bytes::{Reader, put_number};
use super::moves::{put_action, read_action};
use super::{LAST_WILD, LevelKey, content_hash};
use crate::json::{Node, ReadError, excerpt};
use crate::rules::match3::{Action, Booster, Level, Outcome, Replay, Status};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use std::sync::Arc;

/// In the order of their bits.
const BOOSTERS: [Booster; 3] = [Booster::Moves, Booster::Rainbow, Booster::Special];

/// A won game. Its score, stars and boosted flag are unverified until [`PackedGame::unpack`] has replayed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedGame {
    level: LevelKey,
    content: u32,
    seed: u64,
    boosters: u8,
    /// Moves were taken back, or a timed level was played by moves. The replay can show neither.
    is_rewound: bool,
    ending: Ending,
    moves: Arc<[u8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Ending {
    score: u64,
    stars: u8,
    is_boosted: bool,
}

impl PackedGame {
    /// Packs a replay, or returns `None` if it is not a win. Actions that had no effect are dropped, and consecutive
    /// waits are merged.
    pub fn of(replay: &Replay) -> Option<Self> {
        let level = &replay.level;
        let is_used = |booster| level.spec().boosters && replay.boosters.contains(&booster);
        let boosters = (0..).zip(BOOSTERS).map(|(bit, booster)| u8::from(is_used(booster)) << bit).sum();
        let mut game = replay.start();
        let mut moves = Vec::new();
        let mut waited = 0_u64;
        let mut is_boosted = boosters != 0;
        for &action in &replay.actions {
            let before = game.clone();
            match (game.play(level, action), action) {
                (Outcome::Bounced | Outcome::Ignored, _) => {}
                (Outcome::Played, Action::Wait { milliseconds }) => waited = waited.saturating_add(milliseconds),
                (Outcome::Played, _) => {
                    if waited > 0 {
                        put_action(&mut moves, Action::Wait { milliseconds: std::mem::take(&mut waited) }, &before);
                    }
                    put_action(&mut moves, action, &before);
                    is_boosted |= action.is_booster();
                }
            }
        }
        if game.status() != Status::Won {
            return None;
        }
        Some(Self {
            level: LevelKey::of(level),
            content: content_hash(level),
            seed: replay.seed,
            boosters,
            is_rewound: false,
            ending: Ending { score: game.score(), stars: game.stars(level), is_boosted },
            moves: moves.into(),
        })
    }

    /// Marks it as won after a Rewind or without the clock, each of which counts as a boost.
    pub fn rewound(self) -> Self {
        Self { is_rewound: true, ending: Ending { is_boosted: true, ..self.ending }, ..self }
    }

    /// Replays and verifies the game. `None` if `level` has changed since, or if the game does not end as it claims.
    pub fn unpack(&self, level: &Level) -> Option<Replay> {
        if !self.fits(level) {
            return None;
        }
        let mut replay = Replay::new(level.clone(), self.seed);
        for (bit, booster) in BOOSTERS.into_iter().enumerate() {
            if self.boosters >> bit & 1 == 1 {
                replay.boosters.push(booster);
            }
        }
        let (mut game, mut reader) = (replay.start(), Reader(&self.moves));
        while !reader.is_empty() {
            let action = read_action(&mut reader, &game)?;
            if game.play(level, action) != Outcome::Played {
                return None;
            }
            replay.actions.push(action);
        }
        let is_boosted =
            self.is_rewound || self.boosters != 0 || replay.actions.iter().copied().any(Action::is_booster);
        let ending = Ending { score: game.score(), stars: game.stars(level), is_boosted };
        if game.status() == Status::Won && ending == self.ending { Some(replay) } else { None }
    }

    pub fn level(&self) -> LevelKey {
        self.level
    }

    /// Whether it was played on this version of `level`.
    pub fn fits(&self, level: &Level) -> bool {
        self.level == LevelKey::of(level) && self.content == content_hash(level)
    }

    pub(super) fn is_on_same_version_as(&self, other: &Self) -> bool {
        self.content == other.content
    }

    pub fn score(&self) -> u64 {
        self.ending.score
    }

    pub fn stars(&self) -> u8 {
        self.ending.stars
    }

    /// Whether any booster, tool, continue or Rewind was used.
    pub fn is_boosted(&self) -> bool {
        self.ending.is_boosted
    }

    /// Whether this should replace `other` as a player's best on `level`. A game that verifies wins, then the higher
    /// score, then the game without boosters.
    pub fn beats(&self, other: &Self, level: &Level) -> bool {
        let rank = |game: &Self| (game.unpack(level).is_some(), game.score(), !game.is_boosted());
        self != other && rank(self) > rank(other)
    }

    pub fn to_text(&self) -> String {
        STANDARD_NO_PAD.encode(self.to_bytes())
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let bytes = STANDARD_NO_PAD.decode(text).ok()?;
        let mut reader = Reader(&bytes);
        let game = Self::take(&mut reader)?;
        if reader.is_empty() { Some(game) } else { None }
    }

    /// Reads what [`PackedGame::to_text`] wrote into a file.
    pub fn read(node: Node) -> Result<Self, ReadError> {
        let text = node.text()?;
        Self::from_text(text).ok_or_else(|| node.error(format!("{} is not a packed game", excerpt(text))))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let Ending { score, stars, is_boosted } = self.ending;
        let mut bytes = [self.level.number().to_le_bytes(), self.content.to_le_bytes()].concat();
        let marks = [is_boosted, self.is_rewound, matches!(self.level, LevelKey::Wild(_))].map(u8::from);
        bytes.push(self.boosters | stars << 3 | marks[0] << 5 | marks[1] << 6 | marks[2] << 7);
        for number in [score, self.seed, self.moves.len() as u64] {
            put_number(&mut bytes, number);
        }
        bytes.extend(self.moves.iter());
        bytes
    }

    pub(super) fn take(reader: &mut Reader) -> Option<Self> {
        let key = u32::from_le_bytes(reader.array()?);
        let content = u32::from_le_bytes(reader.array()?);
        let flags = reader.byte()?;
        let level = match flags >> 7 {
            0 => LevelKey::Hash(key),
            _ => (1..=LAST_WILD).contains(&(key as usize)).then_some(LevelKey::Wild(key))?,
        };
        let ending = Ending { score: reader.number()?, stars: flags >> 3 & 3, is_boosted: flags >> 5 & 1 == 1 };
        let (seed, length) = (reader.number()?, reader.number()?);
        let (boosters, is_rewound) = (flags & 7, flags >> 6 & 1 == 1);
        Some(Self { level, content, seed, boosters, is_rewound, ending, moves: reader.slice(length)?.into() })
    }
}
