//! The round counter at the top left of a board.

use super::art::Art;
use super::buttons::labelled_pill;
use super::painter::Painter;
use super::palette;
use super::words::{Phrase, Wording};
use crate::engine::{Rect, TextStyle, Tint};
use glam::{Vec2, vec2};

pub const WREATH: f32 = 310.0;

pub struct Wreath {
    pub label: Phrase,
    /// From 0 to 1 as it turns red.
    pub alarm: f32,
    pub text_size: f32,
    /// Of the number, which swells as it changes.
    pub zoom: f32,
}

impl Wreath {
    /// Round zero.
    pub fn draw(self, painter: &mut Painter, number: impl Wording) {
        painter.art(Art::Wreath, Vec2::ZERO, WREATH);
        painter.add(painter.sprite(Art::WreathAlarm, Vec2::ZERO, WREATH).faded(self.alarm));
        let outline = palette::ON_BLUE.towards(palette::ON_RED, self.alarm);
        let style = TextStyle::new(self.text_size, Tint::WHITE).outlined(outline).within(160.0);
        painter.group(vec2(0.0, -6.0), self.zoom, 1.0, |painter| painter.text(number, Vec2::ZERO, style));
        labelled_pill(painter, Art::PillRed, Rect::around(vec2(0.0, 122.0), vec2(204.0, 80.0)), self.label);
    }
}
