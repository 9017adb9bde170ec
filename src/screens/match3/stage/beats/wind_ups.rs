//! The first beat of a special's show: it winds up, alone or with its partner.

use super::Beat;
use super::pair::{Pair, PairKind, RAINBOW_ACT};
use super::timing::{BETWEEN_GIANTS, Timing};
use crate::engine::{Seconds, Span};
use crate::resources::Sound;
use crate::rules::match3::{Axis, Cell, Piece};
use crate::screens::match3::stage::Excitement;
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::EffectKind;
use crate::screens::match3::stage::performer::Performer;
use crate::views::board::center_of;
use glam::Vec2;

/// `Sound::Combo` is loudest this long after it starts.
const COMBO_CREST: Seconds = 0.34;
const BETWEEN_NOTES: Seconds = 0.11;

impl Beat<'_> {
    /// A special that goes off alone winds up, and then leaves its cell to the effects of its blast.
    pub fn wind_up_alone(&mut self, cell: Cell, piece: Piece, timing: &Timing) {
        let span = Span { start: timing.primed(cell), end: timing.fired(cell) };
        let animation = match piece {
            Piece::Blaster(_, axis) => Animation::Coil(axis),
            Piece::Flyer(_) => Animation::Crouch,
            Piece::Rainbow => {
                let (home, wind_up) = (center_of(cell), (span.end - span.start) as f32);
                let performer = Performer { piece, act: RAINBOW_ACT, home, bearing: 0.0, wind_up };
                let whole = Span { end: timing.gone(cell), ..span };
                self.effect(whole, home, EffectKind::Performer(performer));
                self.shine_spotlight(whole);
                return self.hand_over_actor(cell, span.start);
            }
            _ => Animation::Swell,
        };
        self.remove_actor(cell, span.start, animation, span.end - span.start);
    }

    pub fn wind_up_pair(&mut self, timing: &Timing) {
        let Some(pair) = timing.pair else { return };
        let span = Span::new(self.start, pair.wind_up());
        let middle = if pair.kind == PairKind::RainbowRainbow { timing.middle } else { center_of(pair.center) };
        // The first of the pair is drawn in front.
        for index in [1, 0] {
            self.perform(pair, index, span, middle, timing);
        }
        // The light comes back with the impact. Flights and volleys are easier to follow if it stays down for them.
        let is_one_blow = pair.kind == PairKind::RainbowPlain
            || pair.kind == PairKind::RainbowRainbow
            || matches!(pair.pieces[0].1, Piece::Blaster(..) | Piece::Bomb(_));
        let end = if is_one_blow { timing.gone(pair.center) } else { timing.last_hit() - 0.15 };
        self.shine_spotlight(Span { end, ..span });
        if pair.kind == PairKind::RainbowPlain {
            return;
        }
        let width = 3.0 + 4.0 * pair.wind_up() as f32;
        self.effect(Span { end: span.end + 0.1, ..span }, middle, EffectKind::Halo(width));
        let crest = Span { start: span.end - COMBO_CREST, ..span };
        self.effect(crest, middle, EffectKind::Implosion(width));
        let lead_in = Span { end: crest.start + BETWEEN_NOTES, ..span };
        let notes = ((lead_in.end - lead_in.start) / BETWEEN_NOTES) as u32;
        if pair.kind == PairKind::BombBomb {
            self.climb(lead_in, Sound::Drum, notes / 2);
        } else {
            self.climb(lead_in, Sound::Twinkle, notes);
        }
        self.sound(crest.start, Sound::Combo);
        self.cue(self.start, Cue::Excite(Excitement::Combo));
    }

    fn perform(&mut self, pair: Pair, index: usize, wind_up: Span, middle: Vec2, timing: &Timing) {
        let (cell, piece) = pair.pieces[index];
        let (home, other) = (center_of(cell), center_of(pair.pieces[1 - index].0));
        let (piece, end) = match (pair.kind, index) {
            (PairKind::BlasterBlaster, _) => {
                (pair.rocket([Axis::Row, Axis::Column][index]).unwrap_or(piece), wind_up.end)
            }
            (PairKind::BlasterBomb, 0) => {
                (pair.rocket(Axis::Column).unwrap_or(piece), wind_up.end + BETWEEN_GIANTS * timing.time_scale)
            }
            _ => (piece, timing.gone(cell)),
        };
        let performer = Performer {
            piece,
            act: pair.acts()[index],
            home,
            bearing: (home - other).to_angle(),
            wind_up: pair.wind_up() as f32,
        };
        self.effect(Span { end, ..wind_up }, middle, EffectKind::Performer(performer));
        self.hand_over_actor(cell, wind_up.start);
    }

    pub fn shine_spotlight(&mut self, span: Span) {
        let earlier = self.stage.spotlight;
        self.stage.spotlight = if earlier.end > self.start {
            Span { start: earlier.start.min(span.start), end: earlier.end.max(span.end) }
        } else {
            span
        };
    }
}
