//! Visual effects: particles, beams and flying icons. An effect is drawn as a function of time.

use super::bow;
use super::flyer::Flyer;
use super::performer::Performer;
use super::rocket::Rocket;
use super::scatter::Scatter;
use crate::engine::{Ease, Seconds, Span, TextStyle, Tint};
use crate::resources::{Art, animal};
use crate::rules::match3::{Cell, Gnome, Target};
use crate::screens::match3::layout::Layout;
use crate::ui::{Painter, motion, palette};
use crate::views::board::{GoalSlot, gnome_sprite, goal_icon, mist_sprite};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

pub const FIRE: Tint = Tint::hex(0xffb040);

#[derive(Clone, Copy)]
pub struct Effect {
    pub span: Span,
    pub at: Vec2,
    pub kind: EffectKind,
}

#[derive(Clone, Copy)]
pub enum EffectKind {
    /// A sprite that grows to `width` as it fades.
    Bloom {
        art: Art,
        width: f32,
        tint: Tint,
    },
    /// A flash that grows to this width and shrinks again. It does not fade, because translucent white looks grey on
    /// the dark floor.
    Burst(f32),
    /// Turning rays that grow to this width, behind a wind-up.
    Halo(f32),
    /// A ring and sparks that close in from this width.
    Implosion(f32),
    Scatter(Scatter),
    Rocket(Rocket),
    Performer(Performer),
    /// A rainbow that spreads as a ring, at a steady speed, to this radius.
    BowRing(f32),
    /// A rainbow of this radius that sweeps from left to right, stands, and follows itself out.
    BowArch(f32),
    /// The answer to a swipe that is not played: the selection ring shakes its head.
    Refusal,
    Ray {
        to: Vec2,
        tint: Tint,
    },
    Flyer(Flyer),
    /// A key or pot, thrown in an arc.
    Toss {
        art: Art,
        to: Vec2,
    },
    /// A tile of the floor, which grows to fill its cell.
    Grow(Art),
    /// The mist of a cell, lifting.
    Mist(Cell),
    /// A gnome that has been found, leaping up.
    Gnome(Gnome),
    Points(u64),
    /// The icon of a collected target, flying to its goal's counter.
    ToGoal {
        target: Target,
        goal: usize,
    },
    /// A spark in the finale, flying from the move counter to a piece.
    FromCounter,
    /// A tool that swings down, and lands halfway through.
    Swing(Art),
    /// The glove, dragging a piece.
    Drag {
        by: Vec2,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum EffectLayer {
    Floor,
    /// Over the pieces that stay, and behind those that are being removed.
    BehindLeaving,
    OverPieces,
    Top,
}

/// The positions of the HUD's counters, in cells. They are looked up in each frame, because the window may be resized
/// while an icon is flying.
pub struct CounterPositions<'a> {
    pub layout: &'a Layout,
    pub goals: usize,
}

impl CounterPositions<'_> {
    /// The centre and width of a goal's icon.
    fn goal(&self, index: usize) -> (Vec2, f32) {
        let icon = GoalSlot::new(self.layout.goals(), index, self.goals).icon;
        let icon = self.layout.board.rect_to_units(self.layout.ui.rect_to_pixels(icon));
        (icon.center(), icon.size().x)
    }

    fn counter(&self) -> Vec2 {
        self.layout.board.to_units(self.layout.ui.to_pixels(self.layout.move_counter))
    }
}

impl Effect {
    pub fn layer(&self) -> EffectLayer {
        match self.kind {
            EffectKind::Bloom { art: Art::FxSunburst, .. } | EffectKind::Halo(_) => EffectLayer::BehindLeaving,
            EffectKind::Grow(_) => EffectLayer::Floor,
            EffectKind::Points(_)
            | EffectKind::Performer(_)
            | EffectKind::Rocket(_)
            | EffectKind::Flyer(_)
            | EffectKind::ToGoal { .. }
            | EffectKind::Swing(_)
            | EffectKind::Drag { .. } => EffectLayer::Top,
            _ => EffectLayer::OverPieces,
        }
    }

    /// Whether it keeps its own pace while the show is hurried. Nothing waits for these, and they carry the eye over
    /// the change.
    pub fn lingers(&self) -> bool {
        match self.kind {
            // It would hide pieces that can be played.
            EffectKind::Scatter(Scatter::Smoke(_)) => false,
            kind => matches!(kind, EffectKind::Scatter(_) | EffectKind::ToGoal { .. } | EffectKind::Refusal),
        }
    }

    /// Whether it is drawn in a blur, where light that comes and goes with the show would flicker.
    pub fn shows_in_a_blur(&self) -> bool {
        self.lingers() || matches!(self.kind, EffectKind::Performer(_) | EffectKind::Flyer(_))
    }

    pub fn draw(&self, painter: &mut Painter, now: Seconds, counters: Option<&CounterPositions>) {
        let at = self.at;
        let progress = self.span.progress(now);
        let age = (now - self.span.start) as f32;
        let fading = 1.0 - Ease::In.at(progress);
        let late_fade = (4.0 * (1.0 - progress)).min(1.0);
        let (swell, is_calm) = (Ease::ThereAndBack.at(progress), painter.reduces_motion());
        match self.kind {
            // With reduced motion a still ring shows how far a blast reached, and a glow what it hit.
            EffectKind::Bloom { art: Art::FxShockRing, width, tint } if is_calm => {
                painter.add(painter.sprite(Art::FxShockRing, at, width * 0.9).tinted(tint.faded(0.6 * swell)));
            }
            EffectKind::Burst(width) if is_calm => {
                painter.add(painter.sprite(Art::FxGlow, at, width * 1.2).tinted(palette::GOLD.faded(0.6 * swell)));
            }
            EffectKind::Bloom { .. } | EffectKind::Halo(_) | EffectKind::Implosion(_) | EffectKind::BowRing(_)
                if is_calm => {}
            EffectKind::Bloom { art, width, tint } => {
                let sprite = painter.sprite(art, at, width * (0.25 + 0.75 * Ease::Out.at(progress)));
                painter.add(sprite.turned(at.x * 5.0 + progress * 0.5).tinted(tint.faded(fading)));
            }
            EffectKind::Burst(width) => {
                let swell = Ease::ThereAndBack.at(progress.powf(0.6));
                painter.add(painter.sprite(Art::FxBurst, at, width * swell).turned(at.x * 5.0 + progress * 0.5));
            }
            EffectKind::Halo(width) => {
                let rays = painter.sprite(Art::FxSunburst, at, width * Ease::Out.at(progress)).turned(age * 1.5);
                painter.add(rays.tinted(FIRE.glowing().faded(2.0 * late_fade)));
            }
            EffectKind::Implosion(width) => {
                let (width, shown) = (width * (1.0 - 0.85 * Ease::In.at(progress)), Ease::Out.at(progress));
                painter.add(painter.sprite(Art::FxShockRing, at, width).tinted(FIRE.glowing().faded(shown)));
                for spark in 0..8 {
                    let way = Vec2::from_angle(spark as f32 * TAU / 8.0 + progress);
                    painter.art(Art::FxSparkle, at + way * width * [0.55, 0.7][spark % 2], 0.5 * shown);
                }
            }
            EffectKind::Scatter(scatter) => scatter.draw(painter, at, progress, age),
            EffectKind::Rocket(rocket) => rocket.draw(painter, at, progress, age),
            EffectKind::Performer(performer) => performer.draw(painter, at, age, (self.span.end - now) as f32),
            EffectKind::BowRing(radius) => bow::draw_ring(painter, at, radius, progress),
            EffectKind::BowArch(radius) => bow::draw_arch(painter, at, radius, progress),
            EffectKind::Refusal => {
                let shake = if is_calm { 0.0 } else { 0.14 * (1.0 - progress) * (progress * 3.0 * TAU).sin() };
                painter.add(painter.sprite(Art::SelectionRing, at + Vec2::X * shake, 1.14).faded(fading));
            }
            EffectKind::Ray { to, tint } => {
                // The ray starts outside the rainbow's sprite, which a dozen rays would otherwise hide.
                let root = at.move_towards(to, 0.55);
                let tip = root.lerp(to, Ease::Out.at((age / motion::RAY as f32).min(1.0)));
                draw_strip(painter, Art::FxRay, [root, tip], 0.42 * late_fade, tint);
                draw_strip(painter, Art::FxRay, [root, tip], 0.14 * late_fade, Tint::WHITE);
                painter.add(
                    painter
                        .sprite(Art::FxSparkle, tip, 0.9 - 0.5 * Ease::InOut.between(0.15, 0.3, age))
                        .turned(if is_calm { 0.0 } else { age * 5.0 })
                        .faded(late_fade),
                );
            }
            EffectKind::Flyer(flyer) => flyer.draw(painter, at, progress, age),
            EffectKind::Toss { art, to } => {
                let height = Ease::ThereAndBack.at(progress);
                let place = at.lerp(to, progress) - Vec2::Y * height * (0.5 + 0.15 * at.distance(to));
                let sprite = painter.sprite(art, place, 0.6 + 0.4 * progress + 0.25 * height);
                painter.add(sprite.turned(TAU * Ease::Out.at(progress)));
            }
            EffectKind::Grow(art) => painter.art(art, at, Ease::Out.at(progress)),
            EffectKind::Mist(cell) => {
                let (mut sprite, rise) = (mist_sprite(painter, cell), Ease::Out.at(progress));
                (sprite.center, sprite.size) = (at - Vec2::Y * 0.5 * rise, sprite.size * (1.0 + 0.3 * rise));
                painter.add(sprite.faded(1.0 - rise));
            }
            EffectKind::Gnome(gnome) => {
                let (mut sprite, rise) = (gnome_sprite(painter, gnome), Ease::Out.at(progress));
                sprite.center.y -= 0.6 * rise;
                sprite.size *= 1.0 + 0.35 * rise;
                sprite.angle *= 1.0 - Ease::Out.at((progress * 2.0).min(1.0));
                painter.add(sprite.faded(late_fade.min(progress * 10.0)));
            }
            EffectKind::Points(points) => {
                let size = (0.36 + 0.1 * (points as f32).log10()) * Ease::Overshoot.at((progress * 5.0).min(1.0));
                let style = TextStyle::new(size, palette::PALE_GOLD).outlined(palette::ON_BOARD);
                let place = at - vec2(0.0, 0.25 + 0.6 * Ease::Out.at(progress));
                painter
                    .group(place, 1.0, late_fade, |painter| painter.text(format_args!("+{points}"), Vec2::ZERO, style));
            }
            EffectKind::ToGoal { target, goal } => {
                let Some((counter, width)) = counters.map(|counters| counters.goal(goal)) else { return };
                let covered = Ease::InOut.at(progress);
                // The icon starts small and has a glow, so that it is not mistaken for a piece on the board.
                let width = (0.62 + (width - 0.62) * covered * covered) * Ease::Out.at((progress * 4.0).min(1.0));
                let place = arc(at, counter, covered);
                painter
                    .add(painter.sprite(Art::FxGlow, place, width * 2.1).tinted(palette::PALE_GOLD.faded(late_fade)));
                painter.group(place, width, 1.0, |painter| match target {
                    Target::Color(color) => painter.art(animal(color).faces[2], Vec2::ZERO, 1.0),
                    _ => goal_icon(painter, target),
                });
            }
            EffectKind::FromCounter => {
                let Some(counters) = counters else { return };
                for (lag, width) in [(0.16, 0.3), (0.08, 0.45), (0.0, 0.65)] {
                    let place = arc(counters.counter(), at, Ease::InOut.at((progress - lag).max(0.0)));
                    painter.add(
                        painter
                            .sprite(if lag > 0.0 { Art::FxSparkle } else { Art::FxStar }, place, width)
                            .turned(age * 9.0),
                    );
                }
            }
            EffectKind::Swing(art) => {
                let raised = if progress < 0.5 {
                    1.0 - (progress * 2.0).powi(3)
                } else {
                    0.3 * Ease::Out.at(progress * 2.0 - 1.0)
                };
                let (hand, angle) = (at + vec2(-0.95, 0.1), 0.75 - 1.3 * raised);
                let place = hand + Vec2::from_angle(angle).rotate(vec2(0.4, -0.5));
                painter.add(painter.sprite(art, place, 1.6).turned(angle).faded(late_fade.min(progress * 8.0)));
            }
            EffectKind::Drag { by } => {
                let place = at + vec2(0.25, 0.35) + by * Ease::InOut.at((age / motion::SWAP as f32).min(1.0));
                painter.add(painter.sprite(Art::BoosterGlove, place, 1.2).faded(late_fade));
            }
        }
    }
}

pub fn draw_strip(painter: &mut Painter, art: Art, [from, to]: [Vec2; 2], thickness: f32, tint: Tint) {
    let sprite = painter.sprite(art, from.midpoint(to), 0.0).sized(vec2(from.distance(to), thickness));
    painter.add(sprite.turned((to - from).to_angle()).tinted(tint));
}

/// The point at `covered` (0 to 1) on a quadratic Bézier curve that dips below `from`.
fn arc(from: Vec2, to: Vec2, covered: f32) -> Vec2 {
    let bend = vec2(from.x + (to.x - from.x) * 0.7, from.y + 1.0);
    from.lerp(bend, covered).lerp(bend.lerp(to, covered), covered)
}
