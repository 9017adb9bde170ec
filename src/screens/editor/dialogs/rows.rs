//! The lines of the form.

use super::Figure;
use crate::engine::{Insets, Rect, TextStyle};
use crate::rules::match3::{Color, Plan};
use crate::screens::art::{Art, animal};
use crate::screens::board::goal_icon;
use crate::screens::buttons::labelled_pill;
use crate::screens::editor::canvas::alarm_badge;
use crate::screens::editor::layout::{KEY, cut_left, cut_right};
use crate::screens::editor::toolbox::{round_button, tab};
use crate::screens::editor::{Command, words};
use crate::screens::painter::Painter;
use crate::screens::palette;
use crate::screens::words::{Grouped, OFF, ON, Phrase, Wording};
use crate::workshop::{Bench, Change, Number, Text};
use glam::{Vec2, vec2};

const LABEL: TextStyle = TextStyle::new(44.0, palette::TEXT).left();
const VALUE: f32 = 210.0;

#[derive(Clone, Copy)]
pub enum Row {
    Limit,
    Goal(usize),
    AddGoal,
    AcornEvery,
    Colors,
    Weight(Color),
    Star(usize),
    UsualStars,
    Text(Text),
    Boosters,
    Hard,
}

impl Row {
    pub fn draw(self, painter: &mut Painter, bench: &Bench, area: Rect) {
        let plan = bench.draft.plan();
        let switch = |painter: &mut Painter, change, label, is_on| {
            switch_row(painter, Command::Change(change), area, label, is_on)
        };
        match self {
            Self::Limit => {
                let rest = stepper(painter, plan, Number::Limit, area);
                tab(
                    painter,
                    Command::Change(Change::SwitchLimit),
                    rest.inset(Insets::new(0.0, 10.0, 0.0, 18.0)),
                    words::number(Number::Limit, plan),
                    true,
                );
            }
            Self::Goal(index) => draw_goal(painter, bench, index, area),
            Self::AddGoal => {
                let area = Rect::around(area.center(), vec2(480.0, KEY));
                tab(painter, Command::ChooseGoal(plan.goals.len()), area, words::ADD_GOAL, true);
            }
            Self::AcornEvery => {
                let rest = stepper(painter, plan, Number::AcornEvery, area);
                pictured(painter, rest, Art::Acorn, words::ACORN_EVERY);
            }
            Self::Colors => {
                let rest = stepper(painter, plan, Number::Colors, area);
                label(painter, rest, words::KINDS);
            }
            Self::Weight(color) => {
                let (rest, total) =
                    (stepper(painter, plan, Number::Weight(color), area), plan.weights.iter().sum::<u32>());
                let percent = (plan.weights[color as usize] * 100 + total / 2) / total;
                pictured(painter, rest, animal(color).faces[0], format_args!("{percent}%"));
            }
            Self::Star(index) => {
                let rest = stepper(painter, plan, Number::Star(index), area);
                (0..=index).for_each(|star| {
                    painter.art(Art::Star, rest.at(vec2(0.0, 0.5)) + vec2(76.0 + 100.0 * star as f32, 0.0), 100.0)
                });
            }
            Self::UsualStars => {
                let own = plan.stars.is_none().then(|| plan.star_scores()[0]);
                switch(painter, Change::Number(Number::Star(0), own), words::USUAL_STARS, own.is_some());
            }
            Self::Text(text) => draw_text(painter, plan, text, area),
            Self::Boosters => switch(painter, Change::SwitchBoosters, words::BOOSTERS, plan.boosters),
            Self::Hard => switch(painter, Change::SwitchHard, words::HARD_LABEL, plan.hard),
        }
    }
}

fn label(painter: &mut Painter, area: Rect, label: impl Wording) {
    painter.paragraph(label, area.inset(Insets::new(14.0, 4.0, 14.0, 30.0)), LABEL);
}

fn pictured(painter: &mut Painter, mut area: Rect, art: Art, text: impl Wording) {
    painter.art(art, cut_left(&mut area, 100.0).center() + vec2(20.0, 0.0), 96.0);
    label(painter, area, text);
}

/// A well with minus, the value and plus at its right. Gives the room that is left.
fn stepper(painter: &mut Painter, plan: &Plan, number: Number, mut area: Rect) -> Rect {
    painter.panel(Art::PanelWell, area);
    let (plus, value, minus) = (cut_right(&mut area, KEY), cut_right(&mut area, VALUE), cut_right(&mut area, KEY));
    let step = |painter: &mut Painter, place: Rect, up, icon| {
        round_button(painter, Command::Step(number, up), place.center(), icon, number.stepped(plan, up).is_some());
    };
    step(painter, minus, false, Art::IconMinus);
    painter.button(Command::Enter(Figure::Level(number)).into(), value, |painter| {
        painter.panel(Art::Bubble, Rect::around(Vec2::ZERO, vec2(VALUE + 10.0, 104.0)));
        let style = TextStyle::new(54.0, palette::TEXT).within(VALUE - 24.0);
        match number.of(plan) {
            Some(value) => painter.text(Grouped(value), Vec2::ZERO, style),
            None => painter.text(words::left_out(number), Vec2::ZERO, style),
        }
    });
    step(painter, plus, true, Art::IconPlus);
    area
}

fn draw_goal(painter: &mut Painter, bench: &Bench, index: usize, area: Rect) {
    let plan = bench.draft.plan();
    let mut rest = stepper(painter, plan, Number::Goal(index), area);
    let bin = cut_left(&mut rest, KEY).center();
    round_button(painter, Command::Change(Change::RemoveGoal(index)), bin, Art::EditBin, plan.goals.len() > 1);
    painter.button(Command::ChooseGoal(index).into(), rest, |painter| {
        painter.panel(Art::Bubble, Rect::around(Vec2::ZERO, vec2(176.0, 128.0)));
        painter.group(Vec2::ZERO, 100.0, 1.0, |painter| goal_icon(painter, plan.goals[index].target));
        if bench.problems().iter().any(|problem| problem.is_about_goal(index)) {
            alarm_badge(painter, vec2(74.0, -40.0), 56.0);
        }
    });
}

fn draw_text(painter: &mut Painter, plan: &Plan, text: Text, area: Rect) {
    painter.button(Command::Write(text).into(), area, |painter| {
        let mut rest = Rect::around(Vec2::ZERO, area.size());
        painter.panel(Art::PanelWell, rest);
        label(painter, cut_left(&mut rest, 240.0), words::text(text));
        painter.panel(Art::Bubble, rest.grown(-14.0));
        let (room, style) = (rest.inset(Insets::new(24.0, 40.0, 24.0, 40.0)), TextStyle::new(44.0, palette::TEXT));
        let unset = if text == Text::Lesson { words::NO_LESSON } else { words::NONE };
        match text.of(plan) {
            // The start of a sentence is enough to know it by.
            Some(value) => match value.char_indices().nth(44) {
                Some((cut, _)) => painter.paragraph(format_args!("{}...", &value[..cut]), room, style),
                None => painter.paragraph(value, room, style),
            },
            None => painter.paragraph(unset, room, TextStyle { fill: palette::SOFT_TEXT, ..style }),
        }
    });
}

pub fn switch_row(painter: &mut Painter, command: Command, area: Rect, text: Phrase, is_on: bool) {
    painter.button(command.into(), area, |painter| {
        let mut rest = Rect::around(Vec2::ZERO, area.size());
        painter.panel(Art::PanelWell, rest);
        let (art, state) = if is_on { (Art::PillGreen, ON) } else { (Art::PillWood, OFF) };
        labelled_pill(
            painter,
            art,
            Rect::around(cut_right(&mut rest, 230.0).center() + vec2(0.0, 3.0), vec2(190.0, 100.0)),
            state,
        );
        label(painter, rest, text);
    });
}
