//! The sprite batcher: screens add sprites back to front, and get one flat list of quads for the GPU.

use super::fast_math::round_to_u16;
use super::quad::WHOLE_IMAGE;
use super::{LoadStats, Quad, Rect, Region, Sprite, Tint, View};
use glam::{Vec2Swizzles, Vec4};
use std::ops::Range;
use std::sync::OnceLock;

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

/// What a frame begins with. The renderer keeps a picture of it.
pub(super) struct Backdrop {
    pub look: BackdropLook,
    /// How many of the first quads it is.
    len: usize,
    /// How far down it has been moved, and the part of the screen's height that it covers, in pixels.
    pub scroll: f32,
    pub rows: Range<f32>,
}

/// Two backdrops with the same look are the same picture.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BackdropLook {
    Still { checksum: u32, len: usize, background: Tint },
    Scrolling { version: [usize; 3], scale: f32, opacity: f32, origin_and_sides: [f32; 3] },
}

pub struct Batch {
    quads: Vec<Quad>,
    /// Of `quads`, from when this batch was first used as a backdrop.
    checksum: OnceLock<u32>,
    pub(super) backdrop: Option<Backdrop>,
    /// The first of `quads` that belongs to the overlay.
    overlay: Option<usize>,
    /// How many of `quads` are drawn, if not all. The rest only say which images to load.
    drawn: Option<usize>,
    /// The manifest's groups that later frames are likely to draw from, the likeliest first.
    pub groups: &'static [&'static str],
    /// Whether images that have a second palette are drawn in it.
    pub is_recolored: bool,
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
            checksum: OnceLock::new(),
            backdrop: None,
            overlay: None,
            drawn: None,
            groups: &[],
            is_recolored: false,
            background: Tint::WHITE,
            view: View::PIXELS,
            opacity: 1.0,
            clip: None,
        }
    }

    pub fn clear(&mut self) {
        self.quads.clear();
        (self.checksum, self.backdrop, self.overlay, self.drawn) = (OnceLock::new(), None, None, None);
        self.view = View::PIXELS;
        self.opacity = 1.0;
        self.clip = None;
    }

    pub fn quads(&self) -> &[Quad] {
        &self.quads[..self.drawn.unwrap_or(self.quads.len())]
    }

    /// The quads that are drawn over the backdrop.
    pub fn sprites(&self) -> &[Quad] {
        &self.quads()[self.backdrop().len()..]
    }

    /// What is added after this measures the frame, and so is left out of its overdraw.
    pub fn begin_overlay(&mut self) {
        self.overlay = Some(self.quads.len());
    }

    pub(super) fn sprites_under_overlay(&self) -> &[Quad] {
        &self.quads[self.backdrop().len()..self.overlay.unwrap_or(self.quads().len())]
    }

    /// Ends the frame. What is added after this is not drawn, but its images are loaded as time allows.
    pub fn begin_upcoming(&mut self) {
        self.drawn = Some(self.quads().len());
    }

    /// If nothing was upcoming after all, what is added next is drawn.
    pub fn end_upcoming(&mut self) {
        self.drawn.take_if(|drawn| *drawn == self.quads.len());
    }

    pub fn upcoming_quads(&self) -> &[Quad] {
        &self.quads[self.quads().len()..]
    }

    /// Begins the frame with scenery that was batched earlier and does not change. The renderer draws it once, and
    /// keeps the picture.
    pub fn add_backdrop(&mut self, backdrop: &Self) {
        if self.is_blank() && !backdrop.quads.is_empty() {
            let len = backdrop.quads.len();
            let checksum = *backdrop.checksum.get_or_init(|| crc32fast::hash(bytemuck::cast_slice(&backdrop.quads)));
            let look = BackdropLook::Still { checksum, len, background: backdrop.background };
            self.backdrop = Some(Backdrop { look, len, scroll: 0.0, rows: 0.0..f32::INFINITY });
        }
        self.background = backdrop.background;
        self.quads.extend_from_slice(&backdrop.quads);
    }

    /// Begins the frame with scenery that moves only up and down, with the view's origin. It must cover the top and
    /// bottom of `area` and all that is between, with nothing showing through. The renderer draws just the rows that
    /// come into view, so `version` must say which scenery this is, and change whenever it does.
    pub fn begin_scrolling_backdrop(&mut self, version: [usize; 3], area: Rect) {
        if self.is_blank() {
            let (View { origin, scale }, Rect { min, max }) = (self.view, self.view.rect_to_pixels(area));
            let origin_and_sides = [origin.x, min.x, max.x];
            let look = BackdropLook::Scrolling { version, scale, opacity: self.opacity, origin_and_sides };
            self.backdrop = Some(Backdrop { look, len: 0, scroll: origin.y, rows: min.y..max.y });
        }
    }

    pub fn end_scrolling_backdrop(&mut self) {
        if let Some(backdrop @ Backdrop { len: 0, .. }) = &mut self.backdrop {
            backdrop.len = self.drawn.unwrap_or(self.quads.len());
        }
    }

    /// Only the first thing in a frame can be its backdrop. Later scenery is ordinary sprites.
    fn is_blank(&self) -> bool {
        self.quads.is_empty() && self.drawn.is_none()
    }

    pub fn backdrop(&self) -> &[Quad] {
        &self.quads[..self.backdrop.as_ref().map_or(0, |backdrop| backdrop.len)]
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
        // Most sprites are unfaded and have a fixed tint, whose bytes the compiler then knows.
        let tint = if self.opacity == 1.0 { sprite.tint.bytes() } else { sprite.tint.faded(self.opacity).bytes() };
        if tint == [0; 4] {
            return;
        }
        let (Region { image, uv, kept, .. }, pivot) = (sprite.region, self.view.to_pixels(sprite.center).into());
        let corners = ((Vec4::from((kept.min, kept.max)) - 0.5) * sprite.size.xyxy() * self.view.scale).into();
        let uv = round_to_u16(Vec4::from((uv.min, uv.max)) * WHOLE_IMAGE);
        let quad = || Quad { corners, pivot, angle: sprite.angle, uv, tint, image, style };
        match self.clip {
            None => self.quads.push(quad()),
            Some(clip) => self.quads.extend(quad().clipped(clip)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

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
