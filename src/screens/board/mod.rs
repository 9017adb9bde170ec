//! A match-3 board as a picture, for the play screen, a level's card and the editor. One unit is a cell.

mod figure;
mod fixtures;
mod goals;
mod ground;

pub use figure::{Pose, draw_figure};
pub use fixtures::{belt_heading, draw_above, draw_beneath, marked_spawners};
pub use goals::{GoalSlot, draw_goal, goal_icon};
pub use ground::{draw_floor, draw_ground};

use super::painter::Painter;
use crate::engine::Rect;
use crate::rules::match3::{Board, Cell, Plan};
use glam::{Vec2, vec2};

/// For both sides together. The frame's dark outer line may run beyond it.
pub const FRAME: f32 = 0.42;

pub fn center_of(cell: Cell) -> Vec2 {
    vec2(cell.column as f32, cell.row as f32) + 0.5
}

/// Draws in cells, with the framed board as large as fits in `area`.
pub fn fitted(painter: &mut Painter, plan: &Plan, area: Rect, draw: impl FnOnce(&mut Painter)) {
    let cells = vec2(plan.columns as f32, plan.rows as f32);
    let cell = (area.size() / (cells + FRAME)).min_element();
    painter.group(area.center() - cells * cell / 2.0, cell, 1.0, draw);
}

/// Everything that stands on the floor, at rest.
pub fn draw_still(painter: &mut Painter, plan: &Plan, board: &Board) {
    draw_beneath(painter, plan, |cell| board.frost_at(cell), |_| 0.0);
    for cell in plan.cells.into_iter().rev() {
        draw_figure(painter, board.content(cell), board.locks_at(cell), center_of(cell), Pose::AT_REST);
    }
    draw_above(painter, plan);
}
