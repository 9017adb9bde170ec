//! The buttons under a scene of the story, in the garden or on the map.

use crate::navigation::Nav;
use crate::resources::{Art, text};
use crate::ui::{Message, Panel};

/// Moves a scene on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextLine;

impl Message for NextLine {
    fn repeats(&self) -> bool {
        true
    }
}

pub fn add_story_buttons(panel: &mut Panel, height: f32, has_more_lines: bool) {
    let label = if has_more_lines { text::GO_ON } else { text::OK };
    panel.button_pair(height, (Nav::Close, Art::PillWood, text::SKIP), (NextLine, Art::PillGreen, label));
}
