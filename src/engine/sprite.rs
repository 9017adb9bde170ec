//! Sprites, and the regions of images that they show.

use super::{Rect, Tint};
use glam::{Vec2, vec2};

/// A part of an image. It does not depend on where the image is on the GPU, or at what scale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    /// An index into `Images`.
    pub image: u16,
    /// In fractions of the image.
    pub uv: Rect,
    /// The part of the untrimmed picture that `uv` covers, in fractions of it.
    pub kept: Rect,
    /// The untrimmed picture's height over its width.
    pub aspect: f32,
}

impl Region {
    /// The same picture with all but `part`, given in fractions of it, trimmed away.
    pub fn cropped(self, part: Rect) -> Option<Self> {
        let kept = part.overlap(self.kept)?;
        let of_uv = kept.as_part_of(self.kept);
        Some(Self { uv: Rect { min: self.uv.at(of_uv.min), max: self.uv.at(of_uv.max) }, kept, ..self })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub region: Region,
    pub center: Vec2,
    /// The size of the untrimmed picture. A negative side mirrors it.
    pub size: Vec2,
    pub angle: f32,
    pub tint: Tint,
    /// Blends the sprite towards white: 0 is unchanged and 1 is a white silhouette.
    pub whiteness: f32,
}

impl Sprite {
    pub fn new(region: Region, center: Vec2, width: f32) -> Self {
        Self { region, center, size: vec2(width, width * region.aspect), angle: 0.0, tint: Tint::WHITE, whiteness: 0.0 }
    }

    pub fn sized(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    pub fn mirrored_if(self, mirrored: bool) -> Self {
        self.sized(self.size * vec2(if mirrored { -1.0 } else { 1.0 }, 1.0))
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.faded(opacity))
    }
}
