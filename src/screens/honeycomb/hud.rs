//! The counters: taps, what is left to cap, par, and the stars still to be had.

use super::layout::Layout;
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle, Tint, Tween};
use crate::resources::{Art, Localize, text};
use crate::rules::honeycomb::{Game, Status};
use crate::ui::{Painter, meter, motion, palette, pill_label};
use crate::views::{GameMessage, MOVE_COUNTER_WIDTH, MoveCounter};
use glam::{Vec2, vec2};

const LAST_TAPS: u32 = 3;
const MAX_NOTCHES: u32 = 12;

pub struct Hud {
    bump: Span,
    alarm: Tween,
    fill: Tween,
    stars: Tween,
}

impl Hud {
    pub fn new(game: &Game) -> Self {
        let [alarm, fill, stars] = hud_values(game).map(Tween::resting);
        Self { bump: Span::PAST, alarm, fill, stars }
    }

    pub fn sync_to(&mut self, game: &Game, now: Seconds) {
        if now >= self.bump.end {
            self.bump = Span::new(now, motion::BUMP);
        }
        for (tween, goal) in [&mut self.alarm, &mut self.fill, &mut self.stars].into_iter().zip(hud_values(game)) {
            tween.animate_to(goal, Span::new(now, motion::BUMP), Ease::Out);
        }
    }

    pub fn stars_on_offer(&self) -> u8 {
        self.stars.goal() as u8
    }

    pub fn draw(&self, painter: &mut Painter, layout: &Layout, game: &Game, title: impl Localize + Copy, tint: Tint) {
        let panel = layout.panel;
        painter.panel(Art::Panel, panel);
        let width = (painter.text_width(title, 40.0) + 110.0).clamp(280.0, 480.0);
        plate(painter, Rect::around(panel.at(vec2(0.46, 0.05)), vec2(width, 80.0)), tint, title);

        let line = panel.min + vec2(0.0, 116.0);
        let count = TextStyle::new(66.0, palette::TEXT).left().within(86.0);
        let label = TextStyle::new(40.0, palette::SOFT_TEXT).left();
        let left = game.board().unfinished().len();
        painter.art(Art::HexFull, line + vec2(100.0, 0.0), 108.0);
        painter.text(left, line + vec2(160.0, 0.0), count);
        let after = 172.0 + painter.text_width(left, count.size).min(count.max_width);
        painter.text(text::HONEYCOMB_TO_CAP, line + vec2(after, 6.0), label.within(392.0 - after));
        painter.fill(
            Art::Solid,
            Rect::around(line + vec2(406.0, 0.0), vec2(4.0, 76.0)),
            palette::SOFT_TEXT.faded(0.35),
        );
        painter.text(text::HONEYCOMB_PAR, line + vec2(432.0, 6.0), label.within(84.0));
        painter.text(game.par(), line + vec2(522.0, 0.0), count.within(76.0));
        let pause = Rect::around(line + vec2(680.0, -4.0), Vec2::splat(170.0));
        painter.disc_button(GameMessage::Pause, text::PAUSE, pause, [Art::RoundBlue, Art::IconPause], 118.0);

        self.draw_meter(painter, Rect::new(panel.min.x + 56.0, panel.min.y + 182.0, 500.0, 48.0), game);
        painter.at(layout.move_counter, |painter| self.draw_taps(painter, game.taps()));
    }

    fn draw_taps(&self, painter: &mut Painter, taps: u32) {
        let zoom = 1.0 + 0.14 * Ease::ThereAndBack.at(painter.progress(self.bump));
        painter.art(Art::Wreath, Vec2::ZERO, MOVE_COUNTER_WIDTH);
        MoveCounter { label: text::HONEYCOMB_TAPS, alarm: painter.value(self.alarm), text_size: 128.0, zoom }
            .draw(painter, taps);
    }

    /// Draws the star meter, with a notch for each tap that can be made before another star is lost.
    fn draw_meter(&self, painter: &mut Painter, track: Rect, game: &Game) {
        let fill = painter.value(self.fill);
        let stars = painter.value(self.stars);
        let (_, notches) = star_band(game);
        let inner = meter(painter, track, fill);
        for notch in (1..notches).filter(|_| notches <= MAX_NOTCHES) {
            let line =
                Rect::around(inner.at(vec2(notch as f32 / notches as f32, 0.5)), vec2(3.0, inner.size().y - 4.0));
            painter.fill(Art::Solid, line, palette::ON_WOOD.faded(0.45));
        }
        for star in 0..3_u8 {
            let center = vec2(track.max.x + 38.0 + 54.0 * f32::from(star), track.center().y);
            painter.art(Art::StarEmpty, center, 58.0);
            painter.art(Art::Star, center, 64.0 * (stars - f32::from(star)).clamp(0.0, 1.0));
        }
    }
}

/// The target values of the alarm, the meter's fill and the stars. The meter drains as taps are spent.
fn hud_values(game: &Game) -> [f32; 3] {
    let (used, length) = star_band(game);
    let is_urgent = game.taps_left() <= LAST_TAPS && game.status() != Status::Won;
    let stars = if game.status() == Status::Lost { 0 } else { game.stars_for(fewest_final_taps(game)) };
    [is_urgent.into(), 1.0 - used as f32 / length.max(1) as f32, stars.into()]
}

/// For the range of tap counts that earns the current number of stars, returns the taps used and the range's length.
fn star_band(game: &Game) -> (u32, u32) {
    let is_alike = |&taps: &u32| game.stars_for(taps) == game.stars_for(fewest_final_taps(game));
    let count = |last: u32| (1..=last).filter(is_alike).count() as u32;
    (count(game.taps()), count(game.taps() + game.taps_left()))
}

/// Draws a labelled pill in any colour.
pub fn plate(painter: &mut Painter, area: Rect, tint: Tint, label: impl Localize) {
    let (size, slices) = (area.size(), Art::PillWood.slices());
    slices.draw(painter.batch, painter.assets.region(Art::HexPlate), area, size.y / slices.size.y, tint);
    pill_label(painter, area, tint.towards(Tint::hex(0x140a14), 0.7), label);
}

/// The count that the game ends on if the next tap wins it.
fn fewest_final_taps(game: &Game) -> u32 {
    game.taps() + u32::from(game.status() == Status::Playing)
}
