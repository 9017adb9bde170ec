//! Sections in Android's system trace. They cost next to nothing unless one is being recorded.

#![allow(unsafe_code)]

use crate::engine::profile::trace::Tracer;
use crate::engine::profile::{Frame, PlatformStats};
use arrayvec::ArrayString;
use std::ffi::c_char;
use std::fmt::Write;

// SAFETY: these are the signatures in `android/trace.h`, where both are from API 23.
#[link(name = "android")]
unsafe extern "C" {
    fn ATrace_beginSection(name: *const c_char);
    safe fn ATrace_endSection();
}

pub struct ATrace;

impl Tracer for ATrace {
    fn begin(&self, name: &str) {
        let mut ended = [0_u8; 64];
        let length = name.len().min(ended.len() - 1);
        ended[..length].copy_from_slice(&name.as_bytes()[..length]);
        // SAFETY: the name ends in NUL, and is copied before the call returns.
        unsafe { ATrace_beginSection(ended.as_ptr().cast()) }
    }

    fn end(&self) {
        ATrace_endSection();
    }

    /// The NDK has no instant events, so a mark is an empty section.
    fn mark(&self, text: &str) {
        self.begin(text);
        self.end();
    }

    /// Counters and tracks of our own need API 29, so the `draw` section stands for the frame, and a late one is marked.
    fn frame(&self, frame: &Frame, _: &PlatformStats) {
        let mut text = ArrayString::<48>::new();
        if frame.dropped > 0 && write!(text, "dropped {}: {}", frame.dropped, frame.cause.name()).is_ok() {
            self.mark(&text);
        }
    }
}
