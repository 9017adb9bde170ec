//! Leads the player through the win that they have been shown, move by move.

use crate::rules::match3::{Action, Outcome};

pub struct Guide {
    /// The moves still to be made, with the next last. Empty once the player has gone their own way.
    moves_left: Vec<Action>,
}

impl Guide {
    pub fn new(solution: &[Action]) -> Self {
        Self { moves_left: solution.iter().rev().copied().filter(|action| action.gesture().is_some()).collect() }
    }

    pub fn next_move(&self) -> Option<Action> {
        self.moves_left.last().copied()
    }

    /// The direction of a swap can decide where a special is made, so the guided swap is played as it was shown,
    /// whichever of its two pieces the player moves.
    pub fn aligned(&self, action: Action) -> Action {
        let Action::Swap { from, target } = action else { return action };
        self.next_move().filter(|&next| next == Action::Swap { from: target, target: from }).unwrap_or(action)
    }

    pub fn follow(&mut self, action: Action, outcome: Outcome) {
        match action {
            _ if outcome != Outcome::Played => {}
            Action::Wait { .. } => {}
            _ if self.next_move() == Some(action) => drop(self.moves_left.pop()),
            _ => self.moves_left.clear(),
        }
    }
}
