//! A batched sprite, first in terms of its image and then as the GPU reads it.

use super::Rect;
use super::assets::{CornerCuts, SMALLEST, ScaleStep};
use super::fast_math::round_to_u32;
use glam::{Vec2, Vec4, Vec4Swizzles};

/// The GPU's texture coordinates are fixed-point, in units of 1/16 texel, so that the edges of images are exact.
pub const SUBTEXELS_PER_TEXEL: f32 = 16.0;
/// A quad's coordinates in its image run from 0 to this.
pub(super) const WHOLE_IMAGE: f32 = u16::MAX as f32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub(super) origin: [f32; 2],
    /// The x and y of its top edge, and then of its left edge.
    pub(super) edges: [f32; 4],
    pub(super) uv: [u16; 4],
    pub(super) tint: [u8; 4],
    pub(super) image: u16,
    /// A picture's whiteness and 0, or the distance at a letter's edge and its sharpness.
    pub(super) style: [u8; 2],
}

/// One instance, laid out as `shaders/sprite.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct GpuQuad {
    origin: [f32; 2],
    edges: [f32; 4],
    texels: [u16; 4],
    tint: [u8; 4],
    cuts: CornerCuts,
    style: [u8; 4],
}

/// Where a copy of an image is on the GPU, in the form that is quickest to apply to a quad.
#[derive(Clone, Copy)]
pub(super) struct PagePlace {
    /// A quad's coordinates in its image, times `scale` and plus `offset`, are its subtexels on the page.
    scale: Vec4,
    offset: Vec4,
    cuts: CornerCuts,
    pub page: u8,
}

impl PagePlace {
    pub fn new(page: u8, texels: Rect, cuts: CornerCuts) -> Self {
        let twice = |value: Vec2| Vec4::from((value, value)) * SUBTEXELS_PER_TEXEL;
        Self { scale: twice(texels.size()) / WHOLE_IMAGE, offset: twice(texels.min), cuts, page }
    }
}

impl Quad {
    #[inline]
    pub fn image(&self) -> u16 {
        self.image
    }

    /// The quad's bounding box, in pixels.
    pub fn bounds(&self) -> Rect {
        bounds(self.origin, self.edges)
    }

    #[inline]
    fn uv(&self) -> Vec4 {
        Vec4::from(self.uv.map(f32::from))
    }

    /// The smallest copy of its image that it does not magnify, along the side that it shrinks the most. `full_size` is
    /// the image's size in the quad's pixels. A letter's distance field serves every size, so it is never shrunk.
    #[inline]
    pub(super) fn scale_step(&self, full_size: Vec2) -> ScaleStep {
        /// Keeps rounding from making a copy that is exactly large enough seem too small.
        const TOLERANCE: f32 = 1.01;
        let (uv, edges) = (self.uv(), Vec4::from(self.edges));
        let texels = (uv.zwzw() - uv.xyxy()) * Vec4::from((full_size, full_size)) * (TOLERANCE / WHOLE_IMAGE);
        let squares = edges * edges;
        let shrinking = texels * texels / (squares.xzxz() + squares.ywyw());
        // Each step halves the area, so the step is the exponent of the squared ratio.
        let exponent = shrinking.max(shrinking.yxyx()).x.to_bits() >> 23;
        let step = exponent.saturating_sub(1.0_f32.to_bits() >> 23).min(SMALLEST.into());
        if self.style[1] == 0 { step as ScaleStep } else { 0 }
    }

    #[inline]
    pub(super) fn on_page(&self, place: &PagePlace) -> GpuQuad {
        let Self { origin, edges, tint, style: [level, sharpness], .. } = *self;
        let texels = round_to_u32(self.uv() * place.scale + place.offset).map(|at| at as u16);
        let cuts = if self.uv == [0, 0, u16::MAX, u16::MAX] { place.cuts } else { [0; 4] };
        GpuQuad { origin, edges, texels, tint, cuts, style: [place.page, level, sharpness, 0] }
    }
}

impl GpuQuad {
    /// The page that it reads from, and the texels that it reads there.
    pub fn source(&self) -> (u8, Rect) {
        let texels = Vec4::from(self.texels.map(f32::from)) / SUBTEXELS_PER_TEXEL;
        (self.style[0], Rect { min: texels.xy(), max: texels.zw() })
    }

    /// How many pixels of `screen` it covers. For a quad that is partly outside, that is an estimate.
    pub(super) fn area_inside(&self, screen: Rect) -> f32 {
        let (bounds, edges) = (bounds(self.origin, self.edges), Vec4::from(self.edges));
        let share = bounds.overlap(screen).map_or(0.0, |inside| inside.area() / bounds.area());
        let cuts = Vec4::from(self.cuts.map(f32::from)) / 255.0;
        edges.xy().perp_dot(edges.zw()).abs() * (1.0 - cuts.length_squared() / 2.0) * share
    }
}

fn bounds(origin: [f32; 2], edges: [f32; 4]) -> Rect {
    let (origin, edges) = (Vec2::from(origin), Vec4::from(edges));
    let reach = |side: fn(Vec2, Vec2) -> Vec2| origin + side(edges.xy(), Vec2::ZERO) + side(edges.zw(), Vec2::ZERO);
    Rect { min: reach(Vec2::min), max: reach(Vec2::max) }
}
