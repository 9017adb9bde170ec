//! The game's buttons, badges and prices.

use super::art::{Art, animal};
use super::painter::{Painter, Target};
use super::words::{self, Grouped, Phrase, Wording};
use super::{Command, palette};
use crate::engine::{Rect, TextStyle, Tint};
use crate::progress::{Item, Wallet};
use crate::rules::match3::{Booster, Color};
use glam::{Vec2, vec2};

/// A booster as its button shows it.
#[derive(Clone, Copy)]
pub struct Stock {
    pub item: Item,
    pub count: u32,
    pub active: bool,
    pub usable: bool,
}

impl Painter<'_> {
    /// Makes `area` a button. `draw` is given its centre as zero, and sinks when it is pressed.
    pub fn button(&mut self, command: Command, area: Rect, draw: impl FnOnce(&mut Self)) {
        let pixels = self.batch.view.rect_to_pixels(area);
        let shown = self.batch.clip.map_or(Some(pixels), |clip| clip.overlap(pixels));
        let is_live = self.targets.as_mut().zip(shown).map(|(targets, area)| {
            targets.push(Target { command, area, about: None, is_main: false, scrolls: self.scrolls });
        });
        let depth = if is_live.is_some() { self.value(self.press.depth(command)) } else { 0.0 };
        // A wide row would lurch if it shrank by as large a share as a small button.
        let shrink = (30.0 / area.size().max_element()).min(0.07);
        self.group(area.center() + vec2(0.0, 6.0 * depth), 1.0 - shrink * depth, 1.0, |painter| {
            draw(painter);
            if is_live.is_some() && painter.focus == Some(command) {
                painter.panel(Art::FocusRing, Rect::around(Vec2::ZERO, area.size()).grown(14.0));
            }
        });
    }

    /// Gives the button just drawn something to tell a held finger.
    pub fn explained(&mut self, about: Phrase) {
        self.amend_button(|target| target.about = Some(about));
    }

    /// Lets Enter press the button just drawn.
    pub fn as_main(&mut self) {
        self.amend_button(|target| target.is_main = true);
    }

    fn amend_button(&mut self, amend: impl FnOnce(&mut Target)) {
        if let Some(target) = self.targets.as_mut().and_then(|targets| targets.last_mut()) {
            amend(target);
        }
    }

    /// A green one is the main one.
    pub fn pill_button(&mut self, command: Command, area: Rect, art: Art, label: impl Wording) {
        self.button(command, area, |painter| labelled_pill(painter, art, Rect::around(Vec2::ZERO, area.size()), label));
        if art == Art::PillGreen {
            self.as_main();
        }
    }

    pub fn icon_button(&mut self, command: Command, center: Vec2, width: f32, icon: Art) {
        self.button(command, Rect::around(center, Vec2::splat(width)), |painter| {
            painter.art(if icon == Art::IconClose { Art::RoundPink } else { Art::RoundBlue }, Vec2::ZERO, width);
            painter.art(icon, vec2(0.0, -0.04 * width), width * 0.56);
        });
    }

    /// An icon on a disc that is smaller to the eye than its `area` is to the finger.
    pub fn disc_button(&mut self, command: Command, area: Rect, disc: Art, icon: Art, width: f32) {
        self.button(command, area, |painter| {
            painter.art(disc, vec2(0.0, 2.0), width);
            painter.art(icon, vec2(0.0, -3.0), width * 0.55);
        });
    }

    /// Enter does not press it unless it is made the main one.
    pub fn price_button(&mut self, command: Command, area: Rect, label: impl Wording, price: Wallet) {
        self.button(command, area, |painter| painter.priced_pill(Rect::around(Vec2::ZERO, area.size()), label, price));
    }

    /// A pill with a label and, unless it is free, a price. It is green if that can be paid.
    pub fn priced_pill(&mut self, area: Rect, label: impl Wording, price: Wallet) {
        let (size, label) = (area.size(), label.spelled(self.cx.language()));
        let (art, outline) = if self.save.wallet.covers(price) {
            (Art::PillGreen, palette::ON_GREEN)
        } else {
            (Art::PillWood, palette::ON_WOOD)
        };
        let style = TextStyle::new(size.y * 0.42, Tint::WHITE).outlined(outline);
        let priced = amounts_width(self, price, style.size);
        let gap = if label.is_empty() || priced == 0.0 { 0.0 } else { style.size * 0.35 };
        let room = (size.x - size.y * 0.55 - priced - gap).max(1.0);
        let labelled = self.text_width(label, style.size).min(room);
        let start = area.center() - vec2((labelled + gap + priced) / 2.0, size.y * 0.06);
        self.pill(art, area);
        self.text(label, start, style.left().within(room));
        amounts(self, price, start + vec2(labelled + gap + priced / 2.0, 0.0), style);
    }

    pub fn booster_button(&mut self, command: Command, center: Vec2, width: f32, stock: Stock) {
        self.button(command, Rect::around(center, Vec2::splat(width)), |painter| {
            painter.group(Vec2::ZERO, width / 160.0, 1.0, |painter| booster(painter, stock));
        });
        self.explained(words::about_item(stock.item));
    }
}

/// Each kind of money in `wallet` as its picture and its number, in a row round `center`.
pub fn amounts(painter: &mut Painter, wallet: Wallet, center: Vec2, style: TextStyle) {
    let mut at = center - vec2(amounts_width(painter, wallet, style.size) / 2.0, 0.0);
    for (art, count) in kinds(wallet) {
        painter.art(art, at + vec2(style.size * 0.6, 0.0), style.size * 1.2);
        painter.text(count, at + vec2(style.size * 1.3, 0.0), style.left());
        at.x += painter.text_width(count, style.size) + style.size * 1.7;
    }
}

fn amounts_width(painter: &Painter, wallet: Wallet, size: f32) -> f32 {
    (kinds(wallet).map(|(_, count)| painter.text_width(count, size) + size * 1.7).sum::<f32>() - size * 0.4).max(0.0)
}

fn kinds(wallet: Wallet) -> impl Iterator<Item = (Art, Grouped)> {
    let all = [(Art::Key, wallet.keys), (Art::Coin, wallet.coins), (Art::Gem, wallet.gems)];
    all.into_iter().filter(|&(_, count)| count > 0).map(|(art, count)| (art, Grouped(count.into())))
}

/// A bar that is `fill` full. Gives the inside of the track.
pub fn meter(painter: &mut Painter, track: Rect, fill: f32) -> Rect {
    let inner = track.grown(-5.0);
    let (width, shortest) = (inner.size().x * fill.min(1.0), inner.size().y * 1.1);
    painter.pill(Art::MeterTrack, track);
    painter.group(inner.min, 1.0, 3.0 * width / shortest, |painter| {
        painter.pill(Art::MeterFill, Rect::new(0.0, 0.0, width.max(shortest), inner.size().y));
    });
    inner
}

/// An animal in a round frame.
pub fn portrait(painter: &mut Painter, color: Color, center: Vec2, width: f32) {
    painter.art(Art::RoundTeal, center, width);
    painter.art(animal(color).faces[0], center - vec2(0.0, width * 0.04), width * 0.7);
}

pub fn labelled_pill(painter: &mut Painter, art: Art, area: Rect, label: impl Wording) {
    let outline = match art {
        Art::PillGreen => palette::ON_GREEN,
        Art::PillRed => palette::ON_RED,
        Art::PillBlue => palette::ON_BLUE,
        _ => palette::ON_WOOD,
    };
    painter.pill(art, area);
    pill_label(painter, area, outline, label);
}

/// A pill that is as wide as its label, up to `room`, round zero.
pub fn notice_pill(painter: &mut Painter, art: Art, room: Vec2, label: Phrase) {
    let width = (painter.text_width(label, room.y / 2.0) + room.y).min(room.x);
    labelled_pill(painter, art, Rect::around(Vec2::ZERO, room.with_x(width)), label);
}

pub fn pill_label(painter: &mut Painter, area: Rect, outline: Tint, label: impl Wording) {
    let size = area.size();
    let style = TextStyle::new(size.y * 0.5, Tint::WHITE).outlined(outline).within(size.x - size.y * 0.62);
    painter.text(label, area.center() - vec2(0.0, size.y * 0.06), style);
}

pub fn item_icon(painter: &mut Painter, item: Item, center: Vec2, width: f32, tint: Tint) {
    painter.add(painter.sprite(Art::of_item(item), center, width).tinted(tint));
    if item == Item::Opener(Booster::Special) {
        painter.add(painter.sprite(Art::OwlBomb, center, width).tinted(tint));
    }
}

/// A green badge with a tick.
pub fn tick(painter: &mut Painter, center: Vec2, width: f32) {
    painter.pill(Art::PillGreen, Rect::around(center, vec2(width * 1.04, width)));
    painter.art(Art::IconTick, center - vec2(0.0, width * 0.05), width * 0.66);
}

/// Drawn 160 across, round zero.
pub fn booster(painter: &mut Painter, Stock { item, count, active, usable }: Stock) {
    const BADGE: Vec2 = vec2(56.0, 48.0);
    let tint = if usable { Tint::WHITE } else { Tint::hex(0x8c94a4) };
    if active {
        painter.add(painter.sprite(Art::FxSunburst, vec2(0.0, -6.0), 290.0).tinted(palette::PALE_GOLD));
    }
    painter.add(painter.sprite(if active { Art::RoundPink } else { Art::RoundTeal }, Vec2::ZERO, 160.0).tinted(tint));
    item_icon(painter, item, vec2(0.0, -6.0), 112.0, tint);
    match item {
        _ if !usable => painter.art(Art::OverlayLock, Vec2::ZERO, 140.0),
        Item::Opener(_) if active => tick(painter, BADGE, 64.0),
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

/// A count on a red disc, which is grey for none.
pub fn badge(painter: &mut Painter, center: Vec2, count: u32) {
    let (art, outline) = if count > 0 { (Art::Badge, palette::ON_RED) } else { (Art::RoundGrey, Tint::hex(0x4c5474)) };
    painter.art(art, center, 64.0);
    painter.text(count, center - vec2(0.0, 2.0), TextStyle::new(36.0, Tint::WHITE).outlined(outline).within(40.0));
}
