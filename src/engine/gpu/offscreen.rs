//! Drawing to an image, with no window.

use super::renderer::Renderer;
use super::{DrawOptions, Gpu, GpuError, GpuTiming, create_render_target, failed, instance, size_of_texture};
use crate::engine::assets::Images;
use crate::engine::{Batch, FrameStats, LoadBudget};
use glam::UVec2;
use image::RgbaImage;
use std::sync::Arc;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct Offscreen {
    gpu: Gpu,
    renderer: Renderer,
    target: Option<wgpu::Texture>,
}

impl Offscreen {
    pub fn new(images: &Arc<Images>) -> Result<Self, GpuError> {
        let gpu =
            pollster::block_on(Gpu::open(&instance(wgpu::InstanceDescriptor::new_without_display_handle()), None))?;
        Ok(Self { renderer: Renderer::new(&gpu, FORMAT, images.clone())?, gpu, target: None })
    }

    /// The back end, the GPU and its driver.
    pub fn describe(&self) -> String {
        self.gpu.describe()
    }

    /// Draws a still picture, with every image at the scale that it needs.
    pub fn draw(
        &mut self,
        batch: &Batch,
        size: UVec2,
        options: DrawOptions,
    ) -> Result<(RgbaImage, FrameStats), GpuError> {
        let target = self.target(size)?;
        let options = DrawOptions { loading: LoadBudget::Sharpest, ..options };
        let stats = self.renderer.draw(&self.gpu, batch, size, &target, options);
        Ok((self.read_back(&target, row_bytes(size))?, stats))
    }

    /// Draws a frame only to see how long it takes.
    pub fn time(&mut self, batch: &Batch, size: UVec2, options: DrawOptions) -> Result<FrameStats, GpuError> {
        let (target, options) = (self.target(size)?, DrawOptions { timing: GpuTiming::Blocking, ..options });
        let stats = self.renderer.draw(&self.gpu, batch, size, &target, options);
        self.gpu.check().map(|()| stats)
    }

    fn target(&mut self, size: UVec2) -> Result<wgpu::Texture, GpuError> {
        let fits_a_buffer = u64::from(row_bytes(size)) * u64::from(size.y) <= self.gpu.device.limits().max_buffer_size;
        if size.min_element() == 0 || size.max_element() > self.gpu.longest_side() || !fits_a_buffer {
            return Err(failed(format!("this GPU cannot make a {}x{} picture", size.x, size.y)));
        }
        let kept = self.target.take().filter(|target| size_of_texture(target) == size);
        let target =
            kept.unwrap_or_else(|| create_render_target(&self.gpu, size, FORMAT, wgpu::TextureUsages::COPY_SRC));
        Ok(self.target.insert(target).clone())
    }

    fn read_back(&self, target: &wgpu::Texture, row_bytes: u32) -> Result<RgbaImage, GpuError> {
        let Gpu { device, queue, .. } = &self.gpu;
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row_bytes) * u64::from(target.height()),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row_bytes), rows_per_image: None };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            target.size(),
        );
        queue.submit([encoder.finish()]);
        // If mapping fails, reading the range below says so.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.gpu.wait_for(&self.gpu.fence());
        self.gpu.check()?;
        let padded = buffer.get_mapped_range(..).map_err(failed)?;
        let rows: Vec<&[u8]> =
            padded.chunks(row_bytes as usize).map(|row| &row[..target.width() as usize * 4]).collect();
        RgbaImage::from_raw(target.width(), target.height(), rows.concat())
            .ok_or_else(|| failed("the picture came back short"))
    }
}

fn row_bytes(size: UVec2) -> u32 {
    (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}
