//! Decides who gets each touch, and delivers the other input that is not a key.

use super::{App, TapBarMessage};
use crate::engine::{Gesture, GestureTarget, Phase, Rect, Touch};
use crate::navigation::Nav;
use crate::navigation::TextInput;
use crate::resources::{Sound, text};
use crate::ui::{AnyMessage, Message, Node, Tooltip, TooltipText};
use glam::Vec2;
use std::rc::Rc;

/// A finger that moves further than this many UI units is dragging, and presses no button.
const TAP_SLOP: f32 = 45.0;

/// Who gets a gesture. It is decided where the finger comes down.
#[derive(Clone)]
pub struct Receiver {
    origin: Vec2,
    /// If `None`, the gesture goes to the screen or dialog in front.
    button: Option<Rc<Node>>,
}

impl App {
    pub fn touch(&mut self, touch: Touch) {
        let (at, now) = (self.window.ui_fit().0.to_units(touch.at), self.cx.now());
        let is_dropped = self.change.is_some() || touch.phase == Phase::Down && !self.touch_guard.admits(at, now);
        // A mouse reports moves with no button down, and those are not touches.
        if touch.phase != Phase::Move {
            self.touch_guard.record_touch(at, now);
            self.wake_idle_motion();
        }
        if is_dropped || touch.phase == Phase::Down && self.is_explaining && self.explain(touch.at) {
            return;
        }
        let target = match touch.phase {
            Phase::Down => self.gesture_target(touch.at),
            _ => GestureTarget {
                receiver: Receiver { origin: touch.at, button: None },
                swipe_after: None,
                takes_holds: false,
            },
        };
        if let Some((receiver, gesture)) = self.gestures.feed(touch, self.cx.now(), |_| target) {
            self.buttons.focus = None;
            self.deliver_gesture(&receiver, gesture);
            self.carry_out_requests();
        }
    }

    /// The mouse wheel has turned. Positive `notches` scroll down.
    pub fn wheel(&mut self, notches: f32) {
        self.redraw();
        self.front.top().on_wheel(notches, &mut self.cx);
    }

    /// The clipboard's text, in answer to a paste.
    pub fn pasted(&mut self, pasted: &str) {
        self.redraw();
        if pasted.trim().is_empty() {
            self.cx.refuse(text::NOTHING_TO_PASTE);
        } else {
            self.front.top().on_paste(pasted, &mut self.cx);
        }
        self.carry_out_requests();
    }

    /// Whether what is in front has a text field.
    pub fn takes_text(&mut self) -> bool {
        self.front.top().takes_text()
    }

    pub fn text_input(&mut self, input: TextInput) {
        self.redraw();
        self.front.top().on_text(input, &mut self.cx);
        self.carry_out_requests();
    }

    /// The Back key. False if there was nothing to go back from.
    pub fn back(&mut self) -> bool {
        self.cancel_gesture();
        if self.change.is_none() && !self.front.top().on_back(&mut self.cx) {
            if self.is_at_hub() && !self.front.has_dialog() {
                return false;
            }
            self.cx.send(if self.front.has_dialog() { Nav::Close } else { Nav::Leave });
        }
        self.carry_out_requests();
        true
    }

    /// Nothing moves while the app is in the background.
    pub fn set_in_background(&mut self, is_in_background: bool) {
        self.cancel_gesture();
        self.is_in_background = is_in_background;
        if is_in_background && self.change.is_none() {
            self.front.top().on_background(&mut self.cx);
            // Every layer is now paused, and may have something to save before the app is killed.
            self.front.update(0, true, &mut self.cx);
            self.carry_out_requests();
        }
    }

    /// Waits for whatever the screens are still writing. Nothing may be asked of the app after it.
    pub fn exit(&mut self) {
        self.behind.iter_mut().chain([&mut self.front]).for_each(|layers| layers.screen.on_exit());
        self.cx.unfinished_writes.clear();
    }

    /// See [`Screen::swipe_area`]. Under a dialog there is none.
    pub fn swipe_area(&self) -> Option<Rect> {
        if self.front.has_dialog() { None } else { self.front.screen.swipe_area() }
    }

    pub(super) fn cancel_gesture(&mut self) {
        self.redraw();
        self.close_tooltip();
        if let Some((receiver, end)) = self.gestures.cancel() {
            self.deliver_gesture(&receiver, end);
        }
    }

    pub(super) fn deliver_gesture(&mut self, receiver: &Receiver, gesture: Gesture) {
        self.redraw();
        self.update_tooltip(receiver, gesture);
        if gesture == Gesture::Press {
            self.is_dragging = false;
        }
        if receiver.button.as_ref().is_none_or(|button| button.scrolls) {
            let view = self.front.top_view(&self.cx);
            let origin = view.to_units(receiver.origin);
            self.is_dragging |= self.front.top().on_gesture(origin, gesture.in_units(view), &mut self.cx);
            if self.is_dragging {
                self.gestures.rule_out_hold();
                self.update_tooltip(receiver, Gesture::End);
            }
        }
        if let Some(Node { message: Some(message), area, .. }) = receiver.button.as_deref() {
            let slop = TAP_SLOP * self.cx.viewport.ui_fit().0.scale;
            self.is_dragging |=
                matches!(gesture, Gesture::Drag(at) | Gesture::Lift(at) if at.distance(receiver.origin) > slop);
            let gesture = if self.is_dragging { Gesture::End } else { gesture };
            if self.buttons.press.on_gesture(message, *area, gesture, self.cx.now()) {
                if !message.repeats() {
                    self.touch_guard.button_pressed();
                }
                self.click(message.clone());
            }
        } else if let Gesture::Lift(at) = gesture
            && [receiver.origin, at].into_iter().all(|at| self.front.closes_on_tap_at(at, &self.cx))
        {
            self.cx.close();
        }
    }

    pub(super) fn click(&mut self, message: AnyMessage) {
        self.toast.fade.dismiss(self.cx.now());
        self.cx.play(Sound::Button);
        self.cx.send(message);
    }

    /// Answers the tap that follows Explain. Its tooltip stays until the next touch. False for a tap button.
    fn explain(&mut self, origin: Vec2) -> bool {
        let receiver = self.gesture_target(origin).receiver;
        let message = receiver.button.as_ref().and_then(|button| button.message.as_ref());
        if message.is_some_and(|message| message.get::<TapBarMessage>().is_some()) {
            return false;
        }
        self.cancel_gesture();
        self.toast.fade.dismiss(self.cx.now());
        (self.is_explaining, self.is_dragging) = (false, false);
        self.update_tooltip(&receiver, Gesture::Hold);
        if self.tooltip.is_none() {
            self.cx.toast(text::NOTHING_TO_EXPLAIN);
        }
        // The second half of a double tap would close the tooltip, and press what it explains.
        self.touch_guard.button_pressed();
        self.carry_out_requests();
        true
    }

    fn gesture_target(&mut self, origin: Vec2) -> GestureTarget<Receiver> {
        let button = self.button_nodes().into_iter().rfind(|button| button.area.contains(origin));
        let receiver = Receiver { origin, button: button.map(Rc::new) };
        let has_tooltip = self.tooltip_for(&receiver).is_some();
        if receiver.button.is_some() {
            return GestureTarget { receiver, swipe_after: None, takes_holds: has_tooltip };
        }
        let view = self.front.top_view(&self.cx);
        let GestureTarget { swipe_after, takes_holds, .. } = self.front.top().gesture_target(view.to_units(origin));
        let swipe_after = swipe_after.map(|distance| distance * view.scale);
        GestureTarget { receiver, swipe_after, takes_holds: takes_holds || has_tooltip }
    }

    fn update_tooltip(&mut self, receiver: &Receiver, gesture: Gesture) {
        let now = self.cx.now();
        match gesture {
            Gesture::Hold if !self.is_dragging => {
                let view = self.cx.viewport.ui_fit().0;
                let found = self.tooltip_for(receiver);
                self.tooltip =
                    found.map(|(sentences, pixels)| Tooltip::open(sentences, view.rect_to_units(pixels), now));
            }
            Gesture::Drag(_) | Gesture::Hold => {}
            _ => self.close_tooltip(),
        }
    }

    fn close_tooltip(&mut self) {
        if let Some(tooltip) = &mut self.tooltip {
            tooltip.close(self.cx.now());
        }
    }

    /// The tooltip's text, and the area in pixels that it points to.
    fn tooltip_for(&mut self, receiver: &Receiver) -> Option<(TooltipText, Rect)> {
        if let Some(button) = &receiver.button {
            return Some((TooltipText::from_iter([button.tooltip?]), button.area));
        }
        let view = self.front.top_view(&self.cx);
        let (sentences, area) = self.front.top().tooltip_at(view.to_units(receiver.origin))?;
        Some((sentences, view.rect_to_pixels(area)))
    }
}
