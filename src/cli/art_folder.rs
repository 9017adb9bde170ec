//! The folder of `--assets`: reads it, says what in it is not used, and watches it while a window is open.

use super::inputs::file_error;
use hedgerow::engine::assets::AssetError;
use hedgerow::engine::assets::folder::{ArtFolder, Finding, Listing, Verdict};
use hedgerow::platform::{HostEvent, Reload};
use hedgerow::resources::{Assets, Loaded};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

const LOOK_INTERVAL: Duration = Duration::from_millis(200);
/// A tool writes an export a file at a time, so the folder is read once it is still, or after this many looks.
const MOST_WAITS: u32 = 10;
const MOST_WARNINGS: usize = 20;

/// A folder from which the game has tried to load everything.
pub struct ReadFolder {
    pub folder: ArtFolder,
    pub findings: Vec<Finding>,
    /// Each error names its file.
    pub loaded: Result<Loaded, Vec<String>>,
}

impl ReadFolder {
    pub fn of(root: &Path) -> Result<Self, AssetError> {
        let folder = ArtFolder::open(root)?;
        let loaded = Assets::load(&folder);
        let mut findings = folder.findings();
        if loaded.is_err() {
            // Loading ended early, so it is not known which files it would have gone on to use.
            findings.retain(|finding| finding.verdict == Verdict::Broken);
        }
        let broken = findings.iter().filter(|finding| finding.verdict == Verdict::Broken);
        let mut errors: Vec<_> = broken.map(|finding| in_words(root, finding)).collect();
        errors.extend(loaded.as_ref().err().map(ToString::to_string));
        let loaded = loaded.ok().filter(|_| errors.is_empty()).ok_or(errors);
        Ok(Self { folder, findings, loaded })
    }
}

pub fn in_words(root: &Path, Finding { file, verdict, text }: &Finding) -> String {
    file_error(&root.join(file), format!("{}{text}", if *verdict == Verdict::Unused { "not used: " } else { "" }))
}

pub fn warnings(findings: &[Finding]) -> Vec<Finding> {
    findings.iter().filter(|finding| matches!(finding.verdict, Verdict::Doubtful | Verdict::Unused)).cloned().collect()
}

/// A run of files with one cause shares a line.
pub fn log_warnings(root: &Path, warnings: &[Finding]) {
    let runs: Vec<_> = warnings.chunk_by(|one, next| one.text == next.text).collect();
    for run in runs.iter().take(MOST_WARNINGS) {
        let others = if run.len() > 1 { format!(" (and so for {} more)", run.len() - 1) } else { String::new() };
        log::warn!("{}{others}", in_words(root, &run[0]));
    }
    if runs.len() > MOST_WARNINGS {
        log::warn!("there are more: `hedgerow check {}` lists them all", root.display());
    }
}

/// Sends the window the folder's assets whenever it changes, until `send` returns false.
pub fn watch(first: Arc<ArtFolder>, send: Box<dyn Fn(HostEvent) -> bool + Send>) {
    let look_until_closed = move || {
        let root = first.root().to_owned();
        let mut shown = Shown { other_files: first.other_files(), warnings: warnings(&first.findings()) };
        let (mut read, mut waits) = (Ok(first.listing.clone()), 0);
        let mut seen = read.clone();
        loop {
            thread::sleep(LOOK_INTERVAL);
            let before = std::mem::replace(&mut seen, Listing::of(&root));
            waits = if seen == read { 0 } else { waits + 1 };
            if waits > 0 && (seen == before || waits > MOST_WAITS) {
                (read, waits) = (seen.clone(), 0);
                if !send(HostEvent::Reloaded(Box::new(shown.reload(&root)))) {
                    return;
                }
            }
        }
    };
    if let Err(error) = thread::Builder::new().name("watching".into()).spawn(look_until_closed) {
        log::warn!("changed files will not show until a restart: {error}");
    }
}

/// The last successful load's warnings, and its files other than art and sound. They tell what a reload has changed.
struct Shown {
    other_files: Vec<(String, u32)>,
    warnings: Vec<Finding>,
}

impl Shown {
    fn reload(&mut self, root: &Path) -> Reload {
        let read = ReadFolder::of(root).map_err(|error| vec![error.to_string()]);
        match read.and_then(|read| Ok((read.loaded?, read.folder, warnings(&read.findings)))) {
            Ok((loaded, folder, warnings)) => {
                let new: Vec<_> = warnings.iter().filter(|warning| !self.warnings.contains(warning)).cloned().collect();
                log_warnings(root, &new);
                log::info!("{} has been read again", root.display());
                let earlier = std::mem::replace(self, Self { other_files: folder.other_files(), warnings });
                let notice = new.first().map(|warning| in_words(Path::new(""), warning));
                Reload { loaded: Some(loaded), has_new_levels: earlier.other_files != self.other_files, notice }
            }
            Err(errors) => {
                errors.iter().for_each(|error| log::error!("{error}"));
                Reload { loaded: None, has_new_levels: false, notice: errors.into_iter().next() }
            }
        }
    }
}
