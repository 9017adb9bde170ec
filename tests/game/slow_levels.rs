//! Levels whose moves are huge. Work is counted in ordinary waves, each of about a microsecond.

use crate::player::*;
use hedgerow::app::StartScreen;
use hedgerow::editing::{Draft, Playtest};
use hedgerow::navigation::Route;
use hedgerow::playtest::honeycomb::Solver;
use hedgerow::playtest::{Bot, BotGame, BotPlayer, DealSearch, hint_and_its_cost, lost_deals, stored_proofs};
use hedgerow::progress::{Attempt, Mode, Save, Speed};
use hedgerow::rules::honeycomb::{self, Puzzle};
use hedgerow::rules::match3::{Game, Level, LevelSpec, Outcome, Replay, StoredDeal};
use hedgerow::screens::honeycomb::{PuzzleMessage, PuzzleRole, PuzzleScreen};

/// A fifth of what a frame may spend.
const MOST_WORK_AT_ONCE: u64 = 10_000;

fn slow(name: &str) -> Level {
    Level::from_json(&std::fs::read(format!("tests/data/slow/{name}.json")).unwrap()).unwrap()
}

/// The longest path that a board can have, with the colours that cascade the most.
fn slowest() -> Level {
    slow("slow-portals").edited(|spec| spec.weights = vec![10, 1, 1]).unwrap()
}

#[test]
fn every_search_stops_in_the_middle_of_a_huge_move() {
    for level in [slow("slow-portals"), slow("slow-deal"), slowest()] {
        let (mut playtest, mut search) = (Playtest::new(level.clone(), 0..1), DealSearch::new(&level, 0));
        for _ in 0..60 {
            let before = search.waves;
            search.step(&level);
            assert!(playtest.step().max(search.waves - before) < MOST_WORK_AT_ONCE);
        }
        let mut game = Game::new(&level, 0, &[]);
        let (hint, cost) = hint_and_its_cost(&level, &game);
        assert!(cost < MOST_WORK_AT_ONCE, "a hint cost {cost}");
        assert_eq!(game.play(&level, hint.unwrap()), Outcome::Played);
    }
}

#[test]
fn a_bot_that_is_stopped_chooses_the_same_swaps() {
    let level = slow("slow-deal");
    let (mut sliced, mut swaps, mut steps) = (BotGame::new(&level, Bot::Greedy, 3), Vec::new(), 0);
    while swaps.len() < 3 {
        sliced.step(&level, &mut |swap| swaps.push(swap));
        steps += 1;
    }
    assert!(steps > 20, "{steps}");
    let (mut game, mut bot) = (Game::new(&level, 3, &[]), BotPlayer::new(Bot::Greedy, 3));
    for swap in swaps {
        assert_eq!(bot.choose(&level, &game), Some(swap));
        game.play(&level, swap);
    }
}

#[test]
fn stored_deals_that_are_too_long_to_check_are_neither_offered_nor_deleted() {
    let level = slow("slow-deal");
    let (mut game, mut swaps) = (Game::new(&level, 1, &[]), Vec::new());
    while let Some(swap) = game.legal_swaps().next() {
        game.play(&level, swap);
        swaps.push(swap);
    }
    let level =
        level.edited(|spec| spec.deals = vec![StoredDeal { seed: 1, moves: swaps }; LevelSpec::MAX_DEALS]).unwrap();
    let checked = lost_deals(&level).count();
    assert!((1..8).contains(&checked) && stored_proofs(&level).count() == 0, "{checked}");
    let saved = LevelSpec::from_json(Draft::new(level.spec().clone()).file().as_bytes()).unwrap();
    assert_eq!(saved.deals.len(), LevelSpec::MAX_DEALS - checked);
}

#[test]
fn no_move_takes_over_eight_seconds_to_watch() {
    let won_at_once = slowest().edited(|spec| spec.goals[0].count = Some(10)).unwrap();
    let mut longest: f64 = 0.0;
    for (level, seeds) in [(slow("long-show"), 6), (slow("slow-deal"), 1), (slow("slow-portals"), 2), (won_at_once, 1)]
    {
        for (seed, speed) in (0..seeds).flat_map(|seed| [(seed, Speed::Normal), (seed, Speed::Slow)]) {
            let mut save = Save::new(0);
            save.settings.speed = speed;
            let mut player = Player::of(app_with(save, StartScreen::level(level.clone(), Some(seed))));
            player.swipe(best_cells(player.app.play()));
            let seconds = player.settle();
            assert!(seconds < 8.0, "seed {seed} took {seconds} s at {speed:?}");
            assert_sprites_equal_board(player.app.play(), "after a long show");
            longest = longest.max(seconds);
        }
    }
    assert!(longest > 6.0, "the longest took {longest} s");
}

#[test]
fn a_huge_honeycomb_is_searched_in_slices_and_back_answers_meanwhile() {
    let file = std::fs::read("tests/data/slow/slow-honeycomb.json").unwrap();
    let puzzle = hedgerow::json::read(&file, Puzzle::list_from_node).unwrap()[0];
    let mut solver = Solver::new(&puzzle.board, Solver::MAX_WORK);
    for _ in 0..100 {
        let before = solver.work;
        assert!(solver.advance(10_000).is_none() && solver.work - before < 20_000);
    }
    let mut player = Player::new(StartScreen::honeycomb(honeycomb::Replay::new(puzzle), PuzzleRole::Practice));
    player.search_steps_per_frame = 1;
    player.press(PuzzleMessage::Hint);
    assert!(player.app.showing::<PuzzleScreen>().unwrap().hints.is_searching() && player.app.back());
    player.wait(0.5);
    assert!(player.is_paused());
}

#[test]
fn a_game_of_huge_moves_is_resumed_over_several_frames_and_can_be_paused_meanwhile() {
    let mut replay =
        Replay::new(slowest().edited(|spec| spec.limit = hedgerow::rules::match3::Limit::Moves(500)).unwrap(), 1);
    let mut game = replay.start();
    while let Some(swap) = game.legal_swaps().next().filter(|_| replay.actions.len() < 60) {
        game.play(&replay.level, swap);
        replay.actions.push(swap);
    }
    let mut player = Player::new(shipped(1, 1));
    player.app.send(Route::Preview(Attempt::new(replay.clone(), Mode::Practice).into()));
    player.wait_while(|app| app.play().level() != &replay.level);
    assert!(player.app.play().game() != &game);
    player.app.back();
    assert!(player.is_paused());
    player.press(hedgerow::navigation::Nav::Close);
    player.wait_while(|app| app.play().game() != &game);
    assert_eq!(player.app.play().replay(), &replay);
    assert_sprites_equal_board(player.app.play(), "once it has caught up");
}
