//! The second half of a wave's animation: damage, removed pieces, new specials and points.

use super::Beat;
use super::elements::{Schedule, is_element_step};
use super::timing::Timing;
use crate::engine::{Ease, Seconds, Span, Tint};
use crate::resources::{Art, Sound, animal};
use crate::rules::match3::{Cause, Cell, CellMap, CellSet, Content, Damage, Event, Piece, Target};
use crate::screens::match3::stage::actor::{Animation, Movement, MovementPath};
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::flyer::Flyer;
use crate::ui::{motion, palette};
use crate::views::board::center_of;
use glam::Vec2;

impl Beat<'_> {
    /// Plans one wave. `events` run from its start until the board begins to settle. Returns their number, since all are used.
    pub fn wave(&mut self, number: u32, events: &[Event]) -> usize {
        let timing = Timing::of(events, self.start, |cell| self.content(cell).piece()?.color());
        self.stage.turn.wave = number;
        self.stage.pace.count_wave();
        let (mut first_hit, mut hits_end) = (Seconds::MAX, self.start);
        let mut schedule = Schedule::starting_at(self.start);
        for &event in events {
            match event {
                Event::Group { cells, special: Some(special) } => self.merge_into_special(cells, special, events),
                Event::Combo { center, partner } => self.charge(center, partner, &timing),
                Event::Converted { cell, piece } => self.convert(cell, piece, &timing),
                Event::Fired { source, blast, .. } => self.fire(source, blast, &timing),
                Event::Flight { source, target, flyer, cargo, .. } => {
                    self.fly(source, target, Flyer { color: flyer, cargo, target: center_of(target) }, &timing)
                }
                Event::Hit { cell, cause, damage, points, .. } => {
                    if !damage.is_to_frost() {
                        self.telegraph_hit(cell, cause, &timing);
                    }
                    let moment = schedule.next(cell, timing.hit(cell));
                    match damage {
                        Damage::Removed(piece) => self.remove_piece(cell, piece, moment),
                        Damage::Element(change) => {
                            let moment = schedule.next(change.cell, moment);
                            self.hit_element(cell, change, schedule.next(cell, moment))
                        }
                    }
                    hits_end = self.end;
                    self.cue(timing.hit(cell), Cue::Score(points));
                    first_hit = first_hit.min(timing.hit(cell));
                }
                Event::SpecialMade { cell, piece } => self.make_special(cell, piece),
                _ if is_element_step(&event) => self.element_step(event, hits_end, &mut schedule),
                _ => {}
            }
        }
        self.explain_lone_color(events, &timing);
        self.cue(first_hit.min(self.end), Cue::Note(Sound::Cascade, number - 1));
        self.show_wave_points(events, &timing);
        events.len()
    }

    /// Moves the matched pieces into the cell where they make a special.
    fn merge_into_special(&mut self, cells: CellSet, special: Cell, events: &[Event]) {
        for &event in events {
            if let Event::Hit { cell, cause: Cause::Line, damage: Damage::Removed(piece), .. } = event
                && cells.contains(cell)
                && !piece.is_special()
            {
                let movement = Movement::glide(
                    cell,
                    special,
                    Span::new(self.start, motion::CLEAR),
                    Ease::In,
                    MovementPath::Straight,
                );
                self.move_actor(self.stage.grid[cell], movement);
            }
        }
    }

    fn make_special(&mut self, cell: Cell, piece: Piece) {
        let moment = self.start + motion::CLEAR * 0.7;
        self.spawn_actor(cell, Content::Piece(piece), moment);
        self.animate(cell, moment, Animation::Appear, motion::APPEAR);
        self.bloom(Span::new(moment, 0.45), cell, Art::FxSunburst, 3.0, palette::PALE_GOLD);
        self.emit_particles(moment, cell, Art::FxSparkle, 5, Tint::WHITE);
        self.sound(moment, Sound::Special);
        let icon = piece.color().map_or(Art::Rainbow, |color| animal(color).faces[2]);
        self.collect(moment, center_of(cell), Target::Specials, icon);
        self.extend_to(moment + motion::APPEAR * 0.6);
    }

    fn remove_piece(&mut self, cell: Cell, piece: Piece, moment: Seconds) {
        self.stage.turn.removed += 1;
        self.remove_actor(cell, moment, Animation::Clear, motion::CLEAR);
        self.burst(Span::new(moment + motion::CLEAR * 0.5, 0.22), cell, 1.3);
        self.sound(moment, Sound::Clear);
        let Some(color) = piece.color() else { return self.emit_particles(moment, cell, Art::FxStar, 10, Tint::WHITE) };
        self.emit_particles(moment + motion::CLEAR * 0.5, cell, Art::FxPetal, 4, animal(color).tint);
        self.collect(moment + motion::CLEAR, center_of(cell), Target::Color(color), animal(color).faces[2]);
    }

    /// Shows one score popup for each match and each blast. One for each piece would hide the board.
    fn show_wave_points(&mut self, events: &[Event], timing: &Timing) {
        let mut credit = CellMap::filled(0);
        let mut credited_to = CellMap::filled(None);
        for &event in events {
            let Event::Hit { cell, cause, points, .. } = event else { continue };
            let earner = match cause {
                Cause::Blast { source } => credited_to[source].filter(|_| timing.hit(source) == self.start),
                Cause::Beside { piece } => credited_to[piece],
                Cause::Combo => timing.combo.map(|(center, _)| center),
                _ => None,
            };
            let source = if let Cause::Blast { source } = cause { source } else { cell };
            let earner = earner.unwrap_or(source);
            credited_to[cell] = Some(earner);
            credit[earner] += points;
        }
        for &event in events {
            let Event::Group { cells, special } = event else { continue };
            let middle = cells.into_iter().map(center_of).sum::<Vec2>() / cells.len() as f32;
            let points = cells.into_iter().map(|cell| std::mem::take(&mut credit[cell])).sum();
            let clear_of_special = special.map_or(middle, |special| center_of(special) - Vec2::Y * 0.6);
            self.show_points(self.start + motion::CLEAR * 0.5, clear_of_special, points);
        }
        // Single pieces, as in the finale, are too many and score too little to get a popup each.
        const MIN_POINTS_SHOWN: u64 = 30;
        for cell in self.level.spec().cells.into_iter().filter(|&cell| credit[cell] >= MIN_POINTS_SHOWN) {
            self.show_points(timing.hit(cell) + motion::CLEAR, center_of(cell), credit[cell]);
        }
    }
}
