//! The match-3. `docs/rules.md` is its rule book and `docs/formats.md` describes its files.

mod action;
mod after_hits;
mod after_waves;
mod arrange;
mod blast;
mod board;
mod cells;
mod colors;
mod combo;
mod content;
mod damage;
mod element;
mod event;
mod fall;
mod finale;
mod flight;
mod game;
mod goal;
mod hash;
mod kind;
mod level;
mod lines;
mod meadow;
mod replay;
mod shuffle;
mod swaps;
mod turn;
mod wave;

pub use action::{Action, Booster, Outcome};
pub use cells::Cell;
pub use content::Axis;
pub use game::{Game, Loss, Status};
pub use level::{Level, Snapshot};
pub use replay::Replay;
#[doc(hidden)]
pub use {
    blast::Blast,
    board::Board,
    cells::{CellMap, CellSet},
    content::{Color, Content, Piece},
    element::Element,
    event::{Cause, Change, Damage, Event, EventSink, FallDirection},
    finale::POPS_PER_MOVE,
    goal::{Goal, Target},
    kind::{AfterMove, Counter, Goes, HurtBy, Kind, OnGone, OnHit, Rule, Shape, Slot},
    level::{Fault, Gnome, Lesson, LevelSpec, Limit, Portal, Problem, RuleSet, StoredDeal},
    swaps::Swaps,
    wave::LAST_WAVE,
};
