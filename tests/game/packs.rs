//! Packs of levels under a finger: made, shared, imported, played and kept.

mod commands;
mod keeping;
mod own_levels;

use crate::player::*;
use hedgerow::app::StartScreen;
use hedgerow::editing::{LevelChange, NumberField, Pack, blank_spec, copy_of};
use hedgerow::engine::Key;
use hedgerow::navigation::{Nav, PlatformRequest, Route};
use hedgerow::progress::{Fairness, LastScreen, Mode, Save};
use hedgerow::resources::text;
use hedgerow::rules::match3::{Booster, LevelSpec, Limit};
use hedgerow::screens::editor::{
    EditorMessage, KeyPress, ListTab, MakerMessage, MyLevelsMessage, PackList, PackMessage,
};
use hedgerow::screens::map::{PackLevel, PackTrail};
use hedgerow::screens::match3::{CardMessage, LevelCard};
use hedgerow::sharing::{self, Kind};
use hedgerow::views::{Confirm, GameMessage};
use std::sync::Arc;

const SAMPLE: &str = include_str!("../data/packs/pack-1.json");

fn sample() -> Pack {
    Pack::from_json(SAMPLE.as_bytes()).unwrap()
}

fn message_of(pack: &Pack) -> String {
    sharing::pack(Kind::Pack, &pack.to_json())
}

/// In My levels, with copies of these levels of Classic. The last comes first in the list.
fn with_levels(numbers: impl IntoIterator<Item = usize>) -> Player {
    let mut save = Save::new(0);
    save.last_screen = LastScreen::Editor;
    numbers.into_iter().for_each(|number| assert!(save.my_levels.add(copy_of(level(number)))));
    save.my_levels.open(None);
    Player::launching(&save)
}

fn on_the_trail() -> Player {
    let mut player = with_levels([]);
    player.paste(&format!("For you: {}", include_str!("../data/messages/pack-1.txt")));
    player
}

impl Player {
    fn paste(&mut self, text: &str) {
        self.app.pasted(text);
        self.wait(1.0);
    }

    fn pack_stars(&self) -> Vec<u8> {
        self.save().my_levels.packs.all()[0].stars().to_vec()
    }

    fn start_pack_level(&mut self, index: usize) {
        self.press(PackLevel(index));
        self.press(CardMessage::Play);
        self.settle();
    }

    fn win_as_the_bot_did(&mut self) {
        self.follow(&self.app.play().attempt().solution.clone().unwrap());
    }

    fn share_first_pack(&mut self) -> Pack {
        self.press(PackMessage::Share(0));
        let Some(PlatformRequest::Share(text)) = self.app.take_platform_request() else { panic!("nothing was shared") };
        Pack::from_json(&sharing::unpack(&text, Kind::Pack).unwrap()).unwrap()
    }
}

fn names(pack: &Pack) -> Vec<Option<String>> {
    pack.levels.iter().map(|spec| spec.name.clone()).collect()
}

#[test]
fn a_pack_is_made_put_in_order_and_shared_and_follows_its_levels() {
    let mut designer = with_levels([1, 2, 3, 4]);
    designer.press(ListTab::Packs);
    designer.press(PackMessage::New);
    designer.press(MakerMessage::Done);
    assert_eq!(designer.app.toast_text(), Some("Add levels with +"));
    // The rows are levels 1 to 4. This chooses 3, 1 and 4, and then moves 4 up.
    for message in [MakerMessage::Toggle(2), MakerMessage::Toggle(1), MakerMessage::Toggle(3), MakerMessage::Earlier(2)]
    {
        designer.press(message);
    }
    designer.press(MakerMessage::Done);
    designer.keys(&"Lane".chars().map(Key::Letter).collect::<Vec<_>>());
    designer.press(KeyPress::Done);
    designer.press(MakerMessage::Done);
    let first = designer.share_first_pack();
    assert_eq!((&*first.title, names(&first)), ("Lane", [3, 4, 1].map(|n| level(n).spec().name.clone()).to_vec()));

    designer.press(ListTab::Levels);
    designer.press(MyLevelsMessage::Open(0));
    designer.app.send(EditorMessage::Change(LevelChange::Number(NumberField::Limit, Some(77))));
    designer.press(Nav::Leave);
    designer.press(ListTab::Packs);
    designer.press(PackMessage::Menu(0));
    designer.press(PackMessage::Change(0));
    designer.press(MakerMessage::Toggle(0));
    designer.press(MakerMessage::Done);
    let second = designer.share_first_pack();
    assert_eq!(second.levels[0].limit, Limit::Moves(77));
    assert!(second.is_copy_of(&first) && designer.save().my_levels.packs.all().len() == 1);
    assert_eq!(second.places_in(&first), [Some(1), Some(2)]);
}

#[test]
fn the_maker_refuses_an_unplayable_level_and_asks_before_it_drops_changes() {
    let mut designer = with_levels([1]);
    let mut broken = blank_spec();
    broken.goals = level(24).spec().goals.clone();
    assert!(broken.checked().is_err() && designer.app.cx.account.my_levels_mut().add(broken));
    designer.press(ListTab::Packs);
    designer.press(PackMessage::New);
    designer.press(MakerMessage::Toggle(1));
    assert!(designer.app.toast_text().unwrap().starts_with("Mend this first"));
    designer.press(MakerMessage::Toggle(0));
    designer.press(Nav::Leave);
    assert!(designer.reads(text::PACK_DISCARD_CHANGES));
    designer.press(Confirm);
    assert!(designer.app.showing::<PackList>().is_some() && designer.save().my_levels.packs.all().is_empty());
}

#[test]
fn a_pack_plays_as_a_trail_with_fair_deals_and_stars_that_pay_nothing() {
    let mut player = on_the_trail();
    let before = player.save().clone();
    assert!(player.reads("Down the Lane") && player.reads("0/9") && (0..3).all(|index| player.sees(PackLevel(index))));
    player.start_pack_level(1);
    assert_eq!(
        (player.app.play().attempt().mode, player.app.play().attempt().fairness),
        (Mode::Pack, Fairness::Proven)
    );
    assert!(player.reads("The Stile"));
    player.win_as_the_bot_did();
    assert_eq!(player.pack_stars(), [0, 3, 0]);
    assert!(player.save().has_garden_news(&LOADED.assets.trails) && !player.reads(text::GARDEN));

    for stars in [None, Some(3)] {
        player.press(GameMessage::Next);
        player.wait(2.0);
        assert!(player.app.showing::<LevelCard>().is_some(), "the next level's card opens by itself");
        player.press(CardMessage::Play);
        player.win_as_the_bot_did();
        assert!(player.pack_stars()[2] > 0 && player.pack_stars()[0] == stars.unwrap_or(0));
    }
    player.press(GameMessage::Next);
    player.wait(2.0);
    player.press(Nav::Close);
    player.start_pack_level(2);
    player.win_as_the_bot_did();
    player.press(GameMessage::Next);
    assert_eq!(player.app.toast_text(), Some("You have won all of \"Down the Lane\"!"));
    let after = player.save();
    assert_eq!((after.wallet, after.inventory, after.saga.stars()), (before.wallet, before.inventory, 0));
}

#[test]
fn a_win_with_a_free_booster_earns_one_star_and_a_better_win_replaces_it() {
    let mut player = on_the_trail();
    let inventory = player.save().inventory;
    player.press(PackLevel(0));
    player.press(CardMessage::ToggleBooster(Booster::NAMED[0].1));
    assert!(player.reads(text::PACK_HELPED_WIN));
    player.press(CardMessage::Play);
    player.play_to_the_end();
    assert!(player.reads(text::PACK_HELPED_WIN));
    assert_eq!((player.pack_stars(), player.save().inventory), (vec![1, 0, 0], inventory));
    player.press(GameMessage::Retry);
    player.press(CardMessage::Play);
    player.win_as_the_bot_did();
    assert_eq!(player.pack_stars(), [3, 0, 0]);
}

#[test]
fn a_game_of_a_pack_resumes_after_a_restart_and_goes_with_its_pack() {
    let mut player = on_the_trail();
    player.start_pack_level(2);
    player.swipe(best_cells(player.app.play()));
    player.settle();
    let (board, actions) = (player.board(), player.actions());

    let mut player = Player::launching(player.save());
    assert!(player.app.showing::<PackTrail>().is_some() && player.reads(text::RESUME));
    player.start_pack_level(2);
    assert_eq!((player.board(), player.actions()), (board, actions));
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);

    player.press(PackLevel(2));
    player.press(CardMessage::NewDeal);
    player.press(Confirm);
    player.press(CardMessage::Play);
    player.settle();
    assert!(player.actions().is_empty() && player.app.play().attempt().mode == Mode::Pack);
    player.swipe(best_cells(player.app.play()));
    player.settle();
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);
    assert_eq!(player.save().suspended.all().count(), 1);

    player.press(Nav::Leave);
    player.press(PackMessage::Menu(0));
    player.press(PackMessage::AskToRemove(0));
    player.press(Confirm);
    assert!(player.reads(text::NO_PACKS_YET) && player.save().suspended.all().count() == 0);
}

#[test]
fn a_newer_copy_keeps_the_stars_of_levels_that_were_retuned_and_moved() {
    let mut player = on_the_trail();
    for index in [0, 1] {
        player.start_pack_level(index);
        player.win_as_the_bot_did();
        player.press(Nav::Leave);
    }
    player.press(Nav::Leave);
    let old = sample();
    let retuned = |index: usize| Arc::new(LevelSpec { limit: Limit::Moves(9), ..LevelSpec::clone(&old.levels[index]) });
    let levels = vec![Arc::new(blank_spec()), retuned(1), retuned(2), retuned(0)];
    player.paste(&message_of(&Pack { title: "Up the Lane".into(), levels, ..sample() }));
    assert!(player.reads("Up the Lane") && player.save().my_levels.packs.all().len() == 1);
    assert_eq!(player.pack_stars(), [0, 3, 0, 3]);
}

#[test]
fn a_pack_pasted_elsewhere_is_kept_and_a_bad_one_says_what_is_wrong() {
    let mut player =
        Player::of(app_with(classic_save(3), in_saga(hedgerow::rules::match3::Replay::new(level(3).clone(), 1))));
    player.app.send(Route::Friends);
    player.paste(SAMPLE);
    assert!(player.reads(text::PACK_ADDED) && player.app.play().replay().seed == 1);
    assert_eq!(player.save().my_levels.packs.all()[0].pack(), &sample());

    let mut player = with_levels([]);
    let bad = [
        (SAMPLE.replace("\"moves\": 15", "\"mvoes\": 15"), "levels[1].limit"),
        (SAMPLE.replace("\"moves\": 15 }", "\"moves\": 15 }}"), "not a pack that can be played"),
        (SAMPLE[..600].to_owned(), "cut short"),
        (message_of(&sample())[..200].to_owned(), "cut short"),
    ];
    for (text, said) in bad {
        player.paste(&text);
        assert!(player.reads(said) && player.save().my_levels == Default::default(), "{said}");
        player.press(Nav::Close);
    }
}

#[test]
fn a_pack_that_a_command_has_opened_returns_to_its_trail_and_then_quits() {
    let mut player = Player::new(StartScreen::pack(sample()));
    player.start_pack_level(0);
    player.win_as_the_bot_did();
    player.press(Nav::Leave);
    assert!(player.reads("3/9"));
    player.press(Nav::Leave);
    assert_eq!(player.app.take_platform_request(), Some(PlatformRequest::Quit));
}

#[test]
fn save_file_writes_the_pack_to_the_folder_of_levels() {
    let (mut player, folder) = (on_the_trail(), tempfile::tempdir().unwrap());
    player.app.cx.level_folder = Some(folder.path().into());
    player.press(Nav::Leave);
    player.press(PackMessage::Menu(0));
    player.press(PackMessage::SaveFile(0));
    player.app.exit();
    assert_eq!(Pack::from_json(&std::fs::read(folder.path().join("pack-down-the-lane.json")).unwrap()), Ok(sample()));
}
