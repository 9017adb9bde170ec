//! The openings, finales and losses of Honeycomb and Garden Watch.

use crate::player::{LOADED, PHONE, Player, app_with};
use glam::{Vec2, uvec2, vec2};
use hedgerow::app::StartScreen;
use hedgerow::engine::Rect;
use hedgerow::navigation::Screen;
use hedgerow::progress::Save;
use hedgerow::progress::honeycomb::PuzzleId;
use hedgerow::resources::{Sound, text};
use hedgerow::rules::honeycomb::{self, Cell, Puzzle};
use hedgerow::rules::lanes::{self, Status};
use hedgerow::screens::honeycomb::{PuzzleRole, PuzzleScreen};
use hedgerow::screens::lanes::{LawnMessage, LawnRole, LawnScreen, LawnTool};
use hedgerow::ui::Viewport;
use hedgerow::views::{Ending, GameMessage};
use serde_json::json;

const BUSY: PuzzleId = PuzzleId { world: 9, index: 16 };
/// Where there is nothing to press.
const EDGE: Vec2 = vec2(1.0, 300.0);

fn playing(start: StartScreen, is_calm: bool) -> Player {
    let mut save = Save::new(0);
    save.settings.reduced_motion = is_calm;
    save.lanes.win(1);
    Player::of(app_with(save, start))
}

fn puzzle(player: &Player) -> &PuzzleScreen {
    player.app.showing().unwrap()
}

fn lawn(player: &Player) -> &LawnScreen {
    player.app.showing().unwrap()
}

fn open_puzzle() -> StartScreen {
    StartScreen::InGame(Box::new(|cx| Box::new(PuzzleScreen::open(BUSY, cx))))
}

fn places(player: &Player) -> Vec<Rect> {
    player.batch.quads().iter().map(|quad| quad.bounds()).collect()
}

/// Each game just as it has been won, and just as it has been lost.
fn endings(is_calm: bool) -> [Player; 4] {
    let comb = |map: [u8; 2], taps| {
        let puzzle = Puzzle::from_json(json!({ "beat": 1, "map": [map] }).to_string().as_bytes()).unwrap();
        let mut player = playing(StartScreen::honeycomb(honeycomb::Replay::new(puzzle), PuzzleRole::Practice), is_calm);
        (0..taps).for_each(|_| player.tap_at(self::puzzle(&player).layout.pixel_of(Cell::new(0, 0))));
        player
    };
    let garden = |action: &str| {
        let level = json!({
            "grid": { "rows": 1, "cols": 3 }, "plants": [{ "id": "p", "cost": 1, "hp": 1, "damage": 9 }],
            "zombies": [{ "id": "z", "hp": 1, "speed": 3 }], "waves": [{ "at": 0, "count": 1, "zombie": "z" }],
        });
        let mut game = lanes::Replay::new(lanes::Level::from_json(level.to_string().as_bytes()).unwrap(), 0);
        game.actions.push(action.parse().unwrap());
        let start = StartScreen::InGame(Box::new(|cx| Box::new(LawnScreen::new(game, LawnRole::Practice, cx))));
        let mut player = playing(start, is_calm);
        player.wait_while(|app| app.showing::<LawnScreen>().unwrap().game().status() == Status::Playing);
        player
    };
    [comb([2, 2], 1), comb([1, 2], 11), garden("plant p 0,0"), garden("wait 1")]
}

#[test]
fn every_ending_is_shown_before_its_dialog_with_or_without_motion() {
    let notices = [text::PRAISE[2], text::HONEYCOMB_OUT_OF_TAPS, text::LANES_GARDEN_IS_SAFE, text::LANES_MUNCHED];
    for is_calm in [false, true] {
        for (mut player, notice) in endings(is_calm).into_iter().zip(notices) {
            player.wait(1.3);
            assert!(player.reads(notice) && player.app.showing::<Ending>().is_none(), "{notice:?}");
            assert!(player.wait_while(|app| app.showing::<Ending>().is_none()) < 1.6, "{notice:?}");
        }
    }
}

#[test]
fn a_touch_skips_an_ending_unless_it_came_too_soon_to_be_meant_for_it() {
    for (number, mut player) in endings(false).into_iter().enumerate() {
        player.wait(0.2);
        player.tap_at(EDGE);
        player.wait(0.5);
        assert!(player.app.showing::<Ending>().is_none(), "ending {number}");
        player.tap_at(EDGE);
        assert!(player.wait_while(|app| app.showing::<Ending>().is_none()) < 0.25, "ending {number}");
    }
}

#[test]
fn a_restart_during_a_lost_puzzles_show_opens_no_dialog() {
    let [_, mut player, ..] = endings(false);
    player.wait(0.6);
    player.press(GameMessage::Restart);
    player.wait(2.0);
    assert!(player.app.showing::<Ending>().is_none() && !player.reads(text::HONEYCOMB_OUT_OF_TAPS));
    assert_eq!(puzzle(&player).game.taps(), 0);
}

#[test]
fn a_tap_during_a_puzzles_opening_is_played_and_a_resumed_puzzle_has_no_opening() {
    let mut player = playing(open_puzzle(), false);
    let (bare, tiles) = (player.batch.quads().len(), puzzle(&player).game.board().tiles);
    player.tap_at(puzzle(&player).layout.pixel_of(tiles.cells().next().unwrap()));
    assert_eq!(puzzle(&player).game.taps(), 1);
    player.wait(0.2);
    assert!(player.batch.quads().len() >= bare + tiles.len() as usize, "every tile has come");

    let mut resumed = Player::of(app_with(player.save().clone(), open_puzzle()));
    let at_once = resumed.batch.quads().len();
    assert!(at_once >= bare + tiles.len() as usize);
    resumed.wait(1.5);
    assert!(resumed.heard.is_empty());
}

#[test]
fn with_reduced_motion_a_puzzles_tiles_fade_in_where_they_belong() {
    for is_calm in [false, true] {
        let mut player = playing(open_puzzle(), is_calm);
        player.wait(0.4);
        let during = places(&player);
        player.wait(1.0);
        let after = places(&player);
        assert_eq!(during.iter().all(|place| after.contains(place)), is_calm);
    }
}

#[test]
fn a_lawn_is_planted_during_its_opening_and_a_resumed_one_has_none() {
    let game = || lanes::Replay::new(LOADED.assets.lanes_levels.level(1).clone(), 0);
    let start = StartScreen::InGame(Box::new(move |cx| Box::new(LawnScreen::new(game(), LawnRole::Playing, cx))));
    let (mut player, cell) = (playing(start, false), lanes::Cell::new(8, 2));
    player.tap_at(player.app.button_area(LawnMessage::Take(LawnTool::Card(0))).unwrap().center());
    let layout = lawn(&player).layout;
    player.tap_at(layout.view.to_pixels(layout.cell(cell).center()));
    assert!(lawn(&player).game().plant_at(cell).is_some());
    player.wait(1.0);
    assert!(player.reads(text::LANES_GET_READY) && lawn(&player).game().tick() == 60);

    let mut resumed =
        playing(StartScreen::InGame(Box::new(move |cx| Box::new(LawnScreen::resumed(game(), cx)))), false);
    resumed.press(hedgerow::navigation::Nav::Close);
    resumed.wait(0.5);
    assert!(!resumed.reads(text::LANES_GET_READY));
    assert!(resumed.heard.iter().all(|(_, note)| note.sample != Sound::Dig as usize));
}

#[test]
fn on_a_tablet_or_in_a_wide_window_the_board_and_the_lawn_are_large() {
    let mut comb = playing(open_puzzle(), false);
    let mut garden = playing(StartScreen::lanes(LOADED.assets.lanes_levels.level(1).clone(), Some(0)), false);
    for (size, least) in [
        (PHONE, [0.3, 0.5]),
        (uvec2(1536, 2048), [0.5, 0.48]),
        (uvec2(2048, 1536), [0.3, 0.55]),
        (uvec2(2400, 1080), [0.26, 0.5]),
    ] {
        [&mut comb, &mut garden].into_iter().for_each(|player| player.app.resize(Viewport::plain(size)));
        let layout = lawn(&garden).layout;
        let areas = [puzzle(&comb).board_area().unwrap(), layout.view.rect_to_pixels(layout.lawn)];
        let shares = areas.map(|area| area.area() / size.element_product() as f32);
        assert!(shares[0] >= least[0] && shares[1] >= least[1], "{shares:?} of {size}");
    }
}
