//! The picture of a screen's backdrop. Its many layers are blended into it once, and each frame then only copies it.

use super::{Gpu, create_buffer, create_render_target, size_of_texture};
use crate::engine::{Band, picture_height};
use glam::UVec2;

/// Laid out as the shader reads them. One that is not in use is empty.
type Bands = [[f32; 3]; 2];

pub struct BackdropTarget {
    pipeline: wgpu::RenderPipeline,
    format: wgpu::TextureFormat,
    picture: Option<(wgpu::Texture, wgpu::BindGroup)>,
    bands: Bands,
    pub band_buffer: wgpu::Buffer,
}

impl BackdropTarget {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let module = gpu.device.create_shader_module(wgpu::include_wgsl!("../../../shaders/backdrop.wgsl"));
        let band = wgpu::VertexBufferLayout {
            array_stride: size_of::<[f32; 3]>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x3],
        };
        Self {
            pipeline: gpu.pipeline(&module, "shade", &[Some(band)], format.into()),
            format,
            picture: None,
            bands: Bands::default(),
            band_buffer: create_buffer(gpu, size_of::<Bands>(), wgpu::BufferUsages::VERTEX),
        }
    }

    pub fn release(&mut self) {
        self.picture = None;
    }

    pub fn texture(&self) -> Option<&wgpu::Texture> {
        self.picture.as_ref().map(|(texture, _)| texture)
    }

    /// Gets ready to copy these `bands` to a canvas of this size. Returns the picture, for any new rows to be drawn on.
    pub fn prepare(&mut self, gpu: &Gpu, canvas: UVec2, bands: impl Iterator<Item = Band>) -> wgpu::Texture {
        let (mut listed, share) = (Bands::default(), |row: i32| row as f32 / canvas.y as f32);
        for (listed, band) in listed.iter_mut().zip(bands) {
            *listed = [share(band.rows.start), share(band.rows.end), band.offset as f32];
        }
        if std::mem::replace(&mut self.bands, listed) != listed {
            gpu.queue.write_buffer(&self.band_buffer, 0, bytemuck::cast_slice(&listed));
        }
        let size = canvas.with_y(picture_height(canvas.y));
        self.picture.take_if(|(texture, _)| size_of_texture(texture) != size);
        let (texture, _) = self.picture.get_or_insert_with(|| {
            let texture = create_render_target(gpu, size, self.format, wgpu::TextureUsages::TEXTURE_BINDING);
            let view = texture.create_view(&Default::default());
            (texture, gpu.bindings(&self.pipeline, [wgpu::BindingResource::TextureView(&view)]))
        });
        texture.clone()
    }

    /// Returns the number of draw calls, which is 0 if there is no backdrop.
    pub fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let Some((_, bindings)) = &self.picture else { return 0 };
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, bindings, &[]);
        pass.set_vertex_buffer(0, self.band_buffer.slice(..));
        pass.draw(0..4, 0..self.bands.len() as u32);
        1
    }
}
