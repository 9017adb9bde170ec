//! The gardens that stars restore: what each job costs, when it is offered, and what the player has done.
//!
//! The save holds only what has been bought. The stars that are left follow from that, so spending takes none from a
//! level, and two copies of a save cannot pay for one job twice.

use super::{Salvage, SavePart, prices};
use crate::friends::LEVELS_PER_EPISODE;
use crate::json::{Node, ReadError};
use serde_json::{Map, Value, json};
use std::ops::{Index, Range};

// `GARDENS` is compiled from `assets/gardens`.
include!(concat!(env!("OUT_DIR"), "/gardens.rs"));

/// A job is offered once all those that are this many places before it are done.
const JOBS_ON_OFFER: usize = 3;
/// A job's fourth look, if it has one, is bought apart.
pub const EXTRA_LOOK: usize = 3;
/// A garden's story has a scene when it opens, one halfway, and one when it is finished.
pub const SCENES_PER_GARDEN: u8 = 3;

pub struct Garden {
    pub id: &'static str,
    /// The episode of the campaign, from 1, whose gate must be open.
    pub episode: usize,
    pub jobs: &'static [Job],
}

pub struct Job {
    pub id: &'static str,
    pub stars: u32,
    pub looks: &'static [&'static str],
    /// A decoration, for a finished garden. `Save::job_price` decides when it is on sale.
    pub is_extra: bool,
    /// The level of the campaign that must have been won, or 0.
    pub after_level: usize,
}

/// What has been done in one garden. Jobs are known by their places in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GardenState {
    done: u16,
    extra_looks: u16,
    looks: [u8; u16::BITS as usize],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gardens {
    states: [GardenState; GARDEN_COUNT],
    scenes_seen: [u8; GARDEN_COUNT],
    /// Stars that two copies of the save both spent. They are let off, so that the next win's stars can be used.
    waived: u32,
}

impl Garden {
    /// The first level of its episode.
    pub fn first_level(&self) -> usize {
        (self.episode - 1) * LEVELS_PER_EPISODE + 1
    }

    /// The jobs that finish it.
    pub fn main_jobs(&self) -> Range<usize> {
        0..self.jobs.iter().filter(|job| !job.is_extra).count()
    }
}

impl GardenState {
    pub fn is_done(&self, job: usize) -> bool {
        self.done >> job & 1 == 1
    }

    pub fn look(&self, job: usize) -> usize {
        self.looks[job].into()
    }

    /// The state with a job done, in one of its looks.
    pub fn with(mut self, job: usize, look: usize) -> Self {
        self.done |= 1 << job;
        self.extra_looks |= u16::from(look == EXTRA_LOOK) << job;
        self.looks[job] = look as u8;
        self
    }

    fn stars_spent(&self, garden: &Garden) -> u32 {
        let on_jobs = (0..).zip(garden.jobs).filter(|&(job, _)| self.is_done(job)).map(|(_, job)| job.stars);
        on_jobs.sum::<u32>() + self.extra_looks.count_ones() * prices::EXTRA_LOOK_STARS
    }
}

impl Index<usize> for Gardens {
    type Output = GardenState;

    fn index(&self, garden: usize) -> &GardenState {
        &self.states[garden]
    }
}

impl Gardens {
    /// How many of its main jobs are done. The season turns with this.
    pub fn jobs_done(&self, garden: usize) -> usize {
        GARDENS[garden].main_jobs().filter(|&job| self[garden].is_done(job)).count()
    }

    pub fn is_finished(&self, garden: usize) -> bool {
        self.jobs_done(garden) == GARDENS[garden].main_jobs().len()
    }

    pub fn finished_count(&self) -> usize {
        (0..GARDEN_COUNT).filter(|&garden| self.is_finished(garden)).count()
    }

    /// The first job comes alone, and so does the last. Between them the player has a choice. Then come the extras,
    /// which `Save::job_price` may still hold back.
    pub fn offers(&self, garden: usize) -> impl Iterator<Item = usize> + use<> {
        let (state, main_jobs) = (self[garden], GARDENS[garden].main_jobs());
        let last = main_jobs.end - 1;
        let candidates = match main_jobs.clone().find(|&job| !state.is_done(job)) {
            Some(next) if next == 0 || next == last => next..next + 1,
            Some(next) => next..last.min(next + JOBS_ON_OFFER),
            None => main_jobs.end..GARDENS[garden].jobs.len(),
        };
        candidates.filter(move |&job| !state.is_done(job))
    }

    /// What it would cost to have a job done in a look. `None` if the work has not reached that yet.
    pub(super) fn price(&self, garden: usize, job: usize, look: usize) -> Option<u32> {
        let state = &self[garden];
        let is_offered = state.is_done(job) || self.offers(garden).any(|offered| offered == job);
        let has_look =
            look < GARDENS[garden].jobs[job].looks.len().max(1) && (look != EXTRA_LOOK || self.is_finished(garden));
        let spent = |state: &GardenState| state.stars_spent(&GARDENS[garden]);
        (is_offered && has_look).then(|| spent(&state.with(job, look)) - spent(state))
    }

    pub fn stars_spent(&self) -> u32 {
        let spent = self.states.iter().zip(&GARDENS).map(|(state, garden)| state.stars_spent(garden));
        spent.sum::<u32>().saturating_sub(self.waived)
    }

    /// How many of an open garden's scenes the work has reached.
    pub fn scenes_reached(&self, garden: usize) -> u8 {
        let is_halfway = 2 * self.jobs_done(garden) >= GARDENS[garden].main_jobs().len();
        1 + u8::from(is_halfway) + u8::from(self.is_finished(garden))
    }

    /// The first scene of an open garden that has been reached and not seen.
    pub fn scene_due(&self, garden: usize) -> Option<u8> {
        Some(self.scenes_seen[garden]).filter(|&seen| seen < self.scenes_reached(garden))
    }

    pub fn mark_scene_seen(&mut self, garden: usize, scene: u8) {
        self.scenes_seen[garden] = self.scenes_seen[garden].max(scene + 1);
    }

    /// The caller has checked the price.
    pub fn do_job(&mut self, garden: usize, job: usize, look: usize) {
        self.states[garden] = self[garden].with(job, look);
    }

    /// Keeps all that either has bought. A look is theirs if only they have chosen it since `base`.
    pub(super) fn absorb(&mut self, other: &Self, base: &Self) {
        for (garden, (ours, theirs)) in self.states.iter_mut().zip(&other.states).enumerate() {
            for job in (0..ours.looks.len()).filter(|&job| theirs.is_done(job)) {
                if !ours.is_done(job) || base[garden].is_done(job) && ours.look(job) == base[garden].look(job) {
                    *ours = ours.with(job, theirs.look(job));
                }
            }
            ours.extra_looks |= theirs.extra_looks;
            self.scenes_seen[garden] = self.scenes_seen[garden].max(other.scenes_seen[garden]);
        }
        self.waived = self.waived.max(other.waived);
    }

    /// Lets off whatever has been spent beyond `earned`.
    pub(super) fn waive_debt(&mut self, earned: u32) {
        self.waived += self.stars_spent().saturating_sub(earned);
    }

    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        let part = SavePart::Progress;
        let keys: Vec<&str> = GARDENS.iter().map(|garden| garden.id).chain(["waived"]).collect();
        salvage.allow_only(part, node, &keys);
        let waived = salvage.optional(part, node, "waived", |stars| stars.integer(0..=u16::MAX.into())).unwrap_or(0);
        let mut gardens = Self { waived, ..Self::default() };
        for (index, garden) in GARDENS.iter().enumerate() {
            let Some(node) = node.get(garden.id) else { continue };
            salvage.allow_only(part, node, &["scenes_seen", "jobs"]);
            let scenes = salvage.optional(part, node, "scenes_seen", |count| count.integer(0..=SCENES_PER_GARDEN));
            gardens.scenes_seen[index] = scenes.unwrap_or(0);
            for (job, look, has_extra_look) in salvage.list(part, node, "jobs", |job| read_job(job, garden)) {
                gardens.do_job(index, job, if has_extra_look { EXTRA_LOOK } else { look });
                gardens.do_job(index, job, look);
            }
            // If a job is lost from a finished garden, doing it again must not bring a second chest.
            if gardens[index].is_done(garden.main_jobs().end - 1) || gardens.scenes_seen[index] == SCENES_PER_GARDEN {
                gardens.states[index].done |= u16::MAX >> (u16::BITS as usize - garden.main_jobs().end);
            }
        }
        gardens
    }

    pub(super) fn to_json(self) -> Value {
        let mut json = Map::new();
        for ((garden, state), scenes_seen) in GARDENS.iter().zip(self.states).zip(self.scenes_seen) {
            let done = garden.jobs.iter().enumerate().filter(|&(index, _)| state.is_done(index));
            let jobs: Vec<Value> = done.map(|(index, job)| job_to_json(job, index, state)).collect();
            if scenes_seen > 0 || !jobs.is_empty() {
                json.insert(garden.id.into(), json!({"scenes_seen": scenes_seen, "jobs": jobs}));
            }
        }
        if self.waived > 0 {
            json.insert("waived".into(), self.waived.into());
        }
        json.into()
    }
}

/// The job's place, its look's, and whether its extra look has been bought.
fn read_job(node: Node, garden: &Garden) -> Result<(usize, usize, bool), ReadError> {
    node.allow_only(&["id", "look", "has_extra_look"])?;
    let ids: Vec<(&str, usize)> = garden.jobs.iter().map(|job| job.id).zip(0..).collect();
    let job = node.require("id")?.one_of("job", &ids)?;
    let looks: Vec<(&str, usize)> = garden.jobs[job].looks.iter().copied().zip(0..).collect();
    let look = node.optional("look", |look| look.one_of("look", &looks))?.unwrap_or(0);
    let has_extra_look = node.optional("has_extra_look", Node::boolean)? == Some(true) && looks.len() > EXTRA_LOOK;
    Ok((job, look, has_extra_look))
}

fn job_to_json(job: &Job, index: usize, state: GardenState) -> Value {
    let mut json = json!({"id": job.id});
    if let Some(&look) = job.looks.get(state.look(index)) {
        json["look"] = look.into();
    }
    if state.extra_looks >> index & 1 == 1 {
        json["has_extra_look"] = true.into();
    }
    json
}
