//! What a card says about its sender besides their games: when it was made, and how many gates they had opened.

use super::bytes::{Reader, put_number};
use crate::json::{Node, ReadError};
use serde_json::{Value, json};
// The rules alone must run as WebAssembly with no browser, and `web_time` would import one's clock.
#[cfg(not(feature = "game"))]
use std::time::{SystemTime, UNIX_EPOCH};
#[cfg(feature = "game")]
use web_time::{SystemTime, UNIX_EPOCH};

/// How far ahead of ours a friend's clock may be before it is taken to be wrong. It allows for a wrong time zone.
const CLOCK_SLACK_MILLISECONDS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Milliseconds since 1970, by the sender's clock. No counter in the save could put cards in order, since a save
    /// can be restored or be on two devices.
    pub made_at: u64,
    /// On each trail.
    pub gates_open: [u16; 3],
}

impl Standing {
    pub fn now(gates_open: [usize; 3]) -> Self {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            made_at: since_1970.as_millis() as u64,
            gates_open: gates_open.map(|count| count.try_into().unwrap_or(u16::MAX)),
        }
    }

    /// Whether a card with `new` replaces what is `known` of a friend. `None` if the dates cannot tell. A card of
    /// version 1 has no standing, and is older than any that has.
    pub(super) fn is_newer(new: Option<Self>, known: Option<Self>) -> Option<bool> {
        let latest = Self::now([0; 3]).made_at + CLOCK_SLACK_MILLISECONDS;
        match (new, known) {
            (None, None) => None,
            (Some(_), None) => Some(true),
            (None, Some(_)) => Some(false),
            (Some(new), Some(known)) => match (new.made_at > latest, known.made_at > latest) {
                // One card from a clock that was wrong must not shut out all that follow it.
                (false, true) => Some(true),
                (true, false) => None,
                _ => Some(new.made_at >= known.made_at),
            },
        }
    }

    pub(super) fn read(node: Node) -> Result<Self, ReadError> {
        node.allow_only(&["made_at", "gates_open"])?;
        let (count, gates) = (|node: Node| node.integer(0..=u16::MAX), node.require("gates_open")?);
        // A single count is Classic's, from a card of version 2.
        let counts = if gates.is_list() { gates.list(count)? } else { vec![0, count(gates)?, 0] };
        Ok(Self {
            made_at: node.require("made_at")?.integer(0..=u64::MAX)?,
            gates_open: counts.try_into().map_err(|_| gates.error("expected a count for each of the three trails"))?,
        })
    }

    pub(super) fn to_json(self) -> Value {
        json!({ "made_at": self.made_at, "gates_open": self.gates_open })
    }

    pub(super) fn to_bytes(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        put_number(&mut bytes, self.made_at);
        self.gates_open.into_iter().for_each(|count| put_number(&mut bytes, count.into()));
        bytes
    }

    pub(super) fn take(reader: &mut Reader, version: u32) -> Option<Self> {
        let (made_at, first) = (reader.number()?, reader.number()?);
        let gates_open = if version == 2 { [0, first, 0] } else { [first, reader.number()?, reader.number()?] };
        Some(Self { made_at, gates_open })
    }
}
