//! The evaluation function, which scores a match-3 position. The greedy bot, the search bot and the hint all use it.
//!
//! A saved deal holds only its seed, so no position on a level of format 1 may ever get a different value.

use crate::rules::match3::{
    Board, CellSet, Content, Counter, Game, Goal, Goes, Kind, Level, Loss, OnHit, Piece, Rule, Shape, Slot, Status,
    Target,
};

pub type Evaluation = i64;

/// The unit of all the weights: roughly the value of one line of three that counts towards a goal.
const LINE: Evaluation = 3000;
const WIN: Evaluation = 400 * LINE;
/// A piece of a goal's colour.
const PIECE: Evaluation = LINE / 3;
/// A hit on an element that is in the way, whether or not it is a goal.
const OTHER_LAYER: Evaluation = LINE / 4;
const ACORN_ROW: Evaluation = LINE * 2 / 3;
const ACORN: Evaluation = ACORN_ROW * 12;
const SPECIAL: Evaluation = LINE * 2 / 3;
const RAINBOW: Evaluation = LINE * 2;
/// For each special that stands beside another, ready for a combo.
const PAIRED: Evaluation = LINE;
/// Counts are capped at this, so that a huge goal or score cannot overflow an evaluation.
const MAX_COUNTED: u64 = 1 << 40;

pub fn evaluate(level: &Level, game: &Game) -> Evaluation {
    // The score is a small term that breaks ties between otherwise equal moves.
    let score = counted_score(game);
    let result = match game.status() {
        Status::Won => return WIN + Evaluation::from(game.spare_moves()) * LINE + score,
        Status::Lost(Loss::FuseBurnedOut | Loss::NoSwapLeft) => -WIN,
        Status::Lost(_) | Status::Playing => 0,
    };
    let board = game.board();
    let goals: Evaluation = level.spec().goals.iter().map(|&goal| goal_cost(level, game, goal)).sum();
    result + score + specials_value(board) + elements_value(level, board) - goals - fuse_danger(board)
}

pub fn counted_score(game: &Game) -> Evaluation {
    game.score().min(MAX_COUNTED) as Evaluation
}

fn goal_cost(level: &Level, game: &Game, goal: Goal) -> Evaluation {
    let left = game.remaining(goal).min(MAX_COUNTED) as Evaluation;
    match goal.target {
        _ if left == 0 => 0,
        Target::Score => left * LINE / 150,
        Target::Color(_) => left * PIECE,
        Target::Specials => left * 3 * LINE,
        Target::Element(kind) if kind.rule().goes == Goes::AtExit => {
            let rows_fallen: Evaluation = game.board().elements(kind).map(|(cell, _)| Evaluation::from(cell.row)).sum();
            left * ACORN - rows_fallen * ACORN_ROW
        }
        Target::Element(kind) if kind.rule().goes == Goes::WhenAllLit => lighting_cost(game.board(), kind, left),
        Target::Element(kind) => steps_left(level, game, kind, left) * worth(kind),
    }
}

/// Lanterns burn down, so a few that are lit are worth little until nearly all are. The cost falls with the cube of the
/// share of light, which keeps a bot from spending its specials on them one at a time.
fn lighting_cost(board: &Board, kind: Kind, left: Evaluation) -> Evaluation {
    let light_of = |count: u8| if count == 0 { 0 } else { Evaluation::from(count) + 1 };
    let light: Evaluation = board.elements(kind).map(|(_, lantern)| light_of(lantern.count)).sum();
    let most = count(board.cells_of(kind)).max(1) * light_of(*kind.counts().end());
    let when_dark = left * worth(kind);
    when_dark - when_dark * light.pow(3) / most.pow(3)
}

fn worth(kind: Kind) -> Evaluation {
    LINE * Evaluation::from(kind.rule().worth) / Evaluation::from(Rule::WORTH_OF_A_LINE)
}

/// About how many useful hits or removed pieces it will take to achieve `left` more of `kind`.
fn steps_left(level: &Level, game: &Game, kind: Kind, left: Evaluation) -> Evaluation {
    let (board, spec) = (game.board(), level.spec());
    // One that has yet to be dropped or thrown is further off than one on the board.
    let to_come = |needed: Evaluation, kind| 2 * (needed - Evaluation::from(game.on_board(kind))).max(0);
    match kind.rule().goes {
        Goes::WhenWorn if kind.rule().format > 1 => hits_left(board, kind) + to_come(left, kind),
        Goes::WhenWorn | Goes::AtExit => hits_left(board, kind),
        Goes::Never | Goes::Grows | Goes::WhenAllLit => left,
        Goes::By(key) => {
            let keys = board.elements(kind).map(|(_, door)| door.count.into()).max().unwrap_or(0);
            left + 2 * keys + to_come(keys, key) / 2
        }
        Goes::ByColor => 3 * left + board.banks().map(|(_, cover)| Evaluation::from(cover.count)).sum::<Evaluation>(),
        Goes::AtTrailEnd => {
            let ahead = spec.trails.iter().filter_map(|trail| board.walker_on(trail));
            ahead.map(|(_, cells)| 2 * cells.len() as Evaluation).sum()
        }
        Goes::WhenThawed => {
            left + spec.gnome_cells().into_iter().map(|cell| Evaluation::from(board.frost_at(cell))).sum::<Evaluation>()
        }
    }
}

/// The hits that would clear the board of `kind`.
fn hits_left(board: &Board, kind: Kind) -> Evaluation {
    let rule = kind.rule();
    let total = |kind| board.elements(kind).map(|(_, element)| Evaluation::from(element.count)).sum::<Evaluation>();
    match (rule.slot, rule.counter, rule.shape) {
        (Slot::Under, ..) => board.frost_layers().into(),
        (_, _, Shape::Chain) => total(kind) + total(Kind::ChainPart),
        (_, Counter::Hits(_), _) => total(kind),
        _ => count(board.cells_of(kind)),
    }
}

/// What the elements are worth whatever the goals are: those in the way count against, and a hive's hits count for.
fn elements_value(level: &Level, board: &Board) -> Evaluation {
    let is_in_the_way =
        |rule: &Rule| rule.goes == Goes::WhenWorn && rule.slot != Slot::Under && rule.shape != Shape::Part;
    let obstacles: Evaluation = level.kinds_where(is_in_the_way).map(|kind| hits_left(board, kind)).sum();
    let charge = |kind| board.elements(kind).map(move |(_, hive)| Evaluation::from(hive.count) * worth(kind));
    let charges: Evaluation = level.kinds_where(|rule| rule.on_hit == OnHit::Charge).flat_map(charge).sum();
    charges - obstacles * OTHER_LAYER
}

fn count(cells: CellSet) -> Evaluation {
    if cells.is_empty() { 0 } else { cells.len().into() }
}

fn specials_value(board: &Board) -> Evaluation {
    let specials = board.specials();
    count(specials - board.rainbows()) * SPECIAL
        + count(board.rainbows()) * RAINBOW
        + count(specials & specials.neighbors()) * PAIRED
}

fn fuse_danger(board: &Board) -> Evaluation {
    let urgency = |fuse| match board.content(fuse) {
        Content::Piece(Piece::Fuse(_, moves)) => 20 * LINE / Evaluation::from(moves.max(1)),
        _ => 0,
    };
    board.fuses().into_iter().map(urgency).sum()
}
