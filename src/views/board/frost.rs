//! Draws frost: a tile under the piece, and a lip over its feet, so that the piece sits in it.

use super::center_of;
use super::figure::Figure;
use crate::engine::{Rect, Sprite, Tint};
use crate::resources::Art;
use crate::rules::match3::{Cell, Kind, Piece};
use crate::ui::Painter;

/// A lip is opaque this far in from its cell's edge. The tile is left out there, to save fill.
const RIM: f32 = 0.1;
/// Frost is darkened behind a special, whose marks are white, and behind leaves, which have detail enough of their own.
const SHADED: Tint = Tint::hex(0xb0c4e0);

/// What is on a cell at this moment.
#[derive(Clone, Copy)]
pub struct Occupant {
    pub figure: Figure,
    /// How much of a special is over the cell, from 0 to 1. It is a fraction while one is moving.
    pub special: f32,
}

impl From<Figure> for Occupant {
    fn from(figure: Figure) -> Self {
        Self { figure, special: figure.content.piece().is_some_and(Piece::is_special).into() }
    }
}

impl Occupant {
    /// What stays put stands on the frost and not in it. So does a special, since a lip would hide what kind it is.
    fn lip_opacity(self) -> f32 {
        if self.figure.is_fixed() { 0.0 } else { 1.0 - self.special }
    }
}

pub(super) fn draw_tile(painter: &mut Painter, cell: Cell, layers: u8, occupant: Occupant, opacity: f32) {
    let (art, top) = if layers > 1 { (Art::Frost2, RIM) } else { (Art::Frost1, 0.0) };
    let has_leaves = occupant.figure.over.is_some_and(|over| over.kind == Kind::Leaves);
    let tint = Tint::WHITE.towards(SHADED, if has_leaves { 1.0 } else { occupant.special });
    let tile = painter.sprite(art, center_of(cell), 1.0).tinted(tint.faded(opacity));
    if occupant.lip_opacity() < 1.0 {
        painter.add(tile);
    } else if let Some(region) = tile.region.cropped(Rect::new(0.0, top, 1.0, 1.0 - RIM - top)) {
        painter.add(Sprite { region, ..tile });
    }
}

pub(super) fn draw_lip(painter: &mut Painter, cell: Cell, layers: u8, occupant: Occupant) {
    let lips: &[Art] = if layers > 1 { &[Art::Frost2Lip, Art::Frost2Cap] } else { &[Art::Frost1Lip] };
    for &art in lips.iter().filter(|_| occupant.lip_opacity() > 0.0) {
        painter.add(painter.sprite(art, center_of(cell), 1.0).faded(occupant.lip_opacity()));
    }
}
