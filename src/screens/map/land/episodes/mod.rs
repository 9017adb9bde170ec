//! The scenery of each episode, as data. Positions are (x, height) from the episode's origin, and a phone shows 540
//! units to each side. The space opposite each turn of the path holds a small group of props.

mod autumn_woods;
mod cottage_garden;
pub mod finale;
mod kitchen_garden;
mod lantern_manor;
mod mill_pond;
mod moonlit_summit;
mod orchard;
mod river_bank;
mod snowy_hilltop;
mod sunflower_meadow;

use super::SCENERY_HALF_WIDTH;
use crate::engine::{Rect, Tint};
use crate::friends::Trail;
use crate::resources::Art;
use crate::views::backdrop::Light;
use glam::{Vec2, vec2};

pub struct EpisodeDesign {
    pub ground: Tint,
    /// The tint of the hilltops.
    pub(super) hill_tint: Tint,
    pub(super) path_art: Art,
    /// The path's outermost points.
    pub(super) turns: &'static [(i16, i16)],
    pub light: Light,
    /// Whether the path has joints, in place of grit and pebbles.
    pub(super) is_paved: bool,
    pub streams: &'static [Stream],
    /// The bushes or walls that are repeated on both sides of the episode's gate.
    pub hedge: &'static [Art],
    /// The x of its sign.
    pub sign: f32,
    /// Small sprites that are scattered over all the ground, each with its width.
    pub(super) ground_cover: &'static [(Art, i16)],
    /// Props placed at random at the sides, in this order: the sprite, its width and the number of placement attempts.
    pub(super) random_props: &'static [(Art, i16, u8)],
    pub(super) props: &'static [Prop],
}

/// A sprite, the x and height of its base, and its width. A negative width mirrors it.
#[derive(Clone, Copy)]
pub struct Prop(pub Art, pub i16, pub i16, pub i16);

impl Prop {
    pub fn foot(self) -> Vec2 {
        vec2(self.1.into(), -f32::from(self.2))
    }
}

/// Water that runs across the map.
#[derive(Clone, Copy)]
pub struct Stream {
    /// The height at which it crosses the path, which must be vertical there.
    pub up: f32,
    pub art: Art,
    pub width: f32,
    /// The larger this is, the longer its bends are.
    pub bend: f32,
    /// The bridge and its width.
    pub bridge: (Art, f32),
    /// The length of path that is left without a level, so that a short bridge can be seen.
    pub gap: Option<f32>,
}

impl Stream {
    /// All that it may cover as it bends, relative to its episode's origin.
    pub fn area(&self) -> Rect {
        Rect::new(-SCENERY_HALF_WIDTH, -self.up - self.width / 2.0 - 5.0, 2.0 * SCENERY_HALF_WIDTH, self.width + 120.0)
    }

    const fn brook(up: i16) -> Self {
        let bridge = (Art::Footbridge, 270.0);
        Self { up: up as f32, art: Art::WayWater, width: 230.0, bend: 190.0, bridge, gap: Some(230.0) }
    }

    const fn river(up: i16) -> Self {
        let bridge = (Art::StoneBridge, 300.0);
        Self { up: up as f32, art: Art::WayRiver, width: 500.0, bend: 420.0, bridge, gap: None }
    }
}

pub static DESIGNS: [EpisodeDesign; Trail::SCENERIES] = [
    cottage_garden::DESIGN,
    orchard::DESIGN,
    mill_pond::DESIGN,
    sunflower_meadow::DESIGN,
    autumn_woods::DESIGN,
    snowy_hilltop::DESIGN,
    river_bank::DESIGN,
    kitchen_garden::DESIGN,
    lantern_manor::DESIGN,
    moonlit_summit::DESIGN,
];
