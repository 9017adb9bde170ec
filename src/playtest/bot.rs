//! The match-3 bots, and the hint, which is the strongest of them on a small budget.

use super::look_ahead::{LookAhead, firings};
use super::search::{Effort, best_move};
use super::work::{SLICE, Work};
use crate::rules::Rng;
use crate::rules::match3::{Action, Game, Level, Status};
use std::task::Poll;

/// Mixed into a bot's seed, so that the refills it imagines differ from the real ones of a game with the same seed.
const BOT_SALT: u64 = 0x0b07_0b07_0b07;
const SEARCH: Effort = Effort { waves: 20_000, max_cost: u64::MAX, replies: 2, wants_stars: true };
/// Small enough for a hint to be computed within one frame on a slow phone.
const HINT: Effort = Effort { waves: 400, max_cost: 4000, replies: 0, wants_stars: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Any legal swap, in either direction, or any firing.
    Random,
    /// Looks one move ahead at the goals, as a casual player does.
    Greedy,
    /// The strongest. It simulates each move several moves ahead, many times: see `search.rs`.
    Search,
}

/// A bot with its own random number generator. It never reads the game's, so it cannot foresee refills.
pub struct BotPlayer {
    bot: Bot,
    rng: Rng,
    /// The greedy bot's choice, while it is unfinished.
    look_ahead: Option<LookAhead>,
    /// The work of the greedy bot's choices so far.
    pub(super) work: Work,
}

impl BotPlayer {
    pub fn new(bot: Bot, seed: u64) -> Self {
        Self { bot, rng: Rng::new(seed ^ BOT_SALT), look_ahead: None, work: Work::default() }
    }

    /// The bot's next move, or `None` when the game is over or is not of this level.
    #[inline]
    pub fn choose(&mut self, level: &Level, game: &Game) -> Option<Action> {
        loop {
            if let Poll::Ready(action) = self.think(level, game) {
                return action;
            }
        }
    }

    /// Like [`Self::choose`], but the greedy bot stops after a slice of work. Ask again about the same `game`.
    #[inline]
    pub(super) fn think(&mut self, level: &Level, game: &Game) -> Poll<Option<Action>> {
        Poll::Ready(match self.bot {
            _ if !can_move(level, game) => None,
            Bot::Random => {
                let (swipes, firings) = (game.swaps().len() * 2, firings(level, game));
                let choice = self.rng.below(swipes + firings.len());
                match game.swaps().nth(choice / 2) {
                    Some((from, target)) if choice.is_multiple_of(2) => Some(Action::Swap { from, target }),
                    Some((target, from)) => Some(Action::Swap { from, target }),
                    None => firings.nth(choice - swipes).map(Action::Fire),
                }
            }
            Bot::Greedy => {
                let look_ahead = self.look_ahead.get_or_insert_with(|| LookAhead::new(self.rng.next_u64()));
                let until = self.work.cost() + SLICE;
                if !look_ahead.advance(level, game, &mut self.work, until) {
                    return Poll::Pending;
                }
                self.look_ahead.take().and_then(|done| done.best).map(|(action, _)| action)
            }
            Bot::Search => best_move(level, game, SEARCH, &mut self.rng, &mut Work::default()),
        })
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.look_ahead.is_some()
    }
}

/// A good move, if any is left. The same board always gets the same hint.
pub fn hint(level: &Level, game: &Game) -> Option<Action> {
    hint_and_its_cost(level, game).0
}

/// The cost is in ordinary waves.
pub fn hint_and_its_cost(level: &Level, game: &Game) -> (Option<Action>, u64) {
    if !can_move(level, game) {
        return (None, 0);
    }
    let mut work = Work::default();
    (best_move(level, game, HINT, &mut Rng::new(BOT_SALT), &mut work), work.cost())
}

/// With another level every move is ignored, so a search would never use up its budget.
#[inline]
fn can_move(level: &Level, game: &Game) -> bool {
    game.status() == Status::Playing && game.is_of(level)
}
