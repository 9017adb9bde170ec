//! What the player sees. Gestures become actions here, and the rules' events become sprites and sounds.
//!
//! Panels, buttons and scenery are laid out in the art's own units, of which a phone's screen is 1080 wide.

pub mod bench;
pub mod dialogs;
pub mod editor;
pub mod friends;
pub mod honeycomb;
pub mod lanes;
pub mod map;
pub mod scenes;
pub mod words;

mod app;
mod art;
mod black_box;
mod board;
mod bubble;
mod buttons;
mod command;
mod context;
mod dealing;
mod feedback;
mod fleeting;
mod garden;
mod kit;
mod motion;
mod music;
mod painter;
mod palette;
mod play;
mod pointer;
mod screen;
mod title;
mod viewport;
mod wreath;

pub use app::{App, Opening};
pub use black_box::BlackBox;
pub use command::Command;
pub use context::{Context, Errand, Surroundings};
pub use feedback::{Haptic, Sound};
pub use kit::{Kit, Loaded};
pub use music::tune;
pub use painter::{Lettering, Target};
pub use play::PlayScreen;
pub use screen::{Dialog, Screen};
pub use viewport::Viewport;
