//! What a finger finds on the stage, and how the pieces answer a touch or the lack of one.

use super::Stage;
use super::animation::Animation;
use super::effect::{Effect, EffectKind};
use crate::engine::{Handle, Seconds, Span};
use crate::resources::{Feedback, Sound};
use crate::rules::match3::{Cell, Color, Level, Piece};
use crate::ui::motion;
use crate::views::board::center_of;

const REFUSAL: Seconds = 0.4;

/// One particular piece or element. Another of the same colour is not equal to it.
#[derive(Clone, Copy, PartialEq)]
pub struct Sighting {
    actor: Handle,
    /// A shuffle may recolour a piece.
    color: Option<Color>,
}

impl Stage {
    /// What the player sees in `cell` at this moment, unless that is already on its way off the board.
    pub(in crate::screens::match3) fn sighting(&self, level: &Level, cell: Cell) -> Option<Sighting> {
        let in_view = (level.spec().cells - self.layers.misty).into_iter().filter_map(|home| {
            let handle = self.grid[home]?;
            let actor = self.actors.get(handle)?;
            let distance = (actor.place(self.now)? - center_of(cell)).abs().max_element();
            let color = actor.figure.content.piece().and_then(Piece::color);
            (distance <= 0.5).then_some((distance, Sighting { actor: handle, color }))
        });
        in_view.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, sighting)| sighting)
    }

    pub(in crate::screens::match3) fn has_rested_for(&self, time: Seconds) -> bool {
        !self.is_busy() && self.now - self.beat_end >= time
    }

    pub(in crate::screens::match3) fn highlight(&mut self, cell: Option<Cell>) {
        if cell != self.highlight.map(|(cell, _)| cell) {
            self.highlight = cell.map(|cell| (cell, Span::new(self.now, motion::TOUCH)));
            self.settles_at = self.settles_at.max(self.now + motion::TOUCH);
        }
    }

    pub(in crate::screens::match3) fn refuse(&mut self, cell: Cell, feedback: &mut Feedback) {
        feedback.play(Sound::Refuse);
        self.animate_now(cell, Animation::Knock, motion::KNOCK);
    }

    /// Answers a swipe whose pieces have gone. It marks the cell, which may be empty or have pieces falling through it.
    pub(in crate::screens::match3) fn show_refusal(&mut self, cell: Cell) {
        let span = Span::new(self.now, REFUSAL);
        self.effects.acquire(Effect { span, at: center_of(cell), kind: EffectKind::Refusal });
    }

    pub(in crate::screens::match3) fn blink(&mut self, level: &Level) {
        for _ in 0..3 {
            if let Some(cell) = level.spec().cells.pick(&mut self.cosmetic_rng) {
                self.animate_now(cell, Animation::Blink, motion::BLINK);
            }
        }
    }

    pub(in crate::screens::match3) fn wiggle(&mut self, one: Cell, other: Cell) {
        let towards = center_of(other) - center_of(one);
        self.animate_now(one, Animation::Wiggle(towards), motion::WIGGLE);
        self.animate_now(other, Animation::Wiggle(-towards), motion::WIGGLE);
    }

    fn animate_now(&mut self, cell: Cell, animation: Animation, length: Seconds) {
        if let Some(actor) = self.grid[cell].and_then(|handle| self.actors.get_mut(handle)) {
            actor.animation = (animation, Span::new(self.now, length));
            self.settles_at = self.settles_at.max(self.now + length);
        }
    }
}
