//! The sparks, leaves and dust of a garden's shows. Each is a function of its age, so there is nothing to keep.

use super::transition::WIND_UP;
use crate::engine::{Ease, Rect, Tint};
use crate::resources::Art;
use crate::resources::gardens::Show;
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// Bits that fly out of `area` and fall. `progress` runs from 0 to 1, and `seed` tells one burst from another.
pub fn burst(painter: &mut Painter, show: Show, area: Rect, progress: f32, seed: u32) {
    if !(0.0..1.0).contains(&progress) {
        return;
    }
    let (arts, tint, gravity) = match show {
        Show::Grow => ([Art::FxLeaf, Art::FxBlossom], Tint::WHITE, 70.0),
        Show::Clear => ([Art::FxAutumnLeaf, Art::FxStraw], Tint::WHITE, 110.0),
        Show::Build => ([Art::FxPuff, Art::FxSplinter], Tint::WHITE, 90.0),
        Show::Lay => ([Art::FxPuff, Art::FxPebble], Tint::WHITE, 150.0),
        Show::Fill => ([Art::FxSnow, Art::FxSparkle], Tint::hex(0x9ce4ff), 190.0),
        Show::Paint => ([Art::FxSparkle, Art::FxStar], Tint::WHITE, 30.0),
        Show::Light => ([Art::FxSparkle, Art::FxGlow], palette::PALE_GOLD, -50.0),
    };
    let count = (area.size().element_sum() / 60.0).clamp(5.0, 16.0) as u32;
    for piece in 0..count {
        // Multiples of irrational numbers spread the pieces evenly.
        let [across, down, spin] =
            [0.618_034, 0.754_878, 0.569_84].map(|step: f32| ((piece + 7 * seed) as f32 * step).fract());
        let thrown = Vec2::from_angle(PI * (1.1 + 0.8 * across)) * (70.0 + 110.0 * spin) * Ease::Out.at(progress);
        let at =
            area.at(vec2(0.1 + 0.8 * across, 0.35 + 0.6 * down)) + thrown + Vec2::Y * gravity * progress * progress;
        let sprite =
            painter.sprite(arts[piece as usize % 2], at, 46.0 + 26.0 * down).turned(spin * TAU + 4.0 * progress);
        if painter.shows_particle(piece) {
            painter.add(sprite.tinted(tint).faded((8.0 * progress).min(3.0 * (1.0 - progress))));
        }
    }
}

/// The stars fly from their counter to the job, its tool is raised and strikes, and a ring spreads. `age` is the show's.
pub fn wind_up(painter: &mut Painter, show: Show, stars: u32, (counter, job): (Vec2, Vec2), age: f32) {
    if painter.reduces_motion() {
        return;
    }
    for star in 0..stars.min(5) {
        let progress = (age - 0.06 * star as f32) / (WIND_UP - 0.28);
        let (covered, bend) =
            (Ease::InOut.between(0.0, 1.0, progress), vec2(job.x + 180.0 - 70.0 * star as f32, counter.y));
        let at = counter.lerp(bend, covered).lerp(bend.lerp(job, covered), covered);
        painter.add(
            painter
                .sprite(Art::Star, at, 104.0)
                .turned(4.0 * covered)
                .faded((9.0 * progress).min(9.0 * (1.0 - progress))),
        );
    }
    let tool = match show {
        Show::Grow | Show::Fill => Art::Trowel,
        Show::Build | Show::Lay => Art::BoosterMallet,
        Show::Clear => Art::BoosterGlove,
        Show::Paint | Show::Light => Art::BoosterWand,
    };
    let swing =
        0.7 * Ease::Out.between(0.15, WIND_UP - 0.14, age) - 1.5 * Ease::In.between(WIND_UP - 0.14, WIND_UP, age);
    let shown = Ease::Out.between(0.1, 0.3, age) - Ease::In.between(WIND_UP + 0.1, WIND_UP + 0.35, age);
    let at = job + vec2(100.0, 0.0) + Vec2::from_angle(swing).rotate(vec2(-30.0, -100.0));
    painter.add(painter.sprite(tool, at, 170.0).turned(swing).faded(shown));
    let spread = Ease::Out.between(WIND_UP, WIND_UP + 0.5, age);
    if age > WIND_UP {
        painter.add(
            painter
                .sprite(Art::FxShockRing, job, 200.0 + 420.0 * spread)
                .tinted(palette::PALE_GOLD.faded(1.0 - spread)),
        );
    }
}
