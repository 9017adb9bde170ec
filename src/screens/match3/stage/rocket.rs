//! Draws a blaster in flight: the piece itself, with a flame, smoke and a fading beam behind it.

use super::effect::draw_strip;
use super::performer::draw_piece;
use crate::engine::{Ease, Seconds, Tint};
use crate::resources::Art;
use crate::rules::match3::Piece;
use crate::ui::Painter;
use crate::views::board::Pose;
use glam::{Vec2, vec2};

/// How far past the board's edge it flies while it fades, in cells.
const RUN_OUT: f32 = 1.5;
const BEAM_FADE: Seconds = 0.14;
const SMOKE: f32 = 0.26;

#[derive(Clone, Copy)]
pub struct Rocket {
    pub piece: Piece,
    /// From its start to the board's edge.
    pub reach: Vec2,
    pub seconds_per_cell: f32,
    pub size: f32,
    /// A crowd of rockets leaves no trails, which would hide each other and cost too much fill.
    pub has_trail: bool,
}

impl Rocket {
    pub fn lifetime(self) -> Seconds {
        Seconds::from((self.reach.length() + RUN_OUT) * self.seconds_per_cell) + BEAM_FADE
    }

    pub fn draw(self, painter: &mut Painter, start: Vec2, progress: f32, age: f32) {
        let (fading, length, size) = (1.0 - Ease::In.at(progress), self.reach.length(), self.size);
        if painter.reduces_motion() {
            let glow = Tint::WHITE.faded(0.7 * Ease::ThereAndBack.at(progress));
            draw_strip(painter, Art::FxBeam, [start, start + self.reach], size, glow);
            return draw_piece(painter, self.piece, start, Pose { opacity: fading, ..Pose::AT_REST });
        }
        let (heading, flown) = (self.reach / length, age / self.seconds_per_cell);
        if self.has_trail {
            let end = start + heading * flown.min(length);
            draw_strip(painter, Art::FxBeam, [start, end], 0.8 * size * fading * fading, Tint::WHITE);
            for puff in 1..=length as u8 {
                let (along, side) = (f32::from(puff), f32::from(puff % 2) - 0.5);
                let life = ((flown - along - 0.5 * size) * self.seconds_per_cell / SMOKE).clamp(0.0, 1.0);
                let place = start + heading * along + heading.perp() * side * size * (0.3 + 0.6 * life);
                let width = 0.6 * size.sqrt() * Ease::ThereAndBack.at(life.sqrt()) * (4.0 * fading).min(1.0);
                if width > 0.01 {
                    painter.add(painter.sprite(Art::FxPuff, place, width).turned(along + life));
                }
            }
        }
        let (place, opacity) = (start + heading * flown, (1.0 - (flown - length) / RUN_OUT).min(1.0));
        if opacity <= 0.0 {
            return;
        }
        if self.has_trail {
            let flame = (1.3 * flown).min(1.4 + 1.4 * size);
            let sprite = painter.sprite(Art::FxComet, place - heading * 0.42 * flame, 0.0).sized(vec2(flame, size));
            painter.add(sprite.turned(heading.to_angle()).faded(opacity));
        }
        let scale = (1.0 + heading.abs() * 0.18) * size;
        draw_piece(painter, self.piece, place, Pose { scale, opacity, ..Pose::AT_REST });
    }
}
