//! Sums up the frames of one scene.

use crate::engine::FrameStats;
use crate::engine::profile::{Frame, ProfileScope};
use serde_json::{Map, Value, json};

/// One frame. Its times are in milliseconds.
#[derive(Clone, Copy)]
pub struct Sample {
    /// Counted from 1 over the whole run, as in a trace.
    pub number: u64,
    /// Update and batching.
    pub cpu: f32,
    pub frame: Frame,
    pub allocations: u64,
    pub stats: FrameStats,
}

fn microseconds(milliseconds: f32) -> f64 {
    (f64::from(milliseconds) * 1e4).round() / 10.0
}

/// `samples` must not be empty.
pub fn summary(samples: &[Sample]) -> Value {
    let percentile = |time: &dyn Fn(&Sample) -> f32, percent: usize| {
        let mut times: Vec<f32> = samples.iter().map(time).collect();
        times.sort_by(f32::total_cmp);
        microseconds(times[(times.len() * percent).div_ceil(100) - 1])
    };
    let whole = |sample: &Sample| sample.cpu + sample.frame.gpu.unwrap_or_default();
    let parts = super::PARTS.into_iter().map(|part: ProfileScope| {
        let [p50, p99, max] = [50, 99, 100].map(|percent| percentile(&|sample| sample.frame.time(part), percent));
        (part.name().to_owned(), json!({"us_p50": p50, "us_p99": p99, "us_max": max}))
    });
    let worst = samples.iter().max_by(|one, other| whole(one).total_cmp(&whole(other)));
    json!({
        "frames": samples.len(),
        "sprites": samples.iter().map(|sample| sample.stats.sprites).max(),
        "draw_calls": samples.iter().map(|sample| sample.stats.draw_calls).max(),
        "gpu_bytes": samples.iter().map(|sample| sample.stats.gpu_bytes).max(),
        "allocations": samples.iter().map(|sample| sample.allocations).sum::<u64>(),
        "cpu_us_p50": percentile(&|sample| sample.cpu, 50),
        "cpu_us_p99": percentile(&|sample| sample.cpu, 99),
        "frame_us_p50": percentile(&whole, 50),
        "frame_us_p99": percentile(&whole, 99),
        "overdraw": (f64::from(samples.iter().map(|sample| sample.stats.overdraw).fold(0.0, f32::max)) * 100.0).round() / 100.0,
        "parts": parts.collect::<Map<_, _>>(),
        "worst_frame": worst.map(|sample| json!({
            "number": sample.number,
            "us": microseconds(whole(sample)),
            "cause": sample.frame.cause.name(),
            "marks": sample.frame.marks.as_str(),
        })),
    })
}
