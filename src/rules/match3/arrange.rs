//! Colours the random cells of a board so that it has no match and at least one legal swap. Both the opening deal and
//! shuffles use this. Every loop has a fixed bound, so an impossible board fails instead of hanging.

use super::cells::CellIndex;
use super::lines::Matching;
use super::{Board, Cell, CellSet, Color, LevelSpec, RuleSet, Swaps};
use crate::rules::Rng;

/// How many purely random colourings to try before forcing a legal swap into the board.
const RANDOM_TRIES: u32 = 12;
/// How many forced swaps to try before giving up on a deal.
const FORCED_SWAP_TRIES: u32 = 300;
/// Steps allowed to one colouring, for each cell that it has to fill.
const STEPS_PER_CELL: u32 = 8;

/// The relative chance of each colour. A colour of weight 0 is not used in the level.
pub(super) type Weights = [u32; 6];

/// The opening board of a level, or `None` if no playable colouring was found.
pub(super) fn deal(spec: &LevelSpec, rng: &mut Rng) -> Option<Board> {
    let matching = Matching::through_covers(spec.rules);
    let coloring = Coloring { board: spec.board, free: spec.random, weights: spec.color_weights(), matching };
    for _ in 0..RANDOM_TRIES {
        if let Some(board) = coloring.color(rng)
            && is_playable(&board, matching)
        {
            return Some(board);
        }
    }
    coloring.color_with_forced_swap(FORCED_SWAP_TRIES, rng)
}

pub(super) fn is_playable(board: &Board, matching: Matching) -> bool {
    matching.cells(board).is_empty() && !Swaps::on(board, matching.rules).is_empty()
}

/// A board whose `free` cells are empty and are to get plain pieces.
#[derive(Clone, Copy)]
pub(super) struct Coloring {
    pub board: Board,
    pub free: CellSet,
    pub weights: Weights,
    pub matching: Matching,
}

impl Coloring {
    /// Colours the free cells in reading order, never completing a match. If no colour fits a cell, the free cells near
    /// it are cleared, it is coloured first, and they are queued again.
    pub fn color(&self, rng: &mut Rng) -> Option<Board> {
        let (mut board, mut waiting) = (self.board, self.free);
        for _ in 0..self.free.len() * STEPS_PER_CELL {
            let Some(cell) = waiting.indexes().next() else { break };
            let color = self.fitting_color(&board, cell, rng).or_else(|| {
                let nearby = in_reach_of_a_match(cell.cell(), self.matching.rules) & self.free;
                board.take(nearby);
                waiting |= nearby;
                self.fitting_color(&board, cell, rng)
            })?;
            board.paint(cell.set(), color);
            waiting -= cell.set();
        }
        waiting.is_empty().then_some(board)
    }

    /// For boards where a random colouring seldom has a legal swap. From a random start, it goes through every set of
    /// cells that one swap would make a match of, gives them one colour, and colours the rest around them. It stops
    /// after `tries` such sets.
    pub fn color_with_forced_swap(&self, tries: u32, rng: &mut Rng) -> Option<Board> {
        let movable = self.board.free(self.board.movable() | self.free);
        let start = rng.below(movable.len().max(1)) as usize;
        let first_color = rng.below(6) as usize;
        let gaps = movable.into_iter().skip(start).chain(movable.into_iter().take(start));
        let trios = gaps.flat_map(|gap| trios_that_meet_at(gap, movable));
        let gaps_of_squares = if self.matching.rules == RuleSet::Lively { movable } else { CellSet::EMPTY };
        let sets = trios.chain(gaps_of_squares.into_iter().flat_map(|gap| quartets_that_meet_at(gap, movable)));
        let colored = sets.flat_map(|cells| (0..6).map(move |turn| (cells, Color::ALL[(first_color + turn) % 6])));
        colored
            .filter_map(|(cells, color)| self.with_painted(cells, color))
            .take(tries as usize)
            .find_map(|coloring| coloring.color(rng).filter(|board| is_playable(board, self.matching)))
    }

    /// A copy of this task with all of `cells` in `color`. `None` if that is impossible or makes a match.
    fn with_painted(&self, cells: CellSet, color: Color) -> Option<Coloring> {
        let missing = cells - self.board.of_color(color);
        let can_paint = self.weights[color as usize] > 0 && (missing - self.free).is_empty();
        if !missing.is_empty() && !can_paint {
            return None;
        }
        let mut coloring = Coloring { free: self.free - missing, ..*self };
        coloring.board.paint(missing, color);
        self.matching.cells(&coloring.board).is_empty().then_some(coloring)
    }

    /// Picks a weighted random colour for `cell`. A colour that would complete a match is excluded and the pick
    /// repeated.
    // Inlined always, because a call for each cell is a large part of what a deal costs.
    #[inline(always)]
    fn fitting_color(&self, board: &Board, cell: CellIndex, rng: &mut Rng) -> Option<Color> {
        let mut weights = self.weights;
        loop {
            let total = weights.iter().sum();
            if total == 0 {
                return None;
            }
            let ticket = rng.below(total);
            // Find the colour by counting the running totals that the ticket has passed. This has no branch to mispredict.
            let (mut sum, mut passed) = (0, 0);
            for weight in weights {
                sum += weight;
                passed += usize::from(sum <= ticket);
            }
            let color = Color::ALL[passed];
            if !self.matching.is_completed_by(board, cell, color) {
                return Some(color);
            }
            weights[passed] = 0;
        }
    }
}

/// The cells that could be in a line of three, or a square, with `cell`.
fn in_reach_of_a_match(cell: Cell, rules: RuleSet) -> CellSet {
    let within = |columns: i32, rows: i32| CellSet::block(cell.offset(-columns, -rows), cell.offset(columns, rows));
    within(2, 0) | within(0, 2) | if rules == RuleSet::Lively { within(1, 1) } else { CellSet::EMPTY }
}

/// Each set of three cells that make a line when one of them, which is `movable`, steps into `gap`.
fn trios_that_meet_at(gap: Cell, movable: CellSet) -> impl Iterator<Item = CellSet> {
    const PAIRS: [[(i32, i32); 2]; 6] = [
        [(-2, 0), (-1, 0)],
        [(-1, 0), (1, 0)],
        [(1, 0), (2, 0)],
        [(0, -2), (0, -1)],
        [(0, -1), (0, 1)],
        [(0, 1), (0, 2)],
    ];
    let pairs = PAIRS.map(|pair| pair.map(|(columns, rows)| gap.offset(columns, rows))).map(CellSet::from_iter);
    pairs.into_iter().filter(|pair| pair.len() == 2).flat_map(move |pair| {
        let movers = (CellSet::of(gap).neighbors() & movable) - pair;
        movers.into_iter().map(move |mover| pair | CellSet::of(mover))
    })
}

/// Each set of four cells that make a square when one of them, which is `movable`, steps into `gap`.
fn quartets_that_meet_at(gap: Cell, movable: CellSet) -> impl Iterator<Item = CellSet> {
    let rest_of_square = move |(columns, rows)| {
        CellSet::from_iter([gap.offset(columns, 0), gap.offset(0, rows), gap.offset(columns, rows)])
    };
    let rests = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(rest_of_square);
    rests.into_iter().filter(|rest| rest.len() == 3).flat_map(move |rest| {
        let movers = (CellSet::of(gap).neighbors() & movable) - rest;
        movers.into_iter().map(move |mover| rest | CellSet::of(mover))
    })
}
