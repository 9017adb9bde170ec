//! A level in the making, and its history. It may be unplayable, but it can always be written out and read back.

use super::stroke::Stroke;
use super::{Brush, Change, Mirror, Number, Text};
use crate::playtest::stored_proofs;
use crate::rules::match3::{Cell, Goal, Level, Limit, Plan, Target};
use std::collections::VecDeque;

/// A plan is about a kilobyte.
const MOST_UNDOS: usize = 500;
const SCORE_GOAL: Goal = Goal { target: Target::Score, count: Some(3000) };

/// What a new level starts as. It can be played as it is.
pub fn blank_plan() -> Plan {
    Plan::blank(9, 9, Limit::Moves(20), SCORE_GOAL)
}

/// To clear all that there is to clear.
fn plain_goals(plan: &Plan) -> Vec<Goal> {
    let targets = [Target::Frost, Target::Crates, Target::Locks, Target::Moss, Target::Acorns];
    let present = targets.into_iter().filter(|target| !target.cells_on(&plan.board).is_empty());
    let goals: Vec<Goal> = present.map(|target| Goal { target, count: None }).collect();
    if goals.is_empty() { vec![SCORE_GOAL] } else { goals }
}

/// A copy is a new level, so it must not answer to the old one's id.
pub fn copy_of(level: &Level) -> Plan {
    Plan { id: None, ..level.plan().clone() }
}

pub struct Draft {
    plan: Plan,
    past: VecDeque<Plan>,
    future: Vec<Plan>,
    stroke: Option<Stroke>,
    /// The number that the last change set. Setting it again is part of the same step.
    adjusting: Option<Number>,
    /// On a board that began blank, the goals follow what is painted until the designer sets one.
    goals_follow: bool,
    pub mirror: Mirror,
}

impl Draft {
    pub fn new(plan: Plan) -> Self {
        Self {
            goals_follow: plan == blank_plan(),
            plan,
            past: VecDeque::new(),
            future: Vec::new(),
            stroke: None,
            adjusting: None,
            mirror: Mirror::Off,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The tidy file, less the stored deals that no longer win.
    pub fn file(&self) -> String {
        let mut plan = self.plan.clone();
        if let Ok(level) = plan.checked() {
            let winning: Vec<u64> = stored_proofs(&level).map(|proof| proof.seed).collect();
            plan.deals.retain(|deal| winning.contains(&deal.seed));
        }
        plan.to_json()
    }

    pub fn change(&mut self, change: Change) {
        self.finish_stroke();
        let number = if let Change::Number(number, _) = change { Some(number) } else { None };
        let before = self.plan.clone();
        change.apply(&mut self.plan);
        self.goals_follow &= self.plan.goals == before.goals && !matches!(change, Change::SetGoal(..));
        self.follow_with_goals();
        if self.plan != before && (number.is_none() || number != self.adjusting) {
            self.remember(before);
            self.adjusting = number;
        }
    }

    pub fn write(&mut self, text: Text, words: &str) {
        let mut plan = self.plan.clone();
        text.set(&mut plan, words);
        self.replace(plan);
    }

    /// Takes another plan whole, as one step that can be undone.
    pub fn replace(&mut self, plan: Plan) {
        self.finish_stroke();
        let before = std::mem::replace(&mut self.plan, plan);
        self.goals_follow &= self.plan.goals == before.goals;
        self.remember(before);
    }

    /// Takes a plan from a file, whose goals are its writer's choice.
    pub fn load(&mut self, plan: Plan) {
        self.replace(plan);
        self.goals_follow = false;
    }

    pub fn press(&mut self, brush: Brush, cell: Cell) {
        let cell = self.nearest(cell);
        match &mut self.stroke {
            Some(stroke) if stroke.brush == brush && brush.joins_cells() => stroke.tap(cell),
            _ => {
                self.finish_stroke();
                self.stroke = Some(Stroke::new(brush, self.mirror, self.plan.clone(), cell));
            }
        }
        self.repaint();
    }

    /// A finger that strays off the board paints along its edge.
    pub fn drag_to(&mut self, cell: Cell) {
        let cell = self.nearest(cell);
        if let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.finger != cell) {
            stroke.drag_to(cell);
            self.repaint();
        }
    }

    /// A finger that has not left its first cell fills the patch round it. Dragging on takes that back.
    pub fn hold(&mut self) {
        self.stroke.iter_mut().for_each(Stroke::hold);
        self.repaint();
    }

    pub fn lift(&mut self) {
        if let Some(plan) = self.stroke.as_ref().and_then(Stroke::lifted) {
            self.plan = plan;
            self.follow_with_goals();
            self.finish_stroke();
        }
    }

    /// Keeps what the stroke has laid so far.
    pub fn finish_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.remember(stroke.before);
        }
    }

    /// The cells so far of the portal, belt or lesson that is being made.
    pub fn joined_cells(&self) -> &[Cell] {
        self.stroke.as_ref().filter(|stroke| stroke.brush.joins_cells()).map_or(&[], |stroke| &stroke.path)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.stroke.is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        // A first tap that has laid nothing yet is a step to its maker.
        if self.stroke.take_if(|stroke| stroke.before == self.plan).is_some() {
            return;
        }
        self.finish_stroke();
        self.adjusting = None;
        if let Some(plan) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.plan, plan));
        }
    }

    pub fn redo(&mut self) {
        self.finish_stroke();
        if let Some(plan) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.plan, plan));
        }
    }

    pub fn nearest(&self, cell: Cell) -> Cell {
        Cell::new(cell.column.clamp(0, self.plan.columns - 1), cell.row.clamp(0, self.plan.rows - 1))
    }

    fn repaint(&mut self) {
        if let Some(stroke) = &self.stroke {
            self.plan = stroke.painted();
            self.follow_with_goals();
        }
    }

    fn follow_with_goals(&mut self) {
        if self.goals_follow {
            let wants_acorns = |plan: &Plan| plan.goals.iter().any(|goal| goal.target == Target::Acorns);
            let had_acorns = wants_acorns(&self.plan);
            self.plan.goals = plain_goals(&self.plan);
            // The first acorn brings an exit under each column, or it would leave the level unplayable.
            if !had_acorns && wants_acorns(&self.plan) && self.plan.exits.is_empty() {
                let cells = self.plan.cells;
                let lowest =
                    |column| cells.into_iter().filter(|cell| cell.column == column).max_by_key(|cell| cell.row);
                self.plan.exits = (0..self.plan.columns).filter_map(lowest).collect();
            }
        }
    }

    fn remember(&mut self, before: Plan) {
        if before == self.plan {
            return;
        }
        if self.past.len() == MOST_UNDOS {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
        self.adjusting = None;
    }
}
