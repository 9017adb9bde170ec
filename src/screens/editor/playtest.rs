//! The playtest report, and the buttons that make the bot tune the level's limit.

use super::EditorState;
use super::canvas::alarm_badge;
use super::dialogs::switch_row;
use super::layout::KEY;
use super::messages::EditorMessage;
use super::toolbox::tab_button;
use crate::editing::{Difficulty, EditSession, Playtest, TuningJob};
use crate::engine::{Insets, Rect, TextStyle};
use crate::resources::{Art, Grouped, Phrase, text};
use crate::rules::match3::LevelSpec;
use crate::ui::{Painter, column, cut_bottom, cut_left, cut_top, labelled_pill, meter, palette};
use crate::views::board::goal_icon;
use glam::{Vec2, vec2};

/// The height of the whole report.
pub const HEIGHT: f32 = 1010.0;
pub const HEADLINE: f32 = 280.0;
const CAPTION: TextStyle = TextStyle::new(42.0, palette::SOFT_TEXT);
const SHORTFALLS_SHOWN: usize = 3;

/// The win rate, or dots while it is not known.
fn draw_rate(painter: &mut Painter, session: &EditSession, at: Vec2, style: TextStyle) {
    match session.playtest().and_then(Playtest::percent_won) {
        _ if session.is_tuning() && session.playtest().is_some() => painter.text("...", at, style),
        Some(percent) => painter.text(text::Percent(percent), at, style),
        None if session.playtest().is_some() => painter.text("...", at, style),
        None => alarm_badge(painter, at, style.size * 1.1),
    }
}

/// The progress of the tuner, or else of the playtest, from 0 to 1.
pub fn progress(session: &EditSession) -> f32 {
    match session.is_tuning() {
        true => session.tuning_job().map_or(0.0, TuningJob::progress),
        false => session.playtest().map_or(0.0, Playtest::progress),
    }
}

/// What the bot is doing, if that is not playtesting.
pub fn bot_task(session: &EditSession) -> Option<Phrase> {
    match session.tuning_job() {
        _ if session.playtest().is_none() => Some(text::EDITOR_BOT_WAITS),
        Some(job) if job.is_trying_other_goals() => Some(text::EDITOR_BOT_TRIES_GOALS),
        _ => session.is_tuning().then_some(text::EDITOR_BOT_IS_TUNING),
    }
}

/// The win rate alone, as a button that opens the rest.
pub fn draw_chip(painter: &mut Painter, session: &EditSession, area: Rect) {
    painter
        .button(
            EditorMessage::Playtest,
            text::EDITOR_PLAYTEST,
            Rect::around(area.center(), vec2(area.size().x, KEY)),
            |painter| {
                painter.panel(Art::Bubble, Rect::around(Vec2::ZERO, vec2(area.size().x, KEY - 12.0)));
                painter.art(Art::EditBot, vec2(-72.0, -2.0), 100.0);
                draw_rate(painter, session, vec2(50.0, -14.0), TextStyle::new(56.0, palette::TEXT).within(136.0));
                meter(painter, Rect::around(vec2(50.0, 38.0), vec2(130.0, 22.0)), progress(session));
            },
        )
        .tooltip(text::EDITOR_PLAYTEST);
}

pub(super) fn draw_beside(painter: &mut Painter, state: &EditorState, panel: Rect) {
    painter.panel(Art::Panel, panel);
    draw_report(painter, state, panel.inset(Insets::new(44.0, 46.0, 54.0, 46.0)));
}

pub(super) fn draw_report(painter: &mut Painter, state: &EditorState, mut area: Rect) {
    draw_headline(painter, &state.session, cut_top(&mut area, HEADLINE));
    draw_tuning(painter, &state.session, cut_bottom(&mut area, TUNING));
    let switch = cut_bottom(&mut area, KEY + 10.0);
    switch_row(
        painter,
        EditorMessage::HeatMap,
        switch.inset(Insets::new(10.0, 0.0, 0.0, 0.0)),
        text::EDITOR_HEAT_MAP,
        state.shows_heat,
    );
    painter.panel(Art::PanelWell, area);
    let mut well = area.grown(-14.0);
    let heading = cut_top(&mut well, 60.0);
    let style = CAPTION.within(heading.size().x - 90.0);
    let width = painter.text_width(text::EDITOR_LEFT_WHEN_LOST, style.size).min(style.max_width);
    painter.art(Art::EditFlame, heading.center() - vec2(width / 2.0 + 6.0, 2.0), 54.0);
    painter.text(text::EDITOR_LEFT_WHEN_LOST, heading.center() + vec2(28.0, 0.0), style);
    if let Some(playtest) = state.session.playtest() {
        draw_shortfalls(painter, playtest, well);
    }
}

pub fn draw_headline(painter: &mut Painter, session: &EditSession, mut area: Rect) {
    let caption = cut_bottom(&mut area, 100.0);
    let center = area.center();
    painter.art(Art::EditBot, center - vec2(200.0, 0.0), 168.0);
    draw_rate(
        painter,
        session,
        center + vec2(100.0, -18.0),
        TextStyle::new(120.0, palette::GOLD).outlined(palette::ON_PANEL),
    );
    meter(painter, Rect::around(center + vec2(100.0, 70.0), vec2(340.0, 30.0)), progress(session));
    match (bot_task(session), session.playtest().map(Playtest::report).filter(|report| report.games > 0)) {
        (None, Some(report)) => {
            painter.paragraph(text::EditorBotWins { wins: report.wins, games: report.games }, caption, CAPTION)
        }
        (task, _) => painter.paragraph(task.unwrap_or(text::EDITOR_BOT_IS_PLAYING), caption, CAPTION),
    }
}

/// The goals that were most often missed.
fn draw_shortfalls(painter: &mut Painter, playtest: &Playtest, mut area: Rect) {
    let losses = playtest.report().games - playtest.report().wins;
    let missed =
        playtest.level().spec().goals.iter().zip(playtest.shortfalls()).filter(|(_, shortfall)| shortfall.games > 0);
    let mut missed: arrayvec::ArrayVec<_, { LevelSpec::MAX_GOALS }> = missed.collect();
    missed.sort_unstable_by_key(|(_, shortfall)| std::cmp::Reverse(shortfall.games));
    if missed.is_empty() {
        return painter.paragraph(text::EDITOR_NEVER_LOST, area, TextStyle { fill: palette::TEXT, ..CAPTION });
    }
    let height = area.size().y / missed.len().min(SHORTFALLS_SHOWN) as f32;
    for (goal, shortfall) in missed.into_iter().take(SHORTFALLS_SHOWN) {
        let mut row = cut_top(&mut area, height);
        painter.group(cut_left(&mut row, 120.0).center(), height.min(96.0) - 8.0, 1.0, |painter| {
            goal_icon(painter, goal.target)
        });
        let said = text::EditorShortfall {
            left: Grouped(shortfall.usually_left()),
            percent: (shortfall.games * 100).div_ceil(losses),
        };
        painter.text(said, row.at(vec2(0.0, 0.5)), TextStyle::new(46.0, palette::TEXT).left().within(row.size().x));
    }
}

/// The height that [`draw_tuning`] needs.
pub const TUNING: f32 = KEY + 76.0;

pub fn draw_tuning(painter: &mut Painter, session: &EditSession, mut area: Rect) {
    let buttons = cut_bottom(&mut area, KEY);
    if session.is_tuning() {
        return stop_button(painter, buttons);
    }
    painter.text(text::EDITOR_TUNE_FOR, area.at(vec2(0.5, 1.0)) - vec2(0.0, 24.0), CAPTION.within(area.size().x));
    let tune = |difficulty: Difficulty| EditorMessage::Tune(Some(difficulty.percent()));
    let choices = [
        (tune(Difficulty::Easy), Art::PillGreen, text::EDITOR_EASY),
        (tune(Difficulty::Medium), Art::PillBlue, text::EDITOR_MEDIUM),
        (tune(Difficulty::Hard), Art::PillRed, text::HARD),
        (EditorMessage::Aim, Art::PillWood, text::EDITOR_OTHER_RATE),
    ];
    for (index, (message, art, label)) in choices.into_iter().enumerate() {
        let area = column(buttons, index, choices.len());
        painter.button(message, label, area, |painter| {
            let pill = Rect::around(Vec2::ZERO, vec2(area.size().x - 4.0, area.size().x * 0.46));
            labelled_pill(painter, art, pill, label);
        });
    }
}

/// It takes the place of the buttons that start a tuning, while one is under way.
pub fn stop_button(painter: &mut Painter, row: Rect) {
    let area = Rect::around(row.center(), vec2(380.0, KEY));
    tab_button(painter, EditorMessage::StopTuning, area, text::EDITOR_STOP, false);
}
