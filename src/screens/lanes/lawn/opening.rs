//! The opening of a new game: turf rolls out along each lane, the vegetables come up and the cards are dealt. It runs on
//! the game's own clock, so the game can be played right through it.

use super::layout::{Layout, cell_center};
use super::session::Session;
use super::waves;
use crate::engine::{Ease, Tint};
use crate::resources::{Art, Feedback, Sound, text};
use crate::rules::lanes::{Cell, Tick};
use crate::ui::Painter;
use glam::{Vec2, vec2};

const SOIL: Tint = Tint::hex(0x7a4a26);
/// When the first lane and the last begin to roll, and how long each takes.
const FIRST_ROLL: f32 = 0.08;
const LAST_ROLL: f32 = 0.32;
const ROLLING: f32 = 0.7;
const NOTICE_ENDS: f32 = 1.7;

/// The seconds since a game began, if it has an opening.
#[derive(Clone, Copy)]
pub struct Opening(pub Option<f32>);

impl Opening {
    pub fn play_sounds(tick: Tick, feedback: &mut Feedback) {
        match tick {
            6 => feedback.play(Sound::Dig),
            14 | 24 | 34 | 44 => feedback.play_step(Sound::HexFlip, (tick / 10) as u32 - 1),
            56 => feedback.play(Sound::Plant),
            _ => {}
        }
    }

    /// The scale and opacity of one of a row of things that pop up in turn. `place` is from 0 to 1 along the row.
    pub fn entrance(self, place: f32, painter: &Painter) -> (f32, f32) {
        let progress = self.0.map_or(1.0, |age| ((age - 0.2 - 0.5 * place) / 0.3).clamp(0.0, 1.0));
        if painter.reduces_motion() { (1.0, progress) } else { (Ease::Overshoot.at(progress), 1.0) }
    }

    /// Covers the lawn with soil wherever the turf has yet to reach.
    pub fn draw_turf(self, painter: &mut Painter, layout: &Layout, session: &Session) {
        let Some(age) = self.0.filter(|&age| age < LAST_ROLL + ROLLING + 0.2) else { return };
        let (lanes, length, is_calm) = (session.level().lanes(), session.level().length(), painter.reduces_motion());
        let bare = if is_calm { 1.0 - Ease::InOut.between(FIRST_ROLL, ROLLING, age) } else { 1.0 };
        for lane in 0..lanes {
            let (left, start) = (lane as f32, FIRST_ROLL + (LAST_ROLL - FIRST_ROLL) * lane as f32 / lanes as f32);
            let rolled = if is_calm { 0.0 } else { Ease::InOut.between(start, start + ROLLING, age) };
            let edge = rolled * length as f32;
            let soil = layout.area(vec2(left, edge), vec2(left + 1.0, length as f32));
            painter.fill(Art::Solid, soil, SOIL.towards(Tint::hex(0x6a3e20), left % 2.0).faded(bare));
            for x in (edge + 0.3) as usize..length {
                let at = layout.point(cell_center(Cell::new(x as i32, lane as i32)));
                let crumbs = painter.sprite(Art::LaneCrumbs, at, layout.unit_size() * 0.8);
                painter.add(crumbs.mirrored_if((x + lane) % 2 == 0).faded(bare));
            }
            let thickness =
                (0.8 - 0.4 * rolled) * (1.0 - Ease::In.between(start + ROLLING - 0.1, start + ROLLING + 0.1, age));
            let across = layout.cell_size.dot(layout.forward().perp().abs());
            let roll = painter.sprite(Art::LaneTurfRoll, layout.point(vec2(left + 0.5, edge)), 0.0);
            let roll = roll.sized(vec2(across * 1.04, layout.unit_size() * thickness)).faded(bare);
            painter.add(roll.turned(layout.forward().perp().to_angle()));
        }
    }

    pub fn draw_notice(self, painter: &mut Painter, layout: &Layout) {
        if let Some(age) = self.0 {
            let shown = ((age - 0.55).min(NOTICE_ENDS - age) * 5.0).clamp(0.0, 1.0);
            painter.group(layout.lawn.at(vec2(0.5, 0.3)), 1.5, 1.0, |painter| {
                waves::banner(painter, Vec2::ZERO, Art::PillBlue, text::LANES_GET_READY, shown);
            });
        }
    }
}
