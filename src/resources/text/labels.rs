//! Which phrase names or explains each thing that several screens show.

use super::*;
use crate::engine::HanForms;
use crate::friends::PlayerName;
use crate::progress::{Item, Mode, SavePart, SaveProblem, Speed, Tool};
use crate::rules::match3::{Booster, Loss};

pub fn loss(loss: Loss) -> (Phrase, Option<Phrase>) {
    match loss {
        Loss::OutOfMoves => (OUT_OF_MOVES, None),
        Loss::OutOfTime => (OUT_OF_TIME, None),
        Loss::FuseBurnedOut => (FIZZLED_OUT, Some(FUSE_BURNED_OUT)),
        Loss::NoSwapLeft => (NO_WAY_ON, Some(NO_SWAP_LEFT)),
    }
}

pub fn item(item: Item) -> Phrase {
    match item {
        Item::Tool(Tool::Mallet) => MALLET,
        Item::Tool(Tool::Wand) => WAND,
        Item::Tool(Tool::Glove) => GLOVE,
        Item::StartBooster(Booster::Moves) => HEAD_START,
        Item::StartBooster(Booster::Rainbow) => RAINBOW,
        Item::StartBooster(Booster::Special) => SPECIAL,
    }
}

/// The name of a mode that is played for a score, and a line about it.
pub fn mode(mode: Mode) -> Option<(Phrase, Phrase)> {
    match mode {
        Mode::Relaxed => Some((RELAXED, ABOUT_RELAXED)),
        Mode::Sprint => Some((SPRINT, ABOUT_SPRINT)),
        Mode::Daily(_) => Some((DAILY, ABOUT_DAILY)),
        Mode::Saga | Mode::Practice | Mode::Pack => None,
    }
}

pub fn speed(speed: Speed) -> Phrase {
    [SLOW, NORMAL, FAST][speed as usize]
}

/// The label of the language setting. A chosen language is the one in use, so its own name is the right text.
pub fn language(chosen: Option<Language>) -> Phrase {
    if chosen.is_some() { OWN_LANGUAGE } else { AUTOMATIC }
}

pub fn han_forms(language: Language) -> HanForms {
    if language.code() == "ja" { HanForms::Japanese } else { HanForms::Chinese }
}

/// What a language calls itself.
pub fn own_name(language: Language) -> &'static str {
    OWN_NAMES[language as usize]
}

/// What to tell the player, and the technical cause.
pub fn save_problem(problem: &SaveProblem) -> (SaveNews, &str) {
    let (news, cause) = match problem {
        SaveProblem::Dropped(parts, cause) => return (SaveNews(SAVE_PARTS_DROPPED, parts.clone()), cause),
        SaveProblem::Restored(cause) => (RESTORED, cause.as_str()),
        SaveProblem::Lost(cause) => (SAVE_LOST, cause.as_str()),
        SaveProblem::Newer => (NEWER_SAVE, ""),
        SaveProblem::Unreadable(cause) => (UNREADABLE_SAVE, cause.as_str()),
        SaveProblem::Unwritable(cause) => (UNWRITABLE_SAVE, cause.as_str()),
    };
    (SaveNews(news, Vec::new()), cause)
}

/// A sentence, and under it a list of parts of the save.
pub struct SaveNews(Phrase, Vec<SavePart>);

impl Localize for SaveNews {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        self.0.write(language, out)?;
        self.1.iter().try_for_each(|&part| {
            write!(
                out,
                "
{}",
                SAVE_PART[part as usize].in_language(language)
            )
        })
    }
}

pub fn about_item(item: Item) -> Phrase {
    match item {
        Item::Tool(Tool::Mallet) => ABOUT_MALLET,
        Item::Tool(Tool::Wand) => ABOUT_WAND,
        Item::Tool(Tool::Glove) => ABOUT_GLOVE,
        Item::StartBooster(Booster::Moves) => ABOUT_OPENER_MOVES,
        Item::StartBooster(Booster::Rainbow) => ABOUT_OPENER_RAINBOW,
        Item::StartBooster(Booster::Special) => ABOUT_OPENER_SPECIAL,
    }
}

/// The name before the colon in a tooltip such as "Crate: clear a piece beside it".
pub fn subject_of(tooltip: Phrase, language: Language) -> &'static str {
    tooltip.in_language(language).split([':', '：']).next().unwrap_or_default().trim_end()
}

pub fn how_to_use(tool: Tool) -> Phrase {
    match tool {
        Tool::Mallet => USE_MALLET,
        Tool::Wand => USE_WAND,
        Tool::Glove => USE_GLOVE,
    }
}

impl Localize for PlayerName {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        let adjective = FRIENDS_ADJECTIVE[self.adjective()];
        let plant = FRIENDS_PLANT[self.plant()];
        FriendsName { adjective, plant }.write(language, out)
    }
}
