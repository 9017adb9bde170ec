//! Opens the window, and draws each frame of the game or the benchmark in it.

use super::{CountedHeap, Host, Launch, LaunchError};
use crate::engine::FrameStats;
use crate::engine::gpu::{DrawOptions, DrawResult, GpuTiming};
use crate::engine::profile::{ProfileScope, mark, trace};
use std::sync::Arc;
use web_time::Instant;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

impl<H: Host> Launch<H> {
    pub(super) fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), LaunchError> {
        if self.window.is_none() {
            let _span = trace::span("open window");
            let attributes = self.host.window_attributes(event_loop).with_title("Hedgerow");
            let window =
                event_loop.create_window(attributes).map_err(|error| LaunchError::Window(error.to_string()))?;
            self.host.window_opened(event_loop, &window);
            self.window = Some(Arc::new(window));
            // Until now two cores have both been busy. Starting the GPU leaves one free.
            self.pending_sound.iter_mut().for_each(|(samples, _)| samples.begin());
        }
        Ok(())
    }

    pub(super) fn draw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), LaunchError> {
        if !self.is_visible() {
            return Ok(());
        }
        let Some(window) = self.window.clone() else { return Ok(()) };
        if self.graphics.gpu.is_none() && self.has_area() {
            self.start_gpu(event_loop, &window)?;
        }
        self.start_sound()?;
        let drawn = match trace::in_span("draw", || self.draw_frame(&window)) {
            // Android can destroy a window some time before it sends the event. A new window will follow.
            DrawResult::SurfaceLost(_) | DrawResult::DeviceLost(_) if !self.host.is_alive(&window) => {
                DrawResult::Hidden
            }
            drawn => drawn,
        };
        match drawn {
            DrawResult::Shown(stats) => self.on_frame_shown(stats),
            DrawResult::Hidden => {}
            DrawResult::Missed | DrawResult::SurfaceLost(_) | DrawResult::DeviceLost(_) => self.shell.app.redraw(),
        }
        self.graphics.after_frame(drawn, self.started.elapsed())
    }

    /// False for a minimised window, and for a web canvas until the browser has laid it out.
    fn has_area(&self) -> bool {
        self.shell.app.cx.viewport.size.min_element() > 0
    }

    fn start_gpu(&mut self, event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Result<(), LaunchError> {
        let _span = trace::span("start gpu");
        let start_time = Instant::now();
        if self.host.is_alive(window) {
            self.graphics.start(event_loop, window, || self.host.is_alive(window))?;
        }
        if let Some(gpu) = &self.graphics.gpu {
            mark("gpu started");
            self.driver_time = start_time.elapsed();
            self.host.gpu_started(window, gpu.longest_side());
            let (cx, backends) = (&mut self.shell.app.cx, &self.graphics.backends);
            cx.profiler.platform_stats.gpu = gpu.describe();
            cx.system.graphics = backends.is_remembered().then(|| backends.current().name());
        }
        Ok(())
    }

    /// Draws the benchmark's next frame while that is running, and otherwise the game's.
    fn draw_frame(&mut self, window: &Arc<Window>) -> DrawResult {
        if let Some(drawn) = self.draw_benchmark(window) {
            return drawn;
        }
        self.shell.frame(self.started.elapsed());
        let gpu = match self.graphics.attach(window) {
            Ok(gpu) => gpu,
            Err(drawn) => return drawn,
        };
        let before_drawing = self.started.elapsed();
        let (size, settings) = (self.shell.app.cx.viewport.size, self.shell.app.cx.save().settings);
        let timing = if settings.profiler || self.times_gpu { GpuTiming::TimestampQueries } else { GpuTiming::None };
        let options = DrawOptions { is_low_res: settings.battery_saver, timing, ..Default::default() };
        let drawn =
            ProfileScope::Submit.time(|| gpu.draw(self.shell.batch(), size, options, || window.pre_present_notify()));
        self.own_launch_time.get_or_insert((before_drawing + gpu.load_time()).saturating_sub(self.driver_time));
        drawn
    }

    /// `None` if the benchmark is not running, or has just ended.
    fn draw_benchmark(&mut self, window: &Arc<Window>) -> Option<DrawResult> {
        if !self.has_area() {
            return None;
        }
        let bench = self.bench.as_mut()?;
        let app = &mut self.shell.app;
        let gpu = match self.graphics.attach(window) {
            Ok(gpu) => gpu,
            Err(drawn) => return Some(drawn),
        };
        app.redraw();
        bench.resize(app.window());
        let options = bench.draw_options();
        if let Some(batch) = bench.next_frame() {
            let size = app.cx.viewport.size;
            let drawn = ProfileScope::Submit.time(|| gpu.draw(batch, size, options, || window.pre_present_notify()));
            if let DrawResult::Shown(stats) = drawn {
                bench.drawn(stats, CountedHeap::bytes());
            }
            return Some(drawn);
        }
        let report = self.bench.take()?.report(&gpu.describe());
        log::info!("benchmark: {report}");
        self.host.on_benchmark_finished(&report.to_string());
        app.show_benchmark(report);
        None
    }

    fn on_frame_shown(&mut self, stats: FrameStats) {
        if stats.loads.has_more {
            self.shell.app.redraw();
        }
        if self.bench.is_none() {
            self.shell.frame_shown(stats, CountedHeap::bytes(), self.started.elapsed());
        }
        if !std::mem::replace(&mut self.has_shown_a_frame, true) {
            let (whole, own) = (self.started.elapsed(), self.own_launch_time.unwrap_or_default());
            log::info!(
                "the first frame took {} ms, or {} ms without the graphics driver's share",
                whole.as_millis(),
                own.as_millis()
            );
            self.host.first_frame_shown();
        }
    }
}
