//! The winit loop that every system shares.

use super::keyboard::Keyboard;
use super::pointer::{Pointer, notches};
use super::{CountedHeap, Host, HostEvent, Shell, Start, report_crashes, surroundings, today};
use crate::engine::assets::{AssetError, Pages, Source};
use crate::engine::audio::{Mixer, SoundCard, Speaker};
use crate::engine::gpu::{GpuError, WindowGpu};
use crate::engine::profile::Tracer;
use crate::screens::bench::Bench;
use crate::screens::{App, Errand, Loaded, Viewport, tune, words};
use glam::UVec2;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Asset(#[from] AssetError),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("cannot open a window: {0}")]
    Window(String),
}

/// The game, ready to be handed to an event loop.
pub struct Launch<H> {
    pub host: H,
    pub(super) shell: Shell<SoundCard>,
    pointer: Pointer,
    keyboard: Keyboard,
    pub(super) started: Instant,
    /// Pixels are dropped once the GPU has them, and read from `assets` again if it is ever lost.
    pub(super) pages: Option<Pages>,
    pub(super) assets: Box<dyn Source>,
    pub(super) gpu: Option<WindowGpu>,
    pub(super) window: Option<Arc<Window>>,
    pub(super) failures: u32,
    pub(super) has_shown_a_frame: bool,
    /// While it runs it has the screen, and only Back is heard.
    pub(super) bench: Option<Bench>,
    pub(super) is_traced: bool,
    pub(super) driver_time: Duration,
    /// Until the first frame was batched, less `driver_time`.
    pub(super) own_launch_time: Option<Duration>,
}

impl<H: Host> Launch<H> {
    pub fn new(
        host: H,
        assets: Box<dyn Source>,
        loaded: Loaded,
        Start { opening, save, keeper, crash_store, crash_report }: Start,
        muted: bool,
    ) -> Self {
        let speaker = (!muted).then(|| Speaker::new(Mixer::new(loaded.samples, tune()), SoundCard));
        let mut app = App::new(loaded.kit, save, opening, surroundings(), Viewport::plain(UVec2::ONE));
        crash_store.into_iter().for_each(|store| report_crashes(store, app.cx.black_box.clone()));
        crash_report.into_iter().for_each(|report| app.offer_crash_report(report));
        Self {
            host,
            shell: Shell::new(app, speaker, keeper),
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            started: loaded.begun,
            bench: None,
            is_traced: false,
            driver_time: Duration::ZERO,
            own_launch_time: None,
            pages: Some(loaded.pages),
            assets,
            gpu: None,
            window: None,
            failures: 0,
            has_shown_a_frame: false,
        }
    }

    pub fn app_mut(&mut self) -> &mut App {
        &mut self.shell.app
    }

    pub fn app(&self) -> &App {
        &self.shell.app
    }

    /// With `times_gpu`, the GPU's time is counted in the trace too.
    pub fn trace(&mut self, tracer: impl Tracer + 'static, times_gpu: bool) {
        self.shell.app.cx.profiler.tracer = Some(Box::new(tracer));
        self.is_traced = times_gpu;
    }

    fn start_benchmark(&mut self) {
        let cx = &self.shell.app.cx;
        self.bench = Some(Bench::new(cx.kit.clone(), cx.viewport, CountedHeap::allocations));
        self.shell.app.redraw();
    }

    fn measure(&mut self) {
        if let Some(window) = &self.window {
            self.shell.resize(self.host.viewport(window));
        }
    }

    fn hear(&mut self, event: HostEvent) {
        self.shell.advance(self.started.elapsed());
        let app = &mut self.shell.app;
        match event {
            HostEvent::InsetsChanged => self.measure(),
            HostEvent::BenchmarkWanted => self.start_benchmark(),
            HostEvent::Offered => {}
            HostEvent::Copied => app.tell(words::COPIED),
            HostEvent::NotShared => app.tell(words::CANNOT_SHARE),
            HostEvent::Pasted(text) => app.pasted(Some(&text)),
            HostEvent::NotPasted => app.tell(words::CANNOT_PASTE),
        }
    }

    fn run_errands(&mut self, event_loop: &ActiveEventLoop) {
        while let Some(errand) = self.shell.app.take_errand() {
            match errand {
                Errand::Benchmark => self.start_benchmark(),
                Errand::Quit => self.host.leave(event_loop),
                Errand::Share(text) => self.host.share(text).into_iter().for_each(|event| self.hear(event)),
                Errand::Paste => self.host.paste().into_iter().for_each(|event| self.hear(event)),
            }
        }
    }

    fn settle(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), LaunchError>) {
        if let Err(error) = outcome {
            self.host.fail(error);
            self.shell.set_visible(false, self.started.elapsed());
            event_loop.exit();
        }
    }
}

impl<H: Host> ApplicationHandler<HostEvent> for Launch<H> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop);
        self.settle(event_loop, opened);
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: HostEvent) {
        self.hear(event);
    }

    /// The surface must be gone before this returns.
    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.shell.set_visible(false, self.started.elapsed());
        if let Some(gpu) = &mut self.gpu {
            gpu.detach();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let now = self.started.elapsed();
        if let Some(touch) = self.pointer.touch_from(&event).filter(|_| self.bench.is_none()) {
            return self.shell.touch(touch, now);
        }
        match event {
            WindowEvent::RedrawRequested => {
                let drawn = self.draw(event_loop);
                self.settle(event_loop, drawn);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.measure(),
            WindowEvent::Focused(focused) => {
                // Insets may be known only by now, and nothing else announces them.
                self.measure();
                self.shell.set_focus(focused, now);
            }
            WindowEvent::Occluded(hidden) => self.shell.set_visible(!hidden, now),
            WindowEvent::ModifiersChanged(held) => self.keyboard.held = held.state(),
            WindowEvent::KeyboardInput { event, .. } if self.bench.is_some() => {
                drop(self.bench.take_if(|_| Keyboard::is_back(&event)))
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => match self.keyboard.key_from(&event) {
                Some(key) => self.shell.key(key, now),
                None if Keyboard::is_back(&event) && !self.shell.back(now) => self.host.back_out(),
                None => {}
            },
            WindowEvent::MouseWheel { delta, .. } => self.shell.wheel(notches(delta), now),
            WindowEvent::CloseRequested => event_loop.exit(),
            _ => {}
        }
    }

    /// Frames are asked for here because iOS loses a request made while drawing.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.shell.app.cx.surroundings.today = today();
        self.run_errands(event_loop);
        if self.shell.do_chores(self.started.elapsed()) {
            self.host.changed(&self.shell.app);
        }
        if let Some(haptic) = self.shell.app.take_haptic() {
            self.host.feel(haptic);
        }
        let (now, frame) = (self.started.elapsed(), self.shell.next_frame());
        let later = frame.into_iter().chain(self.shell.next_chore(now)).filter(|&due| due > now).min();
        event_loop.set_control_flow(later.map_or(ControlFlow::Wait, |due| ControlFlow::WaitUntil(self.started + due)));
        if let Some(window) = self.window.as_ref().filter(|_| frame.is_some_and(|due| due <= now)) {
            window.request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // As on a phone, so that a running clock is kept.
        self.shell.set_visible(false, self.started.elapsed());
        self.host.changed(&self.shell.app);
    }
}
