//! Bots, and what they are for: playtesting levels, proving deals and giving hints.
//!
//! No bot can see a random refill: each looks ahead on copies of the game that have been given another generator. Those
//! copies do keep a level's `queue`, which is the same in every attempt.

pub mod honeycomb;
pub mod lanes;

mod bot;
mod bout;
mod dealer;
mod judge;
mod report;
mod search;

pub use bot::{Bot, Player, hint};
pub use bout::{Bout, SECONDS_A_SWAP, Verdict, play_game};
pub use dealer::{Dealer, proof_of, stored_proofs};
pub use report::Report;
