//! Draws frost: a tile under the piece, and a lip over its feet, so that the piece sits in it.

use super::center_of;
use crate::engine::{Rect, Sprite};
use crate::resources::Art;
use crate::rules::match3::Cell;
use crate::ui::Painter;

/// A lip is opaque this far in from its cell's edge. The tile is left out there, to save fill.
const RIM: f32 = 0.1;
const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
const BOTTOM_RIM: Rect = Rect::new(0.0, 1.0 - RIM, 1.0, RIM);
const TOP_RIM: Rect = Rect::new(0.0, 0.0, 1.0, RIM);

pub(super) fn draw_tile(painter: &mut Painter, cell: Cell, layers: u8, opacity: f32) {
    let (art, top) = if layers > 1 { (Art::Frost2, RIM) } else { (Art::Frost1, 0.0) };
    draw_part(painter, art, cell, Rect::new(0.0, top, 1.0, 1.0 - RIM - top), opacity);
}

/// Something that stays put stands on the frost and not in it, so it gets only the rims that finish the tile.
pub(super) fn draw_lip(painter: &mut Painter, cell: Cell, layers: u8, is_under_fixed: bool) {
    let lips: &[(Art, Rect)] = match (layers > 1, is_under_fixed) {
        (false, false) => &[(Art::Frost1Lip, WHOLE)],
        (true, false) => &[(Art::Frost2Lip, WHOLE), (Art::Frost2Cap, WHOLE)],
        (false, true) => &[(Art::Frost1, BOTTOM_RIM)],
        (true, true) => &[(Art::Frost2, BOTTOM_RIM), (Art::Frost2, TOP_RIM)],
    };
    lips.iter().for_each(|&(art, part)| draw_part(painter, art, cell, part, 1.0));
}

fn draw_part(painter: &mut Painter, art: Art, cell: Cell, part: Rect, opacity: f32) {
    let sprite = painter.sprite(art, center_of(cell), 1.0).faded(opacity);
    if let Some(region) = sprite.region.cropped(part) {
        painter.add(Sprite { region, ..sprite });
    }
}
