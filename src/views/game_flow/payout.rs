//! The counters above a win's dialog, and the rewards that fly into them.

use crate::engine::{Ease, Rect, Seconds, Span};
use crate::resources::{Art, Feedback, Phrase, Sound};
use crate::ui::{Painter, motion};
use crate::views::money::{counter_icon, draw_counter};
use glam::{Vec2, vec2};

/// A larger amount is shared between this many icons.
const MOST_ICONS: u32 = 6;
const BETWEEN_ICONS: Seconds = 0.08;
const FLIGHT: Seconds = 0.6;

/// One kind of reward.
#[derive(Clone, Copy)]
pub struct Payout {
    pub icon: Art,
    pub name: Phrase,
    pub sound: Sound,
    pub earned: u32,
    /// What the player has, with what they have just earned.
    pub total: u32,
    /// The middle of its counter.
    pub counter: Vec2,
    pub sets_off: Seconds,
}

impl Payout {
    /// Plays the sound of each icon that has landed since `since`.
    pub fn play_landings(self, since: Seconds, feedback: &mut Feedback) {
        if self.flights().any(|flight| since < flight.end && flight.end <= feedback.now) {
            feedback.play(self.sound);
        }
    }

    pub fn draw_counter(self, painter: &mut Painter) {
        let (mut landed, mut bump) = (0, 0.0_f32);
        for flight in self.flights() {
            landed += u32::from(painter.now >= flight.end);
            bump = bump.max(Ease::ThereAndBack.at(painter.progress(Span::new(flight.end, motion::BUMP))));
        }
        let icons = self.earned.clamp(1, MOST_ICONS);
        let uncounted = u64::from(self.earned) * u64::from(icons - landed) / u64::from(icons);
        let shown = self.total.saturating_sub(uncounted as u32);
        draw_counter(painter, self.area(), (self.icon, self.name), shown, 1.0 + 0.25 * bump);
    }

    /// With reduced motion nothing flies, and the counter only counts.
    pub fn draw_flights(self, painter: &mut Painter, from: Vec2) {
        let to = counter_icon(self.area());
        for (index, flight) in (0_u8..).zip(self.flights()) {
            let progress = painter.progress(flight);
            if progress <= 0.0 || progress >= 1.0 || painter.reduces_motion() {
                continue;
            }
            let bend = vec2(to.x.signum() * (560.0 - 40.0 * f32::from(index % 3)), from.y);
            let place = |progress: f32| {
                let covered = Ease::InOut.at(progress.max(0.0));
                from.lerp(bend, covered).lerp(bend.lerp(to, covered), covered)
            };
            painter.art(Art::FxSparkle, place(progress - 0.08), 70.0 * Ease::ThereAndBack.at(progress));
            painter.art(self.icon, place(progress), 100.0 * Ease::Out.between(0.0, 0.2, progress));
        }
    }

    fn area(self) -> Rect {
        Rect::around(self.counter, vec2(290.0, 84.0))
    }

    fn flights(self) -> impl Iterator<Item = Span> {
        (0..self.earned.min(MOST_ICONS))
            .map(move |icon| Span::new(self.sets_off + Seconds::from(icon) * BETWEEN_ICONS, FLIGHT))
    }
}
