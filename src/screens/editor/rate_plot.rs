//! Draws the bot's win rate at each limit, as bars.

use crate::editing::{WinRates, swaps_within};
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::resources::{Art, ClockTime, text};
use crate::rules::match3::Limit;
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

const MOST_BARS: usize = 60;
/// The bars between one number on the axis and the next.
const BARS_PER_LABEL: usize = 10;
const AXIS: TextStyle = TextStyle::new(34.0, palette::SOFT_TEXT);
const BAR: Tint = Tint::hex(0x7cc4f4);
const OWN_BAR: Tint = palette::ON_BLUE;
const GRID: Tint = Tint::hex(0xe8d4a4);
const AIM: Tint = Tint::hex(0xe02850);
const DASHES: u8 = 24;

/// `grown` is the share of the games that have been played. The bars grow with it, so that the chance results of the
/// first few games do not make them jump about.
pub fn draw(painter: &mut Painter, rates: &WinRates, grown: f32, own: Limit, aim: u32, frame: Rect) {
    let area = frame.inset(Insets::new(64.0, 52.0, 72.0, 124.0));
    let height_of = |rate: f32| area.max.y - area.size().y * rate;
    for percent in [0_u8, 25, 50, 75, 100] {
        let y = height_of(f32::from(percent) / 100.0);
        painter.fill(Art::Solid, Rect::new(area.min.x, y - 1.5, area.size().x, 3.0), GRID);
        painter.text(text::Percent(percent.into()), vec2(area.min.x - 56.0, y), AXIS);
    }
    let count = rates.limits().count();
    let stride = count.div_ceil(MOST_BARS);
    let pitch = area.size().x / (count / stride) as f32;
    let own_bar = (swaps_within(own) as usize).clamp(stride, count) / stride - 1;
    for (index, limit) in rates.limits().skip(stride - 1).step_by(stride).enumerate() {
        let (x, top) = (area.min.x + pitch * (index as f32 + 0.5), height_of(rates.rate_at(limit) * grown));
        let bar = Rect::new(x - pitch * 0.4, top, pitch * 0.8, area.max.y - top);
        painter.fill(Art::Solid, bar, if index == own_bar { OWN_BAR } else { BAR });
        if index == own_bar {
            painter.art(Art::EditBot, vec2(x, top - 28.0), 56.0);
        }
        match limit {
            _ if !(index + 1).is_multiple_of(BARS_PER_LABEL) => {}
            Limit::Moves(moves) => painter.text(moves, vec2(x, area.max.y + 34.0), AXIS),
            // The last second only lets the last swap begin.
            Limit::Seconds(seconds) => painter.text(ClockTime(seconds - 1), vec2(x, area.max.y + 34.0), AXIS),
        }
    }
    let dash = area.size().x / f32::from(DASHES);
    for index in 0..DASHES {
        let center = vec2(area.min.x + dash * (f32::from(index) + 0.5), height_of(aim as f32 / 100.0));
        painter.fill(Art::Solid, Rect::around(center, Vec2::new(dash * 0.62, 6.0)), AIM);
    }
}
