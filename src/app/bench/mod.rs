//! The built-in benchmark. The caller owns the GPU: it asks for each frame, draws it and reports how long that took.

mod bench_scenes;
mod report;
mod stop_button;
mod swarm;

use crate::engine::gpu::{DrawOptions, GpuTiming};
use crate::engine::profile::{Frame, ProfileScope, Profiler, mark, trace};
use crate::engine::{Batch, FrameStats, LoadStats, Touch};
use crate::resources::Assets;
use crate::ui::Viewport;
pub use bench_scenes::ScenePlan;
use bench_scenes::{BenchScene, Setting};
use report::Sample;
use serde_json::{Map, Value, json};
use std::sync::Arc;
pub use stop_button::StopButton;
pub use swarm::Swarm;
use web_time::Instant;

/// Frames at the start of a scene that are not counted.
const WARM_UP: usize = 20;

/// The parts of a frame that the benchmark has. It neither saves nor plays sounds.
pub const PARTS: [ProfileScope; 7] = {
    use ProfileScope::*;
    [Input, Rules, Animation, Batching, Textures, Quads, Submit]
};

pub struct Bench {
    setting: Setting,
    plans: Vec<ScenePlan>,
    /// Reads this thread's count of allocations.
    allocations: fn() -> u64,
    batch: Batch,
    scene: Option<Box<dyn BenchScene>>,
    /// The frame that has been batched and not yet drawn.
    batched: Option<Sample>,
    samples: Vec<Sample>,
    frames_drawn: u64,
    profiler: Profiler,
    report: Map<String, Value>,
    stop_button: Option<StopButton>,
}

/// How far the benchmark has got.
pub struct Progress {
    pub scene: &'static str,
    /// Counted from 1.
    pub place: usize,
    pub scenes: usize,
    /// The frames of this scene that have been counted.
    pub frames: usize,
    /// How many there will be, which is not known for a replay.
    pub all_frames: Option<usize>,
}

impl Bench {
    /// It runs the usual scenes.
    pub fn new(assets: Arc<Assets>, viewport: Viewport, allocations: fn() -> u64) -> Self {
        Self {
            setting: Setting { assets, viewport, battery_saver: false },
            plans: ScenePlan::usual(),
            allocations,
            batch: Batch::with_capacity(Batch::USUAL_CAPACITY),
            scene: None,
            batched: None,
            samples: Vec::new(),
            frames_drawn: 0,
            profiler: Profiler::default(),
            report: Map::new(),
            stop_button: None,
        }
    }

    pub fn with_only(self, plan: ScenePlan) -> Self {
        Self { plans: vec![plan], ..self }
    }

    pub fn with_battery_saver(mut self, is_on: bool) -> Self {
        self.setting.battery_saver = is_on;
        self
    }

    /// The button is drawn over each frame, after that has been timed.
    pub fn with_stop_button(self, button: StopButton) -> Self {
        Self { stop_button: Some(button), ..self }
    }

    /// Returns true if this touch presses the Stop button.
    pub fn is_stopped_by(&mut self, touch: Touch) -> bool {
        self.stop_button.as_mut().is_some_and(|button| button.touch(touch, self.setting.viewport))
    }

    /// Restarts the benchmark if the viewport has changed.
    pub fn resize(&mut self, viewport: Viewport) {
        if std::mem::replace(&mut self.setting.viewport, viewport) != viewport {
            self.scene = None;
            self.samples.clear();
            self.report.clear();
        }
    }

    /// How each frame must be drawn.
    pub fn draw_options(&self) -> DrawOptions {
        DrawOptions { is_low_res: self.setting.battery_saver, timing: GpuTiming::Blocking, ..Default::default() }
    }

    /// `None` when the benchmark is over.
    pub fn progress(&self) -> Option<Progress> {
        let plan = self.plans.get(self.report.len())?;
        Some(Progress {
            scene: plan.name,
            place: self.report.len() + 1,
            scenes: self.plans.len(),
            frames: self.samples.len().saturating_sub(WARM_UP),
            all_frames: (!plan.plays_once).then_some(plan.frames),
        })
    }

    /// Batches the next frame, or returns `None` when the benchmark is over. Call [`Self::drawn`] after drawing it.
    pub fn next_frame(&mut self) -> Option<&Batch> {
        let (plan, setting) = (self.plans.get(self.report.len())?, &self.setting);
        self.scene.take_if(|scene| scene.is_over() && !plan.plays_once);
        let scene = self.scene.get_or_insert_with(|| {
            mark(format_args!("scene {}", plan.name));
            trace::in_span("set up scene", || (plan.set_up)(setting))
        });
        // Setting up is not counted, and nor is a frame that was never drawn.
        Frame::take(LoadStats::default());
        let (allocated, started) = ((self.allocations)(), Instant::now());
        scene.frame(&mut self.batch);
        let (cpu, allocations) = (started.elapsed().as_secs_f32() * 1000.0, (self.allocations)() - allocated);
        self.batched = Some(Sample {
            number: self.frames_drawn + 1,
            cpu,
            allocations,
            frame: Frame::EMPTY,
            stats: FrameStats::default(),
        });
        if let Some(button) = &self.stop_button {
            let frames = |plans: &[ScenePlan]| plans.iter().map(|plan| WARM_UP + plan.frames).sum::<usize>();
            let done = frames(&self.plans[..self.report.len()]) + self.samples.len();
            button.draw(&mut self.batch, &setting.assets, setting.viewport, done as f32 / frames(&self.plans) as f32);
        }
        Some(&self.batch)
    }

    /// Records the statistics of the last frame. The caller must have waited for the GPU to finish it.
    pub fn drawn(&mut self, stats: FrameStats, heap_bytes: usize) {
        let (Some(sample), Some(scene)) = (self.batched.take(), &self.scene) else { return };
        let drawing = stats.gpu_time.unwrap_or_default().as_secs_f32() * 1000.0;
        let mut frame = Frame { gpu: Some(drawing), screen: scene.screen(), ..Frame::take(stats.loads) };
        // The renderer's own time is used, since it leaves out the wait for the screen.
        frame.times[ProfileScope::Submit as usize] =
            (drawing - frame.time(ProfileScope::Textures) - frame.time(ProfileScope::Quads)).max(0.0);
        (self.profiler.platform_stats.stats, self.profiler.platform_stats.heap_bytes) = (stats, heap_bytes);
        self.frames_drawn = sample.number;
        self.samples.push(Sample { frame: self.profiler.record(frame), stats, ..sample });
        let (plan, counted) = (&self.plans[self.report.len()], self.samples.get(WARM_UP..).unwrap_or_default());
        if counted.len() == plan.frames || plan.plays_once && scene.is_over() && !counted.is_empty() {
            self.report.insert(plan.name.to_owned(), report::summary(counted));
            self.samples.clear();
            self.scene = None;
        }
    }

    /// The results of the scenes finished so far, by name.
    pub fn report(&self, gpu: &str) -> Value {
        let mut report = self.report.clone();
        for scene in report.values_mut() {
            scene["size"] = json!(self.setting.viewport.size.to_array());
            scene["battery_saver"] = self.setting.battery_saver.into();
            scene["gpu"] = gpu.into();
        }
        report.into()
    }
}
