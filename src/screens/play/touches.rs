//! What a finger or a key on the board does.

use super::PlayScreen;
use super::banner::Notice;
use super::controls::Touched;
use super::idle::Idle;
use crate::engine::{Gesture, Key};
use crate::progress::Tool;
use crate::rules::match3::{Cell, Outcome};
use crate::screens::{Command, Context, Sound, words};
use glam::{IVec2, Vec2};

impl PlayScreen {
    /// The cell at this pixel, if the board takes input.
    pub(super) fn live_cell(&self, at: Vec2) -> Option<Cell> {
        Some(self.layout.cell_at(at)).filter(|&cell| self.takes_moves() && self.level().plan().cells.contains(cell))
    }

    pub(super) fn follow_finger(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) {
        if gesture == Gesture::Press {
            (self.idle, self.controls.cursor) = (Idle::default(), None);
            let elsewhere = if self.takes_moves() { Touched::Scenery } else { Touched::Show };
            self.controls.touched = self.live_cell(origin).map_or(elsewhere, Touched::Cell);
        }
        match (self.controls.touched, gesture) {
            (Touched::Cell(cell), _) => self.follow_on_cell(cell, gesture, cx),
            (Touched::Show, Gesture::Press) => self.stage.hurry(),
            (Touched::Scenery, Gesture::Lift(_)) => drop(self.disarm()),
            _ => {}
        }
    }

    /// The arrows move a cursor, and swap the piece under it once that has been chosen.
    pub(super) fn follow_key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.idle = Idle::default();
        match (key, self.controls.cursor) {
            (Key::Letter(digit @ '1'..='3'), _) if self.takes_moves() && self.lesson().is_none() => {
                self.arm(Tool::ALL[digit as usize - '1' as usize], cx);
            }
            (Key::Letter('p' | 'P'), _) => cx.obey(Command::Pause),
            _ if !key.is_choosing() && !matches!(key, Key::Arrow(_)) || self.stage.in_finale() => return false,
            (_, None) => self.controls.cursor = self.first_cursor(),
            (Key::Arrow(step), Some(cell)) => {
                if self.takes_moves() && self.controls.selected == Some(cell) {
                    self.follow_on_cell(cell, Gesture::Swipe(step), cx);
                }
                self.controls.cursor = self.next_cell(cell, step).or(Some(cell));
            }
            (_, Some(cell)) if self.takes_moves() => {
                [Gesture::Press, Gesture::Lift(Vec2::ZERO)]
                    .into_iter()
                    .for_each(|part| self.follow_on_cell(cell, part, cx));
            }
            _ => self.stage.hurry(),
        }
        true
    }

    /// Picks `tool` up, or puts it down if it is in hand.
    pub(super) fn arm(&mut self, tool: Tool, cx: &mut Context) {
        let refusal = match self.stock(tool, cx.save()) {
            _ if !self.level().plan().boosters => Some(words::NO_BOOSTERS),
            0 if self.attempt.is_kept() => return cx.obey(Command::Shop),
            0 => Some(words::NONE_LEFT),
            _ => None,
        };
        let was_in_hand = self.controls.tool == Some(tool);
        self.disarm();
        if let Some(reason) = refusal {
            cx.play(Sound::Refuse);
            self.banner.show(Notice::Warning(reason), self.now);
        } else if !was_in_hand && self.session.is_playing() {
            self.controls.tool = Some(tool);
            self.banner.show(Notice::Instruction(words::how_to_use(tool)), self.now);
        }
    }

    /// Drops the selection and the tool. True if there was a tool to put down.
    pub(super) fn disarm(&mut self) -> bool {
        let had_tool = self.controls.put_down().is_some();
        self.stage.highlight(None);
        if had_tool {
            self.banner.dismiss_instruction(self.now);
        }
        had_tool
    }

    fn follow_on_cell(&mut self, cell: Cell, gesture: Gesture, cx: &mut Context) {
        if gesture == Gesture::Press {
            cx.play(Sound::Select);
        }
        let first = self.controls.selected.filter(|_| matches!(gesture, Gesture::Lift(_))).unwrap_or(cell);
        if let Some(action) = self.controls.follow(cell, gesture) {
            if self.play(action, cx) == Outcome::Ignored {
                self.stage.refuse(first, &mut cx.feedback);
            } else {
                self.controls.tool.take().into_iter().for_each(|tool| self.spend(tool, cx));
                self.banner.dismiss_instruction(self.now);
            }
            self.keep(cx);
        } else if self.controls.selected.is_some_and(|selected| !self.can_select(selected)) {
            self.controls.selected = None;
            self.stage.refuse(cell, &mut cx.feedback);
        }
        self.stage.highlight(self.controls.highlighted());
    }

    fn can_select(&self, cell: Cell) -> bool {
        let board = self.game().board();
        if self.controls.tool == Some(Tool::Wand) { board.plain() } else { board.movable() }.contains(cell)
    }

    fn first_cursor(&self) -> Option<Cell> {
        let plan = self.level().plan();
        let middle = Cell::new(plan.columns / 2, plan.rows / 2);
        self.lesson().map(|lesson| lesson.from).or(plan.cells.into_iter().min_by_key(|cell| cell.steps_to(middle)))
    }

    /// The nearest cell that way, in line if there is one, so that holes cut nothing off.
    fn next_cell(&self, from: Cell, step: IVec2) -> Option<Cell> {
        let apart = |cell: Cell| IVec2::new(cell.column - from.column, cell.row - from.row);
        let ahead = self.level().plan().cells.into_iter().filter(|&cell| apart(cell).dot(step) > 0);
        ahead.min_by_key(|&cell| (apart(cell).perp_dot(step).abs(), apart(cell).dot(step)))
    }
}
