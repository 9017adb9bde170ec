//! The list of languages, each by its own name.

use crate::engine::{Rect, TextStyle};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::Language;
use crate::resources::{Art, Localize, text};
use crate::ui::{AnyMessage, Message, Painter, Panel, ROW_WIDTH, labelled_pill, palette};
use glam::{Vec2, vec2};

const CHOICE: Vec2 = vec2(ROW_WIDTH / 2.0 - 6.0, 148.0);
const ROW_HEIGHT: f32 = CHOICE.y + 10.0;
const NAME: TextStyle = TextStyle::new(50.0, palette::TEXT);

#[derive(Default)]
pub struct LanguageList {
    chosen: Option<Language>,
}

/// `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChooseLanguage(pub Option<Language>);

impl Message for ChooseLanguage {}

impl LanguageList {
    /// The chosen one is a raised pill among sunken wells.
    fn draw_choice(&self, painter: &mut Painter, language: Option<Language>, name: impl Localize + Copy, area: Rect) {
        painter.button(ChooseLanguage(language), name, area, |painter| {
            let area = Rect::around(Vec2::ZERO, area.size());
            if language == self.chosen {
                labelled_pill(painter, Art::PillGreen, area, name);
            } else {
                painter.panel(Art::PanelWell, area);
                painter.text(name, Vec2::ZERO, NAME.within(area.size().x - 50.0));
            }
        });
    }
}

impl Dialog for LanguageList {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::LANGUAGE);
        panel.gap(17.0);
        panel.row(ROW_HEIGHT, |painter, row| {
            self.draw_choice(painter, None, text::AUTOMATIC, Rect::around(row.center(), vec2(ROW_WIDTH, CHOICE.y)));
        });
        for pair in Language::NAMED.chunks(2) {
            panel.row(ROW_HEIGHT, |painter, row| {
                for (&(_, language), side) in pair.iter().zip([-1.0, 1.0]) {
                    let center = row.center() + vec2(side * (ROW_WIDTH - CHOICE.x) / 2.0, 0.0);
                    self.draw_choice(painter, Some(language), text::own_name(language), Rect::around(center, CHOICE));
                }
            });
        }
        panel.gap(46.0);
        panel.close_button(Nav::Close);
    }
}

impl Layer for LanguageList {
    fn refresh(&mut self, cx: &Context) {
        self.chosen = cx.save().settings.language;
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(&ChooseLanguage(language)) = message.get() else { return false };
        cx.account.settings_mut().language = language;
        if !text::has_language(cx.language()) {
            cx.toast(text::LANGUAGE_ON_ITS_WAY);
        }
        true
    }
}
