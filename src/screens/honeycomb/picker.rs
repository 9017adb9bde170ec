//! The screen on which a world and a puzzle are chosen. Each world is a page of twenty hexagonal buttons.

use super::grid::{ART, ROW_STEP, TILE, center_of};
use super::hud::plate;
use super::puzzle::PuzzleScreen;
use super::tile_sprite::draw_ring;
use super::{color_of, grid, ground, labels};
use crate::engine::{Batch, Ease, Gesture, Key, Rect, Span, TextStyle, Tint, Tween, View};
use crate::navigation::{Context, Layer, Nav, Screen};
use crate::progress::honeycomb::{HoneycombProgress, PUZZLES_PER_WORLD, PuzzleId, WORLDS};
use crate::progress::{LastScreen, prices};
use crate::resources::{Art, Sound, Tune, text};
use crate::rules::honeycomb::{Cell, TileSet};
use crate::ui::{AnyMessage, Message, Painter, Viewport, meter, motion, palette};
use crate::views::backdrop;
use glam::{Vec2, vec2};

/// Each row's first column and length, for the grid of buttons in a tall window and in a wide one.
const TALL_ROWS: &[(i32, i32)] = &[(1, 3), (0, 4), (1, 3), (0, 4), (1, 3), (1, 2), (2, 1)];
const WIDE_ROWS: &[(i32, i32)] = &[(1, 5), (0, 6), (1, 5), (1, 4)];
const ROUND: f32 = 168.0;

pub struct PuzzlePicker {
    pub world: usize,
    /// The scroll position in worlds, which animates towards `world`.
    shown: Tween,
    layout: Layout,
    backdrop: Batch,
    progress: HoneycombProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerMessage {
    Play(PuzzleId),
    /// Turns this many pages, backwards if negative.
    Turn(i32),
}

impl Message for PickerMessage {
    fn repeats(&self) -> bool {
        matches!(self, Self::Turn(_))
    }
}

struct Layout {
    ui: View,
    screen: Rect,
    back: Vec2,
    panel: Rect,
    cells: TileSet,
    board: View,
    /// The buttons for the world before and the world after.
    page_buttons: [Vec2; 2],
    caption: Rect,
}

impl Layout {
    fn new(viewport: Viewport) -> Self {
        let (ui, screen, safe) = viewport.ui_fit();
        let (is_wide, middle) = (viewport.is_wide(), safe.center().x);
        let row = |(&(first, length), row): (&(i32, i32), i32)| {
            (first..first + length).map(move |column| Cell::new(column, row))
        };
        let cells =
            if is_wide { WIDE_ROWS } else { TALL_ROWS }.iter().zip(0..).flat_map(row).map(TileSet::of).collect();
        let (back, panel, room, page_buttons, caption);
        if is_wide {
            let top = safe.center().y - 540.0;
            back = vec2(middle - 790.0, top + 160.0);
            panel = Rect::new(middle - 680.0, top + 44.0, 780.0, 256.0);
            caption = Rect::new(middle + 130.0, top + 84.0, 620.0, 160.0);
            room = Rect::new(middle - 640.0, top + 296.0, 1280.0, 780.0);
            page_buttons = [-750.0, 750.0].map(|x| vec2(middle + x, room.center().y));
        } else {
            back = vec2(middle - 420.0, safe.min.y + 190.0);
            panel = Rect::new(middle - 290.0, safe.min.y + 72.0, 780.0, 256.0);
            caption = Rect::around(vec2(middle, safe.max.y - 130.0), vec2(620.0, 160.0));
            room =
                Rect { min: vec2(middle - 520.0, panel.max.y + 20.0), max: vec2(middle + 520.0, caption.min.y - 30.0) };
            page_buttons = [-420.0, 420.0].map(|x| caption.center() + vec2(x, 4.0));
        }
        Self { ui, screen, back, panel, cells, board: grid::fit(cells, ui, room, 200.0), page_buttons, caption }
    }
}

impl PuzzlePicker {
    pub fn new(world: usize, cx: &Context) -> Self {
        Self {
            world,
            shown: Tween::resting(world as f32),
            layout: Layout::new(cx.viewport),
            backdrop: Batch::with_capacity(0),
            progress: cx.save().honeycomb.clone(),
        }
    }

    fn turn(&mut self, by: i32, cx: &mut Context) {
        self.world = self.world.saturating_add_signed(by as isize).min(WORLDS - 1);
        self.shown.animate_to(self.world as f32, Span::new(cx.now(), motion::HEX_PAGE), Ease::Out);
    }

    fn open(&self, id: PuzzleId, cx: &mut Context) {
        let saved = &cx.save().honeycomb;
        let (is_open, wanted) = (saved.is_open(id), saved.puzzles_to_unlock(id.world));
        if is_open {
            cx.replace_screen(Box::new(PuzzleScreen::open(id, cx)));
        } else if wanted > 0 {
            cx.refuse(text::HoneycombWorldIsShut { count: wanted, world: labels::WORLD_NAMES[id.world - 1] });
        } else {
            cx.refuse(text::HONEYCOMB_PUZZLE_IS_SHUT);
        }
    }

    fn draw_world(&self, painter: &mut Painter, world: usize) {
        let saved = &self.progress;
        ground::draw_frame(painter, self.layout.cells, color_of(world));
        let next = PuzzleId::all_in(world).find(|&id| saved.is_open(id) && saved.stars(id) == 0);
        let cells = || PuzzleId::all_in(world).zip(self.layout.cells.cells().map(center_of));
        painter.group(Vec2::ZERO, ART, 1.0, |painter| {
            for (id, center) in cells() {
                let area = Rect::around(center / ART, vec2(0.99, 0.99 * ROW_STEP) / ART);
                let label = text::HoneycombNumbered { world: labels::WORLD_NAMES[world], number: id.index + 1 };
                let draw = |painter: &mut Painter| draw_cell(painter, id, saved);
                painter.button(PickerMessage::Play(id), label, area, draw).default_if(Some(id) == next);
            }
        });
        cells().filter(|&(id, _)| Some(id) == next).for_each(|(_, center)| draw_ring(painter, center, 1.0, 1.0));
    }

    fn draw_panel(&self, painter: &mut Painter) {
        let (panel, saved) = (self.layout.panel, &self.progress);
        painter.panel(Art::Panel, panel);
        let title = Rect::around(panel.at(vec2(0.5, 0.05)), vec2(480.0, 104.0));
        plate(painter, title, color_of(self.world), labels::WORLD_NAMES[self.world]);
        let line = panel.min + vec2(0.0, 138.0);
        let style = TextStyle::new(52.0, palette::TEXT).left().within(170.0);
        painter.art(Art::Star, line + vec2(98.0, 0.0), 96.0);
        painter.text(
            format_args!("{}/{}", saved.stars_in(self.world), 3 * PUZZLES_PER_WORLD),
            line + vec2(154.0, 2.0),
            style,
        );
        let track = Rect::around(line + vec2(490.0, 0.0), vec2(290.0, 52.0));
        let towards_key = saved.all_stars() % prices::STARS_PER_KEY;
        meter(painter, track, towards_key as f32 / prices::STARS_PER_KEY as f32);
        let style = TextStyle::new(34.0, Tint::WHITE).outlined(palette::ON_WOOD);
        painter.text(format_args!("{towards_key}/{}", prices::STARS_PER_KEY), track.center(), style);
        painter.art(Art::Key, line + vec2(680.0, 0.0), 108.0);
    }

    fn draw_caption(&self, painter: &mut Painter) {
        let (area, style) = (self.layout.caption, TextStyle::new(48.0, palette::TEXT));
        painter.panel(Art::Bubble, area);
        match self.progress.puzzles_to_unlock(self.world) {
            0 => painter.paragraph(
                text::HoneycombWorldOf { number: self.world + 1, count: WORLDS },
                area.grown(-26.0),
                style,
            ),
            wanted => {
                let how = text::HoneycombWorldIsShut { count: wanted, world: labels::WORLD_NAMES[self.world - 1] };
                painter.paragraph(how, area.grown(-26.0), style);
            }
        }
    }
}

/// Draws a puzzle's button in the tile sprites' units: honey if it is unsolved, wax if solved, and an empty cell if
/// locked.
fn draw_cell(painter: &mut Painter, id: PuzzleId, progress: &HoneycombProgress) {
    let (stars, is_open) = (progress.stars(id), progress.is_open(id));
    if stars > 0 {
        painter.detail(text::StarsEarned { stars });
        painter.art(Art::HexCapped, Vec2::ZERO, TILE / ART);
        painter.text(id.index + 1, vec2(0.0, -14.0), TextStyle::new(42.0, palette::TEXT));
        for (star, at) in [vec2(-28.0, 19.0), vec2(0.0, 28.0), vec2(28.0, 19.0)].into_iter().enumerate() {
            painter.art(if star < stars.into() { Art::Star } else { Art::StarEmpty }, at, 33.0);
        }
    } else if is_open {
        painter.art(Art::HexFull, Vec2::ZERO, TILE / ART);
        painter.text(id.index + 1, Vec2::ZERO, TextStyle::new(50.0, Tint::WHITE).outlined(palette::ON_WOOD));
    } else {
        painter.detail(text::READER_LOCKED);
        painter.text(id.index + 1, Vec2::ZERO, TextStyle::new(40.0, Tint::hex(0x8094c8)));
    }
}

impl Screen for PuzzlePicker {
    fn tune(&self) -> Tune {
        Tune::SideGame
    }

    fn art_groups(&self) -> &'static [&'static str] {
        &["common", "honeycomb"]
    }

    fn draw(&self, painter: &mut Painter) {
        let layout = &self.layout;
        painter.backdrop(&self.backdrop);
        let shown = if painter.reduces_motion() { self.world as f32 } else { painter.value(self.shown) };
        for world in shown.floor() as usize..=shown.ceil() as usize {
            let aside = vec2((world as f32 - shown) * layout.screen.size().x * layout.ui.scale, 0.0);
            painter.batch.view = View { origin: layout.board.origin + aside, ..layout.board };
            painter.scrolling(|painter| self.draw_world(painter, world));
        }
        painter.batch.view = layout.ui;
        self.draw_panel(painter);
        self.draw_caption(painter);
        painter.icon_button(Nav::Leave, text::BACK, layout.back, ROUND, Art::IconBack);
        for (by, center) in [-1, 1].into_iter().zip(layout.page_buttons) {
            if self.world.checked_add_signed(by as isize).is_some_and(|world| world < WORLDS) {
                painter.button(
                    PickerMessage::Turn(by),
                    if by < 0 { text::EARLIER_PAGE } else { text::LATER_PAGE },
                    Rect::around(center, Vec2::splat(ROUND)),
                    |painter| {
                        painter.art(Art::RoundBlue, Vec2::ZERO, ROUND);
                        painter.add(painter.sprite(Art::IconBack, vec2(0.0, -7.0), ROUND * 0.56).mirrored_if(by > 0));
                    },
                );
            }
        }
    }
}

impl Layer for PuzzlePicker {
    fn enter(&mut self, cx: &mut Context) {
        cx.account.enter_menu(LastScreen::Honeycomb);
    }

    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport);
        self.backdrop.clear();
        let Layout { ui, screen, panel, cells, board, .. } = self.layout;
        let mut painter = cx.painter(&mut self.backdrop);
        painter.batch.view = ui;
        backdrop::draw(&mut painter, screen, vec2(screen.center().x, panel.min.y + 560.0), &backdrop::APIARY);
        painter.batch.view = board;
        ground::draw_hedge(&mut painter, cells);
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        match message.get() {
            Some(&PickerMessage::Play(id)) => self.open(id, cx),
            Some(&PickerMessage::Turn(by)) => self.turn(by, cx),
            None => return false,
        }
        true
    }

    /// A swipe turns the page.
    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        let (Gesture::Drag(at) | Gesture::Lift(at)) = gesture else { return false };
        let is_swipe = (at.x - origin.x).abs() > 120.0 * self.layout.ui.scale;
        if is_swipe && matches!(gesture, Gesture::Lift(_)) {
            let before = self.world;
            self.turn((origin.x - at.x).signum() as i32, cx);
            cx.play(if self.world == before { Sound::Bounce } else { Sound::Swap });
        }
        is_swipe
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let Key::Page(by) = key else { return false };
        self.turn(by, cx);
        true
    }
}
