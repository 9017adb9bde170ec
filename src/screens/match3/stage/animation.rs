//! The animations that an actor plays where it stands.

use crate::engine::{Ease, Seconds, Span};
use crate::rules::match3::Axis;
use crate::views::board::Pose;
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy, PartialEq)]
pub enum Animation {
    Blink,
    /// Leaning towards the swap that a hint suggests.
    Wiggle(Vec2),
    Land,
    /// The squash and rebound at the end of a fall. The value is its force, from 0 to 1.
    Thud(f32),
    /// Melting into the special that its match makes.
    Gather,
    /// A new special bursts out, larger than its cell and over its neighbours, and settles.
    Born,
    /// The wind-ups of a blaster, a bomb and a flyer.
    Coil(Axis),
    Swell,
    Crouch,
    /// A jump for joy, this many cells high.
    Cheer(f32),
    Clear,
    /// Scaling up from zero.
    Appear,
    /// Flashing as it turns into something else.
    Change,
    Knock,
    Shiver,
    Charge,
    /// Shrinking and swelling again in the middle of a shuffle.
    Shuffle,
    /// Shrinking away under whatever takes its place.
    Shrink,
    /// Dropping out through an exit.
    Exit,
}

impl Animation {
    /// With `is_calm`, what only decorates keeps its face and its brightness, and stays still.
    pub fn pose(self, span: Span, now: Seconds, is_calm: bool) -> Pose {
        let pose = self.lively_pose(span, now);
        match self {
            Self::Thud(_) | Self::Born | Self::Coil(_) | Self::Swell | Self::Crouch | Self::Cheer(_) | Self::Shiver
                if is_calm =>
            {
                Pose { face: pose.face, whiteness: pose.whiteness, ..Pose::AT_REST }
            }
            _ => pose,
        }
    }

    fn lively_pose(self, span: Span, now: Seconds) -> Pose {
        const STILL: Pose = Pose::AT_REST;
        const HAPPY: Pose = Pose { face: 2, ..STILL };
        if now >= span.end {
            return STILL;
        }
        let progress = span.progress(now);
        let (swell, left) = (Ease::ThereAndBack.at(progress), 1.0 - progress);
        let oscillate = |frequency: f32| ((now - span.start) as f32 * frequency * TAU).sin();
        match self {
            Self::Blink => Pose { face: 1, ..STILL },
            Self::Wiggle(towards) => {
                let lean = (progress * 3.0 * PI).sin().powi(2) * swell.sqrt();
                Pose {
                    offset: towards * 0.16 * lean,
                    scale: Vec2::splat(1.0 + 0.08 * swell),
                    angle: 0.1 * swell * oscillate(3.3),
                    ..HAPPY
                }
            }
            // The offset keeps the bottom of the sprite in place as it squashes.
            Self::Land => Pose { offset: vec2(0.0, 0.06 * swell), scale: 1.0 + vec2(0.09, -0.13) * swell, ..STILL },
            Self::Thud(force) => {
                let part = |start, end| Ease::ThereAndBack.between(start, end, progress) * force;
                let (squash, hop) = (part(0.0, 0.36) + 0.25 * part(0.76, 1.0), part(0.32, 0.78));
                Pose {
                    offset: vec2(0.0, 0.11 * squash - 0.11 * hop),
                    scale: 1.0 + vec2(0.17, -0.23) * squash + vec2(-0.04, 0.06) * hop,
                    face: usize::from(squash > 0.7),
                    ..STILL
                }
            }
            Self::Gather => Pose {
                scale: Vec2::splat(1.0 + 0.18 * swell - 0.35 * progress.powi(4)),
                whiteness: 0.75 * progress.powi(3),
                ..HAPPY
            },
            Self::Born => {
                let size =
                    0.6 + 1.1 * Ease::Out.between(0.0, 0.3, progress) - 0.7 * Ease::InOut.between(0.35, 1.0, progress);
                Pose { scale: Vec2::splat(size), whiteness: 0.8 * left.powi(5), ..HAPPY }
            }
            Self::Coil(axis) => {
                let squeeze = if axis == Axis::Row { vec2(-0.28, 0.4) } else { vec2(0.4, -0.28) };
                Pose { scale: 1.0 + squeeze * Ease::Out.at(progress), whiteness: 0.4 * progress, ..HAPPY }
            }
            Self::Swell => Pose {
                scale: Vec2::splat(1.0 + 0.75 * Ease::Out.at(progress)),
                angle: 0.14 * progress * oscillate(11.0),
                whiteness: 0.7 * progress * progress,
                ..HAPPY
            },
            Self::Crouch => Pose { offset: vec2(0.0, 0.14 * swell), scale: 1.0 + vec2(0.25, -0.25) * swell, ..HAPPY },
            Self::Cheer(height) => {
                let part = |start, end| Ease::ThereAndBack.between(start, end, progress);
                let (squash, jump) = (part(0.0, 0.2) + part(0.8, 1.0), part(0.16, 0.84));
                Pose {
                    offset: vec2(0.0, 0.08 * squash - height * jump),
                    scale: 1.0 + vec2(0.12, -0.17) * squash + vec2(0.08, 0.14) * jump,
                    angle: 0.14 * jump * oscillate(2.5),
                    ..HAPPY
                }
            }
            Self::Clear => Pose {
                scale: Vec2::splat(1.0 + 0.25 * Ease::Out.at(progress)),
                opacity: 1.0 - progress.powi(3),
                ..HAPPY
            },
            Self::Appear => Pose {
                scale: Vec2::splat(Ease::Overshoot.at(progress) + 0.2 * swell),
                whiteness: 0.7 * left * left,
                ..STILL
            },
            Self::Change => Pose { scale: Vec2::splat(1.0 + 0.3 * swell), whiteness: 0.8 * left, ..STILL },
            Self::Knock => Pose {
                offset: vec2(0.07 * left * oscillate(14.0), 0.0),
                scale: Vec2::splat(1.0 + 0.06 * swell),
                ..STILL
            },
            Self::Shiver => Pose { offset: vec2(0.035 * oscillate(13.0), 0.0), whiteness: 0.3 * progress, ..HAPPY },
            Self::Charge => {
                let held = (swell * 2.5).min(1.0);
                Pose {
                    scale: Vec2::splat(1.0 + 0.45 * held),
                    angle: 0.12 * held * oscillate(7.0),
                    whiteness: 0.35 * progress,
                    ..HAPPY
                }
            }
            Self::Shuffle => {
                Pose { scale: Vec2::splat(1.0 - 0.7 * swell), angle: TAU * Ease::InOut.at(progress), ..STILL }
            }
            Self::Shrink => Pose { scale: Vec2::splat(1.0 - Ease::InOut.at(progress)), face: 1, ..STILL },
            Self::Exit => Pose {
                offset: vec2(0.0, 0.6 * Ease::Out.at(progress)),
                scale: Vec2::splat(1.0 - 0.2 * progress),
                ..STILL
            },
        }
    }
}
