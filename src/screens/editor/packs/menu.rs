//! What can be done with one pack, besides playing and sharing it.

use super::PackMessage;
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::SavedPack;
use crate::resources::{Art, text};
use crate::ui::{AnyMessage, CAPTION, HEADING, Panel};
use std::sync::Arc;

const BUTTON_ROW: f32 = 176.0;

pub struct PackMenu {
    pub index: usize,
    pub pack: Arc<SavedPack>,
    /// Whether this system has a folder in which the player could find a file.
    pub has_files: bool,
}

impl Dialog for PackMenu {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::PACK);
        panel.paragraph(150.0, &self.pack.pack().title, HEADING);
        panel.button(BUTTON_ROW, PackMessage::Change(self.index), Art::PillBlue, text::PACK_CHANGE);
        if self.has_files {
            panel.button(BUTTON_ROW, PackMessage::SaveFile(self.index), Art::PillBlue, text::PACK_SAVE_FILE);
        }
        panel.button(BUTTON_ROW, PackMessage::AskToRemove(self.index), Art::PillRed, text::PACK_REMOVE);
        panel.gap(16.0);
        panel.paragraph(
            panel.paragraph_height(text::ABOUT_PACK_STARS, CAPTION) + 20.0,
            text::ABOUT_PACK_STARS,
            CAPTION,
        );
        panel.gap(40.0);
        panel.close_button(Nav::Close);
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }
}

impl Layer for PackMenu {
    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        message.get::<PackMessage>().map(|&choice| cx.close_with(choice)).is_some()
    }
}
