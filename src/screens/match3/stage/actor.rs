//! An actor is the sprite of one piece or element, with its current movement and animation.

use super::animation::Animation;
use crate::engine::{Ease, Seconds, Span};
use crate::rules::match3::{Cell, Content, Element};
use crate::ui::motion;
use crate::views::board::{Figure, Pose, center_of};
use glam::{Vec2, Vec2Swizzles, vec2};
use std::f32::consts::TAU;

const FLINCH: Seconds = 0.4;

#[derive(Clone, Copy)]
pub struct Actor {
    pub figure: Figure,
    pub movement: Movement,
    pub animation: (Animation, Span),
    /// The shove of a blast nearby, which adds to whatever else it is doing.
    flinch: (Vec2, Span),
    /// The actor is not drawn before this time.
    pub visible_from: Seconds,
    /// The actor has been removed from the grid and is playing its last animation. It is drawn over the others.
    pub leaving: bool,
}

#[derive(Clone, Copy)]
pub enum ActorCommand {
    Move(Movement),
    Animate(Animation, Seconds),
    Flinch(Vec2),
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
    /// Leans back, and then rushes in.
    Gathering,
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
    /// A piece of the first board, which falls from behind the top of the frame.
    Drop,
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
            Easing::Gathering => 1.0 - Ease::Overshoot.at(1.0 - progress),
        }
    }
}

impl Actor {
    pub fn new(figure: Figure, cell: Cell, visible_from: Seconds) -> Self {
        let movement = Movement::glide(cell, cell, Span::PAST, Ease::Out, MovementPath::Straight);
        let (animation, flinch) = ((Animation::Blink, Span::PAST), (Vec2::ZERO, Span::PAST));
        Self { figure, movement, animation, flinch, visible_from, leaving: false }
    }

    /// Applies `command`. Returns the time at which the actor's movement and animation will both have ended.
    pub fn apply(&mut self, command: ActorCommand, now: Seconds) -> Seconds {
        match command {
            ActorCommand::Move(movement) => self.movement = movement,
            ActorCommand::Animate(animation, length) => self.animation = (animation, Span::new(now, length)),
            ActorCommand::Flinch(push) => self.flinch = (push, Span::new(now, FLINCH)),
            ActorCommand::SetContent(content) => self.figure.content = content,
            ActorCommand::SetOver(over) => self.figure.over = over,
        }
        self.movement.span.end.max(self.animation.1.end).max(self.flinch.1.end)
    }

    /// The cell that it is in, or is moving to.
    pub fn cell(&self) -> Cell {
        Cell::new(self.movement.to.x as i32, self.movement.to.y as i32)
    }

    pub fn rests_on(&self, cell: Cell, now: Seconds) -> bool {
        let place = self.movement.from.lerp(self.movement.to, self.movement.covered(now));
        !self.leaving && self.visible_from <= now && place.distance(center_of(cell)) < 1e-3
    }

    /// Whether it is drawn over the other actors, and over the light behind it.
    pub fn is_in_front(&self, now: Seconds) -> bool {
        self.leaving || self.animation.0 == Animation::Born && now < self.animation.1.end
    }

    /// Where it is seen to be. `None` while it is mostly out of sight.
    pub fn place(&self, now: Seconds) -> Option<Vec2> {
        let (Movement { from, to, path, .. }, covered) = (self.movement, self.movement.covered(now));
        match path {
            // The level's card has shown the first board, so its pieces can be played before they have landed.
            MovementPath::Drop => Some(to),
            _ if now < self.visible_from => None,
            MovementPath::Entry => (covered >= 0.5).then_some(to),
            MovementPath::Warp { .. } => Some(if covered < 0.5 { from } else { to }),
            _ => Some(from.lerp(to, covered)),
        }
    }

    /// `is_calm` is for reduced motion.
    pub fn pose(&self, now: Seconds, is_calm: bool) -> Pose {
        let mut pose = self.animation.0.pose(self.animation.1, now, is_calm);
        let (push, flinch) = (self.flinch.0, self.flinch.1.progress(now));
        if flinch < 0.6 {
            pose.face = 1;
        }
        if is_calm {
            return pose;
        }
        if flinch < 1.0 {
            // Shoved away at once, and then back past its place like a spring.
            let recoil = (flinch.powf(0.6) * TAU).sin() * (1.0 - flinch).powi(2) * 1.3;
            pose.offset += push * recoil;
            pose.angle += push.x * recoil;
            pose.scale *= 1.0 + (push.abs().yx() - push.abs()) * 0.6 * recoil;
        }
        if let Easing::Falling(_) = self.movement.easing
            && (self.movement.span.start..self.movement.span.end).contains(&now)
        {
            let Movement { from, to, span, .. } = self.movement;
            let speed = (to.y - from.y).max(1.0) / (span.end - span.start) as f32;
            pose.scale *= 1.0 + vec2(-0.07, 0.1) * (speed / motion::TOP_FALL_SPEED).min(1.0);
        }
        pose
    }
}
