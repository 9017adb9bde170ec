//! How much of each goal is left, counted afresh from the board and from the list of what has been achieved.

use super::Oracle;
use hedgerow::rules::match3::{Goal, Kind, Target};

impl Oracle<'_> {
    pub(super) fn remaining(&self, goal: Goal) -> u64 {
        let achieved = || self.achieved.iter().filter(|&&target| target == goal.target).count() as u64;
        match (goal.count, goal.target) {
            (Some(count), Target::Score) => count.saturating_sub(self.score),
            (Some(count), _) => count.saturating_sub(achieved()),
            (None, Target::Element(kind)) => self.left_on_board(kind),
            (None, _) => unreachable!("{goal:?} needs a count"),
        }
    }

    pub(super) fn goals_met(&self) -> bool {
        self.level.spec().goals.iter().all(|&goal| self.remaining(goal) == 0)
    }

    /// Whether a spawner or shed has reason to bring one more of `kind`.
    pub(super) fn needs_another(&self, kind: Kind) -> bool {
        let held = self.left_on_board(kind);
        if kind == Kind::Key {
            return self.grid.cells_holding(Kind::Door).iter().any(|&door| u64::from(self.grid.count_at(door)) > held);
        }
        self.level.spec().goals.iter().any(|&goal| goal.target == Target::Element(kind) && self.remaining(goal) > held)
    }

    pub(super) fn achieve(&mut self, kind: Kind) {
        self.achieved.push(Target::Element(kind));
        self.coverage.note(&format!("{kind:?} done"));
    }

    fn left_on_board(&self, kind: Kind) -> u64 {
        let left = match kind {
            Kind::Frost => self.grid.cells_where(|square| square.frost > 0).len(),
            Kind::Lock => self.grid.cells_where(|square| square.locks > 0).len(),
            Kind::Leaves => self.grid.cells_where(|square| square.cover.is_some_and(|over| over.kind == kind)).len(),
            Kind::Mist => self.banks.len(),
            Kind::Gnome => self.gnomes.len(),
            Kind::Meadow => self.cells_for_pieces.iter().filter(|&&cell| !self.grid.at(cell).is_meadow).count(),
            _ => self.grid.cells_holding(kind).len(),
        };
        left as u64
    }
}
