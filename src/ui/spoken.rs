//! Nodes and words that are only for a screen reader. Nothing here draws, and none of it can be touched.

use super::message::Message;
use super::node::{Node, NodeRole};
use super::painter::Painter;
use crate::engine::Rect;
use crate::resources::{Localize, text};
use glam::vec2;

/// What a board's cell sends: its two coordinates, in the order of the game's own `Cell::new`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActivateCell(pub i32, pub i32);

impl Message for ActivateCell {}

/// Scrolls what is in front, by this many notches of the wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScrollBy(pub f32);

impl Message for ScrollBy {}

impl Painter<'_> {
    /// Adds words to the node that is being drawn, for a state that only a picture shows.
    pub fn detail(&mut self, detail: impl Localize) {
        if self.is_for_reader && self.is_inside_node {
            self.add_detail(&detail);
        }
    }

    fn add_detail(&mut self, detail: &dyn Localize) {
        if let Some(node) = self.nodes.as_mut().and_then(|nodes| nodes.last_mut()) {
            node.details.push(detail.localized(self.options.language).to_string());
        }
    }

    /// Emits a node that is not drawn, and returns it. `None` unless a reader's nodes are being collected.
    pub fn unseen(&mut self, role: NodeRole, label: &dyn Localize, area: Rect) -> Option<&mut Node> {
        let index = self.nodes.as_ref().filter(|_| self.is_for_reader)?.len();
        self.node(role, label, area, |_| {});
        self.nodes.as_mut()?.get_mut(index)
    }

    /// A button that only a reader has.
    pub fn command(&mut self, message: impl Message, label: &dyn Localize, area: Rect) -> Option<&mut Node> {
        let node = self.unseen(NodeRole::Command, label, area)?;
        node.message = Some(message.into_any());
        Some(node)
    }

    /// A board's cell. Cells are read in the order in which they are emitted.
    pub fn cell(&mut self, cell: ActivateCell, label: &dyn Localize, area: Rect) -> Option<&mut Node> {
        let node = self.unseen(NodeRole::Cell, label, area)?;
        node.message = Some(cell.into_any());
        Some(node)
    }

    /// Commands at the top and the bottom of `area`, which scroll it by `notches` in each way that it can go.
    pub fn scroll_commands(&mut self, area: Rect, notches: f32, [can_go_up, can_go_down]: [bool; 2]) {
        let edge = |height: f32| Rect::around(area.at(vec2(0.5, height)), area.size().with_y(60.0));
        if can_go_up {
            self.command(ScrollBy(-notches), &text::READER_SCROLL_UP, edge(0.0).moved(vec2(0.0, -30.0)));
        }
        if can_go_down {
            self.command(ScrollBy(notches), &text::READER_SCROLL_DOWN, edge(1.0).moved(vec2(0.0, 30.0)));
        }
    }

    /// Leaves out the text that makes no sense without its picture, so that a screen can say it in another way.
    pub fn remove_text_nodes(&mut self, is_forgotten: &dyn Fn(&Node) -> bool) {
        if let Some(nodes) = &mut self.nodes {
            nodes.retain(|node| node.role != NodeRole::Text || !is_forgotten(node));
        }
    }
}

/// Short items, which are spoken with a pause between them.
pub struct Speech {
    pub text: String,
    pub language: text::Language,
}

impl Speech {
    pub fn new(language: text::Language) -> Self {
        Self { text: String::new(), language }
    }

    /// Adds an item to a list.
    pub fn add(&mut self, item: &dyn Localize) {
        self.add_after(", ", item);
    }

    pub fn add_sentence(&mut self, sentence: &dyn Localize) {
        self.add_after(". ", sentence);
    }

    fn add_after(&mut self, separator: &str, item: &dyn Localize) {
        if self.text.ends_with(['.', '!', '?', ':', '。', '！', '？']) {
            self.text.push(' ');
        } else if !self.text.is_empty() {
            self.text.push_str(separator);
        }
        item.write(self.language, &mut self.text).ok();
    }
}
