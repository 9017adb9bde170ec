//! Draws rainbows as rings, arches and ribbons. Each is a chain of short strips, so it is sharp at any size and fills
//! only the pixels that it colours. The strips overlap, so a rainbow goes by growing thin, and never by fading.

use super::effect::draw_strip;
use crate::engine::{Ease, Tint};
use crate::resources::Art;
use crate::ui::Painter;
use glam::Vec2;
use std::f32::consts::{PI, TAU};

pub fn draw_ring(painter: &mut Painter, center: Vec2, full_radius: f32, progress: f32) {
    let radius = full_radius * progress;
    let thickness = radius.min(0.2 * full_radius) * (1.0 - Ease::In.between(0.55, 1.0, progress));
    draw_arc(painter, center, radius, thickness, [0.0, TAU]);
}

pub fn draw_arch(painter: &mut Painter, center: Vec2, radius: f32, progress: f32) {
    let (head, tail) = (Ease::InOut.between(0.0, 0.4, progress), Ease::InOut.between(0.7, 1.0, progress));
    let (thickness, is_calm) = (0.3 * radius, painter.reduces_motion());
    let ends = if is_calm { [0.0, 1.0] } else { [tail, head] }.map(|covered| PI * (1.0 + covered));
    draw_arc(painter, center, radius, if is_calm { thickness * (head - tail) } else { thickness }, ends);
    // A cloud hides each cut end.
    let cloud = if is_calm { head - tail } else { Ease::Overshoot.between(0.0, 0.12, progress.min(1.0 - progress)) };
    for angle in ends {
        painter.art(Art::FxPuff, center + Vec2::from_angle(angle) * radius, 1.7 * thickness * cloud);
    }
}

/// `place` gives the ribbon's middle, from its head at 0 to its thin tail at 1.
pub fn draw_ribbon(painter: &mut Painter, thickness: f32, place: impl Fn(f32) -> Vec2) {
    const STRIPS: u8 = 28;
    for strip in (0..STRIPS).rev() {
        let [head, tail] = [strip, strip + 1].map(|end| f32::from(end) / f32::from(STRIPS));
        let (from, to) = (place(tail), place(head));
        let overlap = (to - from) * 0.25;
        draw_strip(painter, Art::FxBow, [from - overlap, to + overlap], thickness * (1.0 - head * head), Tint::WHITE);
    }
}

fn draw_arc(painter: &mut Painter, center: Vec2, radius: f32, thickness: f32, [start, end]: [f32; 2]) {
    let strips = ((end - start) * (4.0 + 1.5 * radius)).ceil();
    let turn = (end - start) / strips;
    for strip in 0..strips as u32 {
        let outwards = Vec2::from_angle(start + turn * (strip as f32 + 0.5));
        let (middle, half) = (center + outwards * radius, outwards.perp() * turn * 0.56 * (radius + thickness / 2.0));
        draw_strip(painter, Art::FxBow, [middle - half, middle + half], thickness, Tint::WHITE);
    }
}
