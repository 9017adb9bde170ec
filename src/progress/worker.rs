//! Uses the disk on a thread of its own, so that no touch and no frame waits for it.

use crate::engine::profile::trace;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use web_time::Instant;

/// Does jobs in the order that they were sent. Where there are no threads, as on a web page, `send` does the job
/// itself. Dropping it waits for the last job.
pub struct Worker<Job, Report> {
    start: Box<dyn Fn(Job) + Send>,
    /// How many jobs were done together, and what came of them.
    finished: Receiver<(usize, Vec<Report>)>,
    unreported: usize,
    /// How long a drop waits, so that a disk which never answers cannot keep the program from ending.
    pub(super) drop_timeout: Duration,
}

impl<Job: Send + 'static, Report: Send + 'static> Worker<Job, Report> {
    /// `work` is given every job that is waiting, so on a slow disk it can skip those that a later one makes needless.
    pub fn new(work: impl FnMut(Vec<Job>) -> Vec<Report> + Send + 'static) -> Self {
        let ((job_sender, jobs), (report_sender, finished)) = (mpsc::channel(), mpsc::channel());
        // A tuple drops in order, so the reports end only once `work` has let go of its files.
        let shared = Arc::new((Mutex::new(work), report_sender));
        let run = move |jobs: Vec<Job>| {
            let mut work = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
            shared.1.send((jobs.len(), trace::in_span("disk work", || work(jobs)))).ok();
        };
        let run_on_thread = run.clone();
        let thread = std::thread::Builder::new().name("disk".into()).spawn(move || {
            while let Ok(first) = jobs.recv() {
                run_on_thread([first].into_iter().chain(jobs.try_iter()).collect());
            }
        });
        let start: Box<dyn Fn(Job) + Send> = match thread {
            Ok(_) => Box::new(move |job| _ = job_sender.send(job)),
            Err(_) => Box::new(move |job| run(vec![job])),
        };
        Self { start, finished, unreported: 0, drop_timeout: Duration::from_secs(30) }
    }
}

impl<Job, Report> Worker<Job, Report> {
    pub fn send(&mut self, job: Job) {
        self.unreported += 1;
        (self.start)(job);
    }

    /// Whether a job is unfinished, or its reports have not been taken.
    pub fn is_busy(&self) -> bool {
        self.unreported > 0
    }

    /// The reports of the finished jobs, after waiting up to `timeout` for the rest.
    pub fn take_reports(&mut self, timeout: Duration) -> Vec<Report> {
        let (started, mut all) = (Instant::now(), Vec::new());
        while self.is_busy()
            && let Some((jobs, reports)) = self.receive(timeout.saturating_sub(started.elapsed()))
        {
            self.unreported -= jobs;
            all.extend(reports);
        }
        all
    }

    fn receive(&self, timeout: Duration) -> Option<(usize, Vec<Report>)> {
        // `recv_timeout` panics on a web page. There a job is finished as soon as it is sent, so it is never reached.
        match self.finished.try_recv() {
            Err(TryRecvError::Empty) => self.finished.recv_timeout(timeout).ok(),
            received => received.ok(),
        }
    }
}

impl<Job, Report> Drop for Worker<Job, Report> {
    fn drop(&mut self) {
        // This closes the queue, so the thread ends after its last job.
        self.start = Box::new(|_| {});
        while self.receive(self.drop_timeout).is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::Sender;

    /// A worker that is stuck in job 1 until the sender is dropped, and the later jobs that it is then given.
    fn stalled() -> (Worker<u32, u32>, Sender<()>, Receiver<Vec<u32>>) {
        let ((started, has_started), (release, is_released)) = (mpsc::channel(), mpsc::channel());
        let mut worker = Worker::new(move |jobs: Vec<u32>| {
            started.send(jobs.clone()).ok();
            is_released.recv().ok();
            jobs
        });
        worker.send(1);
        assert_eq!(has_started.recv(), Ok(vec![1]));
        (worker, release, has_started)
    }

    #[test]
    fn a_stalled_disk_holds_up_no_job_and_then_gets_them_all_together() {
        let (mut worker, release, has_started) = stalled();
        (2..=4).for_each(|job| worker.send(job));
        assert!(worker.take_reports(Duration::ZERO).is_empty() && worker.is_busy());
        drop(release);
        assert_eq!((worker.take_reports(Duration::MAX), worker.is_busy()), (vec![1, 2, 3, 4], false));
        assert_eq!(has_started.recv(), Ok(vec![2, 3, 4]));
    }

    #[test]
    fn a_drop_waits_for_the_last_job_and_for_its_files_to_be_let_go() {
        let (mut worker, release, has_started) = stalled();
        worker.send(2);
        drop((release, worker));
        assert_eq!([(); 2].map(|()| has_started.try_recv()), [Ok(vec![2]), Err(TryRecvError::Disconnected)]);
    }

    #[test]
    fn a_drop_gives_up_on_a_disk_that_never_answers() {
        let (mut worker, _release, has_started) = stalled();
        worker.drop_timeout = Duration::ZERO;
        drop(worker);
        assert_eq!(has_started.try_recv(), Err(TryRecvError::Empty));
    }
}
