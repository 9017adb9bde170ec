//! The editor's board for a screen reader. Activating a cell paints it, as a tap does.

use super::screen::Editor;
use crate::engine::Rect;
use crate::resources::text;
use crate::rules::match3::Cell;
use crate::ui::{ActivateCell, Painter, Speech};
use crate::views::board::{CellLayers, content_at, content_name, describe_cell, place_of};
use glam::vec2;

impl Editor {
    pub(super) fn describe_board(&self, painter: &mut Painter) {
        let (session, language) = (self.session(), painter.options.language);
        let spec = session.draft.spec();
        let layers = CellLayers::of(spec, &spec.board);
        painter.batch.view = self.board_view();
        for cell in (0..spec.rows).flat_map(|row| (0..spec.columns).map(move |column| Cell::new(column, row))) {
            let mut label = Speech::new(language);
            label.add(&place_of(cell));
            if spec.cells.contains(cell) {
                let content = match spec.random.contains(cell) {
                    true => text::subject_of(text::EDITOR_RANDOM, language).to_owned(),
                    false => content_name(content_at(&spec.board, cell), language),
                };
                describe_cell(&mut label, spec, &spec.board, &layers, cell, &content);
            } else {
                label.add(&text::subject_of(text::EDITOR_HOLE, language));
            }
            let area = Rect::UNIT.moved(vec2(cell.column as f32, cell.row as f32));
            if let Some(node) = painter.cell(ActivateCell(cell.column, cell.row), &label.text, area) {
                node.has_cursor = self.canvas.cursor == Some(cell);
            }
        }
    }
}
