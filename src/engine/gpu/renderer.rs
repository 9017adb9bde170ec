//! Draws a batch: its backdrop's picture, and then all of its sprites in one instanced call.

use super::backdrop::BackdropTarget;
use super::low_res::LowResTarget;
use super::pages::{self, Uploader};
use super::timer::Timer;
use super::{DrawOptions, Gpu, GpuError, GpuTiming, create_buffer, size_of_texture};
use crate::engine::assets::Images;
use crate::engine::profile::ProfileScope;
use crate::engine::{Batch, DrawList, FrameStats, LoadBudget, LoadStats, PagePlace, Quad, Tint};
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
    /// The backdrop's new quads and then the sprites, and the place of each.
    quads: wgpu::Buffer,
    places: wgpu::Buffer,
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
            uniforms: create_buffer(gpu, size_of::<Uniforms>(), wgpu::BufferUsages::UNIFORM),
            quads: instance_buffer::<Quad>(gpu, FIRST_CAPACITY),
            places: instance_buffer::<PagePlace>(gpu, FIRST_CAPACITY),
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
        let buffers = [&self.quads, &self.places, &self.uniforms, &self.backdrop.band_buffer];
        4 * textures.into_iter().flatten().map(texels).sum::<u64>()
            + buffers.map(wgpu::Buffer::size).iter().sum::<u64>()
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
        self.write(gpu, batch, size);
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
            stats.overdraw = self.list.overdraw(batch);
        }
        FrameStats { gpu_bytes: self.gpu_bytes(), ..stats }
    }

    fn write(&mut self, gpu: &Gpu, batch: &Batch, size: UVec2) {
        let (backdrop, places) = (self.list.backdrop_quads(), self.list.places());
        if size_of_val(places) as u64 > self.places.size() {
            // Doubling would take more than the memory budget has to spare.
            let room = places.len().next_multiple_of(1024);
            self.quads = instance_buffer::<Quad>(gpu, room);
            self.places = instance_buffer::<PagePlace>(gpu, room);
        }
        let pixels_to_clip = [2.0 / size.x as f32, -2.0 / size.y as f32];
        let uniforms: Uniforms = [pixels_to_clip, [1.0 / self.list.textures().page_side() as f32; 2]];
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::cast_slice(&uniforms));
        gpu.queue.write_buffer(&self.quads, 0, bytemuck::cast_slice(backdrop));
        gpu.queue.write_buffer(&self.quads, size_of_val(backdrop) as u64, bytemuck::cast_slice(batch.sprites()));
        gpu.queue.write_buffer(&self.places, 0, bytemuck::cast_slice(places));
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
        let (first_sprite, size, mut draw_calls) = (self.list.backdrop_quads().len(), size_of_texture(canvas), 0);
        if batch.backdrop().is_empty() {
            self.backdrop.release();
        } else if let picture = self.backdrop.prepare(gpu, size, self.list.bands())
            && let Some(band) = self.list.new_band()
        {
            let background = self.list.is_backdrop_new().then_some(batch.background);
            let pass = &mut self.begin(encoder, &picture, background, false);
            pass.set_viewport(0.0, band.offset as f32, size.x as f32, size.y as f32, 0.0, 1.0);
            pass.set_scissor_rect(0, band.picture_rows().start as u32, size.x, band.rows.len() as u32);
            draw_calls += self.draw_quads(pass, 0..first_sprite);
        }
        let pass = &mut self.begin(encoder, canvas, Some(batch.background), is_stamped);
        draw_calls + self.backdrop.draw(pass) + self.draw_quads(pass, first_sprite..self.list.places().len())
    }

    /// With no `background`, what is on the target stays.
    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        background: Option<Tint>,
        is_stamped: bool,
    ) -> wgpu::RenderPass<'a> {
        let gamma = if self.wants_linear { 2.2 } else { 1.0 };
        let load = background.map_or(wgpu::LoadOp::Load, |background| {
            let [r, g, b, _] = background.channels().map(|channel| f64::from(channel).powf(gamma));
            wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 })
        });
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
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
        pass.set_vertex_buffer(0, self.quads.slice((quads.start * size_of::<Quad>()) as u64..));
        pass.set_vertex_buffer(1, self.places.slice((quads.start * size_of::<PagePlace>()) as u64..));
        pass.draw(0..VERTICES_PER_QUAD, 0..quads.len() as u32);
        1
    }
}

fn instance_buffer<T>(gpu: &Gpu, capacity: usize) -> wgpu::Buffer {
    create_buffer(gpu, capacity * size_of::<T>(), wgpu::BufferUsages::VERTEX)
}

fn pipeline(gpu: &Gpu, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = gpu.device.create_shader_module(wgpu::include_wgsl!("../../../shaders/sprite.wgsl"));
    let quad = wgpu::VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x3, 2 => Uint16x4, 3 => Unorm8x4, 4 => Uint8x4],
    };
    let place = wgpu::VertexBufferLayout {
        array_stride: size_of::<PagePlace>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![5 => Uint16x4, 6 => Unorm8x4, 7 => Unorm8x4, 8 => Uint32],
    };
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let shade = if format.has_srgb_suffix() { "shade_linear" } else { "shade" };
    gpu.pipeline(&module, shade, &[Some(quad), Some(place)], wgpu::ColorTargetState { blend, ..format.into() })
}
