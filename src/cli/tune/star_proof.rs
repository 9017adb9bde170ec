//! `--prove-stars`: has the search bot show that three stars can be had.

use hedgerow::editing::{FIRST_TUNING_SEED, stored_deal};
use hedgerow::playtest::{Bot, BotGame, retuned, rounded_score};
use hedgerow::rules::match3::{Lesson, Level, LevelSpec, Replay};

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
    for seed in FIRST_TUNING_SEED..FIRST_TUNING_SEED + SEARCH_GAMES {
        let mut replay = Replay::new(level.clone(), seed);
        let mut bot_game = BotGame::new(level, Bot::Search, seed);
        // On a level with a lesson, the first move is the lesson's, as it will be for the player.
        let mut given = level.spec().lesson.as_ref().map(Lesson::action);
        while (bot_game.swaps as usize) < LevelSpec::MAX_DEAL_MOVES
            && bot_game.step_with(level, given.take(), &mut |action| replay.actions.push(action))
        {}
        let game = bot_game.result();
        if !game.won {
            continue;
        }
        if game.score >= wanted {
            return Some((game.score, replay));
        }
        if best.as_ref().is_none_or(|&(score, _)| game.score > score) {
            best = Some((game.score, replay));
        }
    }
    best
}
