//! The record of one frame: where its time went, and what happened in it.

use super::{ProfileScope, trace};
use crate::engine::LoadStats;
use arrayvec::ArrayString;
use std::cell::RefCell;
use std::fmt::{self, Write};
use std::time::Duration;

const MARK_BYTES: usize = 48;
/// The room that a frame keeps for the mark of its loads, which comes last and often explains the most.
const LOADS_BYTES: usize = 34;
const MORE_MARKS: &str = "…";

thread_local! {
    /// The frame in progress. It is here so that any code can add to it, including code that cannot reach the app.
    pub(super) static CURRENT: RefCell<Frame> = const { RefCell::new(Frame::EMPTY) };
}

/// A frame has all that happened since the one before it. Its times are in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Indexed by [`ProfileScope`]. Each excludes the scopes nested inside it.
    pub times: [f32; ProfileScope::ALL.len()],
    /// The GPU works beside the CPU, so this is no part of the total. It comes from a frame or two earlier.
    pub gpu: Option<f32>,
    /// The screen or dialog in front.
    pub screen: &'static str,
    /// As many of its marks as fit, in order.
    pub marks: ArrayString<100>,
    /// When it was shown, since launch.
    pub shown_at: Duration,
    /// False if the game slept before it, in which case it says nothing about the frame rate.
    pub is_continuous: bool,
    /// How many more frames should have been shown in its time.
    pub dropped: u32,
    /// The part to blame for its time. [`super::Profiler::record`] chooses it.
    pub cause: ProfileScope,
}

impl Frame {
    pub const EMPTY: Self = Self {
        times: [0.0; ProfileScope::ALL.len()],
        gpu: None,
        screen: "",
        marks: ArrayString::new_const(),
        shown_at: Duration::ZERO,
        is_continuous: false,
        dropped: 0,
        cause: ProfileScope::Outside,
    };

    /// Takes the times and marks that this thread has gathered, and begins the next frame.
    pub fn take(loads: LoadStats) -> Self {
        let mut frame = CURRENT.replace(Self::EMPTY);
        if let LoadStats { images: images @ 1.., urgent, .. } = loads {
            let mut text = ArrayString::<MARK_BYTES>::new();
            write!(text, "load {images} image{}", if images == 1 { "" } else { "s" }).ok();
            if urgent > 0 {
                write!(text, " ({urgent} urgent)").ok();
            }
            write!(frame.marks, "{}{text}", if frame.marks.is_empty() { "" } else { "; " }).ok();
            trace::mark(&text);
        }
        frame
    }

    /// Compares the frame with the `period` that frames should have. It was shown `interval` after the one before,
    /// which asked for it at once if `was_wanted`.
    pub fn paced(mut self, interval: Duration, was_wanted: bool, period: Duration) -> Self {
        let [interval, period] = [interval, period].map(|time| time.as_secs_f32() * 1000.0);
        let outside = (interval - self.total()).max(0.0);
        // Under a dragging finger no frame asks for the next, and yet they follow with no time to sleep.
        self.is_continuous = was_wanted || outside < period;
        if self.is_continuous {
            self.times[ProfileScope::Outside as usize] += outside;
        }
        self.dropped = ((self.total() / period).round() as u32).saturating_sub(1);
        self
    }

    pub fn time(&self, part: ProfileScope) -> f32 {
        self.times[part as usize]
    }

    pub fn total(&self) -> f32 {
        self.times.iter().sum()
    }

    fn add_mark(&mut self, text: &str) {
        let marks = &mut self.marks;
        let gap = if marks.is_empty() { "" } else { "; " };
        if marks.ends_with(MORE_MARKS) || marks.split("; ").any(|earlier| earlier == text) {
            return;
        }
        let fits = gap.len() + text.len() + MORE_MARKS.len() + LOADS_BYTES <= marks.remaining_capacity();
        if fits { write!(marks, "{gap}{text}") } else { marks.write_str(MORE_MARKS) }.ok();
    }
}

/// Notes something that has just happened, in this thread's current frame and in the trace. It does not allocate, so a
/// long text is cut short.
pub fn mark(what: impl fmt::Display) {
    let mut text = ArrayString::<MARK_BYTES>::new();
    write!(text, "{what}").ok();
    CURRENT.with_borrow_mut(|frame| frame.add_mark(&text));
    trace::mark(&text);
}
