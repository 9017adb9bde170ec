//! How a wave spreads the meadow: along its groups, blasts and flights, to the cells whose pieces it removes.

use super::damage::ELEMENT_POINTS;
use super::turn::Turn;
use super::wave::Wave;
use super::{Board, Cell, CellSet, Change, EventSink, Kind};
use arrayvec::ArrayVec;

#[derive(Default)]
pub(super) struct MeadowSpread {
    /// The cells of everything that has started from the meadow.
    sown: CellSet,
    /// Each source that is off the meadow, and the cells that it reached. They are sown if the meadow reaches it later
    /// in the wave.
    waiting: ArrayVec<(Cell, CellSet), 100>,
}

impl MeadowSpread {
    #[inline]
    pub fn add_group(&mut self, cells: CellSet, board: &Board) {
        if cells.intersects(board.meadow) {
            self.sown |= cells;
        }
    }

    #[inline]
    pub fn add_blast(&mut self, source: Cell, cells: CellSet, board: &Board) {
        if board.meadow.is_empty() {
            return;
        }
        match self.waiting.iter_mut().find(|(earlier, _)| *earlier == source) {
            Some((_, reached)) => *reached |= cells,
            None => self.waiting.push((source, cells)),
        }
    }
}

impl Wave {
    /// Notes that a blast or flight of the wave's combo reached `cells`. It starts from both of the combo's cells.
    pub fn add_combo_blast(&mut self, cells: CellSet, board: &Board) {
        for source in self.combo {
            self.meadow.add_blast(source, cells | self.combo, board);
        }
    }
}

impl<S: EventSink> Turn<'_, S> {
    /// Spreads the meadow as far as the wave has taken it so far.
    pub fn spread_meadow(&mut self, wave: &mut Wave) {
        let MeadowSpread { sown, waiting } = &mut wave.meadow;
        loop {
            for (_, reached) in waiting.iter().filter(|&&(source, _)| self.game.board.meadow.contains(source)) {
                *sown |= *reached;
            }
            let grown = (*sown & wave.removed) - self.game.board.meadow;
            if grown.is_empty() {
                return;
            }
            for cell in grown {
                self.change(Change { counts: true, ..Change::to(cell, Kind::Meadow.fresh()) }, None, ELEMENT_POINTS);
            }
        }
    }
}
