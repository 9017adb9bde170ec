//! Speeds up a long move, so that it is over within `motion::LONGEST_MOVE`.
//!
//! A beat's length is known only once it has been planned. So the length of the waves still to come is estimated from
//! those so far, and the speed is corrected on every step.

use crate::engine::{STEP, Seconds};
use crate::ui::motion::{LONGEST_MOVE, USUAL_WAVE};

/// The estimate starts as if this many usual waves had been seen, so that one big combo does not hurry a short move.
const ASSUMED_WAVES: u32 = 4;

/// The last beat of a finale, and the real time by which it may outlast `LONGEST_MOVE`.
pub const CLIMAX: Seconds = 1.5;
const CLIMAX_OVERRUN: Seconds = 1.1;

#[derive(Default)]
pub struct Pace {
    /// The stage's time when the move began.
    began: Seconds,
    /// The real time for which it has been watched.
    watched: Seconds,
    waves_planned: u32,
    /// `None` until the move's waves have been counted.
    waves: Option<u32>,
}

impl Pace {
    pub fn starting_at(began: Seconds) -> Self {
        Self { began, ..Self::default() }
    }

    pub fn count_wave(&mut self) {
        self.waves_planned += 1;
    }

    /// Lets one clock step pass, and returns the speed at which the move would end just in time. `now` and
    /// `planned_until` are in the stage's time.
    pub fn step(&mut self, now: Seconds, planned_until: Seconds, unplanned_waves: impl FnOnce() -> u32) -> Seconds {
        self.watched += STEP;
        self.time_left(now, planned_until, unplanned_waves) / (LONGEST_MOVE - self.watched).max(4.0 * STEP)
    }

    /// The speed at which a climax that begins now would end just in time.
    pub fn of_climax(&self) -> Seconds {
        CLIMAX / (CLIMAX_OVERRUN + (LONGEST_MOVE - self.watched).max(0.0))
    }

    /// An estimate of how much of the move is left, in the stage's time.
    pub fn time_left(
        &mut self,
        now: Seconds,
        planned_until: Seconds,
        unplanned_waves: impl FnOnce() -> u32,
    ) -> Seconds {
        let waves = *self.waves.get_or_insert_with(|| self.waves_planned + unplanned_waves());
        let seen = planned_until - self.began + Seconds::from(ASSUMED_WAVES) * USUAL_WAVE;
        let per_wave = seen / Seconds::from(self.waves_planned + ASSUMED_WAVES);
        // Half a wave stands for the fall or shuffle that may follow the last one.
        let waves_left = Seconds::from(waves.saturating_sub(self.waves_planned)) + 0.5;
        planned_until - now + waves_left * per_wave
    }
}
