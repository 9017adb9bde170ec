//! The match-3 screen, and the dialogs round a level.
//!
//! The rules resolve each action at once, and report it as events. The [`Stage`] then animates those events.

mod banner;
mod bar;
mod calendar;
mod card_boosters;
mod controls;
mod defeat;
mod element_cards;
mod ending;
mod flow;
mod guide;
mod host;
mod hud;
mod idle;
mod input;
mod kept_swipes;
mod layout;
mod lesson;
mod level_card;
mod modes_menu;
mod more_ways;
mod move_list;
mod opening;
mod playback;
mod reader;
mod rival;
mod screen;
mod session;
mod stage;
mod tooltips;

use crate::engine::profile::{ProfileScope, mark};
use crate::engine::{Batch, Seconds, Tween};
use crate::navigation::Context;
use crate::playtest::hint;
use crate::progress::{Attempt, Fairness, Inventory, Item, Mode, PlayerRole, Tool};
use crate::resources::{Feedback, Phrase, text};
use crate::rules::match3::{Action, Cell, Game, Level, Outcome, POPS_PER_MOVE, Replay, Status};
use crate::views::{GameFlow, GameScreen, Mood, Title};
use banner::{Banner, BannerText};
pub use calendar::{Calendar, CalendarMessage};
use controls::Controls;
pub use defeat::{Defeat, Fold};
pub use element_cards::{CardList, ElementCard, OpenCard, Topic};
pub use flow::Match3Message;
use host::Host;
use hud::Hud;
use idle::{Idle, IdleAnimation};
use layout::Layout;
pub use level_card::{CardMessage, LevelCard};
pub use modes_menu::{ModesMenu, OpenCalendar, PlayMode};
use opening::{BOARD_DROPS, Opening};
use playback::Playback;
pub use reader::ReaderMessage;
use session::Session;
pub use stage::Excitement;
use stage::Stage;

pub struct Match3Screen {
    pub layout: Layout,
    pub stage: Stage,
    title: Title,
    session: Session,
    flow: GameFlow,
    /// The player's own tools in a game that is saved. In any other, a free set.
    inventory: Inventory,
    controls: Controls,
    hud: Hud,
    host: Host,
    opening: Opening,
    /// The elements of this level whose cards are still to be shown, last first. `None` until the screen is entered.
    new_topics: Option<Vec<Topic>>,
    banner: Banner,
    idle: Idle,
    /// The scenery and the empty board, batched once for each window size.
    backdrop: Batch,
    playback: Option<Playback>,
    /// Whether the animation that is running is of a swap that bounced.
    is_bouncing: bool,
    /// Set for a saved game, until it has been replayed to where it was left.
    is_resuming: bool,
    /// Whether a screen reader has been told the goals.
    is_introduced: bool,
    /// Set for a new player, who would otherwise never see what a win pays.
    must_see_ending: bool,
    lesson_shown: Tween,
    /// Rises to 1 after a loss, to mark what was left undone.
    undone_shown: Tween,
    /// Falls to 0 while a timed board is paused, so that it cannot be studied for free.
    revealed: Tween,
    now: Seconds,
}

impl Match3Screen {
    pub fn new(attempt: Attempt, cx: &Context) -> Self {
        let (playback, attempt) = match attempt.role {
            PlayerRole::Playing => (None, attempt),
            _ => {
                let (playback, start) = Playback::new(attempt);
                (Some(playback), start)
            }
        };
        let Attempt { mode, role, fairness, earlier_score, .. } = attempt;
        // A deal that has been shown earns one star at most.
        let is_shown = attempt.is_autosaved()
            && cx.save().saga.record(&attempt.game.level).was_shown(attempt.game.seed)
            || mode == Mode::Pack && attempt.is_guided;
        let stars_on_offer = match mode {
            _ if mode.is_for_score() => 0,
            _ if is_shown => 1,
            _ => 3,
        };
        let session = Session::new(attempt);
        let mut stage = Stage::new(session.level(), session.game());
        stage.counters.score += earlier_score;
        // The best score is saved after every move, so a resumed record game equals it. Subtract 1 so that it still
        // shows New best.
        let best = cx.save().modes.best(mode);
        let best = best.saturating_sub((best == stage.counters.score).into());
        let mut screen = Self {
            layout: Layout::new(cx.viewport, session.level().spec()),
            hud: Hud::new(session.attempt(), &stage.counters, limit_left(&session, &stage), best, stars_on_offer),
            flow: GameFlow::default(),
            inventory: Inventory::default(),
            controls: Controls::default(),
            host: Host::new(role == PlayerRole::WatchingSolution),
            must_see_ending: false,
            opening: Opening::OVER,
            new_topics: Some(Vec::new()),
            undone_shown: Tween::resting(0.0),
            banner: Banner::default(),
            idle: Idle::default(),
            backdrop: Batch::with_capacity(512),
            revealed: Tween::resting(1.0),
            lesson_shown: Tween::resting(0.0),
            title: Title::of(session.level(), mode, cx),
            session,
            stage,
            playback,
            is_bouncing: false,
            is_resuming: false,
            is_introduced: false,
            now: cx.now(),
        };
        screen.lesson_shown = Tween::resting(screen.lesson().is_some().into());
        if fairness == Fairness::NoWinFound {
            screen.banner.show(BannerText::Instruction(text::NO_WIN_FOUND), cx.now());
        }
        screen
    }

    /// Starts it as a level starts for a player: with the cards of any elements that are new to them, and then the goals
    /// flying to their places as the board drops in.
    pub fn with_opening(mut self) -> Self {
        if self.is_watching() {
            return self;
        }
        if self.attempt().has_goals() {
            (self.opening, self.new_topics) = (Opening::NEW, None);
            self.lesson_shown = Tween::resting(0.0);
        }
        self.stage.drop_in(self.session.level(), if self.opening.is_running() { BOARD_DROPS } else { 0.0 });
        self
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_running()
    }

    /// `None` while Sprout has Fox's place.
    pub fn fox_mood(&self) -> Option<Mood> {
        self.host.mood()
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
        self.session.attempt()
    }

    pub fn tools_left(&self, tool: Tool) -> u32 {
        self.inventory.count(Item::Tool(tool))
    }

    /// The cells of the move that the hand is guiding the player to.
    pub fn guided_swap(&self) -> Option<(Cell, Cell)> {
        self.session.guided_move()?.gesture()
    }

    pub fn stars_on_offer(&self) -> usize {
        self.hud.stars_on_offer
    }

    pub fn banner_text(&self) -> Option<Phrase> {
        self.banner.text()
    }

    fn is_timed(&self) -> bool {
        self.session.milliseconds_left().is_some()
    }

    /// Reading a lesson or what Score attack is, and following the hand through a shown win, cost no time.
    fn is_clock_held(&self) -> bool {
        self.guided_swap().is_some()
            || self.attempt().is_by_moves
            || self.opening.is_running()
            || self.lesson().is_some()
            || self.attempt().mode == Mode::Sprint && !self.session.has_scored()
    }

    fn takes_moves(&self) -> bool {
        !self.stage.is_busy() && self.session.is_playing() && !self.session.is_catching_up() && !self.is_watching()
    }

    fn has_playback_left(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| !playback.is_done())
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let before = cx.has_reader.then(|| self.game().clone());
        let outcome = cx.run_rules(action, || self.session.play(action, self.stage.event_buffer(action)));
        before.inspect(|before| self.announce_move(before, action, cx));
        self.stage.advance(0.0, self.session.level(), &mut cx.feedback);
        if let Some((from, _)) = action.gesture() {
            self.host.watch((2 * from.column + 1) as f32 / self.level().spec().columns as f32 - 1.0, self.now);
        }
        self.idle = Idle::default();
        self.is_bouncing = outcome == Outcome::Bounced;
        outcome
    }

    /// Advances the playback, or else the level's clock and the idle timer. Called only while the board is at rest.
    fn wait(&mut self, elapsed: Seconds, steps: u64, cx: &mut Context) {
        if let Some(playback) = &mut self.playback {
            if let Some(action) = playback.wait(elapsed) {
                self.play(action, cx);
            } else if playback.is_done() && self.session.is_playing() && self.banner.text().is_none() {
                self.banner.show(BannerText::Instruction(text::END_OF_REPLAY), self.now);
            }
            return;
        }
        if !self.is_clock_held() {
            self.session.run_clock(steps);
        }
        let wants_hint = cx.save().settings.hints && self.controls.tool.is_none() && self.taught_swap().is_none();
        match self.idle.wait(elapsed).filter(|_| self.session.is_playing()) {
            Some(IdleAnimation::Blink) => self.stage.blink(self.session.level()),
            Some(IdleAnimation::Hint) if wants_hint => {
                mark("hint");
                let hint = cx.timed(ProfileScope::Rules, |_| hint(self.level(), self.game()));
                if let Some((from, target)) = hint.and_then(Action::gesture) {
                    self.stage.wiggle(from, target);
                }
            }
            _ => {}
        }
    }

    /// Opens the next card that the player has not seen. Returns false if there is none.
    fn show_new_card(&mut self, cx: &mut Context) -> bool {
        let spec = self.session.level().spec();
        // A level that a command has opened alone is for trying out, and must be ready for input.
        let is_new = |topic: &Topic| cx.is_whole_game() && topic.is_in(spec) && !topic.is_met(cx);
        let topics = self.new_topics.get_or_insert_with(|| Topic::ALL.into_iter().rev().filter(is_new).collect());
        topics.pop().map(|topic| ElementCard::open(topic, cx)).is_some()
    }

    fn update_host(&mut self, paused: bool) {
        let reaction = self.stage.take_excitement().map(|excitement| match excitement {
            Excitement::SpecialMade => (Mood::Proud, 0.8),
            Excitement::Blast => (Mood::Ducking, 0.5),
            Excitement::Combo => (Mood::Ducking, 1.3),
            Excitement::Cascade | Excitement::Won => (Mood::Cheering, 1.3),
        });
        if let Some((mood, length)) = reaction {
            self.host.react(mood, length, self.now);
        }
        let status = if self.stage.is_busy() { Status::Playing } else { self.game().status() };
        let resting = match status {
            _ if self.stage.in_finale() => Mood::Cheering,
            Status::Won => Mood::Cheering,
            _ if self.attempt().mode.is_for_score() => Mood::Calm,
            Status::Lost(_) => Mood::Fretting,
            Status::Playing if self.hud.is_alarmed() => Mood::Fretting,
            Status::Playing => Mood::Calm,
        };
        let has_fox_in_ending = !self.is_watching() && (status == Status::Won || self.attempt().mode.is_for_score());
        self.host.update(resting, !(paused && self.flow.is_announced() && has_fox_in_ending), self.now);
    }

    fn update_hud(&mut self, feedback: &mut Feedback) {
        let (level, won) = (self.session.level(), self.game().status() == Status::Won);
        self.hud.update_goals(level, &self.stage.counters, feedback);
        let warning = self.hud.update_limit(level, limit_left(&self.session, &self.stage), won, feedback);
        if let Some(notice) = self.stage.take_banner().or(warning) {
            self.banner.show(notice, self.now);
        }
    }
}

/// The moves or whole seconds that the HUD shows. The finale counts them down as it spends them.
fn limit_left(session: &Session, stage: &Stage) -> u32 {
    let spent = stage.counters.pops / POPS_PER_MOVE;
    match session.milliseconds_left() {
        Some(left) => left.div_ceil(1000).saturating_sub(spent * 3),
        None => session.game().moves_left(session.level()).unwrap_or(0).saturating_sub(spent),
    }
}
