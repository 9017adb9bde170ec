//! Draws belts, as streams.

use super::center_of;
use crate::engine::{Sprite, Tint};
use crate::resources::Art;
use crate::rules::match3::{Cell, CellMap, LevelSpec};
use crate::ui::Painter;
use glam::{Vec2, vec2};
use std::f32::consts::PI;

const STOPPED_RIPPLE: Tint = Tint::hex(0x6a7088);
/// White would be lost on frost.
const RIPPLE_ON_FROST: Tint = Tint::hex(0x18d8c0);
/// How far from the middle of the water the foam drifts. The pieces hide anything nearer.
const FOAM_LANE: f32 = 0.33;
/// The seconds that a fleck of foam lasts while the stream idles.
const DRIFT: f64 = 2.4;

/// A belt's direction at one of its cells. If the next cell is not adjacent, the belt keeps its previous direction.
pub fn belt_heading(belt: &[Cell], index: usize) -> Vec2 {
    step_from(belt, index).or_else(|| step_from(belt, index + belt.len() - 1)).unwrap_or(Vec2::X)
}

/// The way from one of a belt's cells to the next, if that is beside it.
fn step_from(belt: &[Cell], index: usize) -> Option<Vec2> {
    let (from, to) = (belt[index % belt.len()], belt[(index + 1) % belt.len()]);
    (from.steps_to(to) == 1).then(|| center_of(to) - center_of(from))
}

/// The picture of the water in one of a belt's cells, and the way that its x axis points.
pub fn stream_tile(belt: &[Cell], index: usize) -> (Art, Vec2) {
    let heading = belt_heading(belt, index);
    // The corner is drawn for water that comes in heading right, and turns clockwise. It serves backwards too.
    match step_from(belt, index + belt.len() - 1) {
        Some(arriving) if arriving.perp() == heading => (Art::StreamCorner, arriving),
        Some(arriving) if arriving.perp() == -heading => (Art::StreamCorner, -heading),
        _ => (Art::StreamStraight, heading),
    }
}

/// The water and its banks never change, so they are part of the floor.
pub(super) fn draw_water(painter: &mut Painter, spec: &LevelSpec) {
    for belt in &spec.belts {
        for (index, &cell) in belt.iter().enumerate() {
            let (art, way) = stream_tile(belt, index);
            painter.add(painter.sprite(art, center_of(cell), 1.0).turned(way.to_angle()));
        }
    }
}

/// While a stream runs, foam races through the gaps between its pieces. `run` is its progress at a cell, from 0 to 1.
pub(super) fn draw_rush(painter: &mut Painter, spec: &LevelSpec, run: impl Fn(Cell) -> f32) {
    for belt in &spec.belts {
        for (index, &cell) in belt.iter().enumerate().filter(|&(_, &cell)| run(cell) > 0.0) {
            let (heading, strength) = (belt_heading(belt, index), (run(cell) * PI).sin());
            for (side, lead) in [(-1.0, 0.0), (1.0, 0.25), (-1.0, 0.5), (1.0, 0.75)] {
                let age = (run(cell) * 2.0 + lead).fract();
                let at = center_of(cell) + heading * (age * 0.8 - 0.3) + heading.perp() * side * FOAM_LANE;
                draw_foam(painter, at, heading, 0.46, (2.0 * strength * (age * PI).sin()).min(1.0));
            }
        }
    }
}

fn draw_foam(painter: &mut Painter, at: Vec2, heading: Vec2, length: f32, opacity: f32) {
    painter.add(painter.sprite(Art::StreamFoam, at, length).turned(heading.to_angle()).faded(opacity));
}

/// The pieces hide most of the water, so a ripple between each two says which way it runs. On a stream that is stopped
/// the ripples are dim and still, and whatever stops it has a pause sign.
pub(super) fn draw_ripples(painter: &mut Painter, belt: &[Cell], frost: &CellMap<u8>, is_fixed: impl Fn(Cell) -> bool) {
    let is_stopped = belt.iter().any(|&cell| is_fixed(cell));
    for (index, &cell) in belt.iter().enumerate() {
        let heading = belt_heading(belt, index);
        let edge = center_of(cell) + heading * 0.5;
        let ripple = painter.sprite(Art::StreamRipple, edge, 0.5).turned(heading.to_angle());
        if is_stopped {
            painter.add(ripple.tinted(STOPPED_RIPPLE));
            continue;
        }
        // Each ripple is a little behind the one upstream, so that a swell travels down the stream.
        let swell = painter.sway(1.6, index as f32 * -0.2);
        let tint = if frost[cell] > 0 { RIPPLE_ON_FROST } else { Tint::WHITE };
        painter.add(Sprite { center: edge + heading * 0.045 * swell, tint, ..ripple });
        let strength = painter.idle();
        if strength > 0.0 && step_from(belt, index).is_some() {
            for (side, lead) in [(-1.0, 0.0), (1.0, 0.5)] {
                let age = ((painter.now / DRIFT).fract() as f32 + lead + index as f32 * 0.3).fract();
                let at = edge + heading * (age - 0.5) * 0.36 + heading.perp() * side * FOAM_LANE;
                draw_foam(painter, at, heading, 0.22, strength * (age * PI).sin());
            }
        }
    }
    for &cell in belt.iter().filter(|&&cell| is_fixed(cell)) {
        let corner = center_of(cell) + vec2(0.27, -0.27);
        painter.art(Art::RoundPink, corner + vec2(0.0, 0.02), 0.52);
        painter.art(Art::IconPause, corner, 0.3);
    }
}
