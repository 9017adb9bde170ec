//! Draws a special that has left its cell to wind up a show: one of a pair, or a rainbow.

use super::bow;
use crate::engine::Ease;
use crate::resources::Art;
use crate::rules::match3::{Content, Piece};
use crate::ui::{Painter, palette};
use crate::views::board::{Figure, Pose};
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// A rainbow that stays after its wind-up shrinks away in this many seconds.
const EXIT: f32 = 0.12;

/// What a performer does in its wind-up.
#[derive(Clone, Copy)]
pub struct Act {
    /// How many times as large it grows.
    pub size: f32,
    /// It circles the show's middle at this distance, this many times, ever faster, and then dives in.
    pub radius: f32,
    pub laps: f32,
    /// Turns about its own middle.
    pub spins: f32,
    pub throbs: f32,
}

#[derive(Clone, Copy)]
pub struct Performer {
    pub piece: Piece,
    pub act: Act,
    pub home: Vec2,
    /// The angle at which it joins its circle.
    pub bearing: f32,
    /// In seconds.
    pub wind_up: f32,
}

pub fn draw_piece(painter: &mut Painter, piece: Piece, at: Vec2, pose: Pose) {
    Figure::from(Content::Piece(piece)).draw(painter, None, at, pose);
}

impl Act {
    /// It rises over the show's middle, and stays there.
    pub const fn rising(size: f32) -> Self {
        Self { size, radius: 0.0, laps: 0.0, spins: 0.0, throbs: 0.0 }
    }

    pub const fn circling(size: f32, radius: f32, laps: f32) -> Self {
        Self { radius, laps, ..Self::rising(size) }
    }
}

impl Performer {
    /// `age` and `left` are the seconds since it began and until it ends.
    pub fn draw(self, painter: &mut Painter, middle: Vec2, age: f32, left: f32) {
        let (act, progress) = (self.act, (age / self.wind_up).min(1.0));
        if painter.reduces_motion() {
            let glow = palette::PALE_GOLD.faded(progress.min(left / EXIT));
            painter.add(painter.sprite(Art::FxGlow, self.home, 1.2 + act.size).tinted(glow));
            return draw_piece(painter, self.piece, self.home, Pose { opacity: left / EXIT, ..Pose::AT_REST });
        }
        let throb = 0.2 * (progress * act.throbs * PI).sin().powi(2);
        let growth = if act.throbs > 0.0 { progress } else { Ease::Overshoot.between(0.0, 0.6, progress) };
        // It draws breath just before the impact.
        let breath = 0.16 * Ease::ThereAndBack.between(0.78, 1.0, progress);
        let is_rainbow = self.piece == Piece::Rainbow;
        let exit =
            if is_rainbow && age + left > self.wind_up + EXIT { Ease::Out.between(0.0, EXIT, left) } else { 1.0 };
        let size = (1.0 + (act.size - 1.0) * growth) * (1.0 + throb - breath) * exit;
        if act.radius > 0.0 && progress < 1.0 {
            let earlier = |lag: f32| self.place(middle, (progress - 0.26 * lag).max(0.0));
            if is_rainbow {
                bow::draw_ribbon(painter, 0.36 * size, earlier);
            } else {
                for lag in [0.75, 0.6, 0.45, 0.3] {
                    painter.add(painter.sprite(Art::FxSparkle, earlier(lag), 1.0 - lag).turned(age * 6.0));
                }
            }
        }
        let wings = if is_rainbow { 1.0 - 0.3 * (age * 4.0 * PI).sin().powi(2) } else { 1.0 };
        let pose = Pose {
            scale: vec2(wings, 1.0) * size,
            angle: act.spins * TAU * Ease::InOut.between(0.0, 0.85, progress) + throb * 0.5 * (age * 60.0).sin(),
            whiteness: 0.6 * Ease::In.between(0.7, 1.0, progress) * (1.0 - (age - self.wind_up) / EXIT).clamp(0.0, 1.0),
            face: 2,
            ..Pose::AT_REST
        };
        draw_piece(painter, self.piece, self.place(middle, progress), pose);
    }

    fn place(self, middle: Vec2, progress: f32) -> Vec2 {
        let angle = self.bearing + self.act.laps * TAU * progress * (0.4 + 0.6 * progress);
        let radius =
            self.act.radius * Ease::Out.between(0.0, 0.3, progress) * (1.0 - Ease::In.between(0.7, 1.0, progress));
        self.home.lerp(middle, Ease::InOut.between(0.0, 0.4, progress)) + Vec2::from_angle(angle) * radius
    }
}
