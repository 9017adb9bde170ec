//! The screen on which a puzzle is played.

use super::flow::PuzzleMessage;
use super::grid::center_of;
use super::hints::HintSolver;
use super::hud::Hud;
use super::input::InputState;
use super::layout::Layout;
use super::show::ShowKind;
use super::stage::Stage;
use super::{color_of, ground, labels};
use crate::engine::{Batch, Gesture, GestureTarget, Key, Rect, Seconds};
use crate::navigation::{Context, Layer, Screen};
use crate::progress::honeycomb::{HINTS, PuzzleId};
use crate::resources::{Localize, Phrase, Tune, text};
use crate::rules::honeycomb::{Action, Cell, Game, Outcome, Replay, Status, TileSet};
use crate::ui::{ActivateCell, AnyMessage, Painter};
use crate::views::{GameFlow, GameMessage, GameScreen, backdrop};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRole {
    /// A built-in puzzle, which is saved and earns stars.
    Shipped(PuzzleId),
    /// From a file. Nothing is saved or earned.
    Practice,
    Watching,
}

pub struct PuzzleScreen {
    pub layout: Layout,
    pub game: Game,
    pub role: PuzzleRole,
    pub hints: HintSolver,
    pub lesson: Option<Phrase>,
    /// The tiles that a held finger would hit.
    pub lit: TileSet,
    pub(super) stage: Stage,
    pub(super) input: InputState,
    /// What has been played and not undone.
    pub(super) played: Replay,
    /// The whole of a replay that is being watched.
    pub(super) script: Vec<Action>,
    pub(super) hud: Hud,
    backdrop: Batch,
    pub(super) hints_used: u8,
    /// Whether hints are shown automatically for every step. True in a lesson's puzzle until it has been solved once.
    pub(super) is_guided: bool,
    pub(super) flow: GameFlow,
    /// The actions that Restart took back, until another is played. Undo restores them.
    pub(super) before_restart: Vec<Action>,
    /// When the next watched action is played, or the game's end is announced.
    pub(super) due: Option<Seconds>,
    pub(super) acted_at: Seconds,
    now: Seconds,
}

impl PuzzleScreen {
    pub fn new(mut played: Replay, role: PuzzleRole, cx: &Context) -> Self {
        let mut end = Game::new(&played.puzzle);
        played.actions.retain(|&action| end.play(action) == Outcome::Played);
        let script = if role == PuzzleRole::Watching { std::mem::take(&mut played.actions) } else { Vec::new() };
        let id = if let PuzzleRole::Shipped(id) = role { Some(id) } else { None };
        let lesson = id.and_then(labels::lesson);
        let game = played.end();
        let is_new_lesson = |id: PuzzleId| id.index == 0 && game.par() <= 2 && cx.save().honeycomb.stars(id) == 0;
        Self {
            layout: Layout::new(cx.viewport, &played.puzzle.board, lesson.is_some()),
            is_guided: id.is_some_and(is_new_lesson),
            stage: Stage::new(game.board()),
            hud: Hud::new(&game),
            game,
            role,
            lesson,
            played,
            script,
            hints: HintSolver::default(),
            lit: TileSet::EMPTY,
            input: InputState::default(),
            backdrop: Batch::with_capacity(0),
            hints_used: 0,
            flow: GameFlow::default(),
            before_restart: Vec::new(),
            due: None,
            acted_at: cx.now(),
            now: cx.now(),
        }
    }

    /// A built-in puzzle from its start, with its opening.
    pub fn shipped(id: PuzzleId, cx: &Context) -> Self {
        let mut screen = Self::new(Replay::new(cx.assets.honeycomb_levels.puzzle(id)), PuzzleRole::Shipped(id), cx);
        screen.stage.begin(ShowKind::Opening, cx.now());
        screen
    }

    /// The saved game if it is of this puzzle, and otherwise a new one.
    pub fn open(id: PuzzleId, cx: &Context) -> Self {
        let puzzle = cx.assets.honeycomb_levels.puzzle(id);
        let Some(saved) = cx.save().honeycomb.game_of(&puzzle) else { return Self::shipped(id, cx) };
        let mut game = saved.replay.clone();
        game.puzzle = puzzle;
        Self {
            hints_used: saved.hints_used,
            before_restart: saved.before_restart.clone(),
            ..Self::new(game, PuzzleRole::Shipped(id), cx)
        }
    }

    pub fn stars_on_offer(&self) -> u8 {
        self.hud.stars_on_offer()
    }

    pub fn hints_left(&self) -> u8 {
        HINTS - self.hints_used
    }

    pub(super) fn takes_input(&self) -> bool {
        self.role != PuzzleRole::Watching && self.game.status() == Status::Playing
    }

    pub(super) fn title(&self) -> impl Localize + Copy + use<> {
        match self.role {
            PuzzleRole::Shipped(id) => {
                text::HoneycombNumbered { world: labels::WORLD_NAMES[id.world], number: id.index + 1 }
            }
            _ => text::HoneycombNumbered { world: text::HONEYCOMB_TITLE, number: self.played.puzzle.number as usize },
        }
    }
}

impl Screen for PuzzleScreen {
    fn tune(&self) -> Tune {
        Tune::SideGame
    }

    fn art_groups(&self) -> &'static [&'static str] {
        &["honeycomb", "common", "play"]
    }

    fn draw(&self, painter: &mut Painter) {
        painter.backdrop(&self.backdrop);
        painter.batch.view = self.layout.controls;
        self.hud.draw(painter, &self.layout, &self.game, self.title(), color_of(self.played.puzzle.world as usize));
        self.draw_controls(painter);
        painter.batch.view = self.layout.board;
        self.stage.draw(painter);
        if let Some(show) = &self.stage.show {
            let opacity = show.opacity(painter);
            painter.group(Vec2::ZERO, 1.0, opacity, |painter| show.draw(painter, self.game.board().tiles));
            painter.batch.view = self.layout.controls;
            painter.group(self.layout.notice, 1.0, opacity, |painter| show.draw_notice(painter));
        }
        painter.batch.view = self.layout.controls;
        self.draw_pointers(painter);
    }

    fn board_area(&self) -> Option<Rect> {
        let tiles = self.game.board().tiles.cells().map(|cell| Rect::around(center_of(cell), Vec2::ONE));
        Some(self.layout.board.rect_to_pixels(tiles.reduce(Rect::union)?))
    }

    fn toast_position(&self) -> Option<Vec2> {
        Some(self.layout.controls.to_pixels(self.layout.lesson.center()))
    }

    fn recording(&self) -> Option<String> {
        (!self.is_watching()).then(|| self.played.to_json())
    }
}

impl Layer for PuzzleScreen {
    fn enter(&mut self, cx: &mut Context) {
        // The screen was made before the fade, and its opening must not be spent behind that.
        if self.stage.show.as_ref().is_some_and(|show| show.kind == ShowKind::Opening && cx.now() < show.span.end) {
            self.stage.begin(ShowKind::Opening, cx.now());
        }
        self.after_change(cx);
    }

    fn resize(&mut self, cx: &Context) {
        let puzzle = &self.played.puzzle;
        self.layout = Layout::new(cx.viewport, &puzzle.board, self.lesson.is_some());
        self.backdrop.clear();
        let mut painter = cx.painter(&mut self.backdrop);
        painter.batch.view = self.layout.ui;
        backdrop::draw(&mut painter, self.layout.screen, self.layout.horizon, &backdrop::APIARY);
        painter.batch.view = self.layout.board;
        ground::draw_hedge(&mut painter, puzzle.board.tiles);
        ground::draw_frame(&mut painter, puzzle.board.tiles, color_of(puzzle.world as usize));
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        self.stage.speed = cx.save().settings.speed.factor();
        self.stage.play_cues(&mut cx.feedback);
        if !paused && self.due.is_some_and(|due| cx.now() >= due) {
            self.due = None;
            match self.game.status() {
                Status::Playing => self.play_script(cx),
                _ => self.show_ending(cx),
            }
        }
        self.now = cx.now();
    }

    fn next_change(&self, paused: bool) -> Option<Seconds> {
        let moments =
            [self.stage.next_cue(), self.due.filter(|_| !paused), self.hints.is_searching().then_some(self.now)];
        moments.into_iter().flatten().map(|moment| moment - self.now).min_by(Seconds::total_cmp)
    }

    fn background_work(&mut self, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {
        if let Some(answer) = self.hints.search(keep_going, cx.now())
            && !self.is_guided
        {
            self.give_hint(&answer, cx);
        }
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(&own) = message.get::<PuzzleMessage>() else { return self.on_game_message(message, cx) };
        self.on_puzzle_message(own, cx);
        true
    }

    fn gesture_target(&self, _: Vec2) -> GestureTarget<()> {
        // A long press only previews: lifting the finger afterwards does not tap.
        GestureTarget { receiver: (), swipe_after: None, takes_holds: self.input.picked.is_none() }
    }

    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        if gesture == Gesture::Press {
            self.hurry_show(cx);
        }
        self.takes_input() && self.handle_gesture(origin, gesture, cx)
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.hurry_show(cx);
        self.takes_input() && self.handle_key(key, cx)
    }

    fn describe(&self, painter: &mut Painter) {
        self.describe_comb(painter);
    }

    fn on_cell(&mut self, ActivateCell(column, row): ActivateCell, cx: &mut Context) {
        if self.takes_input() {
            self.choose(Cell::new(column, row), cx);
        }
    }

    fn on_back(&mut self, cx: &mut Context) -> bool {
        if self.input.picked.take().is_none() {
            cx.send(GameMessage::Pause);
        }
        true
    }
}
