//! Draws coins, gems and keys: prices, prizes and the player's wallet.

use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::progress::{Gift, Wallet};
use crate::resources::{Art, Grouped, Localize, Phrase, text};
use crate::ui::{CAPTION, NodeRole, Painter, outline_on, palette};
use glam::{Vec2, vec2};

/// A pill with a label and, unless it is free, a price. It is green if `wallet` can pay.
pub fn priced_pill(painter: &mut Painter, area: Rect, label: impl Localize, price: Wallet, wallet: Wallet) {
    pill_with_price(painter, if wallet.covers(price) { Art::PillGreen } else { Art::PillWood }, area, label, price);
}

pub fn pill_with_price(painter: &mut Painter, art: Art, area: Rect, label: impl Localize, price: Wallet) {
    let (size, label) = (area.size(), label.localized(painter.options.language));
    // A price that has the pill to itself has room for larger text.
    let scale = if label.is_empty() { painter.options.text_scale } else { 1.0 };
    let style = TextStyle::new((size.y * 0.42).min(size.x * 0.14 * scale), Tint::WHITE).outlined(outline_on(art));
    let price_width = amounts_width(painter, price, style.size);
    let gap = if label.is_empty() || price_width == 0.0 { 0.0 } else { style.size * 0.35 };
    let room = (size.x - size.y * 0.55 - price_width - gap).max(1.0);
    let label_width = painter.text_width(label, style.size).min(room);
    let start = area.center() - vec2((label_width + gap + price_width) / 2.0, size.y * 0.06);
    painter.pill(art, area);
    painter.text(label, start, style.left().within(room));
    draw_amounts(painter, price, start + vec2(label_width + gap + price_width / 2.0, 0.0), style);
}

/// Each kind of money in `wallet` as its icon and its number, in a row centred on `center`.
pub fn draw_amounts(painter: &mut Painter, wallet: Wallet, center: Vec2, style: TextStyle) {
    let mut at = center - vec2(amounts_width(painter, wallet, style.size) / 2.0, 0.0);
    for (art, name, count) in currencies(wallet) {
        let width = painter.ordinary_text_width(count, style.size) + style.size * 1.7;
        let area = Rect::new(at.x, at.y - style.size * 0.6, width, style.size * 1.2);
        painter.node(NodeRole::Counter, name, area, |painter| {
            painter.art(art, at + vec2(style.size * 0.6, 0.0), style.size * 1.2);
            painter.text(count, at + vec2(style.size * 1.3, 0.0), style.left().within(f32::INFINITY));
        });
        at.x += width;
    }
}

/// Draws a prize on a recessed panel that fills most of a dialog's width.
pub fn draw_prize(painter: &mut Painter, center: Vec2, prize: Wallet) {
    painter.panel(Art::PanelWell, Rect::around(center, vec2(700.0, 156.0)));
    draw_gift(painter, Rect::around(center, vec2(684.0, 140.0)), Gift::of(prize));
}

/// A gift's money, with a caption over it or its boosters under it. Each line shrinks to the width of `area`.
pub fn draw_gift(painter: &mut Painter, area: Rect, gift: Gift) {
    const BOOSTER_WIDTH: f32 = 140.0;
    let (center, room, kinds) = (area.center(), area.size().x - 16.0, gift.items().count() as f32);
    let (size, y) = if kinds > 0.0 { (56.0, -38.0) } else { (64.0, 22.0) };
    let size = size * (room / amounts_width(painter, gift.wallet, size)).min(1.0);
    draw_amounts(painter, gift.wallet, center + vec2(0.0, y), TextStyle::new(size, palette::TEXT));
    if kinds == 0.0 {
        let caption = TextStyle { size: 36.0, ..CAPTION }.within(room);
        return painter.text(text::YOU_EARNED, center - vec2(0.0, 44.0), caption);
    }
    painter.group(center + vec2(0.0, 30.0), (room / (kinds * BOOSTER_WIDTH)).min(1.0), 1.0, |painter| {
        for (index, (item, count)) in (0_u8..).zip(gift.items()) {
            let place = Rect::new((f32::from(index) - kinds / 2.0) * BOOSTER_WIDTH, -36.0, BOOSTER_WIDTH, 72.0);
            painter.node(NodeRole::Counter, text::item(item), place, |painter| {
                painter.art(Art::of_item(item), place.at(vec2(0.28, 0.5)), 76.0);
                painter.text(count, place.at(vec2(0.6, 0.5)), TextStyle::new(50.0, palette::TEXT).left().within(54.0));
            });
        }
    });
}

/// The player's coins and gems side by side, even when there are none.
pub fn draw_wallet(painter: &mut Painter, center: Vec2, wallet: Wallet) {
    for (art, name, count, x) in
        [(Art::Coin, text::COINS, wallet.coins, -190.0), (Art::Gem, text::GEMS, wallet.gems, 190.0)]
    {
        draw_counter(painter, Rect::around(center + vec2(x, 0.0), vec2(330.0, 84.0)), (art, name), count, 1.0);
    }
}

/// How much the player has of one thing, in a well with its icon at the left. `zoom` swells the icon.
pub fn draw_counter(painter: &mut Painter, area: Rect, (icon, name): (Art, Phrase), count: u32, zoom: f32) {
    painter.node(NodeRole::Counter, name, area, |painter| {
        painter.panel(Art::PanelWell, area.inset(Insets::new(0.0, 0.0, 0.0, 30.0)));
        painter.art(icon, counter_icon(area), 100.0 * zoom);
        let style = TextStyle::new(54.0, palette::TEXT).within(area.size().x - 120.0);
        painter.text(Grouped(count.into()), area.center() + vec2(44.0, 0.0), style);
    });
}

pub fn counter_icon(area: Rect) -> Vec2 {
    vec2(area.min.x + 45.0, area.center().y)
}

fn amounts_width(painter: &Painter, wallet: Wallet, size: f32) -> f32 {
    let widths = currencies(wallet).map(|(.., count)| painter.ordinary_text_width(count, size) + size * 1.7);
    (widths.sum::<f32>() - size * 0.4).max(0.0)
}

fn currencies(wallet: Wallet) -> impl Iterator<Item = (Art, Phrase, Grouped)> {
    let all = [
        (Art::Key, text::KEYS, wallet.keys),
        (Art::Coin, text::COINS, wallet.coins),
        (Art::Gem, text::GEMS, wallet.gems),
    ];
    all.into_iter().filter(|&(.., count)| count > 0).map(|(art, name, count)| (art, name, Grouped(count.into())))
}
