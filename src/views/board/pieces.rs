//! Draws a piece: an animal, a fuse, or a special with its blink and its idle motion.

use super::figure::{Pose, Posed};
use crate::engine::{Rect, Sprite, TextStyle, Tint};
use crate::resources::{Art, animal};
use crate::rules::match3::{Axis, Color, Piece};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

/// A piece's width in cells. It is under 1 so that the floor and frost show between pieces.
const PIECE: f32 = 0.96;
/// How much wider than a piece its keyline is, on a high-contrast board.
const KEYLINE: f32 = 1.13;
/// Specials are drawn in larger frames, and reach over their neighbours.
pub const SPECIAL_WIDTH: f32 = 1.2;
/// One unit of a special's SVG file, in cells.
const UNIT: f32 = SPECIAL_WIDTH / 160.0;
/// The width of the plain face that is in each special's picture.
const FACE_IN_SPECIAL: f32 = 128.0 * 0.76 * UNIT;
const SPARK: Vec2 = vec2(53.0 * UNIT, -55.0 * UNIT);
const BLINKING: usize = 1;
const URGENT_FUSE: u16 = 3;

/// A special's whole picture, which is `SPECIAL_WIDTH` wide. `None` for a rainbow, and for a piece that is not special.
pub fn special_art(piece: Piece) -> Option<Art> {
    match piece {
        Piece::Blaster(color, Axis::Row) => Some(animal(color).row_blaster),
        Piece::Blaster(color, Axis::Column) => Some(animal(color).column_blaster),
        Piece::Bomb(color) => Some(animal(color).bomb),
        Piece::Flyer(color) => Some(animal(color).flyer),
        Piece::Plain(_) | Piece::Fuse(..) | Piece::Rainbow => None,
    }
}

pub(super) fn draw_piece(painter: &mut Painter, piece: Piece, posed: Posed) {
    match piece {
        Piece::Plain(color) => {
            let face = animal(color).faces[posed.pose.face];
            if painter.options.high_contrast {
                // A black keyline parts it from frost, meadow and water. Specials have one in their pictures.
                let keyline =
                    posed.sprite(painter, face, PIECE * KEYLINE).tinted(Tint::hex(0).faded(posed.pose.opacity));
                painter.add(Sprite { whiteness: 0.0, ..keyline });
            }
            posed.art(painter, face, PIECE);
        }
        Piece::Fuse(color, _) => {
            posed.art(painter, Art::FuseThorns, SPECIAL_WIDTH);
            posed.moved(vec2(0.0, -0.1)).art(painter, animal(color).faces[posed.pose.face], 0.76);
        }
        Piece::Blaster(color, axis) => {
            // It strains along the line that it will clear.
            let (art, along) = match axis {
                Axis::Row => (animal(color).row_blaster, Vec2::X),
                Axis::Column => (animal(color).column_blaster, Vec2::Y),
            };
            let strain = painter.sway(1.3, phase_of(posed));
            let posed = posed.stretched(1.0 + (along * 0.07 - 0.02) * strain);
            posed.art(painter, art, SPECIAL_WIDTH);
            draw_eyelids(painter, color, posed, -1.0);
        }
        Piece::Bomb(color) => draw_bomb(painter, color, posed),
        Piece::Flyer(color) => draw_flyer(painter, color, posed),
        Piece::Rainbow => draw_rainbow(painter, posed),
    }
}

/// Keeps neighbours out of step. It follows the place and not the cell, so that nothing jumps when a piece moves.
fn phase_of(posed: Posed) -> f32 {
    posed.center.dot(vec2(0.37, 0.23))
}

fn draw_bomb(painter: &mut Painter, color: Color, posed: Posed) {
    let phase = phase_of(posed);
    let posed = posed.stretched(Vec2::splat(1.0 + 0.03 * painter.sway(1.7, phase)));
    posed.art(painter, animal(color).bomb, SPECIAL_WIDTH);
    draw_eyelids(painter, color, posed, 7.0);
    let (strength, flicker) = (painter.idle(), painter.sway(0.43, phase));
    if strength > 0.0 {
        let spark = posed.moved(SPARK).sprite(painter, Art::FxSparkle, 0.46 * strength + 0.14 * flicker);
        let turn = painter.sway(1.1, phase);
        painter.add(spark.turned(turn).tinted(palette::PALE_GOLD.faded(posed.pose.opacity)));
    }
}

fn draw_flyer(painter: &mut Painter, color: Color, posed: Posed) {
    let phase = phase_of(posed);
    let posed = posed.moved(Vec2::Y * 0.03 * painter.sway(1.9, phase));
    posed.art(painter, animal(color).flyer, SPECIAL_WIDTH);
    draw_eyelids(painter, color, posed, 12.0);
    let edge_on = painter.sway(1.0, phase).powi(2);
    // The blades are never quite edge on, since they are what tells a flyer from a plain piece.
    posed.stretched(vec2(1.0 - 0.62 * edge_on, 1.0)).art(painter, Art::Propeller, SPECIAL_WIDTH);
}

fn draw_rainbow(painter: &mut Painter, posed: Posed) {
    let phase = phase_of(posed);
    let turn = 0.9 * painter.sway(7.0, phase);
    painter.add(posed.sprite(painter, Art::FxSunburst, 1.4).turned(posed.pose.angle + turn));
    let (flap, lift) = (painter.sway(2.2, phase).powi(2), painter.sway(2.2, phase + 0.2));
    posed.moved(Vec2::Y * 0.02 * lift).stretched(vec2(1.0 - 0.12 * flap, 1.0)).art(painter, Art::Rainbow, 1.06);
}

/// A special's picture has its eyes open. To close them, the eyes of a plain face go over it, which costs no more art.
/// That face is `drop` SVG units below the centre.
fn draw_eyelids(painter: &mut Painter, color: Color, posed: Posed, drop: f32) {
    let is_dozing = painter.sway(4.7, phase_of(posed)) > 0.992;
    if posed.pose.face == 0 && !is_dozing {
        return;
    }
    let sprite = posed.moved(Vec2::Y * drop * UNIT).sprite(painter, animal(color).faces[BLINKING], FACE_IN_SPECIAL);
    if let Some(region) = sprite.region.cropped(Rect::around(vec2(0.5, animal(color).eye_level), vec2(0.72, 0.32))) {
        painter.add(Sprite { region, ..sprite });
    }
}

/// A fuse's alarm clock, which goes over any lock or leaves. It rings when time is short.
pub(super) fn draw_fuse_clock(painter: &mut Painter, moves: u16, posed: Posed) {
    const WIDTH: f32 = 1.12;
    /// From the clock's dial to the centre of its picture.
    const TO_CENTER: Vec2 = vec2(0.0, -36.0 / 128.0 * WIDTH);
    let (is_urgent, phase) = (moves <= URGENT_FUSE, phase_of(posed));
    let ring = if is_urgent { painter.sway(0.2, phase) * painter.sway(1.6, phase).max(0.0) } else { 0.0 };
    let (zoom, ink) = if is_urgent { (1.16, Tint::hex(0xffe040)) } else { (1.0, Tint::WHITE) };
    posed.stretched(Vec2::splat(zoom)).mark(painter, vec2(0.025 * ring, 0.27 / zoom), |painter| {
        if is_urgent {
            painter.add(painter.sprite(Art::FxGlow, Vec2::ZERO, 1.1).tinted(Tint::hex(0xffd040)));
        }
        painter.art(Art::FuseClock, TO_CENTER, WIDTH);
        painter.text(moves, Vec2::ZERO, TextStyle::new(0.34, ink).within(0.33));
    });
}

impl Posed {
    /// `offset` is in the figure's own axes, so that a part stays on it as it turns and squashes.
    fn moved(self, offset: Vec2) -> Self {
        Self { center: self.center + Vec2::from_angle(self.pose.angle).rotate(offset * self.pose.scale), ..self }
    }

    fn stretched(self, by: Vec2) -> Self {
        Self { pose: Pose { scale: self.pose.scale * by, ..self.pose }, ..self }
    }
}
