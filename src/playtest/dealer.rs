//! Fair deals. A deal is fair when a bot that cannot see the refills has already won it without boosters; the
//! replay of that win is its proof. The odds are never touched: a deal is only a seed.

use super::bout::take_turn;
use super::{Bot, Player};
use crate::rules::Generator;
use crate::rules::match3::{Action, Game, Level, Plan, Replay, Status};

/// A game that is not won in this many swaps is given up, however generous its limit.
const LONGEST_GAME: usize = Plan::LONGEST_DEAL;
/// Finding a proof again must fit in a frame. A game on a shipped level takes a small part of this.
const WAVES_TO_RECALL: u64 = 10_000;

/// A search through seeds that can be put down after any move and picked up again.
pub struct Dealer {
    seeds: Generator,
    attempt: Attempt,
    /// Deals that have been lost so far.
    pub failures: u32,
    /// The waves played out so far, each about a microsecond on a desktop.
    pub waves: u64,
}

struct Attempt {
    seed: u64,
    game: Game,
    player: Player,
    actions: Vec<Action>,
}

impl Dealer {
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut seeds = Generator::new(seed);
        Self { attempt: Attempt::new(level, next_seed(&mut seeds)), seeds, failures: 0, waves: 0 }
    }

    /// Plays one move, and gives the proof if that wins. `level` is the one that it was made for.
    pub fn step(&mut self, level: &Level) -> Option<Replay> {
        let goes_on = self.attempt.step(level);
        self.waves += 1 + std::mem::take(&mut self.attempt.player.work).0;
        if goes_on {
            return None;
        }
        let proof =
            std::mem::replace(&mut self.attempt, Attempt::new(level, next_seed(&mut self.seeds))).into_proof(level);
        self.failures += u32::from(proof.is_none());
        proof
    }

    /// Steps until a deal is won, or for as long as `keep_going` says.
    pub fn work(&mut self, level: &Level, mut keep_going: impl FnMut(&Self) -> bool) -> Option<Replay> {
        while keep_going(self) {
            if let Some(proof) = self.step(level) {
                return Some(proof);
            }
        }
        None
    }

    /// The seed that it is trying, which is as good as any when none has been won.
    pub fn seed(&self) -> u64 {
        self.attempt.seed
    }
}

/// Short enough to read out, and exact in any JSON reader.
fn next_seed(seeds: &mut Generator) -> u64 {
    seeds.raw() >> 32
}

impl Attempt {
    fn new(level: &Level, seed: u64) -> Self {
        Self { seed, game: Game::new(level, seed, &[]), player: Player::new(Bot::Greedy, seed), actions: Vec::new() }
    }

    /// False once there is nothing more to play.
    fn step(&mut self, level: &Level) -> bool {
        // The proof follows the pointing hand, as the player will.
        let lesson = level.plan().lesson.as_ref().filter(|_| self.actions.is_empty());
        let taught = lesson.map(|lesson| Action::Swap { from: lesson.from, target: lesson.target });
        let choose = |game: &Game| taught.or_else(|| self.player.choose(level, game));
        self.actions.len() < LONGEST_GAME
            && take_turn(level, &mut self.game, choose, &mut |action| self.actions.push(action)).is_some()
    }

    fn into_proof(self, level: &Level) -> Option<Replay> {
        (self.game.status() == Status::Won)
            .then(|| Replay { actions: self.actions, ..Replay::new(level.clone(), self.seed) })
    }
}

/// The deals stored with a level that still win it.
pub fn stored_proofs(level: &Level) -> impl Iterator<Item = Replay> {
    level.plan().deals.iter().filter_map(|deal| {
        let (mut attempt, mut swaps) = (Attempt::new(level, deal.seed), deal.swaps.iter());
        let mut next = |_: &Game| swaps.next().map(|&(from, target)| Action::Swap { from, target });
        while take_turn(level, &mut attempt.game, &mut next, &mut |action| attempt.actions.push(action)).is_some() {}
        attempt.into_proof(level)
    })
}

/// The proof of a deal that came from a dealer or was stored. Nothing need be remembered but the seed.
pub fn proof_of(level: &Level, seed: u64) -> Option<Replay> {
    let mut attempt = Attempt::new(level, seed);
    while attempt.player.work.0 < WAVES_TO_RECALL && attempt.step(level) {}
    attempt.into_proof(level).or_else(|| stored_proofs(level).find(|proof| proof.seed == seed))
}
