//! The GPU's texture array, whose layers are the texture cache's pages.

use super::{Fence, Gpu};
use crate::engine::PageStore;
use crate::engine::assets::Patch;
use glam::UVec2;

/// wgpu keeps a staging copy of each upload until the GPU has read it. Submitting in chunks of this size bounds that
/// memory.
const BYTES_PER_SUBMIT: usize = 1 << 20;
pub const DIMENSION: Option<wgpu::TextureViewDimension> = Some(wgpu::TextureViewDimension::D2Array);

/// Writes one frame's loads.
pub struct Uploader<'a> {
    gpu: &'a Gpu,
    texture: &'a mut Option<wgpu::Texture>,
    /// Whether the texture has been replaced.
    pub has_allocated: bool,
    pending_bytes: usize,
    previous_submit: Option<Fence>,
}

impl<'a> Uploader<'a> {
    pub fn new(gpu: &'a Gpu, texture: &'a mut Option<wgpu::Texture>) -> Self {
        Self { gpu, texture, has_allocated: false, pending_bytes: 0, previous_submit: None }
    }
}

impl PageStore for Uploader<'_> {
    fn allocate(&mut self, side: u32, count: u32) {
        self.has_allocated = true;
        *self.texture = Some(self.gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: count },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
            // OpenGL would otherwise take one layer for a plain texture, and six for a cube.
            texture_binding_view_dimension: DIMENSION,
        }));
    }

    fn write(&mut self, page: u8, corner: UVec2, patch: &Patch) {
        let (gpu, Some(texture)) = (self.gpu, &*self.texture) else { return };
        let (origin, bytes) =
            (wgpu::Origin3d { x: corner.x, y: corner.y, z: page.into() }, patch.texels.as_flattened());
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
            bytes,
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(patch.size.x * 4), rows_per_image: None },
            wgpu::Extent3d { width: patch.size.x, height: patch.size.y, depth_or_array_layers: 1 },
        );
        self.pending_bytes += bytes.len();
        if self.pending_bytes > BYTES_PER_SUBMIT {
            self.pending_bytes = 0;
            gpu.queue.submit([]);
            if let Some(fence) = self.previous_submit.replace(gpu.fence()) {
                gpu.wait_for(&fence);
            }
        }
    }
}
