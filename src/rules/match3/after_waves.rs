//! The steps that follow the last wave of a move: moles burrow, belts run, moss spreads, fuses count down, and then
//! snails and lanterns change.

use super::turn::Turn;
use super::{AfterMove, CellSet, Change, Content, Event, EventSink, Kind, Loss, Piece};

impl<S: EventSink> Turn<'_, S> {
    pub fn after_waves(&mut self) {
        let has_format_2 = self.level.format() > 1;
        if has_format_2 && self.undecided() {
            self.burrow();
        }
        if !self.level.spec().belts.is_empty() && self.undecided() {
            self.run_belts();
        }
        if !self.game.board.standing.is_empty() && self.undecided() {
            self.level.kinds_where(|rule| rule.after_move == AfterMove::Spread).for_each(|kind| self.spread(kind));
        }
        if !(self.game.board.fuses - self.game.board.covered).is_empty() && self.undecided() {
            self.burn_fuses();
        }
        if has_format_2 && self.undecided() {
            self.tick_counters();
        }
    }

    /// False once the goals are met, or a shuffle has failed.
    fn undecided(&self) -> bool {
        self.pending_loss != Some(Loss::NoSwapLeft) && !self.goals_met()
    }

    fn burrow(&mut self) {
        let (level, spec, board) = (self.level, self.level.spec(), &self.game.board);
        let burrows = |&cell: &_| board.thing(cell).is_some_and(|it| it.kind.rule().after_move == AfterMove::Burrow);
        let moles: CellSet = self.elements_hit.into_iter().filter(burrows).collect();
        if moles.is_empty() {
            return;
        }
        let paths = &level.fall_paths;
        let routes: CellSet = spec.belts.iter().chain(&spec.trails).flatten().copied().collect();
        let barred = paths.spawners | spec.exits | paths.portal_entrances | paths.portal_exits | routes;
        for from in moles {
            let board = &mut self.game.board;
            let Some(to) = (board.free(board.plain()) - barred).pick(&mut self.game.rng) else { continue };
            let (mole, piece) = (board.content(from), board.content(to));
            board.set(from, piece);
            board.set(to, mole);
            self.emit(Event::Burrowed { from, to });
        }
        self.settle();
        self.cascade();
    }

    fn run_belts(&mut self) {
        let mut belts = CellSet::EMPTY;
        for belt in self.level.belts.iter() {
            if !belt.cells.intersects(self.game.board.fixed()) {
                self.game.board.run_belt(belt);
                belts |= belt.cells;
            }
        }
        if !belts.is_empty() {
            self.emit(Event::BeltsRan { belts });
            self.settle();
            self.cascade();
        }
    }

    /// The board need not settle afterwards: moss leaves no cell empty and completes no match.
    fn spread(&mut self, kind: Kind) {
        if self.kinds_removed & 1 << kind as u64 != 0 || self.game.tally.left(kind) == 0 {
            return;
        }
        let board = &self.game.board;
        let patch = board.cells_of(kind);
        let Some(to) = board.free(patch.neighbors() & board.plain()).pick(&mut self.game.rng) else { return };
        let from = (CellSet::of(to).neighbors() & patch).first().unwrap_or(to);
        let element = self.add_element(to, kind);
        self.emit(Event::Spread { from, to, element });
    }

    fn burn_fuses(&mut self) {
        let board = &mut self.game.board;
        let fuses = board.fuses - board.covered;
        for cell in fuses {
            let Content::Piece(Piece::Fuse(color, moves)) = board.content(cell) else { continue };
            board.put(cell, Content::Piece(Piece::Fuse(color, moves.saturating_sub(1))));
            if moves <= 1 {
                self.pending_loss = Some(Loss::FuseBurnedOut);
            }
        }
        self.emit(Event::FusesBurned { fuses });
    }

    fn tick_counters(&mut self) {
        for kind in self.level.kinds_where(|rule| matches!(rule.after_move, AfterMove::Toggle | AfterMove::RunDown)) {
            self.change_each(kind, |turn, cell, element| {
                let count = match kind.rule().after_move {
                    _ if turn.game.board.covered.contains(cell) => return,
                    AfterMove::Toggle => 1 - element.count,
                    _ if element.count == 0 || turn.elements_hit.contains(cell) => return,
                    _ => element.count - 1,
                };
                turn.change(Change::to(cell, element.with(count)), None, 0);
            });
        }
    }
}
