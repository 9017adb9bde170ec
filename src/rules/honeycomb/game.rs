//! A puzzle being played: taps against par.

use super::{Action, Cell, Comb, Outcome, Puzzle, Status, Stroke, Tile, TileSet};
use crate::rules::Fingerprint;

/// Taps allowed beyond par.
pub const SPARE_TAPS: u32 = 10;
const SPARE_TAPS_FOR_TWO_STARS: u32 = 4;

/// A plain copy with no heap, so keeping an old one is an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    comb: Comb,
    par: u32,
    taps: u32,
}

/// What a tap did to one tile, in enough detail to animate it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub cell: Cell,
    /// Steps from the tapped tile.
    pub distance: u32,
    pub before: Tile,
    pub after: Tile,
}

impl Game {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { comb: puzzle.comb, par: puzzle.par, taps: 0 }
    }

    pub fn play(&mut self, action: Action) -> Outcome {
        self.play_heard(action, |_| {})
    }

    /// Hits are heard nearest first.
    #[doc(hidden)]
    pub fn play_heard(&mut self, action: Action, hear: impl FnMut(Hit)) -> Outcome {
        let is_played = self.status() == Status::Playing
            && match action {
                Action::Tap(cell) => self.comb.stroke_at(cell).map(|stroke| self.tap(stroke, hear)).is_some(),
                Action::Place(arrow, cell) => self.comb.place(arrow, cell),
            };
        if is_played { Outcome::Played } else { Outcome::Ignored }
    }

    fn tap(&mut self, stroke: Stroke, mut hear: impl FnMut(Hit)) {
        let old = self.comb;
        self.comb.strike(stroke);
        self.taps += 1;
        let (mut ring, mut unheard, mut distance) = (stroke.origin, stroke.tiles(), 0);
        while ring != TileSet::EMPTY {
            for cell in ring.cells() {
                let [before, after] = [old, self.comb].map(|comb| comb.tile(cell).unwrap_or_default());
                hear(Hit { cell, distance, before, after });
            }
            unheard -= ring;
            (ring, distance) = (ring.grown() & unheard, distance + 1);
        }
    }

    pub fn status(&self) -> Status {
        if self.comb.unfinished().is_empty() {
            Status::Won
        } else if self.taps_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    pub fn taps(&self) -> u32 {
        self.taps
    }

    pub fn par(&self) -> u32 {
        self.par
    }

    /// From 1 to 3 once it is won, and otherwise 0.
    pub fn stars(&self) -> u8 {
        if self.status() == Status::Won { self.stars_for(self.taps) } else { 0 }
    }

    /// The stars that a win in so many taps earns.
    #[doc(hidden)]
    pub fn stars_for(&self, taps: u32) -> u8 {
        [0, SPARE_TAPS_FOR_TWO_STARS, SPARE_TAPS].iter().filter(|&&spare| taps <= self.par + spare).count() as u8
    }

    #[doc(hidden)]
    pub fn taps_left(&self) -> u32 {
        self.par + SPARE_TAPS - self.taps
    }

    #[doc(hidden)]
    pub fn comb(&self) -> &Comb {
        &self.comb
    }

    /// The whole state in one number, the same on every chip and in every release.
    pub fn hash(&self) -> u64 {
        let mut print = Fingerprint::default();
        for (cell, tile) in self.comb.each_tile() {
            let kind = tile.arrow.map_or(0, |arrow| arrow.kind() as u8);
            print.add(u64::from_le_bytes([
                cell.column as u8,
                cell.row as u8,
                tile.full.into(),
                tile.number,
                kind,
                0,
                0,
                0,
            ]));
        }
        [u32::from_le_bytes(self.comb.tray), self.par, self.taps].into_iter().for_each(|word| print.add(word.into()));
        print.value()
    }
}
