//! The parts of a board that never change: the hedge round it, its floor, its streams and its frame. Drawn in cells.

use super::{BoardStyle, center_of, streams};
use crate::engine::{Rect, Sprite, Tint};
use crate::resources::Art;
use crate::rules::match3::{Cell, CellSet, Kind, LevelSpec};
use crate::ui::Painter;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// Each part of the frame, with its gleam.
const EDGE: [Art; 2] = [Art::FrameEdge, Art::FrameEdgeGleam];
const INNER_CORNER: [Art; 2] = [Art::FrameInnerCorner, Art::FrameInnerCornerGleam];
const OUTER_CORNER: [Art; 2] = [Art::FrameOuterCorner, Art::FrameOuterCornerGleam];
/// From the centre of a cell at the board's edge to the middle of the frame.
const TO_FRAME: f32 = 0.64;
/// How much a high-contrast board darkens the scenery round it, and a square of cells that covers any window.
const VEIL: f32 = 0.66;
const EVERYWHERE: Rect = Rect::new(-100.0, -100.0, 200.0, 200.0);

/// Draws into the backdrop's batch, after the scenery.
pub fn draw_ground(painter: &mut Painter, spec: &LevelSpec, style: &BoardStyle) {
    if painter.options.high_contrast {
        painter.fill(Art::Solid, EVERYWHERE, Tint::hex(0x040818).faded(VEIL));
        return draw_styled_floor(painter, spec, style);
    }
    outside(spec).for_each(|cell| hedge(painter, spec, cell, style));
    draw_styled_floor(painter, spec, style);
    trim(painter, spec, style);
    corners(painter, spec, style);
}

/// The floor, its streams and its frame alone, for a board that is in no episode.
pub fn draw_floor(painter: &mut Painter, spec: &LevelSpec) {
    draw_styled_floor(painter, spec, &BoardStyle::COTTAGE);
}

pub fn draw_styled_floor(painter: &mut Painter, spec: &LevelSpec, style: &BoardStyle) {
    let style = style.as_shown(painter);
    spec.cells.into_iter().for_each(|cell| draw_floor_tile(painter, cell, style));
    streams::draw_water(painter, spec);
    outside(spec).for_each(|cell| frame(painter, spec.cells, cell, style));
}

pub fn draw_floor_tile(painter: &mut Painter, cell: Cell, style: &BoardStyle) {
    let floor = style.as_shown(painter).floor;
    let shade = if (cell.column + cell.row) % 2 == 0 { floor } else { floor.towards(Tint::hex(0x000010), 0.26) };
    painter.add(painter.sprite(Art::FloorTile, center_of(cell), 1.0).tinted(shade));
}

/// The frame round a hole of one cell, centred on the origin.
pub fn draw_frame_round_hole(painter: &mut Painter) {
    let hole = Cell::new(1, 1);
    let around = (0..9).map(|index| Cell::new(index % 3, index / 3)).collect();
    painter.at(-center_of(hole), |painter| frame(painter, around, hole, &BoardStyle::COTTAGE));
}

fn outside(spec: &LevelSpec) -> impl Iterator<Item = Cell> {
    let around = (-1..=spec.rows).flat_map(|row| (-1..=spec.columns).map(move |column| Cell::new(column, row)));
    around.filter(|&cell| !spec.cells.contains(cell))
}

/// The hedge runs over the top and down the sides. In front the board stands on the lawn.
fn hedge(painter: &mut Painter, spec: &LevelSpec, cell: Cell, style: &BoardStyle) {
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
    let (art, tint) = style.hedge;
    let bush = painter.sprite(art, center, 0.0).sized(Vec2::splat(1.5 + 0.15 * unevenness));
    painter.add(Sprite { tint, whiteness: style.rime, ..bush });
    if board_at(IVec2::Y) {
        let flowers = if is_enclosed { center } else { center - vec2(0.0, 0.36) };
        painter.add(painter.sprite(style.on_hedge, flowers, 0.62).mirrored_if(cell.column % 2 == 0));
    }
}

/// Draws the frame in a cell that is off the board. Each quarter of the cell picks its sprite from its three
/// neighbours.
fn frame(painter: &mut Painter, cells: CellSet, cell: Cell, style: &BoardStyle) {
    let board_at = |step: IVec2| cells.contains(cell.offset(step.x, step.y));
    // The art is drawn for the lower right quarter; each turn of this loop is a quarter turn of it.
    let mut right = ivec2(1, 0);
    for turns in 0..4_u8 {
        let below = right.perp();
        let piece = match (board_at(right), board_at(below), board_at(right + below)) {
            (true, true, _) => Some((INNER_CORNER, turns)),
            (false, true, _) => Some((EDGE, turns)),
            (true, false, _) => Some((EDGE, turns + 3)),
            (false, false, true) => Some((OUTER_CORNER, turns)),
            (false, false, false) => None,
        };
        if let Some((layers, turns)) = piece {
            let center = center_of(cell) + (right + below).as_vec2() / 4.0;
            for (art, tint) in layers.into_iter().zip([style.frame, style.gleam]).filter(|layer| layer.1 != Tint::CLEAR)
            {
                painter.add(painter.sprite(art, center, 0.5).turned(f32::from(turns) * FRAC_PI_2).tinted(tint));
            }
        }
        right = below;
    }
}

/// Draws the style's trim along the level parts of the frame.
fn trim(painter: &mut Painter, spec: &LevelSpec, style: &BoardStyle) {
    let (art, width, spacing) = style.trim;
    for cell in spec.cells {
        for down in [-1, 1].into_iter().filter(|&down| !spec.cells.contains(cell.offset(0, down))) {
            if (cell.column + cell.row + down - 1) % spacing == 0 {
                let sprite = painter.sprite(art, center_of(cell) + Vec2::Y * TO_FRAME * down as f32, width);
                painter.add(sprite.mirrored_if(cell.column / spacing % 2 == 1));
            }
        }
    }
}

/// Draws an ornament on each end of the top row, and on the lowest corner of each side.
fn corners(painter: &mut Painter, spec: &LevelSpec, style: &BoardStyle) {
    let (art, width) = style.corner;
    for side in [-1, 1] {
        let top = spec.cells.into_iter().max_by_key(|cell| (-cell.row, cell.column * side));
        let flank = spec.cells.into_iter().max_by_key(|cell| (cell.column * side, cell.row));
        for (cell, up_or_down) in [(top, -1.0), (flank, 1.0)] {
            let Some(cell) = cell else { continue };
            let outward = vec2(side as f32, up_or_down);
            let sprite = painter.sprite(art, center_of(cell) + outward * vec2(0.52, 0.6), width);
            painter.add(sprite.mirrored_if(side > 0));
        }
    }
}
