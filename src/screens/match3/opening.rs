//! A level's opening: its goals are shown over the board, and then fly to their places in the HUD.

use super::layout::Layout;
use crate::engine::{Ease, Insets, Rect, Seconds};
use crate::resources::{Art, text};
use crate::rules::match3::Goal;
use crate::ui::{Painter, labelled_pill};
use crate::views::board::{GoalSlot, draw_goal};
use glam::vec2;

/// The times at which the goals have appeared, set off and landed.
const APPEARED: Seconds = 0.25;
const GOALS_SET_OFF: Seconds = 0.95;
const LANDED: Seconds = 1.45;
/// The pieces start to drop in once the goals have had the eye for a moment.
pub const BOARD_DROPS: Seconds = 0.45;
/// How many times as fast it runs once it has been touched.
const SKIPPING: Seconds = 10.0;

pub struct Opening {
    /// It runs on the screen's own clock, which stops under a dialog.
    age: Seconds,
    is_skipped: bool,
}

impl Opening {
    pub const OVER: Self = Self { age: LANDED, is_skipped: false };
    pub const NEW: Self = Self { age: 0.0, is_skipped: false };

    pub fn is_running(&self) -> bool {
        self.age < LANDED
    }

    pub fn skip(&mut self) {
        self.is_skipped = true;
    }

    /// Returns true if the goals have just landed.
    pub fn advance(&mut self, elapsed: Seconds) -> bool {
        let was_running = self.is_running();
        self.age += elapsed * if self.is_skipped { SKIPPING } else { 1.0 };
        was_running && !self.is_running()
    }

    /// `counts` has what each goal needs.
    pub fn draw(&self, painter: &mut Painter, layout: &Layout, goals: &[Goal], counts: &[u64]) {
        let between =
            |ease: Ease, start: Seconds, end: Seconds| ease.between(start as f32, end as f32, self.age as f32);
        let (appeared, flown) = (between(Ease::Overshoot, 0.0, APPEARED), between(Ease::InOut, GOALS_SET_OFF, LANDED));
        let faded = between(Ease::Out, GOALS_SET_OFF, GOALS_SET_OFF + APPEARED);
        let (center, is_calm) = (layout.board_area.center(), painter.reduces_motion());
        let zoom = if is_calm { 1.0 } else { 0.6 + 0.4 * appeared };
        let plate = Rect::around(center, vec2((360.0 + 220.0 * goals.len() as f32).min(1000.0), 330.0));
        painter.group(center * (1.0 - zoom), zoom, appeared * (1.0 - faded), |painter| {
            painter.panel(Art::Panel, plate);
            labelled_pill(
                painter,
                Art::PillBlue,
                Rect::around(plate.at(vec2(0.5, 0.02)), vec2(380.0, 110.0)),
                text::GOALS,
            );
        });
        for (index, (goal, &count)) in goals.iter().zip(counts).enumerate() {
            let shown = GoalSlot::new(plate.inset(Insets::new(72.0, 48.0, 78.0, 48.0)), index, goals.len());
            let home = GoalSlot::new(layout.goals(), index, goals.len());
            let mut draw = |slot, opacity| {
                painter.group(center * (1.0 - zoom), zoom, opacity, |painter| {
                    draw_goal(painter, slot, goal.target, count, 1.0)
                });
            };
            if is_calm {
                draw(shown, appeared * (1.0 - faded));
                draw(home, flown);
            } else {
                let on_the_way = |from: Rect, to: Rect| Rect {
                    min: from.min.lerp(to.min, flown),
                    max: from.max.lerp(to.max, flown),
                };
                draw(
                    GoalSlot { area: on_the_way(shown.area, home.area), icon: on_the_way(shown.icon, home.icon) },
                    appeared,
                );
            }
        }
    }
}
