//! Turns the rules' events into beats. A beat is one step of a turn's animation, such as a swap, a wave or a fall.

mod blasts;
mod drop_in;
mod elements;
mod falls;
mod finale;
mod flinches;
mod helpers;
mod making;
mod moves;
mod pair;
mod rainbows;
mod removals;
mod timing;
mod waves;
mod wind_ups;

use super::cue::Cue;
use super::{Excitement, Stage};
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
    /// A finale ends with one more beat, which has no event.
    is_climax_due: bool,
    last_icon_lands: Seconds,
    removed: u32,
    pub wave: u32,
    /// What each goal will still need once every icon scheduled so far has reached its counter.
    needed: Vec<u64>,
}

impl Turn {
    pub fn new(needed: &[u64]) -> Self {
        let events = Vec::with_capacity(8192);
        Self {
            events,
            planned: 0,
            by_glove: false,
            finale: false,
            is_climax_due: false,
            last_icon_lands: 0.0,
            removed: 0,
            wave: 0,
            needed: needed.to_vec(),
        }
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
        self.planned < self.events.len() || self.is_climax_due
    }

    pub fn in_climax(&self) -> bool {
        self.finale && !self.has_more()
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

pub fn plan_drop_in(stage: &mut Stage, level: &Level, delay: Seconds) {
    let start = stage.now + delay;
    let mut beat = Beat { stage, level, start, end: start };
    beat.drop_in();
    stage.beat_end = beat.end;
}

impl Beat<'_> {
    /// Plans the beat at the start of `events`. Returns the number of events used.
    fn plan(&mut self, events: &[Event]) -> usize {
        let run_of = |belongs: fn(&Event) -> bool| &events[..events.iter().take_while(|event| belongs(event)).count()];
        let Some(&first) = events.first() else {
            self.climax();
            return 0;
        };
        match first {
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
            // The win is marked when the last goal is seen to be met.
            Event::FinaleBegan if self.stage.turn.last_icon_lands > self.start => {
                self.extend_to(self.stage.turn.last_icon_lands);
                return 0;
            }
            Event::FinaleBegan => self.mark_win(),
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
            self.cue(self.start, Cue::Excite(Excitement::Cascade));
        }
    }

    fn announce(&mut self, notice: BannerText, sound: Sound) {
        self.cue(self.start, Cue::Announce(notice));
        self.sound(self.start, sound);
    }
}
