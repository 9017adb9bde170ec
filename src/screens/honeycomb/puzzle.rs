//! The screen on which a puzzle is played.

use super::adviser::Adviser;
use super::ending::Title;
use super::hud::Hud;
use super::layout::Layout;
use super::stage::Stage;
use super::touches::Touches;
use super::{color_of, ground, words};
use crate::engine::{Batch, Gesture, Grip, Key, Seconds};
use crate::progress::Wallet;
use crate::progress::honeycomb::{HINTS, Slot};
use crate::rules::honeycomb::{Action, Game, Outcome, Replay, Status, TileSet};
use crate::screens::painter::Painter;
use crate::screens::words::Phrase;
use crate::screens::{Command, Context, Screen, garden};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is saved, and earns stars.
    Shipped(Slot),
    /// From a file. Nothing is saved or earned.
    Trial,
    Watching,
}

pub struct PuzzleScreen {
    pub layout: Layout,
    pub game: Game,
    pub role: Role,
    pub adviser: Adviser,
    pub lesson: Option<Phrase>,
    /// The tiles that a held finger would hit.
    pub lit: TileSet,
    pub(super) stage: Stage,
    pub(super) touches: Touches,
    /// What has been played and not undone.
    pub(super) played: Replay,
    /// The whole of a replay that is being watched.
    pub(super) script: Vec<Action>,
    pub(super) hud: Hud,
    scenery: Batch,
    pub(super) hints_used: u8,
    /// Whether the hand shows every step unasked, as it does until a lesson's puzzle has been solved once.
    pub(super) is_guided: bool,
    pub(super) prize: Wallet,
    /// When the next watched action is played, or the game's end is announced.
    pub(super) due: Option<Seconds>,
    now: Seconds,
}

impl PuzzleScreen {
    pub fn new(mut played: Replay, role: Role, cx: &Context) -> Self {
        let mut end = Game::new(&played.puzzle);
        played.actions.retain(|&action| end.play(action) == Outcome::Played);
        let script = if role == Role::Watching { std::mem::take(&mut played.actions) } else { Vec::new() };
        let slot = if let Role::Shipped(slot) = role { Some(slot) } else { None };
        let lesson = slot.and_then(words::lesson);
        let game = played.end();
        let is_new_idea = |slot: Slot| slot.index == 0 && game.par() <= 2 && cx.save().honeycomb.stars(slot) == 0;
        Self {
            layout: Layout::new(cx.viewport, &played.puzzle.comb, lesson.is_some()),
            is_guided: slot.is_some_and(is_new_idea),
            stage: Stage::new(game.comb()),
            hud: Hud::new(&game),
            game,
            role,
            lesson,
            played,
            script,
            adviser: Adviser::default(),
            lit: TileSet::EMPTY,
            touches: Touches::default(),
            scenery: Batch::with_capacity(0),
            hints_used: 0,
            prize: Wallet::EMPTY,
            due: None,
            now: cx.now(),
        }
    }

    pub fn shipped(slot: Slot, cx: &Context) -> Self {
        Self::new(Replay::new(cx.kit.hive.puzzle(slot)), Role::Shipped(slot), cx)
    }

    /// The saved game, unless its puzzle is no longer shipped.
    pub(super) fn resumed(cx: &Context) -> Option<Self> {
        let saved = &cx.save().honeycomb;
        let game = saved.game.clone()?;
        let slot = cx.kit.hive.slot_of(&game.puzzle)?;
        Some(Self { hints_used: saved.hints_used, ..Self::new(game, Role::Shipped(slot), cx) })
    }

    pub fn hints_left(&self) -> u8 {
        HINTS - self.hints_used
    }

    pub(super) fn takes_input(&self) -> bool {
        self.role != Role::Watching && self.game.status() == Status::Playing
    }

    pub(super) fn title(&self) -> Title {
        match self.role {
            Role::Shipped(slot) => words::NUMBERED.with(words::WORLD_NAMES[slot.world]).with(slot.index + 1),
            _ => words::NUMBERED.with(words::HONEYCOMB).with(self.played.puzzle.number as usize),
        }
    }
}

impl Screen for PuzzleScreen {
    fn draw(&self, painter: &mut Painter) {
        painter.backdrop(&self.scenery);
        painter.batch.view = self.layout.board;
        self.stage.draw(painter);
        painter.batch.view = self.layout.controls;
        self.hud.draw(painter, &self.layout, &self.game, self.title(), color_of(self.played.puzzle.world as usize));
        self.draw_controls(painter);
        self.draw_pointers(painter);
    }

    fn enter(&mut self, cx: &mut Context) {
        if matches!(self.role, Role::Shipped(_)) {
            cx.name_way_out(words::PUZZLES);
        }
        self.changed(cx);
    }

    fn resize(&mut self, cx: &Context) {
        let puzzle = &self.played.puzzle;
        self.layout = Layout::new(cx.viewport, &puzzle.comb, self.lesson.is_some());
        self.scenery.clear();
        let mut painter = cx.painter(&mut self.scenery);
        painter.batch.view = self.layout.ui;
        garden::draw(&mut painter, self.layout.screen, self.layout.home, &garden::APIARY);
        painter.batch.view = self.layout.board;
        ground::draw_hedge(&mut painter, puzzle.comb.tiles);
        ground::draw_frame(&mut painter, puzzle.comb.tiles, color_of(puzzle.world as usize));
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        self.stage.speed = cx.save().settings.speed.factor();
        self.stage.play_cues(&mut cx.feedback);
        if self.due.take_if(|due| !paused && cx.now() >= *due).is_some() {
            match self.game.status() {
                Status::Playing => self.play_script(cx),
                _ => self.announce_end(cx),
            }
        }
        self.now = cx.now();
    }

    fn next_change(&self, paused: bool) -> Option<Seconds> {
        let moments =
            [self.stage.next_cue(), self.due.filter(|_| !paused), self.adviser.is_thinking().then_some(self.now)];
        moments.into_iter().flatten().map(|moment| moment - self.now).min_by(Seconds::total_cmp)
    }

    fn place_for_notices(&self) -> Option<Vec2> {
        Some(self.layout.controls.to_pixels(self.layout.lesson.center()))
    }

    fn think(&mut self, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {
        if let Some(answer) = self.adviser.think(keep_going, cx.now()).filter(|_| !self.is_guided) {
            self.give_hint(&answer, cx);
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        self.follow(command, cx)
    }

    fn grip(&self, _: Vec2) -> Grip<()> {
        // A finger that is held only looks: lifting it makes no tap.
        Grip { receiver: (), swipe_after: None, takes_holds: self.touches.picked.is_none() }
    }

    fn gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        self.takes_input() && self.follow_finger(origin, gesture, cx)
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.takes_input() && self.follow_key(key, cx)
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        if self.touches.picked.take().is_none() {
            cx.obey(Command::Pause);
        }
        true
    }

    fn recording(&self) -> Option<String> {
        Some(self.played.to_json())
    }
}
