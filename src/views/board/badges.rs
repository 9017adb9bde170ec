//! The flower badges that tell the animals apart with no help from colour.

use crate::engine::{Sprite, Tint};
use crate::resources::{Art, animal};
use crate::rules::match3::Color;
use crate::ui::Painter;
use glam::{Vec2, vec2};

/// From the centre of something one unit wide to the centre of its badge, which is clear of the eyes.
pub(super) const CORNER: Vec2 = vec2(-0.27, 0.26);
const WIDTH: f32 = 0.4;

/// Draws an animal's badge on the origin, if badges are on. Units are cells.
pub(super) fn draw_badge(painter: &mut Painter, color: Color) {
    if painter.options.badges {
        // A white disc in a dark ring sets the flower off from an animal of its own colour.
        let disc = painter.sprite(Art::RoundGrey, Vec2::ZERO, WIDTH * 1.26);
        painter.add(disc.tinted(Tint::hex(0x181828)));
        painter.add(Sprite { whiteness: 1.0, ..disc.sized(disc.size * 0.9) });
        painter.art(animal(color).badge, Vec2::ZERO, WIDTH);
    }
}
