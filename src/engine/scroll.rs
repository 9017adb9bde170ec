//! Scrolling along one axis, with momentum and soft ends. Like a tween it is a function of time, never stepped.

use super::{Ease, Gesture, Seconds, Span, Tween};
use glam::Vec2;
use std::ops::RangeInclusive;

/// A fling's speed decays with this time constant, and it stops after `GLIDE` time constants.
const FRICTION: Seconds = 0.32;
const GLIDE: Seconds = 6.0;
/// The finger's speed is averaged over about this long, so a finger that has stopped flings nothing.
const SPEED_WINDOW: Seconds = 0.05;
const SETTLE: Seconds = 0.3;
// Lengths are in the units of the offset, for a screen about a thousand of them across.
const DRAG_THRESHOLD: f32 = 24.0;
const MAX_OVERSCROLL: f32 = 160.0;
const TOP_SPEED: f32 = 14_000.0;
/// Below this speed the content counts as still: a touch on it is a tap, and a release does not fling it.
const MIN_FLING_SPEED: f32 = 150.0;

/// The offset grows as the finger moves up the screen.
pub struct Scroll {
    range: RangeInclusive<f32>,
    motion: Motion,
}

enum Motion {
    Eased(Tween),
    Held(Hold),
    Flung { from: f32, speed: f32, span: Span },
}

struct Hold {
    /// The raw offset, before the rubber-band resistance at the ends is applied.
    offset: f32,
    finger: f32,
    speed: f32,
    moved_at: Seconds,
    is_drag: bool,
}

impl Scroll {
    pub fn new(range: RangeInclusive<f32>, offset: f32) -> Self {
        let mut scroll = Self { range: *range.start()..=range.end().max(*range.start()), motion: rest(0.0) };
        scroll.motion = rest(scroll.clamped(offset));
        scroll
    }

    pub fn at(&self, now: Seconds) -> f32 {
        match &self.motion {
            Motion::Eased(tween) => tween.at(now),
            Motion::Held(hold) => self.resisted(hold.offset),
            &Motion::Flung { from, speed, span } => {
                let time = (now.min(span.end) - span.start).max(0.0);
                let free = from + speed * (FRICTION * (1.0 - (-time / FRICTION).exp())) as f32;
                // Past an end it overscrolls a little, and springs back by the time that the fling ends.
                let inside = self.clamped(free);
                inside + (self.resisted(free) - inside) * Ease::InOut.at(1.0 - span.progress(now))
            }
        }
    }

    pub fn can_move(&self) -> bool {
        self.range.start() < self.range.end()
    }

    /// The time span of the current animation.
    pub fn span(&self) -> Span {
        match &self.motion {
            Motion::Eased(tween) => tween.span(),
            Motion::Held(_) => Span::PAST,
            Motion::Flung { span, .. } => *span,
        }
    }

    pub fn glide_to(&mut self, offset: f32, span: Span) {
        let mut tween = Tween::resting(self.at(span.start));
        tween.animate_to(self.clamped(offset), span, Ease::Out);
        self.motion = Motion::Eased(tween);
    }

    /// For a wheel or a key. Steps in quick succession add up.
    pub fn nudge(&mut self, by: f32, now: Seconds) {
        let from = if let Motion::Eased(tween) = &self.motion { tween.goal() } else { self.at(now) };
        self.glide_to(from + by, Span::new(now, SETTLE));
    }

    /// Handles a gesture that began at `origin`, where a unit is `scale` pixels. Returns true once the scroll has
    /// claimed the gesture (it became a drag, or stopped a fling), so the caller must not treat it as a tap.
    pub fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, scale: f32, now: Seconds) -> bool {
        if gesture == Gesture::Press {
            let offset = self.at(now);
            let is_drag = (self.at(now + SPEED_WINDOW) - offset).abs() > MIN_FLING_SPEED * SPEED_WINDOW as f32;
            let (offset, finger) = (self.unresisted(offset), origin.y / scale);
            self.motion = Motion::Held(Hold { offset, finger, speed: 0.0, moved_at: now, is_drag });
        }
        let Motion::Held(hold) = &mut self.motion else { return false };
        if let Gesture::Drag(at) | Gesture::Lift(at) = gesture {
            hold.move_to(at.y / scale, now);
        }
        let (is_drag, speed) = (hold.is_drag, hold.speed.clamp(-TOP_SPEED, TOP_SPEED));
        match gesture {
            Gesture::Lift(_) => self.release(speed, now),
            Gesture::End | Gesture::Swipe(_) => self.release(0.0, now),
            _ => {}
        }
        is_drag
    }

    fn release(&mut self, speed: f32, now: Seconds) {
        let from = self.at(now);
        if speed.abs() < MIN_FLING_SPEED || !self.range.contains(&from) {
            return self.glide_to(from, Span::new(now, SETTLE));
        }
        let reach = speed * FRICTION as f32;
        let share_inside = Seconds::from((self.clamped(from + reach) - from) / reach);
        let until_end = -FRICTION * (1.0 - share_inside).max(0.0).ln();
        let length = (until_end + 2.0 * SETTLE).min(FRICTION * GLIDE);
        self.motion = Motion::Flung { from, speed, span: Span::new(now, length) };
    }

    fn clamped(&self, offset: f32) -> f32 {
        offset.clamp(*self.range.start(), *self.range.end())
    }

    fn resisted(&self, offset: f32) -> f32 {
        let beyond = offset - self.clamped(offset);
        self.clamped(offset) + MAX_OVERSCROLL * beyond / (2.0 * MAX_OVERSCROLL + beyond.abs())
    }

    fn unresisted(&self, offset: f32) -> f32 {
        let beyond = offset - self.clamped(offset);
        self.clamped(offset) + 2.0 * MAX_OVERSCROLL * beyond / (MAX_OVERSCROLL - beyond.abs()).max(1.0)
    }
}

fn rest(offset: f32) -> Motion {
    Motion::Eased(Tween::resting(offset))
}

impl Hold {
    fn move_to(&mut self, finger: f32, now: Seconds) {
        let mut step = self.finger - finger;
        if !self.is_drag && step.abs() < DRAG_THRESHOLD {
            return;
        }
        // Subtract the drag threshold, or the content would jump by it on the first move.
        if !std::mem::replace(&mut self.is_drag, true) {
            step -= DRAG_THRESHOLD.copysign(step);
        }
        let elapsed = (now - self.moved_at).max(1e-4);
        let kept = (-elapsed / SPEED_WINDOW).exp() as f32;
        self.speed = self.speed * kept + step / elapsed as f32 * (1.0 - kept);
        self.offset += step;
        self.finger = finger;
        self.moved_at = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    /// Drags up by 300 in a tenth of a second, and lifts after `pause`.
    fn thrown(end: f32, pause: Seconds) -> Scroll {
        let mut scroll = Scroll::new(0.0..=end, 0.0);
        assert!(!scroll.on_gesture(Vec2::ZERO, Gesture::Press, 1.0, 0.0));
        for step in 1..=6_u8 {
            let drag = Gesture::Drag(vec2(0.0, f32::from(step) * -50.0));
            assert!(scroll.on_gesture(Vec2::ZERO, drag, 1.0, Seconds::from(step) / 60.0));
        }
        scroll.on_gesture(Vec2::ZERO, Gesture::Lift(vec2(0.0, -300.0)), 1.0, 0.1 + pause);
        scroll
    }

    #[test]
    fn a_fling_glides_on_unless_the_finger_had_stopped() {
        assert!((900.0..1300.0).contains(&thrown(9000.0, 0.0).at(5.0)));
        assert_eq!(thrown(9000.0, 0.4).at(5.0), 300.0 - DRAG_THRESHOLD);
    }

    #[test]
    fn a_fling_gives_at_the_end_and_comes_back_without_a_jump() {
        let scroll = thrown(500.0, 0.0);
        let path: Vec<f32> = (6..120).map(|frame| scroll.at(Seconds::from(frame) / 60.0)).collect();
        assert!(path.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 50.0));
        assert!(path.iter().any(|&offset| offset > 510.0) && path[path.len() - 1] == 500.0);
    }

    #[test]
    fn a_touch_that_catches_a_fling_is_no_tap() {
        let mut scroll = thrown(9000.0, 0.0);
        let caught_at = scroll.at(0.2);
        assert!(scroll.on_gesture(Vec2::ZERO, Gesture::Press, 1.0, 0.2));
        assert_eq!(scroll.at(3.0), caught_at);
    }
}
