//! Nodes describe what is on the screen. Hit tests, the keyboard's focus, `shot --json` and the tests all read them.
//!
//! Widgets emit them as they draw, so what can be touched is always what is seen. An ordinary frame collects none.

use super::message::AnyMessage;
use super::spoken::Speech;
use crate::engine::Rect;
use crate::resources::{Phrase, text};
use glam::Vec2;

/// One widget or piece of text.
#[derive(Clone, Debug)]
pub struct Node {
    pub role: NodeRole,
    pub label: String,
    /// In pixels. Whatever a scrolling list cuts off is left out.
    pub area: Rect,
    /// Its size in pixels before it was cut.
    pub full_size: Vec2,
    /// What a button sends. It is also the button's id.
    pub message: Option<AnyMessage>,
    pub tooltip: Option<Phrase>,
    /// Whether Enter presses it when no button has the focus.
    pub is_default: bool,
    /// Whether it moves when the screen is dragged.
    pub scrolls: bool,
    /// The text that is drawn on it.
    pub lines: Vec<TextLine>,
    /// What a screen reader says of a state that only a picture shows.
    pub details: Vec<String>,
    /// Whether it is the cell that a board's own keyboard cursor is on.
    pub has_cursor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeRole {
    Button,
    Heading,
    Text,
    /// A number or a meter, such as the moves left.
    Counter,
    /// A cell of a board. Touches on a board go to its screen, so only a screen reader activates this.
    Cell,
    /// A button that is not drawn, and that only a screen reader has.
    Command,
}

/// One line of text as it was drawn.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub text: String,
    /// In pixels, from the top of its capitals to its baseline.
    pub area: Rect,
    /// How far it was shrunk to fit its box: 1 if not at all.
    pub shrink_factor: f32,
}

impl Node {
    /// The text on it other than its label, such as a setting's state or a price.
    pub fn value(&self) -> Option<String> {
        let texts = self.lines.iter().map(|line| line.text.as_str());
        let others: Vec<&str> = texts.filter(|text| !self.is_label(text)).collect();
        if others.is_empty() { None } else { Some(others.join(" ")) }
    }

    /// All that a screen reader calls it.
    pub fn spoken(&self, language: text::Language) -> String {
        let mut speech = Speech::new(language);
        [&self.label].into_iter().chain(&self.details).chain(&self.value()).for_each(|part| speech.add(part));
        speech.text
    }

    /// False for a bare number.
    pub fn has_words(&self) -> bool {
        self.label.chars().any(|letter| letter.is_ascii_alphabetic() || !letter.is_ascii() && !letter.is_whitespace())
    }

    /// A label that was wrapped is drawn as several lines, each a part of it.
    fn is_label(&self, text: &str) -> bool {
        let is_number = text.chars().all(|letter| letter.is_ascii_digit());
        text == self.label || !is_number && self.label.contains(text)
    }
}

impl NodeRole {
    pub fn can_be_activated(self) -> bool {
        matches!(self, Self::Button | Self::Cell | Self::Command)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Button | Self::Command => "button",
            Self::Cell => "cell",
            Self::Heading => "heading",
            Self::Text => "text",
            Self::Counter => "counter",
        }
    }
}

/// Sorts into rows from top to bottom, and each row from left to right.
pub fn sort_for_reading(nodes: &mut [Node]) {
    nodes.sort_by(|one, other| one.area.center().y.total_cmp(&other.area.center().y));
    let share_a_row = |above: &Node, below: &Node| {
        let shorter = above.area.size().y.min(below.area.size().y);
        below.area.center().y - above.area.center().y < shorter / 2.0
    };
    for row in nodes.chunk_by_mut(share_a_row) {
        row.sort_by(|one, other| one.area.center().x.total_cmp(&other.area.center().x));
    }
}
