//! The sprite batcher: screens add sprites back to front, and get one flat list of quads for the GPU.

use super::fast_math::{cos_sin, round_to_u32};
use super::quad::WHOLE_IMAGE;
use super::{LoadStats, Quad, Rect, Region, Sprite, Tint, View};
use glam::{Vec2, Vec4, Vec4Swizzles, vec2, vec4};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FrameStats {
    pub sprites: u32,
    pub draw_calls: u32,
    /// The memory of every texture and buffer that the renderer has made. The screen's own buffers are not among them.
    pub gpu_bytes: u64,
    /// How many times over the frame covers the screen. It is counted only if timing was requested.
    pub overdraw: f32,
    pub loads: LoadStats,
    /// The GPU time of a recent frame, if timing was requested and the GPU supports it.
    pub gpu_time: Option<std::time::Duration>,
}

pub struct Batch {
    quads: Vec<Quad>,
    /// How many of the first `quads` are the backdrop.
    backdrop_len: usize,
    /// How many of `quads` are drawn, if not all. The rest only say which images to load.
    drawn: Option<usize>,
    /// The manifest's groups that later frames are likely to draw from, the likeliest first.
    pub groups: &'static [&'static str],
    pub background: Tint,
    /// `view`, `opacity` and `clip` apply to the sprites that are added next.
    pub view: View,
    pub opacity: f32,
    /// The clip rectangle, in pixels. Only axis-aligned sprites are clipped.
    pub clip: Option<Rect>,
}

impl Batch {
    /// More quads than any screen draws.
    pub const USUAL_CAPACITY: usize = 4096;

    pub fn with_capacity(quads: usize) -> Self {
        Self {
            quads: Vec::with_capacity(quads),
            backdrop_len: 0,
            drawn: None,
            groups: &[],
            background: Tint::WHITE,
            view: View::PIXELS,
            opacity: 1.0,
            clip: None,
        }
    }

    pub fn clear(&mut self) {
        self.quads.clear();
        (self.backdrop_len, self.drawn) = (0, None);
        self.view = View::PIXELS;
        self.opacity = 1.0;
        self.clip = None;
    }

    pub fn quads(&self) -> &[Quad] {
        &self.quads[..self.drawn.unwrap_or(self.quads.len())]
    }

    /// Ends the frame. What is added after this is not drawn, but its images are loaded as time allows.
    pub fn begin_upcoming(&mut self) {
        self.drawn = Some(self.quads().len());
    }

    pub fn upcoming_quads(&self) -> &[Quad] {
        &self.quads[self.quads().len()..]
    }

    /// Begins the frame with scenery that was batched earlier and does not change. The renderer draws it once, and
    /// keeps the picture.
    pub fn add_backdrop(&mut self, backdrop: &Self) {
        if self.quads.is_empty() {
            self.backdrop_len = backdrop.quads.len();
        }
        self.background = backdrop.background;
        self.quads.extend_from_slice(&backdrop.quads);
    }

    pub fn backdrop(&self) -> &[Quad] {
        &self.quads[..self.backdrop_len]
    }

    #[inline]
    pub fn add(&mut self, sprite: Sprite) {
        self.add_styled(sprite, [(sprite.whiteness * 255.0) as u8, 0]);
    }

    /// Draws the `part` of a picture, given in fractions of it, over `area`.
    pub fn stretch(&mut self, region: Region, part: Rect, area: Rect, tint: Tint) {
        let Some(region) = region.cropped(part) else { return };
        let region = Region { kept: region.kept.as_part_of(part), ..region };
        self.add(Sprite::new(region, area.center(), 0.0).sized(area.size()).tinted(tint));
    }

    #[inline(always)]
    pub(super) fn add_styled(&mut self, sprite: Sprite, style: [u8; 2]) {
        let Region { image, mut uv, kept, .. } = sprite.region;
        let facing = if sprite.angle == 0.0 { Vec2::X } else { cos_sin(sprite.angle) };
        // The top edge and the left edge are worked on together, in one SIMD register.
        let each_edge = |value: Vec2| vec4(value.x, value.x, value.y, value.y);
        let whole = Vec4::from((facing, facing.perp())) * each_edge(sprite.size) * self.view.scale;
        let to_corner = whole * (each_edge(kept.min) - 0.5);
        let mut origin = self.view.to_pixels(sprite.center) + to_corner.xy() + to_corner.zw();
        let mut edges = whole * each_edge(kept.size());
        if let Some(clip) = self.clip {
            let [(left, right), (top, bottom)] = [edges.xy(), edges.zw()].map(|edge| part_inside(clip, origin, edge));
            if left >= right || top >= bottom {
                return;
            }
            origin += edges.xy() * left + edges.zw() * top;
            edges *= each_edge(vec2(right - left, bottom - top));
            uv = Rect { min: uv.at(vec2(left, top)), max: uv.at(vec2(right, bottom)) };
        }
        let tint = sprite.tint.faded(self.opacity).bytes();
        if tint != [0; 4] {
            let uv = round_to_u32(Vec4::from((uv.min, uv.max)) * WHOLE_IMAGE).map(|at| at as u16);
            self.quads.push(Quad { origin: origin.into(), edges: edges.into(), uv, tint, image, style });
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    const FIFTH: u16 = u16::MAX / 5;
    /// The right half of a picture, the left having been trimmed away.
    const HALF: Region =
        Region { image: 0, uv: Rect::new(0.2, 0.2, 0.4, 0.8), kept: Rect::new(0.5, 0.0, 0.5, 1.0), aspect: 1.0 };

    #[test]
    fn a_trimmed_frame_keeps_its_place_in_the_picture() {
        let mut batch = Batch::with_capacity(1);
        batch.add(Sprite::new(HALF, vec2(50.0, 50.0), 100.0));
        assert_eq!(batch.quads()[0].bounds(), Rect::new(50.0, 0.0, 50.0, 100.0));
    }

    #[test]
    fn a_clip_cuts_the_picture_and_does_not_squeeze_it() {
        let mut batch = Batch::with_capacity(1);
        batch.clip = Some(Rect::new(0.0, 75.0, 100.0, 100.0));
        batch.add(Sprite::new(HALF, vec2(50.0, 50.0), 100.0));
        batch.add(Sprite::new(HALF, vec2(50.0, 0.0), 100.0));
        let [quad] = batch.quads() else { panic!("the second sprite lies wholly outside the clip") };
        assert_eq!(quad.bounds(), Rect::new(50.0, 75.0, 50.0, 25.0));
        assert_eq!(quad.uv, [1, 4, 3, 5].map(|fifths| fifths * FIFTH));
    }
}
