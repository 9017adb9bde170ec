//! Draws what a show throws about: particles, pieces that are blown away, butterflies, smoke and fireworks.

use super::performer::draw_piece;
use crate::engine::{Ease, Tint};
use crate::resources::{Art, animal};
use crate::rules::match3::{Color, Piece};
use crate::ui::Painter;
use crate::views::board::Pose;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

#[derive(Clone, Copy)]
pub enum Scatter {
    Particle {
        art: Art,
        velocity: Vec2,
        spin: f32,
        width: f32,
        tint: Tint,
    },
    /// A piece that a blast has blown off the board.
    Flung {
        piece: Piece,
        velocity: Vec2,
    },
    /// A piece that turns into a butterfly, and flutters away `by`.
    Butterfly {
        color: Color,
        by: Vec2,
    },
    /// A ring of puffs that rolls out to this radius.
    Smoke(f32),
    Firework(Tint),
}

impl Scatter {
    pub fn draw(self, painter: &mut Painter, at: Vec2, progress: f32, age: f32) {
        let late_fade = (4.0 * (1.0 - progress)).min(1.0);
        let fade_in_place = |painter: &mut Painter, piece| {
            let opacity = 1.0 - Ease::InOut.between(0.0, 0.2, age);
            draw_piece(painter, piece, at, Pose { opacity, face: 2, ..Pose::AT_REST });
        };
        match self {
            Self::Flung { piece, .. } if painter.reduces_motion() => fade_in_place(painter, piece),
            Self::Butterfly { color, .. } if painter.reduces_motion() => {
                fade_in_place(painter, Piece::Plain(color));
                let shown = Ease::ThereAndBack.between(0.0, 0.6, progress);
                painter.add(painter.sprite(Art::FxButterfly, at, 0.9).tinted(animal(color).tint.faded(shown)));
            }
            _ if painter.reduces_motion() => {}
            Self::Particle { spin, .. } if !painter.shows_particle(spin.to_bits()) => {}
            Self::Particle { art, velocity, spin, width, tint } => {
                const GRAVITY: Vec2 = vec2(0.0, 9.0);
                let place = at + velocity * age * (1.0 - 0.3 * progress) + GRAVITY * age * age / 2.0;
                let sprite = painter.sprite(art, place, width * (1.0 - 0.5 * progress * progress));
                painter.add(sprite.turned(spin * (age + 1.0)).tinted(tint.faded(late_fade)));
            }
            Self::Flung { piece, velocity } => {
                const GRAVITY: Vec2 = vec2(0.0, 26.0);
                let place = at + velocity * age * (1.0 - 0.35 * progress) + GRAVITY * age * age / 2.0;
                let pose = Pose {
                    scale: Vec2::splat((1.0 + 0.3 * Ease::ThereAndBack.at(progress)) * (1.0 - Ease::In.at(progress))),
                    angle: (velocity.x * 1.6 + 3.0_f32.copysign(velocity.x)) * age,
                    whiteness: 0.7 * (1.0 - 5.0 * progress).max(0.0),
                    face: 1,
                    ..Pose::AT_REST
                };
                draw_piece(painter, piece, place, pose);
            }
            Self::Butterfly { color, by } => {
                let phase = at.x * 1.7 + at.y * 2.9;
                let sway = (age * 7.0 + phase).sin();
                let place = at + by * progress * (0.2 + 0.8 * progress) + Vec2::X * 0.5 * sway * progress;
                let width =
                    1.3 * Ease::Overshoot.between(0.0, 0.14, progress) * (1.0 - Ease::In.between(0.6, 1.0, progress));
                let wings = 0.74 + 0.26 * (age * 26.0 + phase).cos();
                let sprite = painter.sprite(Art::FxButterfly, place, 0.0).sized(vec2(wings, 1.0) * width);
                painter.add(sprite.turned(0.1 * by.x + 0.3 * sway).tinted(animal(color).tint));
            }
            Self::Smoke(radius) => {
                let (puffs, rolled) = (5 + 2 * radius as u8, 1.0 - (1.0 - progress).powi(3));
                for puff in 0..puffs {
                    let (angle, bulk) =
                        (f32::from(puff) * TAU / f32::from(puffs) + at.x, [1.0, 0.72][usize::from(puff % 2)]);
                    let place = at + Vec2::from_angle(angle) * radius * rolled * (0.6 + 0.4 * bulk);
                    let width = (0.55 + 0.25 * radius) * bulk * Ease::ThereAndBack.at(progress.sqrt());
                    painter.add(painter.sprite(Art::FxPuff, place, width).turned(angle + progress));
                }
            }
            Self::Firework(tint) => {
                const SPARKS: u8 = 12;
                let (spread, middle) = (1.0 - (1.0 - progress).powi(3), at + Vec2::Y * 0.7 * progress * progress);
                let size = Ease::Out.between(0.0, 0.1, progress) * (1.0 - Ease::In.between(0.4, 1.0, progress));
                for spark in 0..SPARKS {
                    let angle = f32::from(spark) * TAU / f32::from(SPARKS) + at.x;
                    let way = Vec2::from_angle(angle) * spread;
                    let petal = painter.sprite(Art::FxPetal, middle + way * 1.25, 0.75 * size);
                    painter.add(petal.turned(angle + 1.2).tinted(tint));
                    let star =
                        painter.sprite(Art::FxStar, middle + way.rotate(Vec2::from_angle(0.26)) * 2.1, 0.5 * size);
                    painter.add(star.turned(age * 5.0));
                }
            }
        }
    }
}
