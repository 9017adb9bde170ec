//! Where everything on the play screen goes, for any shape of window.

use crate::engine::{Rect, View};
use crate::rules::match3::{Cell, LevelSpec};
use crate::ui::Viewport;
use crate::views::board::FRAME;
use glam::{Vec2, vec2};

const PANEL: Vec2 = vec2(780.0, 290.0);
const BAR_HEIGHT: f32 = 196.0;
/// The distance from the bottom of the screen to the top of the tool buttons.
const BAR_ROOM: f32 = 262.0;
const BANNER_HEIGHT: f32 = 110.0;
/// The largest cell size. Above it the sprites would blur.
const LARGEST_CELL: f32 = 176.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The view for UI units. The positions and rectangles below are in UI units.
    pub ui: View,
    /// One unit is a cell. Both its origin and its cell are whole pixels, so that tiles meet exactly.
    pub board: View,
    pub screen: Rect,
    pub safe: Rect,
    pub move_counter: Vec2,
    pub panel: Rect,
    pub bar: Rect,
    pub banner: Rect,
    /// The backdrop's anchor: the base of the hills, in line with the cottage's garden.
    pub horizon: Vec2,
}

impl Layout {
    /// Puts the HUD above the board or beside it, whichever leaves the board larger.
    pub fn new(viewport: Viewport, spec: &LevelSpec) -> Self {
        let cells = vec2(spec.columns as f32, spec.rows as f32);
        let (tall, wide) = (Self::tall(viewport, cells), Self::wide(viewport, cells));
        if viewport.is_wide() && wide.board.scale >= tall.board.scale { wide } else { tall }
    }

    pub fn cell_at(&self, pixel: Vec2) -> Cell {
        let place = self.board.to_units(pixel).floor();
        Cell::new(place.x as i32, place.y as i32)
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        self.ui.rect_to_units(self.board.rect_to_pixels(Rect::UNIT.moved(vec2(cell.column as f32, cell.row as f32))))
    }

    pub fn goals(&self) -> Rect {
        Rect::new(self.panel.min.x + 48.0, self.panel.min.y + 52.0, PANEL.x - 96.0, 120.0)
    }

    pub fn meter(&self) -> Rect {
        Rect::new(self.panel.min.x + 56.0, self.panel.min.y + 178.0, PANEL.x - 140.0, 48.0)
    }

    fn tall(viewport: Viewport, cells: Vec2) -> Self {
        const COUNTERS: f32 = 372.0;
        let (ui, screen, safe) = viewport.fit(vec2(1080.0, 1920.0));
        let (left, top) = (safe.center().x - 540.0, safe.min.y);
        let room = Rect { min: safe.min + vec2(0.0, COUNTERS), max: safe.max - vec2(0.0, BAR_ROOM) };
        let (board, framed) = fit_board(ui, room, cells, vec2(0.5, 0.6));
        let panel = Rect::new(left + 282.0, top + 72.0, PANEL.x, PANEL.y);
        // Where the board leaves no gap the banner lies over the score meter, never over pieces.
        let banner_y = ((room.min.y + framed.min.y) / 2.0).min(framed.min.y - BANNER_HEIGHT / 2.0);
        let banner_x = if banner_y < room.min.y + BANNER_HEIGHT / 4.0 { panel.center().x } else { safe.center().x };
        Self {
            ui,
            board,
            screen,
            safe,
            move_counter: vec2(left + 160.0, top + 200.0),
            panel,
            bar: Rect::new(left + 40.0, safe.max.y - BAR_HEIGHT - 22.0, 1000.0, BAR_HEIGHT),
            banner: Rect::around(vec2(banner_x, banner_y), vec2(PANEL.x, BANNER_HEIGHT)),
            horizon: vec2(safe.center().x, (framed.min.y + 40.0).max(top + 620.0)),
        }
    }

    fn wide(viewport: Viewport, cells: Vec2) -> Self {
        const COLUMN: f32 = 860.0;
        const MARGIN: f32 = 30.0;
        let (ui, screen, safe) = viewport.fit(vec2(1800.0, 1080.0));
        let room = Rect { min: safe.min + vec2(COLUMN, 0.0), max: safe.max }.grown(-MARGIN);
        let (board, framed) = fit_board(ui, room, cells, Vec2::splat(0.5));
        // The HUD column stays close to the board, and the two are centred together.
        let middle = (safe.min.x + framed.min.x) / 2.0 + (framed.min.x - room.min.x) * 0.3;
        let top = safe.center().y - 540.0;
        Self {
            ui,
            board,
            screen,
            safe,
            move_counter: vec2(middle, top + 170.0),
            panel: Rect::around(vec2(middle, top + 545.0), PANEL),
            bar: Rect::around(vec2(middle, top + 960.0), vec2(COLUMN - MARGIN, BAR_HEIGHT)),
            banner: Rect::around(vec2(middle, top + 752.0), vec2(PANEL.x, BANNER_HEIGHT)),
            horizon: vec2(middle + 30.0, top + 480.0),
        }
    }
}

/// Returns the board's view and its outline, frame included. `bias` is the fraction of the spare room that goes to its
/// left and above it.
fn fit_board(ui: View, room: Rect, cells: Vec2, bias: Vec2) -> (View, Rect) {
    let fitting = (room.size() / (cells + FRAME)).min_element().min(LARGEST_CELL) * ui.scale;
    // The cell size is an even number of pixels, because the frame is made of half cells.
    let cell = ((fitting / 2.0).floor() * 2.0).max(2.0);
    let framed = (cells + FRAME) * cell / ui.scale;
    let corner = room.min + (room.size() - framed) * bias;
    let origin = (ui.to_pixels(corner) + cell * FRAME / 2.0).round();
    (View { origin, scale: cell }, Rect { min: corner, max: corner + framed })
}
