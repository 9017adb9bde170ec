//! The pieces that a blast just misses shut their eyes, and are shoved aside.

use super::Beat;
use super::timing::{BETWEEN_GIANTS, ROCKET_PER_CELL, SHOCK_PER_CELL, Timing};
use crate::engine::Seconds;
use crate::rules::match3::{Axis, Blast, Cause, Cell, Event};
use crate::screens::match3::stage::actor::ActorCommand;
use crate::views::board::center_of;
use glam::{Vec2, vec2};

#[derive(Clone, Copy)]
struct Shove {
    moment: Seconds,
    /// In cells.
    push: Vec2,
}

impl Beat<'_> {
    /// Call it once the wave's pieces have been removed. Each that is left flinches once, from the hardest shove.
    pub fn flinch_from_blasts(&mut self, events: &[Event], timing: &Timing) {
        if timing.sources.is_empty() {
            return;
        }
        for cell in self.level.spec().cells {
            let actor = self.stage.grid[cell];
            if actor.and_then(|actor| self.stage.actors.get(actor)).is_none_or(|actor| actor.figure.is_fixed()) {
                continue;
            }
            let shoves = events.iter().filter_map(|&event| match event {
                Event::Fired { source, blast, .. } => shove(cell, source, blast, timing.fired(source)),
                Event::Hit { cell: target, cause: Cause::Flight { .. }, .. } => {
                    shove(cell, target, Blast::Diamond { reach: 0 }, timing.hit(target))
                }
                _ => None,
            });
            if let Some(shove) = shoves.max_by(|one, other| one.push.length().total_cmp(&other.push.length())) {
                self.command_actor(actor, shove.moment.min(self.end), ActorCommand::Flinch(shove.push));
            }
        }
    }
}

/// What a blast that is fired from `source` at `fired` does to a piece in `cell`.
fn shove(cell: Cell, source: Cell, blast: Blast, fired: Seconds) -> Option<Shove> {
    let away = center_of(cell) - center_of(source);
    let (from_row, from_column) = (vec2(0.0, away.y), vec2(away.x, 0.0));
    let along = |cells: f32| Seconds::from(cells.abs()) * ROCKET_PER_CELL;
    let outwards = Seconds::from(away.length()) * SHOCK_PER_CELL;
    // The way from the blast's middle, how far the blast reaches that way, and when it passes.
    let (way, reach, delay) = match blast {
        Blast::Line(Axis::Row) => (from_row, 0, along(away.x)),
        Blast::Line(Axis::Column) => (from_column, 0, along(away.y)),
        Blast::Cross { reach } if away.y.abs() <= away.x.abs() => (from_row, reach, along(away.x)),
        Blast::Cross { reach } => (from_column, reach, along(away.y) + Seconds::from(reach) * BETWEEN_GIANTS),
        Blast::Diamond { reach } => (away, reach, outwards),
        Blast::Beside => (away, 1, outwards),
        Blast::Color(_) | Blast::Volley(_) | Blast::EveryColor => return None,
    };
    // A larger blast shoves harder, and is felt further off.
    let (force, range) = (0.22 + 0.06 * reach as f32, 1.6 + 0.5 * reach as f32);
    let nearness = 1.0 - (way.length() - reach as f32 - 1.0).max(0.0) / range;
    (nearness > 0.0).then(|| Shove { moment: fired + delay, push: way.normalize_or_zero() * force * nearness })
}
