//! The screen on which a level of Garden Watch is played. Each clock step runs one tick of the rules, or two at double
//! speed.

mod effects;
mod finale;
mod flow;
mod hud;
mod input;
mod jolts;
mod layout;
mod lesson;
mod opening;
mod pests;
mod plants;
mod reader;
mod scenery;
mod session;
mod ticking;
mod tray;
mod units;
mod vegetables;
mod waves;

use super::introduction::Introduction;
use crate::engine::{Batch, Gesture, Key, Rect, STEP, Seconds, Span};
use crate::navigation::{Context, Layer, Screen};
use crate::resources::{Art, Phrase, Sound, Tune, text};
use crate::rules::lanes::{Cell, Game, Replay, Status, Tick};
use crate::ui::{ActivateCell, AnyMessage, Message, Painter, TooltipText, motion};
use crate::views::{GameFlow, GameScreen};
use effects::Effects;
use finale::Finale;
use glam::Vec2;
use input::ToolState;
use layout::Layout;
use opening::Opening;
use reader::ReaderMessage;
use session::Session;
use units::Units;
use waves::Waves;

pub struct LawnScreen {
    pub layout: Layout,
    role: LawnRole,
    session: Session,
    waves: Waves,
    effects: Effects,
    tools: ToolState,
    /// Batched once for each size of window.
    backdrop: Batch,
    is_fast: bool,
    /// The tick at which time stops, so that a screen reader can read the lawn and plant.
    stops_at: Option<Tick>,
    /// When the clock last took a step.
    last_step_at: Seconds,
    opening_dialog: Option<OpeningDialog>,
    has_opening: bool,
    /// Set if the game has ended on this screen.
    finale: Option<Finale>,
    is_teaching: bool,
    /// The lesson's current text, and its fade-in.
    lesson: (Option<Phrase>, Span),
    flow: GameFlow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LawnRole {
    /// A shipped level, which is kept in the save and earns its prize.
    Playing,
    Practice,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LawnTool {
    Card(usize),
    Trowel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LawnMessage {
    /// Selects or deselects a card or the trowel.
    Take(LawnTool),
    ToggleSpeed,
}

impl Message for LawnMessage {}

/// A dialog that opens with the screen. The game is paused until it closes.
enum OpeningDialog {
    Pause,
    Introduction(Introduction),
}

impl LawnScreen {
    /// Play resumes from the end of `game`. With `LawnRole::Watching`, it is replayed from the start.
    pub fn new(game: Replay, role: LawnRole, cx: &Context) -> Self {
        let session = if role == LawnRole::Watching { Session::watching(game) } else { Session::continuing(game) };
        Self {
            layout: Layout::new(cx.viewport, session.level()),
            waves: Waves::of(session.level()),
            effects: Effects::default(),
            tools: ToolState::default(),
            backdrop: Batch::with_capacity(512),
            is_fast: false,
            stops_at: None,
            last_step_at: cx.now(),
            opening_dialog: None,
            has_opening: role == LawnRole::Playing && session.game.tick() == 0,
            finale: None,
            is_teaching: role == LawnRole::Playing && cx.save().lanes.furthest_win() == 0,
            lesson: (None, Span::PAST),
            flow: GameFlow::default(),
            role,
            session,
        }
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    pub fn replay(&self) -> &Replay {
        &self.session.replay
    }

    /// The warning of a big wave that is on screen, if any.
    pub fn warning(&self) -> Option<Phrase> {
        self.waves.warning(self.game().tick()).map(|(warning, _)| warning)
    }

    /// Where each sun can be touched, in pixels.
    pub fn suns(&self) -> impl Iterator<Item = Vec2> {
        self.game()
            .suns()
            .iter()
            .map(|sun| self.layout.view.to_pixels(self.layout.point(self.units().sun_position(sun))))
    }

    fn units(&self) -> Units<'_> {
        Units { session: &self.session, layout: &self.layout, finale: self.finale }
    }

    fn opening(&self) -> Opening {
        Opening(self.has_opening.then(|| self.session.seconds_since(0)))
    }

    fn hurry_finale(&mut self) {
        if let Some(finale) = &mut self.finale {
            finale.hurry(&self.session);
        }
    }

    fn takes_touches(&self) -> bool {
        self.role != LawnRole::Watching && !self.session.is_over()
    }
}

impl Screen for LawnScreen {
    fn tune(&self) -> Tune {
        Tune::SideGame
    }

    fn art_groups(&self) -> &'static [&'static str] {
        &["lanes", "common", "play"]
    }

    fn swipe_area(&self) -> Option<Rect> {
        let Layout { view, lawn, tray, .. } = self.layout;
        Some(view.rect_to_pixels(lawn.union(tray)))
    }

    fn draw(&self, painter: &mut Painter) {
        let (layout, session, time) = (&self.layout, &self.session, self.session.time());
        painter.backdrop(&self.backdrop);
        self.opening().draw_turf(painter, layout, session);
        self.finale.inspect(|finale| finale.draw_flowers(painter, layout, session));
        self.units().draw_vegetables(painter, self.opening());
        self.waves.draw_eyes(painter, layout, session);
        self.effects.draw_on_ground(painter, layout, time);
        self.draw_aim(painter);
        let shake = self.effects.shake(time) * layout.unit_size();
        painter.at(shake, |painter| self.units().draw(painter, &self.effects.jolts));
        self.finale.inspect(|finale| finale.draw_shade(painter, layout, session));
        self.waves.draw_meter(painter, layout, session);
        self.draw_title(painter);
        self.draw_controls(painter);
        self.draw_tray(painter);
        self.waves.draw_warning(painter, layout, session);
        self.units().draw_suns(painter);
        self.units().draw_culprit(painter);
        self.effects.draw_in_air(painter, layout, time);
        self.opening().draw_notice(painter, layout);
        self.finale.inspect(|finale| finale.draw_in_air(painter, layout, session));
        self.draw_held(painter);
        self.draw_lesson(painter);
        self.draw_time_stopped(painter);
        if self.has_stopped() {
            waves::banner(painter, layout.advice_position(), Art::PillBlue, text::END_OF_REPLAY, 1.0);
        }
    }

    /// The lawn fills the screen, so a toast keeps to the place that is set aside for advice.
    fn board_area(&self) -> Option<Rect> {
        None
    }

    fn toast_position(&self) -> Option<Vec2> {
        Some(self.layout.view.to_pixels(self.layout.advice_position()))
    }

    fn recording(&self) -> Option<String> {
        (self.role != LawnRole::Watching).then(|| self.replay().to_json())
    }
}

impl Layer for LawnScreen {
    fn enter(&mut self, cx: &mut Context) {
        log::info!("seed {}", self.replay().seed);
        self.autosave(cx);
        match self.opening_dialog.take() {
            Some(OpeningDialog::Pause) => self.pause(cx),
            Some(OpeningDialog::Introduction(introduction)) => cx.show(introduction),
            None => {}
        }
    }

    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport, self.session.level());
        self.backdrop.clear();
        scenery::draw(&mut cx.painter(&mut self.backdrop), &self.layout, self.session.level());
    }

    fn update(&mut self, steps: u64, paused: bool, cx: &mut Context) {
        let lesson = if paused { None } else { self.lesson().map(|(text, _)| text) };
        if lesson != self.lesson.0 {
            self.lesson = (lesson, Span::new(cx.now(), motion::DIALOG));
        }
        self.stops_at = self.stops_at.filter(|_| cx.has_reader);
        if paused || self.has_stopped() || self.is_time_stopped() {
            return;
        }
        let usual = if self.is_fast && !self.session.is_over() { 2 } else { 1 };
        let ticks_per_step = self.finale.map_or(usual, Finale::ticks_per_step);
        if steps > 0 {
            self.last_step_at = cx.now();
            self.session.lag = ticks_per_step.into();
            for _ in 0..steps * u64::from(ticks_per_step) {
                if !self.is_time_stopped() {
                    self.tick(cx);
                }
            }
            self.effects.update(self.session.time(), &mut cx.feedback);
        }
        self.session.lag =
            f32::from(ticks_per_step) * (1.0 - (cx.now() - self.last_step_at) / STEP).clamp(0.0, 1.0) as f32;
        if self.has_settled() && !self.has_stopped() {
            self.session.lag = 0.0;
            self.show_ending(cx);
        }
    }

    fn next_change(&self, paused: bool) -> Option<Seconds> {
        (!paused && !self.has_stopped() && !self.is_time_stopped()).then_some(0.0)
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if let Some(&asked) = message.get() {
            self.on_reader_message(asked, cx);
            return true;
        }
        match message.get() {
            Some(&LawnMessage::Take(tool)) => self.tools.take(tool, cx.now()),
            Some(LawnMessage::ToggleSpeed) => self.is_fast = !self.is_fast,
            None => return self.on_game_message(message, cx),
        }
        true
    }

    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        let view = self.layout.view;
        if gesture == Gesture::Press {
            self.hurry_finale();
        }
        self.takes_touches() && self.handle_gesture(view.to_units(origin), gesture.in_units(view), cx)
    }

    fn tooltip_at(&self, at: Vec2) -> Option<(TooltipText, Rect)> {
        let view = self.layout.view;
        self.tooltip(view.to_units(at)).map(|(sentences, area)| (sentences, view.rect_to_pixels(area)))
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.hurry_finale();
        if let Some(asked) = ReaderMessage::of_key(key).filter(|_| cx.has_reader) {
            cx.send(asked);
            return true;
        }
        match key {
            Key::Letter('f' | 'F') => {
                cx.play(Sound::Button);
                cx.send(LawnMessage::ToggleSpeed);
            }
            _ => return self.takes_touches() && self.handle_key(key, cx),
        }
        true
    }

    fn describe(&self, painter: &mut Painter) {
        self.describe_lawn(painter);
    }

    fn on_cell(&mut self, ActivateCell(column, lane): ActivateCell, cx: &mut Context) {
        self.activate_cell(Cell::new(column, lane), cx);
    }

    fn on_back(&mut self, cx: &mut Context) -> bool {
        match self.tools.tool {
            Some(_) => self.tools.hold(None, cx.now()),
            None => self.pause(cx),
        }
        true
    }

    fn on_background(&mut self, cx: &mut Context) {
        if self.game().status() == Status::Playing {
            self.pause(cx);
        }
    }
}
