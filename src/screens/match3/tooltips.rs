//! The long-press tooltips of the match-3 screen.

use super::Match3Screen;
use crate::engine::Rect;
use crate::resources::{Phrase, text};
use crate::rules::match3::{Cell, Content, Gnome, Kind, Limit, Piece, RuleSet};
use crate::ui::TooltipText;
use crate::views::MOVE_COUNTER_WIDTH;
use crate::views::board::{Figure, GoalSlot, about_content, about_goal, marked_spawners};
use glam::Vec2;

impl Match3Screen {
    /// The area and tooltip of the counter at `at`, in UI units.
    pub(super) fn counter_tooltip(&self, at: Vec2) -> Option<(Rect, Phrase)> {
        let (spec, layout) = (self.level().spec(), &self.layout);
        let about_mode = text::mode(self.attempt().mode).map(|(_, about)| about);
        if let Some(about) = about_mode.filter(|_| !self.attempt().has_goals()) {
            return [layout.panel, Rect::around(layout.move_counter, Vec2::splat(MOVE_COUNTER_WIDTH))]
                .into_iter()
                .find(|area| area.contains(at))
                .map(|area| (area, about));
        }
        let about_limit = if matches!(spec.limit, Limit::Moves(_)) { text::ABOUT_MOVES } else { text::ABOUT_TIME };
        let goals = spec.goals.iter().enumerate();
        goals
            .map(|(index, goal)| (GoalSlot::new(layout.goals(), index, spec.goals.len()).area, about_goal(goal.target)))
            .chain([
                (layout.meter().grown(30.0), about_mode.unwrap_or(text::ABOUT_METER)),
                (Rect::around(layout.move_counter, Vec2::splat(MOVE_COUNTER_WIDTH)), about_limit),
            ])
            .find(|(area, _)| area.contains(at))
    }

    pub(super) fn cell_tooltip(&self, cell: Cell) -> TooltipText {
        let (spec, board) = (self.level().spec(), self.game().board());
        let content = board.content(cell);
        let belt = spec.belts.iter().find(|belt| belt.contains(&cell));
        let layers = self.stage.shown_layers();
        let is_fixed = |&on: &Cell| Figure::on(board, on).is_fixed() || layers.misty.contains(on);
        let is_stopped = belt.into_iter().flatten().any(is_fixed);
        let is_over_gnome = |gnome: &Gnome| layers.gnomes.contains(gnome.at) && gnome.cells().contains(cell);
        let elements = [
            board.over(cell),
            Some(Kind::Frost.with(board.frost_at(cell))).filter(|frost| frost.count > 0),
            spec.gnomes.iter().any(is_over_gnome).then(|| Kind::Gnome.fresh()),
            layers.meadow.contains(cell).then(|| Kind::Meadow.fresh()),
        ];
        let features = [
            (layers.trails.contains(cell), text::ABOUT_TRAIL),
            (spec.exits.contains(cell), text::ABOUT_EXIT),
            (spec.portals.iter().any(|portal| portal.from == cell), text::ABOUT_PORTAL_IN),
            (spec.portals.iter().any(|portal| portal.to == cell), text::ABOUT_PORTAL_OUT),
            (belt.is_some(), if is_stopped { text::ABOUT_STOPPED_BELT } else { text::ABOUT_BELT }),
            (marked_spawners(spec).contains(cell), text::ABOUT_SPAWNER),
        ];
        let mut sentences: TooltipText =
            elements.into_iter().flatten().map(Content::Element).map(about_content).collect();
        sentences.extend(features.into_iter().filter_map(|(is_here, about)| is_here.then_some(about)));
        // Mist hides what is under it.
        if layers.misty.contains(cell) {
            return sentences;
        }
        // A plain piece or an empty cell is described only if the cell has no other feature.
        if sentences.is_empty() || !matches!(content, Content::Piece(Piece::Plain(_)) | Content::Empty) {
            sentences.insert(
                0,
                match content {
                    Content::Piece(Piece::Plain(_)) if spec.rules == RuleSet::Lively => text::ABOUT_LIVELY_ANIMAL,
                    _ => about_content(content),
                },
            );
        }
        sentences
    }
}
