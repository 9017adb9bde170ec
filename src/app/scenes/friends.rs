//! The friends' dialogs, with a circle of friends whose cards are made on the spot.

use super::{Scene, change_save, classic_level, save_at};
use crate::friends::{Card, PackedGame, Profile, Standing, Trail};
use crate::navigation::{Context, Layer, Route, Screen};
use crate::playtest::stored_proofs;
use crate::rules::match3::{Action, Level};
use crate::screens::friends::{FriendsList, FriendsMessage};
use crate::screens::map;
use crate::views::TurnPage;

/// A level that the player and all of their friends have won.
const RANKED: usize = 13;

pub fn scenes() -> Vec<Scene> {
    vec![
        Scene::new("friends", |cx| map_with_friends(6, cx)).press(Route::Friends),
        Scene::new("no-friends", |cx| map_with_friends(0, cx)).press(Route::Friends),
        Scene::new("profile", |cx| map_with_friends(0, cx)).press(Route::Friends).press(FriendsMessage::EditProfile),
        Scene::new("older-games", veteran).press(Route::Friends).press(FriendsMessage::NextCard),
        Scene::new("new-friend", |cx| pasting(&card(1, cx), cx)),
        Scene::new("unknown-levels", |cx| pasting(&card_from_another_version(cx), cx)),
        Scene::new("cut-card", |cx| pasting(&card(1, cx)[..99], cx)),
        Scene::new("cut-series", |cx| pasting(&(card(1, cx) + &card(2, cx)[..99]), cx)),
        Scene::new("ranking", |cx| map_with_friends(2, cx)).press(Route::Level(Trail::Classic, RANKED)),
        Scene::new("ranking-pages", |cx| map_with_friends(6, cx))
            .press(Route::Level(Trail::Classic, RANKED))
            .press(TurnPage::Later),
        Scene::new("unranked", |cx| map_with_friends(6, cx))
            .press(Route::Level(Trail::Classic, RANKED))
            .press(TurnPage::Later)
            .press(TurnPage::Later),
        Scene::new("ranking-alone", |cx| map_with_friends(0, cx)).press(Route::Level(Trail::Classic, RANKED)),
    ]
}

fn map_with_friends(friends: usize, cx: &mut Context) -> Box<dyn Screen> {
    let assets = cx.assets.clone();
    for card in (1..=friends).map(|friend| card(friend, cx)).collect::<Vec<_>>() {
        change_save(cx, |save| _ = save.friends.import(&card, &save.profile, &assets.trails));
    }
    map::open(cx)
}

fn veteran(cx: &mut Context) -> Box<dyn Screen> {
    cx.account.replace(save_at(Trail::Classic, 100, &cx.assets));
    map_with_friends(2, cx)
}

fn pasting(text: &str, cx: &mut Context) -> Box<dyn Screen> {
    let screen = map_with_friends(0, cx);
    FriendsList::new(cx).on_paste(text, cx);
    screen
}

fn card(friend: usize, cx: &Context) -> String {
    let levels = cx.assets.trails[Trail::Classic].levels();
    let won = levels.take(RANKED + friend * 7 % 17).skip(RANKED - 1);
    let games: Vec<_> = won.filter_map(|level| game(friend, level)).collect();
    Card::series(
        Profile::generate(100 + friend as u64),
        Standing { made_at: 0, gates_open: [0; 3] },
        &games,
        &cx.assets.trails,
    )[0]
    .to_text()
}

fn card_from_another_version(cx: &Context) -> String {
    let level = classic_level(1, &cx.assets).edited(|spec| spec.id = Some("unknown".into()));
    let games = level.iter().filter_map(|level| game(1, level)).collect();
    Card { profile: Profile::generate(100), standing: None, games }.to_text()
}

/// The second friend ends with a mallet where that wins, and the sixth has another version of the levels.
fn game(friend: usize, level: &Level) -> Option<PackedGame> {
    let mut win = stored_proofs(level).take(1 + friend % 4).last()?;
    match friend {
        2 => {
            let with_mallet = |cell| {
                let mut game = win.clone();
                game.actions.insert(win.actions.len() - 1, Action::Mallet(cell));
                PackedGame::of(&game)
            };
            return level.spec().cells.into_iter().find_map(with_mallet);
        }
        6 => win.level = level.edited(|spec| spec.stars = Some([1, 2, 3])).ok()?,
        _ => {}
    }
    PackedGame::of(&win)
}
