//! Where a friend stands, and which of their cards is believed.

use super::*;

const DAY: u64 = 24 * 60 * 60 * 1000;

/// A card made `days` from now by someone whose furthest win is on level `won`.
fn dated(profile: Profile, days: i64, won: usize, gates_open: u16) -> String {
    let standing = Standing {
        made_at: Standing::now([0; 3]).made_at.saturating_add_signed(days * DAY as i64),
        gates_open: [0, gates_open, 0],
    };
    Card { profile, standing: Some(standing), games: SHIPPED[..won].last().map(first_win).into_iter().collect() }
        .to_text()
}

/// The friend after each of `cards` has been added in turn, with a trip through the save between them.
fn after(cards: &[&str]) -> (Profile, usize) {
    let mut friends = Friends::default();
    for card in cards {
        friends.import(card, &me(), &TRAILS).unwrap();
        friends = json::read(friends.to_json().to_string().as_bytes(), super::friend_list::read_friends).unwrap();
    }
    (friends.all()[0].profile, friends.all()[0].place(Trail::Classic, &TRAILS).number)
}

#[test]
fn every_version_reads_the_sample_of_version_2() {
    let (cards, _) = Card::all_in(include_str!("../../data/cards/version-2.txt")).unwrap();
    assert_eq!(cards[0].standing, Some(Standing { made_at: 1_790_000_000_000, gates_open: [0, 1, 0] }));
    assert_eq!(
        (cards[0].profile.id, cards[0].check(&trails_of(&frozen_levels()))),
        (1_021_219_803_524_665_661, Ok([None, Some(5), None]))
    );
}

#[test]
fn a_friend_at_a_shut_gate_is_not_past_it() {
    let friend = Profile::generate(1);
    let place = |won, gates_open| after(&[&dated(friend, 0, won, gates_open)]).1;
    assert_eq!([place(20, 0), place(20, 1), place(40, 1), place(21, 0), place(3, 5)], [20, 21, 40, 22, 4]);
    assert_eq!(after(&[&card(1, &[first_win(&SHIPPED[19])])]).1, 20, "an old card does not say that the gate is open");
}

#[test]
fn the_card_that_was_made_last_gives_the_name_and_place_in_any_order() {
    let first_name = Profile::generate(1);
    let second_name = first_name.with_another_name().with_another_name();
    let undated = Card { profile: second_name, standing: None, games: vec![first_win(&SHIPPED[49])] }.to_text();
    let before = dated(second_name, -9, 55, 2);
    // A restored save has a lower revision, a second device an equal one, and a new start no wins at all.
    let other_device = first_name.with_animal(Color::A).with_animal(Color::B);
    for (profile, won) in [(first_name, 7), (other_device, 12), (second_name, 0)] {
        let newest = dated(profile, -1, won, 0);
        for cards in [[&*undated, &before, &newest], [&newest, &before, &undated], [&before, &newest, &before]] {
            assert_eq!(after(&cards), (profile, won + 1));
        }
    }
}

#[test]
fn a_clock_that_was_wrong_once_does_not_freeze_a_friend() {
    let (old_name, new_name) = (Profile::generate(1), Profile::generate(1).with_another_name());
    let (from_the_future, today) = (dated(old_name, 4000, 5, 0), dated(new_name, 0, 9, 0));
    assert_eq!(after(&[&from_the_future, &today]), (new_name, 10));
    assert_eq!(after(&[&from_the_future, &today, &from_the_future]), (new_name, 10));
    assert_eq!(after(&[&today, &dated(new_name, 4000, 15, 0)]), (new_name, 16));
}

#[test]
fn a_newer_card_from_another_release_is_no_step_back() {
    let friend = Profile::generate(1);
    for level in [
        SHIPPED[11].edited(|spec| spec.id = Some("new".into())),
        SHIPPED[11].edited(|spec| spec.stars = Some([1, 2, 3])),
    ] {
        let card =
            Card { profile: friend, standing: Some(Standing::now([0; 3])), games: vec![first_win(&level.unwrap())] };
        assert_eq!(after(&[&dated(friend, -1, 9, 0), &card.to_text()]).1, 10);
    }
}
