//! Screen readers on the desktop and iOS, through AccessKit's adapter for winit.

use super::reader_tree::{Relay, tree};
use crate::app::Reading;
use accesskit_winit::Adapter;
use glam::UVec2;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

pub struct WindowReader {
    adapter: Adapter,
    has_been_read: bool,
}

impl WindowReader {
    /// `window` must not have been shown yet.
    pub fn new(event_loop: &ActiveEventLoop, window: &Window, relay: Relay) -> Self {
        let adapter = Adapter::with_direct_handlers(event_loop, window, relay.clone(), relay.clone(), relay);
        Self { adapter, has_been_read: false }
    }

    /// For a move or a resize the adapter asks the window system where the window is, so those wait for a reader.
    pub fn on_window_event(&mut self, window: &Window, event: &WindowEvent) {
        if self.has_been_read || matches!(event, WindowEvent::Focused(_)) {
            self.adapter.process_event(window, event);
        }
    }

    pub fn show(&mut self, window: &Window, reading: &Reading, size: UVec2) {
        if !std::mem::replace(&mut self.has_been_read, true) {
            self.adapter.process_event(window, &WindowEvent::Resized(window.inner_size()));
        }
        self.adapter.update_if_active(|| tree(reading, size));
    }
}
