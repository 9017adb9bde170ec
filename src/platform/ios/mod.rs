//! The iOS platform. `ios/main.c` calls [`hedgerow_main`].

#![allow(unsafe_code)]

mod audio;
mod lifecycle;
mod scene;
mod sharing;
mod system_log;
mod text_prompt;

use super::reader_tree::Relay;
use super::window_reader::WindowReader;
use super::{Host, HostEvent, Launch, LaunchError, Start};
use crate::app::Reading;
use crate::engine::Insets;
use crate::engine::assets::BuiltIn;
use crate::engine::audio::ThreadedDevice;
use crate::navigation::TextPrompt;
use crate::progress::Folder;
use crate::resources::{Assets, Haptic};
use crate::ui::Viewport;
use glam::{UVec2, uvec2};
use lifecycle::Lifecycle;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_foundation::{NSSearchPathDirectory, NSSearchPathDomainMask, NSSearchPathForDirectoriesInDomains, NSString};
use objc2_ui_kit::{
    UIAlertController, UIAlertControllerStyle, UIFontMetrics, UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIView,
    UIWindow,
};
use std::error::Error;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::ios::{ScreenEdge, ValidOrientations, WindowAttributesExtIOS};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

#[global_allocator]
static HEAP: super::CountedHeap = super::CountedHeap;

/// Runs the game in place of `UIApplicationMain`. It returns only if the game cannot start.
// SAFETY: nothing else in the app has this name.
#[unsafe(no_mangle)]
extern "C" fn hedgerow_main(write_log: system_log::Write) {
    system_log::install(write_log);
    if let Err(error) = run() {
        log::error!("{error}");
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let main_thread = MainThreadMarker::new().ok_or("the game must start on the main thread")?;
    let store = data_folder().ok_or("there is no folder to keep the game in")?;
    let loaded = Assets::load_for_launch(&BuiltIn)?;
    scene::register_delegate();
    let event_loop = EventLoop::with_user_event().build()?;
    let relay = Relay(event_loop.create_proxy());
    let phone = Phone { main_thread, window: None, haptics: None, relay, reader: None };
    let audio = ThreadedDevice::new(|| audio::AmbientSession);
    let launch = move || Launch::new(phone, loaded, Start::from_store(store), Some(audio));
    Ok(event_loop.run_app(&mut Lifecycle::new(launch))?)
}

/// Application Support is backed up, and is not shown in the Files app.
fn data_folder() -> Option<Folder> {
    let folders = NSSearchPathForDirectoriesInDomains(
        NSSearchPathDirectory::ApplicationSupportDirectory,
        NSSearchPathDomainMask::UserDomainMask,
        true,
    );
    Some(Folder(folders.firstObject()?.to_string().into()))
}

struct Phone {
    main_thread: MainThreadMarker,
    window: Option<Retained<UIWindow>>,
    /// The generators for `Haptic::Tick` and `Haptic::Thump`. They are made on first use, since UIKit is not running at
    /// launch.
    haptics: Option<[Retained<UIImpactFeedbackGenerator>; 2]>,
    relay: Relay,
    reader: Option<WindowReader>,
}

impl Host for Phone {
    type Audio = ThreadedDevice;

    const HAS_TEXT_PROMPT: bool = true;

    fn text_scale(&self) -> Option<f32> {
        const BODY_POINTS: f64 = 17.0;
        Some((UIFontMetrics::defaultMetrics().scaledValueForValue(BODY_POINTS) / BODY_POINTS) as f32)
    }

    fn window_attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes()
            .with_valid_orientations(ValidOrientations::Portrait)
            .with_prefers_status_bar_hidden(true)
            // So that a swipe that starts low on the board does not go to the home screen.
            .with_preferred_screen_edges_deferring_system_gestures(ScreenEdge::BOTTOM)
    }

    fn window_opened(&mut self, event_loop: &ActiveEventLoop, window: &Window) {
        self.reader = Some(WindowReader::new(event_loop, window, self.relay.clone()));
        self.window = native_window(window);
        match &self.window {
            Some(window) => scene::offer_window(window.clone()),
            None => log::error!("winit's view has no window, so nothing will be shown"),
        }
    }

    fn on_window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.reader.iter_mut().for_each(|reader| reader.on_window_event(window, event));
    }

    fn show_reading(&mut self, window: &Window, reading: &Reading, size: UVec2) {
        self.reader.iter_mut().for_each(|reader| reader.show(window, reading, size));
    }

    /// winit's inner rectangle is the safe area, and its outer one is the whole view.
    fn viewport(&self, window: &Window) -> Viewport {
        let (whole, safe) = (window.outer_size(), window.inner_size());
        let insets = window.inner_position().ok().zip(window.outer_position().ok()).map(|(inner, outer)| {
            let (left, top) = ((inner.x - outer.x) as f32, (inner.y - outer.y) as f32);
            let beyond = |whole: u32, safe: u32, before: f32| (whole as f32 - safe as f32 - before).max(0.0);
            Insets::new(top, beyond(whole.width, safe.width, left), beyond(whole.height, safe.height, top), left)
        });
        Viewport { size: uvec2(whole.width, whole.height), insets: insets.unwrap_or_default() }
    }

    fn play_haptic(&mut self, haptic: Haptic) {
        #[expect(deprecated, reason = "its replacement needs iOS 17.5")]
        let generator = |style| UIImpactFeedbackGenerator::initWithStyle(self.main_thread.alloc(), style);
        let styles = [UIImpactFeedbackStyle::Light, UIImpactFeedbackStyle::Heavy];
        let [tick, thump] = self.haptics.get_or_insert_with(|| styles.map(generator));
        match haptic {
            Haptic::Tick => tick.impactOccurred(),
            Haptic::Thump => thump.impactOccurred(),
        }
    }

    fn share(&mut self, text: String) -> Option<HostEvent> {
        Some(sharing::share(self.window.as_deref(), &text))
    }

    fn paste(&mut self, _: TextPrompt) -> Option<HostEvent> {
        Some(sharing::paste())
    }

    fn prompt_for_text(&mut self, prompt: TextPrompt) {
        if self.window.as_ref().and_then(|window| text_prompt::open(window, &prompt, self.relay.0.clone())).is_none() {
            log::warn!("cannot show a text field");
        }
    }

    /// An app may not close itself, so the reason stays on the screen.
    fn fail(&mut self, error: LaunchError) {
        log::error!("{error}");
        let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
            Some(&NSString::from_str("Hedgerow has stopped")),
            Some(&NSString::from_str(&error.to_string())),
            UIAlertControllerStyle::Alert,
            self.main_thread,
        );
        if let Some(controller) = self.window.as_ref().and_then(|window| window.rootViewController()) {
            controller.presentViewController_animated_completion(&alert, true, None);
        }
    }
}

fn native_window(window: &Window) -> Option<Retained<UIWindow>> {
    let RawWindowHandle::UiKit(handle) = window.window_handle().ok()?.as_raw() else { return None };
    // SAFETY: the handle is a `UIView` that lives as long as `window`, and winit gives it only on the main thread.
    unsafe { handle.ui_view.cast::<UIView>().as_ref() }.window()
}
