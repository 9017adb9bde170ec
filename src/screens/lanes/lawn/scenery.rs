//! Draws the static backdrop: the hedges, the lawn and the vegetable bed.

use super::layout::{BED, Layout};
use crate::engine::{Rect, Tint};
use crate::resources::Art;
use crate::rules::Rng;
use crate::rules::lanes::{Cell, Level};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

const CLUMP: f32 = 250.0;
const CLUMP_PITCH: Vec2 = vec2(175.0, 150.0);
const OVERCAST: Tint = Tint::hex(0xa4acc0);

pub fn draw(painter: &mut Painter, layout: &Layout, level: &Level) {
    painter.batch.view = layout.view;
    draw_sky(painter, layout, level.is_cloudy());
    draw_hedges(painter, layout);
    draw_lawn(painter, layout, level);
    draw_holes(painter, layout, level);
    draw_bed(painter, layout, level);
}

/// The middle of the gap that a lane's pests come out of.
pub fn hole(layout: &Layout, level: &Level, lane: usize) -> Vec2 {
    layout.point(vec2(lane as f32 + 0.5, level.length() as f32 + if layout.is_wide { 0.3 } else { 0.16 }))
}

fn draw_sky(painter: &mut Painter, layout: &Layout, is_cloudy: bool) {
    let (screen, tint) = (layout.screen, if is_cloudy { OVERCAST } else { Tint::WHITE });
    painter.batch.background = palette::HEDGE;
    painter.fill(Art::Sky, Rect { max: vec2(screen.max.x, layout.skyline.max(0.0) + 50.0), ..screen }, tint);
    for (across, width) in [(0.08, 380.0), (0.9, 420.0)].into_iter().chain(is_cloudy.then_some((0.5, 520.0))) {
        let at = vec2(screen.at(Vec2::splat(across)).x, layout.skyline - 80.0);
        painter.add(painter.sprite(Art::Cloud1, at, width).tinted(tint.towards(Tint::WHITE, 0.5)));
    }
}

/// Fills the screen round the lawn with hedge sprites, from the back row to the front.
fn draw_hedges(painter: &mut Painter, layout: &Layout) {
    const MAX_CLUMPS_EACH_WAY: f32 = 24.0;
    let (screen, hidden) = (layout.screen, layout.lawn.grown(-CLUMP * 0.3));
    let counts = ((screen.size() - vec2(0.0, layout.skyline)) / CLUMP_PITCH / vec2(2.0, 1.0) + 1.0)
        .min(Vec2::splat(MAX_CLUMPS_EACH_WAY));
    let mut rng = Rng::new(1);
    for row in 0..counts.y as i32 + 1 {
        for column in -(counts.x as i32)..=counts.x as i32 {
            let place = vec2(column as f32 + 0.5 * (row % 2) as f32, row as f32) * CLUMP_PITCH;
            let nudge = vec2(rng.below(30) as f32, rng.below(30) as f32) - 15.0;
            let at = vec2(layout.lawn.center().x, layout.skyline + CLUMP * 0.36) + place + nudge;
            let flowering = rng.pick(&[Art::RoseBush, Art::HedgeClump, Art::DaisyBush, Art::HedgeClump]);
            // Flowers would distract from the gaps that pests come out of.
            let is_by_gaps = layout.is_wide && (at.x - layout.lawn.max.x).abs() < CLUMP;
            let art =
                flowering.filter(|_| row > 0 && at.y < layout.lawn.max.y && !is_by_gaps).unwrap_or(Art::HedgeClump);
            if !hidden.contains(at) && screen.grown(CLUMP * 0.4).contains(at) {
                painter.art(art, at, CLUMP);
            }
        }
    }
}

fn draw_lawn(painter: &mut Painter, layout: &Layout, level: &Level) {
    for (lane, x) in (0..level.lanes() as i32).flat_map(|lane| (0..level.length() as i32).map(move |x| (lane, x))) {
        let art = if lane % 2 == 0 { Art::LaneLawnLight } else { Art::LaneLawnDark };
        let tint = if x % 2 == 0 { Tint::WHITE } else { Tint::hex(0xf2f6ee) };
        painter.fill(art, layout.cell(Cell::new(x, lane)), tint);
    }
    let (lawn, depth) = (layout.lawn, layout.unit_size() * 0.36);
    for (quarter, side) in [vec2(0.0, 0.5), vec2(0.5, 0.0), vec2(1.0, 0.5), vec2(0.5, 1.0)].into_iter().enumerate() {
        let (angle, length) = (quarter as f32 * FRAC_PI_2, lawn.size()[1 - quarter % 2]);
        let shade = painter.sprite(Art::LaneShade, lawn.at(side) + Vec2::from_angle(angle) * depth / 2.0, 0.0);
        painter.add(shade.sized(vec2(depth, length)).turned(angle));
    }
    for side in [0.0, level.lanes() as f32] {
        let edge = layout.area(vec2(side, 0.0), vec2(side, level.length() as f32)).grown(10.0);
        painter.panel(Art::LaneRail, edge);
    }
}

fn draw_holes(painter: &mut Painter, layout: &Layout, level: &Level) {
    let (unit_size, edge) = (layout.unit_size(), level.length() as f32);
    for lane in 0..level.lanes() {
        painter.art(Art::LaneHole, hole(layout, level, lane), unit_size * 0.66);
    }
    for between in 0..=level.lanes() {
        painter.art(Art::DaisyBush, layout.point(vec2(between as f32, edge + 0.16)), unit_size * 0.56);
    }
}

fn draw_bed(painter: &mut Painter, layout: &Layout, level: &Level) {
    let unit_size = layout.unit_size();
    let ends = layout.area(vec2(0.0, -BED), vec2(level.lanes() as f32, 0.0));
    let overhang = layout.forward().perp().abs() * 30.0;
    let bed = Rect { min: ends.min - overhang, max: ends.max + overhang };
    painter.panel(Art::LaneBed, bed);
    for lane in 0..level.lanes() {
        let at = layout.point(vec2(lane as f32 + 0.5, -BED / 2.0)) - vec2(0.0, 8.0);
        painter.art(
            Art::LaneCrumbs,
            at + vec2(0.0, unit_size * 0.06),
            unit_size * if layout.is_wide { 0.7 } else { 0.9 },
        );
    }
    for corner in if layout.is_wide { [Vec2::X, Vec2::ONE] } else { [Vec2::ZERO, Vec2::X] } {
        painter.art(Art::CornerDaisy, bed.grown(-10.0).at(corner), 60.0);
    }
}
