//! What a card carries, what it survives, and what is refused.

use super::*;

const SAMPLE: &str = include_str!("../../data/cards/version-1.txt");

#[test]
fn every_version_reads_the_sample_card() {
    let (mut friends, levels) = (Friends::default(), frozen_levels());
    friends.import(SAMPLE, &me(), &trails_of(&levels)).unwrap();
    let friend = &friends.all()[0];
    let profile =
        json!({ "id": 1_021_219_803_524_665_661_u64, "animal": "owl", "adjective": 1, "plant": 12, "revision": 1 });
    assert_eq!(friend.profile.to_json(), profile);
    assert_eq!(friend.place(Trail::Classic, &trails_of(&levels)).number, 5);
    let rows = levels.iter().flat_map(|level| friends.ranking(level, &me(), None).rows().to_vec());
    let told: Vec<_> = rows.map(|row| (row.place, row.game.score(), row.game.stars(), row.game.is_boosted())).collect();
    let endings = [(5610, 2, false), (5720, 2, true), (8470, 1, true), (10350, 2, true), (3760, 1, true)];
    assert_eq!(told, endings.map(|(score, stars, is_boosted)| (Some(1), score, stars, is_boosted)));
}

#[test]
fn every_version_reads_the_sample_card_that_holds_firings() {
    let levels = [level_at("tests/data/levels/well.json"), level_at(FORMAT_2_LEVEL)];
    let (cards, _) = Card::all_in(include_str!("../../data/cards/version-2-firing.txt")).unwrap();
    assert_eq!(cards[0].check(&trails_of(&levels)), Ok([None, Some(2), None]));
    let told = |(game, level): (&PackedGame, &Level)| {
        let firings =
            game.unpack(level).unwrap().actions.into_iter().filter(|action| matches!(action, Action::Fire(_)));
        (firings.count(), game.score(), game.is_boosted())
    };
    assert_eq!(
        Vec::from_iter(cards[0].games.iter().rev().zip(&levels).map(told)),
        [(2, 8310, false), (2, 19470, false)]
    );
}

#[test]
fn a_few_cards_carry_the_whole_campaign_newest_levels_first() {
    let best: Vec<_> = SHIPPED.iter().map(first_win).collect();
    let cards = Card::series(Profile::generate(1), Standing::now([0, 5, 0]), &best, &TRAILS);
    assert!(cards.len() <= 4 && cards[0].games.len() >= 35, "{} cards", cards.len());
    assert!(cards[0].games.iter().zip(best.iter().rev()).all(|(sent, newest)| sent == newest));
    let mut friends = Friends::default();
    for text in cards.iter().rev().map(Card::to_text) {
        assert!(text.len() <= 2000 && text.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        friends.import(&text, &me(), &TRAILS).unwrap();
        assert_eq!(friends.all()[0].place(Trail::Classic, &TRAILS).number, 120);
    }
    assert_eq!(friends.all()[0].games().len(), 120, "two levels may share a key");
    assert_eq!(import(&cards.iter().map(Card::to_text).collect::<Vec<_>>().join("\n")), Ok(friends));
    assert_eq!(envelope::seal(1, &[0xff; envelope::capacity(1)]).len(), 1994);
    assert_eq!(envelope::seal(2, &[0xff; envelope::capacity(2)]).len(), 1990);
}

#[test]
fn a_new_player_has_a_card_and_stands_at_level_one() {
    let cards = Card::series(Profile::generate(1), Standing::now([0, 5, 0]), [], &TRAILS);
    assert_eq!(import(&cards[0].to_text()).unwrap().all()[0].place(Trail::Classic, &TRAILS).number, 1);
}

#[test]
fn a_card_reads_whatever_a_chat_app_does_to_it() {
    let text = early_card();
    let parted = |width, gap| text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap);
    let messages = [
        parted(7, "\r\n"),
        parted(30, "-\n"),
        format!("> {}", parted(40, "\n> > ")),
        parted(3, "\u{200b}\u{ad}\u{2060}\u{feff}"),
        format!("\u{a0}\t “{text}” \n\n"),
        format!("```text\n{text}\n```"),
        format!("[09:41] 민지: My Hedgerow Card is next 🦔 {text} beat that, 100x"),
        format!("> {}\nand mine: {text}", card(0, &[])),
        format!("{text}{text}"),
        format!("> {}…\n{text}", &text[..80]),
        format!("{text}\n> {}…", &text[..19]),
    ];
    let expected = import(&text).unwrap();
    assert_eq!(expected.all()[0].place(Trail::Classic, &TRAILS).number, 6);
    for message in messages {
        assert_eq!(import(&message).as_ref(), Ok(&expected), "{message}");
    }
}

#[test]
fn a_cut_card_after_a_whole_one_is_reported_unless_it_is_a_copy() {
    let (text, other) = (early_card(), card(2, &[first_win(&SHIPPED[0])]));
    let has_broken_end = |message: String| Friends::default().import(&message, &me(), &TRAILS).unwrap().has_broken_end;
    assert!(has_broken_end(text.clone() + &other[..40]));
    assert!(!has_broken_end(text.clone() + &text[..40]) && !has_broken_end(other[..40].to_owned() + &text));
    assert_eq!(import(include_str!("../../data/messages/card-after-cut-preview.txt")).unwrap().all().len(), 1);
}

#[test]
fn each_fault_has_its_own_error() {
    let text = early_card();
    let cases = [
        (String::new(), CardError::NoCard),
        ("Have you got a Hedgerow Card?".to_owned(), CardError::NoCard),
        (text[..text.len() - 1].to_owned(), CardError::CutShort),
        (text[..20].to_owned() + "…", CardError::CutShort),
        (format!("{}Q{}", &text[..60], &text[60..]), CardError::Damaged),
        (envelope::seal(1, b"no profile"), CardError::Damaged),
        (envelope::seal(1, &[0; envelope::capacity(1) + 1]), CardError::Oversized),
        (text.clone() + &" ".repeat(100_000), CardError::Oversized),
        (text.repeat(9), CardError::Oversized),
        (text.replacen("1x", "12x", 1), CardError::NewerVersion),
        (card(0, &[]), CardError::Own),
    ];
    for (message, error) in cases {
        assert_eq!(import(&message), Err(error), "{message:.80}");
    }
}

#[test]
fn no_change_to_one_letter_goes_unnoticed() {
    let text = card(1, &[first_win(&SHIPPED[0])]);
    for (index, letter) in text.char_indices() {
        for other in ['0', '7', 'z'].into_iter().filter(|&other| other != letter) {
            assert!(import(&format!("{}{other}{}", &text[..index], &text[index + 1..])).is_err());
        }
    }
}

/// A card of one game on level 3, with its bytes edited and its checksum made good.
fn forged(edit: impl FnOnce(&mut [u8])) -> String {
    const PROFILE_BYTES: usize = 12;
    let mut body = envelope::open(&card(1, &[first_win(&SHIPPED[2])])).unwrap().bodies.remove(0).1;
    edit(&mut body[PROFILE_BYTES..]);
    envelope::seal(1, &body)
}

#[test]
fn an_edited_game_is_refused_though_its_checksum_is_good() {
    assert!(import(&forged(|_| ())).is_ok());
    // A booster, the stars, the mark, the score and the seed.
    for (index, bits) in [(8, 1), (8, 8), (8, 32), (10, 64), (11, 1)] {
        assert_eq!(import(&forged(|game| game[index] ^= bits)), Err(CardError::Edited { level: Trail::Classic.at(3) }));
    }
}

#[test]
fn the_furthest_level_must_be_backed_by_a_win() {
    let claim = [LevelKey::of(&SHIPPED[99]).number().to_le_bytes(), content_hash(&SHIPPED[99]).to_le_bytes()].concat();
    assert_eq!(
        import(&forged(|game| game[..8].copy_from_slice(&claim))),
        Err(CardError::Edited { level: Trail::Classic.at(100) })
    );
    let posing_as_retuned = import(&forged(|game| game[..4].copy_from_slice(&claim[..4]))).unwrap();
    assert_eq!(posing_as_retuned.all()[0].place(Trail::Classic, &TRAILS).number, 1);
    assert_eq!(posing_as_retuned.ranking(&SHIPPED[99], &me(), None).rows()[0].place, None);
}

#[test]
fn mutated_cards_are_refused_or_honest() {
    let (text, mut rng) = (early_card(), Rng::new(1));
    let (whole, body) = (import(&text).unwrap(), envelope::open(&text).unwrap().bodies.remove(0).1);
    let (mut read, mut edited, mut damaged) = (0, 0, 0);
    for _ in seeds(600) {
        if let Ok(friends) = import(&String::from_utf8_lossy(&mutate(text.as_bytes(), &mut rng))) {
            assert_eq!(friends, whole);
        }
        match import(&envelope::seal(1, &mutate(&body, &mut rng))) {
            Ok(friends) => {
                assert_honest(&friends);
                read += 1;
            }
            Err(CardError::Edited { .. }) => edited += 1,
            Err(_) => damaged += 1,
        }
    }
    assert!(read.min(edited).min(damaged) > 5, "{read} read, {edited} edited and {damaged} damaged");
}

#[test]
fn a_changed_letter_in_the_first_block_is_never_called_oversized() {
    let (text, start) = (envelope::seal(1, b"a short card"), "HedgerowCard1x".len());
    for (place, letter) in (start..start + 11).flat_map(|place| ('A'..='Z').map(move |letter| (place, letter))) {
        let changed = format!("{}{letter}{}", &text[..place], &text[place + 1..]);
        let opened = envelope::open(&changed);
        assert!(changed == text || matches!(opened, Err(CardError::Damaged | CardError::CutShort)), "{changed}");
    }
}
