//! The screen on which a level is made.

use super::canvas::Canvas;
use super::dialogs::TuningQuestion;
use super::labels::LimitText;
use super::layout::{BoardArea, KEY, Layout};
use super::messages::EditorMessage;
use super::storage::DraftStorage;
use super::tools::{EditorTool, ToolSelection};
use super::{EditorState, SharedState, playtest, summary, toolbox};
use crate::editing::{Brush, Difficulty, Draft, EditSession, Fit, Tuning};
use crate::engine::{Batch, Ease, Gesture, GestureTarget, Key, Rect, Seconds, Span, Tween, View};
use crate::navigation::{Context, Layer, Nav, Screen};
use crate::progress::LevelFile;
use crate::resources::{Phrase, Sound, text};
use crate::rules::match3::{Cell, LevelSpec};
use crate::ui::{ActivateCell, AnyMessage, Message, Painter, motion};
use crate::views::{DealFinder, MessageBox, backdrop};
use glam::Vec2;
use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

pub struct Editor {
    pub(super) state: SharedState,
    pub(super) storage: DraftStorage,
    pub(super) selection: ToolSelection,
    pub(super) layout: Layout,
    pub(super) canvas: Canvas,
    /// Shown under the board in place of any other notice, until the level next changes.
    pub(super) hint: Option<Phrase>,
    /// What the last change did unasked. It is shown if there is no hint or problem.
    pub(super) side_effect: Option<Phrase>,
    /// The index of the problem that is shown. It wraps round after the last.
    pub(super) problem: usize,
    pub(super) is_painting: bool,
    pub(super) has_held: bool,
    /// The search for a fair deal, between Play being pressed and the game.
    pub(super) deal_finder: Option<DealFinder>,
    /// The margin round the board, which widens to make room for the resize buttons.
    margin: Tween,
    backdrop: Batch,
}

impl Editor {
    /// For the level that is open in My levels.
    pub(super) fn in_my_levels(spec: LevelSpec, cx: &mut Context) -> Self {
        let closed = cx.closed_drafts.iter().rposition(|draft| *draft.spec() == spec);
        let editor = Self::new(DraftStorage::in_my_levels(spec.clone()), spec, cx);
        if let Some(index) = closed {
            *editor.draft() = cx.closed_drafts.remove(index);
        }
        editor
    }

    /// `spec` is what the file holds, or what to start it with.
    pub fn on_file(file: LevelFile, spec: LevelSpec, cx: &mut Context) -> Self {
        Self::new(DraftStorage::file(file, spec.clone()), spec, cx)
    }

    fn new(storage: DraftStorage, spec: LevelSpec, cx: &Context) -> Self {
        let (session, aim) = (EditSession::new(spec.clone()), Difficulty::Medium.percent());
        Self {
            canvas: Canvas::new(&spec),
            state: Rc::new(RefCell::new(EditorState { session, shows_heat: true, aim })),
            storage,
            selection: ToolSelection::default(),
            layout: Layout::new(cx.viewport),
            hint: None,
            side_effect: None,
            problem: 0,
            is_painting: false,
            has_held: false,
            deal_finder: None,
            margin: Tween::resting(0.0),
            backdrop: Batch::with_capacity(0),
        }
    }

    pub fn session(&self) -> Ref<'_, EditSession> {
        Ref::map(self.state.borrow(), |state| &state.session)
    }

    /// Whether an update may yet bring news from the disk. None is taken in the middle of a stroke.
    pub fn is_waiting_for_disk(&self) -> bool {
        !self.is_painting && self.storage.is_busy()
    }

    /// What a touch on the board would paint.
    pub fn brush(&self) -> Option<Brush> {
        self.selection.brush()
    }

    /// From cells to pixels.
    pub fn board_view(&self) -> View {
        self.layout.view.within(self.board_area().area.min, self.board_area().cell)
    }

    pub(super) fn draft(&self) -> RefMut<'_, Draft> {
        RefMut::map(self.state.borrow_mut(), |state| &mut state.session.draft)
    }

    pub(super) fn board_area(&self) -> BoardArea {
        self.board_area_with_margin(self.margin.goal())
    }

    fn board_area_with_margin(&self, margin: f32) -> BoardArea {
        BoardArea::new(self.session().draft.spec(), self.layout.canvas, margin)
    }

    /// Checks and autosaves the draft, if it has changed.
    pub(super) fn sync_draft(&mut self, cx: &mut Context) {
        let margin = if self.selection.tool == EditorTool::Size { KEY - 10.0 } else { 0.0 };
        self.margin.animate_to(margin, Span::new(cx.now(), motion::DIALOG), Ease::InOut);
        let session = &mut self.state.borrow_mut().session;
        if let Some(before) = session.refresh() {
            let changed = self.canvas.sync_to(session.draft.spec(), cx.now());
            self.problem = session.problems().iter().position(|problem| problem.cells.intersects(changed)).unwrap_or(0);
            // What the start of a stroke did is still news at its end.
            let earlier = self.side_effect.filter(|_| self.is_painting);
            self.side_effect = side_effect(&before, &session.draft).or(earlier);
            self.hint = None;
            if self.is_painting {
                cx.play(Sound::Select);
            }
        }
        if !self.is_painting {
            self.storage.autosave(session.draft.spec(), cx);
        }
    }

    fn keep_undo_history(&self, cx: &mut Context) {
        const MAX_DRAFTS: usize = 8;
        if cx.closed_drafts.len() == MAX_DRAFTS {
            cx.closed_drafts.remove(0);
        }
        cx.closed_drafts.push(self.draft().clone());
    }

    fn report_tuning(&self, tuning: Tuning, cx: &mut Context) {
        match (&tuning.nearest, tuning.aim) {
            (Some(tuned), _) if tuning.fit() == Fit::Good => self.report_tuned(tuned.percent, cx),
            (_, Some(_)) => cx.show(TuningQuestion::new(tuning)),
            (_, None) => cx.refuse(text::EDITOR_UNWINNABLE),
        }
    }

    pub(super) fn report_tuned(&self, percent: u32, cx: &mut Context) {
        cx.toast(text::EditorTuned { limit: LimitText(self.session().draft.spec().limit), percent });
        cx.play(Sound::Goal);
    }
}

/// Says what a change did besides what the designer asked for.
fn side_effect(before: &LevelSpec, draft: &Draft) -> Option<Phrase> {
    let after = draft.spec();
    let joined = |spec: &LevelSpec| {
        spec.portals.len() + spec.belts.len() + spec.exits.len() as usize + usize::from(spec.lesson.is_some())
    };
    if after.cells.len() < before.cells.len() && joined(after) < joined(before) {
        Some(text::EDITOR_ALSO_REMOVED)
    } else if before.exits.is_empty() && !after.exits.is_empty() && after.goals != before.goals {
        Some(text::EDITOR_EXITS_ADDED)
    } else {
        (draft.has_auto_goals() && after.goals != before.goals).then_some(text::EDITOR_GOALS_FOLLOWED)
    }
}

impl Screen for Editor {
    fn art_groups(&self) -> &'static [&'static str] {
        &["editor", "common", "play", "elements"]
    }

    fn draw(&self, painter: &mut Painter) {
        let (state, layout) = (&*self.state.borrow(), &self.layout);
        painter.backdrop(&self.backdrop);
        painter.batch.view = layout.view;
        let shown_problem = state.session.problems().get(self.problem);
        let board_area = self.board_area_with_margin(painter.value(self.margin));
        self.canvas.draw(painter, state, board_area, self.selection.tool, shown_problem);
        if self.selection.tool == EditorTool::Size {
            toolbox::draw_resizers(painter, state.session.draft.spec(), layout.canvas);
        }
        summary::draw_toolbar(painter, &state.session, layout.toolbar, self.storage.save_button());
        summary::draw_summary(painter, &state.session, layout);
        summary::draw_notice(painter, self, layout.notice);
        toolbox::draw(painter, &self.selection, layout);
        if let Some(panel) = layout.playtest {
            playtest::draw_beside(painter, state, panel);
        }
    }

    fn swipe_area(&self) -> Option<Rect> {
        Some(self.layout.view.rect_to_pixels(self.layout.canvas))
    }
}

impl Layer for Editor {
    fn enter(&mut self, cx: &mut Context) {
        super::reopen_here_next_launch(cx);
    }

    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport);
        backdrop::batch(&mut self.backdrop, super::HORIZON, cx);
    }

    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        self.storage.copy_folder.clone_from(&cx.level_folder);
        if !self.is_painting {
            self.storage.watch(&mut self.state.borrow_mut().session.draft, cx);
        }
        self.sync_draft(cx);
    }

    fn next_change(&self, _: bool) -> Option<Seconds> {
        if self.session().is_busy() || self.deal_finder.is_some() { Some(0.0) } else { self.storage.poll_interval() }
    }

    fn background_work(&mut self, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {
        self.sync_draft(cx);
        if self.deal_finder.is_some() {
            return DealFinder::preview_when_done(&mut self.deal_finder, keep_going, cx);
        }
        // A stroke that is under way would be cut short by the tuner's result.
        if self.is_painting && self.session().is_tuning() {
            return;
        }
        let tuned = self.state.borrow_mut().session.work(|_| keep_going());
        if let Some(tuning) = tuned {
            self.report_tuning(tuning, cx);
            self.sync_draft(cx);
        }
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if Nav::Leave.is(message) && self.session().is_tuning() {
            let question = MessageBox::new(text::EDITOR_TUNE, text::EDITOR_STILL_TUNING);
            cx.show(question.asking(text::EDITOR_LEAVE, EditorMessage::StopTuningAndLeave));
            return true;
        }
        if Nav::Leave.is(message) {
            self.keep_undo_history(cx);
            return self.storage.intercept_leave(cx);
        }
        let Some(&message) = message.get::<EditorMessage>() else { return false };
        self.on_editor_message(message, cx);
        self.sync_draft(cx);
        true
    }

    fn gesture_target(&self, _: Vec2) -> GestureTarget<()> {
        GestureTarget { receiver: (), swipe_after: None, takes_holds: true }
    }

    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        self.handle_gesture(origin, gesture, cx);
        self.sync_draft(cx);
        false
    }

    fn describe(&self, painter: &mut Painter) {
        self.describe_board(painter);
    }

    fn on_cell(&mut self, ActivateCell(column, row): ActivateCell, cx: &mut Context) {
        self.press(Cell::new(column, row), cx);
        self.lift();
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_taken = self.handle_key(key, cx);
        self.sync_draft(cx);
        is_taken
    }

    fn on_exit(&mut self) {
        self.storage.finish_writes();
    }

    /// Back cancels a half-made portal or belt, if there is one, instead of leaving.
    fn on_back(&mut self, _: &mut Context) -> bool {
        let is_joining = !self.draft().joined_cells().is_empty();
        self.draft().finish_stroke();
        is_joining
    }
}
