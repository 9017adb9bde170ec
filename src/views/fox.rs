//! Fox, the host: a puppet of a body, a tail, two arms and a head for each mood.

use crate::engine::{Ease, Seconds, Span, Tween};
use crate::resources::Art;
use crate::ui::Painter;
use glam::{Vec2, Vec4, vec2, vec4};
use std::f32::consts::TAU;

/// How far Fox reaches above its seat, and how far its legs hang below it.
pub const FOX_ABOVE_SEAT: f32 = 394.0;
pub const FOX_BELOW_SEAT: f32 = 96.0;

const CHANGE_OF_POSE: Seconds = 0.24;
/// How long Fox hops when it starts to cheer, or trembles when it ducks.
const OUTBURST: Seconds = 1.0;
const BLINK_PERIOD: Seconds = 3.7;

/// Each part's art, its size, and the point on it that it turns about.
type Part = (Art, Vec2, Vec2);
const BODY: Part = (Art::FoxSitting, vec2(228.0, 260.0), vec2(104.0, 160.0));
const TAIL: Part = (Art::FoxTail, vec2(204.0, 248.0), vec2(16.0, 216.0));
const LEFT_ARM: Part = (Art::FoxArmLeft, vec2(76.0, 140.0), vec2(40.0, 28.0));
const RIGHT_ARM: Part = (Art::FoxArmRight, vec2(76.0, 140.0), vec2(36.0, 28.0));
const HEDGE: Part = (Art::FoxHedge, vec2(396.0, 152.0), vec2(200.0, 36.0));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Cheering,
    Ducking,
    Fretting,
    Proud,
}

#[derive(Clone, Copy)]
pub struct Fox {
    mood: Mood,
    /// The pose that it is moving from.
    earlier_pose: Vec4,
    changed_at: Seconds,
    /// Where it is looking, from -1 for the left to 1 for the right.
    gaze: Tween,
}

impl Mood {
    /// The angles of the left arm, the right arm and the head in degrees, and how far the head sinks.
    fn pose(self) -> Vec4 {
        match self {
            Self::Calm => vec4(22.0, -22.0, -3.0, 0.0),
            Self::Cheering => vec4(119.0, -119.0, 4.0, -10.0),
            Self::Ducking => vec4(136.0, -136.0, 0.0, 30.0),
            Self::Fretting => vec4(-110.0, -16.0, -6.0, 0.0),
            Self::Proud => vec4(-64.0, -22.0, -8.0, -8.0),
        }
    }

    fn head(self) -> Art {
        match self {
            Self::Calm => Art::FoxHeadCalm,
            Self::Cheering => Art::FoxHeadCheering,
            Self::Ducking => Art::FoxHeadDucking,
            Self::Fretting => Art::FoxHeadFretting,
            Self::Proud => Art::FoxHeadProud,
        }
    }
}

impl Fox {
    /// Already at rest in `mood`.
    pub fn new(mood: Mood) -> Self {
        Self { mood, earlier_pose: mood.pose(), changed_at: -OUTBURST, gaze: Tween::resting(0.0) }
    }

    pub fn mood(&self) -> Mood {
        self.mood
    }

    pub fn set_mood(&mut self, mood: Mood, now: Seconds) {
        if mood != self.mood {
            self.earlier_pose = self.pose(Span::new(self.changed_at, CHANGE_OF_POSE).progress(now));
            (self.mood, self.changed_at) = (mood, now);
        }
    }

    /// `side` runs from -1 for the left to 1 for the right.
    pub fn look(&mut self, side: f32, now: Seconds) {
        self.gaze.animate_to(side.clamp(-1.0, 1.0), Span::new(now, CHANGE_OF_POSE), Ease::Out);
    }

    /// Draws it sitting on the origin.
    pub fn draw(&self, painter: &mut Painter) {
        let (pose, wave) = (self.drawn_pose(painter), self.outburst(painter));
        let (cheer, breath) = (if self.mood == Mood::Cheering { wave } else { 0.0 }, painter.sway(3.1, 0.0));
        let seat = vec2(0.0, -34.0 * cheer.abs());
        let wag = 12.0 + 11.0 * painter.sway(2.3, 0.3) + 14.0 * cheer;
        draw_part(painter, TAIL, seat + vec2(46.0, -22.0), wag);
        draw_part(painter, BODY, seat, 0.0);
        self.draw_head_at(painter, seat + vec2(0.0, -144.0), pose, wave);
        let flap = 2.5 * breath + 18.0 * cheer;
        draw_part(painter, LEFT_ARM, seat + vec2(-52.0, -112.0 - breath), pose.x + flap);
        draw_part(painter, RIGHT_ARM, seat + vec2(52.0, -112.0 - breath), pose.y - flap);
    }

    /// Draws only its head, with its chin on the origin.
    pub fn draw_head(&self, painter: &mut Painter) {
        let (pose, wave) = (self.drawn_pose(painter), self.outburst(painter));
        self.draw_head_at(painter, Vec2::ZERO, pose, wave);
    }

    /// Draws the hedge that it sits on, with its seat on the origin.
    pub fn draw_hedge(painter: &mut Painter) {
        draw_part(painter, HEDGE, Vec2::ZERO, 0.0);
    }

    fn draw_head_at(&self, painter: &mut Painter, neck: Vec2, pose: Vec4, wave: f32) {
        let gaze = painter.value(self.gaze);
        let neck = neck + vec2(7.0 * gaze, pose.w - 2.5 * painter.sway(3.1, -0.08));
        let angle = pose.z + 7.0 * gaze + 2.0 * painter.sway(5.3, 0.0) + 4.0 * wave;
        let mut draw =
            |art, shift| draw_part(painter, (art, vec2(368.0, 284.0), vec2(184.0, 260.0)), neck + shift, angle);
        draw(self.mood.head(), Vec2::ZERO);
        if self.mood != Mood::Calm {
            return;
        }
        draw(Art::FoxIrises, vec2(5.5 * gaze, 3.0 + 2.0 * gaze.abs()));
        if painter.sway(BLINK_PERIOD, 0.0) > 0.992 {
            draw_part(painter, (Art::FoxEyelids, vec2(368.0, 284.0), vec2(184.0, 260.0)), neck, angle);
        }
    }

    fn pose(&self, progress: f32) -> Vec4 {
        self.earlier_pose.lerp(self.mood.pose(), Ease::Overshoot.at(progress))
    }

    fn drawn_pose(&self, painter: &mut Painter) -> Vec4 {
        self.pose(painter.progress(Span::new(self.changed_at, CHANGE_OF_POSE)))
    }

    /// A wave between -1 and 1 that dies away after a change to an excited mood.
    fn outburst(&self, painter: &mut Painter) -> f32 {
        let turns = match self.mood {
            _ if painter.reduces_motion() => return 0.0,
            Mood::Cheering => 1.5,
            Mood::Ducking | Mood::Fretting => 3.0,
            Mood::Calm | Mood::Proud => return 0.0,
        };
        let progress = painter.progress(Span::new(self.changed_at, OUTBURST));
        (progress * turns * TAU).sin() * (1.0 - Ease::In.at(progress))
    }
}

/// Puts the part's pivot on `joint`, and turns it clockwise by `degrees`.
fn draw_part(painter: &mut Painter, (art, size, pivot): Part, joint: Vec2, degrees: f32) {
    let angle = degrees.to_radians();
    let center = joint + Vec2::from_angle(angle).rotate(size / 2.0 - pivot);
    painter.add(painter.sprite(art, center, size.x).turned(angle));
}
