//! The `Host` implementation for Android.

use super::activity::Activity;
use super::insets::InsetsWatch;
use super::reader::Reader;
use super::text_prompt::Prompter;
use super::{media_keys, sharing, system_bars};
use crate::app::Reading;
use crate::engine::Rect;
use crate::engine::audio::ThreadedDevice;
use crate::engine::gpu::Backend;
use crate::navigation::TextPrompt;
use crate::platform::reader_tree::Relay;
use crate::platform::{BackendChoice, Host, HostEvent, LaunchError};
use crate::progress::{Folder, Store};
use crate::resources::Haptic;
use crate::ui::Viewport;
use glam::{UVec2, ivec2};
use winit::event::KeyEvent;
use winit::event_loop::EventLoopProxy;
use winit::platform::android::activity::AndroidApp;
use winit::window::Window;

/// Vulkan drivers from before Android 10 are the likelier of the two to be broken.
const FIRST_API_FOR_VULKAN: i32 = 29;

pub struct Android {
    /// Why the event loop ended.
    pub failure: Option<LaunchError>,
    activity: Activity,
    event_loop: EventLoopProxy<HostEvent>,
    insets: InsetsWatch,
    prompter: Prompter,
    reader: Reader,
    store: Folder,
}

impl Android {
    pub fn new(activity: Activity, event_loop: EventLoopProxy<HostEvent>, store: Folder) -> Self {
        let insets = InsetsWatch::new(activity.clone(), event_loop.clone());
        let reader = Reader::new(Relay(event_loop.clone()));
        Self { failure: None, activity, event_loop, insets, prompter: Prompter::default(), reader, store }
    }

    /// Zero if there is no window. A dead one gives a negative error code for its size.
    fn window_size(&self) -> UVec2 {
        let window = self.activity.0.native_window();
        window.and_then(|window| ivec2(window.width(), window.height()).try_into().ok()).unwrap_or_default()
    }
}

impl Host for Android {
    type Audio = ThreadedDevice;

    const HAS_TEXT_PROMPT: bool = true;

    fn languages(&self) -> Vec<String> {
        self.activity
            .languages()
            .inspect_err(|error| log::warn!("cannot read the languages: {error}"))
            .unwrap_or_default()
    }

    fn text_scale(&self) -> Option<f32> {
        self.activity.font_scale().inspect_err(|error| log::warn!("cannot read the font size: {error}")).ok()
    }

    fn backends(&self) -> BackendChoice {
        let backends = if AndroidApp::sdk_version() >= FIRST_API_FOR_VULKAN {
            &[Backend::Vulkan, Backend::OpenGl]
        } else {
            &[Backend::OpenGl, Backend::Vulkan]
        };
        match self.activity.no_backup_folder() {
            Ok(folder) => BackendChoice::remembered(backends, Folder(folder)),
            Err(error) => {
                log::warn!("cannot keep the choice of graphics: {error}");
                BackendChoice::new(backends)
            }
        }
    }

    fn viewport(&self, _: &Window) -> Viewport {
        Viewport { size: self.window_size(), insets: self.insets.poll() }
    }

    fn is_alive(&self, _: &Window) -> bool {
        self.window_size().min_element() > 0
    }

    fn focus_gained(&mut self) {
        system_bars::hide(&self.activity);
        self.prompter.collect(&self.activity, self.event_loop.clone());
    }

    fn look_for_reader(&mut self) {
        self.reader.follow_system(&self.activity);
    }

    fn show_reading(&mut self, _: &Window, reading: &Reading, size: UVec2) {
        self.reader.show(reading, size);
    }

    fn swipe_area_changed(&mut self, area: Option<Rect>) {
        system_bars::exclude_from_gestures(&self.activity, area);
    }

    fn unused_key(&mut self, event: &KeyEvent) {
        media_keys::pass_on(&self.activity, event);
    }

    fn play_haptic(&mut self, haptic: Haptic) {
        self.activity.vibrate(haptic);
    }

    fn share(&mut self, text: String) -> Option<HostEvent> {
        sharing::share(&self.activity, text, self.event_loop.clone());
        None
    }

    fn paste(&mut self, _: TextPrompt) -> Option<HostEvent> {
        sharing::paste(&self.activity, self.event_loop.clone());
        None
    }

    fn prompt_for_text(&mut self, prompt: TextPrompt) {
        self.prompter.open(&self.activity, prompt);
    }

    /// Writes the report where `adb pull` can reach it.
    fn on_benchmark_finished(&mut self, report: &str) {
        let folder = self.activity.0.external_data_path().map_or_else(|| self.store.clone(), Folder);
        folder.write("bench.json", report.as_bytes()).unwrap_or_else(|error| log::warn!("bench.json: {error}"));
    }

    fn back_out(&mut self) {
        self.activity.move_to_back();
    }

    fn fail(&mut self, error: LaunchError) {
        self.failure = Some(error);
    }
}
