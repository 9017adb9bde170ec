//! The sprite of one tile. Each part is a tween towards the tile's state, so it never jumps, however quickly taps,
//! undos and restarts follow each other.

use super::grid::{ART, TILE};
use crate::engine::{Ease, Seconds, Span, Sprite, TextStyle, Tint, Tween};
use crate::resources::Art;
use crate::rules::honeycomb::{Arrow, Tile};
use crate::ui::{Painter, motion, palette};
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_3, PI, TAU};

const RING: f32 = 160.0 * ART;

/// What a show does to a tile.
#[derive(Clone, Copy)]
pub struct Pose {
    pub offset: Vec2,
    pub stretch: Vec2,
    pub tint: Tint,
    pub opacity: f32,
}

impl Pose {
    pub const STILL: Self = Self { offset: Vec2::ZERO, stretch: Vec2::ONE, tint: Tint::WHITE, opacity: 1.0 };
}

#[derive(Clone, Copy)]
pub struct TileSprite {
    pub tile: Tile,
    fullness: Tween,
    number: Tween,
    line: Tween,
    /// The arrow's angle in sixths of a turn, clockwise from horizontal.
    angle: Tween,
    dot: Tween,
    lit: Tween,
    /// When it lands after a flip or takes a knock, and when and how far it is pushed aside.
    thud: Span,
    shove: (Span, Vec2),
}

impl TileSprite {
    pub fn new(tile: Tile) -> Self {
        let axis = tile.arrow.and_then(Arrow::axis);
        Self {
            tile,
            fullness: Tween::resting(tile.full.into()),
            number: Tween::resting(tile.number.into()),
            line: Tween::resting(axis.is_some().into()),
            angle: Tween::resting(axis.map_or(0.0, |axis| f32::from(axis as u8))),
            dot: Tween::resting((tile.arrow == Some(Arrow::Dot)).into()),
            lit: Tween::resting(0.0),
            thud: Span::PAST,
            shove: (Span::PAST, Vec2::ZERO),
        }
    }

    pub fn change(&mut self, tile: Tile, now: Seconds, span: Span) {
        let go = |tween: &mut Tween, goal: f32, ease| {
            // A tween that is still running is retargeted at once, because a delayed start would make it jump.
            let start = if now < tween.span().end { now } else { span.start };
            tween.animate_to(goal, Span::new(start, span.end - span.start), ease);
        };
        let pop = |tween: &mut Tween, is_there: bool| {
            go(tween, is_there.into(), if is_there { Ease::Overshoot } else { Ease::In });
        };
        let axis = tile.arrow.and_then(Arrow::axis);
        if let Some(sixths) = axis.map(|axis| f32::from(axis as u8)) {
            let nearest = self.angle.goal() + (sixths - self.angle.goal() + 1.0).rem_euclid(3.0) - 1.0;
            match self.line.at(now) > 0.0 {
                true => go(&mut self.angle, nearest, Ease::InOut),
                false => self.angle = Tween::resting(sixths),
            }
        }
        pop(&mut self.line, axis.is_some());
        pop(&mut self.dot, tile.arrow == Some(Arrow::Dot));
        go(&mut self.fullness, tile.full.into(), Ease::InOut);
        go(&mut self.number, tile.number.into(), Ease::Out);
        if now >= self.thud.end {
            let lands = if tile.full == self.tile.full { span.start } else { span.end };
            self.thud = Span::new(lands, motion::KNOCK);
        }
        self.tile = tile;
    }

    /// Pushes it aside at `start`, to spring back. One that is still moving is left to finish, so that it never jumps.
    pub fn shove(&mut self, by: Vec2, now: Seconds, start: Seconds) {
        if now >= self.shove.0.end {
            self.shove = (Span::new(start, motion::QUAKE), by);
        }
    }

    pub fn light(&mut self, is_lit: bool, now: Seconds) {
        self.lit.animate_to(is_lit.into(), Span::new(now, motion::TOUCH), Ease::Out);
    }

    /// The show's pose, with the tile's own thud and shove. Reduced motion keeps only its colour.
    pub fn posed(&self, painter: &mut Painter, pose: Pose) -> Pose {
        if painter.reduces_motion() {
            return Pose { offset: Vec2::ZERO, stretch: Vec2::ONE, ..pose };
        }
        let [thud, shove] = [self.thud, self.shove.0].map(|span| {
            let progress = painter.progress(span);
            (progress * TAU).sin() * (1.0 - progress)
        });
        Pose {
            offset: pose.offset + self.shove.1 * shove,
            stretch: pose.stretch * (1.0 + vec2(0.08, -0.2) * thud),
            ..pose
        }
    }

    /// Whether it is in the air, and so above its neighbours.
    pub fn is_flipping(&self, now: Seconds) -> bool {
        (self.fullness.span().start..self.fullness.span().end).contains(&now)
    }

    /// Draws the tile itself. It sinks under a finger, and then leaps and flips like a coin.
    pub fn draw_tile(&self, painter: &mut Painter, center: Vec2, pose: Pose) {
        let (fullness, lit) = (painter.value(self.fullness), painter.value(self.lit));
        let tint = pose.tint.faded(pose.opacity);
        if painter.reduces_motion() {
            if fullness < 1.0 {
                painter.add(painter.sprite(Art::HexCapped, center, TILE).tinted(tint));
            }
            return painter.add(painter.sprite(Art::HexFull, center, TILE).tinted(tint).faded(fullness));
        }
        let (edge_on, facing) = (fullness * PI).sin_cos();
        let size = vec2(facing.abs(), 1.0) * pose.stretch * TILE * (1.0 + 0.3 * edge_on - 0.1 * lit);
        let art = if fullness > 0.5 { Art::HexFull } else { Art::HexCapped };
        let sprite = painter.sprite(art, center + pose.offset - vec2(0.0, 0.22 * edge_on), 0.0).sized(size);
        painter.add(Sprite { whiteness: 0.3 * edge_on.abs() + 0.12 * lit, ..sprite.tinted(tint) });
    }

    /// Draws the tile's highlight, arrow and number. Call it after drawing all tiles, so that no neighbour covers them.
    pub fn draw_marks(&self, painter: &mut Painter, center: Vec2) {
        let lit = painter.value(self.lit);
        draw_ring(painter, center, 1.0, lit);
        let line = painter.value(self.line);
        let dot = painter.value(self.dot);
        let angle = painter.value(self.angle);
        painter.group(center, dot, 1.0, |painter| painter.art(Art::HexDot, Vec2::ZERO, TILE));
        painter.group(center, line, 1.0, |painter| draw_line(painter, angle));
        let number = painter.value(self.number);
        let swell = if painter.reduces_motion() { 0.0 } else { 0.3 * Ease::ThereAndBack.at(number.fract()) };
        painter.group(center, number.min(1.0) + swell, 1.0, |painter| {
            painter.art(Art::HexSeal, Vec2::ZERO, TILE);
            painter.group(Vec2::ZERO, ART, 1.0, |painter| {
                let style = TextStyle::new(50.0, Tint::WHITE).outlined(palette::ON_RED);
                painter.text(number.round().max(1.0) as u8, Vec2::ZERO, style);
            });
        });
    }
}

pub fn draw_ring(painter: &mut Painter, center: Vec2, zoom: f32, opacity: f32) {
    if opacity > 0.0 {
        painter.add(painter.sprite(Art::HexRing, center, RING * zoom).faded(opacity));
    }
}

pub fn arrow_art(arrow: Arrow) -> Art {
    [Art::HexAcross, Art::HexFalling, Art::HexRising, Art::HexDot][arrow as usize]
}

/// Each axis has its own colour, so a turning arrow fades from one picture to the next.
fn draw_line(painter: &mut Painter, sixths: f32) {
    let (from, part) = (sixths.floor(), sixths - sixths.floor());
    for (step, opacity) in [(0.0, 1.0), (1.0, part)] {
        let art = arrow_art(Arrow::ALL[(from + step).rem_euclid(3.0) as usize]);
        painter.add(painter.sprite(art, Vec2::ZERO, TILE).turned((part - step) * FRAC_PI_3).faded(opacity));
    }
}
