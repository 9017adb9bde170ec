//! Swipes that are made during a show. One rushes the show to its end, and is then played if its cells still hold the
//! very pieces that the player saw there.

use super::Match3Screen;
use super::stage::Sighting;
use crate::engine::{Gesture, Seconds};
use crate::navigation::Context;
use crate::progress::Tool;
use crate::resources::Sound;
use crate::rules::match3::{Cell, Outcome};
use glam::IVec2;

/// The most clock steps that a swipe waits. At 20 frames a second it is then seen to be played after 0.25 s.
const LONGEST_WAIT: u64 = 14;
/// What a swipe that has waited costs on a timed level, in clock steps. The clock stands still during a show, so a
/// player who always swiped during one would otherwise never run out of time.
const CLOCK_COST: u64 = 12;
/// Once the board has been still for this long, the player has seen what has landed beside their finger.
const SECOND_LOOK: Seconds = 0.25;
const DIRECTIONS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// What was under a finger, and beside it, when it came down.
#[derive(Clone, Copy)]
pub struct Grip {
    held: SeenCell,
    beside: [SeenCell; DIRECTIONS.len()],
}

#[derive(Clone, Copy)]
struct SeenCell {
    cell: Cell,
    piece: Option<Sighting>,
}

#[derive(Clone, Copy)]
pub struct KeptSwipe {
    from: SeenCell,
    target: SeenCell,
    tool: Option<Tool>,
    steps_waited: u64,
}

impl Match3Screen {
    /// Whether a new move would have to wait its turn.
    pub(super) fn is_showing(&self) -> bool {
        self.stage.is_busy() || !self.controls.kept.is_empty()
    }

    pub(super) fn grip(&self, cell: Cell) -> Grip {
        Grip { held: self.look_at(cell), beside: DIRECTIONS.map(|step| self.look_at(cell.offset(step.x, step.y))) }
    }

    /// Handles a touch that began during a show. Unless it becomes a swipe it only hurries, even if it outlasts the
    /// show.
    pub(super) fn handle_show_gesture(&mut self, grip: Grip, gesture: Gesture, cx: &mut Context) {
        match gesture {
            Gesture::Press => {
                self.stage.hurry();
                self.stage.highlight(Some(grip.held.cell));
            }
            Gesture::Swipe(step) => self.keep_swipe(grip, step, cx),
            Gesture::Lift(_) | Gesture::End => self.stage.highlight(None),
            Gesture::Drag(_) | Gesture::Hold => {}
        }
    }

    /// Call it on each clock step, so that a swipe is played at the same moment at any frame rate.
    pub(super) fn play_kept_swipe(&mut self, cx: &mut Context) {
        self.controls.kept.iter_mut().for_each(|swipe| swipe.steps_waited += 1);
        while !self.stage.is_busy()
            && let Some(swipe) = self.controls.kept.pop_at(0)
        {
            if self.play_swipe(swipe, cx) == Outcome::Played && !self.is_clock_held() {
                self.session.run_clock(CLOCK_COST);
            }
        }
        if let Some(next) = self.controls.kept.first() {
            self.stage.rush(LONGEST_WAIT.saturating_sub(next.steps_waited), cx.save().settings.speed.factor());
        }
    }

    fn keep_swipe(&mut self, Grip { held: from, beside }: Grip, step: IVec2, cx: &mut Context) {
        let cell = from.cell.offset(step.x, step.y);
        let as_touched = beside.into_iter().find(|seen| seen.cell == cell && !self.stage.has_rested_for(SECOND_LOOK));
        let target = as_touched.unwrap_or_else(|| self.look_at(cell));
        let swipe = KeptSwipe { from, target, tool: self.controls.tool, steps_waited: 0 };
        // After the last move of a game there is nothing to rush for, and a win should be seen.
        let must_wait = self.is_showing() && self.session.is_playing();
        if !must_wait {
            self.play_swipe(swipe, cx);
        } else if self.controls.kept.try_push(swipe).is_err() {
            self.stage.show_refusal(from.cell);
        }
    }

    fn play_swipe(&mut self, KeptSwipe { from, target, tool, .. }: KeptSwipe, cx: &mut Context) -> Outcome {
        let is_unchanged = |seen: SeenCell| seen.piece.is_some() && seen.piece == self.look_at(seen.cell).piece;
        let moves_target = matches!(tool, None | Some(Tool::Glove));
        let is_as_meant = tool == self.controls.tool && is_unchanged(from) && (!moves_target || is_unchanged(target));
        self.stage.highlight(None);
        if is_as_meant && self.session.is_playing() {
            let action = self.controls.act(from.cell, target.cell);
            return self.play_or_refuse(action, from.cell, cx);
        }
        self.stage.show_refusal(from.cell);
        if self.session.is_playing() {
            cx.play(Sound::Refuse);
        }
        Outcome::Ignored
    }

    fn look_at(&self, cell: Cell) -> SeenCell {
        SeenCell { cell, piece: self.stage.sighting(self.level(), cell) }
    }
}
