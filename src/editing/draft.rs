//! The level being edited, with undo and redo. It may be unplayable, but it can always be written to a file and read
//! back.

use super::cell_spec::column_feet;
use super::settings::default_goal;
use super::stroke::BrushStroke;
use super::{Brush, LevelChange, Mirror, NumberField, TextField};
use crate::playtest::lost_deals;
use crate::rules::match3::{Cell, Goal, Kind, Level, LevelSpec, Limit, OnHit, RuleSet, Target};
use std::collections::VecDeque;

/// Each undo step stores a whole `LevelSpec`, which is about a kilobyte.
const MAX_UNDOS: usize = 500;
const SCORE_GOAL: Goal = Goal { target: Target::Score, count: Some(3000) };
/// Of the bot's wins on a blank board, about nine in ten earn the second star, and one in three the third. The format's
/// usual stars are so low that every win would earn all three.
const BLANK_STARS: [u64; 3] = [3000, 7000, 9000];

/// The starting point of a new level. It is playable as it is.
pub fn blank_spec() -> LevelSpec {
    LevelSpec {
        rules: RuleSet::Lively,
        stars: Some(BLANK_STARS),
        ..LevelSpec::blank(9, 9, Limit::Moves(20), SCORE_GOAL)
    }
}

/// The default goals: one for each element on the board, or a score if there is none.
fn default_goals(spec: &LevelSpec) -> Vec<Goal> {
    let is_thrown = |kind| Kind::those(|rule| rule.on_hit == OnHit::Throw(kind)).any(|thrower| spec.has(thrower));
    // The frost over a gnome is only in the way.
    let is_wanted = |&kind: &Kind| match kind {
        Kind::Frost => !(spec.board.cells_of(kind) - spec.gnome_cells()).is_empty(),
        _ => spec.has(kind) || is_thrown(kind),
    };
    let present = Kind::those(|rule| rule.goal.is_some()).filter(is_wanted).take(LevelSpec::MAX_GOALS);
    let goals: Vec<Goal> = present.map(|kind| default_goal(spec, Target::Element(kind))).collect();
    if goals.is_empty() { vec![SCORE_GOAL] } else { goals }
}

/// A file does not say whether its goals were following the painting, so they are taken to if they are what that gives.
fn has_default_goals(spec: &LevelSpec) -> bool {
    spec.goals == default_goals(spec)
}

/// A level as the start of a new one. The id is dropped, so that the copy is not mistaken for the original.
pub fn copy_of(level: &Level) -> LevelSpec {
    LevelSpec { id: None, ..level.spec().clone() }
}

#[derive(Clone)]
pub struct Draft {
    spec: LevelSpec,
    undo_stack: VecDeque<LevelSpec>,
    redo_stack: Vec<LevelSpec>,
    stroke: Option<BrushStroke>,
    /// The field that the last change set. Setting it again is merged into the same undo step.
    adjusting: Option<NumberField>,
    /// Whether the goals are derived from what is painted. That stops when the designer sets one.
    has_auto_goals: bool,
    pub mirror: Mirror,
}

impl Draft {
    pub fn new(spec: LevelSpec) -> Self {
        Self {
            has_auto_goals: has_default_goals(&spec),
            spec,
            undo_stack: VecDeque::new(),
            redo_stack: Vec::new(),
            stroke: None,
            adjusting: None,
            mirror: Mirror::Off,
        }
    }

    pub fn spec(&self) -> &LevelSpec {
        &self.spec
    }

    pub fn has_auto_goals(&self) -> bool {
        self.has_auto_goals
    }

    /// The level as a file, without the stored deals that no longer win.
    pub fn file(&self) -> String {
        let mut spec = self.spec.clone();
        if let Ok(level) = spec.checked() {
            let lost: Vec<usize> = lost_deals(&level).collect();
            lost.into_iter().rev().for_each(|index| drop(spec.deals.remove(index)));
        }
        spec.to_json()
    }

    pub fn change(&mut self, change: LevelChange) {
        self.finish_stroke();
        let number = if let LevelChange::Number(number, _) = change { Some(number) } else { None };
        let before = self.spec.clone();
        change.apply(&mut self.spec);
        self.has_auto_goals &= self.spec.goals == before.goals && !matches!(change, LevelChange::SetGoal(..));
        self.has_auto_goals ^= change == LevelChange::SwitchAutoGoals;
        self.update_auto_goals();
        if self.spec != before && (number.is_none() || number != self.adjusting) {
            self.push_undo(before);
            self.adjusting = number;
        }
    }

    pub fn write(&mut self, text: TextField, words: &str) {
        let mut spec = self.spec.clone();
        text.set(&mut spec, words);
        self.replace(spec);
    }

    /// Replaces the whole spec, as one undo step.
    pub fn replace(&mut self, spec: LevelSpec) {
        self.finish_stroke();
        let before = std::mem::replace(&mut self.spec, spec);
        self.has_auto_goals &= self.spec.goals == before.goals;
        self.push_undo(before);
    }

    /// Replaces the spec with one from a file. Its goals were chosen by its author, so they stop being automatic.
    pub fn load(&mut self, spec: LevelSpec) {
        self.replace(spec);
        self.has_auto_goals = false;
    }

    /// Replaces the spec with one that an earlier run was editing, as if it had been opened.
    pub fn restore(&mut self, spec: LevelSpec) {
        self.replace(spec);
        self.has_auto_goals = has_default_goals(&self.spec);
    }

    pub fn press(&mut self, brush: Brush, cell: Cell) {
        let cell = self.nearest(cell);
        match &mut self.stroke {
            Some(stroke) if stroke.brush == brush && brush.joins_cells() => stroke.tap(cell),
            _ => {
                self.finish_stroke();
                self.stroke = Some(BrushStroke::new(brush, self.mirror, self.spec.clone(), cell));
            }
        }
        self.repaint();
    }

    /// Continues the stroke to `cell`. A cell off the board is clamped to its edge.
    pub fn drag_to(&mut self, cell: Cell) {
        let cell = self.nearest(cell);
        if let Some(stroke) = &mut self.stroke
            && stroke.finger != cell
        {
            stroke.drag_to(cell);
            self.repaint();
        }
    }

    /// A long press: flood-fills the patch around the stroke's first cell. Dragging afterwards cancels the fill.
    pub fn hold(&mut self) {
        if let Some(stroke) = &mut self.stroke {
            stroke.hold();
        }
        self.repaint();
    }

    pub fn lift(&mut self) {
        if let Some(spec) = self.stroke.as_ref().and_then(BrushStroke::lifted) {
            self.spec = spec;
            self.update_auto_goals();
            self.finish_stroke();
        }
    }

    /// Ends the stroke, and records what it has painted as one undo step.
    pub fn finish_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.push_undo(stroke.before);
        }
    }

    /// The cells so far of the portal, path or lesson that is being made.
    pub fn joined_cells(&self) -> &[Cell] {
        match &self.stroke {
            Some(stroke) if stroke.brush.joins_cells() => &stroke.path,
            _ => &[],
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty() || self.stroke.is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        // The first tap of a portal or belt changes nothing yet, but the designer expects undo to cancel just that.
        if self.stroke.take_if(|stroke| stroke.before == self.spec).is_some() {
            return;
        }
        self.finish_stroke();
        self.adjusting = None;
        if let Some(spec) = self.undo_stack.pop_back() {
            let undone = self.step_to(spec);
            self.redo_stack.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.finish_stroke();
        if let Some(spec) = self.redo_stack.pop() {
            let before = self.step_to(spec);
            self.undo_stack.push_back(before);
        }
    }

    /// Goes to a spec of the history, and returns the one that it leaves. Undoing the choice of a goal lets the goals
    /// follow the painting again.
    fn step_to(&mut self, spec: LevelSpec) -> LevelSpec {
        self.has_auto_goals = (self.has_auto_goals || spec.goals != self.spec.goals) && has_default_goals(&spec);
        std::mem::replace(&mut self.spec, spec)
    }

    pub fn nearest(&self, cell: Cell) -> Cell {
        Cell::new(cell.column.clamp(0, self.spec.columns - 1), cell.row.clamp(0, self.spec.rows - 1))
    }

    fn repaint(&mut self) {
        if let Some(stroke) = &self.stroke {
            self.spec = stroke.painted();
            self.update_auto_goals();
        }
    }

    fn update_auto_goals(&mut self) {
        if self.has_auto_goals {
            let wants_acorns =
                |spec: &LevelSpec| spec.goals.iter().any(|goal| goal.target == Target::Element(Kind::Acorn));
            let had_acorns = wants_acorns(&self.spec);
            self.spec.goals = default_goals(&self.spec);
            // An acorn goal is unplayable without an exit, so the first acorn adds one at the bottom of each column.
            if !had_acorns && wants_acorns(&self.spec) && self.spec.exits.is_empty() {
                self.spec.exits = column_feet(self.spec.cells);
            }
        }
    }

    fn push_undo(&mut self, before: LevelSpec) {
        if before == self.spec {
            return;
        }
        if self.undo_stack.len() == MAX_UNDOS {
            self.undo_stack.pop_front();
        }
        self.undo_stack.push_back(before);
        self.redo_stack.clear();
        self.adjusting = None;
    }
}
