//! Writes a copy of a level or a pack to the folder of the player's levels, on a worker, and says how that went.

use crate::editing::Pack;
use crate::navigation::Context;
use crate::progress::{LevelFile, Worker};
use crate::resources::{Sound, text};
use crate::views::MessageBox;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub type Copier = Worker<CopyJob, (CopyJob, io::Result<PathBuf>)>;

pub struct CopyJob {
    pub folder: PathBuf,
    pub name: String,
    pub text: String,
    pub is_playable: bool,
}

/// Writes a pack to the folder where the player's levels are saved. It never overwrites a file that holds something else.
pub fn save_pack_file(pack: &Pack, cx: &mut Context) {
    let Some(folder) = cx.level_folder.clone() else { return };
    let mut copier = start_copier();
    copier.send(CopyJob {
        folder,
        name: file_name("pack", Some(&pack.title)),
        text: pack.to_json(),
        is_playable: true,
    });
    cx.unfinished_writes.push(Box::new(move |cx| report_copies(&mut copier, cx)));
}

pub fn start_copier() -> Copier {
    let mut last_copy = None;
    let mut write = move |job: CopyJob| {
        let written = LevelFile::write_copy(last_copy.take(), &job.folder, &job.name, &job.text);
        // The editor may have been left, and then nobody reads the report.
        let written = written.inspect_err(|error| log::warn!("{}: {error}", job.folder.display()));
        (job, written.map(|file| last_copy.insert(file).path().to_owned()))
    };
    Worker::new(move |jobs: Vec<CopyJob>| jobs.into_iter().map(&mut write).collect())
}

/// Returns whether every copy has been reported on.
pub fn report_copies(copier: &mut Copier, cx: &mut Context) -> bool {
    for (job, outcome) in copier.take_reports(Duration::ZERO) {
        match outcome {
            Ok(path) => report_saved(job.is_playable, path.display(), cx),
            Err(error) => report_save_failure(&job.folder, &error, cx),
        }
    }
    !copier.is_busy()
}

pub fn report_saved(is_playable: bool, file: impl std::fmt::Display, cx: &mut Context) {
    if is_playable {
        cx.toast(text::EditorSaved { file });
    } else {
        cx.toast(text::EditorSavedUnplayable { file });
    }
    cx.play(Sound::Goal);
}

pub fn report_save_failure(path: &Path, error: &io::Error, cx: &mut Context) {
    cx.show(
        MessageBox::new(text::EDITOR_SAVE, text::EDITOR_CANNOT_SAVE).detailed(format!("{}: {error}", path.display())),
    );
}

/// A file name made from a level's name or a pack's title, in characters that are safe on any system.
pub fn file_name(prefix: &str, name: Option<&str>) -> String {
    let name = name.unwrap_or_default().to_ascii_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    // The prefix keeps clear of the names that Windows reserves.
    [prefix].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(48).collect()
}
