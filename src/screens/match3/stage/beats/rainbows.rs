//! What rainbows do: the rays that pick out a colour or turn it into specials, and the ring of two rainbows.

use super::Beat;
use super::pair::Pair;
use super::timing::{BOW_PER_CELL, Timing};
use crate::engine::{Seconds, Span, Tint};
use crate::resources::{Art, Sound, animal, text};
use crate::rules::match3::{Blast, Cause, Cell, Content, Event, Piece};
use crate::screens::match3::banner::BannerText;
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::EffectKind;
use crate::ui::{motion, palette};
use crate::views::board::center_of;
use glam::vec2;

/// A volley climbs this many notes of the scale, however many shots it has.
const VOLLEY_NOTES: u32 = 7;
/// The board stays empty for this long under the arch of two rainbows.
const AFTERGLOW: Seconds = 0.6;

impl Beat<'_> {
    /// A ray holds `cell` from `launch_time` until it is hit.
    pub fn pick_out(&mut self, rainbow: Cell, cell: Cell, launch_time: Seconds, timing: &Timing) {
        let lands = timing.hit(cell);
        self.ray(Span { start: launch_time, end: lands + 0.06 }, rainbow, cell);
        let arrives = (launch_time + motion::RAY).min(lands);
        self.animate(cell, arrives, Animation::Shiver, lands - arrives);
        self.sound(arrives, Sound::Convert);
    }

    pub fn convert(&mut self, cell: Cell, piece: Piece, timing: &Timing) {
        let (Some(pair), Some(launch_time)) = (timing.pair, timing.launched(cell)) else { return };
        self.ray(Span::new(launch_time, motion::RAY * 2.2), pair.center, cell);
        let arrives = (launch_time + motion::RAY).min(timing.hit(cell));
        self.transform(cell, arrives, Content::Piece(piece), Animation::Change);
        self.sound(arrives, Sound::Convert);
    }

    /// A rainbow whose rays have finished bursts into a ring of its colours.
    pub fn finish_rainbow(&mut self, cell: Cell, timing: &Timing) {
        let (moment, radius) = (timing.gone(cell), if timing.converted.is_empty() { 2.2 } else { 3.2 });
        self.effect(Span::new(moment - 0.05, 0.4), center_of(cell), EffectKind::BowRing(radius));
        self.cue(moment, Cue::ScreenShake(0.06));
        self.cue(moment, Cue::Note(Sound::Twinkle, 5));
    }

    /// The specials that a rainbow has made play a tune as they go off, each kind on its own instrument.
    pub fn play_volley_note(&mut self, source: Cell, blast: Blast, timing: &Timing) {
        let Some(place) = timing.converted.into_iter().position(|cell| cell == source) else { return };
        let sound = match blast {
            Blast::Line(_) => Sound::Zip,
            Blast::Beside => Sound::Flutter,
            _ => Sound::Drum,
        };
        self.cue(timing.fired(source), Cue::Note(sound, place as u32 * VOLLEY_NOTES / timing.converted.len()));
    }

    /// Two rainbows meet in the middle of the board. A ring spreads over all of it, and leaves an arch behind.
    pub fn spread_rainbow(&mut self, moment: Seconds, timing: &Timing) {
        let radius = timing.middle.length() + 2.0;
        let per_cell = BOW_PER_CELL * timing.time_scale;
        self.effect(Span::new(moment, Seconds::from(radius) * per_cell), timing.middle, EffectKind::BowRing(radius));
        self.effect(Span::new(moment - 0.05, 0.3), timing.middle, EffectKind::Burst(5.0));
        self.cue(moment, Cue::ScreenShake(0.2));
        let swept = moment + Seconds::from(timing.middle.length()) * per_cell;
        self.raise_arch(Span::new(swept - 0.2, AFTERGLOW + 0.75));
        self.sound(swept, Sound::Rainbow);
        self.extend_to(swept + AFTERGLOW);
    }

    pub fn raise_arch(&mut self, span: Span) {
        let size = self.board_size();
        let radius = 0.41 * size.x;
        self.effect(span, vec2(size.x, size.y + radius) / 2.0, EffectKind::BowArch(radius));
    }

    /// A rainbow was swapped with the only piece of a colour. It is seen to search the board, and a banner says why
    /// nothing more is hit.
    pub fn explain_lone_color(&mut self, events: &[Event], timing: &Timing) {
        let Some(Pair { center: rainbow, .. }) = timing.pair else { return };
        let seeks_a_color =
            |event: &Event| matches!(event, Event::Fired { blast: Blast::Color(_) | Blast::Volley(_), .. });
        let is_found = |event: &Event| matches!(event, Event::Hit { cause: Cause::Blast { .. }, .. });
        if !events.iter().any(seeks_a_color) || events.iter().any(is_found) {
            return;
        }
        let (spec, moment) = (self.level.spec(), timing.fired(rainbow));
        let across = 1.3 * spec.columns.max(spec.rows) as f32;
        for ring in 0..3 {
            let span = Span::new(moment + Seconds::from(ring) * motion::RAY, motion::ANNOUNCE);
            self.bloom(span, rainbow, Art::FxShockRing, across, palette::PORTALS[ring as usize]);
        }
        self.cue(self.start, Cue::Announce(BannerText::News(text::LONE_COLOR)));
    }

    fn ray(&mut self, span: Span, from: Cell, to: Cell) {
        let tint = self.content(to).piece().and_then(Piece::color).map_or(Tint::WHITE, |color| animal(color).tint);
        self.effect(span, center_of(from), EffectKind::Ray { to: center_of(to), tint });
    }
}
