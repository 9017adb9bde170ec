//! Small widgets that take no input: meters, pills and badges.

use super::painter::Painter;
use super::palette;
use super::text_layout::{LARGE_ENOUGH, LINE_HEIGHT};
use crate::engine::{Rect, TextStyle, Tint};
use crate::resources::{Art, Localize, Phrase, text};
use glam::{Vec2, vec2};

/// Draws a progress bar filled to `fill`, from 0 to 1. Returns the area inside its track.
pub fn meter(painter: &mut Painter, track: Rect, fill: f32) -> Rect {
    let inner = track.grown(-5.0);
    let (width, shortest) = (inner.size().x * fill.min(1.0), inner.size().y * 1.1);
    painter.pill(Art::MeterTrack, track);
    painter.group(inner.min, 1.0, 3.0 * width / shortest, |painter| {
        painter.pill(Art::MeterFill, Rect::new(0.0, 0.0, width.max(shortest), inner.size().y));
    });
    inner
}

/// The outline of white text on a pill.
pub fn outline_on(pill: Art) -> Tint {
    match pill {
        Art::PillGreen => palette::ON_GREEN,
        Art::PillRed => palette::ON_RED,
        Art::PillBlue => palette::ON_BLUE,
        _ => palette::ON_WOOD,
    }
}

pub fn labelled_pill(painter: &mut Painter, art: Art, area: Rect, label: impl Localize) {
    painter.pill(art, area);
    pill_label(painter, area, outline_on(art), label);
}

/// Draws a pill that is as wide as its label, up to `room`, centred on the origin.
pub fn notice_pill(painter: &mut Painter, art: Art, room: Vec2, label: Phrase) {
    let width = (painter.text_width(label, room.y / 2.0) + room.y).min(room.x);
    labelled_pill(painter, art, Rect::around(Vec2::ZERO, room.with_x(width)), label);
}

/// A label that is far too long for one line goes on two, if the pill is tall enough.
pub fn pill_label(painter: &mut Painter, area: Rect, outline: Tint, label: impl Localize) {
    const LEAST_HEIGHT_FOR_TWO_LINES: f32 = 120.0;
    let (size, center) = (area.size(), area.center() - vec2(0.0, area.size().y * 0.06));
    let (font_size, room) = ((size.y * 0.5).min(LARGE_ENOUGH), size.x - size.y * 0.54);
    let (style, label) =
        (TextStyle::new(font_size, Tint::WHITE).outlined(outline), label.localized(painter.options.language));
    let is_too_long = || 0.7 * painter.ordinary_text_width(label, font_size) > room;
    if size.y >= LEAST_HEIGHT_FOR_TWO_LINES && label.contains(' ') && is_too_long() {
        let style = TextStyle { size: size.y * 0.3, ..style };
        painter.paragraph(label, Rect::around(center, vec2(room, 2.0 * LINE_HEIGHT * style.size)), style);
    } else {
        painter.text_up_to(label, center, style.within(room), size.y * 0.64);
    }
}

/// An empty bubble with its tail on the side that `towards`, a unit vector along an axis, points to.
pub fn speech_bubble(painter: &mut Painter, area: Rect, towards: Vec2) {
    painter.panel(Art::Bubble, area);
    let tail = painter.sprite(Art::BubbleTail, area.center() + towards * (area.size() / 2.0 + 10.0), 48.0);
    painter.add(tail.turned(Vec2::Y.angle_to(towards)));
}

/// A green badge with a tick.
pub fn tick(painter: &mut Painter, center: Vec2, width: f32) {
    painter.pill(Art::PillGreen, Rect::around(center, vec2(width * 1.04, width)));
    painter.art(Art::IconTick, center - vec2(0.0, width * 0.05), width * 0.66);
}

/// A count on a red disc, which is grey for none.
pub fn badge(painter: &mut Painter, center: Vec2, count: u32) {
    let (art, outline) = if count > 0 { (Art::Badge, palette::ON_RED) } else { (Art::RoundGrey, Tint::hex(0x4c5474)) };
    painter.art(art, center, 64.0);
    painter.text(count, center - vec2(0.0, 2.0), TextStyle::new(36.0, Tint::WHITE).outlined(outline).within(40.0));
}

/// The pill and the word that show a switch's state.
pub fn switch_look(is_on: bool) -> (Art, Phrase) {
    if is_on { (Art::PillGreen, text::ON) } else { (Art::PillWood, text::OFF) }
}
