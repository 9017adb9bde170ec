//! The dialog after a loss.

use super::{
    CAPTION, HALF_APART, HALF_BUTTON, HEADING, INSIDE, MAIN_BUTTON, close_button, frame, onlookers, panel,
    watched_bounds,
};
use crate::engine::{Rect, Seconds};
use crate::progress::Wallet;
use crate::rules::match3::{Loss, Target};
use crate::screens::art::Art;
use crate::screens::board::{GoalSlot, draw_goal};
use crate::screens::painter::Painter;
use crate::screens::words::{self, Phrase};
use crate::screens::{Command, Context, Dialog, Screen};
use glam::vec2;

const FIRST_ROW: f32 = 645.0;
const ROW: f32 = 178.0;

pub struct Defeat {
    pub loss: Loss,
    /// What is left of each goal.
    pub left: Vec<(Target, u64)>,
    pub is_watching: bool,
    /// The price of carrying on, if the game can be.
    pub more: Option<Wallet>,
    /// Whether a win of the same deal can be shown.
    pub has_proof: bool,
    pub offers_gentler: bool,
    pub opened: Seconds,
}

impl Defeat {
    /// They stand two to a row, under any main button.
    fn choices(&self) -> impl Iterator<Item = (Command, Art, Phrase)> + Clone {
        let choices = [
            (!self.is_watching, (Command::Restart, Art::PillBlue, words::SAME_DEAL)),
            (!self.is_watching, (Command::Retry, Art::PillBlue, words::NEW_DEAL)),
            (self.has_proof, (Command::ShowMe, Art::PillWood, words::SHOW_ME)),
            (self.offers_gentler, (Command::Gentler, Art::PillWood, words::GENTLER_DEAL)),
        ];
        choices.into_iter().filter_map(|(is_offered, choice)| is_offered.then_some(choice))
    }

    fn main_rows(&self) -> usize {
        (self.is_watching || self.more.is_some()).into()
    }

    fn panel(&self) -> Rect {
        panel(FIRST_ROW + ROW * (self.main_rows() + self.choices().count().div_ceil(2)) as f32)
    }
}

impl Dialog for Defeat {
    fn bounds(&self) -> Rect {
        watched_bounds(self.panel())
    }
}

impl Screen for Defeat {
    fn draw(&self, painter: &mut Painter) {
        let (title, reason) = words::loss(self.loss);
        let encouragement = if self.has_proof { words::CAN_BE_WON } else { words::HAVE_ANOTHER_GO };
        onlookers(painter, self.panel(), false, self.opened);
        frame(painter, self.panel(), Art::PillBlue, title);
        painter.text(reason.unwrap_or(encouragement), vec2(0.0, 160.0), HEADING);
        painter.text(words::STILL_TO_DO, vec2(0.0, 262.0), CAPTION);
        let well = Rect::around(vec2(0.0, 416.0), vec2(INSIDE, 200.0));
        painter.panel(Art::PanelWell, well);
        for (index, &(target, left)) in self.left.iter().enumerate() {
            draw_goal(painter, GoalSlot::new(well.grown(-24.0), index, self.left.len()), target, left, 1.0);
        }

        let main = Rect::around(vec2(0.0, FIRST_ROW - 6.0), MAIN_BUTTON + vec2(200.0, 0.0));
        if self.is_watching {
            painter.pill_button(Command::Restart, main, Art::PillGreen, words::AGAIN);
        } else if let Some(price) = self.more {
            let label = if self.loss == Loss::OutOfTime { words::MORE_TIME } else { words::MORE_MOVES };
            painter.price_button(Command::Continue, main, label, price);
        }
        let count = self.choices().count();
        for (index, (command, art, label)) in self.choices().enumerate() {
            let side = if index + 1 == count && index % 2 == 0 { 0.0 } else { (index % 2) as f32 * 2.0 - 1.0 };
            let center = vec2(side * HALF_APART, FIRST_ROW + ROW * (self.main_rows() + index / 2) as f32);
            painter.pill_button(command, Rect::around(center, HALF_BUTTON), art, label);
            // Enter never spends anything.
            if command == Command::Retry {
                painter.as_main();
            }
        }
        close_button(painter, self.panel(), Command::Quit);
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        cx.obey(Command::Quit);
        true
    }
}
