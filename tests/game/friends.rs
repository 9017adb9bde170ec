//! Cards passed from one game to another, by touch.

use crate::player::*;
use crate::program::{Desk, OPENGL_ES_3, succeeded};
use crate::window::{Running, eventually, start_display, xdotool};
use glam::{Vec2, uvec2};
use hedgerow::engine::Key;
use hedgerow::friends::{Card, CardError, PackedGame, PlayerName, Profile, Trail};
use hedgerow::navigation::{Nav, PlatformRequest, Route};
use hedgerow::playtest::stored_proofs;
use hedgerow::progress::{Language, LastScreen, Save};
use hedgerow::resources::{Grouped, Localize, text};
use hedgerow::rules::match3::{Color, Replay, Status};
use hedgerow::screens::friends::FriendsMessage::*;
use hedgerow::screens::friends::ProfileMessage::*;
use hedgerow::screens::match3::CardMessage;
use hedgerow::ui::{Message, Viewport};
use hedgerow::views::{Confirm, TurnPage, WatchGame};
use std::collections::BTreeSet;
use std::process::Stdio;

/// The save of player number `who`, on the map at level `reached`.
fn save_of(who: u64, reached: usize) -> Save {
    let mut save = classic_save(reached);
    (save.profile, save.last_screen) = (Profile::generate(who), LastScreen::Home);
    save
}

fn open(save: &Save, door: impl Message) -> Player {
    let mut player = Player::launching(save);
    player.wait(1.0);
    player.app.send(door);
    player.wait(0.5);
    player
}

fn share(player: &mut Player) -> String {
    player.press(Share);
    let Some(PlatformRequest::Share(text)) = player.app.take_platform_request() else { panic!("nothing was shared") };
    player.app.shared();
    text
}

fn paste(player: &mut Player, text: &str) {
    player.press(Paste);
    assert_eq!(player.app.take_platform_request(), Some(PlatformRequest::Paste));
    player.app.pasted(text);
    player.wait(0.5);
}

fn card_of(who: u64, wins: &[Replay]) -> String {
    Card { profile: Profile::generate(who), standing: None, games: wins.iter().filter_map(PackedGame::of).collect() }
        .to_text()
}

fn with_friends(mut save: Save, cards: impl IntoIterator<Item = String>) -> Save {
    for card in cards {
        save.friends.import(&card, &save.profile, &LOADED.assets.trails).unwrap();
    }
    save
}

fn name_of(who: u64) -> PlayerName {
    Profile::generate(who).name
}

#[test]
fn a_card_brings_a_friend_as_they_chose_to_look_and_one_key() {
    let mut sender = open(&save_of(1, 9), Route::Friends);
    sender.press(EditProfile);
    sender.press(PickAnimal(Color::F));
    sender.press(AnotherName);
    sender.press(Nav::Close);

    let (card, profile) = (share(&mut sender), sender.save().profile);
    assert!(profile.animal == Color::F && profile.name != Profile::generate(1).name);

    let mut receiver = open(&save_of(2, 3), Route::Friends);
    let keys = receiver.save().wallet.keys;
    paste(&mut receiver, &format!("Look!\n> {card}"));
    assert!(receiver.reads(text::FRIENDS_NEW_FRIEND) && receiver.reads(text::FriendsNewGames { count: 8 }));
    receiver.press(Nav::Close);
    assert!(receiver.reads(format!("{} Classic 9", profile.name.localized(Language::En))));
    let after = Player::launching(receiver.save()).save().clone();
    assert_eq!((after.friends.all()[0].profile, after.wallet.keys), (profile, keys + 1));

    receiver.app.take_change();
    paste(&mut receiver, &card);
    assert!(receiver.reads(text::FRIENDS_NOTHING_NEW) && !receiver.app.take_change());
    receiver.press(Nav::Close);
    receiver.press(Remove(profile.id));
    receiver.press(Confirm);

    paste(&mut receiver, &card);
    assert_eq!(receiver.save(), &after, "coming back brings no second key");
}

#[test]
fn sharing_again_sends_the_older_games() {
    let (mut sender, mut receiver) = (open(&save_of(1, 100), Route::Friends), open(&save_of(2, 3), Route::Friends));
    let first = share(&mut sender);
    assert!(sender.reads(text::FriendsCardOf { number: 2, count: 3 }));
    let cards = [share(&mut sender), share(&mut sender), share(&mut sender)];
    assert_eq!(cards[2], first);
    for card in cards {
        paste(&mut receiver, &card);
        receiver.press(Nav::Close);
    }
    assert_eq!(receiver.save().friends.all()[0].games().len(), 99);
}

#[test]
fn a_card_that_was_not_sent_is_offered_again_until_the_player_turns_to_the_next() {
    let mut sender = open(&save_of(1, 100), Route::Friends);
    let cancelled = |sender: &mut Player| {
        sender.press(Share);
        sender.app.take_platform_request().unwrap()
    };
    let first = cancelled(&mut sender);
    assert!(sender.reads(text::FRIENDS_HOW_TO_ADD) && cancelled(&mut sender) == first);
    sender.press(NextCard);
    assert!(sender.reads(text::FriendsCardOf { number: 2, count: 3 }) && cancelled(&mut sender) != first);
}

#[test]
fn a_card_made_after_starting_over_moves_the_friend_back() {
    let save = save_of(1, 30);
    let before = share(&mut open(&save, Route::Friends));
    let after = share(&mut open(&save.started_over(), Route::Friends));
    let place = |cards: [&String; 2]| {
        with_friends(save_of(2, 3), cards.map(String::clone)).friends.all()[0]
            .place(Trail::Classic, &LOADED.assets.trails)
            .number
    };
    assert_eq!([place([&before, &before]), place([&before, &after]), place([&after, &before])], [30, 1, 1]);
}

#[test]
fn a_refused_card_is_explained_and_changes_nothing() {
    let mut player = open(&save_of(1, 3), Route::Friends);
    let (own, other, before) = (share(&mut player), card_of(2, &[]), player.save().clone());
    let cases =
        [("Hello", text::FRIENDS_NO_CARD), (&other[..30], text::FRIENDS_CUT_SHORT), (&own, text::FRIENDS_OWN_CARD)];
    for (pasted, reason) in cases {
        paste(&mut player, pasted);
        assert!(player.reads(reason), "{reason:?}");
        player.press(Nav::Close);
    }
    assert_eq!(player.save(), &before);
}

#[test]
fn the_list_pages_and_a_friend_goes_only_on_a_yes() {
    let mut player = open(&with_friends(save_of(1, 3), (2..=6).map(|who| card_of(who, &[]))), Route::Friends);
    let last = Remove(Profile::generate(6).id);
    assert!(!player.sees(last));
    player.keys(&[Key::Page(1), Key::Page(1)]);
    player.wait(0.5);
    for (answer, left) in [(Nav::Close.into_any(), 5), (Confirm.into_any(), 4)] {
        player.press(last);
        player.press(answer);
        assert_eq!(player.save().friends.all().len(), left);
    }
    assert!(player.reads(name_of(2)) && !player.sees(TurnPage::Later), "the emptied page is left");
}

#[test]
fn a_friends_game_is_watched_from_the_ranking_and_earns_nothing() {
    let win = stored_proofs(level(3)).next().unwrap();
    let (save, score) = (with_friends(save_of(1, 3), [card_of(2, std::slice::from_ref(&win))]), win.end().score());
    let mut player = open(&save, Route::Level(Trail::Classic, 3));
    assert!(player.reads(name_of(2)) && player.reads(Grouped(score)));
    player.press(WatchGame(Profile::generate(2).id));
    player.wait_while(|app| app.play().game().status() != Status::Won);
    assert_eq!(player.app.play().game().hash(), win.end().hash());
    player.app.send(Nav::Leave);
    player.wait(1.0);
    assert!(player.sees(CardMessage::Play));
    let mut expected = save;
    expected.saga.show_solution(level(3), win.seed);
    assert_eq!(player.save(), &expected);
}

#[test]
fn a_ranking_marks_boosted_and_retuned_games_on_its_pages() {
    let win = stored_proofs(level(3)).next().unwrap();
    let (mut boosted, mut retuned) = (win.clone(), win.clone());
    boosted.boosters.push(hedgerow::rules::match3::Booster::Moves);
    retuned.level = level(3).edited(|spec| spec.stars = Some([1, 2, 3])).unwrap();
    let games = [retuned, boosted, win.clone(), win];
    let cards = (2..).zip(games).map(|(who, game)| card_of(who, &[game]));
    let mut player = open(&with_friends(save_of(1, 3), cards), Route::Level(Trail::Classic, 3));
    assert!(player.reads(text::FRIENDS_BOOSTED) && !player.reads(text::FRIENDS_UNRANKED));
    player.press(TurnPage::Later);
    assert!(player.reads(text::FRIENDS_UNRANKED));
    player.press(WatchGame(Profile::generate(2).id));
    assert_eq!(player.app.toast_text(), Some(text::FRIENDS_ABOUT_UNRANKED.in_language(Language::En)));
}

#[test]
fn a_friend_added_from_a_levels_card_is_ranked_on_it_at_once() {
    let mut player = open(&save_of(1, 3), Route::Level(Trail::Classic, 3));
    player.press(Route::Friends);
    paste(&mut player, &card_of(2, &stored_proofs(level(3)).take(1).collect::<Vec<_>>()));
    player.press(Nav::Close);
    player.press(Nav::Close);
    assert!(player.sees(WatchGame(Profile::generate(2).id)));
}

#[test]
fn every_name_is_distinct_and_can_be_drawn_in_every_language() {
    let words = 0..PlayerName::WORDS as u8;
    let names =
        words.clone().flat_map(|adjective| words.clone().filter_map(move |plant| PlayerName::new(adjective, plant)));
    for (_, language) in Language::NAMED {
        let spelled: BTreeSet<_> = names.clone().map(|name| name.localized(language).to_string()).collect();
        assert_eq!(spelled.len(), PlayerName::WORDS * PlayerName::WORDS);
        for name in spelled {
            // What a ranking with pages has beside a score of six figures, at the least squeeze that is allowed.
            assert!(LOADED.assets.font.covers(&name) && LOADED.assets.font.width(&name, 48.0 * 0.7) <= 276.0, "{name}");
        }
    }
}

#[test]
fn check_plays_a_card_again() {
    let (desk, card) = (Desk::new(), card_of(2, &stored_proofs(level(7)).take(1).collect::<Vec<_>>()));
    desk.write("card.txt", format!("Mine:\r\n{card}\r\n"));
    let name = name_of(2).localized(Language::En);
    assert_eq!(
        desk.text("check card.txt"),
        format!("card.txt: ok, {name}'s card of 1 games, proving level classic-7\n")
    );
    desk.write("cut.txt", &card[..40]);
    assert_eq!(desk.failure("check cut.txt", 1), format!("hedgerow: cut.txt: {}\n", CardError::CutShort));
}

/// The real program in a window, and where its way to `button` in the Friends dialog lies.
struct RealGame {
    desk: Desk,
    window: String,
    clicks: [Vec2; 3],
    _program: Running,
}

impl RealGame {
    fn open(mut save: Save, button: impl Message, display: &str, left: u32) -> Self {
        // Dialogs then do not zoom, so a button is in its place however slow the machine is.
        save.settings.reduced_motion = true;
        let mut twin = Player::launching(&save);
        twin.app.resize(Viewport::plain(uvec2(360, 640)));
        let clicks =
            [hedgerow::screens::garden::GardenMessage::More.into_any(), Route::Friends.into_any(), button.into_any()]
                .map(|command| {
                    twin.wait(1.0);
                    let center = twin.app.button_area(command.clone()).unwrap().center();
                    twin.press(command);
                    center
                });
        let desk = Desk::new();
        desk.write(Save::FILE, save.to_json());
        let mut command = desk.command("--data-dir . --size 360x640 --mute");
        let program = Running(command.envs(OPENGL_ES_3).env("DISPLAY", display).stderr(Stdio::null()).spawn().unwrap());
        let search = format!("search --all --onlyvisible --pid {} --name Hedgerow", program.0.id());
        let window = eventually("the window", || {
            String::from_utf8(xdotool(display, &search).stdout).ok().filter(|id| !id.is_empty())
        });
        succeeded(xdotool(display, &format!("windowmove {window} {left} 0")));
        Self { desk, window, clicks, _program: program }
    }

    fn click_through(&self, display: &str) {
        for at in self.clicks.map(Vec2::round) {
            succeeded(xdotool(
                display,
                &format!("mousemove --window {} {} {} click 1 sleep 0.4", self.window, at.x, at.y),
            ));
        }
    }
}

#[test]
fn a_card_crosses_the_real_clipboard_between_two_windows() {
    let (_server, display) = start_display();
    let sender = RealGame::open(save_of(1, 30), Share, &display, 0);
    let receiver = RealGame::open(save_of(2, 3), Paste, &display, 400);
    let friend = eventually("the card to arrive", || {
        sender.click_through(&display);
        receiver.click_through(&display);
        let save = Save::from_json(&std::fs::read(receiver.desk.path(Save::FILE)).ok()?).unwrap();
        save.friends.all().first().cloned()
    });
    assert_eq!((friend.profile, friend.games().len()), (Profile::generate(1), 29));
}
