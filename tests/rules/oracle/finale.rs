//! The two acts that follow a win.

use super::Oracle;
use super::grid::{Square, in_reading_order};
use super::waves::Opening;
use hedgerow::rules::match3::{Cause, Cell, Content, Event, Piece};

impl Oracle<'_> {
    pub(super) fn finale(&mut self) {
        self.expect(Event::FinaleBegan);
        let specials = self.grid.cells_where(Square::is_free_special);
        self.finale_act(&specials, Cause::Leftover, "leftover specials");

        let spare_moves = self.budget / self.budget_per_move();
        if self.grid.is_lively {
            let blasters = self.make_blasters(spare_moves);
            self.finale_act(&blasters, Cause::Leftover, "spare moves made blasters");
        } else {
            let popped = self.choose_pops(spare_moves);
            self.finale_act(&popped, Cause::SpareMove, "spare moves");
        }
    }

    fn choose_pops(&self, spare_moves: u64) -> Vec<Cell> {
        let popped = self.story.events.iter().filter_map(|event| match *event {
            Event::Hit { cell, cause: Cause::SpareMove, .. } => Some(cell),
            _ => None,
        });
        let popped = in_reading_order(popped.collect());
        let pieces = self.grid.cells_where(|square| square.free_piece().is_some());
        assert!(popped.iter().all(|cell| pieces.contains(cell)));
        assert_eq!(popped.len(), pieces.len().min(3 * spare_moves as usize));
        popped
    }

    fn make_blasters(&mut self, mut spare_moves: u64) -> Vec<Cell> {
        self.score += 200 * spare_moves;
        let mut blasters = Vec::new();
        while spare_moves > 0 && !self.grid.cells_where(Square::is_free_plain).is_empty() {
            let told = self.story.events.pop_front();
            let Some(Event::SpareMoves { moves: 1, blaster: Some((cell, piece)), points: 200 }) = told else {
                panic!("a spare move made no blaster: {told:?}");
            };
            let Piece::Blaster(color, axis) = piece else { panic!("a spare move made {piece:?}") };
            assert_eq!(self.grid.at(cell).free_piece(), Some(Piece::Plain(color)));
            self.grid.at_mut(cell).content = Content::Piece(piece);
            self.coverage.note(&format!("spare move made a {axis:?} blaster"));
            blasters.push(cell);
            spare_moves -= 1;
        }
        if spare_moves > 0 {
            self.expect(Event::SpareMoves { moves: spare_moves as u32, blaster: None, points: 200 * spare_moves });
            self.coverage.note("more spare moves than pieces");
        }
        blasters
    }

    fn finale_act(&mut self, cells: &[Cell], cause: Cause, situation: &str) {
        if !cells.is_empty() {
            self.coverage.note(situation);
            self.wave = 0;
            self.wave(Opening::Hits(cells, cause));
            self.cascade();
        }
    }
}
