//! Cards, levels, packs and saves as text that survives a chat app. `docs/sharing.md` has the format.

pub mod armour;
mod base62;
mod message;
mod raw_json;
mod several;

pub use message::{kind_in, pack, unpack};
pub use several::{MAX_PARTS, Part, unpack_several};

/// What a piece of shared text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Card,
    Level,
    Pack,
    Save,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Card, Self::Level, Self::Pack, Self::Save];

    /// The word after `Hedgerow` at the start of its text.
    fn word(self) -> &'static str {
        match self {
            Self::Card => "Card",
            Self::Level => "Level",
            Self::Pack => "Pack",
            Self::Save => "Save",
        }
    }

    /// The newest version of its text.
    pub fn version(self) -> u32 {
        match self {
            Self::Card => 3,
            Self::Level | Self::Pack | Self::Save => 1,
        }
    }
}

/// Why nothing could be taken from a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShareError {
    #[error(
        "there is no level, pack or save in this text: one starts with \"HedgerowLevel\", \"HedgerowPack\", \"HedgerowSave\" or {{"
    )]
    Missing,
    #[error("the message was cut short: copy the whole of it")]
    CutShort,
    #[error("the message was damaged on its way: ask for it again")]
    Damaged,
    #[error("the message holds more than {} MiB", crate::json::MAX_BYTES >> 20)]
    Oversized,
    #[error("the message has more than {MAX_PARTS} levels and packs")]
    TooMany,
    #[error("the message was made by a newer version of Hedgerow")]
    NewerVersion,
}
