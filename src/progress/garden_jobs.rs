//! Spending stars in the gardens: how many there are, which gardens are open, and paying for a job.

use super::gardens::{EXTRA_LOOK, GARDEN_COUNT, GARDENS};
use super::{Save, prices};
use crate::friends::{Trail, Trails};

impl Save {
    /// Garden Watch has no stars of its own, so each of its levels counts as one.
    pub fn stars_earned(&self) -> u32 {
        self.saga.stars() + self.honeycomb.all_stars() + self.lanes.furthest_win() as u32
    }

    pub fn stars_to_spend(&self) -> u32 {
        self.stars_earned().saturating_sub(self.gardens.stars_spent())
    }

    /// A garden opens when the one before it is finished, and the campaign has reached its episode.
    pub fn is_garden_open(&self, garden: usize) -> bool {
        let is_next = (0..garden).all(|earlier| self.gardens.is_finished(earlier));
        self.gardens.jobs_done(garden) > 0 || is_next && self.has_reached_garden(garden)
    }

    pub fn has_reached_garden(&self, garden: usize) -> bool {
        self.saga[Trail::Campaign].gates_open + 1 >= GARDENS[garden].episode
    }

    /// The garden that the game opens in: the first with a scene to play, or with an extra that can be paid for, or else
    /// the furthest.
    pub fn home_garden(&self, trails: &Trails) -> usize {
        let mut open = (0..GARDEN_COUNT).filter(|&garden| self.is_garden_open(garden));
        let has_news = |&garden: &usize| self.gardens.scene_due(garden).is_some() || self.can_buy_in(garden, trails);
        open.clone().find(has_news).or(open.next_back()).unwrap_or(0)
    }

    /// The level of the campaign that a job still waits for.
    pub fn level_awaited(&self, garden: usize, job: usize, trails: &Trails) -> Option<usize> {
        let won = self.saga[Trail::Campaign].furthest_win(&trails[Trail::Campaign]);
        let level = GARDENS[garden].jobs[job].after_level.min(trails[Trail::Campaign].count());
        (level > won && !self.gardens[garden].is_done(job)).then_some(level)
    }

    /// What it would cost to have a job done in a look. `None` if that is not on offer.
    pub fn job_price(&self, garden: usize, job: usize, look: usize) -> Option<u32> {
        let is_offered = |&price: &u32| price == 0 || !self.gardens.is_finished(garden) || self.can_spare(price);
        self.gardens.price(garden, job, look).filter(is_offered)
    }

    /// A finished garden's extras must never hold up the next garden. So while there is one, they are sold only if it
    /// is still shut, and for stars that it will not need.
    fn can_spare(&self, stars: u32) -> bool {
        let Some(next) = (0..GARDEN_COUNT).find(|&garden| !self.gardens.is_finished(garden)) else { return true };
        let needed: u32 = GARDENS[next].main_jobs().map(|job| GARDENS[next].jobs[job].stars).sum();
        !self.is_garden_open(next) && needed + stars <= self.stars_to_spend()
    }

    pub fn can_do_job(&self, garden: usize, job: usize, look: usize, trails: &Trails) -> bool {
        self.job_price(garden, job, look).is_some_and(|price| price <= self.stars_to_spend())
            && self.is_garden_open(garden)
            && self.level_awaited(garden, job, trails).is_none()
    }

    /// The job that finishes a garden also brings its chest. The caller has checked that it can be done.
    pub fn do_job(&mut self, garden: usize, job: usize, look: usize) {
        let was_finished = self.gardens.is_finished(garden);
        self.gardens.do_job(garden, job, look);
        if !was_finished && self.gardens.is_finished(garden) {
            self.receive(prices::garden_chest());
        }
    }

    /// Whether the player can pay for a job there, or for an extra look.
    pub fn can_buy_in(&self, garden: usize, trails: &Trails) -> bool {
        let can_buy =
            |job, look| self.job_price(garden, job, look) > Some(0) && self.can_do_job(garden, job, look, trails);
        (0..GARDENS[garden].jobs.len()).any(|job| can_buy(job, 0) || can_buy(job, EXTRA_LOOK))
    }

    /// Whether the garden has anything for the player: a job that they can pay for, a scene or a feature.
    pub fn has_garden_news(&self, trails: &Trails) -> bool {
        let garden = self.home_garden(trails);
        self.can_buy_in(garden, trails)
            || self.gardens.scene_due(garden).is_some()
            || self.feature_due(trails).is_some()
    }
}
