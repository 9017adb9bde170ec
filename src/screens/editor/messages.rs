//! What the editor's buttons do.

use super::dialogs::{
    AimDialog, FormPage, GoalPicker, Keyboard, Keypad, KeypadField, LevelForm, PlaytestDialog, QueueDialog,
};
use super::labels;
use super::screen::Editor;
use super::storage::FileMessage;
use super::tools::{EditorTool, PieceKind, ToolTab};
use crate::editing::{IneffectiveSetting, LevelChange, NumberField, TextField, TuningChoice};
use crate::navigation::{Context, Nav};
use crate::progress::Mode;
use crate::resources::text;
use crate::rules::match3::Level;
use crate::sharing::{self, Kind};
use crate::ui::Message;
use crate::views::DealFinder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorMessage {
    Undo,
    Redo,
    Mirror,
    Share,
    Play,
    ToolTab(ToolTab),
    Take(EditorTool),
    NextProblem,
    HeatMap,
    /// For this win percentage or, with none, for the limit as it is.
    Tune(Option<u32>),
    StopTuning,
    StopTuningAndLeave,
    AnswerTuning(TuningChoice),
    SetAim(u32),
    /// One step up if true, and down if false.
    StepAim(bool),
    Change(LevelChange),
    /// One step up if true, and down if false.
    Step(NumberField, bool),
    FuseLength(u16),
    /// These three change the element that is in hand.
    Count(u8),
    NextCount,
    NextColor,
    File(FileMessage),

    // Each of these opens a dialog.
    Playtest,
    Aim,
    Settings(FormPage),
    Enter(KeypadField),
    Write(TextField),
    ChooseGoal(usize),
    Queue(usize),
}

impl Message for EditorMessage {
    fn repeats(&self) -> bool {
        use LevelChange::{Dequeue, Enqueue, Resize};
        matches!(
            self,
            Self::Undo
                | Self::Redo
                | Self::Mirror
                | Self::NextProblem
                | Self::NextCount
                | Self::NextColor
                | Self::Step(..)
                | Self::StepAim(_)
                | Self::Change(Resize(..) | Enqueue(..) | Dequeue(_))
        )
    }
}

impl Editor {
    pub(super) fn on_editor_message(&mut self, message: EditorMessage, cx: &mut Context) {
        if message != EditorMessage::Undo {
            self.draft().finish_stroke();
        }
        let state = self.state.clone();
        match message {
            EditorMessage::Undo => self.draft().undo(),
            EditorMessage::Redo => self.draft().redo(),
            EditorMessage::Mirror => self.turn_mirror(),
            // Select the new tab's first tool. Otherwise a tool from a hidden tab would stay selected and keep
            // painting.
            EditorMessage::ToolTab(tab) if tab != self.selection.tab => {
                tab.tools().take(1).for_each(|tool| self.take(tool))
            }
            EditorMessage::ToolTab(_) => {}
            EditorMessage::Take(tool) => self.take(tool),
            EditorMessage::FuseLength(moves) => {
                self.selection.fuse = moves;
                self.take(EditorTool::PieceKind(PieceKind::Fuse));
            }
            EditorMessage::Count(count) => self.set_count(count),
            EditorMessage::NextCount => self.set_count(self.selection.held_element().map_or(0, |held| held.count + 1)),
            EditorMessage::NextColor => self.selection.next_color(),
            EditorMessage::NextProblem => {
                let count = self.session().problems().len().max(1);
                if self.hint.take().is_none() {
                    self.problem += 1;
                }
                self.problem %= count;
            }
            EditorMessage::Change(change) => self.change(change, cx),
            EditorMessage::Step(number, up) => {
                let change = number.stepped(self.draft().spec(), up);
                change.into_iter().for_each(|change| self.change(change, cx));
            }
            EditorMessage::StopTuning => state.borrow_mut().session.stop_tuning(),
            EditorMessage::StopTuningAndLeave => {
                state.borrow_mut().session.stop_tuning();
                cx.send(Nav::Leave);
            }
            EditorMessage::AnswerTuning(choice) => {
                let percent = state.borrow_mut().session.answer(choice);
                percent.into_iter().for_each(|percent| self.report_tuned(percent, cx));
            }
            EditorMessage::SetAim(aim) => state.borrow_mut().aim = aim,
            EditorMessage::StepAim(up) => {
                let aim = &mut state.borrow_mut().aim;
                *aim = AimDialog::stepped(*aim, up);
            }
            EditorMessage::HeatMap => state.borrow_mut().shows_heat ^= true,
            EditorMessage::File(message) => self.storage.on_message(message, &mut state.borrow_mut().session, cx),
            EditorMessage::Play | EditorMessage::Share | EditorMessage::Tune(_) => self.use_level(message, cx),

            EditorMessage::Playtest => cx.show(PlaytestDialog(state)),
            EditorMessage::Aim => cx.show(AimDialog::new(state)),
            EditorMessage::Settings(page) => cx.show(LevelForm::new(state, page)),
            EditorMessage::Enter(field) => cx.show(Keypad::new(field, &state.borrow(), &self.selection)),
            EditorMessage::Write(field) => Keyboard::open(state, field, cx),
            EditorMessage::ChooseGoal(index) => cx.show(GoalPicker::new(state, index)),
            EditorMessage::Queue(column) => cx.show(QueueDialog { state, column }),
        }
    }

    /// Makes a change, and says so at once if that leaves a setting with no effect, since a dialog may hide the notice.
    fn change(&self, change: LevelChange, cx: &mut Context) {
        let mut draft = self.draft();
        let idle_before: Vec<_> = IneffectiveSetting::all_in(draft.spec()).collect();
        draft.change(change);
        if let Some(setting) = IneffectiveSetting::all_in(draft.spec()).find(|setting| !idle_before.contains(setting)) {
            cx.toast(labels::idle_setting(setting));
        }
    }

    /// Handles Play, Share and Tune, which all need a level with no problems.
    fn use_level(&mut self, message: EditorMessage, cx: &mut Context) {
        let Some(level) = self.playable(cx) else { return };
        match message {
            EditorMessage::Tune(aim) => {
                let state = &mut *self.state.borrow_mut();
                state.aim = aim.unwrap_or(state.aim);
                state.session.tune(aim);
            }
            // The friend would get the level as it was before the tuning.
            EditorMessage::Share if self.session().is_tuning() => cx.refuse(text::EDITOR_BOT_IS_TUNING),
            EditorMessage::Share => cx.share(sharing::pack(Kind::Level, &self.session().draft.file())),
            _ => self.deal_finder = Some(DealFinder::new(level, Mode::Practice, cx)),
        }
    }

    /// The level if it can be played. Otherwise it tells the designer what to mend.
    fn playable(&self, cx: &mut Context) -> Option<Level> {
        let session = self.session();
        if let Some(problem) = session.problems().get(self.problem) {
            cx.refuse(text::EditorMendFirst { problem: labels::problem(problem, cx.language()) });
        }
        session.level().cloned()
    }

    pub(super) fn take(&mut self, tool: EditorTool) {
        self.selection.take(tool);
        self.side_effect = None;
        self.hint = Some(labels::tool(tool, &self.selection));
    }

    fn set_count(&mut self, count: u8) {
        self.selection.set_count(count);
        self.take(self.selection.tool);
    }

    fn turn_mirror(&mut self) {
        let mirror = self.draft().mirror.next();
        self.draft().mirror = mirror;
        self.hint = Some(labels::mirror(mirror));
    }
}
