//! What the game launches with: the first screen, the save and any crash report.

use super::crash::take_crash_report;
use super::entropy;
use crate::app::StartScreen;
use crate::navigation::CrashLog;
use crate::progress::{LastScreen, Save, SaveWriter, Store};

/// The launch parameters: the first screen, the save, and the writer that stores it.
pub struct Start {
    pub start_screen: StartScreen,
    pub save: Save,
    pub save_writer: Option<SaveWriter>,
    /// Where to write a crash report.
    pub crash_store: Option<Box<dyn Store>>,
    /// The crash report that the previous launch left.
    pub crash_report: Option<String>,
}

impl Start {
    /// Loads the save from `store`, to resume where the player left off.
    pub fn from_store(store: impl Store + Clone + 'static) -> Self {
        let mut save_writer = SaveWriter::new(store.clone());
        let mut save = save_writer.load().unwrap_or_else(|| Save::new(entropy()));
        let crash_report = take_crash_report(&store);
        // Opening the same game again would crash again. At home it is put aside, and is not replayed.
        if crash_report.as_ref().is_some_and(|report| report.contains(CrashLog::WHILE_OPENING)) {
            save.last_screen = LastScreen::Home;
        }
        Self {
            start_screen: StartScreen::Saved,
            save,
            save_writer: Some(save_writer),
            crash_store: Some(Box::new(store)),
            crash_report,
        }
    }
}
