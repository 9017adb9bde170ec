//! The stage animates the board. It follows the board only through the rules' events, and the rules never read it.
//!
//! Events are grouped into beats: one swap, one wave of matches or one fall. Planning a beat schedules timed cues. The
//! next beat starts at the exact time that the last one ends, so the animation is the same at any frame rate. Lengths
//! are in cells.

mod actor;
mod beats;
mod cue;
mod draw;
mod effect;
mod flyer;
mod pace;

use super::banner::BannerText;
use crate::engine::{Handle, Pool, Seconds, Span, Timeline};
use crate::resources::{Feedback, Sound};
use crate::rules::Rng;
use crate::rules::match3::{Action, Cell, CellMap, CellSet, Content, Event, Game, Level, Target};
use crate::ui::motion;
use crate::views::board::{CellLayers, Figure, center_of};
use actor::{Actor, Animation};
use cue::Cue;
use effect::Effect;
use pace::Pace;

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
    /// The time at which every animation and effect started so far will have ended.
    settles_at: Seconds,
    highlight: Option<(Cell, Span)>,
    running_belts: (CellSet, Span),
    /// The screen shake's time span, and its amplitude in cells.
    screen_shake: (Span, f32),
    notice: Option<BannerText>,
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
            notice: None,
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
        self.is_busy() || self.now < self.settles_at || !self.timeline.is_empty()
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

    pub(super) fn advance(&mut self, elapsed: Seconds, level: &Level, feedback: &mut Feedback) {
        self.now += elapsed * if self.hurried { self.tempo.max(motion::HURRY) } else { self.tempo };
        loop {
            let next_beat = (self.turn.has_more() && self.beat_end <= self.now).then_some(self.beat_end);
            while let Some((moment, cue)) = self.timeline.take_due(next_beat.unwrap_or(self.now)) {
                self.run_cue(moment, cue, level, feedback);
            }
            let Some(start) = next_beat else { break };
            self.effects.release_where(|effect| effect.span.end <= start);
            beats::plan_next(self, level);
        }
        let now = self.now;
        self.effects.release_where(|effect| effect.span.end <= now);
        self.hurried &= self.is_busy();
    }

    /// Speeds up long cascades and the finale. Call it only on fixed clock steps, so that the result does not depend on
    /// the frame rate.
    pub(super) fn set_tempo(&mut self, speed_setting: f64) {
        if !self.is_busy() {
            self.tempo = 1.0;
            return;
        }
        let late_waves = Seconds::from(self.turn.wave.saturating_sub(motion::UNHURRIED_WAVES));
        let base = if self.turn.finale { motion::FINALE_TEMPO } else { 1.0 };
        let usual = (base + late_waves * motion::TEMPO_PER_WAVE).min(motion::HURRY);
        let needed = self.pace.step(self.now, self.beat_end, || self.turn.unplanned_waves());
        self.tempo = usual.max(needed / speed_setting);
    }

    pub(super) fn hurry(&mut self) {
        self.hurried = self.is_busy();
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

    pub(super) fn highlight(&mut self, cell: Option<Cell>) {
        if cell != self.highlight.map(|(cell, _)| cell) {
            self.highlight = cell.map(|cell| (cell, Span::new(self.now, motion::TOUCH)));
            self.settles_at = self.settles_at.max(self.now + motion::TOUCH);
        }
    }

    pub(super) fn refuse(&mut self, cell: Cell, feedback: &mut Feedback) {
        feedback.play(Sound::Refuse);
        self.animate_now(cell, Animation::Knock, motion::KNOCK);
    }

    pub(super) fn blink(&mut self, level: &Level) {
        for _ in 0..3 {
            if let Some(cell) = level.spec().cells.pick(&mut self.cosmetic_rng) {
                self.animate_now(cell, Animation::Blink, motion::BLINK);
            }
        }
    }

    pub(super) fn wiggle(&mut self, one: Cell, other: Cell) {
        let towards = center_of(other) - center_of(one);
        self.animate_now(one, Animation::Wiggle(towards), motion::WIGGLE);
        self.animate_now(other, Animation::Wiggle(-towards), motion::WIGGLE);
    }

    fn animate_now(&mut self, cell: Cell, animation: Animation, length: Seconds) {
        if let Some(actor) = self.grid[cell].and_then(|handle| self.actors.get_mut(handle)) {
            actor.animation = (animation, Span::new(self.now, length));
            self.settles_at = self.settles_at.max(self.now + length);
        }
    }

    fn run_cue(&mut self, moment: Seconds, cue: Cue, level: &Level, feedback: &mut Feedback) {
        match cue {
            Cue::Command(handle, command) => {
                let until = self.actors.get_mut(handle).map_or(moment, |actor| actor.apply(command, moment));
                self.settles_at = self.settles_at.max(until);
            }
            Cue::Release(handle) => self.actors.release(handle),
            Cue::Layer(change) => self.layers.apply(change),
            Cue::TrailWalked(cell) => self.layers.trails -= CellSet::of(cell),
            Cue::Sound(sound) => feedback.play(sound),
            Cue::Note(sound, step) => feedback.play_step(sound, step),
            Cue::Announce(notice) => self.notice = Some(notice),
            Cue::ScreenShake(strength) => self.screen_shake = (Span::new(moment, motion::QUAKE), strength),
            Cue::Pops(pops) => self.counters.pops += pops,
            Cue::Goal { index, change } => {
                self.counters.remaining[index] = self.counters.remaining[index].saturating_add_signed(change.into());
            }
            Cue::Score(points) => {
                self.counters.score += points;
                for (goal, left) in level.spec().goals.iter().zip(&mut self.counters.remaining) {
                    if goal.target == Target::Score {
                        *left = left.saturating_sub(points);
                    }
                }
            }
        }
    }
}
