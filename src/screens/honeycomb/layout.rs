//! Where everything on the puzzle screen goes, for any shape of window.

use super::grid;
use crate::engine::{Rect, View};
use crate::rules::honeycomb::{Arrow, Cell, HexBoard};
use crate::ui::Viewport;
use glam::{Vec2, vec2};

const WIDTH: f32 = 1080.0;
const COUNTERS: f32 = 372.0;
const LESSON: f32 = 200.0;
const TRAY: f32 = 290.0;
const BAR: f32 = 272.0;
/// The largest tile size. Above it the sprites would blur.
const LARGEST_TILE: f32 = 168.0;
/// The scale of the controls in a wide window, where they are beside the board and must all fit in its height.
const BESIDE: f32 = 0.86;
/// In UI units, the width of an upright tablet and the height of one on its side, where the controls can be smaller.
const TABLET_WIDTH: f32 = 1400.0;
const TABLET_HEIGHT: f32 = 1300.0;
const ON_A_TABLET: f32 = 0.76;
/// The most that the controls and the board spread over in a wide window.
const WIDEST: f32 = 2100.0;
pub const SLOT: f32 = 176.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub ui: View,
    pub screen: Rect,
    /// The backdrop's anchor: the base of the hills.
    pub horizon: Vec2,
    /// One unit is a tile.
    pub board: View,
    /// The view of the controls, a column 1080 units wide. The fields below are in its units.
    pub controls: View,
    pub move_counter: Vec2,
    pub panel: Rect,
    pub lesson: Rect,
    /// Where a loss is announced, clear of the tiles that caused it.
    pub notice: Vec2,
    pub tray: Option<Rect>,
    pub bar: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, start: &HexBoard, has_lesson: bool) -> Self {
        let (ui, screen, safe) = viewport.ui_fit();
        let has_tray = start.tray != [0; 4];
        let is_wide = viewport.is_wide();
        // On an upright tablet the tray stands beside the bar, and leaves its height to the board.
        let is_tablet = !is_wide && safe.size().x >= TABLET_WIDTH;
        let above = COUNTERS + if has_lesson { LESSON } else { 0.0 };
        let below = if has_tray && is_tablet { TRAY } else { BAR + if has_tray { TRAY } else { 0.0 } };
        let (controls, height, room) = if is_wide {
            let zoom = if safe.size().y >= TABLET_HEIGHT { ON_A_TABLET } else { BESIDE };
            let (width, height) = (safe.size().x.min(WIDEST), safe.size().y.min(TABLET_HEIGHT) - 20.0);
            let (left, side) = (safe.center().x - width / 2.0, WIDTH * zoom);
            let room = Rect::new(left + side, safe.min.y, width - side, safe.size().y).grown(-24.0);
            (ui.within(vec2(left, safe.center().y - height / 2.0), zoom), height / zoom, room)
        } else {
            let zoom = if is_tablet { ON_A_TABLET } else { 1.0 };
            let room = Rect { min: safe.min + vec2(14.0, above * zoom), max: safe.max - vec2(14.0, below * zoom) };
            (ui.within(vec2(safe.center().x - WIDTH * zoom / 2.0, safe.min.y), zoom), safe.size().y / zoom, room)
        };
        let aside = if has_tray && is_tablet { 452.0 } else { 0.0 };
        let mut board = grid::fit(start.tiles, ui, room, LARGEST_TILE);
        let framed = |board: View| ui.rect_to_units(board.rect_to_pixels(grid::bounds(start.tiles)));
        let horizon = if is_wide {
            vec2(ui.to_units(controls.origin).x + 500.0, safe.center().y + 90.0)
        } else {
            // Spare height goes mostly above the board, where it shows the backdrop's beehives and leaves the board
            // near the thumb.
            board.origin.y += (framed(board).min.y - room.min.y).min(200.0) * 0.6 * ui.scale;
            vec2(safe.center().x, (framed(board).min.y + 40.0).clamp(safe.min.y + 620.0, safe.min.y + 860.0))
        };
        Self {
            ui,
            screen,
            horizon,
            board,
            controls,
            move_counter: vec2(160.0, 200.0),
            panel: Rect::new(282.0, 72.0, 780.0, 290.0),
            lesson: Rect::new(40.0, COUNTERS + 6.0, 1000.0, LESSON - 16.0),
            notice: vec2(WIDTH / 2.0 + 130.0, 290.0),
            tray: has_tray.then(|| Rect::new(110.0 - aside, height - below + 46.0, 860.0, 240.0)),
            bar: Rect::new(80.0 + aside, height - 206.0, 920.0, 184.0),
        }
    }

    pub fn cell_at(&self, pixel: Vec2) -> Cell {
        grid::cell_at(self.board.to_units(pixel))
    }

    pub fn pixel_of(&self, cell: Cell) -> Vec2 {
        self.board.to_pixels(grid::center_of(cell))
    }

    pub fn slot(&self, arrow: Arrow) -> Option<Rect> {
        let center = self.tray?.center() + vec2((f32::from(arrow as u8) - 1.5) * 192.0, -4.0);
        Some(Rect::around(center, Vec2::splat(SLOT)))
    }

    /// The middle of the bar's first, second or third button.
    pub fn button(&self, place: u8) -> Vec2 {
        vec2(self.bar.center().x + (f32::from(place) - 1.0) * 284.0, self.bar.min.y + 56.0)
    }
}
