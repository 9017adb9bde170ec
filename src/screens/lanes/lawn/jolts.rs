//! Thuds and blasts, which shake whatever stands near them.

use crate::engine::Seconds;
use glam::Vec2;
use std::f32::consts::TAU;

const LENGTH: f32 = 0.45;
/// How long a jolt takes to travel one cell.
const DELAY_PER_CELL: f32 = 0.05;

/// The latest few. Lengths are in cells.
#[derive(Default)]
pub struct Jolts([Jolt; 8]);

#[derive(Clone, Copy, Default)]
pub struct Jolt {
    pub lawn_pos: Vec2,
    pub start: Seconds,
    pub reach: f32,
    /// How far it would push something right beside it.
    pub force: f32,
}

impl Jolts {
    pub fn add(&mut self, jolt: Jolt) {
        self.0.rotate_right(1);
        self.0[0] = jolt;
    }

    /// How far whatever stands at `lawn_pos` has been pushed.
    pub fn push_at(&self, lawn_pos: Vec2, now: Seconds) -> Vec2 {
        let push = |jolt: &Jolt| {
            let (away, distance) = (lawn_pos - jolt.lawn_pos, lawn_pos.distance(jolt.lawn_pos));
            let progress = ((now - jolt.start) as f32 - distance * DELAY_PER_CELL) / LENGTH;
            let is_felt = distance < jolt.reach && (0.0..1.0).contains(&progress);
            is_felt.then(|| {
                let spring = (progress * TAU).sin() * (1.0 - progress).powi(2);
                away / distance.max(0.5) * jolt.force * (1.0 - distance / jolt.reach) * spring
            })
        };
        self.0.iter().filter_map(push).sum()
    }
}
