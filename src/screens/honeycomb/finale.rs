//! The finale of a solved puzzle: the comb draws in and trembles, then leaps and turns to gold as the bees fly out.

use super::grid::center_of;
use super::show::Show;
use super::tile_sprite::Pose;
use crate::engine::{Ease, TextStyle, Tint};
use crate::resources::{Art, Phrase};
use crate::rules::honeycomb::TileSet;
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// The part of the finale that is build-up.
pub const BURST: f32 = 0.26;
const BEES: u8 = 9;
const PETALS: u32 = 42;
/// A turn by this angle never comes back to where it was, so it spreads things evenly.
const GOLDEN_ANGLE: f32 = 2.4;

impl Show {
    pub(super) fn finale_pose(outward: Vec2, far: f32, progress: f32) -> Pose {
        let leap = Self::leap(far, progress);
        let tint = Tint::WHITE.towards(Tint::hex(0xffd04c), Ease::Out.between(0.0, 0.5, leap));
        let crouch = Ease::In.between(0.0, BURST, progress) * (1.0 - Ease::Out.between(0.0, 0.3, leap));
        let (height, tremble) = (Ease::ThereAndBack.at(leap), (progress * 150.0 + outward.x * 5.0).sin());
        Pose {
            offset: outward * (0.05 * height - 0.07 * crouch) + vec2(0.02 * tremble * crouch, -0.3 * height),
            stretch: Vec2::splat(1.0 - 0.12 * crouch + 0.2 * height),
            tint,
            ..Pose::STILL
        }
    }

    /// The progress of a tile's leap in the finale. `far` is 0 in the middle of the comb and 1 at its edge.
    fn leap(far: f32, progress: f32) -> f32 {
        ((progress - BURST - 0.2 * far) / 0.2).clamp(0.0, 1.0)
    }

    pub(super) fn draw_finale(&self, painter: &mut Painter, tiles: TileSet, praise: Phrase, progress: f32) {
        let after = ((progress - BURST) / (1.0 - BURST)).max(0.0);
        let (leaving, is_calm) = (1.0 - Ease::In.between(0.86, 1.0, progress), painter.reduces_motion());
        for cell in tiles.cells() {
            let (at, leap) =
                (center_of(cell), Self::leap(center_of(cell).distance(self.middle) / self.reach, progress));
            let (open, offset) = (Ease::Overshoot.between(0.3, 1.0, leap), self.pose_of(cell, painter).offset);
            let star = painter.sprite(Art::Star, at + offset, 0.56 * open).turned(2.0 * (leap - 1.0));
            painter.add(if is_calm { painter.sprite(Art::Star, at, 0.56).faded(leap) } else { star });
        }
        if !is_calm {
            let charge = Ease::In.between(0.0, BURST, progress) * (1.0 - Ease::Out.between(0.0, 0.2, after));
            let glow = painter.sprite(Art::FxGlow, self.middle, self.reach * (2.4 - 1.2 * charge));
            painter.add(glow.tinted(palette::GOLD.faded(charge)));
            let ring = Ease::Out.between(0.0, 0.35, after);
            painter.add(painter.sprite(Art::FxShockRing, self.middle, 3.0 * self.reach * ring).faded(1.0 - ring));
            let rays =
                painter.sprite(Art::FxSunburst, self.middle, 3.2 * self.reach * Ease::Out.between(0.0, 0.25, after));
            painter.add(rays.turned(after).tinted(palette::PALE_GOLD.faded(leaving)));
        }
        for petal in (0..PETALS).filter(|_| after > 0.0) {
            let (number, color) = (petal as f32, palette::PORTALS[petal as usize % palette::PORTALS.len()]);
            let thrown = Vec2::from_angle(number * GOLDEN_ANGLE) * (0.4 + (number * 0.37).fract()) * self.reach;
            let at = self.middle + thrown * (1.0 - (1.0 - after).powi(4)) + vec2(0.0, (3.0 * after - 1.5) * after);
            if painter.shows_particle(petal) {
                let sprite = painter.sprite(Art::FxPetal, at, 0.5).turned(number + 7.0 * after);
                painter.add(sprite.tinted(color.faded(leaving)));
            }
        }
        self.draw_bees(painter, BEES, after);
        let zoom = if is_calm { 1.0 } else { Ease::Overshoot.between(0.04, 0.24, after) };
        painter.group(self.middle, zoom / 130.0, leaving.min(after * 8.0), |painter| {
            let style = TextStyle::new(140.0, Tint::WHITE).outlined(palette::ON_BOARD);
            painter.text(praise, Vec2::ZERO, style.within(260.0 * self.reach.max(2.2)));
        });
    }

    /// Bees spiral out from the middle, and away.
    pub(super) fn draw_bees(&self, painter: &mut Painter, count: u8, progress: f32) {
        if progress <= 0.0 || progress >= 1.0 || painter.reduces_motion() {
            return;
        }
        for bee in (0..count).map(f32::from) {
            let angle = bee / f32::from(count) * TAU + 1.2 * PI * progress;
            let distance = (self.reach + 1.0) * progress.powf(0.7) * (1.2 - 0.15 * (bee % 3.0));
            let at = self.middle + Vec2::from_angle(angle) * distance + vec2(0.0, 0.08 * (progress * 30.0 + bee).sin());
            let sprite = painter.sprite(Art::Bee, at, 0.95 * Ease::Out.between(0.0, 0.15, progress));
            // It faces the way that it flies, and is seen edge on as it turns.
            let facing = (5.0 * (angle - 0.4).sin()).clamp(-1.0, 1.0);
            painter.add(sprite.sized(sprite.size * vec2(facing, 1.0)).faded((1.0 - progress) * 6.0));
        }
    }
}
