//! The recent frames, and what can be said about them.

use super::{Frame, PlatformStats, ProfileScope, trace};
use arrayvec::ArrayVec;
use std::collections::VecDeque;

/// The worst frames are chosen from this many, so that one stays listed for long enough to be read.
const REMEMBERED: usize = 600;
/// How far each frame moves a part's usual time towards its own.
const USUAL_WEIGHT: f32 = 1.0 / 16.0;
/// A part is blamed for a frame if it has grown by this share of the frame's time.
const BLAMED_SHARE: f32 = 0.15;

pub struct Profiler {
    pub platform_stats: PlatformStats,
    frames: VecDeque<Frame>,
    usual: [f32; ProfileScope::ALL.len()],
    dropped: u64,
}

/// How the latest frames have gone. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// `None` if the game slept before every one of them.
    pub frames_a_second: Option<f32>,
    pub median: f32,
    pub worst: f32,
    pub dropped: u32,
}

impl Default for Profiler {
    fn default() -> Self {
        Self {
            platform_stats: PlatformStats::default(),
            frames: VecDeque::with_capacity(REMEMBERED),
            usual: Default::default(),
            dropped: 0,
        }
    }
}

impl Profiler {
    /// How many frames count as the latest.
    pub const FRAMES: usize = 120;
    pub const WORST_FRAMES: usize = 3;

    /// Remembers and traces a frame, and returns it with its cause.
    pub fn record(&mut self, mut frame: Frame) -> Frame {
        // On a slow GPU `submit` is always the largest part, so a stutter is blamed on the part that grew.
        let growth = |part: ProfileScope| frame.time(part) - self.usual[part as usize];
        let most_grown = greatest(growth);
        let has_grown = growth(most_grown) > frame.total() * BLAMED_SHARE;
        frame.cause = if has_grown { most_grown } else { greatest(|part| frame.time(part)) };
        self.usual.iter_mut().zip(frame.times).for_each(|(usual, time)| *usual += (time - *usual) * USUAL_WEIGHT);
        self.dropped += u64::from(frame.dropped);
        if self.frames.len() == REMEMBERED {
            self.frames.pop_front();
        }
        self.frames.push_back(frame);
        trace::frame(&frame, &self.platform_stats);
        frame
    }

    /// The latest frames, oldest first.
    pub fn frames(&self) -> impl DoubleEndedIterator<Item = &Frame> + ExactSizeIterator + Clone {
        self.frames.range(self.frames.len().saturating_sub(Self::FRAMES)..)
    }

    pub fn dropped_since_launch(&self) -> u64 {
        self.dropped
    }

    pub fn pace(&self) -> Pace {
        let mut totals: ArrayVec<f32, { Self::FRAMES }> = self.frames().map(Frame::total).collect();
        totals.sort_unstable_by(f32::total_cmp);
        let continuous = self.frames().filter(|frame| frame.is_continuous);
        let time: f32 = continuous.clone().map(Frame::total).sum();
        Pace {
            frames_a_second: (time > 0.0).then(|| continuous.count() as f32 * 1000.0 / time),
            median: totals.get(totals.len() / 2).copied().unwrap_or(0.0),
            worst: totals.last().copied().unwrap_or(0.0),
            dropped: self.frames().map(|frame| frame.dropped).sum(),
        }
    }

    /// The slowest frames that are remembered, slowest first, each with the number of frames that have come since.
    pub fn worst_frames(&self) -> ArrayVec<(&Frame, usize), { Self::WORST_FRAMES }> {
        let mut worst = ArrayVec::<(&Frame, usize), { Self::WORST_FRAMES }>::new();
        for (age, frame) in self.frames.iter().rev().enumerate() {
            let place = worst.partition_point(|(other, _)| other.total() >= frame.total());
            if place < Self::WORST_FRAMES {
                worst.truncate(Self::WORST_FRAMES - 1);
                worst.insert(place, (frame, age));
            }
        }
        worst
    }
}

fn greatest(measure: impl Fn(ProfileScope) -> f32) -> ProfileScope {
    let parts = ProfileScope::ALL.into_iter();
    parts.max_by(|&one, &other| measure(one).total_cmp(&measure(other))).unwrap_or(ProfileScope::Outside)
}
