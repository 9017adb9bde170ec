//! Handles touches and keys on the match-3 board.

use super::Match3Screen;
use super::banner::BannerText;
use super::controls::Touched;
use super::flow::Match3Message;
use super::idle::Idle;
use crate::engine::{Gesture, Key};
use crate::navigation::{Context, Route, Screen};
use crate::progress::{Item, Tool};
use crate::resources::{Sound, text};
use crate::rules::match3::{Action, Cell, Outcome, Slot};
use crate::views::{GameMessage, GameScreen};
use glam::{IVec2, Vec2};

impl Match3Screen {
    /// The cell at this pixel, if the board takes input.
    pub(super) fn input_cell(&self, at: Vec2) -> Option<Cell> {
        let cell = self.layout.cell_at(at);
        if self.takes_moves() && self.level().spec().cells.contains(cell) { Some(cell) } else { None }
    }

    /// The cell at this pixel, if a swipe from it would be played or answered.
    pub(super) fn swipeable_cell(&self, at: Vec2) -> Option<Cell> {
        let cell = self.layout.cell_at(at);
        let is_live = !self.is_watching() && !self.session.is_catching_up() && !self.stage.in_finale();
        // Answering swipes on a finished board would keep its ending away.
        let is_live = is_live && (self.session.is_playing() || self.stage.is_busy());
        (is_live && self.level().spec().cells.contains(cell)).then_some(cell)
    }

    pub(super) fn handle_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) {
        if gesture == Gesture::Press {
            self.idle = Idle::default();
            self.controls.cursor = None;
            self.controls.note_press(self.layout.cell_at(origin), self.is_showing(), self.now);
            self.controls.touched = match (self.swipeable_cell(origin), self.takes_moves() && !self.is_showing()) {
                (Some(cell), true) => Touched::Cell(cell),
                (Some(cell), false) => Touched::Show(self.grip(cell)),
                (None, true) => Touched::Scenery,
                (None, false) => Touched::BusyBoard,
            };
        }
        let is_on_board = self.swipe_area().is_some_and(|board| board.contains(origin));
        match (self.controls.touched, gesture) {
            (Touched::Cell(cell), _) => self.handle_cell_gesture(cell, gesture, cx),
            (Touched::Show(grip), _) => self.handle_show_gesture(grip, gesture, cx),
            (Touched::BusyBoard, Gesture::Press) if is_on_board && self.stage.in_finale() => {
                self.on_match3_message(Match3Message::SkipFinale, cx)
            }
            (Touched::BusyBoard, Gesture::Press) => self.stage.hurry(),
            (Touched::Scenery, Gesture::Lift(_)) => {
                self.deselect();
                // Few players think of holding a finger on a goal that they do not know.
                if let Some((_, meaning)) = self.counter_tooltip(self.layout.ui.to_units(origin)) {
                    cx.toast(meaning);
                }
            }
            _ => {}
        }
    }

    /// The arrows move a cursor, and swap the piece under it once that has been chosen.
    pub(super) fn handle_key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.idle = Idle::default();
        match (key, self.controls.cursor) {
            (Key::Letter(digit @ '1'..='3'), _) if self.takes_moves() && self.shows_tools() => {
                self.select_tool(Tool::ALL[digit as usize - '1' as usize], cx);
            }
            (Key::Letter('p' | 'P'), _) => cx.send(GameMessage::Pause),
            _ if !key.is_confirm() && !matches!(key, Key::Arrow(_)) || self.stage.in_finale() => return false,
            (_, None) => self.controls.cursor = self.first_cursor(),
            (Key::Arrow(step), Some(cell)) => {
                if self.takes_moves() && self.controls.selected == Some(cell) {
                    self.handle_cell_gesture(cell, Gesture::Swipe(step), cx);
                }
                self.controls.cursor = self.next_cell(cell, step).or(Some(cell));
            }
            (_, Some(cell)) => {
                self.controls.note_press(cell, self.is_showing(), self.now);
                if self.takes_moves() && !self.is_showing() {
                    self.handle_cell_gesture(cell, Gesture::Press, cx);
                    self.handle_cell_gesture(cell, Gesture::Lift(Vec2::ZERO), cx);
                } else {
                    self.stage.hurry();
                }
            }
        }
        true
    }

    /// Selects `tool`, or deselects it if it is already selected.
    pub(super) fn select_tool(&mut self, tool: Tool, cx: &mut Context) {
        // The last move may still be on show, and a finger that is early for the ending must not open the shop.
        if !self.session.is_playing() {
            return;
        }
        let refusal = match self.tools_left(tool) {
            _ if !self.level().spec().boosters => Some(text::NO_BOOSTERS),
            0 if self.attempt().is_autosaved() => return cx.send(Route::Shop),
            0 => Some(text::NONE_LEFT),
            _ => None,
        };
        let was_in_hand = self.controls.tool == Some(tool);
        self.deselect();
        if let Some(reason) = refusal {
            cx.play(Sound::Refuse);
            self.banner.show(BannerText::Warning(reason), self.now);
        } else if !was_in_hand {
            self.controls.tool = Some(tool);
            self.banner.show(BannerText::Instruction(text::how_to_use(tool)), self.now);
        }
    }

    /// Clears the selected cell and tool. Returns true if a tool was selected.
    pub(super) fn deselect(&mut self) -> bool {
        let had_tool = self.controls.put_down().is_some();
        self.stage.highlight(None);
        if had_tool {
            self.banner.dismiss_instruction(self.now);
        }
        had_tool
    }

    pub(super) fn handle_cell_gesture(&mut self, cell: Cell, gesture: Gesture, cx: &mut Context) {
        if gesture == Gesture::Press {
            cx.play(Sound::Select);
        }
        let first = if let Gesture::Lift(_) = gesture { self.controls.selected.unwrap_or(cell) } else { cell };
        if let Some(action) = self.controls.on_gesture(cell, self.game().firings().contains(cell), gesture) {
            self.play_or_refuse(action, first, cx);
        } else if self.controls.selected.is_some_and(|selected| !self.can_select(selected)) {
            self.controls.selected = None;
            self.stage.refuse(cell, &mut cx.feedback);
        }
        self.stage.highlight(self.controls.highlighted());
    }

    /// If the rules ignore `action`, the piece in `cell` shakes.
    pub(super) fn play_or_refuse(&mut self, action: Action, cell: Cell, cx: &mut Context) -> Outcome {
        let outcome = self.play(action, cx);
        if outcome == Outcome::Ignored {
            self.stage.refuse(cell, &mut cx.feedback);
        } else {
            self.spend_selected_tool(cx);
            self.banner.dismiss_instruction(self.now);
        }
        self.save_if_changed(cx);
        outcome
    }

    fn spend_selected_tool(&mut self, cx: &mut Context) {
        let Some(item) = self.controls.tool.take().map(Item::Tool) else { return };
        self.inventory.spend(item);
        if self.attempt().is_autosaved() {
            cx.account.use_item(item);
        }
    }

    fn can_select(&self, cell: Cell) -> bool {
        let board = self.game().board();
        if self.controls.tool == Some(Tool::Wand) {
            board.plain() - board.in_slot(Slot::Cover)
        } else {
            board.movable()
        }
        .contains(cell)
    }

    pub(super) fn first_cursor(&self) -> Option<Cell> {
        let spec = self.level().spec();
        let middle = Cell::new(spec.columns / 2, spec.rows / 2);
        self.lesson().map(|lesson| lesson.from).or(spec.cells.into_iter().min_by_key(|cell| cell.steps_to(middle)))
    }

    /// The cursor's next cell in the direction `step`. It prefers the same row or column but may leave it, so that
    /// holes never make a cell unreachable.
    fn next_cell(&self, from: Cell, step: IVec2) -> Option<Cell> {
        let apart = |cell: Cell| IVec2::new(cell.column - from.column, cell.row - from.row);
        let ahead = self.level().spec().cells.into_iter().filter(|&cell| apart(cell).dot(step) > 0);
        ahead.min_by_key(|&cell| (apart(cell).perp_dot(step).abs(), apart(cell).dot(step)))
    }
}
