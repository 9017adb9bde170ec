//! Shuffling a board that has no swap left, or whose cascade will not end.

use super::arrange::{Coloring, is_playable};
use super::lines::Matching;
use super::turn::Turn;
use super::{Board, Cell, CellMap, CellSet, Color, Event, EventSink, Loss, Piece};
use crate::rules::Rng;

/// How many shuffles to try in which every piece keeps its colour.
const MOVING_TRIES: u32 = 20;
/// How many shuffles to try after that, in which plain pieces may change colour.
const RECOLORING_TRIES: u32 = 200;
const FORCED_SWAPS_PER_TRY: u32 = 8;

/// One attempt at a shuffle: the board being filled, and the cell that each of its pieces came from.
struct Shuffle<'a> {
    old: &'a Board,
    new: Board,
    matching: Matching,
    origins: CellMap<Cell>,
    unplaced: CellSet,
    vacant: CellSet,
}

impl<S: EventSink> Turn<'_, S> {
    /// Shuffles the board. If no playable arrangement is found, the board is unchanged and a loss is pending.
    #[cold]
    pub fn shuffle(&mut self) {
        let old = self.game.board;
        let weights = self.level.spec().color_weights().map(|weight| weight.min(1));
        let matching = Matching::in_play(self.level.rules, &old);
        let rng = &mut self.game.rng;
        let recolor = |painted: CellSet, rng: &mut Rng| {
            (0..RECOLORING_TRIES)
                .find_map(|attempt| Shuffle::new(&old, matching).by_recoloring(painted, weights, attempt % 2 == 1, rng))
        };
        let plain = old.free(old.plain());
        // Recolouring uses only the level's colours, but the only possible swap may need pieces of another colour. So
        // the last resort is to recolour only the pieces that already have one of the level's colours.
        let undealt = Color::ALL.into_iter().filter(|&color| weights[color as usize] == 0);
        let dealt = undealt.fold(plain, |dealt, color| dealt - old.of_color(color));
        let mut found = (0..MOVING_TRIES).find_map(|_| Shuffle::new(&old, matching).by_moving(rng));
        if found.is_none() {
            found = recolor(plain, rng);
        }
        if found.is_none() && dealt != plain {
            found = recolor(dealt, rng);
        }
        let Some(shuffled) = found else {
            self.pending_loss = Some(Loss::NoSwapLeft);
            return;
        };
        self.game.board = shuffled.new;
        for to in old.free(old.pieces()) {
            if let Some(piece) = shuffled.new.content(to).piece() {
                self.emit(Event::Shuffled { from: shuffled.origins[to], to, piece });
            }
        }
    }
}

impl<'a> Shuffle<'a> {
    fn new(old: &'a Board, matching: Matching) -> Self {
        let loose = old.free(old.pieces());
        let mut new = *old;
        new.take(loose);
        Self { old, new, matching, origins: CellMap::filled(Cell::new(0, 0)), unplaced: loose, vacant: loose }
    }

    fn by_moving(mut self, rng: &mut Rng) -> Option<Self> {
        for to in self.vacant {
            let unfit = |&color: &_| self.matching.is_completed_by(&self.new, to.index(), color);
            let barred = Color::ALL.into_iter().filter(unfit);
            let fitting = barred.fold(self.unplaced, |fitting, color| fitting - self.old.of_color(color));
            self.place(fitting.pick(rng)?, to);
        }
        is_playable(&self.new, self.matching).then_some(self)
    }

    /// Moves every piece, and gives new colours to those in `painted`. With `pair_up`, two specials are put side by
    /// side, because on some boards a combo is the only possible swap.
    fn by_recoloring(mut self, painted: CellSet, weights: [u32; 6], pair_up: bool, rng: &mut Rng) -> Option<Self> {
        let unchanged = self.unplaced - painted;
        let mut wanted = if pair_up { self.vacant & self.vacant.neighbors() } else { CellSet::EMPTY };
        for from in (unchanged & self.old.specials()).into_iter().chain(unchanged - self.old.specials()) {
            let color = self.old.content(from).piece().and_then(Piece::color);
            let fits =
                |&cell: &Cell| color.is_none_or(|color| !self.matching.is_completed_by(&self.new, cell.index(), color));
            let fitting: CellSet = self.vacant.into_iter().filter(fits).collect();
            let to = (fitting & wanted).pick(rng).or_else(|| fitting.pick(rng))?;
            self.place(from, to);
            let is_first = (unchanged - self.unplaced).len() == 1;
            wanted = if pair_up && is_first { CellSet::of(to).neighbors() } else { CellSet::EMPTY };
        }
        let coloring = Coloring { board: self.new, free: self.vacant, weights, matching: self.matching };
        let colored = coloring.color(rng).filter(|board| is_playable(board, self.matching));
        self.new = colored.or_else(|| coloring.color_with_forced_swap(FORCED_SWAPS_PER_TRY, rng))?;
        for (from, to) in self.unplaced.into_iter().zip(self.vacant.into_iter().rev()) {
            self.origins[to] = from;
        }
        Some(self)
    }

    fn place(&mut self, from: Cell, to: Cell) {
        let content = self.old.content(from);
        self.new.put(to, content);
        self.origins[to] = from;
        self.unplaced -= CellSet::of(from);
        self.vacant -= CellSet::of(to);
    }
}
