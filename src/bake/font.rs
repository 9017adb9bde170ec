//! Bakes the font: a file of letters for each script, and the JSON that lists them.

use crate::letters::{self, Part, Written};
use crate::typefaces::{Detail, Typefaces, missing_letter};
use crate::{Files, Result};
use hedgerow::engine::{LetterDesign, LetterFile, MISSING_LETTER, is_mark};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

pub const INDEX: &str = "sheets/lettering.json";
/// Which parts a web page fetches with each language. `web/pack.py` reads it.
const NEEDED_PARTS: &str = "previews/needed.letters.json";
/// The room for the outlines of common letters that no text uses. They pack to about 150 KB.
const MORE_LETTERS_BYTES: usize = 222_000;

const LATIN: Detail = Detail { tolerance: 0.0008, grid: 1 };
const OTHER_ALPHABETS: Detail = Detail { tolerance: 0.0018, grid: 1 };
/// These letters are many, and are not drawn as large as the Latin digits.
const SYLLABLES: Detail = Detail { tolerance: 0.003, grid: 2 };
const NAMES_ONLY: Detail = Detail { tolerance: 0.007, grid: 4 };
const PREVIEW: Detail = Detail { tolerance: 0.012, grid: 8 };

type Parts = BTreeMap<Part, BTreeMap<char, LetterDesign>>;

fn detail(part: Part) -> Detail {
    match part {
        Part::Basic => LATIN,
        Part::Accented | Part::Cyrillic => OTHER_ALPHABETS,
        Part::MoreHangul | Part::MoreHanzi | Part::MoreKanji => NAMES_ONLY,
        _ => SYLLABLES,
    }
}

/// Whether `bake` makes the file at this path under `assets`.
pub fn makes(path: &str) -> bool {
    path == INDEX || path.contains(".letters")
}

/// `languages` have the letters that must be there.
pub fn bake(folder: &Path, languages: &BTreeMap<String, Written>) -> Result<Files> {
    let sources = Typefaces::read_files(folder)?;
    let typefaces = Typefaces::new(&sources)?;
    let mut parts = designs(&typefaces, languages)?;
    add_common_letters(&mut parts, &typefaces, letters::common(folder)?);
    let compositions = compositions(&parts.values().flat_map(|part| part.keys().copied()).collect());
    let (mut files, mut listed) = (Files::new(), Vec::new());
    for (part, designs) in parts {
        let pages = BTreeSet::from_iter(designs.keys().map(|&letter| letter as u32 >> 8 & 0xff));
        let (name, mut designs) = (format!("{}.letters", part.name()), Vec::from_iter(designs.into_values()));
        let file = format!("lettering/{name}");
        listed.push(json!({"file": file, "letters": designs.len(), "japanese": part.is_japanese(), "pages": pages}));
        files.insert(file, LetterFile::write(&designs, detail(part).grid));
        if matches!(part, Part::Hangul | Part::Hanzi | Part::Kanji) {
            // A page goes on laying text out with the preview, so only the outlines may differ.
            for design in &mut designs {
                let coarse = typefaces.design(design.letter, part.is_japanese(), PREVIEW);
                design.outline = coarse.map(|coarse| coarse.outline).unwrap_or_default();
            }
            files.insert(format!("previews/{name}"), LetterFile::write(&designs, PREVIEW.grid));
        }
    }
    let parts = listed.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n");
    let kerning = Value::from_iter(typefaces.kerning());
    let index = format!(
        "{{\n\"format\": 2,\n\"parts\": [\n{parts}\n],\n\"kerning\": {kerning},\n\"compositions\": \"{compositions}\"\n}}\n"
    );
    files.insert(INDEX.into(), index.into_bytes());
    files.insert(NEEDED_PARTS.into(), format!("{:#}\n", needed_parts(languages)).into_bytes());
    Ok(files)
}

/// The whole alphabets, and every letter that is written.
fn designs(typefaces: &Typefaces, languages: &BTreeMap<String, Written>) -> Result<Parts> {
    let mut parts = Parts::from([(Part::Basic, BTreeMap::from([(MISSING_LETTER, missing_letter())]))]);
    let mut add = |part: Part, letter: char, is_japanese: bool| {
        let design = typefaces.design(letter, is_japanese, detail(part));
        design.map(|design| _ = parts.entry(part).or_default().entry(letter).or_insert(design)).is_some()
    };
    letters::always().for_each(|(part, letter)| _ = add(part, letter, part.is_japanese()));
    let mut lacking = Vec::new();
    for (language, written) in languages {
        for (&letter, place) in &written.letters {
            let part = Part::of(letter, language);
            if !add(part, letter, part.is_japanese()) {
                lacking.push(format!("{letter} (U+{:04X}, {place})", letter as u32));
            } else if part != Part::Basic && written.own_name.contains(letter) {
                add(Part::LanguageNames, letter, part.is_japanese());
            }
        }
    }
    if lacking.is_empty() { Ok(parts) } else { Err(format!("no font has {}", lacking.join(" or ")).into()) }
}

/// A letter that Chinese and Japanese share is baked once, in the form of the language that has more use for it.
fn add_common_letters(parts: &mut Parts, typefaces: &Typefaces, common: Vec<(Part, char)>) {
    let mut steps = Vec::new();
    for (part, letter) in common {
        if steps.len() < MORE_LETTERS_BYTES
            && !parts.values().any(|letters| letters.contains_key(&letter))
            && let Some(design) = typefaces.design(letter, part.is_japanese(), NAMES_ONLY)
        {
            design.outline.write_steps(NAMES_ONLY.grid, &mut steps);
            parts.entry(part).or_default().insert(letter, design);
        }
    }
}

/// Each letter and mark that make a baked letter, followed by that letter.
fn compositions(baked: &BTreeSet<char>) -> String {
    let marks = Vec::from_iter(('\u{300}'..='\u{309a}').filter(|&mark| is_mark(mark)));
    let pairs = baked.range('A'..'\u{3100}').flat_map(|&letter| marks.iter().map(move |&mark| [letter, mark]));
    let triples = pairs.filter_map(|[letter, mark]| match Vec::from_iter([letter, mark].into_iter().nfc())[..] {
        [both] if baked.contains(&both) => Some(String::from_iter([letter, mark, both])),
        _ => None,
    });
    triples.collect::<Vec<_>>().join(" ")
}

fn needed_parts(languages: &BTreeMap<String, Written>) -> Value {
    let needed = |(language, written): (&String, &Written)| {
        let parts = written.letters.keys().map(|&letter| Part::of(letter, language));
        let names = BTreeSet::from_iter(parts.filter(|&part| part != Part::Basic).map(Part::name));
        (language.clone(), json!(names))
    };
    Value::from_iter(languages.iter().map(needed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn the_text_files_choose_the_letters_and_one_that_no_font_has_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
        let sources = Typefaces::read_files(Path::new("assets/source/fonts")).unwrap();
        let baked = || designs(&Typefaces::new(&sources).unwrap(), &letters::written_in(folder.path()).unwrap());
        write("zh.ftl", "# 笆\nhedge = 篱 울 直");
        write("ja.ftl", "own-language = 直");
        write("notes.txt", "笆");
        let parts = baked().unwrap();
        let has = |letter| parts.values().any(|part| part.contains_key(&letter));
        assert_eq!(['篱', '울', 'é', '→', '笆'].map(has), [true, true, true, true, false]);
        assert_ne!(parts[&Part::Hanzi][&'直'].outline, parts[&Part::Kanji][&'直'].outline);
        assert_eq!(Vec::from_iter(parts[&Part::LanguageNames].keys()), [&'直']);
        write("ko.ftl", "\nhedgehog = 🦔");
        let error = baked().err().unwrap().to_string();
        assert!(error.starts_with("no font has 🦔 (U+1F994, ") && error.ends_with("ko.ftl, line 2)"), "{error}");
    }

    #[test]
    fn a_previews_letters_take_the_same_room_as_the_full_ones() {
        let rooms = |path: &str| {
            let file = LetterFile::read(fs::read(path).unwrap().into()).unwrap();
            Vec::from_iter((0..file.count()).map(|index| (file.letter(index), file.advance(index), file.shape(index))))
        };
        assert_eq!(rooms("assets/previews/hanzi.letters"), rooms("assets/lettering/hanzi.letters"));
    }
}
