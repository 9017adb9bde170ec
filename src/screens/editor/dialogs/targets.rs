//! The dialog that chooses a goal's target.

use super::{editor_panel, key_button, pass_shortcut};
use crate::editing::LevelChange;
use crate::engine::{Key, Rect, TextStyle};
use crate::navigation::{Context, Dialog, Layer};
use crate::resources::{Localize, text};
use crate::rules::match3::{Color, Kind, Target};
use crate::screens::editor::messages::EditorMessage;
use crate::screens::editor::{SharedState, labels};
use crate::ui::{AnyMessage, Painter, Panel, column, cut_top, palette, tick};
use crate::views::board::{about_goal, goal_icon};
use arrayvec::ArrayVec;
use glam::vec2;

const ACROSS: usize = 6;
const ROW: f32 = 196.0;
const ANIMAL: f32 = 146.0;

pub struct GoalPicker {
    state: SharedState,
    /// The index of the goal. For a new goal it is one past the last.
    goal: usize,
    is_new: bool,
}

impl GoalPicker {
    pub(in crate::screens::editor) fn new(state: SharedState, goal: usize) -> Self {
        let is_new = goal >= state.borrow().session.draft.spec().goals.len();
        Self { state, goal, is_new }
    }

    /// Draws a row of target buttons. Under an element's icon is the number of them on the board.
    fn draw_row(&self, painter: &mut Painter, targets: &[Target], area: Rect) {
        let state = self.state.borrow();
        for (index, &target) in targets.iter().enumerate() {
            let count = state.session.draft.spec().amount_of(target);
            let name = labels::target(target);
            let caption: Option<&dyn Localize> =
                if target.can_be_all() { Some(&count) } else { name.as_ref().map(|name| name as _) };
            let label =
                if let Target::Color(color) = target { text::ANIMAL[color as usize] } else { about_goal(target) };
            let place = column(area, index, ACROSS);
            let change = LevelChange::SetGoal(self.goal, target);
            let is_taken = change.repeats_a_goal(state.session.draft.spec());
            key_button(painter, EditorMessage::Change(change), label, place, |painter| {
                let center = vec2(0.0, if caption.is_some() { -26.0 } else { 0.0 });
                painter.group(center, 104.0, if is_taken { 0.4 } else { 1.0 }, |painter| goal_icon(painter, target));
                if is_taken {
                    tick(painter, center + vec2(34.0, -26.0), 54.0);
                }
                if let Some(caption) = caption {
                    let size = if target.can_be_all() { 44.0 } else { 34.0 };
                    let style = TextStyle::new(size, palette::TEXT).within(place.size().x - 24.0);
                    painter.text(caption, vec2(0.0, 56.0), style);
                }
            });
        }
    }
}

impl Dialog for GoalPicker {
    fn layout(&self, panel: &mut Panel) {
        let title = if self.is_new { text::EDITOR_ADD_GOAL } else { text::EDITOR_CHANGE_GOAL };
        let others: ArrayVec<_, { Kind::COUNT + 2 }> =
            Target::kinds().filter(|it| !matches!(it, Target::Color(_))).collect();
        editor_panel(panel, title, ANIMAL + ROW * others.chunks(ACROSS).len() as f32 + 20.0, |painter, mut area| {
            self.draw_row(painter, &Color::ALL.map(Target::Color), cut_top(&mut area, ANIMAL));
            others.chunks(ACROSS).for_each(|row| self.draw_row(painter, row, cut_top(&mut area, ROW)));
        });
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }
}

impl Layer for GoalPicker {
    /// Closes the dialog, and returns false so that the editor receives the change. A goal that the level already has
    /// is refused.
    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(EditorMessage::Change(change)) = message.get() else { return false };
        let is_refused = change.repeats_a_goal(self.state.borrow().session.draft.spec());
        if is_refused {
            cx.refuse(text::EDITOR_GOAL_ALREADY);
        } else {
            cx.close();
        }
        is_refused
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        pass_shortcut(key, cx)
    }
}
