//! A game in progress, with its recording and its clock.

use super::guide::Guide;
use crate::engine::{STEP, Seconds};
use crate::playtest::{SECONDS_PER_SWAP, Work};
use crate::progress::{Attempt, Mode, PlayerRole};
use crate::rules::match3::{Action, CellSet, Event, Game, Level, Outcome, Replay, Status};
use arrayvec::ArrayVec;

/// An endless game's recording starts afresh after this many actions.
const LONGEST_ENDLESS_RECORDING: usize = 200;
/// The work, in ordinary waves, that one frame may spend on replaying a game that is resumed. A game on a shipped level
/// needs far less.
const CATCH_UP_WORK: u64 = 4000;
/// The time that a timed level has used is saved this often, so that killing the game cannot give more back.
const CLOCK_SAVED_EVERY: Seconds = 2.0;

const REWOUND_MOVES: usize = 3;

pub struct Session {
    attempt: Attempt,
    game: Game,
    /// How many actions at the end of the recording have yet to be replayed.
    behind: usize,
    guide: Option<Guide>,
    /// Clock steps of a timed level that have not yet been passed to the rules.
    pending_steps: u64,
    unsaved: bool,
    moves_played: u32,
    /// Where in the recording the latest moves are, oldest first. A continue clears it, as it has been paid for.
    latest_moves: ArrayVec<usize, REWOUND_MOVES>,
}

impl Session {
    /// Resumes from the end of the attempt's recording, or starts to: see [`Self::catch_up`].
    pub fn new(mut attempt: Attempt) -> Self {
        log::info!("dealing from seed {}", attempt.game.seed);
        attempt.game.actions.reserve(256);
        let is_guided =
            attempt.is_guided && attempt.role == PlayerRole::Playing && attempt.own_boosters().next().is_none();
        let guide = attempt.solution.as_deref().filter(|_| is_guided).map(Guide::new);
        let (game, behind) = (attempt.game.start(), attempt.game.actions.len());
        let mut session = Self {
            game,
            behind,
            guide,
            attempt,
            pending_steps: 0,
            unsaved: false,
            moves_played: 0,
            latest_moves: ArrayVec::new(),
        };
        session.catch_up();
        session
    }

    /// Replays as much more of the recording as fits in a frame.
    pub fn catch_up(&mut self) {
        let mut work = Work::default();
        while self.behind > 0 && work.cost() < CATCH_UP_WORK {
            let Replay { level, actions, .. } = &self.attempt.game;
            let (index, action) = (actions.len() - self.behind, actions[actions.len() - self.behind]);
            let outcome = work.play(level, &mut self.game, action);
            self.follow(index, action, outcome);
            self.behind -= 1;
        }
    }

    /// Keeps track of an action that has been played, and that has this `index` in the recording.
    fn follow(&mut self, index: usize, action: Action, outcome: Outcome) {
        self.guide.iter_mut().for_each(|guide| guide.follow(action, outcome));
        if outcome == Outcome::Played && action == Action::Continue {
            self.latest_moves.clear();
        } else if outcome == Outcome::Played && action.gesture().is_some() {
            if self.latest_moves.is_full() {
                self.latest_moves.remove(0);
            }
            self.latest_moves.push(index);
            self.moves_played += 1;
        }
    }

    /// The swaps and firings so far.
    pub fn moves_played(&self) -> u32 {
        self.moves_played
    }

    /// How many moves Rewind would take back, and how many actions it would keep. `None` if it is not on offer.
    pub fn rewind_point(&self) -> Option<(u32, usize)> {
        let &first = self.latest_moves.first().filter(|_| !self.attempt.is_rewound)?;
        // The time spent thinking about the first of them comes back too.
        let is_wait = |action: &&Action| matches!(action, Action::Wait { .. });
        let waits = self.replay().actions[..first].iter().rev().take_while(is_wait).count();
        Some((self.latest_moves.len() as u32, first - waits))
    }

    pub fn is_catching_up(&self) -> bool {
        self.behind > 0
    }

    pub fn is_guided(&self) -> bool {
        self.guide.is_some()
    }

    pub fn guided_move(&self) -> Option<Action> {
        self.guide.as_ref()?.next_move()
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn level(&self) -> &Level {
        &self.attempt.game.level
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.attempt.game
    }

    pub fn score(&self) -> u64 {
        self.attempt.earlier_score + self.game.score()
    }

    pub fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing || self.is_catching_up()
    }

    pub fn has_scored(&self) -> bool {
        self.game.score() > 0
    }

    /// Whether the recording has changed since this was last asked.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unsaved)
    }

    /// Keeps an endless game's save small, by restarting its recording from the current board.
    pub fn shorten_endless_recording(&mut self, new_seed: impl FnOnce() -> u64) {
        let is_endless = self.attempt.mode == Mode::Relaxed && self.attempt.is_autosaved() && self.is_playing();
        if !is_endless || self.replay().actions.len() < LONGEST_ENDLESS_RECORDING {
            return;
        }
        let as_it_stands = self.level().edited(|spec| (spec.board, spec.random) = (*self.game.board(), CellSet::EMPTY));
        if let Ok(level) = as_it_stands {
            *self = Self::new(Attempt {
                game: Replay::new(level, new_seed()),
                earlier_score: self.score(),
                ..self.attempt.clone()
            });
        }
    }

    pub fn play(&mut self, action: Action, events: &mut Vec<Event>) -> Outcome {
        self.flush_clock();
        let action = self.guide.as_ref().map_or(action, |guide| guide.aligned(action));
        let outcome = self.game.play_with_events(&self.attempt.game.level, action, events);
        self.follow(self.replay().actions.len(), action, outcome);
        if outcome != Outcome::Ignored {
            log::debug!("played {action}");
            self.record(action);
        }
        if self.attempt.is_by_moves && outcome == Outcome::Played && action.gesture().is_some() {
            self.run_clock((Seconds::from(SECONDS_PER_SWAP) / STEP).round() as u64);
            self.flush_clock();
        }
        outcome
    }

    /// From now on only a move takes time off the clock: as much as the bot's proof of the deal allows for one.
    pub fn play_by_moves(&mut self) {
        (self.attempt.is_by_moves, self.unsaved) = (true, true);
    }

    pub fn milliseconds_left(&self) -> Option<u32> {
        let left_in_rules = self.game.milliseconds_left(self.level())?;
        Some(left_in_rules.saturating_sub((self.pending_steps as f64 * STEP * 1000.0).round() as u32))
    }

    pub fn run_clock(&mut self, steps: u64) {
        if self.is_playing() {
            self.pending_steps += steps;
            if self.milliseconds_left() == Some(0) || self.pending_steps as f64 * STEP >= CLOCK_SAVED_EVERY {
                self.flush_clock();
            }
        }
    }

    /// Passes the pending time to the rules as a `wait` action.
    pub fn flush_clock(&mut self) {
        let left_in_rules = self.game.milliseconds_left(self.level());
        let left = self.milliseconds_left();
        let passed = left_in_rules.unwrap_or(0) - left.unwrap_or(0);
        self.pending_steps = 0;
        if passed > 0 {
            let wait = Action::Wait { milliseconds: passed.into() };
            self.game.play(&self.attempt.game.level, wait);
            self.record(wait);
        }
    }

    fn record(&mut self, action: Action) {
        // One `wait` before each action keeps recordings short.
        match (self.attempt.game.actions.last_mut(), action) {
            (Some(Action::Wait { milliseconds: earlier }), Action::Wait { milliseconds })
                if self.attempt.role == PlayerRole::Playing =>
            {
                *earlier = earlier.saturating_add(milliseconds)
            }
            _ => self.attempt.game.actions.push(action),
        }
        self.unsaved = true;
    }
}
