//! The lawn screen's layout, in UI units. Lawn coordinates are in cells: x runs across the lanes, and y is the distance
//! from the vegetable bed.

use crate::engine::{Rect, View};
use crate::rules::lanes::{Cell, Level};
use crate::ui::Viewport;
use glam::{Vec2, vec2};

pub const BUTTON: f32 = 148.0;
/// The room for a card.
pub const SLOT: Vec2 = vec2(148.0, 208.0);
const CARDS_PER_ROW: usize = 5;
const TRAY_WIDTH: f32 = 1068.0;
const TRAY_RIM: f32 = 60.0;
const SIGN_HEIGHT: f32 = 128.0;
/// In cells: the depth of the vegetable bed, and of the hedge that pests come out of.
pub const BED: f32 = 0.95;
const HEDGE: f32 = 0.55;
const LARGEST_CELL: f32 = 220.0;
/// A cell may be this much longer one way than the other, to fill the screen.
const MAX_STRETCH: f32 = 1.55;

#[derive(Clone, Copy)]
pub struct Layout {
    pub view: View,
    pub screen: Rect,
    pub lawn: Rect,
    /// The size of a cell on the screen.
    pub cell_size: Vec2,
    /// If true, lanes are rows with the vegetable bed on the left. Otherwise they are columns with the bed at the
    /// bottom.
    pub is_wide: bool,
    pub sign: Rect,
    pub speed: Vec2,
    pub pause: Vec2,
    pub tray: Rect,
    /// Where the hedge meets the sky.
    pub skyline: f32,
    /// The number of card slots, some of which may be empty.
    pub slots: usize,
}

impl Layout {
    pub fn new(viewport: Viewport, level: &Level) -> Self {
        let (view, screen, safe) = viewport.ui_fit();
        let is_wide = viewport.is_wide();
        let rows = level.plants().len().div_ceil(CARDS_PER_ROW).max(1);
        let tray = vec2(TRAY_WIDTH, TRAY_RIM + SLOT.y * rows as f32);
        let left = safe.center().x - if is_wide { 894.0 } else { tray.x / 2.0 };
        let top = safe.min.y + 10.0;
        let (tray, controls, room) = if is_wide {
            let room = Rect { min: vec2(safe.min.x + 30.0, top + tray.y + 36.0), max: safe.max - 34.0 };
            (Rect::new(left, top, tray.x, tray.y), Rect::new(left + tray.x + 12.0, top, 708.0, tray.y), room)
        } else {
            let tray = Rect::new(left, safe.max.y - tray.y - 10.0, tray.x, tray.y);
            let room =
                Rect::new(safe.min.x + 90.0, top + BUTTON, safe.size().x - 180.0, tray.min.y - top - BUTTON - 16.0);
            (tray, Rect::new(left + 10.0, top, TRAY_WIDTH - 20.0, BUTTON), room)
        };
        let pause = vec2(controls.max.x - BUTTON / 2.0, top + BUTTON / 2.0);
        let sign = match is_wide {
            true => Rect::new(controls.min.x, top + BUTTON + 2.0, controls.size().x, SIGN_HEIGHT - 10.0),
            false => Rect::new(controls.min.x, top + 10.0, controls.size().x - 2.0 * BUTTON - 12.0, SIGN_HEIGHT),
        };
        let (lawn, cell_size) = fit_lawn(room, level, is_wide);
        let skyline = lawn.min.y - if is_wide { 130.0 } else { cell_size.y * HEDGE + 20.0 };
        Self {
            view,
            screen,
            lawn,
            cell_size,
            is_wide,
            sign,
            speed: pause - vec2(BUTTON + 4.0, 0.0),
            pause,
            tray,
            skyline,
            slots: rows * CARDS_PER_ROW,
        }
    }

    /// The width of a plant or a pest.
    pub fn unit_size(&self) -> f32 {
        (self.cell_size.min_element() * 1.1).min(self.cell_size.max_element())
    }

    /// The direction in which shots fly on the screen.
    pub fn forward(&self) -> Vec2 {
        if self.is_wide { Vec2::X } else { Vec2::NEG_Y }
    }

    pub fn point(&self, lawn_pos: Vec2) -> Vec2 {
        match self.is_wide {
            true => self.lawn.min + vec2(lawn_pos.y, lawn_pos.x) * self.cell_size,
            false => vec2(self.lawn.min.x, self.lawn.max.y) + vec2(lawn_pos.x, -lawn_pos.y) * self.cell_size,
        }
    }

    /// The screen rectangle between two points in lawn coordinates.
    pub fn area(&self, one: Vec2, other: Vec2) -> Rect {
        let (one, other) = (self.point(one), self.point(other));
        Rect { min: one.min(other), max: one.max(other) }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        Rect::around(self.point(cell_center(cell)), self.cell_size)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let count = (self.lawn.size() / self.cell_size).round().as_ivec2();
        let place = ((point - self.lawn.min) / self.cell_size).as_ivec2().min(count - 1);
        let cell = if self.is_wide { Cell::new(place.x, place.y) } else { Cell::new(count.y - 1 - place.y, place.x) };
        self.lawn.contains(point).then_some(cell)
    }

    pub fn card(&self, card: usize) -> Rect {
        let (row, column) = (card / CARDS_PER_ROW, card % CARDS_PER_ROW);

        let place = vec2(column as f32 - (CARDS_PER_ROW - 1) as f32 / 2.0, row as f32 + 0.5) * SLOT;
        Rect::around(self.tray.at(vec2(0.5, 0.0)) + vec2(4.0, 22.0) + place, SLOT)
    }

    /// The position of the wave warning: the top of the lawn, which is clear of the cards and of most plants.
    pub fn warning(&self) -> Vec2 {
        self.lawn.at(vec2(0.5, 0.0)) + vec2(0.0, if self.is_wide { 30.0 } else { 84.0 })
    }

    /// The position of lessons and toasts: the bottom of the lawn, where they do not hide entering pests.
    pub fn advice_position(&self) -> Vec2 {
        self.lawn.at(vec2(0.5, 1.0)) + vec2(0.0, if self.is_wide { -36.0 } else { self.cell_size.y * BED / 2.0 })
    }

    /// The centre of the sun counter's icon.
    pub fn sun_counter(&self) -> Vec2 {
        self.tray.at(vec2(0.0, 0.5)) + vec2(92.0, -36.0)
    }

    pub fn trowel(&self) -> Vec2 {
        self.tray.at(vec2(1.0, 0.5)) + vec2(-86.0, -6.0)
    }
}

pub fn cell_center(cell: Cell) -> Vec2 {
    vec2(cell.lane as f32 + 0.5, cell.x as f32 + 0.5)
}

/// The lawn and the size of its cells, leaving `room` for the bed at one end and the hedge at the other.
fn fit_lawn(room: Rect, level: &Level, is_wide: bool) -> (Rect, Vec2) {
    let oriented = |across: f32, along: f32| if is_wide { vec2(along, across) } else { vec2(across, along) };
    let (lanes, length) = (level.lanes() as f32, level.length() as f32);
    let most = (room.size() / oriented(lanes, length + BED + HEDGE)).clamp(Vec2::ONE, Vec2::splat(LARGEST_CELL));
    let cell_size = most.min(Vec2::splat(most.min_element() * MAX_STRETCH));
    let shift = oriented(0.0, (BED - HEDGE) / 2.0) * cell_size * vec2(1.0, -1.0);
    (Rect::around(room.center() + shift, oriented(lanes, length) * cell_size), cell_size)
}
