//! Drops touches that were not meant for what is now under the finger: the second half of a double tap, and taps or
//! swipes that began before a dialog opened by itself.

use crate::engine::Seconds;
use crate::ui::motion::{DOUBLE_TAP, RUN_GAP};
use glam::Vec2;

/// Two touches are one double tap only within this many UI units, which is the width of a button.
const DOUBLE_TAP_DISTANCE: f32 = 144.0;
/// How long it takes to notice a dialog that has opened by itself.
const REACTION_TIME: Seconds = 0.8;

#[derive(Default)]
pub(super) struct TouchGuard {
    /// When and where a finger was last on the screen, whether or not that touch was dropped.
    last_touch: Option<(Seconds, Vec2)>,
    /// When Space or Enter was last pressed.
    last_key: Option<Seconds>,
    /// Every touch is dropped until then.
    closed_until: Seconds,
    /// What to drop after that, until one touch has been let through.
    suspect: Suspect,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Suspect {
    #[default]
    Nothing,
    DoubleTap,
    RunOfTouches,
}

impl TouchGuard {
    /// The player has changed what is in front. It takes `delay` to appear.
    pub fn layer_changed(&mut self, delay: Seconds, now: Seconds) {
        self.closed_until = now + delay;
        self.suspect = Suspect::DoubleTap;
    }

    pub fn dialog_opened_by_itself(&mut self, now: Seconds) {
        self.closed_until = now + REACTION_TIME;
        self.suspect = Suspect::RunOfTouches;
    }

    /// A button has been pressed that should not act twice on a double tap.
    pub fn button_pressed(&mut self) {
        self.suspect = Suspect::DoubleTap;
    }

    /// Whether a finger that comes down now is meant for what is on the screen. `at` is in UI units.
    pub fn admits(&mut self, at: Vec2, now: Seconds) -> bool {
        let is_suspect = self.last_touch.is_some_and(|(time, place)| match self.suspect {
            Suspect::Nothing => false,
            Suspect::DoubleTap => now - time < DOUBLE_TAP && place.distance(at) < DOUBLE_TAP_DISTANCE,
            Suspect::RunOfTouches => now - time < RUN_GAP,
        });
        let is_admitted = !is_suspect && now >= self.closed_until;
        if is_admitted {
            self.suspect = Suspect::Nothing;
        }
        is_admitted
    }

    /// The same for Space and Enter, which also hurry a show and press buttons. Each call counts as a press.
    pub fn admits_key(&mut self, now: Seconds) -> bool {
        let is_run = self.last_key.replace(now).is_some_and(|time| now - time < RUN_GAP);
        let is_admitted = !(self.is_closed(now) || is_run && self.suspect == Suspect::RunOfTouches);
        if is_admitted && self.suspect == Suspect::RunOfTouches {
            self.suspect = Suspect::Nothing;
        }
        is_admitted
    }

    pub fn record_touch(&mut self, at: Vec2, now: Seconds) {
        self.last_touch = Some((now, at));
    }

    fn is_closed(&self, now: Seconds) -> bool {
        now < self.closed_until
    }

    /// Whether a touch anywhere would be let through.
    pub fn is_open(&self, now: Seconds) -> bool {
        let gap = match self.suspect {
            Suspect::Nothing => 0.0,
            Suspect::DoubleTap => DOUBLE_TAP,
            Suspect::RunOfTouches => RUN_GAP,
        };
        !self.is_closed(now) && self.last_touch.is_none_or(|(time, _)| now - time >= gap)
    }
}
