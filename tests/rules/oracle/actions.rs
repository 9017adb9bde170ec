//! Swaps, firings, boosters and the clock, and how a game is won or lost.

use super::Oracle;
use super::hits::Blow;
use super::waves::{Opening, Wave};
use hedgerow::rules::match3::{Action, Axis, Cause, Cell, Content, Event, Loss, Outcome, Piece, Status, Target};

impl Oracle<'_> {
    pub(super) fn act(&mut self, action: Action) -> Outcome {
        let boosters = self.level.spec().boosters;
        let (situation, outcome) = match action {
            Action::Continue => ("continue", self.buy_more()),
            _ if self.status != Status::Playing => ("after the end", Outcome::Ignored),
            Action::Swap { from, target } => ("swap", self.swap(from, target)),
            Action::Fire(cell) => ("fire", self.fire(cell)),
            Action::Wait { milliseconds } => ("wait", self.wait(milliseconds)),
            Action::Mallet(cell) if boosters => ("mallet", self.mallet(cell)),
            Action::Wand(cell, axis) if boosters => ("wand", self.wand(cell, axis)),
            Action::Glove { from, target } if boosters => ("glove", self.glove(from, target)),
            _ => ("forbidden booster", Outcome::Ignored),
        };
        self.coverage.note(match outcome {
            Outcome::Bounced => "bounced",
            Outcome::Ignored if !["after the end", "forbidden booster"].contains(&situation) => "ignored",
            _ => situation,
        });
        outcome
    }

    fn swap(&mut self, from: Cell, target: Cell) -> Outcome {
        if !self.grid.can_exchange(from, target) {
            return Outcome::Ignored;
        }
        if !self.grid.is_legal_swap(from, target) {
            self.expect(Event::Bounced { from, target });
            return Outcome::Bounced;
        }
        self.budget -= u64::from(!self.is_timed());
        self.exchange(from, target);
        self.after_waves();
        self.judge()
    }

    fn fire(&mut self, cell: Cell) -> Outcome {
        if !self.grid.at(cell).is_free_special() {
            if self.grid.at(cell).piece().is_some_and(Piece::is_special) {
                self.coverage.note("firing of a special that is not free");
            }
            return Outcome::Ignored;
        }
        self.budget -= u64::from(!self.is_timed());
        self.wave(Opening::Hits(&[cell], Cause::Fired));
        self.cascade();
        self.after_waves();
        self.judge()
    }

    fn glove(&mut self, from: Cell, target: Cell) -> Outcome {
        let changes_nothing =
            self.grid.at(from).content == self.grid.at(target).content && !self.grid.is_combo(from, target);
        if !self.grid.can_exchange(from, target) || changes_nothing {
            return Outcome::Ignored;
        }
        self.exchange(from, target);
        self.judge()
    }

    fn exchange(&mut self, from: Cell, target: Cell) {
        self.expect(Event::Swapped { from, target });
        self.grid.exchange(from, target);
        if self.grid.is_combo(from, target) {
            self.wave(Opening::Combo { from, target });
        } else if !self.grid.has_match() {
            self.settle();
        } else {
            self.wave(Opening::Groups { swapped: &[from, target] });
        }
        self.cascade();
    }

    fn mallet(&mut self, cell: Cell) -> Outcome {
        if !self.would_hurt(&Wave::default(), cell, Blow::Direct) {
            return Outcome::Ignored;
        }
        self.wave(Opening::Hits(&[cell], Cause::Mallet));
        self.cascade();
        self.judge()
    }

    fn wand(&mut self, cell: Cell, axis: Axis) -> Outcome {
        let Some(Piece::Plain(color)) = self.grid.at(cell).uncovered_piece() else { return Outcome::Ignored };
        let piece = Piece::Blaster(color, axis);
        self.expect(Event::Enchanted { cell, piece });
        self.grid.at_mut(cell).content = Content::Piece(piece);
        self.judge()
    }

    fn wait(&mut self, milliseconds: u64) -> Outcome {
        if !self.is_timed() {
            return Outcome::Ignored;
        }
        self.budget = self.budget.saturating_sub(milliseconds);
        if self.budget == 0 {
            self.lose(Loss::OutOfTime);
        }
        Outcome::Played
    }

    fn buy_more(&mut self) -> Outcome {
        if !self.may_continue() {
            return Outcome::Ignored;
        }
        self.continues += 1;
        self.budget += 5 * self.budget_per_move();
        self.status = Status::Playing;
        Outcome::Played
    }

    fn judge(&mut self) -> Outcome {
        if self.goals_met() {
            for goal in &self.level.spec().goals {
                self.coverage.note(&match goal.target {
                    Target::Element(kind) => format!("{kind:?} goal won"),
                    Target::Score => "score goal won".to_owned(),
                    Target::Specials => "specials goal won".to_owned(),
                    Target::Color(_) => "color goal won".to_owned(),
                });
            }
            self.finale();
            self.status = Status::Won;
            return Outcome::Played;
        }
        if self.doom.is_none() && self.grid.legal_swaps().next().is_none() {
            self.shuffle();
        }
        match self.doom {
            Some(loss) => self.lose(loss),
            None if self.budget == 0 => self.lose(Loss::OutOfMoves),
            None => {}
        }
        Outcome::Played
    }

    fn lose(&mut self, loss: Loss) {
        self.status = Status::Lost(loss);
        self.coverage.note(match loss {
            Loss::OutOfMoves => "out of moves",
            Loss::OutOfTime => "out of time",
            Loss::FuseBurnedOut => "fuse burned out",
            _ => "no swap left",
        });
    }
}
