//! A scrolling list of rows of equal height. Only the rows in view are drawn.

use super::painter::Painter;
use super::{motion, palette};
use crate::engine::{Gesture, Key, Rect, Scroll, Seconds, Span};
use crate::resources::Art;
use glam::{Vec2, vec2};

/// What one notch of the wheel scrolls.
const WHEEL_STEP: f32 = 180.0;

pub struct ScrollList {
    scroll: Scroll,
    row_height: f32,
    /// The space above the first row and below the last.
    padding: f32,
    rows: usize,
    view_height: f32,
}

impl ScrollList {
    pub fn new(row_height: f32, padding: f32) -> Self {
        Self { scroll: Scroll::new(0.0..=0.0, 0.0), row_height, padding, rows: 0, view_height: 0.0 }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Call it whenever the number of rows or the height of the list changes.
    pub fn set_size(&mut self, rows: usize, view_height: f32, now: Seconds) {
        self.rows = rows;
        self.view_height = view_height;
        self.scroll = Scroll::new(0.0..=self.overflow(), self.scroll.at(now));
    }

    pub fn scroll_to_end(&mut self, now: Seconds) {
        self.scroll.glide_to(self.overflow(), Span::new(now, motion::DIALOG));
    }

    pub fn offset(&self, now: Seconds) -> f32 {
        self.scroll.at(now)
    }

    /// Jumps, for a list that is not on the screen yet.
    pub fn set_offset(&mut self, offset: f32) {
        self.scroll = Scroll::new(0.0..=self.overflow(), offset);
    }

    /// Jumps to a row, unless at least half of it is in view.
    pub fn reveal(&mut self, row: usize, now: Seconds) {
        let middle = self.padding + (row as f32 + 0.5) * self.row_height;
        if !(0.0..self.view_height).contains(&(middle - self.offset(now))) {
            self.set_offset(middle - self.view_height / 2.0);
        }
    }

    /// From 0 at the top to 1 at the bottom.
    fn position(&self, now: Seconds) -> f32 {
        (self.scroll.at(now) / self.overflow().max(1.0)).clamp(0.0, 1.0)
    }

    /// `draw_row` is given each visible row's index and area.
    pub fn draw(&self, painter: &mut Painter, area: Rect, mut draw_row: impl FnMut(&mut Painter, usize, Rect)) {
        let top = area.min.y + self.padding - painter.offset(&self.scroll);
        let first = ((area.min.y - top) / self.row_height) as usize;
        let end = ((area.max.y - top) / self.row_height).ceil() as usize;
        painter.clipped(area, |painter| {
            for index in first..end.min(self.rows) {
                let min = vec2(area.min.x, top + index as f32 * self.row_height);
                let row = Rect { min, max: vec2(area.max.x, min.y + self.row_height) };
                painter.scrolling(|painter| draw_row(painter, index, row));
            }
        });
        let offset = self.scroll.at(painter.now);
        painter.scroll_commands(
            area,
            self.view_height * 0.8 / WHEEL_STEP,
            [offset > 1.0, offset < self.overflow() - 1.0],
        );
    }

    /// A scroll bar's thumb in `track`, if there is anything to scroll to.
    pub fn draw_thumb(&self, painter: &mut Painter, track: Rect) {
        if self.overflow() > 1.0 {
            let center = track.at(vec2(0.5, self.position(painter.now)));
            painter.fill(Art::Solid, Rect::around(center, vec2(10.0, 90.0)), palette::SOFT_TEXT);
        }
    }

    /// `scale` is how many of the gesture's units make one of the list's. True once the gesture scrolls.
    pub fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, scale: f32, now: Seconds) -> bool {
        self.overflow() > 1.0 && self.scroll.on_gesture(origin, gesture, scale, now)
    }

    pub fn on_wheel(&mut self, notches: f32, now: Seconds) {
        self.scroll.nudge(notches * WHEEL_STEP, now);
    }

    /// Takes Page Up and Page Down.
    pub fn on_key(&mut self, key: Key, now: Seconds) -> bool {
        let Key::Page(pages) = key else { return false };
        self.scroll.nudge(pages as f32 * self.view_height * 0.9, now);
        true
    }

    /// How much taller the rows are than the view.
    fn overflow(&self) -> f32 {
        self.rows as f32 * self.row_height + 2.0 * self.padding - self.view_height
    }
}
