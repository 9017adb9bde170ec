//! A level: what its file says, and the fixed facts that follow from it.

mod check;
mod edit;
mod plan;
mod read;
mod ways;
mod write;

pub use check::{Fault, Problem};
pub use plan::{Lesson, Limit, Plan, Portal, StoredDeal};
pub use write::Snapshot;

use super::{Board, CellSet, Color, Target, arrange};
use crate::json::{self, Node, ReadError};
use crate::rules::Generator;
use arrayvec::ArrayVec;
use ways::Ways;

/// Seeds tried before a level is called impossible to deal.
const PROVING_SEEDS: u64 = 4;

/// A level that is known to be playable: any seed deals it, and every move on it comes to rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    plan: Plan,
    pub(super) ways: Ways,
    /// Stands in when the bounded search for a seed's own deal fails.
    pub(super) proven_deal: Board,
    /// The colours that a goal counts.
    pub(super) goal_colors: Vec<Color>,
    /// Each dealt colour, as many times as its weight.
    lottery: ArrayVec<Color, { 6 * Plan::HEAVIEST as usize }>,
}

impl Level {
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        json::read(bytes, Self::from_node)
    }

    /// The level as a tidy file, with defaults left out.
    pub fn to_json(&self) -> String {
        write::level(&self.plan)
    }

    #[doc(hidden)]
    pub fn from_node(node: Node) -> Result<Self, ReadError> {
        Self::new(read::plan(node)?).map_err(|problem| read::locate(problem, node))
    }

    /// A copy with some of its plan changed, checked as if it had been read from a file.
    #[doc(hidden)]
    pub fn edited(&self, edit: impl FnOnce(&mut Plan)) -> Result<Self, ReadError> {
        let mut plan = self.plan.clone();
        edit(&mut plan);
        Self::from_json(write::level(&plan).as_bytes())
    }

    #[doc(hidden)]
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    #[doc(hidden)]
    pub fn spawners(&self) -> CellSet {
        self.ways.spawners
    }

    #[doc(hidden)]
    pub fn star_scores(&self) -> [u64; 3] {
        self.plan.star_scores()
    }

    #[doc(hidden)]
    pub fn snapshot(&self, board: &Board) -> Snapshot {
        write::snapshot(&self.plan, board, CellSet::EMPTY)
    }

    #[inline]
    pub(super) fn random_color(&self, generator: &mut Generator) -> Color {
        self.lottery[generator.below(self.lottery.len() as u32) as usize]
    }

    fn new(plan: Plan) -> Result<Self, Problem> {
        let ways = Ways::of(&plan);
        check::problems(&plan, &ways).next().map_or(Ok(()), Err)?;
        let proven_deal = (0..PROVING_SEEDS).find_map(|seed| arrange::deal(&plan, &mut Generator::new(seed)));
        let proven_deal = proven_deal.ok_or_else(|| check::why_no_deal(&plan))?;
        let weights = plan.color_weights();
        let tickets = |color: Color| std::iter::repeat_n(color, weights[color as usize] as usize);
        let lottery = Color::ALL.into_iter().flat_map(tickets).collect();
        let is_goal = |&color: &Color| plan.goals.iter().any(|goal| goal.target == Target::Color(color));
        Ok(Self { goal_colors: Color::ALL.into_iter().filter(is_goal).collect(), lottery, plan, ways, proven_deal })
    }
}
