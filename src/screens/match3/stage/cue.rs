//! Cues: the timed commands that the stage schedules on its timeline.

use super::actor::ActorCommand;
use super::{Excitement, Stage};
use crate::engine::{Handle, Seconds, Span};
use crate::resources::{Feedback, Sound};
use crate::rules::match3::{Cell, CellSet, Change};
use crate::screens::match3::banner::BannerText;
use crate::ui::motion;

#[derive(Clone, Copy)]
pub enum Cue {
    Command(Handle, ActorCommand),
    Release(Handle),
    Layer(Change),
    TrailWalked(Cell),
    Sound(Sound),
    /// A sound that is pitched this many steps up the scale.
    Note(Sound, u32),
    Score(u64),
    Goal {
        index: usize,
        change: i64,
    },
    /// The finale spends this many thirds of a spare move.
    Pops(u32),
    Announce(BannerText),
    Excite(Excitement),
    ScreenShake(f32),
}

impl Stage {
    pub(super) fn run_cue(&mut self, moment: Seconds, cue: Cue, feedback: &mut Feedback) {
        match cue {
            Cue::Command(handle, command) => {
                let until = self.actors.get_mut(handle).map_or(moment, |actor| actor.apply(command, moment));
                self.settles_at = self.settles_at.max(until);
            }
            Cue::Release(handle) => self.actors.release(handle),
            Cue::Layer(change) => self.layers.apply(change),
            Cue::TrailWalked(cell) => self.layers.trails -= CellSet::of(cell),
            // In a blur every sound would come at once, so only the climb of the cascade is kept.
            Cue::Sound(sound) | Cue::Note(sound, _) if self.is_a_blur() && sound != Sound::Cascade => {}
            Cue::Sound(sound) => feedback.play(sound),
            Cue::Note(sound, step) => feedback.play_step(sound, step),
            Cue::Announce(notice) => self.notice = Some(notice),
            Cue::Excite(excitement) => self.excitement = self.excitement.max(Some(excitement)),
            Cue::ScreenShake(strength) => {
                let (span, earlier) = self.screen_shake;
                if strength >= earlier * (1.0 - span.progress(moment)) {
                    self.screen_shake = (Span::new(moment, motion::QUAKE + Seconds::from(strength)), strength);
                    self.settles_at = self.settles_at.max(self.screen_shake.0.end);
                }
            }
            Cue::Pops(pops) => self.counters.pops += pops,
            Cue::Goal { index, change } => {
                self.counters.remaining[index] = self.counters.remaining[index].saturating_add_signed(change);
            }
            Cue::Score(points) => self.counters.score += points,
        }
    }
}
