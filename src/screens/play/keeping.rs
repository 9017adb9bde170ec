//! What a game does to the save. It is all done with the action itself, so that none of it can be saved alone.

use super::PlayScreen;
use crate::progress::{Attempt, Item, Mode, Place, Satchel, Save, Tool, Wallet};
use crate::rules::match3::{Action, Status};
use crate::screens::{Command, Context};

/// An endless game's recording starts afresh after this many actions.
const LONGEST_RECORDING: usize = 200;

pub struct Account {
    /// As far as it has been acted on.
    status: Status,
    /// The stars and the prize of a win in the saga.
    pub won: Option<(u8, Wallet)>,
    /// Whether the end has had its jingle.
    pub is_announced: bool,
    /// A trial's boosters, which cost the player none of their own.
    lent: Satchel,
}

impl Account {
    /// A game that is kept as lost was counted when it was lost.
    pub fn new(status: Status) -> Self {
        let status = if status == Status::Won { Status::Playing } else { status };
        Self { status, won: None, is_announced: false, lent: Satchel::default() }
    }
}

impl PlayScreen {
    /// Starts `attempt` in place of the screen in front. It is in the save at once, with whatever paid for it.
    pub fn begin(attempt: Attempt, cx: &mut Context) {
        if attempt.is_kept() {
            let save = cx.save_mut();
            (save.place, save.game) = (Place::Level, Some(attempt.clone()));
        }
        let screen = Self::new(attempt, cx);
        cx.go(screen);
    }

    /// A kept game, as the app opens. A clock waits until the player is ready.
    pub fn resumed(attempt: Attempt, cx: &mut Context) -> Self {
        let screen = Self::new(attempt, cx);
        if screen.is_timed() && screen.session.is_playing() {
            cx.obey(Command::Pause);
        }
        screen
    }

    pub fn stock(&self, tool: Tool, save: &Save) -> u32 {
        if self.attempt.is_kept() { &save.satchel } else { &self.account.lent }.count(Item::Tool(tool))
    }

    pub(super) fn spend(&mut self, tool: Tool, cx: &mut Context) {
        if self.attempt.is_kept() { &mut cx.save_mut().satchel } else { &mut self.account.lent }
            .spend(Item::Tool(tool));
    }

    pub(super) fn score(&self) -> u64 {
        self.attempt.earlier_score + self.game().score()
    }

    pub(super) fn as_it_stands(&self) -> Attempt {
        Attempt { game: self.replay().clone(), ..self.attempt }
    }

    /// Brings the save up to the game, if the game has moved.
    pub(super) fn keep(&mut self, cx: &mut Context) {
        if !self.session.take_unsaved() {
            return;
        }
        cx.mark_changed();
        let (status, mode) = (self.game().status(), self.attempt.mode);
        let has_just_ended =
            std::mem::replace(&mut self.account.status, status) == Status::Playing && status != Status::Playing;
        self.account.is_announced &= status != Status::Playing;
        if !self.attempt.is_kept() {
            return;
        }
        if mode == Mode::Relaxed && self.session.is_playing() && self.replay().actions.len() >= LONGEST_RECORDING {
            self.attempt.earlier_score += self.session.turn_over(cx.new_seed());
        }
        let save = cx.save_mut();
        save.modes.offer(mode, self.score());
        if has_just_ended && mode == Mode::Saga {
            self.settle(save);
        }
        // A lost level can still be continued, or shown.
        let goes_on = status == Status::Playing || mode == Mode::Saga && status != Status::Won;
        (save.place, save.game) = if goes_on { (Place::Level, Some(self.as_it_stands())) } else { (Place::Map, None) };
    }

    fn settle(&mut self, save: &mut Save) {
        if self.game().status() == Status::Won {
            let (stars, prize) = save.saga.win(self.replay());
            save.wallet += prize;
            self.account.won = Some((stars, prize));
        } else if !self.replay().actions.contains(&Action::Continue) {
            save.saga.lose(self.level());
        }
    }
}
