//! A game's hash, which must be the same in every release.
//!
//! The words of format 1 come first, in their fixed order. What later formats add is hashed only where a game has it,
//! so a new element never changes the hash of a game without it.

use super::{Axis, Board, CellSet, Color, Content, Element, Game, Kind, Piece, Status, Target};
use crate::rules::StateHasher;

impl Game {
    /// A digest of the whole state, the same on every platform and in every release.
    pub fn hash(&self) -> u64 {
        let mut hasher = StateHasher::default();
        add_format_1_board(&self.board, &mut hasher);
        let status = match self.status {
            Status::Playing => 0,
            Status::Won => 1,
            Status::Lost(loss) => 2 + loss as u64,
        };
        let elements = [Kind::Frost, Kind::Acorn, Kind::Crate, Kind::Lock, Kind::Moss].map(Target::Element);
        let targets = [Target::Score].into_iter().chain(elements).chain([Target::Specials]);
        let tallies = targets.chain(Color::ALL.map(Target::Color)).map(|target| self.tally.of(target));
        let [spent_on_acorns, spent_on_others @ ..] = self.spent_on_drops;
        let (acorn_credit, next_draw) = (self.pieces_removed - spent_on_acorns, self.rng.clone().next_u64());
        let counters = [self.budget.into(), status, self.continues.into(), acorn_credit, next_draw];
        tallies.chain(counters).chain(self.queued.map(u64::from)).for_each(|word| hasher.add(word));

        let flyers = specials_where(&self.board, |piece| matches!(piece, Piece::Flyer(_)));
        if !flyers.is_empty() {
            flyers.words().into_iter().for_each(|word| hasher.add(word));
        }
        for kind in Kind::those(|rule| rule.format > 1) {
            let cells = self.board.elements(kind).map(|(cell, Element { count, color, .. })| {
                let color = color.map_or(0, |color| color as u8 + 1);
                u64::from_le_bytes([cell.column as u8, cell.row as u8, count, color, kind as u8, 0, 0, 0])
            });
            let spent = Kind::DROPPED[1..].iter().zip(spent_on_others).find(|&(&dropped, _)| dropped == kind);
            let counters = [self.tally.of(Target::Element(kind)), spent.map_or(0, |(_, spent)| spent)];
            let counters = (counters != [0; 2]).then_some([kind as u64, counters[0], counters[1]]);
            cells.chain(counters.into_iter().flatten()).for_each(|word| hasher.add(word));
        }
        hasher.value()
    }
}

fn add_format_1_board(board: &Board, hasher: &mut StateHasher) {
    let layers = |kind| {
        let mut layers = [CellSet::EMPTY; 3];
        for (cell, element) in board.elements(kind) {
            layers[..element.count.into()].iter_mut().for_each(|layer| *layer |= CellSet::of(cell));
        }
        layers
    };
    let kinds = [
        specials_where(board, |piece| matches!(piece, Piece::Blaster(_, Axis::Row))),
        specials_where(board, |piece| matches!(piece, Piece::Blaster(_, Axis::Column))),
        specials_where(board, |piece| matches!(piece, Piece::Bomb(_))),
        board.rainbows(),
        board.fuses,
        board.cells_of(Kind::Acorn),
        board.cells_of(Kind::Moss),
    ];
    let colors = Color::ALL.map(|color| board.of_color(color));
    let sets = colors.into_iter().chain(kinds).chain(layers(Kind::Crate)).chain(layers(Kind::Lock));
    sets.chain(board.frost).flat_map(CellSet::words).for_each(|word| hasher.add(word));
    for fuse in board.fuses {
        if let Content::Piece(Piece::Fuse(_, moves)) = board.content(fuse) {
            hasher.add(moves.into());
        }
    }
}

fn specials_where(board: &Board, test: impl Fn(Piece) -> bool) -> CellSet {
    board.specials.into_iter().filter(|&cell| board.content(cell).piece().is_some_and(&test)).collect()
}
