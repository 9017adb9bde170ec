//! Match-3's part of the shared game flow, and what it adds: continuing a lost level, and showing how to win it.

use super::Match3Screen;
use super::banner::BannerText;
use super::element_cards::CardList;
use super::level_card::LevelCard;
use super::more_ways::MoreWays;
use super::playback::Playback;
use crate::engine::Seconds;
use crate::engine::profile::ProfileScope;
use crate::navigation::{Arrival, Context, ExitTarget, Route};
use crate::playtest::proof_of;
use crate::progress::{Attempt, Item, Mode, Novelty, PlayedGame, PlayerRole, Reward, Tool, prices};
use crate::resources::{Localize, Phrase, Sound, text};
use crate::rules::match3::{Action, Level, Status};
use crate::rules::status::Status as FlowStatus;
use crate::ui::{AnyMessage, Message, motion};
use crate::views::{DealFinder, GameFlow, GameScreen, MessageBox, ReplayEnding};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match3Message {
    SelectTool(Tool),
    SkipFinale,
    /// Buys more moves or time after a loss.
    Continue,
    ConfirmContinue,
    /// Takes back the last moves of a lost game.
    Rewind,
    /// Opens the dialog with Same deal and Show me.
    MoreWays,
    ShowMe,
    ConfirmShowMe,
    GentlerDeal,
    /// Lists the element cards.
    Cards,
    /// These two control a replay that is being watched.
    Step,
    PlayOn,
    /// Cuts a solution short, and gives the player their turn.
    StopWatching,
    /// These two watch a solution again from its start.
    WatchAgain,
    StepThrough,
}

impl Message for Match3Message {
    fn repeats(&self) -> bool {
        *self == Self::Step
    }
}

impl GameScreen for Match3Screen {
    fn flow(&mut self) -> &mut GameFlow {
        &mut self.flow
    }

    fn status(&self) -> FlowStatus {
        match self.game().status() {
            _ if self.session.is_catching_up() => FlowStatus::Playing,
            Status::Playing => FlowStatus::Playing,
            Status::Won => FlowStatus::Won,
            Status::Lost(_) => FlowStatus::Lost,
        }
    }

    fn is_watching(&self) -> bool {
        self.playback.is_some()
    }

    fn played(&self) -> Option<PlayedGame<'_>> {
        (!self.is_watching()).then(|| PlayedGame::Match3(self.attempt(), self.game()))
    }

    fn restart_warning(&self) -> Option<Phrase> {
        let has_used_a_tool = self.replay().actions.iter().any(|&action| Tool::used_by(action).is_some());
        let has_progress = has_used_a_tool || self.session.score() > 0;
        match self.attempt().mode {
            _ if !has_progress || !self.session.is_playing() || !self.attempt().is_autosaved() => None,
            Mode::Relaxed | Mode::Sprint => Some(text::SCORE_IS_LOST),
            _ if has_used_a_tool => Some(text::MOVES_AND_TOOLS_ARE_LOST),
            _ => Some(text::MOVES_ARE_LOST),
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        let attempt = match self.attempt().mode {
            Mode::Saga | Mode::Practice | Mode::Pack | Mode::Daily(_) => self.same_deal(),
            mode => {
                let seed = cx.new_seed();
                cx.assets.mode_levels.deal(mode, seed)
            }
        };
        Self::begin(attempt, cx);
    }

    fn retry(&mut self, cx: &mut Context) {
        match self.attempt().mode {
            mode if mode.is_for_score() => self.restart(cx),
            mode => show_card(DealFinder::new(self.level_as_shipped(cx), mode, cx), cx),
        }
    }

    fn next(&mut self, cx: &mut Context) {
        match self.title.place() {
            _ if self.attempt().mode == Mode::Pack => cx.send(Route::Pack { goes_on: true }),
            Some(place) if self.attempt().mode == Mode::Practice => {
                let level = cx.assets.trails.level_or_first(place.next()).clone();
                show_card(DealFinder::new(level, Mode::Practice, cx), cx);
            }
            place => cx.send(Route::Map(place.map_or(Arrival::Current, |place| Arrival::AfterWin(place.number)))),
        }
    }

    fn menu_name(&self) -> Option<Phrase> {
        (self.attempt().mode == Mode::Pack).then_some(text::PACK)
    }

    fn leave(&mut self, cx: &mut Context) -> bool {
        if self.attempt().mode == Mode::Pack {
            cx.send(Route::Pack { goes_on: false });
            return true;
        }
        if self.attempt().is_autosaved() && !self.session.is_playing()
            || self.attempt().role == PlayerRole::WatchingSolution && self.attempt().mode == Mode::Saga
        {
            cx.account.abandon_game();
        }
        let goes_to_map = cx.exit_target == ExitTarget::Hub;
        if goes_to_map {
            let place = self.title.place().filter(|place| place.trail == cx.save().saga.trail);
            cx.send(cx.hub.route(place.map_or(Arrival::Current, |place| Arrival::From(place.number))));
        }
        goes_to_map
    }

    fn pause_button(&self, cx: &Context) -> Option<(AnyMessage, Phrase)> {
        CardList::new(self.level().spec(), cx).map(|_| (Match3Message::Cards.into_any(), text::FOXS_CARDS))
    }

    fn before_pause(&mut self) {
        self.deselect();
        self.session.flush_clock();
    }

    fn replay_ending(&self) -> ReplayEnding {
        let plain = ReplayEnding::new(self.game().status() == Status::Won);
        if self.attempt().role != PlayerRole::WatchingSolution {
            return plain;
        }
        let choices =
            [(Match3Message::WatchAgain, text::WATCH_AGAIN), (Match3Message::StepThrough, text::STEP_THROUGH)];
        let choices = Some(choices.map(|(message, label)| (message.into_any(), label)));
        ReplayEnding { title: text::THATS_HOW, news: text::BOT_HAS_WON, choices, main_button: text::YOUR_TURN }
    }

    fn open_ending(&self, reward: Reward, announced_at: Seconds, cx: &mut Context) {
        match self.game().status() {
            _ if self.attempt().mode.is_for_score() => cx.show(self.final_score(reward, announced_at)),
            Status::Lost(loss) => cx.show(self.defeat(loss, cx)),
            _ => cx.show(self.victory(reward, announced_at, cx)),
        }
    }
}

impl Match3Screen {
    /// Replaces the current screen with a game of `attempt`. The game is saved at once, together with the boosters
    /// spent on it.
    pub(super) fn begin(attempt: Attempt, cx: &mut Context) {
        cx.account.begin(&attempt);
        cx.replace_screen(Box::new(Self::open(attempt, cx)));
    }

    /// A new game, or one that was put aside.
    pub fn open(attempt: Attempt, cx: &Context) -> Self {
        if attempt.role == PlayerRole::Playing && attempt.has_begun() {
            Self::resumed(attempt, cx)
        } else {
            Self::new(attempt, cx).with_opening()
        }
    }

    pub fn resumed(attempt: Attempt, cx: &Context) -> Self {
        Self { is_resuming: true, ..Self::new(attempt, cx) }
    }

    /// Shows the next stretch of a game that is too long to replay in one frame.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        cx.timed(ProfileScope::Rules, |_| self.session.catch_up());
        self.stage.skip(self.session.level(), self.session.game(), self.session.score());
        self.finish_resuming(cx);
    }

    /// A timed game that is resumed waits until the player is ready, and a lost one has been counted already.
    pub(super) fn finish_resuming(&mut self, cx: &mut Context) {
        if self.session.is_catching_up() {
            return;
        }
        let is_resuming = std::mem::take(&mut self.is_resuming);
        if is_resuming && self.status() == FlowStatus::Lost {
            self.flow = GameFlow::already_finished();
        }
        self.autosave(cx);
        if is_resuming && self.session.is_playing() && self.is_timed() {
            self.pause(cx);
        }
    }

    pub(super) fn on_match3_message(&mut self, message: Match3Message, cx: &mut Context) {
        match message {
            Match3Message::SelectTool(tool) => self.select_tool(tool, cx),
            Match3Message::SkipFinale => {
                self.stage.skip(self.session.level(), self.session.game(), self.session.score())
            }
            Match3Message::Continue if self.attempt().is_autosaved() && cx.save().wallet.covers(prices::CONTINUE) => {
                let gain = if self.is_timed() { text::MORE_TIME } else { text::MORE_MOVES };
                let mut question = MessageBox::new(gain, text::CARRY_ON);
                // Other games sell a streak back, so a player would expect it.
                let saga = &cx.save().saga;
                if saga.has_met(Novelty::Streak) && saga.record(self.level()).stars == 0 {
                    question = question.detailed(text::CONTINUE_KEEPS_NO_STREAK.localized(cx.language()));
                }
                cx.show(question.spending(prices::CONTINUE, Match3Message::ConfirmContinue));
            }
            Match3Message::Continue | Match3Message::ConfirmContinue => self.continue_lost_game(cx),
            Match3Message::Rewind => self.rewind(cx),
            Match3Message::MoreWays => cx.show(MoreWays),
            Match3Message::Cards => CardList::new(self.level().spec(), cx).into_iter().for_each(|list| cx.show(list)),
            Match3Message::Step => self.playback.iter_mut().for_each(Playback::step),
            Match3Message::PlayOn => self.playback.iter_mut().for_each(|playback| playback.is_stepping = false),
            Match3Message::StopWatching => self.restart(cx),
            Match3Message::StepThrough => self.show_solution(true, cx),
            Match3Message::ShowMe if self.is_ranked(cx) => {
                let question = MessageBox::new(text::SHOW_ME, text::SHOW_ME_COSTS);
                cx.show(question.asking(text::WATCH, Match3Message::ConfirmShowMe));
            }
            Match3Message::ShowMe | Match3Message::ConfirmShowMe | Match3Message::WatchAgain => {
                self.show_solution(false, cx)
            }
            Match3Message::GentlerDeal => show_card(DealFinder::gentle(self.level_as_shipped(cx), cx), cx),
        }
    }

    /// Autosaves if an action has been played since the last autosave.
    pub(super) fn save_if_changed(&mut self, cx: &mut Context) {
        if self.session.take_unsaved() {
            self.session.shorten_endless_recording(|| cx.new_seed());
            self.autosave(cx);
        }
    }

    /// A win is ranked in the saga, unless the player has been shown how to win the deal.
    pub(super) fn is_ranked(&self, cx: &Context) -> bool {
        self.attempt().mode == Mode::Saga && !cx.save().saga.record(self.level()).was_shown(self.replay().seed)
    }

    fn continue_lost_game(&mut self, cx: &mut Context) {
        if !self.game().can_continue(self.level()) {
            return;
        }
        if self.attempt().is_autosaved() && !cx.account.pay_to_continue() {
            cx.refuse(text::TOO_FEW_GEMS);
            return cx.send(Route::Shop);
        }
        self.play(Action::Continue, cx);
        self.save_if_changed(cx);
        cx.close();
        cx.play(Sound::Special);
        let gain = if self.is_timed() { text::MORE_TIME } else { text::MORE_MOVES };
        self.banner.show(BannerText::Praise(gain), cx.now());
    }

    fn rewind(&mut self, cx: &mut Context) {
        let Some((_, actions)) = self.session.rewind_point().filter(|_| self.status() == FlowStatus::Lost) else {
            return;
        };
        let mut screen = Self::resumed(cx.account.rewind(self.attempt(), actions), cx);
        if !self.attempt().is_autosaved() {
            screen.inventory = self.inventory;
            let used_since = self.replay().actions[actions..].iter().filter_map(|&action| Tool::used_by(action));
            used_since.for_each(|tool| screen.inventory.add(Item::Tool(tool)));
        }
        screen.banner.show(BannerText::News(text::REWOUND), cx.now() + motion::SCREEN_FADE);
        cx.play(Sound::Shuffle);
        cx.replace_screen(Box::new(screen));
    }

    /// Whether a win offers Next.
    pub(super) fn leads_on(&self) -> bool {
        matches!(self.attempt().mode, Mode::Saga | Mode::Pack) && !self.is_watching()
    }

    /// The actions that win this deal. A game from an older save has only its seed, from which the bot wins it again.
    pub(super) fn solution(&self) -> Option<Arc<[Action]>> {
        let rebuilt = || Some(proof_of(self.level(), self.replay().seed)?.actions.into());
        self.attempt().solution.clone().or_else(|| rebuilt().filter(|_| self.attempt().gifts.is_empty()))
    }

    fn same_deal(&self) -> Attempt {
        self.playback.as_ref().map_or(self.attempt(), |playback| &playback.original).restarted()
    }

    fn show_solution(&mut self, is_stepping: bool, cx: &mut Context) {
        if self.attempt().is_autosaved() {
            cx.account.show_solution(self.replay());
        }
        // The solution has only the deal's gifts. Another booster would change the board, so the player's turn has none.
        let mut attempt = Attempt { role: PlayerRole::WatchingSolution, is_guided: true, ..self.same_deal() };
        attempt.game.boosters = attempt.gifts.to_vec();
        attempt.solution = self.solution();
        let mut screen = Self::new(attempt, cx);
        screen.playback.iter_mut().for_each(|playback| playback.is_stepping = is_stepping);
        screen.banner.show(BannerText::News(text::WATCH_ME), cx.now() + motion::SCREEN_FADE);
        cx.replace_screen(Box::new(screen));
    }

    /// A saved game goes on with its own copy of the level, but a new deal uses the level as it ships today.
    fn level_as_shipped(&self, cx: &Context) -> Level {
        let place = self.title.place().filter(|_| self.attempt().mode == Mode::Saga);
        place.and_then(|place| cx.level_at(place)).unwrap_or(self.level()).clone()
    }
}

/// Replaces the ending with a level's card. If the card is closed, the ending comes back.
fn show_card(finder: DealFinder, cx: &mut Context) {
    cx.close();
    cx.show(LevelCard::with_finder(finder, cx));
}
