//! A file that is rewritten after every action, on a thread of its own so that no touch waits for the disk.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

/// Dropping it waits for the last write.
pub struct BackgroundFile<T> {
    /// `None` only while it is being dropped.
    thread: Option<(Sender<T>, JoinHandle<()>)>,
    errors: Receiver<io::Error>,
}

impl<T: Send + 'static> BackgroundFile<T> {
    /// `write` replaces the whole file, so when the disk is slow it is given only the latest contents.
    pub fn new(mut write: impl FnMut(T) -> io::Result<()> + Send + 'static) -> io::Result<Self> {
        let (sender, queue) = mpsc::channel();
        let (error_sender, errors) = mpsc::channel();
        let thread = std::thread::Builder::new().name("file".into()).spawn(move || {
            let mut is_failing = false;
            while let Ok(first) = queue.recv() {
                let outcome = write(queue.try_iter().last().unwrap_or(first));
                let was_failing = std::mem::replace(&mut is_failing, outcome.is_err());
                if let (Err(error), false) = (outcome, was_failing) {
                    error_sender.send(error).ok();
                }
            }
        })?;
        Ok(Self { thread: Some((sender, thread)), errors })
    }

    pub fn write(&self, contents: T) {
        if let Some((sender, _)) = &self.thread {
            sender.send(contents).ok();
        }
    }

    /// A run of failed writes gives one error.
    pub fn take_error(&self) -> Option<io::Error> {
        self.errors.try_recv().ok()
    }
}

impl<T> Drop for BackgroundFile<T> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            thread.join().ok();
        }
        if let Ok(error) = self.errors.try_recv() {
            log::error!("{error}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stalled_disk_holds_up_no_write_and_then_gets_the_latest() {
        let ((started, has_started), (release, is_released)) = (mpsc::channel(), mpsc::channel::<()>());
        let file = BackgroundFile::new(move |contents: u32| {
            started.send(contents).unwrap();
            is_released.recv().ok();
            Ok(())
        })
        .unwrap();
        file.write(1);
        assert_eq!(has_started.recv(), Ok(1));
        (2..=100).for_each(|contents| file.write(contents));
        drop(release);
        drop(file);
        assert_eq!(has_started.iter().collect::<Vec<_>>(), [100]);
    }

    #[test]
    fn a_run_of_failures_is_one_error() {
        let (done, is_done) = mpsc::channel();
        let file = BackgroundFile::new(move |fails: bool| {
            done.send(()).unwrap();
            if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
        })
        .unwrap();
        for fails in [true, true, false, true, false] {
            file.write(fails);
            is_done.recv().unwrap();
        }
        assert_eq!(std::iter::from_fn(|| file.take_error()).count(), 2);
    }
}
