//! Draws a pest: it creeps, is knocked back by each shot, and at last swells and pops.

use super::finale;
use super::jolts::Jolts;
use super::layout::BED;
use super::units::{Units, add_posed, progress_of};
use crate::engine::{Ease, STEP, Seconds, Sprite, Tint};
use crate::rules::lanes::{FADE, Pest, Species};
use crate::screens::lanes::species_art;
use crate::ui::{Painter, motion};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// From a pest's death to its pop, and how many cells it is thrown back meanwhile.
pub const POP: Seconds = 0.26;
pub const THROWN: f32 = 0.3;
const FROZEN: Tint = Tint::hex(0x48b8ff);
const STRIDES_PER_CELL: f32 = 5.0;

impl Units<'_> {
    pub(super) fn draw_pest(&self, painter: &mut Painter, lane: i32, pest: &Pest, jolts: &Jolts) {
        if let Some(died) = pest.hurt.filter(|_| !pest.is_alive()) {
            return self.draw_beaten(painter, lane, pest, self.session.seconds_since(died));
        }
        let kind = &self.session.level().pests()[pest.kind];
        let (species, lawn_pos) = (kind.species(), self.pest_position(lane, pest));
        let (age, emerged, width) = (self.session.seconds_since(pest.entered), self.emerged(pest), self.width(pest));
        // The walk cycle follows distance and not time, so a slowed pest steps slowly and one that is eating stands
        // still.
        let stride = (lawn_pos.y * STRIDES_PER_CELL + pest.number as f32 * 0.37) * TAU;
        let chewing = if pest.meal.is_some() && !self.session.is_over() { (age * 7.0).sin().abs() } else { 0.0 };
        // A shell or a great bulk takes most of a blow.
        let knock =
            self.pulse_after(pest.hurt) * if matches!(species, Species::Slug | Species::Beetle) { 1.0 } else { 0.6 };
        let moved = self.push_at(lawn_pos, jolts) + self.layout.forward() * width * (0.2 * knock - 0.1 * chewing);
        let at = self.layout.point(lawn_pos) + if painter.reduces_motion() { Vec2::ZERO } else { moved };
        let chill = ((pest.slowed_until as f64 * STEP - self.session.time()) as f32 * 2.0).clamp(0.0, 1.0);
        let tint = Tint::hex(0x082c18).towards(Tint::WHITE, emerged);
        let sprite = painter.sprite(species_art::of(species).usual, at, width).tinted(tint).faded(emerged * 3.0);
        let waddle = if species == Species::Beetle { 0.09 } else { 0.03 };
        let squash = 0.045 * stride.sin() + 0.2 * knock + 0.06 * chewing;
        let ice = Sprite { whiteness: 1.0, ..sprite }.tinted(FROZEN.faded(0.5 * chill * emerged));
        for layer in [sprite, ice] {
            add_posed(painter, layer, squash, waddle * stride.cos() + 0.14 * knock);
        }
        self.draw_health_bar(painter, at - vec2(0.0, width * 0.5), pest.hp as f32 / kind.hp as f32, pest.hurt);
    }

    /// Draws the pest that has lost the game, if one has. It pounces on the vegetables, and eats them.
    pub fn draw_culprit(&self, painter: &mut Painter) {
        let Some((lane, number)) = self.finale.and_then(|finale| finale.culprit) else { return };
        let Some(pest) = self.session.game.lanes()[lane as usize].living().find(|pest| pest.number == number) else {
            return;
        };
        let (age, bites) = (finale::age(self.session), finale::bites_taken(self.session));
        let pounce = if painter.reduces_motion() { 0.0 } else { Ease::InOut.between(0.1, 0.5, age) };
        let table = self.layout.point(vec2(lane as f32 + 0.5, -BED / 2.0)) - vec2(0.0, 0.35 * self.layout.unit_size());
        let hop = vec2(0.0, 0.6 * self.layout.unit_size() * Ease::ThereAndBack.at(pounce));
        let at = self.layout.point(self.pest_position(lane, pest)).lerp(table, pounce) - hop;
        let art = species_art::of(self.session.level().pests()[pest.kind].species()).usual;
        let sprite = painter.sprite(art, at, self.width(pest) * (1.0 + pounce * (0.25 + 0.07 * bites)));
        let chomp: f32 = finale::BITES.map(|tick| self.pulse_after(Some(self.session.game.tick() + tick))).iter().sum();
        add_posed(painter, sprite, 0.28 * chomp, 0.07 * pounce * (age * 8.0).sin());
        self.draw_meal(painter, lane as usize);
    }

    fn draw_beaten(&self, painter: &mut Painter, lane: i32, pest: &Pest, since: f32) {
        let art = species_art::of(self.session.level().pests()[pest.kind].species()).changed;
        let (lawn_pos, swelling) = (self.pest_position(lane, pest), progress_of(since, POP));
        if painter.reduces_motion() {
            let sprite = painter.sprite(art, self.layout.point(lawn_pos), self.width(pest));
            painter.add(sprite.faded(1.0 - Ease::In.at(progress_of(since, FADE as f64 * STEP))));
        } else if swelling < 1.0 {
            let at = self.layout.point(lawn_pos + vec2(0.0, THROWN * Ease::Out.at(swelling)));
            let sprite = painter.sprite(art, at, self.width(pest) * (1.0 + 0.45 * Ease::In.at(swelling)));
            let squash = 0.3 * Ease::ThereAndBack.between(0.0, 0.6, swelling);
            add_posed(painter, Sprite { whiteness: 0.6 * swelling.powi(3), ..sprite }, squash, 0.25 * swelling);
        }
    }

    fn emerged(&self, pest: &Pest) -> f32 {
        Ease::Out.at(progress_of(self.session.seconds_since(pest.entered), motion::EMERGE))
    }

    fn width(&self, pest: &Pest) -> f32 {
        let is_long = self.session.level().pests()[pest.kind].species() == Species::Caterpillar;
        self.layout.unit_size() * if is_long { 1.18 } else { 0.96 } * (0.4 + 0.6 * self.emerged(pest))
    }
}
