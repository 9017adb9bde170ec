//! The passing of time.

use super::{CELL, Cell, Event, Game, Lane, Level, Pest, Status, Sun, Tick, combat, ticks};

/// The size of the pool of suns. While it is full, plants keep theirs.
pub const MOST_SUNS: usize = 256;
/// Hours of any ordinary game, and a few seconds of a processor's time.
const MOST_EFFORT: u64 = 100_000_000;

/// A wave that has begun and still has pests to send.
#[derive(Clone, Copy, Debug)]
pub struct March {
    wave: usize,
    sent: u32,
    next: Tick,
}

impl Game {
    pub(super) fn run_until(&mut self, end: Tick, level: &Level, hear: &mut impl FnMut(Event)) {
        while self.tick < end && self.status == Status::Playing && !self.is_spent() {
            let crowd: usize = self.lanes.iter().map(|lane| lane.pests.len() + lane.shots.len()).sum();
            if crowd == 0 {
                self.tick = self.next_stirring(level).clamp(self.tick + 1, end);
            } else {
                self.tick += 1;
                self.effort += (crowd + self.marches.len() + level.lanes * level.length + 16) as u64;
            }
            self.run_tick(level, hear);
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.effort >= MOST_EFFORT
    }

    /// With no pest or shot about, nothing happens before this tick, so a wait of years can leap there.
    fn next_stirring(&self, level: &Level) -> Tick {
        let every = ticks(level.sky.interval);
        let sky = (self.suns.len() < level.sky.most).then(|| (self.tick / every + 1) * every);
        let wave = level.waves.get(self.waves_begun).map(|wave| ticks(wave.at));
        let plants = self.lanes.iter().flat_map(Lane::growing).flat_map(|(_, plant)| {
            let burst = level.plants[plant.card].blast.map(|blast| plant.planted + ticks(blast.fuse));
            burst.into_iter().chain((self.suns.len() < MOST_SUNS).then_some(plant.sun_due))
        });
        plants.chain(sky).chain(wave).fold(self.next_march, Tick::min)
    }

    fn run_tick(&mut self, level: &Level, hear: &mut impl FnMut(Event)) {
        self.make_sun(level);
        self.begin_waves(level);
        self.send_pests(level, hear);
        self.lanes.iter_mut().for_each(|lane| lane.update(level, self.tick, hear));
        combat::fight(&mut self.lanes, &mut self.targets, level, self.tick, hear);
        self.lanes.iter_mut().for_each(|lane| lane.remove_the_dead(level, self.tick));
        self.status = match self.lanes.iter().flat_map(Lane::living).map(|pest| pest.x).min() {
            Some(nearest) if nearest < -CELL => Status::Lost,
            None if self.waves_begun == level.waves.len() && self.marches.is_empty() => Status::Won,
            _ => Status::Playing,
        };
    }

    fn make_sun(&mut self, level: &Level) {
        let now = self.tick;
        let mut drop_sun = |worth, from, room: usize| {
            let has_room = self.suns.len() < room;
            if has_room {
                self.suns.push(Sun { number: self.suns_made, worth, appeared: now, from });
                self.suns_made += 1;
            }
            has_room
        };
        if now.is_multiple_of(ticks(level.sky.interval)) {
            drop_sun(level.sky.worth, None, level.sky.most);
        }
        for lane in &mut self.lanes {
            for (x, plant) in (0..).zip(&mut lane.plants) {
                if let Some(plant) = plant.as_mut().filter(|plant| now >= plant.sun_due)
                    && let Some(harvest) = level.plants[plant.card].harvest
                    && drop_sun(harvest.worth, Some(Cell::new(x, lane.number)), MOST_SUNS)
                {
                    plant.sun_due = now + ticks(harvest.interval);
                }
            }
        }
    }

    fn begin_waves(&mut self, level: &Level) {
        while let Some(wave) = level.waves.get(self.waves_begun).filter(|wave| ticks(wave.at) <= self.tick) {
            // The first tick is 1, so a wave at 0 counts its gaps from there.
            self.marches.push(March { wave: self.waves_begun, sent: 0, next: ticks(wave.at).max(1) });
            (self.waves_begun, self.next_march) = (self.waves_begun + 1, self.tick);
        }
    }

    fn send_pests(&mut self, level: &Level, hear: &mut impl FnMut(Event)) {
        // Ticks with nothing about count for no effort, so they must not cost a look at every march.
        if self.tick < self.next_march {
            return;
        }
        self.marches.retain_mut(|march| {
            let wave = &level.waves[march.wave];
            while march.sent < wave.count && march.next <= self.tick {
                let lane = &mut self.lanes[match wave.lanes.len() {
                    0 => self.generator.below(level.lanes as u32) as usize,
                    named => wave.lanes[march.sent as usize % named],
                }];
                if !lane.has_room() {
                    break;
                }
                lane.pests.push(Pest::new(self.pests_entered, wave.pest, self.tick, level));
                hear(Event::Entered { lane: lane.number });
                self.pests_entered += 1;
                (march.sent, march.next) = (march.sent + 1, march.next + ticks(wave.gap));
            }
            march.sent < wave.count
        });
        self.next_march = self.marches.iter().map(|march| march.next).min().unwrap_or(Tick::MAX);
    }
}
