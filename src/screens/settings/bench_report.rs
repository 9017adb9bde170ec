//! The benchmark's figures. They are for developers, and stay in English.

use crate::engine::{TextStyle, Tint};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, Localize, text};
use crate::ui::{AnyMessage, CAPTION, Message, PLAIN_BUTTON, Panel, palette};
use glam::vec2;
use serde_json::Value;

/// Each column's key in the report, its heading, and the x of its right edge.
const COLUMNS: [(&str, &str, f32); 4] = [
    ("cpu_us_p50", "cpu", -70.0),
    ("cpu_us_p99", "99%", 70.0),
    ("frame_us_p50", "frame", 230.0),
    ("frame_us_p99", "99%", 380.0),
];

pub struct BenchReport(pub Value);

#[derive(Clone, Copy, Debug, PartialEq)]
struct ShareReport;

impl Message for ShareReport {}

impl Dialog for BenchReport {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::BENCHMARK);
        panel.gap(25.0);
        table_row(panel, "ms", COLUMNS.map(|(_, heading, _)| heading), palette::SOFT_TEXT);
        for (name, scene) in self.0.as_object().into_iter().flatten() {
            let milliseconds = COLUMNS
                .map(|(key, ..)| text::Hundredths((scene[key].as_f64().unwrap_or_default() / 10.0).round() as u64));
            table_row(panel, name, milliseconds, palette::TEXT);
        }
        panel.gap(20.0);
        let gpu = self.0["rest"]["gpu"].as_str().unwrap_or_default();
        panel.paragraph(170.0, gpu, TextStyle { size: 38.0, ..CAPTION });
        panel.gap(47.0);
        panel.button(PLAIN_BUTTON.y, ShareReport, Art::PillGreen, text::SHARE);
        panel.gap(50.0);
        panel.close_button(Nav::Close);
    }
}

fn table_row(panel: &mut Panel, name: &str, cells: [impl Localize; 4], color: Tint) {
    let style = TextStyle::new(40.0, color);
    panel.row(70.0, |painter, row| {
        painter.text(name, row.at(vec2(0.0, 0.5)), style.left());
        for (cell, (.., x)) in cells.into_iter().zip(COLUMNS) {
            painter.text(cell, vec2(x, row.center().y), style.right().within(130.0));
        }
    });
}

impl Layer for BenchReport {
    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if ShareReport.is(message) {
            cx.share(format!("{:#}", self.0));
        }
        ShareReport.is(message)
    }
}
