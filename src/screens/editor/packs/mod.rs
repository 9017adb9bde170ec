//! The player's packs: their list, the menu of one, and the screen that makes one. A pack's trail is in `screens/map`.

mod choices;
mod list;
mod maker;
mod menu;

pub use list::{PackList, PackMessage};
pub use maker::{MakerMessage, PackMaker};
