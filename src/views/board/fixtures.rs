//! What is built into cells: belts beneath the pieces; exits, portals and chutes above them.

use super::{CellLayers, Figure, center_of};
use crate::engine::{Rect, Sprite, TextStyle, Tint};
use crate::resources::Art;
use crate::rules::match3::{Cell, CellSet, Content, LevelSpec};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

/// The two strips of the belt rail sprite that are drawn. It is transparent between them, so drawing that part would
/// waste fill rate.
const RAILS: [Rect; 2] = [Rect::new(0.0, 0.0, 1.0, 0.2), Rect::new(0.0, 0.8, 1.0, 0.2)];
const STOPPED_ARROW: Tint = Tint::hex(0x6a7088);

/// The spawners that get a chute sprite. They are marked only where that tells the player something: not when every
/// column simply fills from the top.
pub fn marked_spawners(spec: &LevelSpec) -> CellSet {
    let usual = spec.topmost_cells();
    let spawners = spec.spawners.unwrap_or(usual);
    if (usual - spawners).is_empty() { spawners - usual } else { spawners }
}

/// A belt's direction at one of its cells. If the next cell is not adjacent, the belt keeps its previous direction.
pub fn belt_heading(belt: &[Cell], index: usize) -> Vec2 {
    let link = |index: usize| (belt[index % belt.len()], belt[(index + 1) % belt.len()]);
    let beside = [link(index), link(index + belt.len() - 1)].into_iter().find(|(from, to)| from.steps_to(*to) == 1);
    beside.map_or(Vec2::X, |(from, to)| center_of(to) - center_of(from))
}

pub fn portal_tint(index: usize) -> Tint {
    palette::PORTALS[index % palette::PORTALS.len()]
}

/// Draws belts, and the layers that lie under pieces. `run` returns the progress, from 0 to 1, of the belt's animation at a cell.
pub fn draw_beneath(painter: &mut Painter, spec: &LevelSpec, layers: &CellLayers, run: impl Fn(Cell) -> f32) {
    layers.draw_floor(painter, spec);
    for belt in &spec.belts {
        for (index, &cell) in belt.iter().enumerate() {
            let (center, heading) = (center_of(cell), belt_heading(belt, index));
            painter.clipped(Rect::around(center, Vec2::ONE), |painter| {
                for shift in [run(cell), run(cell) - 1.0] {
                    painter
                        .add(painter.sprite(Art::BeltSlats, center + heading * shift, 1.0).turned(heading.to_angle()));
                }
            });
        }
    }
    layers.draw_beneath(painter, spec);
    // Rails go over frost, or a frozen belt could not be told from the floor.
    for belt in &spec.belts {
        for (index, &cell) in belt.iter().enumerate() {
            let rails =
                painter.sprite(Art::BeltRails, center_of(cell), 1.0).turned(belt_heading(belt, index).to_angle());
            for region in RAILS.into_iter().filter_map(|rail| rails.region.cropped(rail)) {
                painter.add(Sprite { region, ..rails });
            }
        }
    }
}

/// The pieces hide a belt's slats, so an arrow between each two says which way it runs. On a belt that is stopped the
/// arrows are dim, and whatever stops it has a pause sign.
fn draw_belt_signs(painter: &mut Painter, belt: &[Cell], is_fixed: impl Fn(Cell) -> bool) {
    let tint = if belt.iter().any(|&cell| is_fixed(cell)) { STOPPED_ARROW } else { Tint::WHITE };
    for (index, &cell) in belt.iter().enumerate() {
        let heading = belt_heading(belt, index);
        let arrow = painter.sprite(Art::IconPlay, center_of(cell) + heading * 0.5, 0.36);
        painter.add(arrow.turned(heading.to_angle()).tinted(tint));
    }
    for &cell in belt.iter().filter(|&&cell| is_fixed(cell)) {
        let corner = center_of(cell) + vec2(0.27, -0.27);
        painter.art(Art::RoundPink, corner + vec2(0.0, 0.02), 0.52);
        painter.art(Art::IconPause, corner, 0.3);
    }
}

pub fn draw_above(painter: &mut Painter, spec: &LevelSpec, layers: &CellLayers, figure_at: impl Fn(Cell) -> Figure) {
    const HALF: Vec2 = vec2(0.0, 0.5);
    layers.draw_above(painter, spec, |cell| figure_at(cell).content != Content::Empty);
    let is_fixed = |cell| figure_at(cell).is_fixed() || layers.misty.contains(cell);
    for cell in marked_spawners(spec) {
        painter.art(Art::Spawner, center_of(cell) - HALF * 1.08, 0.96);
    }
    for belt in &spec.belts {
        draw_belt_signs(painter, belt, is_fixed);
    }
    for (index, portal) in spec.portals.iter().enumerate() {
        for (art, cell, down) in [(Art::PortalIn, portal.from, 1), (Art::PortalOut, portal.to, -1)] {
            // The portal is drawn further from its cell if no other cell is on that side.
            let reach = if spec.cells.contains(cell.offset(0, down)) { 1.08 } else { 1.32 };
            let edge = center_of(cell) + HALF * reach * down as f32;
            painter.add(painter.sprite(art, edge, 0.0).sized(vec2(1.06, 0.66)).tinted(portal_tint(index)));
            painter.text(index + 1, edge - vec2(0.34, 0.0), TextStyle::new(0.3, Tint::WHITE).outlined(palette::FLOOR));
        }
    }
    for cell in spec.exits {
        painter.art(Art::ExitArrow, center_of(cell) + HALF * 1.25, 0.68);
    }
}
