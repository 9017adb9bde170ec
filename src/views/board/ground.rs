//! The parts of a board that never change: the hedge round it, its floor and its frame. Drawn in cells.

use super::center_of;
use crate::resources::Art;
use crate::rules::match3::{Cell, CellSet, Kind, LevelSpec};
use crate::ui::Painter;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// Draws into the backdrop's batch, after the scenery.
pub fn draw_ground(painter: &mut Painter, spec: &LevelSpec, hedge_decoration: Art) {
    outside(spec).for_each(|cell| hedge(painter, spec, cell, hedge_decoration));
    draw_floor(painter, spec);
    daisies(painter, spec);
}

/// The floor and its frame alone.
pub fn draw_floor(painter: &mut Painter, spec: &LevelSpec) {
    for cell in spec.cells {
        let tile = if (cell.column + cell.row) % 2 == 0 { Art::FloorTile } else { Art::FloorTileDark };
        painter.art(tile, center_of(cell), 1.0);
    }
    outside(spec).for_each(|cell| frame(painter, spec.cells, cell));
}

fn outside(spec: &LevelSpec) -> impl Iterator<Item = Cell> {
    let around = (-1..=spec.rows).flat_map(|row| (-1..=spec.columns).map(move |column| Cell::new(column, row)));
    around.filter(|&cell| !spec.cells.contains(cell))
}

/// The hedge runs over the top and down the sides. In front the board stands on the lawn.
fn hedge(painter: &mut Painter, spec: &LevelSpec, cell: Cell, hedge_decoration: Art) {
    let board_at = |step: IVec2| spec.cells.contains(cell.offset(step.x, step.y));
    let pull: Vec2 =
        [IVec2::X, IVec2::NEG_X, IVec2::Y].into_iter().filter(|&step| board_at(step)).map(|step| step.as_vec2()).sum();
    let is_enclosed = board_at(IVec2::Y) && board_at(IVec2::NEG_Y);
    let could_be_taken_for_moss = is_enclosed && spec.has(Kind::Moss);
    if could_be_taken_for_moss || !is_enclosed && (pull == Vec2::ZERO || board_at(IVec2::NEG_Y)) {
        return;
    }
    let unevenness = (cell.column * 7 + cell.row * 13).rem_euclid(5) as f32 / 4.0;
    let center = center_of(cell) + if is_enclosed { Vec2::ZERO } else { pull * (0.16 + 0.14 * unevenness) };
    painter.art(Art::HedgeClump, center, 1.5 + 0.15 * unevenness);
    if board_at(IVec2::Y) {
        let flowers = if is_enclosed { center } else { center - vec2(0.0, 0.36) };
        painter.add(painter.sprite(hedge_decoration, flowers, 0.62).mirrored_if(cell.column % 2 == 0));
    }
}

/// Draws the frame in a cell that is off the board. Each quarter of the cell picks its sprite from its three
/// neighbours.
fn frame(painter: &mut Painter, cells: CellSet, cell: Cell) {
    let board_at = |step: IVec2| cells.contains(cell.offset(step.x, step.y));
    // The art is drawn for the lower right quarter; each turn of this loop is a quarter turn of it.
    let mut right = ivec2(1, 0);
    for turns in 0..4_u8 {
        let below = right.perp();
        let piece = match (board_at(right), board_at(below), board_at(right + below)) {
            (true, true, _) => Some((Art::FrameInnerCorner, turns)),
            (false, true, _) => Some((Art::FrameEdge, turns)),
            (true, false, _) => Some((Art::FrameEdge, turns + 3)),
            (false, false, true) => Some((Art::FrameOuterCorner, turns)),
            (false, false, false) => None,
        };
        if let Some((art, turns)) = piece {
            let center = center_of(cell) + (right + below).as_vec2() / 4.0;
            painter.add(painter.sprite(art, center, 0.5).turned(f32::from(turns) * FRAC_PI_2));
        }
        right = below;
    }
}

/// Draws a daisy on each end of the top row, and on the lowest corner of each side.
fn daisies(painter: &mut Painter, spec: &LevelSpec) {
    for side in [-1, 1] {
        let top = spec.cells.into_iter().max_by_key(|cell| (-cell.row, cell.column * side));
        let flank = spec.cells.into_iter().max_by_key(|cell| (cell.column * side, cell.row));
        for (cell, up_or_down) in [(top, -1.0), (flank, 1.0)] {
            let Some(cell) = cell else { continue };
            let outward = vec2(side as f32, up_or_down);
            painter.add(
                painter
                    .sprite(Art::CornerDaisy, center_of(cell) + outward * vec2(0.52, 0.6), 0.0)
                    .sized(-outward * 0.62),
            );
        }
    }
}
