//! Many sprites that move and turn. `benches/macroquad` draws the same scene.

use super::bench_scenes::BenchScene;
use crate::engine::profile::ProfileScope;
use crate::engine::{Batch, Region, STEP, Sprite};
use crate::resources::{Art, Assets};
use crate::ui::palette;
use glam::{UVec2, Vec2, vec2};

const WIDTH: f32 = 32.0;

pub struct Swarm {
    region: Region,
    flies: Vec<Fly>,
    room: Vec2,
}

struct Fly {
    at: Vec2,
    velocity: Vec2,
    angle: f32,
    spin: f32,
}

impl Swarm {
    pub fn new(count: usize, assets: &Assets, size: UVec2) -> Self {
        let fly = |index: usize| {
            // Multiples of irrational numbers spread evenly, and need no generator.
            let share = |step: f64| (index as f64 * step).fract() as f32;
            let at = vec2(share(0.754_877_666), share(0.569_840_291));
            let heading = vec2(share(0.414_213_562), share(0.732_050_808));
            Fly {
                at: at * size.as_vec2(),
                velocity: (heading - 0.5) * 400.0,
                angle: 0.0,
                spin: share(0.618_033_989) * 6.0 - 3.0,
            }
        };
        Self { region: assets.region(Art::Frog), flies: (0..count).map(fly).collect(), room: size.as_vec2() }
    }

    pub fn fly(&mut self) {
        for fly in &mut self.flies {
            fly.at += fly.velocity * STEP as f32;
            fly.angle += fly.spin * STEP as f32;
            fly.velocity =
                Vec2::select(fly.at.cmplt(Vec2::ZERO) | fly.at.cmpgt(self.room), -fly.velocity, fly.velocity);
        }
    }

    pub fn draw(&self, batch: &mut Batch) {
        batch.clear();
        batch.background = palette::LAWN;
        self.flies.iter().for_each(|fly| batch.add(Sprite::new(self.region, fly.at, WIDTH).turned(fly.angle)));
    }
}

impl BenchScene for Swarm {
    fn frame(&mut self, batch: &mut Batch) {
        ProfileScope::Animation.time(|| self.fly());
        ProfileScope::Batching.time(|| self.draw(batch));
    }
}
