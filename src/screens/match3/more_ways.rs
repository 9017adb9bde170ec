//! The dialog under More on the losing sheet. It explains the two ways on that keep the deal.

use super::flow::Match3Message;
use crate::navigation::{Dialog, Layer, Nav};
use crate::resources::{Art, text};
use crate::ui::{BODY, PLAIN_BUTTON, Panel};
use crate::views::GameMessage;

pub struct MoreWays;

impl Dialog for MoreWays {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::MORE_CHOICES);
        panel.paragraph(130.0, text::ABOUT_SAME_DEAL, BODY);
        panel.button(PLAIN_BUTTON.y, GameMessage::Restart, Art::PillGreen, text::SAME_DEAL);
        panel.gap(20.0);
        panel.paragraph(130.0, text::ABOUT_SHOW_ME, BODY);
        panel.button(PLAIN_BUTTON.y, Match3Message::ShowMe, Art::PillBlue, text::SHOW_ME);
        panel.gap(30.0);
        panel.close_button(Nav::Close);
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }
}

impl Layer for MoreWays {}
