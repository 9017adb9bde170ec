//! The settings dialog, and the dialogs that open from it.

mod accessibility;
mod bench_report;
mod languages;
mod licences;
mod menu;
mod performance;
mod privacy;
mod replaced_saves;
mod rows;
mod your_save;

pub use accessibility::AccessibilityMessage;
pub use bench_report::BenchReport;
pub use languages::ChooseLanguage;
pub use licences::Licences;
pub use menu::{SettingsMenu, SettingsMessage};
pub use replaced_saves::BringBack;
pub use your_save::{SaveMessage, YourSave};
