//! The ground of the map, laid out from its plans. Zero is the foot of the first episode, and the way on is up.

mod lay_out;
mod piece;
mod plans;
mod trail;

pub use piece::{Piece, parts_of, standing};
pub use plans::Plan;

use crate::engine::Rect;
use crate::progress::Campaign;
use crate::screens::Kit;
use crate::screens::painter::Painter;
use glam::{Vec2, vec2};
use trail::Trail;

/// From one gate to the next.
pub const EPISODE_HEIGHT: f32 = 3700.0;
/// Scenery goes this far to each side, which fills a 32:9 window.
const REACH: f32 = 2000.0;

pub struct Land {
    episodes: Vec<Episode>,
    /// What waits beyond the last level, measured from the foot of the last episode.
    pub finale: Vec<Piece>,
}

/// It is measured from its own foot. Pieces are in the order of drawing.
pub struct Episode {
    pub plan: &'static Plan,
    pub flat: Vec<Piece>,
    pub standing: Vec<Piece>,
    path: Trail,
    /// How far along the path each level is.
    stops: [f32; Campaign::LEVELS_AN_EPISODE],
}

impl Land {
    pub fn new(kit: &Kit) -> Self {
        let episodes = (0..).zip(&plans::PLANS).map(|(index, plan)| lay_out::episode(kit, plan, index)).collect();
        Self { episodes, finale: lay_out::finale(kit) }
    }

    /// Counted from 0. A longer campaign goes through the seasons again.
    pub fn episode(&self, index: usize) -> &Episode {
        &self.episodes[index % self.episodes.len()]
    }

    pub fn level(&self, number: usize) -> Vec2 {
        self.along(number as f32)
    }

    /// The point of the path at a level's number, or between two.
    pub fn along(&self, number: f32) -> Vec2 {
        let ((index, from), (next, to)) = (self.stop(number as usize), self.stop(number as usize + 1));
        let path = &self.episode(index).path;
        let to = if next == index { to } else { path.length() + to };
        match from + (to - from) * number.fract() {
            distance if distance <= path.length() => foot_of(index) + path.at(distance),
            distance => foot_of(next) + self.episode(next).path.at(distance - path.length()),
        }
    }

    /// The angle from upright at which a pin stands clear of the path at a level.
    pub fn lean(&self, number: usize) -> f32 {
        const FURTHEST: f32 = 1.15;
        let (index, distance) = self.stop(number);
        let heading = self.episode(index).path.heading(distance);
        (heading * heading.x.signum()).to_angle().clamp(-FURTHEST, FURTHEST)
    }

    /// A level's episode, and its distance along that episode's path.
    fn stop(&self, number: usize) -> (usize, f32) {
        let before = number.saturating_sub(1);
        let index = before / Campaign::LEVELS_AN_EPISODE;
        (index, self.episode(index).stops[before % Campaign::LEVELS_AN_EPISODE])
    }
}

/// Where the path comes into an episode, counted from 0.
pub fn foot_of(episode: usize) -> Vec2 {
    vec2(0.0, episode as f32 * -EPISODE_HEIGHT)
}

/// The episode, from 0, that `y` lies in, of `count`.
pub fn episode_at(y: f32, count: usize) -> usize {
    ((-y / EPISODE_HEIGHT) as usize).min(count - 1)
}

/// Draws those of an episode's `pieces` that are in `seen`.
pub fn draw(painter: &mut Painter, pieces: &[Piece], episode: usize, seen: Rect, breeze: f32) {
    let seen = seen.moved(-foot_of(episode));
    painter.group(foot_of(episode), 1.0, 1.0, |painter| {
        pieces.iter().for_each(|piece| piece.draw(painter, seen, breeze));
    });
}
