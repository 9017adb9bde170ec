//! The finale after a win: the board cheers, the spare moves are spent, and it ends with fireworks under a rainbow.

use super::Beat;
use crate::engine::{Seconds, Span, Tint};
use crate::resources::{Art, Sound, animal, text};
use crate::rules::match3::{Color, Content, Event, POPS_PER_MOVE};
use crate::screens::match3::banner::BannerText;
use crate::screens::match3::stage::Excitement;
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::EffectKind;
use crate::screens::match3::stage::pace::CLIMAX;
use crate::screens::match3::stage::scatter::Scatter;
use crate::ui::{motion, palette};
use crate::views::board::center_of;
use glam::{Vec2, vec2};

const JUMP: Seconds = 0.55;
/// The time that a cheer takes to cross the board.
const RIPPLE: Seconds = 0.5;
const FIREWORK: Seconds = 0.7;
/// When each firework bursts, and where, in fractions of the board. The last three are one volley.
const FIREWORKS: [(Seconds, Vec2); 6] = [
    (0.05, vec2(0.24, 0.62)),
    (0.25, vec2(0.76, 0.55)),
    (0.45, vec2(0.5, 0.8)),
    (0.78, vec2(0.2, 0.16)),
    (0.78, vec2(0.8, 0.16)),
    (0.78, vec2(0.5, -0.02)),
];

impl Beat<'_> {
    /// The moment of winning: a cheer runs across the board, and petals shoot from its corners.
    pub fn mark_win(&mut self) {
        let turn = &mut self.stage.turn;
        (turn.finale, turn.is_climax_due, turn.wave) = (true, true, 0);
        self.announce(BannerText::Praise(text::FINALE), Sound::Praise);
        self.cue(self.start, Cue::Excite(Excitement::Won));
        let size = self.board_size();
        let ring =
            EffectKind::Bloom { art: Art::FxShockRing, width: 1.3 * size.max_element(), tint: palette::PALE_GOLD };
        self.effect(Span::new(self.start, 0.6), size / 2.0, ring);
        self.cheer(self.start, 0.5, |place| Seconds::from(place.x / size.x) * RIPPLE);
        self.climb(Span::new(self.start + 0.15, RIPPLE + 0.2), Sound::Twinkle, 6);
        self.shoot_petals(self.start);
        self.extend_to(self.start + RIPPLE + JUMP);
    }

    /// Plans the spare moves of a lively finale, which are at the start of `events`. Returns the number of events used.
    pub fn spend_spare_moves(&mut self, events: &[Event]) -> usize {
        let mut taken = 0_u32;
        while let Some(&Event::SpareMoves { moves, blaster, points }) = events.get(taken as usize) {
            let flight = Span::new(self.start + Seconds::from(taken) * motion::BETWEEN_SPARKS * 2.0, motion::FLIGHT);
            self.cue(flight.start, Cue::Pops(moves * POPS_PER_MOVE));
            self.score(flight.end, points);
            if let Some((cell, piece)) = blaster {
                self.effect(flight, center_of(cell), EffectKind::FromCounter);
                self.transform(cell, flight.end, Content::Piece(piece), Animation::Change);
                self.show_points(flight.end, center_of(cell), points);
                self.cue(flight.end, Cue::Note(Sound::Convert, taken / 2));
            }
            self.extend_to(flight.end + motion::APPEAR);
            taken += 1;
        }
        taken as usize
    }

    /// Everything here is over when the beat is, so that the ending follows at once.
    pub fn climax(&mut self) {
        self.stage.turn.is_climax_due = false;
        let (span, size) = (Span::new(self.start, CLIMAX), self.board_size());
        self.raise_arch(span);
        self.sound(span.start, Sound::Rainbow);
        for (index, (wait, place)) in FIREWORKS.into_iter().enumerate() {
            let (moment, tint) = (span.start + wait, animal(Color::ALL[index]).tint);
            self.effect(Span::new(moment, 0.25), place * size, EffectKind::Burst(2.4));
            self.scatter(Span::new(moment, FIREWORK), place * size, Scatter::Firework(tint));
            self.cue(moment, Cue::Note(Sound::Firework, [0, 2, 3, 5][index.min(3)]));
        }
        let volley = span.start + FIREWORKS[FIREWORKS.len() - 1].0;
        self.shine_spotlight(Span { end: span.end - JUMP + 0.1, ..span });
        self.cheer(span.end - JUMP, 0.6, |_| 0.0);
        self.shoot_petals(span.start + 0.15);
        self.cue(volley, Cue::ScreenShake(0.1));
        self.sound(volley, Sound::Goal);
        self.extend_to(span.end);
    }

    /// Every piece jumps. `wait` gives the delay of the one at a place.
    fn cheer(&mut self, moment: Seconds, height: f32, wait: impl Fn(Vec2) -> Seconds) {
        for cell in self.level.spec().cells {
            if self.content(cell).piece().is_some() {
                self.animate(cell, moment + wait(center_of(cell)), Animation::Cheer(height), JUMP);
            }
        }
    }

    fn shoot_petals(&mut self, moment: Seconds) {
        let size = self.board_size();
        for index in 0..48 {
            let (corner, inwards) = if index % 2 == 0 { (vec2(0.0, size.y), 1.0) } else { (size, -1.0) };
            let velocity =
                vec2(inwards * (0.1 + 0.7 * self.random_fraction()), -1.1 - 1.0 * self.random_fraction()) * size;
            let (art, tint) = match Color::ALL.get(index / 2 % 8) {
                Some(&color) => (Art::FxPetal, animal(color).tint),
                None => (Art::FxStar, Tint::WHITE),
            };
            let (spin, width) = (14.0 * self.random_fraction() - 7.0, 0.6 + 0.35 * self.random_fraction());
            let span = Span::new(moment + 0.003 * index as Seconds, 1.2);
            self.scatter(span, corner, Scatter::Particle { art, velocity, spin, width, tint });
        }
    }
}
