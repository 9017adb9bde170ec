//! The jobs that the editor gives to the worker that holds its level file.

use super::{FileVersion, LevelFile, Worker};
use crate::rules::match3::LevelSpec;
use std::io;

pub enum LevelJob {
    RecoverDraft,
    /// The level has become this, which is kept as a draft while the file differs from it.
    Edit(LevelSpec),
    DiscardEdits,
    /// Looks for another program's change.
    Poll,
    /// The designer has seen this version, so it may be overwritten.
    Accept(FileVersion),
    /// The editor has loaded this from the file.
    Loaded(LevelSpec),
    /// Writes the level as this text, unless the file has a version that has not been accepted.
    Save(LevelSpec, String),
}

pub enum LevelReport {
    Recovered(Result<Option<LevelSpec>, String>),
    /// A run of failures is reported once.
    DraftNotKept(io::Error),
    Changed(FileVersion),
    /// Each `Save` gets one of these.
    Save(SaveOutcome),
}

pub enum SaveOutcome {
    Written,
    Conflict(Box<FileVersion>),
    Failed(io::Error),
}

pub type LevelWorker = Worker<LevelJob, LevelReport>;

/// The worker decides what the draft holds, so that it is right even if the program ends before a report is read.
struct OpenLevel {
    file: LevelFile,
    saved: LevelSpec,
    edited: LevelSpec,
    is_draft_stale: bool,
    is_draft_failing: bool,
}

impl LevelFile {
    /// `spec` is what the file holds, or what to start it with.
    pub fn into_worker(self, spec: LevelSpec) -> LevelWorker {
        let mut level =
            OpenLevel { file: self, saved: spec.clone(), edited: spec, is_draft_stale: false, is_draft_failing: false };
        Worker::new(move |jobs: Vec<LevelJob>| {
            let mut reports: Vec<_> = jobs.into_iter().filter_map(|job| level.run(job)).collect();
            reports.extend(level.update_draft().map(LevelReport::DraftNotKept));
            reports
        })
    }
}

impl OpenLevel {
    fn run(&mut self, job: LevelJob) -> Option<LevelReport> {
        match job {
            LevelJob::RecoverDraft => {
                let recovered = self.file.recover_draft();
                if let Ok(Some(spec)) = &recovered {
                    self.edited = spec.clone();
                }
                return Some(LevelReport::Recovered(recovered));
            }
            LevelJob::Edit(spec) => self.edit(spec),
            LevelJob::DiscardEdits => self.edit(self.saved.clone()),
            LevelJob::Poll if self.file.was_modified() => {
                return self.file.read_if_changed().ok()?.map(LevelReport::Changed);
            }
            LevelJob::Poll => {}
            LevelJob::Accept(version) => self.file.accept(&version),
            LevelJob::Loaded(spec) => (self.saved, self.edited, self.is_draft_stale) = (spec.clone(), spec, true),
            LevelJob::Save(spec, text) => {
                return Some(LevelReport::Save(self.save(spec, &text).unwrap_or_else(SaveOutcome::Failed)));
            }
        }
        None
    }

    fn edit(&mut self, spec: LevelSpec) {
        self.is_draft_stale |= spec != self.edited;
        self.edited = spec;
    }

    fn save(&mut self, spec: LevelSpec, text: &str) -> io::Result<SaveOutcome> {
        if let Some(version) = self.file.read_if_changed()? {
            return Ok(SaveOutcome::Conflict(version.into()));
        }
        self.file.write(text)?;
        (self.saved, self.is_draft_stale) = (spec, true);
        Ok(SaveOutcome::Written)
    }

    fn update_draft(&mut self) -> Option<io::Error> {
        if !std::mem::take(&mut self.is_draft_stale) {
            return None;
        }
        let outcome = self.file.save_draft(Some(&self.edited).filter(|&edited| *edited != self.saved));
        let was_failing = std::mem::replace(&mut self.is_draft_failing, outcome.is_err());
        outcome.err().filter(|_| !was_failing)
    }
}
