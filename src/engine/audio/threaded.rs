//! Opens and closes a sound device on a thread of its own. Either can take seconds, which would freeze the game.

use super::{Device, MixerOutput};
use crate::engine::profile::trace;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

enum Request {
    Open(MixerOutput, Arc<AtomicBool>),
    Close,
}

pub struct ThreadedDevice(Sender<Request>);

/// The device is closed when this is dropped.
pub struct ThreadedStream(Sender<Request>);

impl ThreadedDevice {
    /// `make_device` is called on the new thread, so neither the device nor its streams need be `Send`.
    pub fn new<D: Device>(make_device: impl FnOnce() -> D + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel();
        // If there is no thread the channel is closed, and `open` reports that.
        std::thread::Builder::new().name("sound".into()).spawn(move || serve(make_device(), &requests)).ok();
        Self(sender)
    }
}

impl Device for ThreadedDevice {
    type Stream = ThreadedStream;

    /// Returns at once. If the device then fails to open, `broken` is set.
    fn open(&mut self, mixer_output: MixerOutput, broken: Arc<AtomicBool>) -> Result<ThreadedStream, String> {
        self.0.send(Request::Open(mixer_output, broken)).map_err(|_| "the sound thread is not running")?;
        Ok(ThreadedStream(self.0.clone()))
    }
}

impl Drop for ThreadedStream {
    fn drop(&mut self) {
        self.0.send(Request::Close).ok();
    }
}

fn serve(mut device: impl Device, requests: &Receiver<Request>) {
    let mut stream = None;
    while let Ok(first) = requests.recv() {
        if let Some(open) = stream.take() {
            trace::in_span("close sound device", || drop(open));
        }
        // Of the requests that piled up behind a slow device, only the last still matters.
        if let Request::Open(mixer_output, broken) = requests.try_iter().last().unwrap_or(first) {
            match trace::in_span("open sound device", || device.open(mixer_output, broken.clone())) {
                Ok(opened) => stream = Some(opened),
                Err(cause) => {
                    log::warn!("playing without sound: {cause}");
                    broken.store(true, Ordering::Relaxed);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A mock device whose `open` blocks until the test sends its result. It reports each stream that is closed.
    struct SlowDevice {
        outcomes: Receiver<Result<(), String>>,
        events: Sender<&'static str>,
    }

    struct SlowStream(Sender<&'static str>);

    impl Drop for SlowStream {
        fn drop(&mut self) {
            self.0.send("closed").unwrap();
        }
    }

    impl Device for SlowDevice {
        type Stream = SlowStream;

        fn open(&mut self, _: MixerOutput, _: Arc<AtomicBool>) -> Result<SlowStream, String> {
            self.events.send("opening").unwrap();
            self.outcomes.recv().unwrap().map(|()| SlowStream(self.events.clone()))
        }
    }

    #[test]
    fn the_caller_does_not_wait_for_a_slow_device_and_hears_of_its_failure() {
        let ((outcome, outcomes), (events, heard)) = (mpsc::channel(), mpsc::channel());
        let mut device = ThreadedDevice::new(|| SlowDevice { outcomes, events });
        let [first_broken, second_broken] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));

        let first = device.open(MixerOutput::default(), first_broken.clone()).unwrap();
        assert_eq!(heard.recv(), Ok("opening"));
        drop(first);
        let second = device.open(MixerOutput::default(), second_broken.clone()).unwrap();
        outcome.send(Err("unplugged".into())).unwrap();
        assert_eq!(heard.recv(), Ok("opening"));
        outcome.send(Ok(())).unwrap();
        drop(second);
        assert_eq!(heard.recv(), Ok("closed"));
        assert!(first_broken.load(Ordering::Relaxed) && !second_broken.load(Ordering::Relaxed));
    }
}
