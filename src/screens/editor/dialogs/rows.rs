//! The rows of the level settings form.

use super::keypad::KeypadField;
use crate::editing::{EditSession, IneffectiveSetting, LevelChange, NumberField, TextField};
use crate::engine::{Insets, Rect, TextStyle};
use crate::resources::{Art, Grouped, Localize, Phrase, animal, text};
use crate::rules::match3::{Color, Kind, LevelSpec, RuleSet};
use crate::screens::editor::canvas::alarm_badge;
use crate::screens::editor::labels;
use crate::screens::editor::layout::KEY;
use crate::screens::editor::messages::EditorMessage;
use crate::screens::editor::toolbox::{round_button, step_button, tab_button};
use crate::ui::{Painter, cut_left, cut_right, labelled_pill, palette, switch_look};
use crate::views::board::{Look, goal_icon};
use glam::{Vec2, vec2};

const LABEL: TextStyle = TextStyle::new(44.0, palette::TEXT).left();
const VALUE: f32 = 210.0;

#[derive(Clone, Copy)]
pub enum FormRow {
    Limit,
    Goal(usize),
    AddGoal,
    AutoGoals,
    Drop(usize),
    Colors,
    Weight(Color),
    Star(usize),
    UsualStars,
    Text(TextField),
    Rules,
    Boosters,
    Hard,
}

impl FormRow {
    pub fn draw(self, painter: &mut Painter, session: &EditSession, area: Rect) {
        let spec = session.draft.spec();
        let switch = |painter: &mut Painter, change, label, is_on| {
            switch_row(painter, EditorMessage::Change(change), area, label, is_on)
        };
        match self {
            Self::Limit => {
                let rest = stepper(painter, spec, NumberField::Limit, area);
                tab_button(
                    painter,
                    EditorMessage::Change(LevelChange::SwitchLimit),
                    rest.inset(Insets::new(0.0, 10.0, 0.0, 18.0)),
                    labels::number(NumberField::Limit, spec),
                    true,
                );
            }
            Self::Goal(index) => draw_goal(painter, session, index, area),
            Self::AddGoal => {
                let area = Rect::around(area.center(), vec2(480.0, KEY));
                tab_button(painter, EditorMessage::ChooseGoal(spec.goals.len()), area, text::EDITOR_ADD_GOAL, true);
            }
            Self::AutoGoals => {
                switch(painter, LevelChange::SwitchAutoGoals, text::EDITOR_AUTO_GOALS, session.draft.has_auto_goals())
            }
            Self::Drop(index) => {
                let rest = stepper(painter, spec, NumberField::Drop(index), area);
                let kind = Kind::DROPPED[index];
                let label = IneffectiveSetting::of_drop(spec, kind)
                    .map_or(text::EDITOR_DROP_EVERY, |_| text::EDITOR_NONE_WILL_DROP);
                pictured(painter, rest, Look::of(kind).icon, label);
            }
            Self::Colors => {
                let rest = stepper(painter, spec, NumberField::Colors, area);
                label(painter, rest, text::EDITOR_KINDS);
            }
            Self::Weight(color) => {
                let rest = stepper(painter, spec, NumberField::Weight(color), area);
                let total = spec.weights.iter().sum::<u32>();
                let percent = (spec.weights[color as usize] * 100 + total / 2) / total;
                pictured(painter, rest, animal(color).faces[0], text::Percent(percent));
            }
            Self::Star(index) => {
                let rest = stepper(painter, spec, NumberField::Star(index), area);
                (0..=index).for_each(|star| {
                    painter.art(Art::Star, rest.at(vec2(0.0, 0.5)) + vec2(76.0 + 100.0 * star as f32, 0.0), 100.0)
                });
            }
            Self::UsualStars => {
                let own = spec.stars.is_none().then(|| spec.star_scores()[0]);
                switch(
                    painter,
                    LevelChange::Number(NumberField::Star(0), own),
                    text::EDITOR_USUAL_STARS,
                    own.is_some(),
                );
            }
            Self::Text(text) => draw_text(painter, spec, text, area),
            Self::Rules => {
                switch(painter, LevelChange::SwitchRules, text::EDITOR_LIVELY, spec.rules == RuleSet::Lively)
            }
            Self::Boosters => switch(painter, LevelChange::SwitchBoosters, text::EDITOR_BOOSTERS, spec.boosters),
            Self::Hard => switch(painter, LevelChange::SwitchHard, text::EDITOR_HARD_LABEL, spec.hard),
        }
    }
}

pub fn label(painter: &mut Painter, area: Rect, label: impl Localize) {
    painter.paragraph(label, area.inset(Insets::new(14.0, 4.0, 14.0, 30.0)), LABEL);
}

fn pictured(painter: &mut Painter, mut area: Rect, art: Art, text: impl Localize) {
    painter.art(art, cut_left(&mut area, 100.0).center() + vec2(20.0, 0.0), 96.0);
    label(painter, area, text);
}

/// Draws a [`stepper_row`] for a number of the level.
fn stepper(painter: &mut Painter, spec: &LevelSpec, number: NumberField, area: Rect) -> Rect {
    let step = |is_up| (EditorMessage::Step(number, is_up), number.stepped(spec, is_up).is_some());
    let (value, left_out) = (number.of(spec).map(Grouped), labels::left_out(number));
    let value: &dyn Localize = value.as_ref().map_or(&left_out, |value| value);
    stepper_row(painter, labels::number(number, spec), KeypadField::Level(number), value, step, area)
}

/// Draws a row with a minus button, the value and a plus button at its right. Returns the area that is left. `step`
/// gives the message for a step up or down, and whether that would change anything.
pub fn stepper_row(
    painter: &mut Painter,
    name: Phrase,
    field: KeypadField,
    value: &dyn Localize,
    step: impl Fn(bool) -> (EditorMessage, bool),
    mut area: Rect,
) -> Rect {
    painter.panel(Art::PanelWell, area);
    let plus = cut_right(&mut area, KEY);
    let middle = cut_right(&mut area, VALUE);
    let minus = cut_right(&mut area, KEY);
    for (is_up, place) in [(false, minus), (true, plus)] {
        let (message, is_usable) = step(is_up);
        step_button(painter, message, name, is_up, place.center(), is_usable);
    }
    painter.button(EditorMessage::Enter(field), name, middle, |painter| {
        painter.panel(Art::Bubble, Rect::around(Vec2::ZERO, vec2(VALUE + 10.0, 104.0)));
        painter.text(value, Vec2::ZERO, TextStyle::new(54.0, palette::TEXT).within(VALUE - 24.0));
    });
    area
}

fn draw_goal(painter: &mut Painter, session: &EditSession, index: usize, area: Rect) {
    let spec = session.draft.spec();
    let mut rest = stepper(painter, spec, NumberField::Goal(index), area);
    let bin = cut_left(&mut rest, KEY).center();
    round_button(
        painter,
        EditorMessage::Change(LevelChange::RemoveGoal(index)),
        text::EDITOR_DELETE,
        bin,
        Art::EditBin,
        spec.goals.len() > 1,
    );
    painter.button(EditorMessage::ChooseGoal(index), text::EDITOR_CHANGE_GOAL, rest, |painter| {
        painter.panel(Art::Bubble, Rect::around(Vec2::ZERO, vec2(176.0, 128.0)));
        painter.group(Vec2::ZERO, 100.0, 1.0, |painter| goal_icon(painter, spec.goals[index].target));
        if session.problems().iter().any(|problem| problem.is_about_goal(index)) {
            alarm_badge(painter, vec2(74.0, -40.0), 56.0);
        }
    });
}

fn draw_text(painter: &mut Painter, spec: &LevelSpec, text: TextField, area: Rect) {
    painter.button(EditorMessage::Write(text), labels::text_field(text), area, |painter| {
        let mut rest = Rect::around(Vec2::ZERO, area.size());
        painter.panel(Art::PanelWell, rest);
        label(painter, cut_left(&mut rest, 240.0), labels::text_field(text));
        painter.panel(Art::Bubble, rest.grown(-14.0));
        let room = rest.inset(Insets::new(24.0, 40.0, 24.0, 40.0));
        let style = TextStyle::new(44.0, palette::TEXT);
        let unset = if text == TextField::Lesson { text::EDITOR_NO_LESSON } else { text::EDITOR_NONE };
        match text.of(spec) {
            // Long text is cut short, since its start is enough to recognise it.
            Some(value) => match value.char_indices().nth(44) {
                Some((cut, _)) => painter.paragraph(format_args!("{}...", &value[..cut]), room, style),
                None => painter.paragraph(value, room, style),
            },
            None => painter.paragraph(unset, room, TextStyle { fill: palette::SOFT_TEXT, ..style }),
        }
    });
}

pub fn switch_row(painter: &mut Painter, message: EditorMessage, area: Rect, text: Phrase, is_on: bool) {
    painter.button(message, text, area, |painter| {
        let mut rest = Rect::around(Vec2::ZERO, area.size());
        painter.panel(Art::PanelWell, rest);
        let (art, state) = switch_look(is_on);
        labelled_pill(
            painter,
            art,
            Rect::around(cut_right(&mut rest, 230.0).center() + vec2(0.0, 3.0), vec2(190.0, 100.0)),
            state,
        );
        label(painter, rest, text);
    });
}
