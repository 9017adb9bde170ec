//! Plans a wave: it hands each event to the module that shows it, and shows the points.

use super::Beat;
use super::elements::{Schedule, is_element_step};
use super::timing::Timing;
use crate::engine::Seconds;
use crate::resources::Sound;
use crate::rules::match3::{Cause, CellMap, CellSet, Damage, Event};
use crate::screens::match3::stage::cue::Cue;
use crate::ui::motion;
use crate::views::board::center_of;
use glam::Vec2;

impl Beat<'_> {
    /// Plans one wave. `events` run from its start until the board begins to settle. Returns their number, since all are used.
    pub fn wave(&mut self, number: u32, events: &[Event]) -> usize {
        let timing = Timing::of(events, self.start, self.board_size() / 2.0, |cell| self.content(cell).piece());
        self.stage.turn.wave = number;
        self.stage.pace.count_wave();
        let (mut first_hit, mut hits_end) = (Seconds::MAX, self.start);
        let mut schedule = Schedule::starting_at(self.start);
        let (mut gathered, mut blast, mut flights) = (CellSet::EMPTY, None, 0);
        for &event in events {
            match event {
                Event::Group { cells, special: Some(special) } => gathered |= self.gather(cells, special, events),
                Event::Combo { .. } => self.wind_up_pair(&timing),
                Event::Converted { cell, piece } => self.convert(cell, piece, &timing),
                Event::Fired { source, blast: fired, .. } => {
                    blast = Some(fired);
                    self.fire(source, fired, &timing);
                }
                Event::Flight { source, target, flyer, cargo, .. } => {
                    self.fly(source, target, flyer, cargo.is_some(), flights, &timing);
                    flights += 1;
                }
                Event::Hit { cell, cause, damage, points, .. } => {
                    if !damage.is_to_frost() {
                        self.telegraph_hit(cell, cause, &timing);
                    }
                    let moment = schedule.next(cell, timing.hit(cell));
                    match damage {
                        Damage::Removed(piece) => {
                            self.stage.turn.removed += 1;
                            if !gathered.contains(cell) {
                                self.remove_piece(cell, piece, moment, (cause, blast), &timing);
                            }
                        }
                        Damage::Element(change) => {
                            let moment = schedule.next(change.cell, moment);
                            self.hit_element(cell, change, schedule.next(cell, moment))
                        }
                    }
                    hits_end = self.end;
                    self.score(timing.hit(cell), points);
                    first_hit = first_hit.min(timing.hit(cell));
                }
                Event::SpecialMade { cell, piece } => self.make_special(cell, piece),
                _ if is_element_step(&event) => self.element_step(event, hits_end, &mut schedule),
                _ => {}
            }
        }
        self.flinch_from_blasts(events, &timing);
        self.explain_lone_color(events, &timing);
        self.cue(first_hit.min(self.end), Cue::Note(Sound::Cascade, number - 1));
        self.show_wave_points(events, &timing);
        events.len()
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
                Cause::Combo => timing.pair.map(|pair| pair.center),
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
        // Single pieces, as in the finale, and the small shots of a volley are too many and score too little to get a popup each.
        let least = if timing.sources.len() > 6 { 70 } else { 30 };
        for cell in self.level.spec().cells.into_iter().filter(|&cell| credit[cell] >= least) {
            self.show_points(timing.gone(cell) + motion::CLEAR, center_of(cell), credit[cell]);
        }
    }
}
