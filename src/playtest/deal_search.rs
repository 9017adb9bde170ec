//! Finds fair deals. A deal is the game that a seed gives, and it is fair if a bot that cannot see the refills has won
//! it with no boosters but those that come with the deal. The replay of that win is called its proof. Only the seed is
//! chosen: the odds of refills never change.

use super::{Bot, BotGame, DEAL_COST};
use crate::rules::Rng;
use crate::rules::match3::{Action, Booster, Lesson, Level, LevelSpec, Replay, Status, StoredDeal};

/// A game that is not won in this many swaps is given up, however generous its limit.
pub const MAX_SWAPS: u32 = LevelSpec::MAX_DEAL_MOVES as u32;
/// The budget for rebuilding a proof from its seed, and for replaying stored deals. Each must fit in one frame. A
/// shipped level needs far less.
const MAX_REBUILD_WAVES: u64 = 15_000;

/// Tries random seeds until the bot wins one. It works in slices, so that it never blocks a frame.
pub struct DealSearch {
    seeds: Rng,
    trial: SeedTrial,
    /// Deals that have been lost so far.
    pub failures: u32,
    /// The work so far, in ordinary waves. Each takes about a microsecond on a desktop.
    pub waves: u64,
    /// The moves that were left at the end of the last proof.
    pub spare_moves: u32,
}

struct SeedTrial {
    seed: u64,
    boosters: &'static [Booster],
    bot_game: BotGame,
    actions: Vec<Action>,
}

impl DealSearch {
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::with_boosters(level, seed, &[])
    }

    /// Searches among the deals that start with `boosters`.
    pub fn with_boosters(level: &Level, seed: u64, boosters: &'static [Booster]) -> Self {
        let mut seeds = Rng::new(seed);
        Self {
            trial: SeedTrial::new(level, Bot::Greedy, next_seed(&mut seeds), boosters),
            seeds,
            failures: 0,
            waves: 0,
            spare_moves: 0,
        }
    }

    /// Does a slice of work, which plays one move at most, and returns the proof if that wins. `level` must be the one
    /// that was given to `new`.
    pub fn step(&mut self, level: &Level) -> Option<Replay> {
        let before = self.trial.bot_game.waves();
        if self.trial.step(level) {
            self.waves += (self.trial.bot_game.waves() - before).max(1);
            return None;
        }
        self.waves += DEAL_COST;
        if self.trial.is_won() {
            self.spare_moves = self.trial.bot_game.game.spare_moves();
        }
        let next_trial = SeedTrial::new(level, Bot::Greedy, next_seed(&mut self.seeds), self.trial.boosters);
        let proof = std::mem::replace(&mut self.trial, next_trial).into_proof(level);
        self.failures += u32::from(proof.is_none());
        proof
    }

    /// Steps until a deal is won or `keep_going` returns false.
    pub fn work(&mut self, level: &Level, mut keep_going: impl FnMut(&Self) -> bool) -> Option<Replay> {
        while keep_going(self) {
            if let Some(proof) = self.step(level) {
                return Some(proof);
            }
        }
        None
    }

    /// The seed being tried. It serves as a fallback if the caller gives up before any is won.
    pub fn seed(&self) -> u64 {
        self.trial.seed
    }
}

/// A 32-bit seed, which is short enough to read out and is exact in JSON readers that use floats.
fn next_seed(seeds: &mut Rng) -> u64 {
    seeds.next_u64() >> 32
}

impl SeedTrial {
    fn new(level: &Level, bot: Bot, seed: u64, boosters: &'static [Booster]) -> Self {
        Self { seed, boosters, bot_game: BotGame::with_boosters(level, bot, seed, boosters), actions: Vec::new() }
    }

    /// Does a slice of work on the next move. Returns false once the game is over or has been given up.
    fn step(&mut self, level: &Level) -> bool {
        // On a level with a lesson, the first move is the lesson's, as it will be for the player.
        let lesson = level.spec().lesson.as_ref().filter(|_| self.actions.is_empty());
        let given = lesson.map(Lesson::action);
        (self.bot_game.swaps < MAX_SWAPS || self.bot_game.is_thinking()) && self.step_with(level, given)
    }

    fn step_with(&mut self, level: &Level, given: Option<Action>) -> bool {
        self.bot_game.step_with(level, given, &mut |action| self.actions.push(action))
    }

    /// Replays a stored deal, and takes the cost from `budget`. `None` if that runs out first.
    fn of_stored(level: &Level, deal: &StoredDeal, budget: &mut u64) -> Option<Self> {
        *budget = budget.checked_sub(DEAL_COST)?;
        let mut trial = Self::new(level, Bot::Greedy, deal.seed, &[]);
        for &action in &deal.moves {
            if trial.bot_game.waves() > *budget {
                *budget = 0;
                return None;
            }
            if !trial.step_with(level, Some(action)) {
                break;
            }
        }
        *budget = budget.saturating_sub(trial.bot_game.waves());
        Some(trial)
    }

    fn is_won(&self) -> bool {
        self.bot_game.game.status() == Status::Won
    }

    fn into_proof(self, level: &Level) -> Option<Replay> {
        self.is_won().then(|| Replay {
            boosters: self.boosters.to_vec(),
            actions: self.actions,
            ..Replay::new(level.clone(), self.seed)
        })
    }
}

/// Replays stored deals, in order, for as many of them as fit in one frame.
fn replay_stored<'a>(level: &'a Level, deals: impl Iterator<Item = &'a StoredDeal>) -> impl Iterator<Item = SeedTrial> {
    let mut budget = MAX_REBUILD_WAVES;
    deals.map_while(move |deal| SeedTrial::of_stored(level, deal, &mut budget))
}

/// The proofs of the deals stored in a level's file, skipping any that no longer wins or that there is no time to
/// check.
pub fn stored_proofs(level: &Level) -> impl Iterator<Item = Replay> {
    replay_stored(level, level.spec().deals.iter()).filter_map(|trial| trial.into_proof(level))
}

/// The indices of the stored deals that were checked and no longer win.
pub fn lost_deals(level: &Level) -> impl Iterator<Item = usize> {
    let trials = replay_stored(level, level.spec().deals.iter());
    trials.enumerate().filter(|(_, trial)| !trial.is_won()).map(|(index, _)| index)
}

/// Has `bot` play the deal of `seed` as a proof is played, however long that takes. `None` if it loses.
pub fn proof_by(bot: Bot, level: &Level, seed: u64) -> Option<Replay> {
    let mut trial = SeedTrial::new(level, bot, seed, &[]);
    while trial.step(level) {}
    trial.into_proof(level)
}

/// Rebuilds the proof for a seed that came from a `DealSearch` or a level's stored deals. The bot is deterministic, so
/// this serves for a game whose proof was not kept. `None` if it takes more than a frame.
pub fn proof_of(level: &Level, seed: u64) -> Option<Replay> {
    let mut trial = SeedTrial::new(level, Bot::Greedy, seed, &[]);
    while trial.bot_game.waves() < MAX_REBUILD_WAVES && trial.step(level) {}
    let stored = level.spec().deals.iter().filter(|deal| deal.seed == seed);
    [trial].into_iter().chain(replay_stored(level, stored)).find_map(|trial| trial.into_proof(level))
}
