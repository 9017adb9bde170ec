use crate::progress::{Language, Mode};
use crate::rules::match3::Level;
use crate::screens::Kit;
use crate::screens::words::{self, Phrase, Wording};
use arrayvec::ArrayString;
use std::fmt;

const LONGEST_NAME: usize = 28;

/// What a game is called.
#[derive(Clone, Copy)]
pub struct Title {
    name: Name,
    is_hard: bool,
}

#[derive(Clone, Copy)]
enum Name {
    Number(usize),
    Ours(Phrase),
    Given(ArrayString<LONGEST_NAME>),
}

impl Title {
    pub fn of(level: &Level, mode: Mode, kit: &Kit) -> Self {
        let given =
            level.plan().name.as_deref().map(str::trim).filter(|name| !name.is_empty() && kit.font.covers(name));
        let name = (words::mode(mode).map(|(name, _)| Name::Ours(name)))
            .or_else(|| kit.campaign.number_of(level).map(Name::Number))
            .or_else(|| ArrayString::from(given?).ok().map(Name::Given));
        Self { name: name.unwrap_or(Name::Ours(words::YOUR_LEVEL)), is_hard: level.plan().hard }
    }

    /// Its place among the shipped levels.
    pub fn number(self) -> Option<usize> {
        if let Name::Number(number) = self.name { Some(number) } else { None }
    }

    pub fn unlabelled(self) -> Self {
        Self { is_hard: false, ..self }
    }
}

impl Wording for Title {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        match self.name {
            _ if self.is_hard => words::HARD_LEVEL.with(self.unlabelled()).with(words::HARD).write(language, out),
            Name::Number(number) => words::LEVEL.with(number).write(language, out),
            Name::Ours(name) => name.write(language, out),
            Name::Given(name) => out.write_str(&name),
        }
    }
}
