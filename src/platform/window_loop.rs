//! The winit loop that every system shares.

use super::graphics::Graphics;
use super::keyboard::Keyboard;
use super::pointer::{Pointer, notches};
use super::{CountedHeap, Host, HostEvent, Shell, Start, report_crashes, system_info, today};
use crate::app::App;
use crate::app::bench::{Bench, StopButton};
use crate::engine::Rect;
use crate::engine::assets::{AssetError, PendingSamples};
use crate::engine::audio::{Mixer, Speaker};
use crate::engine::gpu::GpuError;
use crate::navigation::{Context, PlatformRequest, SystemInfo, TextInput, TextPrompt};
use crate::progress::{SaveProblem, TextSize};
use crate::resources::{Loaded, Tune, text};
use crate::ui::Viewport;
use glam::{UVec2, uvec2};
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent, WindowEvent};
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
pub struct Launch<H: Host> {
    pub host: H,
    pub(super) shell: Shell<H::Audio>,
    /// The speaker is made from these, just before the first frame.
    pub(super) pending_sound: Option<(PendingSamples, Option<H::Audio>)>,
    pointer: Pointer,
    keyboard: Keyboard,
    pub(super) started: Instant,
    pub(super) graphics: Graphics,
    pub(super) window: Option<Arc<Window>>,
    /// Whether the system has given the window a surface, and something of it can be seen.
    is_on_screen: bool,
    is_paused: bool,
    /// The swipe area last sent to the host.
    swipe_area: Option<Rect>,
    /// Whether the system's input method is on. It would swallow the game's own keys, so it is on only for a text field.
    is_ime_allowed: bool,
    pub(super) has_shown_a_frame: bool,
    /// The running benchmark. It takes over the screen, and answers only its Stop button and Back.
    pub(super) bench: Option<Bench>,
    /// Whether to time the GPU even while the profiler is hidden, as a trace file wants.
    pub times_gpu: bool,
    /// Without this, changed levels leave the game as it is.
    #[cfg(feature = "cli")]
    pub restart: Option<super::Restart>,
    pub(super) driver_time: Duration,
    /// The time from launch until the first frame was batched, minus `driver_time`.
    pub(super) own_launch_time: Option<Duration>,
}

impl<H: Host> Launch<H> {
    /// With no `audio` the game is silent.
    pub fn new(
        host: H,
        loaded: Loaded<PendingSamples>,
        Start { start_screen, save, save_writer, crash_store, crash_report }: Start,
        audio: Option<H::Audio>,
    ) -> Self {
        let system = SystemInfo { has_text_prompt: H::HAS_TEXT_PROMPT, ..system_info(&host.languages()) };
        let cx = Context::new(loaded.assets, save, system, Viewport::plain(UVec2::ONE));
        // Before the first screen opens, since that replays the saved game.
        if let Some(store) = crash_store {
            report_crashes(store, cx.crash_log.clone());
        }
        let mut app = App::with_context(cx, start_screen);
        if let Some(report) = crash_report {
            app.offer_crash_report(report);
        }
        Self {
            graphics: Graphics::new(host.backends(), loaded.images),
            host,
            shell: Shell::new(app, None, save_writer),
            pending_sound: Some((loaded.samples, audio)),
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            started: loaded.begun,
            bench: None,
            times_gpu: false,
            #[cfg(feature = "cli")]
            restart: None,
            driver_time: Duration::ZERO,
            own_launch_time: None,
            window: None,
            is_on_screen: false,
            is_paused: false,
            swipe_area: None,
            is_ime_allowed: false,
            has_shown_a_frame: false,
        }
    }

    pub fn app_mut(&mut self) -> &mut App {
        &mut self.shell.app
    }

    pub fn app(&self) -> &App {
        &self.shell.app
    }

    /// Waits for the sounds, the first time that it is called.
    pub(super) fn start_sound(&mut self) -> Result<(), AssetError> {
        if let Some((samples, audio)) = self.pending_sound.take() {
            let samples = samples.finish()?;
            self.shell.speaker = audio.map(|device| Speaker::new(Mixer::new(samples, Tune::scores()), device));
        }
        Ok(())
    }

    fn start_benchmark(&mut self) {
        let app = &self.shell.app;
        let bench = Bench::new(app.cx.assets.clone(), app.window(), CountedHeap::allocations);
        let bench = bench.with_battery_saver(app.cx.save().settings.battery_saver);
        self.bench = Some(bench.with_stop_button(StopButton::new(app.cx.language())));
        self.shell.expect_gap();
        self.shell.app.redraw();
    }

    fn update_viewport(&mut self) {
        if let Some(window) = &self.window {
            self.shell.resize(self.host.viewport(window));
        }
    }

    fn set_text_scale(&mut self, scale: Option<f32>) {
        if let Some(scale) = scale {
            self.shell.app.cx.system.text_size = TextSize::of_scale(scale);
            self.shell.app.redraw();
        }
    }

    pub(super) fn is_visible(&self) -> bool {
        self.is_on_screen && !self.is_paused
    }

    fn update_visibility(&mut self) {
        if self.is_visible() {
            // winit drops a resize that comes during a pause.
            self.update_viewport();
            self.set_text_scale(self.host.text_scale());
        }
        self.shell.set_visible(self.is_visible(), self.started.elapsed());
        if !self.is_visible() {
            self.graphics.backends.suspended();
            self.graphics.gpu.iter_mut().for_each(|gpu| gpu.release_textures());
        }
    }

    fn set_on_screen(&mut self, is_on_screen: bool) {
        self.is_on_screen = is_on_screen;
        self.update_visibility();
    }

    fn on_key(&mut self, event: &KeyEvent, now: Duration) {
        let is_back = Keyboard::is_back(event);
        match self.keyboard.key_from(event) {
            Some(_) if self.bench.is_some() => {}
            Some(key) => self.shell.key(key, now),
            None if is_back && self.bench.is_some() => self.bench = None,
            None if is_back && !self.shell.back(now) => self.host.back_out(),
            None => self.host.unused_key(event),
        }
    }

    fn update_ime(&mut self) {
        let is_wanted = !H::HAS_TEXT_PROMPT && self.shell.app.takes_text();
        if let Some(window) = &self.window
            && std::mem::replace(&mut self.is_ime_allowed, is_wanted) != is_wanted
        {
            window.set_ime_allowed(is_wanted);
            // The list of candidates opens here. The field is in the upper part of a centred dialog.
            let size = window.inner_size();
            window.set_ime_cursor_area(PhysicalPosition::new(size.width / 2, size.height / 3), PhysicalSize::new(1, 1));
        }
    }

    fn on_host_event(&mut self, event: HostEvent) {
        if self.is_visible() {
            self.shell.advance(self.started.elapsed());
        }
        let app = &mut self.shell.app;
        match event {
            HostEvent::Terminated => {}
            HostEvent::InsetsChanged => self.update_viewport(),
            HostEvent::TextScale(scale) => self.set_text_scale(Some(scale)),
            HostEvent::Paused(is_paused) => {
                self.is_paused = is_paused;
                self.update_visibility();
            }
            HostEvent::BenchmarkWanted => self.start_benchmark(),
            HostEvent::Reader(request) => app.reader_request(request),
            HostEvent::HoverBegan => self.host.look_for_reader(),
            HostEvent::ShareSheetShown => {}
            HostEvent::Sent => app.shared(),
            HostEvent::Copied => {
                app.shared();
                app.toast(text::COPIED);
            }
            HostEvent::NotShared => app.toast(text::CANNOT_SHARE),
            HostEvent::Pasted(text) => app.pasted(&text),
            HostEvent::NotPasted => app.toast(text::CANNOT_PASTE),
            HostEvent::Text(input) => app.text_input(input),
            HostEvent::NotSaved(cause) => app.report_save_problem(SaveProblem::Unwritable(cause)),
            HostEvent::Downloaded(images, samples) => {
                app.cx.has_garden_art = true;
                self.graphics.set_images(images);
                // A page that downloads its sounds began with none, so none can be broken.
                self.start_sound().ok();
                self.shell.set_samples(samples);
            }
            #[cfg(feature = "cli")]
            HostEvent::Reloaded(reload) => self.reload(*reload),
        }
    }

    fn run_platform_requests(&mut self, event_loop: &ActiveEventLoop) {
        while let Some(request) = self.shell.app.take_platform_request() {
            match request {
                PlatformRequest::Benchmark => self.start_benchmark(),
                PlatformRequest::SwitchGraphics => {
                    self.graphics.switch_backend();
                    self.shell.app.redraw();
                }
                PlatformRequest::Quit => self.host.quit(event_loop),
                PlatformRequest::PromptForText(prompt) => self.host.prompt_for_text(prompt),
                PlatformRequest::Share(text) => {
                    if let Some(event) = self.host.share(text) {
                        self.on_host_event(event);
                    }
                }
                PlatformRequest::Paste => {
                    let [title, ok] =
                        [text::EDITOR_PASTE, text::OK].map(|it| it.in_language(self.shell.app.cx.language()).into());
                    if let Some(event) = self.host.paste(TextPrompt { title, text: String::new(), ok }) {
                        self.on_host_event(event);
                    }
                }
            }
        }
    }

    fn exit_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), LaunchError>) {
        if let Err(error) = outcome {
            self.host.fail(error);
            self.set_on_screen(false);
            event_loop.exit();
        }
    }
}

impl<H: Host> ApplicationHandler<HostEvent> for Launch<H> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open_window(event_loop);
        self.set_on_screen(true);
        self.exit_on_error(event_loop, opened);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: HostEvent) {
        if matches!(event, HostEvent::Terminated) {
            event_loop.exit();
        }
        self.on_host_event(event);
    }

    /// The surface must be gone before this returns.
    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.graphics.detach();
        self.set_on_screen(false);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let now = self.started.elapsed();
        if let Some(window) = &self.window {
            self.host.on_window_event(window, &event);
        }
        if let Some(touch) = self.pointer.touch_from(&event) {
            if self.bench.is_none() {
                return self.shell.touch(touch, now);
            }
            self.bench.take_if(|bench| bench.is_stopped_by(touch));
        }
        match event {
            WindowEvent::RedrawRequested => {
                let drawn = self.draw(event_loop);
                self.exit_on_error(event_loop, drawn);
            }
            WindowEvent::Resized(size) => {
                self.host.resized(uvec2(size.width, size.height));
                self.update_viewport();
            }
            WindowEvent::ScaleFactorChanged { .. } => self.update_viewport(),
            WindowEvent::Focused(focused) => {
                if focused {
                    self.host.focus_gained();
                    self.set_text_scale(self.host.text_scale());
                    self.host.look_for_reader();
                }
                // Insets may be known only by now, and nothing else announces them.
                self.update_viewport();
                self.shell.set_focus(focused, now);
            }
            WindowEvent::Occluded(hidden) => self.set_on_screen(!hidden),
            WindowEvent::ModifiersChanged(held) => self.keyboard.held = held.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.on_key(&event, now),
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.on_host_event(HostEvent::Text(TextInput::Composing(text))),
            WindowEvent::Ime(Ime::Commit(text)) => self.on_host_event(HostEvent::Text(TextInput::Composed(text))),
            WindowEvent::MouseWheel { delta, .. } => self.shell.wheel(notches(delta), now),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            _ => {}
        }
    }

    /// Frames are asked for here because iOS loses a request made while drawing.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.shell.app.cx.system.today = today();
        self.run_platform_requests(event_loop);
        if self.shell.save_and_sync_audio(self.started.elapsed()) {
            self.host.on_game_changed(&self.shell.app);
        }
        if let Some(haptic) = self.shell.app.take_haptic() {
            self.host.play_haptic(haptic);
        }
        let size = self.shell.app.window().size;
        if let Some(window) = &self.window
            && let Some(reading) = self.shell.app.take_reading()
        {
            self.host.show_reading(window, reading, size);
        }
        let swipe_area = self.shell.app.swipe_area();
        if std::mem::replace(&mut self.swipe_area, swipe_area) != swipe_area {
            self.host.swipe_area_changed(swipe_area);
        }
        self.update_ime();
        let now = self.started.elapsed();
        let frame_due = self.shell.next_frame().map(|due| due.max(self.graphics.retry_at));
        let wake_at = frame_due.into_iter().chain(self.shell.next_sync(now)).filter(|&due| due > now).min();
        event_loop
            .set_control_flow(wake_at.map_or(ControlFlow::Wait, |due| ControlFlow::WaitUntil(self.started + due)));
        if frame_due.is_some_and(|due| due <= now)
            && let Some(window) = &self.window
        {
            window.request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Treat exit like a phone going to the background, so that a timed game's clock is saved.
        self.set_on_screen(false);
        self.host.on_game_changed(&self.shell.app);
        self.shell.app.exit();
        // These use the connection to the display, which closes with the event loop.
        self.graphics.gpu = None;
        self.host.exiting();
    }
}
