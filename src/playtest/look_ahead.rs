//! The greedy bot's choice: it tries every move once, and takes the one that evaluates best.

use super::evaluate::{Evaluation, evaluate};
use super::work::Work;
use crate::rules::match3::{Action, CellSet, Game, Level};

/// The specials that a bot may fire. It fires none on a level of format 1, because saved deals hold only a seed, and
/// the bot must win them again as it did then.
#[inline]
pub fn firings(level: &Level, game: &Game) -> CellSet {
    if level.format() > 1 { game.firings() } else { CellSet::EMPTY }
}

/// The moves that a bot considers.
pub fn moves(level: &Level, game: &Game) -> impl Iterator<Item = Action> + use<> {
    game.legal_swaps().chain(firings(level, game).into_iter().map(Action::Fire))
}

/// The best move after a one-move look-ahead, and its evaluation. `future` seeds the imagined refills.
pub fn look_ahead(level: &Level, game: &Game, future: u64, work: &mut Work) -> Option<(Action, Evaluation)> {
    let mut look_ahead = LookAhead::new(future);
    look_ahead.advance(level, game, work, u64::MAX);
    look_ahead.best
}

/// A one-move look-ahead that can stop after any move that it tries, and go on later.
pub struct LookAhead {
    future: u64,
    tried: usize,
    pub best: Option<(Action, Evaluation)>,
}

impl LookAhead {
    pub fn new(future: u64) -> Self {
        Self { future, tried: 0, best: None }
    }

    /// Tries moves until `work` has cost `until`. Returns true once all have been tried. `game` must not change.
    pub fn advance(&mut self, level: &Level, game: &Game, work: &mut Work, until: u64) -> bool {
        let imagined = game.reseeded(self.future);
        for action in moves(level, game).skip(self.tried) {
            let mut after = imagined.clone();
            work.play(level, &mut after, action);
            let evaluation = evaluate(level, &after);
            if self.best.is_none_or(|(_, best)| evaluation >= best) {
                self.best = Some((action, evaluation));
            }
            self.tried += 1;
            if work.cost() >= until {
                return false;
            }
        }
        true
    }
}
