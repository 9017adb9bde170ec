//! The player's progress, and the save file that stores it.

pub mod gardens;
pub mod honeycomb;
pub mod lanes;
pub mod level_ids;
pub mod my_levels;
pub mod prices;

mod account;
mod attempt;
mod balance;
mod draft_slot;
mod features;
mod garden_jobs;
mod gift;
mod import_batch;
mod inventory;
mod level_file;
mod level_record;
mod level_worker;
mod merge;
mod modes;
mod packs;
mod saga;
mod salvage;
mod save;
mod save_files;
mod save_format;
mod save_recovery;
mod save_writer;
mod saved_pack;
mod settings;
mod shipped_levels;
mod stamps;
mod store;
mod streak;
mod suspended;
mod trail_progress;
mod wallet;
mod worker;
mod write_stamp;

pub use account::{Account, PlayedGame, Reward, SaveSnapshot};
pub use attempt::{Attempt, Fairness, Mode, PlayerRole};
pub use balance::Balance;
pub use features::{Feature, Features};
pub use gift::{Gift, LEVELS_PER_CHEST};
pub use import_batch::ImportBatch;
pub use inventory::{Inventory, Item, Tool};
pub use level_file::{FileVersion, LevelFile, read_draft};
pub use level_record::LevelRecord;
pub use level_worker::{LevelJob, LevelReport, LevelWorker, SaveOutcome};
pub use merge::{Ancestry, OtherCopy};
pub use modes::{Day, ModeLevels, ModeProgress, daily_on_wild_level};
pub use packs::Packs;
pub use saga::{Novelty, Saga};
pub use salvage::{Salvage, SavePart};
pub use save::{LastScreen, Save};
pub use save_format::{SaveFile, SaveReadError};
pub use save_recovery::SaveProblem;
pub use save_writer::SaveWriter;
pub use saved_pack::SavedPack;
pub use settings::{Language, Settings, Speed, TextSize};
pub use shipped_levels::load_trails;
pub use stamps::Stamps;
pub use store::{Folder, Store, replace_file};
pub use streak::{Streak, gifts_for};
pub use suspended::SuspendedGames;
pub use trail_progress::TrailProgress;
pub use wallet::Wallet;
pub use worker::Worker;

/// Looks up the name under which `value` is written in JSON.
fn name_of<T: PartialEq>(value: T, names: &[(&'static str, T)]) -> &'static str {
    names.iter().find(|(_, named)| *named == value).map_or("", |&(name, _)| name)
}
