//! One whole game played by a bot.

use super::{Bot, BotPlayer};
use crate::rules::StateHasher;
use crate::rules::match3::{Action, Booster, Game, Level, Status};
use std::task::Poll;

/// On a timed level, the time that a bot is charged for each swap.
pub const SECONDS_PER_SWAP: u32 = 2;
const THINKING: Action = Action::Wait { milliseconds: SECONDS_PER_SWAP as u64 * 1000 };

/// The result of one game played by a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub won: bool,
    pub swaps: u32,
    pub spare_moves: u32,
    /// The number of moves that ended in a shuffle.
    pub shuffles: u32,
    pub score: u64,
    pub hash: u64,
}

impl GameResult {
    pub fn of_game(level: &Level, bot: Bot, seed: u64) -> Self {
        play_game(level, bot, seed, drop)
    }
}

/// Plays the deal of `seed` to its end, and passes each action to `record`.
pub fn play_game(level: &Level, bot: Bot, seed: u64, mut record: impl FnMut(Action)) -> GameResult {
    let mut bot_game = BotGame::new(level, bot, seed);
    while bot_game.step(level, &mut record) {}
    bot_game.result()
}

/// A bot's game that is played a slice at a time, so that its work can be spread over frames.
pub struct BotGame {
    seed: u64,
    pub game: Game,
    player: BotPlayer,
    pub swaps: u32,
    shuffles: u32,
}

impl BotGame {
    pub fn new(level: &Level, bot: Bot, seed: u64) -> Self {
        Self::with_boosters(level, bot, seed, &[])
    }

    pub fn with_boosters(level: &Level, bot: Bot, seed: u64, boosters: &[Booster]) -> Self {
        Self { seed, game: Game::new(level, seed, boosters), player: BotPlayer::new(bot, seed), swaps: 0, shuffles: 0 }
    }

    /// Works on the next swap, and plays it if it has been chosen. Returns false if the game ended before one could be
    /// made.
    #[inline]
    pub fn step(&mut self, level: &Level, record: &mut impl FnMut(Action)) -> bool {
        self.step_with(level, None, record)
    }

    /// Like [`Self::step`], but a `given` swap is played in place of the bot's own.
    #[inline]
    pub fn step_with(&mut self, level: &Level, given: Option<Action>, record: &mut impl FnMut(Action)) -> bool {
        let Self { game, player, .. } = self;
        if !player.is_thinking() && game.status() == Status::Playing && game.milliseconds_left(level).is_some() {
            game.play(level, THINKING);
            record(THINKING);
        }
        if game.status() != Status::Playing {
            return false;
        }
        let swap = match if given.is_some() { Poll::Ready(given) } else { player.think(level, game) } {
            Poll::Pending => return true,
            Poll::Ready(None) => return false,
            Poll::Ready(Some(swap)) => swap,
        };
        player.work.play(level, game, swap);
        record(swap);
        self.swaps += 1;
        self.shuffles += u32::from(player.work.shuffled);
        true
    }

    /// Takes one continue after a loss, and plays on to the end. False if the game allows none, or is lost again.
    pub fn wins_with_a_continue(mut self, level: &Level) -> bool {
        if !self.game.can_continue(level) {
            return false;
        }
        self.game.play(level, Action::Continue);
        while self.step(level, &mut drop) {}
        self.game.status() == Status::Won
    }

    /// The cost of its moves and of the greedy bot's looking ahead, in ordinary waves.
    pub fn waves(&self) -> u64 {
        self.player.work.cost()
    }

    /// Whether the bot is part-way through choosing a swap.
    pub fn is_thinking(&self) -> bool {
        self.player.is_thinking()
    }

    pub fn result(&self) -> GameResult {
        let Self { seed, ref game, swaps, shuffles, .. } = *self;
        let mut hash = StateHasher::default();
        hash.add(seed);
        hash.add(game.hash());
        let won = game.status() == Status::Won;
        GameResult { won, swaps, spare_moves: game.spare_moves(), shuffles, score: game.score(), hash: hash.value() }
    }
}
