//! Plays one action from start to finish. The other modules (`wave`, `fall`, `shuffle` and so on) add their steps as
//! methods of `Turn`.

use super::after_hits::PRIZE_POINTS;
use super::{
    Action, Axis, Cause, Cell, CellSet, Content, Element, Event, EventSink, Game, Goes, Kind, Level, Limit, Loss,
    OnGone, Outcome, Piece, Status, Swaps, Target,
};

const CONTINUE_MOVES: u32 = 5;

pub(super) struct Turn<'a, S> {
    pub game: &'a mut Game,
    pub level: &'a Level,
    sink: &'a mut S,
    /// The number of the latest wave.
    pub wave: u32,
    /// The game is lost for this reason at the end of the turn, unless the goals are met by then.
    pub pending_loss: Option<Loss>,
    /// The cells where an element has been hit in this turn.
    pub elements_hit: CellSet,
    /// A bit for each kind of which a hit has removed one in this turn.
    pub kinds_removed: u64,
}

impl<'a, S: EventSink> Turn<'a, S> {
    pub fn new(game: &'a mut Game, level: &'a Level, sink: &'a mut S) -> Self {
        Self { game, level, sink, wave: 0, pending_loss: None, elements_hit: CellSet::EMPTY, kinds_removed: 0 }
    }

    pub fn play(mut self, action: Action) -> Outcome {
        let boosters = self.level.spec().boosters;
        match action {
            _ if !self.game.is_of(self.level) => Outcome::Ignored,
            Action::Continue => self.buy_more_moves(),
            _ if self.game.status != Status::Playing => Outcome::Ignored,
            Action::Swap { from, target } => self.swap(from, target),
            Action::Fire(cell) => self.fire_special(cell),
            Action::Wait { milliseconds } => self.wait(milliseconds),
            Action::Mallet(cell) if boosters => self.mallet(cell),
            Action::Wand(cell, axis) if boosters => self.wand(cell, axis),
            Action::Glove { from, target } if boosters => self.glove(from, target),
            Action::Mallet(_) | Action::Wand(..) | Action::Glove { .. } => Outcome::Ignored,
        }
    }

    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.sink.on_event(event, &self.game.board);
    }

    pub fn goals_met(&self) -> bool {
        self.level.spec().goals.iter().all(|&goal| self.game.remaining(goal) == 0)
    }

    pub fn random_axis(&mut self) -> Axis {
        if self.game.rng.below(2) == 0 { Axis::Row } else { Axis::Column }
    }

    /// Calls `change` for each element of `kind` that is on the board now, in reading order.
    pub fn change_each(&mut self, kind: Kind, mut change: impl FnMut(&mut Self, Cell, Element)) {
        for cell in self.game.board.cells_of(kind) {
            if let Some(element) = self.game.board.thing(cell) {
                change(self, cell, element);
            }
        }
    }

    /// Whether a goal, or a door, needs more of `kind` than the board holds.
    pub fn needs_more(&self, kind: Kind) -> bool {
        let on_board = self.game.tally.left(kind);
        let mut goals = self.level.spec().goals.iter().filter(|goal| goal.target == Target::Element(kind));
        if goals.any(|&goal| self.game.remaining(goal) > on_board.into()) {
            return true;
        }
        let needs_more = |door| self.game.board.elements(door).any(|(_, door)| door.count > on_board);
        kind.rule().on_gone == OnGone::Unlock
            && self.level.kinds_where(|rule| rule.goes == Goes::By(kind)).any(needs_more)
    }

    /// Puts a new element in `cell`, in place of any piece there.
    pub fn add_element(&mut self, cell: Cell, kind: Kind) -> Element {
        self.game.board.set(cell, Content::Element(kind.fresh()));
        self.game.tally.note_arrival(kind);
        kind.fresh()
    }

    /// Takes an element that has reached the end of its way off the board.
    pub fn send_off(&mut self, cell: Cell, kind: Kind) {
        self.game.board.set(cell, Content::Empty);
        self.game.tally.achieve(kind, 1);
        self.game.tally.score += PRIZE_POINTS;
        self.emit(Event::Left { cell, kind, points: PRIZE_POINTS });
    }

    fn swap(&mut self, from: Cell, target: Cell) -> Outcome {
        if !self.can_exchange(from, target) {
            return Outcome::Ignored;
        }
        if !self.game.swaps.contains(from, target) {
            self.emit(Event::Bounced { from, target });
            return Outcome::Bounced;
        }
        self.exchange(from, target);
        self.resolve_swap(from, target);
        self.finish_move()
    }

    fn fire_special(&mut self, cell: Cell) -> Outcome {
        if !self.game.firings().contains(cell) {
            return Outcome::Ignored;
        }
        self.firing_wave(cell);
        self.cascade();
        self.finish_move()
    }

    fn finish_move(&mut self) -> Outcome {
        if let Limit::Moves(_) = self.level.spec().limit {
            self.game.budget = self.game.budget.saturating_sub(1);
        }
        self.after_waves();
        self.finish()
    }

    fn glove(&mut self, from: Cell, target: Cell) -> Outcome {
        let board = &self.game.board;
        let alike = board.content(from) == board.content(target) && !board.specials().contains(from);
        if !self.can_exchange(from, target) || alike {
            return Outcome::Ignored;
        }
        self.exchange(from, target);
        if self.game.swaps.contains(from, target) {
            self.resolve_swap(from, target);
        } else {
            self.settle();
            self.cascade();
        }
        self.finish()
    }

    fn mallet(&mut self, cell: Cell) -> Outcome {
        let board = &self.game.board;
        let is_piece = board.pieces().contains(cell);
        if !board.exposed(cell).map_or(is_piece, |(_, element)| element.is_hurt_by_direct_hits()) {
            return Outcome::Ignored;
        }
        self.strike_wave(CellSet::of(cell), Cause::Mallet);
        self.cascade();
        self.finish()
    }

    fn wand(&mut self, cell: Cell, axis: Axis) -> Outcome {
        let board = &self.game.board;
        let (Content::Piece(Piece::Plain(color)), false) = (board.content(cell), board.covered.contains(cell)) else {
            return Outcome::Ignored;
        };
        let piece = Piece::Blaster(color, axis);
        self.game.board.set(cell, Content::Piece(piece));
        self.emit(Event::Enchanted { cell, piece });
        self.finish()
    }

    fn wait(&mut self, milliseconds: u64) -> Outcome {
        let Limit::Seconds(_) = self.level.spec().limit else { return Outcome::Ignored };
        self.game.budget = self.game.budget.saturating_sub(milliseconds.try_into().unwrap_or(u32::MAX));
        if self.game.budget == 0 {
            self.game.status = Status::Lost(Loss::OutOfTime);
        }
        Outcome::Played
    }

    fn buy_more_moves(&mut self) -> Outcome {
        if !self.game.can_continue(self.level) {
            return Outcome::Ignored;
        }
        self.game.continues += 1;
        self.game.budget = CONTINUE_MOVES * self.level.spec().limit.per_move();
        self.game.status = Status::Playing;
        Outcome::Played
    }

    fn can_exchange(&self, from: Cell, target: Cell) -> bool {
        let movable = self.game.board.movable();
        from.steps_to(target) == 1 && movable.contains(from) && movable.contains(target)
    }

    fn exchange(&mut self, from: Cell, target: Cell) {
        self.game.board.exchange(from.index(), target.index());
        self.emit(Event::Swapped { from, target });
    }

    /// Plays the waves of a legal swap that has just been made.
    fn resolve_swap(&mut self, from: Cell, target: Cell) {
        if self.combo_wave(from, target) {
            self.cascade();
        } else {
            self.cascade_from(from.index().set() | target.index().set());
        }
    }

    /// Ends the turn once the board is at rest: checks for a win, shuffles if no swap is left, and checks for a loss.
    fn finish(&mut self) -> Outcome {
        if self.goals_met() {
            self.finale();
            self.game.swaps = Swaps::default();
            self.game.status = Status::Won;
            return Outcome::Played;
        }
        self.game.swaps = Swaps::on(&self.game.board, self.level.rules);
        // Shuffle even when the moves have run out, so that buying more moves always gives a playable board.
        if self.pending_loss.is_none() && self.game.swaps.is_empty() {
            self.shuffle();
            self.game.swaps = Swaps::on(&self.game.board, self.level.rules);
        }
        if let Some(loss) = self.pending_loss {
            self.game.status = Status::Lost(loss);
        } else if self.game.budget == 0 {
            self.game.status = Status::Lost(Loss::OutOfMoves);
        }
        Outcome::Played
    }
}
