//! Exporting the save, importing one, and starting over.

use super::{
    BODY, BUTTON, HALF_APART, HALF_BUTTON, HEADING, INSIDE, Message, SettingsCommand, bounds, close_button, frame,
    panel,
};
use crate::engine::Rect;
use crate::progress::{Campaign, Refusal, Save};
use crate::screens::art::Art;
use crate::screens::painter::Painter;
use crate::screens::words::{self, Wording};
use crate::screens::{Command, Context, Dialog, Screen, editor};
use glam::vec2;

const PANEL: Rect = panel(900.0);

#[derive(Default)]
pub struct YourSave {
    /// Waiting for the player's yes.
    imported: Option<Box<Save>>,
}

fn summary(save: &Save, campaign: &Campaign) -> impl Wording + use<> {
    words::SAVE_SUMMARY.with(save.saga.current(campaign)).with(save.saga.stars())
}

/// A notes or chat app may put words of its own round the text.
fn without_padding(text: &str) -> &str {
    let start = text.find('{').unwrap_or(0);
    &text[start..text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1)]
}

/// The player's own levels are never lost to an import.
fn import(mut save: Save, cx: &mut Context) {
    let Some(shelf) = save.shelf.joined_with(&cx.save().shelf) else { return cx.refuse(editor::words::SHELF_IS_FULL) };
    save.shelf = shelf;
    cx.replace_save(save);
    cx.tell(words::IMPORTED);
}

impl Dialog for YourSave {
    fn bounds(&self) -> Rect {
        bounds(PANEL)
    }
}

impl Screen for YourSave {
    fn draw(&self, painter: &mut Painter) {
        use SettingsCommand::*;
        frame(painter, PANEL, Art::PillBlue, words::YOUR_SAVE);
        painter.text(summary(painter.save, &painter.kit.campaign), vec2(0.0, 170.0), HEADING);
        painter.paragraph(words::ABOUT_EXPORT, Rect::around(vec2(0.0, 320.0), vec2(INSIDE, 190.0)), BODY);
        for (command, label, side) in [(Export, words::EXPORT, -1.0), (Import, words::IMPORT, 1.0)] {
            let area = Rect::around(vec2(side * HALF_APART, 520.0), HALF_BUTTON);
            painter.pill_button(Command::InSettings(command), area, Art::PillBlue, label);
        }
        let start_over = Rect::around(vec2(0.0, 716.0), BUTTON);
        painter.pill_button(Command::InSettings(StartOver), start_over, Art::PillRed, words::START_OVER);
        close_button(painter, PANEL, Command::Close);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        let Command::InSettings(command) = command else { return false };
        match command {
            SettingsCommand::Export => cx.share(cx.save().to_json()),
            SettingsCommand::Import => cx.paste(),
            SettingsCommand::ConfirmImport => self.imported.take().into_iter().for_each(|save| import(*save, cx)),
            SettingsCommand::StartOver => {
                let question = Message::new(words::START_OVER, words::START_OVER_COSTS).gravely();
                cx.show(question.asking(words::ERASE, Command::InSettings(SettingsCommand::ConfirmStartOver)));
            }
            SettingsCommand::ConfirmStartOver => cx.replace_save(cx.save().started_over()),
            _ => return false,
        }
        true
    }

    fn pasted(&mut self, text: &str, cx: &mut Context) {
        let message = match Save::from_json(without_padding(text).as_bytes()) {
            Ok(save) => {
                let [own, other] = [cx.save(), &save].map(|save| summary(save, &cx.kit.campaign));
                self.imported = Some(save.into());
                let question = Message::new(words::IMPORT, words::REPLACE_SAVE.with(own).with(other)).gravely();
                question.asking(words::REPLACE, Command::InSettings(SettingsCommand::ConfirmImport))
            }
            Err(Refusal::Newer) => Message::new(words::IMPORT, words::NEWER_IMPORT),
            Err(Refusal::Damaged(cause)) => Message::new(words::IMPORT, words::NOT_A_SAVE).detailed(cause),
        };
        cx.show(message);
    }
}
