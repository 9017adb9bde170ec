//! The honeycomb's screens, by touch and by keyboard.

use crate::mutate::mutate;
use crate::player::{LOADED, Player, app_with};
use glam::{IVec2, Vec2, uvec2};
use hedgerow::app::StartScreen;
use hedgerow::engine::{Key, NextFrame, Phase, Quad};
use hedgerow::navigation::{Nav, Route};
use hedgerow::playtest::honeycomb::{Solver, SolverResult};
use hedgerow::progress::honeycomb::PuzzleId;
use hedgerow::progress::{LastScreen, Save};
use hedgerow::resources::{Sound, text};
use hedgerow::rules::Rng;
use hedgerow::rules::honeycomb::{Action, Arrow, Cell, Game, Puzzle, Replay, Status};
use hedgerow::screens::honeycomb;
use hedgerow::screens::honeycomb::{Hint, PickerMessage, PuzzleMessage, PuzzlePicker, PuzzleRole, PuzzleScreen};
use hedgerow::ui::{Message, Viewport};
use hedgerow::views::{Ending, GameMessage, ReplayEnding};
use serde_json::{Value, json};
use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};

const UNDO: PuzzleMessage = PuzzleMessage::Undo;
const HINT: PuzzleMessage = PuzzleMessage::Hint;
/// It has numbers, arrows and a tray.
const BUSY: PuzzleId = PuzzleId { world: 9, index: 16 };

fn on_file(file: Value) -> Player {
    Player::new(StartScreen::honeycomb(
        Replay::new(Puzzle::from_json(file.to_string().as_bytes()).unwrap()),
        PuzzleRole::Practice,
    ))
}

fn on_shipped(slot: PuzzleId) -> Player {
    Player::new(StartScreen::InGame(Box::new(move |cx| Box::new(PuzzleScreen::shipped(slot, cx)))))
}

fn at_the_picker() -> Player {
    Player::of(app_with(Save::new(0), StartScreen::InGame(Box::new(honeycomb::open))))
}

fn screen(player: &Player) -> &PuzzleScreen {
    player.app.showing().expect("no puzzle is on the screen")
}

fn pixel(player: &Player, cell: Cell) -> Vec2 {
    screen(player).layout.pixel_of(cell)
}

fn slot(player: &Player, arrow: Arrow) -> Vec2 {
    player.app.button_area(PuzzleMessage::Pick(arrow)).unwrap().center()
}

fn played(player: &Player) -> Vec<Action> {
    Replay::from_json(player.app.recording().unwrap().as_bytes()).unwrap().actions
}

fn solution(game: &Game) -> Vec<Action> {
    let SolverResult::Solved(solution) = Solver::new(game.board(), Solver::MAX_WORK).finish() else {
        panic!("it is unsolved")
    };
    solution
}

fn drag(player: &mut Player, from: Vec2, to: Vec2) {
    player.touch(Phase::Down, from);
    for step in 1..=40_u8 {
        player.touch(Phase::Move, from.lerp(to, f32::from(step) / 40.0));
        player.frame();
    }
    player.touch(Phase::Up, to);
}

fn perform(player: &mut Player, action: Action, by_dragging: bool) {
    let tile = pixel(player, action.cell());
    match action {
        Action::Place(arrow, _) if by_dragging => drag(player, slot(player, arrow), tile),
        Action::Place(arrow, _) => [slot(player, arrow), tile].into_iter().for_each(|at| player.tap_at(at)),
        _ => player.tap_at(tile),
    }
    player.frame();
}

fn solve(player: &mut Player) {
    solution(&screen(player).game).into_iter().for_each(|action| perform(player, action, false));
    player.wait_while(|app| app.showing::<Ending>().is_none());
    player.wait(0.3);
}

#[test]
fn a_puzzle_with_tray_arrows_is_solved_by_touches_alone() {
    for by_dragging in [true, false] {
        let mut player = on_shipped(BUSY);
        let solution = solution(&screen(&player).game);
        assert!(solution.iter().filter(|action| matches!(action, Action::Place(..))).count() >= 2);
        solution.iter().for_each(|&action| perform(&mut player, action, by_dragging));
        assert_eq!(played(&player), solution);
        // It is saved before it is shown.
        assert_eq!((player.save().honeycomb.stars(BUSY), player.save().honeycomb.latest_game()), (3, None));
        player.wait(3.0);
        assert!(player.reads("Heather 17 complete"));
    }
}

#[test]
fn taps_just_inside_every_corner_land_on_their_own_tile() {
    let mut player =
        on_file(json!({ "beat": 999, "map": [[3, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 0, 0, 0, 0, 0, 1]] }));
    for size in [uvec2(360, 640), uvec2(1600, 900)] {
        player.app.resize(Viewport::plain(size));
        let radius = screen(&player).layout.board.scale / 3_f32.sqrt();
        for cell in screen(&player).game.board().tiles.cells() {
            for corner in 0..6_u8 {
                let towards = Vec2::from_angle(FRAC_PI_6 + f32::from(corner) * FRAC_PI_3) * radius;
                let (inside, outside) = (pixel(&player, cell) + towards * 0.96, pixel(&player, cell) + towards * 1.1);
                assert_ne!(screen(&player).layout.cell_at(outside), cell);
                // A finger that rolls over the corner as it lifts has still tapped where it came down.
                player.touch(Phase::Down, inside);
                player.touch(Phase::Up, outside);
                assert_eq!(played(&player), [Action::Tap(cell)], "corner {corner}");
                player.app.send(UNDO);
            }
        }
    }
}

#[test]
fn a_held_finger_shows_what_it_would_hit_and_taps_nothing() {
    let mut player = on_file(json!({ "beat": 1, "map": [[2, 1, 1, 3, 1], [1, 1, 1, 1]], "mapitem": ["0_0_1"] }));
    let lit = |player: &Player| screen(player).lit.cells().map(|cell| cell.to_string()).collect::<Vec<_>>();
    player.touch(Phase::Down, pixel(&player, Cell::new(0, 0)));
    assert_eq!(lit(&player), ["0,0", "1,0", "2,0", "3,0"]);
    player.wait(0.6);
    player.touch(Phase::Move, pixel(&player, Cell::new(4, 0)));
    assert_eq!(lit(&player), ["3,0", "4,0", "3,1"]);
    player.touch(Phase::Up, pixel(&player, Cell::new(0, 0)));
    assert!(lit(&player).is_empty() && played(&player).is_empty());
}

#[test]
fn an_arrow_that_cannot_be_put_down_stays_in_the_tray() {
    let mut player = on_file(json!({ "beat": 1, "map": [[2, 3, 2]], "useritem": [1] }));
    let from = slot(&player, Arrow::Across);
    drag(&mut player, from, Vec2::splat(5.0));
    perform(&mut player, Action::Place(Arrow::Across, Cell::new(1, 0)), true);
    assert!(player.app.toast_text().is_some_and(|notice| notice.contains("no arrow or number")));
    perform(&mut player, Action::Place(Arrow::Dot, Cell::new(0, 0)), true);
    assert_eq!((played(&player), screen(&player).game.board().tray), (vec![], [1, 0, 0, 0]));
}

#[test]
fn flips_ripple_outwards_up_the_scale_and_then_all_is_still() {
    let mut player = on_file(json!({ "beat": 5, "map": [[1, 1, 1, 1, 4]], "mapitem": ["0_0_1"] }));
    perform(&mut player, Action::Tap(Cell::new(0, 0)), false);
    player.wait(1.0);
    let sounds: Vec<usize> = player.heard.iter().map(|(_, note)| note.sample).collect();
    assert_eq!(sounds, [[Sound::HexFlip as usize; 4].as_slice(), &[Sound::HexCount as usize]].concat());
    assert!(player.heard[..4].is_sorted_by(|one, next| one.0 < next.0 && one.1.pitch < next.1.pitch));
    assert_eq!(player.app.wake(), NextFrame::Never);
}

#[test]
fn undo_and_restart_bring_back_the_very_same_picture() {
    let mut player =
        on_file(json!({ "beat": 9, "map": [[2, 4, 1], [1, 2, 1]], "mapitem": ["0_1_3"], "useritem": [2] }));
    let place = |quad: &Quad| [quad.bounds().min, quad.bounds().max].map(|corner| (corner * 16.0).round());
    let places = |player: &Player| player.batch.quads().iter().map(place).collect::<Vec<_>>();
    let (start, picture) = (screen(&player).game, places(&player));
    for (command, times) in [(UNDO.into_any(), 4), (GameMessage::Restart.into_any(), 1)] {
        for action in ["place 2 2,0", "tap 1,1", "tap 1,0", "tap 0,1"] {
            perform(&mut player, action.parse().unwrap(), false);
        }
        assert_eq!(screen(&player).game.taps(), 3);
        (0..times).for_each(|_| player.press(command.clone()));
        player.wait(1.0);
        assert_eq!(screen(&player).game, start);
        assert_eq!(places(&player), picture);
    }
}

#[test]
fn three_hints_lead_on_from_a_mistake_and_a_restart_brings_none_back() {
    let mut player = on_shipped(PuzzleId { world: 6, index: 15 });
    let corner = screen(&player).game.board().tiles.cells().next().unwrap();
    perform(&mut player, Action::Tap(corner), false);
    for _ in 0..3 {
        let before = Action::count_taps(&solution(&screen(&player).game));
        // Asking twice for one hint costs one.
        player.press(HINT);
        player.press(HINT);

        while let Some(Hint::Play(action)) = screen(&player).hints.hint() {
            perform(&mut player, action, true);
        }
        assert_eq!(Action::count_taps(&solution(&screen(&player).game)), before - 1);
    }
    player.press(GameMessage::Restart);
    player.press(HINT);

    assert_eq!((screen(&player).hints_left(), screen(&player).hints.hint()), (0, None));
}

#[test]
fn a_hint_at_a_dead_end_points_at_undo_and_is_free() {
    let mut player = on_file(json!({ "beat": 1, "map": [[2, 2]], "useritem": [4] }));
    ["place 4 0,0", "tap 0,0"].into_iter().for_each(|action| perform(&mut player, action.parse().unwrap(), false));
    player.press(HINT);
    assert_eq!((screen(&player).hints.hint(), screen(&player).hints_left()), (Some(Hint::Undo), 3));
}

#[test]
fn the_hand_of_each_lesson_leads_to_three_stars_even_after_a_wrong_tap() {
    for lesson in (0..9).map(|world| PuzzleId { world, index: 0 }) {
        let mut player = on_shipped(lesson);
        assert!(player.reads(screen(&player).lesson.unwrap()));
        let last = screen(&player).game.board().tiles.cells().last().unwrap();
        perform(&mut player, Action::Tap(last), false);
        while screen(&player).game.status() == Status::Playing {
            player.frame();
            match screen(&player).hints.hint().unwrap() {
                Hint::Play(action) => perform(&mut player, action, false),
                Hint::Undo => player.press(UNDO),
            }
        }
        assert_eq!((player.save().honeycomb.stars(lesson), screen(&player).hints_left()), (3, 3));
    }
}

#[test]
fn the_game_reopens_mid_puzzle_and_can_still_undo() {
    let mut player = on_shipped(BUSY);
    solution(&screen(&player).game)[..4].iter().for_each(|&action| perform(&mut player, action, false));
    player.press(HINT);
    let mut again = Player::launching(player.save());
    assert_eq!((screen(&again).game, screen(&again).hints_left()), (screen(&player).game, 2));
    (0..4).for_each(|_| again.press(UNDO));
    assert_eq!(screen(&again).game, Game::new(&LOADED.assets.honeycomb_levels.puzzle(BUSY)));
}

#[test]
fn puzzles_open_in_turn_and_earn_each_key_once() {
    let play = |world, index| PickerMessage::Play(PuzzleId { world, index });
    let mut player = at_the_picker();
    player.press(play(0, 1));
    assert!(player.app.showing::<PuzzlePicker>().is_some() && player.app.toast_text().is_some());
    player.press(play(0, 0));
    for index in 1..=10 {
        solve(&mut player);
        assert_eq!(player.save().wallet.keys as usize, index / 5);
        if index == 5 {
            player.press(GameMessage::Retry);
            solve(&mut player);
        }
        player.press(GameMessage::Next);
        assert_eq!(screen(&player).role, PuzzleRole::Shipped(PuzzleId { world: 0, index }));
    }
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);
    player.press(PickerMessage::Turn(1));
    player.press(play(1, 0));

    assert_eq!(screen(&player).role, PuzzleRole::Shipped(PuzzleId { world: 1, index: 0 }));
}

#[test]
fn back_leads_to_the_picker_and_the_map_and_the_puzzle_is_kept() {
    let mut player = at_the_picker();
    let first = PickerMessage::Play(PuzzleId { world: 0, index: 0 });
    player.press(first);
    perform(&mut player, Action::Tap(Cell::new(3, 3)), false);
    assert!(player.app.back());
    player.wait(0.5);
    player.press(Nav::Leave);
    assert!(player.app.back());
    player.wait(0.5);
    assert_eq!(player.save().last_screen, LastScreen::Home);
    player.app.send(Route::Honeycomb);
    player.wait(0.5);
    player.press(first);
    assert_eq!(played(&player), [Action::Tap(Cell::new(3, 3))]);
}

#[test]
fn a_swipe_turns_the_picker_and_opens_nothing() {
    let mut player = at_the_picker();
    let from = player.app.button_area(PickerMessage::Play(PuzzleId { world: 0, index: 0 })).unwrap().center();
    drag(&mut player, from, from - Vec2::X * 100.0);
    player.wait(0.5);
    assert_eq!(player.app.showing::<PuzzlePicker>().unwrap().world, 1);
    assert!(player.reads("To open, solve 10 more in Sunflower"));
}

#[test]
fn the_tenth_tap_over_par_loses_and_nothing_more_is_taken() {
    let mut player = on_file(json!({ "beat": 1, "map": [[1, 2]] }));
    (0..13).for_each(|_| perform(&mut player, Action::Tap(Cell::new(0, 0)), false));
    player.app.send(UNDO);
    player.wait(2.5);
    assert!(played(&player).len() == 11 && player.reads(text::HONEYCOMB_OUT_OF_TAPS));
    player.press(GameMessage::Retry);
    assert_eq!((screen(&player).game.taps(), screen(&player).game.status()), (0, Status::Playing));
}

#[test]
fn it_is_played_by_keyboard_alone() {
    let mut player = on_file(json!({ "beat": 2, "map": [[2, 2, 1], [1, 1, 2]], "useritem": [4] }));
    let [up, down, right] = [IVec2::NEG_Y, IVec2::Y, IVec2::X].map(Key::Arrow);
    player.keys(&[up, up, Key::Enter, Key::Backspace, right, right, down, Key::Letter('4'), Key::Enter, Key::Enter]);
    assert_eq!(played(&player), ["place 4 2,1", "tap 2,1"].map(|action| action.parse().unwrap()));
}

#[test]
fn a_replay_is_watched_to_its_end_and_takes_no_touch() {
    let mut game = Replay::new(LOADED.assets.honeycomb_levels.puzzle(BUSY));
    game.actions = solution(&game.end());
    game.actions.insert(2, Action::Tap(Cell::new(-1, -1)));
    let mut player = Player::new(StartScreen::honeycomb(game.clone(), PuzzleRole::Watching));
    perform(&mut player, Action::Tap(Cell::new(3, 4)), false);
    player.wait_while(|app| app.showing::<ReplayEnding>().is_none());
    assert_eq!((screen(&player).game, player.save().honeycomb.all_stars()), (game.end(), 0));
}

#[test]
fn a_damaged_save_is_refused_or_opens() {
    let mut player = on_shipped(BUSY);
    solution(&screen(&player).game)[..4].iter().for_each(|&action| perform(&mut player, action, false));
    let (file, mut random) = (player.save().to_json(), Rng::new(1));
    let line = file.lines().find(|line| line.starts_with("  \"honeycomb\"")).unwrap();
    let damaged = (0..400).map(|_| file.replace(line, &String::from_utf8_lossy(&mutate(line.as_bytes(), &mut random))));
    let accepted: Vec<Save> = damaged.filter_map(|file| Save::from_json(file.as_bytes()).ok()).collect();
    assert!((10..200).contains(&accepted.len()), "{}", accepted.len());
    for save in accepted {
        let app = Player::launching(&save).app;
        assert!(app.showing::<PuzzleScreen>().is_some() || app.showing::<PuzzlePicker>().is_some());
    }
}

#[test]
fn a_puzzle_in_progress_outlasts_the_picker_and_a_move_in_another() {
    let mut player = on_shipped(BUSY);
    solution(&screen(&player).game)[..4].iter().for_each(|&action| perform(&mut player, action, false));
    let begun = screen(&player).game;
    player.app.send(Nav::Leave);
    player.wait(1.0);
    assert!(Player::launching(player.save()).app.showing::<PuzzlePicker>().is_some());

    let other = PuzzleId { world: 3, index: 5 };
    let mut player = Player::of(app_with(player.save().clone(), open(other)));
    let first = solution(&screen(&player).game)[0];
    perform(&mut player, first, false);
    let save = Player::launching(player.save()).save().clone();
    assert_eq!(screen(&Player::of(app_with(save.clone(), open(BUSY)))).game, begun);
    assert_eq!(screen(&Player::of(app_with(save, open(other)))).game, screen(&player).game);
}

fn open(id: PuzzleId) -> StartScreen {
    StartScreen::InGame(Box::new(move |cx| Box::new(PuzzleScreen::open(id, cx))))
}

#[test]
fn a_hint_that_says_to_undo_is_free() {
    let mut player = on_file(json!({ "beat": 1, "map": [[2, 2, 1, 1, 1, 1, 1]] }));
    perform(&mut player, "tap 4,0".parse().unwrap(), false);
    player.press(HINT);
    assert!(player.app.toast_text().unwrap().contains("Undo"));
    assert_eq!((screen(&player).hints.hint(), screen(&player).hints_left()), (Some(Hint::Undo), 3));
    player.press(HINT);
    assert!(matches!(screen(&player).hints.hint(), Some(Hint::Play(_))) && screen(&player).hints_left() == 2);
}

#[test]
fn the_bar_shows_no_star_that_the_next_tap_would_lose() {
    let mut player = on_file(json!({ "beat": 1, "map": [[2, 2, 1, 1, 1, 1, 1]] }));
    assert_eq!(screen(&player).stars_on_offer(), 3);
    perform(&mut player, "tap 4,0".parse().unwrap(), false);
    assert_eq!(screen(&player).stars_on_offer(), 2, "par has been used up, and the puzzle is not solved");
}

#[test]
fn a_recording_keeps_its_seed() {
    let mut game = Replay::new(LOADED.assets.honeycomb_levels.puzzle(BUSY));
    game.seed = u64::MAX;
    let recording = Player::new(StartScreen::honeycomb(game, PuzzleRole::Practice)).app.recording().unwrap();
    assert_eq!(Replay::from_json(recording.as_bytes()).unwrap().seed, u64::MAX);
}

#[test]
fn undo_takes_back_a_restart_until_another_move_is_made() {
    let mut player = on_file(json!({ "beat": 9, "map": [[2, 4, 1], [1, 2, 1]] }));
    for action in ["tap 1,1", "tap 1,0"] {
        perform(&mut player, action.parse().unwrap(), false);
    }
    let before = screen(&player).game;
    player.press(GameMessage::Restart);
    assert_eq!(screen(&player).game.taps(), 0);
    player.press(UNDO);
    assert_eq!(screen(&player).game, before);

    player.press(GameMessage::Restart);
    perform(&mut player, "tap 0,1".parse().unwrap(), false);
    player.press(UNDO);
    player.press(UNDO);
    assert_eq!(screen(&player).game.taps(), 0);
}

#[test]
fn a_restart_can_still_be_undone_after_a_relaunch() {
    let mut player = on_shipped(PuzzleId { world: 6, index: 15 });
    let corner = screen(&player).game.board().tiles.cells().next().unwrap();
    perform(&mut player, Action::Tap(corner), false);
    let played = screen(&player).game;
    player.press(GameMessage::Restart);
    let mut player = Player::launching(player.save());
    player.wait(1.0);
    player.press(PuzzleMessage::Undo);
    assert_eq!(screen(&player).game, played);
}
