//! Where the editor's parts lie. A tall window stacks them, with the tools under the thumb; a wide one has all the
//! tools on the left and the playtest on the right.

use crate::engine::{Rect, View};
use crate::rules::match3::{Cell, LevelSpec};
use crate::ui::{Viewport, cut_bottom, cut_top, grid_cell, narrowed};
use glam::{Vec2, vec2};

/// The side of a button, and the pitch of a row of them.
pub const KEY: f32 = 146.0;
const TALL: Vec2 = vec2(1080.0, 1920.0);
const WIDE: Vec2 = vec2(2640.0, 1480.0);
const TOOLBAR: f32 = 164.0;
const SUMMARY: f32 = 176.0;
const NOTICE: f32 = 144.0;
/// Room for the frame, the chutes and the exits.
const MARGIN: f32 = 40.0;
const LARGEST_CELL: f32 = 170.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub view: View,
    pub screen: Rect,
    pub toolbar: Rect,
    pub summary: Rect,
    /// A tall window has a row for the name only if the board does not need the room.
    pub name: Option<Rect>,
    pub canvas: Rect,
    pub notice: Rect,
    pub tools: Rect,
    /// Only a wide window has room to keep it open.
    pub playtest: Option<Rect>,
}

impl Layout {
    pub fn new(viewport: Viewport) -> Self {
        if viewport.is_wide() { Self::wide(viewport) } else { Self::tall(viewport) }
    }

    fn tall(viewport: Viewport) -> Self {
        let (view, screen, safe) = viewport.fit(TALL);
        let mut rest = safe;
        let toolbar = cut_top(&mut rest, TOOLBAR);
        let name = (safe.size().y >= TALL.y + KEY).then(|| narrowed(cut_top(&mut rest, KEY), TALL.x));
        let summary = cut_top(&mut rest, SUMMARY);
        let tools = cut_bottom(&mut rest, 3.0 * KEY + 56.0);
        let notice = cut_bottom(&mut rest, NOTICE - 20.0);
        let [toolbar, summary, notice, tools] = [toolbar, summary, notice, tools].map(|area| narrowed(area, TALL.x));
        Self { view, screen, toolbar, summary, name, canvas: rest, notice, tools, playtest: None }
    }

    fn wide(viewport: Viewport) -> Self {
        let (view, screen, safe) = viewport.fit(WIDE);
        let all = Rect::around(safe.center(), safe.size().min(WIDE * vec2(1.15, 1.2)));
        let side = |left, width| Rect::new(left, all.center().y - WIDE.y / 2.0 + 14.0, width, WIDE.y - 20.0);
        let tools = side(all.min.x + 10.0, 5.0 * KEY + 76.0);
        let mut right = side(all.max.x - 770.0, 760.0);
        let mut rest = Rect { min: vec2(tools.max.x, all.min.y), max: vec2(right.min.x, all.max.y) };
        let toolbar = cut_top(&mut rest, TOOLBAR + 14.0);
        let notice = cut_bottom(&mut rest, NOTICE);
        let summary = cut_top(&mut right, 2.0 * KEY + 84.0);
        let toolbar = narrowed(toolbar, TALL.x);
        Self { view, screen, toolbar, summary, name: None, canvas: rest, notice, tools, playtest: Some(right) }
    }
}

/// The position and cell size of the board on the canvas.
#[derive(Clone, Copy)]
pub struct BoardArea {
    pub area: Rect,
    pub cell: f32,
}

impl BoardArea {
    /// As large as it can be in `room`, with `spare` left all round.
    pub fn new(spec: &LevelSpec, room: Rect, spare: f32) -> Self {
        let cells = vec2(spec.columns as f32, spec.rows as f32);
        let cell = ((room.size() - 2.0 * (MARGIN + spare)) / cells).min_element().clamp(1.0, LARGEST_CELL);
        Self { area: Rect::around(room.center(), cells * cell), cell }
    }

    pub fn center(self, cell: Cell) -> Vec2 {
        self.area.min + (vec2(cell.column as f32, cell.row as f32) + 0.5) * self.cell
    }

    /// The cell at `point`, which may be off the board.
    pub fn cell_at(self, point: Vec2) -> Cell {
        let cell = ((point - self.area.min) / self.cell).floor();
        Cell::new(cell.x as i32, cell.y as i32)
    }

    /// Whether a touch at `point` is on the board. One on the frame counts for the cell next to it.
    pub fn takes(self, point: Vec2) -> bool {
        self.area.grown(MARGIN).contains(point)
    }
}

/// A square button's place in a grid with `across` buttons in each row.
pub fn key_at(area: Rect, index: usize, across: usize) -> Rect {
    grid_cell(area, index, across, Vec2::splat(KEY))
}
