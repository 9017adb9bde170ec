//! The strongest match-3 bot, a Monte Carlo search. It simulates each move a few moves ahead on many random refills,
//! and drops the worse half of the moves after each round (successive halving).

use super::evaluate::{Evaluation, counted_score, evaluate};
use super::look_ahead::{look_ahead, moves};
use super::work::Work;
use crate::rules::Rng;
use crate::rules::match3::{Action, Game, Level, RuleSet, Status};

/// What a point is worth to a search that wants stars: 100 of them equal a line that counts towards a goal.
const POINT: Evaluation = 30;
/// Once the goals are met, points cannot draw it away from them, so they can count for more.
const POINT_IN_A_WIN: Evaluation = 150;

#[derive(Clone, Copy)]
pub struct Effort {
    /// The budget in simulated waves. Counting these instead of time makes its choice the same on every machine.
    pub waves: u64,
    /// The search is cut short at this cost, with the best move that it has tried. Only huge cascades reach it.
    pub max_cost: u64,
    /// Greedy moves played after the first before the position is evaluated.
    pub replies: u32,
    /// Whether it plays for a high score too, on a level with lively rules.
    pub wants_stars: bool,
}

struct Candidate {
    action: Action,
    total: Evaluation,
}

pub fn best_move(level: &Level, game: &Game, effort: Effort, rng: &mut Rng, work: &mut Work) -> Option<Action> {
    let mut candidates: Vec<Candidate> = both_ways(level, game).map(|action| Candidate { action, total: 0 }).collect();
    while candidates.len() > 1 {
        let rounds_left = candidates.len().next_power_of_two().ilog2();
        let round_ends = work.waves + effort.waves.saturating_sub(work.waves) / u64::from(rounds_left);
        loop {
            // Every candidate gets the same refills, so that luck cancels out of the comparison.
            let future = rng.next_u64();
            for tried in 0..candidates.len() {
                candidates[tried].total += rollout(level, game, candidates[tried].action, future, effort, work);
                if work.cost() >= effort.max_cost {
                    return candidates[..=tried].iter().max_by_key(|best| best.total).map(|best| best.action);
                }
            }
            if work.waves >= round_ends {
                break;
            }
        }
        candidates.sort_by_key(|candidate| -candidate.total);
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.first().map(|candidate| candidate.action)
}

/// The moves, with each combo in both directions: it is centred on its target, so there the direction matters.
fn both_ways(level: &Level, game: &Game) -> impl Iterator<Item = Action> {
    let specials = game.board().specials();
    let combos = game.swaps().iter().filter(move |&(one, other)| specials.contains(one) && specials.contains(other));
    moves(level, game).chain(combos.map(|(target, from)| Action::Swap { from, target }))
}

fn rollout(level: &Level, game: &Game, action: Action, future: u64, effort: Effort, work: &mut Work) -> Evaluation {
    let mut futures = Rng::new(future);
    let mut imagined = game.reseeded(futures.next_u64());
    work.play(level, &mut imagined, action);
    for _ in 0..effort.replies {
        if imagined.status() != Status::Playing {
            break;
        }
        // Choose the reply with one seed and play it with another, or it would be chosen for its lucky refills.
        let Some((reply, _)) = look_ahead(level, &imagined, futures.next_u64(), work) else { break };
        work.play(level, &mut imagined, reply);
    }
    let wants_stars = effort.wants_stars && level.spec().rules == RuleSet::Lively;
    evaluate(level, &imagined) + if wants_stars { score_value(&imagined) } else { 0 }
}

fn score_value(game: &Game) -> Evaluation {
    counted_score(game) * if game.status() == Status::Won { POINT_IN_A_WIN } else { POINT }
}
