//! The list of gardens, from which any that is open can be visited.

use super::GardenMessage;
use super::hud::thumbnail;
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::navigation::{Context, Dialog, Layer, Nav, Route};
use crate::progress::gardens::{GARDEN_COUNT, GARDENS};
use crate::resources::gardens::LAYOUTS;
use crate::resources::{Art, Localize, text};
use crate::ui::{AnyMessage, Painter, Panel, cut_left, palette, tick};
use crate::views::row_well;
use glam::{Vec2, vec2};

const ROW: f32 = 204.0;

pub struct Album {
    shown: usize,
    entries: [Entry; GARDEN_COUNT],
}

#[derive(Clone, Copy, Default)]
struct Entry {
    is_open: bool,
    /// Whether the campaign has reached its episode.
    is_reached: bool,
    jobs_done: usize,
    can_buy: bool,
}

impl Album {
    pub fn new(shown: usize) -> Self {
        Self { shown, entries: Default::default() }
    }

    fn with_note(&self, garden: usize, use_note: impl FnOnce(&dyn Localize)) {
        let (Entry { is_open, is_reached, jobs_done, .. }, all) =
            (self.entries[garden], GARDENS[garden].main_jobs().len());
        match is_open {
            true if jobs_done == all => use_note(&text::GARDEN_FINISHED),
            true => use_note(&text::GardenJobsDone { done: jobs_done, all }),
            false if is_reached => use_note(&text::GARDEN_OPENS_AFTER),
            false => use_note(&text::GardenOpensAt { level: GARDENS[garden].first_level() }),
        }
    }

    /// A garden that is shut shows only the silhouette of its last job.
    fn draw_row(&self, painter: &mut Painter, garden: usize, row: Rect) {
        let (entry, layout) = (self.entries[garden], &LAYOUTS[garden]);
        row_well(painter, row);
        let mut inside = row.inset(Insets::new(18.0, 24.0, 20.0, 16.0));
        let icon = layout.jobs[GARDENS[garden].main_jobs().end - 1].icon;
        let tint = if entry.is_open { Tint::WHITE } else { Tint::hex(0x3a2410).faded(0.45) };
        painter.add(thumbnail(painter, icon, cut_left(&mut inside, 190.0)).tinted(tint));
        let (left, room) = (inside.min.x + 20.0, inside.size().x - 100.0);
        painter.text(layout.name, vec2(left, -28.0), TextStyle::new(54.0, palette::TEXT).left().within(room));
        let style = TextStyle::new(38.0, palette::HEDGE).left().within(room + 80.0);
        self.with_note(garden, |note| painter.text(note, vec2(left, 36.0), style));
        let corner = vec2(inside.max.x - 36.0, -28.0);
        if !entry.is_open {
            painter.art(Art::GateLock, corner, 68.0);
        } else if entry.can_buy {
            painter.art(Art::Star, corner, 72.0);
        } else if entry.jobs_done == GARDENS[garden].main_jobs().len() {
            tick(painter, corner, 60.0);
        }
    }
}

impl Dialog for Album {
    fn layout(&self, panel: &mut Panel) {
        panel.set_width(950.0, 840.0);
        panel.title(Art::PillBlue, text::GARDENS);
        panel.gap(10.0);
        for (garden, layout) in LAYOUTS.iter().enumerate() {
            panel.row(ROW, |painter, row| {
                painter.button(Route::Garden(garden), layout.name, row, |painter| {
                    self.draw_row(painter, garden, Rect::around(Vec2::ZERO, row.size()));
                });
            });
        }
        panel.button(190.0, GardenMessage::StoryBook, Art::PillBlue, text::THE_STORY);
        panel.close_button(Nav::Close);
    }
}

impl Layer for Album {
    fn refresh(&mut self, cx: &Context) {
        let save = cx.save();
        self.entries = std::array::from_fn(|garden| Entry {
            is_open: save.is_garden_open(garden),
            is_reached: save.has_reached_garden(garden),
            jobs_done: save.gardens.jobs_done(garden),
            can_buy: save.can_buy_in(garden, &cx.assets.trails),
        });
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        match (message.get(), message.get()) {
            (Some(&Route::Garden(garden)), _) if garden == self.shown => cx.close(),
            (Some(&Route::Garden(garden)), _) if !self.entries[garden].is_open => {
                self.with_note(garden, |note| cx.refuse(note))
            }
            // The story is acted in the garden, so this makes way for the book, and the book for the scene.
            (_, Some(GardenMessage::StoryBook)) => {
                cx.close();
                return false;
            }
            _ => return false,
        }
        true
    }
}
