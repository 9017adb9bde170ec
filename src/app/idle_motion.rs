//! Decides how strong the idle motion is. It runs for a while after the player was last here, and then dies away, so
//! that a game which has been put down draws nothing.

use crate::engine::{Ease, Seconds};
use crate::ui::{DisplayOptions, motion};

#[derive(Default)]
pub(super) struct IdleMotion {
    /// When it would have begun to fade in, had it risen steadily to the strength that it had when it was last woken.
    began: Seconds,
    woken: Seconds,
    /// Its age when it was last woken.
    earlier_age: Seconds,
}

impl IdleMotion {
    /// Call it for every touch, key and change of screen.
    pub fn wake(&mut self, now: Seconds, options: DisplayOptions) {
        let began = now - self.level(now, options) * motion::IDLE_FADE;
        *self = Self { began, woken: now, earlier_age: self.age(now, options) };
    }

    /// The integral of its level over time: a clock that runs only while it does.
    pub fn age(&self, now: Seconds, options: DisplayOptions) -> Seconds {
        // The integral of a level that rises from 0 to 1 in one fade, and stays there.
        let ramp = |time: Seconds| {
            let rising = time.clamp(0.0, motion::IDLE_FADE);
            rising * rising / (2.0 * motion::IDLE_FADE) + (time - motion::IDLE_FADE).max(0.0)
        };
        let end = self.woken + length(options);
        let now = now.min(end);
        let running = ramp(now - self.began) - ramp(self.woken - self.began) - ramp(now - (end - motion::IDLE_FADE));
        self.earlier_age + running.max(0.0)
    }

    /// From 0 to 1.
    pub fn strength(&self, now: Seconds, options: DisplayOptions) -> f32 {
        Ease::InOut.at(self.level(now, options) as f32)
    }

    /// Whether the strength is, or is about to be, above 0.
    pub fn is_running(&self, now: Seconds, options: DisplayOptions) -> bool {
        now < self.woken + length(options)
    }

    fn level(&self, now: Seconds, options: DisplayOptions) -> Seconds {
        ((now - self.began).min(self.woken + length(options) - now) / motion::IDLE_FADE).clamp(0.0, 1.0)
    }
}

fn length(options: DisplayOptions) -> Seconds {
    match options {
        DisplayOptions { reduced_motion: true, .. } => 0.0,
        DisplayOptions { battery_saver: true, .. } => motion::SHORT_IDLE,
        _ => motion::IDLE,
    }
}
