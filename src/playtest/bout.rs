//! One whole game played by a bot.

use super::{Bot, Player};
use crate::rules::Fingerprint;
use crate::rules::match3::{Action, Board, Event, Game, Level, Sink, Status};

/// What a bot is taken to spend thinking before each swap on a timed level.
pub const SECONDS_A_SWAP: u32 = 2;
const THINKING: Action = Action::Wait { milliseconds: SECONDS_A_SWAP as u64 * 1000 };

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub won: bool,
    pub swaps: u32,
    pub spare_moves: u32,
    /// Moves that ended in one.
    pub shuffles: u32,
    pub score: u64,
    pub hash: u64,
}

impl Verdict {
    pub fn of_game(level: &Level, bot: Bot, seed: u64) -> Self {
        play_game(level, bot, seed, drop)
    }
}

/// Plays the deal of `seed` to its end, telling `record` each action.
pub fn play_game(level: &Level, bot: Bot, seed: u64, mut record: impl FnMut(Action)) -> Verdict {
    let mut bout = Bout::new(level, bot, seed);
    while bout.step(level, &mut record) {}
    bout.verdict(level)
}

/// A bot's game that can be put down after any swap.
pub struct Bout {
    seed: u64,
    pub game: Game,
    player: Player,
    pub swaps: u32,
    shuffles: u32,
}

impl Bout {
    pub fn new(level: &Level, bot: Bot, seed: u64) -> Self {
        Self { seed, game: Game::new(level, seed, &[]), player: Player::new(bot, seed), swaps: 0, shuffles: 0 }
    }

    /// Plays one swap. False if the game ended first.
    #[inline]
    pub fn step(&mut self, level: &Level, record: &mut impl FnMut(Action)) -> bool {
        let turn = take_turn(level, &mut self.game, |game| self.player.choose(level, game), record);
        self.swaps += u32::from(turn.is_some());
        self.shuffles += u32::from(turn == Some(true));
        turn.is_some()
    }

    /// The waves that `greedy` has played out in looking ahead.
    pub fn waves(&self) -> u64 {
        self.player.work.0
    }

    pub fn verdict(&self, level: &Level) -> Verdict {
        let Self { seed, ref game, swaps, shuffles, .. } = *self;
        let mut hash = Fingerprint::default();
        hash.add(seed);
        hash.add(game.hash());
        let won = game.status() == Status::Won;
        Verdict { won, swaps, spare_moves: game.spare_moves(level), shuffles, score: game.score(), hash: hash.value() }
    }
}

/// Plays one swap, after thinking about it if the level is timed. Gives whether the board was shuffled, or `None`
/// if the game ended before a swap could be made.
#[inline]
pub(super) fn take_turn(
    level: &Level,
    game: &mut Game,
    choose: impl FnOnce(&Game) -> Option<Action>,
    record: &mut impl FnMut(Action),
) -> Option<bool> {
    if game.status() == Status::Playing && game.milliseconds_left(level).is_some() {
        game.play(level, THINKING);
        record(THINKING);
    }
    let swap = (game.status() == Status::Playing).then(|| choose(game))??;
    let mut shuffled = Shuffled(false);
    game.play_heard(level, swap, &mut shuffled);
    record(swap);
    Some(shuffled.0)
}

struct Shuffled(bool);

impl Sink for Shuffled {
    const WANTS_DETAIL: bool = false;

    fn hear(&mut self, event: Event, _: &Board) {
        self.0 |= matches!(event, Event::Shuffled { .. });
    }
}
