//! The list of levels, as a tray of seed packets.

use super::lawn::LawnScreen;
use super::species_art;
use crate::engine::{Batch, Rect, Sprite, TextStyle, Tint};
use crate::navigation::{Context, Layer, Nav, Screen};
use crate::progress::LastScreen;
use crate::progress::lanes::{ANOTHER_WIN, LanesProgress, first_prize};
use crate::resources::{Art, Tune, text};
use crate::ui::{AnyMessage, CAPTION, MAIN_BUTTON, Message, Painter, draw_frame, palette, tick};
use crate::views::{backdrop, draw_amounts};
use glam::{Vec2, vec2};

const SLOT: Vec2 = vec2(172.0, 240.0);
const PACKET_ZOOM: f32 = 1.74;
/// The space above the packets for the title and caption, and below them for the prize and the button.
const ABOVE: f32 = 196.0;
const BELOW: f32 = 330.0;

pub struct LanesPicker {
    /// The backdrop, batched once for each window size.
    backdrop: Batch,
    safe: Rect,
    progress: LanesProgress,
    /// The first level that has not been won, or else the last.
    next_level: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanesPickerMessage {
    Play(usize),
    PlayNext,
}

impl Message for LanesPickerMessage {}

impl LanesPicker {
    pub(super) fn new(cx: &Context) -> Self {
        let progress = cx.save().lanes.clone();
        let next_level = (progress.furthest_win() + 1).min(cx.assets.lanes_levels.count());
        Self { backdrop: Batch::with_capacity(512), safe: Rect::default(), progress, next_level }
    }

    /// A last row that is not full is centred.
    fn draw_packets(&self, painter: &mut Painter, top: f32, columns: usize) {
        let count = painter.assets.lanes_levels.count();
        for index in 0..count {
            let (row, number) = (index / columns, index + 1);
            let in_row = (count - row * columns).min(columns);
            let place = vec2((index % columns) as f32 - (in_row - 1) as f32 / 2.0, row as f32 + 0.5) * SLOT;
            let area = Rect::around(vec2(0.0, top) + place, SLOT);
            painter.button(LanesPickerMessage::Play(number), text::Level { number }, area, |painter| {
                painter.group(Vec2::ZERO, PACKET_ZOOM, 1.0, |painter| draw_packet(painter, number, &self.progress));
            });
        }
    }

    fn draw_next_level(&self, painter: &mut Painter, top: f32) {
        let number = self.next_level;
        let prize = if self.progress.is_won(number) { ANOTHER_WIN } else { first_prize(number) };
        draw_amounts(painter, prize, vec2(0.0, top + 40.0), TextStyle::new(52.0, palette::TEXT));
        let button = Rect::around(vec2(0.0, top + 176.0), MAIN_BUTTON);
        painter.pill_button(LanesPickerMessage::PlayNext, button, Art::PillGreen, text::Level { number });
    }
}

impl Screen for LanesPicker {
    fn tune(&self) -> Tune {
        Tune::SideGame
    }

    fn art_groups(&self) -> &'static [&'static str] {
        &["common", "lanes"]
    }

    fn draw(&self, painter: &mut Painter) {
        painter.backdrop(&self.backdrop);
        let (safe, count) = (self.safe, painter.assets.lanes_levels.count());
        let columns = if safe.size().x > safe.size().y { 8 } else { 5 };
        let packets = vec2(columns as f32, count.div_ceil(columns) as f32) * SLOT;
        let frame = Rect::around(Vec2::ZERO, packets + vec2(140.0, ABOVE + BELOW));
        let zoom = (safe.size().y / (frame.size().y + 130.0)).min(1.0);
        painter.group(safe.center() + vec2(0.0, 26.0), zoom, 1.0, |painter| {
            draw_frame(painter, frame, Art::PillBlue, text::LANES_GARDEN_WATCH);
            painter.text(text::LANES_ABOUT_GARDEN_WATCH, vec2(0.0, frame.min.y + 146.0), CAPTION);
            self.draw_packets(painter, frame.min.y + ABOVE, columns);
            self.draw_next_level(painter, frame.max.y - BELOW);
        });
        painter.icon_button(Nav::Leave, text::BACK, safe.min + 92.0, 152.0, Art::IconBack);
    }
}

impl Layer for LanesPicker {
    fn enter(&mut self, cx: &mut Context) {
        cx.account.enter_menu(LastScreen::Lanes);
    }

    fn resize(&mut self, cx: &Context) {
        let (_, screen, safe) = cx.viewport.ui_fit();
        self.safe = safe;
        backdrop::batch(&mut self.backdrop, safe.min.y - screen.min.y + 520.0, cx);
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let number = match message.get() {
            Some(&LanesPickerMessage::Play(number)) => number,
            Some(LanesPickerMessage::PlayNext) => self.next_level,
            None => return false,
        };
        if number > self.progress.furthest_win() + 1 {
            cx.refuse(text::WinFirst { level: number - 1 });
        } else {
            LawnScreen::start_level(number, cx);
        }
        true
    }
}

/// Draws a level's packet centred on the origin, in the units of its sprite. A locked level shows its species as a
/// silhouette.
fn draw_packet(painter: &mut Painter, number: usize, progress: &LanesProgress) {
    let won = progress.furthest_win();
    let card = painter.sprite(Art::LaneCard, Vec2::ZERO, 128.0);
    let is_locked = number > won + 1;
    if number == won + 1 {
        painter.add(Sprite { whiteness: 1.0, ..card }.sized(vec2(142.0, 138.0)).tinted(palette::GOLD));
    }
    painter.add(if is_locked { Sprite { whiteness: 0.5, ..card }.tinted(Tint::hex(0xece4dc)) } else { card });
    if let Some(species) = painter.assets.lanes_levels.icon_species(number) {
        let tint = if is_locked { Tint::hex(0).faded(0.3) } else { Tint::WHITE };
        painter.add(painter.sprite(species_art::of(species).usual, vec2(0.0, -9.0), 74.0).tinted(tint));
    }
    painter.text(number, vec2(0.0, 45.0), TextStyle::new(25.0, Tint::WHITE).outlined(palette::ON_WOOD));
    if progress.is_won(number) {
        tick(painter, vec2(32.0, -48.0), 34.0);
    }
}
