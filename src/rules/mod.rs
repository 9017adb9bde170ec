//! The game's rules as a pure state machine: no clock, file, thread or floating-point number is involved, so
//! the same level, seed and actions give the same game everywhere.
//!
//! ```
//! use hedgerow::rules::match3::{Game, Level, Outcome};
//!
//! let level = Level::from_json(br#"{
//!     "format": 1, "limit": {"moves": 5}, "goals": [{"kind": "score", "count": 9000}],
//!     "board": ["c d e f", "e f a d", "a a e f", "e f c d"]
//! }"#)?;
//! let mut game = Game::new(&level, 7, &[]);
//! assert_eq!(game.play(&level, "swap 2,1 2,2".parse()?), Outcome::Played);
//! assert_eq!(game.moves_left(&level), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is documented here keeps working in every later release. What `Debug` prints, and the wording of errors, may
//! change.

pub mod honeycomb;
pub mod lanes;
pub mod match3;

pub(crate) mod file;
mod parse_action;
mod rng;
mod state_hasher;
pub(crate) mod status;

pub use crate::json::ReadError;
pub use parse_action::ParseActionError;
#[doc(hidden)]
pub use {rng::Rng, state_hasher::StateHasher};
