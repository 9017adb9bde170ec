//! The sheet on which a job is paid for, and its look is chosen or changed.

use super::GardenMessage;
use super::hud::thumbnail;
use super::layout::{Layout, TOP_BAR};
use crate::engine::{Rect, Seconds, TextStyle, Tint, Tween, View};
use crate::navigation::{Context, Dialog, Layer, Nav, Sheet};
use crate::progress::gardens::EXTRA_LOOK;
use crate::resources::gardens::{JobLayout, LAYOUTS};
use crate::resources::{Art, Localize, text};
use crate::ui::{AnyMessage, BODY, CAPTION, Message, Painter, Panel, column, motion, palette, pill_label, tick};
use glam::{Vec2, vec2};

const LOOKS_ROW: f32 = 290.0;
const NOTE_ROW: f32 = 64.0;
const BUTTON: Vec2 = vec2(480.0, 156.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobMessage {
    Look(usize),
    Pay,
    Done,
    /// The player has too few stars, and goes to win some.
    Play,
    /// Tells the garden which pictures to load ahead.
    Consider {
        job: usize,
        look: usize,
    },
}

impl Message for JobMessage {}

pub struct JobSheet {
    garden: usize,
    job: usize,
    look: usize,
    /// The price of each look, or `None` for one that is not on offer.
    prices: [Option<u32>; EXTRA_LOOK + 1],
    stars: u32,
    level_awaited: Option<usize>,
    foot: View,
}

impl JobSheet {
    pub fn new(garden: usize, job: usize, cx: &Context) -> Self {
        let look = cx.save().gardens[garden].look(job);
        Self { garden, job, look, prices: [None; _], stars: 0, level_awaited: None, foot: View::PIXELS }
    }

    fn job(&self) -> &'static JobLayout {
        &LAYOUTS[self.garden].jobs[self.job]
    }

    fn price(&self) -> u32 {
        self.prices[self.look].unwrap_or(0)
    }

    /// A look that costs nothing is put on at once, so that the player sees it in the garden.
    fn choose(&mut self, look: usize, cx: &mut Context) {
        self.look = look;
        cx.send(JobMessage::Consider { job: self.job, look });
        if self.prices[look] == Some(0) && cx.save().gardens[self.garden].look(self.job) != look {
            cx.account.do_job(self.garden, self.job, look);
        }
    }

    fn draw_looks(&self, painter: &mut Painter, row: Rect) {
        let count = self.prices.iter().flatten().count().min(self.job().looks.len());
        for (look, &(name, picture)) in self.job().looks[..count].iter().enumerate() {
            let area = column(row, look, count).grown(-6.0);
            painter.button(JobMessage::Look(look), name, area, |painter| {
                let (tile, is_chosen) = (Rect::around(Vec2::ZERO, area.size()), look == self.look);
                painter.tinted_panel(Art::PanelWell, tile, if is_chosen { Tint::hex(0xc4ffb0) } else { Tint::WHITE });
                let picture_area = Rect { min: tile.min + 16.0, max: tile.max - vec2(16.0, 62.0) };
                painter.add(thumbnail(painter, picture, picture_area));
                let style = TextStyle::new(36.0, palette::TEXT).within(tile.size().x - 24.0);
                painter.text(name, vec2(0.0, tile.max.y - 36.0), style);
                let corner = tile.at(Vec2::X) + vec2(-34.0, 30.0);
                if is_chosen {
                    tick(painter, corner, 68.0);
                    painter.detail(text::READER_SELECTED);
                } else if look == EXTRA_LOOK && self.prices[look] > Some(0) {
                    painter.art(Art::Star, corner, 68.0);
                }
            });
        }
    }

    fn draw_button(&self, painter: &mut Painter, area: Rect) {
        let price = self.price();
        if price == 0 {
            painter.pill_button(JobMessage::Done, area, Art::PillGreen, text::OK);
        } else if price > self.stars || self.level_awaited.is_some() {
            painter.pill_button(JobMessage::Play, area, Art::PillGreen, text::PLAY);
        } else {
            painter.button(JobMessage::Pay, text::GARDEN_DO_IT, area, |painter| {
                let pill = Rect::around(Vec2::ZERO, BUTTON);
                painter.pill(Art::PillGreen, pill);
                pill_label(
                    painter,
                    Rect { max: pill.max - vec2(176.0, 0.0), ..pill },
                    palette::ON_GREEN,
                    text::GARDEN_DO_IT,
                );
                painter.art(Art::Star, vec2(76.0, -10.0), 84.0);
                let style = TextStyle::new(72.0, Tint::WHITE).outlined(palette::ON_GREEN).within(84.0);
                painter.text(price, vec2(162.0, -9.0), style);
            });
        }
    }

    fn has_note(&self) -> bool {
        !self.job().looks.is_empty() || self.price() > self.stars || self.level_awaited.is_some()
    }
}

impl Dialog for JobSheet {
    fn layout(&self, panel: &mut Panel) {
        panel.set_width(950.0, 840.0);
        panel.title(Art::PillWood, self.job().name);
        if self.job().looks.is_empty() {
            panel.row(190.0, |painter, row| {
                painter.add(thumbnail(painter, self.job().icon, Rect::around(row.center(), vec2(420.0, 176.0))));
            });
        } else {
            panel.row(LOOKS_ROW, |painter, row| self.draw_looks(painter, row));
        }
        let short = text::GardenStarsShort { stars: self.price().saturating_sub(self.stars) };
        let waiting = self.level_awaited.map(|level| text::GardenWaitsForLevel { level });
        let (note, style): (&dyn Localize, _) = match &waiting {
            Some(waiting) => (waiting, BODY),
            None if short.stars > 0 => (&short, BODY),
            None => (&text::GARDEN_LOOK_IS_FREE, CAPTION),
        };
        if self.has_note() {
            panel.line(NOTE_ROW, note, TextStyle { size: 40.0, ..style.within(830.0) });
        }
        panel.row(BUTTON.y, |painter, row| self.draw_button(painter, Rect::around(row.center(), BUTTON)));
        panel.close_button(Nav::Close);
    }

    fn sheet(&self) -> Option<Sheet> {
        Some(Sheet { foot: self.foot, sunk: Tween::resting(0.0) })
    }

    fn input_delay(&self) -> Seconds {
        motion::LONG_INPUT_DELAY
    }

    fn dimness(&self) -> f32 {
        0.0
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }
}

impl Layer for JobSheet {
    /// It is at the bottom, under the thumb, or at the side of a wide window. It goes to the top only where it would
    /// hide a thing whose looks are being tried on.
    fn resize(&mut self, cx: &Context) {
        const TALLEST: f32 = 760.0;
        let (layout, bubble) = (Layout::new(cx.viewport), self.job().bubble);
        let (safe, job) = (layout.safe, layout.to_ui(bubble));
        let mut foot = vec2(safe.center().x, safe.max.y - 50.0);
        if layout.is_wide {
            foot.x = if job.x > safe.center().x { safe.min.x + 550.0 } else { safe.max.x - 550.0 };
        } else if cx.save().gardens[self.garden].is_done(self.job) && job.y + 100.0 > foot.y - TALLEST {
            foot.y = safe.min.y + TOP_BAR + TALLEST;
        }
        self.foot = layout.ui.within(foot, 1.0);
    }

    fn refresh(&mut self, cx: &Context) {
        let save = cx.save();
        self.prices = std::array::from_fn(|look| save.job_price(self.garden, self.job, look));
        (self.stars, self.level_awaited) =
            (save.stars_to_spend(), save.level_awaited(self.garden, self.job, &cx.assets.trails));
    }

    fn enter(&mut self, cx: &mut Context) {
        self.choose(self.look, cx);
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        match message.get() {
            Some(&JobMessage::Look(look)) => self.choose(look, cx),
            Some(JobMessage::Done) => cx.close(),
            Some(JobMessage::Play) => cx.close_with(GardenMessage::Play),
            Some(JobMessage::Pay) => {
                cx.account.do_job(self.garden, self.job, self.look);
                cx.close();
            }
            Some(JobMessage::Consider { .. }) | None => return false,
        }
        true
    }
}
