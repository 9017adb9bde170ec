//! Turns a finger or the keyboard into taps, placements and previews.

use super::puzzle::PuzzleScreen;
use crate::engine::{Ease, Gesture, Key, Span, Tween};
use crate::navigation::Context;
use crate::resources::{Sound, text};
use crate::rules::honeycomb::{Action, Arrow, Cell, TileSet};
use crate::ui::motion;
use glam::Vec2;

/// The touch slop, in tiles. A finger that moves no further than this has not started a drag.
const SLOP: f32 = 0.3;

#[derive(Default)]
pub struct InputState {
    /// The next tile that is tapped gets this arrow.
    pub picked: Option<Arrow>,
    pub carried: Option<Carried>,
    /// The tile that the keyboard is on.
    pub cursor: Option<Cell>,
}

/// An arrow that has been dragged out of the tray.
#[derive(Clone, Copy)]
pub struct Carried {
    pub arrow: Arrow,
    /// The finger's position in pixels.
    pub finger: Vec2,
    /// The arrow's position, from 0 in its tray slot to 1 at the finger.
    pub out: Tween,
}

impl PuzzleScreen {
    /// Returns true if the gesture is a drag out of the tray, which cancels the press of that slot's button.
    pub(super) fn handle_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        self.input.cursor = None;
        let at = match gesture {
            Gesture::Drag(at) | Gesture::Lift(at) => at,
            _ => origin,
        };
        let has_moved = at.distance(origin) > SLOP * self.layout.board.scale;
        let is_in_slot = |&arrow: &Arrow| {
            self.layout.slot(arrow).is_some_and(|slot| slot.contains(self.layout.controls.to_units(origin)))
        };
        if let Some(arrow) = Arrow::ALL.into_iter().find(is_in_slot) {
            let is_dragged = self.carried().is_some() || has_moved && self.game.board().tray[arrow as usize] > 0;
            if is_dragged {
                self.carry(arrow, at, gesture, cx);
            }
            return is_dragged;
        }
        let first = self.layout.cell_at(origin);
        let cell = self.layout.cell_at(if has_moved { at } else { origin });
        match gesture {
            Gesture::Press | Gesture::Drag(_) => self.preview(Some(cell), self.input.picked, cx),
            Gesture::Hold => {}
            _ => self.preview(None, None, cx),
        }
        if matches!(gesture, Gesture::Lift(_)) && cell == first {
            self.choose(cell, cx);
        }
        false
    }

    /// The arrow that is being dragged.
    pub(super) fn carried(&self) -> Option<Arrow> {
        self.input.carried.filter(|carried| carried.out.goal() > 0.0).map(|carried| carried.arrow)
    }

    fn carry(&mut self, arrow: Arrow, finger: Vec2, gesture: Gesture, cx: &mut Context) {
        let cell = self.layout.cell_at(finger);
        if self.carried().is_none() {
            cx.play(Sound::Select);
            self.input = InputState {
                carried: Some(Carried { arrow, finger, out: Tween::resting(0.0) }),
                ..InputState::default()
            };
        }
        let is_held = matches!(gesture, Gesture::Drag(_));
        if let Some(carried) = &mut self.input.carried {
            if gesture != Gesture::End {
                carried.finger = finger;
            }
            carried.out.animate_to(
                is_held.into(),
                Span::new(cx.now(), if is_held { motion::TOUCH } else { motion::APPEAR }),
                Ease::Out,
            );
        }
        self.preview(is_held.then_some(cell), Some(arrow), cx);
        if matches!(gesture, Gesture::Lift(_)) && self.game.board().tiles.contains(cell) && self.place(arrow, cell, cx)
        {
            self.input.carried = None;
        }
    }

    /// Highlights the tiles that a tap on `cell` would hit, as if `arrow` had been placed on it first.
    fn preview(&mut self, cell: Option<Cell>, arrow: Option<Arrow>, cx: &Context) {
        let mut board = *self.game.board();
        let fitting = cell.filter(|&cell| arrow.is_none_or(|arrow| board.place(arrow, cell)));
        self.lit = fitting.and_then(|cell| board.tap_shape_at(cell)).map_or(TileSet::EMPTY, |shape| shape.tiles());
        self.stage.light(self.lit, cx.now());
    }

    pub(super) fn choose(&mut self, cell: Cell, cx: &mut Context) {
        match self.input.picked {
            _ if !self.game.board().tiles.contains(cell) => self.input.picked = None,
            Some(arrow) => {
                let is_placed = self.place(arrow, cell, cx);
                self.input.picked = if is_placed { None } else { Some(arrow) };
            }
            None => drop(self.act(Action::Tap(cell), cx)),
        }
    }

    fn place(&mut self, arrow: Arrow, cell: Cell, cx: &mut Context) -> bool {
        let is_placed = self.act(Action::Place(arrow, cell), cx);
        if !is_placed {
            cx.refuse(text::HONEYCOMB_NO_ROOM);
        }
        is_placed
    }

    pub(super) fn pick(&mut self, arrow: Arrow, cx: &mut Context) {
        if self.game.board().tray[arrow as usize] == 0 {
            return cx.refuse(text::HONEYCOMB_NO_SUCH_ARROW);
        }
        self.input.picked = if self.input.picked == Some(arrow) { None } else { Some(arrow) };
    }

    /// The arrow keys move over the tiles, Enter taps, and 1 to 4 pick from the tray.
    pub(super) fn handle_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let tiles = self.game.board().tiles;
        match (key, self.input.cursor) {
            (Key::Arrow(_), None) => self.input.cursor = tiles.cells().nth(tiles.len() as usize / 2),
            (Key::Arrow(step), Some(from)) => {
                let ahead = |cell: &Cell| ((cell.column - from.column) * step.x, (cell.row - from.row) * step.y);
                let is_ahead = |cell: &Cell| ahead(cell).1 > 0 || ahead(cell).0 > 0 && cell.row == from.row;
                let nearest = tiles.cells().filter(is_ahead).min_by_key(|cell| (ahead(cell).1, cell.steps_to(from)));
                self.input.cursor = nearest.or(Some(from));
            }
            (_, Some(cell)) if key.is_confirm() => self.choose(cell, cx),
            (Key::Letter(digit @ '1'..='4'), _) => self.pick(Arrow::ALL[digit as usize - '1' as usize], cx),
            (Key::Shortcut('z') | Key::Backspace, _) => self.undo(cx),
            _ => self.input.cursor = None,
        }
        self.preview(self.input.cursor.filter(|_| self.takes_input()), self.input.picked, cx);
        self.input.cursor.is_some()
    }
}
