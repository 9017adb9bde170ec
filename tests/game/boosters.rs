use crate::player::*;
use hedgerow::progress::{Item, Save, Tool};
use hedgerow::rules::match3::{Booster, Cell, Limit, Replay};
use hedgerow::screens::match3::{CardMessage, Defeat, Match3Message};
use hedgerow::views::GameMessage;
use serde_json::json;

fn held(player: &Player, tool: Tool) -> u32 {
    player.app.play().tools_left(tool)
}

fn in_the_saga(changes: serde_json::Value) -> Player {
    Player::new(in_saga(Replay::new(small_level(changes), 7)))
}

#[test]
fn each_tool_is_used_by_touch_and_spent_once() {
    let (corner, below) = (Cell::new(4, 0), Cell::new(4, 1));
    type Use = fn(&mut Player, Cell, Cell);
    let uses: [(Tool, Use, &str); 4] = [
        (Tool::Mallet, |player, cell, _| player.tap(cell), "mallet 4,0"),
        (Tool::Wand, |player, cell, other| player.swipe((cell, other)), "wand 4,0 column"),
        (
            Tool::Wand,
            |player, cell, _| [cell, cell.offset(-1, 0)].into_iter().for_each(|cell| player.tap(cell)),
            "wand 4,0 row",
        ),
        (Tool::Glove, |player, cell, other| player.swipe((cell, other)), "glove 4,0 4,1"),
    ];
    for (tool, use_it, action) in uses {
        let mut player = in_the_saga(json!({}));
        let before = held(&player, tool);
        player.press(Match3Message::SelectTool(tool));
        use_it(&mut player, corner, below);
        player.settle();
        assert_eq!((player.actions(), held(&player, tool)), (vec![action.to_owned()], before - 1));
        assert_sprites_equal_board(player.app.play(), action);
    }
}

#[test]
fn a_tool_is_put_down_by_its_button_by_back_and_by_a_tap_on_the_garden() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.press(Match3Message::SelectTool(Tool::Mallet)),
        |player| assert!(player.app.back()),
        |player| player.tap_at(glam::vec2(270.0, 220.0)),
    ];
    for cancel in ways {
        let mut player = Player::on_small_level(json!({}));
        player.press(Match3Message::SelectTool(Tool::Mallet));
        assert_eq!(player.banner(), Some("Tap something to hit it"));
        cancel(&mut player);
        player.swipe(GOOD_SWAP);
        assert_eq!((player.actions(), held(&player, Tool::Mallet)), (vec!["swap 2,1 2,2".to_owned()], 3));
    }
}

#[test]
fn a_tool_that_would_do_nothing_stays_in_hand() {
    let mut player = Player::on_small_level(json!({"board": ["c d e f !", "e f a d e", "a a e f c", "e f c d e"]}));
    player.press(Match3Message::SelectTool(Tool::Mallet));
    player.tap(Cell::new(4, 0));
    assert_eq!((player.actions().len(), held(&player, Tool::Mallet)), (0, 3));
    player.tap(Cell::new(0, 0));
    assert_eq!(player.actions(), ["mallet 0,0"]);
}

#[test]
fn tools_that_are_forbidden_or_used_up_say_so() {
    let mut player = Player::on_small_level(json!({"boosters": false}));
    player.press(Match3Message::SelectTool(Tool::Wand));
    assert_eq!(player.banner(), Some("No boosters on this level"));

    let mut player = Player::on_small_level(json!({}));
    for column in 0..3 {
        player.press(Match3Message::SelectTool(Tool::Wand));
        player.swipe((Cell::new(column, 0), Cell::new(column, 1)));
    }
    assert_eq!(player.actions(), ["wand 0,0 column", "wand 1,0 column", "swap 2,0 2,1"]);
    assert_eq!(player.banner(), Some("None left"));
    assert_eq!(player.save().inventory, Default::default(), "a trial's tools are lent");
}

#[test]
fn boosters_chosen_on_the_card_are_dealt_recorded_and_spent() {
    let mut player = in_the_saga(json!({"limit": {"moves": 1}}));
    player.play_to_the_end();
    player.press(GameMessage::Retry);
    for booster in [Booster::Special, Booster::Moves, Booster::Rainbow, Booster::Special] {
        player.press(CardMessage::ToggleBooster(booster));
    }
    player.press(CardMessage::Play);
    let (play, held) = (player.app.play(), |booster| player.save().inventory.count(Item::StartBooster(booster)));
    assert_eq!(play.replay().boosters, [Booster::Moves, Booster::Rainbow]);
    assert_eq!((play.game().moves_left(play.level()), player.board().concat().matches('@').count()), (Some(4), 1));
    assert_eq!([Booster::Moves, Booster::Rainbow, Booster::Special].map(held), [1, 0, 2]);

    player.press(GameMessage::Pause);
    player.press(GameMessage::Restart);
    assert_eq!(player.save().game.as_ref().unwrap().game.boosters, [Booster::Moves, Booster::Rainbow]);
}

#[test]
fn a_tools_instruction_outlasts_whatever_is_said_of_the_move_before_it() {
    for seed in 0..6 {
        let mut player =
            Player::new(in_saga(Replay::new(level(8).edited(|spec| spec.limit = Limit::Moves(6)).unwrap(), seed)));
        player.swipe(best_cells(player.app.play()));
        player.press(Match3Message::SelectTool(Tool::Wand));
        player.wait(10.0);
        assert_eq!(player.banner(), Some("Swipe an animal across or down"), "seed {seed}");
    }
}

#[test]
fn an_empty_tool_opens_no_shop_while_the_losing_move_is_on_show() {
    let mut save = Save::new(0);
    (0..3).for_each(|_| save.inventory.spend(Item::Tool(Tool::Mallet)));
    let game = Replay::new(small_level(json!({"limit": {"moves": 1}})), 7);
    let mut player = Player::of(app_with(save, in_saga(game)));
    player.swipe(GOOD_SWAP);
    player.tap_at(player.app.button_area(Match3Message::SelectTool(Tool::Mallet)).unwrap().center());
    player.wait(5.0);
    assert!(player.app.showing::<Defeat>().is_some() && player.sees(GameMessage::Retry));
}
