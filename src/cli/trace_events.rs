//! Gathers the trace in memory, in Chrome's trace event format, which Perfetto opens.

use hedgerow::engine::profile::trace::{self, Tracer};
use hedgerow::engine::profile::{Frame, PlatformStats, ProfileScope};
use std::cell::Cell;
use std::io::{self, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// Room for the events between two writes of the file, so that a frame does not allocate.
pub const BUFFER_BYTES: usize = 1 << 20;
/// Frames have a track to themselves, since a frame's time begins before the input and the wait that lead up to it.
const FRAMES_TRACK: u32 = 1000;

pub static EVENTS: LazyLock<TraceEvents> = LazyLock::new(TraceEvents::new);

thread_local! {
    static TRACK: Cell<Option<u32>> = const { Cell::new(None) };
}

pub struct TraceEvents(Mutex<Events>);

struct Events {
    /// The trace of a game that is killed lacks its last bracket, which viewers accept.
    text: Vec<u8>,
    started: Instant,
    threads: u32,
    frames: u64,
    last_frame_end: u128,
}

impl TraceEvents {
    /// Begins to gather events. A file can be opened only after the assets have loaded, and that is traced too.
    pub fn start() {
        trace::start(&*EVENTS);
    }

    fn new() -> Self {
        let mut text = Vec::with_capacity(BUFFER_BYTES);
        text.extend(br#"[{"ph":"M","pid":1,"tid":1,"name":"process_name","args":{"name":"Hedgerow"}}"#);
        let mut events = Events { text, started: Instant::now(), threads: 0, frames: 0, last_frame_end: 0 };
        events.name_track(FRAMES_TRACK, "frames").ok();
        Self(Mutex::new(events))
    }

    /// Exchanges the text so far for `empty`.
    pub fn take_text(&self, empty: &mut Vec<u8>) {
        std::mem::swap(&mut self.lock().text, empty);
    }

    pub fn has_frames(&self) -> bool {
        self.lock().frames > 0
    }

    fn lock(&self) -> MutexGuard<'_, Events> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

// A write to memory cannot fail.
impl Tracer for TraceEvents {
    fn begin(&self, name: &str) {
        self.lock().add_on_this_thread(r#""B""#, name).ok();
    }

    fn end(&self) {
        self.lock().add_on_this_thread(r#""E""#, "").ok();
    }

    fn mark(&self, text: &str) {
        self.lock().add_on_this_thread(r#""i","s":"t""#, text).ok();
    }

    fn frame(&self, frame: &Frame, stats: &PlatformStats) {
        self.lock().add_frame(frame, stats).ok();
    }
}

impl Events {
    /// Leaves the event's braces open.
    fn open(&mut self, phase: &str, track: u32, micros: u128, name: &str) -> io::Result<()> {
        write!(self.text, ",\n{{\"ph\":{phase},\"pid\":1,\"tid\":{track},\"ts\":{micros}")?;
        if name.is_empty() { Ok(()) } else { self.string(r#","name":"#, name) }
    }

    fn string(&mut self, key: &str, value: &str) -> io::Result<()> {
        self.text.extend(key.as_bytes());
        Ok(serde_json::to_writer(&mut self.text, value)?)
    }

    fn name_track(&mut self, track: u32, name: &str) -> io::Result<()> {
        self.open(r#""M""#, track, 0, "thread_name")?;
        self.string(r#","args":{"name":"#, name)?;
        self.text.write_all(b"}}")
    }

    fn add_on_this_thread(&mut self, phase: &str, name: &str) -> io::Result<()> {
        if TRACK.get().is_none() {
            self.threads += if self.threads + 1 == FRAMES_TRACK { 2 } else { 1 };
            TRACK.set(Some(self.threads));
            // The system makes the sound device's thread, and may not name it.
            self.name_track(self.threads, std::thread::current().name().unwrap_or("system"))?;
        }
        self.open(phase, TRACK.get().unwrap_or_default(), self.started.elapsed().as_micros(), name)?;
        self.text.write_all(b"}")
    }

    fn add_frame(&mut self, frame: &Frame, platform: &PlatformStats) -> io::Result<()> {
        let end = self.started.elapsed().as_micros();
        // Viewers drop a span that overlaps another.
        let start = end.saturating_sub((frame.total() * 1000.0) as u128).max(self.last_frame_end);
        (self.frames, self.last_frame_end) = (self.frames + 1, end);
        self.open(r#""X""#, FRAMES_TRACK, start, "frame")?;
        write!(self.text, r#","dur":{},"args":{{"number":{},"dropped":{}"#, end - start, self.frames, frame.dropped)?;
        self.string(r#","cause":"#, frame.cause.name())?;
        self.string(r#","screen":"#, frame.screen)?;
        self.string(r#","marks":"#, &frame.marks)?;
        for part in ProfileScope::ALL {
            write!(self.text, r#","{}_ms":{:.3}"#, part.name(), frame.time(part))?;
        }
        self.text.write_all(b"}}")?;
        let counters = [
            ("frame microseconds", Some((frame.total() * 1000.0) as u64)),
            ("dropped frames", Some(frame.dropped.into())),
            ("gpu microseconds", frame.gpu.map(|time| (time * 1000.0) as u64)),
            ("sprites", Some(platform.stats.sprites.into())),
            ("heap bytes", Some(platform.heap_bytes as u64)),
            ("texture bytes", Some(platform.stats.gpu_bytes)),
        ];
        for (name, value) in counters.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            self.open(r#""C""#, 1, start, name)?;
            write!(self.text, r#","args":{{"value":{value}}}}}"#)?;
        }
        Ok(())
    }
}
