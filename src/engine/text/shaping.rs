//! Turns a line's characters into glyphs and their places.

use super::field::OUTSIDE;
use super::glyphs::{Glyph, Glyphs, HanForms, Ink};
use crate::engine::Rect;
use glam::vec2;
use std::str::Chars;

/// What is drawn for a letter that the font lacks.
pub const MISSING_LETTER: char = '□';
/// Where a long word may break. It is drawn only at the end of a line.
const SOFT_HYPHEN: char = '\u{ad}';
/// Between a letter and a mark above it, in ems.
const MARK_GAP: f32 = 0.04;

/// What one character adds to its line.
pub(super) struct Placed {
    /// Its area is relative to the start of the line.
    pub ink: Option<Ink>,
    /// The width of the line if it ended here.
    pub end: f32,
    pub is_missing: bool,
}

/// Yields one item for each character. Those that have combined with the one before add nothing.
pub(super) struct Shaper<'a> {
    glyphs: &'a Glyphs,
    forms: HanForms,
    rest: Chars<'a>,
    pen: f32,
    previous: char,
    /// What a mark would stand on.
    last_area: Option<Rect>,
    combined: usize,
}

impl<'a> Shaper<'a> {
    pub fn new(glyphs: &'a Glyphs, text: &'a str, forms: HanForms) -> Self {
        Self { glyphs, forms, rest: text.chars(), pen: 0.0, previous: '\0', last_area: None, combined: 0 }
    }

    /// Some systems spell é as e and an accent, and a Hangul syllable as its two or three sounds.
    fn combine(&mut self, mut letter: char) -> char {
        for next in self.rest.clone().take_while(|&next| next >= '\u{300}') {
            let with_mark = || is_mark(next).then(|| self.glyphs.composition(letter, next))?;
            let Some(both) = hangul_syllable(letter, next).or_else(with_mark) else { break };
            (letter, self.combined) = (both, self.combined + 1);
        }
        letter
    }

    fn at_pen(&self, glyph: Glyph) -> Option<Ink> {
        glyph.ink.map(|ink| moved(ink, self.pen, 0.0))
    }

    /// A mark that makes no letter of its own, such as Russian's stress, is centred on the last one.
    fn place_mark(&mut self, mark: Ink) -> Option<Ink> {
        let base = self.last_area?;
        let across = base.center().x - mark.area.center().x;
        if mark.area.center().y > 0.0 {
            return Some(moved(mark, across, 0.0));
        }
        let placed = moved(mark, across, base.min.y - mark.area.max.y + 2.0 * OUTSIDE - MARK_GAP);
        self.last_area = Some(placed.area);
        Some(placed)
    }
}

impl Iterator for Shaper<'_> {
    type Item = Placed;

    fn next(&mut self) -> Option<Placed> {
        let (letter, glyphs, forms) = (self.rest.next()?, self.glyphs, self.forms);
        let nothing = Placed { ink: None, end: self.pen, is_missing: false };
        if self.combined > 0 {
            self.combined -= 1;
            return Some(nothing);
        } else if letter == SOFT_HYPHEN {
            let Some(hyphen) = glyphs.get('-', forms) else { return Some(nothing) };
            let ink = self.at_pen(hyphen).filter(|_| self.rest.as_str().is_empty());
            return Some(Placed { ink, end: self.pen + hyphen.advance, ..nothing });
        } else if is_invisible(letter) {
            return Some(nothing);
        } else if is_mark(letter)
            && let Some(ink) = glyphs.get(letter, forms).and_then(|mark| self.place_mark(mark.ink?))
        {
            return Some(Placed { ink: Some(ink), ..nothing });
        }
        let letter = self.combine(letter);
        let found = glyphs.get(letter, forms).filter(|_| !is_mark(letter));
        let glyph = found.or_else(|| glyphs.get(MISSING_LETTER, HanForms::Chinese)).or_else(|| glyphs.get('?', forms));
        self.pen += glyphs.kerning(self.previous, letter);
        let ink = glyph.and_then(|glyph| self.at_pen(glyph));
        self.pen += glyph.map_or(0.0, |glyph| glyph.advance);
        (self.previous, self.last_area) = (letter, ink.map(|ink| ink.area));
        Some(Placed { ink, end: self.pen, is_missing: found.is_none() })
    }
}

fn moved(ink: Ink, across: f32, down: f32) -> Ink {
    let step = vec2(across, down);
    Ink { area: Rect { min: ink.area.min + step, max: ink.area.max + step }, ..ink }
}

/// The combining accents, and kana's two voicing marks.
pub fn is_mark(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}' | '\u{3099}' | '\u{309a}')
}

/// Joiners, direction marks and variation selectors, which need no glyph.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, SOFT_HYPHEN | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Adds a vowel to a first consonant, or a last consonant to those two, as in section 3.12 of the Unicode standard.
fn hangul_syllable(start: char, next: char) -> Option<char> {
    const FIRST: u32 = 0xac00;
    const VOWELS: u32 = 21;
    const ENDINGS: u32 = 28;
    char::from_u32(match (start as u32, next as u32) {
        (lead @ 0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
            FIRST + ((lead - 0x1100) * VOWELS + vowel - 0x1161) * ENDINGS
        }
        (open @ FIRST..=0xd7a3, end @ 0x11a8..=0x11c2) if (open - FIRST).is_multiple_of(ENDINGS) => open + end - 0x11a7,
        _ => return None,
    })
}
