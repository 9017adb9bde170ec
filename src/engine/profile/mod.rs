//! The frame profiler. It is always on, which costs a few clock reads a frame.

mod frame;
mod history;
mod scope;
mod slow_frames;
pub mod trace;

use super::FrameStats;
pub use frame::{Frame, mark};
pub use history::{Pace, Profiler};
pub use scope::{OpenScope, ProfileScope};
pub use slow_frames::SlowFrameDetector;

/// What only the platform knows about the last frame.
#[derive(Clone, Debug, Default)]
pub struct PlatformStats {
    /// The back end, the GPU and its driver.
    pub gpu: String,
    pub stats: FrameStats,
    pub heap_bytes: usize,
}
