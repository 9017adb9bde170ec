//! How far the meadow spreads in a wave, and which cells a goal of "all" wants it on.

use super::Oracle;
use super::grid::{Square, beside, in_reading_order, reachable, thing};
use super::waves::Wave;
use hedgerow::rules::match3::{Cell, Kind};

/// A group, blast or flight. If any cell that it starts `from` is meadow, it spreads that `over` its own cells.
pub struct Sweep {
    pub by: &'static str,
    pub from: Vec<Cell>,
    pub over: Vec<Cell>,
}

impl Oracle<'_> {
    /// The cells that the wave's hits so far will turn into meadow.
    pub(super) fn new_meadow(&self, wave: &Wave) -> Vec<Cell> {
        let lost_its_piece = |&cell: &Cell| wave.removed.iter().any(|&(removed, _)| removed == cell);
        let onwards = |cell: Cell| {
            let sweeps = wave.sweeps.iter().filter(|sweep| sweep.from.contains(&cell));
            sweeps.flat_map(|sweep| sweep.over.iter().copied()).filter(lost_its_piece).collect()
        };
        let meadow = reachable(self.grid.cells_where(|square| square.is_meadow), onwards);
        in_reading_order(meadow.into_iter().filter(|&cell| !self.grid.at(cell).is_meadow).collect())
    }

    pub(super) fn spread_meadow(&mut self, wave: &Wave) {
        let new = self.new_meadow(wave);
        for sweep in wave.sweeps.iter().filter(|sweep| sweep.over.iter().any(|cell| new.contains(cell))) {
            if sweep.from.iter().any(|&cell| self.grid.at(cell).is_meadow) {
                self.coverage.note(&format!("meadow spread by a {}", sweep.by));
            } else if sweep.from.iter().any(|cell| new.contains(cell)) {
                self.coverage.note("meadow spread from new meadow");
            }
        }
        for cell in new {
            self.grid.at_mut(cell).is_meadow = true;
            self.score += 50;
            self.achieve(Kind::Meadow);
        }
    }

    pub(super) fn find_cells_for_pieces(&self) -> Vec<Cell> {
        let starts = |test: &dyn Fn(Square) -> bool| {
            let has_one = |&cell: &Cell| test(self.grid.at(cell)) || (self.is_spawner(cell) && self.can_clear(cell));
            self.grid.cells().filter(has_one).collect::<Vec<_>>()
        };
        // A mole that survives a hit leaves a piece where it was.
        let can_move = |square: Square| square.holds(Kind::Mole) && square.content != thing("mole");
        let pieces = starts(&|square| square.piece().is_some() || can_move(square));
        let things = starts(&Square::holds_falling_thing);
        let cells_for_things = reachable(things, |cell| self.ways_on_from(cell));
        reachable(pieces, |cell| {
            let swaps = beside(cell).into_iter().filter(|other| cells_for_things.contains(other));
            self.ways_on_from(cell).into_iter().chain(swaps).collect()
        })
    }

    /// A piece anywhere else could take the meadow to a cell that the goal does not count.
    pub(super) fn check_that_pieces_keep_to_their_cells(&self) {
        for cell in self.grid.cells_where(|square| square.piece().is_some()) {
            assert!(self.cells_for_pieces.contains(&cell), "no piece was expected ever to reach {cell}");
        }
    }

    fn can_clear(&self, cell: Cell) -> bool {
        let square = self.grid.at(cell);
        !square.is_hole && !matches!(square.thing(), Some(Kind::Bush | Kind::Shed | Kind::Hive))
    }

    /// Where a fall, slide, portal or belt could take what is in `cell`, once all that can go has gone.
    fn ways_on_from(&self, cell: Cell) -> Vec<Cell> {
        let mut ways = vec![self.far_end_of(cell).unwrap_or(cell.offset(0, 1))];
        if self.far_end_of(cell).is_none() {
            ways.extend([-1, 1].map(|side| cell.offset(side, 1)).into_iter().filter(|&to| !self.leads_to(to, cell)));
        }
        for belt in &self.level.spec().belts {
            if belt.contains(&cell) && belt.iter().all(|&on| self.can_clear(on)) {
                ways.extend(belt);
            }
        }
        ways.into_iter().filter(|&to| self.can_clear(to)).collect()
    }
}
