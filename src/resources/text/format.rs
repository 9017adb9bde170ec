//! Formats text in the player's language, without allocating.

use super::{Language, Messages};
use arrayvec::ArrayString;
use std::fmt;

/// Anything that can be shown as text. A type that implements `Display` reads the same in every language.
pub trait Localize {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result;

    /// The text in a fixed buffer. What does not fit is cut off.
    fn localized(&self, language: Language) -> ArrayString<768> {
        let mut buffer = Truncating(ArrayString::new());
        self.write(language, &mut buffer).ok();
        buffer.0
    }
}

impl<T: fmt::Display + ?Sized> Localize for T {
    fn write(&self, _: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "{self}")
    }
}

impl Localize for &(dyn Localize + '_) {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        (**self).write(language, out)
    }
}

struct Truncating<const N: usize>(ArrayString<N>);

impl<const N: usize> fmt::Write for Truncating<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fitting = text.floor_char_boundary(self.0.remaining_capacity());
        self.0.push_str(&text[..fitting]);
        if fitting == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

/// A text with no variables, in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(super) u16);

impl Phrase {
    pub fn in_language(self, language: Language) -> &'static str {
        Messages::of(language).plain_text(self.0)
    }
}

impl Localize for Phrase {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        out.write_str(self.in_language(language))
    }
}
