//! Delivers keys. Any that the layer in front does not take move the focus, so every button can be reached by them.

use super::App;
use crate::engine::Key;
use crate::ui::{AnyMessage, next_focus};

impl App {
    /// The message of the button that has the keyboard's focus.
    pub fn focus(&self) -> Option<&AnyMessage> {
        self.buttons.focus.as_ref()
    }

    pub fn key(&mut self, key: Key) {
        self.cancel_gesture();
        self.wake_idle_motion();
        if key == Key::Function(3) {
            self.cx.account.settings_mut().profiler ^= true;
        } else if self.change.is_none() && (!key.is_confirm() || self.touch_guard.admits_key(self.cx.now())) {
            self.deliver_key(key);
        }
        self.carry_out_requests();
    }

    fn deliver_key(&mut self, key: Key) {
        let buttons = self.focus_stops(key);
        let focused = buttons.iter().position(|button| button.message == self.buttons.focus);
        let is_arrow = matches!(key, Key::Arrow(_));
        // Once a button has the focus, the arrows stay among the buttons for as long as there is one that way.
        let is_for_buttons = focused.is_some() && (key.is_confirm() || is_arrow);
        if !is_for_buttons && self.front.top().on_key(key, &mut self.cx) {
            // A reader's question, which is a letter, leaves the focus where it is.
            self.buttons.focus.take_if(|_| !(self.cx.has_reader && matches!(key, Key::Letter(_))));
        } else if key.is_confirm() {
            let chosen = focused.or(buttons.iter().position(|button| button.is_default));
            if let Some(message) = chosen.and_then(|index| buttons[index].message.clone()) {
                self.activate(message);
            }
        } else if let Some(next) = next_focus(&buttons, focused, key) {
            self.buttons.focus = next.message.clone();
        } else if is_arrow && self.front.top().on_key(key, &mut self.cx) {
            self.buttons.focus = None;
        }
    }
}
