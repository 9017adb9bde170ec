//! Draws a batch in one instanced call.

use super::low_res::LowResTarget;
use super::pages::{self, Uploader};
use super::timer::Timer;
use super::{DrawOptions, Gpu, GpuError, GpuTiming, size_of_texture};
use crate::engine::assets::Images;
use crate::engine::profile::ProfileScope;
use crate::engine::quad::SUBTEXELS_PER_TEXEL;
use crate::engine::{Batch, FrameStats, GpuQuad, LoadBudget, LoadStats, TextureCache};
use glam::UVec2;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

const FIRST_CAPACITY: usize = 2048;

/// Laid out as the shader's `Target`, and padded to the 16 bytes that WebGL asks for.
type Uniforms = [[f32; 2]; 4];

pub struct Renderer {
    pipeline: wgpu::RenderPipeline,
    sampler: wgpu::Sampler,
    cache: TextureCache,
    /// These two are made by the first frame that needs them.
    pages: Option<wgpu::Texture>,
    bindings: Option<wgpu::BindGroup>,
    uniforms: wgpu::Buffer,
    quads: wgpu::Buffer,
    resolved: Vec<GpuQuad>,
    /// The target encodes to sRGB by itself.
    wants_linear: bool,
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
            pipeline: pipeline(device, format),
            sampler: device.create_sampler(&sampler),
            cache: TextureCache::new(images),
            pages: None,
            bindings: None,
            uniforms: buffer(device, size_of::<Uniforms>(), wgpu::BufferUsages::UNIFORM),
            quads: buffer(device, FIRST_CAPACITY * size_of::<GpuQuad>(), wgpu::BufferUsages::VERTEX),
            resolved: Vec::with_capacity(FIRST_CAPACITY),
            wants_linear: format.has_srgb_suffix(),
            low_res: None,
            timer: Timer::new(gpu),
            load_time: Duration::ZERO,
        };
        // Catches a shader that the driver has rejected.
        gpu.check().map(|()| renderer)
    }

    /// Frees the textures. The next frame loads just what it draws.
    pub fn release_textures(&mut self, gpu: &Gpu) {
        self.cache.clear();
        (self.pages, self.bindings, self.low_res) = (None, None, None);
        // wgpu frees what has been dropped only when something is submitted.
        gpu.queue.submit([]);
    }

    pub fn gpu_bytes(&self) -> u64 {
        let low_res = self.low_res.as_ref().map_or(0, |it| size_of_texture(&it.picture).element_product() * 4);
        self.cache.bytes() + u64::from(low_res) + self.quads.size() + self.uniforms.size()
    }

    fn load(&mut self, gpu: &Gpu, batch: &Batch, sizes: (UVec2, UVec2), budget: LoadBudget) -> LoadStats {
        let _scope = ProfileScope::Textures.enter();
        let (started, mut uploader) = (Instant::now(), Uploader::new(gpu, &mut self.pages));
        let stats = self.cache.prepare(batch, sizes, budget, &mut uploader);
        if let (true, Some(texture)) = (uploader.has_allocated, &self.pages) {
            let view =
                texture.create_view(&wgpu::TextureViewDescriptor { dimension: pages::DIMENSION, ..Default::default() });
            self.bindings = Some(gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.pipeline.get_bind_group_layout(0),
                entries: &[
                    wgpu::BindGroupEntry { binding: 0, resource: self.uniforms.as_entire_binding() },
                    wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::TextureView(&view) },
                    wgpu::BindGroupEntry { binding: 2, resource: wgpu::BindingResource::Sampler(&self.sampler) },
                ],
            }));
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
        let canvas = low_res_size.unwrap_or(size_of_texture(target));
        let loads = self.load(gpu, batch, (size, canvas), options.loading);
        self.write(gpu, batch, size, canvas.x);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let is_stamped = options.timing == GpuTiming::TimestampQueries;
        let mut stats = self.encode(
            &mut encoder,
            batch,
            self.low_res.as_ref().map_or(target, |low_res| &low_res.picture),
            is_stamped,
        );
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
        FrameStats { loads, gpu_bytes: self.gpu_bytes(), ..stats }
    }

    fn write(&mut self, gpu: &Gpu, batch: &Batch, size: UVec2, canvas_width: u32) {
        let _scope = ProfileScope::Quads.enter();
        self.cache.resolve(batch.quads(), &mut self.resolved);
        let bytes: &[u8] = bytemuck::cast_slice(&self.resolved);
        if bytes.len() as u64 > self.quads.size() {
            self.quads = buffer(&gpu.device, bytes.len().next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        let pixels_to_clip = [2.0 / size.x as f32, -2.0 / size.y as f32];
        let texel_scale = 1.0 / (SUBTEXELS_PER_TEXEL * self.cache.page_side() as f32);
        let upscale_factor = size.x as f32 / canvas_width as f32;
        let uniforms: Uniforms =
            [pixels_to_clip, [texel_scale; 2], [upscale_factor / SUBTEXELS_PER_TEXEL, 0.0], [0.0; 2]];
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::cast_slice(&uniforms));
        gpu.queue.write_buffer(&self.quads, 0, bytes);
    }

    fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        batch: &Batch,
        target: &wgpu::Texture,
        is_stamped: bool,
    ) -> FrameStats {
        let gamma = if self.wants_linear { 2.2 } else { 1.0 };
        let [r, g, b, _] = batch.background.channels().map(|channel| f64::from(channel).powf(gamma));
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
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
        });
        let mut stats = FrameStats { sprites: self.resolved.len() as u32, ..FrameStats::default() };
        if stats.sprites > 0 {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, self.bindings.as_ref(), &[]);
            pass.set_vertex_buffer(0, self.quads.slice(..));
            pass.draw(0..4, 0..stats.sprites);
            stats.draw_calls += 1;
        }
        stats
    }
}

fn buffer(device: &wgpu::Device, bytes: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: bytes as u64, usage, mapped_at_creation: false })
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("../../../shaders/sprite.wgsl"));
    let quad = wgpu::VertexBufferLayout {
        array_stride: size_of::<GpuQuad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Uint16x4, 3 => Unorm8x4, 4 => Uint8x4],
    };
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets = &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[Some(quad)],
        },
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(if format.has_srgb_suffix() { "shade_linear" } else { "shade" }),
            compilation_options: Default::default(),
            targets,
        }),
        multiview_mask: None,
        cache: None,
    })
}
