//! The text files, and how their text is formatted and wrapped. The build itself checks that every language has every
//! key with the same variables.

use crate::architecture::sources;
use crate::player::*;
use hedgerow::progress::Language;
use hedgerow::resources::{Grouped, Localize, text};
use std::collections::BTreeMap;
use std::path::Path;

/// Each key of a language's file, with its text and any further lines of it.
fn entries(code: &str) -> BTreeMap<String, String> {
    let file = std::fs::read_to_string(format!("assets/text/{code}.ftl")).unwrap();
    let mut entries: Vec<(String, String)> = Vec::new();
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            Some((key, text)) => entries.push((key.to_owned(), text.trim().to_owned())),
            None => entries.last_mut().unwrap().1 += line.trim(),
        }
    }
    entries.into_iter().collect()
}

/// Leaves out variables and plural forms.
fn outside_braces(text: &str) -> String {
    let mut depth = 0;
    let mut is_outside = |letter: char| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0 && letter != '}'
    };
    text.chars().filter(|&letter| is_outside(letter)).collect()
}

#[test]
fn every_text_is_translated_in_letters_that_are_baked_and_is_not_far_longer_than_the_english() {
    let (english, font) = (entries("en"), &LOADED.assets.font);
    assert!(english.len() > 300, "only {} keys were found", english.len());
    let mut far_longer = Vec::new();
    for (code, language) in Language::NAMED {
        for (key, text) in entries(code) {
            let (words, original) = (outside_braces(&text), outside_braces(&english[&key]));
            assert!(font.covers(&text), "{code} {key} has a letter that is not baked: run scripts/bake glyphs");
            let is_copied = language != Language::En && words == original && words.split(' ').count() > 3;
            assert!(!(is_copied && words.contains(char::is_alphabetic)), "{code} {key} is not translated");
            // This covers texts that no named screen shows, such as banners.
            let is_far_longer = font.width(&words, 1.0) > font.width(&english[&key], 1.0) * 1.4 + 3.5;
            far_longer.extend(is_far_longer.then(|| format!("{code} {key}")));
        }
    }
    assert!(far_longer.is_empty(), "these are far longer than the English: {far_longer:?}");
}

#[test]
fn every_key_is_used() {
    let code: String = sources(Path::new("src")).into_iter().map(|(_, code)| code).collect();
    let words: std::collections::HashSet<_> =
        code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    let is_used = |key: &str| {
        let name = key.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches('-');
        let capitalised = name.split('-').map(|word| word[..1].to_uppercase() + &word[1..]);
        words.contains(&*name.to_uppercase().replace('-', "_")) || words.contains(&*capitalised.collect::<String>())
    };
    let layouts = include_str!(concat!(env!("OUT_DIR"), "/garden_layouts.rs"));
    let is_in_a_garden = |key: &str| layouts.contains(&format!("text::{},", key.to_uppercase().replace('-', "_")));
    let keys = entries("en").into_keys();
    let unused: Vec<_> =
        keys.filter(|key| !key.starts_with("shipped-") && !is_used(key) && !is_in_a_garden(key)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_shipped_level_is_translated_by_its_id_and_a_designers_own_words_are_left_alone() {
    for spec in classic().levels().map(|level| level.spec()) {
        assert!(!text::level_name(spec, Language::Ko).unwrap().is_ascii(), "{:?}", spec.id);
        let lesson = text::level_lesson(spec, Language::Zh);
        assert_eq!(lesson.map(str::is_ascii), spec.lesson.as_ref().map(|_| false), "{:?}", spec.id);
    }
    let renamed = level(1).edited(|spec| spec.name = Some("Seed Tray".into())).unwrap();
    let namesake = level(1).edited(|spec| spec.id = Some("mine".into())).unwrap();
    assert_eq!(text::level_name(renamed.spec(), Language::Ko), Some("Seed Tray"));
    assert_eq!(text::level_name(namesake.spec(), Language::Ko), Some("Hello Frogs"));
}

#[test]
fn a_count_takes_its_plural_form() {
    let english =
        [0, 1, 2, 101, 1001].map(|moves| text::NMoves { moves: Grouped(moves) }.localized(Language::En).to_string());
    assert_eq!(english, ["0 moves", "1 move", "2 moves", "101 moves", "1,001 moves"]);
}

#[test]
fn variables_are_filled_in_the_order_of_each_language() {
    let summary = text::SaveSummary { level: text::Level { number: 24 }, stars: Grouped(1200) };
    assert_eq!(&summary.localized(Language::En), "Level 24, with 1,200 stars");
    assert_eq!(&text::Complete { title: text::Level { number: 3 } }.localized(Language::Zh), "第 3 关 完成");
    assert_eq!(
        "关".repeat(1000).localized(Language::En).chars().count(),
        256,
        "too long a text is cut between letters"
    );
}

#[test]
fn the_system_language_is_told_from_its_tag() {
    let tags = ["zh-Hans-CN", "ko_KR.UTF-8", "EN-gb", "kok-IN", "C", ""].map(Language::of_tag);
    assert_eq!(tags, [Some(Language::Zh), Some(Language::Ko), Some(Language::En), None, None, None]);
    assert_eq!(Language::of_tag("in-ID"), Language::of_tag("id"));
}

#[test]
fn a_paragraph_breaks_at_its_clauses_and_leaves_no_word_alone() {
    let font = &LOADED.assets.font;
    let lines = |text: &'static str, widest: &str| {
        let width = font.even_width(text, 40.0, font.width(widest, 40.0) + 1.0);
        font.wrap(text, 40.0, width).collect::<Vec<_>>()
    };
    assert_eq!(lines("one two one two one two", "one two one two one"), ["one two one", "two one two"]);
    assert_eq!(
        lines("Give up this level? Its sun is lost.", "Give up this level? Its sun"),
        ["Give up this level?", "Its sun is lost."]
    );
    assert_eq!(
        lines("别问我在哪儿学的。开锁交给我。", "别问我在哪儿学的。开锁交"),
        ["别问我在哪儿学的。", "开锁交给我。"]
    );
    assert_eq!(lines("a marvellous b", "a marvellous"), ["a marvellous", "b"]);
}
