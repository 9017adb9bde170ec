//! The parts of the garden that are on show. Those that never move are batched once, as the backdrop.

use super::actors::{self, Expression};
use super::idle;
use super::layout::{Layout, SCENE};
use crate::engine::{Batch, Rect, Sprite, Tint};
use crate::navigation::Context;
use crate::progress::gardens::{GardenState, Gardens};
use crate::resources::gardens::{self, Part, Subject, When};
use crate::resources::{Art, Assets};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};
use std::ops::Range;

/// How far a part may reach beyond its place when it is touched.
const WOBBLE: f32 = 14.0;
const MOST_HEDGE_COLUMNS: u8 = 9;

/// All that decides which parts show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Appearance {
    pub jobs: GardenState,
    /// The number of main jobs that are done.
    pub season: u8,
}

impl Appearance {
    pub fn of(garden: usize, gardens: &Gardens) -> Self {
        Self { jobs: gardens[garden], season: gardens.jobs_done(garden) as u8 }
    }

    pub fn shows(self, part: &Part) -> bool {
        let is_done = |job: u8| self.jobs.is_done(job.into());
        (part.season[0]..=part.season[1]).contains(&self.season)
            && match part.when {
                When::Always => true,
                When::Before(job) => !is_done(job),
                When::After(job) => is_done(job),
                When::Look(job, look) => is_done(job) && self.jobs.look(job.into()) == usize::from(look),
            }
    }
}

pub struct Scenery {
    pub garden: &'static gardens::Layout,
    pub shown: Appearance,
    pub backdrop: Batch,
    /// The parts that are drawn in every frame, by their places in the layout, each with all that it can reach.
    pub live: Vec<(usize, Rect)>,
}

impl Scenery {
    pub fn new(garden: &'static gardens::Layout, shown: Appearance) -> Self {
        let count = garden.parts.len();
        Self { garden, shown, backdrop: Batch::with_capacity(2 * count + 256), live: Vec::with_capacity(count) }
    }

    /// Sorts the parts. Those that move are live, as are any that are changing from how the garden was `before`, and the
    /// one that is `poked`. So is whatever stands in front of one of those, since it must be drawn after it.
    pub fn arrange(&mut self, before: Option<Appearance>, poked: Option<usize>, layout: Layout, cx: &Context) {
        self.live.clear();
        self.backdrop.clear();
        self.backdrop.background = palette::HEDGE;
        let mut painter = cx.painter(&mut self.backdrop);
        painter.batch.view = layout.scene;
        for (index, part) in self.garden.parts.iter().enumerate() {
            let is_changing = before.is_some_and(|before| before.shows(part) != self.shown.shows(part));
            let area = bounds(part, &cx.assets);
            let reach = part.motion.map_or(area, |motion| idle::sweep(motion, area));
            if !self.shown.shows(part) && !is_changing || reach.overlap(layout.visible()).is_none() {
                continue;
            }
            if is_changing
                || part.motion.is_some()
                || poked == Some(index)
                || matches!(part.subject, Subject::Animal(_))
            {
                self.live.push((index, if poked == Some(index) { reach.grown(WOBBLE) } else { reach }));
            } else if self.live.iter().any(|(_, behind)| behind.overlap(area).is_some()) {
                self.live.push((index, area));
            } else {
                sprites(part, Expression::Awake, self.garden, &cx.assets).for_each(|sprite| painter.add(sprite));
            }
        }
        draw_hedges(&mut painter, layout.visible(), 1..MOST_HEDGE_COLUMNS);
    }
}

/// Draws the hedges that fill a wide window on both sides of the scene. Column 0 hides the scene's edge.
pub fn draw_hedges(painter: &mut Painter, visible: Rect, columns: Range<u8>) {
    const STEP: Vec2 = vec2(230.0, 200.0);
    for side in [-1.0, 1.0] {
        let room = if side < 0.0 { SCENE.min.x - visible.min.x } else { visible.max.x - SCENE.max.x };
        for column in columns.clone().rev().filter(|_| room > 0.0) {
            let beyond = f32::from(column) * STEP.x + 70.0;
            if beyond - STEP.x > room {
                continue;
            }
            let shade = Tint::WHITE.towards(Tint::hex(0x50787c), (0.25 + f32::from(column) * 0.2).min(0.9));
            for row in 0..=(visible.size().y / STEP.y) as u8 + 1 {
                let x = SCENE.center().x + side * (SCENE.size().x / 2.0 + beyond + f32::from(row % 2) * 24.0);
                let y = visible.min.y + (f32::from(row) - f32::from(column % 2) / 2.0) * STEP.y;
                painter.add(painter.sprite(Art::HedgeClump, vec2(x, y), 380.0).tinted(shade));
            }
        }
    }
}

/// A part's sprites, where the layout puts them. Fox's puppet is not among them.
pub fn sprites(
    part: &Part,
    look: Expression,
    garden: &gardens::Layout,
    assets: &Assets,
) -> impl Iterator<Item = Sprite> + use<> {
    let sprites = match part.subject {
        Subject::Picture(picture) => {
            let area = bounds(part, assets);
            [Some(Sprite::new(assets.region(picture), area.center(), 0.0).sized(area.size())), None]
        }
        Subject::Animal(actor) => actors::sprites(actor, look, position(part), part.width.into(), garden, assets),
    };
    let (is_flipped, tint) = (part.is_flipped, Tint::hex(part.tint));
    sprites.into_iter().flatten().map(move |sprite| sprite.mirrored_if(is_flipped).tinted(tint))
}

pub fn position(part: &Part) -> Vec2 {
    vec2(part.x.into(), part.y.into())
}

pub fn bounds(part: &Part, assets: &Assets) -> Rect {
    let (at, width) = (position(part), f32::from(part.width));
    match part.subject {
        Subject::Picture(picture) if part.height == 0 => {
            Rect::new(at.x, at.y, width, width * assets.region(picture).aspect)
        }
        Subject::Picture(_) => Rect::new(at.x, at.y, width, part.height.into()),
        Subject::Animal(_) => Rect { min: at - width * vec2(0.6, 1.42), max: at + width * vec2(0.6, 0.05) },
    }
}
