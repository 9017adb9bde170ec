//! Draws lines and paragraphs of text, shrinking them to fit their boxes.
//!
//! With larger text they grow as far as their boxes allow. A paragraph's box is its area, and a line's is its style's
//! `max_width`. A line that has none keeps its ordinary size, since nothing says what is beside it.

use super::node::{NodeRole, TextLine};
use super::painter::Painter;
use crate::engine::{Align, Font, Rect, TextStyle};
use crate::resources::Localize;
use crate::resources::text::han_forms;
use glam::{Vec2, vec2};

pub(super) const LINE_HEIGHT: f32 = 1.2;
/// The height of a capital letter, as a share of the font's size.
const CAP_HEIGHT: f32 = 0.7;
/// Text is enlarged no further than this, which is 28 dp on a phone. Titles and scores are easy to read already.
pub(super) const LARGE_ENOUGH: f32 = 84.0;
/// A narrow box is a disc or a plate, and is about as tall as it is wide. This is the largest font for its width.
const SIZE_PER_BOX_WIDTH: f32 = 0.8;
/// A word that would have to shrink further than this to fit on a line, such as a file's path, is broken instead.
const LEAST_SHRINK_FOR_A_WORD: f32 = 0.7;

impl Painter<'_> {
    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: impl Localize, at: Vec2, style: TextStyle) {
        self.text_up_to(text, at, style, f32::INFINITY);
    }

    /// A line in a low box, which larger text takes to a font size of `largest` at most.
    pub fn text_up_to(&mut self, text: impl Localize, at: Vec2, ordinary: TextStyle, largest: f32) {
        let text = text.localized(self.options.language);
        let size = line_size(&self.assets.font, &text, ordinary, self.options.text_scale);
        let style = TextStyle { size: size.min(largest).max(ordinary.size), ..ordinary };
        if self.nodes.is_none() {
            self.assets.font.draw_in(han_forms(self.options.language), self.batch, &text, at, style);
        } else if !text.is_empty() {
            let area = self.line_area(&text, at, style).0;
            self.node(NodeRole::Text, text, area, |painter| {
                painter.draw_line(&text, at, style, style.size / ordinary.size)
            });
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
        let largest = paragraph_size(font, &text, style.size, room.x, self.options.text_scale) / style.size;
        let fits =
            |&shrink_factor: &f32| wrapped_height(font, &text, style.size * shrink_factor, room.x) <= room.y + 0.5;
        let steps = (4..(largest * 20.0).ceil() as u8).rev().map(|twentieths| f32::from(twentieths) / 20.0);
        let shrink_factor = std::iter::once(largest).chain(steps).find(fits).unwrap_or(0.2);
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

    /// The width that a line would like, at the player's size of text.
    pub fn text_width(&self, text: impl Localize, size: f32) -> f32 {
        self.ordinary_text_width(text, enlarged(size, self.options.text_scale))
    }

    /// The width of a line that has no `max_width`, and so is never enlarged.
    pub fn ordinary_text_width(&self, text: impl Localize, size: f32) -> f32 {
        self.assets.font.width(&text.localized(self.options.language), size)
    }

    /// The height that a paragraph would like, at the player's size of text.
    pub fn paragraph_height(&self, text: impl Localize, size: f32, width: f32) -> f32 {
        enlarged_height(&self.assets.font, &text.localized(self.options.language), size, width, self.options.text_scale)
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

pub(super) fn enlarged(size: f32, scale: f32) -> f32 {
    (size * scale).min(LARGE_ENOUGH).max(size)
}

/// The font size of a line that is enlarged as far as its width allows.
pub(super) fn line_size(font: &Font, text: &str, style: TextStyle, scale: f32) -> f32 {
    if scale <= 1.0 || style.max_width.is_infinite() {
        return style.size;
    }
    let fitting = style.max_width * font.width(text, 1.0).recip().min(SIZE_PER_BOX_WIDTH);
    enlarged(style.size, scale).min(fitting).max(style.size)
}

/// The font size of a paragraph: as large as is wanted, or as its longest word allows.
fn paragraph_size(font: &Font, text: &str, size: f32, width: f32, scale: f32) -> f32 {
    // Chinese and Japanese may break between any two letters, and any word at a hyphen, soft or not.
    let may_break = |letter: char| letter.is_whitespace() || matches!(letter, '-' | '\u{ad}' | '\u{3000}'..='\u{9fff}');
    let longest = text.split(may_break).map(|word| font.width(word, 1.0)).fold(1.0, f32::max);
    let fitting = 0.99 * width / longest;
    if fitting < LEAST_SHRINK_FOR_A_WORD * size { size } else { enlarged(size, scale).min(fitting) }
}

pub(super) fn enlarged_height(font: &Font, text: &str, size: f32, width: f32, scale: f32) -> f32 {
    wrapped_height(font, text, paragraph_size(font, text, size, width, scale), width)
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
