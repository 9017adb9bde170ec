//! The errors from importing a friend card.

use super::envelope::{MAX_CARD_LENGTH, MAX_CARDS_PER_MESSAGE};
use super::{Friends, Place};

/// Why a card was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardError {
    #[error("there is no card in this text: a card starts with \"HedgerowCard\"")]
    NoCard,
    #[error("part of the card is missing: copy the whole of it")]
    CutShort,
    #[error("the card was damaged on its way: ask for it again")]
    Damaged,
    #[error(
        "this is too long: a message holds at most {MAX_CARDS_PER_MESSAGE} cards, each of at most {MAX_CARD_LENGTH} characters"
    )]
    Oversized,
    #[error("the card was made by a newer version of Hedgerow")]
    NewerVersion,
    #[error("this is your own card")]
    Own,
    #[error("the card has been edited: its game on level {level} does not end as it says")]
    Edited { level: Place },
    #[error("there is room for only {} friends: remove one first", Friends::MAX)]
    TooManyFriends,
}
