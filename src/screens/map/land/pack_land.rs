//! The land of a pack's trail: one episode's scenery, repeated as often as the pack needs, with a cottage at the top.
//! The origin is at the end of the path, and the levels lie below it.

use super::{EPISODE_HEIGHT, Episode, SCENERY_HALF_WIDTH, builder, draw, episode_origin};
use crate::engine::{Insets, Rect, Tint};
use crate::friends::LEVELS_PER_EPISODE;
use crate::resources::{Art, Assets};
use crate::ui::Painter;
use crate::views::backdrop::{Light, SceneryPiece, assemble_scenery};
use glam::{Vec2, vec2};

/// The green sceneries, which suit the hills at the top.
const SCENERIES: [usize; 4] = [0, 1, 2, 3];
/// A level takes every second one of the map's places, which leaves room for its name.
const LEVELS_PER_STRETCH: usize = LEVELS_PER_EPISODE / 2;
/// The base of the hills.
const HORIZON: f32 = -230.0;
const HILLS: Vec2 = vec2(1080.0, 360.0);
/// No scenery extends further than this outside its stretch.
const OVERHANG: f32 = 420.0;
/// The backdrop is batched this far above and below the view, so that its pictures are loaded before they are seen.
const LOOK_AHEAD: f32 = 120.0;
/// What stands at the end of the path, from back to front: a picture, its foot and its width.
const HOME: [(Art, f32, f32, f32); 9] = [
    (Art::AppleTree, -430.0, -150.0, 330.0),
    (Art::BlossomTree, 440.0, -150.0, 330.0),
    (Art::Cottage, 0.0, 0.0, 560.0),
    (Art::RoseBush, -340.0, -10.0, 200.0),
    (Art::DaisyBush, 340.0, -10.0, 200.0),
    (Art::HedgeClump, -510.0, 0.0, 236.0),
    (Art::HedgeClump, 510.0, 0.0, 236.0),
    (Art::FoxBody, 215.0, 70.0, -130.0),
    (Art::RabbitBody, -215.0, 70.0, 126.0),
];

pub struct PackLand {
    scenery: usize,
    stretch: Episode,
    /// What hides the join between two stretches, round the point where the path crosses it.
    hedge: Vec<SceneryPiece>,
    home: Vec<SceneryPiece>,
}

impl PackLand {
    /// A pack's title chooses its scenery.
    pub fn new(title: &str, assets: &Assets) -> Self {
        let scenery = SCENERIES[crc32fast::hash(title.as_bytes()) as usize % SCENERIES.len()];
        let stretch = builder::episode(assets, scenery, false);
        let (mut hedge, mut home) = (Vec::new(), Vec::new());
        for step in (1..=(SCENERY_HALF_WIDTH / 170.0) as usize).rev() {
            let (art, x) = (stretch.design.hedge[step % stretch.design.hedge.len()], 30.0 + 170.0 * step as f32);
            for foot in [-x, x].map(|x| vec2(x, if step % 2 == 0 { -20.0 } else { 10.0 })) {
                assemble_scenery(assets, art, foot, 236.0, Light::DAY, &mut hedge);
                if step > 3 {
                    assemble_scenery(assets, art, foot, 236.0, Light::DAY, &mut home);
                }
            }
        }
        for (art, x, y, width) in HOME {
            assemble_scenery(assets, art, vec2(x, y), width, Light::DAY, &mut home);
        }
        Self { scenery, stretch, hedge, home }
    }

    /// Where a level is, counting from 0 for the last and down the path. A fraction lies between two levels.
    pub fn level(&self, from_last: f32) -> Vec2 {
        let (path, places) = (&self.stretch.path, &self.stretch.level_distances);
        let from_end = |index: usize| {
            let place = places[LEVELS_PER_EPISODE - 2 - 2 * (index % LEVELS_PER_STRETCH)];
            (index / LEVELS_PER_STRETCH + 1) as f32 * path.length() - place
        };
        let [upper, lower] = [from_last as usize, from_last as usize + 1].map(from_end);
        let stretches = (upper + (lower - upper) * from_last.fract()) / path.length();
        origin_of(stretches as usize) + path.at((1.0 - stretches.fract()) * path.length())
    }

    pub fn draw(&self, painter: &mut Painter, seen: Rect, wind: f32) {
        let near = seen.inset(Insets::new(-LOOK_AHEAD, 0.0, -LOOK_AHEAD, 0.0));
        let [highest, lowest] = [near.min.y - OVERHANG, near.max.y + OVERHANG].map(|y| (y / EPISODE_HEIGHT) as usize);
        let each_stretch = |painter: &mut Painter, pieces: &[SceneryPiece], area: Rect| {
            for origin in (highest..=lowest).map(origin_of) {
                painter.at(origin, |painter| draw(painter, pieces, 0, area.moved(-origin), wind));
            }
        };
        // The map's versions begin with their trail's number.
        painter.batch.begin_scrolling_backdrop([usize::MAX, self.scenery, 0], seen);
        painter.batch.background = self.stretch.design.ground;
        painter.fill(Art::Solid, near, self.stretch.design.ground);
        if near.min.y < HORIZON {
            draw_sky(painter, near);
        }
        each_stretch(painter, &self.stretch.flat, near);
        for join in (highest..=lowest).map(origin_of) {
            painter.at(join, |painter| draw(painter, &self.hedge, 0, near.moved(-join), 0.0));
        }
        draw(painter, &self.home, 0, near, 0.0);
        each_stretch(painter, &self.stretch.standing.still, near);
        painter.batch.end_scrolling_backdrop();
        each_stretch(painter, &self.stretch.standing.live, seen);
    }
}

/// The foot of a stretch. They count from 0 at the top.
fn origin_of(stretch: usize) -> Vec2 {
    -episode_origin(stretch + 1)
}

fn draw_sky(painter: &mut Painter, seen: Rect) {
    const SKY_HEIGHT: f32 = 1400.0;
    let bottom = HORIZON - HILLS.y * 0.6;
    Light::DAY.draw_sky(painter, Rect::new(seen.min.x, bottom - SKY_HEIGHT, seen.size().x, SKY_HEIGHT));
    painter.art(Art::RainbowArc, vec2(0.0, HORIZON - 400.0), 1000.0);
    let section = |x: f32| (x / HILLS.x).round().clamp(-8.0, 8.0) as i32;
    for x in (section(seen.min.x)..=section(seen.max.x)).map(|index| index as f32 * HILLS.x) {
        painter.art(Art::Cloud1, vec2(x - 400.0, HORIZON - 400.0), 380.0);
        painter.art(Art::Cloud2, vec2(x + 420.0, HORIZON - 450.0), 300.0);
        painter.fill(Art::Hills, Rect::around(vec2(x, HORIZON - HILLS.y / 2.0), HILLS + Vec2::X), Tint::WHITE);
    }
}
