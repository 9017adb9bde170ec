//! The hand that shows a player where to touch.

use super::painter::Painter;
use crate::engine::Ease;
use crate::resources::Art;
use glam::{Vec2, vec2};

/// Points in a swipe's progress: the hand has pressed but not yet moved, and it has moved but not yet lifted.
pub const HAND_POISED: f32 = 0.25;
pub const HAND_ARRIVED: f32 = 0.8;
/// The offset from the fingertip to the sprite's centre, as a fraction of the sprite's size.
const FROM_FINGERTIP: Vec2 = vec2(0.25, 0.41);

/// The hand at one moment of its swipe animation, in which it presses, moves across and lifts.
#[derive(Clone, Copy)]
pub struct HandPose {
    pub fingertip: Vec2,
    /// From 0 (lifted and invisible) to 1 (touching the screen).
    pub down: f32,
    /// From 0 to 1, how far it has come up between two taps.
    pub raised: f32,
}

impl HandPose {
    pub fn at(progress: f32, from: Vec2, to: Vec2) -> Self {
        Self {
            raised: 0.0,
            fingertip: from.lerp(to, Ease::InOut.between(0.33, 0.75, progress)),
            down: Ease::Out.between(0.0, HAND_POISED, progress) - Ease::In.between(HAND_ARRIVED, 1.0, progress),
        }
    }

    /// Two taps on one place, in the time of one swipe.
    pub fn tapping_twice(progress: f32, at: Vec2) -> Self {
        Self { raised: Ease::ThereAndBack.between(0.36, 0.68, progress), ..Self::at(progress, at, at) }
    }

    pub fn draw(self, painter: &mut Painter, width: f32) {
        let size = width * (1.25 - 0.25 * (self.down - self.raised));
        draw_hand(painter, self.fingertip + 0.12 * width * self.raised, Vec2::splat(size), self.down);
    }
}

/// A negative height flips the hand, so that it points from above.
pub fn draw_hand(painter: &mut Painter, fingertip: Vec2, size: Vec2, opacity: f32) {
    painter.add(painter.sprite(Art::PointingHand, fingertip + FROM_FINGERTIP * size, 0.0).sized(size).faded(opacity));
}
