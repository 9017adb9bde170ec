//! Shuffles, and a brute-force search for whether a board can be arranged at all.

use super::Oracle;
use super::grid::{Grid, beside, in_reading_order};
use hedgerow::rules::match3::{Cell, Color, Content, Event, Loss, Piece};

/// Boards with more pieces than this to place take too long to search in full.
const MOST_SEARCHED: usize = 7;

impl Oracle<'_> {
    pub(super) fn shuffle(&mut self) {
        let cells = self.grid.cells_where(|square| square.free_piece().is_some());
        if !matches!(self.story.events.front(), Some(Event::Shuffled { .. })) {
            self.check_that_no_shuffle_helps(&cells);
            self.doom = Some(Loss::NoSwapLeft);
            return;
        }
        let before = self.grid.clone();
        let (mut left, mut reached) = (Vec::new(), Vec::new());
        for _ in &cells {
            let Some(Event::Shuffled { from, to, piece }) = self.story.events.pop_front() else {
                panic!("the shuffle left a piece out");
            };
            match (before.at(from).piece().unwrap(), piece) {
                (old, new) if old == new && matches!(new, Piece::Plain(_)) => {}
                (old, new) if old == new => self.coverage.note("special or fuse shuffled"),
                (Piece::Plain(_), Piece::Plain(color)) if self.is_dealt(color) => self.coverage.note("recoloured"),
                (old, new) => panic!("the shuffle turned {old:?} into {new:?}"),
            }
            self.grid.at_mut(to).content = Content::Piece(piece);
            left.push(from);
            reached.push(to);
        }
        assert_eq!((in_reading_order(left), in_reading_order(reached)), (cells.clone(), cells));
        assert!(self.grid.is_playable());
        self.coverage.note("shuffle");
    }

    fn check_that_no_shuffle_helps(&mut self, cells: &[Cell]) {
        let pieces: Vec<Piece> = cells.iter().filter_map(|&cell| self.grid.at(cell).piece()).collect();
        if cells.len() <= MOST_SEARCHED {
            let dealt = &Color::ALL[..self.level.spec().weights.len()];
            let exists = can_be_arranged(&self.grid, cells, &pieces, dealt, Arrangement::Shuffle);
            assert!(!exists, "a shuffle exists, and was not found");
            self.coverage.note("proven that no shuffle helps");
        } else if pieces.iter().filter(|piece| matches!(piece, Piece::Plain(_))).count() >= 3 {
            assert!(!has_room_for_a_swap(&self.grid, cells), "there is room for a swap, and no shuffle was found");
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    /// It may have no match even under covers.
    Deal,
    Shuffle,
}

/// Whether `pieces` can be laid on `cells` with no match and a legal swap. Plain ones may take any `dealt` colour.
pub fn can_be_arranged(grid: &Grid, cells: &[Cell], pieces: &[Piece], dealt: &[Color], purpose: Arrangement) -> bool {
    let mut grid = grid.clone();
    cells.iter().for_each(|&cell| grid.at_mut(cell).content = Content::Empty);
    // Plain pieces of dealt colours stand in for each other, so they need to be tried only once.
    let alike = |&piece: &Piece| match piece {
        Piece::Plain(color) if dealt.contains(&color) => Piece::Plain(dealt[0]),
        _ => piece,
    };
    search(&mut grid, cells, &pieces.iter().map(alike).collect::<Vec<_>>(), dealt, purpose)
}

fn search(grid: &mut Grid, cells: &[Cell], pieces: &[Piece], dealt: &[Color], purpose: Arrangement) -> bool {
    let Some((&cell, later_cells)) = cells.split_first() else {
        return if purpose == Arrangement::Deal { grid.is_a_deal() } else { grid.is_playable() };
    };
    for (index, &piece) in pieces.iter().enumerate().filter(|&(index, piece)| !pieces[..index].contains(piece)) {
        let others = [&pieces[..index], &pieces[index + 1..]].concat();
        let recolored = dealt.iter().map(|&color| Piece::Plain(color));
        let recolored = recolored.filter(|&new| matches!(piece, Piece::Plain(_)) && new != piece);
        for choice in recolored.chain([piece]) {
            grid.at_mut(cell).content = Content::Piece(choice);
            if !grid.is_in_match(cell, |cell| grid.at(cell).color())
                && search(grid, later_cells, &others, dealt, purpose)
            {
                return true;
            }
        }
    }
    grid.at_mut(cell).content = Content::Empty;
    false
}

/// Whether three of `cells` lie in a row or column with a fourth beside them, from which a piece could step in.
fn has_room_for_a_swap(grid: &Grid, cells: &[Cell]) -> bool {
    let mut trios = grid.cells().flat_map(|cell| {
        [(1, 0), (0, 1)].map(|(columns, rows)| [0, 1, 2].map(|steps| cell.offset(columns * steps, rows * steps)))
    });
    trios.any(|trio| {
        let can_step_in = |cell: Cell| cells.contains(&cell) && !trio.contains(&cell);
        trio.iter().all(|cell| cells.contains(cell)) && trio.into_iter().flat_map(beside).any(can_step_in)
    })
}
