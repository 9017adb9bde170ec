//! A game's state, and the actions that change it.

use super::combat::Targets;
use super::tick::{ActiveWave, MAX_SUNS};
use super::{Action, Cell, Event, Id, Lane, Level, Plant, Refusal, Status, TICKS_PER_SECOND, Tick, ticks};
use crate::rules::{Rng, StateHasher};

/// The most sun that a player can hold.
pub(super) const MAX_SUN_HELD: u32 = 9990;

/// A game in progress. Its lists are allocated at full size at the start, so playing allocates nothing. A clone does
/// not keep that spare capacity.
#[derive(Clone, Debug)]
pub struct Game {
    /// That of the level that it began with.
    fingerprint: u64,
    pub(super) status: Status,
    pub(super) tick: Tick,
    milliseconds: u64,
    /// The simulation work so far, roughly entities times ticks. It is capped, so that an endless game cannot hang.
    pub(super) work: u64,
    sun_held: u32,
    /// When each card can next be planted.
    cards: Box<[Tick]>,
    /// Oldest first.
    pub(super) suns: Vec<Sun>,
    pub(super) suns_made: u64,
    pub(super) waves_begun: usize,
    pub(super) active_waves: Vec<ActiveWave>,
    /// The earliest tick at which an active wave has a pest to send.
    pub(super) next_spawn: Tick,
    pub(super) pests_entered: u32,
    pub(super) lanes: Box<[Lane]>,
    pub(super) rng: Rng,
    pub(super) targets: Targets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sun {
    pub number: u64,
    pub worth: u32,
    pub appeared: Tick,
    /// The cell of the plant that made it, or `None` if it fell from the sky.
    pub from: Option<Cell>,
}

impl Game {
    /// The seed chooses the lanes of the waves that name none.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self {
            fingerprint: level.fingerprint,
            status: Status::Playing,
            tick: 0,
            milliseconds: 0,
            work: 0,
            sun_held: level.start_sun,
            cards: vec![0; level.plants.len()].into(),
            suns: Vec::with_capacity(MAX_SUNS),
            suns_made: 0,
            waves_begun: 0,
            active_waves: Vec::with_capacity(level.waves.len()),
            next_spawn: Tick::MAX,
            pests_entered: 0,
            lanes: (0..level.lanes as i32).map(|number| Lane::new(number, level)).collect(),
            rng: Rng::new(seed),
            targets: Targets::with_capacity(Lane::pest_capacity(level)),
        }
    }

    /// A refused action changes nothing. However long a wait is, it is cut off after a few seconds of work.
    /// Every action is refused if `level` plays differently from the one that the game began with.
    pub fn play(&mut self, level: &Level, action: Action) -> Result<(), Refusal> {
        self.play_with_events(level, action, &mut |_| {})
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// The sun that the player has to spend.
    pub fn sun(&self) -> u32 {
        self.sun_held
    }

    /// The sixtieths of a second that have been played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// A digest of the whole state. It is the same on every platform, however the waits were divided.
    pub fn hash(&self) -> u64 {
        let mut hasher = StateHasher::default();
        let mut add = |words: &[u64]| words.iter().for_each(|&word| hasher.add(word));
        add(&[self.status as u64, self.tick, self.sun_held.into(), self.rng.clone().next_u64()]);
        add(&[self.suns_made, self.suns.len() as u64, self.waves_begun as u64, self.pests_entered.into()]);
        add(&self.cards);
        for sun in &self.suns {
            add(&[sun.number, sun.worth.into()]);
        }
        for lane in &self.lanes {
            lane.add_to(&mut hasher);
        }
        hasher.value()
    }

    #[doc(hidden)]
    pub fn play_with_events(
        &mut self,
        level: &Level,
        action: Action,
        on_event: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        if level.fingerprint != self.fingerprint {
            return Err(Refusal::OtherLevel);
        }
        if self.status != Status::Playing {
            return Err(Refusal::GameOver);
        }
        let event = match action {
            Action::Wait { milliseconds } => return self.wait(level, milliseconds, on_event),
            Action::Plant(id, cell) => self.plant(level, id, cell),
            Action::Dig(cell) => self.dig(cell),
            Action::Collect(number) => self.collect(number),
        };
        on_event(event?);
        Ok(())
    }

    /// The shortest wait that plays this many ticks.
    #[doc(hidden)]
    pub fn wait_of(&self, ticks: Tick) -> Action {
        let total = ((self.tick + ticks) * 1000).div_ceil(TICKS_PER_SECOND);
        Action::Wait { milliseconds: total.saturating_sub(self.milliseconds) }
    }

    #[doc(hidden)]
    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    #[doc(hidden)]
    pub fn suns(&self) -> &[Sun] {
        &self.suns
    }

    #[doc(hidden)]
    pub fn plant_at(&self, cell: Cell) -> Option<&Plant> {
        self.lanes.get(cell.lane as usize)?.plants.get(cell.x as usize)?.as_ref()
    }

    /// When this card can next be planted.
    #[doc(hidden)]
    pub fn ready_at(&self, card: usize) -> Tick {
        self.cards[card]
    }

    /// Checks that this card is ready and affordable: the part of planting that does not depend on the cell.
    #[doc(hidden)]
    pub fn check_card(&self, level: &Level, card: usize) -> Result<(), Refusal> {
        if self.tick < self.cards[card] {
            Err(Refusal::CardNotReady)
        } else if self.sun_held < level.plants[card].cost {
            Err(Refusal::TooLittleSun)
        } else {
            Ok(())
        }
    }

    fn wait(&mut self, level: &Level, milliseconds: u64, on_event: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        if self.is_over_work_cap() {
            return Err(Refusal::ClockStopped);
        }
        self.milliseconds = self.milliseconds.saturating_add(milliseconds);
        self.run_until(self.milliseconds.saturating_mul(TICKS_PER_SECOND) / 1000, level, on_event);
        Ok(())
    }

    fn plant(&mut self, level: &Level, id: Id, cell: Cell) -> Result<Event, Refusal> {
        let card = level.plants.iter().position(|kind| kind.id == id).ok_or(Refusal::NoSuchPlant)?;
        if self.place(cell)?.is_some() {
            return Err(Refusal::CellTaken);
        }
        self.check_card(level, card)?;
        let (kind, now) = (&level.plants[card], self.tick);
        let sun_due = kind.harvest.map_or(Tick::MAX, |harvest| now + ticks(harvest.first));
        *self.place(cell)? = Some(Plant { card, hp: kind.hp, planted: now, sun_due, fired: None, bitten: None });
        self.sun_held -= kind.cost;
        self.cards[card] = now + ticks(kind.cooldown);
        Ok(Event::Planted { cell })
    }

    fn dig(&mut self, cell: Cell) -> Result<Event, Refusal> {
        let plant = self.place(cell)?.take().ok_or(Refusal::NothingToDig)?;
        Ok(Event::Dug { cell, card: plant.card })
    }

    fn collect(&mut self, number: Option<u64>) -> Result<Event, Refusal> {
        let place = self.suns.iter().position(|sun| number.is_none_or(|number| sun.number == number));
        let sun = self.suns.remove(place.ok_or(Refusal::NoSuchSun)?);
        self.sun_held = (self.sun_held + sun.worth).min(MAX_SUN_HELD);
        Ok(Event::Collected(sun))
    }

    fn place(&mut self, cell: Cell) -> Result<&mut Option<Plant>, Refusal> {
        let lane = self.lanes.get_mut(cell.lane as usize);
        lane.and_then(|lane| lane.plants.get_mut(cell.x as usize)).ok_or(Refusal::NoSuchCell)
    }
}
