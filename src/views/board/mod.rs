//! A match-3 board as a picture, for the play screen, a level's card and the editor. One unit is a cell.

mod badges;
mod figure;
mod fixtures;
mod frost;
mod goals;
mod ground;
mod layers;
mod looks;
mod mist;
mod pieces;
mod spoken;
mod streams;
mod style;

use crate::engine::Rect;
use crate::rules::match3::{Board, Cell, LevelSpec};
use crate::ui::Painter;
pub use figure::{Figure, Pose, is_bank};
pub use fixtures::{draw_above, draw_beneath, marked_spawners};
pub use frost::Occupant;
use glam::{Vec2, vec2};
pub use goals::{GoalSlot, draw_goal, goal_icon};
pub use ground::{draw_floor, draw_floor_tile, draw_frame_round_hole, draw_ground, draw_styled_floor};
pub use layers::{CellLayers, gnome_sprite};
pub use looks::{Look, about_content, about_goal, frame_of, icon_of};
pub use mist::{draw_mist_plate, mist_sprite};
pub use pieces::{SPECIAL_WIDTH, special_art};
pub use spoken::{content_at, content_name, describe_cell, place_of, target_name};
pub use streams::{belt_heading, stream_tile};
pub use style::BoardStyle;

/// The frame's width in cells, for both sides together. Its dark outline may extend beyond this.
pub const FRAME: f32 = 0.42;

pub fn center_of(cell: Cell) -> Vec2 {
    vec2(cell.column as f32, cell.row as f32) + 0.5
}

/// Draws in cells, with the framed board as large as fits in `area`.
pub fn fitted(painter: &mut Painter, spec: &LevelSpec, area: Rect, draw: impl FnOnce(&mut Painter)) {
    let cells = vec2(spec.columns as f32, spec.rows as f32);
    let cell = (area.size() / (cells + FRAME)).min_element();
    painter.group(area.center() - cells * cell / 2.0, cell, 1.0, draw);
}

/// Whatever `draw` draws is still, and asks for no idle frames.
pub fn without_idle_motion(painter: &mut Painter, draw: impl FnOnce(&mut Painter)) {
    let outer = (std::mem::take(&mut painter.idle_strength), painter.has_idle_motion);
    draw(painter);
    (painter.idle_strength, painter.has_idle_motion) = outer;
}

/// Draws the board's pieces, obstacles and fixtures without animation.
pub fn draw_still(painter: &mut Painter, spec: &LevelSpec, board: &Board) {
    let layers = CellLayers::of(spec, board);
    without_idle_motion(painter, |painter| {
        draw_beneath(painter, spec, &layers, |cell| Figure::on(board, cell).into(), |_| 0.0);
        for cell in (spec.cells - layers.misty).into_iter().rev() {
            Figure::on(board, cell).draw(painter, Some((spec, cell)), center_of(cell), Pose::AT_REST);
        }
        draw_above(painter, spec, &layers, |cell| Figure::on(board, cell).into());
    });
}
