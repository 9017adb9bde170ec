//! Builds an episode's sprites from its design. Random placement is seeded, so the map is the same every time.

use super::curve::Curve;
use super::episodes::{DESIGNS, EpisodeDesign, Prop, Stream, finale};
use super::standing::Standing;
use super::{EPISODE_HEIGHT, Episode, SCENERY_HALF_WIDTH};
use crate::engine::{Rect, Sprite};
use crate::friends::LEVELS_PER_EPISODE;
use crate::resources::{Art, Assets};
use crate::rules::Rng;
use crate::views::backdrop::{Light, SceneryPiece, assemble_scenery, lies_flat, standing_sprite};
use glam::{Vec2, vec2};

const PATH_WIDTH: f32 = 184.0;
const PAVING_COURSE: f32 = 40.0;
/// The heights of an episode's first and last levels.
const LEVELS_SPAN: (f32, f32) = (520.0, EPISODE_HEIGHT - 210.0);
/// Designs place all the props within this distance of the centre, which is all that a phone shows. Beyond it they are
/// placed at random.
const DESIGNED_HALF_WIDTH: f32 = 560.0;
/// How far the first episode's ground extends below its origin, to cover overscroll.
const BOTTOM_MARGIN: f32 = 700.0;
/// The foot of the hedge and the gate at an episode's end.
const BORDER: Rect = Rect::new(-2.0 * SCENERY_HALF_WIDTH, -EPISODE_HEIGHT - 400.0, 4.0 * SCENERY_HALF_WIDTH, 420.0);

struct EpisodeBuilder<'a> {
    assets: &'a Assets,
    design: &'static EpisodeDesign,
    rng: Rng,
    /// The lowest point to cover.
    bottom: f32,
    flat: Vec<SceneryPiece>,
}

pub fn episode(assets: &Assets, scenery: usize, is_first: bool) -> Episode {
    let design = &DESIGNS[scenery];
    let bottom = if is_first { BOTTOM_MARGIN } else { 0.0 };
    let turns = design.turns.iter().map(|&(x, up)| vec2(x.into(), -f32::from(up)));
    let start = [vec2(0.0, bottom), vec2(0.0, -260.0)];
    let end = vec2(0.0, -EPISODE_HEIGHT);
    let path = Curve::winding(&start.into_iter().chain(turns).chain([end]).collect::<Vec<_>>());
    let gap = design.streams.iter().find_map(|stream| Some((path.distance_to(-stream.up), stream.gap?)));

    let mut builder = EpisodeBuilder { assets, design, rng: Rng::new(scenery as u64), bottom, flat: Vec::new() };
    builder.add_hills();
    builder.add_ground_cover();
    builder.add_path(&path);
    for stream in design.streams {
        builder.add_stream(stream, path.at(path.distance_to(-stream.up)));
    }
    let (flat, mut upright): (Vec<_>, Vec<_>) = builder.props().into_iter().partition(|prop| lies_flat(prop.0));
    upright.sort_by_key(|&Prop(_, _, up, _)| std::cmp::Reverse(up));
    builder.flat.extend(prop_sprites(assets, &flat, design.light));
    Episode {
        design,
        flat: builder.flat,
        standing: Standing::sort(prop_sprites(assets, &upright, design.light), Some(BORDER)),
        level_distances: level_distances(&path, gap),
        chests: Default::default(),
        path,
    }
}

pub fn finale(assets: &Assets, scenery: usize) -> Standing {
    let light = DESIGNS[scenery].light;
    let props = if light.is_day() { finale::BY_DAY } else { finale::AFTER_DARK };
    Standing::sort(prop_sprites(assets, props, light), None)
}

fn prop_sprites(assets: &Assets, props: &[Prop], light: Light) -> Vec<SceneryPiece> {
    let mut pieces = Vec::new();
    for &prop in props {
        assemble_scenery(assets, prop.0, prop.foot(), prop.3.into(), light, &mut pieces);
    }
    pieces
}

/// Each level's distance along the path. They are evenly spaced, except at a bridge, which is given as its
/// distance and the length of its gap.
fn level_distances(path: &Curve, bridge: Option<(f32, f32)>) -> [f32; LEVELS_PER_EPISODE] {
    let first = path.distance_to(-LEVELS_SPAN.0);
    let last = path.distance_to(-LEVELS_SPAN.1);
    let gap = bridge.map_or(0.0, |(_, gap)| gap);
    let spacing = (last - first - gap) / (LEVELS_PER_EPISODE - 1) as f32;
    std::array::from_fn(|index| {
        let distance = first + spacing * index as f32;
        if bridge.is_some_and(|(bridge, _)| distance > bridge - gap / 2.0) { distance + gap } else { distance }
    })
}

impl EpisodeBuilder<'_> {
    fn random_between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.rng.below(1000) as f32 / 1000.0
    }

    fn sprite(&self, art: Art, center: Vec2, width: f32) -> Sprite {
        Sprite::new(self.assets.region(art), center, width).tinted(self.design.light.on(art))
    }

    /// A point in each cell of a grid over the episode, up to `jitter` cells from its middle. Odd rows are staggered.
    fn grid(&mut self, cell: Vec2, jitter: f32) -> Vec<Vec2> {
        let columns = (SCENERY_HALF_WIDTH / cell.x).ceil() as i16;
        let rows = ((EPISODE_HEIGHT + self.bottom) / cell.y) as i16;
        let cells = (0..rows).flat_map(|row| (-columns..=columns).map(move |column| (column, row)));
        let point = |(column, row): (i16, i16)| {
            let middle = vec2(f32::from(column) + f32::from(row % 2) / 2.0 - 0.25, f32::from(row) + 0.5);
            let off = vec2(self.random_between(-jitter, jitter), self.random_between(-jitter, jitter));
            (middle + off) * cell - vec2(0.0, EPISODE_HEIGHT)
        };
        cells.map(point).collect()
    }

    fn add_hills(&mut self) {
        for at in self.grid(vec2(1150.0, 560.0), 0.1) {
            let width = self.random_between(950.0, 1200.0);
            let knoll = self.sprite(Art::Knoll, at, width).mirrored_if(self.rng.below(2) == 0);
            self.flat.push(knoll.tinted(self.design.hill_tint).into());
        }
    }

    fn add_ground_cover(&mut self) {
        for at in self.grid(vec2(170.0, 130.0), 0.42) {
            if let Some((art, width)) = self.rng.pick(self.design.ground_cover) {
                let width = f32::from(width) * self.random_between(0.75, 1.15);
                let sprite = self.sprite(art, at, width).mirrored_if(self.rng.below(2) == 0);
                self.flat.push(sprite.into());
            }
        }
    }

    fn add_strip(&mut self, curve: &Curve, art: Art, width: f32) {
        for (middle, heading, length) in curve.segments(width) {
            self.flat.push(self.sprite(art, middle, 0.0).sized(vec2(length, width)).turned(heading.to_angle()).into());
        }
    }

    /// Scatters `art` along `curve`. `aside` is the range of sideways offsets, and `spacing` the range of gaps between
    /// sprites.
    fn scatter_along(&mut self, curve: &Curve, art: Art, width: f32, aside: [f32; 2], spacing: [f32; 2]) {
        let mut distance = 20.0;
        while distance < curve.length() {
            let at = curve.at(distance) + curve.heading(distance).perp() * self.random_between(aside[0], aside[1]);
            let width = width * self.random_between(0.65, 1.15);
            self.flat.push(self.sprite(art, at, width).into());
            // Most steps are short, so that things lie in little groups.
            distance += spacing[0] + (spacing[1] - spacing[0]) * self.random_between(0.0, 1.0).powi(3);
        }
    }

    fn add_pebble_edges(&mut self, curve: &Curve, aside: f32, longest_gap: f32) {
        for side in [-aside, aside] {
            self.scatter_along(curve, Art::Pebble, 40.0, [side - 4.0, side + 4.0], [27.0, longest_gap]);
        }
    }

    fn add_path(&mut self, path: &Curve) {
        self.add_strip(path, self.design.path_art, PATH_WIDTH);
        if self.design.is_paved {
            return self.add_paving(path);
        }
        self.scatter_along(path, Art::Grit, 84.0, [-34.0, 34.0], [60.0, 130.0]);
        self.add_pebble_edges(path, PATH_WIDTH / 2.0 - 12.0, 130.0);
    }

    fn add_paving(&mut self, path: &Curve) {
        for course in 0..(path.length() / PAVING_COURSE) as u16 {
            let distance = (f32::from(course) + 0.5) * PAVING_COURSE;
            let size = vec2(PAVING_COURSE, if course % 2 == 0 { 150.0 } else { -150.0 });
            let joints = self.sprite(Art::Paving, path.at(distance), 0.0).sized(size);
            self.flat.push(joints.turned(path.heading(distance).to_angle()).into());
        }
    }

    fn add_stream(&mut self, &Stream { art, width, bend, bridge: (deck, deck_width), .. }: &Stream, bridge: Vec2) {
        let across = (-200..=200_i16).map(|step| f32::from(step) / 200.0 * SCENERY_HALF_WIDTH);
        let stream = Curve::along(across.map(|x| vec2(x, bridge.y + 60.0 * (1.0 - ((x - bridge.x) / bend).cos()))));
        self.add_strip(&stream, art, width);
        self.scatter_along(&stream, Art::Ripples, 110.0, [-0.24 * width, 0.24 * width], [90.0, 200.0]);
        self.add_pebble_edges(&stream, width / 2.0 - 16.0, 320.0);
        if art == Art::WayRiver {
            self.add_pebble_edges(&stream, width * 0.42, 150.0);
            self.add_pebble_edges(&stream, width * 0.38, 220.0);
        }
        self.flat.push(self.sprite(deck, bridge - vec2(0.0, 8.0), deck_width).into());
    }

    /// The design's fixed props, and as many of its random props as fit at the sides.
    fn props(&mut self) -> Vec<Prop> {
        let mut props = self.design.props.to_vec();
        let mut taken: Vec<_> = props.iter().map(|&prop| self.footprint(prop)).collect();
        taken.extend(self.design.streams.iter().map(Stream::area));
        for &(art, width, tries) in self.design.random_props {
            for _ in 0..tries {
                let width = f32::from(width) * self.random_between(0.85, 1.1);
                let x = self.random_between(DESIGNED_HALF_WIDTH + width * 0.4, SCENERY_HALF_WIDTH)
                    * if self.rng.below(2) == 0 { 1.0 } else { -1.0 };
                let up = self.random_between(230.0 - self.bottom, EPISODE_HEIGHT - 110.0);
                let prop = Prop(art, x as i16, up as i16, width as i16);
                let room = self.footprint(prop);
                if taken.iter().all(|other| other.overlap(room).is_none()) {
                    props.push(prop);
                    taken.push(room);
                }
            }
        }
        props
    }

    /// The area that a prop keeps clear of others. It is smaller than the sprite, so that treetops may overlap what is
    /// behind them.
    fn footprint(&self, prop: Prop) -> Rect {
        let sprite = standing_sprite(self.assets, prop.0, prop.foot(), prop.3.into(), Light::DAY);
        let size = sprite.size.abs();
        Rect::around(sprite.center + vec2(0.0, size.y * 0.06), size * vec2(0.88, 0.82))
    }
}
