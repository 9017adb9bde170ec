//! The actions of a replay that is being watched, played one at a time with a pause before each.

use crate::engine::Seconds;
use crate::progress::{Attempt, PlayerRole};
use crate::rules::match3::{Action, Cell};
use crate::ui::HAND_POISED;
use crate::ui::motion::WATCH_PAUSE;

pub struct Playback {
    /// What was asked to be watched, for Restart.
    pub original: Attempt,
    remaining_actions: std::vec::IntoIter<Action>,
    waited: Seconds,
    /// While this is set, an action is played only when the player asks for it.
    pub is_stepping: bool,
    is_step_wanted: bool,
}

impl Playback {
    /// Also returns the game as it is before the first action.
    pub fn new(original: Attempt) -> (Self, Attempt) {
        let mut start = original.clone();
        let played = std::mem::take(&mut start.game.actions);
        let solution = original.solution.as_deref().filter(|_| original.role == PlayerRole::WatchingSolution);
        let remaining_actions = solution.map_or(played, <[Action]>::to_vec).into_iter();
        (Self { original, remaining_actions, waited: 0.0, is_stepping: false, is_step_wanted: false }, start)
    }

    /// Whether an action will be played without the player asking.
    pub fn is_running(&self) -> bool {
        !self.is_done()
            && (!self.is_stepping || self.is_step_wanted || self.waited < WATCH_PAUSE * f64::from(HAND_POISED))
    }

    /// Plays one more action, and then waits. The first press only stops the playback.
    pub fn step(&mut self) {
        self.is_step_wanted = self.is_stepping;
        self.is_stepping = true;
    }

    pub fn is_done(&self) -> bool {
        self.remaining_actions.len() == 0
    }

    /// Advances the pause between actions, and returns the next action once it is due. Call it only while the board is
    /// at rest.
    pub fn wait(&mut self, elapsed: Seconds) -> Option<Action> {
        self.waited += elapsed;
        if self.is_stepping && !self.is_step_wanted {
            // The hand waits over the piece that it will move.
            self.waited = self.waited.min(WATCH_PAUSE * f64::from(HAND_POISED));
        }
        let is_due =
            self.waited >= WATCH_PAUSE || matches!(self.remaining_actions.as_slice(), [Action::Wait { .. }, ..]);
        if !is_due {
            return None;
        }
        self.waited = 0.0;
        let action = self.remaining_actions.next()?;
        self.is_step_wanted &= matches!(action, Action::Wait { .. });
        Some(action)
    }

    /// The cells of the next move, and the fraction of the pause before it that has passed.
    pub fn next_swipe(&self) -> Option<(Cell, Cell, f32)> {
        let (from, target) = self.remaining_actions.as_slice().first()?.gesture()?;
        (from.steps_to(target) <= 1).then_some((from, target, (self.waited / WATCH_PAUSE) as f32))
    }
}
