//! `LevelSpec`, the contents of a level file, and the limits on its values.

use crate::rules::match3::arrange::Weights;
use crate::rules::match3::cells::MAX_SIDE;
use crate::rules::match3::{Action, Board, Cell, CellSet, Color, Content, Goal, Kind};
use std::ops::RangeInclusive;

const DEFAULT_STAR_POINTS_PER_MOVE: [u64; 3] = [50, 100, 150];
/// The time that counts as one move on a timed level, for boosters, continues and default star scores.
const MILLISECONDS_PER_MOVE: u32 = 3000;

/// The contents of a level file, key for key. Unlike a `Level`, it may be unplayable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSpec {
    pub id: Option<String>,
    pub name: Option<String>,
    pub rules: RuleSet,
    pub columns: i32,
    pub rows: i32,
    /// Everything that is not a hole.
    pub cells: CellSet,
    /// The cells that the deal fills. They are empty in `board`.
    pub random: CellSet,
    pub board: Board,
    /// The relative chance of each colour. Its length is the level's number of colours.
    pub weights: Vec<u32>,
    pub limit: Limit,
    pub goals: Vec<Goal>,
    pub stars: Option<[u64; 3]>,
    /// `None` means each column's topmost cell.
    pub spawners: Option<CellSet>,
    pub exits: CellSet,
    pub portals: Vec<Portal>,
    pub belts: Vec<Vec<Cell>>,
    /// The cells of each caterpillar, head first.
    pub caterpillars: Vec<Vec<Cell>>,
    /// The cells of each hedgehog's trail, starting with its own.
    pub trails: Vec<Vec<Cell>>,
    pub gnomes: Vec<Gnome>,
    /// For each of `Kind::DROPPED`: one is spawned for every so many pieces removed, while more are needed.
    pub drops: [Option<u32>; Kind::DROPPED.len()],
    /// For each column, the colours that are spawned first, before random ones.
    pub queues: [Vec<Color>; MAX_SIDE as usize],
    pub boosters: bool,
    /// This and the fields below have no effect on the rules.
    pub hard: bool,
    pub lesson: Option<Lesson>,
    pub deals: Vec<StoredDeal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleSet {
    Classic,
    /// Squares match, blasters fire across their lines, and the finale makes blasters.
    Lively,
}

impl RuleSet {
    pub const NAMED: [(&str, Self); 2] = [("classic", Self::Classic), ("lively", Self::Lively)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gnome {
    /// Its top left cell.
    pub at: Cell,
    pub columns: i32,
    pub rows: i32,
}

impl Gnome {
    pub fn cells(self) -> CellSet {
        CellSet::block(self.at, self.at.offset(self.columns - 1, self.rows - 1))
    }
}

/// A level's tutorial: one sentence, and the opening move that demonstrates it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub text: String,
    pub from: Cell,
    /// The same as `from` if the move is a firing.
    pub target: Cell,
}

impl Lesson {
    pub fn action(&self) -> Action {
        Action::of_gesture(self.from, self.target)
    }
}

/// A seed and the moves that won it. An edit to the level can invalidate it, so it is replayed before it is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDeal {
    pub seed: u64,
    /// Swaps and firings.
    pub moves: Vec<Action>,
}

/// The last letter of a stored move (as in `23r`), with its step in columns and rows. A firing takes no step.
pub const MOVE_LETTERS: [(u8, i32, i32); 5] = [(b'l', -1, 0), (b'r', 1, 0), (b'u', 0, -1), (b'd', 0, 1), (b'f', 0, 0)];

impl LevelSpec {
    pub const NEWEST_FORMAT: u8 = 2;
    pub const SIDES: RangeInclusive<i32> = 3..=MAX_SIDE;
    pub const COLORS: RangeInclusive<usize> = 3..=Color::ALL.len();
    pub const MAX_WEIGHT: u32 = 10;
    pub const MAX_NUMBER: u32 = 1_000_000;
    /// As many as the goal bar can show.
    pub const MAX_GOALS: usize = 16;
    /// What fits the three lines of a speech bubble, with room to spare.
    pub const MAX_LESSON_LENGTH: usize = 100;
    /// The most stored deals, and the most moves in each.
    pub const MAX_DEALS: usize = 32;
    pub const MAX_DEAL_MOVES: usize = 400;
    pub const MAX_QUEUE_LENGTH: usize = u16::MAX as usize;
    pub const MAX_FUSE: u16 = Content::MAX_FUSE;

    pub fn star_scores(&self) -> [u64; 3] {
        let moves = u64::from((self.limit.budget() / self.limit.per_move()).max(1));
        self.stars.unwrap_or(DEFAULT_STAR_POINTS_PER_MOVE.map(|points| points * moves))
    }

    /// How many pieces must be removed for each element of `kind` that is dropped.
    pub fn drop_interval(&self, kind: Kind) -> Option<u32> {
        self.drops[Kind::DROPPED.iter().position(|&dropped| dropped == kind)?]
    }

    pub fn gnome_cells(&self) -> CellSet {
        self.gnomes.iter().fold(CellSet::EMPTY, |all, gnome| all | gnome.cells())
    }

    pub fn spawner_cells(&self) -> CellSet {
        self.spawners.unwrap_or_else(|| self.topmost_cells())
    }

    pub(in crate::rules::match3) fn color_weights(&self) -> Weights {
        std::array::from_fn(|color| self.weights.get(color).copied().unwrap_or(0))
    }

    pub fn topmost_cells(&self) -> CellSet {
        let column = |column| CellSet::block(Cell::new(column, 0), Cell::new(column, MAX_SIDE));
        (0..self.columns).filter_map(|index| (column(index) & self.cells).first()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    Moves(u32),
    Seconds(u32),
}

impl Limit {
    /// The limit in the units that a game counts down: moves or milliseconds.
    pub fn budget(self) -> u32 {
        match self {
            Self::Moves(moves) => moves,
            Self::Seconds(seconds) => seconds * 1000,
        }
    }

    /// How much of the budget counts as one move.
    pub fn per_move(self) -> u32 {
        match self {
            Self::Moves(_) => 1,
            Self::Seconds(_) => MILLISECONDS_PER_MOVE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portal {
    pub from: Cell,
    pub to: Cell,
}
