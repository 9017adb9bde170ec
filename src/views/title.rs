//! The name that a match-3 game is shown under: its number, its mode or its own name.

use crate::friends::{LevelKey, Place};
use crate::progress::{Language, Mode};
use crate::resources::{Assets, Localize, Phrase, text};
use crate::rules::match3::Level;
use arrayvec::ArrayString;
use std::fmt;

/// In letters, of which each may take four bytes.
const LONGEST_NAME: usize = 28;

/// What a game is called.
#[derive(Clone, Copy)]
pub struct Title {
    name: Name,
    is_hard: bool,
}

#[derive(Clone, Copy)]
enum Name {
    Place(Place),
    Ours(Phrase),
    Given(ArrayString<{ 4 * LONGEST_NAME }>),
}

impl Title {
    pub fn of(level: &Level, mode: Mode, assets: &Assets) -> Self {
        let fits = |name: &&str| (1..=LONGEST_NAME).contains(&name.chars().count());
        let own_name = level.spec().name.as_deref().map(str::trim).filter(fits);
        let name = if let Some((name, _)) = text::mode(mode) {
            Name::Ours(name)
        } else if let Some(place) = assets.trails.place_of(LevelKey::of(level)) {
            Name::Place(place)
        } else if let Some(Ok(name)) = own_name.map(ArrayString::from) {
            Name::Given(name)
        } else {
            Name::Ours(text::YOUR_LEVEL)
        };
        Self { name, is_hard: level.spec().hard }
    }

    pub fn fixed(name: Phrase) -> Self {
        Self { name: Name::Ours(name), is_hard: false }
    }

    /// Where the level is, if it is on a trail.
    pub fn place(self) -> Option<Place> {
        if let Name::Place(place) = self.name { Some(place) } else { None }
    }

    pub fn unlabelled(self) -> Self {
        Self { is_hard: false, ..self }
    }
}

impl Localize for Title {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        match self.name {
            _ if self.is_hard => text::HardLevel { title: self.unlabelled() }.write(language, out),
            Name::Place(place) => text::PlaceName(place).write(language, out),
            Name::Ours(name) => name.write(language, out),
            Name::Given(name) => out.write_str(&name),
        }
    }
}
