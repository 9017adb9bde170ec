//! Writes the file of `--trace` on a thread of its own, so that the trace causes no stutter.

use super::Result;
use super::inputs::Shared;
use super::output::{Output, OutputKind, Stream};
use super::trace_events::{BUFFER_BYTES, EVENTS};
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const WRITE_INTERVAL: Duration = Duration::from_millis(100);

pub fn trace_output(shared: &Shared) -> Result<Option<Output>> {
    shared.trace.as_ref().map(|path| shared.output(path, OutputKind::Trace)).transpose()
}

/// Does `work` while the trace is written to `output`. If a write fails, the work goes on and the error comes after it.
pub fn traced(output: Option<Output>, work: impl FnOnce() -> Result) -> Result {
    let Some(output) = output else { return work() };
    let (stream, (working, is_working)) = (output.stream()?, mpsc::channel());
    let writer = thread::Builder::new().name("trace".into()).spawn(move || write_events(stream, &is_working))?;
    let outcome = work();
    drop(working);
    let written = writer.join().map_err(|_| "the trace could not be finished")?;
    outcome.and(written.map_err(Into::into))
}

/// Returns once the sender of `is_working` has been dropped.
fn write_events(mut stream: Stream, is_working: &Receiver<()>) -> io::Result<()> {
    let (mut text, mut outcome, mut is_last) = (Vec::with_capacity(BUFFER_BYTES), Ok(()), false);
    while !is_last {
        is_last = is_working.recv_timeout(WRITE_INTERVAL) != Err(RecvTimeoutError::Timeout);
        // Events are taken even after a failure, or they would fill the memory.
        text.clear();
        EVENTS.take_text(&mut text);
        if is_last {
            text.extend(b"]\n");
        }
        outcome = outcome.and_then(|()| stream.write_all(&text));
        // The first flush replaces any old trace, which a run with no frames should leave alone.
        if EVENTS.has_frames() {
            outcome = outcome.and_then(|()| stream.flush());
        }
    }
    outcome
}
