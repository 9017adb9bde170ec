//! Finds a letter among a font's parts.

use super::part::Part;
use crate::engine::{Rect, Region};
use std::sync::Arc;

/// Advances and kerning are whole thousandths of an em.
pub(super) const PER_EM: f32 = 1000.0;
pub(super) const ASCII: usize = 128;

/// Chinese and Japanese share thousands of letters, and draw many of them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HanForms {
    Chinese,
    Japanese,
}

/// All lengths are in ems.
pub(super) struct Glyphs {
    pub parts: Vec<Arc<Part>>,
    /// Most text needs no search.
    ascii: Vec<Option<Glyph>>,
    /// Indexed by the first and then the second character. Only ASCII is kerned.
    kerning: Vec<[f32; ASCII]>,
    /// A letter, a combining mark and the letter that they make, in order.
    compositions: Vec<[char; 3]>,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub ink: Option<Ink>,
    pub advance: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub image: u16,
    /// The glyph's rectangle, relative to the pen position, which is at half the height of a capital.
    pub area: Rect,
}

impl Ink {
    pub fn region(self, kept: Rect) -> Region {
        Region { image: self.image, uv: kept, kept, aspect: 1.0 }
    }
}

impl Glyphs {
    pub fn new(parts: Vec<Arc<Part>>, kerning: Vec<[f32; ASCII]>, compositions: Vec<[char; 3]>) -> Self {
        let ascii = (0..ASCII as u8).map(|code| glyph_in(parts.first()?, code.into())).collect();
        Self { parts, ascii, kerning, compositions }
    }

    #[inline]
    pub fn get(&self, letter: char, forms: HanForms) -> Option<Glyph> {
        match self.ascii.get(letter as usize) {
            Some(&Some(glyph)) => Some(glyph),
            _ => self.search(letter, forms),
        }
    }

    fn search(&self, letter: char, forms: HanForms) -> Option<Glyph> {
        // No part has the typographic spaces, and none should be loaded to find that out.
        let exactly = (!letter.is_whitespace()).then(|| self.find(letter, forms)).flatten();
        exactly.map(|(glyph, _)| glyph).or_else(|| self.ascii[ascii_fallback(letter)? as usize])
    }

    fn find(&self, letter: char, forms: HanForms) -> Option<(Glyph, HanForms)> {
        let among = |forms: HanForms| {
            let mut parts = self.parts.iter().filter(|part| part.is_japanese == (forms == HanForms::Japanese));
            Some((parts.find_map(|part| glyph_in(part, letter))?, forms))
        };
        among(forms).or_else(|| among(if forms == HanForms::Chinese { HanForms::Japanese } else { HanForms::Chinese }))
    }

    /// The reader's own forms, unless a letter shows that `text` is in the other language, as a level's name may be.
    pub fn forms_of(&self, text: &str, readers: HanForms) -> HanForms {
        let kana_and_han = text.chars().filter(|letter| ('\u{3040}'..'\u{a000}').contains(letter));
        let mut found = kana_and_han.filter_map(|letter| self.find(letter, readers)).map(|(_, forms)| forms);
        found.find(|&forms| forms != readers).unwrap_or(readers)
    }

    pub fn kerning(&self, first: char, second: char) -> f32 {
        *self.kerning.get(first as usize).and_then(|row| row.get(second as usize)).unwrap_or(&0.0)
    }

    pub fn composition(&self, letter: char, mark: char) -> Option<char> {
        let index = self.compositions.binary_search_by_key(&(letter, mark), |&[letter, mark, _]| (letter, mark));
        Some(self.compositions[index.ok()?][2])
    }
}

fn glyph_in(part: &Part, letter: char) -> Option<Glyph> {
    let file = part.may_have(letter).then(|| part.file())??;
    let index = file.find(letter)?;
    let ink = file.shape(index).map(|shape| Ink { image: (part.first_image + index) as u16, area: shape.area() });
    Some(Glyph { ink, advance: f32::from(file.advance(index)) / PER_EM })
}

/// Maps typographic spaces, quotes and dashes to ASCII ones, which are drawn if the font lacks the original.
fn ascii_fallback(letter: char) -> Option<char> {
    match letter {
        '‘' | '’' | 'ʼ' => Some('\''),
        '“' | '”' => Some('"'),
        '‐' | '‑' | '–' | '—' => Some('-'),
        _ => letter.is_whitespace().then_some(' '),
    }
}
