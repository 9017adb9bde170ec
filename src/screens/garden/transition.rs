//! The show with which the garden changes: a job is done, a look is changed, or the season turns.

use super::placement::Placement;
use super::scenery::Appearance;
use crate::engine::{Ease, Rect, Seconds};
use crate::navigation::Context;
use crate::resources::Sound;
use crate::resources::gardens::{Layout, Part, Show};
use crate::ui::motion;
use glam::{Vec2, vec2};

/// The stars fly to the job, and the tool is raised.
pub const WIND_UP: f32 = 0.75;
/// The parts set off one after another within the first of these, and each takes the second to arrive.
const STAGGER: f32 = 0.7;
const ARRIVAL: f32 = 0.6;
const FOLLOW_THROUGH: f32 = 0.35;
const SEASON: f32 = 1.1;
/// A change of look has no wind-up, and is this many times as fast.
const LOOK_SPEED: Seconds = 2.0;

pub struct Transition {
    pub from: Appearance,
    /// `None` for the turn of the season.
    pub job: Option<(usize, Show)>,
    is_paid: bool,
    /// How many parts arrive.
    arrivals: usize,
    length: f32,
    /// Its own clock read `age` at the display time `since`, and runs at `speed`.
    age: f32,
    since: Seconds,
    speed: Seconds,
    heard_until: f32,
}

impl Transition {
    pub fn new(garden: &Layout, from: Appearance, to: Appearance, now: Seconds) -> Self {
        let differs =
            |&job: &usize| (from.jobs.is_done(job), from.jobs.look(job)) != (to.jobs.is_done(job), to.jobs.look(job));
        let job = (0..garden.jobs.len()).find(differs).map(|job| (job, garden.jobs[job].show));
        let is_paid = job.is_some_and(|(job, _)| !from.jobs.is_done(job));
        let has_changes = garden.parts.iter().any(|part| from.shows(part) != to.shows(part));
        let length = match job {
            Some(_) => WIND_UP + STAGGER + ARRIVAL + FOLLOW_THROUGH,
            None if has_changes => SEASON,
            None => 0.0,
        };
        let (age, speed) = if job.is_some() && !is_paid { (WIND_UP, LOOK_SPEED) } else { (0.0, 1.0) };
        let arrivals = garden.parts.iter().filter(|part| to.shows(part) && !from.shows(part)).count();
        Self { from, job, is_paid, arrivals, length, age, since: now, speed, heard_until: age - 0.01 }
    }

    pub fn paid_job(&self) -> Option<usize> {
        self.job.filter(|_| self.is_paid).map(|(job, _)| job)
    }

    pub fn age(&self, now: Seconds) -> f32 {
        self.age + ((now - self.since) * self.speed) as f32
    }

    pub fn is_over(&self, now: Seconds) -> bool {
        self.age(now) >= self.length
    }

    pub fn hurry(&mut self, now: Seconds) {
        (self.age, self.since, self.speed) = (self.age(now), now, motion::HURRY);
    }

    pub fn play_sounds(&mut self, cx: &mut Context) {
        let (since, age) = (self.heard_until, self.age(cx.now()));
        let has_passed = |moment: f32| since < moment && moment <= age && moment < self.length;
        self.heard_until = age;
        let Some((_, show)) = self.job else {
            if has_passed(0.0) {
                cx.play(Sound::Twinkle);
            }
            return;
        };
        let end = WIND_UP + STAGGER + ARRIVAL / 2.0;
        let cues = [
            (0.0, Sound::Gather),
            (WIND_UP, sound_of(show)),
            (end, if self.is_paid { Sound::Praise } else { Sound::Collect }),
        ];
        cues.into_iter().filter(|&(moment, _)| has_passed(moment)).for_each(|(_, sound)| cx.play(sound));
        let notes = self.arrivals.min(6);
        for note in
            (0..notes).filter(|&note| self.is_paid && has_passed(WIND_UP + 0.2 + STAGGER * note as f32 / notes as f32))
        {
            cx.feedback.play_step(Sound::Cascade, note as u32);
        }
    }

    /// How far the `nth` of the arriving parts has come, from 0 to 1. It goes on past 1, for the particles that follow.
    pub fn arrival(&self, nth: usize, now: Seconds) -> f32 {
        (self.age(now) - WIND_UP - STAGGER * nth as f32 / self.arrivals.max(3) as f32) / ARRIVAL
    }

    /// Where the `nth` of the arriving parts is. It fills `area` at rest.
    pub fn arriving(&self, nth: usize, part: &Part, area: Rect, now: Seconds, is_calm: bool) -> Placement {
        let rest = Placement { pivot: area.at(vec2(0.5, 0.94)), ..Placement::AT_REST };
        let Some((_, show)) = self.job else {
            return Placement { opacity: Ease::InOut.between(0.0, 0.7 * SEASON, self.age(now)), ..rest };
        };
        let done = self.arrival(nth, now).clamp(0.0, 1.0);
        let (smooth, opacity) = (Ease::InOut.at(done), (5.0 * done).min(1.0));
        match show {
            _ if is_calm || part.motion.is_some() && show == Show::Fill => Placement { opacity: smooth, ..rest },
            Show::Grow | Show::Clear => {
                let scale = vec2(0.5 + 0.5 * Ease::Out.at(done), 0.05 + 0.95 * Ease::Overshoot.at(done));
                Placement { scale, opacity, ..rest }
            }
            Show::Build => {
                let squash = 0.12 * Ease::ThereAndBack.between(0.55, 1.0, done);
                let shift = vec2(0.0, -260.0 * (1.0 - Ease::In.between(0.0, 0.55, done)));
                Placement { scale: vec2(1.0 + squash / 2.0, 1.0 - squash), shift, opacity, ..rest }
            }
            Show::Lay => {
                let revealed = Rect::new(0.0, 0.0, 1.0, smooth);
                Placement { revealed, opacity, whiteness: 0.5 * Ease::ThereAndBack.at(done), ..rest }
            }
            Show::Fill => {
                Placement { revealed: Rect::new(0.0, 1.0 - smooth, 1.0, smooth), opacity: Ease::Out.at(done), ..rest }
            }
            Show::Paint => {
                let revealed = Rect::new(if part.is_flipped { 1.0 - smooth } else { 0.0 }, 0.0, smooth, 1.0);
                Placement { revealed, opacity, whiteness: 0.45 * Ease::ThereAndBack.at(done), ..rest }
            }
            Show::Light => Placement { opacity: Ease::Out.at(done), whiteness: 0.8 * (1.0 - smooth), ..rest },
        }
    }

    /// Where a part that is going is. It trembles in the wind-up.
    pub fn leaving(&self, area: Rect, now: Seconds, is_calm: bool) -> Placement {
        let (rest, age) = (Placement { pivot: area.at(vec2(0.5, 0.94)), ..Placement::AT_REST }, self.age(now));
        let Some((_, show)) = self.job else {
            return Placement { opacity: 1.0 - Ease::InOut.between(0.3 * SEASON, SEASON, age), ..rest };
        };
        let tremble = vec2(4.0 * (age * 44.0).sin() * Ease::ThereAndBack.between(0.3, WIND_UP + 0.1, age), 0.0);
        let gone = Ease::In.between(WIND_UP, WIND_UP + 0.45, age);
        let covered = Ease::InOut.between(WIND_UP + ARRIVAL / 2.0, WIND_UP + STAGGER + ARRIVAL / 2.0, age);
        match show {
            _ if is_calm => Placement { opacity: 1.0 - covered, ..rest },
            Show::Clear => {
                let side = (area.center().x - 540.0).signum();
                let shift = tremble + vec2(side * 420.0, -300.0) * gone;
                Placement { pivot: area.center(), angle: side * 0.9 * gone, shift, opacity: 1.0 - gone, ..rest }
            }
            Show::Grow | Show::Build => {
                Placement { scale: Vec2::ONE - vec2(0.1, 0.25) * gone, shift: tremble, opacity: 1.0 - gone, ..rest }
            }
            Show::Lay | Show::Fill | Show::Paint | Show::Light => Placement { opacity: 1.0 - covered, ..rest },
        }
    }
}

/// The sound of the work, which its parts also make when they are touched.
pub fn sound_of(show: Show) -> Sound {
    match show {
        Show::Grow => Sound::Meadow,
        Show::Build => Sound::Crate,
        Show::Clear => Sound::Leaves,
        Show::Lay => Sound::Stone,
        Show::Fill => Sound::Belt,
        Show::Paint => Sound::Wand,
        Show::Light => Sound::Lantern,
    }
}
