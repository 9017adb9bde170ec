//! An actor is the sprite of one piece or element, with its current movement and animation.

use crate::engine::{Ease, Seconds, Span};
use crate::rules::match3::{Cell, Content, Element};
use crate::views::board::{Figure, Pose, center_of};
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy)]
pub struct Actor {
    pub figure: Figure,
    pub movement: Movement,
    pub animation: (Animation, Span),
    /// The actor is not drawn before this time.
    pub visible_from: Seconds,
    /// The actor has been removed from the grid and is playing its last animation. It is drawn over the others.
    pub leaving: bool,
}

#[derive(Clone, Copy)]
pub enum ActorCommand {
    Move(Movement),
    Animate(Animation, Seconds),
    SetContent(Content),
    SetOver(Option<Element>),
}

#[derive(Clone, Copy)]
pub struct Movement {
    pub from: Vec2,
    pub to: Vec2,
    pub span: Span,
    pub easing: Easing,
    pub path: MovementPath,
}

#[derive(Clone, Copy)]
pub enum Easing {
    Eased(Ease),
    /// Constant acceleration. The value is the starting speed as a fraction of the average speed.
    Falling(f32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum MovementPath {
    Straight,
    /// Straight, and drawn over the other actors.
    Lifted,
    Curved,
    Hop,
    /// For portals and belts: leaves the first cell in the direction `out`, and enters the second in the direction
    /// `into`.
    Warp {
        out: Vec2,
        into: Vec2,
    },
    /// A new piece, which slides in through the top of its cell.
    Entry,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Animation {
    Blink,
    /// Leaning towards the swap that a hint suggests.
    Wiggle(Vec2),
    Land,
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

impl Movement {
    pub fn glide(from: Cell, to: Cell, span: Span, ease: Ease, path: MovementPath) -> Self {
        Self { from: center_of(from), to: center_of(to), span, easing: Easing::Eased(ease), path }
    }

    pub fn covered(&self, now: Seconds) -> f32 {
        let progress = self.span.progress(now);
        match self.easing {
            Easing::Eased(ease) => ease.at(progress),
            Easing::Falling(first_speed) => progress * (first_speed + (1.0 - first_speed) * progress),
        }
    }
}

impl Actor {
    pub fn new(figure: Figure, cell: Cell, visible_from: Seconds) -> Self {
        let movement = Movement::glide(cell, cell, Span::PAST, Ease::Out, MovementPath::Straight);
        Self { figure, movement, animation: (Animation::Blink, Span::PAST), visible_from, leaving: false }
    }

    /// Applies `command`. Returns the time at which the actor's movement and animation will both have ended.
    pub fn apply(&mut self, command: ActorCommand, now: Seconds) -> Seconds {
        match command {
            ActorCommand::Move(movement) => self.movement = movement,
            ActorCommand::Animate(animation, length) => self.animation = (animation, Span::new(now, length)),
            ActorCommand::SetContent(content) => self.figure.content = content,
            ActorCommand::SetOver(over) => self.figure.over = over,
        }
        self.movement.span.end.max(self.animation.1.end)
    }

    /// The cell that it is in, or is moving to.
    pub fn cell(&self) -> Cell {
        Cell::new(self.movement.to.x as i32, self.movement.to.y as i32)
    }

    pub fn rests_on(&self, cell: Cell, now: Seconds) -> bool {
        let place = self.movement.from.lerp(self.movement.to, self.movement.covered(now));
        !self.leaving && self.visible_from <= now && place.distance(center_of(cell)) < 1e-3
    }

    pub fn pose(&self, now: Seconds) -> Pose {
        const STILL: Pose = Pose::AT_REST;
        const HAPPY: Pose = Pose { face: 2, ..STILL };
        let (animation, span) = self.animation;
        if now >= span.end {
            return STILL;
        }
        let progress = span.progress(now);
        let (swell, left) = (Ease::ThereAndBack.at(progress), 1.0 - progress);
        let oscillate = |frequency: f32| ((now - span.start) as f32 * frequency * TAU).sin();
        match animation {
            Animation::Blink => Pose { face: 1, ..STILL },
            Animation::Wiggle(towards) => {
                let lean = (progress * 3.0 * PI).sin().powi(2) * swell.sqrt();
                Pose {
                    offset: towards * 0.16 * lean,
                    scale: Vec2::splat(1.0 + 0.08 * swell),
                    angle: 0.1 * swell * oscillate(3.3),
                    ..HAPPY
                }
            }
            // The offset keeps the bottom of the sprite in place as it squashes.
            Animation::Land => {
                Pose { offset: vec2(0.0, 0.06 * swell), scale: 1.0 + vec2(0.09, -0.13) * swell, ..STILL }
            }
            Animation::Clear => Pose {
                scale: Vec2::splat(1.0 + 0.25 * Ease::Out.at(progress)),
                opacity: 1.0 - progress.powi(3),
                ..HAPPY
            },
            Animation::Appear => Pose {
                scale: Vec2::splat(Ease::Overshoot.at(progress) + 0.2 * swell),
                whiteness: 0.7 * left * left,
                ..STILL
            },
            Animation::Change => Pose { scale: Vec2::splat(1.0 + 0.3 * swell), whiteness: 0.8 * left, ..STILL },
            Animation::Knock => Pose {
                offset: vec2(0.07 * left * oscillate(14.0), 0.0),
                scale: Vec2::splat(1.0 + 0.06 * swell),
                ..STILL
            },
            Animation::Shiver => {
                Pose { offset: vec2(0.035 * oscillate(13.0), 0.0), whiteness: 0.3 * progress, ..HAPPY }
            }
            Animation::Charge => {
                let held = (swell * 2.5).min(1.0);
                Pose {
                    scale: Vec2::splat(1.0 + 0.45 * held),
                    angle: 0.12 * held * oscillate(7.0),
                    whiteness: 0.35 * progress,
                    ..HAPPY
                }
            }
            Animation::Shuffle => {
                Pose { scale: Vec2::splat(1.0 - 0.7 * swell), angle: TAU * Ease::InOut.at(progress), ..STILL }
            }
            Animation::Shrink => Pose { scale: Vec2::splat(1.0 - Ease::InOut.at(progress)), face: 1, ..STILL },
            Animation::Exit => Pose {
                offset: vec2(0.0, 0.6 * Ease::Out.at(progress)),
                scale: Vec2::splat(1.0 - 0.2 * progress),
                ..STILL
            },
        }
    }
}
