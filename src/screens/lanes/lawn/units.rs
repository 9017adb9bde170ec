//! Draws plants, pests, shots and suns straight from the rules' state and the time, so there are no sprite objects to
//! keep in sync.

use super::finale::{self, Finale};
use super::jolts::Jolts;
use super::layout::{Layout, cell_center};
use super::session::Session;
use crate::engine::{Ease, Rect, STEP, Sprite};
use crate::resources::Art;
use crate::rules::Rng;
use crate::rules::lanes::{Cell, Pest, Plant, Shot, Species, Sun, Tick};
use crate::ui::{Painter, meter, motion};
use glam::{Vec2, vec2};

/// From a pest's mouth back to its middle, in cells.
const BODY: f32 = 0.3;

pub struct Units<'a> {
    pub session: &'a Session,
    pub layout: &'a Layout,
    pub finale: Option<Finale>,
}

impl Units<'_> {
    pub fn draw(&self, painter: &mut Painter, jolts: &Jolts) {
        let culprit = self.finale.and_then(|finale| finale.culprit).map(|(_, number)| number);
        let lanes = self.session.game.lanes();
        let plants = lanes.iter().flat_map(|lane| lane.growing().rev());
        // Puffballs are drawn last, because they are planted among pests that would hide them.
        let bursts = |(_, plant): &(Cell, &Plant)| self.session.level().plants()[plant.card].blast.is_some();
        plants.clone().filter(|it| !bursts(it)).for_each(|(cell, plant)| self.draw_plant(painter, cell, plant, jolts));
        for (number, lane) in (0..).zip(lanes) {
            let pests = lane.pests.iter().rev().filter(|pest| Some(pest.number) != culprit);
            pests.for_each(|pest| self.draw_pest(painter, number, pest, jolts));
            lane.shots.iter().for_each(|shot| self.draw_shot(painter, number, shot));
        }
        plants.filter(bursts).for_each(|(cell, plant)| self.draw_plant(painter, cell, plant, jolts));
    }

    pub fn draw_suns(&self, painter: &mut Painter) {
        let left = self.finale.map_or(1.0, |_| 1.0 - Ease::In.between(0.0, 0.4, finale::age(self.session)));
        for sun in self.session.game.suns() {
            let age = self.session.seconds_since(sun.appeared);
            let pulse = if painter.reduces_motion() { 0.0 } else { (age * 3.0).sin() };
            let width =
                self.sun_width(sun) * Ease::Overshoot.at(progress_of(age, motion::APPEAR)) * (1.0 + 0.04 * pulse);
            let at = self.layout.point(self.sun_position(sun));
            painter.add(painter.sprite(Art::FxGlow, at, width * 1.9).faded(left));
            painter.add(painter.sprite(Art::LaneSun, at, width).turned(0.15 * pulse).faded(left));
        }
    }

    pub fn sun_width(&self, sun: &Sun) -> f32 {
        self.layout.unit_size() * if sun.worth > 25 { 0.9 } else { 0.76 }
    }

    /// A sun's position in lawn coordinates. A sun from the sky drifts down to a seeded random place, and one from a
    /// plant hops off it.
    pub fn sun_position(&self, sun: &Sun) -> Vec2 {
        let (level, age) = (self.session.level(), self.session.seconds_since(sun.appeared));
        let mut rng = Rng::new(sun.number ^ self.session.replay.seed);
        let mut fraction = || rng.below(1000) as f32 / 1000.0;
        let up = if self.layout.is_wide { Vec2::NEG_X } else { Vec2::Y };
        match sun.from {
            Some(cell) => {
                let hop = progress_of(age, motion::FLIGHT);
                cell_center(cell) + vec2(0.6 * fraction() - 0.3, 0.45) * hop + up * 0.5 * Ease::ThereAndBack.at(hop)
            }
            None => {
                let room = vec2(level.lanes() as f32, level.length() as f32) - 1.0;
                let landing = 0.5 + room * vec2(fraction(), 0.25 + 0.55 * fraction());
                landing + up * 1.8 * (1.0 - Ease::Out.at(progress_of(age, motion::SUN_FALL)))
            }
        }
    }

    /// A pest's position in lawn coordinates. Each is offset a little across its lane, so that pests in a crowd can be
    /// told apart.
    pub fn pest_position(&self, lane: i32, pest: &Pest) -> Vec2 {
        let aside = (pest.number.wrapping_mul(0x9e37_79b9) >> 29) as f32 * 0.045 - 0.16;
        vec2(lane as f32 + 0.5 + aside, self.session.interpolate(pest.before, pest.x) + BODY)
    }

    fn draw_shot(&self, painter: &mut Painter, lane: i32, shot: &Shot) {
        let is_frost = self.session.level().plants()[shot.card].species() == Species::Snowdrop;
        let x = self.session.interpolate(shot.before, shot.x);
        let at = self.layout.point(vec2(lane as f32 + 0.5, x + 0.15));
        let art = if is_frost { Art::LaneShotFrost } else { Art::LaneShotSeed };
        let left = (self.session.level().length() as f32 - x) * 3.0;
        let sprite =
            painter.sprite(art, at, self.layout.unit_size() * 0.6).turned(self.layout.forward().perp().to_angle());
        painter.add(sprite.faded(left.min(1.0 - self.session.ticks_after_end as f32 / 8.0)));
    }

    /// Draws a health bar, which is shown for a while after each hit.
    pub(super) fn draw_health_bar(&self, painter: &mut Painter, at: Vec2, left: f32, hurt: Option<Tick>) {
        let shown = hurt.map_or(0.0, |hurt| (motion::HEALTH as f32 - self.session.seconds_since(hurt)) * 3.0);
        painter.group(at, self.layout.unit_size() / 420.0, shown, |painter| {
            meter(painter, Rect::around(Vec2::ZERO, vec2(200.0, 40.0)), left);
        });
    }

    /// A blow just after the tick `moment`: it rises sharply to 1, and eases back to 0.
    pub(super) fn pulse_after(&self, moment: Option<Tick>) -> f32 {
        let progress = moment.map_or(1.0, |moment| progress_of(self.session.seconds_since(moment), motion::QUAKE));
        Ease::Out.between(0.0, 0.18, progress) - Ease::InOut.between(0.18, 1.0, progress)
    }

    /// How far on the screen the jolts have pushed whatever stands at `lawn_pos`.
    pub(super) fn push_at(&self, lawn_pos: Vec2, jolts: &Jolts) -> Vec2 {
        self.layout.point(jolts.push_at(lawn_pos, self.session.time())) - self.layout.point(Vec2::ZERO)
    }
}

/// `age` as a fraction of `length`, at most 1.
pub fn progress_of(age: f32, length: f64) -> f32 {
    (age / length.max(STEP) as f32).min(1.0)
}

/// Draws `sprite` squashed and tilted about its base.
pub fn add_posed(painter: &mut Painter, sprite: Sprite, squash: f32, tilt: f32) {
    let (squash, tilt) = if painter.reduces_motion() { (0.0, 0.0) } else { (squash, tilt) };
    let foot = vec2(0.0, sprite.size.y * 0.42);
    let size = sprite.size * vec2(1.0 + squash * 0.7, 1.0 - squash);
    let center = sprite.center + foot - Vec2::from_angle(tilt).rotate(foot * (1.0 - squash));
    painter.add(Sprite { center, ..sprite.sized(size).turned(tilt) });
}
