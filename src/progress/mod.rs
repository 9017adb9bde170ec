//! What a player has and where they are, and the file that keeps it.

pub mod honeycomb;
pub mod lanes;
pub mod prices;
pub mod shelf;

mod attempt;
mod campaign;
mod keeper;
mod level_file;
mod modes;
mod saga;
mod satchel;
mod save;
mod save_files;
mod settings;
mod store;
mod wallet;

pub use attempt::{Attempt, Fairness, Mode, Role};
pub use campaign::Campaign;
pub use keeper::Keeper;
pub use level_file::{LevelFile, Version, read_draft};
pub use modes::{Day, ModeLevels, Modes};
pub use saga::{Record, Saga};
pub use satchel::{Item, Satchel, Tool};
pub use save::{Place, Refusal, Save};
pub use save_files::Trouble;
pub use settings::{Language, Settings, Speed};
pub use store::{Folder, Store, replace_file};
pub use wallet::Wallet;

/// The name that `value` has in a file.
fn name_of<T: PartialEq>(value: T, names: &[(&'static str, T)]) -> &'static str {
    names.iter().find(|(_, named)| *named == value).map_or("", |&(name, _)| name)
}

/// A file that we have just written, as a value to put inside another.
fn embedded(json: &str) -> serde_json::Value {
    serde_json::from_str(json).unwrap_or_default()
}
