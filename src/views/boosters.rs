//! Draws a booster with its count, as the bar, the level card and the shop show it.

use crate::engine::{Rect, Tint};
use crate::progress::Item;
use crate::resources::{Art, text};
use crate::ui::{Message, Painter, badge, palette, tick};
use glam::{Vec2, vec2};

/// A booster as its button shows it.
#[derive(Clone, Copy)]
pub struct BoosterState {
    pub item: Item,
    pub count: u32,
    pub active: bool,
    pub usable: bool,
}

pub fn booster_button(painter: &mut Painter, message: impl Message, center: Vec2, width: f32, state: BoosterState) {
    let draw = |painter: &mut Painter| {
        painter.group(Vec2::ZERO, width / 160.0, 1.0, |painter| draw_booster(painter, state));
    };
    let area = Rect::around(center, Vec2::splat(width));
    painter.button(message, text::item(state.item), area, draw).tooltip(text::about_item(state.item));
}

/// Draws a booster 160 units wide, centred on the origin.
pub fn draw_booster(painter: &mut Painter, BoosterState { item, count, active, usable }: BoosterState) {
    const BADGE: Vec2 = vec2(56.0, 48.0);
    let tint = if usable { Tint::WHITE } else { Tint::hex(0x8c94a4) };
    if active {
        painter.detail(text::READER_SELECTED);
        painter.add(painter.sprite(Art::FxSunburst, vec2(0.0, -6.0), 290.0).tinted(palette::PALE_GOLD));
    }
    painter.add(painter.sprite(if active { Art::RoundPink } else { Art::RoundTeal }, Vec2::ZERO, 160.0).tinted(tint));
    painter.add(painter.sprite(Art::of_item(item), vec2(0.0, -6.0), 112.0).tinted(tint));
    match item {
        _ if !usable => painter.art(Art::OverlayLock, Vec2::ZERO, 140.0),
        Item::StartBooster(_) if active => tick(painter, BADGE, 64.0),
        Item::Tool(_) if active => {
            painter.art(Art::Badge, BADGE, 76.0);
            painter.art(Art::IconClose, BADGE - vec2(0.0, 2.0), 44.0);
        }
        _ if count == 0 => {
            painter.pill(Art::PillGreen, Rect::around(BADGE, vec2(66.0, 64.0)));
            painter.art(Art::IconPlus, BADGE - vec2(0.0, 3.0), 42.0);
        }
        _ => badge(painter, BADGE, count),
    }
}

/// The rosette for so many wins in a row.
pub fn streak_badge(wins: u32) -> Art {
    [Art::Streak1, Art::Streak2, Art::Streak3][wins.clamp(1, 3) as usize - 1]
}
