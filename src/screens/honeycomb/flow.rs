//! Honeycomb's part of the shared game flow, and what its moves and buttons do to a puzzle.

use super::picker::PuzzlePicker;
use super::puzzle::{PuzzleRole, PuzzleScreen};
use super::show::ShowKind;
use crate::engine::Seconds;
use crate::navigation::{Context, Nav};
use crate::playtest::honeycomb::SolverResult;
use crate::progress::{PlayedGame, Reward};
use crate::resources::{Phrase, Sound, text};
use crate::rules::honeycomb::{Action, Arrow, COLUMNS, Hit, Outcome, ROWS, Status};
use crate::ui::{Message, motion};
use crate::views::{GameFlow, GameScreen};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleMessage {
    Undo,
    Hint,
    /// Takes an arrow from the tray, or puts it back.
    Pick(Arrow),
}

impl Message for PuzzleMessage {
    fn repeats(&self) -> bool {
        *self == Self::Undo
    }
}

impl GameScreen for PuzzleScreen {
    fn flow(&mut self) -> &mut GameFlow {
        &mut self.flow
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn is_watching(&self) -> bool {
        self.role == PuzzleRole::Watching
    }

    fn played(&self) -> Option<PlayedGame<'_>> {
        let PuzzleRole::Shipped(id) = self.role else { return None };
        Some(PlayedGame::Honeycomb {
            id,
            replay: &self.played,
            game: &self.game,
            hints_used: self.hints_used,
            before_restart: &self.before_restart,
        })
    }

    /// A restart can be undone, so it does not ask.
    fn restart_warning(&self) -> Option<Phrase> {
        None
    }

    fn restart(&mut self, cx: &mut Context) {
        if self.takes_input() && !self.played.actions.is_empty() {
            self.before_restart = self.played.actions.clone();
        }
        cx.close();
        self.go_back_to(0, cx);
    }

    fn retry(&mut self, cx: &mut Context) {
        self.hints_used = 0;
        self.restart(cx);
    }

    fn next(&mut self, cx: &mut Context) {
        let PuzzleRole::Shipped(id) = self.role else { return };
        match cx.save().honeycomb.next_after(id) {
            Some(next) => cx.replace_screen(Box::new(Self::open(next, cx))),
            None => cx.send(Nav::Leave),
        }
    }

    fn leave(&mut self, cx: &mut Context) -> bool {
        let PuzzleRole::Shipped(id) = self.role else { return false };
        cx.replace_screen(Box::new(PuzzlePicker::new(id.world, cx)));
        true
    }

    fn menu_name(&self) -> Option<Phrase> {
        self.played().map(|_| text::HONEYCOMB_PUZZLES)
    }

    fn open_ending(&self, reward: Reward, announced_at: Seconds, cx: &mut Context) {
        cx.show(self.ending(reward, announced_at, cx));
    }
}

impl PuzzleScreen {
    pub(super) fn on_puzzle_message(&mut self, message: PuzzleMessage, cx: &mut Context) {
        match message {
            _ if !self.takes_input() => {}
            PuzzleMessage::Undo => self.undo(cx),
            PuzzleMessage::Hint => self.ask_for_hint(cx),
            PuzzleMessage::Pick(arrow) => self.pick(arrow, cx),
        }
    }

    /// Returns false if the rules ignored the action.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> bool {
        let now = cx.now();
        let mut hits = ArrayVec::<Hit, { (ROWS + COLUMNS) as usize }>::new();
        let outcome = cx.run_rules(action, || self.game.play_with_events(action, |hit| _ = hits.try_push(hit)));
        if outcome == Outcome::Ignored {
            return false;
        }
        self.played.actions.push(action);
        self.before_restart.clear();
        self.hints.on_action(action, now);
        match action {
            Action::Tap(cell) => self.stage.on_tap(cell, &hits, now),
            _ => self.stage.on_place(action.cell(), now),
        }
        self.stage.sync_to(self.game.board(), action.cell(), now);
        match self.game.status() {
            Status::Playing => self.hurry_show(cx),
            Status::Won => {
                let praise = text::PRAISE[usize::from(self.game.stars().saturating_sub(1))];
                self.stage.begin(ShowKind::Finale(praise), now);
            }
            _ => self.stage.begin(ShowKind::Loss(self.game.board().unfinished()), now),
        }
        self.acted_at = now;
        self.after_change(cx);
        true
    }

    /// Hurries any show. The second half of a double tap does not skip the ending that the first half began.
    pub(super) fn hurry_show(&mut self, cx: &Context) {
        let is_over = self.game.status() != Status::Playing;
        if let Some(show) = &mut self.stage.show
            && (!is_over || cx.now() >= self.acted_at + motion::DOUBLE_TAP)
        {
            show.hurry(cx.now());
            if is_over {
                self.due = self.due.map(|due| due.min(show.span.end));
            }
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if let Some(kept) = self.played.actions.len().checked_sub(1) {
            self.go_back_to(kept, cx);
        } else if let Some(&last) = self.before_restart.last() {
            self.played.actions.append(&mut self.before_restart);
            self.replay_from_start(Some(last), cx);
        } else {
            cx.refuse(text::HONEYCOMB_NOTHING_TO_UNDO);
        }
    }

    fn go_back_to(&mut self, kept: usize, cx: &mut Context) {
        let first_undone = self.played.actions.drain(kept..).next();
        self.replay_from_start(first_undone, cx);
    }

    /// Rebuilds the game from its actions. The tiles change in a ripple from the cell of `cause`.
    fn replay_from_start(&mut self, cause: Option<Action>, cx: &mut Context) {
        self.game = self.played.end();
        self.stage.show.iter_mut().for_each(|show| show.clear(cx.now()));
        if let Some(action) = cause {
            self.stage.sync_to(self.game.board(), action.cell(), cx.now());
        }
        self.hints.forget();
        self.input.picked = None;
        self.after_change(cx);
    }

    pub(super) fn after_change(&mut self, cx: &mut Context) {
        let is_over = self.game.status() != Status::Playing;
        self.hud.sync_to(&self.game, cx.now());
        self.announce_counts(cx);
        self.stage.play_cues(&mut cx.feedback);
        self.due = match self.role {
            _ if is_over => Some(self.stage.ends_at().max(cx.now())),
            PuzzleRole::Watching => Some(cx.now() + motion::WATCH_PAUSE),
            _ => None,
        };
        if self.is_guided && !is_over && self.hints.hint().is_none() {
            self.hints.ask(&self.game, self.game.par().saturating_sub(self.game.taps()));
        }
        self.autosave(cx);
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.hints.hint().is_some() || self.hints.is_searching() {
            self.hints.since = cx.now();
            if self.hints.reveal() {
                self.use_up_hint(cx);
            }
        } else if self.hints_left() == 0 {
            cx.refuse(text::HONEYCOMB_NO_HINTS_LEFT);
        } else {
            self.input.picked = None;
            self.hints.ask(&self.game, self.game.taps_left());
        }
    }

    /// Reports the solver's result. A hint is used up only if it shows a move.
    pub(super) fn give_hint(&mut self, answer: &SolverResult, cx: &mut Context) {
        let SolverResult::Solved(solution) = answer else {
            self.stage.begin(ShowKind::DeadEnd(self.game.board().unfinished()), cx.now());
            return cx.toast(text::HONEYCOMB_NO_WAY_FOUND);
        };
        let over = (self.game.taps() + Action::count_taps(solution)).saturating_sub(self.game.par());
        if over > 0 && !self.played.actions.is_empty() {
            self.hints.advise_undo();
            cx.toast(text::HoneycombOverPar { taps: over });
        } else {
            self.use_up_hint(cx);
        }
    }

    fn use_up_hint(&mut self, cx: &mut Context) {
        cx.play(Sound::Select);
        self.hints_used += 1;
        self.autosave(cx);
    }

    pub(super) fn play_script(&mut self, cx: &mut Context) {
        match self.script.get(self.played.actions.len()) {
            Some(&action) => drop(self.act(action, cx)),
            None => cx.toast(text::END_OF_REPLAY),
        }
    }
}
