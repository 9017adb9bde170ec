//! A game in progress, with its recording and its clock.

use crate::engine::STEP;
use crate::rules::match3::{Action, CellSet, Event, Game, Level, Outcome, Replay, Status};

pub struct Session {
    replay: Replay,
    game: Game,
    /// Steps that a timed level's clock has run since the rules were last told.
    untold_steps: u64,
    unsaved: bool,
}

impl Session {
    /// Carries on from the end of `replay`.
    pub fn new(mut replay: Replay) -> Self {
        log::info!("dealing from seed {}", replay.seed);
        replay.actions.reserve(256);
        Self { game: replay.end(), replay, untold_steps: 0, unsaved: false }
    }

    pub fn level(&self) -> &Level {
        &self.replay.level
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    pub fn has_scored(&self) -> bool {
        self.game.score() > 0
    }

    /// Whether the recording has changed since this was last asked.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unsaved)
    }

    /// Starts the recording afresh from the board as it stands, so that an endless game stays small. Gives the
    /// score that is left behind.
    pub fn turn_over(&mut self, seed: u64) -> u64 {
        let as_it_stands = self.level().edited(|plan| (plan.board, plan.random) = (*self.game.board(), CellSet::EMPTY));
        as_it_stands.map_or(0, |level| std::mem::replace(self, Self::new(Replay::new(level, seed))).game.score())
    }

    /// Has the game recorded as it stands, clock included, though no action has been played.
    pub fn keep(&mut self) {
        self.tell_time();
        self.unsaved = true;
    }

    pub fn play(&mut self, action: Action, events: &mut Vec<Event>) -> Outcome {
        self.tell_time();
        let outcome = self.game.play_heard(&self.replay.level, action, events);
        if outcome != Outcome::Ignored {
            log::debug!("played {action}");
            self.record(action);
        }
        outcome
    }

    pub fn milliseconds_left(&self) -> Option<u32> {
        let told = self.game.milliseconds_left(self.level())?;
        Some(told.saturating_sub((self.untold_steps as f64 * STEP * 1000.0).round() as u32))
    }

    pub fn run_clock(&mut self, steps: u64) {
        if self.is_playing() {
            self.untold_steps += steps;
            if self.milliseconds_left() == Some(0) {
                self.tell_time();
            }
        }
    }

    /// Time reaches the rules as one `wait` before each action, which keeps recordings short.
    fn tell_time(&mut self) {
        let passed = self
            .game
            .milliseconds_left(self.level())
            .zip(self.milliseconds_left())
            .map_or(0, |(told, left)| told - left);
        self.untold_steps = 0;
        if passed > 0 {
            let wait = Action::Wait { milliseconds: passed.into() };
            self.game.play(&self.replay.level, wait);
            self.record(wait);
        }
    }

    fn record(&mut self, action: Action) {
        self.replay.actions.push(action);
        self.unsaved = true;
    }
}
