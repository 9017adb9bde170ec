//! The first board drops in, column by column.

use super::Beat;
use crate::engine::{Seconds, Span};
use crate::screens::match3::stage::actor::{Easing, Movement, MovementPath};
use crate::views::board::center_of;
use glam::Vec2;

/// From the first column's start to the last's, from the bottom row's to the top's, and each piece's fall.
const ACROSS: Seconds = 0.24;
const UPWARDS: Seconds = 0.1;
const FALL: Seconds = 0.36;

impl Beat<'_> {
    pub fn drop_in(&mut self) {
        let size = self.board_size();
        for cell in self.level.spec().cells {
            let Some(actor) = self.stage.grid[cell].and_then(|actor| self.stage.actors.get_mut(actor)) else {
                continue;
            };
            if actor.figure.is_fixed() {
                continue;
            }
            let to = center_of(cell);
            let wait = ACROSS * Seconds::from(to.x / size.x) + UPWARDS * Seconds::from(1.0 - to.y / size.y);
            let (from, span) = (to - Vec2::Y * size.y, Span::new(self.start + wait, FALL));
            actor.movement = Movement { from, to, span, easing: Easing::Falling(0.4), path: MovementPath::Drop };
            actor.visible_from = span.start;
            self.land(cell, span.end, 0.9);
            self.extend_to(span.end);
        }
    }
}
