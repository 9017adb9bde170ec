//! The list of levels, as a tray of seed packets.

use super::{Command, LawnScreen, looks, words};
use crate::engine::{Batch, Rect, Sprite, TextStyle, Tint};
use crate::progress::{Place, lanes};
use crate::screens::art::Art;
use crate::screens::buttons::{amounts, tick};
use crate::screens::dialogs::{CAPTION, frame};
use crate::screens::painter::Painter;
use crate::screens::{Context, Screen, garden, palette, words as common};
use glam::{Vec2, vec2};

const SLOT: Vec2 = vec2(172.0, 240.0);
const PACKET_ZOOM: f32 = 1.74;
/// Round the packets: above them are the title and a line, and below them the prize and the button.
const ABOVE: f32 = 196.0;
const BELOW: f32 = 330.0;

pub struct Picker {
    /// The garden, batched once for each size of window.
    backdrop: Batch,
}

impl Picker {
    pub(super) fn new() -> Self {
        Self { backdrop: Batch::with_capacity(512) }
    }
}

impl Screen for Picker {
    fn enter(&mut self, cx: &mut Context) {
        cx.save_mut().place = Place::Lanes;
    }

    fn resize(&mut self, cx: &Context) {
        let (_, screen, safe) = cx.viewport.usual_fit();
        garden::batch(&mut self.backdrop, safe.min.y - screen.min.y + 520.0, cx);
    }

    fn draw(&self, painter: &mut Painter) {
        painter.backdrop(&self.backdrop);
        let ((_, _, safe), count) = (painter.cx.viewport.usual_fit(), painter.kit.lawns.count());
        let columns = if safe.size().x > safe.size().y { 8 } else { 5 };
        let packets = vec2(columns as f32, count.div_ceil(columns) as f32) * SLOT;
        let panel = Rect::around(Vec2::ZERO, packets + vec2(140.0, ABOVE + BELOW));
        let zoom = (safe.size().y / (panel.size().y + 130.0)).min(1.0);
        painter.group(safe.center() + vec2(0.0, 26.0), zoom, 1.0, |painter| {
            frame(painter, panel, Art::PillBlue, words::GARDEN_WATCH);
            painter.text(words::ABOUT_GARDEN_WATCH, vec2(0.0, panel.min.y + 146.0), CAPTION);
            for index in 0..count {
                let (row, in_row) = (index / columns, (count - index / columns * columns).min(columns));
                let place = vec2((index % columns) as f32 - (in_row - 1) as f32 / 2.0, row as f32 + 0.5) * SLOT;
                let area = Rect::around(vec2(0.0, panel.min.y + ABOVE) + place, SLOT);
                painter.button(Command::Level(index + 1).into(), area, |painter| {
                    painter.group(Vec2::ZERO, PACKET_ZOOM, 1.0, |painter| packet(painter, index + 1));
                });
            }
            draw_next(painter, panel.max.y - BELOW);
        });
        painter.icon_button(crate::screens::Command::Leave, safe.min + 92.0, 152.0, Art::IconBack);
    }

    fn obey(&mut self, command: crate::screens::Command, cx: &mut Context) -> bool {
        match command {
            crate::screens::Command::InLanes(Command::Level(number)) if number > cx.save().lanes.won + 1 => {
                cx.refuse(common::WIN_FIRST.with(number - 1));
            }
            crate::screens::Command::InLanes(Command::Level(number)) => {
                cx.go_boxed(|cx| Box::new(LawnScreen::shipped(number, cx)));
            }
            crate::screens::Command::Start => cx.obey(Command::Level(next_level(cx)).into()),
            _ => return false,
        }
        true
    }
}

/// The first that has not been won, or the last.
fn next_level(cx: &Context) -> usize {
    (cx.save().lanes.won + 1).min(cx.kit.lawns.count())
}

fn draw_next(painter: &mut Painter, top: f32) {
    let number = next_level(painter.cx);
    let prize = if number > painter.save.lanes.won { lanes::first_prize(number) } else { lanes::ANOTHER_WIN };
    amounts(painter, prize, vec2(0.0, top + 40.0), TextStyle::new(52.0, palette::TEXT));
    let button = Rect::around(vec2(0.0, top + 176.0), vec2(500.0, 176.0));
    painter.pill_button(crate::screens::Command::Start, button, Art::PillGreen, common::LEVEL.with(number));
}

/// Drawn round zero, in the picture's own units. What a locked level brings is left to be guessed from its shadow.
fn packet(painter: &mut Painter, number: usize) {
    let (won, card) = (painter.save.lanes.won, painter.sprite(Art::LaneCard, Vec2::ZERO, 128.0));
    let is_locked = number > won + 1;
    if number == won + 1 {
        painter.add(Sprite { whiteness: 1.0, ..card }.sized(vec2(142.0, 138.0)).tinted(palette::GOLD));
    }
    painter.add(if is_locked { Sprite { whiteness: 0.5, ..card }.tinted(Tint::hex(0xece4dc)) } else { card });
    if let Some(species) = painter.kit.lawns.emblem(number) {
        let tint = if is_locked { Tint::hex(0).faded(0.3) } else { Tint::WHITE };
        painter.add(painter.sprite(looks::of(species).usual, vec2(0.0, -9.0), 74.0).tinted(tint));
    }
    painter.text(number, vec2(0.0, 45.0), TextStyle::new(25.0, Tint::WHITE).outlined(palette::ON_WOOD));
    if number <= won {
        tick(painter, vec2(32.0, -48.0), 34.0);
    }
}
