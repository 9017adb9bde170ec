//! The game's art, sounds, music and text, by name.

pub mod gardens;
pub mod text;

mod art;
mod assets;
mod music;
mod sound;
mod strong_colors;

pub use art::{Animal, Art, animal};
pub use assets::{Assets, Loaded};
pub use music::Tune;
pub use sound::{Feedback, Haptic, Sound};
pub use text::{ClockTime, Grouped, Localize, Phrase};
