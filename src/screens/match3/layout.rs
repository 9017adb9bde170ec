//! Where everything on the play screen goes, for any shape of window.

use crate::engine::{Insets, Rect, View};
use crate::rules::match3::{Cell, LevelSpec};
use crate::ui::{Viewport, column};
use crate::views::board::FRAME;
use crate::views::{FOX_ABOVE_SEAT, FOX_BELOW_SEAT};
use glam::{Vec2, vec2};

/// The largest cell, as a share of the window's shorter side. Above it the sprites would blur.
const LARGEST_CELL: f32 = 0.163;
/// Fox's scale where there is plenty of room, and the least at which all of it is shown.
const FOX_SCALES: (f32, f32) = (0.82, 0.55);
const FOX_HEIGHT: f32 = FOX_ABOVE_SEAT + FOX_BELOW_SEAT;
const BUTTON_HEIGHT: f32 = 148.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The view for UI units. The positions and rectangles below are in UI units.
    pub ui: View,
    /// One unit is a cell. Both its origin and its cell are whole pixels, so that tiles meet exactly.
    pub board: View,
    /// The board with its frame.
    pub board_area: Rect,
    pub screen: Rect,
    /// Whether the goals and tools stand beside the board.
    pub is_wide: bool,
    /// The most room that the level's title may take.
    pub title: Rect,
    pub move_counter: Vec2,
    pub panel: Rect,
    pub bar: Bar,
    pub host: HostPlace,
    /// Where the host's words go: praise, warnings and, if it is seated, lessons.
    pub speech: Rect,
    /// The sheet that follows a loss stands on the bottom of this, and is as wide.
    pub sheet: Rect,
    /// The backdrop's anchor: the base of the hills, in line with the cottage's garden.
    pub horizon: Vec2,
}

/// The plate that holds the tools.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    pub area: Rect,
    pub tools: [Vec2; 3],
    pub tool_width: f32,
    /// Two buttons that can take the tools' place.
    pub buttons: [Rect; 2],
    pub pause: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub enum HostPlace {
    /// On a hedge of its own.
    Seated { seat: Vec2, scale: f32 },
    /// Only its head shows, over the goals, since the board leaves no room.
    Peeking { chin: Vec2 },
}

impl Layout {
    /// Puts the HUD above the board or beside it, whichever leaves the board larger.
    pub fn new(viewport: Viewport, spec: &LevelSpec) -> Self {
        let cells = vec2(spec.columns as f32, spec.rows as f32);
        let (tall, wide) = (Self::tall(viewport, cells), Self::wide(viewport, cells, spec.goals.len()));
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
        self.panel.inset(Insets::new(52.0, 48.0, 118.0, 48.0))
    }

    pub fn meter(&self) -> Rect {
        let margin = if self.is_wide { 36.0 } else { 56.0 };
        Rect::new(self.panel.min.x + margin, self.panel.max.y - 112.0, self.panel.size().x - 2.0 * margin - 28.0, 48.0)
    }

    /// The way from the middle of a speech bubble to the host, if the host is beside it.
    pub fn towards_host(&self) -> Option<Vec2> {
        matches!(self.host, HostPlace::Seated { .. }).then_some(if self.is_wide { Vec2::Y } else { Vec2::NEG_X })
    }

    fn tall(viewport: Viewport, cells: Vec2) -> Self {
        const HUD_ROOM: f32 = 372.0;
        const BAR_ROOM: f32 = 262.0;
        const LINE_OF_SPEECH: f32 = 110.0;
        let (ui, screen, safe) = viewport.fit(vec2(1080.0, 1920.0));
        let (left, top) = (safe.center().x - 540.0, safe.min.y);
        let room = safe.inset(Insets::new(HUD_ROOM, 0.0, BAR_ROOM, 0.0));
        let fit = |bias| fit_board(ui, room, cells, bias, LARGEST_CELL * 1080.0);
        // The board sits lower if that makes room for all of Fox.
        let spare = room.size().y - fit(0.0).1.size().y;
        let [most_wanted, least_wanted] = [FOX_SCALES.0, FOX_SCALES.1].map(|scale| scale * FOX_HEIGHT + 1.0);
        let (board, board_area) = fit(if spare < least_wanted { 0.6 } else { (most_wanted / spare).clamp(0.6, 1.0) });
        let panel = Rect::new(left + 282.0, top + 72.0, 780.0, 290.0);

        let gap = board_area.min.y - room.min.y;
        let scale = (gap / FOX_HEIGHT).min(FOX_SCALES.0);
        let (host, speech) = if scale >= FOX_SCALES.1 {
            let seat = vec2(left + 320.0, board_area.min.y - FOX_BELOW_SEAT * scale);
            let height = (gap - 24.0).min(290.0);
            let middle = (seat.y - 260.0 * scale).max(room.min.y + 8.0 + height / 2.0);
            (HostPlace::Seated { seat, scale }, Rect::around(vec2(left + 790.0, middle), vec2(540.0, height)))
        } else {
            // Where the board leaves no gap the words lie over the score meter, never over pieces.
            let middle = (room.min.y + gap / 2.0).min(board_area.min.y - LINE_OF_SPEECH / 2.0);
            let across = if middle < room.min.y + LINE_OF_SPEECH / 4.0 { panel.center().x } else { safe.center().x };
            let speech = Rect::around(vec2(across, middle), vec2(panel.size().x, LINE_OF_SPEECH));
            (HostPlace::Peeking { chin: vec2(panel.max.x - 84.0, panel.min.y + 52.0) }, speech)
        };

        let area = Rect::new(left + 40.0, safe.max.y - 218.0, 1000.0, 196.0);
        let buttons = Rect::around(area.at(vec2(0.41, 0.47)), vec2(700.0, BUTTON_HEIGHT));
        let bar = Bar {
            area,
            tools: [0.145, 0.38, 0.615].map(|place| area.at(vec2(place, 0.3))),
            tool_width: 205.0,
            buttons: [0, 1].map(|index| column(buttons, index, 2)),
            pause: area.at(vec2(0.86, 0.46)),
        };
        Self {
            ui,
            board,
            board_area,
            screen,
            is_wide: false,
            title: Rect::around(panel.at(vec2(0.5, 0.05)), vec2(480.0, 80.0)),
            move_counter: vec2(left + 160.0, top + 200.0),
            panel,
            bar,
            host,
            speech,
            // Its bottom border is off the screen.
            sheet: Rect::new(left, top, 1080.0, safe.size().y + 44.0),
            horizon: vec2(safe.center().x, (board_area.min.y + 40.0).max(top + 620.0)),
        }
    }

    /// The board is as tall as the window allows, between a column for the goals and one for the host and the tools.
    fn wide(viewport: Viewport, cells: Vec2, goals: usize) -> Self {
        const COLUMN: f32 = 430.0;
        const MARGIN: f32 = 16.0;
        // On a squarer window the columns shrink to leave the board its size, down to a window this many units wide.
        const WIDEST: f32 = 2250.0;
        let pixels = viewport.fit(Vec2::ONE).2.size();
        let board_share = (pixels.y / pixels.x * (cells.x + FRAME) / (cells.y + FRAME)).min(0.9);
        let width = (2.0 * (COLUMN + MARGIN) / (1.0 - board_share)).min(WIDEST);
        let (ui, screen, safe) = viewport.fit(vec2(width, 1080.0));
        let room = safe.inset(Insets::new(MARGIN, COLUMN + MARGIN, MARGIN, COLUMN + MARGIN));
        let (board, board_area) = fit_board(ui, room, cells, 0.5, LARGEST_CELL * safe.size().y);

        // The columns are as tall as the board if they can be, and share out the room beside it.
        let size = vec2(COLUMN, board_area.size().y.clamp(1070.0, 1400.0));
        let apart = (board_area.size().x / 2.0 + COLUMN / 2.0 + 160.0).min((board_area.size().x + safe.size().x) / 4.0);
        let left =
            Rect::around(safe.center() - vec2(apart, 0.0), size.with_y(size.y.min(840.0 + 150.0 * goals as f32)));
        let right = Rect::around(safe.center() + vec2(apart, 0.0), size);
        let area = Rect::new(right.min.x, right.max.y - 384.0, COLUMN, 384.0);
        let bar = Bar {
            area,
            tools: [vec2(0.27, 0.255), vec2(0.73, 0.255), vec2(0.5, 0.685)].map(|place| area.at(place)),
            tool_width: 164.0,
            buttons: [0.27, 0.67].map(|down| Rect::around(area.at(vec2(0.5, down)), vec2(350.0, BUTTON_HEIGHT))),
            pause: left.at(vec2(0.5, 1.0)) - vec2(0.0, 80.0),
        };
        let scale = FOX_SCALES.0 * (size.y / 1070.0).min(1.15);
        let seat = vec2(right.center().x - 30.0, area.min.y - FOX_BELOW_SEAT * scale);
        let head_top = seat.y - FOX_ABOVE_SEAT * scale;
        Self {
            ui,
            board,
            board_area,
            screen,
            is_wide: true,
            title: Rect::around(left.at(vec2(0.5, 0.0)) + vec2(0.0, 48.0), vec2(COLUMN, 80.0)),
            move_counter: left.at(vec2(0.5, 0.0)) + vec2(0.0, 246.0),
            panel: left.inset(Insets::new(420.0, 0.0, 164.0, 0.0)),
            bar,
            host: HostPlace::Seated { seat, scale },
            speech: Rect { min: right.min.with_y(right.min.y.max(head_top - 340.0)), max: vec2(right.max.x, head_top) },
            sheet: right,
            horizon: vec2(safe.center().x, safe.min.y + safe.size().y * 0.42),
        }
    }
}

/// Returns the board's view and its outline, frame included. It is centred across `room`, and `bias` is the fraction
/// of the spare height that goes above it.
fn fit_board(ui: View, room: Rect, cells: Vec2, bias: f32, largest_cell: f32) -> (View, Rect) {
    let fitting = (room.size() / (cells + FRAME)).min_element().min(largest_cell) * ui.scale;
    // The cell size is an even number of pixels, because the frame is made of half cells.
    let cell = ((fitting / 2.0).floor() * 2.0).max(2.0);
    let framed = (cells + FRAME) * cell / ui.scale;
    let corner = room.min + (room.size() - framed) * vec2(0.5, bias);
    let origin = (ui.to_pixels(corner) + cell * FRAME / 2.0).round();
    (View { origin, scale: cell }, Rect { min: corner, max: corner + framed })
}
