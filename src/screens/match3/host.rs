//! The host above the board: Fox, who watches the play and reacts to it, or Sprout while it shows a win.

use super::layout::HostPlace;
use super::rival::draw_sprout;
use crate::engine::{Ease, Seconds, Span, Tween};
use crate::resources::Art;
use crate::ui::{Painter, motion};
use crate::views::{FOX_ABOVE_SEAT, Fox, Mood};
use glam::Vec2;

/// The scale of the host's head where it peeks over the goals.
const PEEKING_SCALE: f32 = 0.46;

pub struct Host {
    fox: Fox,
    is_sprout: bool,
    /// Until then Fox keeps the mood that something on the board gave it.
    reacts_until: Seconds,
    /// Falls to 0 while a dialog shows Fox, so that there are never two.
    shown: Tween,
}

impl Host {
    pub fn new(is_sprout: bool) -> Self {
        Self { fox: Fox::new(Mood::Calm), is_sprout, reacts_until: 0.0, shown: Tween::resting(1.0) }
    }

    /// `None` while Sprout has Fox's place.
    pub fn mood(&self) -> Option<Mood> {
        (!self.is_sprout).then_some(self.fox.mood())
    }

    pub fn react(&mut self, mood: Mood, length: Seconds, now: Seconds) {
        // Fox sees a duck through, or a chain of blasts would make it flicker between moods.
        if self.fox.mood() != Mood::Ducking || now >= self.reacts_until || mood == Mood::Cheering {
            self.fox.set_mood(mood, now);
            self.reacts_until = now + length;
        }
    }

    /// `side` runs from -1 for the board's left edge to 1 for its right.
    pub fn watch(&mut self, side: f32, now: Seconds) {
        self.fox.look(side, now);
    }

    /// `resting` is its mood while it has nothing to react to.
    pub fn update(&mut self, resting: Mood, is_shown: bool, now: Seconds) {
        if now >= self.reacts_until {
            self.fox.set_mood(resting, now);
        }
        self.shown.animate_to(is_shown.into(), Span::new(now, motion::DIALOG), Ease::Out);
    }

    pub fn next_change(&self, now: Seconds) -> Option<Seconds> {
        (now < self.reacts_until).then_some(self.reacts_until - now)
    }

    pub fn draw(&self, painter: &mut Painter, place: HostPlace) {
        let shown = painter.value(self.shown);
        let (origin, scale) = match place {
            HostPlace::Seated { seat, scale } => (seat, scale),
            HostPlace::Peeking { chin } => (chin, PEEKING_SCALE),
        };
        painter.group(origin, scale, shown, |painter| match place {
            HostPlace::Seated { .. } if self.is_sprout => {
                draw_sprout(painter, Art::SproutWinking, Vec2::Y * 24.0, FOX_ABOVE_SEAT + 40.0)
            }
            HostPlace::Peeking { .. } if self.is_sprout => {
                draw_sprout(painter, Art::SproutWinking, Vec2::Y * 40.0, 320.0)
            }
            HostPlace::Seated { .. } => self.fox.draw(painter),
            HostPlace::Peeking { .. } => self.fox.draw_head(painter),
        });
    }
}
