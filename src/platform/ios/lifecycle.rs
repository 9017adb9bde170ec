//! winit's iOS events, turned into what they mean on other systems.

use crate::platform::HostEvent;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

/// On iOS `suspended` is any interruption, even a glance at Control Centre, and the surface is never taken away.
/// Making it anew each time would also pile up Metal layers, which the view never lets go of. So an interruption is
/// passed on as a loss of focus, and only `Occluded`, the background, stops the drawing.
pub struct Lifecycle<A> {
    /// iOS may start the process before the phone's first unlock, when the save cannot be read. So the app is made
    /// only when it first becomes active.
    make_app: Option<Box<dyn FnOnce() -> A>>,
    app: Option<A>,
    in_background: bool,
}

impl<A> Lifecycle<A> {
    pub fn new(make_app: impl FnOnce() -> A + 'static) -> Self {
        Self { make_app: Some(Box::new(make_app)), app: None, in_background: false }
    }
}

impl<A: ApplicationHandler<HostEvent>> ApplicationHandler<HostEvent> for Lifecycle<A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(make_app) = self.make_app.take() {
            self.app.insert(make_app()).resumed(event_loop);
        } else if self.in_background {
            // winit sends `Occluded` only to windows that have a scene, and iOS may have removed ours in the
            // background.
            self.window_event(event_loop, WindowId::dummy(), WindowEvent::Occluded(false));
        }
        self.window_event(event_loop, WindowId::dummy(), WindowEvent::Focused(true));
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.window_event(event_loop, WindowId::dummy(), WindowEvent::Focused(false));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let Some(app) = &mut self.app else { return };
        match event {
            WindowEvent::Occluded(hidden) => self.in_background = hidden,
            // UIKit redraws for the app switcher's picture, but Metal refuses work from the background.
            WindowEvent::RedrawRequested if self.in_background => return,
            // UIKit draws after `about_to_wait`, so the loop must turn once more to ask for the next frame.
            WindowEvent::RedrawRequested => event_loop.set_control_flow(ControlFlow::Poll),
            _ => {}
        }
        app.window_event(event_loop, window, event);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: HostEvent) {
        if let Some(app) = &mut self.app {
            app.user_event(event_loop, event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(app) = &mut self.app {
            app.about_to_wait(event_loop);
        }
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(app) = &mut self.app {
            app.exiting(event_loop);
        }
    }
}
