//! The impact of a special, a pair or a tool: rockets, explosions and flights.

use super::Beat;
use super::pair::{GIANT, PairKind};
use super::timing::{BETWEEN_GIANTS, GIANT_PER_CELL, ROCKET_PER_CELL, SHOCK_PER_CELL, Timing};
use crate::engine::{Seconds, Span, Tint};
use crate::resources::{Art, Sound};
use crate::rules::match3::{Axis, Blast, Cause, Cell, Color, Piece};
use crate::screens::match3::stage::Excitement;
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::{EffectKind, FIRE};
use crate::screens::match3::stage::flyer::Flyer;
use crate::screens::match3::stage::rocket::Rocket;
use crate::screens::match3::stage::scatter::Scatter;
use crate::ui::{motion, palette};
use crate::views::board::center_of;
use glam::Vec2;

impl Beat<'_> {
    pub fn fire(&mut self, source: Cell, blast: Blast, timing: &Timing) {
        let moment = timing.fired(source);
        match blast {
            Blast::Line(axis) => {
                self.launch_rockets(moment, source, axis, if timing.is_crowded() { 1.0 } else { 1.3 }, timing);
                self.cue(moment, Cue::ScreenShake(0.025));
            }
            Blast::Cross { reach: 0 } => {
                for axis in [Axis::Row, Axis::Column] {
                    self.launch_rockets(moment, source, axis, 1.8, timing);
                }
                self.bloom(Span::new(moment, 0.35), source, Art::FxShockRing, 5.0, Tint::WHITE);
                self.emit_particles(moment, source, Art::FxStar, 8, Tint::WHITE);
                self.cue(moment, Cue::ScreenShake(0.08));
            }
            Blast::Cross { .. } => {
                let later = moment + BETWEEN_GIANTS * timing.time_scale;
                for (moment, axis) in [(moment, Axis::Row), (later, Axis::Column)] {
                    self.launch_rockets(moment, source, axis, GIANT, timing);
                    self.scatter(Span::new(moment, 0.5), center_of(source), Scatter::Smoke(2.0));
                    self.cue(moment, Cue::ScreenShake(0.14));
                }
                self.cue(later, Cue::Note(Sound::GiantRocket, 3));
                self.extend_to(later + motion::CLEAR);
            }
            Blast::Diamond { reach } => self.explode(moment, source, reach, timing),
            Blast::Beside => {
                self.bloom(Span::new(moment, 0.3), source, Art::FxShockRing, 3.0, Tint::WHITE);
                self.scatter(Span::new(moment, 0.35), center_of(source), Scatter::Smoke(0.9));
            }
            Blast::Color(_) | Blast::Volley(_) => self.finish_rainbow(source, timing),
            Blast::EveryColor => self.spread_rainbow(moment, timing),
        }
        self.sound(moment, sound_of(blast, timing.pair_at(source)));
        self.play_volley_note(source, blast, timing);
        if timing.pair_at(source).is_none_or(|kind| kind == PairKind::RainbowPlain) {
            self.cue(moment, Cue::Excite(Excitement::Blast));
        }
    }

    /// `earlier` is the number of flights that the wave has sent before this one.
    pub fn fly(
        &mut self,
        source: Cell,
        target: Cell,
        color: Option<Color>,
        is_laden: bool,
        earlier: usize,
        timing: &Timing,
    ) {
        let span = Span { start: timing.launched(target).unwrap_or(self.start), end: timing.hit(target) };
        let swing = match timing.pair.map(|pair| pair.kind) {
            Some(PairKind::FlyerFlyer | PairKind::RainbowFlyer) => [2.0, -2.0, 0.8][earlier % 3],
            Some(PairKind::FlyerBlaster) => 1.8,
            _ => 0.6,
        };
        let cargo = timing.pair.filter(|_| is_laden).map(|pair| pair.pieces[1].1);
        self.effect(
            span,
            center_of(source),
            EffectKind::Flyer(Flyer { color, cargo, target: center_of(target), swing }),
        );
    }

    /// Schedules what goes with a hit, by its cause: the mallet's swing, a flyer's landing, a finale spark or a
    /// rainbow's ray.
    pub fn telegraph_hit(&mut self, cell: Cell, cause: Cause, timing: &Timing) {
        let lands = timing.hit(cell);
        match (cause, timing.launched(cell)) {
            (Cause::Mallet, _) => {
                self.effect(
                    Span::new(self.start, motion::TOOL_SWING * 2.0),
                    center_of(cell),
                    EffectKind::Swing(Art::BoosterMallet),
                );
                self.cue(self.start + motion::TOOL_SWING, Cue::ScreenShake(0.05));
                self.sound(self.start + motion::TOOL_SWING, Sound::Mallet);
            }
            (Cause::Flight { .. }, _) => {
                self.burst(Span::new(lands, 0.28), cell, 2.1);
                self.emit_particles(lands, cell, Art::FxStar, 5, Tint::WHITE);
                self.sound(lands, Sound::FlyerHit);
            }
            (Cause::SpareMove, Some(launch_time)) => {
                self.effect(
                    Span { start: launch_time, end: launch_time + motion::FLIGHT * timing.time_scale },
                    center_of(cell),
                    EffectKind::FromCounter,
                );
                self.cue(launch_time, Cue::Pops(1));
                self.sound(launch_time, Sound::Convert);
            }
            (Cause::Blast { source }, Some(launch_time)) if !timing.converted.contains(cell) => {
                self.pick_out(source, cell, launch_time, timing);
            }
            _ => {}
        }
    }

    /// The blaster splits in two, and flies both ways along `axis` to the edges of the board.
    fn launch_rockets(&mut self, moment: Seconds, source: Cell, axis: Axis, size: f32, timing: &Timing) {
        let is_own = |piece: &Piece| matches!(piece, Piece::Blaster(..)) && timing.pair_at(source).is_none();
        let Some(piece) = timing.removed(source).filter(is_own).or_else(|| timing.pair?.rocket(axis)) else { return };
        let (at, along) = (center_of(source), if axis == Axis::Row { Vec2::X } else { Vec2::Y });
        let per_cell = if size < GIANT { ROCKET_PER_CELL } else { GIANT_PER_CELL };
        let (seconds_per_cell, has_trail) = ((per_cell * timing.time_scale) as f32, !timing.is_crowded());
        for reach in [-at * along, (self.board_size() - at) * along] {
            let rocket = Rocket { piece, reach, seconds_per_cell, size, has_trail };
            self.effect(Span::new(moment, rocket.lifetime()), at, EffectKind::Rocket(rocket));
        }
        if has_trail {
            self.burst(Span::new(moment, 0.22), source, 0.6 + size);
        }
    }

    fn explode(&mut self, moment: Seconds, source: Cell, reach: i32, timing: &Timing) {
        let (across, is_big) = (2.0 * reach as f32 + 1.0, reach > 2);
        let spread = Span::new(moment, Seconds::from(reach) * SHOCK_PER_CELL * timing.time_scale + 0.22);
        self.cue(moment, Cue::ScreenShake(if is_big { 0.26 } else { 0.08 }));
        // The flash starts early, so that it covers the bomb as that goes.
        let flash = Span { start: (moment - 0.03).max(self.start), ..spread };
        if timing.is_crowded() && !is_big {
            return self.burst(flash, source, 2.2);
        }
        // Single bombs can go off many times a second, so only a pair lights up the board.
        if is_big {
            self.bloom(spread, source, Art::FxGlow, across * 1.1, FIRE.glowing());
            self.bloom(Span::new(moment + 0.16, 0.45), source, Art::FxShockRing, across * 1.3, FIRE);
            self.extend_to(spread.end + 0.1);
        }
        self.scatter(
            Span::new(moment, 0.3 + 0.12 * Seconds::from(reach)),
            center_of(source),
            Scatter::Smoke(reach as f32),
        );
        self.burst(flash, source, across * 0.7);
        self.bloom(spread, source, Art::FxShockRing, across * 1.15, Tint::WHITE);
        self.emit_particles(moment, source, Art::FxStar, if is_big { 14 } else { 6 }, palette::PALE_GOLD);
    }
}

/// `pair` is the pair that fires the blast, if any does.
fn sound_of(blast: Blast, pair: Option<PairKind>) -> Sound {
    match (blast, pair) {
        (Blast::Line(_), _) => Sound::Blaster,
        (Blast::Cross { reach: 0 }, _) => Sound::Cross,
        (Blast::Cross { .. }, _) => Sound::GiantRocket,
        (Blast::Diamond { .. }, Some(_)) => Sound::BigBomb,
        (Blast::Diamond { .. }, None) => Sound::Bomb,
        (Blast::Beside, Some(PairKind::FlyerBlaster)) => Sound::LiftRocket,
        (Blast::Beside, Some(PairKind::FlyerBomb)) => Sound::LiftBomb,
        (Blast::Beside, Some(_)) => Sound::Flock,
        (Blast::Beside, None) => Sound::Flyer,
        (Blast::Color(_) | Blast::Volley(_), _) => Sound::Rainbow,
        (Blast::EveryColor, _) => Sound::Butterflies,
    }
}
