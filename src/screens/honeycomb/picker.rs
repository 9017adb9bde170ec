//! The screen on which a world and a puzzle are chosen. Each world is a comb of twenty cells.

use super::face::draw_ring;
use super::grid::{self, ART, ROW_STEP, TILE, center_of};
use super::hud::plate;
use super::puzzle::PuzzleScreen;
use super::{Command as Own, color_of, ground, words};
use crate::engine::{Batch, Ease, Gesture, Key, Rect, Span, TextStyle, Tint, Tween, View};
use crate::progress::honeycomb::{PUZZLES_A_WORLD, Slot, WORLDS};
use crate::progress::{Place, prices};
use crate::rules::honeycomb::{Cell, TileSet};
use crate::screens::art::Art;
use crate::screens::buttons::meter;
use crate::screens::painter::Painter;
use crate::screens::{Command, Context, Screen, Sound, Viewport, garden, motion, palette};
use glam::{Vec2, vec2};

/// Each row's first column and length: a comb that hangs down a tall screen, and one that lies across a wide one.
const HANGING: &[(i32, i32)] = &[(1, 3), (0, 4), (1, 3), (0, 4), (1, 3), (1, 2), (2, 1)];
const LYING: &[(i32, i32)] = &[(1, 5), (0, 6), (1, 5), (1, 4)];
const ROUND: f32 = 168.0;

pub struct Picker {
    pub world: usize,
    /// The world in the middle of the screen, on its way to `world`.
    shown: Tween,
    layout: Layout,
    scenery: Batch,
}

struct Layout {
    ui: View,
    screen: Rect,
    back: Vec2,
    panel: Rect,
    cells: TileSet,
    comb: View,
    /// The buttons for the world before and the world after.
    turners: [Vec2; 2],
    caption: Rect,
}

impl Layout {
    fn new(viewport: Viewport) -> Self {
        let (ui, screen, safe) = viewport.usual_fit();
        let (is_wide, middle) = (viewport.size.x > viewport.size.y, safe.center().x);
        let row = |(&(first, length), row): (&(i32, i32), i32)| {
            (first..first + length).map(move |column| Cell::new(column, row))
        };
        let cells = if is_wide { LYING } else { HANGING }.iter().zip(0..).flat_map(row).map(TileSet::of).collect();
        let (back, panel, room, turners, caption);
        if is_wide {
            let top = safe.center().y - 540.0;
            (back, panel) = (vec2(middle - 790.0, top + 160.0), Rect::new(middle - 680.0, top + 44.0, 780.0, 256.0));
            caption = Rect::new(middle + 130.0, top + 84.0, 620.0, 160.0);
            room = Rect::new(middle - 640.0, top + 296.0, 1280.0, 780.0);
            turners = [-750.0, 750.0].map(|x| vec2(middle + x, room.center().y));
        } else {
            (back, panel) =
                (vec2(middle - 420.0, safe.min.y + 190.0), Rect::new(middle - 290.0, safe.min.y + 72.0, 780.0, 256.0));
            caption = Rect::around(vec2(middle, safe.max.y - 130.0), vec2(620.0, 160.0));
            room =
                Rect { min: vec2(middle - 520.0, panel.max.y + 20.0), max: vec2(middle + 520.0, caption.min.y - 30.0) };
            turners = [-420.0, 420.0].map(|x| caption.center() + vec2(x, 4.0));
        }
        Self { ui, screen, back, panel, cells, comb: grid::fit(cells, ui, room, 200.0), turners, caption }
    }
}

impl Picker {
    pub fn new(world: usize, cx: &Context) -> Self {
        Self {
            world,
            shown: Tween::resting(world as f32),
            layout: Layout::new(cx.viewport),
            scenery: Batch::with_capacity(0),
        }
    }

    fn turn(&mut self, by: i32, cx: &mut Context) {
        self.world = self.world.saturating_add_signed(by as isize).min(WORLDS - 1);
        self.shown.go(self.world as f32, Span::new(cx.now(), motion::HEX_PAGE), Ease::Out);
    }

    fn open(&self, slot: Slot, cx: &mut Context) {
        let saved = &cx.save().honeycomb;
        let (is_open, wanted) = (saved.is_open(slot), saved.wanted_for(slot.world));
        if is_open {
            let unfinished = PuzzleScreen::resumed(cx).filter(|screen| screen.role == super::Role::Shipped(slot));
            cx.go(unfinished.unwrap_or_else(|| PuzzleScreen::shipped(slot, cx)));
        } else if wanted > 0 {
            cx.refuse(words::WORLD_IS_SHUT.with(wanted).with(words::WORLD_NAMES[slot.world - 1]));
        } else {
            cx.refuse(words::PUZZLE_IS_SHUT);
        }
    }

    fn draw_world(&self, painter: &mut Painter, world: usize) {
        let saved = &painter.save.honeycomb;
        ground::draw_frame(painter, self.layout.cells, color_of(world));
        let next = Slot::all_in(world).find(|&slot| saved.is_open(slot) && saved.stars(slot) == 0);
        let cells = || Slot::all_in(world).zip(self.layout.cells.cells().map(center_of));
        painter.group(Vec2::ZERO, ART, 1.0, |painter| {
            for (slot, center) in cells() {
                let area = Rect::around(center / ART, vec2(0.99, 0.99 * ROW_STEP) / ART);
                painter.button(Command::InHoneycomb(Own::Play(slot)), area, |painter| draw_cell(painter, slot));
                if Some(slot) == next {
                    painter.as_main();
                }
            }
        });
        cells().filter(|&(slot, _)| Some(slot) == next).for_each(|(_, center)| draw_ring(painter, center, 1.0, 1.0));
    }

    fn draw_panel(&self, painter: &mut Painter) {
        let (panel, saved) = (self.layout.panel, &painter.save.honeycomb);
        painter.panel(Art::Panel, panel);
        let title = Rect::around(panel.at(vec2(0.5, 0.05)), vec2(480.0, 104.0));
        plate(painter, title, color_of(self.world), words::WORLD_NAMES[self.world]);
        let (line, style) = (panel.min + vec2(0.0, 138.0), TextStyle::new(52.0, palette::TEXT).left().within(170.0));
        painter.art(Art::Star, line + vec2(98.0, 0.0), 96.0);
        painter.text(
            format_args!("{}/{}", saved.stars_in(self.world), 3 * PUZZLES_A_WORLD),
            line + vec2(154.0, 2.0),
            style,
        );
        let (track, towards_key) =
            (Rect::around(line + vec2(490.0, 0.0), vec2(290.0, 52.0)), saved.all_stars() % prices::STARS_A_KEY);
        meter(painter, track, towards_key as f32 / prices::STARS_A_KEY as f32);
        let style = TextStyle::new(34.0, Tint::WHITE).outlined(palette::ON_WOOD);
        painter.text(format_args!("{towards_key}/{}", prices::STARS_A_KEY), track.center(), style);
        painter.art(Art::Key, line + vec2(680.0, 0.0), 108.0);
    }

    fn draw_caption(&self, painter: &mut Painter) {
        let (area, style) = (self.layout.caption, TextStyle::new(48.0, palette::TEXT));
        painter.panel(Art::Bubble, area);
        match painter.save.honeycomb.wanted_for(self.world) {
            0 => painter.paragraph(words::WORLD_OF.with(self.world + 1).with(WORLDS), area.grown(-26.0), style),
            wanted => {
                let how = words::WORLD_IS_SHUT.with(wanted).with(words::WORLD_NAMES[self.world - 1]);
                painter.paragraph(how, area.grown(-26.0), style);
            }
        }
    }
}

/// In the art's units. Honey is still to be done, wax is done, and an empty cell is not open yet.
fn draw_cell(painter: &mut Painter, slot: Slot) {
    let (stars, is_open) = (painter.save.honeycomb.stars(slot), painter.save.honeycomb.is_open(slot));
    if stars > 0 {
        painter.art(Art::HexCapped, Vec2::ZERO, TILE / ART);
        painter.text(slot.index + 1, vec2(0.0, -14.0), TextStyle::new(42.0, palette::TEXT));
        for (star, at) in [vec2(-28.0, 19.0), vec2(0.0, 28.0), vec2(28.0, 19.0)].into_iter().enumerate() {
            painter.art(if star < stars.into() { Art::Star } else { Art::StarEmpty }, at, 33.0);
        }
    } else if is_open {
        painter.art(Art::HexFull, Vec2::ZERO, TILE / ART);
        painter.text(slot.index + 1, Vec2::ZERO, TextStyle::new(50.0, Tint::WHITE).outlined(palette::ON_WOOD));
    } else {
        painter.text(slot.index + 1, Vec2::ZERO, TextStyle::new(40.0, Tint::hex(0x6c80b4)));
    }
}

impl Screen for Picker {
    fn draw(&self, painter: &mut Painter) {
        let layout = &self.layout;
        painter.backdrop(&self.scenery);
        painter.scrolls = true;
        let shown = if painter.is_calm() { self.world as f32 } else { painter.value(self.shown) };
        for world in shown.floor() as usize..=shown.ceil() as usize {
            let aside = vec2((world as f32 - shown) * layout.screen.size().x * layout.ui.scale, 0.0);
            painter.batch.view = View { origin: layout.comb.origin + aside, ..layout.comb };
            self.draw_world(painter, world);
        }
        (painter.batch.view, painter.scrolls) = (layout.ui, false);
        self.draw_panel(painter);
        self.draw_caption(painter);
        painter.icon_button(Command::Leave, layout.back, ROUND, Art::IconBack);
        for (by, center) in [-1, 1].into_iter().zip(layout.turners) {
            if self.world.checked_add_signed(by as isize).is_some_and(|world| world < WORLDS) {
                painter.button(
                    Command::InHoneycomb(Own::Turn(by)),
                    Rect::around(center, Vec2::splat(ROUND)),
                    |painter| {
                        painter.art(Art::RoundBlue, Vec2::ZERO, ROUND);
                        painter.add(painter.sprite(Art::IconBack, vec2(0.0, -7.0), ROUND * 0.56).mirrored_if(by > 0));
                    },
                );
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let save = cx.save_mut();
        (save.place, save.honeycomb.is_put_aside) = (Place::Honeycomb, save.honeycomb.game.is_some());
    }

    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport);
        self.scenery.clear();
        let Layout { ui, screen, panel, cells, comb, .. } = self.layout;
        let mut painter = cx.painter(&mut self.scenery);
        painter.batch.view = ui;
        garden::draw(&mut painter, screen, vec2(screen.center().x, panel.min.y + 560.0), &garden::APIARY);
        painter.batch.view = comb;
        ground::draw_hedge(&mut painter, cells);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        match command {
            Command::InHoneycomb(Own::Play(slot)) => self.open(slot, cx),
            Command::InHoneycomb(Own::Turn(by)) => self.turn(by, cx),
            _ => return false,
        }
        true
    }

    /// A swipe turns the page.
    fn gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        let (Gesture::Drag(at) | Gesture::Lift(at)) = gesture else { return false };
        let is_swipe = (at.x - origin.x).abs() > 120.0 * self.layout.ui.scale;
        if is_swipe && matches!(gesture, Gesture::Lift(_)) {
            let before = self.world;
            self.turn((origin.x - at.x).signum() as i32, cx);
            cx.play(if self.world == before { Sound::Bounce } else { Sound::Swap });
        }
        is_swipe
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        let Key::Page(by) = key else { return false };
        self.turn(by, cx);
        true
    }
}
