//! Hints and bots.

use crate::random_level::random_level;
use crate::tuning::tuning;
use crate::{level, seeds};
use hedgerow::editing::FIRST_TUNING_SEED;
use hedgerow::playtest::rounded_score;
use hedgerow::playtest::{Bot, BotPlayer, GameResult, PlaytestReport, hint, play_game};
use hedgerow::rules::match3::{Action, Game, Level, Limit, Outcome, Status};
use serde_json::json;
use std::ops::Range;

#[test]
fn there_is_no_hint_when_there_is_no_move() {
    let stuck = json!({ "board": ["a # #", "a # #", "b a c"], "spawners": [] });
    let won = json!({ "goals": [{ "kind": "score", "count": 10 }] });
    let out_of_moves = json!({ "limit": { "moves": 1 } });
    for level in [stuck, won, out_of_moves].map(level) {
        let mut game = Game::new(&level, 1, &[]);
        game.play(&level, hint(&level, &game).unwrap());
        assert_eq!(hint(&level, &game), None);
    }
}

#[test]
fn hints_and_bots_choose_legal_moves_and_cannot_see_the_coming_refills() {
    for seed in seeds(300) {
        let level = random_level(seed);
        let game = Game::new(&level, seed, &[]);
        let bots = &[Bot::Random, Bot::Greedy, Bot::Search][..if seed % 20 == 0 { 3 } else { 2 }];
        let choices = |game: &Game| -> Vec<_> {
            bots.iter().map(|&bot| BotPlayer::new(bot, 7).choose(&level, game)).chain([hint(&level, game)]).collect()
        };
        let chosen = choices(&game);
        assert_eq!(choices(&game.reseeded(!seed)), chosen, "seed {seed}");
        for action in chosen {
            assert!(matches!(action, Some(Action::Swap { .. } | Action::Fire(_))));
            assert_eq!(game.clone().play(&level, action.unwrap()), Outcome::Played);
        }
    }
}

#[test]
fn each_bot_is_clearly_stronger_than_the_last() {
    let level = Level::from_json(include_bytes!("../data/levels/burrows.json")).unwrap();
    let level = level.edited(|spec| spec.limit = Limit::Moves(12)).unwrap();
    let rate = |bot, games| {
        (0..games).map(|seed| GameResult::of_game(&level, bot, seed)).collect::<PlaytestReport>().win_rate()
    };
    let rates = [rate(Bot::Random, 200), rate(Bot::Greedy, 200), rate(Bot::Search, 10)];
    assert!(rates[0] + 0.25 < rates[1] && rates[1] + 0.25 < rates[2], "{rates:?}");
}

#[test]
fn a_report_gives_known_statistics_however_it_was_joined() {
    let game = |index: u32| GameResult {
        won: index < 80,
        swaps: 9,
        spare_moves: 1 + index % 2,
        shuffles: u32::from(index < 5),
        score: u64::from(index + 1) * 10,
        hash: 3,
    };
    let report: PlaytestReport = (0..100).map(game).collect();
    assert_eq!((30..100).map(game).collect::<PlaytestReport>().join((0..30).map(game).collect()), report);
    assert_eq!(report.win_rate_interval().map(|rate| (rate * 1e4).round()), [7112.0, 8666.0]);
    assert_eq!((report.moves_to_spare(), report.shuffles_per_game()), (Some(1.5), 0.05));
    assert_eq!([10, 50, 90].map(|percent| report.score_percentile(percent)), [100, 500, 900]);
}

/// An open board of five animals, where `count` frogs win.
fn frog_level(count: u32, moves: u32, rules: &str) -> Level {
    level(json!({
        "format": 2, "rules": rules, "colors": 5, "board": vec![". . . . . . ."; 7], "limit": { "moves": moves },
        "goals": [{ "kind": "color", "color": "a", "count": count }],
    }))
}

#[test]
fn a_near_miss_is_a_loss_that_five_more_moves_would_win() {
    // `random` ignores the limit, so a longer game begins with the same moves.
    let report = |level: &Level, seeds| PlaytestReport::with_near_misses(level, Bot::Random, seeds);
    let level = frog_level(30, 12, "lively");
    let (short, long) = (report(&level, 0..100), report(&frog_level(30, 17, "lively"), 0..100));
    assert!(0 < short.wins && short.wins < long.wins && long.wins < 100);
    assert_eq!(short.near_misses(), Some((long.wins - short.wins) as f64 / (100 - short.wins) as f64));
    assert_eq!(report(&level, 30..100).join(report(&level, 0..30)), short);

    let plain: PlaytestReport = (0..100).map(|seed| GameResult::of_game(&level, Bot::Random, seed)).collect();
    assert_eq!((plain.hash, plain.moves, plain.wins), (short.hash, short.moves, short.wins));
    assert_eq!(report(&frog_level(3, 100, "lively"), 0..5).near_misses(), None);
    assert_eq!(report(&level.edited(|spec| spec.boosters = false).unwrap(), 0..100).near_misses(), Some(0.0));
}

#[test]
fn search_scores_more_than_greedy_on_a_lively_level_that_both_always_win() {
    let level = frog_level(25, 25, "lively");
    let mean_score = |bot, games| {
        let results = Vec::from_iter((0..games).map(|seed| GameResult::of_game(&level, bot, seed)));
        assert!(results.iter().all(|game| game.won));
        results.iter().map(|game| game.score).sum::<u64>() / games
    };
    let (greedy, search) = (mean_score(Bot::Greedy, 100), mean_score(Bot::Search, 8));
    assert!(search > greedy, "{search} against {greedy}");
}

#[test]
fn a_win_with_half_the_moves_left_almost_always_earns_three_stars_on_a_tuned_lively_level() {
    let level = tuning(frog_level(40, 1, "lively"), Some(70), 400).nearest.unwrap().level;
    let (stars, limit) = (level.star_scores(), Game::new(&level, 0, &[]).spare_moves());
    assert!(stars[0] < stars[1] && stars[1] < stars[2], "{stars:?}");
    let games = Vec::from_iter((0..2000).map(|seed| GameResult::of_game(&level, Bot::Greedy, seed)));
    let percent_with_three_stars = |spare_moves: Range<u32>| {
        let wins = Vec::from_iter(games.iter().filter(|game| game.won && spare_moves.contains(&game.spare_moves)));
        assert!(wins.len() >= 30, "{}", wins.len());
        100 * wins.iter().filter(|win| win.score >= stars[2]).count() / wins.len()
    };
    let (quick, slow) = (percent_with_three_stars(limit.div_ceil(2)..limit), percent_with_three_stars(0..3));
    assert!(quick >= 85 && slow <= 50, "{quick}% of quick wins, and {slow}% of slow ones");
}

#[test]
fn a_tuned_classic_level_has_its_stars_at_percentiles_of_the_wins() {
    let level = tuning(frog_level(20, 40, "classic"), None, 100).nearest.unwrap().level;
    let games = (FIRST_TUNING_SEED..).take(100).map(|seed| GameResult::of_game(&level, Bot::Greedy, seed));
    let mut scores = Vec::from_iter(games.filter(|game| game.won).map(|win| win.score));
    scores.sort_unstable();
    assert_eq!(level.star_scores(), [1, 45, 90].map(|percent| rounded_score(scores[scores.len() * percent / 100])));
}

#[test]
fn a_hint_takes_the_win() {
    let level = level(json!({
        "board": ["b b c b d", "e f e d e", "c d a f c", "a a c d e"],
        "frost": ["0 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0", "1 0 0 0 0"],
        "goals": [{ "kind": "frost" }],
        "spawners": [],
    }));
    let game = Game::new(&level, 1, &[]);
    assert!(game.legal_swaps().count() > 1);
    assert_eq!(hint(&level, &game), "swap 2,2 2,3".parse().ok());
}

#[test]
fn what_a_bot_records_plays_the_same_game_again() {
    for seed in seeds(100) {
        let level = random_level(seed);
        let bot = if seed % 4 == 0 { Bot::Greedy } else { Bot::Random };
        let mut again = Game::new(&level, seed, &[]);
        let end = play_game(&level, bot, seed, |action| assert_eq!(again.play(&level, action), Outcome::Played));
        assert_ne!(again.status(), Status::Playing);
        assert_eq!((again.status() == Status::Won, again.score()), (end.won, end.score));
    }
}
