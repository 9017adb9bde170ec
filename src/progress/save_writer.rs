//! Hands the save to a worker to be written, and brings back what the game must merge or tell the player.

use super::save_files::{Conflict, ConflictSource, SaveFiles, WriteError};
use super::{OtherCopy, Save, SaveProblem, SaveSnapshot, Store, Worker};
use crate::engine::profile::trace;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How long an app that is being closed waits for its last write.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(3);

struct Job {
    snapshot: SaveSnapshot,
    /// How many conflicts had been settled when it was sent.
    merges: u64,
    /// The conflict that this save settles.
    merged: Option<ConflictSource>,
}

/// A job's `merges`, and how it went. It stands for every earlier job too.
type Report = (u64, Result<(), WriteError>);

pub struct SaveWriter {
    files: Arc<Mutex<SaveFiles>>,
    worker: Worker<Job, Report>,
    merges: u64,
    is_failing: bool,
    problem: Option<SaveProblem>,
    conflict: Option<Box<Conflict>>,
}

impl SaveWriter {
    pub fn new(store: impl Store + 'static) -> Self {
        let files = Arc::new(Mutex::new(SaveFiles::new(Box::new(store))));
        let shared = files.clone();
        let mut worker = Worker::new(move |mut jobs: Vec<Job>| {
            let _span = trace::span("write save");
            let mut files = shared.lock().unwrap_or_else(PoisonError::into_inner);
            jobs.iter_mut().filter_map(|job| job.merged.take()).for_each(|source| files.accept(source));
            // On a slow disk only the latest save is worth writing.
            Vec::from_iter(jobs.last().map(|job| (job.merges, files.write(&job.snapshot))))
        });
        worker.drop_timeout = FLUSH_TIMEOUT;
        Self { files, worker, merges: 0, is_failing: false, problem: None, conflict: None }
    }

    /// Call it once, before any write. `None` if there is nothing to carry on from.
    pub fn load(&mut self) -> Option<Save> {
        let _span = trace::span("read save");
        let loaded = self.files.lock().unwrap_or_else(PoisonError::into_inner).load();
        self.problem = loaded.problem;
        self.conflict = loaded.conflict;
        loaded.save
    }

    pub fn write(&mut self, snapshot: SaveSnapshot) {
        self.worker.send(Job { snapshot, merges: self.merges, merged: None });
    }

    /// If another copy of the save has turned up, this writes what `merge` makes of it, and returns true.
    pub fn settle_conflict(&mut self, merge: impl FnOnce(OtherCopy) -> SaveSnapshot) -> bool {
        self.collect_reports(Duration::ZERO);
        let Some(conflict) = self.conflict.take() else { return false };
        self.merges += 1;
        let (snapshot, merged) = (merge(conflict.other), Some(conflict.source));
        self.worker.send(Job { snapshot, merges: self.merges, merged });
        true
    }

    /// Whether a write is unfinished, or there is something to take from one that has finished.
    pub fn is_busy(&self) -> bool {
        self.worker.is_busy() || self.conflict.is_some()
    }

    /// Waits until all is written, for an app that may be about to end.
    pub fn flush(&mut self) {
        let _span = trace::span("wait for the disk");
        self.collect_reports(FLUSH_TIMEOUT);
    }

    /// What the player should be told. A run of failed writes is told once.
    pub fn take_problem(&mut self) -> Option<SaveProblem> {
        self.collect_reports(Duration::ZERO);
        self.problem.take()
    }

    fn collect_reports(&mut self, timeout: Duration) {
        for (merges, outcome) in self.worker.take_reports(timeout) {
            match outcome {
                Ok(()) => self.is_failing = false,
                // The job was sent before the last merge, which has settled this.
                Err(WriteError::Conflict(_)) if merges < self.merges => {}
                Err(WriteError::Conflict(conflict)) => self.conflict = Some(conflict),
                Err(WriteError::Problem(problem)) => {
                    if !std::mem::replace(&mut self.is_failing, true) {
                        self.problem = Some(problem);
                    }
                }
            }
        }
    }
}
