//! The first half of a wave's animation: the beams, rays and explosions of specials, combos and tools.

use super::Beat;
use super::timing::Timing;
use crate::engine::{Ease, Seconds, Span, Tint};
use crate::resources::{Art, Sound, animal, text};
use crate::rules::match3::{Axis, Blast, Cause, Cell, Content, Event, Piece};
use crate::screens::match3::banner::BannerText;
use crate::screens::match3::stage::actor::{Animation, Movement, MovementPath};
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::EffectKind;
use crate::screens::match3::stage::flyer::Flyer;
use crate::ui::{motion, palette};
use crate::views::board::center_of;
use glam::{Vec2, vec2};

const BEAM_FADE: Seconds = 0.2;

impl Beat<'_> {
    /// The two pieces of a combo press together and swell.
    pub fn charge(&mut self, center: Cell, partner: Cell, timing: &Timing) {
        let span = Span::new(self.start, motion::COMBO_CHARGE * timing.time_scale);
        let movement = Movement::glide(partner, center, span, Ease::InOut, MovementPath::Straight);
        self.move_actor(self.stage.grid[partner], Movement { to: movement.from.lerp(movement.to, 0.6), ..movement });
        for cell in [center, partner] {
            self.animate(cell, self.start, Animation::Charge, timing.hit(cell) - self.start);
        }
        self.bloom(Span { end: timing.hit(center) + 0.2, ..span }, center, Art::FxSunburst, 5.0, palette::PALE_GOLD);
        self.sound(self.start, Sound::Combo);
    }

    /// A rainbow was swapped with the only piece of a colour. It is seen to search the board, and a banner says why
    /// nothing more is hit.
    pub fn explain_lone_color(&mut self, events: &[Event], timing: &Timing) {
        let Some((rainbow, _)) = timing.combo else { return };
        let seeks_a_color =
            |event: &Event| matches!(event, Event::Fired { blast: Blast::Color(_) | Blast::Volley(_), .. });
        let is_found = |event: &Event| matches!(event, Event::Hit { cause: Cause::Blast { .. }, .. });
        if !events.iter().any(seeks_a_color) || events.iter().any(is_found) {
            return;
        }
        let (spec, moment) = (self.level.spec(), timing.fired(rainbow));
        let across = 1.3 * spec.columns.max(spec.rows) as f32;
        for ring in 0..3 {
            let span = Span::new(moment + Seconds::from(ring) * motion::RAY, motion::ANNOUNCE);
            self.bloom(span, rainbow, Art::FxShockRing, across, palette::PORTALS[ring as usize]);
        }
        self.cue(moment, Cue::Announce(BannerText::News(text::LONE_COLOR)));
    }

    pub fn convert(&mut self, cell: Cell, piece: Piece, timing: &Timing) {
        let (Some((rainbow, _)), Some(launch_time)) = (timing.combo, timing.launched(cell)) else { return };
        self.ray(Span::new(launch_time, motion::RAY * 2.2), rainbow, cell);
        let arrives = (launch_time + motion::RAY).min(timing.hit(cell));
        self.transform(cell, arrives, Content::Piece(piece), Animation::Change);
        self.sound(arrives, Sound::Convert);
    }

    pub fn fire(&mut self, source: Cell, blast: Blast, timing: &Timing) {
        let moment = timing.fired(source);
        match blast {
            Blast::Line(axis) => {
                self.fire_beams(moment, source, axis, timing);
                self.sound(moment, Sound::Blaster);
            }
            Blast::Cross { reach } => {
                for lane in -reach..=reach {
                    self.fire_beams(moment, source.offset(0, lane), Axis::Row, timing);
                    self.fire_beams(moment, source.offset(lane, 0), Axis::Column, timing);
                }
                self.explode(moment, source, reach + 1, timing);
                self.sound(moment, Sound::Blaster);
            }
            Blast::Diamond { reach } => self.explode(moment, source, reach, timing),
            Blast::Beside => {
                self.bloom(Span::new(moment, 0.3), source, Art::FxShockRing, 3.0, Tint::WHITE);
                self.sound(moment, Sound::Flyer);
            }
            Blast::Color(_) | Blast::Volley(_) | Blast::EveryColor => self.sound(moment, Sound::Rainbow),
        }
    }

    pub fn fly(&mut self, source: Cell, target: Cell, flyer: Flyer, timing: &Timing) {
        let span = Span { start: timing.launched(target).unwrap_or(self.start), end: timing.hit(target) };
        self.effect(span, center_of(source), EffectKind::Flyer(flyer));
    }

    /// Schedules what is shown before a hit lands: the mallet's swing, a finale spark or a rainbow's ray.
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
            (Cause::Fired, _) => self.animate(cell, self.start, Animation::Charge, lands - self.start),
            (Cause::Flight { .. }, _) => {
                self.burst(Span::new(lands, 0.28), cell, 1.9);
                self.emit_particles(lands, cell, Art::FxStar, 5, Tint::WHITE);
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
                self.ray(Span { start: launch_time, end: lands + 0.06 }, source, cell);
                let arrives = (launch_time + motion::RAY).min(lands);
                self.animate(cell, arrives, Animation::Shiver, lands - arrives);
                self.sound(arrives, Sound::Convert);
            }
            _ => {}
        }
        // A rainbow that is hit stays in its cell, charging, until its rays have finished.
        if cause != Cause::Combo
            && self.content(cell) == Content::Piece(Piece::Rainbow)
            && timing.fired(cell) > self.start
        {
            self.animate(cell, timing.fired(cell).min(lands), Animation::Charge, (lands - timing.fired(cell)).max(0.0));
        }
    }

    fn ray(&mut self, span: Span, from: Cell, to: Cell) {
        let tint = self.content(to).piece().and_then(Piece::color).map_or(Tint::WHITE, |color| animal(color).tint);
        self.effect(span, center_of(from), EffectKind::Ray { to: center_of(to), tint });
    }

    /// Fires a beam in both directions along `axis`, to the edges of the board.
    fn fire_beams(&mut self, moment: Seconds, source: Cell, axis: Axis, timing: &Timing) {
        let (spec, at) = (self.level.spec(), center_of(source));
        let far_corner = vec2(spec.columns as f32, spec.rows as f32);
        if at.cmplt(Vec2::ZERO).any() || at.cmpgt(far_corner).any() {
            return;
        }
        let along = if axis == Axis::Row { Vec2::X } else { Vec2::Y };
        for reach in [-at * along, (far_corner - at) * along] {
            let travel = Seconds::from(reach.length()) * motion::BEAM_PER_CELL * timing.time_scale;
            self.effect(Span::new(moment, travel + BEAM_FADE), at, EffectKind::Comet { reach, travel });
        }
    }

    fn explode(&mut self, moment: Seconds, source: Cell, reach: i32, timing: &Timing) {
        let (across, is_big) = (2.0 * reach as f32 + 1.0, reach > 2);
        let spread = Span::new(moment, Seconds::from(reach) * motion::SHOCK_PER_CELL * timing.time_scale + 0.22);
        // Single bombs can go off many times a second, so only a combo lights up the board.
        if is_big {
            self.bloom(spread, source, Art::FxGlow, across * 1.1, Tint::hex(0xffb040).glowing());
        }
        self.burst(spread, source, across * 0.62);
        self.bloom(spread, source, Art::FxShockRing, across * 1.15, Tint::WHITE);
        self.emit_particles(moment, source, Art::FxStar, if is_big { 12 } else { 6 }, Tint::WHITE);
        self.cue(moment, Cue::ScreenShake(0.025 * reach as f32));
        self.sound(moment, if is_big { Sound::BigBomb } else { Sound::Bomb });
    }
}
