//! Handles touches on the editor's board, and keys.

use super::messages::EditorMessage;
use super::screen::Editor;
use super::storage::FileMessage;
use super::tools::EditorTool;
use crate::editing::Brush;
use crate::engine::{Gesture, Key};
use crate::navigation::Context;
use crate::rules::match3::Cell;
use glam::Vec2;

/// How near to a cell's centre a drag must come to enter it, in cells, so that grazing a corner paints nothing.
const REACH: f32 = 0.52;

impl Editor {
    pub(super) fn handle_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) {
        let (board_area, view) = (self.board_area(), self.layout.view);
        match gesture {
            Gesture::Press if board_area.takes(view.to_units(origin)) => {
                self.canvas.cursor = None;
                self.press(board_area.cell_at(view.to_units(origin)), cx);
            }
            Gesture::Drag(at) | Gesture::Lift(at) if self.is_painting => {
                let at = view
                    .to_units(at)
                    .clamp(board_area.area.min + board_area.cell / 2.0, board_area.area.max - board_area.cell / 2.0);
                let cell = board_area.cell_at(at);
                if at.distance(board_area.center(cell)) < REACH * board_area.cell {
                    self.draft().drag_to(cell);
                }
                if matches!(gesture, Gesture::Lift(_)) {
                    self.lift();
                }
            }
            Gesture::Hold if self.is_painting => {
                self.draft().hold();
                self.has_held = true;
            }
            // After a long press, a normal lift arrives as `End`. Otherwise `End` means that the gesture was
            // interrupted.
            Gesture::End if self.is_painting && self.has_held => self.lift(),
            Gesture::End if self.is_painting => {
                self.draft().finish_stroke();
                self.is_painting = false;
            }
            _ => {}
        }
    }

    pub(super) fn press(&mut self, cell: Cell, cx: &mut Context) {
        if let Some(brush) = self.selection.brush() {
            self.draft().press(brush, cell);
            self.is_painting = true;
            self.has_held = false;
        } else if self.selection.tool == EditorTool::Queue {
            let column = self.draft().nearest(cell).column;
            cx.send(EditorMessage::Queue(column as usize));
        }
    }

    pub(super) fn lift(&mut self) {
        self.draft().lift();
        self.is_painting = false;
    }

    pub(super) fn handle_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let message = match (key, self.canvas.cursor) {
            (Key::Arrow(step), cursor) => {
                let next = cursor.map_or(Cell::new(0, 0), |cursor| cursor.offset(step.x, step.y));
                let next = self.draft().nearest(next);
                self.canvas.cursor = Some(next);
                return true;
            }
            (Key::Letter(' '), Some(cursor)) => {
                self.press(cursor, cx);
                self.lift();
                return true;
            }

            (Key::Letter('r' | 'R'), _) => Some(EditorMessage::Mirror),
            (Key::Delete | Key::Backspace, _) => Some(EditorMessage::Take(EditorTool::Brush(Brush::Rubber))),
            (Key::Letter(letter), _) => EditorTool::for_key(letter).map(|tool| match tool {
                EditorTool::Element(_) if tool == self.selection.tool => EditorMessage::NextCount,
                _ => EditorMessage::Take(tool),
            }),
            _ => EditorMessage::of_shortcut(key),
        };
        let Some(message) = message else { return false };
        cx.send(message);
        true
    }
}

impl EditorMessage {
    pub(super) fn of_shortcut(key: Key) -> Option<Self> {
        match key {
            Key::Shortcut('s' | 'S') => Some(Self::File(FileMessage::Save)),
            Key::Shortcut('z') => Some(Self::Undo),
            Key::Shortcut('y' | 'Z') => Some(Self::Redo),
            Key::Shortcut('c') => Some(Self::Share),
            _ => None,
        }
    }
}
