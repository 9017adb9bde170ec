//! Carries out what screens ask for: delivers messages, opens dialogs, and changes from one screen to the next.

use super::layers::Layers;
use super::notices::TurnOnBatterySaver;
use super::start_screen::StartScreen;
use super::{App, TapBarMessage};
use crate::engine::profile::mark;
use crate::engine::{Ease, Span};
use crate::navigation::{Arrival, Dialog, ExitTarget, Nav, PlatformRequest, Request, Route, Screen};
use crate::resources::Sound;
use crate::ui::{AnyMessage, Message, motion};
use arrayvec::ArrayString;
use std::fmt::Write;

/// What happens once the screen has faded out.
pub(super) enum ScreenChange {
    Replace(Box<dyn Screen>),
    /// Keeps the current screen and its dialogs, to come back to.
    Push(Box<dyn Screen>),
    Pop,
    Relaunch,
}

impl App {
    /// Sends a message or a route, as if a button had been pressed.
    pub fn send(&mut self, message: impl Message) {
        self.cx.send(message);
        self.carry_out_requests();
    }

    pub(super) fn carry_out_requests(&mut self) {
        self.refresh_if_stale();
        while let Some(request) = self.cx.requests.pop_front() {
            self.redraw();
            match request {
                Request::Toast(notice) => {
                    self.cx.announce(&notice);
                    self.toast.show(notice, self.cx.now());
                    self.place_toast();
                }
                Request::Platform(request) => self.platform_requests.push_back(request),
                Request::ReportSaveProblem(problem) => self.report_save_problem(problem),
                Request::WriteRecording => self.has_changed = true,
                Request::Relaunch => self.begin_change(ScreenChange::Relaunch),
                // The screen that made the request is fading out, so the request is dropped.
                _ if self.change.is_some() => {}
                Request::Send(message) => self.deliver_message(&message),
                Request::ShowDialog(dialog) => self.open_dialog(dialog),
                Request::ReplaceScreen(screen) => self.begin_change(ScreenChange::Replace(screen)),
            }
            self.refresh_if_stale();
        }
    }

    fn refresh_if_stale(&mut self) {
        let (revision, system) = (self.cx.account.revision(), self.cx.system);
        if (revision, system) != self.refreshed_for {
            self.has_changed |= revision != self.refreshed_for.0;
            self.refreshed_for = (revision, system);
            self.front.all_mut().for_each(|layer| layer.refresh(&self.cx));
            self.redraw();
        }
    }

    /// Offers a message to each layer from the front, and handles it here if none does.
    fn deliver_message(&mut self, message: &AnyMessage) {
        mark_message(message);
        if Nav::Close.is(message) {
            self.release_input();
            if self.front.has_dialog() {
                self.buttons.focus = self.reader.dialog_closed();
            }
            self.front.close_dialog(&mut self.cx);
            return self.place_toast();
        }
        if let Some(&message) = message.get::<TapBarMessage>() {
            return self.on_tap_bar_message(message);
        }
        if self.front.all_mut().any(|layer| layer.on_message(message, &mut self.cx)) {
            return;
        }
        if let Some(route) = message.get::<Route>() {
            self.open(route);
        } else if let Some(request) = message.get::<PlatformRequest>() {
            self.platform_requests.push_back(request.clone());
        } else if TurnOnBatterySaver.is(message) {
            self.cx.account.settings_mut().battery_saver = true;
        } else if Nav::Leave.is(message) {
            match self.cx.exit_target {
                ExitTarget::Hub => self.open(&self.cx.hub.route(Arrival::Current)),
                ExitTarget::PreviousScreen => self.begin_change(ScreenChange::Pop),
                ExitTarget::Quit => self.platform_requests.push_back(PlatformRequest::Quit),
            }
        }
    }

    /// For requests that no input has caused. A dialog that they open may land under a finger that is still playing.
    pub(super) fn carry_out_unprompted_requests(&mut self) {
        let before = self.dialogs_opened;
        self.carry_out_requests();
        if self.dialogs_opened > before {
            self.touch_guard.dialog_opened_by_itself(self.cx.now());
        }
    }

    /// Moves the toast to where it hides least of whatever is now in front.
    pub(super) fn place_toast(&mut self) {
        if self.toast.text().is_none() {
            return;
        }
        let (view, _, safe) = self.cx.viewport.ui_fit();
        let screen = (!self.front.has_dialog()).then_some(&self.front.screen);
        let preferred = screen.and_then(|screen| screen.toast_position()).map(|at| view.to_units(at));
        let board = screen.and_then(|screen| screen.board_area());
        let font = (&self.cx.assets.font, self.cx.display_options().text_scale);
        self.toast.place(font, safe, preferred, view, &self.front.nodes(&self.cx), board);
    }

    pub(super) fn open_dialog(&mut self, mut dialog: Box<dyn Dialog>) {
        self.release_input();
        mark(format_args!("dialog {}", dialog.type_name()));
        self.cx.play(Sound::Dialog);
        dialog.resize(&self.cx);
        dialog.refresh(&self.cx);
        dialog.enter(&mut self.cx);
        self.touch_guard.layer_changed(dialog.input_delay(), self.cx.now());
        self.front.open_dialog(dialog, self.cx.now());
        self.dialogs_opened += 1;
        self.reader.dialog_opened();
        self.place_toast();
    }

    pub(super) fn begin_change(&mut self, mut change: ScreenChange) {
        self.release_input();
        // It is drawn unseen during the fade, so that its images are loaded by the time that it shows.
        if let ScreenChange::Replace(screen) | ScreenChange::Push(screen) = &mut change {
            mark(format_args!("prepare {}", screen.type_name()));
            screen.resize(&self.cx);
            screen.refresh(&self.cx);
        }
        self.change = Some(change);
        self.screen_fade.animate_to(1.0, Span::new(self.cx.now(), motion::SCREEN_FADE), Ease::In);
    }

    /// The screen that is about to come to the front, if it is known.
    pub(super) fn upcoming_screen(&self) -> Option<&dyn Screen> {
        match self.change.as_ref()? {
            ScreenChange::Replace(screen) | ScreenChange::Push(screen) => Some(&**screen),
            ScreenChange::Pop => self.behind.last().map(|layers| &*layers.screen),
            ScreenChange::Relaunch => None,
        }
    }

    pub(super) fn finish_change(&mut self) {
        if self.cx.now() < self.screen_fade.span().end {
            return;
        }
        match self.change.take() {
            None => return,
            Some(ScreenChange::Replace(screen)) => self.front = Layers::new(screen),
            Some(ScreenChange::Push(screen)) => {
                self.behind.push(std::mem::replace(&mut self.front, Layers::new(screen)))
            }
            Some(ScreenChange::Pop) => {
                if let Some(previous) = self.behind.pop() {
                    self.front = previous;
                }
            }
            Some(ScreenChange::Relaunch) => {
                self.behind.clear();
                self.front = Layers::new(StartScreen::Saved.open(&mut self.cx));
            }
        }
        self.screen_fade.animate_to(0.0, Span::new(self.cx.now(), motion::SCREEN_FADE), Ease::Out);
        self.enter_screen();
    }

    pub(super) fn enter_screen(&mut self) {
        mark(format_args!("screen {}", self.front.screen.type_name()));
        self.cx.exit_target = match (self.behind.is_empty(), self.cx.is_whole_game()) {
            (false, _) => ExitTarget::PreviousScreen,
            (true, true) => ExitTarget::Hub,
            (true, false) => ExitTarget::Quit,
        };
        for layer in self.front.all_mut() {
            layer.resize(&self.cx);
            layer.refresh(&self.cx);
        }
        self.reader.screen_changed();
        self.front.screen.enter(&mut self.cx);
        self.wake_idle_motion();
        self.touch_guard.layer_changed(0.0, self.cx.now());
        self.place_toast();
        if self.is_in_background {
            self.carry_out_requests();
            self.set_in_background(true);
        }
    }

    /// Cancels the current gesture and focus, before input goes to another layer.
    fn release_input(&mut self) {
        self.touch_guard.layer_changed(0.0, self.cx.now());
        self.cancel_gesture();
        self.buttons.focus = None;
        self.is_explaining = false;
    }
}

/// Marks only the message's name, since its fields may hold a whole save or a pasted text.
fn mark_message(message: &AnyMessage) {
    let mut text = ArrayString::<32>::new();
    write!(text, "{message:?}").ok();
    mark(format_args!("message {}", text.split(['(', ' ']).next().unwrap_or_default()));
}
