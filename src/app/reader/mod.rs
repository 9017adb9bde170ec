//! What a screen reader is told, and what it can ask for. It needs no window, and does nothing while no reader is on.

mod page;

use super::App;
use crate::engine::{Key, Rect, Seconds};
use crate::progress::Language;
use crate::ui::{ActivateCell, AnyMessage, Node, NodeRole, ScrollBy};
use page::Page;

/// A screen that keeps moving is read again this often.
const READ_EVERY: Seconds = 0.2;

/// The screen or dialog in front, as a reader gets it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// No two screens, dialogs, items or announcements ever share an id, and none has the id 0.
    pub id: u32,
    pub is_dialog: bool,
    /// Its first heading. It may be empty.
    pub title: String,
    pub language: Language,
    /// In reading order, with a board's cells last.
    pub items: Vec<ReadItem>,
    /// The id of an item, or of the whole if it has none.
    pub focus: u32,
    /// The latest announcement, with its id.
    pub announcement: Option<(u32, String)>,
}

impl Reading {
    pub fn language_code(&self) -> &'static str {
        Language::NAMED[self.language as usize].0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReadItem {
    /// It stays the same for as long as the item is there, whatever the item says.
    pub id: u32,
    pub role: NodeRole,
    pub name: String,
    /// What its tooltip says. It may be empty.
    pub help: &'static str,
    /// In pixels.
    pub area: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReaderRequest {
    /// A reader has started, and wants all of the next reading.
    Start,
    Stop,
    Focus(u32),
    Activate(u32),
}

#[derive(Default)]
pub(super) struct ScreenReader {
    /// The layers that have been read, with the one in front last.
    pages: Vec<Page>,
    last_id: u32,
    reading: Reading,
    is_new: bool,
    has_been_taken: bool,
    /// When the screen may next be read.
    due: Seconds,
    /// Whether it must be read then, even if no frame is needed.
    is_waiting: bool,
}

impl ScreenReader {
    pub fn screen_changed(&mut self) {
        self.pages.clear();
        self.due = 0.0;
    }

    pub fn dialog_opened(&mut self) {
        if !self.pages.is_empty() {
            self.pages.push(Page::default());
        }
        self.due = 0.0;
    }

    /// The layer under it gets back the focus that it had. Returns the keyboard's, if that was in the same place.
    pub fn dialog_closed(&mut self) -> Option<AnyMessage> {
        self.pages.pop();
        self.due = 0.0;
        self.pages.last().filter(|page| page.is_keyboard_on_focus())?.focused_message()
    }

    pub fn deadline(&self) -> Option<Seconds> {
        self.is_waiting.then_some(self.due)
    }
}

impl App {
    pub fn reader_request(&mut self, request: ReaderRequest) {
        self.redraw();
        self.reader.due = 0.0;
        match request {
            ReaderRequest::Start | ReaderRequest::Stop => {
                self.cx.has_reader = request == ReaderRequest::Start;
                self.cx.announcement.clear();
                self.reader = ScreenReader { last_id: self.reader.last_id, ..ScreenReader::default() };
            }
            ReaderRequest::Focus(id) => drop(self.focus_item(id)),
            ReaderRequest::Activate(id) => {
                self.cancel_gesture();
                // The screen may have changed since it was read, and a button that has gone must not be pressed.
                self.reread();
                if let Some(message) = self.focus_item(id) {
                    self.activate(message);
                    self.carry_out_requests();
                }
                self.reader.due = 0.0;
            }
        }
    }

    /// The reading, if it has changed since this was last asked. It follows the frames that are drawn.
    pub fn take_reading(&mut self) -> Option<&Reading> {
        self.reader.has_been_taken |= self.reader.is_new;
        std::mem::take(&mut self.reader.is_new).then_some(&self.reader.reading)
    }

    /// Like [`Self::nodes`], with the cells and whatever else only a reader gets.
    pub fn reader_nodes(&self) -> Vec<Node> {
        if self.change.is_some() { Vec::new() } else { self.front.collect_nodes(&self.cx, true) }
    }

    /// What the keyboard's focus moves between. With a reader that includes its commands, and the cells once the
    /// reader has put the focus on one.
    pub(super) fn focus_stops(&self, key: Key) -> Vec<Node> {
        if !self.cx.has_reader {
            return self.button_nodes();
        }
        let focus = &self.buttons.focus;
        let is_on_cell = focus.as_ref().is_some_and(|message| message.get::<ActivateCell>().is_some());
        let mut nodes = self.reader_nodes();
        nodes.retain(|node| match node.role {
            NodeRole::Cell => is_on_cell && (matches!(key, Key::Arrow(_)) || node.message == *focus),
            role => role.can_be_activated(),
        });
        nodes
    }

    /// Presses a button, or does what a node that only a reader has stands for.
    pub(super) fn activate(&mut self, message: AnyMessage) {
        if let Some(&cell) = message.get::<ActivateCell>() {
            self.front.top().on_cell(cell, &mut self.cx);
        } else if let Some(&ScrollBy(notches)) = message.get() {
            self.front.top().on_wheel(notches, &mut self.cx);
            if let Some(page) = self.reader.pages.last_mut() {
                page.expect_scroll(notches > 0.0, self.reader.last_id, self.cx.now());
            }
        } else {
            self.click(message);
        }
    }

    /// Call it for each frame.
    pub(super) fn update_reader(&mut self) {
        if self.cx.has_reader && self.cx.now() >= self.reader.due {
            self.reread();
        } else {
            self.reader.is_waiting = self.cx.has_reader;
        }
    }

    /// Returns the item's message. An id from a layer that is no longer in front does nothing.
    fn focus_item(&mut self, id: u32) -> Option<AnyMessage> {
        let message = self.reader.pages.last_mut().filter(|_| self.change.is_none())?.focus_on(id)?.message.clone();
        self.buttons.focus.clone_from(&message);
        message
    }

    fn reread(&mut self) {
        if self.change.is_some() || !self.cx.has_reader {
            return;
        }
        let (nodes, now, is_dialog) = (self.reader_nodes(), self.cx.now(), self.front.has_dialog());
        let ScreenReader { pages, last_id, reading, is_new, has_been_taken, due, is_waiting } = &mut self.reader;
        let mut page = pages.pop().unwrap_or_default();
        page.update(nodes, is_dialog, self.cx.language(), last_id, now);
        page.place_focus(self.buttons.focus.as_ref(), now);
        // Enter must press what the reader says has the focus.
        self.buttons.focus = self.buttons.focus.as_ref().and_then(|_| page.focused_message());
        page.tell_news(&mut self.cx);
        let mut announcement = reading.announcement.clone();
        // An adapter announces only what changes, so nothing in its first tree would be said.
        if *has_been_taken && !self.cx.announcement.is_empty() {
            *last_id += 1;
            announcement = Some((*last_id, std::mem::take(&mut self.cx.announcement)));
        }
        let fresh = Reading { is_dialog, announcement, ..page.reading(self.cx.language()) };
        *is_new |= fresh != *reading;
        (*reading, *due, *is_waiting) =
            (fresh, now + READ_EVERY, page.is_waiting() || !self.cx.announcement.is_empty());
        pages.push(page);
    }
}
