//! Levels, saves and cards on their way through a chat: in the game, and on the command line.

use crate::player::*;
use crate::program::Desk;
use hedgerow::editing::blank_spec;
use hedgerow::friends::{Card, Friends, PackedGame, Profile, Standing, Trail};
use hedgerow::navigation::{Nav, PlatformRequest, Route};
use hedgerow::platform::CountedHeap;
use hedgerow::playtest::stored_proofs;
use hedgerow::progress::{LastScreen, Save};
use hedgerow::resources::text;
use hedgerow::rules::match3::{LevelSpec, Replay};
use hedgerow::screens::editor::Editor;
use hedgerow::screens::friends::FriendsList;
use hedgerow::screens::settings::{SettingsMessage, YourSave};
use hedgerow::sharing::{self, Kind};
use hedgerow::views::{Confirm, ShareCard};

fn message(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/messages/{name}.txt")).unwrap()
}

fn on_the_map(level: usize) -> Save {
    let mut save = classic_save(level);
    save.last_screen = LastScreen::Home;
    save
}

fn go_to_import(player: &mut Player, kind: Kind) {
    match kind {
        Kind::Card => player.app.send(Route::Friends),
        Kind::Level => player.app.send(Route::MyLevels),
        Kind::Pack => player.app.send(Route::Packs),
        Kind::Save => {
            player.app.send(Route::Settings);
            player.app.send(SettingsMessage::YourSave);
        }
    }
    player.wait(1.0);
}

fn pasting(text: &str, place: Kind) -> Player {
    let mut player = Player::launching(&on_the_map(3));
    go_to_import(&mut player, place);
    player.app.pasted(text);
    player.wait(1.0);
    player
}

#[test]
fn whatever_is_pasted_wherever_ends_up_in_the_right_place() {
    let card =
        Card { profile: Profile::generate(5), standing: Some(Standing::now([0; 3])), games: Vec::new() }.to_text();
    for place in Kind::ALL {
        let mut player = pasting(&format!("> {}…\n{card}", &card[..30]), place);
        player.press(Nav::Close);
        assert!(player.app.showing::<FriendsList>().is_some() && player.reads(Profile::generate(5).name), "{place:?}");

        for (level, name) in [(message("level-quoted-reply"), "Flower Pot"), (message("level-1"), "Cottage")] {
            let player = pasting(&level, place);
            assert!(player.app.showing::<Editor>().is_some(), "{place:?}");
            assert!(player.save().my_levels.opened().unwrap().name.as_ref().unwrap().contains(name));
        }

        let save = on_the_map(30);
        for (save, stars) in
            [(message("export-curly-quotes"), 40), (sharing::pack(Kind::Save, &save.to_json()), save.saga.stars())]
        {
            let mut player = pasting(&save, place);
            assert!(player.save().saga.stars() < stars, "it asks first");
            player.press(Confirm);
            assert_eq!(player.save().saga.stars(), stars, "{place:?}");
        }
    }
}

#[test]
fn a_cut_message_says_so_wherever_it_is_pasted() {
    for place in Kind::ALL {
        for name in ["level-1", "save-1", "level-quoted-reply", "export-curly-quotes"] {
            let cut: String = message(name).chars().take(300).collect();
            assert!(pasting(&cut, place).reads(text::MESSAGE_CUT_SHORT), "{name} in {place:?}");
        }
        assert!(pasting(&message("card-after-cut-preview")[..60], place).reads(text::FRIENDS_CUT_SHORT));
    }
}

#[test]
fn a_level_pasted_in_the_middle_of_a_game_is_kept_and_so_is_the_game() {
    let mut save = on_the_map(3);
    save.my_levels.add(blank_spec());
    let mut player = Player::of(app_with(save, in_saga(Replay::new(level(3).clone(), 1))));
    go_to_import(&mut player, Kind::Save);
    player.app.pasted(&message("level-1"));
    player.wait(1.0);
    assert!(player.reads(text::EDITOR_LEVEL_ADDED));
    player.press(Nav::Close);
    assert!(player.app.showing::<YourSave>().is_some() && player.app.play().replay().seed == 1);
    assert_eq!((player.save().my_levels.levels().len(), player.save().my_levels.opened()), (2, Some(&blank_spec())));
}

#[test]
fn the_card_shared_from_a_win_holds_that_win() {
    let (save, levels) = (on_the_map(100), &LOADED.assets.trails);
    let best = save.saga.record(level(3)).best.clone().unwrap();
    let win = stored_proofs(level(3)).min_by_key(|win| PackedGame::of(win) == Some(best.clone())).unwrap();
    let mut player = Player::of(app_with(save, in_saga(Replay::new(level(3).clone(), win.seed))));
    player.wait(3.0);
    player.follow(&win.actions);
    player.press(ShareCard);
    let Some(PlatformRequest::Share(text)) = player.app.take_platform_request() else { panic!("nothing was shared") };
    let games = Card::all_in(&text).unwrap().0.remove(0).games;
    assert!(games.contains(&PackedGame::of(&win).unwrap()) && text.len() <= 2000);
    assert!(games.contains(player.save().saga.record(level(3)).best.as_ref().unwrap()));
    let mut friends = Friends::default();
    friends.import(&text, &Profile::generate(77), levels).unwrap();
    assert_eq!(friends.all()[0].place(Trail::Classic, &LOADED.assets.trails).number, 100);
}

#[test]
fn share_prints_what_check_and_import_read() {
    let desk = Desk::new();
    desk.write("level.json", level(7).to_json());
    desk.write("save.json", on_the_map(30).to_json());
    let description = |file: &str| desk.text(&format!("check {file}")).replace(file, "");
    for (file, start) in [("level.json", "HedgerowLevel1x"), ("save.json", "HedgerowSave1x")] {
        let text = desk.text(&format!("share {file}"));
        assert!(text.starts_with(start) && text.lines().count() == 1);
        desk.write("whole.txt", format!("> {}…\nHere :-{{ {text}", &text[..50]));
        assert_eq!((description("whole.txt"), desk.text("share whole.txt")), (description(file), text.clone()));
        desk.write("cut.txt", &text[..200]);
        assert_eq!(
            desk.failure("check cut.txt", 1),
            "hedgerow: cut.txt: the message was cut short: copy the whole of it\n"
        );
    }
    assert_eq!(pasting(&desk.text("share level.json"), Kind::Level).save().my_levels.opened(), Some(level(7).spec()));

    let samples = [
        ("export-curly-quotes", "ok, a save with 40 stars"),
        ("level-quoted-reply", "ok, a level 9 wide and 8 high"),
        ("card-after-cut-preview", "'s card of "),
    ];
    for (name, said) in samples {
        desk.write(name, message(name));
        assert!(description(name).contains(said), "{}", description(name));
    }
    desk.write("wrapped.txt", on_the_map(30).to_json().replace("\"best\":\"", "\"best\":\"\n"));
    assert_eq!(description("wrapped.txt"), description("save.json"));
    desk.write("replay.json", Replay::new(level(7).clone(), 1).to_json());
    assert!(desk.failure("share replay.json", 1).contains("this is a replay, and only a match-3 level or a save"));
    desk.write("bad.json", level(7).to_json().replace("\"goals\"", "\"gaols\""));
    assert!(desk.failure("share bad.json", 1).starts_with("hedgerow: bad.json: line "));
}

/// Work is counted in allocations: every level that is written out, and every try at mending a file, makes some.
#[test]
fn importing_a_message_four_times_as_long_is_four_times_the_work() {
    let levels = |names: std::ops::Range<usize>| {
        let mut save = serde_json::from_str::<serde_json::Value>(&on_the_map(3).to_json()).unwrap();
        let spec = |name: usize| LevelSpec { name: Some(name.to_string()), ..blank_spec() }.to_json();
        let levels: Vec<serde_json::Value> = names.map(|name| serde_json::from_str(&spec(name)).unwrap()).collect();
        save["shelf"] = serde_json::json!({ "levels": levels });
        save.to_string()
    };
    let work = |own: &str, message: String| {
        let mut player = Player::launching(&Save::from_json(own.as_bytes()).unwrap());
        go_to_import(&mut player, Kind::Save);
        let before = CountedHeap::allocations();
        player.app.pasted(&message);
        player.app.send(Confirm);
        (CountedHeap::allocations() - before, player.save().my_levels.levels().len())
    };
    let [small, large] = [100, 400].map(|count| work(&levels(0..count), levels(count..2 * count)));
    assert!(large.0 < small.0 * 5 && (small.1, large.1) == (200, 800), "{small:?} {large:?}");
    for part in ["{\"format\": 1, \"id\": \"a…\n", "HedgerowSave1xAbc ", "“a”: {"] {
        let [small, large] = [1000, 4000].map(|count| work(&levels(0..0), part.repeat(count)).0);
        assert!(large < small * 5, "{part}: {small} {large}");
    }
}
