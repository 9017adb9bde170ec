//! What the lists of levels and of packs have in common: their layout, their tabs, and the bar of buttons.

use super::HORIZON;
use super::layout::KEY;
use crate::engine::{Batch, Rect, TextStyle, Tint, View};
use crate::navigation::{Context, Nav};
use crate::resources::{Art, Phrase, text};
use crate::ui::{Message, NodeRole, Painter, column, cut_bottom, cut_top, narrowed, palette};
use crate::views::backdrop;
use glam::{Vec2, vec2};

const HEADER: f32 = 190.0;
const FOOTER: f32 = 220.0;

pub struct ListFrame {
    pub view: View,
    pub header: Rect,
    pub rows: Rect,
    pub footer: Rect,
    backdrop: Batch,
}

impl Default for ListFrame {
    fn default() -> Self {
        let area = Rect::default();
        Self { view: View::PIXELS, header: area, rows: area, footer: area, backdrop: Batch::with_capacity(0) }
    }
}

impl ListFrame {
    pub fn resize(&mut self, has_footer: bool, cx: &Context) {
        (self.view, _, self.rows) = cx.viewport.ui_fit();
        self.header = cut_top(&mut self.rows, HEADER);
        self.footer = narrowed(cut_bottom(&mut self.rows, if has_footer { FOOTER } else { 0.0 }), 1070.0);
        backdrop::batch(&mut self.backdrop, HORIZON, cx);
    }

    /// Draws the backdrop, and sets the view that the rest is drawn in.
    pub fn begin(&self, painter: &mut Painter) {
        painter.backdrop(&self.backdrop);
        painter.batch.view = self.view;
    }
}

/// Each is the message of its own button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListTab {
    Levels,
    Packs,
}

impl Message for ListTab {}

pub fn draw_back_button(painter: &mut Painter, header: Rect) {
    painter.icon_button(Nav::Leave, text::BACK, header.at(vec2(0.0, 0.5)) + vec2(100.0, 0.0), 150.0, Art::IconBack);
}

pub fn draw_tabs(painter: &mut Painter, header: Rect, shown: ListTab) {
    let tabs = [(ListTab::Levels, text::EDITOR_MY_LEVELS, -165.0, 370.0), (ListTab::Packs, text::PACKS, 165.0, 286.0)];
    for (tab, label, x, width) in tabs {
        let area = Rect::around(header.center() + vec2(x, 0.0), vec2(width, 150.0));
        // The tab that is shown is taller, as well as blue.
        let (art, outline, height) = if tab == shown {
            (Art::PillBlue, palette::ON_BLUE, 150.0)
        } else {
            (Art::PillWood, palette::ON_WOOD, 116.0)
        };
        let face = |painter: &mut Painter| {
            painter.pill(art, Rect::around(Vec2::ZERO, vec2(width, height)));
            let style = TextStyle::new(height * 0.4, Tint::WHITE).outlined(outline).within(width - 80.0);
            painter.text(label, vec2(0.0, -0.06 * height), style);
        };
        if tab == shown {
            painter.node(NodeRole::Heading, label, area, |painter| painter.at(area.center(), face));
        } else {
            painter.button(tab, label, area, face);
        }
    }
}

pub fn draw_footer<M: Message>(painter: &mut Painter, footer: Rect, buttons: &[(M, Art, Phrase)]) {
    painter.pill(Art::WoodenBar, footer);
    for (index, (message, art, label)) in buttons.iter().enumerate() {
        let area = column(footer.grown(-36.0), index, buttons.len());
        painter.pill_button(message.clone(), Rect::around(area.center(), vec2(area.size().x - 6.0, KEY)), *art, *label);
    }
}

/// What an empty list shows.
pub fn draw_welcome(painter: &mut Painter, list: Rect, words: Phrase) {
    let bubble = Rect::around(list.center() + vec2(0.0, 60.0), vec2(880.0, 360.0));
    painter.art(Art::EditBot, bubble.at(vec2(0.5, 0.0)) - vec2(0.0, 66.0), 170.0);
    painter.panel(Art::Bubble, bubble);
    painter.paragraph(words, bubble.grown(-40.0), TextStyle::new(52.0, palette::TEXT));
}
