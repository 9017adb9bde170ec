//! Animates elements: taking hits, and what they do at the end of a wave and after a move.

use super::Beat;
use crate::engine::{Ease, Seconds, Span, Tint};
use crate::resources::{Art, Sound};
use crate::rules::match3::{Cell, CellMap, CellSet, Change, Content, Element, Event, Goes, Kind, Shape, Slot, Target};
use crate::screens::match3::stage::actor::{ActorCommand, Movement, MovementPath};
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::EffectKind;
use crate::ui::{motion, palette};
use crate::views::board::{Look, center_of, frame_of, is_bank};
use glam::Vec2;

/// The time of the latest change that has been planned for each cell. Later changes wait for it, because the blasts of
/// a wave are not shown in the order in which the rules applied them.
pub struct Schedule(CellMap<Seconds>);

impl Schedule {
    pub fn starting_at(start: Seconds) -> Self {
        Self(CellMap::filled(start))
    }

    /// The time for the next change of `cell`, which is `wanted` if that is late enough.
    pub fn next(&mut self, cell: Cell, wanted: Seconds) -> Seconds {
        self.0[cell] = self.0[cell].max(wanted);
        self.0[cell]
    }
}

/// Whether the event is something that an element does without being hit.
pub fn is_element_step(event: &Event) -> bool {
    match event {
        Event::Left { kind, .. } => kind.rule().goes == Goes::AtTrailEnd,
        _ => matches!(event, Event::Changed { .. } | Event::Thrown { .. } | Event::Walked { .. }),
    }
}

impl Beat<'_> {
    /// Shows a hit that lands on `cell`. For a pumpkin, that may not be the cell that changes.
    pub fn hit_element(&mut self, cell: Cell, change: Change, moment: Seconds) {
        let look = Look::of(change.kind);
        let is_thick_frost = change.kind == Kind::Frost && change.after.is_some();
        let particle = if is_thick_frost { Art::FxSnow } else { look.particle };
        self.emit_particles(moment, cell, particle, if change.after.is_none() { 6 } else { 4 }, Tint::WHITE);
        self.sound(moment, if change.after.is_none() { look.gone_sound } else { look.hit_sound });
        self.show_change(change, moment, Animation::Knock);
    }

    /// Plans the steps at the start of `events`, which are outside any wave. Returns the number of events used.
    pub fn element_steps(&mut self, events: &[Event]) -> usize {
        let (mut schedule, start) = (Schedule::starting_at(self.start), self.start);
        let steps = events.iter().take_while(|event| is_element_step(event));
        steps.map(|&event| self.element_step(event, start, &mut schedule)).count()
    }

    /// Plans one step. `after_hits` is when the last hit of its wave has been shown.
    pub fn element_step(&mut self, event: Event, after_hits: Seconds, schedule: &mut Schedule) {
        match event {
            Event::Changed { change, source, points } => {
                let moment = self.lead_up_to(change, source, after_hits, schedule);
                self.score(moment, points);
                if change.kind.rule().slot == Slot::Buried {
                    self.show_points(moment, center_of(change.cell), points);
                }
            }
            Event::Thrown { from, to, element } => self.throw(from, to, element, schedule.next(to, after_hits)),
            Event::Walked { from, to } => {
                let span = Span::new(schedule.next(from, after_hits).max(schedule.next(to, 0.0)), motion::STEP);
                let walker = self.stage.grid[from].take();
                self.stage.grid[to] = walker;
                self.move_actor(walker, Movement::glide(from, to, span, Ease::InOut, MovementPath::Hop));
                self.cue(schedule.next(to, span.end), Cue::TrailWalked(to));
                self.sound(span.start, Sound::Hedgehog);
            }
            Event::Left { cell, kind, points } => {
                let moment = schedule.next(cell, after_hits);
                self.celebrate(cell, kind, moment);
                self.show_change(Change { cell, kind, after: None, counts: true }, moment, Animation::Change);
                self.show_points(moment, center_of(cell), points);
                self.score(moment, points);
            }
            _ => {}
        }
    }

    /// Shows a change that is not a hit, with whatever leads up to it. Returns its time.
    fn lead_up_to(
        &mut self,
        change: Change,
        source: Option<Cell>,
        after_hits: Seconds,
        schedule: &mut Schedule,
    ) -> Seconds {
        let (Change { cell, kind, after, .. }, look) = (change, Look::of(change.kind));
        let wanted = source.map_or(after_hits, |source| schedule.next(source, 0.0));
        let moment = match (kind.rule().goes, source) {
            (Goes::By(key), Some(source)) => {
                let flight = Span::new(wanted, motion::TOSS);
                self.effect(
                    flight,
                    center_of(source),
                    EffectKind::Toss { art: Look::of(key).icon, to: center_of(cell) },
                );
                let moment = schedule.next(cell, flight.end);
                self.hit_element(cell, change, moment);
                return moment;
            }
            (Goes::Grows, _) => {
                let growth = Span::new(schedule.next(cell, 0.0), motion::APPEAR);
                self.effect(growth, center_of(cell), EffectKind::Grow(look.frames[0]));
                self.emit_particles(growth.start, cell, look.particle, 3, Tint::WHITE);
                self.sound(growth.start, look.hit_sound);
                // The board need not wait for it.
                self.cue(growth.end, Cue::Layer(change));
                self.collect(growth.end, center_of(cell), Target::Element(kind));
                return growth.start;
            }
            // The last lantern is seen to light before they all go.
            (Goes::WhenAllLit, _) if after.is_none() => {
                self.animate(cell, schedule.next(cell, wanted), Animation::Charge, motion::LANTERNS_GLOW);
                schedule.next(cell, wanted + motion::LANTERNS_GLOW)
            }
            _ => schedule.next(cell, wanted),
        };
        match (kind.rule().slot, after) {
            (Slot::Cover, None) => {
                self.effect(Span::new(moment, motion::MIST_LIFT), center_of(cell), EffectKind::Mist(cell))
            }
            (Slot::Buried, _) => {
                if let Some(&gnome) = self.level.spec().gnomes.iter().find(|gnome| gnome.at == cell) {
                    self.effect(Span::new(moment, motion::GNOME_LEAP), Vec2::ZERO, EffectKind::Gnome(gnome));
                }
            }
            _ => {}
        }
        if change.counts {
            self.celebrate(cell, kind, moment);
        } else if kind.rule().slot == Slot::Falling {
            self.sound(moment, Sound::Shell);
        }
        let animation = if kind.rule().shape == Shape::Chain { Animation::Change } else { Animation::Land };
        self.show_change(change, moment, animation);
        moment
    }

    fn celebrate(&mut self, cell: Cell, kind: Kind, moment: Seconds) {
        let look = Look::of(kind);
        self.bloom(Span::new(moment, 0.45), cell, Art::FxSunburst, 3.0, palette::PALE_GOLD);
        self.emit_particles(moment, cell, look.particle, 7, Tint::WHITE);
        self.sound(moment, look.gone_sound);
    }

    /// Makes the stage show `change` from `moment` on. An element that stays plays `animation`.
    fn show_change(&mut self, change: Change, moment: Seconds, animation: Animation) {
        let (Change { cell, kind, after, counts }, look, rule) = (change, Look::of(change.kind), change.kind.rule());
        let middle = center_of(cell) + if rule.shape == Shape::Square { 0.5 } else { 0.0 };
        self.cue(moment, Cue::Layer(change));
        match after {
            _ if rule.slot.is_over_cell() && !is_bank(kind) => {
                self.command_actor(self.stage.grid[cell], moment, ActorCommand::SetOver(after));
                self.animate(cell, moment, animation, motion::KNOCK);
            }
            _ if !rule.slot.is_in_cell() => {}
            Some(element) => self.transform(cell, moment, Content::Element(element), animation),
            None => {
                self.remove_actor(cell, moment, Animation::Clear, motion::CLEAR);
                let puff = EffectKind::Bloom { art: Art::FxPuff, width: 1.4, tint: look.dust };
                self.effect(Span::new(moment, 0.3), center_of(cell), puff);
            }
        }
        self.extend_to(moment + motion::CLEAR);
        if counts {
            self.collect(moment, middle, Target::Element(kind));
        }
    }

    fn throw(&mut self, from: Cell, to: Cell, element: Element, moment: Seconds) {
        let flight = Span::new(moment, motion::TOSS);
        if let Some(art) = frame_of(element) {
            self.effect(flight, center_of(from), EffectKind::Toss { art, to: center_of(to) });
        }
        self.animate(from, moment, Animation::Land, motion::APPEAR);
        self.remove_actor(to, flight.end - motion::CLEAR, Animation::Shrink, motion::CLEAR);
        self.spawn_actor(to, Content::Element(element), flight.end);
        self.animate(to, flight.end, Animation::Land, motion::LANDING);
        self.sound(flight.end, Sound::Land);
        self.grow_goal(element.kind, flight.end);
    }

    /// Plans the moles at the start of `events` that can dig at once. Returns the number of events used.
    pub fn burrow(&mut self, events: &[Event]) -> usize {
        let (span, mut used) = (Span::new(self.start, motion::BURROW), CellSet::EMPTY);
        for &event in events {
            let Event::Burrowed { from, to } = event else { break };
            if used.contains(to) {
                break;
            }
            used |= CellSet::from_iter([from, to]);
            let (mole, piece) = (self.content(from), self.stage.grid[to]);
            let surfaces = span.start.midpoint(span.end);
            self.remove_actor(from, span.start, Animation::Shrink, surfaces - span.start);
            self.stage.grid[from] = piece;
            self.move_actor(piece, Movement::glide(to, from, span, Ease::InOut, MovementPath::Curved));
            self.spawn_actor(to, mole, surfaces);
            self.animate(to, surfaces, Animation::Appear, span.end - surfaces);
            for (cell, moment) in [(from, span.start), (to, surfaces)] {
                self.emit_particles(moment, cell, Art::FxSoil, 6, Tint::WHITE);
            }
            self.sound(span.start, Sound::Dig);
        }
        used.len() as usize / 2
    }

    /// One more of `kind` is on the board, so a goal to clear them all needs one more.
    pub fn grow_goal(&mut self, kind: Kind, moment: Seconds) {
        for (index, goal) in self.level.spec().goals.iter().enumerate() {
            if goal.target == Target::Element(kind) && goal.count.is_none() {
                self.stage.turn.needed[index] += 1;
                self.cue(moment, Cue::Goal { index, change: 1 });
            }
        }
    }
}
