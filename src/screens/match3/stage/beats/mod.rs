//! Turns the rules' events into beats. A beat is one step of a turn's animation, such as a swap, a wave or a fall.

mod blasts;
mod elements;
mod falls;
mod helpers;
mod moves;
mod timing;
mod waves;

use super::Stage;
use super::cue::Cue;
use crate::engine::Seconds;
use crate::resources::{Sound, text};
use crate::rules::match3::{Action, Cause, Damage, Event, Level, POPS_PER_MOVE};
use crate::screens::match3::banner::BannerText;
use crate::ui::motion;

/// The pieces that one move must remove to earn each word of praise.
const PRAISE_THRESHOLDS: [u32; 4] = [12, 20, 32, 50];

/// The events of the action that is being animated, and how many of them have been planned.
pub struct Turn {
    events: Vec<Event>,
    planned: usize,
    by_glove: bool,
    pub finale: bool,
    removed: u32,
    pub wave: u32,
    /// What each goal will still need once every icon scheduled so far has reached its counter.
    needed: Vec<u64>,
}

impl Turn {
    pub fn new(needed: &[u64]) -> Self {
        let events = Vec::with_capacity(8192);
        Self { events, planned: 0, by_glove: false, finale: false, removed: 0, wave: 0, needed: needed.to_vec() }
    }

    pub fn begin(&mut self, action: Action) -> &mut Vec<Event> {
        self.events.drain(..std::mem::take(&mut self.planned));
        self.by_glove = matches!(action, Action::Glove { .. });
        self.removed = 0;
        self.wave = 0;
        &mut self.events
    }

    pub fn unplanned_waves(&self) -> u32 {
        self.events[self.planned..].iter().filter(|event| matches!(event, Event::WaveBegan { .. })).count() as u32
    }

    /// The thirds of a spare move that the turn's finale spends.
    pub fn pops(&self) -> u32 {
        let pops = |event: &Event| match event {
            Event::Hit { cause: Cause::SpareMove, damage: Damage::Removed(_), .. } => 1,
            Event::SpareMoves { moves, .. } => moves * POPS_PER_MOVE,
            _ => 0,
        };
        self.events.iter().map(pops).sum()
    }

    pub fn has_more(&self) -> bool {
        self.planned < self.events.len()
    }
}

struct Beat<'a> {
    stage: &'a mut Stage,
    level: &'a Level,
    start: Seconds,
    end: Seconds,
}

pub fn plan_next(stage: &mut Stage, level: &Level) {
    let events = std::mem::take(&mut stage.turn.events);
    let (start, rest) = (stage.beat_end, &events[stage.turn.planned..]);
    let mut beat = Beat { stage, level, start, end: start };
    let taken = beat.plan(rest);
    stage.beat_end = beat.end;
    stage.turn.planned += taken;
    stage.turn.events = events;
}

impl Beat<'_> {
    /// Plans the beat at the start of `events`. Returns the number of events used.
    fn plan(&mut self, events: &[Event]) -> usize {
        let run_of = |belongs: fn(&Event) -> bool| &events[..events.iter().take_while(|event| belongs(event)).count()];
        match events[0] {
            Event::WaveBegan { number } => return self.wave(number, run_of(|event| *event != Event::WaveCleared)),
            event if elements::is_element_step(&event) => return self.element_steps(events),
            Event::Fell { .. } | Event::Entered { .. } | Event::Left { .. } => return self.fall(events),
            Event::Burrowed { .. } => return self.burrow(events),
            Event::SpareMoves { .. } => return self.spend_spare_moves(events),
            Event::Shuffled { .. } => return self.shuffle(events),
            Event::Swapped { from, target } => self.swap(from, target),
            Event::Bounced { from, target } => self.bounce(from, target),
            Event::Enchanted { cell, piece } => self.use_wand(cell, piece),
            Event::BeltsRan { belts } => self.run_belts(belts),
            Event::Spread { from, to, element } => self.spread(from, to, element),
            Event::FusesBurned { fuses } => self.burn_fuses(fuses),
            Event::WaveEnded { .. } => self.end_wave(events.get(1)),
            Event::FinaleBegan => {
                self.stage.turn.finale = true;
                self.announce(BannerText::Praise(text::FINALE), Sound::Praise);
                self.extend_to(self.start + motion::ANNOUNCE);
            }
            _ => {}
        }
        1
    }

    fn end_wave(&mut self, next: Option<&Event>) {
        if next.is_some() {
            self.extend_to(self.start + motion::BETWEEN_WAVES);
        }
        let turn = &self.stage.turn;
        let earned = PRAISE_THRESHOLDS.iter().rposition(|&needed| turn.removed >= needed);
        if next.is_none()
            && !turn.finale
            && let Some(rank) = earned
        {
            self.announce(BannerText::Praise(text::PRAISE[rank]), Sound::Praise);
        }
    }

    fn announce(&mut self, notice: BannerText, sound: Sound) {
        self.cue(self.start, Cue::Announce(notice));
        self.sound(self.start, sound);
    }
}
