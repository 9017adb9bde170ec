//! The translations, read from their source so that none can be passed over.

use crate::architecture::sources;
use crate::player::*;
use hedgerow::progress::Language;
use hedgerow::screens::words::{self, FromLevel, Wording};
use std::path::Path;

/// The three texts of every phrase.
fn phrases() -> Vec<[String; 3]> {
    let files =
        sources(Path::new("src/screens")).into_iter().filter(|(path, _)| path.to_string_lossy().contains("words"));
    let mut found = Vec::new();
    for (_, code) in files {
        let code = code.replace("\\\"", "'");
        let parts: Vec<&str> = code.split('"').collect();
        let is_three = |run: &&[&str]| run[1].trim() == "," && run[3].trim() == "," && run[5].trim() != ",";
        let runs = parts[1..].windows(6).step_by(2).filter(is_three);
        found.extend(runs.map(|run| [0, 2, 4].map(|index| run[index].replace("\\n", " "))));
    }
    found
}

fn blanks(text: &str) -> [bool; 2] {
    ["{0}", "{1}"].map(|blank| text.contains(blank))
}

#[test]
fn every_phrase_is_translated_with_its_blanks_and_in_letters_that_are_baked() {
    let (all, font) = (phrases(), &LOADED.kit.font);
    assert!(all.len() > 300, "only {} phrases were found", all.len());
    for [english, chinese, korean] in all {
        let has_words = english.replace("{0}", "").replace("{1}", "").contains(char::is_alphabetic);
        assert!(
            !has_words || chinese.contains(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter)),
            "{english}: {chinese}"
        );
        assert!(
            !has_words || korean.contains(|letter| ('\u{ac00}'..='\u{d7a3}').contains(&letter)),
            "{english}: {korean}"
        );
        for text in [&english, &chinese, &korean] {
            assert_eq!(blanks(text), blanks(&english), "{text}");
            assert!(font.covers(text), "{text} has a letter that is not baked");
            // This holds for phrases that no named screen shows, such as banners.
            assert!(
                font.width(text, 1.0) <= font.width(&english, 1.0) * 1.4 + 3.5,
                "{text} is far longer than {english}"
            );
        }
    }
}

#[test]
fn every_shipped_name_and_lesson_is_translated() {
    for plan in LOADED.kit.campaign.levels().iter().map(|level| level.plan()) {
        for text in plan.name.iter().chain(plan.lesson.iter().map(|lesson| &lesson.text)) {
            assert!(!FromLevel(text).spelled(Language::Korean).is_ascii(), "{text}");
        }
    }
}

#[test]
fn blanks_are_filled_in_the_order_of_each_language() {
    let summary = words::SAVE_SUMMARY.with(24).with(words::Grouped(1200));
    assert_eq!(&summary.spelled(Language::English), "Level 24, with 1,200 stars");
    assert_eq!(&words::COMPLETE.with(words::LEVEL.with(3)).spelled(Language::Chinese), "第 3 关 完成");
    assert_eq!(
        "关".repeat(1000).spelled(Language::English).chars().count(),
        256,
        "too long a text is cut between letters"
    );
}

#[test]
fn the_system_language_is_told_from_its_tag() {
    let tags = ["zh-Hans-CN", "ko_KR.UTF-8", "EN-gb", "kok-IN", "C", ""].map(Language::of_tag);
    assert_eq!(tags, [Some(Language::Chinese), Some(Language::Korean), Some(Language::English), None, None, None]);
}

#[test]
fn a_paragraph_breaks_at_its_clauses_and_leaves_no_word_alone() {
    let font = &LOADED.kit.font;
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
