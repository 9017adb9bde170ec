//! Gestures on the board, turned into actions.

use super::kept_swipes::{Grip, KeptSwipe};
use crate::engine::{Gesture, Seconds};
use crate::progress::Tool;
use crate::rules::match3::{Action, Axis, Cell};
use crate::ui::motion::RUN_GAP;
use arrayvec::ArrayVec;

/// A drag of this much of a cell is a swipe.
pub const SWIPE: f32 = 0.35;

#[derive(Default)]
pub struct Controls {
    /// The cell that was tapped first. A tap on a neighbour swaps the two, and a second tap fires a special.
    pub selected: Option<Cell>,
    pressed: Option<Cell>,
    /// When and where the player last tapped in a run that began by hurrying a show.
    hurrying: Option<(Seconds, Cell)>,
    pub tool: Option<Tool>,
    pub touched: Touched,
    /// The swipes that wait for a show to end, oldest first. They wait so briefly that no hand could fill it.
    pub kept: ArrayVec<KeptSwipe, 4>,
    /// The keyboard cursor. `None` until a key has been used.
    pub cursor: Option<Cell>,
}

/// What the latest touch started on.
#[derive(Clone, Copy, Default)]
pub enum Touched {
    Cell(Cell),
    /// A cell of a board that was still moving.
    Show(Grip),
    /// Anything else, while the board was not taking moves.
    BusyBoard,
    #[default]
    Scenery,
}

impl Controls {
    /// Call it for every press on or near the board, so that taps which go on after a show has ended fire nothing.
    pub fn note_press(&mut self, cell: Cell, is_busy: bool, now: Seconds) {
        let is_run = self.hurrying.is_some_and(|(time, place)| now - time < RUN_GAP && place.steps_to(cell) <= 1);
        self.hurrying = (is_busy || is_run).then_some((now, cell));
    }

    pub fn on_gesture(&mut self, cell: Cell, is_special: bool, gesture: Gesture) -> Option<Action> {
        let can_fire = is_special && self.tool.is_none() && self.hurrying.is_none();
        match gesture {
            Gesture::Press => self.pressed = Some(cell),
            Gesture::Drag(_) | Gesture::Hold => {}
            Gesture::End => self.pressed = None,
            Gesture::Swipe(step) => return Some(self.act(cell, cell.offset(step.x, step.y))),
            Gesture::Lift(_) if self.tool == Some(Tool::Mallet) => return Some(self.act(cell, cell)),
            Gesture::Lift(_) => match self.selected {
                Some(first) if first.steps_to(cell) == 1 || first == cell && can_fire => {
                    return Some(self.act(first, cell));
                }
                first => {
                    self.selected = if first == Some(cell) { None } else { Some(cell) };
                    self.pressed = None;
                }
            },
        }
        None
    }

    pub fn put_down(&mut self) -> Option<Tool> {
        self.selected = None;
        self.pressed = None;
        self.kept.clear();
        self.tool.take()
    }

    pub fn highlighted(&self) -> Option<Cell> {
        self.pressed.or(self.selected)
    }

    pub fn act(&mut self, from: Cell, target: Cell) -> Action {
        self.selected = None;
        self.pressed = None;
        match self.tool {
            None => Action::of_gesture(from, target),
            Some(Tool::Glove) => Action::Glove { from, target },
            Some(Tool::Mallet) => Action::Mallet(from),
            Some(Tool::Wand) => Action::Wand(from, if from.row == target.row { Axis::Row } else { Axis::Column }),
        }
    }
}
