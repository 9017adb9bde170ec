//! Works out when each hit of a wave is shown. The rules apply them all at once, but on screen a blast takes time to
//! travel.

use crate::engine::Seconds;
use crate::rules::match3::{Blast, Cause, Cell, CellMap, CellSet, Color, Event};
use crate::ui::motion;

pub struct Timing {
    start: Seconds,
    /// Multiplies every delay. It is below 1 if the wave was sped up to fit in `motion::LONGEST_WAVE`.
    pub time_scale: Seconds,
    /// The centre of the wave's combo, and the other piece.
    pub combo: Option<(Cell, Cell)>,
    pub converted: CellSet,
    /// When each cell is hit, and when its special fires: seconds from the start of the wave, before `time_scale` is
    /// applied.
    hit: CellMap<Seconds>,
    fired: CellMap<Seconds>,
    /// When a rainbow's ray, a flight, or a finale spark from the move counter is launched at the cell.
    launched: CellMap<Option<Seconds>>,
}

impl Timing {
    /// `color_at` returns a cell's colour at the start of the wave.
    pub fn of(events: &[Event], start: Seconds, color_at: impl Fn(Cell) -> Option<Color>) -> Self {
        let mut timing = Self {
            start,
            time_scale: 1.0,
            combo: None,
            converted: CellSet::EMPTY,
            hit: CellMap::filled(0.0),
            fired: CellMap::filled(0.0),
            launched: CellMap::filled(None),
        };
        let mut firing = Firing { blast: Blast::EveryColor, targets: 0.0, reached: 0.0 };
        // Its source, and how many left there before it.
        let mut last_flight = (None, 0.0);
        let mut latest: Seconds = 0.0;
        for (index, &event) in events.iter().enumerate() {
            match event {
                Event::Combo { center, partner } => timing.combo = Some((center, partner)),
                Event::Converted { cell, .. } => {
                    timing.launched[cell] =
                        Some(motion::COMBO_CHARGE + Seconds::from(timing.converted.len()) * motion::BETWEEN_RAYS);
                    timing.converted |= CellSet::of(cell);
                }
                Event::Fired { source, blast, .. } => {
                    let targets = events[index + 1..].iter().take_while(|event| !matches!(event, Event::Fired { .. }));
                    let targets =
                        targets.filter(|event| is_first_hit(event, Cause::Blast { source })).count() as Seconds;
                    firing = Firing { blast, targets, reached: 0.0 };
                    timing.fired[source] = timing.hit[source] + motion::FUSE_LAG;
                }
                Event::Flight { source, target, .. } => {
                    let earlier = if last_flight.0 == Some(source) { last_flight.1 + 1.0 } else { 0.0 };
                    last_flight = (Some(source), earlier);
                    timing.launched[target] = Some(timing.hit[source] + earlier * motion::BETWEEN_FLYERS);
                }
                Event::Hit { damage, .. } if damage.is_to_frost() => {}
                Event::Hit { cell, cause, .. } => {
                    timing.hit[cell] = timing.time_of(cell, cause, &mut firing, &color_at);
                    latest = latest.max(timing.hit[cell]);
                }
                _ => {}
            }
        }
        // In a combo of two rainbows, both are removed at the same time.
        if let Some((center, other)) = timing.combo
            && color_at(other).is_none()
        {
            timing.hit[other] = timing.hit[center];
        }
        timing.time_scale = (motion::LONGEST_WAVE / latest).min(1.0);
        timing
    }

    pub fn hit(&self, cell: Cell) -> Seconds {
        self.start + self.hit[cell] * self.time_scale
    }

    pub fn fired(&self, cell: Cell) -> Seconds {
        self.start + self.fired[cell] * self.time_scale
    }

    pub fn launched(&self, cell: Cell) -> Option<Seconds> {
        self.launched[cell].map(|offset| self.start + offset * self.time_scale)
    }

    fn time_of(
        &mut self,
        cell: Cell,
        cause: Cause,
        firing: &mut Firing,
        color_at: impl Fn(Cell) -> Option<Color>,
    ) -> Seconds {
        let hit_index = firing.reached;
        firing.reached += 1.0;
        match cause {
            Cause::Line => 0.0,
            Cause::Combo => motion::COMBO_CHARGE,
            Cause::Fired => motion::WIND_UP,
            Cause::Flight { .. } => self.launched[cell].unwrap_or(0.0) + motion::FLYER,
            Cause::Mallet => motion::TOOL_SWING,
            Cause::Beside { piece } => self.hit[piece] + motion::FUSE_LAG,
            Cause::Leftover => hit_index * motion::BETWEEN_SHOTS * 1.5,
            Cause::SpareMove => {
                let launch_time = hit_index * motion::BETWEEN_SPARKS;
                self.launched[cell] = Some(launch_time);
                launch_time + motion::FLIGHT
            }
            Cause::Blast { source } => self.time_of_blast(cell, source, firing, hit_index, color_at(cell)),
        }
    }

    fn time_of_blast(
        &mut self,
        cell: Cell,
        source: Cell,
        firing: &Firing,
        hit_index: Seconds,
        color: Option<Color>,
    ) -> Seconds {
        let fired = self.fired[source];
        let all_reached = fired + firing.targets * motion::BETWEEN_RAYS + motion::RAY + motion::CLEAR;
        // The rainbow itself is not removed until its rays have finished.
        let (moment, rainbow_done) = match firing.blast {
            Blast::Line(_) | Blast::Cross { .. } => {
                let along = source.column.abs_diff(cell.column).max(source.row.abs_diff(cell.row));
                return fired + Seconds::from(along) * motion::BEAM_PER_CELL;
            }
            Blast::Diamond { .. } | Blast::Beside => {
                return fired + Seconds::from(source.steps_to(cell)) * motion::SHOCK_PER_CELL;
            }
            Blast::Volley(_) => (all_reached + hit_index * motion::BETWEEN_SHOTS, all_reached),
            Blast::Color(_) => {
                self.launched[cell] = Some(fired + hit_index * motion::BETWEEN_RAYS);
                (all_reached, all_reached)
            }
            Blast::EveryColor => {
                let launch_time =
                    fired + color.map_or(0.0, |color| Seconds::from(color as u8)) * motion::BETWEEN_COLORS;
                self.launched[cell] = Some(launch_time);
                (launch_time + motion::BETWEEN_COLORS, launch_time + motion::BETWEEN_COLORS)
            }
        };
        self.hit[source] = self.hit[source].max(rainbow_done);
        moment
    }
}

/// The blast whose hits are being timed: its number of targets, and how many have been timed so far.
struct Firing {
    blast: Blast,
    targets: Seconds,
    reached: Seconds,
}

fn is_first_hit(event: &Event, wanted: Cause) -> bool {
    matches!(*event, Event::Hit { cause, damage, .. } if cause == wanted && !damage.is_to_frost())
}
