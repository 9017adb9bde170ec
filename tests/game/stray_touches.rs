//! A touch acts only on what the player could see when they made it, and no one touch spends anything.

use crate::player::*;
use glam::{Vec2, uvec2, vec2};
use hedgerow::app::scenes::{self, Scene, change_save};
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::{Phase, Rect};
use hedgerow::friends::Trail;
use hedgerow::navigation::{Arrival, Nav, Route};
use hedgerow::progress::{Item, SaveProblem, Tool, Wallet};
use hedgerow::resources::text;
use hedgerow::rules::match3::Replay;
use hedgerow::screens::map::{Land, MapScreen};
use hedgerow::screens::match3::Match3Message;
use hedgerow::screens::settings::BringBack;
use hedgerow::screens::shop::{Buy, ShopMessage};
use hedgerow::ui::{Message, NodeRole, Viewport};
use hedgerow::views::Confirm;
use serde_json::json;
use std::time::Duration;

const RICH: Wallet = Wallet { coins: 5000, gems: 500, keys: 2 };
const MALLET: Item = Item::Tool(Tool::Mallet);

fn wait(app: &mut App, seconds: f32) {
    scenes::run(app, Duration::from_secs_f32(seconds));
}

fn rich_player_in(scene: &Scene) -> Player {
    let mut app = scene.build_app(LOADED.assets.clone(), Default::default(), Viewport::plain(uvec2(360, 640)));
    change_save(&mut app.cx, |save| save.wallet = RICH);
    wait(&mut app, 1.5);
    Player::of(app)
}

fn labels(app: &App) -> Vec<String> {
    app.button_nodes().into_iter().map(|button| button.label).collect()
}

#[test]
fn a_double_tap_on_any_button_does_what_one_tap_does_and_neither_spends() {
    let mut tried = std::collections::BTreeSet::new();
    let mut faults = Vec::new();
    for scene in scenes::all() {
        for button in rich_player_in(&scene).app.button_nodes() {
            let message = button.message.unwrap();
            // Levels, keys and tools come in dozens, and one of each kind will do for a dialog's set of buttons.
            let kind: String = format!("{message:?}").chars().take_while(|&letter| letter != '(').collect();
            if !tried.insert((scene.name, kind)) {
                continue;
            }
            let outcome = |is_double: bool| {
                let mut player = rich_player_in(&scene);
                player.tap_at(button.area.center());
                wait(&mut player.app, 0.3);
                if is_double {
                    player.tap_at(button.area.center() + 2.0);
                }
                wait(&mut player.app, 0.5);
                let requests = std::iter::from_fn(|| player.app.take_platform_request()).count();
                (labels(&player.app), requests, player.save().clone())
            };
            let (twice, context) = (outcome(true), format!("{message:?} in {}", scene.name));
            // These answer a question that a first, deliberate press has opened.
            let is_answer = Confirm.is(&message) || message.get::<BringBack>().is_some();
            if !twice.2.wallet.covers(RICH) && !is_answer {
                faults.push(format!("{context} spent something"));
            } else if !message.repeats() && twice != outcome(false) {
                faults.push(format!("{context} acted twice"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(tried.len() > 300, "only {} buttons were tried", tried.len());
}

/// Each ends with a dialog that no touch asked for.
fn about_to_be_interrupted() -> Vec<(&'static str, App)> {
    let rich = |reached| {
        let mut save = classic_save(reached);
        save.wallet = RICH;
        save
    };
    let scene = |name| {
        (
            name,
            scenes::named(name).unwrap().build_app(LOADED.assets.clone(), Default::default(), Viewport::plain(PHONE)),
        )
    };
    let mut all: Vec<_> =
        ["win", "lose", "score", "honeycomb-win", "honeycomb-lose", "lanes-win", "lanes-lose"].map(scene).into();
    for (name, won, gates_open, stories_seen) in [("card", 5, 0, 1), ("gate", 20, 0, 1), ("story", 20, 1, 1)] {
        let mut save = rich(won + 1);
        (save.saga[Trail::Classic].gates_open, save.saga[Trail::Classic].stories_seen) = (gates_open, stories_seen);
        let map = StartScreen::InGame(Box::new(move |cx| {
            Box::new(MapScreen::new(Arrival::AfterWin(won), Land::new(Trail::Classic, &cx.assets).into(), cx))
        }));
        all.push((name, app_with(save, map)));
    }
    let mut out_of_time =
        Player::of(app_with(rich(3), in_saga(Replay::new(small_level(json!({"limit": {"seconds": 1}})), 7))));
    out_of_time.press(Nav::Close);
    all.push(("time", out_of_time.app));
    let mut failing = app_with(rich(3), StartScreen::Saved);
    failing.report_save_problem(SaveProblem::Newer);
    all.push(("save", failing));
    all
}

#[test]
fn a_dialog_that_opens_by_itself_takes_nothing_from_a_run_of_taps_or_swipes() {
    for is_swipe in [false, true] {
        for (name, app) in about_to_be_interrupted() {
            let mut player = Player::of(app);
            // The run begins in a corner where there is nothing to press.
            for frame in 0.. {
                assert!(frame < 600, "no dialog opened in {name}");
                if player.app.nodes().iter().any(|node| node.role == NodeRole::Heading) {
                    break;
                } else if frame % 30 == 0 {
                    player.tap_at(vec2(1.0, 300.0));
                }
                player.frame();
            }
            let (headings, save) = (player.app.nodes().remove(0).label, player.save().clone());
            for button in player.app.button_nodes().iter().cycle().take(12) {
                player.touch(Phase::Down, button.area.center());
                player.touch(Phase::Up, button.area.center() + if is_swipe { vec2(30.0, 0.0) } else { Vec2::ZERO });
                player.wait(0.5);
            }
            assert_eq!((player.app.nodes().remove(0).label, player.save()), (headings, &save), "{name}");
            player.wait(0.3);
            assert!(player.app.takes_presses(), "{name} answers once the player stops");
        }
    }
}

#[test]
fn a_dialog_that_opens_by_itself_takes_nothing_from_a_run_of_key_presses() {
    let (_, app) = about_to_be_interrupted().into_iter().find(|(name, _)| *name == "lose").unwrap();
    let mut player = Player::of(app);
    for _ in 0..12 {
        player.keys(&[hedgerow::engine::Key::Letter(' ')]);
        player.wait(0.5);
    }
    assert!(player.sees(Match3Message::Continue));
}

#[test]
fn a_drag_that_stays_on_a_button_is_not_a_press() {
    let mut player = rich_player_in(&scenes::named("lose").unwrap());
    let button = player.app.button_area(Match3Message::Continue).unwrap();
    player.touch(Phase::Down, button.at(vec2(0.3, 0.5)));
    player.touch(Phase::Move, button.at(vec2(0.6, 0.5)));
    player.touch(Phase::Up, button.at(vec2(0.3, 0.5)));
    player.wait(1.0);
    assert!(player.sees(Match3Message::Continue));
    player.press(Match3Message::Continue);
    assert_eq!(player.save().wallet, RICH);
    player.press(Confirm);
    assert_eq!(player.save().wallet.gems, RICH.gems - 4);
}

#[test]
fn a_boosters_picture_in_the_shop_explains_it_and_its_price_offers_it() {
    let mut player = rich_player_in(&scenes::named("shop").unwrap());
    player.press(ShopMessage::Explain(MALLET));
    assert!(player.reads(text::ABOUT_MALLET) && player.sees(Buy::Gems));
    player.press(Buy::Item(MALLET));
    player.press(Confirm);
    assert_eq!((player.save().wallet.coins, player.save().inventory.count(MALLET)), (RICH.coins - 150, 4));
}

#[test]
fn a_notice_covers_no_title_close_button_or_honeycomb_tile() {
    for scene in scenes::all() {
        for size in [uvec2(360, 640), uvec2(1600, 900)] {
            let mut player = rich_player_in(&scene);
            player.app.resize(Viewport::plain(size));
            player.app.toast(text::TOO_FEW_GEMS);
            let nodes =
                player.app.nodes().into_iter().filter(|node| node.role == NodeRole::Heading || node.label == "Close");
            let mut clear: Vec<Rect> = nodes.map(|node| node.area).collect();
            if clear.is_empty()
                && let Some(puzzle) = player.app.showing::<hedgerow::screens::honeycomb::PuzzleScreen>()
            {
                clear.extend(hedgerow::navigation::Screen::board_area(puzzle));
            }
            assert!(
                clear.iter().all(|area| area.overlap(player.app.toast_area()).is_none()),
                "{} at {size}",
                scene.name
            );
        }
    }
    let mut player = Player::launching(&classic_save(3));
    player.app.toast(text::TOO_FEW_GEMS);
    player.app.send(Route::Settings);
    assert!(player.app.nodes()[0].area.overlap(player.app.toast_area()).is_none(), "it makes way for a dialog");
}
