//! Falling, refilling and sliding, one cell at a time.
//!
//! This always ends: the level's ways hold no circle, so a piece can take only so many steps, and a spawner
//! makes a piece only where there is room.

use super::turn::Turn;
use super::{Cell, CellSet, Color, Content, Event, Piece, Portal, Sink, Target, Way};

const ACORN_POINTS: u64 = 500;

/// The cells that nothing fixed stands in, split by whether they hold something.
struct Room {
    loose: CellSet,
    empty: CellSet,
}

impl Room {
    fn shift(&mut self, left: CellSet, reached: CellSet) {
        self.loose = (self.loose - left) | reached;
        self.empty = (self.empty | left) - reached;
    }
}

impl<S: Sink> Turn<'_, S> {
    pub fn settle(&mut self) {
        let loose = self.game.board.movable();
        let mut room = Room { loose, empty: self.level.plan().cells - self.game.board.fixed() - loose };
        loop {
            self.let_acorns_leave(&mut room);
            if room.empty.is_empty() {
                return;
            }
            let fell = self.fall_straight(&mut room);
            // Where no new piece could take a hanging one's place, both can move in the same step.
            let entered = !(fell && self.level.ways.have_junctions) && self.spawn(&mut room);
            if !fell && !entered && !self.slide_one(&mut room) {
                return;
            }
        }
    }

    fn let_acorns_leave(&mut self, room: &mut Room) {
        for cell in self.game.board.acorns & self.level.plan().exits {
            self.game.board.take(CellSet::of(cell));
            room.shift(CellSet::of(cell), CellSet::EMPTY);
            self.game.tally.add(Target::Acorns, 1_u32);
            self.game.tally.add(Target::Score, ACORN_POINTS);
            self.tell(Event::AcornLeft { cell, points: ACORN_POINTS });
        }
    }

    /// Moves everything that hangs by one cell. False if nothing does.
    fn fall_straight(&mut self, room: &mut Room) -> bool {
        let (arrived, reserved) = self.pass_through_portals(room);
        let may_drop = room.loose - self.level.ways.portal_mouths - arrived - reserved.up();
        let dropping = room.empty.with_stack_above(may_drop) & may_drop;
        if S::WANTS_DETAIL {
            for from in dropping.into_iter().rev() {
                self.tell(Event::Fell { from, to: from.offset(0, 1), way: Way::Down });
            }
        }
        if !dropping.is_empty() {
            self.game.board.lower(dropping);
            room.shift(dropping, dropping.down());
        }
        !(dropping | arrived).is_empty()
    }

    /// Gives the far ends that were just filled, and those that wait for something on its way to their portal.
    #[inline]
    fn pass_through_portals(&mut self, room: &mut Room) -> (CellSet, CellSet) {
        let level = self.level;
        let portals = &level.plan().portals;
        if portals.is_empty() {
            return (CellSet::EMPTY, CellSet::EMPTY);
        }
        let mut arrived = CellSet::EMPTY;
        for &Portal { from, to } in portals {
            if (room.loose - arrived).contains(from) && room.empty.contains(to) {
                self.step(room, from, to, Way::Portal);
                arrived |= CellSet::of(to);
            }
        }
        // An acorn must be seen at an exit before it goes on, so what has just arrived waits for the next step.
        let coming = room.loose.flood(|reached| level.ways.straight_from(reached, portals) & room.empty);
        (arrived, portals.iter().filter(|portal| coming.contains(portal.from)).map(|portal| portal.to).collect())
    }

    fn spawn(&mut self, room: &mut Room) -> bool {
        let mut spawners = room.empty & self.level.ways.spawners;
        if !self.level.plan().portals.is_empty() {
            spawners -= self.far_ends_fed_by(spawners, room);
        }
        for cell in spawners {
            let content = if self.acorn_is_due() {
                self.game.board.put(cell, Content::Acorn);
                Content::Acorn
            } else {
                let color = self.next_color(cell.column as usize);
                self.game.board.paint(CellSet::of(cell), color);
                Content::Piece(Piece::Plain(color))
            };
            self.tell(Event::Entered { cell, content });
        }
        room.shift(CellSet::EMPTY, spawners);
        !spawners.is_empty()
    }

    /// A far end's own spawner comes last, so it waits for what other spawners are about to send it.
    fn far_ends_fed_by(&self, spawners: CellSet, room: &Room) -> CellSet {
        let portals = &self.level.plan().portals;
        let onward = |cells| self.level.ways.straight_from(cells, portals) & room.empty;
        onward(spawners).flood(onward) & portals.iter().map(|portal| portal.to).collect()
    }

    /// Spends the credit for an acorn if there is enough and one is needed.
    #[inline]
    fn acorn_is_due(&mut self) -> bool {
        let Some(every) = self.level.plan().acorn_every.map(u64::from) else { return false };
        let due = self.game.acorn_credit >= every && self.needs_more_acorns();
        if due {
            self.game.acorn_credit -= every;
        }
        due
    }

    #[inline]
    fn next_color(&mut self, column: usize) -> Color {
        let taken = &mut self.game.queued[column];
        let queued = self.level.plan().queues[column].get(usize::from(*taken)).inspect(|_| *taken += 1);
        queued.copied().unwrap_or_else(|| self.level.random_color(&mut self.game.generator))
    }

    fn needs_more_acorns(&self) -> bool {
        let on_board = self.game.board.acorns.len().into();
        self.level
            .plan()
            .goals
            .iter()
            .any(|&goal| goal.target == Target::Acorns && self.game.remaining(goal) > on_board)
    }

    /// Slides into the first cell in reading order that can take a slide. Going one at a time lets straight falls
    /// come first again after each, and going from the left makes a piece with a choice go left.
    fn slide_one(&mut self, room: &mut Room) -> bool {
        let ways = &self.level.ways;
        let by_going_left = (room.loose & ways.may_slide_left).down().left();
        let by_going_right = (room.loose & ways.may_slide_right).down().right();
        let Some(to) = ((by_going_left | by_going_right) & room.empty).first() else { return false };
        if by_going_left.contains(to) {
            self.step(room, to.offset(1, -1), to, Way::Left);
        } else {
            self.step(room, to.offset(-1, -1), to, Way::Right);
        }
        true
    }

    fn step(&mut self, room: &mut Room, from: Cell, to: Cell, way: Way) {
        self.game.board.exchange(from, to);
        room.shift(CellSet::of(from), CellSet::of(to));
        self.tell(Event::Fell { from, to, way });
    }
}
