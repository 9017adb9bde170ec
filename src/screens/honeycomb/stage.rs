//! Animates the hits of each tap as a ripple, with its sounds, and holds the show that is running.

use super::grid::center_of;
use super::show::{Show, ShowKind};
use super::sparks::Sparks;
use super::tile_sprite::{Pose, TileSprite};
use crate::engine::{Seconds, Span, Timeline, Tint};
use crate::resources::{Art, Feedback, Sound};
use crate::rules::honeycomb::{Arrow, Cell, HexBoard, Hit, TileSet};
use crate::ui::{Painter, motion};
use arrayvec::ArrayVec;
use glam::Vec2;

/// What is sprayed, each with its width and tint.
const HONEY: (Art, f32, Tint) = (Art::FxHoney, 0.34, Tint::WHITE);
const WAX: (Art, f32, Tint) = (Art::FxShard, 0.3, Tint::hex(0xd82444));
/// How far a tile flinches from a hit beside it, in tiles.
const FLINCH: f32 = 0.17;

pub struct Stage {
    sprites: Vec<(Cell, TileSprite)>,
    tiles: TileSet,
    sparks: Sparks,
    pub show: Option<Show>,
    /// Sounds that are scheduled for when their tile flips, each with its step up the scale.
    cues: Timeline<(Sound, u32)>,
    /// When the last tile comes to rest.
    pub settles_at: Seconds,
    /// The animation speed multiplier.
    pub speed: f64,
}

impl Stage {
    pub fn new(board: &HexBoard) -> Self {
        let sprites = board.each_tile().map(|(cell, tile)| (cell, TileSprite::new(tile))).collect();
        Self {
            sprites,
            tiles: board.tiles,
            sparks: Sparks::default(),
            show: None,
            cues: Timeline::with_capacity(256),
            settles_at: 0.0,
            speed: 1.0,
        }
    }

    /// Shows a tap on `tapped`, whose `hits` have been played.
    pub fn on_tap(&mut self, tapped: Cell, hits: &[Hit], now: Seconds) {
        let (origin, step) = (center_of(tapped), motion::HEX_RIPPLE / self.speed);
        let is_line = hits.iter().any(|hit| hit.cell == tapped && hit.before.arrow.and_then(Arrow::axis).is_some());
        self.sparks.ring(origin, if hits.len() > 1 && !is_line { 3.6 } else { 2.0 }, now);
        for &hit in hits {
            let (at, start) = (center_of(hit.cell), now + Seconds::from(hit.distance) * step);
            self.on_hit(hit, now);
            if is_line && hit.distance > 0 {
                self.sparks.dart(at - (at - origin).normalize_or_zero(), at, Span::new(start - step, step));
            }
            match (hit.before.number, hit.after.number) {
                (0, _) => self.sparks.spray(if hit.before.full { 3 } else { 1 }, HONEY, at, start),
                (_, left) => self.sparks.spray(if left == 0 { 7 } else { 2 }, WAX, at, start),
            }
        }
        for (cell, sprite) in &mut self.sprites {
            let away_from = |hit: &Hit| center_of(*cell) - center_of(hit.cell);
            let beside = || hits.iter().filter(|hit| away_from(hit).length() < 1.1);
            if beside().all(|hit| hit.cell != *cell)
                && let Some(distance) = beside().map(|hit| hit.distance).min()
            {
                let away = beside().map(away_from).sum::<Vec2>().normalize_or_zero();
                sprite.shove(away * FLINCH, now, now + Seconds::from(distance + 1) * step);
            }
        }
    }

    /// An arrow has been pressed into `cell`.
    pub fn on_place(&mut self, cell: Cell, now: Seconds) {
        self.sparks.ring(center_of(cell), 2.0, now);
        for (other, sprite) in &mut self.sprites {
            let away = center_of(*other) - center_of(cell);
            if away.length() < 1.1 {
                sprite.shove(away * FLINCH / 2.0, now, now);
            }
        }
    }

    fn on_hit(&mut self, Hit { cell, distance, before, after }: Hit, now: Seconds) {
        let delay = Seconds::from(distance) * motion::HEX_RIPPLE / self.speed;
        let length = motion::HEX_FLIP / self.speed;
        if let Some((_, sprite)) = self.sprites.iter_mut().find(|(at, _)| *at == cell) {
            sprite.change(after, now, Span::new(now + delay, length));
        }
        let sound = match () {
            _ if before.full != after.full => Sound::HexFlip,
            _ if before.number != after.number => Sound::HexCount,
            _ => Sound::HexPlace,
        };
        self.cues.add(now + delay, (sound, if sound == Sound::HexFlip { distance } else { 0 }));
        self.settles_at = self.settles_at.max(now + delay + length);
    }

    /// Animates the tiles to match `board`, in a ripple from `origin`. For changes other than a tap, such as an undo.
    pub fn sync_to(&mut self, board: &HexBoard, origin: Cell, now: Seconds) {
        for (index, (cell, after)) in board.each_tile().enumerate() {
            let before = self.sprites[index].1.tile;
            let distance = center_of(cell).distance(center_of(origin)).round() as u32;
            if before != after {
                self.on_hit(Hit { cell, distance, before, after }, now);
            }
        }
    }

    /// Starts a show as the last tile comes down.
    pub fn begin(&mut self, kind: ShowKind, now: Seconds) {
        self.show = Some(Show::new(kind, self.tiles, (self.settles_at - motion::HEX_FLIP / 2.0).max(now)));
    }

    /// When the tiles and any show will have come to rest.
    pub fn ends_at(&self) -> Seconds {
        self.show.as_ref().map_or(self.settles_at, |show| show.span.end.max(self.settles_at))
    }

    pub fn light(&mut self, tiles: TileSet, now: Seconds) {
        self.sprites.iter_mut().for_each(|(cell, sprite)| sprite.light(tiles.contains(*cell), now));
    }

    pub fn play_cues(&mut self, feedback: &mut Feedback) {
        self.sparks.release_finished(feedback.now);
        if let Some(show) = &mut self.show {
            show.play_sounds(feedback);
        }
        // Tiles at the same distance turn together, and make one sound between them.
        let mut played = ArrayVec::<_, 32>::new();
        while let Some(cue @ (_, (sound, step))) = self.cues.take_due(feedback.now) {
            if !played.contains(&cue) && played.try_push(cue).is_ok() {
                feedback.play_step(sound, step);
            }
        }
    }

    pub fn next_cue(&self) -> Option<Seconds> {
        self.cues.next_time()
    }

    pub fn draw(&self, painter: &mut Painter) {
        let pose_of = |painter: &mut Painter, cell, sprite: &TileSprite| {
            let pose = self.show.as_ref().map_or(Pose::STILL, |show| show.pose_of(cell, painter));
            sprite.posed(painter, pose)
        };
        let now = painter.now;
        for is_flipping in [false, true] {
            for (cell, sprite) in self.sprites.iter().filter(|(_, sprite)| sprite.is_flipping(now) == is_flipping) {
                let pose = pose_of(painter, *cell, sprite);
                sprite.draw_tile(painter, center_of(*cell), pose);
            }
        }
        for (cell, sprite) in &self.sprites {
            let Pose { offset, stretch, opacity, .. } = pose_of(painter, *cell, sprite);
            painter
                .group(center_of(*cell) + offset, stretch.y, opacity, |painter| sprite.draw_marks(painter, Vec2::ZERO));
        }
        self.sparks.draw(painter);
    }
}
