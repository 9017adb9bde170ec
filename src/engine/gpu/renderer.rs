//! Draws a batch: its backdrop's picture, and then all of its sprites in one instanced call.

use super::backdrop::BackdropTarget;
use super::low_res::LowResTarget;
use super::pages::{self, Uploader};
use super::timer::Timer;
use super::{DrawOptions, Gpu, GpuError, GpuTiming, size_of_texture};
use crate::engine::assets::Images;
use crate::engine::profile::ProfileScope;
use crate::engine::quad::SUBTEXELS_PER_TEXEL;
use crate::engine::{Batch, DrawList, FrameStats, GpuQuad, LoadBudget, LoadStats, Tint};
use glam::UVec2;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

const FIRST_CAPACITY: usize = 2048;
const VERTICES_PER_QUAD: u32 = 8;

/// Laid out as the shader's `Target`.
type Uniforms = [[f32; 2]; 2];

pub struct Renderer {
    pipeline: wgpu::RenderPipeline,
    sampler: wgpu::Sampler,
    list: DrawList,
    /// These two are made by the first frame that needs them.
    pages: Option<wgpu::Texture>,
    bindings: Option<wgpu::BindGroup>,
    uniforms: wgpu::Buffer,
    quads: wgpu::Buffer,
    /// The target encodes to sRGB by itself.
    wants_linear: bool,
    backdrop: BackdropTarget,
    low_res: Option<LowResTarget>,
    timer: Option<Timer>,
    /// The time that the last frame spent on loading images.
    pub load_time: Duration,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, images: Arc<Images>) -> Result<Self, GpuError> {
        let (device, linear) = (&gpu.device, wgpu::FilterMode::Linear);
        let sampler = wgpu::SamplerDescriptor { mag_filter: linear, min_filter: linear, ..Default::default() };
        let renderer = Self {
            pipeline: pipeline(gpu, format),
            sampler: device.create_sampler(&sampler),
            list: DrawList::new(images),
            pages: None,
            bindings: None,
            uniforms: buffer(device, size_of::<Uniforms>(), wgpu::BufferUsages::UNIFORM),
            quads: buffer(device, FIRST_CAPACITY * size_of::<GpuQuad>(), wgpu::BufferUsages::VERTEX),
            wants_linear: format.has_srgb_suffix(),
            backdrop: BackdropTarget::new(gpu, format),
            low_res: None,
            timer: Timer::new(gpu),
            load_time: Duration::ZERO,
        };
        // Catches a shader that the driver has rejected.
        gpu.check().map(|()| renderer)
    }

    /// The next frame loads what it draws from these instead.
    pub fn set_images(&mut self, images: Arc<Images>) {
        self.list = DrawList::new(images);
    }

    /// Frees the textures. The next frame loads just what it draws.
    pub fn release_textures(&mut self, gpu: &Gpu) {
        self.list.clear();
        self.backdrop.release();
        (self.pages, self.bindings, self.low_res) = (None, None, None);
        // wgpu frees what has been dropped only when something is submitted.
        gpu.queue.submit([]);
    }

    pub fn gpu_bytes(&self) -> u64 {
        let textures = [self.pages.as_ref(), self.backdrop.texture(), self.low_res.as_ref().map(|it| &it.picture)];
        let texels = |texture: &wgpu::Texture| {
            u64::from(size_of_texture(texture).element_product()) * u64::from(texture.depth_or_array_layers())
        };
        4 * textures.into_iter().flatten().map(texels).sum::<u64>() + self.quads.size() + self.uniforms.size()
    }

    fn load(&mut self, gpu: &Gpu, batch: &Batch, sizes: (UVec2, UVec2), budget: LoadBudget) -> LoadStats {
        let _scope = ProfileScope::Quads.enter();
        let (started, mut uploader) = (Instant::now(), Uploader::new(gpu, &mut self.pages));
        let stats = self.list.build(batch, sizes, budget, &mut uploader);
        if let (true, Some(texture)) = (uploader.has_allocated, &self.pages) {
            let view =
                texture.create_view(&wgpu::TextureViewDescriptor { dimension: pages::DIMENSION, ..Default::default() });
            let resources = [
                self.uniforms.as_entire_binding(),
                wgpu::BindingResource::TextureView(&view),
                wgpu::BindingResource::Sampler(&self.sampler),
            ];
            self.bindings = Some(gpu.bindings(&self.pipeline, resources));
        }
        self.load_time = started.elapsed();
        stats
    }

    /// `size` is the size that the batch was laid out for, which is scaled to fill `target`.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        batch: &Batch,
        size: UVec2,
        target: &wgpu::Texture,
        options: DrawOptions,
    ) -> FrameStats {
        let started = Instant::now();
        let low_res_size = if options.is_low_res { LowResTarget::size_for(size_of_texture(target)) } else { None };
        if low_res_size != self.low_res.as_ref().map(|low_res| size_of_texture(&low_res.picture)) {
            self.low_res = low_res_size.map(|size| LowResTarget::new(gpu, size, target.format()));
        }
        let canvas = self.low_res.as_ref().map_or(target, |low_res| &low_res.picture).clone();
        let loads = self.load(gpu, batch, (size, size_of_texture(&canvas)), options.loading);
        self.write(gpu, size);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let is_stamped = options.timing == GpuTiming::TimestampQueries;
        let mut stats = FrameStats { loads, sprites: batch.quads().len() as u32, ..FrameStats::default() };
        stats.draw_calls = self.encode(gpu, &mut encoder, batch, &canvas, is_stamped);
        if let Some(low_res) = &self.low_res {
            low_res.stretch_over(gpu, &mut encoder, target);
            stats.draw_calls += 1;
        }
        if is_stamped && let Some(timer) = &mut self.timer {
            stats.gpu_time = timer.poll(gpu, &mut encoder);
        }
        gpu.queue.submit([encoder.finish()]);
        if options.timing == GpuTiming::Blocking {
            gpu.wait_for(&gpu.fence());
            stats.gpu_time = Some(started.elapsed());
        }
        if options.timing != GpuTiming::None {
            stats.overdraw = self.list.overdraw(size.as_vec2());
        }
        FrameStats { gpu_bytes: self.gpu_bytes(), ..stats }
    }

    fn write(&mut self, gpu: &Gpu, size: UVec2) {
        let bytes: &[u8] = bytemuck::cast_slice(self.list.quads());
        if bytes.len() as u64 > self.quads.size() {
            self.quads = buffer(&gpu.device, bytes.len().next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        let pixels_to_clip = [2.0 / size.x as f32, -2.0 / size.y as f32];
        let texel_scale = 1.0 / (SUBTEXELS_PER_TEXEL * self.list.textures().page_side() as f32);
        let uniforms: Uniforms = [pixels_to_clip, [texel_scale; 2]];
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::cast_slice(&uniforms));
        gpu.queue.write_buffer(&self.quads, 0, bytes);
    }

    /// Returns the number of draw calls.
    fn encode(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        batch: &Batch,
        canvas: &wgpu::Texture,
        is_stamped: bool,
    ) -> u32 {
        let (first_sprite, mut draw_calls) = (self.list.new_backdrop_len(), 0);
        if first_sprite > 0 {
            let picture = self.backdrop.sized(gpu, size_of_texture(canvas));
            draw_calls += self.draw_quads(&mut self.begin(encoder, &picture, batch.background, false), 0..first_sprite);
        } else if batch.backdrop().is_empty() {
            self.backdrop.release();
        }
        let pass = &mut self.begin(encoder, canvas, batch.background, is_stamped);
        draw_calls + self.backdrop.draw(pass) + self.draw_quads(pass, first_sprite..self.list.quads().len())
    }

    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        background: Tint,
        is_stamped: bool,
    ) -> wgpu::RenderPass<'a> {
        let gamma = if self.wants_linear { 2.2 } else { 1.0 };
        let [r, g, b, _] = background.channels().map(|channel| f64::from(channel).powf(gamma));
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
                    store: wgpu::StoreOp::Store,
                },
            })],
            timestamp_writes: self.timer.as_ref().filter(|_| is_stamped).and_then(Timer::writes),
            ..Default::default()
        })
    }

    /// Returns the number of draw calls.
    fn draw_quads(&self, pass: &mut wgpu::RenderPass, quads: Range<usize>) -> u32 {
        if quads.is_empty() {
            return 0;
        }
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, self.bindings.as_ref(), &[]);
        pass.set_vertex_buffer(0, self.quads.slice((quads.start * size_of::<GpuQuad>()) as u64..));
        pass.draw(0..VERTICES_PER_QUAD, 0..quads.len() as u32);
        1
    }
}

fn buffer(device: &wgpu::Device, bytes: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: bytes as u64, usage, mapped_at_creation: false })
}

fn pipeline(gpu: &Gpu, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = gpu.device.create_shader_module(wgpu::include_wgsl!("../../../shaders/sprite.wgsl"));
    let quad = wgpu::VertexBufferLayout {
        array_stride: size_of::<GpuQuad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Float32x4, 2 => Uint16x4, 3 => Unorm8x4, 4 => Unorm8x4, 5 => Uint8x4,
        ],
    };
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let shade = if format.has_srgb_suffix() { "shade_linear" } else { "shade" };
    gpu.pipeline(&module, shade, &[Some(quad)], wgpu::ColorTargetState { blend, ..format.into() })
}
