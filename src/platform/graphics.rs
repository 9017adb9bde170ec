//! Keeps a working GPU and surface under the window: starts them, replaces what is lost, and falls back to another
//! back end when a driver does not work.

use super::{BackendChoice, LaunchError};
use crate::engine::assets::Images;
use crate::engine::gpu::{DrawResult, GpuError, WindowGpu};
use std::sync::Arc;
use std::time::Duration;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

/// The wait after a surface is lost. It doubles with each loss in a row, up to the longest.
const RETRY_AFTER: std::ops::Range<Duration> = Duration::from_millis(16)..Duration::from_secs(1);
/// This many consecutive surface losses, which take about five seconds, count as a lost device.
const MOST_SURFACE_LOSSES: u32 = 10;

pub struct Graphics {
    pub gpu: Option<WindowGpu>,
    pub backends: BackendChoice,
    /// No frame is tried before this time since launch.
    pub retry_at: Duration,
    images: Arc<Images>,
    surface_losses: u32,
}

impl Graphics {
    pub fn new(backends: BackendChoice, images: Arc<Images>) -> Self {
        Self { gpu: None, backends, retry_at: Duration::ZERO, images, surface_losses: 0 }
    }

    pub fn set_images(&mut self, images: Arc<Images>) {
        self.gpu.iter_mut().for_each(|gpu| gpu.set_images(images.clone()));
        self.images = images;
    }

    /// Starts the GPU, trying each back end in turn. If the window is destroyed meanwhile, the back end is not to
    /// blame, so this returns `Ok` and leaves `gpu` as `None`.
    pub fn start(
        &mut self,
        event_loop: &ActiveEventLoop,
        window: &Arc<Window>,
        is_window_alive: impl Fn() -> bool,
    ) -> Result<(), LaunchError> {
        loop {
            self.backends.about_to_draw();
            let backend = self.backends.current();
            // `block_on` never has to wait with the back ends that we build, so it is safe in a browser too.
            match pollster::block_on(WindowGpu::new(
                event_loop.owned_display_handle(),
                window.clone(),
                backend,
                self.images.clone(),
            )) {
                Ok(gpu) => self.gpu = Some(gpu),
                Err(_) if !is_window_alive() => {}
                Err(error) if self.backends.give_up() => {
                    log::warn!("trying {} next: {error}", self.backends.current().name());
                    continue;
                }
                Err(error) => return Err(error.into()),
            }
            return Ok(());
        }
    }

    /// Returns the GPU with a surface attached to `window`. On failure, returns the result to report for this frame.
    pub fn attach(&mut self, window: &Arc<Window>) -> Result<&mut WindowGpu, DrawResult> {
        let gpu = self.gpu.as_mut().ok_or(DrawResult::Hidden)?;
        self.backends.about_to_draw();
        gpu.attach(window.clone()).map_err(DrawResult::SurfaceLost)?;
        Ok(gpu)
    }

    /// Handles a frame's result, and recovers from a lost surface or device. Fails only when no back end is left to
    /// try.
    pub fn after_frame(&mut self, drawn: DrawResult, now: Duration) -> Result<(), LaunchError> {
        match drawn {
            DrawResult::Shown(_) => {
                self.surface_losses = 0;
                self.backends.frame_shown(now);
            }
            DrawResult::Hidden | DrawResult::Missed => {}
            DrawResult::SurfaceLost(cause) if self.surface_losses < MOST_SURFACE_LOSSES => {
                log::warn!("making a new surface: {cause}");
                self.retry_at = now + (RETRY_AFTER.start * (1 << self.surface_losses)).min(RETRY_AFTER.end);
                self.surface_losses += 1;
            }
            DrawResult::SurfaceLost(cause) | DrawResult::DeviceLost(cause) => self.lose_device(cause, now)?,
        }
        Ok(())
    }

    /// The system is about to destroy the surface.
    pub fn detach(&mut self) {
        if let Some(gpu) = &mut self.gpu {
            gpu.detach();
        }
        self.surface_losses = 0;
        self.retry_at = Duration::ZERO;
    }

    /// The next frame starts the next back end.
    pub fn switch_backend(&mut self) {
        self.gpu = None;
        self.backends.switch();
    }

    fn lose_device(&mut self, cause: GpuError, now: Duration) -> Result<(), GpuError> {
        self.gpu = None;
        self.surface_losses = 0;
        if !self.backends.device_lost(now) {
            return Err(cause);
        }
        log::warn!("starting the GPU again: {cause}");
        Ok(())
    }
}
