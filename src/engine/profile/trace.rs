//! Passes spans, marks and frames from any thread to a trace. With no trace, each call costs one atomic load.

use super::{Frame, PlatformStats};
use std::sync::OnceLock;

static TRACER: OnceLock<&dyn Tracer> = OnceLock::new();

/// It is called on the thread where the event happened. That may be the sound device's, so it must not wait for a disk.
pub trait Tracer: Sync {
    fn begin(&self, name: &str);
    /// Ends this thread's innermost open span.
    fn end(&self);
    fn mark(&self, text: &str);
    /// A frame has just been shown.
    fn frame(&self, frame: &Frame, stats: &PlatformStats);
}

/// Traces the whole process from now on. Only the first call has any effect.
pub fn start(tracer: &'static dyn Tracer) {
    TRACER.set(tracer).ok();
}

/// Ends its span when it is dropped.
#[must_use]
pub struct TraceSpan(Option<&'static dyn Tracer>);

pub fn span(name: &str) -> TraceSpan {
    TraceSpan(TRACER.get().copied().inspect(|tracer| tracer.begin(name)))
}

pub fn in_span<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let _span = span(name);
    work()
}

impl Drop for TraceSpan {
    fn drop(&mut self) {
        self.0.inspect(|tracer| tracer.end());
    }
}

pub(super) fn mark(text: &str) {
    TRACER.get().inspect(|tracer| tracer.mark(text));
}

pub(super) fn frame(frame: &Frame, stats: &PlatformStats) {
    TRACER.get().inspect(|tracer| tracer.frame(frame, stats));
}
