//! The level editor's model, with no UI: the draft, the ways to change it, its validation, and the bot's playtest and
//! tuning.

mod brush;
mod cell_spec;
mod draft;
mod mirror;
mod pack;
mod playtest;
mod resize;
mod session;
mod settings;
mod shapes;
mod stars;
mod stroke;
mod tuner;

pub use brush::Brush;
pub use draft::{Draft, blank_spec, copy_of};
pub use mirror::Mirror;
pub use pack::{Pack, repeated_id};
pub use playtest::{Playtest, Shortfall};
pub use resize::Edge;
pub use session::EditSession;
pub use settings::{LevelChange, NumberField, TextField};
pub use stars::rounded_score;
pub use tuner::{Difficulty, FIRST_TUNING_SEED, Tuner, Unwinnable, stored_deal};
