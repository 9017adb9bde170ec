//! The list of saves that Start over and Import have replaced, from which one can be brought back.

use crate::friends::Place;
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, text};
use crate::ui::{AnyMessage, BODY, Message, Panel};

#[derive(Default)]
pub struct ReplacedSaves {
    /// The level and the stars of each.
    saves: Vec<(Place, u32)>,
}

/// Names a save by its index in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BringBack(pub usize);

impl Message for BringBack {}

impl Dialog for ReplacedSaves {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::BRING_BACK);
        panel.gap(10.0);
        panel.paragraph(200.0, text::ABOUT_BRING_BACK, BODY);
        panel.gap(30.0);
        for (index, &(level, stars)) in self.saves.iter().enumerate() {
            let summary = text::SaveSummary { level: text::PlaceName(level), stars };
            panel.row(144.0, |painter, row| _ = painter.pill_button(BringBack(index), row, Art::PillBlue, summary));
            panel.gap(12.0);
        }
        panel.gap(44.0);
        panel.close_button(Nav::Close);
    }
}

impl Layer for ReplacedSaves {
    fn refresh(&mut self, cx: &Context) {
        let sagas = cx.save().replaced.iter().map(|save| &save.saga);
        self.saves = sagas.map(|saga| (saga.place(&cx.assets.trails), saga.stars())).collect();
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(&BringBack(index)) = message.get() else { return false };
        if index < cx.save().replaced.len() {
            cx.relaunch_with(cx.save().with_replaced_brought_back(index));
        }
        true
    }
}
