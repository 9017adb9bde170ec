//! The dialog that lists the cards which the player has met.

use super::card::ElementCard;
use super::topic::Topic;
use crate::engine::Rect;
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, text};
use crate::rules::match3::LevelSpec;
use crate::ui::{AnyMessage, Message, Panel, grid_cell};
use glam::Vec2;

const COLUMNS: usize = 5;
const CELL: f32 = 152.0;

pub struct CardList {
    topics: Vec<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenCard(pub Topic);

impl Message for OpenCard {}

impl CardList {
    /// What is on the level that is being played counts as met. `None` if there is nothing to list.
    pub fn new(playing: &LevelSpec, cx: &Context) -> Option<Self> {
        let topics: Vec<_> = Topic::ALL.into_iter().filter(|topic| topic.is_in(playing) || topic.is_met(cx)).collect();
        (!topics.is_empty()).then_some(Self { topics })
    }
}

impl Dialog for CardList {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::FOXS_CARDS);
        panel.gap(20.0);
        let columns = self.topics.len().min(COLUMNS);
        panel.row(CELL * self.topics.len().div_ceil(columns) as f32, |painter, area| {
            for (index, &topic) in self.topics.iter().enumerate() {
                let place = grid_cell(area, index, columns, Vec2::splat(CELL));
                painter.button(OpenCard(topic), topic.sentence(), place, |painter| {
                    painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, Vec2::splat(CELL - 10.0)));
                    topic.draw_icon(painter, CELL - 40.0);
                });
            }
        });
        panel.gap(40.0);
        panel.close_button(Nav::Close);
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }
}

impl Layer for CardList {
    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        message.get().map(|&OpenCard(topic)| ElementCard::open(topic, cx)).is_some()
    }
}
