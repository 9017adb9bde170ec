//! The plot of the win rate at each limit, and tuning for any rate.

use super::keypad::KeypadField;
use super::rows::{label, stepper_row};
use super::{INSIDE, editor_panel, pass_shortcut};
use crate::editing::{EditSession, Playtest, WinRates};
use crate::engine::{Key, Rect};
use crate::navigation::{Context, Dialog, Layer};
use crate::resources::{Art, text};
use crate::screens::editor::labels::LimitText;
use crate::screens::editor::layout::KEY;
use crate::screens::editor::messages::EditorMessage;
use crate::screens::editor::{SharedState, playtest, rate_plot};
use crate::ui::{BODY, CAPTION, Painter, Panel, cut_top, half_button_area, meter, narrowed};
use glam::vec2;

const PLOT: f32 = 540.0;
const READINGS: f32 = 160.0;
const BUTTONS: f32 = 190.0;
const STEP: u32 = 5;

pub struct AimDialog(SharedState);

impl AimDialog {
    pub(in crate::screens::editor) fn new(state: SharedState) -> Self {
        state.borrow_mut().session.wants_survey = true;
        Self(state)
    }

    pub fn stepped(aim: u32, up: bool) -> u32 {
        (STEP * if up { aim / STEP + 1 } else { (aim - 1) / STEP }).clamp(1, 100)
    }

    fn draw(&self, painter: &mut Painter, mut area: Rect) {
        let state = self.0.borrow();
        let (session, aim) = (&state.session, state.aim);
        let plot = cut_top(&mut area, PLOT);
        painter.panel(Art::Bubble, plot);
        if let Some(survey) = session.survey() {
            rate_plot::draw(painter, &WinRates::of(survey), survey.progress(), session.draft.spec().limit, aim, plot);
        }
        draw_readings(painter, session, aim, cut_top(&mut area, READINGS));
        let step = |is_up| (EditorMessage::StepAim(is_up), Self::stepped(aim, is_up) != aim);
        let row = cut_top(&mut area, KEY);
        let rest = stepper_row(painter, text::EDITOR_AIM_FOR, KeypadField::Aim, &text::Percent(aim), step, row);
        label(painter, rest, text::EDITOR_AIM_FOR);
        area.min.y += 24.0;
        if session.is_tuning() {
            return playtest::stop_button(painter, area);
        }
        let [left, right] = [-1.0, 1.0].map(|side| half_button_area(area, side));
        painter.pill_button(EditorMessage::Tune(None), left, Art::PillWood, text::EDITOR_STARS_ONLY);
        painter.pill_button(EditorMessage::Tune(Some(aim)), right, Art::PillGreen, text::EDITOR_TUNE);
    }
}

/// What the plot says of the level's own limit and of the aim, or else what the bot is busy with.
fn draw_readings(painter: &mut Painter, session: &EditSession, aim: u32, area: Rect) {
    let [upper, lower] = [0.3, 0.68].map(|down| area.at(vec2(0.5, down)));
    let (Some(survey), Some(playtest), false) = (session.survey(), session.playtest(), session.is_busy()) else {
        let surveyed = session.survey().map_or(0.0, Playtest::progress);
        let progress = playtest::progress(session);
        painter.text(playtest::bot_task(session).unwrap_or(text::EDITOR_BOT_IS_PLAYING), upper, CAPTION);
        let progress = if session.is_tuning() { progress } else { progress.midpoint(surveyed) };
        meter(painter, Rect::around(lower, vec2(420.0, 30.0)), progress);
        return;
    };
    let (rates, own, now) = (WinRates::of(survey), session.draft.spec().limit, playtest.percent_won().unwrap_or(0));
    painter.text(text::EditorRateNow { limit: LimitText(own), percent: now }, upper, CAPTION);
    let Some(limit) = rates.limit_for(aim) else { return painter.text(text::EDITOR_AIM_NEVER, lower, BODY) };
    let percent = if limit == own { now } else { rates.percent_at(limit) };
    painter.text(text::EditorRateNearest { limit: LimitText(limit), percent }, lower, BODY);
}

impl Dialog for AimDialog {
    fn layout(&self, panel: &mut Panel) {
        editor_panel(panel, text::EDITOR_RATE_BY_LIMIT, PLOT + READINGS + KEY + BUTTONS, |painter, area| {
            self.draw(painter, narrowed(area, INSIDE - 16.0));
        });
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }

    fn on_close(&mut self, _: &mut Context) {
        self.0.borrow_mut().session.wants_survey = false;
    }
}

impl Layer for AimDialog {
    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        pass_shortcut(key, cx)
    }
}
