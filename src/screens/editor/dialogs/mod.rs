//! The editor's dialogs. They show the draft as it is, and pass changes down to the editor as commands.

mod choice;
mod form;
mod keyboard;
mod keypad;
mod queue;
mod rows;
mod targets;

pub use form::Page;
pub use keyboard::Typing;
pub use keypad::Figure;
pub(super) use {choice::Choice, form::Form, keyboard::Keyboard, keypad::Keypad};
pub(super) use {queue::QueueDialog, rows::switch_row, targets::Targets};

use super::layout::{KEY, narrowed};
use super::{Command, SharedDesk, playtest, words};
use crate::engine::{Gesture, Key, Rect};
use crate::screens::art::Art;
use crate::screens::dialogs::{bounds, close_button, frame};
use crate::screens::painter::Painter;
use crate::screens::words::Wording;
use crate::screens::{Command as Any, Context, Dialog, Screen};
use glam::Vec2;

/// Six keys across.
const INSIDE: f32 = 6.0 * KEY;
const TOP: f32 = 116.0;

/// A panel with `height` of room inside.
const fn panel(height: f32) -> Rect {
    Rect::new(-INSIDE / 2.0 - 38.0, 0.0, INSIDE + 76.0, TOP + height + 96.0)
}

const fn inside(height: f32) -> Rect {
    Rect::new(-INSIDE / 2.0, TOP, INSIDE, height)
}

fn framed(painter: &mut Painter, panel: Rect, title: impl Wording) {
    frame(painter, panel, Art::PillBlue, title);
    close_button(painter, panel, Any::Close);
}

fn close_if_outside(panel: Rect, origin: Vec2, gesture: Gesture, cx: &mut Context) {
    if matches!(gesture, Gesture::Lift(at) if !panel.contains(at) && !panel.contains(origin)) {
        cx.close();
    }
}

/// Saving, undoing and sharing work under a dialog too.
fn pass_shortcut(key: Key, cx: &mut Context) -> bool {
    Command::of_shortcut(key).map(|command| cx.obey(command.into())).is_some()
}

/// A well that can be pressed, with `face` drawn round its centre.
fn key_button(painter: &mut Painter, command: Command, area: Rect, face: impl FnOnce(&mut Painter)) {
    painter.button(command.into(), area, |painter| {
        painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, area.size() - 10.0));
        face(painter);
    });
}

pub(super) struct PlaytestDialog(pub SharedDesk);

impl Dialog for PlaytestDialog {
    fn bounds(&self) -> Rect {
        bounds(panel(playtest::HEIGHT))
    }
}

impl Screen for PlaytestDialog {
    fn draw(&self, painter: &mut Painter) {
        framed(painter, panel(playtest::HEIGHT), words::PLAYTEST);
        playtest::draw_report(painter, &self.0.borrow(), narrowed(inside(playtest::HEIGHT), INSIDE - 40.0));
    }

    fn gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        close_if_outside(panel(playtest::HEIGHT), origin, gesture, cx);
        false
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        pass_shortcut(key, cx)
    }
}
