//! What flies off a tile that is hit. A spark never changes once spawned, and is drawn as a function of time.

use crate::engine::{Ease, Pool, Seconds, Span, Sprite, Tint};
use crate::resources::Art;
use crate::ui::{Painter, motion, palette};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

/// Beyond this many at once, new ones are not shown.
const MAX_SPARKS: u32 = 192;
const GRAVITY: Vec2 = vec2(0.0, 11.0);

pub struct Sparks {
    pool: Pool<Spark>,
    /// It counts the sparks, to send each a different way.
    count: u32,
}

/// Lengths are in tiles.
struct Spark {
    span: Span,
    at: Vec2,
    art: Art,
    width: f32,
    tint: Tint,
    path: Path,
}

#[derive(Clone, Copy)]
enum Path {
    Swelling,
    Thrown { velocity: Vec2, id: u32 },
    Darting { by: Vec2 },
}

impl Default for Sparks {
    fn default() -> Self {
        Self { pool: Pool::new(MAX_SPARKS), count: 0 }
    }
}

impl Sparks {
    pub fn ring(&mut self, at: Vec2, width: f32, start: Seconds) {
        let (span, art) = (Span::new(start, motion::QUAKE), Art::FxShockRing);
        self.pool.acquire(Spark { span, at, art, width, tint: palette::PALE_GOLD, path: Path::Swelling });
    }

    pub fn spray(&mut self, count: u32, (art, width, tint): (Art, f32, Tint), at: Vec2, start: Seconds) {
        for _ in 0..count {
            self.count = (self.count + 1) % 999;
            let (id, number) = (self.count, self.count as f32);
            let velocity = Vec2::from_angle(number * 2.4) * (1.3 + (number * 0.37).fract()) - vec2(0.0, 2.4);
            let span = Span::new(start, motion::PARTICLE);
            self.pool.acquire(Spark { span, at, art, width, tint, path: Path::Thrown { velocity, id } });
        }
    }

    /// A light that runs from one tile to the next along an arrow's line.
    pub fn dart(&mut self, from: Vec2, to: Vec2, span: Span) {
        let path = Path::Darting { by: to - from };
        self.pool.acquire(Spark { span, at: from, art: Art::FxSparkle, width: 1.5, tint: Tint::WHITE, path });
    }

    pub fn release_finished(&mut self, now: Seconds) {
        self.pool.release_where(|spark| spark.span.end <= now);
    }

    pub fn draw(&self, painter: &mut Painter) {
        if !painter.reduces_motion() {
            self.pool.iter().for_each(|spark| spark.draw(painter));
        }
    }
}

impl Spark {
    fn draw(&self, painter: &mut Painter) {
        let (progress, age) = (painter.progress(self.span), (painter.now - self.span.start) as f32);
        if progress <= 0.0 || progress >= 1.0 {
            return;
        }
        let (sprite, fading) =
            (painter.sprite(self.art, self.at, self.width).tinted(self.tint), 1.0 - Ease::In.at(progress));
        let (offset, scale, angle, opacity) = match self.path {
            Path::Swelling => (Vec2::ZERO, 0.3 + 0.7 * Ease::Out.at(progress), 0.0, fading),
            Path::Thrown { id, .. } if !painter.shows_particle(id) => return,
            Path::Thrown { velocity, .. } => {
                let heading = (velocity + GRAVITY * age).perp().to_angle() + PI;
                ((velocity + GRAVITY * age / 2.0) * age, 0.4 + 0.6 * fading, heading, 3.0 * fading)
            }
            Path::Darting { by } => {
                let trail = painter.sprite(Art::FxGlow, self.at + by * (progress - 0.5), 0.0).sized(vec2(2.4, 0.9));
                painter.add(trail.turned(by.to_angle()).tinted(palette::PALE_GOLD));
                (by * progress, 1.0, by.to_angle(), 1.0)
            }
        };
        let center = self.at + offset;
        painter.add(Sprite { center, ..sprite }.sized(sprite.size * scale).turned(angle).faded(opacity));
    }
}
