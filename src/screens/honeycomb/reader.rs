//! A puzzle for a screen reader: its tiles, its hints in words, and what is said after a move.

use super::grid::{ROW_STEP, center_of};
use super::hints::Hint;
use super::puzzle::PuzzleScreen;
use crate::engine::Rect;
use crate::navigation::Context;
use crate::resources::{Localize, text};
use crate::rules::honeycomb::{Action, Cell, Status};
use crate::ui::{ActivateCell, NodeRole, Painter, Speech};
use glam::vec2;

impl PuzzleScreen {
    pub(super) fn describe_comb(&self, painter: &mut Painter) {
        let (board, language) = (self.game.board(), painter.options.language);
        let is_fragment = |label: &str| {
            [text::HONEYCOMB_TO_CAP, text::HONEYCOMB_PAR].iter().any(|part| part.in_language(language) == label)
        };
        painter.remove_text_nodes(&|node| !node.has_words() || is_fragment(&node.label));
        painter.batch.view = self.layout.controls;
        let counts = Rect { min: self.layout.panel.at(vec2(0.05, 0.3)), max: self.layout.panel.at(vec2(0.7, 0.9)) };
        painter.unseen(NodeRole::Counter, &self.counts(), counts);

        painter.batch.view = self.layout.board;
        let area = |cell| Rect::around(center_of(cell), vec2(1.0, ROW_STEP));
        if let Some(Hint::Play(action)) = self.hints.hint() {
            let mut hint = Speech::new(language);
            if let Action::Place(arrow, _) = action {
                hint.add(&text::HONEYCOMB_ARROW[arrow as usize]);
            }
            hint.add(&place_of(action.cell()));
            painter.unseen(NodeRole::Text, &text::ReaderTry { action: hint.text }, area(action.cell()));
        }
        for (index, (cell, tile)) in board.each_tile().enumerate() {
            let mut label = Speech::new(language);
            label.add(&place_of(cell));
            label.add(if tile.full { &text::READER_HONEY } else { &text::READER_CAPPED });
            if tile.number > 0 {
                label.add(&text::ReaderNumber { number: tile.number });
            }
            tile.arrow.inspect(|&arrow| label.add(&text::HONEYCOMB_ARROW[arrow as usize]));
            // This is what a held finger shows.
            if let Some(shape) = board.tap_shape_at(cell) {
                let flipped = shape.tiles() - board.numbered();
                let (caps, opens) = ((flipped & board.full).len(), (flipped - board.full).len());
                label.add_sentence(&text::ReaderTapFlips { caps, opens });
            }
            if let Some(node) = painter.cell(ActivateCell(cell.column, cell.row), &label.text, area(cell)) {
                node.has_cursor = self.input.cursor == Some(cell);
                node.is_default = index == 0;
                node.tooltip = Some(if cell.row % 2 == 0 { text::READER_LEFT_ROW } else { text::READER_RIGHT_ROW });
            }
        }
    }

    /// Says how the puzzle stands, as it opens and after every change.
    pub(super) fn announce_counts(&self, cx: &mut Context) {
        cx.announce(&self.counts());
        if self.game.status() == Status::Won {
            cx.announce(&text::WELL_DONE);
        }
    }

    fn counts(&self) -> impl Localize + use<> {
        let game = &self.game;
        text::ReaderComb { left: game.board().unfinished().len(), taps: game.taps(), par: game.par() }
    }
}

fn place_of(cell: Cell) -> impl Localize {
    text::ReaderPlace { row: cell.row + 1, column: cell.column + 1 }
}
