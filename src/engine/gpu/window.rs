//! Drawing to a window whose surface can be taken away and given back. The device outlives it.

use super::present_errors::fails_in_opengl;
use super::renderer::Renderer;
use super::{DrawOptions, Gpu, GpuError, failed, instance, no_driver};
use crate::engine::assets::Images;
use crate::engine::{Batch, FrameStats};
use glam::UVec2;
use std::sync::Arc;
use wgpu::CurrentSurfaceTexture as Acquired;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

/// A graphics API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// The back end with the most suitable GPU. A real GPU on an old API is better than software on a new one.
    Any,
    Vulkan,
    Dx12,
    OpenGl,
}

impl Backend {
    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Vulkan => "Vulkan",
            Self::Dx12 => "DirectX 12",
            Self::OpenGl => "OpenGL ES",
        }
    }
}

#[derive(Debug)]
pub enum DrawResult {
    Shown(FrameStats),
    /// There is nowhere to draw at present.
    Hidden,
    /// The surface was not ready: try again soon.
    Missed,
    /// The surface has been dropped, and must be attached again.
    SurfaceLost(GpuError),
    /// The `WindowGpu` is no longer usable: create a new one.
    DeviceLost(GpuError),
}

pub struct WindowGpu {
    surface: Option<wgpu::Surface<'static>>,
    /// The size that the surface is configured for; zero when it must be configured again.
    size: UVec2,
    format: wgpu::TextureFormat,
    renderer: Renderer,
    last_present_failed: bool,
    gpu: Gpu,
    instance: wgpu::Instance,
}

impl WindowGpu {
    pub async fn new(
        display: impl HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
        window: impl HasWindowHandle + HasDisplayHandle + wgpu::WasmNotSendSync + 'static,
        backend: Backend,
        images: Arc<Images>,
    ) -> Result<Self, GpuError> {
        let backends = match backend {
            Backend::Any => wgpu::Backends::all(),
            Backend::Vulkan => wgpu::Backends::VULKAN,
            Backend::Dx12 => wgpu::Backends::DX12,
            Backend::OpenGl => wgpu::Backends::GL,
        };
        let instance = instance(wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display))
        });
        // With no driver there is no back end to make a surface with.
        let surface = instance.create_surface(window).map_err(no_driver)?;
        let gpu = Gpu::open(&instance, Some(&surface)).await?;
        let format = preferred_format(&surface.get_capabilities(&gpu.adapter).formats)
            .ok_or_else(|| failed("the window offers no format"))?;
        Ok(Self {
            surface: Some(surface),
            size: UVec2::ZERO,
            format,
            renderer: Renderer::new(&gpu, format, images)?,
            last_present_failed: false,
            gpu,
            instance,
        })
    }

    /// Makes a surface on `window`, unless there is one.
    pub fn attach(
        &mut self,
        window: impl HasWindowHandle + HasDisplayHandle + wgpu::WasmNotSendSync + 'static,
    ) -> Result<(), GpuError> {
        if self.surface.is_none() {
            self.surface = Some(self.instance.create_surface(window).map_err(failed)?);
        }
        Ok(())
    }

    /// The most pixels that a surface can have along a side.
    pub fn longest_side(&self) -> u32 {
        self.gpu.longest_side()
    }

    /// The back end, the GPU and its driver.
    pub fn describe(&self) -> String {
        self.gpu.describe()
    }

    pub fn set_images(&mut self, images: Arc<Images>) {
        self.renderer.set_images(images);
    }

    /// Frees the textures, for a game that is out of sight.
    pub fn release_textures(&mut self) {
        self.renderer.release_textures(&self.gpu);
    }

    /// The time that the last frame spent on loading images.
    pub fn load_time(&self) -> std::time::Duration {
        self.renderer.load_time
    }

    pub fn detach(&mut self) {
        self.surface = None;
        self.size = UVec2::ZERO;
    }

    /// A window that is too large for the GPU gets a smaller picture of the whole, which the system stretches.
    /// `before_present` is called only if there is a frame to present.
    pub fn draw(
        &mut self,
        batch: &Batch,
        size: UVec2,
        options: DrawOptions,
        before_present: impl FnOnce(),
    ) -> DrawResult {
        let drawn = self.gpu.check().and_then(|()| self.try_to_draw(batch, size, options, before_present));
        match (self.gpu.check(), drawn) {
            (Err(fault), _) => DrawResult::DeviceLost(fault),
            (Ok(()), Ok(drawn)) => drawn,
            (Ok(()), Err(cause)) => {
                self.detach();
                DrawResult::SurfaceLost(cause)
            }
        }
    }

    fn try_to_draw(
        &mut self,
        batch: &Batch,
        size: UVec2,
        options: DrawOptions,
        before_present: impl FnOnce(),
    ) -> Result<DrawResult, GpuError> {
        let Some(surface) = &self.surface else { return Ok(DrawResult::Hidden) };
        if size.min_element() == 0 {
            return Ok(DrawResult::Hidden);
        }
        let gpu = &self.gpu;
        let surface_size = size.min(UVec2::splat(gpu.longest_side()));
        if surface_size != self.size {
            let config = surface.get_default_config(&gpu.adapter, surface_size.x, surface_size.y);
            let config = wgpu::SurfaceConfiguration {
                format: self.format,
                present_mode: wgpu::PresentMode::Fifo,
                ..config.ok_or_else(|| failed("the window offers no format"))?
            };
            // Asking a surface that was never configured for a frame would panic.
            surface_call(gpu, || surface.configure(&gpu.device, &config))?;
            self.size = surface_size;
        }
        let frame = match surface_call(gpu, || surface.get_current_texture())? {
            Acquired::Success(frame) | Acquired::Suboptimal(frame) => frame,
            Acquired::Occluded => return Ok(DrawResult::Hidden),
            Acquired::Timeout => return Ok(DrawResult::Missed),
            Acquired::Outdated => {
                self.size = UVec2::ZERO;
                return Ok(DrawResult::Missed);
            }
            Acquired::Lost | Acquired::Validation => return Err(failed("the window's surface was lost")),
        };
        let stats = self.renderer.draw(gpu, batch, size, &frame.texture, options);
        before_present();
        let has_failed = surface_call(gpu, || fails_in_opengl(|| gpu.queue.present(frame)))?;
        // OpenGL does not say whether the surface or the context has gone. If a new surface fails too, it is the context.
        match (has_failed, std::mem::replace(&mut self.last_present_failed, has_failed)) {
            (false, _) => Ok(DrawResult::Shown(stats)),
            (true, false) => Err(failed("a frame could not be presented")),
            (true, true) => Ok(DrawResult::DeviceLost(failed("the OpenGL context was lost"))),
        }
    }
}

/// Runs a surface call and returns any validation error. Left uncaught, the error would count as a device fault.
fn surface_call<T>(gpu: &Gpu, call: impl FnOnce() -> T) -> Result<T, GpuError> {
    let scope = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
    let result = call();
    // This is ready at once on every back end that we build.
    match pollster::block_on(scope.pop()) {
        Some(error) => Err(failed(error)),
        None => gpu.check().map(|()| result),
    }
}

/// Prefers a format with no sRGB conversion, so that blending matches the art.
fn preferred_format(offered: &[wgpu::TextureFormat]) -> Option<wgpu::TextureFormat> {
    use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};
    offered.iter().find(|format| matches!(format, Bgra8Unorm | Rgba8Unorm)).or(offered.first()).copied()
}
