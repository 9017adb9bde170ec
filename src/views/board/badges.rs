//! The flower badges that tell the animals apart with no help from colour.

use crate::engine::Tint;
use crate::resources::{Art, animal};
use crate::rules::match3::Color;
use crate::ui::Painter;
use glam::{Vec2, vec2};

/// From the centre of something one unit wide to the centre of its badge. A fuse's clock and frost cover its feet.
pub(super) const CORNER: Vec2 = vec2(-0.28, -0.28);
const WIDTH: f32 = 0.46;

/// Draws an animal's badge on the origin, if badges are on. Units are cells.
pub(super) fn draw_badge(painter: &mut Painter, color: Color) {
    if painter.options.badges {
        // A dark disc sets the flower off from an animal of its own colour.
        painter.add(painter.sprite(Art::RoundGrey, Vec2::ZERO, WIDTH * 1.08).tinted(Tint::hex(0x181828)));
        painter.art(animal(color).badge, Vec2::ZERO, WIDTH);
    }
}
