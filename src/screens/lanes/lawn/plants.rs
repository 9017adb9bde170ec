//! Draws a plant: it drops into its cell, draws breath before each shot, and flinches at bites and blasts.

use super::jolts::Jolts;
use super::layout::cell_center;
use super::units::{Units, add_posed, progress_of};
use crate::engine::{Ease, STEP, Tint};
use crate::resources::Art;
use crate::rules::lanes::{Cell, Plant, Species, ticks};
use crate::screens::lanes::species_art;
use crate::ui::{Painter, motion, palette};
use glam::vec2;
use std::f32::consts::TAU;

/// How long a new plant takes to reach the ground.
pub const DROP: f32 = 0.1;
const WIND_UP: f32 = 0.3;
const RECOIL: f64 = 0.4;

impl Units<'_> {
    pub(super) fn draw_plant(&self, painter: &mut Painter, cell: Cell, plant: &Plant, jolts: &Jolts) {
        let kind = &self.session.level().plants()[plant.card];
        let (species, age) = (kind.species(), self.session.seconds_since(plant.planted));
        let (recoil, flinch) = (self.pulse_after(plant.fired), self.pulse_after(plant.bitten));
        let until_sun = (plant.sun_due as f64 * STEP - self.session.time()) as f32;
        let is_shining = (0.0..1.0).contains(&until_sun) && self.finale.is_none();
        let sun_glow = if is_shining { (1.0 - until_sun) * Ease::Out.at((until_sun * 6.0).min(1.0)) } else { 0.0 };
        let swelling = kind.blast.map_or(0.0, |blast| Ease::In.at(progress_of(age, ticks(blast.fuse) as f64 * STEP)));
        let phase = (cell.lane * 7 + cell.x * 3) as f32;
        let (crouch, leap) = self.finale.map_or((0.0, 0.0), |finale| finale.pose(cell.x as f32, self.session));
        let is_changed = match species {
            Species::Pumpkin => plant.hp <= kind.hp / 2,
            _ if self.finale.is_some_and(|finale| finale.culprit.is_none()) && (crouch, leap) != (0.0, 0.0) => true,
            _ => recoil > 0.3 || flinch > 0.3 || sun_glow > 0.0 || (age + phase) % 4.7 < motion::BLINK as f32,
        };
        let (species_art, unit_size) = (species_art::of(species), self.layout.unit_size());
        let (home, push) = (self.layout.point(cell_center(cell)), self.push_at(cell_center(cell), jolts));
        let height = leap + 0.45 * (1.0 - Ease::In.between(0.0, DROP, age));
        let moved = push - (vec2(0.0, height) + self.layout.forward() * 0.09 * (recoil + flinch)) * unit_size;
        let at = if painter.reduces_motion() { home } else { home + moved };
        painter.add(painter.sprite(Art::FxGlow, at, unit_size * 1.7).tinted(palette::PALE_GOLD.faded(sun_glow)));
        let width = unit_size * (0.98 + 0.35 * swelling + 0.06 * sun_glow);
        let sprite = painter.sprite(if is_changed { species_art.changed } else { species_art.usual }, at, width);
        let breath = 0.018 * (age * 2.6 + phase).sin();
        let landing = spring(((age - DROP) / RECOIL as f32).clamp(0.0, 1.0), 0.0);
        let sway = 0.025 * (age * 1.3 + phase).sin() + 0.08 * swelling * (age * 40.0).sin();
        let sprite = sprite.tinted(Tint::WHITE.towards(Tint::hex(0xff9070), swelling)).faded(0.5 + age / DROP);
        let squash = breath + crouch + 0.4 * landing + 0.17 * self.shooting_squash(plant) + 0.1 * flinch;
        add_posed(painter, sprite, squash + 0.6 * push.length() / unit_size, sway + 0.1 * flinch + push.x / unit_size);
        let bar = home + vec2(0.0, unit_size * 0.46);
        self.draw_health_bar(painter, bar, plant.hp as f32 / kind.hp as f32, plant.bitten);
    }

    /// It rises to 1 as the next shot comes due, and springs through 0 as that is fired. With nothing left to shoot at,
    /// it eases back.
    fn shooting_squash(&self, plant: &Plant) -> f32 {
        let (Some(fired), Some(shooting)) = (plant.fired, self.session.level().plants()[plant.card].shooting) else {
            return 0.0;
        };
        let (since, rate) = (self.session.seconds_since(fired), ticks(shooting.rate) as f32 * STEP as f32);
        let wound = Ease::InOut.at((1.0 - (since - rate).abs() / WIND_UP.min(rate / 2.0)).max(0.0));
        wound + spring(progress_of(since, RECOIL.min(f64::from(rate))), 0.25)
    }
}

/// A swing that dies away. `phase` is in turns.
fn spring(progress: f32, phase: f32) -> f32 {
    ((1.75 * progress + phase) * TAU).sin() * (1.0 - progress).powi(2)
}
