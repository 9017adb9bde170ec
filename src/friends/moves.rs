//! Encodes a game's actions as bytes. A swap is stored as its index among the swaps that are legal at that moment, so
//! it takes one byte including its direction.

use super::bytes::{Reader, put_number};
use crate::rules::match3::{Action, Axis, Cell, Game};

const CONTINUE: u64 = 0;
const WAIT: u64 = 1;
const MALLET: u64 = 2;
const ROW_WAND: u64 = 3;
const COLUMN_WAND: u64 = 4;
const GLOVE: u64 = 5;
const FIRE: u64 = 6;
const FIRST_SWAP: u64 = 8;

/// Appends `action`. `game` is the state before it, and must play it, not bounce or ignore it.
pub fn put_action(bytes: &mut Vec<u8>, action: Action, game: &Game) {
    let cell_index = |cell: Cell| (cell.row * 10 + cell.column) as u64;
    let mut put = |numbers: &[u64]| numbers.iter().for_each(|&number| put_number(bytes, number));
    match action {
        Action::Swap { from, target } => {
            let earlier = swipes(game).into_iter().take_while(|&swipe| swipe != (from, target));
            put(&[FIRST_SWAP + earlier.count() as u64]);
        }
        Action::Continue => put(&[CONTINUE]),
        Action::Wait { milliseconds } => put(&[WAIT, milliseconds]),
        Action::Fire(cell) => put(&[FIRE, cell_index(cell)]),
        Action::Mallet(cell) => put(&[MALLET, cell_index(cell)]),
        Action::Wand(cell, Axis::Row) => put(&[ROW_WAND, cell_index(cell)]),
        Action::Wand(cell, Axis::Column) => put(&[COLUMN_WAND, cell_index(cell)]),
        Action::Glove { from, target } => put(&[GLOVE, cell_index(from), cell_index(target)]),
    }
}

pub fn read_action(reader: &mut Reader, game: &Game) -> Option<Action> {
    let cell = |reader: &mut Reader| {
        reader.byte().map(|cell_index| Cell::new((cell_index % 10).into(), (cell_index / 10).into()))
    };
    Some(match reader.number()? {
        CONTINUE => Action::Continue,
        WAIT => Action::Wait { milliseconds: reader.number()? },
        FIRE => Action::Fire(cell(reader)?),
        MALLET => Action::Mallet(cell(reader)?),
        ROW_WAND => Action::Wand(cell(reader)?, Axis::Row),
        COLUMN_WAND => Action::Wand(cell(reader)?, Axis::Column),
        GLOVE => Action::Glove { from: cell(reader)?, target: cell(reader)? },
        code => {
            let &(from, target) = swipes(game).get(usize::try_from(code.checked_sub(FIRST_SWAP)?).ok()?)?;
            Action::Swap { from, target }
        }
    })
}

/// Every legal swap in both directions, sorted so that the format does not depend on the order in which the rules find
/// them.
fn swipes(game: &Game) -> Vec<(Cell, Cell)> {
    let mut swipes: Vec<_> = game.swaps().iter().flat_map(|(one, other)| [(one, other), (other, one)]).collect();
    swipes.sort_unstable_by_key(|(from, target)| (from.row, from.column, target.row, target.column));
    swipes
}
