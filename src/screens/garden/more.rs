//! The dialog with a button for each side game and feature that the player has been given.

use crate::engine::Rect;
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::Features;
use crate::resources::{Art, text};
use crate::ui::{Panel, column};
use crate::views::{MENU_BUTTON_HEIGHT, MENU_BUTTONS};
use glam::vec2;

const IN_A_ROW: usize = 3;

#[derive(Default)]
pub struct More {
    features: Features,
}

impl Dialog for More {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::MORE_CHOICES);
        panel.gap(30.0);
        let buttons = MENU_BUTTONS.iter().filter(|(feature, ..)| self.features.contains(*feature));
        let count = buttons.clone().count();
        for first in (0..count).step_by(IN_A_ROW) {
            panel.row(MENU_BUTTON_HEIGHT + 50.0, |painter, row| {
                for (place, (_, route, button)) in buttons.clone().skip(first).take(IN_A_ROW).enumerate() {
                    let center = column(row, place, IN_A_ROW.min(count - first)).center();
                    button.draw(painter, route.clone(), Rect::around(center, vec2(240.0, MENU_BUTTON_HEIGHT)));
                }
            });
        }
        panel.gap(30.0);
        panel.close_button(Nav::Close);
    }
}

impl Layer for More {
    fn refresh(&mut self, cx: &Context) {
        self.features = cx.save().features();
    }
}
