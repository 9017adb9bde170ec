//! The names of trails and levels. Translations of the shipped levels' names and lessons are found by the level's id.

use super::*;
use crate::friends::{LevelKey, Place, Trail};
use crate::rules::match3::LevelSpec;

pub(super) struct ShippedLevel {
    pub id: &'static str,
    pub name: Phrase,
    pub lesson: Option<Phrase>,
}

/// A level's number as the player sees it, with its trail.
#[derive(Clone, Copy)]
pub struct PlaceName(pub Place);

impl Localize for PlaceName {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        let Place { trail, number } = self.0;
        match trail {
            Trail::Campaign => Level { number }.write(language, out),
            Trail::Classic => ClassicLevel { number }.write(language, out),
            Trail::Wilds => WildLevel { number }.write(language, out),
        }
    }
}

/// Whether a name that somebody has given reads as a level of one of our trails does, in any language.
pub fn is_place_name(name: &str) -> bool {
    let digits = name.trim_matches(|letter: char| !letter.is_ascii_digit());
    let reads_as = |place| {
        Language::NAMED.iter().any(|&(_, language)| PlaceName(place).localized(language).eq_ignore_ascii_case(name))
    };
    digits.parse().is_ok_and(|number| Trail::ALL.into_iter().any(|trail| reads_as(trail.at(number))))
}

pub fn trail_name(trail: Trail) -> Phrase {
    [TRAIL_CAMPAIGN, TRAIL_CLASSIC, TRAIL_WILDS][trail]
}

pub fn about_trail(trail: Trail) -> Phrase {
    [ABOUT_CAMPAIGN, ABOUT_CLASSIC, ABOUT_WILDS][trail]
}

pub fn level_name(spec: &LevelSpec, language: Language) -> Option<&str> {
    let (written, is_wild) = (spec.name.as_deref()?, spec.id.as_deref().and_then(LevelKey::wild_number).is_some());
    let wild_name = || WILD_NAME.iter().copied().find(|name| is_wild && name.in_language(Language::En) == written);
    Some(translated(written, shipped(spec).map(|level| level.name).or_else(wild_name), language))
}

pub fn level_lesson(spec: &LevelSpec, language: Language) -> Option<&str> {
    Some(translated(&spec.lesson.as_ref()?.text, shipped(spec).and_then(|level| level.lesson), language))
}

fn shipped(spec: &LevelSpec) -> Option<&'static ShippedLevel> {
    SHIPPED_LEVELS.iter().find(|level| spec.id.as_deref() == Some(level.id))
}

/// A designer may keep a shipped level's id and reword its text. Their own words are then shown.
fn translated(written: &str, ours: Option<Phrase>, language: Language) -> &str {
    match ours {
        Some(phrase) if phrase.in_language(Language::En) == written => phrase.in_language(language),
        _ => written,
    }
}
