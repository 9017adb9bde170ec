//! Our licence, and those of the fonts and crates, as one long scroll.

use crate::engine::{Key, Rect, TextStyle, Tint};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, Assets, text};
use crate::ui::{BODY, Panel, ROW_WIDTH, ScrollList, palette};
use glam::{Vec2, vec2};

const TEXTS: [&str; 2] = [include_str!("../../../LICENSE"), include_str!("../../../NOTICES.md")];
const WELL: Vec2 = vec2(ROW_WIDTH + 20.0, 1350.0);
/// The well's rim, which the text does not scroll over.
const RIM: f32 = 8.0;
const PADDING: f32 = 18.0;
const TEXT: TextStyle = TextStyle { size: 34.0, ..BODY }.left();

pub struct Licences {
    /// Each line with its colour.
    lines: Vec<(String, Tint)>,
    style: TextStyle,
    list: ScrollList,
}

impl Licences {
    pub fn new(assets: &Assets, text_scale: f32) -> Self {
        // Its lines are wrapped here, so they are given their final size and no box to grow in.
        let style = TextStyle { size: TEXT.size * text_scale, ..TEXT }.within(f32::INFINITY);
        let mut lines = Vec::new();
        for paragraph in TEXTS.into_iter().flat_map(paragraphs) {
            let color = if paragraph.starts_with('#') { palette::HEDGE } else { palette::TEXT };
            let width = WELL.x - 2.0 * (RIM + PADDING) - 10.0;
            let wrapped = assets.font.wrap(paragraph.trim_start_matches(['#', ' ']), style.size, width);
            lines.extend(wrapped.chain([""]).map(|line| (line.to_owned(), color)));
        }
        let mut list = ScrollList::new(44.0 * text_scale, PADDING);
        list.set_size(lines.len(), WELL.y - 2.0 * RIM, 0.0);
        Self { lines, style, list }
    }
}

/// Splits `text` into paragraphs, with Markdown syntax and line breaks removed.
fn paragraphs(text: &str) -> Vec<String> {
    let plain = text.replace("\r", "").replace("```text", "").replace(['`', '|'], "").replace("---", "");
    let joined = plain.split("\n\n").map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
    joined.filter(|paragraph| !paragraph.is_empty()).collect()
}

impl Dialog for Licences {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::LICENCES);
        panel.gap(20.0);
        panel.row(WELL.y, |painter, row| {
            let well = Rect::around(row.center(), WELL);
            painter.panel(Art::PanelWell, well);
            self.list.draw(painter, well.grown(-RIM), |painter, index, row| {
                let (line, color) = &self.lines[index];
                painter.text(line, vec2(row.min.x + PADDING, row.center().y), TextStyle { fill: *color, ..self.style });
            });
            self.list.draw_thumb(painter, Rect::new(well.max.x - 18.0, well.min.y + 70.0, 0.0, WELL.y - 140.0));
        });
        panel.gap(58.0);
        panel.close_button(Nav::Close);
    }
}

impl Layer for Licences {
    fn scroll_list(&mut self) -> Option<(&mut ScrollList, f32)> {
        Some((&mut self.list, 1.0))
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let Key::Arrow(step) = key else { return self.list.on_key(key, cx.now()) };
        self.list.on_wheel(step.y as f32, cx.now());
        true
    }
}
