//! Checks each step of a fall as it is told, and that nothing could move after the last.

use super::Oracle;
use super::grid::thing;
use hedgerow::rules::match3::{Cell, Content, Event, FallDirection, Kind, Piece};

impl Oracle<'_> {
    pub(super) fn settle(&mut self) {
        self.come_to_rest();
        let mut situation = "hedgehog walked after settling";
        while self.trails.iter().any(|trail| self.can_walk(trail)) {
            let before = self.checkpoint();
            self.walk_hedgehogs();
            let told = self
                .take_events(|event| matches!(event, Event::Walked { .. } | Event::Left { kind: Kind::Hedgehog, .. }));
            self.check_retelling(&before, &told);
            self.coverage.note(situation);
            situation = "hedgehog walked after settling again";
            self.come_to_rest();
        }
    }

    fn come_to_rest(&mut self) {
        let mut is_spawning = false;
        loop {
            let was_spawning = is_spawning;
            is_spawning = matches!(self.story.events.front(), Some(Event::Entered { .. }));
            if is_spawning && !was_spawning {
                self.check_spawners_that_act_together();
            }
            match self.story.events.front() {
                Some(&Event::Fell { from, to, direction }) => self.fall(from, to, direction),
                Some(&Event::Entered { cell, content }) => self.enter(cell, content),
                Some(&Event::Left { cell, kind: Kind::Acorn, points }) => self.collect_acorn(cell, points),
                _ => break,
            }
            self.story.events.pop_front();
        }
        for cell in self.grid.cells() {
            assert!(!self.holds_leaving_acorn(cell), "an acorn rests on the exit {cell}");
            if self.grid.at(cell).is_empty() {
                assert!(!self.can_fill_straight(cell), "{cell} could still be filled straight");
                let could_slide = [-1, 1].iter().any(|&side| self.may_slide(cell.offset(side, -1), cell));
                assert!(!could_slide, "something could still slide into {cell}");
                self.coverage.note("cell stayed empty");
            }
        }
    }

    fn fall(&mut self, from: Cell, to: Cell, direction: FallDirection) {
        assert!(self.grid.at(from).is_movable() && self.grid.at(to).is_empty(), "{from} to {to}");
        assert!(!self.holds_leaving_acorn(from), "an acorn went past the exit {from}");
        let situation = match direction {
            FallDirection::Portal => {
                assert_eq!(self.far_end_of(from), Some(to));
                if to.row < from.row { "upward portal" } else { "downward portal" }
            }
            FallDirection::Down => {
                assert_eq!((self.far_end_of(from), to), (None, from.offset(0, 1)));
                let mouth = self.mouth_of(to);
                assert!(!mouth.is_some_and(|mouth| self.passes_on(mouth, false)), "{to} is the portal's to fill");
                if mouth.is_some() { "fell into a far end" } else { "fell" }
            }
            FallDirection::Left | FallDirection::Right => {
                assert_eq!(to, from.offset(if direction == FallDirection::Left { -1 } else { 1 }, 1));
                assert!(self.may_slide(from, to), "{from} may not slide to {to}");
                assert!(!self.can_fill_straight(to), "a straight fall could have filled {to}");
                assert!(!self.grid.at(from.offset(0, 1)).is_empty(), "{from} could have fallen straight");
                assert!(
                    direction == FallDirection::Left || !self.may_slide(from, from.offset(-1, 1)),
                    "{from} could have gone left"
                );
                if direction == FallDirection::Left { "slid left" } else { "slid right" }
            }
        };
        self.coverage.note(situation);
        self.grid.exchange(from, to);
    }

    fn check_spawners_that_act_together(&self) {
        for event in &self.story.events {
            let Event::Entered { cell, .. } = *event else { break };
            let is_far_end = self.mouth_of(cell).is_some();
            assert!(!self.feeders_of(cell).any(|feeder| self.passes_on(feeder, is_far_end)), "{cell} spawned early");
        }
    }

    fn enter(&mut self, cell: Cell, content: Content) {
        assert!(self.is_spawner(cell) && self.grid.at(cell).is_empty(), "{cell} may not spawn");
        let drops = [(Kind::Acorn, "!"), (Kind::Pot, "pot"), (Kind::Snail, "snail"), (Kind::Key, "key")];
        let mut due = drops.into_iter().filter(|&(kind, _)| self.is_owed(kind) && self.needs_another(kind));
        if let Some((kind, token)) = due.next() {
            assert_eq!(content, thing(token));
            if due.next().is_some() {
                self.coverage.note("two kinds of drop were due");
            }
            self.dropped.push(kind);
            self.coverage.note(&format!("{kind:?} dropped"));
        } else if let Some(color) = self.queues[cell.column as usize].pop_front() {
            assert_eq!(content, Content::Piece(Piece::Plain(color)));
            self.coverage.note("queued piece entered");
        } else {
            assert!(matches!(content, Content::Piece(Piece::Plain(color)) if self.is_dealt(color)), "{content:?}");
        }
        self.grid.at_mut(cell).content = content;
    }

    fn collect_acorn(&mut self, cell: Cell, points: u64) {
        assert!(self.holds_leaving_acorn(cell));
        assert_eq!(points, 500);
        self.grid.at_mut(cell).content = Content::Empty;
        self.score += 500;
        self.achieve(Kind::Acorn);
    }

    fn is_owed(&self, kind: Kind) -> bool {
        let paid = self.dropped.iter().filter(|&&dropped| dropped == kind).count() as u32;
        self.level.spec().drop_interval(kind).is_some_and(|every| self.pieces_removed / every > paid)
    }

    fn holds_leaving_acorn(&self, cell: Cell) -> bool {
        let square = self.grid.at(cell);
        square.holds(Kind::Acorn) && square.cover.is_none() && self.level.spec().exits.contains(cell)
    }

    pub(super) fn is_spawner(&self, cell: Cell) -> bool {
        let is_topmost = || (0..cell.row).all(|row| self.grid.at(Cell::new(cell.column, row)).is_hole);
        self.level.spec().spawners.map_or_else(is_topmost, |spawners| spawners.contains(cell))
    }

    pub(super) fn far_end_of(&self, mouth: Cell) -> Option<Cell> {
        self.level.spec().portals.iter().find(|portal| portal.from == mouth).map(|portal| portal.to)
    }

    pub(super) fn mouth_of(&self, far_end: Cell) -> Option<Cell> {
        self.level.spec().portals.iter().find(|portal| portal.to == far_end).map(|portal| portal.from)
    }

    /// The cells whose way down leads to `cell`.
    pub(super) fn feeders_of(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let above = Some(cell.offset(0, -1)).filter(|&above| self.far_end_of(above).is_none());
        self.mouth_of(cell).into_iter().chain(above)
    }

    /// Whether something is in `cell`, or will fall straight into it, to go on from there.
    fn passes_on(&self, cell: Cell, count_new_pieces: bool) -> bool {
        let will_be_filled = || {
            (count_new_pieces && self.is_spawner(cell))
                || self.feeders_of(cell).any(|feeder| self.passes_on(feeder, count_new_pieces))
        };
        self.grid.at(cell).is_movable() || (self.grid.at(cell).is_empty() && will_be_filled())
    }

    fn can_fill_straight(&self, empty_cell: Cell) -> bool {
        self.passes_on(empty_cell, true)
    }

    fn may_slide(&self, from: Cell, to: Cell) -> bool {
        let is_open = self.grid.at(from).is_movable() && self.grid.at(to).is_empty();
        is_open && self.far_end_of(from).is_none() && !self.leads_to(to, from)
    }

    /// Whether any falls and slides lead from `start` to `goal`, were the board clear.
    pub(super) fn leads_to(&self, start: Cell, goal: Cell) -> bool {
        if self.level.spec().portals.is_empty() && start.row > goal.row {
            return false;
        }
        let (mut waiting, mut visited) = (vec![start], Vec::new());
        while let Some(cell) = waiting.pop() {
            if !self.grid.at(cell).is_hole && !visited.contains(&cell) {
                visited.push(cell);
                match self.far_end_of(cell) {
                    Some(far_end) => waiting.push(far_end),
                    None => waiting.extend([-1, 0, 1].map(|side| cell.offset(side, 1))),
                }
            }
        }
        visited.contains(&goal)
    }
}
