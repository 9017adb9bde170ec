//! The menu of the three games that are played for a score.

use super::{Calendar, Match3Screen};
use crate::engine::{Rect, TextStyle};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::{Mode, daily_on_wild_level};
use crate::resources::{Art, Grouped, Localize, Phrase, text};
use crate::ui::{AnyMessage, CAPTION, Message, Painter, Panel, ROW_WIDTH, palette};
use crate::views::WildWait;
use glam::{Vec2, vec2};

const BUTTON: Vec2 = vec2(ROW_WIDTH, 250.0);

#[derive(Default)]
pub struct ModesMenu {
    rows: Vec<ModeRow>,
    stamps: u32,
}

#[derive(Clone, Copy)]
struct ModeRow {
    mode: Mode,
    icon: Art,
    name: Phrase,
    about: Phrase,
    best: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMode(pub Mode);

impl Message for PlayMode {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCalendar;

impl Message for OpenCalendar {}

impl Dialog for ModesMenu {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::MODES);
        panel.gap(15.0);
        for &ModeRow { mode, icon, name, about, best } in &self.rows {
            let best = text::BestIs { score: Grouped(best) };
            panel.row(BUTTON.y + 20.0, |painter, row| {
                row_button(painter, row, PlayMode(mode), icon, [name, about], &best)
            });
        }
        panel.row(BUTTON.y + 20.0, |painter, row| {
            let (words, stamps) = ([text::CALENDAR, text::ABOUT_CALENDAR], text::NStamps { stamps: self.stamps });
            row_button(painter, row, OpenCalendar, Art::CalendarStamp, words, &stamps);
        });
        panel.gap(53.0);
        panel.close_button(Nav::Close);
    }
}

fn row_button(
    painter: &mut Painter,
    row: Rect,
    message: impl Message,
    icon: Art,
    [name, about]: [Phrase; 2],
    record: &dyn Localize,
) {
    painter.button(message, name, Rect::around(row.center(), BUTTON), |painter| {
        painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, BUTTON));
        painter.art(icon, vec2(-278.0, 0.0), 170.0);
        painter.text(name, vec2(-172.0, -68.0), TextStyle::new(58.0, palette::TEXT).left().within(530.0));
        painter.text(about, vec2(-172.0, -2.0), TextStyle { size: 36.0, ..CAPTION }.left().within(540.0));
        painter.text(record, vec2(-172.0, 66.0), TextStyle::new(44.0, palette::HEDGE).left().within(420.0));
        painter.art(Art::RoundPink, vec2(316.0, 68.0), 96.0);
        painter.art(Art::IconPlay, vec2(318.0, 64.0), 52.0);
    });
}

impl Layer for ModesMenu {
    fn refresh(&mut self, cx: &Context) {
        let (save, daily) = (cx.save(), Mode::Daily(cx.system.today));
        let unfinished = || save.suspended.all().map(|game| game.mode);
        let earlier_daily = unfinished().find(|&mode| matches!(mode, Mode::Daily(_)) && mode != daily);
        let modes = [(Mode::Relaxed, Art::ModeRelaxed), (Mode::Sprint, Art::ModeSprint), (daily, Art::ModeDaily)];
        let row = |(mode, icon)| {
            let (name, about) = text::mode(mode)?;
            let name = if Some(mode) == earlier_daily { text::EARLIER_DAILY } else { name };
            let about = if unfinished().any(|waiting| waiting == mode) { text::GAME_IS_WAITING } else { about };
            Some(ModeRow { mode, icon, name, about, best: save.modes.best(mode) })
        };
        self.rows = modes.into_iter().chain(earlier_daily.map(|mode| (mode, Art::ModeDaily))).filter_map(row).collect();
        self.stamps = save.modes.stamps.count();
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        match message.get() {
            Some(&PlayMode(mode)) => play(mode, cx),
            None if OpenCalendar.is(message) => cx.show(Calendar::new(cx)),
            None => return false,
        }
        true
    }
}

/// Goes on with the mode's game, or starts one. A day's level may have to be generated first.
pub(super) fn play(mode: Mode, cx: &mut Context) {
    let suspended = cx.save().suspended.all().find(|game| game.mode == mode).cloned();
    if let (None, Mode::Daily(day)) = (&suspended, mode)
        && let Some(number) = day.wild_number()
    {
        let begin = move |level, cx: &mut Context| Match3Screen::begin(daily_on_wild_level(day, level), cx);
        return WildWait::for_level(text::DAILY, number, begin, cx);
    }
    let seed = cx.new_seed();
    Match3Screen::begin(suspended.unwrap_or_else(|| cx.assets.mode_levels.deal(mode, seed)), cx);
}
