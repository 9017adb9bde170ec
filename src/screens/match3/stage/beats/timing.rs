//! Works out when each hit of a wave is shown. The rules apply them all at once, but on screen a special winds up, and
//! its blast takes time to travel.

use super::pair::{Pair, PairKind, RAINBOW_WIND_UP};
use crate::engine::Seconds;
use crate::rules::match3::{Blast, Cause, Cell, CellMap, CellSet, Damage, Event, Piece};
use crate::ui::motion;
use crate::views::board::center_of;
use glam::Vec2;

/// The time that each kind of blast takes to cross a cell.
pub const ROCKET_PER_CELL: Seconds = 0.04;
pub const GIANT_PER_CELL: Seconds = 0.06;
pub const SHOCK_PER_CELL: Seconds = 0.045;
pub const BOW_PER_CELL: Seconds = 0.095;
/// Giant rockets sweep the rows, and this much later the columns.
pub const BETWEEN_GIANTS: Seconds = 0.34;
const BETWEEN_RAYS: Seconds = 0.03;
const BETWEEN_FLYERS: Seconds = 0.12;
const BETWEEN_LEFTOVERS: Seconds = 0.16;
/// A board full of new specials is held for a moment before they go off.
const BEFORE_VOLLEY: Seconds = 0.14;
/// From a hit to the side hit that it causes.
const LAG: Seconds = 0.04;
/// A wave that would take longer, after any pair's wind-up, is sped up to fit.
const LONGEST_WAVE: Seconds = 2.2;
/// A wave with more blasts than this in its chain reactions is crowded.
const CROWD: u32 = 16;

pub struct Timing {
    start: Seconds,
    /// The middle of the board.
    pub middle: Vec2,
    /// Multiplies every delay after a pair's wind-up. It is below 1 if the wave was sped up to fit in `LONGEST_WAVE`.
    pub time_scale: Seconds,
    pub pair: Option<Pair>,
    pub converted: CellSet,
    /// The cells that blasts set out from.
    pub sources: CellSet,
    /// The specials that the finale sets off one by one.
    in_turn: CellSet,
    latest: Seconds,
    removed: CellMap<Option<Piece>>,
    /// When each cell is hit, and when its special fires: seconds from the start of the wave, before `time_scale` is
    /// applied.
    hit: CellMap<Seconds>,
    fired: CellMap<Seconds>,
    /// When a rainbow's ray, a flight, or a finale spark from the move counter is launched at the cell.
    launched: CellMap<Option<Seconds>>,
}

/// The blast whose hits are being timed: its number of targets, and how many have been timed so far.
struct Firing {
    blast: Blast,
    targets: Seconds,
    reached: Seconds,
}

impl Timing {
    /// `piece_at` returns a cell's piece at the start of the wave.
    pub fn of(events: &[Event], start: Seconds, middle: Vec2, piece_at: impl Fn(Cell) -> Option<Piece>) -> Self {
        let mut timing = Self {
            start,
            middle,
            time_scale: 1.0,
            pair: None,
            converted: CellSet::EMPTY,
            sources: CellSet::EMPTY,
            in_turn: CellSet::EMPTY,
            latest: 0.0,
            removed: CellMap::filled(None),
            hit: CellMap::filled(0.0),
            fired: CellMap::filled(0.0),
            launched: CellMap::filled(None),
        };
        let mut firing = Firing { blast: Blast::EveryColor, targets: 0.0, reached: 0.0 };
        // Its source, and how many left there before it.
        let mut last_flight = (None, 0.0);
        for (index, &event) in events.iter().enumerate() {
            match event {
                Event::Combo { center, partner } => {
                    let pieces = piece_at(center).zip(piece_at(partner));
                    timing.pair = pieces.map(|(one, other)| Pair::of((center, one), (partner, other)));
                }
                Event::Converted { cell, .. } => {
                    timing.launched[cell] =
                        Some(timing.wind_up() + Seconds::from(timing.converted.len()) * BETWEEN_RAYS);
                    timing.converted |= CellSet::of(cell);
                }
                Event::Fired { source, blast, .. } => {
                    let targets = events[index + 1..].iter().take_while(|event| !matches!(event, Event::Fired { .. }));
                    let targets =
                        targets.filter(|event| is_first_hit(event, Cause::Blast { source })).count() as Seconds;
                    firing = Firing { blast, targets, reached: 0.0 };
                    timing.fired[source] = timing.hit[source] + timing.wind_up_of(source);
                    timing.sources |= CellSet::of(source);
                }
                Event::Flight { source, target, .. } => {
                    let earlier = if last_flight.0 == Some(source) { last_flight.1 + 1.0 } else { 0.0 };
                    last_flight = (Some(source), earlier);
                    let ready = timing.hit[source].max(timing.fired[source]);
                    timing.launched[target] = Some(ready + earlier * BETWEEN_FLYERS);
                }
                Event::Hit { damage, .. } if damage.is_to_frost() => {}
                Event::Hit { cell, cause, damage, .. } => {
                    if let Damage::Removed(piece) = damage {
                        timing.removed[cell] = Some(piece);
                    }
                    timing.hit[cell] = timing.time_of(cell, cause, &mut firing);
                    timing.latest = timing.latest.max(timing.hit[cell]);
                }
                _ => {}
            }
        }
        timing.time_scale = LONGEST_WAVE / (timing.latest - timing.wind_up()).max(LONGEST_WAVE);
        timing
    }

    pub fn hit(&self, cell: Cell) -> Seconds {
        self.moment(self.hit[cell])
    }

    /// When the special in `cell` begins to wind up.
    pub fn primed(&self, cell: Cell) -> Seconds {
        self.moment(self.fired[cell] - self.wind_up_of(cell))
    }

    pub fn fired(&self, cell: Cell) -> Seconds {
        self.moment(self.fired[cell])
    }

    /// When the piece in `cell` has been hit, and has fired if it is a special.
    pub fn gone(&self, cell: Cell) -> Seconds {
        self.hit(cell).max(self.fired(cell))
    }

    pub fn last_hit(&self) -> Seconds {
        self.moment(self.latest)
    }

    pub fn launched(&self, cell: Cell) -> Option<Seconds> {
        self.launched[cell].map(|offset| self.moment(offset))
    }

    pub fn removed(&self, cell: Cell) -> Option<Piece> {
        self.removed[cell]
    }

    /// The kind of the pair that is centred on `cell`, if there is one.
    pub fn pair_at(&self, cell: Cell) -> Option<PairKind> {
        self.pair.filter(|pair| pair.center == cell).map(|pair| pair.kind)
    }

    /// Whether so many blasts go off that each must be drawn plainly.
    pub fn is_crowded(&self) -> bool {
        (self.sources - self.converted - self.in_turn).len() > CROWD
    }

    fn wind_up(&self) -> Seconds {
        self.pair.map_or(0.0, Pair::wind_up)
    }

    fn wind_up_of(&self, source: Cell) -> Seconds {
        match self.removed[source] {
            _ if self.pair_at(source).is_some() => 0.0,
            Some(Piece::Blaster(..) | Piece::Flyer(_)) => 0.11,
            Some(Piece::Bomb(_)) => 0.2,
            Some(Piece::Rainbow) => RAINBOW_WIND_UP,
            _ => 0.0,
        }
    }

    fn moment(&self, offset: Seconds) -> Seconds {
        let unscaled = offset.min(self.wind_up());
        self.start + unscaled + (offset - unscaled) * self.time_scale
    }

    fn time_of(&mut self, cell: Cell, cause: Cause, firing: &mut Firing) -> Seconds {
        let hit_index = firing.reached;
        firing.reached += 1.0;
        match cause {
            Cause::Line | Cause::Fired => 0.0,
            Cause::Combo => self.wind_up(),
            Cause::Flight { source } => {
                let flight = match self.pair_at(source) {
                    None => 0.56,
                    Some(PairKind::FlyerBomb) => 0.9,
                    Some(_) => 0.72,
                };
                self.launched[cell].unwrap_or(0.0) + flight
            }
            Cause::Mallet => motion::TOOL_SWING,
            Cause::Beside { piece } => self.hit[piece] + LAG,
            Cause::Leftover => {
                self.in_turn |= CellSet::of(cell);
                hit_index * BETWEEN_LEFTOVERS
            }
            Cause::SpareMove => {
                let launch_time = hit_index * motion::BETWEEN_SPARKS;
                self.launched[cell] = Some(launch_time);
                launch_time + motion::FLIGHT
            }
            Cause::Blast { source } => self.time_of_blast(cell, source, firing, hit_index),
        }
    }

    fn time_of_blast(&mut self, cell: Cell, source: Cell, firing: &Firing, hit_index: Seconds) -> Seconds {
        let fired = self.fired[source];
        let apart = (center_of(cell) - center_of(source)).abs();
        let all_reached = fired + firing.targets * BETWEEN_RAYS + motion::RAY + motion::CLEAR;
        let moment = match firing.blast {
            Blast::Line(_) | Blast::Cross { reach: 0 } => {
                return fired + Seconds::from(apart.max_element()) * ROCKET_PER_CELL;
            }
            // A giant's nose is a cell ahead of its middle.
            Blast::Cross { .. } => {
                let (wait, along) = if apart.y < 1.5 { (0.0, apart.x) } else { (BETWEEN_GIANTS, apart.y) };
                return fired + wait + Seconds::from(along - 1.0).max(0.0) * GIANT_PER_CELL;
            }
            Blast::Diamond { .. } | Blast::Beside => return fired + Seconds::from(apart.length()) * SHOCK_PER_CELL,
            Blast::EveryColor => return fired + Seconds::from(center_of(cell).distance(self.middle)) * BOW_PER_CELL,
            Blast::Volley(_) => {
                let between_shots = match self.pair_at(source) {
                    Some(PairKind::RainbowFlyer) => 0.04,
                    Some(PairKind::RainbowBomb) => 0.12,
                    _ => 0.09,
                };
                all_reached + BEFORE_VOLLEY + hit_index * between_shots
            }
            Blast::Color(_) => {
                self.launched[cell] = Some(fired + hit_index * BETWEEN_RAYS);
                all_reached
            }
        };
        // The rainbow itself is not removed until its rays have finished.
        self.hit[source] = self.hit[source].max(all_reached);
        moment
    }
}

fn is_first_hit(event: &Event, wanted: Cause) -> bool {
    matches!(*event, Event::Hit { cause, damage, .. } if cause == wanted && !damage.is_to_frost())
}
