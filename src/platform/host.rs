//! The interface that each platform implements for the shared event loop.

use super::{BackendChoice, LaunchError};
use crate::app::{App, ReaderRequest, Reading};
use crate::engine::Rect;
use crate::engine::assets::Images;
use crate::engine::audio::{Device, Sample};
use crate::engine::gpu::Backend;
use crate::navigation::{TextInput, TextPrompt};
use crate::resources::Haptic;
use crate::ui::Viewport;
use glam::UVec2;
use std::fmt::Display;
use std::sync::Arc;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

pub trait Host {
    type Audio: Device;

    /// Whether text is typed in [`Host::prompt_for_text`], since the window gets no composed text.
    const HAS_TEXT_PROMPT: bool = false;

    /// The player's languages as tags such as `ko-KR`, best first.
    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    /// The system's setting for the size of text, where 1 is ordinary. It is asked for whenever the game comes into
    /// view. `None` if it is unknown, or will come as a user event.
    fn text_scale(&self) -> Option<f32> {
        None
    }

    /// The graphics back ends to try. Called once.
    fn backends(&self) -> BackendChoice {
        BackendChoice::new(&[Backend::Any])
    }

    fn window_attributes(&self, _event_loop: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes()
    }

    fn window_opened(&mut self, _event_loop: &ActiveEventLoop, _window: &Window) {}

    /// Called with each of the window's events, before the game gets it.
    fn on_window_event(&mut self, _window: &Window, _event: &WindowEvent) {}

    /// Gives a screen reader what is now in front, in a window of `size`. It is called only after a reader has started.
    fn show_reading(&mut self, window: &Window, reading: &Reading, size: UVec2);

    /// A screen reader may have been turned on or off, on a system that does not say so.
    fn look_for_reader(&mut self) {}

    /// The window has reported this size.
    fn resized(&mut self, _size: UVec2) {}

    fn viewport(&self, window: &Window) -> Viewport;

    /// False if the system has taken the window away and not yet said so.
    fn is_alive(&self, _window: &Window) -> bool {
        true
    }

    /// Called when the GPU has started, with the longest surface side that it supports, in pixels.
    fn gpu_started(&mut self, _window: &Window, _longest_side: u32) {}

    fn focus_gained(&mut self) {}

    /// Where the player now swipes pieces, in pixels. The system's own edge gestures should keep out of it.
    fn swipe_area_changed(&mut self, _area: Option<Rect>) {}

    /// Called with a key event that the game does not handle.
    fn unused_key(&mut self, _event: &KeyEvent) {}

    fn first_frame_shown(&mut self) {}

    fn play_haptic(&mut self, _haptic: Haptic) {}

    /// Offers the share sheet, or copies where there is none. `None` if the outcome will come as a user event.
    fn share(&mut self, text: String) -> Option<HostEvent>;

    /// Reads the clipboard. `None` if the outcome will come as a user event. A browser that refuses shows `prompt`,
    /// for the player to paste into.
    fn paste(&mut self, prompt: TextPrompt) -> Option<HostEvent>;

    /// Shows a text field of the system's. What is typed comes as a user event.
    fn prompt_for_text(&mut self, _prompt: TextPrompt) {}

    fn on_benchmark_finished(&mut self, _report: &str) {}

    /// Called after every player action.
    fn on_game_changed(&mut self, _app: &App) {}

    /// The player chose Quit.
    fn quit(&mut self, _event_loop: &ActiveEventLoop) {}

    /// Back was pressed, and the game had nothing to go back from.
    fn back_out(&mut self) {}

    /// The event loop is about to end.
    fn exiting(&mut self) {}

    /// Reports a fatal error.
    fn fail(&mut self, error: LaunchError);
}

/// An event from the platform to the event loop. It is returned directly, or sent from another thread or task.
pub enum HostEvent {
    InsetsChanged,
    /// See [`Host::text_scale`].
    TextScale(f32),
    /// A signal has asked the program to end. It saves first, as when its window is closed.
    Terminated,
    /// Android's `onPause` and `onResume`, which winit does not pass on.
    Paused(bool),
    Reader(ReaderRequest),
    /// A pointer has begun to hover, as a finger does when it explores with Android's screen reader.
    HoverBegan,
    /// The app was launched with a request to run the benchmark.
    BenchmarkWanted,
    /// The share sheet was shown. Either the player closed it, or the system does not say what they did.
    ShareSheetShown,
    /// The player picked an app in the share sheet.
    Sent,
    Copied,
    NotShared,
    /// Empty if the clipboard has no text.
    Pasted(String),
    NotPasted,
    Text(TextInput),
    /// A write of the save has failed after it returned, as a browser's can. The text is the technical cause.
    NotSaved(String),
    /// A page has the full pictures in place of its previews, with the same ids, and has the sounds.
    Downloaded(Arc<Images>, Vec<Sample>),
    /// A file in an artist's folder has changed.
    #[cfg(feature = "cli")]
    Reloaded(Box<super::Reload>),
}

impl HostEvent {
    pub fn not_shared(cause: impl Display) -> Self {
        log::warn!("cannot share: {cause}");
        Self::NotShared
    }

    pub fn not_pasted(cause: impl Display) -> Self {
        log::warn!("cannot read the clipboard: {cause}");
        Self::NotPasted
    }
}
