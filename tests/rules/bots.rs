//! Hints and bots.

use crate::random_level::random_level;
use crate::{level, seeds};
use hedgerow::playtest::{Bot, BotPlayer, GameResult, PlaytestReport, hint, play_game};
use hedgerow::rules::match3::{Action, Game, Level, Limit, Outcome, Status};
use serde_json::json;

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
