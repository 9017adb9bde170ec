//! The pause menu.

use super::GameMessage;
use crate::navigation::{Dialog, Layer, Nav, Route};
use crate::resources::{Art, Phrase, text};
use crate::ui::{AnyMessage, Panel};

const BUTTON_ROW: f32 = 186.0;

pub struct Pause {
    pub(super) offers_restart: bool,
    pub(super) own_button: Option<(AnyMessage, Phrase)>,
    pub(super) exit_label: Phrase,
}

impl Layer for Pause {}

impl Dialog for Pause {
    fn layout(&self, panel: &mut Panel) {
        panel.set_width(780.0, 650.0);
        panel.title(Art::PillBlue, text::PAUSED);
        panel.gap(27.0);
        panel.main_button(Nav::Close, text::RESUME);
        panel.gap(16.0);
        if self.offers_restart {
            panel.button(BUTTON_ROW, GameMessage::Restart, Art::PillBlue, text::RESTART);
        }
        if let Some((message, label)) = &self.own_button {
            panel.button(BUTTON_ROW, message.clone(), Art::PillBlue, *label);
        }
        panel.button(BUTTON_ROW, Route::Settings, Art::PillBlue, text::SETTINGS);
        panel.button(BUTTON_ROW, Nav::Leave, Art::PillWood, self.exit_label);
        panel.gap(45.0);
    }
}
