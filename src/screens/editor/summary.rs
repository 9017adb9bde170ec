//! What stands round the board: the toolbar, the level's limit and goals, and one line of news.

use super::canvas::alarm_badge;
use super::dialogs::Page;
use super::home::Saving;
use super::layout::{KEY, Layout, column, cut_left, cut_right, cut_top};
use super::{Command, Editor, playtest, words};
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::rules::match3::{Limit, Plan};
use crate::screens::art::Art;
use crate::screens::board::goal_icon;
use crate::screens::painter::Painter;
use crate::screens::words::{Grouped, OnTheClock, Wording};
use crate::screens::{Command as Any, palette};
use crate::workshop::{Bench, Mirror, Text};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

const ROUND: f32 = 140.0;
const ICON: f32 = 80.0;
const ICON_AT: Vec2 = vec2(0.0, -6.0);
const ALARM_TEXT: Tint = Tint::hex(0xc4122e);
/// More goals than this are only counted.
const GOALS_SHOWN: usize = 4;

pub fn draw_toolbar(painter: &mut Painter, bench: &Bench, area: Rect, saving: Saving) {
    let (draft, is_playable) = (&bench.draft, bench.problems().is_empty());
    let usable = |is_usable| if is_usable { Art::RoundBlue } else { Art::RoundGrey };
    let mirror = if draft.mirror == Mirror::Off { Art::RoundBlue } else { Art::RoundPink };
    let buttons = [
        (Any::Leave, Art::RoundBlue, Art::IconBack, crate::screens::words::BACK),
        (Command::Undo.into(), usable(draft.can_undo()), Art::IconUndo, words::UNDO),
        (Command::Redo.into(), usable(draft.can_redo()), Art::IconUndo, words::REDO),
        (Command::Mirror.into(), mirror, Art::EditMirror, words::mirror(draft.mirror)),
        (Command::Save.into(), Art::RoundBlue, Art::EditSave, words::ABOUT_SAVE),
        (Command::Share.into(), usable(is_playable), Art::IconShare, words::ABOUT_SHARE),
        (
            Command::Play.into(),
            if is_playable { Art::RoundTeal } else { Art::RoundGrey },
            Art::IconPlay,
            words::ABOUT_PLAY,
        ),
    ];
    let buttons = buttons.into_iter().filter(|button| saving != Saving::Needless || button.0 != Command::Save.into());
    let count = buttons.clone().count();
    for (index, (command, round, icon, about)) in buttons.enumerate() {
        let center = column(area.grown(-10.0), index, count).center() + vec2(0.0, 6.0);
        painter.button(command, Rect::around(center, Vec2::splat(KEY)), |painter| {
            painter.art(round, Vec2::ZERO, ROUND);
            match command {
                Any::InEditor(Command::Mirror) => mirror_icon(painter, draft.mirror),
                _ => painter.add(painter.sprite(icon, ICON_AT, ICON).mirrored_if(command == Command::Redo.into())),
            }
            if command == Command::Save.into() && saving == Saving::Due {
                painter.art(Art::Badge, vec2(46.0, -46.0), 44.0);
            }
        });
        painter.explained(about);
    }
    painter.as_main();
}

fn mirror_icon(painter: &mut Painter, mirror: Mirror) {
    let mut icon = |at, width, angle| painter.add(painter.sprite(Art::EditMirror, ICON_AT + at, width).turned(angle));
    match mirror {
        Mirror::Off | Mirror::LeftRight => icon(Vec2::ZERO, ICON, 0.0),
        Mirror::UpDown => icon(Vec2::ZERO, ICON, FRAC_PI_2),
        Mirror::Both => {
            [(-20.0, 0.0), (20.0, 2.0 * FRAC_PI_2)].into_iter().for_each(|(y, angle)| icon(vec2(0.0, y), 60.0, angle))
        }
    }
}

pub fn draw_summary(painter: &mut Painter, bench: &Bench, layout: &Layout) {
    let plan = bench.draft.plan();
    let mut row = layout.summary.inset(Insets::new(0.0, 12.0, 0.0, 12.0));
    if layout.playtest.is_some() {
        painter.panel(Art::Panel, layout.summary);
        row = layout.summary.inset(Insets::new(26.0, 40.0, 56.0, 40.0));
        let mut heading = cut_top(&mut row, KEY);
        settings_button(painter, cut_right(&mut heading, KEY));
        name_button(painter, plan, heading);
    } else {
        playtest::draw_chip(painter, bench, cut_right(&mut row, 270.0));
        settings_button(painter, cut_right(&mut row, KEY + 4.0));
    }
    let area = Rect::around(row.center(), vec2(row.size().x, KEY));
    painter.button(Command::Settings(Page::Goals).into(), area, |painter| {
        let mut inside = Rect::around(Vec2::ZERO, area.size());
        let well = if layout.playtest.is_some() { Art::PanelWell } else { Art::Bubble };
        painter.panel(well, inside.inset(Insets::new(6.0, 0.0, 6.0, 70.0)));
        draw_limit(painter, plan.limit, cut_left(&mut inside, KEY).center());
        draw_goals(painter, bench, inside.inset(Insets::new(0.0, 14.0, 0.0, 4.0)));
    });
}

fn settings_button(painter: &mut Painter, area: Rect) {
    super::toolbox::round_button(painter, Command::Settings(Page::More), area.center(), Art::IconSettings, true);
    painter.explained(words::LEVEL);
}

fn name_button(painter: &mut Painter, plan: &Plan, area: Rect) {
    painter.button(Command::Write(Text::Name).into(), area, |painter| {
        let text = Rect::around(Vec2::ZERO, area.size() - vec2(20.0, 24.0));
        match &plan.name {
            Some(name) => painter.paragraph(name, text, TextStyle::new(58.0, palette::TEXT)),
            None => painter.paragraph(words::UNNAMED, text, TextStyle::new(52.0, palette::SOFT_TEXT)),
        }
    });
}

fn draw_limit(painter: &mut Painter, limit: Limit, center: Vec2) {
    let style = TextStyle::new(66.0, Tint::WHITE).outlined(palette::ON_BLUE).within(100.0);
    painter.art(Art::RoundBlue, center + vec2(0.0, 3.0), 156.0);
    match limit {
        Limit::Moves(moves) => painter.text(moves, center + ICON_AT / 2.0, style),
        Limit::Seconds(seconds) => {
            painter.text(OnTheClock(seconds), center + ICON_AT / 2.0, TextStyle { size: 50.0, ..style })
        }
    }
}

fn draw_goals(painter: &mut Painter, bench: &Bench, area: Rect) {
    let plan = bench.draft.plan();
    let count = plan.goals.len();
    let (slots, shown) = if count > GOALS_SHOWN { (GOALS_SHOWN, GOALS_SHOWN - 1) } else { (count, count) };
    let style = TextStyle::new(40.0, palette::TEXT).within(area.size().x / slots as f32 - 8.0);
    for (index, goal) in plan.goals.iter().enumerate().take(shown) {
        let center = column(area, index, slots).center();
        painter.group(center - vec2(0.0, 20.0), 74.0, 1.0, |painter| goal_icon(painter, goal.target));
        let amount = goal.count.unwrap_or_else(|| goal.target.cells_on(&plan.board).len().into());
        painter.text(Grouped(amount), center + vec2(0.0, 38.0), style);
        if bench.problems().iter().any(|problem| problem.is_about_goal(index)) {
            alarm_badge(painter, center + vec2(36.0, -42.0), 46.0);
        }
    }
    if shown < count {
        painter.text(format_args!("+{}", count - shown), column(area, shown, slots).center(), style);
    }
}

/// What to do next, or else what is wrong, or else what the tool does.
pub fn draw_notice(painter: &mut Painter, editor: &Editor, area: Rect) {
    let bench = editor.bench();
    let problems = bench.problems();
    let is_joining = !bench.draft.joined_cells().is_empty();
    let hint = is_joining.then(|| words::next_cell(editor.hand.tool)).or(editor.hint);
    let size = vec2(area.size().x - 24.0, 112.0);
    let say = |painter: &mut Painter, text: &dyn Wording, ink, margins: Insets| {
        let bubble = Rect::around(Vec2::ZERO, size);
        painter.panel(Art::Bubble, bubble);
        painter.paragraph(text.spelled(painter.cx.language()), bubble.inset(margins), TextStyle::new(38.0, ink));
    };
    let Some(problem) = problems.get(editor.problem).filter(|_| hint.is_none()) else {
        let usual = if bench.unfed().is_empty() { words::tool(editor.hand.tool) } else { words::UNFED };
        let margins = Insets::new(8.0, 28.0, 8.0, 28.0);
        return painter
            .group(area.center(), 1.0, 1.0, |painter| say(painter, &hint.unwrap_or(usual), palette::TEXT, margins));
    };
    painter.button(Command::NextProblem.into(), Rect::around(area.center(), vec2(size.x, KEY)), |painter| {
        let has_more = problems.len() > 1;
        say(
            painter,
            &words::problem(problem, painter.cx.language()),
            ALARM_TEXT,
            Insets::new(8.0, if has_more { 116.0 } else { 28.0 }, 8.0, 100.0),
        );
        alarm_badge(painter, vec2(56.0 - size.x / 2.0, 0.0), 70.0);
        if has_more {
            let style = TextStyle::new(40.0, palette::SOFT_TEXT).within(90.0);
            painter.text(
                format_args!("{}/{}", editor.problem + 1, problems.len()),
                vec2(size.x / 2.0 - 66.0, 0.0),
                style,
            );
        }
    });
}
