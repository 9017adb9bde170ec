//! How a part of the garden is moved from where the layout puts it.

use crate::engine::{Rect, Sprite};
use glam::Vec2;

#[derive(Clone, Copy)]
pub struct Placement {
    /// The point about which it is scaled, and then turned.
    pub pivot: Vec2,
    pub scale: Vec2,
    pub angle: f32,
    pub shift: Vec2,
    pub opacity: f32,
    pub whiteness: f32,
    /// The part of the picture that is drawn, in fractions of it.
    pub revealed: Rect,
}

impl Placement {
    pub const AT_REST: Self = Self {
        pivot: Vec2::ZERO,
        scale: Vec2::ONE,
        angle: 0.0,
        shift: Vec2::ZERO,
        opacity: 1.0,
        whiteness: 0.0,
        revealed: Rect::UNIT,
    };

    pub fn point(self, point: Vec2) -> Vec2 {
        self.pivot + Vec2::from_angle(self.angle).rotate((point - self.pivot) * self.scale) + self.shift
    }

    /// `None` if nothing of it is revealed.
    pub fn apply(self, sprite: Sprite) -> Option<Sprite> {
        Some(Sprite {
            region: if self.revealed == Rect::UNIT { sprite.region } else { sprite.region.cropped(self.revealed)? },
            center: self.point(sprite.center),
            size: sprite.size * self.scale,
            angle: sprite.angle + self.angle,
            tint: sprite.tint.faded(self.opacity),
            whiteness: sprite.whiteness.max(self.whiteness),
        })
    }
}
