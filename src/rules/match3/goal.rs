//! A level's goals, and the counters that track progress towards them.

use super::{Color, Goes, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub target: Target,
    /// `None` means until none is left on the board.
    pub count: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Score,
    Specials,
    Color(Color),
    Element(Kind),
}

impl Target {
    /// One for each value of a goal's `kind` in level files. A colour goal gives its colour in a separate key.
    pub fn kinds() -> impl Iterator<Item = Self> {
        let elements = Kind::those(|rule| rule.goal.is_some()).map(Self::Element);
        [Self::Score, Self::Color(Color::A), Self::Specials].into_iter().chain(elements)
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Specials => "specials",
            Self::Color(_) => "color",
            Self::Element(kind) => kind.rule().goal.unwrap_or_default(),
        }
    }

    /// Whether a goal may leave out its count, to mean all that the board has.
    pub fn can_be_all(self) -> bool {
        matches!(self, Self::Element(kind) if kind.rule().goes != Goes::Never)
    }
}

/// How much of each target has been achieved. Only colours that are a goal are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub score: u64,
    pub specials: u64,
    pub colors: [u64; 6],
    elements: [u32; Kind::COUNT],
    /// How many of each kind are on the board. For meadow, the cells that it has yet to reach.
    left: [u8; Kind::COUNT],
}

impl Tally {
    pub fn new(left: [u8; Kind::COUNT]) -> Self {
        Self { score: 0, specials: 0, colors: [0; 6], elements: [0; Kind::COUNT], left }
    }

    #[inline]
    pub fn of(&self, target: Target) -> u64 {
        match target {
            Target::Score => self.score,
            Target::Specials => self.specials,
            Target::Color(color) => self.colors[color as usize],
            Target::Element(kind) => self.elements[kind as usize].into(),
        }
    }

    #[inline]
    pub fn remaining(&self, goal: Goal) -> u64 {
        match (goal.count, goal.target) {
            (Some(count), target) => count.saturating_sub(self.of(target)),
            (None, Target::Element(kind)) => self.left(kind).into(),
            (None, _) => 0,
        }
    }

    pub fn left(&self, kind: Kind) -> u8 {
        self.left[kind as usize]
    }

    /// Counts `amount` of a kind towards its goal. Unless the kind never goes, that many fewer are left.
    pub fn achieve(&mut self, kind: Kind, amount: u32) {
        self.elements[kind as usize] = self.elements[kind as usize].saturating_add(amount);
        if kind.rule().goes != Goes::Never {
            self.left[kind as usize] = self.left(kind).saturating_sub(amount as u8);
        }
    }

    pub fn note_arrival(&mut self, kind: Kind) {
        self.left[kind as usize] += 1;
    }
}
