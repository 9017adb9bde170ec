//! `--prove-stars`: has the search bot show that three stars can be had.

use hedgerow::editing::{FIRST_TUNING_SEED, stored_deal};
use hedgerow::playtest::{Bot, proof_by, retuned, rounded_score};
use hedgerow::rules::match3::{Level, Replay};

const SEARCH_GAMES: u64 = 24;

/// The level with a three-star win among its deals. The stars are lowered to the best win's score if they must be.
/// `None` if `search` wins no game.
pub fn with_three_star_deal(level: &Level) -> Option<Level> {
    let (score, win) = searched_win(level, level.star_scores()[2])?;
    Some(retuned(level, |spec| {
        spec.stars = Some(spec.star_scores().map(|needed| needed.min(rounded_score(score))));
        spec.deals.push(stored_deal(&win));
    }))
}

/// The first of `search`'s wins to score `wanted`, or else its best.
fn searched_win(level: &Level, wanted: u64) -> Option<(u64, Replay)> {
    let mut best: Option<(u64, Replay)> = None;
    let seeds = FIRST_TUNING_SEED..FIRST_TUNING_SEED + SEARCH_GAMES;
    for win in seeds.filter_map(|seed| proof_by(Bot::Search, level, seed)) {
        let score = win.end().score();
        if score >= wanted {
            return Some((score, win));
        }
        if best.as_ref().is_none_or(|&(best_score, _)| score > best_score) {
            best = Some((score, win));
        }
    }
    best
}
