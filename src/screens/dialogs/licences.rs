//! Our licence, and those of the fonts and crates, as one long scroll.

use super::{BODY, INSIDE, bounds, close_button, frame, panel};
use crate::engine::{Gesture, Key, Rect, Scroll, TextStyle};
use crate::screens::art::Art;
use crate::screens::painter::Painter;
use crate::screens::{Command, Context, Dialog, Screen, palette, words};
use glam::{Vec2, vec2};

const TEXTS: [&str; 2] = [include_str!("../../../LICENSE"), include_str!("../../../NOTICES.md")];
const PANEL: Rect = panel(1600.0);
const WELL: Rect = Rect::new(-INSIDE / 2.0 - 10.0, 130.0, INSIDE + 20.0, 1350.0);
const TEXT: TextStyle = TextStyle { size: 34.0, ..BODY }.left();
const LINE: f32 = 44.0;
const MARGIN: f32 = 26.0;

pub struct Licences {
    /// Each with whether it is a heading.
    lines: Vec<(String, bool)>,
    scroll: Scroll,
}

impl Licences {
    pub fn new(cx: &Context) -> Self {
        let mut lines = Vec::new();
        for paragraph in TEXTS.into_iter().flat_map(paragraphs) {
            let wrapped = cx.kit.font.wrap(
                paragraph.trim_start_matches(['#', ' ']),
                TEXT.size,
                WELL.size().x - 2.0 * MARGIN - 10.0,
            );
            lines.extend(wrapped.chain([""]).map(|line| (line.to_owned(), paragraph.starts_with('#'))));
        }
        Self { scroll: Scroll::new(0.0..=lines.len() as f32 * LINE + MARGIN - WELL.size().y, 0.0), lines }
    }
}

/// Without Markdown's marks, and with the line breaks taken out.
fn paragraphs(text: &str) -> Vec<String> {
    let plain = text.replace("\r", "").replace("```text", "").replace(['`', '|'], "").replace("---", "");
    let joined = plain.split("\n\n").map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
    joined.filter(|paragraph| !paragraph.is_empty()).collect()
}

impl Dialog for Licences {
    fn bounds(&self) -> Rect {
        bounds(PANEL)
    }
}

impl Screen for Licences {
    fn draw(&self, painter: &mut Painter) {
        frame(painter, PANEL, Art::PillBlue, words::LICENCES);
        painter.panel(Art::PanelWell, WELL);
        let offset = painter.offset(&self.scroll);
        let first = ((offset - MARGIN) / LINE) as usize;
        painter.clipped(WELL.grown(-8.0), |painter| {
            for (index, (line, is_heading)) in
                self.lines.iter().enumerate().skip(first).take((WELL.size().y / LINE) as usize + 2)
            {
                let at = WELL.min + vec2(MARGIN, MARGIN + (index as f32 + 0.5) * LINE - offset);
                painter.text(
                    line,
                    at,
                    TextStyle { fill: if *is_heading { palette::HEDGE } else { palette::TEXT }, ..TEXT },
                );
            }
        });
        let share = (offset / (self.lines.len() as f32 * LINE - WELL.size().y)).clamp(0.0, 1.0);
        let thumb = vec2(WELL.max.x - 18.0, WELL.min.y + 70.0 + share * (WELL.size().y - 140.0));
        painter.fill(Art::Solid, Rect::around(thumb, vec2(10.0, 90.0)), palette::SOFT_TEXT);
        close_button(painter, PANEL, Command::Close);
    }

    fn gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        self.scroll.follow(origin, gesture, 1.0, cx.now())
    }

    fn wheel(&mut self, notches: f32, cx: &mut Context) {
        self.scroll.nudge(notches * 4.0 * LINE, cx.now());
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            Key::Arrow(step) => self.wheel(step.y as f32, cx),
            Key::Page(pages) => self.wheel(pages as f32 * 7.0, cx),
            _ => return false,
        }
        true
    }
}
