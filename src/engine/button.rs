//! How a button answers a finger. What it looks like is up to the screen.

use super::{Ease, Gesture, Rect, Seconds, Span, Tween};

const SINK: Seconds = 0.05;
const RISE: Seconds = 0.14;

/// The button that was touched last, and how far down it is. Only one finger counts, so one is enough.
#[derive(Clone, Copy)]
pub struct ButtonPress<Id> {
    button: Option<Id>,
    depth: Tween,
}

impl<Id> Default for ButtonPress<Id> {
    fn default() -> Self {
        Self { button: None, depth: Tween::resting(0.0) }
    }
}

impl<Id: Copy + PartialEq> ButtonPress<Id> {
    /// Follows a gesture that began on `button`. True when it ends as a click; sliding off calls it off.
    pub fn follow(&mut self, button: Id, area: Rect, gesture: Gesture, now: Seconds) -> bool {
        if self.button.replace(button) != Some(button) {
            self.depth = Tween::resting(0.0);
        }
        match gesture {
            Gesture::Press | Gesture::Hold => self.depth.go(1.0, Span::new(now, SINK), Ease::Out),
            Gesture::Drag(at) if area.contains(at) => self.depth.go(1.0, Span::new(now, SINK), Ease::Out),
            _ => self.depth.go(0.0, Span::new(now, RISE), Ease::Overshoot),
        }
        matches!(gesture, Gesture::Lift(at) if area.contains(at))
    }

    /// From 0 at rest to 1 fully down.
    pub fn depth(&self, button: Id) -> Tween {
        if self.button == Some(button) { self.depth } else { Tween::resting(0.0) }
    }
}
