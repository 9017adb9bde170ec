//! The stage animates the board. It follows the board only through the rules' events, and the rules never read it.
//!
//! Events are grouped into beats: one swap, one wave of matches or one fall. Planning a beat schedules timed cues. The
//! next beat starts at the exact time that the last one ends, so the animation is the same at any frame rate. Lengths
//! are in cells.

mod actor;
mod animation;
mod beats;
mod bow;
mod cue;
mod draw;
mod effect;
mod flyer;
mod pace;
mod performer;
mod playing;
mod rocket;
mod scatter;
#[cfg(test)]
mod tests;
mod touch;

use super::banner::BannerText;
use crate::engine::{Handle, Pool, Seconds, Span, Timeline};
use crate::rules::Rng;
use crate::rules::match3::{Action, Cell, CellMap, CellSet, Content, Event, Game, Level};
use crate::views::board::{CellLayers, Figure};
use actor::Actor;
use cue::Cue;
use effect::Effect;
use pace::Pace;
pub use touch::Sighting;

/// The size of the effect pool: enough for two rainbows on the largest board. Effects are cosmetic, so any more are
/// dropped.
const MAX_EFFECTS: u32 = 900;

pub struct Stage {
    pub(super) counters: Counters,
    now: Seconds,
    hurried: bool,
    /// The animation speed multiplier. A tap to hurry raises it to at least `motion::HURRY`.
    tempo: Seconds,
    pace: Pace,
    /// Two for each cell: one that is leaving, and the one that takes its place.
    actors: Pool<Actor>,
    /// The actor that will be in each cell once the current beat is over.
    grid: CellMap<Option<Handle>>,
    layers: CellLayers,
    effects: Pool<Effect>,
    timeline: Timeline<Cue>,
    turn: beats::Turn,
    beat_end: Seconds,
    /// The time at which every animation started so far will have ended.
    settles_at: Seconds,
    highlight: Option<(Cell, Span)>,
    running_belts: (CellSet, Span),
    /// The screen shake's time span, and its amplitude in cells.
    screen_shake: (Span, f32),
    /// While this runs, the pieces that take no part in a show are dimmed.
    spotlight: Span,
    notice: Option<BannerText>,
    excitement: Option<Excitement>,
    /// Randomness for effects only. The rules have their own generator.
    cosmetic_rng: Rng,
}

/// The totals that the HUD shows. They lag behind the rules until the animation catches up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counters {
    pub score: u64,
    /// What is left of each of the level's goals.
    pub remaining: Vec<u64>,
    /// The thirds of a spare move that the finale has spent.
    pub pops: u32,
}

/// Something on the board that an onlooker would react to, from the least exciting to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Excitement {
    SpecialMade,
    Blast,
    /// Two specials have begun their wind-up.
    Combo,
    /// The move has earned praise.
    Cascade,
    Won,
}

impl Stage {
    pub(super) fn new(level: &Level, game: &Game) -> Self {
        let spec = level.spec();
        let remaining: Vec<u64> = spec.goals.iter().map(|&goal| game.remaining(goal)).collect();
        let mut stage = Self {
            turn: beats::Turn::new(&remaining),
            counters: Counters { score: game.score(), remaining, pops: 0 },
            now: 0.0,
            hurried: false,
            tempo: 1.0,
            pace: Pace::default(),
            actors: Pool::new((spec.columns * spec.rows * 2) as u32),
            grid: CellMap::filled(None),
            layers: CellLayers::of(spec, game.board()),
            effects: Pool::new(MAX_EFFECTS),
            timeline: Timeline::with_capacity(2048),
            beat_end: 0.0,
            settles_at: 0.0,
            highlight: None,
            running_belts: (CellSet::EMPTY, Span::PAST),
            screen_shake: (Span::PAST, 0.0),
            spotlight: Span::PAST,
            notice: None,
            excitement: None,
            cosmetic_rng: Rng::new(1),
        };
        for cell in spec.cells {
            let figure = Figure::on(game.board(), cell);
            if figure.content != Content::Empty {
                stage.grid[cell] = stage.actors.acquire(Actor::new(figure, cell, 0.0));
            }
        }
        stage
    }

    /// True from the start of an action until its last piece has landed.
    pub fn is_busy(&self) -> bool {
        self.now < self.beat_end || self.turn.has_more()
    }

    /// Whether anything is still animating. Particles and flying goal icons go on after `is_busy` turns false.
    pub fn is_moving(&self) -> bool {
        self.is_busy() || self.now < self.settles_at || !self.timeline.is_empty() || self.effects.in_use() > 0
    }

    pub fn in_finale(&self) -> bool {
        self.turn.finale && self.is_busy()
    }

    /// What is drawn in `cell`. `None` if the cell's actor is not at rest there.
    pub fn shown_at(&self, cell: Cell) -> Option<Figure> {
        match self.grid[cell].and_then(|handle| self.actors.get(handle)) {
            Some(actor) => actor.rests_on(cell, self.now).then_some(actor.figure),
            None => Some(Content::Empty.into()),
        }
    }

    pub fn shown_layers(&self) -> &CellLayers {
        &self.layers
    }

    pub fn shown_counters(&self) -> &Counters {
        &self.counters
    }

    /// The slots in use and the capacity of the actor pool, then of the effect pool.
    pub fn pool_use(&self) -> [(u32, u32); 2] {
        [(self.actors.in_use(), self.actors.capacity()), (self.effects.in_use(), self.effects.capacity())]
    }

    /// Starts a turn, and returns the buffer for the rules to write the events of `action` to.
    pub(super) fn event_buffer(&mut self, action: Action) -> &mut Vec<Event> {
        self.beat_end = self.beat_end.max(self.now);
        self.pace = Pace::starting_at(self.beat_end);
        self.turn.begin(action)
    }

    /// Drops the first board's pieces in, after `delay`. It is a show like any other, so a touch hurries it.
    pub fn drop_in(&mut self, level: &Level, delay: Seconds) {
        self.pace = Pace::starting_at(self.now);
        beats::plan_drop_in(self, level, delay);
    }

    /// Skips to the end of all animations. The rest of a long show is not even planned, as that could hold up a frame.
    pub(super) fn skip(&mut self, level: &Level, game: &Game, score: u64) {
        let pops = self.turn.pops();
        *self = Self::new(level, game);
        (self.counters.score, self.counters.pops) = (score, pops);
    }

    pub(super) fn take_banner(&mut self) -> Option<BannerText> {
        self.notice.take()
    }

    /// The most exciting thing that has been shown since this was last asked.
    pub fn take_excitement(&mut self) -> Option<Excitement> {
        self.excitement.take()
    }
}
