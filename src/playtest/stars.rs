//! Chooses a level's star scores from the greedy bot's wins, for the tuner and for the Wilds.

use super::GameResult;
use crate::rules::match3::{Game, Level, LevelSpec, RuleSet};
use std::cmp::Reverse;

/// Under classic rules, the percentile of the winning scores at which each star is set.
const CLASSIC_PERCENTILES: [usize; 3] = [1, 45, 90];
/// Under lively rules, the percentage of quick wins that may fall short of three stars.
const QUICK_WINS_SHORT: usize = 7;
/// About what a spare move adds to a lively finale: its own 200 points, and what its blaster clears.
const SPARE_MOVE_WORTH: u64 = 300;

/// `None` if no game was won.
pub fn tuned_stars(level: &Level, games: &[GameResult]) -> Option<[u64; 3]> {
    let wins: Vec<GameResult> = games.iter().copied().filter(|game| game.won).collect();
    if wins.is_empty() {
        return None;
    }
    let score_at = |percent| percentile(wins.iter().map(|win| win.score), percent);
    let stars = match level.spec().rules {
        RuleSet::Classic => CLASSIC_PERCENTILES.map(score_at),
        RuleSet::Lively => {
            let three = rounded_score(quick_win_score(level, wins.clone()));
            [score_at(1).min(three * 70 / 100), score_at(10).min(three * 85 / 100), three]
        }
    };
    Some(stars.map(rounded_score))
}

/// A wild level's stars, from the scores of its wins, and those that the quickest would have had with half of the moves
/// left. Neither list may be empty. The best win always earns three.
pub(super) fn wild_stars(scores: &[u64], quick_scores: &[u64]) -> [u64; 3] {
    let score_at = |percent| percentile(scores.iter().copied(), percent);
    let three = percentile(quick_scores.iter().copied(), 0).min(score_at(100));
    let two = score_at(30).min(three * 9 / 10);
    [score_at(1).min(two * 4 / 5), two, three].map(|score| score / 100 * 100)
}

/// The score that almost every win with half of the moves left reaches. On most levels the bot is seldom that quick, so
/// at least the quickest quarter of its wins are used, each credited with the spare moves that it lacks.
fn quick_win_score(level: &Level, mut wins: Vec<GameResult>) -> u64 {
    let half = Game::new(level, 0, &[]).spare_moves().div_ceil(2);
    wins.sort_by_key(|win| Reverse(win.spare_moves));
    wins.truncate(wins.partition_point(|win| win.spare_moves >= half).max(wins.len().div_ceil(4)));
    let credited = |win: &GameResult| win.score + u64::from(half.saturating_sub(win.spare_moves)) * SPARE_MOVE_WORTH;
    percentile(wins.iter().map(credited), QUICK_WINS_SHORT)
}

fn percentile(scores: impl Iterator<Item = u64>, percent: usize) -> u64 {
    let mut scores: Vec<u64> = scores.collect();
    scores.sort_unstable();
    scores[(scores.len() * percent / 100).min(scores.len() - 1)]
}

/// Rounds down to two significant figures.
pub fn rounded_score(score: u64) -> u64 {
    let step = 10_u64.pow(score.max(10).ilog10() - 1);
    score / step * step
}

/// A copy of `level` with another limit, stars, deals or goals. A change that would make it unplayable is not made.
pub fn retuned(level: &Level, change: impl FnOnce(&mut LevelSpec)) -> Level {
    let mut spec = level.spec().clone();
    change(&mut spec);
    spec.checked().unwrap_or_else(|_| level.clone())
}
