//! The screen on which a level is played. An action is resolved at once by the rules; the stage then acts it out.

mod banner;
mod bar;
mod coach;
mod controls;
mod explain;
mod flow;
mod hud;
mod idle;
mod keeping;
mod layout;
mod screen;
mod script;
mod session;
mod stage;
mod touches;

use super::Context;
use super::feedback::Feedback;
use super::title::Title;
use super::words::{self, Phrase};
use crate::engine::profile::Part;
use crate::engine::{Batch, Seconds, Tween};
use crate::playtest::{hint, proof_of};
use crate::progress::{Attempt, Fairness, Mode, Role};
use crate::rules::match3::{Action, Game, Level, Outcome, Replay, Status};
use banner::{Banner, Notice};
use controls::Controls;
use hud::Hud;
use idle::{Fidget, Idle};
use keeping::Account;
use layout::Layout;
use script::Script;
use session::Session;
use stage::Stage;

pub struct PlayScreen {
    pub layout: Layout,
    pub stage: Stage,
    attempt: Attempt,
    title: Title,
    session: Session,
    account: Account,
    controls: Controls,
    hud: Hud,
    banner: Banner,
    idle: Idle,
    /// The garden and the empty board, batched once for each size of window.
    backdrop: Batch,
    script: Option<Script>,
    lesson_shown: Tween,
    /// Falls to 0 while a timed board is paused, so that it cannot be studied for free.
    revealed: Tween,
    now: Seconds,
}

impl PlayScreen {
    pub fn new(attempt: Attempt, cx: &Context) -> Self {
        // The attempt keeps its boosters for the player's turn. The proof has none.
        let proof =
            (attempt.role == Role::BeingShown).then(|| proof_of(&attempt.game.level, attempt.game.seed)).flatten();
        let mut replay = proof.unwrap_or_else(|| attempt.game.clone());
        let script = (attempt.role != Role::Playing).then(|| Script::new(std::mem::take(&mut replay.actions)));
        let session = Session::new(replay);
        let mut stage = Stage::new(session.level(), session.game());
        stage.counters.score += attempt.earlier_score;
        // A kept game that holds the best score is still beating the one before.
        let best = cx.save().modes.best(attempt.mode);
        let best = best.saturating_sub((best == stage.counters.score).into());
        let mut screen = Self {
            layout: Layout::new(cx.viewport, session.level().plan()),
            hud: Hud::new(session.level(), &stage.counters, limit_left(&session, &stage), attempt.mode, best),
            account: Account::new(session.game().status()),
            controls: Controls::default(),
            banner: Banner::default(),
            idle: Idle::default(),
            backdrop: Batch::with_capacity(512),
            revealed: Tween::resting(1.0),
            lesson_shown: Tween::resting(0.0),
            title: Title::of(session.level(), attempt.mode, &cx.kit),
            attempt,
            session,
            stage,
            script,
            now: cx.now(),
        };
        screen.lesson_shown = Tween::resting(screen.lesson().is_some().into());
        if screen.attempt.fairness == Fairness::NoWinFound {
            screen.banner.show(Notice::Instruction(words::NO_WIN_FOUND), cx.now());
        }
        screen
    }

    pub fn level(&self) -> &Level {
        self.session.level()
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn replay(&self) -> &Replay {
        self.session.replay()
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn banner_text(&self) -> Option<Phrase> {
        self.banner.text()
    }

    fn is_watching(&self) -> bool {
        self.script.is_some()
    }

    fn is_timed(&self) -> bool {
        self.session.milliseconds_left().is_some()
    }

    /// Reading a lesson, or what Score attack is, costs no time.
    fn is_being_briefed(&self) -> bool {
        self.lesson().is_some() || self.attempt.mode == Mode::Sprint && !self.session.has_scored()
    }

    fn takes_moves(&self) -> bool {
        !self.stage.is_busy() && self.session.is_playing() && !self.is_watching()
    }

    fn has_script_left(&self) -> bool {
        self.script.as_ref().is_some_and(|script| !script.is_done())
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let outcome = cx.rule_on(action, || self.session.play(action, self.stage.cue_sheet(action)));
        self.stage.advance(0.0, self.session.level(), &mut cx.feedback);
        self.idle = Idle::default();
        outcome
    }

    /// Time in which the board is at rest.
    fn wait(&mut self, elapsed: Seconds, steps: u64, cx: &mut Context) {
        if let Some(script) = &mut self.script {
            if let Some(action) = script.wait(elapsed) {
                self.play(action, cx);
            } else if script.is_done() && self.session.is_playing() && self.banner.text().is_none() {
                self.banner.show(Notice::Instruction(words::END_OF_REPLAY), self.now);
            }
            return;
        }
        if !self.is_being_briefed() {
            self.session.run_clock(steps);
        }
        let wants_hint = cx.save().settings.hints && self.controls.tool.is_none() && self.lesson().is_none();
        match self.idle.wait(elapsed).filter(|_| self.session.is_playing()) {
            Some(Fidget::Blink) => self.stage.blink(self.session.level()),
            Some(Fidget::Hint) if wants_hint => {
                if let Some(Action::Swap { from, target }) = cx.timed(Part::Rules, |_| hint(self.level(), self.game()))
                {
                    self.stage.wiggle(from, target);
                }
            }
            _ => {}
        }
    }

    fn follow_stage(&mut self, feedback: &mut Feedback) {
        let (level, won) = (self.session.level(), self.game().status() == Status::Won);
        self.hud.follow_goals(level, &self.stage.counters, feedback);
        let warning = self.hud.follow_limit(level, limit_left(&self.session, &self.stage), won, feedback);
        if let Some(notice) = self.stage.take_notice().or(warning) {
            self.banner.show(notice, self.now);
        }
    }
}

/// The moves or whole seconds on show. The finale counts them down as it spends them.
fn limit_left(session: &Session, stage: &Stage) -> u32 {
    let spent = stage.counters.pops / 3;
    match session.milliseconds_left() {
        Some(left) => left.div_ceil(1000).saturating_sub(spent * 3),
        None => session.game().moves_left(session.level()).unwrap_or(0).saturating_sub(spent),
    }
}
