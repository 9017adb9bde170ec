//! The cards that show an element working.

use crate::player::*;
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route};
use hedgerow::progress::Save;
use hedgerow::rules::match3::{Event, Kind, Level, Outcome};
use hedgerow::screens::match3::{CardMessage, ElementCard, Match3Message, OpenCard, Topic};
use hedgerow::views::GameMessage;

fn card(player: &Player) -> Option<&'static str> {
    player.app.showing::<ElementCard>().map(|card| card.topic.name)
}

fn start_level(save: &Save, number: usize) -> Player {
    let mut player = Player::launching_to_map(save);
    player.press(Route::Level(Trail::Classic, number));
    player.press(CardMessage::Play);
    player
}

#[test]
fn every_card_has_a_move_that_sets_its_element_to_work() {
    for topic in Topic::ALL {
        let demo = topic.demo().unwrap_or_else(|| panic!("{} has no demo", topic.name));
        let (mut game, mut events) = (demo.start(), Vec::new());
        assert!(topic.is_in(demo.level.spec()), "{}", topic.name);
        for &action in &demo.actions {
            assert_eq!(game.play_with_events(&demo.level, action, &mut events), Outcome::Played, "{}", topic.name);
        }
        assert!(!events.iter().any(|event| matches!(event, Event::Shuffled { .. })), "{}", topic.name);
        // A line of three scores 30 by itself. These three score nothing, and show in where the pieces go.
        assert!(game.score() > 30 || ["portal", "belt", "fuse"].contains(&topic.name), "{}", topic.name);
    }
}

#[test]
fn every_kind_of_element_has_a_card() {
    let samples = std::fs::read_dir("tests/data/elements").unwrap();
    for file in samples.map(|entry| entry.unwrap().path()).filter(|file| !file.ends_with("flyer.json")) {
        let level = Level::from_json(&std::fs::read(&file).unwrap()).unwrap();
        let name = file.file_stem().unwrap();
        assert!(Topic::ALL.iter().any(|topic| name == topic.name && topic.is_in(level.spec())), "{file:?}");
    }
    // A key is on the door's card, and two kinds are parts of larger things. Three cards are of no kind.
    assert_eq!(Topic::ALL.len() - 3, Kind::COUNT - 3);
}

#[test]
fn a_card_comes_once_and_can_be_seen_again_from_the_pause_menu() {
    let mut player = start_level(&classic_save(13), 13);
    assert_eq!(card(&player), Some("crate"));
    let before = player.batch.quads().to_vec();
    player.wait(1.5);
    assert_ne!(player.batch.quads(), before);
    player.press(Nav::Close);
    assert!(card(&player).is_none() && player.app.play().is_opening());

    player.press(GameMessage::Pause);
    player.press(Match3Message::Cards);
    // Frost is on a level that the player has won, though the save lists no card for it.
    let listed: Vec<_> = Topic::ALL.into_iter().filter(|&topic| player.sees(OpenCard(topic))).collect();
    assert_eq!(listed.iter().map(|topic| topic.name).collect::<Vec<_>>(), ["crate", "frost"]);
    player.press(OpenCard(listed[1]));
    assert_eq!(card(&player), Some("frost"));

    let mut save = player.save().clone();
    (save.game, save.last_screen) = (None, hedgerow::progress::LastScreen::Home);
    assert_eq!(card(&start_level(&save, 13)), None);
}

#[test]
fn a_save_that_lists_no_cards_has_met_just_what_is_on_the_classic_levels_that_it_has_won() {
    let mut player = Player::launching_to_map(&Save::new(0));
    for won in 1..=120 {
        let mut save = player.save().clone();
        save.saga.win(&crate::chests::proof(won));
        player.app.cx.account.replace(save);
        for topic in Topic::ALL {
            let is_on_one = (1..=won).any(|number| topic.is_in(level(number).spec()));
            assert_eq!(topic.is_met(&player.app.cx), is_on_one, "{} after level {won}", topic.name);
        }
    }
}
