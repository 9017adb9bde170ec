//! The shows that move the whole comb: its opening, the finale of a win, and the marking of what was left undone. Each
//! is a function of its progress alone, so a touch can hurry it without a jump.

use super::finale::BURST;
use super::grid::{bounds, center_of};
use super::tile_sprite::{Pose, draw_ring};
use crate::engine::{Ease, Seconds, Span, Tint};
use crate::resources::{Art, Feedback, Phrase, Sound, text};
use crate::rules::honeycomb::{Cell, TileSet};
use crate::ui::{Painter, notice_pill};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// How long a show takes to end once it has been hurried.
const HURRIED: Seconds = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShowKind {
    Opening,
    /// With its word of praise.
    Finale(Phrase),
    /// With the tiles that are unfinished.
    Loss(TileSet),
    DeadEnd(TileSet),
}

pub struct Show {
    pub kind: ShowKind,
    pub span: Span,
    /// When the marks that it left on the tiles fade, as the puzzle is taken back.
    clearing: Option<Span>,
    pub(super) middle: Vec2,
    /// From the middle to the farthest tile.
    pub(super) reach: f32,
    /// How many of its sounds have been played or skipped.
    sounds_past: usize,
}

impl Show {
    pub fn new(kind: ShowKind, tiles: TileSet, start: Seconds) -> Self {
        let length = match kind {
            ShowKind::Opening => 1.0,
            ShowKind::Finale(_) => 2.1,
            ShowKind::Loss(_) | ShowKind::DeadEnd(_) => 1.5,
        };
        let middle = bounds(tiles).center();
        let reach = tiles.cells().map(|cell| center_of(cell).distance(middle)).fold(1.0, f32::max);
        Self { kind, span: Span::new(start, length), clearing: None, middle, reach, sounds_past: 0 }
    }

    /// Runs quickly and silently to its end.
    pub fn hurry(&mut self, now: Seconds) {
        if now + HURRIED < self.span.end {
            let done = Seconds::from(self.span.progress(now));
            self.span = Span { start: now - HURRIED * done / (1.0 - done), end: now + HURRIED };
            self.sounds_past = usize::MAX;
        }
    }

    /// Fades out whatever it shows.
    pub fn clear(&mut self, now: Seconds) {
        self.hurry(now);
        self.clearing.get_or_insert(Span::new(now, HURRIED));
    }

    pub fn play_sounds(&mut self, feedback: &mut Feedback) {
        use Sound::*;
        let sounds: &[(f32, Sound, u32)] = match self.kind {
            ShowKind::Opening => &[(0.26, HexFlip, 0), (0.38, HexFlip, 2), (0.5, HexFlip, 3), (0.62, HexFlip, 5)],
            ShowKind::Finale(_) => &[
                (0.02, HexFlip, 3),
                (0.09, HexFlip, 4),
                (0.15, HexFlip, 5),
                (0.2, HexFlip, 7),
                (BURST, Goal, 0),
                (0.36, Hive, 0),
            ],
            ShowKind::Loss(_) => &[(0.05, Refuse, 0)],
            ShowKind::DeadEnd(_) => &[],
        };
        while let Some(&(at, sound, step)) = sounds.get(self.sounds_past)
            && at <= self.span.progress(feedback.now)
        {
            self.sounds_past += 1;
            feedback.play_step(sound, step);
        }
    }

    /// How much of it has not been cleared.
    pub fn opacity(&self, painter: &mut Painter) -> f32 {
        self.clearing.map_or(1.0, |span| 1.0 - painter.progress(span))
    }

    pub fn pose_of(&self, cell: Cell, painter: &mut Painter) -> Pose {
        let pose = self.full_pose_of(cell, painter);
        Pose { tint: Tint::WHITE.towards(pose.tint, self.opacity(painter)), ..pose }
    }

    fn full_pose_of(&self, cell: Cell, painter: &mut Painter) -> Pose {
        let (progress, outward) = (painter.progress(self.span), center_of(cell) - self.middle);
        let far = outward.length() / self.reach;
        match self.kind {
            ShowKind::Opening if painter.reduces_motion() => {
                Pose { opacity: Ease::Out.between(0.1, 0.6, progress), ..Pose::STILL }
            }
            ShowKind::Opening => {
                let start = 0.06 + 0.4 * far + 0.08 * (outward.to_angle() / TAU + 0.5);
                let height = 1.0 - Ease::In.between(start, start + 0.2, progress);
                let landing = Ease::ThereAndBack.between(start + 0.2, start + 0.44, progress);
                Pose {
                    offset: vec2(0.0, -0.9 * height + 0.05 * landing),
                    stretch: Vec2::splat(1.0 + 0.4 * height) + vec2(0.08, -0.16) * landing,
                    opacity: Ease::Out.between(start, start + 0.08, progress),
                    ..Pose::STILL
                }
            }
            ShowKind::Finale(_) => Self::finale_pose(outward, far, progress),
            ShowKind::Loss(left) | ShowKind::DeadEnd(left) if left.contains(cell) => {
                let strength = Ease::ThereAndBack.between(0.05, 0.7, progress);
                Pose {
                    offset: vec2(0.07 * strength * (progress * 36.0).sin(), 0.0),
                    stretch: Vec2::splat(1.0 + 0.08 * strength),
                    ..Pose::STILL
                }
            }
            _ => Pose { tint: Tint::WHITE.towards(Tint::hex(0x8480a8), self.marking(progress)), ..Pose::STILL },
        }
    }

    /// Draws what lies over the tiles.
    pub fn draw(&self, painter: &mut Painter, tiles: TileSet) {
        let progress = painter.progress(self.span);
        match self.kind {
            ShowKind::Opening => self.draw_bees(painter, 3, progress),
            ShowKind::Finale(praise) => self.draw_finale(painter, tiles, praise, progress),
            ShowKind::Loss(left) | ShowKind::DeadEnd(left) => {
                left.cells().for_each(|cell| draw_ring(painter, center_of(cell), 1.0, self.marking(progress)));
            }
        }
    }

    /// Draws the notice of a loss, centred on the origin, in UI units.
    pub fn draw_notice(&self, painter: &mut Painter) {
        if let ShowKind::Loss(_) = self.kind {
            let progress = painter.progress(self.span);
            let zoom = if painter.reduces_motion() { 1.0 } else { Ease::Overshoot.between(0.0, 0.18, progress) };
            painter.group(Vec2::ZERO, zoom, (progress * 10.0).min((1.0 - progress) * 10.0), |painter| {
                notice_pill(painter, Art::PillRed, vec2(760.0, 124.0), text::HONEYCOMB_OUT_OF_TAPS);
            });
        }
    }

    /// How strongly the unfinished tiles stand out. After a loss they stay so.
    fn marking(&self, progress: f32) -> f32 {
        let is_lasting = matches!(self.kind, ShowKind::Loss(_));
        Ease::Out.between(0.0, 0.2, progress) - if is_lasting { 0.0 } else { Ease::InOut.between(0.75, 1.0, progress) }
    }
}
