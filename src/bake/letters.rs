//! Chooses which letters are baked, and which part of the font each goes in.

use crate::Result;
use hedgerow::engine::is_invisible;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// In the order in which the game searches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Basic,
    Accented,
    Cyrillic,
    Hangul,
    Hanzi,
    Kana,
    Kanji,
    /// These three have common letters that no text of ours uses, for the names that players type.
    MoreHangul,
    MoreHanzi,
    MoreKanji,
    /// What each language calls itself, which a web page shows before it has their parts.
    LanguageNames,
}

impl Part {
    pub fn name(self) -> &'static str {
        const NAMES: &str =
            "basic accented cyrillic hangul hanzi kana kanji more-hangul more-hanzi more-kanji language-names";
        NAMES.split(' ').nth(self as usize).unwrap_or_default()
    }

    pub fn is_japanese(self) -> bool {
        matches!(self, Self::Kana | Self::Kanji | Self::MoreKanji)
    }

    /// Where a letter of `language`'s text goes.
    pub fn of(letter: char, language: &str) -> Self {
        match letter {
            'Œ' | 'œ' => Self::Basic,
            '\u{100}'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' => Self::Accented,
            '\u{400}'..='\u{52f}' | '№' => Self::Cyrillic,
            ..'\u{2e80}' => Self::Basic,
            '\u{3130}'..='\u{318f}' | '\u{ac00}'..='\u{d7a3}' => Self::Hangul,
            '\u{3040}'..='\u{30ff}' => Self::Kana,
            '\u{3400}'..='\u{9fff}' if language == "ja" => Self::Kanji,
            _ if language == "ja" => Self::Kana,
            _ => Self::Hanzi,
        }
    }
}

/// The alphabets that are baked whole, wherever a font has them, for the names that players type.
pub fn always() -> impl Iterator<Item = (Part, char)> {
    let latin = (' '..='~').chain('¡'..='\u{36f}').chain('\u{1e00}'..='\u{1eff}').chain("–—‘’‚“”„•…‹›€→".chars());
    let others = ('\u{400}'..='\u{52f}').chain('\u{3041}'..='\u{30ff}').chain("№、。々「」『』〜！？（）".chars());
    let letters = latin.chain(others).filter(|&letter| !is_invisible(letter));
    letters.map(|letter| (Part::of(letter, "ja"), letter))
}

/// The letters in `common-letters.txt`, the commonest of each language first.
pub fn common(fonts: &Path) -> Result<Vec<(Part, char)>> {
    let file = fs::read_to_string(fonts.join("common-letters.txt"))?;
    let mut ranked = Vec::new();
    for (language, letters) in file.lines().filter_map(|line| line.split_once(' ')) {
        // Korean needs fewer letters than Japanese to spell as many of its words, and Japanese fewer than Chinese.
        let (part, rarity) = match language {
            "ko" => (Part::MoreHangul, 5),
            "ja" => (Part::MoreKanji, 4),
            _ => (Part::MoreHanzi, 3),
        };
        ranked.extend((0..).zip(letters.chars()).map(|(rank, letter)| (rank * rarity, part, letter)));
    }
    ranked.sort();
    Ok(ranked.into_iter().map(|(_, part, letter)| (part, letter)).collect())
}

/// The letters of one Fluent file.
#[derive(Default)]
pub struct Written {
    /// Each with the file and first line that use it.
    pub letters: BTreeMap<char, String>,
    pub own_name: String,
}

/// By language.
pub fn written_in(folder: &Path) -> Result<BTreeMap<String, Written>> {
    let mut languages = BTreeMap::<String, Written>::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let written = languages.entry(path.file_stem().unwrap_or_default().to_string_lossy().into_owned()).or_default();
        let text = fs::read_to_string(&path)?;
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let letters = line.chars().filter(|&letter| !letter.is_whitespace() && !is_invisible(letter));
            for letter in letters.filter(|_| !line.starts_with('#')) {
                written.letters.entry(letter).or_insert_with(|| format!("{}, line {number}", path.display()));
            }
            written.own_name.extend(line.strip_prefix("own-language ="));
        }
    }
    Ok(languages)
}
