//! Garden Watch under a finger: its clock, its touches, its save and its commands.

use crate::player::{FRAME, Inspect, LOADED, PHONE, Player, app_with};
use glam::{Vec2, uvec2, vec2};
use hedgerow::app::StartScreen;
use hedgerow::engine::{Key, NextFrame, Phase};
use hedgerow::navigation::{Nav, Route};
use hedgerow::progress::{Language, LastScreen, Save, Wallet};
use hedgerow::resources::{Sound, text};
use hedgerow::rules::lanes::{Action, Cell, Game, Level, Replay, Status};
use hedgerow::screens::lanes::{
    Introduction, LanesPicker, LanesPickerMessage, LawnMessage, LawnScreen, LawnTool, NextPage,
};
use hedgerow::ui::{Message, Viewport};
use hedgerow::views::{Confirm, Ending, GameMessage, Pause};
use serde_json::{Value, json};
use std::time::Duration;

const SAMPLE: &str = "tests/data/lanes/sample.json";
const MARIGOLD: LawnMessage = LawnMessage::Take(LawnTool::Card(0));
const FOXGLOVE: LawnMessage = LawnMessage::Take(LawnTool::Card(1));
const TROWEL: LawnMessage = LawnMessage::Take(LawnTool::Trowel);

/// On the sample level, with the keys of `changes` put in.
fn on_sample(changes: Value) -> Player {
    let mut level: Value = serde_json::from_slice(&std::fs::read(SAMPLE).unwrap()).unwrap();
    level.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Player::new(StartScreen::lanes(Level::from_json(level.to_string().as_bytes()).unwrap(), Some(3)))
}

fn stored_win(name: &str) -> Replay {
    Replay::from_json(&std::fs::read(format!("tests/data/lanes/wins/{name}.json")).unwrap()).unwrap()
}

fn save_with(won: usize, game: Option<Replay>) -> Save {
    let mut save = Save::new(0);
    save.last_screen = LastScreen::Lanes;
    (1..=won).for_each(|number| _ = save.lanes.win(number));
    game.iter().for_each(|game| save.lanes.store_game(game));
    save
}

impl Player {
    fn lawn(&self) -> &LawnScreen {
        self.app.showing().expect("no lawn is on the screen")
    }

    fn watch(&self) -> &Game {
        self.lawn().game()
    }

    fn plot(&self, x: i32, lane: i32) -> Vec2 {
        let layout = &self.lawn().layout;
        layout.view.to_pixels(layout.cell(Cell::new(x, lane)).center())
    }

    fn pick(&mut self, tool: impl Message) {
        self.tap_at(self.app.button_area(tool).unwrap().center());
    }

    fn use_on(&mut self, tool: LawnMessage, x: i32, lane: i32) {
        self.pick(tool);
        self.tap_at(self.plot(x, lane));
    }

    /// All but its waits and what was refused.
    fn deeds(&self) -> Vec<String> {
        let replay = self.lawn().replay();
        let mut game = replay.start();
        let played = replay.actions.iter().filter(|&&action| game.play(&replay.level, action).is_ok());
        let deeds = played.filter(|action| !matches!(action, Action::Wait { .. }));
        deeds.map(Action::to_string).collect()
    }

    fn times_heard(&self, sound: Sound) -> usize {
        self.heard.iter().filter(|(_, note)| note.sample == sound as usize).count()
    }
}

#[test]
fn the_hash_is_the_same_at_30_60_and_144_frames_a_second() {
    let hashes = [30, 60, 144].map(|rate| {
        let mut player = on_sample(json!({"startSun": 150}));
        let run = |player: &mut Player, seconds: u64| {
            for _ in 0..seconds * rate {
                player.app.advance(Duration::from_nanos(1_000_000_000 / rate + 1));
                player.app.draw(&mut player.batch);
            }
        };
        player.use_on(MARIGOLD, 0, 0);
        run(&mut player, 17);
        let lane = player.watch().lanes().iter().position(|lane| !lane.pests.is_empty()).unwrap();
        player.use_on(FOXGLOVE, 1, lane as i32);
        run(&mut player, 5);
        assert_eq!((player.watch().tick(), player.deeds().len()), (22 * 60, 2));
        assert_eq!(player.lawn().replay().end().hash(), player.watch().hash(), "its recording is the same game");
        player.watch().hash()
    });
    assert_eq!(hashes, [hashes[0]; 3]);
}

#[test]
fn a_ten_second_stall_moves_nothing_more_than_five_ticks() {
    let mut player = on_sample(json!({}));
    player.wait(16.0);
    player.app.advance(Duration::from_secs(10));
    assert_eq!(player.watch().tick(), 16 * 60 + 5);
}

#[test]
fn double_speed_plays_two_ticks_a_step() {
    let mut player = on_sample(json!({}));
    player.press(LawnMessage::ToggleSpeed);
    assert_eq!(player.watch().tick(), 60);
}

#[test]
fn two_quick_taps_with_50_sun_plant_one_marigold() {
    for second in [(0, 0), (1, 0)] {
        let plants = json!([{"id": "marigold", "cost": 50, "hp": 1, "cooldown": 0, "produce": 25}]);
        let mut player = on_sample(json!({"plants": plants}));
        player.use_on(MARIGOLD, 0, 0);
        player.tap_at(player.plot(second.0, second.1));
        player.use_on(MARIGOLD, second.0, second.1);
        assert_eq!((player.deeds(), player.watch().sun()), (vec!["plant marigold 0,0".to_owned()], 0));
    }
}

#[test]
fn a_tap_just_outside_the_lawn_plants_nothing_and_one_just_inside_does() {
    for (size, corners) in [(PHONE, ["8,0", "0,4"]), (uvec2(1280, 720), ["0,0", "8,4"])] {
        let mut player = on_sample(json!({"plants": [{"id": "p", "cost": 1, "hp": 1, "cooldown": 0}]}));
        player.app.resize(Viewport::plain(size));
        let lawn = player.lawn().layout.view.rect_to_pixels(player.lawn().layout.lawn);
        player.pick(MARIGOLD);
        for side in [vec2(0.0, 0.5), vec2(1.0, 0.5), vec2(0.5, 0.0), vec2(0.5, 1.0)] {
            player.tap_at(lawn.grown(0.5).at(side));
        }
        assert_eq!(player.deeds(), [""; 0]);
        player.tap_at(lawn.grown(-0.5).min);
        player.pick(MARIGOLD);
        player.tap_at(lawn.grown(-0.5).max);
        assert_eq!(player.deeds(), corners.map(|cell| format!("plant p {cell}")));
    }
}

#[test]
fn a_refused_planting_says_why() {
    let mut player = on_sample(json!({}));
    player.use_on(MARIGOLD, 0, 0);
    player.use_on(MARIGOLD, 0, 0);
    assert_eq!(player.app.toast_text(), Some("Something already grows there"));
    player.tap_at(player.plot(1, 0));
    assert_eq!(player.app.toast_text(), Some("Those seeds are not ready yet"));
    player.use_on(FOXGLOVE, 1, 0);
    assert_eq!(player.app.toast_text(), Some("Not enough sun"));
    player.frame();
    assert_eq!((player.deeds().len(), player.times_heard(Sound::Refuse)), (1, 1));
}

#[test]
fn a_card_can_be_dragged_out_and_the_trowel_digs() {
    let mut player = on_sample(json!({}));
    let (card, plot) = (player.app.button_area(MARIGOLD).unwrap().center(), player.plot(3, 2));
    player.touch(Phase::Down, card);
    player.touch(Phase::Move, card.midpoint(plot));
    player.wait(1.0);
    player.touch(Phase::Up, plot);
    player.use_on(TROWEL, 3, 2);
    assert_eq!(player.deeds(), ["plant sunflower 3,2", "dig 3,2"]);
}

#[test]
fn a_touch_on_a_sun_collects_that_sun_and_plants_nothing() {
    let mut player = on_sample(json!({}));
    player.wait(18.0);
    player.pick(MARIGOLD);
    let second = player.lawn().suns().nth(1).unwrap();
    player.tap_at(second);
    assert_eq!((player.deeds(), player.watch().sun()), (vec!["collect 1".to_owned()], 75));
}

#[test]
fn it_can_be_played_by_keyboard() {
    let mut player = on_sample(json!({}));
    player.wait(8.0);
    let (up, right) = (Key::Arrow(glam::IVec2::NEG_Y), Key::Arrow(glam::IVec2::X));
    player.keys(&[Key::Letter(' '), Key::Letter('1'), up, up, right, Key::Enter, Key::Letter('t'), Key::Enter]);
    assert_eq!(player.deeds(), ["collect", "plant sunflower 1,3", "dig 1,3"]);
}

#[test]
fn a_big_wave_is_warned_of_once() {
    let wave = |at, big| json!({"at": at, "count": 1, "zombie": "normal", "big": big});
    let mut player = on_sample(json!({"waves": [wave(1, false), wave(7, true), wave(60, true)]}));
    player.wait(1.5);
    assert_eq!(player.lawn().warning(), None);
    player.wait(1.5);
    assert!(player.reads(text::LANES_BIG_WAVE) && player.reads("Wave 1/3"));
    player.wait(5.0);
    assert_eq!((player.lawn().warning(), player.times_heard(Sound::Horn)), (None, 1));
}

#[test]
fn it_pauses_when_focus_is_lost_and_then_asks_for_no_frames() {
    let mut player = on_sample(json!({}));
    player.wait(1.0);
    player.app.set_in_background(true);
    player.app.advance(Duration::from_secs(60));
    player.app.set_in_background(false);
    player.wait(1.0);
    assert!(player.app.showing::<Pause>().is_some());
    assert_eq!((player.watch().tick(), player.app.wake()), (60, NextFrame::Never));
    player.app.advance(Duration::from_secs(60));
    player.press(Nav::Close);
    assert_eq!(player.watch().tick(), 90);
}

#[test]
fn a_level_is_introduced_taught_and_resumed_after_a_kill() {
    let mut on_the_map = crate::player::classic_save(2);
    on_the_map.last_screen = LastScreen::Home;
    let mut player = Player::launching_to_map(&on_the_map);
    player.wait(0.5);
    player.press(Route::Lanes);
    player.press(LanesPickerMessage::Play(2));
    assert_eq!(player.app.toast_text(), Some("Win level 1 first"));
    player.press(LanesPickerMessage::PlayNext);
    for name in [text::LANES_SLUG, text::LANES_FOXGLOVE] {
        assert!(player.reads(name) && player.watch().tick() == 0);
        player.press(NextPage);
    }
    assert!(player.reads(text::LANES_TAP_A_CARD));
    player.wait(12.0);
    player.use_on(MARIGOLD, 1, 2);
    let (hash, mut relaunched) = (player.watch().hash(), Player::launching_to_map(player.save()));
    relaunched.wait(1.0);
    assert!(relaunched.app.showing::<Pause>().is_some());
    assert_eq!(relaunched.watch().hash(), hash);
    relaunched.press(Nav::Leave);
    assert!(relaunched.app.showing::<LawnScreen>().is_none() && relaunched.save().lanes.open_game().is_none());
}

#[test]
fn a_win_is_paid_once_and_leads_to_the_next_level() {
    for (won, prize) in [(0, Wallet { coins: 40, gems: 1, keys: 0 }), (1, Wallet::coins(20))] {
        let mut nearly = stored_win("01");
        nearly.actions.pop();
        let mut player = Player::launching_to_map(&save_with(won, Some(nearly)));
        player.wait(0.5);
        player.press(Nav::Close);
        player.wait_while(|app| app.showing::<Ending>().is_none());
        player.wait(1.0);
        assert_eq!(
            (player.save().wallet, player.save().lanes.furthest_win(), player.times_heard(Sound::Win)),
            (prize, 1, 1)
        );
        let relaunched = Player::launching_to_map(player.save());
        assert!(relaunched.app.showing::<LanesPicker>().is_some() && relaunched.save().wallet == prize);
        player.press(GameMessage::Next);
        assert!(player.app.showing::<Introduction>().is_some() && player.reads(text::LANES_MARIGOLD));
    }
}

#[test]
fn a_loss_earns_nothing_and_the_same_game_can_be_tried_again() {
    let mut game = Replay::new(LOADED.assets.lanes_levels.level(1).clone(), 9);
    game.actions.push(Action::Wait { milliseconds: 51_000 });
    let mut player = Player::of(app_with(save_with(0, Some(game)), StartScreen::Saved));
    player.wait(0.5);
    player.press(Nav::Close);
    player.wait(3.7);
    assert!(player.reads(text::LANES_PEST_GOT_IN) && player.save().lanes.open_game().is_none());
    assert_eq!(player.times_heard(Sound::Munch), 3, "the vegetables are heard being eaten");
    player.press(GameMessage::Retry);
    assert!(player.watch().tick() < 60 && player.lawn().replay().seed == 9 && player.save().wallet == Wallet::EMPTY);
}

#[test]
fn a_watched_replay_ends_as_its_file_does() {
    let (whole, mut cut) = (stored_win("sample"), stored_win("sample"));
    cut.actions.truncate(9);
    for (replay, status) in [(whole, Status::Won), (cut, Status::Playing)] {
        let mut player = Player::new(StartScreen::watch_lanes(replay.clone()));
        assert!(!player.sees(MARIGOLD));
        for _ in 0..replay.end().tick() / 5 + 30 {
            player.app.advance(FRAME * 5);
        }
        player.wait(3.0);
        assert_eq!((player.watch().status(), player.watch().hash()), (status, replay.end().hash()));
        assert_eq!(player.app.wake(), NextFrame::Never);
    }
}

#[test]
fn check_and_replay_know_its_files() {
    let run = |arguments: &[&str]| {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_hedgerow")).args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let (folder, mut replay) = (tempfile::tempdir().unwrap(), stored_win("sample"));
    let actions = ["plant sunflower 2,1", "plant peashooter 0,0", "wait 16000", "collect"];
    replay.actions = actions.iter().map(|action| action.parse().unwrap()).collect();
    let file = folder.path().join("game.json").display().to_string();
    std::fs::write(&file, replay.to_json()).unwrap();

    let checked = run(&["check", SAMPLE, &file]);
    assert!(checked.contains("level of 5 lanes and 15 pests") && checked.contains("Watch replay of 4 actions"));
    let told: Value = serde_json::from_str(&run(&["replay", &file, "--json"])).unwrap();
    let results: Vec<&Value> = told["turns"].as_array().unwrap().iter().map(|turn| &turn["result"]).collect();
    assert_eq!(results, ["played", "refused", "played", "played"]);
    assert_eq!(told["turns"][1]["reason"], "there is not enough sun");
    assert_eq!(told["lawn"]["plants"], json!([{"id": "sunflower", "x": 2, "lane": 1, "hp": 300}]));
    let hash = format!("{:016x}", replay.end().hash());
    assert_eq!([&told["status"], &told["sun"], &told["hash"]], [&json!("playing"), &json!(25), &json!(hash)]);
    let log = run(&["replay", &file]);
    assert!(
        log.contains("lane 1  .     .     A     .     .     .     .     .     .<2") && log.contains(&hash),
        "{log}"
    );
}

#[test]
fn every_introduction_fits_in_every_language() {
    let mut pages = 0;
    for (number, (_, language)) in (1..=15).flat_map(|number| Language::NAMED.map(|language| (number, language))) {
        let mut save = save_with(number - 1, None);
        save.settings.language = Some(language);
        let mut player = Player::launching_to_map(&save);
        player.press(LanesPickerMessage::PlayNext);
        while player.app.showing::<Introduction>().is_some() {
            for line in player.app.text_lines() {
                assert!(line.shrink_factor >= 0.7 && LOADED.assets.font.covers(&line.text), "{line:?}");
            }
            player.press(NextPage);
            pages += 1;
        }
    }
    assert_eq!(pages, Language::NAMED.len() * (9 + 2), "each plant and pest, and two cloudy days");
}

#[test]
fn refused_plantings_and_digs_are_recorded_but_are_nothing_to_give_up() {
    let mut player = on_sample(json!({ "startSun": 0 }));
    player.use_on(TROWEL, 3, 2);
    player.app.take_change();
    player.use_on(FOXGLOVE, 1, 0);
    assert!(player.app.take_change());
    let recording = player.app.recording().unwrap();
    assert!(recording.contains("dig 3,2") && recording.contains("plant peashooter 1,0"), "{recording}");

    let mut game = Replay::new(LOADED.assets.lanes_levels.level(1).clone(), 0);
    game.actions.push("plant marigold 99,0".parse().unwrap());
    let mut player = Player::launching_to_map(&save_with(0, Some(game)));
    player.press(GameMessage::Restart);
    assert!(!player.sees(Confirm) && !player.is_paused());
}

/// Level 1 with two suns on the lawn, and nothing paused.
fn among_suns() -> Player {
    let mut player = Player::new(StartScreen::lanes(LOADED.assets.lanes_levels.level(1).clone(), Some(3)));
    player.wait_while(|app| app.showing::<LawnScreen>().unwrap().suns().count() < 2);
    player.wait(3.0);
    player
}

fn suns(player: &Player) -> Vec<Vec2> {
    player.app.showing::<LawnScreen>().unwrap().suns().collect()
}

#[test]
fn a_quick_sweep_collects_the_suns_between_the_places_that_it_reports() {
    let mut player = among_suns();
    let [first, second, ..] = suns(&player)[..] else { panic!("two suns have fallen") };
    let (before, beyond) = (suns(&player).len(), (second - first).normalize() * 60.0);
    player.touch(Phase::Down, first - beyond);
    player.touch(Phase::Up, second + beyond);
    assert!(suns(&player).len() <= before - 2);
}

#[test]
fn a_double_tap_on_a_sun_does_not_use_the_tool_under_it() {
    let mut player = among_suns();
    player.pick(TROWEL);
    player.wait(0.5);
    let sun = suns(&player)[0];
    player.tap_at(sun);
    player.wait(0.2);
    player.tap_at(sun);
    let recording = player.app.recording().unwrap();
    assert!(recording.contains("collect") && !recording.contains("dig"), "{recording}");
}

#[test]
fn holding_a_seed_packet_explains_its_plant() {
    let mut player = among_suns();
    player.touch(Phase::Down, player.area_labelled("Foxglove").center());
    player.wait(1.0);
    assert_eq!(player.app.tooltip_text(), [text::LANES_ABOUT_FOXGLOVE]);
}
