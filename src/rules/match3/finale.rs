//! The reward for a win: leftover specials fire, and then each spare move clears more.

use super::turn::Turn;
use super::{Cause, Cell, CellSet, Content, Event, EventSink, Piece, RuleSet};

/// Under classic rules, how many pieces each spare move pops.
pub const POPS_PER_MOVE: u32 = 3;
/// Under lively rules, what each spare move scores.
const SPARE_MOVE_POINTS: u64 = 200;

impl<S: EventSink> Turn<'_, S> {
    #[cold]
    pub fn finale(&mut self) {
        self.emit(Event::FinaleBegan);
        self.finale_cascade(self.game.board.free(self.game.board.specials), Cause::Leftover);
        let moves = self.game.spare_moves();
        match self.level.rules {
            RuleSet::Classic => self.pop_pieces(moves),
            RuleSet::Lively => self.make_blasters(moves),
        }
    }

    fn pop_pieces(&mut self, moves: u32) {
        let free = self.game.board.free(self.game.board.pieces());
        let mut popped = CellSet::EMPTY;
        for _ in 0..moves * POPS_PER_MOVE {
            let Some(cell) = (free - popped).pick(&mut self.game.rng) else { break };
            popped |= CellSet::of(cell);
        }
        self.finale_cascade(popped, Cause::SpareMove);
    }

    fn make_blasters(&mut self, moves: u32) {
        let plain = self.game.board.free(self.game.board.plain());
        let mut made = CellSet::EMPTY;
        for _ in 0..moves {
            let Some(cell) = (plain - made).pick(&mut self.game.rng) else { break };
            let Some(color) = self.game.board.color_at(cell) else { break };
            let piece = Piece::Blaster(color, self.random_axis());
            self.game.board.put(cell, Content::Piece(piece));
            made |= CellSet::of(cell);
            self.spend_spare_moves(1, Some((cell, piece)));
        }
        if moves > made.len() {
            self.spend_spare_moves(moves - made.len(), None);
        }
        self.finale_cascade(made, Cause::Leftover);
    }

    fn spend_spare_moves(&mut self, moves: u32, blaster: Option<(Cell, Piece)>) {
        let points = u64::from(moves) * SPARE_MOVE_POINTS;
        self.game.tally.score += points;
        self.emit(Event::SpareMoves { moves, blaster, points });
    }

    fn finale_cascade(&mut self, cells: CellSet, cause: Cause) {
        if !cells.is_empty() {
            self.wave = 0;
            self.strike_wave(cells, cause);
            self.cascade();
        }
    }
}
