//! What the buttons round a game do, and which dialog ends it.

use super::PlayScreen;
use super::banner::Notice;
use crate::playtest::proof_of;
use crate::progress::{Attempt, Mode, Role, Wallet, prices};
use crate::rules::match3::{Action, Level, Loss, Status};
use crate::screens::dialogs::{Card, Defeat, Message, Onward, Pause, Victory};
use crate::screens::map::{Arrival, MapScreen};
use crate::screens::{Command, Context, Sound, words};
use std::sync::Arc;

impl PlayScreen {
    pub(super) fn follow(&mut self, command: Command, cx: &mut Context) -> bool {
        match command {
            Command::Pause if self.session.is_playing() || self.stage.is_moving() => self.pause(cx),
            Command::Resume => cx.close(),
            Command::Restart if self.has_progress() && matches!(self.attempt.mode, Mode::Saga | Mode::Relaxed) => {
                let loss = if self.attempt.mode == Mode::Saga { words::GIVE_UP } else { words::SCORE_IS_LOST };
                cx.show(Message::before_restart(loss));
            }
            Command::Restart | Command::RestartAnyway | Command::Retry if self.attempt.mode.is_for_score() => {
                let mode = if let Mode::Daily(_) = self.attempt.mode {
                    Mode::Daily(cx.surroundings.today)
                } else {
                    self.attempt.mode
                };
                let seed = cx.new_seed();
                Self::begin(cx.kit.modes.deal(mode, seed), cx);
            }
            Command::Restart | Command::RestartAnyway => Self::begin(self.attempt.afresh(), cx),
            Command::Retry => self.swap_for_card(Card::new(self.level_as_shipped(cx), self.attempt.mode, cx), cx),
            Command::Gentler => self.swap_for_card(Card::gentle(self.level_as_shipped(cx), cx), cx),
            Command::Next => self.go_on(cx),
            Command::ShowMe if self.is_still_ranked(cx) => {
                cx.show(Message::new(words::SHOW_ME, words::SHOW_ME_COSTS).asking(words::WATCH, Command::Watch));
            }
            Command::ShowMe | Command::Watch => self.show_solution(cx),
            Command::Continue => self.buy_more(cx),
            Command::Quit if self.attempt.mode == Mode::Saga && (self.has_progress() || self.has_paid_openers()) => {
                cx.show(Message::before_quitting(words::GIVE_UP));
            }
            Command::Quit => cx.leave(),
            Command::Leave if cx.has_map() => self.go_to_map(Arrival::From, cx),
            Command::Skip => self.stage.skip(self.session.level()),
            Command::Arm(tool) => self.arm(tool, cx),
            _ => return false,
        }
        true
    }

    pub(super) fn pause(&mut self, cx: &mut Context) {
        self.disarm();
        self.session.keep();
        self.keep(cx);
        // A win is not thrown away before it has been seen.
        cx.show(Pause { offers_restart: self.game().status() != Status::Won || self.is_watching() });
    }

    pub(super) fn show_result(&mut self, cx: &mut Context) {
        self.disarm();
        let is_seen = std::mem::replace(&mut self.account.is_announced, true);
        let sound = match self.game().status() {
            _ if self.attempt.mode.is_for_score() => {
                cx.show(Victory::for_score(self.title, self.score(), self.hud.best).seen_before(is_seen));
                Sound::Win
            }
            Status::Lost(loss) => {
                cx.show(self.defeat(loss, cx));
                Sound::Lose
            }
            _ => {
                cx.show(self.victory(cx).seen_before(is_seen));
                Sound::Win
            }
        };
        if !is_seen {
            cx.play(sound);
        }
    }

    fn victory(&self, cx: &Context) -> Victory {
        let has_next = self.title.number().is_some_and(|number| number < cx.kit.campaign.count());
        let onward = match self.attempt.role {
            Role::Watching => Onward::WatchAgain,
            Role::BeingShown => Onward::YourTurn,
            Role::Playing if self.attempt.mode == Mode::Saga || has_next && cx.is_alone() => Onward::Next,
            Role::Playing => Onward::PlayAgain,
        };
        let (stars, prize) = self.account.won.unwrap_or((self.game().stars(self.level()), Wallet::EMPTY));
        let is_unranked = self.account.won.is_some() && !self.is_still_ranked(cx);
        Victory::new(self.title, self.score(), stars, onward).earning(prize, is_unranked)
    }

    fn defeat(&self, loss: Loss, cx: &Context) -> Defeat {
        let (level, game, is_playing) = (self.level(), self.game(), !self.is_watching());
        Defeat {
            loss,
            left: level.plan().goals.iter().map(|&goal| (goal.target, game.remaining(goal))).collect(),
            is_watching: !is_playing,
            more: (is_playing && game.can_continue(level)).then(|| self.price_of_more()),
            has_proof: is_playing && proof_of(level, self.replay().seed).is_some(),
            offers_gentler: self.attempt.is_kept() && cx.save().saga.record(level).is_owed_a_gentler_deal(),
            opened: cx.now(),
        }
    }

    fn price_of_more(&self) -> Wallet {
        if self.attempt.is_kept() { prices::CONTINUE } else { Wallet::EMPTY }
    }

    fn buy_more(&mut self, cx: &mut Context) {
        if !self.game().can_continue(self.level()) {
            return;
        }
        if cx.save_mut().wallet.pay(self.price_of_more()) {
            self.play(Action::Continue, cx);
            self.keep(cx);
            cx.close();
            cx.play(Sound::Special);
            self.banner
                .show(Notice::Praise(if self.is_timed() { words::MORE_TIME } else { words::MORE_MOVES }), cx.now());
        } else {
            cx.refuse(words::TOO_FEW_GEMS);
            cx.obey(Command::Shop);
        }
    }

    fn is_still_ranked(&self, cx: &Context) -> bool {
        self.attempt.mode == Mode::Saga && !cx.save().saga.record(self.level()).was_shown(self.replay().seed)
    }

    /// Whether starting again would throw moves or tools away.
    fn has_progress(&self) -> bool {
        let is_tool = |action: &Action| matches!(action, Action::Mallet(_) | Action::Wand(..) | Action::Glove { .. });
        let is_begun = self.score() > 0 || self.replay().actions.iter().any(is_tool);
        self.attempt.is_kept() && self.session.is_playing() && is_begun
    }

    /// These come with the same deal, even after a loss, and are lost by leaving.
    fn has_paid_openers(&self) -> bool {
        self.attempt.is_kept() && self.game().status() != Status::Won && !self.replay().boosters.is_empty()
    }

    fn show_solution(&mut self, cx: &mut Context) {
        if self.attempt.is_kept() {
            cx.save_mut().saga.show_solution(self.level(), self.replay().seed);
        }
        Self::begin(Attempt { role: Role::BeingShown, ..self.attempt.afresh() }, cx);
    }

    /// A kept game goes on with its own copy of the level, but a new deal is of the level as it is now.
    fn level_as_shipped(&self, cx: &Context) -> Level {
        let number = self.title.number().filter(|_| self.attempt.mode == Mode::Saga);
        number.and_then(|number| cx.kit.campaign.level(number)).unwrap_or(self.level()).clone()
    }

    /// If the card is closed, the result comes back.
    fn swap_for_card(&self, card: Card, cx: &mut Context) {
        cx.close();
        cx.show(card);
    }

    fn go_on(&mut self, cx: &mut Context) {
        match self.title.number() {
            Some(number) if self.attempt.mode == Mode::Trial => {
                self.swap_for_card(Card::new(cx.kit.campaign.level_or_first(number + 1).clone(), Mode::Trial, cx), cx);
            }
            _ => self.go_to_map(Arrival::Onward, cx),
        }
    }

    fn go_to_map(&self, arrival: fn(usize) -> Arrival, cx: &mut Context) {
        if self.attempt.mode == Mode::Relaxed && self.session.is_playing() {
            cx.save_mut().modes.put_aside = Some(Arc::new(self.as_it_stands()));
        }
        let map = MapScreen::new(self.title.number().map_or(Arrival::Current, arrival), cx);
        cx.go(map);
    }
}
