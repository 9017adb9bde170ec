//! The cards that show an element working. Each comes up by itself the first time that the player meets its element,
//! and can be seen again from the pause menu.

mod card;
mod demo;
mod list;
mod topic;

pub use card::ElementCard;
pub use list::{CardList, OpenCard};
pub use topic::Topic;
