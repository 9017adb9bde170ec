//! A batched sprite, and the place of its image on the GPU. Both are laid out as `shaders/sprite.wgsl` reads them.

use super::Rect;
use super::assets::{CornerCuts, SMALLEST, ScaleStep};
use super::fast_math::round_to_u16;
use glam::{UVec2, Vec2, Vec4, Vec4Swizzles};

/// A quad's coordinates in its image run from 0 to this.
pub(super) const WHOLE_IMAGE: f32 = u16::MAX as f32;

/// The GPU does the turning, and finds the texels, so that a quad is little more than a copy of its sprite.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Quad {
    /// Where the top left and bottom right corners of what it shows are before it turns, in pixels from `pivot`.
    pub(super) corners: [f32; 4],
    pub(super) pivot: [f32; 2],
    pub(super) angle: f32,
    pub(super) uv: [u16; 4],
    pub(super) tint: [u8; 4],
    pub(super) image: u16,
    /// A picture's whiteness and 0, or the distance at a letter's edge and its sharpness.
    pub(super) style: [u8; 2],
}

/// Where a copy of an image is on the GPU.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct PagePlace {
    /// Its x, y, width and height.
    texels: [u16; 4],
    cuts: CornerCuts,
    pub page: u32,
}

impl PagePlace {
    /// No image is here.
    pub(super) const NOWHERE: Self = Self { texels: [0; 4], cuts: [[0; 2]; 4], page: 0 };

    pub(super) fn new(page: u8, corner: UVec2, size: UVec2, cuts: CornerCuts) -> Self {
        Self { texels: [corner.x, corner.y, size.x, size.y].map(|at| at as u16), cuts, page: page.into() }
    }

    pub fn texels(&self) -> Rect {
        let [x, y, width, height] = self.texels.map(f32::from);
        Rect::new(x, y, width, height)
    }
}

impl Quad {
    #[inline]
    pub fn image(&self) -> u16 {
        self.image
    }

    /// A letter's premultiplied colour, and the distance at its edge, which is less for an outline.
    pub fn ink(&self) -> Option<([u8; 4], u8)> {
        (self.style[1] > 0).then_some((self.tint, self.style[0]))
    }

    /// The quad's bounding box, in pixels.
    pub fn bounds(&self) -> Rect {
        let (origin, [top, left]) = self.origin_and_edges();
        let reach = |side: fn(Vec2, Vec2) -> Vec2| origin + side(top, Vec2::ZERO) + side(left, Vec2::ZERO);
        Rect { min: reach(Vec2::min), max: reach(Vec2::max) }
    }

    /// Its first corner, and its top and left edges, in pixels.
    fn origin_and_edges(&self) -> (Vec2, [Vec2; 2]) {
        let facing = if self.angle == 0.0 { Vec2::X } else { Vec2::from_angle(self.angle) };
        let corners = Vec4::from(self.corners);
        let size = corners.zw() - corners.xy();
        (Vec2::from(self.pivot) + facing.rotate(corners.xy()), [facing * size.x, facing.perp() * size.y])
    }

    /// The part of it that lies inside `clip`. Only edges that are level or upright are cut.
    #[inline(never)]
    pub(super) fn clipped(self, clip: Rect) -> Option<Self> {
        let (origin, edges) = self.origin_and_edges();
        let [(left, right), (top, bottom)] = edges.map(|edge| part_inside(clip, origin, edge));
        let part = |whole: Vec4| whole.xyxy() + (whole.zwzw() - whole.xyxy()) * Vec4::new(left, top, right, bottom);
        let uv = round_to_u16(part(self.uv()));
        (left < right && top < bottom).then(|| Self { corners: part(self.corners.into()).into(), uv, ..self })
    }

    #[inline]
    fn uv(&self) -> Vec4 {
        Vec4::from(self.uv.map(f32::from))
    }

    /// Whether both draw the same part of the same image at the same size.
    #[inline]
    pub(super) fn needs_same_copy(&self, other: &Self) -> bool {
        self.image == other.image && self.uv == other.uv && Vec4::from(self.corners) == Vec4::from(other.corners)
    }

    /// What [`Self::scale_step`] needs to know of an image whose full size is `full_size` in the quad's pixels.
    pub(super) fn texel_counts(full_size: Vec2) -> Vec4 {
        /// Keeps rounding from making a copy that is exactly large enough seem too small.
        const TOLERANCE: f32 = 1.01;
        Vec4::from((full_size, full_size)) * (TOLERANCE / WHOLE_IMAGE)
    }

    /// The smallest copy of its image that it does not magnify, along the side that it shrinks the most. `texel_counts`
    /// comes from [`Self::texel_counts`].
    #[inline]
    pub(super) fn scale_step(&self, texel_counts: Vec4) -> ScaleStep {
        let (uv, corners) = (self.uv(), Vec4::from(self.corners));
        let shrinking = (uv - uv.zwxy()) * texel_counts / (corners - corners.zwxy());
        // Each step halves the area, so the step is the exponent of the squared ratio.
        let squares = shrinking * shrinking;
        let square = squares.max(squares.yxwz()).max(Vec4::ONE).min(Vec4::splat(f32::from(1_u8 << SMALLEST))).x;
        ((square.to_bits() >> 23).wrapping_sub(1.0_f32.to_bits() >> 23) % (u32::from(SMALLEST) + 1)) as ScaleStep
    }

    /// How many pixels of `area` it covers. For a quad that is partly outside, that is an estimate.
    pub(super) fn area_inside(&self, place: &PagePlace, area: Rect) -> f32 {
        let (bounds, (_, [top, left])) = (self.bounds(), self.origin_and_edges());
        let share = bounds.overlap(area).map_or(0.0, |inside| inside.area() / bounds.area());
        let cuts = place.cuts.iter().filter(|_| self.uv == [0, 0, u16::MAX, u16::MAX]);
        let cut_off: f32 =
            cuts.map(|&[across, down]| f32::from(across) * f32::from(down) / (255.0 * 255.0 * 2.0)).sum();
        top.perp_dot(left).abs() * (1.0 - cut_off) * share
    }
}

/// Returns the start and end of the part of an axis-aligned `edge` that lies inside `clip`, as fractions of the edge.
fn part_inside(clip: Rect, origin: Vec2, edge: Vec2) -> (f32, f32) {
    const STRAIGHT: f32 = 0.01;
    let axis = match (edge.x.abs() > STRAIGHT, edge.y.abs() > STRAIGHT) {
        (true, false) => 0,
        (false, true) => 1,
        _ => return (0.0, 1.0),
    };
    let [one, other] = [clip.min, clip.max].map(|side| (side[axis] - origin[axis]) / edge[axis]);
    (one.min(other).max(0.0), one.max(other).min(1.0))
}
