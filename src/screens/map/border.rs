//! Draws the end of an episode: its hedge, its gate, and the clouds that hide the next episode. The last episode ends
//! in a summit.

use super::draw::MapView;
use super::land::episode_origin;
use super::levels;
use crate::engine::{Ease, Rect, Tint};
use crate::navigation::Route;
use crate::progress::prices::KEYS_PER_GATE;
use crate::resources::{Art, text};
use crate::ui::{Painter, labelled_pill};
use crate::views::backdrop::{Light, draw_moon, standing_sprite};
use glam::{Vec2, vec2};

/// The height above a shut gate's base at which the ground ends and the sky begins.
pub const HORIZON: f32 = 600.0;
/// The height above a shut gate's base beyond which the clouds, or the summit, hide the scenery.
pub const HIDDEN: f32 = 380.0;
const SKY_HEIGHT: f32 = 900.0;
/// From the middle of the gate to the middle of a pillar, and to a hinge.
const PILLAR: f32 = 176.0;
const HINGE: f32 = 146.0;
const DOOR: Vec2 = vec2(149.0, 262.0);
const LOCKS: [Vec2; KEYS_PER_GATE as usize] = [vec2(-82.0, -146.0), vec2(0.0, -170.0), vec2(82.0, -146.0)];

/// `gate` counts from 0, and is also the index of the episode that it ends.
pub fn draw(painter: &mut Painter, map_view: &MapView, gate: usize) {
    let (foot, openness) = (episode_origin(gate + 1), map_view.frame.openness(gate));
    let visible_area = map_view.visible_area.moved(-foot);
    if visible_area.min.y > 100.0 {
        return;
    }
    let design = map_view.land.episode(gate).design;
    let light = design.light;
    painter.at(foot, |painter| {
        if openness < 1.0 {
            clouds(painter, visible_area, Ease::InOut.between(0.3, 1.0, openness), map_view.wind, light);
        }
        if visible_area.max.y < -400.0 {
            return;
        }
        let area = Rect::new(-220.0, -340.0, 440.0, 340.0);
        let is_next = openness == 0.0 && map_view.frame.is_at_gate;
        if is_next {
            levels::halo(painter, vec2(0.0, -270.0), 620.0, map_view.wind);
        }
        hedge(painter, visible_area, design.hedge, light);
        // Stepping stones hide the seam between two episodes' ground colours.
        for x in [-100.0, 100.0, 0.0] {
            painter.add(painter.sprite(Art::SteppingStone, vec2(x, -44.0), 150.0).tinted(light.on(Art::SteppingStone)));
        }
        let draw = |painter: &mut Painter| {
            painter.at(-area.center(), |painter| draw_gate(painter, openness, map_view.player.wallet.keys));
        };
        if openness == 0.0 && map_view.open.contains(foot + area.center()) {
            painter.button(Route::Gate(gate), text::GATE, area, draw).default_if(is_next);
        } else {
            painter.at(area.center(), draw);
        }
    });
}

/// The index and x of each visible sprite in a row of sprites `width` wide and `spacing` apart. Index 0 is at `start`.
fn visible_columns(visible_area: Rect, start: f32, spacing: f32, width: f32) -> impl Iterator<Item = (i32, f32)> {
    const MAX_INDEX: f32 = 40.0;
    let step = |x: f32| ((x - start) / spacing).clamp(-MAX_INDEX, MAX_INDEX);
    (step(visible_area.min.x - width / 2.0).ceil() as i32..=step(visible_area.max.x + width / 2.0).floor() as i32)
        .map(move |index| (index, start + index as f32 * spacing))
}

fn hedge(painter: &mut Painter, visible_area: Rect, bushes: &[Art], light: Light) {
    const SPACING: f32 = 150.0;
    // The back row first, so that each bush is tucked between two others.
    for (row, foot) in [(1, -26.0), (0, 0.0)] {
        for (index, x) in visible_columns(visible_area, 0.0, SPACING, 300.0)
            .filter(|(index, _)| index.abs() >= 2 && index.abs() % 2 == row)
        {
            let art = bushes[index.unsigned_abs() as usize % bushes.len()];
            let width = match art {
                // Lengths of wall meet end to end, and would hide a second row.
                Art::BrickWall | Art::YewHedge if row == 1 => continue,
                Art::BrickWall => 301.0,
                Art::YewHedge | Art::Crag => 330.0,
                Art::AutumnBush | Art::Bramble => 300.0,
                _ => 236.0,
            };
            painter.add(standing_sprite(painter.assets, art, vec2(x, foot), width, light));
        }
    }
}

fn draw_gate(painter: &mut Painter, openness: f32, keys_held: u32) {
    let swung = Ease::InOut.between(0.22, 0.6, openness);
    for side in [-1.0, 1.0] {
        let size = DOOR * vec2(1.0 - 0.68 * swung, 1.0);
        let door = painter.sprite(Art::GateDoor, vec2(side * (HINGE - size.x / 2.0), -size.y / 2.0 - 8.0), 0.0);
        painter.add(door.sized(size).mirrored_if(side > 0.0).tinted(Tint::WHITE.towards(Tint::hex(0xc0d0d8), swung)));
        painter.art(Art::GatePillar, vec2(side * PILLAR, -170.0), 102.0);
    }
    let keys = if openness > 0.0 { KEYS_PER_GATE } else { keys_held.min(KEYS_PER_GATE) };
    for (index, at) in (0..).zip(LOCKS) {
        let dropped = Ease::In.between(index as f32 * 0.05, index as f32 * 0.05 + 0.16, openness);
        painter.group(at + vec2(0.0, 110.0 * dropped), 1.0, 1.0 - dropped, |painter| {
            painter.art(Art::GateLock, Vec2::ZERO, 84.0);
            if index < keys {
                painter.art(Art::Key, vec2(-10.0, -10.0), 84.0);
            }
        });
    }
    painter.group(vec2(0.0, -54.0), 1.0, 1.0 - Ease::Out.between(0.0, 0.1, openness), |painter| {
        let art = if keys == KEYS_PER_GATE { Art::PillGreen } else { Art::PillRed };
        labelled_pill(
            painter,
            art,
            Rect::around(Vec2::ZERO, vec2(244.0, 76.0)),
            text::MapKeysHeld { keys, needed: KEYS_PER_GATE },
        );
    });
}

/// Fills the sky from the top of the view down to `horizon`.
fn sky(painter: &mut Painter, visible_area: Rect, horizon: f32, light: Light) {
    let top = visible_area.min.y.min(horizon - SKY_HEIGHT);
    light.draw_sky(painter, Rect { min: vec2(visible_area.min.x, top), max: vec2(visible_area.max.x, horizon) });
}

/// Draws the clouds over a locked episode. As `parted` goes from 0 to 1 they slide to the sides and fade out.
fn clouds(painter: &mut Painter, visible_area: Rect, parted: f32, wind: f32, light: Light) {
    /// Each row's first x, its y, and the width of its clouds.
    const ROWS: [(f32, f32, f32); 2] = [(-20.0, -650.0, 820.0), (290.0, -450.0, 740.0)];
    /// The first row is solid for this far above the horizon, so no sky is drawn there.
    const BEHIND_CLOUDS: f32 = 60.0;
    painter.group(Vec2::ZERO, 1.0, 1.0 - 2.0 * parted, |painter| {
        sky(painter, visible_area, -HORIZON - BEHIND_CLOUDS, light);
        match light.is_day() {
            true => painter.art(Art::RainbowArc, vec2(250.0, -850.0), 560.0),
            false => draw_moon(painter, vec2(280.0, -900.0), 170.0),
        }
    });
    let slide = if painter.reduces_motion() { 0.0 } else { 520.0 * parted };
    for (start, y, width) in ROWS.into_iter().filter(|&(_, y, _)| y + 220.0 > visible_area.min.y) {
        for (index, x) in visible_columns(visible_area, start, width * 0.72, width) {
            let sway = 12.0 * (wind * std::f32::consts::TAU + y).sin();
            let at = vec2(x + sway + slide * x.signum(), y + (index.rem_euclid(3) - 1) as f32 * 22.0);
            let cloud = painter.sprite(Art::CloudBank, at, width).mirrored_if(index % 2 != 0).tinted(light.clouds);
            painter.add(cloud.faded(1.0 - Ease::InOut.between(0.4, 1.0, parted)));
        }
    }
}

/// The sky, the peaks and the brow of the hill beyond the end of the path, which is at `end`.
pub fn summit(painter: &mut Painter, map_view: &MapView, end: Vec2) {
    const HILLTOP_Y: f32 = -420.0;
    let visible_area = map_view.visible_area.moved(-end);
    let light = map_view.land.episode(map_view.land.levels.episodes() - 1).design.light;
    painter.at(end, |painter| {
        sky(painter, visible_area, HILLTOP_Y + 20.0, light);
        match light.is_day() {
            true => painter.art(Art::RainbowArc, vec2(0.0, HILLTOP_Y - 330.0), 1000.0),
            false => draw_moon(painter, vec2(0.0, HILLTOP_Y - 290.0), 300.0),
        }
        for (index, x) in visible_columns(visible_area, 330.0, 720.0, 900.0) {
            let width = if index % 2 == 0 { 900.0 } else { 780.0 };
            let cloud = vec2(x + 130.0, HILLTOP_Y - 470.0 - (index & 1) as f32 * 110.0);
            painter.add(painter.sprite(Art::Cloud2, cloud, 280.0).tinted(light.clouds));
            painter.add(
                standing_sprite(painter.assets, Art::Peaks, vec2(x, HILLTOP_Y), width, light).tinted(light.clouds),
            );
        }
        for (_, x) in visible_columns(visible_area, 0.0, 1200.0, 1200.0) {
            painter.fill(Art::Summit, Rect::new(x - 600.5, HILLTOP_Y - 100.0, 1201.0, 200.0), light.hills);
        }
    });
}
