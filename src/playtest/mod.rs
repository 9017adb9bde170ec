//! Bots and solvers, used to playtest levels, find fair deals and give hints.
//!
//! No bot can see a random refill: each looks ahead on copies of the game with a different seed. Those copies do keep a
//! level's `queue`, which is the same in every attempt.

pub mod honeycomb;
pub mod lanes;

mod bot;
mod bot_game;
mod deal_search;
mod evaluate;
mod look_ahead;
mod report;
mod search;
mod stars;
mod wilds;
mod work;

pub use bot::{Bot, BotPlayer, hint, hint_and_its_cost};
pub use bot_game::{BotGame, GameResult, SECONDS_PER_SWAP, play_game};
pub use deal_search::{DealSearch, MAX_SWAPS, lost_deals, proof_by, proof_of, stored_proofs};
pub use report::PlaytestReport;
pub use stars::{retuned, rounded_score, tuned_stars};
pub use wilds::{WildGenerator, is_hard_wild, wild_level, wild_names};
pub use work::{DEAL_COST, Work};
