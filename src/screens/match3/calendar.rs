//! The Daily board's calendar: a month of days with their stamps, any of which can be played.

use super::modes_menu::play;
use crate::engine::{Ease, Rect, Span, TextStyle, Tint};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::{Day, Mode, ModeProgress, prices};
use crate::resources::{Art, Grouped, text};
use crate::ui::{AnyMessage, CAPTION, HEADING, Message, Painter, Panel, grid_cell, labelled_pill, motion, palette};
use glam::{Vec2, vec2};
use time::Date;

/// Seven would leave each day too small for a finger.
const COLUMNS: usize = 6;
const CELL: Vec2 = Vec2::splat(146.0);
const JULIAN_1970: i32 = 2_440_588;
/// 9999-12-31, beyond which a clock's date has no page.
const LAST_DAY: u32 = 2_932_896;
/// The pages go back at least to the month of this day, 2026-12-01.
const FIRST_PAGE: u32 = 20_788;

pub struct Calendar {
    today: Day,
    /// The page is this day's month.
    chosen: Day,
    progress: ModeProgress,
    /// The days that have a game to go on with.
    unfinished: Vec<Day>,
    /// The chosen day swells as it is chosen.
    chosen_at: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalendarMessage {
    Choose(Day),
    EarlierMonth,
    LaterMonth,
    Play,
}

impl Message for CalendarMessage {
    fn repeats(&self) -> bool {
        matches!(self, Self::EarlierMonth | Self::LaterMonth)
    }
}

impl Calendar {
    pub fn new(cx: &Context) -> Self {
        let (today, progress) = (cx.system.today, ModeProgress::default());
        Self { today, chosen: Day(today.0.min(LAST_DAY)), progress, unfinished: Vec::new(), chosen_at: Span::PAST }
    }

    /// A day that was played while the clock was ahead stays open.
    fn is_open(&self, day: Day) -> bool {
        day.0 <= self.today.0 || self.progress.stamps.has(day) || self.unfinished.contains(&day)
    }

    fn month(&self) -> std::ops::Range<u32> {
        let date = date_of(self.chosen);
        let first = self.chosen.0 + 1 - u32::from(date.day());
        first..first + u32::from(date.month().length(date.year()))
    }

    /// The day that each arrow leads to: the nearest in another month that can be played.
    fn neighbours(&self) -> [Option<Day>; 2] {
        let month = self.month();
        let played = || self.progress.stamps.days().chain(self.unfinished.iter().copied()).map(|day| day.0);
        let missed = month.start.checked_sub(1).map(|last| last.min(self.today.0));
        let missed = missed.filter(|&day| day >= FIRST_PAGE || day == self.today.0);
        let earlier = played().filter(|&day| day < month.start).chain(missed).max();
        let next = Some(month.end.max(FIRST_PAGE).min(self.today.0)).filter(|&day| day >= month.end);
        let later = played().filter(|&day| day >= month.end).chain(next).min().filter(|&day| day <= LAST_DAY);
        [earlier, later].map(|day| day.map(Day))
    }

    fn choose(&mut self, day: Option<Day>, cx: &Context) {
        (self.chosen, self.chosen_at) = (day.unwrap_or(self.chosen), Span::new(cx.now(), motion::BUMP));
    }

    fn draw_month(&self, painter: &mut Painter, row: Rect) {
        let date = date_of(self.chosen);
        let month = text::MonthOfYear { month: text::MONTH[date.month() as usize - 1], year: date.year() };
        painter.text(month, row.center(), HEADING.within(520.0));
        let arrows = [
            (CalendarMessage::EarlierMonth, text::EARLIER_PAGE, -1.0),
            (CalendarMessage::LaterMonth, text::LATER_PAGE, 1.0),
        ];
        for ((message, label, side), _) in arrows.into_iter().zip(self.neighbours()).filter(|(_, day)| day.is_some()) {
            painter.button(message, label, Rect::around(row.center() + vec2(345.0 * side, 0.0), CELL), |painter| {
                painter.art(Art::RoundBlue, Vec2::ZERO, 124.0);
                painter.add(painter.sprite(Art::IconBack, vec2(0.0, -4.0), 68.0).mirrored_if(side > 0.0));
            });
        }
    }

    fn draw_day(&self, painter: &mut Painter, day: Day, number: usize, cell: Rect) {
        if !self.is_open(day) {
            painter.tinted_panel(Art::PanelWell, cell.grown(-9.0), Tint::WHITE.faded(0.3));
            return painter.text(number, cell.center(), TextStyle::new(44.0, palette::SOFT_TEXT));
        }
        let (is_chosen, is_stamped) = (day == self.chosen, self.progress.stamps.has(day));
        let label = text::CalendarDay { day: number };
        painter.button(CalendarMessage::Choose(day), label, cell, |painter| {
            if is_chosen {
                painter.detail(text::READER_SELECTED);
                let grown = if painter.reduces_motion() { 1.0 } else { painter.progress(self.chosen_at) };
                painter.art(Art::RoundBlue, vec2(0.0, 4.0), 120.0 + 36.0 * Ease::Overshoot.at(grown));
            } else if !is_stamped {
                painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, CELL - 18.0));
            }
            let white = |size, outline| TextStyle::new(size, Tint::WHITE).outlined(outline);
            if is_stamped {
                painter.detail(text::STAMPED);
                // No two stamps are pressed at quite the same angle.
                let tilt = 0.12 * ((day.0 % 5 * 3 % 5) as f32 - 2.0);
                painter.add(
                    painter.sprite(Art::CalendarStamp, Vec2::ZERO, if is_chosen { 112.0 } else { 132.0 }).turned(tilt),
                );
                painter.text(number, vec2(-42.0, -42.0), white(38.0, palette::ON_RED));
            } else {
                let style = if is_chosen { white(60.0, palette::ON_BLUE) } else { TextStyle::new(52.0, palette::TEXT) };
                painter.text(number, vec2(0.0, -6.0), style);
            }
            if day == self.today {
                labelled_pill(painter, Art::PillGreen, Rect::around(vec2(0.0, 54.0), vec2(136.0, 52.0)), text::TODAY);
            }
        });
    }

    /// The stamps since the last chest, and the chest that they lead to.
    fn draw_way_to_chest(&self, painter: &mut Painter, row: Rect) {
        painter.panel(Art::PanelWell, row);
        let (steps, left) = (prices::STAMPS_PER_CHEST, self.progress.stamps.to_next_chest());
        for step in 0..steps {
            let stamp = painter.sprite(Art::CalendarStamp, row.at(vec2(0.08 + 0.11 * step as f32, 0.5)), 84.0);
            painter.add(if step < steps - left { stamp } else { stamp.tinted(palette::TEXT.faded(0.16)) });
        }
        painter.art(Art::ChestClosed, row.at(vec2(0.89, 0.34)), 170.0);
    }
}

fn date_of(Day(day): Day) -> Date {
    Date::from_julian_day(JULIAN_1970 + day.min(LAST_DAY) as i32).unwrap_or(Date::MAX)
}

impl Dialog for Calendar {
    fn layout(&self, panel: &mut Panel) {
        panel.set_width(950.0, 876.0);
        panel.title(Art::PillBlue, text::CALENDAR);
        panel.row(CELL.y, |painter, row| self.draw_month(painter, row));
        panel.row(6.0 * CELL.y, |painter, area| {
            for (index, day) in self.month().enumerate() {
                self.draw_day(painter, Day(day), index + 1, grid_cell(area, index, COLUMNS, CELL));
            }
        });
        panel.row(124.0, |painter, row| self.draw_way_to_chest(painter, row.grown(-10.0)));
        let is_unfinished = self.unfinished.contains(&self.chosen);
        panel.row(90.0, |painter, row| match self.progress.best(Mode::Daily(self.chosen)) {
            _ if is_unfinished => painter.text(text::GAME_IS_WAITING, row.center(), CAPTION),
            _ if !self.progress.stamps.has(self.chosen) => {
                painter.text(text::StampPays { coins: prices::STAMP.coins }, row.center(), CAPTION)
            }
            0 => painter.text(text::STAMPED, row.center(), CAPTION),
            best => painter.text(text::BestIs { score: Grouped(best) }, row.center(), CAPTION),
        });
        panel.main_button(CalendarMessage::Play, if is_unfinished { text::RESUME } else { text::PLAY });
        panel.close_button(Nav::Close);
    }
}

impl Layer for Calendar {
    fn refresh(&mut self, cx: &Context) {
        let day_of = |mode| if let Mode::Daily(day) = mode { Some(day) } else { None };
        self.unfinished = cx.save().suspended.all().filter_map(|game| day_of(game.mode)).collect();
        (self.today, self.progress) = (cx.system.today, cx.save().modes.clone());
        if !self.is_open(self.chosen) {
            self.chosen = Day(self.today.0.min(LAST_DAY));
        }
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        match message.get() {
            Some(&CalendarMessage::Choose(day)) => self.choose(Some(day), cx),
            Some(CalendarMessage::EarlierMonth) => self.choose(self.neighbours()[0], cx),
            Some(CalendarMessage::LaterMonth) => self.choose(self.neighbours()[1], cx),
            Some(CalendarMessage::Play) => play(Mode::Daily(self.chosen), cx),
            None => return false,
        }
        true
    }
}
