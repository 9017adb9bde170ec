//! Gravity: pieces fall, spawners refill the board, and pieces slide diagonally, one cell at a time.
//!
//! This always ends: a level's fall paths have no cycle, so a piece can take only so many steps, and a spawner makes a
//! piece only in an empty cell.
//!
//! With one spawner and a chain of portals, a move can take hundreds of thousands of steps. So no step may cost more
//! for the number of portals or the length of a path.

mod occupancy;
mod spawn;

use super::cells::CellIndex;
use super::turn::Turn;
use super::{Cell, CellSet, Event, EventSink, FallDirection, Goes, Portal};
use occupancy::Occupancy;

impl<S: EventSink> Turn<'_, S> {
    /// Lets pieces fall, refills the board and walks hedgehogs, until nothing more can move.
    #[inline]
    pub fn settle(&mut self) {
        self.fall();
        while !self.level.spec().trails.is_empty() && self.walk_trails() {
            self.fall();
        }
    }

    fn fall(&mut self) {
        let (level, filled) = (self.level, self.game.board.movable());
        let empty = level.spec().cells - self.game.board.fixed() - filled;
        if empty.is_empty() && !self.game.board.falling.intersects(level.spec().exits) {
            return;
        }
        let mut occupancy = Occupancy::new(filled, empty, &level.fall_paths);
        let have_junctions = level.fall_paths.have_junctions;
        let mut may_owe_drops = !level.drops.is_empty();
        loop {
            self.let_acorns_leave(&mut occupancy);
            if occupancy.empty.is_empty() {
                return;
            }
            let fell = self.fall_straight(&mut occupancy);
            // Where fall paths merge, a new piece could take a cell that a falling one is heading for, so spawning
            // waits until nothing falls. On other levels both happen in the same step.
            if fell && have_junctions {
                continue;
            }
            let spawned = self.refill(&mut occupancy, &mut may_owe_drops);
            if !fell && !spawned && !self.slide_one(&mut occupancy) {
                return;
            }
        }
    }

    /// Spawns a row of pieces, and goes on with the next for as long as they all land at once. Returns false if none
    /// was spawned.
    // Inlined always, as `spawn` is.
    #[inline(always)]
    fn refill(&mut self, occupancy: &mut Occupancy, may_owe_drops: &mut bool) -> bool {
        let (fall_paths, mut spawned) = (occupancy.fall_paths, false);
        while occupancy.empty.intersects(fall_paths.spawners) {
            let entered = self.spawn(occupancy, may_owe_drops);
            spawned |= !entered.is_empty();
            if !fall_paths.have_junctions || entered.is_empty() {
                break;
            }
            let unsettled = entered - (Self::quick_chutes(self.level) - self.game.board.falling);
            if unsettled.is_single() {
                self.fall_alone(unsettled, occupancy);
            }
            if !unsettled.is_empty() {
                break;
            }
        }
        spawned
    }

    /// A shortcut for one new piece on a board where nothing else can fall. It takes the same steps as it would in
    /// `fall_straight`, but the board is changed only once.
    fn fall_alone(&mut self, piece: CellSet, occupancy: &mut Occupancy) {
        let (spec, fall_paths) = (self.level.spec(), occupancy.fall_paths);
        let Some(start) = piece.indexes().next() else { return };
        let is_acorn = self.game.board.falling.intersects(piece) && self.leaves_at_exits(start.cell());
        let stops = spec.exits.only_if(is_acorn);
        let mut from = start;
        while !stops.intersects(from.set()) && occupancy.empty.intersects(fall_paths.next[from].set()) {
            let to = fall_paths.next[from];
            if fall_paths.portal_entrances.intersects(from.set()) {
                self.emit(Event::Fell { from: from.cell(), to: to.cell(), direction: FallDirection::Portal });
            } else if S::WANTS_DETAIL {
                self.emit(Event::Fell { from: from.cell(), to: to.cell(), direction: FallDirection::Down });
            }
            from = to;
        }
        if from != start {
            self.game.board.carry(start, from);
            occupancy.shift(piece, from.set());
        }
    }

    fn let_acorns_leave(&mut self, occupancy: &mut Occupancy) {
        for cell in self.game.board.falling & occupancy.filled & self.level.spec().exits {
            if let Some(acorn) = self.game.board.thing(cell).filter(|_| self.leaves_at_exits(cell)) {
                occupancy.shift(CellSet::of(cell), CellSet::EMPTY);
                self.send_off(cell, acorn.kind);
            }
        }
    }

    fn leaves_at_exits(&self, cell: Cell) -> bool {
        self.game.board.thing(cell).is_some_and(|thing| thing.kind.rule().goes == Goes::AtExit)
    }

    /// Moves everything that has room below it down by one cell. Returns whether anything moved.
    fn fall_straight(&mut self, occupancy: &mut Occupancy) -> bool {
        let fall_paths = occupancy.fall_paths;
        let arrived = self.pass_through_portals(occupancy);
        // A piece that has just come through a portal waits for the next step, so that an acorn cannot skip past the
        // cell where it would leave the board.
        let mut may_drop = occupancy.filled - fall_paths.portal_entrances - arrived;
        let above_empty = occupancy.empty.up();
        if !above_empty.intersects(may_drop) {
            return !arrived.is_empty();
        }
        let mut dropping = (above_empty & may_drop).with_stack_above(may_drop);
        let contested = dropping.down() & fall_paths.portal_exits;
        if !contested.is_empty() {
            may_drop -= self.reserved_exits(contested, occupancy).up();
            dropping = (above_empty & may_drop).with_stack_above(may_drop);
        }
        if S::WANTS_DETAIL {
            for from in dropping.into_iter().rev() {
                self.emit(Event::Fell { from, to: from.offset(0, 1), direction: FallDirection::Down });
            }
        }
        if !dropping.is_empty() {
            self.game.board.lower(dropping);
            occupancy.shift(dropping, dropping.down());
        }
        !(dropping | arrived).is_empty()
    }

    /// Moves pieces through portals, in the order in which the level lists them. Returns the exits that were filled.
    #[inline]
    fn pass_through_portals(&mut self, occupancy: &mut Occupancy) -> CellSet {
        let (mut arrived, mut first) = (CellSet::EMPTY, 0);
        while let Some(index) = occupancy.next_ready_portal(first) {
            let Portal { from, to } = self.level.spec().portals[index as usize];
            let (from, to) = (from.index(), to.index());
            if !arrived.intersects(from.set()) {
                self.step(occupancy, from, to, FallDirection::Portal);
                arrived |= to.set();
            }
            first = index + 1;
        }
        arrived
    }

    /// Those of `exits` that are kept for a piece which is at their entrance, or still falling towards it.
    #[cold]
    fn reserved_exits(&self, exits: CellSet, occupancy: &Occupancy) -> CellSet {
        let (portals, fall_paths) = (&self.level.spec().portals, occupancy.fall_paths);
        // Only a piece with an empty cell ahead of it can be on its way anywhere.
        let mut starts = (occupancy.filled - fall_paths.portal_entrances) & occupancy.empty.up();
        let mut first = 0;
        while let Some(index) = occupancy.next_ready_portal(first) {
            starts |= CellSet::of(portals[index as usize].from);
            first = index + 1;
        }
        let coming = occupancy.filled | fall_paths.downstream(starts, occupancy.empty);
        exits
            .into_iter()
            .filter(|&exit| coming.contains(portals[usize::from(fall_paths.portal_to[exit])].from))
            .collect()
    }

    /// Slides one piece diagonally, into the first cell in reading order that can take one. Sliding one at a time keeps
    /// straight falls ahead of slides, and reading order makes a piece with a choice go left.
    fn slide_one(&mut self, occupancy: &mut Occupancy) -> bool {
        let fall_paths = &self.level.fall_paths;
        let by_going_left = (occupancy.filled & fall_paths.may_slide_left).down().left();
        let by_going_right = (occupancy.filled & fall_paths.may_slide_right).down().right();
        let Some(to) = ((by_going_left | by_going_right) & occupancy.empty).indexes().next() else { return false };
        let (side, direction) =
            if by_going_left.intersects(to.set()) { (1, FallDirection::Left) } else { (-1, FallDirection::Right) };
        self.step(occupancy, to.offset(side, -1), to, direction);
        true
    }

    #[inline]
    fn step(&mut self, occupancy: &mut Occupancy, from: CellIndex, to: CellIndex, direction: FallDirection) {
        self.game.board.carry(from, to);
        occupancy.shift(from.set(), to.set());
        self.emit(Event::Fell { from: from.cell(), to: to.cell(), direction });
    }
}
