//! Fingers on the board, and keys.

use super::tools::Tool;
use super::{Command, Editor};
use crate::engine::{Gesture, Key};
use crate::rules::match3::Cell;
use crate::screens::Context;
use crate::workshop::Brush;
use glam::Vec2;

/// How near to a cell's centre a drag must come to enter it, in cells, so that grazing a corner paints nothing.
const REACH: f32 = 0.52;

impl Editor {
    pub(super) fn follow_finger(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) {
        let (sheet, view) = (self.sheet(), self.layout.view);
        match gesture {
            Gesture::Press if sheet.takes(view.to_units(origin)) => {
                self.canvas.cursor = None;
                self.press(sheet.cell_at(view.to_units(origin)), cx);
            }
            Gesture::Drag(at) | Gesture::Lift(at) if self.is_painting => {
                let at = view.to_units(at).clamp(sheet.area.min + sheet.cell / 2.0, sheet.area.max - sheet.cell / 2.0);
                let cell = sheet.cell_at(at);
                if at.distance(sheet.center(cell)) < REACH * sheet.cell {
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
            // A finger that has been held ends so when it lifts, and any other only when it is interrupted.
            Gesture::End if self.is_painting && self.has_held => self.lift(),
            Gesture::End if self.is_painting => {
                self.draft().finish_stroke();
                self.is_painting = false;
            }
            _ => {}
        }
    }

    fn press(&mut self, cell: Cell, cx: &mut Context) {
        if let Some(brush) = self.hand.brush() {
            self.draft().press(brush, cell);
            (self.is_painting, self.has_held) = (true, false);
        } else if self.hand.tool == Tool::Queue {
            let column = self.draft().nearest(cell).column;
            cx.obey(Command::Queue(column as usize).into());
        }
    }

    fn lift(&mut self) {
        self.draft().lift();
        self.is_painting = false;
    }

    pub(super) fn follow_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let command = match (key, self.canvas.cursor) {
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

            (Key::Letter('r' | 'R'), _) => Some(Command::Mirror),
            (Key::Delete | Key::Backspace, _) => Some(Command::Take(Tool::Brush(Brush::Rubber))),
            (Key::Letter(letter), _) => self.hand.tool_for(letter).map(Command::Take),
            _ => Command::of_shortcut(key),
        };
        command.map(|command| cx.obey(command.into())).is_some()
    }
}

impl Command {
    pub(super) fn of_shortcut(key: Key) -> Option<Self> {
        match key {
            Key::Shortcut('s' | 'S') => Some(Self::Save),
            Key::Shortcut('z') => Some(Self::Undo),
            Key::Shortcut('y' | 'Z') => Some(Self::Redo),
            Key::Shortcut('c') => Some(Self::Share),
            _ => None,
        }
    }
}
