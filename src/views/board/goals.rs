//! A level's goals as pictures with counts.

use super::badges::{self, draw_badge};
use super::looks::{about_goal, icon_of};
use super::spoken::target_name;
use crate::engine::{Rect, TextStyle};
use crate::resources::{Art, Grouped, text};
use crate::rules::match3::{Kind, Target};
use crate::ui::{NodeRole, Painter, palette, tick};
use glam::{Vec2, vec2};

/// The place of one goal in a list of them.
#[derive(Clone, Copy)]
pub struct GoalSlot {
    pub area: Rect,
    pub icon: Rect,
}

impl GoalSlot {
    /// In a low list up to four goals stand in one row, and more in two. In a tall one they stand in columns.
    pub fn new(list: Rect, index: usize, count: usize) -> Self {
        let (is_tall, lines) = (list.size().x < 1.5 * list.size().y, if count > 4 { 2 } else { 1 });
        let columns = if is_tall { lines } else { count.div_ceil(lines) };
        let shares = vec2(columns as f32, count.div_ceil(columns) as f32);
        let room = list.size() / shares;
        let size = if is_tall {
            room.min(vec2(room.y * 2.5, room.x * 0.5))
        } else {
            room.with_x(room.x.min(list.size().y * 2.5))
        };
        let corner =
            list.center() - size * shares / 2.0 + size * vec2((index % columns) as f32, (index / columns) as f32);
        let side = (size.y * 0.92).min(size.x * 0.5);
        Self {
            area: Rect { min: corner, max: corner + size },
            icon: Rect::around(corner + vec2(size.x * 0.27, size.y / 2.0), Vec2::splat(side)),
        }
    }
}

pub fn draw_goal(painter: &mut Painter, GoalSlot { area, icon }: GoalSlot, target: Target, remaining: u64, zoom: f32) {
    let side = icon.size().x;
    painter.node(NodeRole::Counter, about_goal(target), area, |painter| {
        if let Target::Color(_) = target {
            painter.detail(target_name(target, painter.options.language));
        }
        painter.group(icon.center(), side * zoom, 1.0, |painter| goal_icon(painter, target));
        let start = vec2(icon.max.x + side * 0.06, icon.center().y);
        if remaining == 0 {
            painter.detail(text::READER_DONE);
            tick(painter, start + vec2(side * 0.3, 0.0), side * 0.62 * zoom);
        } else {
            let style = TextStyle::new(area.size().y * 0.55, palette::TEXT).left().within(area.max.x - start.x);
            painter.text(Grouped(remaining), start, style);
        }
    });
}

/// Draws a goal's icon, one unit wide and centred on the origin.
pub fn goal_icon(painter: &mut Painter, target: Target) {
    painter.art(icon_of(target), Vec2::ZERO, 1.0);
    if let Target::Color(color) = target {
        painter.at(badges::CORNER, |painter| draw_badge(painter, color));
    }
    // The picture of a hutch has no roof, because that shows its colour.
    if target == Target::Element(Kind::Hutch) {
        painter.art(Art::HutchRoofPig, Vec2::ZERO, 1.0);
    }
}
