//! The vegetables in their bed, which tremble as a pest comes near.

use super::finale::{self, BITES};
use super::layout::BED;
use super::opening::Opening;
use super::session::in_cells;
use super::units::{Units, add_posed};
use crate::engine::Ease;
use crate::resources::Art;
use crate::ui::Painter;
use glam::{Vec2, vec2};

/// A pest frightens the vegetables from this many cells away.
const FRIGHT: f32 = 2.5;

impl Units<'_> {
    /// Draws all but those that are being eaten.
    pub fn draw_vegetables(&self, painter: &mut Painter, opening: Opening) {
        let lanes = self.session.game.lanes();
        let lost = self.finale.and_then(|finale| finale.culprit).map(|(lane, _)| lane as usize);
        for (number, lane) in lanes.iter().enumerate().filter(|&(number, _)| Some(number) != lost) {
            let nearest = lane.living().map(|pest| in_cells(pest.x)).fold(FRIGHT, f32::min);
            let tremble = (1.0 - nearest / FRIGHT).min(1.0) * (self.session.seconds_since(0) * 24.0).sin();
            let (squash, height) = self.finale.map_or((0.0, 0.0), |finale| finale.pose(0.0, self.session));
            let (zoom, opacity) = opening.entrance(number as f32 / lanes.len() as f32, painter);
            let lift = if painter.reduces_motion() { 0.0 } else { height * self.layout.unit_size() };
            painter.group(self.bed_point(number) - vec2(0.0, lift), zoom, opacity, |painter| {
                self.draw_crop(painter, number, squash, 0.14 * tremble);
            });
        }
    }

    /// Draws the vegetables that the pest has pulled up, a third smaller for each bite.
    pub fn draw_meal(&self, painter: &mut Painter, lane: usize) {
        let (bites, pulled) =
            (finale::bites_taken(self.session), Ease::Out.between(0.1, 0.5, finale::age(self.session)));
        let left = 1.0 - bites / BITES.len() as f32;
        let at = self.bed_point(lane) + vec2(0.0, 0.2 * pulled * self.layout.unit_size());
        let (zoom, opacity) = if painter.reduces_motion() { (1.0, left) } else { (left.sqrt(), 1.0) };
        painter.group(at, zoom, opacity, |painter| self.draw_crop(painter, lane, 0.0, 0.3 * bites));
    }

    fn bed_point(&self, lane: usize) -> Vec2 {
        self.layout.point(vec2(lane as f32 + 0.5, -BED / 2.0)) - vec2(0.0, 8.0)
    }

    fn draw_crop(&self, painter: &mut Painter, lane: usize, squash: f32, tilt: f32) {
        let width = self.layout.cell_size.min_element();
        match [Some(Art::LaneCarrot), None, Some(Art::LaneRadish), None][lane % 4] {
            None => add_posed(painter, painter.sprite(Art::LaneCabbage, Vec2::ZERO, width * 0.68), squash, tilt),
            Some(root) => {
                for side in [-1.0, 1.0] {
                    let sprite = painter.sprite(root, vec2(0.16, 0.03) * side * width, width * 0.42);
                    add_posed(painter, sprite, squash, tilt * side);
                }
            }
        }
    }
}
