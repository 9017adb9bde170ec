//! Whatever the player has in hand is still there when they come back.

use crate::player::*;
use hedgerow::engine::Key;
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route};
use hedgerow::progress::{Day, Item, Mode, Save, Wallet};
use hedgerow::resources::text;
use hedgerow::rules::match3::{Booster, Game, Limit};
use hedgerow::screens::editor::MyLevelsMessage;
use hedgerow::screens::lanes::{LanesPickerMessage, LawnScreen};
use hedgerow::screens::map::MapScreen;
use hedgerow::screens::match3::{CardMessage, PlayMode};
use hedgerow::screens::shop::Buy;
use hedgerow::views::{Confirm, GameMessage};

const HEAD_START: Item = Item::StartBooster(Booster::Moves);

fn on_the_map() -> Player {
    Player::launching_to_map(&classic_save(24))
}

fn move_and_leave(player: &mut Player) -> Game {
    player.wait_while(|app| app.showing::<hedgerow::screens::match3::Match3Screen>().is_none());
    player.wait(0.6);
    player.swipe(best_cells(player.app.play()));
    player.settle();
    player.press(GameMessage::Pause);
    let game = player.app.play().game().clone();
    player.press(Nav::Leave);
    game
}

fn open_card(player: &mut Player, number: usize) {
    player.app.send(Route::Level(Trail::Classic, number));
    player.wait(1.0);
}

fn play_mode(player: &mut Player, mode: Mode) {
    player.press(Route::Modes);
    player.press(PlayMode(mode));
}

#[test]
fn every_mode_and_level_that_was_left_goes_on_where_it_was() {
    let (mut player, modes) = (on_the_map(), [Mode::Relaxed, Mode::Sprint, Mode::Daily(Day(0))]);
    let games = modes.map(|mode| {
        play_mode(&mut player, mode);
        move_and_leave(&mut player)
    });
    let levels = [23, 24].map(|number| {
        open_card(&mut player, number);
        player.press(CardMessage::Play);
        (number, move_and_leave(&mut player))
    });
    for (mode, game) in modes.into_iter().zip(games) {
        let mut again = Player::launching_to_map(player.save());
        play_mode(&mut again, mode);
        assert_eq!((again.app.play().game(), again.is_paused()), (&game, mode == Mode::Sprint));
    }
    for (number, game) in levels {
        let mut again = Player::launching_to_map(player.save());
        open_card(&mut again, number);
        let moves_left = game.moves_left(level(number));
        assert!(moves_left.is_none_or(|moves| again.reads(format!("{moves} moves"))));
        again.press_labelled("Resume");
        assert_eq!(again.app.play().game(), &game);
    }
}

#[test]
fn a_game_of_ones_own_level_is_kept() {
    let mut save = classic_save(24);
    save.my_levels.add(hedgerow::editing::copy_of(level(24)));
    save.my_levels.open(None);
    let mut player = Player::launching_to_map(&save);
    player.press(Route::MyLevels);
    player.press(MyLevelsMessage::Try(0));
    let game = move_and_leave(&mut player);
    let mut again = Player::launching_to_map(player.save());
    again.press(MyLevelsMessage::Try(0));
    assert_eq!(again.app.play().game(), &game);
}

#[test]
fn garden_watch_games_are_kept_for_each_level() {
    let mut save = classic_save(24);
    (1..=2).for_each(|number| _ = save.lanes.win(number));
    let mut player = Player::launching_to_map(&save);
    player.press(Route::Lanes);
    let hash = |player: &Player| player.app.showing::<LawnScreen>().unwrap().game().hash();
    let games = [1, 2].map(|number| {
        player.press(LanesPickerMessage::Play(number));
        player.keys(&[Key::Letter('1'), Key::Arrow(glam::IVec2::Y), Key::Enter]);
        player.press(GameMessage::Pause);
        let game = hash(&player);
        player.press(Nav::Leave);
        (number, game)
    });
    for (number, game) in games {
        let mut again = Player::launching_to_map(player.save());
        again.press(LanesPickerMessage::Play(number));
        assert!(again.is_paused() && hash(&again) == game);
    }
}

fn with_a_head_start() -> Player {
    let mut player = on_the_map();
    open_card(&mut player, 24);
    player.press(CardMessage::ToggleBooster(Booster::Moves));
    player.press(CardMessage::Play);
    assert_eq!(player.save().inventory.count(HEAD_START), 1);
    player
}

#[test]
fn a_starting_booster_comes_back_from_a_game_that_is_left_unplayed_or_lost() {
    let mut unplayed = with_a_head_start();
    unplayed.press(GameMessage::Pause);
    let mut lost = with_a_head_start();
    lost.lose();
    for mut player in [unplayed, lost] {
        player.press(Nav::Leave);
        assert!(player.app.showing::<MapScreen>().is_some());
        assert_eq!((player.save().inventory.count(HEAD_START), player.save().suspended.all().count()), (2, 0));
    }
}

#[test]
fn a_starting_booster_goes_on_to_a_new_deal_and_is_paid_for_once() {
    let mut lost = with_a_head_start();
    lost.lose();
    lost.press(GameMessage::Retry);
    let mut left = with_a_head_start();
    move_and_leave(&mut left);
    open_card(&mut left, 24);
    left.press(CardMessage::NewDeal);
    left.press(Confirm);
    for mut player in [lost, left] {
        player.wait(0.5);
        player.press(CardMessage::Play);
        assert_eq!((&player.app.play().replay().boosters, player.actions().len()), (&vec![Booster::Moves], 0));
        assert_eq!((player.save().inventory.count(HEAD_START), player.save().suspended.all().count()), (1, 0));
    }
}

#[test]
fn a_booster_that_is_bought_from_the_card_is_selected() {
    let mut save = classic_save(24);
    save.wallet = Wallet::coins(500);
    (0..2).for_each(|_| save.inventory.spend(HEAD_START));
    let mut player = Player::launching_to_map(&save);
    open_card(&mut player, 24);
    player.press(CardMessage::ToggleBooster(Booster::Moves));
    player.press(Buy::Item(HEAD_START));
    player.press(Confirm);
    player.press(Nav::Close);
    player.press(CardMessage::Play);
    assert_eq!(player.app.play().replay().boosters, [Booster::Moves]);
}

#[test]
fn a_days_best_outlasts_a_clock_that_was_wrong() {
    let mut save = Save::new(0);
    for (day, score) in [(20_000, 500), (0, 10), (99_999, 20)] {
        save.modes.record_score(Mode::Daily(Day(day)), score);
    }
    assert_eq!(Save::from_json(save.to_json().as_bytes()).unwrap().modes.best(Mode::Daily(Day(20_000))), 500);
}

#[test]
fn yesterdays_board_is_kept_and_does_not_pass_for_todays() {
    let mut player = on_the_map();
    play_mode(&mut player, Mode::Daily(Day(0)));
    assert!(player.reads(text::DAILY));
    player.app.cx.system.today = Day(1);
    player.wait(0.1);
    assert!(player.reads(text::EARLIER_DAILY) && !player.reads(text::DAILY));
    let game = move_and_leave(&mut player);
    play_mode(&mut player, Mode::Daily(Day(1)));
    assert!(player.reads(text::DAILY) && player.actions().is_empty());
    let todays_game = move_and_leave(&mut player);
    play_mode(&mut player, Mode::Daily(Day(0)));
    assert_eq!(player.app.play().game(), &game);
    player.play_to_the_end();
    player.app.send(hedgerow::views::GameMessage::Retry);
    player.wait(1.0);
    assert!(player.reads(text::EARLIER_DAILY) && player.actions().is_empty());
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);
    play_mode(&mut player, Mode::Daily(Day(1)));
    assert_eq!(player.app.play().game(), &todays_game);
}

#[test]
fn the_card_of_a_timed_game_does_not_show_its_board_while_the_clock_is_stopped() {
    let is_timed = |&number: &usize| matches!(level(number).spec().limit, Limit::Seconds(_));
    let number = (1..120).find(is_timed).unwrap();
    let mut player = Player::launching_to_map(&classic_save(number + 1));
    open_card(&mut player, number);
    let with_pieces = player.batch.quads().len();
    player.press(CardMessage::Play);
    move_and_leave(&mut player);
    open_card(&mut player, number);
    assert!(player.reads(text::RESUME) && player.batch.quads().len() + 30 < with_pieces);
}
