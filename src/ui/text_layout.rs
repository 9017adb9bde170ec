//! Draws lines and paragraphs of text, shrinking them to fit their boxes.

use super::node::{NodeRole, TextLine};
use super::painter::Painter;
use crate::engine::{Align, Font, Rect, TextStyle};
use crate::resources::Localize;
use crate::resources::text::han_forms;
use glam::{Vec2, vec2};

const LINE_HEIGHT: f32 = 1.2;
/// The height of a capital letter, as a share of the font's size.
const CAP_HEIGHT: f32 = 0.7;

impl Painter<'_> {
    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: impl Localize, at: Vec2, style: TextStyle) {
        let text = text.localized(self.options.language);
        if self.nodes.is_none() {
            self.assets.font.draw_in(han_forms(self.options.language), self.batch, &text, at, style);
        } else if !text.is_empty() {
            let area = self.line_area(&text, at, style).0;
            self.node(NodeRole::Text, text, area, |painter| painter.draw_line(&text, at, style, 1.0));
        }
    }

    /// Wraps `text` to the width of `area`, centres it in the height, and shrinks it until it fits.
    pub fn paragraph(&mut self, text: impl Localize, area: Rect, style: TextStyle) {
        let text = text.localized(self.options.language);
        let font = &self.assets.font;
        let room = area.size();
        if text.is_empty() {
            return;
        }
        let fits =
            |&shrink_factor: &f32| wrapped_height(font, &text, style.size * shrink_factor, room.x) <= room.y + 0.5;
        let shrink_factor = (4..=20_u8).rev().map(|twentieths| f32::from(twentieths) / 20.0).find(fits).unwrap_or(0.2);
        let style = TextStyle { size: style.size * shrink_factor, ..style.within(room.x) };
        let lines = font.wrap(&text, style.size, font.even_width(&text, style.size, room.x));
        let first = -(lines.clone().count() as f32 - 1.0) / 2.0;
        let start = area.at(vec2(anchor(style.align), 0.5));
        self.node(NodeRole::Text, text, area, |painter| {
            for (index, line) in lines.enumerate() {
                let down = (first + index as f32) * style.size * LINE_HEIGHT;
                painter.draw_line(line, start + vec2(0.0, down), style, shrink_factor);
            }
        });
    }

    pub fn text_width(&self, text: impl Localize, size: f32) -> f32 {
        self.assets.font.width(&text.localized(self.options.language), size)
    }

    pub fn paragraph_height(&self, text: impl Localize, size: f32, width: f32) -> f32 {
        wrapped_height(&self.assets.font, &text.localized(self.options.language), size, width)
    }

    fn draw_line(&mut self, text: &str, at: Vec2, style: TextStyle, shrink_factor: f32) {
        self.assets.font.draw_in(han_forms(self.options.language), self.batch, text, at, style);
        if self.is_inside_node && !text.is_empty() {
            let (area, fitted) = self.line_area(text, at, style);
            let area = self.batch.view.rect_to_pixels(area);
            if let Some(node) = self.nodes.as_mut().and_then(|nodes| nodes.last_mut()) {
                node.lines.push(TextLine { text: text.to_owned(), area, shrink_factor: shrink_factor * fitted });
            }
        }
    }

    /// Where a line is drawn, and how far it is shrunk to keep within the style's width.
    fn line_area(&self, text: &str, at: Vec2, style: TextStyle) -> (Rect, f32) {
        let width = self.assets.font.width(text, style.size);
        let fitted = (style.max_width / width).min(1.0);
        let size = vec2(width, style.size * CAP_HEIGHT) * fitted;
        (Rect::around(at + vec2((0.5 - anchor(style.align)) * size.x, 0.0), size), fitted)
    }
}

pub(super) fn wrapped_height(font: &Font, text: &str, size: f32, width: f32) -> f32 {
    font.wrap(text, size, width).count() as f32 * size * LINE_HEIGHT
}

/// How far along its width text is anchored.
fn anchor(align: Align) -> f32 {
    match align {
        Align::Left => 0.0,
        Align::Center => 0.5,
        Align::Right => 1.0,
    }
}
