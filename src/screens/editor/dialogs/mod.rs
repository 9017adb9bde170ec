//! The editor's dialogs. They show the draft as it is, and pass changes down to the editor as messages.

mod aim;
mod choice;
mod form;
mod keyboard;
mod keypad;
mod queue;
mod rows;
mod targets;
mod tuning_question;

use super::layout::KEY;
use super::messages::EditorMessage;
use super::{SharedState, playtest};
use crate::engine::{Key, Rect};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, Localize, text};
use crate::ui::{Message, Painter, Panel, narrowed};
pub(super) use aim::AimDialog;
pub use choice::FileChoice;
pub use form::FormPage;
pub(super) use form::LevelForm;
use glam::Vec2;
pub use keyboard::KeyPress;
pub(super) use keyboard::{Keyboard, Typed};
pub(super) use keypad::Keypad;
pub use keypad::KeypadField;
pub(super) use queue::QueueDialog;
pub(super) use rows::switch_row;
pub(super) use targets::GoalPicker;
pub use tuning_question::TuningQuestion;

/// The width inside a dialog: six keys.
const INSIDE: f32 = 6.0 * KEY;

/// The frame of most of the editor's dialogs, round `height` of content.
fn editor_panel(panel: &mut Panel, title: impl Localize, height: f32, draw: impl FnOnce(&mut Painter, Rect)) {
    panel.set_width(INSIDE + 76.0, INSIDE);
    panel.title(Art::PillBlue, title);
    panel.close_button(Nav::Close);
    panel.gap(6.0);
    panel.row(height, draw);
    panel.gap(34.0);
}

/// Passes the shortcuts for saving, undoing and sharing down to the editor.
fn pass_shortcut(key: Key, cx: &mut Context) -> bool {
    let Some(message) = EditorMessage::of_shortcut(key) else { return false };
    cx.send(message);
    true
}

/// A keyboard-style button, with `face` drawn at its centre.
fn key_button(
    painter: &mut Painter,
    message: impl Message,
    label: impl Localize,
    area: Rect,
    face: impl FnOnce(&mut Painter),
) {
    painter.button(message, label, area, |painter| {
        painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, area.size() - 10.0));
        face(painter);
    });
}

pub(super) struct PlaytestDialog(pub SharedState);

impl Dialog for PlaytestDialog {
    fn layout(&self, panel: &mut Panel) {
        editor_panel(panel, text::EDITOR_PLAYTEST, playtest::HEIGHT, |painter, area| {
            playtest::draw_report(painter, &self.0.borrow(), narrowed(area, INSIDE - 40.0));
        });
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }
}

impl Layer for PlaytestDialog {
    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        pass_shortcut(key, cx)
    }
}
