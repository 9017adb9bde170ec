//! What a held finger is told about the play screen.

use super::PlayScreen;
use crate::engine::Rect;
use crate::rules::match3::{Cell, Content, Limit, Piece};
use crate::screens::board::{GoalSlot, marked_spawners};
use crate::screens::bubble::Sentences;
use crate::screens::words::{self, Phrase};
use crate::screens::wreath::WREATH;
use glam::Vec2;

impl PlayScreen {
    /// The counter at this point, in the art's units, and what it means.
    pub(super) fn explain_counter(&self, at: Vec2) -> Option<(Rect, Phrase)> {
        let (plan, layout) = (self.level().plan(), &self.layout);
        if let Some((_, about)) = words::mode(self.attempt.mode) {
            return [layout.panel, Rect::around(layout.wreath, Vec2::splat(WREATH))]
                .into_iter()
                .find(|area| area.contains(at))
                .map(|area| (area, about));
        }
        let about_limit = if matches!(plan.limit, Limit::Moves(_)) { words::ABOUT_MOVES } else { words::ABOUT_TIME };
        let goals = plan.goals.iter().enumerate();
        goals
            .map(|(index, goal)| {
                (GoalSlot::new(layout.goals(), index, plan.goals.len()).area, words::about_goal(goal.target))
            })
            .chain([
                (layout.meter().grown(30.0), words::ABOUT_METER),
                (Rect::around(layout.wreath, Vec2::splat(WREATH)), about_limit),
            ])
            .find(|(area, _)| area.contains(at))
    }

    pub(super) fn explain_cell(&self, cell: Cell) -> Sentences {
        let (plan, board) = (self.level().plan(), self.game().board());
        let (content, frost) = (board.content(cell), board.frost_at(cell));
        let features = [
            (board.locks_at(cell) > 0, words::ABOUT_LOCK),
            (frost > 0, if frost > 1 { words::ABOUT_SNOW } else { words::ABOUT_ICE }),
            (plan.exits.contains(cell), words::ABOUT_EXIT),
            (plan.portals.iter().any(|portal| portal.from == cell), words::ABOUT_PORTAL_IN),
            (plan.portals.iter().any(|portal| portal.to == cell), words::ABOUT_PORTAL_OUT),
            (plan.belts.iter().any(|belt| belt.contains(&cell)), words::ABOUT_BELT),
            (marked_spawners(plan).contains(cell), words::ABOUT_SPAWNER),
        ];
        let mut sentences: Sentences =
            features.into_iter().filter_map(|(is_here, about)| is_here.then_some(about)).collect();
        // A plain piece is worth a sentence only when there is nothing else to say.
        if sentences.is_empty() || !matches!(content, Content::Piece(Piece::Plain(_)) | Content::Empty) {
            sentences.insert(0, words::about_content(content));
        }
        sentences
    }
}
