//! Firing specials, and the elements, under a player's finger.

use crate::player::*;
use hedgerow::app::{StartScreen, scenes};
use hedgerow::engine::{Key, Phase};
use hedgerow::navigation::SystemInfo;
use hedgerow::playtest::{Bot, play_game};
use hedgerow::progress::{Language, Save};
use hedgerow::resources::{Art, Sound};
use hedgerow::rules::match3::{Cell, Kind, Level, Replay, Shape, Slot, Status};
use hedgerow::ui::Viewport;
use hedgerow::views::board::{Look, center_of};
use serde_json::{Value, json};

const BLASTER: Cell = Cell::new(2, 3);

fn with_specials() -> Value {
    json!({"board": ["c d e f c", "e f a d e", "a a e f c", "e f c- d* e"]})
}

fn built_round_each_element() -> impl Iterator<Item = (String, Level)> {
    std::fs::read_dir("tests/data/elements").unwrap().map(|file| {
        let path = file.unwrap().path();
        (path.display().to_string(), Level::from_json(&std::fs::read(path).unwrap()).unwrap())
    })
}

#[test]
fn two_taps_fire_a_special_and_one_only_selects_it() {
    let mut player = Player::on_small_level(with_specials());
    player.tap(BLASTER);
    player.wait(2.0);
    assert!(player.actions().is_empty());
    player.tap(BLASTER);
    assert_eq!(player.actions(), ["fire 2,3"]);

    let mut player = Player::on_small_level(with_specials());
    [Cell::new(0, 0), Cell::new(0, 0), BLASTER, Cell::new(3, 3)].into_iter().for_each(|cell| player.tap(cell));
    assert_eq!(player.actions(), ["swap 2,3 3,3"]);
}

#[test]
fn space_twice_fires_the_special_under_the_cursor() {
    let mut player = Player::on_small_level(with_specials());
    player.keys(&[Key::Letter(' '), Key::Arrow(glam::IVec2::Y), Key::Letter(' '), Key::Letter(' ')]);
    assert_eq!(player.actions(), ["fire 2,3"]);
}

#[test]
fn taps_that_hurry_a_show_do_not_go_on_to_fire_a_special() {
    let mut player = Player::on_small_level(with_specials());
    player.swipe(GOOD_SWAP);
    for _ in 0..12 {
        player.tap(BLASTER);
        player.wait(0.3);
    }
    assert_eq!(player.actions().len(), 1);
    player.wait(1.0);
    (0..2).for_each(|_| player.tap(BLASTER));
    assert_eq!(player.actions()[1], "fire 2,3");
}

#[test]
fn a_game_with_a_firing_outlasts_a_restart() {
    let mut player = Player::of(app_with(Save::new(0), in_saga(Replay::new(small_level(with_specials()), 1))));
    (0..2).for_each(|_| player.tap(BLASTER));
    let again = Player::launching(&Save::from_json(player.save().to_json().as_bytes()).unwrap());
    assert_eq!((again.actions(), again.app.play().game()), (vec!["fire 2,3".to_owned()], player.app.play().game()));
}

#[test]
fn a_lesson_can_teach_firing() {
    let mut level = with_specials();
    (level["format"], level["lesson"]) = (json!(2), json!({"text": "Tap it twice!", "fire": [2, 3]}));
    let mut player = Player::on_small_level(level);
    player.wait(0.3);
    let hand = LOADED.assets.region(Art::PointingHand).image;
    let area = player.batch.quads().iter().find(|quad| quad.image() == hand).unwrap().bounds();
    assert!(player.reads("Tap it twice!") && area.grown(10.0).contains(center(&player.app, BLASTER)));
    (0..2).for_each(|_| player.tap(BLASTER));
    assert!(player.app.play().lesson().is_none());
}

#[test]
fn each_element_is_won_by_touch_with_its_own_sound() {
    let mut heard = Vec::new();
    for (name, level) in built_round_each_element() {
        let mut actions = Vec::new();
        let wins = |&seed: &u64| {
            actions.clear();
            play_game(&level, Bot::Greedy, seed, |action| actions.push(action)).won
        };
        let seed = (0..100).find(wins).unwrap();
        let mut player = Player::new(StartScreen::level(level, Some(seed)));
        player.follow(&actions);
        player.settle();
        assert_eq!(player.app.play().game().status(), Status::Won, "{name}");
        assert_sprites_equal_board(player.app.play(), &name);
        heard.extend(player.heard.iter().map(|(_, note)| note.sample));
    }
    let new_kinds: Vec<Kind> = Kind::those(|rule| rule.format > 1 && rule.shape != Shape::Part).collect();
    let mut voices: Vec<usize> = new_kinds.iter().map(|&kind| Look::of(kind).hit_sound as usize).collect();
    voices.push(Sound::Flyer as usize);
    assert_eq!(voices.iter().filter(|voice| !heard.contains(voice)).count(), 0);
    voices.sort_unstable();
    voices.dedup();
    assert_eq!(voices.len(), new_kinds.len() + 1);
}

#[test]
fn a_flyer_is_seen_all_the_way_to_its_target() {
    let board = ["X d e f c", "e f a d e", "a a e f c", "e f c d^ e"];
    let mut player = Player::on_small_level(json!({"format": 2, "board": board, "goals": [{"kind": "crates"}]}));
    (0..2).for_each(|_| player.tap(Cell::new(3, 3)));
    let (blur, mut path) = (LOADED.assets.region(Art::PropellerBlur).image, Vec::new());
    for _ in 0..70 {
        player.frame();
        let flyer = player.batch.quads().iter().find(|quad| quad.image() == blur);
        path.extend(flyer.map(|quad| player.app.play().layout.board.to_units(quad.bounds().center())));
    }
    let is_at = |place: Option<&glam::Vec2>, cell| place.unwrap().distance(center_of(cell)) < 0.6;
    assert!(is_at(path.first(), Cell::new(3, 3)) && is_at(path.last(), Cell::new(0, 0)), "{path:?}");
    assert!(path.windows(2).all(|step| step[0].distance(step[1]) < 0.4), "{path:?}");
}

#[test]
fn every_element_explains_itself_when_it_is_held() {
    let scene = scenes::named("elements").unwrap();
    let mut player = Player::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE)));
    let spec = player.app.play().level().spec().clone();
    for kind in Kind::those(|rule| rule.format > 1) {
        let cells = if kind.rule().slot == Slot::Buried { spec.gnome_cells() } else { spec.board.cells_of(kind) };
        let at = center(&player.app, cells.first().unwrap_or_else(|| panic!("the scene has no {kind:?}")));
        player.touch(Phase::Down, at);
        player.wait(0.8);
        let told: Vec<_> = player.app.tooltip_text().iter().map(|phrase| phrase.in_language(Language::En)).collect();
        let name = match kind {
            Kind::SquarePart => "pumpkin".to_owned(),
            Kind::ChainPart => "caterpillar".to_owned(),
            _ => format!("{kind:?}").to_lowercase(),
        };
        assert!(
            told.iter().any(|sentence| sentence.to_lowercase().split(':').next().unwrap().contains(&name)),
            "{told:?}"
        );
        player.touch(Phase::Up, at);
        player.wait(0.5);
    }
    assert!(player.actions().is_empty());
}

#[test]
fn every_kind_has_a_picture_for_each_state_and_words_for_its_goal() {
    for kind in Kind::those(|rule| rule.shape != Shape::Part) {
        let look = Look::of(kind);
        let shows_a_number = [Kind::Pumpkin, Kind::Door, Kind::Mist].contains(&kind);
        assert!(shows_a_number || look.frames.len() == kind.counts().len(), "{kind:?}");
        assert_eq!(look.goal.is_some(), kind.rule().goal.is_some(), "{kind:?}");
    }
}
