//! Manages the audio device, which may be missing, fail, or be replaced at any moment.

use super::mixer::MixerOutput;
use super::{Mixer, Note, Volumes};
use crate::engine::Seconds;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The delay before retrying a device that failed to open. It doubles each time, up to the maximum. If no device has
/// ever worked, the delay starts at the maximum.
const RETRY_AFTER: std::ops::Range<Seconds> = 1.0..300.0;
/// An open device keeps a phone awake even while silent, so it is closed this long after its last use. With a shorter
/// timeout, the delay of reopening it would be heard between moves.
const IDLE_TIMEOUT: Seconds = 12.0;

/// An audio output device, which pulls samples from a [`MixerOutput`].
pub trait Device {
    /// Sound plays until this is dropped.
    type Stream;

    /// The stream sets `broken` if it stops working.
    fn open(&mut self, mixer_output: MixerOutput, broken: Arc<AtomicBool>) -> Result<Self::Stream, String>;

    /// Called before each sound effect, to resume a stream that the system may have suspended.
    fn resume(&mut self, _stream: &Self::Stream) {}
}

pub struct Speaker<D: Device> {
    mixer: Mixer,
    device: D,
    stream: Option<(D::Stream, Arc<AtomicBool>)>,
    next_try: Seconds,
    retry_delay: Seconds,
    last_needed: Seconds,
}

impl<D: Device> Speaker<D> {
    pub fn new(mixer: Mixer, device: D) -> Self {
        Self { mixer, device, stream: None, next_try: 0.0, retry_delay: RETRY_AFTER.end, last_needed: 0.0 }
    }

    pub fn set_mixer(&mut self, mixer: Mixer) {
        self.close_device();
        mixer.set_volumes(self.mixer.volumes());
        mixer.set_score(self.mixer.score());
        self.mixer = mixer;
    }

    /// See [`Mixer::set_score`]. Cheap enough to call every frame.
    pub fn set_score(&self, index: usize) {
        self.mixer.set_score(index);
    }

    /// Sets the volumes, opens the device if music is on, and closes it if it is idle. Cheap enough to call every
    /// frame.
    pub fn set_volumes(&mut self, volumes: Volumes, now: Seconds) {
        // Music that was on has played until now, however long ago the last call was.
        if self.wants_music() {
            self.last_needed = now;
        }
        self.mixer.set_volumes(volumes);
        if self.wants_music() {
            self.connect(now);
        } else if self.idle_at().is_some_and(|idle| now >= idle) {
            self.disconnect();
        }
    }

    /// When `set_volumes` must be called again to close the idle device, even if no frames are being drawn.
    pub fn idle_at(&self) -> Option<Seconds> {
        (self.stream.is_some() && !self.wants_music()).then_some(self.last_needed + IDLE_TIMEOUT)
    }

    fn wants_music(&self) -> bool {
        self.mixer.volumes().music > 0.0
    }

    /// With no working device the note is dropped, and the game plays on.
    pub fn play(&mut self, note: Note, now: Seconds) {
        if self.mixer.volumes().effects == 0.0 {
            return;
        }
        self.connect(now);
        if let Some((stream, _)) = &self.stream {
            self.device.resume(stream);
            self.last_needed = now;
            self.mixer.play(note);
        }
    }

    /// Opens the device, unless it is already working or the retry delay has not passed.
    fn connect(&mut self, now: Seconds) {
        if self.stream.as_ref().is_some_and(|(_, broken)| broken.load(Ordering::Relaxed)) {
            // A threaded device opens asynchronously, so it reports a failure to open by setting `broken`.
            let never_started = !self.mixer.mixer_output().has_been_pulled();
            self.disconnect();
            if never_started {
                self.wait_before_retry(now);
            }
        }
        if self.stream.is_some() || now < self.next_try {
            return;
        }
        let broken = Arc::new(AtomicBool::new(false));
        match self.device.open(self.mixer.mixer_output(), broken.clone()) {
            Ok(stream) => self.stream = Some((stream, broken)),
            Err(cause) => {
                log::warn!("playing without sound: {cause}");
                self.wait_before_retry(now);
            }
        }
    }

    fn wait_before_retry(&mut self, now: Seconds) {
        self.next_try = now + self.retry_delay;
        self.retry_delay = (self.retry_delay * 2.0).min(RETRY_AFTER.end);
    }

    /// Closes the device, and drops the sounds in progress so that they do not play when it reopens. The music keeps
    /// its position. The next sound effect or music reopens the device with no retry delay.
    pub fn disconnect(&mut self) {
        if self.close_device() {
            self.mixer = self.mixer.fresh();
        }
    }

    /// Returns whether it was open.
    fn close_device(&mut self) -> bool {
        self.next_try = 0.0;
        let was_open = self.stream.take().is_some();
        if was_open && self.mixer.mixer_output().has_been_pulled() {
            self.retry_delay = RETRY_AFTER.start;
        }
        was_open
    }
}
