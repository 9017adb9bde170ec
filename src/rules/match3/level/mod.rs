//! A validated match-3 level: its `LevelSpec`, and what is precomputed from that.

mod belt;
mod check;
mod check_elements;
mod edit;
mod fall_paths;
mod grid;
mod read;
mod setup;
mod snapshot;
mod spec;
mod survey;
mod write;

use super::goal::Tally;
use super::{Board, CellSet, Color, Kind, Rule, Target, arrange};
use crate::json::{self, Node, ReadError};
use crate::rules::Rng;
use arrayvec::ArrayVec;
pub(super) use belt::Belt;
pub use check::{Fault, Problem};
pub(super) use fall_paths::FallPaths;
pub(super) use setup::Setup;
pub use snapshot::Snapshot;
pub use spec::{Gnome, Lesson, LevelSpec, Limit, Portal, RuleSet, StoredDeal};
use std::sync::Arc;

/// Seeds tried before a level is called impossible to deal.
const SEEDS_TO_TRY: u64 = 4;

/// A level that is known to be playable: any seed deals it, and every move on it comes to rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Shared, so that cloning a level does not allocate.
    spec: Arc<LevelSpec>,
    format: u8,
    pub(super) rules: RuleSet,
    pub(super) setup: Setup,
    pub(super) first_tally: Tally,
    pub(super) fall_paths: FallPaths,
    /// Shared, as the spec is.
    pub(super) belts: Arc<[Belt]>,
    /// Whether any column has a scripted queue.
    pub(super) has_queues: bool,
    /// The kinds that are on the board at the start, or can come later.
    kinds: ArrayVec<Kind, { Kind::COUNT }>,
    /// For each kind that is dropped, its index in `Kind::DROPPED` and how many removed pieces earn one.
    pub(super) drops: ArrayVec<(usize, u64), { Kind::DROPPED.len() }>,
    /// A deal that is known to be playable. It is used when the bounded search for a seed's own deal fails.
    pub(super) fallback_board: Board,
    /// The colours that a goal counts.
    pub(super) goal_colors: ArrayVec<Color, 6>,
    /// Each of the level's colours, repeated as many times as its weight, so that a weighted pick is one index.
    weighted_colors: ArrayVec<Color, { 6 * LevelSpec::MAX_WEIGHT as usize }>,
}

impl Level {
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        json::read(bytes, Self::from_node)
    }

    /// The level as a tidy file, with defaults left out.
    pub fn to_json(&self) -> String {
        self.spec.to_json()
    }

    #[doc(hidden)]
    pub fn from_node(node: Node) -> Result<Self, ReadError> {
        Self::new(read::spec(node)?).map_err(|problem| read::locate(problem, node))
    }

    /// A copy with its spec changed by `edit`, and checked as if it had been read from a file.
    #[doc(hidden)]
    pub fn edited(&self, edit: impl FnOnce(&mut LevelSpec)) -> Result<Self, ReadError> {
        let mut spec = self.spec().clone();
        edit(&mut spec);
        Self::from_json(spec.to_json().as_bytes())
    }

    #[doc(hidden)]
    pub fn spec(&self) -> &LevelSpec {
        &self.spec
    }

    #[doc(hidden)]
    pub fn spawners(&self) -> CellSet {
        self.fall_paths.spawners
    }

    #[doc(hidden)]
    pub fn star_scores(&self) -> [u64; 3] {
        self.spec.star_scores()
    }

    #[doc(hidden)]
    pub fn snapshot(&self, board: &Board) -> Snapshot {
        self.setup.outline.snapshot(board, CellSet::EMPTY)
    }

    /// The lowest format that can hold it.
    #[doc(hidden)]
    pub fn format(&self) -> u8 {
        self.format
    }

    /// The kinds that a game on this level can have, and whose row passes `test`.
    #[doc(hidden)]
    pub fn kinds_where(&self, test: impl Fn(&Rule) -> bool) -> impl Iterator<Item = Kind> {
        self.kinds.iter().copied().filter(move |kind| test(kind.rule()))
    }

    #[inline]
    pub(super) fn random_color(&self, rng: &mut Rng) -> Color {
        self.weighted_colors[rng.below(self.weighted_colors.len() as u32) as usize]
    }

    fn new(spec: LevelSpec) -> Result<Self, Problem> {
        let fall_paths = FallPaths::of(&spec);
        if let Some(problem) = check::problems(&spec, &fall_paths).next() {
            return Err(problem);
        }
        let fallback_board = (0..SEEDS_TO_TRY).find_map(|seed| arrange::deal(&spec, &mut Rng::new(seed)));
        let fallback_board = fallback_board.ok_or_else(|| check::why_no_deal(&spec))?;
        let weights = spec.color_weights();
        let repeats = |color: Color| std::iter::repeat_n(color, weights[color as usize] as usize);
        let weighted_colors = Color::ALL.into_iter().flat_map(repeats).collect();
        let is_goal = |&color: &Color| spec.goals.iter().any(|goal| goal.target == Target::Color(color));
        Ok(Self {
            goal_colors: Color::ALL.into_iter().filter(is_goal).collect(),
            weighted_colors,
            belts: spec.belts.iter().map(|belt| Belt::along(belt)).collect(),
            has_queues: spec.queues.iter().any(|queue| !queue.is_empty()),
            format: spec.format(),
            rules: spec.rules,
            setup: Setup::of(&spec),
            first_tally: Tally::new(Kind::ALL.map(|kind| spec.count_of(kind) as u8)),
            kinds: Kind::ALL.into_iter().filter(|&kind| spec.has(kind) || spec.supplies(kind)).collect(),
            drops: (0..).zip(spec.drops).filter_map(|(index, every)| Some((index, every?.into()))).collect(),
            spec: Arc::new(spec),
            fall_paths,
            fallback_board,
        })
    }
}
