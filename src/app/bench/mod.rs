//! The built-in benchmark. The caller owns the GPU: it asks for each frame, draws it and reports how long that took.

mod bench_scenes;
mod stop_button;
mod swarm;

use crate::engine::{Batch, FrameStats, Touch};
use crate::resources::Assets;
use crate::ui::Viewport;
use bench_scenes::{BenchScene, SCENES};
use serde_json::{Map, Value, json};
use std::sync::Arc;
use std::time::Duration;
pub use stop_button::StopButton;
pub use swarm::Swarm;
use web_time::Instant;

/// Frames at the start of a scene that are not counted.
const WARM_UP: usize = 20;

pub struct Bench {
    assets: Arc<Assets>,
    viewport: Viewport,
    /// Reads this thread's count of allocations.
    allocations: fn() -> u64,
    batch: Batch,
    scene: Option<Box<dyn BenchScene>>,
    samples: Vec<Sample>,
    report: Map<String, Value>,
    stop_button: Option<StopButton>,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    cpu: Duration,
    gpu: Duration,
    allocations: u64,
    stats: FrameStats,
}

impl Bench {
    pub fn new(assets: Arc<Assets>, viewport: Viewport, allocations: fn() -> u64) -> Self {
        Self {
            assets,
            viewport,
            allocations,
            batch: Batch::with_capacity(Batch::USUAL_CAPACITY),
            scene: None,
            samples: Vec::new(),
            report: Map::new(),
            stop_button: None,
        }
    }

    /// The button is drawn over each frame, after that has been timed.
    pub fn with_stop_button(self, button: StopButton) -> Self {
        Self { stop_button: Some(button), ..self }
    }

    /// Returns true if this touch presses the Stop button.
    pub fn is_stopped_by(&mut self, touch: Touch) -> bool {
        self.stop_button.as_mut().is_some_and(|button| button.touch(touch, self.viewport))
    }

    /// Restarts the benchmark if the viewport has changed.
    pub fn resize(&mut self, viewport: Viewport) {
        if viewport != self.viewport {
            let stop_button = self.stop_button.take();
            *self = Self { stop_button, ..Self::new(self.assets.clone(), viewport, self.allocations) };
        }
    }

    /// Batches the next frame, or returns `None` when the benchmark is over. Call [`Self::drawn`] after drawing it.
    pub fn next_frame(&mut self) -> Option<&Batch> {
        // Drop the previous sample if its frame was never drawn, and so has no GPU time.
        self.samples.pop_if(|sample| sample.stats.gpu_time.is_none());
        let &(_, _, set_up) = SCENES.get(self.report.len())?;
        let scene =
            self.scene.take().filter(|scene| !scene.is_over()).unwrap_or_else(|| set_up(&self.assets, self.viewport));
        let scene = self.scene.insert(scene);
        let (allocated, started) = ((self.allocations)(), Instant::now());
        scene.frame(&mut self.batch);
        let (cpu, allocations) = (started.elapsed(), (self.allocations)() - allocated);
        self.samples.push(Sample { cpu, allocations, ..Sample::default() });
        if let Some(button) = &self.stop_button {
            button.draw(&mut self.batch, &self.assets, self.viewport);
        }
        Some(&self.batch)
    }

    /// Records the statistics of the last frame. The caller must have waited for the GPU to finish it.
    pub fn drawn(&mut self, stats: FrameStats) {
        let (Some(sample), Some(&(name, frames, _))) = (self.samples.last_mut(), SCENES.get(self.report.len())) else {
            return;
        };
        sample.stats = stats;
        sample.gpu = stats.gpu_time.unwrap_or_default();
        if self.samples.len() == WARM_UP + frames {
            self.report.insert(name.to_owned(), summary(&self.samples[WARM_UP..]));
            self.samples.clear();
            self.scene = None;
        }
    }

    /// The results of the scenes finished so far, by name.
    pub fn report(&self, gpu: &str) -> Value {
        let mut report = self.report.clone();
        for scene in report.values_mut() {
            scene["size"] = json!(self.viewport.size.to_array());
            scene["gpu"] = gpu.into();
        }
        report.into()
    }
}

fn summary(samples: &[Sample]) -> Value {
    let microseconds = |time: fn(&Sample) -> Duration, percent: usize| {
        let mut times: Vec<Duration> = samples.iter().map(time).collect();
        times.sort();
        (times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e7).round() / 10.0
    };
    json!({
        "frames": samples.len(),
        "sprites": samples.iter().map(|sample| sample.stats.sprites).max(),
        "draw_calls": samples.iter().map(|sample| sample.stats.draw_calls).max(),
        "gpu_bytes": samples.iter().map(|sample| sample.stats.gpu_bytes).max(),
        "allocations": samples.iter().map(|sample| sample.allocations).sum::<u64>(),
        "cpu_us_p50": microseconds(|sample| sample.cpu, 50),
        "cpu_us_p99": microseconds(|sample| sample.cpu, 99),
        "frame_us_p50": microseconds(|sample| sample.cpu + sample.gpu, 50),
        "frame_us_p99": microseconds(|sample| sample.cpu + sample.gpu, 99),
        "overdraw": (f64::from(samples.iter().map(|sample| sample.stats.overdraw).fold(0.0, f32::max)) * 100.0).round() / 100.0,
    })
}
