//! How good a position looks. Every bot that thinks, and the hint, share this one judgement.

use crate::rules::match3::{
    Action, Board, CellSet, Content, Event, Game, Goal, Level, Loss, Piece, Sink, Status, Target,
};

pub type Worth = i64;

/// Roughly what one ordinary line of three is worth when it counts towards a goal. All else is weighed against it.
const LINE: Worth = 3000;
const WIN: Worth = 400 * LINE;
/// A piece of a goal's colour.
const PIECE: Worth = LINE / 3;
/// A layer of frost, lock, crate or moss when it is a goal, and when it is only in the way.
const GOAL_LAYER: Worth = LINE;
const OTHER_LAYER: Worth = LINE / 4;
const ACORN_ROW: Worth = LINE * 2 / 3;
const ACORN: Worth = ACORN_ROW * 12;
const SPECIAL: Worth = LINE * 2 / 3;
const RAINBOW: Worth = LINE * 2;
/// For each special that stands beside another, ready for a combo.
const PAIRED: Worth = LINE;
/// Keeps goals that are never meant to be reached from overflowing.
const MOST_COUNTED: u64 = 1 << 40;

pub fn worth(level: &Level, game: &Game) -> Worth {
    // A little for the score, so that of two equal moves the richer is chosen.
    let score = game.score().min(MOST_COUNTED) as Worth;
    let verdict = match game.status() {
        Status::Won => return WIN + Worth::from(game.spare_moves(level)) * LINE + score,
        Status::Lost(Loss::FuseBurnedOut | Loss::NoSwapLeft) => -WIN,
        Status::Lost(_) | Status::Playing => 0,
    };
    let board = game.board();
    let goals: Worth = level.plan().goals.iter().map(|&goal| work_left(game, goal)).sum();
    let obstacles: Worth =
        [Target::Crates, Target::Locks, Target::Moss].map(|target| layers(board, target)).iter().sum();
    verdict + score + firepower(board) - goals - obstacles * OTHER_LAYER - danger(board)
}

/// Counts the waves that are played out. They are the unit of a bot's work, since one move may take one or fifty.
#[derive(Default)]
pub struct Work(pub u64);

impl Sink for Work {
    const WANTS_DETAIL: bool = false;

    fn hear(&mut self, event: Event, _: &Board) {
        self.0 += u64::from(matches!(event, Event::WaveBegan { .. }));
    }
}

/// The swap that looks best after one move on the refills that `future` imagines, and its worth.
pub fn look_ahead(level: &Level, game: &Game, future: u64, work: &mut Work) -> Option<(Action, Worth)> {
    let imagined = game.reseeded(future);

    let judged = game.legal_swaps().map(|swap| {
        let mut after = imagined.clone();
        after.play_heard(level, swap, work);
        (swap, worth(level, &after))
    });
    judged.max_by_key(|&(_, worth)| worth)
}

fn work_left(game: &Game, goal: Goal) -> Worth {
    let (board, left) = (game.board(), game.remaining(goal).min(MOST_COUNTED) as Worth);
    match goal.target {
        _ if left == 0 => 0,
        Target::Score => left * LINE / 150,
        Target::Color(_) => left * PIECE,
        Target::Specials => left * 3 * LINE,
        Target::Acorns => {
            left * ACORN - board.acorns().into_iter().map(|acorn| Worth::from(acorn.row) * ACORN_ROW).sum::<Worth>()
        }
        target => layers(board, target) * GOAL_LAYER,
    }
}

fn count(cells: CellSet) -> Worth {
    if cells.is_empty() { 0 } else { cells.len().into() }
}

fn layers(board: &Board, target: Target) -> Worth {
    board.layers(target).map(count).iter().sum()
}

fn firepower(board: &Board) -> Worth {
    let specials = board.specials();
    count(specials - board.rainbows()) * SPECIAL
        + count(board.rainbows()) * RAINBOW
        + count(specials & specials.beside()) * PAIRED
}

fn danger(board: &Board) -> Worth {
    let urgency = |fuse| match board.content(fuse) {
        Content::Piece(Piece::Fuse(_, moves)) => 20 * LINE / Worth::from(moves.max(1)),
        _ => 0,
    };
    board.fuses().into_iter().map(urgency).sum()
}
