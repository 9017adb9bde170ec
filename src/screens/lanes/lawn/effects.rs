//! Visual effects and sounds for the rules' events. An effect never changes once spawned, and is drawn as a function of
//! time.

use super::jolts::{Jolt, Jolts};
use super::layout::{BED, Layout, cell_center};
use super::pests::{POP, THROWN};
use super::plants::DROP;
use super::session::in_cells;
use super::units::Units;
use crate::engine::{Ease, Pool, Seconds, Span, Tint};
use crate::navigation::Context;
use crate::resources::{Art, Feedback, Sound};
use crate::rules::Rng;
use crate::rules::lanes::{Event, Species, cells};
use crate::screens::lanes::species_art;
use crate::ui::{Painter, motion, palette};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Beyond this many at once, new ones are not shown.
const MAX_EFFECTS: u32 = 384;
const SOIL: Tint = Tint::hex(0x8c5428);

pub struct Effects {
    pool: Pool<Effect>,
    rng: Rng,
    pub jolts: Jolts,
    /// When the next pop is heard. Pests that die close together share it.
    pop_heard_at: Option<Seconds>,
    /// When the effects that are being added begin.
    now: Seconds,
    reduced_motion: bool,
    /// When the most recently collected sun reaches the sun counter.
    pub sun_arrives: Seconds,
    screen_shake: Span,
}

/// `lawn_pos` is in lawn coordinates. Other lengths are multiples of `Layout::unit_size`.
struct Effect {
    span: Span,
    lawn_pos: Vec2,
    art: Art,
    width: f32,
    tint: Tint,
    motion: Motion,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    /// Swells as it fades.
    Bloom,
    /// Lies on the ground.
    Stain,
    Thrown(Vec2),
    /// Rises as it shrinks.
    Pulled,
    ToSunCounter,
}

impl Default for Effects {
    fn default() -> Self {
        let (pool, rng) = (Pool::new(MAX_EFFECTS), Rng::new(0));
        Self {
            pool,
            rng,
            jolts: Jolts::default(),
            pop_heard_at: None,
            now: 0.0,
            reduced_motion: false,
            sun_arrives: -1.0,
            screen_shake: Span::PAST,
        }
    }
}

impl Effects {
    pub fn show(&mut self, event: Event, units: &Units, cx: &mut Context) {
        self.now = units.session.time();
        self.reduced_motion = cx.save().settings.reduced_motion;
        let level = units.session.level();
        let plant = |card: usize| species_art::of(level.plants()[card].species());
        let sound = match event {
            Event::Planted { cell } => {
                self.now += Seconds::from(DROP);
                self.jolt(cell_center(cell), 2.0, 0.35);
                self.add(cell_center(cell), Art::FxShockRing, 1.3, palette::PALE_GOLD, Motion::Bloom);
                self.emit_particles(6, cell_center(cell), Art::LaneSplat, 0.16, SOIL);
                Sound::Plant
            }
            Event::Dug { cell, card } => {
                self.add(cell_center(cell), plant(card).usual, 1.0, Tint::WHITE, Motion::Pulled);
                self.emit_particles(7, cell_center(cell), Art::LaneSplat, 0.18, SOIL);
                Sound::Dig
            }
            Event::Collected(sun) => {
                let lawn_pos = units.sun_position(&sun);
                let width = units.sun_width(&sun) / units.layout.unit_size();
                self.add(lawn_pos, Art::FxSparkle, 1.2, Tint::WHITE, Motion::Bloom);
                self.add(lawn_pos, Art::LaneSun, width, Tint::WHITE, Motion::ToSunCounter);
                self.sun_arrives = self.now + motion::FLIGHT;
                Sound::Sun
            }
            Event::Entered { lane } => {
                self.emit_particles(
                    3,
                    vec2(lane as f32 + 0.5, level.length() as f32 + 0.2),
                    Art::FxLeaf,
                    0.2,
                    Tint::WHITE,
                );
                return;
            }
            Event::Fired { cell } => {
                self.add(cell_center(cell) + vec2(0.0, 0.45), Art::FxSparkle, 0.4, palette::PALE_GOLD, Motion::Bloom);
                Sound::Shoot
            }
            Event::Hit { lane, pest, card } => {
                let lawn_pos = vec2(lane as f32 + 0.5, in_cells(pest.x) + 0.1);
                let (art, sound) = match (level.plants()[card].species(), level.pests()[pest.kind].species()) {
                    (Species::Snowdrop, _) => (Art::FxSnow, Sound::Frost),
                    (_, Species::Snail) => (Art::FxStar, Sound::Land),
                    _ => (Art::FxSplinter, Sound::Land),
                };
                self.add(lawn_pos, Art::FxSparkle, 0.75, Tint::WHITE, Motion::Bloom);
                self.emit_particles(3, lawn_pos, art, 0.18, Tint::WHITE);
                sound
            }
            Event::Burst { cell, card } => {
                self.burst(
                    cell_center(cell),
                    level.plants()[card].blast.map_or(0.0, |blast| in_cells(cells(blast.radius))),
                );
                Sound::Bomb
            }
            Event::Died { lane, pest } => {
                let lawn_pos = units.pest_position(lane, &pest) + vec2(0.0, THROWN);
                return self.pop(lawn_pos, species_art::of(level.pests()[pest.kind].species()).tint);
            }
            Event::Bitten { cell, card } => {
                self.emit_particles(2, cell_center(cell) + vec2(0.0, 0.35), Art::FxPetal, 0.18, plant(card).tint);
                Sound::Munch
            }
            Event::Eaten { cell, card } => {
                self.add(cell_center(cell), plant(card).changed, 1.0, Tint::WHITE, Motion::Pulled);
                self.emit_particles(8, cell_center(cell), Art::FxPetal, 0.24, plant(card).tint);
                Sound::Moss
            }
        };
        cx.play(sound);
    }

    /// Leaves fly from a lane's vegetables as they are bitten.
    pub fn show_bite(&mut self, lane: i32, now: Seconds) {
        self.now = now;
        self.emit_particles(7, vec2(lane as f32 + 0.5, -BED / 2.0), Art::FxLeaf, 0.34, Tint::WHITE);
    }

    /// Plays the sounds that are due, and lets go of the effects that are over.
    pub fn update(&mut self, now: Seconds, feedback: &mut Feedback) {
        if self.pop_heard_at.take_if(|due| *due <= now).is_some() {
            feedback.play(Sound::Splat);
        }
        self.pool.release_where(|effect| effect.span.end <= now);
    }

    /// The screen shake's offset after a blast, in multiples of `Layout::unit_size`.
    pub fn shake(&self, now: Seconds) -> Vec2 {
        let progress = self.screen_shake.progress(now);
        Vec2::from_angle(progress * 20.0) * 0.05 * Ease::ThereAndBack.at(progress)
    }

    pub fn draw_on_ground(&self, painter: &mut Painter, layout: &Layout, now: Seconds) {
        self.pool.iter().filter(|effect| effect.motion == Motion::Stain).for_each(|it| it.draw(painter, layout, now));
    }

    pub fn draw_in_air(&self, painter: &mut Painter, layout: &Layout, now: Seconds) {
        self.pool.iter().filter(|effect| effect.motion != Motion::Stain).for_each(|it| it.draw(painter, layout, now));
    }

    /// A beaten pest pops, once it has swollen.
    fn pop(&mut self, lawn_pos: Vec2, tint: Tint) {
        // A little early, so that the burst has grown over the pest by the time that it is gone.
        self.now += POP - 0.07;
        self.add(lawn_pos, Art::LaneSplat, 0.95, tint.faded(0.75), Motion::Stain);
        self.add(lawn_pos, Art::FxShockRing, 1.8, Tint::WHITE, Motion::Bloom);
        self.add(lawn_pos, Art::FxBurst, 1.6, Tint::WHITE, Motion::Bloom);
        self.emit_particles(7, lawn_pos, Art::LaneSplat, 0.26, tint);
        self.emit_particles(3, lawn_pos, Art::FxStar, 0.26, Tint::WHITE);
        self.jolt(lawn_pos, 2.0, 0.4);
        self.pop_heard_at.get_or_insert(self.now);
    }

    fn burst(&mut self, lawn_pos: Vec2, radius: f32) {
        self.jolt(lawn_pos, radius + 2.5, 0.9);
        self.add(lawn_pos, Art::FxShockRing, radius * 2.4, palette::PALE_GOLD, Motion::Bloom);
        for puff in 0..8_u8 {
            let out = Vec2::from_angle(f32::from(puff) * TAU / 8.0) * radius * 0.55;
            self.add(lawn_pos + out, Art::FxPuff, radius * 0.95, Tint::hex(0xfff0b8), Motion::Bloom);
        }
        self.add(lawn_pos, Art::FxBurst, radius * 1.6, Tint::WHITE, Motion::Bloom);
        self.emit_particles(10, lawn_pos, Art::FxStar, 0.26, Tint::WHITE);
        if !self.reduced_motion {
            self.screen_shake = Span::new(self.now, motion::QUAKE);
        }
    }

    fn jolt(&mut self, lawn_pos: Vec2, reach: f32, force: f32) {
        self.jolts.add(Jolt { lawn_pos, start: self.now, reach, force });
    }

    fn add(&mut self, lawn_pos: Vec2, art: Art, width: f32, tint: Tint, motion: Motion) {
        let length = match motion {
            Motion::Stain => motion::STAIN,
            Motion::ToSunCounter => motion::FLIGHT,
            _ => motion::PARTICLE,
        };
        self.pool.acquire(Effect { span: Span::new(self.now, length), lawn_pos, art, width, tint, motion });
    }

    fn emit_particles(&mut self, count: u32, lawn_pos: Vec2, art: Art, width: f32, tint: Tint) {
        for _ in 0..count {
            let [turn, force] = [(); 2].map(|()| self.rng.below(1000) as f32 / 1000.0);
            let velocity = Vec2::from_angle(turn * TAU) * (0.7 + force) - vec2(0.0, 1.2);
            self.add(lawn_pos, art, width, tint, Motion::Thrown(velocity));
        }
    }
}

impl Effect {
    fn draw(&self, painter: &mut Painter, layout: &Layout, now: Seconds) {
        const GRAVITY: Vec2 = vec2(0.0, 6.0);
        if now < self.span.start {
            return;
        }
        let progress = self.span.progress(now);
        let age = (now - self.span.start).max(0.0) as f32;
        let at = layout.point(self.lawn_pos);
        let unit_size = layout.unit_size();
        let fading = 1.0 - Ease::In.at(progress);
        let (at, scale, angle, opacity) = match self.motion {
            // A puffball's spores are drawn even with reduced motion, because they show its range.
            Motion::Bloom if painter.reduces_motion() && self.art != Art::FxPuff => return,
            Motion::Thrown(velocity) if !painter.shows_particle(velocity.x.to_bits()) => return,
            Motion::Bloom => (at, 0.25 + 0.75 * Ease::Out.at((progress * 1.6).min(1.0)), at.x + progress * 0.5, fading),
            Motion::Stain => (at + vec2(0.0, unit_size * 0.2), Ease::Out.at((age * 6.0).min(1.0)), 0.0, fading),
            Motion::Thrown(velocity) => (
                at + (velocity + GRAVITY * age / 2.0) * age * unit_size,
                0.5 + 0.5 * fading,
                velocity.x * (1.0 + age * 6.0),
                fading * 3.0,
            ),
            Motion::Pulled => {
                (at - vec2(0.0, unit_size * 0.4 * Ease::Out.at(progress)), 1.0 - Ease::Out.at(progress), progress, 1.0)
            }
            Motion::ToSunCounter => {
                (at.lerp(layout.sun_counter(), Ease::InOut.at(progress)), 1.0, progress * 2.0, fading * 5.0)
            }
        };
        painter.add(
            painter.sprite(self.art, at, self.width * unit_size * scale).turned(angle).tinted(self.tint).faded(opacity),
        );
    }
}
