//! A game's state, and the actions that change it.

use super::combat::Targets;
use super::tick::{MOST_SUNS, March};
use super::{Action, Cell, Event, Id, Lane, Level, Plant, Refusal, Status, TICKS_A_SECOND, Tick, ticks};
use crate::rules::{Fingerprint, Generator};

pub(super) const PURSE: u32 = 9990;

/// A game in progress. Its pools are set aside at the start, so playing allocates nothing, except on a clone.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) status: Status,
    pub(super) tick: Tick,
    milliseconds: u64,
    /// Counts the entities of every tick so far, to put an end to a game that has none.
    pub(super) effort: u64,
    purse: u32,
    /// When each card can next be planted.
    cards: Box<[Tick]>,
    /// Oldest first.
    pub(super) suns: Vec<Sun>,
    pub(super) suns_made: u64,
    pub(super) waves_begun: usize,
    pub(super) marches: Vec<March>,
    /// The earliest tick at which one of them has a pest to send.
    pub(super) next_march: Tick,
    pub(super) pests_entered: u32,
    pub(super) lanes: Box<[Lane]>,
    pub(super) generator: Generator,
    pub(super) targets: Targets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sun {
    pub number: u64,
    pub worth: u32,
    pub appeared: Tick,
    /// The plant that made it, unless the sky did.
    pub from: Option<Cell>,
}

impl Game {
    /// The seed chooses the lanes of the waves that name none.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self {
            status: Status::Playing,
            tick: 0,
            milliseconds: 0,
            effort: 0,
            purse: level.start_sun,
            cards: vec![0; level.plants.len()].into(),
            suns: Vec::with_capacity(MOST_SUNS),
            suns_made: 0,
            waves_begun: 0,
            marches: Vec::with_capacity(level.waves.len()),
            next_march: Tick::MAX,
            pests_entered: 0,
            lanes: (0..level.lanes as i32).map(|number| Lane::new(number, level)).collect(),
            generator: Generator::new(seed),
            targets: Targets::with_capacity(Lane::pest_room(level)),
        }
    }

    /// A refused action changes nothing. However long a wait is, it is cut off after a few seconds of work.
    ///
    /// # Panics
    ///
    /// May panic if `level` is not the one that the game began with.
    pub fn play(&mut self, level: &Level, action: Action) -> Result<(), Refusal> {
        self.play_heard(level, action, &mut |_| {})
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// What is in the purse.
    pub fn sun(&self) -> u32 {
        self.purse
    }

    /// The sixtieths of a second that have been played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The same on every platform, however the waits were divided.
    pub fn hash(&self) -> u64 {
        let mut print = Fingerprint::default();
        let mut add = |words: &[u64]| words.iter().for_each(|&word| print.add(word));
        add(&[self.status as u64, self.tick, self.purse.into(), self.generator.clone().raw()]);
        add(&[self.suns_made, self.suns.len() as u64, self.waves_begun as u64, self.pests_entered.into()]);
        add(&self.cards);
        self.suns.iter().for_each(|sun| add(&[sun.number, sun.worth.into()]));
        self.lanes.iter().for_each(|lane| lane.add_to(&mut print));
        print.value()
    }

    #[doc(hidden)]
    pub fn play_heard(&mut self, level: &Level, action: Action, hear: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::GameOver);
        }
        let event = match action {
            Action::Wait { milliseconds } => return self.wait(level, milliseconds, hear),
            Action::Plant(id, cell) => self.plant(level, id, cell),
            Action::Dig(cell) => self.dig(cell),
            Action::Collect(number) => self.collect(number),
        };
        event.map(hear)
    }

    /// The shortest wait that plays this many ticks.
    #[doc(hidden)]
    pub fn wait_of(&self, ticks: Tick) -> Action {
        let total = ((self.tick + ticks) * 1000).div_ceil(TICKS_A_SECOND);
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

    /// The checks of a planting that do not depend on the cell.
    #[doc(hidden)]
    pub fn check_card(&self, level: &Level, card: usize) -> Result<(), Refusal> {
        if self.tick < self.cards[card] {
            Err(Refusal::CardNotReady)
        } else if self.purse < level.plants[card].cost {
            Err(Refusal::TooLittleSun)
        } else {
            Ok(())
        }
    }

    fn wait(&mut self, level: &Level, milliseconds: u64, hear: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        if self.is_spent() {
            return Err(Refusal::ClockStopped);
        }
        self.milliseconds = self.milliseconds.saturating_add(milliseconds);
        self.run_until(self.milliseconds.saturating_mul(TICKS_A_SECOND) / 1000, level, hear);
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
        self.purse -= kind.cost;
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
        self.purse = (self.purse + sun.worth).min(PURSE);
        Ok(Event::Collected(sun))
    }

    fn place(&mut self, cell: Cell) -> Result<&mut Option<Plant>, Refusal> {
        let lane = self.lanes.get_mut(cell.lane as usize);
        lane.and_then(|lane| lane.plants.get_mut(cell.x as usize)).ok_or(Refusal::NoSuchCell)
    }
}
