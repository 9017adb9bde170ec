//! One element on the board with its state, and its token in level files.

use super::{Color, Counter, HurtBy, Kind};
use std::fmt;
use std::ops::RangeInclusive;

/// Anything on a board that is not a piece: see [`Kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    pub kind: Kind,
    /// Its kind's [`Counter`] says what this counts.
    pub count: u8,
    pub color: Option<Color>,
}

const COLOR_SHIFT: u16 = 7;
const KIND_SHIFT: u16 = 10;
const _: () = assert!(Kind::COUNT <= 1 << (16 - KIND_SHIFT));

impl Kind {
    pub fn counts(self) -> RangeInclusive<u8> {
        match self.rule().counter {
            Counter::Hits(most) => 1..=most,
            Counter::Gauge(most) => 0..=most,
            Counter::Shell => 0..=1,
        }
    }

    /// With no colour.
    pub const fn with(self, count: u8) -> Element {
        Element { kind: self, count, color: None }
    }

    /// As it arrives on the board, and as its bare token means it.
    pub fn fresh(self) -> Element {
        self.with(*self.counts().start())
    }
}

impl Element {
    pub fn with(self, count: u8) -> Self {
        Self { count, ..self }
    }

    /// What is left after it loses `hits`.
    pub fn worn(self, hits: u32) -> Option<Self> {
        u32::from(self.count).checked_sub(hits).filter(|&left| left > 0).map(|left| self.with(left as u8))
    }

    pub fn is_hurt_by_direct_hits(self) -> bool {
        let rule = self.kind.rule();
        rule.hurt_by != HurtBy::Nothing && (rule.counter, self.count) != (Counter::Shell, 1)
    }

    /// Reads a token, in either letter case.
    pub fn from_token(token: &str) -> Option<Self> {
        let (stem, suffix) = token.split_once(':').map_or((token, None), |(stem, suffix)| (stem, Some(suffix)));
        let name = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let kind = Kind::those(|rule| rule.token.eq_ignore_ascii_case(name)).next()?;
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with(['+', '0']) || digits == "0");
        let (count, suffix) = match (kind.rule().counter, &stem[name.len()..], suffix) {
            (Counter::Gauge(_), "", Some(level)) => (number(level)?, None),
            (Counter::Shell, "", Some(word)) if word.eq_ignore_ascii_case("in") => (1, None),
            (_, "", suffix) => (kind.fresh().count, suffix),
            (Counter::Hits(2..), hits, suffix) => (number(hits)?, suffix),
            _ => return None,
        };
        let color = match suffix {
            Some(letter) => Some(Color::from_letter(letter.parse().ok()?)?),
            None => None,
        };
        let is_valid = kind.counts().contains(&count) && color.is_some() == kind.rule().has_color;
        is_valid.then_some(Self { kind, count, color })
    }

    #[inline]
    pub(super) fn pack(self) -> u16 {
        let color = self.color.map_or(0, |color| color as u16 + 1);
        (self.kind as u16) << KIND_SHIFT | color << COLOR_SHIFT | u16::from(self.count)
    }

    #[inline]
    pub(super) fn unpack(word: u16) -> Self {
        let color = usize::from(word >> COLOR_SHIFT & 7).checked_sub(1).and_then(|index| Color::ALL.get(index));
        Self { kind: Kind::ALL[usize::from(word >> KIND_SHIFT)], count: (word & 127) as u8, color: color.copied() }
    }
}

impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rule = self.kind.rule();
        out.write_str(rule.token)?;
        match (rule.counter, self.count) {
            (Counter::Hits(_), hits @ 2..) => write!(out, "{hits}")?,
            (Counter::Gauge(_), level @ 1..) => write!(out, ":{level}")?,
            (Counter::Shell, 1) => out.write_str(":in")?,
            _ => {}
        }
        self.color.map_or(Ok(()), |color| write!(out, ":{}", color.letter()))
    }
}
