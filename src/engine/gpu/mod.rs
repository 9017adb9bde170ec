//! The only code that knows wgpu. It asks for no more than WebGL2 and OpenGL ES 3.0 give.

mod backdrop;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
mod drivers;
mod low_res;
mod offscreen;
mod pages;
mod pipeline;
mod present_errors;
mod renderer;
mod timer;
mod window;

use super::LoadBudget;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
pub use drivers::LoadedDrivers;
use glam::UVec2;
pub use offscreen::Offscreen;
pub use present_errors::WatchedLog;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use web_time::Instant;
pub use window::{Backend, DrawResult, WindowGpu};

/// Work that takes longer than this has hung the GPU.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "Install one for Vulkan or OpenGL ES 3.0: on Debian or Ubuntu, the packages mesa-vulkan-drivers and libvulkan1"
} else if cfg!(windows) {
    "Install the latest one from Windows Update or from the maker of the graphics card, for DirectX 12 or Vulkan"
} else if cfg!(target_vendor = "apple") {
    "The game needs Metal"
} else {
    "The game needs Vulkan or OpenGL ES 3.0, and a system update may bring a better driver"
};

/// Options for drawing one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct DrawOptions {
    /// Draw at a lower resolution, if the screen is large enough to benefit.
    pub is_low_res: bool,
    pub timing: GpuTiming,
    pub loading: LoadBudget,
}

/// How to measure a frame's GPU time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GpuTiming {
    #[default]
    None,
    /// With timestamp queries, where the GPU supports them. Nothing blocks.
    TimestampQueries,
    /// By blocking until the GPU has finished the frame. A browser cannot block, so there only submission is timed.
    Blocking,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot draw: {0}")]
pub struct GpuError(String);

fn failed(cause: impl ToString) -> GpuError {
    GpuError(cause.to_string())
}

fn no_driver(cause: impl std::fmt::Display) -> GpuError {
    failed(format!("there is no graphics driver that works. {DRIVER_ADVICE}.\n({cause})"))
}

struct Gpu {
    adapter: wgpu::Adapter,
    device: wgpu::Device,
    queue: wgpu::Queue,
    /// The first error that the device reported. After one, its pictures cannot be trusted.
    fault: Arc<OnceLock<String>>,
}

/// Set once the GPU has finished all that was submitted before it was made.
struct Fence(Arc<AtomicBool>);

/// Creates the wgpu instance. Environment variables such as `WGPU_BACKEND` override `descriptor`.
fn instance(mut descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    // Debug labels crash some phones' OpenGL ES drivers.
    descriptor.flags = wgpu::InstanceFlags::DISCARD_HAL_LABELS;
    wgpu::Instance::new(descriptor.with_env())
}

/// Creates a texture that can be rendered to.
fn create_render_target(
    gpu: &Gpu,
    size: UVec2,
    format: wgpu::TextureFormat,
    other_use: wgpu::TextureUsages,
) -> wgpu::Texture {
    gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | other_use,
        view_formats: &[],
        texture_binding_view_dimension: None,
    })
}

fn create_buffer(gpu: &Gpu, bytes: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let (size, usage) = (bytes as u64, usage | wgpu::BufferUsages::COPY_DST);
    gpu.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

fn size_of_texture(texture: &wgpu::Texture) -> UVec2 {
    UVec2::new(texture.width(), texture.height())
}

impl Gpu {
    async fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, GpuError> {
        let power_preference = wgpu::PowerPreference::LowPower;
        let options =
            wgpu::RequestAdapterOptions { power_preference, compatible_surface: surface, ..Default::default() };
        let adapter = instance.request_adapter(&options).await.map_err(no_driver)?;
        // Only the size of the target may go beyond the common limits: screens can be larger than 2048.
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let required_features = adapter.features() & timer::Timer::FEATURE;
        let wanted = wgpu::DeviceDescriptor { required_features, required_limits, memory_hints, ..Default::default() };
        let (device, queue) = adapter.request_device(&wanted).await.map_err(failed)?;
        let fault = Arc::<OnceLock<String>>::default();
        let (on_loss, on_error) = (fault.clone(), fault.clone());
        device.set_device_lost_callback(move |_, cause| drop(on_loss.set(format!("the device was lost: {cause}"))));
        // Record errors, because wgpu's default handler panics.
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        let gpu = Self { adapter, device, queue, fault };
        log::info!("drawing with {}", gpu.describe());
        Ok(gpu)
    }

    fn check(&self) -> Result<(), GpuError> {
        self.fault.get().map_or(Ok(()), |cause| Err(failed(cause)))
    }

    fn fence(&self) -> Fence {
        let is_done = Arc::new(AtomicBool::new(false));
        let flag = is_done.clone();
        self.queue.on_submitted_work_done(move || flag.store(true, Ordering::Release));
        Fence(is_done)
    }

    /// Blocks until `fence` is set or the device fails. `Device::poll` panics if the device fails meanwhile, so this
    /// polls with empty submissions, which do the same work and report failure. A browser cannot block, so there it
    /// returns at once.
    fn wait_for(&self, fence: &Fence) {
        let started = Instant::now();
        while cfg!(not(target_family = "wasm")) && self.fault.get().is_none() {
            self.queue.submit([]);
            if fence.0.load(Ordering::Acquire) {
                return;
            }
            if started.elapsed() > LONGEST_WAIT {
                self.fault.set("the GPU has stopped answering".to_owned()).ok();
            }
            // Short enough to time a frame to within a few percent.
            std::thread::sleep((started.elapsed() / 32).max(Duration::from_micros(100)));
        }
    }

    fn describe(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} on {} ({})", info.backend, info.name, info.driver_info)
    }

    fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}
