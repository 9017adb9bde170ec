//! Runs the stage's clock: at its usual tempo, hurried by a tap, or rushed by a swipe that is waiting.

use super::effect::{Effect, EffectKind};
use super::{Stage, beats};
use crate::engine::{STEP, Seconds, Span};
use crate::resources::{Feedback, Sound};
use crate::rules::match3::{Level, Target};
use crate::ui::motion;

/// A hurried show that is faster than this is a blur, in which flashes and most sounds are left out.
const BLUR: Seconds = 8.0;
/// A rush aims to end this many steps early, because the length of what has not been planned is only an estimate.
const SPARE_STEPS: u64 = 2;
/// Fast enough to end any show within a step.
const AT_ONCE: Seconds = 1e6;

impl Stage {
    pub(in crate::screens::match3) fn advance(&mut self, elapsed: Seconds, level: &Level, feedback: &mut Feedback) {
        let (before, was_hurried) = (self.now, self.hurried);
        let speed = if was_hurried { self.tempo.max(motion::HURRY) } else { self.tempo };
        self.now += elapsed * speed;
        while self.turn.has_more() && self.beat_end <= self.now {
            let (start, was_in_finale) = (self.beat_end, self.turn.finale);
            self.run_cues_until(start, feedback);
            self.retire_effects(|effect| effect.span.end <= start && !(was_hurried && effect.lingers()), feedback);
            beats::plan_next(self, level);
            if self.turn.finale && !was_in_finale {
                self.stop_hurrying(start.max(before), speed);
            }
        }
        if !self.is_busy() {
            self.stop_hurrying(self.beat_end.max(before), speed);
        }
        self.run_cues_until(self.now, feedback);
        if was_hurried {
            self.hold_back_lingering_effects(before, elapsed);
        }
        let now = self.now;
        self.retire_effects(|effect| effect.span.end <= now, feedback);
    }

    /// Speeds up long cascades and the finale. Call it only on fixed clock steps, so that the result does not depend on
    /// the frame rate.
    pub(in crate::screens::match3) fn set_tempo(&mut self, speed_setting: f64) {
        self.tempo = if !self.is_busy() {
            1.0
        } else if self.turn.in_climax() {
            (self.pace.of_climax() / speed_setting).max(1.0)
        } else {
            let late_waves = Seconds::from(self.turn.wave.saturating_sub(motion::UNHURRIED_WAVES));
            let base = if self.turn.finale { motion::FINALE_TEMPO } else { 1.0 };
            let usual = (base + late_waves * motion::TEMPO_PER_WAVE).min(motion::HURRY);
            usual.max(self.pace.step(self.now, self.beat_end, || self.turn.unplanned_waves()) / speed_setting)
        };
    }

    pub(in crate::screens::match3) fn hurry(&mut self) {
        self.hurried = self.is_busy();
    }

    /// Plays no faster than is needed to end the show within `steps`. Call it on each step, after `set_tempo`.
    pub(in crate::screens::match3) fn rush(&mut self, steps: u64, speed_setting: f64) {
        self.hurry();
        let left = if self.turn.has_more() {
            self.pace.time_left(self.now, self.beat_end, || self.turn.unplanned_waves())
        } else {
            self.beat_end - self.now
        };
        let time = steps.saturating_sub(SPARE_STEPS).max(1) as Seconds * STEP * speed_setting;
        self.tempo = self.tempo.max(if steps > 1 { left / time } else { AT_ONCE });
    }

    pub(super) fn is_a_blur(&self) -> bool {
        self.hurried && self.tempo > BLUR
    }

    /// The time that has passed at `speed` since `moment` passes at the usual speed instead, so that what follows a
    /// hurried show is seen in full.
    fn stop_hurrying(&mut self, moment: Seconds, speed: Seconds) {
        if std::mem::take(&mut self.hurried) {
            self.now = moment + (self.now - moment) / speed;
            self.tempo = 1.0;
            // A swipe that is waiting needs one more clock step.
            self.settles_at = self.settles_at.max(self.now + 2.0 * STEP);
        }
    }

    fn run_cues_until(&mut self, time: Seconds, feedback: &mut Feedback) {
        while let Some((moment, cue)) = self.timeline.take_due(time) {
            self.run_cue(moment, cue, feedback);
        }
    }

    /// Lets them grow older by only `elapsed`, however far the show has moved on since `before`.
    fn hold_back_lingering_effects(&mut self, before: Seconds, elapsed: Seconds) {
        for effect in self.effects.iter_mut().filter(|effect| effect.lingers()) {
            let Span { start, end } = effect.span;
            let age = (before - start).max(0.0) + elapsed;
            effect.span = Span::new(start.max(self.now - age), end - start);
        }
    }

    fn retire_effects(&mut self, is_over: impl Fn(&Effect) -> bool, feedback: &mut Feedback) {
        for effect in self.effects.iter().filter(|effect| is_over(effect)) {
            let EffectKind::ToGoal { target, goal } = effect.kind else { continue };
            feedback.play(Sound::Collect);
            if target != Target::Score {
                self.counters.remaining[goal] = self.counters.remaining[goal].saturating_sub(1);
            }
        }
        self.effects.release_where(is_over);
    }
}
