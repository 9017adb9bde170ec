//! Says how near the limit alone comes to the aim, and offers other goals. Closing it changes nothing.

use crate::editing::{Fit, GoalChange, Tuning, TuningChoice};
use crate::engine::{Rect, Seconds, TextStyle};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, Grouped, Localize, text};
use crate::screens::editor::labels::LimitText;
use crate::screens::editor::messages::EditorMessage;
use crate::ui::{AnyMessage, BODY, Painter, Panel, cut_left, motion};
use crate::views::board::goal_icon;
use glam::vec2;

const GOAL_ROW: f32 = 128.0;
const BUTTONS: f32 = 190.0;

pub struct TuningQuestion {
    tuning: Tuning,
    changes: Vec<GoalChange>,
}

impl TuningQuestion {
    pub fn new(tuning: Tuning) -> Self {
        Self { changes: tuning.goal_changes(), tuning }
    }

    fn say_nearest(&self, panel: &mut Panel) {
        let Some(nearest) = &self.tuning.nearest else { return say(panel, &text::EDITOR_AIM_NEVER) };
        let (limit, percent) = (LimitText(nearest.level.spec().limit), nearest.percent);
        match self.tuning.fit() {
            Fit::Short => say(panel, &text::EditorAimShort { limit, percent }),
            Fit::Long => say(panel, &text::EditorAimLong { limit, percent }),
            Fit::Good | Fit::Missed => say(panel, &text::EditorAimMissed { limit, percent }),
        }
    }
}

fn say(panel: &mut Panel, words: &dyn Localize) {
    let height = panel.paragraph_height(words, BODY) + 36.0;
    panel.paragraph(height, words, BODY);
}

fn draw_change(painter: &mut Painter, change: GoalChange, row: Rect) {
    let mut row = row.grown(-5.0);
    painter.panel(Art::PanelWell, row);
    painter.group(cut_left(&mut row, 150.0).center(), 96.0, 1.0, |painter| goal_icon(painter, change.target));
    let (at, style) = (row.at(vec2(0.0, 0.5)), TextStyle::left(BODY).within(row.size().x - 20.0));
    match (change.from.map(Grouped), change.to.map(Grouped)) {
        (Some(from), Some(to)) => painter.text(text::EditorGoalChanged { from, to }, at, style),
        (None, Some(to)) => painter.text(text::EditorGoalAdded { to }, at, style),
        (_, None) => painter.text(text::EDITOR_GOAL_DROPPED, at, style),
    }
}

impl Dialog for TuningQuestion {
    fn layout(&self, panel: &mut Panel) {
        let Tuning { aim, nearest, offer, .. } = &self.tuning;
        panel.title(Art::PillBlue, text::EditorAim { percent: aim.unwrap_or_default() });
        panel.close_button(Nav::Close);
        panel.gap(14.0);
        self.say_nearest(panel);
        match offer {
            Some(offer) => {
                say(panel, &text::EditorOffer { limit: LimitText(offer.level.spec().limit), percent: offer.percent })
            }
            None => say(panel, &text::EDITOR_NO_OFFER),
        }
        for &change in &self.changes {
            panel.row(GOAL_ROW, |painter, row| draw_change(painter, change, row));
        }
        panel.gap(16.0);
        let limit_only = (EditorMessage::AnswerTuning(TuningChoice::LimitOnly), Art::PillBlue, text::EDITOR_LIMIT_ONLY);
        let new_goals = (EditorMessage::AnswerTuning(TuningChoice::NewGoals), Art::PillGreen, text::EDITOR_NEW_GOALS);
        let cancel = (Nav::Close, Art::PillWood, text::CANCEL);
        match (nearest, offer) {
            (Some(_), Some(_)) => panel.button_pair(BUTTONS, limit_only, new_goals),
            (Some(_), None) => panel.button_pair(BUTTONS, cancel, limit_only),
            (None, Some(_)) => panel.button_pair(BUTTONS, cancel, new_goals),
            (None, None) => panel.main_button(Nav::Close, text::OK),
        }
        panel.gap(30.0);
    }

    /// It opens by itself, perhaps under a finger that was about to paint.
    fn input_delay(&self) -> Seconds {
        motion::LONG_INPUT_DELAY
    }
}

impl Layer for TuningQuestion {
    /// An answer closes the dialog, and goes on to the editor.
    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if let Some(EditorMessage::AnswerTuning(_)) = message.get() {
            cx.close();
        }
        false
    }
}
