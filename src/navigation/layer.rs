//! The traits that screens and dialogs implement.

use super::context::Context;
use super::text_input::TextInput;
use crate::engine::{Gesture, GestureTarget, Key, Rect, Seconds, Tween, View};
use crate::resources::Tune;
use crate::ui::{ActivateCell, AnyMessage, Painter, Panel, ScrollList, TooltipText, motion};
use glam::Vec2;
use std::any::Any;

/// What a screen and a dialog have in common. Every method has a default.
///
/// Positions are in pixels for a screen, and in the panel's units for a dialog.
#[expect(unused_variables, reason = "the names say what an implementation is given")]
pub trait Layer: Any {
    /// What the profiler calls it.
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default()
    }

    /// Called before `enter`, and whenever `cx.viewport` changes.
    fn resize(&mut self, cx: &Context) {}

    /// Copies what the layer shows from the save and the system, since drawing can reach neither. Called before
    /// `enter`, and whenever either changes.
    fn refresh(&mut self, cx: &Context) {}

    /// Called when the layer comes to the front, for the first time or after a visit to another screen.
    fn enter(&mut self, cx: &mut Context) {}

    /// Advances to `cx.now()`, in which time the fixed clock has taken `steps`. A layer is `paused` under a dialog,
    /// during a change of screen and while the app is in the background.
    fn update(&mut self, steps: u64, paused: bool, cx: &mut Context) {}

    /// The time until something happens by itself. Tweens that are read through the painter need not be counted.
    fn next_change(&self, paused: bool) -> Option<Seconds> {
        None
    }

    /// Does a slice of a long search before each frame, for as long as `keep_going` returns true.
    fn background_work(&mut self, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {}

    /// Returning false passes the message on: from a dialog to what is under it, and from a screen to the app.
    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        false
    }

    /// Whether a finger that comes down at `at`, on no button, can swipe or hold.
    fn gesture_target(&self, at: Vec2) -> GestureTarget<()> {
        GestureTarget { receiver: (), swipe_after: None, takes_holds: false }
    }

    /// A gesture that began at `origin`, on no button or on one that scrolls. True cancels that button's press.
    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        self.scroll_list().is_some_and(|(list, scale)| list.on_gesture(origin, gesture, scale, cx.now()))
    }

    /// The list that gets gestures, the wheel and keys by default, and its scale: pixels to a unit on a screen, and 1 in a dialog.
    fn scroll_list(&mut self) -> Option<(&mut ScrollList, f32)> {
        None
    }

    /// The tooltip for a finger that is held at `at`, on no button, and the area that it points to.
    fn tooltip_at(&self, at: Vec2) -> Option<(TooltipText, Rect)> {
        None
    }

    /// Adds what only a screen reader gets, such as a board's cells, after the nodes of whatever is drawn.
    fn describe(&self, painter: &mut Painter) {}

    /// A screen reader has activated one of those cells.
    fn on_cell(&mut self, cell: ActivateCell, cx: &mut Context) {}

    /// Returning false lets the key move the focus between buttons.
    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.scroll_list().is_some_and(|(list, _)| list.on_key(key, cx.now()))
    }

    /// The mouse wheel has turned. Positive `notches` scroll down.
    fn on_wheel(&mut self, notches: f32, cx: &mut Context) {
        if let Some((list, _)) = self.scroll_list() {
            list.on_wheel(notches, cx.now());
        }
    }

    /// The Back key. Returning false closes a dialog or leaves a screen.
    fn on_back(&mut self, cx: &mut Context) -> bool {
        false
    }

    /// The player has gone to another app, and this one may be killed.
    fn on_background(&mut self, cx: &mut Context) {}

    /// The program is ending, and on macOS does so without dropping anything.
    fn on_exit(&mut self) {}

    /// The clipboard's text, after [`Context::paste`].
    fn on_paste(&mut self, text: &str, cx: &mut Context) {}

    /// Whether it has a text field, for which the system's input method should be on.
    fn takes_text(&self) -> bool {
        false
    }

    fn on_text(&mut self, input: TextInput, cx: &mut Context) {}

    /// The text of [`Context::share`] is known to have been sent or copied. It is not called if the player cancelled, or
    /// if the system does not say.
    fn on_shared(&mut self) {}
}

/// A layer that fills the window.
pub trait Screen: Layer {
    fn draw(&self, painter: &mut Painter);

    /// Draws what it is about to show. That is not seen, but its images are loaded as time allows.
    fn draw_upcoming(&self, _painter: &mut Painter) {}

    /// The groups of `assets/manifest.json` that it and its dialogs draw from, and then those of the screen that is
    /// likely to come next. They are loaded ahead, in this order, as far as there is room.
    fn art_groups(&self) -> &'static [&'static str];

    /// The music while it is in front. It carries on from a screen that has the same.
    fn tune(&self) -> Tune {
        Tune::Map
    }

    /// Where the player swipes or drags, in pixels. The system's edge gestures are kept out of it.
    fn swipe_area(&self) -> Option<Rect> {
        None
    }

    /// Where the game is played, in pixels. Toasts keep off it.
    fn board_area(&self) -> Option<Rect> {
        self.swipe_area()
    }

    /// Where a toast hides least, in pixels, if that is not at the top.
    fn toast_position(&self) -> Option<Vec2> {
        None
    }

    /// For the profiler: how many pooled sprites are in use, and how many there are.
    fn pool_use(&self) -> (u32, u32) {
        (0, 0)
    }

    /// The game so far, as a replay file.
    fn recording(&self) -> Option<String> {
        None
    }
}

pub struct Sheet {
    /// Its origin is the middle of the sheet's bottom edge, and its units are the panel's.
    pub foot: View,
    /// How far it has been lowered from there.
    pub sunk: Tween,
}

/// A panel over a screen. It is scaled to fit the window, and nothing under it can be touched.
pub trait Dialog: Layer {
    /// Adds the title and the rows, from top to bottom.
    fn layout(&self, panel: &mut Panel);

    /// How long it ignores presses after it opens, since those were meant for whatever was there before.
    fn input_delay(&self) -> Seconds {
        motion::DIALOG
    }

    /// Makes it a sheet, which slides up in a place of its own, and is not centred.
    fn sheet(&self) -> Option<Sheet> {
        None
    }

    /// How much it darkens the screen, from 0 to 1.
    fn dimness(&self) -> f32 {
        0.42
    }

    /// Called however it is closed: by a button, by Back or by a tap outside.
    fn on_close(&mut self, _cx: &mut Context) {}

    fn closes_on_tap_outside(&self) -> bool {
        false
    }
}
