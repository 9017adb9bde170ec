//! Draws banks of mist, and the plate on each.

use super::badges::draw_badge;
use super::center_of;
use crate::engine::{Rect, Sprite, TextStyle, Tint};
use crate::resources::{Art, animal};
use crate::rules::match3::{Cell, CellMap, CellSet, Element};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

/// Mist is drawn in larger frames, so that the cells of a bank join up.
const MIST_WIDTH: f32 = 1.25;

pub(super) fn draw_banks(painter: &mut Painter, misty: CellSet) {
    let is_misty = |cell: Cell, right, down| misty.contains(cell.offset(right, down));
    let is_inside = |cell| (-1..=1).all(|right| (-1..=1).all(|down| is_misty(cell, right, down)));
    for cell in misty.into_iter().filter(|&cell| !is_inside(cell)) {
        painter.art(Art::MistRim, center_of(cell), MIST_WIDTH);
    }
    for cell in misty {
        painter.art(Art::Mist, center_of(cell), MIST_WIDTH);
    }
    // Billows of uneven sizes lie across the cells, so that no grid shows. Each stays inside its bank.
    let mut bare = misty;
    while let Some(cell) = bare.first() {
        let [size, across, down] = [1, 2, 3].map(|salt| scatter(cell, salt));
        let is_wide = bare.contains(cell.offset(1, 0)) && size > 0.2;
        let width = if is_wide { 1.55 + 0.45 * size } else { 0.85 + 0.2 * down };
        let span = if is_wide { 2.0 } else { 1.0 };
        let has_room_below = is_misty(cell, 0, 1) && (!is_wide || is_misty(cell, 1, 1));
        let drift = 0.05 * painter.sway(6.0, size);
        let x = (span - 1.0) / 2.0 + (across - 0.5) * (span - width) + drift;
        let y = if has_room_below { 0.55 * down } else { 0.0 };
        let billow = painter.sprite(Art::MistBillow, center_of(cell) + vec2(x, y), width);
        painter.add(billow.mirrored_if(across > 0.5).faded(0.55 + 0.45 * down));
        bare -= CellSet::of(cell);
        if is_wide && across > 0.35 {
            bare -= CellSet::of(cell.offset(1, 0));
        }
    }
}

/// A number from 0 to 1 that is always the same for a cell, and unlike its neighbours'.
fn scatter(cell: Cell, salt: u32) -> f32 {
    let mixed = ((cell.column * 31 + cell.row * 173) as u32 + salt * 7919).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as f32 / 255.0
}

pub(super) fn draw_plates(painter: &mut Painter, misty: CellSet, mist: &CellMap<Option<Element>>) {
    draw_seams(painter, misty, mist);
    let mut left = misty;
    while let Some((first, Some(cover))) = left.first().map(|first| (first, mist[first])) {
        let alike: CellSet = left.into_iter().filter(|&cell| mist[cell] == Some(cover)).collect();
        let bank = CellSet::of(first).flood(|cells| cells.neighbors() & alike);
        painter.group(middle_of(bank), if bank.len() > 3 { 1.5 } else { 1.08 }, 1.0, |painter| {
            draw_mist_plate(painter, cover)
        });
        left -= bank;
    }
}

/// Banks that touch would look like one, with no way to tell which cells a plate counts for.
fn draw_seams(painter: &mut Painter, misty: CellSet, mist: &CellMap<Option<Element>>) {
    const THICKNESS: f32 = 0.06;
    for cell in misty {
        for (right, down) in [(1, 0), (0, 1)] {
            let (other, across) = (cell.offset(right, down), vec2(right as f32, down as f32));
            if misty.contains(other) && mist[other] != mist[cell] {
                let seam = Rect::around(center_of(cell) + across / 2.0, 1.0 + THICKNESS - across);
                painter.fill(Art::Solid, seam, Tint::hex(0x8c86c4));
            }
        }
    }
}

/// Draws a bank's animal and count, one unit wide and centred on the origin.
pub fn draw_mist_plate(painter: &mut Painter, cover: Element) {
    painter.art(Art::MistPlate, Vec2::ZERO, 1.0);
    if let Some(color) = cover.color {
        painter.art(animal(color).faces[0], vec2(-0.22, 0.0), 0.46);
        painter.group(vec2(-0.42, 0.22), 0.75, 1.0, |painter| draw_badge(painter, color));
    }
    painter.text(cover.count, vec2(0.21, 0.0), TextStyle::new(0.36, palette::TEXT).within(0.38));
}

/// The centre of some joined cells if that is well inside them, and otherwise the middle of the cell nearest to it.
fn middle_of(cells: CellSet) -> Vec2 {
    let mean = cells.into_iter().map(center_of).sum::<Vec2>() / cells.len() as f32;
    let is_inside = |point: Vec2| cells.contains(Cell::new(point.x as i32, point.y as i32));
    if [Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)].iter().all(|&way| is_inside(mean + way * 0.4)) {
        return mean;
    }
    let by_distance = |one: &Vec2, other: &Vec2| one.distance(mean).total_cmp(&other.distance(mean));
    cells.into_iter().map(center_of).min_by(by_distance).unwrap_or(mean)
}

/// What a cell of mist turns into as it lifts.
pub fn mist_sprite(painter: &Painter, cell: Cell) -> Sprite {
    let billow = painter.sprite(Art::MistBillow, center_of(cell), 1.6 + 0.4 * scatter(cell, 1));
    billow.mirrored_if(scatter(cell, 2) > 0.5)
}
