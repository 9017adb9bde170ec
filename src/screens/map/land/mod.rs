//! The map's path and scenery, built from the episodes' designs. The origin is at the bottom of the first episode, and
//! later episodes lie above it, at negative y.

mod builder;
mod curve;
mod episodes;
mod pack_land;
mod standing;

use super::chests::{self, CHESTS_PER_EPISODE};
use crate::engine::Rect;
use crate::friends::{LEVELS_PER_EPISODE, Trail, TrailLevels};
use crate::resources::Assets;
use crate::ui::Painter;
use crate::views::backdrop::SceneryPiece;
use curve::Curve;
pub use episodes::EpisodeDesign;
use glam::{Vec2, vec2};
pub use pack_land::PackLand;
use standing::Standing;
pub use standing::upright_area;

/// From one gate to the next.
pub const EPISODE_HEIGHT: f32 = 3700.0;
/// Scenery goes this far to each side, which fills a 32:9 window.
const SCENERY_HALF_WIDTH: f32 = 2000.0;

pub struct Land {
    pub levels: TrailLevels,
    episodes: Vec<Episode>,
    /// The scenery beyond the last level, relative to the last episode's origin.
    pub finale: Standing,
}

/// One episode's path and scenery, relative to its own origin. Sprites are in drawing order.
pub struct Episode {
    pub design: &'static EpisodeDesign,
    pub flat: Vec<SceneryPiece>,
    pub standing: Standing,
    /// Where each chest stands, from its level.
    pub chests: [Vec2; CHESTS_PER_EPISODE],
    path: Curve,
    /// How far along the path each level is.
    level_distances: [f32; LEVELS_PER_EPISODE],
}

impl Land {
    pub fn new(trail: Trail, assets: &Assets) -> Self {
        let levels = assets.trails[trail].clone();
        let episode = |index| builder::episode(assets, trail.scenery(index), index == 0);
        let episodes = (0..levels.episodes().min(Trail::SCENERIES + 1)).map(episode).collect();
        let finale = builder::finale(assets, trail.scenery(levels.episodes().saturating_sub(1)));
        let mut land = Self { levels, episodes, finale };
        for index in 0..land.episodes.len() {
            land.episodes[index].chests = chests::find_places(&land, index);
        }
        land
    }

    /// `index` counts from 0. On a longer trail the episodes repeat, but for the first, whose ground reaches lower.
    pub fn episode(&self, index: usize) -> &Episode {
        let in_cycle = if index == 0 { 0 } else { 1 + (index - 1) % Trail::SCENERIES };
        &self.episodes[in_cycle.min(self.episodes.len() - 1)]
    }

    pub fn level(&self, number: usize) -> Vec2 {
        self.along(number as f32)
    }

    /// The point on the path for a level number. A fractional number lies between two levels.
    pub fn along(&self, number: f32) -> Vec2 {
        let (index, from) = self.level_position(number as usize);
        let (next, to) = self.level_position(number as usize + 1);
        let path = &self.episode(index).path;
        let to = if next == index { to } else { path.length() + to };
        match from + (to - from) * number.fract() {
            distance if distance <= path.length() => episode_origin(index) + path.at(distance),
            distance => episode_origin(next) + self.episode(next).path.at(distance - path.length()),
        }
    }

    /// The angle from upright at which a pin stands clear of the path at a level.
    pub fn pin_angle(&self, number: usize) -> f32 {
        const MAX_TILT: f32 = 1.15;
        let (index, distance) = self.level_position(number);
        let heading = self.episode(index).path.heading(distance);
        (heading * heading.x.signum()).to_angle().clamp(-MAX_TILT, MAX_TILT)
    }

    /// A level's episode, and its distance along that episode's path.
    fn level_position(&self, number: usize) -> (usize, f32) {
        let before = number.saturating_sub(1);
        let index = before / LEVELS_PER_EPISODE;
        (index, self.episode(index).level_distances[before % LEVELS_PER_EPISODE])
    }
}

/// The bottom centre of an episode, where the path enters it. `episode` counts from 0.
pub fn episode_origin(episode: usize) -> Vec2 {
    vec2(0.0, episode as f32 * -EPISODE_HEIGHT)
}

/// The index of the episode that contains `y`, out of `count` episodes.
pub fn episode_at(y: f32, count: usize) -> usize {
    ((-y / EPISODE_HEIGHT) as usize).min(count - 1)
}

/// Draws those of an episode's `pieces` that are in `visible_area`.
pub fn draw(painter: &mut Painter, pieces: &[SceneryPiece], episode: usize, visible_area: Rect, wind: f32) {
    let visible_area = visible_area.moved(-episode_origin(episode));
    painter.at(episode_origin(episode), |painter| {
        pieces.iter().for_each(|piece| piece.draw(painter, visible_area, wind));
    });
}
