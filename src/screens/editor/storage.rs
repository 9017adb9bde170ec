//! Where a draft is stored: in My levels, or in a file that other programs may change too. A worker does all
//! that needs the disk, and its reports are taken at each update.

use super::dialogs::FileChoice;
use super::file_export::{Copier, CopyJob, file_name, report_copies, report_save_failure, report_saved, start_copier};
use super::messages::EditorMessage;
use super::my_levels::{MyLevelsScreen, drop_opened_level_if_blank};
use crate::editing::{Draft, EditSession};
use crate::engine::Seconds;
use crate::navigation::{Context, Nav};
use crate::progress::{FileVersion, LevelFile, LevelJob, LevelReport, LevelWorker, SaveOutcome};
use crate::resources::text;
use crate::rules::match3::LevelSpec;
use crate::ui::Message;
use crate::views::MessageBox;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

const POLL_INTERVAL: Seconds = 0.5;
/// How soon a busy worker is asked again for its reports.
const REPORT_INTERVAL: Seconds = 0.1;

pub struct DraftStorage {
    /// The last autosaved draft, which is what would be recovered if the app were killed.
    autosaved: LevelSpec,
    /// `None` in My levels.
    file: Option<OpenFile>,
    /// Saves a level in My levels as a file. It is started when it is first needed.
    copier: Option<Copier>,
    /// Where that file would go, on a system that has such a folder.
    pub copy_folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileMessage {
    Save,
    /// These two settle a conflict with another program's version of the file.
    Load,
    Overwrite,
    SaveAndLeave,
    DiscardAndLeave,
}

impl Message for FileMessage {}

/// The state of the Save button.
#[derive(Clone, Copy, PartialEq)]
pub enum SaveButton {
    /// There is no button: My levels keeps every change, and there is nowhere to put a file.
    Hidden,
    Offered,
    Due,
}

struct OpenFile {
    path: PathBuf,
    worker: LevelWorker,
    /// The draft when it was last the same as the file.
    saved: LevelSpec,
    next_poll: Seconds,
    /// The other program's version, while the designer is being asked about it.
    other_version: Option<FileVersion>,
    /// Until an earlier run's unsaved changes have been read, no edit may be written over them.
    is_recovering: bool,
    /// The saves that the worker has not reported on, oldest first.
    saves: VecDeque<UnfinishedSave>,
}

struct UnfinishedSave {
    spec: LevelSpec,
    is_playable: bool,
    then_leave: bool,
}

impl DraftStorage {
    pub fn in_my_levels(spec: LevelSpec) -> Self {
        Self { autosaved: spec, file: None, copier: None, copy_folder: None }
    }

    pub fn file(file: LevelFile, spec: LevelSpec) -> Self {
        let mut open = OpenFile {
            path: file.path().into(),
            worker: file.into_worker(spec.clone()),
            saved: spec.clone(),
            next_poll: 0.0,
            other_version: None,
            is_recovering: true,
            saves: VecDeque::new(),
        };
        open.worker.send(LevelJob::RecoverDraft);
        Self { file: Some(open), ..Self::in_my_levels(spec) }
    }

    pub fn save_button(&self) -> SaveButton {
        match self.file.is_some() || self.copy_folder.is_some() {
            _ if self.has_unsaved_changes() => SaveButton::Due,
            true => SaveButton::Offered,
            false => SaveButton::Hidden,
        }
    }

    fn has_unsaved_changes(&self) -> bool {
        self.file.as_ref().is_some_and(|open| open.saved != self.autosaved)
    }

    pub fn is_busy(&self) -> bool {
        self.file.as_ref().is_some_and(|open| open.worker.is_busy())
            || self.copier.as_ref().is_some_and(Copier::is_busy)
    }

    /// Dropping a worker waits for its last write.
    pub fn finish_writes(&mut self) {
        (self.file, self.copier) = (None, None);
    }

    pub fn poll_interval(&self) -> Option<Seconds> {
        if self.is_busy() { Some(REPORT_INTERVAL) } else { self.file.as_ref().map(|_| POLL_INTERVAL) }
    }

    pub fn autosave(&mut self, spec: &LevelSpec, cx: &mut Context) {
        if self.autosaved != *spec {
            let before = std::mem::replace(&mut self.autosaved, spec.clone());
            match &mut self.file {
                Some(open) => open.send_edit(LevelJob::Edit(spec.clone())),
                None if cx.save().my_levels.opened() == Some(&before) => cx.account.my_levels_mut().update_opened(spec),
                // The save has been replaced, and the level that is open in it is not this one.
                None => {}
            }
        }
    }

    /// Acts on what the worker has reported, and has it poll the file.
    pub fn watch(&mut self, draft: &mut Draft, cx: &mut Context) {
        if let Some(copier) = &mut self.copier {
            report_copies(copier, cx);
        }
        let Some(open) = &mut self.file else { return };
        for report in open.worker.take_reports(Duration::ZERO) {
            match report {
                LevelReport::Recovered(recovered) => open.on_recovered(recovered, draft, cx),
                LevelReport::DraftNotKept(error) => cx.refuse(text::EditorCannotKeep { error }),
                LevelReport::Changed(version) => open.on_changed(version, draft, cx),
                LevelReport::Save(outcome) => open.on_save_finished(outcome, cx),
            }
        }
        if cx.now() >= open.next_poll && !open.worker.is_busy() {
            open.next_poll = cx.now() + POLL_INTERVAL * 0.8;
            open.worker.send(LevelJob::Poll);
        }
    }

    /// Handles leaving the editor by going to My levels or asking to save. Returns false if the app should leave as
    /// usual.
    pub fn intercept_leave(&mut self, cx: &mut Context) -> bool {
        if self.file.is_none() {
            if let Some(mut copier) = self.copier.take() {
                cx.unfinished_writes.push(Box::new(move |cx| report_copies(&mut copier, cx)));
            }
            drop_opened_level_if_blank(cx);
            cx.replace_screen(Box::new(MyLevelsScreen::own()));
        } else if self.has_unsaved_changes() {
            cx.show(FileChoice::SAVE_FIRST);
        }
        self.file.is_none() || self.has_unsaved_changes()
    }

    pub fn on_message(&mut self, message: FileMessage, session: &mut EditSession, cx: &mut Context) {
        self.autosave(session.draft.spec(), cx);
        let Some(open) = &mut self.file else {
            if message == FileMessage::Save {
                self.save_copy(session);
            }
            return;
        };
        match (message, open.other_version.take()) {
            (FileMessage::Load, Some(other_version)) => open.load(other_version, &mut session.draft, cx),
            (FileMessage::Overwrite, Some(other_version)) => {
                open.worker.send(LevelJob::Accept(other_version));
                open.save(session, false);
            }
            (FileMessage::Load | FileMessage::Overwrite, None) => {}
            (FileMessage::Save, _) => open.save(session, false),
            (FileMessage::SaveAndLeave, _) => open.save(session, true),
            (FileMessage::DiscardAndLeave, _) => {
                // Only the worker knows what the file will hold, if a save is unfinished.
                open.send_edit(LevelJob::DiscardEdits);
                self.autosaved = open.saved.clone();
                session.draft.replace(open.saved.clone());
                cx.send(Nav::Leave);
            }
        }
    }

    /// Exports a level from My levels to a file. It never overwrites a file that holds something else.
    fn save_copy(&mut self, session: &EditSession) {
        let Some(folder) = self.copy_folder.clone() else { return };
        let (name, text) = (file_name("level", session.draft.spec().name.as_deref()), session.draft.file());
        let job = CopyJob { folder, name, text, is_playable: session.problems().is_empty() };
        self.copier.get_or_insert_with(start_copier).send(job);
    }
}

impl OpenFile {
    fn send_edit(&mut self, job: LevelJob) {
        if !self.is_recovering {
            self.worker.send(job);
        }
    }

    /// Brings back the changes that an earlier run never saved. Any made since can be had again with Undo.
    fn on_recovered(&mut self, recovered: Result<Option<LevelSpec>, String>, draft: &mut Draft, cx: &mut Context) {
        match recovered {
            Ok(Some(spec)) if spec != self.saved => {
                draft.restore(spec);
                cx.toast(text::EDITOR_RECOVERED);
            }
            Ok(_) => {}
            Err(cause) => cx.show(MessageBox::new(text::EDITOR_SAVE, text::EDITOR_DRAFT_LOST).detailed(cause)),
        }
        self.is_recovering = false;
        self.send_edit(LevelJob::Edit(draft.spec().clone()));
    }

    /// Another program's change is loaded at once if no edit would be lost, and otherwise the designer is asked.
    fn on_changed(&mut self, version: FileVersion, draft: &mut Draft, cx: &mut Context) {
        match &version.spec {
            // The save will meet the change too, and ask.
            _ if !self.saves.is_empty() => {}
            Err(error) => cx.refuse(text::EditorUnreadableNews { error }),
            Ok(spec) if [&self.saved, spec].contains(&draft.spec()) => self.load(version, draft, cx),
            Ok(_) => self.ask_about(version, cx),
        }
    }

    fn load(&mut self, version: FileVersion, draft: &mut Draft, cx: &mut Context) {
        let Ok(spec) = version.spec.clone() else { return };
        if spec != *draft.spec() {
            cx.toast(text::EDITOR_RELOADED);
        }
        self.worker.send(LevelJob::Accept(version));
        self.worker.send(LevelJob::Loaded(spec.clone()));
        self.saved = spec.clone();
        self.other_version = None;
        draft.load(spec);
    }

    fn ask_about(&mut self, version: FileVersion, cx: &mut Context) {
        match &version.spec {
            // The designer has already been asked, so only remember the newer version.
            _ if self.other_version.is_some() => {}
            Ok(_) => cx.show(FileChoice::WHICH_VERSION),
            Err(error) => {
                let question =
                    MessageBox::new(text::EDITOR_FILE_CHANGED, text::EDITOR_CHANGED_AND_BROKEN).detailed(error);
                cx.show(
                    question.asking(text::EDITOR_OVERWRITE, EditorMessage::File(FileMessage::Overwrite)).destructive(),
                );
            }
        }
        self.other_version = Some(version);
    }

    fn save(&mut self, session: &EditSession, then_leave: bool) {
        let spec = session.draft.spec().clone();
        self.worker.send(LevelJob::Save(spec.clone(), session.draft.file()));
        self.saves.push_back(UnfinishedSave { spec, is_playable: session.problems().is_empty(), then_leave });
    }

    fn on_save_finished(&mut self, outcome: SaveOutcome, cx: &mut Context) {
        let Some(save) = self.saves.pop_front() else { return };
        match outcome {
            SaveOutcome::Written => {
                self.saved = save.spec;
                report_saved(save.is_playable, self.path.file_name().unwrap_or_default().display(), cx);
                if save.then_leave {
                    cx.send(Nav::Leave);
                }
            }
            SaveOutcome::Conflict(version) => self.ask_about(*version, cx),
            SaveOutcome::Failed(error) => report_save_failure(&self.path, &error, cx),
        }
    }
}
