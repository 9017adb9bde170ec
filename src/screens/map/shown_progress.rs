//! The player's progress as the map shows it. It catches up with the save one event at a time: a gate opens, the
//! animals speak, the pin hops on, and the next level's card comes up.

use super::land::{Land, episode_origin};
use super::story::Story;
use crate::engine::{Seconds, Span};
use crate::friends::{Trail, TrailLevels, episode_of};
use crate::navigation::{Arrival, Context, Route};
use crate::resources::Sound;
use crate::ui::{Painter, motion};

/// The camera looks this far above a gate's base.
const GATE_MIDDLE: f32 = 160.0;

pub struct ShownProgress {
    /// The level that the pin is on, or is hopping to.
    level: usize,
    hop_from: usize,
    hop: Span,
    /// True until the hop's landing sound has been played.
    is_airborne: bool,
    gates_open: usize,
    /// The opening animation of the most recently opened gate.
    opening: Span,
    /// The level just won, until the next level's card or the gate dialog has been opened automatically.
    won: Option<usize>,
    /// The gate that the save says is in the player's way, if any is.
    blocking_gate: Option<usize>,
}

/// The shown progress in one frame. Each animation's value runs from 0 to 1.
#[derive(Clone, Copy)]
pub struct ProgressFrame {
    pub level: usize,
    pub hop_from: usize,
    pub hop: f32,
    /// The animation that highlights the new level's button, after the hop.
    pub highlight: f32,
    pub is_at_gate: bool,
    gates_open: usize,
    opening: f32,
}

impl ShownProgress {
    pub fn new(arrival: Arrival, levels: &TrailLevels, cx: &Context) -> Self {
        let saved = &cx.save().saga[levels.trail];
        let current = saved.current(levels);
        let won = if let Arrival::AfterWin(won) = arrival { Some(won) } else { None };
        let level = won.filter(|won| won + 1 == current).unwrap_or(current);
        let (hop, opening) = (Span::PAST, Span::PAST);
        let (gates_open, blocking_gate) = (saved.gates_open, blocking_gate(levels, cx));
        Self { level, hop_from: level, hop, is_airborne: false, gates_open, opening, won, blocking_gate }
    }

    pub fn refresh(&mut self, levels: &TrailLevels, cx: &Context) {
        self.blocking_gate = blocking_gate(levels, cx);
    }

    pub fn episodes_open(&self, levels: &TrailLevels) -> usize {
        (self.gates_open + 1).min(levels.episodes())
    }

    /// The map y of the player's next level, or of the gate that blocks it.
    pub fn focus_y(&self, land: &Land) -> f32 {
        match self.is_at_gate() {
            true => episode_origin(self.gates_open + 1).y - GATE_MIDDLE,
            false => land.level(self.level).y,
        }
    }

    /// Starts the next event once the last has ended. Returns the map y to scroll to, if the event has a position.
    pub fn advance(&mut self, land: &Land, cx: &mut Context) -> Option<f32> {
        let now = cx.now();
        if self.is_airborne && now >= self.hop.end {
            self.is_airborne = false;
            cx.play(Sound::Key);
        }
        if now < self.opening.end.max(self.hop.end) {
            return None;
        }
        if cx.save().saga.is_campaign_news {
            cx.send(Route::Trails);
            return None;
        }
        let (saved, levels) = (&cx.save().saga[land.levels.trail], &land.levels);
        let current = saved.current(levels);
        if self.gates_open != saved.gates_open {
            self.gates_open = saved.gates_open;
            self.opening = Span::new(now, motion::GATE_OPENING);
            cx.play(Sound::Gate);
            return Some(episode_origin(self.gates_open).y - 2.0 * GATE_MIDDLE);
        }
        // The story comes before the hop, so that the new level is never offered before its story has been shown.
        if let Some(story) = saved.story_due(levels) {
            // The campaign's scenes are acted in the garden.
            match levels.trail == Trail::Campaign && story > 0 && cx.has_garden_art {
                true => cx.send(Route::Home(Arrival::Current)),
                false => cx.show(Story::new(levels.trail, story)),
            }
            return None;
        }
        if self.level != current {
            self.hop_from = self.level;
            self.level = current;
            self.is_airborne = true;
            self.hop =
                Span::new(now + motion::BEFORE_HOP, motion::HOP * hops(self.hop_from, current).sqrt() as Seconds);
            return Some(land.level(current).y);
        }
        match self.won.take() {
            Some(won) if won < current => cx.send(Route::Level(levels.trail, won + 1)),
            Some(_) if saved.is_at_gate(levels) => cx.send(Route::Gate(self.gates_open)),
            _ => {}
        }
        None
    }

    /// Call it when the player presses something, so that no dialog then opens automatically.
    pub fn cancel_auto_open(&mut self) {
        self.won = None;
    }

    /// Reading the spans through the painter keeps frames coming until the event ends, so that `advance` is called
    /// again.
    pub fn frame(&self, painter: &mut Painter) -> ProgressFrame {
        ProgressFrame {
            level: self.level,
            hop_from: self.hop_from,
            hop: painter.progress(self.hop),
            highlight: painter.progress(self.highlight()),
            is_at_gate: self.is_at_gate(),
            gates_open: self.gates_open,
            opening: painter.progress(self.opening),
        }
    }

    fn highlight(&self) -> Span {
        Span::new(self.hop.end, motion::WELCOME)
    }

    fn is_at_gate(&self) -> bool {
        self.blocking_gate == Some(self.gates_open)
    }
}

fn blocking_gate(levels: &TrailLevels, cx: &Context) -> Option<usize> {
    let saved = &cx.save().saga[levels.trail];
    saved.is_at_gate(levels).then_some(saved.gates_open)
}

/// The number of hops between two levels. The path through a gate is longer, so it takes more.
pub fn hops(from: usize, to: usize) -> f32 {
    if episode_of(from) == episode_of(to) { 1.0 } else { 4.0 }
}

impl ProgressFrame {
    /// How far a gate, counted from 0, has opened.
    pub fn openness(&self, gate: usize) -> f32 {
        match (gate + 1).cmp(&self.gates_open) {
            std::cmp::Ordering::Less => 1.0,
            std::cmp::Ordering::Equal => self.opening,
            std::cmp::Ordering::Greater => 0.0,
        }
    }

    /// The furthest level that the pin has landed on.
    pub fn reached(&self) -> usize {
        if self.hop < 1.0 { self.hop_from } else { self.level }
    }
}
