//! What cards add up to: the list of friends, and rankings.

use super::*;

fn retuned(level: &Level) -> Level {
    level.edited(|spec| spec.stars = Some([1, 2, 3])).unwrap()
}

#[test]
fn later_cards_add_to_earlier_ones_and_nothing_is_undone() {
    let (wins, profile) = (wins(&SHIPPED[2]), Profile::generate(1));
    let renamed = profile.with_another_name().with_animal(Color::C);
    assert!(renamed.name.adjective() != profile.name.adjective() && renamed.name.plant() != profile.name.plant());
    let older = card(1, &[wins[0].clone(), first_win(&SHIPPED[1])]);
    let newer =
        Card { profile: renamed, standing: None, games: vec![first_win(&SHIPPED[8]), wins[3].clone()] }.to_text();

    let mut friends = import(&older).unwrap();
    let news = friends.import(&newer, &me(), &TRAILS).unwrap();
    assert_eq!((news.friend, news.new_friends, news.new_games, news.changed), (renamed, 0, 2, true));
    assert_eq!((friends.all()[0].games().len(), friends.all()[0].place(Trail::Classic, &TRAILS).number), (3, 10));
    assert_eq!(friends.ranking(&SHIPPED[2], &me(), None).rows()[0].game, wins[3]);
    let before = friends.clone();
    for again in [&older, &newer] {
        assert!(!friends.import(again, &me(), &TRAILS).unwrap().changed);
        assert_eq!(friends, before);
    }
    assert_eq!(import(&(newer + &older)), Ok(before));
}

#[test]
fn a_game_on_a_retuned_level_is_unranked_until_it_is_won_again() {
    let wins = wins(&SHIPPED[2]);
    let mut friends = import(&card(1, &wins[3..])).unwrap();
    let levels = [retuned(&SHIPPED[2]), SHIPPED[0].clone()];
    assert_eq!(
        (wins[3].unpack(&levels[0]), friends.all()[0].place(Trail::Classic, &trails_of(&levels)).number),
        (None, 2)
    );

    let lower = self::wins(&levels[0]).remove(0);
    let shown = |friends: &Friends| {
        let ranking = friends.ranking(&levels[0], &me(), Some(&lower));
        ranking.rows().iter().map(|row| (row.is_own, row.place)).collect::<Vec<_>>()
    };
    assert_eq!(shown(&friends), [(true, Some(1)), (false, None)]);
    let news = friends.import(&card(1, &[first_win(&SHIPPED[9]), lower.clone()]), &me(), &trails_of(&levels)).unwrap();
    assert_eq!((news.new_games, news.unknown_games), (1, 1));
    assert_eq!(shown(&friends), [(true, Some(1)), (false, Some(1))]);
}

#[test]
fn a_ranking_opens_at_the_player_and_pages_through_everyone() {
    let level = SHIPPED[2].edited(|spec| spec.limit = Limit::Moves(60)).unwrap();
    let mut games: Vec<_> = (0..40).filter_map(|seed| PackedGame::of(&wild_game(&level, seed))).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.score()));
    games.dedup_by_key(|game| game.score());
    let pages = |players: usize, own: Option<usize>| {
        let mut friends = Friends::default();
        for place in (1..=players).filter(|&place| Some(place) != own) {
            friends
                .import(&card(place as u64, &games[place - 1..place]), &me(), &trails_of(std::slice::from_ref(&level)))
                .unwrap();
        }
        let ranking = friends.ranking(&level, &me(), own.map(|place| &games[place - 1]));
        let page = |page| {
            let places: String = ranking.page(page).iter().map(|row| row.place.unwrap().to_string()).collect();
            if page == ranking.home_page() { format!("[{places}]") } else { places }
        };
        (0..ranking.page_count()).map(page).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(pages(0, None), "[]");
    assert_eq!(pages(2, Some(2)), "[12]");
    assert_eq!(pages(8, None), "[123] 456 678");
    assert_eq!(pages(6, Some(3)), "[123] 456");
    assert_eq!(pages(8, Some(4)), "123 [234] 567 678");
    assert_eq!(pages(8, Some(8)), "123 345 [678]");
}

#[test]
fn a_full_list_refuses_strangers_until_someone_is_removed() {
    let mut friends = Friends::default();
    for sender in 1..=Friends::MAX as u64 {
        friends.import(&card(sender, &[]), &me(), &TRAILS).unwrap();
    }
    assert_eq!(friends.import(&card(99, &[]), &me(), &TRAILS), Err(CardError::TooManyFriends));
    assert_eq!(friends.import(&early_card(), &me(), &TRAILS).unwrap().new_games, 5);
    friends.remove(Profile::generate(1).id);
    assert!(friends.ranking(&SHIPPED[0], &me(), None).rows().is_empty());
    assert_eq!(friends.import(&card(99, &[]), &me(), &TRAILS).unwrap().new_friends, 1);
}

#[test]
fn saved_friends_read_back_and_damage_is_placed() {
    let friends = import(&(early_card() + &card(2, &[]))).unwrap();
    let file = serde_json::to_vec_pretty(&friends.to_json()).unwrap();
    assert_eq!(json::read(&file, read_friends), Ok(friends));
    let mut rng = Rng::new(1);
    for _ in seeds(500) {
        match json::read(&mutate(&file, &mut rng), read_friends) {
            Ok(friends) => assert_honest(&friends),
            Err(error) => {
                assert!(["line ", "the file", "this is"].iter().any(|start| error.to_string().starts_with(start)))
            }
        }
    }
}

pub fn read_friends(list: json::Node) -> Result<Friends, json::ReadError> {
    let mut friends = Friends::default();
    list.list(|friend| friends.read_one(friend))?;
    Ok(friends)
}
