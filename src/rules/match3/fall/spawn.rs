//! Spawners, which refill the board with drops, queued pieces and random ones.

use super::occupancy::Occupancy;
use crate::rules::match3::cells::CellIndex;
use crate::rules::match3::turn::Turn;
use crate::rules::match3::{CellSet, Color, Content, Element, Event, EventSink, Kind, Level, Piece};

impl<S: EventSink> Turn<'_, S> {
    /// Returns the cells that hold the new pieces. It clears `may_owe_drops` on finding that none is due, because
    /// nothing that happens while pieces fall can make one due.
    // Inlined always, so that `occupancy` can stay in registers.
    #[inline(always)]
    pub(super) fn spawn(&mut self, occupancy: &mut Occupancy, may_owe_drops: &mut bool) -> CellSet {
        let fall_paths = occupancy.fall_paths;
        let mut spawners = occupancy.empty & fall_paths.spawners;
        // A spawner on a portal's exit waits for the new pieces that will come through that portal.
        if spawners.intersects(fall_paths.portal_exits) {
            let fed = fall_paths.downstream(spawners, occupancy.empty);
            spawners -= fed & fall_paths.portal_exits;
        }
        let (room, mut entered) = (occupancy.empty & Self::quick_chutes(self.level), CellSet::EMPTY);
        for spawner in spawners.indexes() {
            let drop = if *may_owe_drops { self.drop_owed(spawner) } else { None };
            *may_owe_drops = drop.is_some();
            let cell = if drop.is_some() || room.is_empty() { spawner } else { spawner.lowest_through(room) };
            let content = drop.map_or_else(|| Content::Piece(self.add_piece(cell)), Content::Element);
            self.emit(Event::Entered { cell: spawner.cell(), content });
            entered |= cell.set();
        }
        occupancy.shift(CellSet::EMPTY, entered);
        entered
    }

    /// The chutes in which a new piece is put straight where it will land. That needs a sink which is not told of drops.
    pub(super) fn quick_chutes(level: &Level) -> CellSet {
        level.fall_paths.chutes.only_if(!S::WANTS_DETAIL)
    }

    /// Puts the first kind that is owed and needed, if any, in `spawner`. It is then owed once less.
    #[inline]
    fn drop_owed(&mut self, spawner: CellIndex) -> Option<Element> {
        for &(index, every) in &self.level.drops {
            let kind = Kind::DROPPED[index];
            if self.game.pieces_removed - self.game.spent_on_drops[index] >= every && self.needs_more(kind) {
                self.game.spent_on_drops[index] += every;
                return Some(self.add_element(spawner.cell(), kind));
            }
        }
        None
    }

    /// Puts a piece in `cell`, of the next colour in its column's queue, or a random one once the queue is used up.
    #[inline]
    fn add_piece(&mut self, cell: CellIndex) -> Piece {
        let queued = if self.level.has_queues { self.take_queued(cell.cell().column as usize) } else { None };
        let color = queued.unwrap_or_else(|| self.level.random_color(&mut self.game.rng));
        self.game.board.paint(cell.set(), color);
        Piece::Plain(color)
    }

    fn take_queued(&mut self, column: usize) -> Option<Color> {
        let taken = &mut self.game.queued[column];
        let &color = self.level.spec().queues[column].get(usize::from(*taken))?;
        *taken += 1;
        Some(color)
    }
}
