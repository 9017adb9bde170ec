//! Exporting the save, importing one, and starting over.

use super::replaced_saves::ReplacedSaves;
use crate::friends::Place;
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::{SaveFile, SaveProblem, SaveReadError};
use crate::resources::{Art, text};
use crate::sharing::{self, Kind};
use crate::ui::{AnyMessage, BODY, HEADING, Message, Panel};
use crate::views::{MessageBox, pasted_json};

#[derive(Default)]
pub struct YourSave {
    level: Place,
    stars: u32,
    has_replaced: bool,
    /// A save that has been pasted, and is waiting for the player to confirm.
    imported: Option<Box<SaveFile>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveMessage {
    Export,
    Import,
    ConfirmImport,
    StartOver,
    ConfirmStartOver,
    ListReplaced,
}

impl Message for SaveMessage {}

impl Dialog for YourSave {
    fn layout(&self, panel: &mut Panel) {
        use SaveMessage::*;
        panel.title(Art::PillBlue, text::YOUR_SAVE);
        panel.gap(5.0);
        panel.line(110.0, text::SaveSummary { level: text::PlaceName(self.level), stars: self.stars }, HEADING);
        panel.paragraph(190.0, text::ABOUT_EXPORT, BODY);
        panel.button_pair(210.0, (Export, Art::PillBlue, text::EXPORT), (Import, Art::PillBlue, text::IMPORT));
        if self.has_replaced {
            panel.button(182.0, ListReplaced, Art::PillBlue, text::BRING_BACK);
        }
        panel.button(182.0, StartOver, Art::PillRed, text::START_OVER);
        panel.gap(31.0);
        panel.close_button(Nav::Close);
    }
}

impl Layer for YourSave {
    fn refresh(&mut self, cx: &Context) {
        self.level = cx.save().saga.place(&cx.assets.trails);
        self.stars = cx.save().saga.stars();
        self.has_replaced = !cx.save().replaced.is_empty();
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(message) = message.get::<SaveMessage>() else { return false };
        match message {
            SaveMessage::Export => cx.share(sharing::pack(Kind::Save, &cx.save().for_export().to_json())),
            SaveMessage::Import => cx.paste(),
            SaveMessage::ConfirmImport => {
                if let Some(save) = self.imported.take() {
                    import(*save, cx);
                }
            }
            SaveMessage::StartOver => {
                let question = MessageBox::new(text::START_OVER, text::START_OVER_COSTS).destructive();
                cx.show(question.asking(text::START_OVER, SaveMessage::ConfirmStartOver));
            }
            SaveMessage::ListReplaced => cx.show(ReplacedSaves::default()),
            SaveMessage::ConfirmStartOver => cx.relaunch_with(cx.save().started_over()),
        }
        true
    }

    fn on_paste(&mut self, pasted: &str, cx: &mut Context) {
        let Some(json) = pasted_json(pasted, Kind::Save, cx) else { return };
        let dialog = match SaveFile::from_json(&json) {
            Ok(file) => {
                let save = &file.save;
                let question = text::ReplaceSave {
                    own_level: text::PlaceName(self.level),
                    own_stars: self.stars,
                    other_level: text::PlaceName(save.saga.place(&cx.assets.trails)),
                    other_stars: save.saga.stars(),
                };
                self.imported = Some(file.into());
                MessageBox::new(text::IMPORT, question).destructive().asking(text::REPLACE, SaveMessage::ConfirmImport)
            }
            Err(SaveReadError::Newer) => MessageBox::new(text::IMPORT, text::NEWER_IMPORT),
            Err(SaveReadError::Damaged(cause)) => MessageBox::new(text::IMPORT, text::NOT_A_SAVE).detailed(cause),
        };
        cx.show(dialog);
    }
}

fn import(file: SaveFile, cx: &mut Context) {
    let Some(save) = cx.save().with_import(&file.save) else { return cx.refuse(text::EDITOR_NO_ROOM) };
    cx.relaunch_with(save);
    match file.salvage.dropped.first() {
        Some((_, error)) => cx.report_save_problem(SaveProblem::Dropped(file.salvage.parts(), error.to_string())),
        None => cx.toast(text::IMPORTED),
    }
}
