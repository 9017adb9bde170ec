//! Beginning, pausing, keeping and ending a game.

use super::{Greeting, LawnScreen, Role};
use crate::progress::{Place, Wallet};
use crate::rules::lanes::{Replay, Status};
use crate::screens::dialogs::{Message, Pause};
use crate::screens::lanes::{self, Ending, Introduction, Picker};
use crate::screens::{Command, Context, Sound};
use std::sync::Arc;

impl LawnScreen {
    /// A shipped level from its start, after whatever is new in it has been introduced.
    pub fn shipped(number: usize, cx: &mut Context) -> Self {
        let game = Replay::new(cx.kit.lawns.level(number).clone(), cx.new_seed());
        let introduction = Introduction::to(number, &cx.kit.lawns).filter(|_| number > cx.save().lanes.won);
        Self { greeting: introduction.map(Greeting::Introduction), ..Self::new(game, Role::Playing, cx) }
    }

    /// A kept game, which waits until the player is ready.
    pub fn resumed(game: Replay, cx: &Context) -> Self {
        Self { greeting: Some(Greeting::Pause), ..Self::new(game, Role::Playing, cx) }
    }

    pub(super) fn begin(&mut self, cx: &mut Context) {
        log::info!("seed {}", self.replay().seed);
        if self.role == Role::Playing {
            cx.name_way_out(lanes::words::LEVELS);
        }
        self.keep(cx);
        match self.greeting.take() {
            Some(Greeting::Pause) => self.pause(cx),
            Some(Greeting::Introduction(introduction)) => cx.show(introduction),
            None => {}
        }
    }

    pub(super) fn follow_command(&mut self, command: Command, cx: &mut Context) -> bool {
        match command {
            Command::InLanes(lanes::Command::Take(tool)) => self.hand.take(tool, cx.now()),
            Command::InLanes(lanes::Command::Speed) => self.is_fast = !self.is_fast,
            Command::InLanes(lanes::Command::Level(number)) => cx.go_boxed(|cx| Box::new(Self::shipped(number, cx))),
            Command::Pause => self.pause(cx),
            Command::Resume => cx.close(),
            Command::Restart if self.has_progress() => cx.show(Message::before_restart(lanes::words::GIVE_UP)),
            Command::Restart | Command::RestartAnyway => self.restart(cx),
            Command::Quit if self.has_progress() => cx.show(Message::before_quitting(lanes::words::GIVE_UP)),
            Command::Quit => cx.leave(),
            Command::Leave if self.role == Role::Playing => {
                cx.save_mut().lanes.game = None;
                cx.go(Picker::new());
            }
            _ => return false,
        }
        true
    }

    /// Nothing is left to pause once the game is decided, and its ending is about to be shown.
    pub(super) fn pause(&mut self, cx: &mut Context) {
        if self.game().status() == Status::Playing {
            self.keep(cx);
            cx.show(Pause { offers_restart: true });
        }
    }

    /// Brings the save up to the game. A win is paid in the same write that removes the game, and so only once.
    pub(super) fn keep(&mut self, cx: &mut Context) {
        cx.mark_changed();
        let (status, mut prize) = (self.game().status(), Wallet::EMPTY);
        if self.role == Role::Playing && self.prize.is_none() {
            let save = cx.save_mut();
            save.place = Place::Lanes;
            save.lanes.game = (status == Status::Playing).then(|| Arc::new(self.replay().clone()));
            if status == Status::Won {
                prize = save.lanes.win(self.number().unwrap_or(0));
                save.wallet += prize;
            }
        }
        self.prize = self.prize.or((status != Status::Playing).then_some(prize));
    }

    pub(super) fn show_ending(&mut self, cx: &mut Context) {
        let (is_won, is_shipped) = (self.game().status() == Status::Won, self.role == Role::Playing);
        let next =
            self.number().map(|number| number + 1).filter(|&next| is_won && is_shipped && next <= cx.kit.lawns.count());
        cx.play(if is_won { Sound::Win } else { Sound::Lose });
        cx.show(Ending { is_won, prize: self.prize.unwrap_or_default(), next, opened: cx.now() });
    }

    fn has_progress(&self) -> bool {
        self.role == Role::Playing && self.session.has_planted && !self.session.is_over()
    }

    /// With the same seed, so that what was learnt still holds.
    fn restart(&self, cx: &mut Context) {
        let mut game = self.replay().clone();
        if self.role != Role::Watching {
            game.actions.clear();
        }
        let screen = Self::new(game, self.role, cx);
        cx.go(screen);
    }

    pub(super) fn number(&self) -> Option<usize> {
        self.session.level().number().map(|number| number as usize)
    }
}
