//! Everything that the player reads. It is written in `assets/text`, and `build/text.rs` compiles it into this module.

mod format;
mod labels;
mod levels;
mod messages;
mod numbers;
mod story;

pub use crate::progress::Language;
pub use format::{Localize, Phrase};
pub use labels::*;
use levels::ShippedLevel;
pub use levels::{PlaceName, about_trail, is_place_name, level_lesson, level_name, trail_name};
use messages::Messages;
pub use messages::{add_language, has_language};
pub use numbers::{ClockTime, Grouped, Hundredths, Percent};
use std::fmt;
pub use story::{Face, GARDEN_SCENES, StoryLines, stories};

include!(concat!(env!("OUT_DIR"), "/text.rs"));
