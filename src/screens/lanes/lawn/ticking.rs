//! Plays actions and ticks, and starts the effects and shows that they cause.

use super::LawnScreen;
use super::finale::{self, Finale};
use super::input::ToolState;
use super::opening::Opening;
use super::units::Units;
use crate::engine::profile::ProfileScope;
use crate::navigation::Context;
use crate::resources::Sound;
use crate::rules::lanes::{Action, Event, FADE, Refusal, Status};
use crate::views::GameScreen;
use arrayvec::ArrayVec;

/// The events of one tick or action. Any beyond the capacity get no effect or sound.
type Events = ArrayVec<Event, 96>;

impl LawnScreen {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        let mut events = Events::new();
        let outcome = cx.run_rules(action, || self.session.act(action, &mut |event| _ = events.try_push(event)));
        self.show(&events, cx);
        self.autosave(cx);
        outcome
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        let (mut events, warned_of) = (Events::new(), self.waves.warning(self.game().tick()));
        let was_playing = self.game().status() == Status::Playing;
        cx.crash_log.about_to_tick();
        cx.timed(ProfileScope::Rules, |_| self.session.tick(&mut |event| _ = events.try_push(event)));
        self.show(&events, cx);
        if self.waves.warning(self.game().tick()).is_some_and(|warning| Some(warning) != warned_of) {
            cx.play(Sound::Horn);
        }
        if was_playing && self.game().status() != Status::Playing {
            self.tools = ToolState::default();
            self.finale = Some(Finale::of(self.game()));
            self.autosave(cx);
        }
        if let Some(finale) = self.finale {
            finale.play_sounds(self.session.ticks_after_end, &mut cx.feedback);
            if let Some((lane, _)) = finale.culprit.filter(|_| finale::BITES.contains(&self.session.ticks_after_end)) {
                self.effects.show_bite(lane, self.session.time());
            }
        } else if self.has_opening {
            Opening::play_sounds(self.session.game.tick(), &mut cx.feedback);
        }
    }

    fn show(&mut self, events: &[Event], cx: &mut Context) {
        let units = Units { session: &self.session, layout: &self.layout, finale: self.finale };
        events.iter().for_each(|&event| self.effects.show(event, &units, cx));
        if cx.has_reader {
            events.iter().for_each(|&event| self.announce_event(event, cx));
        }
    }

    /// Whether the game has been over for long enough to see how it ended.
    pub(super) fn has_settled(&self) -> bool {
        self.session.ticks_after_end > self.finale.map_or(2 * FADE, Finale::length)
    }

    /// Whether a replay has run out with the game undecided.
    pub(super) fn has_stopped(&self) -> bool {
        self.has_settled() && self.game().status() == Status::Playing
    }
}
