//! Falling. The rules give one-cell steps in a safe order; here each is given a time, so that every piece falls
//! freely under gravity until it catches up with the one ahead.

use super::Beat;
use crate::engine::{Seconds, Span, Tint};
use crate::resources::{Art, Sound};
use crate::rules::match3::{Cell, CellMap, CellSet, Content, Event, FallDirection, Kind, Target};
use crate::screens::match3::stage::actor::{Easing, Movement, MovementPath};
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::effect::EffectKind;
use crate::ui::motion;
use crate::views::board::{Look, center_of};
use glam::{Vec2, vec2};

/// A piece that waits longer than this for the one below loses its speed, and starts again from rest.
const MAX_WAIT_AT_SPEED: Seconds = 0.04;
const THUD: Seconds = 0.32;

/// A fall of one cell, with its starting and final speeds in cells a second.
#[derive(Clone, Copy)]
struct Step {
    span: Span,
    speeds: [f32; 2],
}

struct FallSchedule {
    /// The step that brought each cell's current piece.
    arrivals: CellMap<Option<Step>>,
    /// The step by which a piece last left each cell.
    departures: CellMap<Option<Step>>,
}

impl Beat<'_> {
    /// Plans the falls at the start of `events`. Returns the number of events used.
    pub fn fall(&mut self, events: &[Event]) -> usize {
        let mut schedule = FallSchedule { arrivals: CellMap::filled(None), departures: CellMap::filled(None) };
        let mut taken = 0;
        for &event in events {
            match event {
                Event::Fell { from, to, direction } => self.step_down(&mut schedule, from, to, direction),
                Event::Entered { cell, content } => self.enter(&mut schedule, cell, content),
                Event::Left { cell, kind, points } => self.exit(&mut schedule, cell, kind, points),
                _ => break,
            }
            taken += 1;
        }
        let landed: CellSet =
            self.level.spec().cells.into_iter().filter(|&cell| schedule.arrivals[cell].is_some()).collect();
        for cell in landed {
            let Some(Step { span: Span { end: moment, .. }, speeds: [_, speed] }) = schedule.arrivals[cell] else {
                continue;
            };
            self.land(cell, moment, speed / motion::TOP_FALL_SPEED);
            self.extend_to(moment + motion::LANDING);
        }
        taken
    }

    /// `force` is from 0 to 1. The board does not wait for the rebound.
    pub fn land(&mut self, cell: Cell, moment: Seconds, force: f32) {
        self.animate(cell, moment, Animation::Thud(force), THUD);
        self.sound(moment, Sound::Land);
    }

    fn step_down(&mut self, schedule: &mut FallSchedule, from: Cell, to: Cell, direction: FallDirection) {
        let (ready, speed) =
            schedule.arrivals[from].take().map_or((self.start, 0.0), |step| (step.span.end, step.speeds[1]));
        let ahead = schedule.departures[to];
        let start = ahead.map_or(ready, |ahead| ahead.span.start.max(ready));
        let step = Step::from_speed(start, if start - ready > MAX_WAIT_AT_SPEED { 0.0 } else { speed }).behind(ahead);
        let path = if direction == FallDirection::Portal {
            MovementPath::Warp { out: Vec2::Y, into: Vec2::Y }
        } else {
            MovementPath::Straight
        };
        let actor = self.stage.grid[from].take();
        self.stage.grid[to] = actor;
        self.move_actor(actor, step.movement(from, to, path));
        schedule.departures[from] = Some(step);
        schedule.arrivals[to] = Some(step);
        if direction == FallDirection::Portal {
            self.sound(start, Sound::Portal);
            for edge in [center_of(from) + vec2(0.0, 0.5), center_of(to) - vec2(0.0, 0.5)] {
                self.effect(
                    Span::new(start, 0.25),
                    edge,
                    EffectKind::Bloom { art: Art::FxSparkle, width: 1.0, tint: Tint::WHITE },
                );
            }
        }
    }

    /// A new piece copies the timing of the piece that left its cell, as if it had been falling behind the frame.
    fn enter(&mut self, schedule: &mut FallSchedule, cell: Cell, content: Content) {
        let step = schedule.departures[cell].unwrap_or(Step::from_speed(self.start, 0.0));
        let actor = self.spawn_actor(cell, content, step.span.start);
        self.move_actor(actor, step.movement(cell, cell, MovementPath::Entry));
        if let Some(element) = content.element() {
            self.grow_goal(element.kind, step.span.start);
        }
        schedule.arrivals[cell] = Some(step);
    }

    fn exit(&mut self, schedule: &mut FallSchedule, cell: Cell, kind: Kind, points: u64) {
        let moment = schedule.arrivals[cell].take().map_or(self.start, |step| step.span.end);
        self.remove_actor(cell, moment, Animation::Exit, motion::ACORN_EXIT);
        schedule.departures[cell] = Some(Step::from_speed(moment, 0.0));
        let (gone, below) = (moment + motion::ACORN_EXIT, center_of(cell) + vec2(0.0, 0.6));
        self.effect(Span::new(gone - 0.04, 0.3), below, EffectKind::Burst(1.6));
        self.emit_particles(gone, cell, Art::FxStar, 6, Tint::WHITE);
        self.collect(gone, below, Target::Element(kind));
        self.show_points(gone, center_of(cell), points);
        self.score(gone, points);
        self.sound(moment, Look::of(kind).gone_sound);
    }
}

impl Step {
    fn from_speed(start: Seconds, speed: f32) -> Self {
        let first = speed.max(motion::FIRST_FALL_SPEED);
        let last = (first * first + 2.0 * motion::GRAVITY).sqrt().min(motion::TOP_FALL_SPEED);
        Self { span: Span::new(start, (2.0 / (first + last)).into()), speeds: [first, last] }
    }

    /// Slows this step, if needed, so that it does not end before the piece `ahead` has left the cell.
    fn behind(self, ahead: Option<Step>) -> Self {
        match ahead.filter(|ahead| ahead.span.end > self.span.end) {
            Some(ahead) => Self { span: Span { end: ahead.span.end, ..self.span }, ..ahead },
            None => self,
        }
    }

    fn movement(self, from: Cell, to: Cell, path: MovementPath) -> Movement {
        let [first, last] = self.speeds;
        Movement {
            from: center_of(from),
            to: center_of(to),
            span: self.span,
            easing: Easing::Falling(2.0 * first / (first + last)),
            path,
        }
    }
}
