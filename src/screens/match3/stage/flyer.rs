//! Draws a flight: a flyer, or a hive's bee, on its way to the cell that it will hit.

use super::performer::draw_piece;
use crate::engine::Ease;
use crate::resources::{Art, animal};
use crate::rules::match3::{Color, Piece};
use crate::ui::{Painter, palette};
use crate::views::board::{Pose, SPECIAL_WIDTH, special_art};
use glam::{Vec2, vec2};

/// The propeller's speed, in radians a second.
const SPIN: f32 = 40.0;

#[derive(Clone, Copy)]
pub struct Flyer {
    /// `None` for a bee.
    pub color: Option<Color>,
    pub cargo: Option<Piece>,
    pub target: Vec2,
    /// How far it swings out to the side, in cells.
    pub swing: f32,
}

impl Flyer {
    pub fn draw(self, painter: &mut Painter, start: Vec2, progress: f32, age: f32) {
        if painter.reduces_motion() {
            return self.draw_calmly(painter, start, progress);
        }
        // A ring closes on the target, so that the eye gets there first.
        let closing = Ease::Out.at(progress);
        let ring = painter.sprite(Art::FxShockRing, self.target, 2.4 - 1.3 * closing);
        painter.add(ring.tinted(palette::PALE_GOLD.faded(closing)));

        let (place, height) = (self.place(start, progress), Ease::ThereAndBack.at(progress));
        for (lag, width) in [(0.18, 0.25), (0.12, 0.35), (0.06, 0.45)].into_iter().filter(|&(lag, _)| progress > lag) {
            painter.add(painter.sprite(Art::FxSparkle, self.place(start, progress - lag), width).turned(age * 6.0));
        }
        let zoom = 1.0 + (if self.cargo.is_some() { 0.9 } else { 0.6 }) * height.sqrt();
        let Some(color) = self.color else {
            let width = 0.8 * zoom * Ease::Out.at((progress * 5.0).min(1.0));
            let bee = painter.sprite(Art::HiveBee, place, width).mirrored_if(self.target.x < start.x);
            return painter.add(bee.turned(0.2 * (age * 30.0).sin()));
        };
        let (width, lean) = (SPECIAL_WIDTH * zoom, (0.12 * (self.target.x - start.x)).clamp(-0.4, 0.4) * height);
        if let Some(art) = self.cargo.and_then(special_art) {
            // The load swings on its way, and is let down on the target.
            let swing = 0.45 * (age * 9.0).sin() * height;
            let hanging = place + Vec2::from_angle(swing).perp() * 0.7 * zoom * height.sqrt();
            painter.add(painter.sprite(art, hanging, 1.1 * zoom).turned(swing));
        }
        for art in [animal(color).flyer, Art::PropellerBlur] {
            painter.add(painter.sprite(art, place, width).turned(lean));
        }
        let blades = painter.sprite(Art::Propeller, place, 0.0).sized(vec2((age * SPIN).cos(), 1.0) * width);
        painter.add(blades.turned(lean));
    }

    fn draw_calmly(self, painter: &mut Painter, start: Vec2, progress: f32) {
        painter.add(painter.sprite(Art::SelectionRing, self.target, 1.14).faded(Ease::Out.at(progress)));
        let place = start.lerp(self.target, Ease::InOut.at(progress));
        let Some(color) = self.color else { return painter.art(Art::HiveBee, place, 0.8) };
        if let Some(cargo) = self.cargo {
            draw_piece(painter, cargo, place + Vec2::Y * 0.7, Pose::AT_REST);
        }
        draw_piece(painter, Piece::Flyer(color), place, Pose::AT_REST);
    }

    /// It climbs, swings out to one side, and dives.
    fn place(self, start: Vec2, progress: f32) -> Vec2 {
        let way = self.target - start;
        let sideways = way.perp().normalize_or_zero() * if way.x > 0.0 { -self.swing } else { self.swing };
        start + way * Ease::InOut.at(progress.powf(1.3)) + (sideways - Vec2::Y * 0.7) * Ease::ThereAndBack.at(progress)
    }
}
