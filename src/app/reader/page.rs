//! Follows one screen or dialog from reading to reading: which node is which, which has the focus, and what is news.

use super::{ReadItem, Reading};
use crate::engine::Seconds;
use crate::navigation::Context;
use crate::progress::Language;
use crate::ui::{AnyMessage, Node, NodeRole, sort_for_reading};

/// Text is announced once it has stayed the same for this long, so that a score that counts up is said only once.
const STEADY: Seconds = 0.3;
/// How long a list takes to scroll.
const SCROLLING: Seconds = 0.6;

#[derive(Default)]
pub struct Page {
    id: u32,
    entries: Vec<Entry>,
    focus: u32,
    /// Where in the order the focus was, in case its item goes.
    focus_index: Option<usize>,
    /// The item that the keyboard was last on.
    keyboard: Option<u32>,
    scroll: Option<Scroll>,
}

struct Entry {
    id: u32,
    node: Node,
    name: String,
    /// When its text changed, if that has yet to be announced.
    news_since: Option<Seconds>,
}

/// A scroll that the reader has asked for. When it ends, the focus goes to the nearest item that it has uncovered.
struct Scroll {
    is_down: bool,
    last_old_id: u32,
    ends_at: Seconds,
}

impl Page {
    pub fn update(&mut self, nodes: Vec<Node>, is_dialog: bool, language: Language, last_id: &mut u32, now: Seconds) {
        let mut new_id = || {
            *last_id += 1;
            *last_id
        };
        if self.id == 0 {
            self.id = new_id();
        }
        let (cells, mut nodes): (Vec<Node>, _) = nodes.into_iter().partition(|node| node.role == NodeRole::Cell);
        sort_for_reading(&mut nodes);
        nodes.extend(cells);
        let mut old = std::mem::take(&mut self.entries);
        let mut take = |node: &Node, is_it: fn(&Node, &Node) -> bool| {
            let index = old.iter().position(|entry| entry.node.role == node.role && is_it(&entry.node, node))?;
            Some(old.remove(index))
        };
        let twins: Vec<_> = nodes.iter().map(|node| take(node, is_the_same)).collect();
        for (node, twin) in nodes.into_iter().zip(twins) {
            let (before, name) = (twin.or_else(|| take(&node, has_its_place)), node.spoken(language));
            let news_since = match &before {
                Some(before) if before.name == name => before.news_since,
                _ => is_news(&node, is_dialog).then_some(now),
            };
            self.entries.push(Entry {
                id: before.map_or_else(&mut new_id, |before| before.id),
                node,
                name,
                news_since,
            });
        }
    }

    /// The focus starts on the default button, follows the keyboard, and otherwise stays where the reader put it.
    pub fn place_focus(&mut self, keyboard: Option<&AnyMessage>, now: Seconds) {
        let entries = &self.entries;
        let find = |is_it: &dyn Fn(&Entry) -> bool| entries.iter().position(is_it);
        let on_keyboard = match keyboard {
            Some(_) => find(&|entry| entry.node.message.as_ref() == keyboard),
            None => find(&|entry| entry.node.has_cursor),
        };
        let id_at = |index: Option<usize>| index.map(|index| entries[index].id);
        let has_moved = std::mem::replace(&mut self.keyboard, id_at(on_keyboard)) != id_at(on_keyboard);
        let uncovered = self.scroll.take_if(|scroll| now >= scroll.ends_at).and_then(|scroll| {
            let is_new = |entry: &Entry| entry.id > scroll.last_old_id && entry.node.scrolls;
            if scroll.is_down { find(&is_new) } else { entries.iter().rposition(is_new) }
        });
        let start = || find(&|entry| entry.node.is_default).unwrap_or(0);
        self.focus_index = uncovered
            .or(on_keyboard.filter(|_| has_moved))
            .or_else(|| find(&|entry| entry.id == self.focus))
            .or_else(|| Some(self.focus_index.unwrap_or_else(start).min(entries.len().checked_sub(1)?)));
        self.focus = id_at(self.focus_index).unwrap_or(self.id);
    }

    pub fn focus_on(&mut self, id: u32) -> Option<&Node> {
        let entry = self.entries.iter().find(|entry| entry.id == id)?;
        self.focus = id;
        // The keyboard's focus comes too. If it cannot, that is no reason to go back to a board's cursor.
        let is_keyboards =
            |other: &&Entry| if entry.node.message.is_some() { other.id == id } else { other.node.has_cursor };
        self.keyboard = self.entries.iter().find(is_keyboards).map(|other| other.id);
        Some(&entry.node)
    }

    /// The message of the item that has the focus.
    pub fn focused_message(&self) -> Option<AnyMessage> {
        self.entries.iter().find(|entry| entry.id == self.focus && !entry.node.has_cursor)?.node.message.clone()
    }

    pub fn is_keyboard_on_focus(&self) -> bool {
        self.keyboard == Some(self.focus)
    }

    pub fn expect_scroll(&mut self, is_down: bool, last_old_id: u32, now: Seconds) {
        self.scroll = Some(Scroll { is_down, last_old_id, ends_at: now + SCROLLING });
    }

    /// Announces the text that has appeared or changed.
    pub fn tell_news(&mut self, cx: &mut Context) {
        for entry in &mut self.entries {
            if entry.news_since.take_if(|since| cx.now() >= *since + STEADY).is_some() {
                cx.announce(&entry.name);
            }
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.scroll.is_some() || self.entries.iter().any(|entry| entry.news_since.is_some())
    }

    pub fn reading(&self, language: Language) -> Reading {
        let heading = self.entries.iter().find(|entry| entry.node.role == NodeRole::Heading);
        let item = |Entry { id, node, name, .. }: &Entry| ReadItem {
            id: *id,
            role: node.role,
            name: name.clone(),
            help: node.tooltip.map_or("", |tooltip| tooltip.in_language(language)),
            area: node.area,
        };
        Reading {
            id: self.id,
            title: heading.map(|heading| heading.name.clone()).unwrap_or_default(),
            language,
            items: self.entries.iter().map(item).collect(),
            focus: self.focus,
            ..Reading::default()
        }
    }
}

fn is_the_same(old: &Node, new: &Node) -> bool {
    old.message == new.message && (new.message.is_some() || old.label == new.label)
}

/// For a number that has changed, or a switch whose message has.
fn has_its_place(old: &Node, new: &Node) -> bool {
    !new.scrolls && !old.scrolls && new.role != NodeRole::Cell && old.area.contains(new.area.center())
}

/// All of a dialog's text is announced. A screen's numbers change too often for that, so only its words are.
fn is_news(node: &Node, is_dialog: bool) -> bool {
    match node.role {
        _ if node.scrolls => false,
        NodeRole::Heading | NodeRole::Text => is_dialog || node.has_words(),
        NodeRole::Counter => is_dialog,
        NodeRole::Button | NodeRole::Command | NodeRole::Cell => false,
    }
}
