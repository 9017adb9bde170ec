//! What a hit does to a cell. Each function here both changes the game and tells of it, so the two cannot disagree.

use super::turn::Turn;
use super::wave::Wave;
use super::{
    Cause, Cell, CellSet, Change, Damage, Element, Event, EventSink, HurtBy, Kind, OnGone, OnHit, Shape, Slot,
};

const PIECE_POINTS: u64 = 10;
/// For each hit that does something to an element.
pub(super) const ELEMENT_POINTS: u64 = 50;

impl<S: EventSink> Turn<'_, S> {
    /// Gives a direct hit to each of `cells` that has not been hit in this wave.
    #[inline]
    pub fn strike(&mut self, wave: &mut Wave, cells: CellSet, cause: Cause) {
        let fresh = cells & wave.unhit;
        self.remove_pieces(wave, fresh & wave.free, cause);
        for cell in fresh - wave.free {
            if let Some((owner, element)) = self.game.board.exposed(cell)
                && element.is_hurt_by_direct_hits()
                && wave.unhit.contains(cell)
            {
                self.hit_element(wave, cell, owner, element, cause);
            }
        }
    }

    /// Gives the side hits that come from the `removed` pieces.
    #[inline]
    pub fn strike_beside(&mut self, wave: &mut Wave, removed: CellSet) {
        let board = &self.game.board;
        let targets = (board.things() | board.covered) & wave.unhit;
        if targets.is_empty() {
            return;
        }
        for cell in removed.neighbors() & targets {
            let board = &self.game.board;
            let Some((owner, element)) = board.exposed(cell) else { continue };
            let sources = match (element.kind.rule().hurt_by, element.color) {
                (HurtBy::DirectOrSide, _) => removed,
                (HurtBy::DirectOrOwnColor, Some(color)) => removed & board.of_color(color),
                _ => continue,
            };
            if let Some(piece) = (CellSet::of(cell).neighbors() & sources).first()
                && element.is_hurt_by_direct_hits()
                && wave.unhit.contains(cell)
            {
                self.hit_element(wave, cell, owner, element, Cause::Beside { piece });
            }
        }
    }

    #[inline]
    fn remove_pieces(&mut self, wave: &mut Wave, cells: CellSet, cause: Cause) {
        let points = PIECE_POINTS * u64::from(self.wave);
        if S::WANTS_DETAIL {
            for cell in cells {
                let tell = |turn: &mut Self, damage, points| {
                    turn.emit(Event::Hit { cell, cause, depth: wave.depth, damage, points });
                };
                if let Some(piece) = self.game.board.content(cell).piece() {
                    tell(self, Damage::Removed(piece), points);
                }
                if let layers @ 1.. = self.game.board.frost_at(cell) {
                    let change = Change::wear(cell, Kind::Frost.with(layers), 1);
                    tell(self, Damage::Element(change), ELEMENT_POINTS);
                }
            }
        }
        let (game, count) = (&mut *self.game, u64::from(cells.len()));
        wave.unhit -= cells;
        wave.removed |= cells;
        wave.primed |= cells & game.board.specials;
        game.tally.score += count * points;
        game.pieces_removed += count;
        for &color in &self.level.goal_colors {
            game.tally.colors[color as usize] += u64::from((game.board.of_color(color) & cells).len());
        }
        let [frost, thick] = &mut game.board.frost;
        let peeled = cells & *frost;
        if !peeled.is_empty() {
            let thawed = peeled - *thick;
            *frost -= thawed;
            *thick -= peeled;
            wave.thawed |= thawed;
            game.tally.score += u64::from(peeled.len()) * ELEMENT_POINTS;
            game.tally.achieve(Kind::Frost, thawed.len());
        }
    }

    /// `owner` is the cell that holds the state of the element that is hit at `cell`.
    fn hit_element(&mut self, wave: &mut Wave, cell: Cell, owner: Cell, element: Element, cause: Cause) {
        let (rule, here, most) = (element.kind.rule(), CellSet::of(cell), *element.kind.counts().end());
        wave.unhit -= here;
        self.elements_hit |= here;
        let mut change = match rule.on_hit {
            OnHit::Wear => Change::wear(owner, element, 1),
            OnHit::Refill => Change::to(owner, element.with(most)),
            OnHit::Yield => Change { counts: true, ..Change::to(owner, element) },
            OnHit::Throw(_) => {
                wave.throwers |= here;
                Change::to(owner, element)
            }
            OnHit::Charge if element.count < most => Change::to(owner, element.with(element.count + 1)),
            OnHit::Charge => {
                wave.flights.send(cell);
                Change::to(owner, element.with(0))
            }
        };
        let next_head = if rule.shape == Shape::Chain { self.next_in_chain(cell) } else { None };
        change.counts &= next_head.is_none();
        self.apply(change, ELEMENT_POINTS);
        let damage = Damage::Element(change);
        self.emit(Event::Hit { cell, cause, depth: wave.depth, damage, points: ELEMENT_POINTS });
        if let Some(next) = next_head {
            wave.unhit -= CellSet::of(next);
            self.change(Change::to(next, element), Some(cell), 0);
        }
        if change.after.is_none() {
            self.on_gone(wave, cell, owner, element.kind);
        }
    }

    fn next_in_chain(&self, cell: Cell) -> Option<Cell> {
        let mut links = self.level.spec().caterpillars.iter().flat_map(|chain| chain.windows(2));
        links.find(|link| link[0] == cell).map(|link| link[1])
    }

    fn on_gone(&mut self, wave: &mut Wave, hit: Cell, owner: Cell, kind: Kind) {
        let (rule, here) = (kind.rule(), CellSet::of(owner));
        self.kinds_removed |= 1 << kind as u64;
        if rule.slot == Slot::Cover {
            wave.uncovered |= here;
        }
        if rule.shape == Shape::Square {
            for cell in here.with_squares() - here {
                self.change(Change { cell, kind: Kind::SquarePart, after: None, counts: false }, Some(hit), 0);
            }
        }
        match rule.on_gone {
            OnGone::Nothing => {}
            OnGone::Explode => wave.primed |= here,
            OnGone::Unlock => wave.unlockers |= here,
        }
    }

    /// Makes a change that is not a hit. `source` is the cell that caused it, if one did.
    pub fn change(&mut self, change: Change, source: Option<Cell>, points: u64) {
        self.apply(change, points);
        self.emit(Event::Changed { change, source, points });
    }

    #[inline]
    fn apply(&mut self, change: Change, points: u64) {
        self.game.board.set_element(change.cell, change.kind, change.after);
        self.game.tally.achieve(change.kind, change.counts.into());
        self.game.tally.score += points;
    }
}
