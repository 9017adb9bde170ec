//! The picture of a screen's backdrop. Its many layers are blended into it once, and each frame then only copies it.

use super::{Gpu, create_render_target, size_of_texture};
use glam::UVec2;

pub struct BackdropTarget {
    pipeline: wgpu::RenderPipeline,
    format: wgpu::TextureFormat,
    picture: Option<(wgpu::Texture, wgpu::BindGroup)>,
}

impl BackdropTarget {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let module = gpu.device.create_shader_module(wgpu::include_wgsl!("../../../shaders/backdrop.wgsl"));
        Self { pipeline: gpu.pipeline(&module, "shade", &[], format.into()), format, picture: None }
    }

    pub fn release(&mut self) {
        self.picture = None;
    }

    pub fn texture(&self) -> Option<&wgpu::Texture> {
        self.picture.as_ref().map(|(texture, _)| texture)
    }

    /// The texture to draw a new backdrop on.
    pub fn sized(&mut self, gpu: &Gpu, size: UVec2) -> wgpu::Texture {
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
        pass.draw(0..3, 0..1);
        1
    }
}
