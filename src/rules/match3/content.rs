//! What a cell can hold, and its token in level files.

use super::Element;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    A,
    B,
    C,
    D,
    E,
    F,
}

impl Color {
    pub const ALL: [Color; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.letter() == letter.to_ascii_lowercase())
    }
}

/// The direction in which a blaster fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Plain(Color),
    Blaster(Color, Axis),
    Bomb(Color),
    Flyer(Color),
    Rainbow,
    /// With the moves that it has left.
    Fuse(Color, u16),
}

impl Piece {
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Plain(color) | Self::Fuse(color, _) => Some(color),
            Self::Blaster(color, _) | Self::Bomb(color) | Self::Flyer(color) => Some(color),
            Self::Rainbow => None,
        }
    }

    pub fn is_special(self) -> bool {
        matches!(self, Self::Blaster(..) | Self::Bomb(_) | Self::Flyer(_) | Self::Rainbow)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Piece(Piece),
    Element(Element),
}

impl Content {
    pub(super) const MAX_FUSE: u16 = 999;

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) => Some(piece),
            _ => None,
        }
    }

    pub fn element(self) -> Option<Element> {
        match self {
            Self::Element(element) => Some(element),
            _ => None,
        }
    }

    /// Reads a board token, in either letter case.
    pub fn from_token(token: &str) -> Option<Self> {
        if let Some(element) = Element::from_token(token) {
            return element.kind.rule().slot.is_in_cell().then_some(Self::Element(element));
        }
        let mut letters = token.chars();
        Some(match (letters.next()?.to_ascii_lowercase(), letters.as_str()) {
            ('_', "") => Self::Empty,
            ('@', "") => Self::Piece(Piece::Rainbow),
            (letter, mark) => Self::Piece(colored_piece(Color::from_letter(letter)?, mark)?),
        })
    }
}

fn colored_piece(color: Color, mark: &str) -> Option<Piece> {
    Some(match mark {
        "" => Piece::Plain(color),
        "-" => Piece::Blaster(color, Axis::Row),
        "|" => Piece::Blaster(color, Axis::Column),
        "*" => Piece::Bomb(color),
        "^" => Piece::Flyer(color),
        digits if digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            Piece::Fuse(color, digits.parse().ok().filter(|moves| (1..=Content::MAX_FUSE).contains(moves))?)
        }
        _ => return None,
    })
}

impl fmt::Display for Content {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Empty => write!(out, "_"),
            Self::Element(element) => element.fmt(out),
            Self::Piece(Piece::Rainbow) => write!(out, "@"),
            Self::Piece(Piece::Plain(color)) => write!(out, "{}", color.letter()),
            Self::Piece(Piece::Blaster(color, Axis::Row)) => write!(out, "{}-", color.letter()),
            Self::Piece(Piece::Blaster(color, Axis::Column)) => write!(out, "{}|", color.letter()),
            Self::Piece(Piece::Bomb(color)) => write!(out, "{}*", color.letter()),
            Self::Piece(Piece::Flyer(color)) => write!(out, "{}^", color.letter()),
            Self::Piece(Piece::Fuse(color, moves)) => write!(out, "{}{moves}", color.letter()),
        }
    }
}
