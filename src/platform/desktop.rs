//! Linux, macOS and Windows.

use super::desktop_clipboard::Clipboard;
use super::reader_tree::Relay;
use super::window_reader::WindowReader;
use super::{BackendChoice, Host, HostEvent, Launch, LaunchError, desktop_text_scale};
use crate::app::{App, Reading};
use crate::engine::audio::{SoundCard, ThreadedDevice};
use crate::engine::gpu::{Backend, LoadedDrivers};
use crate::navigation::TextPrompt;
use crate::ui::Viewport;
use glam::{UVec2, uvec2};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

/// A phone's shape, in logical pixels, where the screen is tall enough for it.
const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(450.0, 900.0);
const WIDE_SIZE: LogicalSize<f64> = LogicalSize::new(1360.0, 780.0);

pub struct Desktop {
    usual_size: LogicalSize<f64>,
    size: Option<UVec2>,
    /// The last size that the window reported. Asking winit for it panics if an X11 window has been destroyed from
    /// outside.
    window_size: UVec2,
    recorder: Box<dyn FnMut(&App)>,
    clipboard: Clipboard,
    /// Held until the first frame.
    relay: Option<Relay>,
    reader: Option<WindowReader>,
    /// Held until the GPU has started.
    drivers: Option<LoadedDrivers>,
    failure: Option<LaunchError>,
}

impl Desktop {
    /// `size` is in real pixels, so that it matches a screenshot of the same size.
    pub fn new(size: Option<UVec2>, recorder: impl FnMut(&App) + 'static) -> Self {
        Self {
            usual_size: USUAL_SIZE,
            size,
            window_size: UVec2::ZERO,
            recorder: Box::new(recorder),
            clipboard: Clipboard::default(),
            relay: None,
            reader: None,
            drivers: Some(LoadedDrivers::begin()),
            failure: None,
        }
    }

    pub fn sound_card() -> ThreadedDevice {
        ThreadedDevice::new(|| SoundCard)
    }

    /// Opens wide unless a size was given.
    pub fn wide(self) -> Self {
        Self { usual_size: WIDE_SIZE, ..self }
    }
}

impl Launch<Desktop> {
    /// Returns when the window is closed. `on_start` is given a way to send events from another thread, which returns
    /// false once the window has gone.
    pub fn run(mut self, on_start: impl FnOnce(Box<dyn Fn(HostEvent) -> bool + Send>)) -> Result<(), LaunchError> {
        let no_window = |error: winit::error::EventLoopError| {
            // winit puts its own source file and line before the cause.
            LaunchError::Window(error.to_string().rsplit(": ").next().unwrap_or_default().to_owned())
        };
        let event_loop = EventLoop::with_user_event().build().map_err(no_window)?;
        self.host.relay = Some(Relay(event_loop.create_proxy()));
        let (proxy, mut has_been_asked) = (event_loop.create_proxy(), false);
        let on_signal = move || {
            // A second signal ends a program that is stuck.
            if std::mem::replace(&mut has_been_asked, true) || proxy.send_event(HostEvent::Terminated).is_err() {
                std::process::exit(1);
            }
        };
        if let Err(error) = ctrlc::set_handler(on_signal) {
            log::warn!("a signal will end the game without saving it: {error}");
        }
        let proxy = event_loop.create_proxy();
        on_start(Box::new(move |event| proxy.send_event(event).is_ok()));
        event_loop.run_app(&mut self).map_err(no_window)?;
        self.host.failure.map_or(Ok(()), Err)
    }
}

impl Host for Desktop {
    type Audio = ThreadedDevice;

    fn backends(&self) -> BackendChoice {
        BackendChoice::new(if cfg!(windows) {
            &[Backend::Any, Backend::Dx12, Backend::OpenGl]
        } else if cfg!(target_vendor = "apple") {
            &[Backend::Any]
        } else {
            &[Backend::Any, Backend::OpenGl]
        })
    }

    fn window_attributes(&self, event_loop: &ActiveEventLoop) -> WindowAttributes {
        // Wayland has no primary monitor.
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let screen = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
        let usual = self.usual_size;
        let shrink = screen
            .filter(|screen| screen.height > 100.0)
            .map_or(1.0, |screen| (screen.height * 0.88 / usual.height).min(screen.width / usual.width).min(1.0));
        // AccessKit must have the window before it is shown.
        let hidden = Window::default_attributes().with_visible(false);
        match self.size {
            Some(size) => hidden.with_inner_size(PhysicalSize::new(size.x, size.y)),
            None => hidden.with_inner_size(LogicalSize::new(usual.width * shrink, usual.height * shrink)),
        }
    }

    fn window_opened(&mut self, event_loop: &ActiveEventLoop, window: &Window) {
        self.reader = self.relay.clone().map(|relay| WindowReader::new(event_loop, window, relay));
        window.set_visible(true);
        self.window_size = uvec2(window.inner_size().width, window.inner_size().height);
        self.clipboard = Clipboard::for_window(window);
    }

    fn on_window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.reader.iter_mut().for_each(|reader| reader.on_window_event(window, event));
    }

    fn show_reading(&mut self, window: &Window, reading: &Reading, size: UVec2) {
        self.reader.iter_mut().for_each(|reader| reader.show(window, reading, size));
    }

    fn resized(&mut self, size: UVec2) {
        self.window_size = size;
    }

    fn viewport(&self, _: &Window) -> Viewport {
        Viewport::plain(self.window_size)
    }

    /// Not every desktop stretches a surface that is smaller than its window, so the window is kept within the limit.
    fn gpu_started(&mut self, window: &Window, longest_side: u32) {
        if self.window_size.max_element() > longest_side {
            let size = self.window_size.min(UVec2::splat(longest_side));
            _ = window.request_inner_size(PhysicalSize::new(size.x, size.y));
        }
        window.set_max_inner_size(Some(PhysicalSize::new(longest_side, longest_side)));
    }

    fn first_frame_shown(&mut self) {
        self.drivers = None;
        // Not before, since it runs a program, which would take a core from the launch.
        if let Some(Relay(proxy)) = self.relay.take() {
            let ask =
                move || desktop_text_scale::read().map(|scale| drop(proxy.send_event(HostEvent::TextScale(scale))));
            drop(std::thread::Builder::new().name("text size".into()).spawn(ask));
        }
    }

    fn exiting(&mut self) {
        self.reader = None;
        self.clipboard = Clipboard::default();
    }

    fn share(&mut self, text: String) -> Option<HostEvent> {
        Some(self.clipboard.copy(text))
    }

    fn paste(&mut self, _: TextPrompt) -> Option<HostEvent> {
        Some(self.clipboard.paste())
    }

    fn on_game_changed(&mut self, app: &App) {
        (self.recorder)(app);
    }

    fn quit(&mut self, event_loop: &ActiveEventLoop) {
        event_loop.exit();
    }

    fn fail(&mut self, error: LaunchError) {
        self.failure = Some(error);
    }
}
