//! The level editor's model, with no UI: the draft, the ways to change it, its validation, and the bot's playtest and
//! tuning.

mod brush;
mod cell_spec;
mod draft;
mod goal_search;
mod ineffective_settings;
mod mirror;
mod pack;
mod playtest;
mod resize;
mod session;
mod settings;
mod shapes;
mod stroke;
mod tuner;
mod tuning;
mod win_rates;

pub use brush::Brush;
pub use draft::{Draft, blank_spec, copy_of};
pub use goal_search::amount_asked;
pub use ineffective_settings::IneffectiveSetting;
pub use mirror::Mirror;
pub use pack::{Pack, repeated_id};
pub use playtest::{Playtest, Shortfall};
pub use resize::Edge;
pub use session::{EditSession, TuningChoice};
pub use settings::{LevelChange, NumberField, TextField};
pub use tuner::{FIRST_TUNING_SEED, Fit, Tuned, Tuner, USUAL_MOVES, USUAL_SECONDS, Unwinnable, stored_deal};
pub use tuning::{Difficulty, GoalChange, Tuning, TuningJob};
pub use win_rates::{TOLERANCE, WinRates, swaps_within};
