//! Draws the stage's actors and effects.

use super::Stage;
use super::actor::{Actor, MovementPath};
use super::effect::{CounterPositions, EffectLayer};
use crate::engine::{Ease, Rect, Seconds};
use crate::resources::Art;
use crate::rules::match3::{Cell, CellMap, CellSet, Content, Level, Piece};
use crate::screens::match3::layout::Layout;
use crate::ui::Painter;
use crate::views::board::{Occupant, Pose, center_of, draw_above, draw_beneath};
use glam::{Vec2, vec2};

impl Stage {
    /// With no `layout` there are no counters for anything to fly to.
    ///
    /// With `offer_axes`, arrows round the highlighted piece show the two axes that the wand can give it.
    pub(in crate::screens::match3) fn draw(
        &self,
        painter: &mut Painter,
        level: &Level,
        layout: Option<&Layout>,
        offer_axes: bool,
    ) {
        let counters = layout.map(|layout| CounterPositions { layout, goals: level.spec().goals.len() });
        let draw_effects = |painter: &mut Painter, layer| {
            let begun = self.effects.iter().filter(|effect| effect.span.start <= self.now && effect.layer() == layer);
            let shown = begun.filter(|effect| effect.shows_in_a_blur() || !self.is_a_blur());
            shown.for_each(|effect| effect.draw(painter, self.now, counters.as_ref()));
        };
        let (running, span) = self.running_belts;
        let run = |cell| if running.contains(cell) { Ease::InOut.at(span.progress(self.now)).fract() } else { 0.0 };
        draw_effects(painter, EffectLayer::Floor);
        // Frost is pale, and would shine through the dimmed pieces if it were not dimmed more.
        let layers_shown = 1.0 - 0.75 * self.dimness();
        let specials = self.specials_over_cells(level);
        let occupant = |cell: Cell| {
            let actor = self.grid[cell].and_then(|handle| self.actors.get(handle));
            Occupant { figure: actor.map_or(Content::Empty.into(), |actor| actor.figure), special: specials[cell] }
        };
        painter.group(Vec2::ZERO, 1.0, layers_shown, |painter| {
            draw_beneath(painter, level.spec(), &self.layers, occupant, run);
        });
        if let Some((cell, _)) = self.highlight {
            painter.art(Art::SelectionRing, center_of(cell), 1.14);
        }
        painter.at(if painter.reduces_motion() { Vec2::ZERO } else { self.shake_offset() }, |painter| {
            self.draw_actors(painter, level);
            draw_effects(painter, EffectLayer::BehindLeaving);
            self.actors
                .iter()
                .filter(|actor| actor.is_in_front(self.now))
                .for_each(|actor| self.draw_actor(painter, level, actor, 1.0));
        });
        draw_above(painter, level.spec(), &self.layers, occupant);
        if offer_axes && let Some((cell, span)) = self.highlight {
            for neighbour in CellSet::of(cell).neighbors() & level.spec().cells {
                let step = center_of(neighbour) - center_of(cell);
                let at = center_of(cell) + step * Ease::Out.at(span.progress(self.now));
                painter.art(Art::RoundPink, at + vec2(0.0, 0.03), 0.85);
                painter.add(painter.sprite(Art::IconArrows, at, 0.5).turned(step.to_angle()));
            }
        }
        draw_effects(painter, EffectLayer::OverPieces);
        draw_effects(painter, EffectLayer::Top);
    }

    /// How much of a special is over each cell. It goes by where they are drawn, since the grid runs ahead of that.
    fn specials_over_cells(&self, level: &Level) -> CellMap<f32> {
        let mut shares = CellMap::filled(0.0_f32);
        let specials = self.actors.iter().filter(|actor| actor.figure.content.piece().is_some_and(Piece::is_special));
        for place in specials.filter_map(|actor| actor.place(self.now)) {
            let first = (place - 0.5).floor().as_ivec2();
            let near = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Cell::new(first.x + x, first.y + y));
            for cell in near.into_iter().filter(|&cell| level.spec().cells.contains(cell)) {
                shares[cell] = shares[cell].max(1.0 - (place - center_of(cell)).abs().max_element());
            }
        }
        shares
    }

    fn shake_offset(&self) -> Vec2 {
        let (span, strength) = self.screen_shake;
        let progress = span.progress(self.now);
        vec2((progress * 22.0).sin(), (progress * 31.0).sin()) * strength * (1.0 - progress)
    }

    /// How far the spotlight is on, from 0 to 1. It dims things by letting the floor show through, which costs no fill.
    fn dimness(&self) -> f32 {
        const FADE: Seconds = 0.15;
        let depth = (self.now - self.spotlight.start).min(self.spotlight.end + FADE - self.now) / FADE;
        if self.is_a_blur() { 0.0 } else { Ease::InOut.between(0.0, 1.0, depth as f32) }
    }

    fn brightness(&self, actor: &Actor) -> f32 {
        let is_special = actor.figure.content.piece().is_some_and(Piece::is_special);
        let takes_part = actor.leaving && (is_special || actor.animation.1.start >= self.spotlight.start);
        if takes_part { 1.0 } else { 1.0 - 0.55 * self.dimness() }
    }

    /// Upper rows are drawn over lower ones, and a selected or swapping piece over all of them.
    fn draw_actors(&self, painter: &mut Painter, level: &Level) {
        for lifted in [false, true] {
            for cell in (level.spec().cells - self.layers.misty).into_iter().rev() {
                let Some(actor) = self.grid[cell].and_then(|handle| self.actors.get(handle)) else { continue };
                let touch =
                    self.highlight.filter(|&(touched, _)| touched == cell).map(|(_, span)| span.progress(self.now));
                let is_swapping = actor.movement.path == MovementPath::Lifted && self.now < actor.movement.span.end;
                if lifted == (touch.is_some() || is_swapping) && !actor.is_in_front(self.now) {
                    self.draw_actor(painter, level, actor, 1.0 + 0.1 * Ease::Overshoot.at(touch.unwrap_or(0.0)));
                }
            }
        }
    }

    fn draw_actor(&self, painter: &mut Painter, level: &Level, actor: &Actor, zoom: f32) {
        if self.now < actor.visible_from {
            return;
        }
        let (movement, mut pose) = (actor.movement, actor.pose(self.now, painter.reduces_motion()));
        pose.scale *= zoom;
        pose.opacity *= self.brightness(actor);
        let covered = movement.covered(self.now);
        let straight = movement.from.lerp(movement.to, covered);
        let swell = Ease::ThereAndBack.at(covered);
        let figure =
            |painter: &mut Painter, at, pose| actor.figure.draw(painter, Some((level.spec(), actor.cell())), at, pose);
        let mut through_edge = |cell: Vec2, shift: Vec2| {
            painter.clipped(Rect::around(cell, Vec2::ONE), |painter| figure(painter, cell + shift, pose));
        };
        match movement.path {
            MovementPath::Warp { out, into } if covered < 1.0 => {
                through_edge(movement.from, out * covered);
                through_edge(movement.to, into * (covered - 1.0));
            }
            MovementPath::Entry if covered < 1.0 => through_edge(movement.to, Vec2::Y * (covered - 1.0)),
            MovementPath::Drop if painter.reduces_motion() => {
                figure(painter, movement.to, Pose { opacity: covered, ..pose })
            }
            MovementPath::Drop if straight.y < 0.5 => {
                let below_frame = Rect::new(straight.x - 1.0, 0.0, 2.0, 2.0);
                painter.clipped(below_frame, |painter| figure(painter, straight, pose));
            }
            MovementPath::Curved => {
                figure(painter, straight + (movement.to - movement.from).perp() * 0.25 * swell, pose)
            }
            MovementPath::Hop => figure(painter, straight - Vec2::Y * 0.14 * swell, pose),
            MovementPath::Lifted => {
                figure(painter, straight, Pose { scale: pose.scale * (1.1 - 0.1 * covered), ..pose })
            }
            _ => figure(painter, straight, pose),
        }
    }
}
