//! How a piece leaves the board, which depends on what hit it.

use super::Beat;
use super::timing::Timing;
use crate::engine::{Seconds, Span, Tint};
use crate::resources::{Art, Sound, animal};
use crate::rules::match3::{Blast, Cause, Cell, Piece, Target};
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::scatter::Scatter;
use crate::ui::motion;
use crate::views::board::center_of;
use glam::{Vec2, vec2};

const FLUNG: Seconds = 0.5;
const BUTTERFLY: Seconds = 1.3;

impl Beat<'_> {
    /// `blast` is the wave's latest blast, which is the one that hit the piece if any did.
    pub fn remove_piece(
        &mut self,
        cell: Cell,
        piece: Piece,
        moment: Seconds,
        (cause, blast): (Cause, Option<Blast>),
        timing: &Timing,
    ) {
        let (at, fires) = (center_of(cell), piece.is_special() && timing.sources.contains(cell));
        let moment = if fires { moment.max(timing.fired(cell)) } else { moment };
        self.extend_to(moment + motion::CLEAR);
        self.sound(moment, Sound::Clear);
        let is_collected =
            piece.color().is_some_and(|color| self.collect(moment + motion::CLEAR, at, Target::Color(color)));
        match (cause, blast, piece.color()) {
            // The pair's wind-up has taken it over.
            (Cause::Combo, ..) => {}
            _ if fires => self.wind_up_alone(cell, piece, timing),
            (Cause::Blast { .. }, Some(Blast::EveryColor), Some(color)) => {
                let by = vec2((at.x - timing.middle.x) * 0.5, -3.5 - 4.0 * self.random_fraction());
                let length = BUTTERFLY + 0.3 * Seconds::from(self.random_fraction());
                self.hand_over_actor(cell, moment);
                self.burst(Span::new(moment, 0.2), cell, 1.2);
                return self.scatter(Span::new(moment, length), at, Scatter::Butterfly { color, by });
            }
            // What a goal wants flies there instead.
            (Cause::Blast { source }, Some(Blast::Diamond { reach } | Blast::Cross { reach }), _)
                if reach > 0 && !is_collected =>
            {
                let speed = (3.5 + 1.5 * reach.max(2) as f32) * (0.8 + 0.4 * self.random_fraction());
                // A giant rocket throws pieces out of its way, and a bomb away from itself.
                let away = at - center_of(source);
                let aside = if away.y.abs() < 1.5 { vec2(0.15, 1.0) } else { vec2(1.0, 0.15) };
                let way = if matches!(blast, Some(Blast::Cross { .. })) { away * aside } else { away };
                let velocity = way.normalize_or_zero() * speed - Vec2::Y * 4.5;
                self.hand_over_actor(cell, moment);
                self.burst(Span::new(moment, 0.22), cell, 1.1);
                return self.scatter(Span::new(moment, FLUNG), at, Scatter::Flung { piece, velocity });
            }
            _ => {
                self.remove_actor(cell, moment, Animation::Clear, motion::CLEAR);
                self.burst(Span::new(moment + motion::CLEAR * 0.5, 0.22), cell, 1.3);
            }
        }
        let petals = if timing.is_crowded() { 2 } else { 4 };
        match piece.color() {
            Some(color) => {
                self.emit_particles(moment + motion::CLEAR * 0.5, cell, Art::FxPetal, petals, animal(color).tint)
            }
            None => self.emit_particles(moment, cell, Art::FxStar, 10, Tint::WHITE),
        }
    }

    /// Takes the actor away at `moment`, from when an effect draws its piece.
    pub fn hand_over_actor(&mut self, cell: Cell, moment: Seconds) {
        self.remove_actor(cell, moment, Animation::Clear, 0.0);
    }
}
