//! A batched sprite, first in terms of its image and then as the GPU reads it.

use super::Rect;
use super::fast_math::round_to_u32;
use glam::{Vec2, Vec4, vec2};

/// The GPU's texture coordinates are fixed-point, in units of 1/16 texel, so that the edges of images are exact.
pub const SUBTEXELS_PER_TEXEL: f32 = 16.0;
/// A quad's coordinates in its image run from 0 to this.
pub(super) const WHOLE_IMAGE: f32 = u16::MAX as f32;
/// A letter's channel is kept above this many bits of the image's id.
pub(super) const IMAGE_BITS: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub(super) origin: [f32; 2],
    pub(super) edges: [[f32; 2]; 2],
    pub(super) uv: [u16; 4],
    pub(super) tint: [u8; 4],
    pub(super) image_and_channel: u16,
    /// A picture's whiteness and 0, or the distance at a letter's edge and its sharpness.
    pub(super) style: [u8; 2],
}

/// One instance, laid out as `shaders/sprite.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct GpuQuad {
    origin: [f32; 2],
    edges: [[f32; 2]; 2],
    texels: [u16; 4],
    tint: [u8; 4],
    style: [u8; 4],
}

impl Quad {
    #[inline]
    pub fn image(&self) -> u16 {
        self.image_and_channel & ((1 << IMAGE_BITS) - 1)
    }

    /// The quad's bounding box, in pixels.
    pub fn bounds(&self) -> Rect {
        let (origin, [across, down]) = (Vec2::from(self.origin), self.edges.map(Vec2::from));
        let reach = |side: fn(Vec2, Vec2) -> Vec2| origin + side(across, Vec2::ZERO) + side(down, Vec2::ZERO);
        Rect { min: reach(Vec2::min), max: reach(Vec2::max) }
    }

    /// Crops an axis-aligned quad to `area`, along with its part of the image.
    pub(super) fn cropped(self, area: Rect) -> Self {
        let (origin, size) = (Vec2::from(self.origin), vec2(self.edges[0][0], self.edges[1][1]));
        let [left, top, right, bottom] = self.uv.map(f32::from);
        let uv = Rect { min: vec2(left, top), max: vec2(right, bottom) };
        let [first, last] = [area.min, area.max].map(|corner| uv.at((corner - origin) / size));
        let uv = [first.x, first.y, last.x, last.y].map(|at| at.round() as u16);
        Self { origin: area.min.into(), edges: [[area.size().x, 0.0], [0.0, area.size().y]], uv, ..self }
    }

    /// The squares of its sides in pixels, and of its sides in texels if its image has this size. A sliver counts as a
    /// texel wide, because its rounding would otherwise make it seem magnified.
    #[inline]
    fn squared_sides(&self, image_size: Vec2) -> (Vec2, Vec2) {
        let [across, down] = self.edges.map(Vec2::from);
        let [left, top, right, bottom] = self.uv.map(f32::from);
        let texels = vec2(right - left, bottom - top) * image_size * WHOLE_IMAGE.recip();
        (vec2(across.length_squared(), down.length_squared()), (texels * texels).max(Vec2::ONE))
    }

    /// Whether it draws an image of this size larger than that.
    #[inline]
    pub(super) fn magnifies(&self, image_size: Vec2) -> bool {
        let (pixels, texels) = self.squared_sides(image_size);
        pixels.cmpgt(texels).any()
    }

    /// The most pixels that it gives to a texel, if its image has this size.
    pub(super) fn magnification(&self, image_size: Vec2) -> f32 {
        let (pixels, texels) = self.squared_sides(image_size);
        (pixels / texels).max_element().sqrt()
    }

    /// `corner` and `size` say where its image is on `page`, in texels.
    #[inline]
    pub(super) fn on_page(&self, page: u8, corner: Vec2, size: Vec2) -> GpuQuad {
        let Self { origin, edges, tint, style: [level, sharpness], .. } = *self;
        let uv = Vec4::from(self.uv.map(f32::from)) * WHOLE_IMAGE.recip();
        let texels = (Vec4::from((corner, corner)) + uv * Vec4::from((size, size))) * SUBTEXELS_PER_TEXEL;
        let second = if sharpness == 0 { level } else { (self.image_and_channel >> IMAGE_BITS) as u8 };
        GpuQuad {
            origin,
            edges,
            texels: round_to_u32(texels).map(|at| at as u16),
            tint,
            style: [page, second, level, sharpness],
        }
    }
}
