//! A match makes a special: its pieces lean back, rush together, and burst into the new piece.

use super::Beat;
use crate::engine::{Seconds, Span, Tint};
use crate::resources::{Art, Sound};
use crate::rules::match3::{Cause, Cell, CellSet, Content, Damage, Event, Piece, Target};
use crate::screens::match3::stage::Excitement;
use crate::screens::match3::stage::actor::{Easing, Movement, MovementPath};
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::EffectKind;
use crate::ui::palette;
use crate::views::board::center_of;

const GATHER: Seconds = 0.24;
const BORN: Seconds = 0.32;

impl Beat<'_> {
    /// Draws the matched `cells` into the cell of their special. Returns those that go: a special fires instead.
    pub fn gather(&mut self, cells: CellSet, special: Cell, events: &[Event]) -> CellSet {
        let (span, to, mut gathered) = (Span::new(self.start, GATHER), center_of(special), CellSet::EMPTY);
        for &event in events {
            if let Event::Hit { cell, cause: Cause::Line, damage: Damage::Removed(piece), .. } = event
                && cells.contains(cell)
                && !piece.is_special()
            {
                let (from, easing, path) = (center_of(cell), Easing::Gathering, MovementPath::Straight);
                self.move_actor(self.stage.grid[cell], Movement { from, to, span, easing, path });
                self.remove_actor(cell, span.start, Animation::Gather, GATHER);
                if let Some(color) = piece.color() {
                    self.collect(span.end, to, Target::Color(color));
                }
                gathered |= CellSet::of(cell);
            }
        }
        self.effect(span, to, EffectKind::Implosion(3.4));
        self.sound(span.start, Sound::Gather);
        gathered
    }

    pub fn make_special(&mut self, cell: Cell, piece: Piece) {
        let moment = self.start + GATHER - 0.02;
        self.spawn_actor(cell, Content::Piece(piece), moment);
        self.animate(cell, moment, Animation::Born, BORN);
        self.bloom(Span::new(moment, 0.45), cell, Art::FxSunburst, 4.2, palette::PALE_GOLD);
        self.emit_particles(moment, cell, Art::FxSparkle, 6, Tint::WHITE);
        self.sound(moment, Sound::Special);
        if piece == Piece::Rainbow {
            self.effect(Span::new(moment, 0.4), center_of(cell), EffectKind::BowRing(2.0));
            self.sound(moment, Sound::Wand);
        }
        self.cue(moment, Cue::Excite(Excitement::SpecialMade));
        self.collect(moment, center_of(cell), Target::Specials);
        self.extend_to(moment + BORN * 0.5);
    }
}
