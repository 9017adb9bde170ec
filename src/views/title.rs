//! The name that a match-3 game is shown under: its number, its mode or its own name.

use super::shipped_place::shipped_place;
use crate::friends::Place;
use crate::navigation::Context;
use crate::progress::{Language, Mode};
use crate::resources::{Localize, Phrase, text};
use crate::rules::match3::Level;
use arrayvec::ArrayString;
use std::fmt;

/// In letters, as many as the editor allows. A longer name is cut short.
const LONGEST_NAME: usize = 40;
type GivenName = ArrayString<{ 4 * LONGEST_NAME }>;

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
    Given(GivenName),
}

impl Title {
    pub fn of(level: &Level, mode: Mode, cx: &Context) -> Self {
        let own_name = level.spec().name.as_deref().and_then(shown_name);
        let name = if let Some((name, _)) = text::mode(mode) {
            Name::Ours(name)
        } else if let Some(place) = shipped_place(level, mode, cx) {
            Name::Place(place)
        } else if let Some(name) = own_name {
            Name::Given(name)
        } else {
            Name::Ours(if mode == Mode::Pack { text::PACK_LEVEL } else { text::YOUR_LEVEL })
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

fn shown_name(name: &str) -> Option<GivenName> {
    let name = name.trim();
    let (length, end) =
        if name.chars().count() > LONGEST_NAME { (LONGEST_NAME - 3, "...") } else { (LONGEST_NAME, "") };
    let mut shown = GivenName::new();
    name.chars().take(length).chain(end.chars()).for_each(|letter| shown.push(letter));
    (!shown.is_empty()).then_some(shown)
}

impl Localize for Title {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        match self.name {
            _ if self.is_hard => text::HardLevel { title: self.unlabelled() }.write(language, out),
            Name::Place(place) => text::PlaceName(place).write(language, out),
            Name::Ours(name) => name.write(language, out),
            Name::Given(name) if text::is_place_name(&name) => write!(out, "\"{name}\""),
            Name::Given(name) => out.write_str(&name),
        }
    }
}
