//! What is built into cells: streams beneath the pieces; exits, burrows and chutes above them.

use super::{CellLayers, Occupant, center_of, streams};
use crate::engine::{TextStyle, Tint};
use crate::resources::Art;
use crate::rules::match3::{Cell, CellSet, LevelSpec};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

/// Both ends of a burrow have the same one of these. Neighbours in the list differ most in outline.
const BURROW_BADGES: [Art; 6] =
    [Art::BurrowDaisy, Art::BurrowHeart, Art::BurrowTrillium, Art::BurrowBluebell, Art::BurrowClover, Art::BurrowTulip];

/// The spawners that get a chute sprite. They are marked only where that tells the player something: not when every
/// column simply fills from the top.
pub fn marked_spawners(spec: &LevelSpec) -> CellSet {
    let usual = spec.topmost_cells();
    let spawners = spec.spawners.unwrap_or(usual);
    if (usual - spawners).is_empty() { spawners - usual } else { spawners }
}

/// Draws what lies between the floor and the pieces. `run` returns the progress, from 0 to 1, of the belt's animation
/// at a cell.
pub fn draw_beneath(
    painter: &mut Painter,
    spec: &LevelSpec,
    layers: &CellLayers,
    occupant: impl Fn(Cell) -> Occupant,
    run: impl Fn(Cell) -> f32,
) {
    layers.draw_beneath(painter, spec, occupant);
    streams::draw_rush(painter, spec, run);
}

pub fn draw_above(painter: &mut Painter, spec: &LevelSpec, layers: &CellLayers, occupant: impl Fn(Cell) -> Occupant) {
    const HALF: Vec2 = vec2(0.0, 0.5);
    layers.draw_above(painter, spec, &occupant);
    for cell in marked_spawners(spec) {
        painter.art(Art::Spawner, center_of(cell) - HALF * 1.08, 0.96);
    }
    for belt in &spec.belts {
        streams::draw_ripples(painter, belt, &layers.frost, |cell| {
            occupant(cell).figure.is_fixed() || layers.misty.contains(cell)
        });
    }
    for (index, portal) in spec.portals.iter().enumerate() {
        for (art, cell, down) in [(Art::BurrowMouth, portal.from, 1), (Art::BurrowExit, portal.to, -1)] {
            // A burrow is drawn further from its cell if no other cell is on that side.
            let reach = if spec.cells.contains(cell.offset(0, down)) { 1.06 } else { 1.3 };
            let edge = center_of(cell) + HALF * reach * down as f32;
            painter.art(art, edge, 1.04);
            draw_burrow_badge(painter, index, edge + vec2(0.3, 0.03 * down as f32));
        }
    }
    for cell in spec.exits {
        painter.art(Art::ExitArrow, center_of(cell) + HALF * 1.25, 0.68);
    }
}

/// When the badges run out they are used again, with a number. While the animals wear them, burrows have only numbers.
fn draw_burrow_badge(painter: &mut Painter, index: usize, at: Vec2) {
    if painter.options.badges {
        painter.art(Art::RoundTeal, at, 0.42);
        return painter.text(index + 1, at, TextStyle::new(0.3, Tint::WHITE).outlined(palette::FLOOR));
    }
    painter.art(BURROW_BADGES[index % BURROW_BADGES.len()], at, 0.5);
    if index >= BURROW_BADGES.len() {
        let style = TextStyle::new(0.28, Tint::WHITE).outlined(palette::FLOOR);
        painter.text(index / BURROW_BADGES.len() + 1, at + vec2(0.06, 0.1), style);
    }
}
