//! Helpers that schedule a beat's cues and spawn its actors and effects.

use super::Beat;
use crate::engine::{Handle, Seconds, Span, Tint};
use crate::resources::{Art, Sound};
use crate::rules::match3::{Cell, Content, Level, Target};
use crate::screens::match3::stage::MAX_EFFECTS;
use crate::screens::match3::stage::actor::{Actor, ActorCommand, Movement};
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::{Effect, EffectKind};
use crate::screens::match3::stage::scatter::Scatter;
use crate::ui::motion;
use crate::views::board::center_of;
use glam::Vec2;
use std::f32::consts::TAU;

const ROOM_FOR_SHOWS: u32 = 100;
const ROOM_FOR_ICONS: u32 = 100;

impl Beat<'_> {
    pub fn extend_to(&mut self, moment: Seconds) {
        self.end = self.end.max(moment);
    }

    pub fn cue(&mut self, moment: Seconds, cue: Cue) {
        self.stage.timeline.add(moment, cue);
    }

    pub fn sound(&mut self, moment: Seconds, sound: Sound) {
        self.cue(moment, Cue::Sound(sound));
    }

    pub fn content(&self, cell: Cell) -> Content {
        self.stage.grid[cell]
            .and_then(|handle| self.stage.actors.get(handle))
            .map_or(Content::Empty, |actor| actor.figure.content)
    }

    pub fn command_actor(&mut self, actor: Option<Handle>, moment: Seconds, command: ActorCommand) {
        if let Some(actor) = actor {
            self.cue(moment, Cue::Command(actor, command));
        }
    }

    pub fn animate(&mut self, cell: Cell, moment: Seconds, animation: Animation, length: Seconds) {
        self.command_actor(self.stage.grid[cell], moment, ActorCommand::Animate(animation, length));
    }

    /// Schedules a movement, and extends the beat until it ends.
    pub fn move_actor(&mut self, actor: Option<Handle>, movement: Movement) {
        self.command_actor(actor, movement.span.start, ActorCommand::Move(movement));
        self.extend_to(movement.span.end);
    }

    pub fn transform(&mut self, cell: Cell, moment: Seconds, content: Content, animation: Animation) {
        self.command_actor(self.stage.grid[cell], moment, ActorCommand::SetContent(content));
        self.animate(cell, moment, animation, motion::APPEAR);
    }

    pub fn spawn_actor(&mut self, cell: Cell, content: Content, visible_from: Seconds) -> Option<Handle> {
        self.stage.grid[cell] = self.stage.actors.acquire(Actor::new(content.into(), cell, visible_from));
        self.stage.grid[cell]
    }

    /// Frees the cell at once, and releases the actor when `animation` has finished.
    pub fn remove_actor(&mut self, cell: Cell, moment: Seconds, animation: Animation, length: Seconds) {
        self.animate(cell, moment, animation, length);
        let Some(handle) = self.stage.grid[cell].take() else { return };
        if let Some(actor) = self.stage.actors.get_mut(handle) {
            actor.leaving = true;
        }
        self.cue(moment + length, Cue::Release(handle));
        self.extend_to(moment + length);
    }

    pub fn effect(&mut self, span: Span, at: Vec2, kind: EffectKind) {
        self.stage.effects.acquire(Effect { span, at, kind });
    }

    /// What is scattered leaves room in the pool for the effects that tell what has happened.
    pub fn scatter(&mut self, span: Span, at: Vec2, scatter: Scatter) {
        if self.stage.effects.in_use() < MAX_EFFECTS - ROOM_FOR_SHOWS - ROOM_FOR_ICONS {
            self.effect(span, at, EffectKind::Scatter(scatter));
        }
    }

    pub fn bloom(&mut self, span: Span, cell: Cell, art: Art, width: f32, tint: Tint) {
        self.effect(span, center_of(cell), EffectKind::Bloom { art, width, tint });
    }

    pub fn burst(&mut self, span: Span, cell: Cell, width: f32) {
        self.effect(span, center_of(cell), EffectKind::Burst(width));
    }

    /// Emits `count` particles in evenly spaced directions, with a little jitter.
    pub fn emit_particles(&mut self, moment: Seconds, cell: Cell, art: Art, count: u8, tint: Tint) {
        let first = self.random_fraction();
        for index in 0..count {
            let heading =
                Vec2::from_angle((first + (f32::from(index) + self.random_fraction() * 0.6) / f32::from(count)) * TAU);
            let velocity = heading * (1.9 + 1.9 * self.random_fraction()) - Vec2::Y * 1.3;
            let particle = Scatter::Particle {
                art,
                velocity,
                spin: 14.0 * self.random_fraction() - 7.0,
                width: 0.26 + 0.16 * self.random_fraction(),
                tint,
            };
            self.scatter(Span::new(moment, motion::PARTICLE), center_of(cell) + heading * 0.15, particle);
        }
    }

    pub fn show_points(&mut self, moment: Seconds, at: Vec2, points: u64) {
        // Keep the number away from the board's sides, where the screen's edge could cut it off.
        let at = at.with_x(at.x.clamp(0.75, self.level.spec().columns as f32 - 0.75));
        if points == 0 {
            return;
        }
        self.effect(Span::new(moment, motion::POINTS), at, EffectKind::Points(points));
        for goal in goals_for(self.level, Target::Score) {
            if self.stage.counters.remaining[goal] > 0 {
                self.fly_to_goal(Span::new(moment, motion::FLIGHT), at, Target::Score, goal);
            }
        }
    }

    /// A goal for points counts them when the star that `show_points` sends gets there.
    pub fn score(&mut self, moment: Seconds, points: u64) {
        self.cue(moment, Cue::Score(points));
        for index in goals_for(self.level, Target::Score) {
            let counted = points.min(self.stage.turn.needed[index]);
            self.stage.turn.needed[index] -= counted;
            if counted > 0 {
                let change = -i64::try_from(counted).unwrap_or(i64::MAX);
                self.cue(moment + motion::FLIGHT + motion::CLEAR / 2.0, Cue::Goal { index, change });
            }
        }
    }

    /// Flies one `target` from `at` to each goal that still needs it. Returns whether there was any.
    pub fn collect(&mut self, moment: Seconds, at: Vec2, target: Target) -> bool {
        let mut is_wanted = false;
        for index in goals_for(self.level, target) {
            let Some(left) = self.stage.turn.needed[index].checked_sub(1) else { continue };
            (self.stage.turn.needed[index], is_wanted) = (left, true);
            let flight = Span::new(moment, motion::FLIGHT + 0.15 * Seconds::from(self.random_fraction()));
            // An icon ticks its goal off as it lands.
            if !self.fly_to_goal(flight, at, target, index) {
                self.cue(flight.end, Cue::Goal { index, change: -1 });
            }
        }
        is_wanted
    }

    /// Returns false if there is no room for the icon.
    fn fly_to_goal(&mut self, flight: Span, at: Vec2, target: Target, goal: usize) -> bool {
        self.stage.turn.last_icon_lands = self.stage.turn.last_icon_lands.max(flight.end);
        let has_room = self.stage.effects.in_use() < MAX_EFFECTS - ROOM_FOR_SHOWS;
        if has_room {
            self.effect(flight, at, EffectKind::ToGoal { target, goal });
        }
        has_room
    }

    /// The board's size in cells.
    pub fn board_size(&self) -> Vec2 {
        Vec2::new(self.level.spec().columns as f32, self.level.spec().rows as f32)
    }

    /// Plays `count` notes up the scale, evenly through `span`.
    pub fn climb(&mut self, span: Span, sound: Sound, count: u32) {
        for step in 0..count {
            let moment = span.start + (span.end - span.start) * Seconds::from(step) / Seconds::from(count);
            self.cue(moment, Cue::Note(sound, step));
        }
    }

    /// A cosmetic random number from 0 to 1.
    pub fn random_fraction(&mut self) -> f32 {
        self.stage.cosmetic_rng.below(1 << 16) as f32 / (1 << 16) as f32
    }
}

fn goals_for(level: &Level, target: Target) -> impl Iterator<Item = usize> {
    level.spec().goals.iter().enumerate().filter(move |(_, goal)| goal.target == target).map(|(index, _)| index)
}
