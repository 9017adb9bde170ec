//! The settings for sight and hands, under a strip of board that shows what they do.

use super::menu::next;
use super::rows::{SETTING_ROW, choice_row};
use crate::engine::TextStyle;
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::{Settings, TextSize};
use crate::resources::{Art, Localize, text};
use crate::rules::match3::{Cell, Color, Content, Piece};
use crate::ui::{AnyMessage, CAPTION, Message, Painter, Panel, ROW_WIDTH, switch_look};
use crate::views::board::{BoardStyle, Figure, Pose, center_of, draw_floor_tile};

const STRIP_BORDER: f32 = 16.0;
const STRIP_CELL: f32 = (ROW_WIDTH - 2.0 * STRIP_BORDER) / Color::ALL.len() as f32;

#[derive(Default)]
pub struct Accessibility {
    settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessibilityMessage {
    NextTextSize,
    StrongColors,
    Badges,
    HighContrast,
    TapButtons,
}

impl Message for AccessibilityMessage {
    fn repeats(&self) -> bool {
        *self == Self::NextTextSize
    }
}

impl Layer for Accessibility {
    fn refresh(&mut self, cx: &Context) {
        self.settings = cx.save().settings;
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(&message) = message.get::<AccessibilityMessage>() else { return false };
        let settings = cx.account.settings_mut();
        match message {
            AccessibilityMessage::NextTextSize => {
                settings.text_size = next(settings.text_size, std::iter::once(None).chain(TextSize::CHOICES.map(Some)));
            }
            AccessibilityMessage::StrongColors => settings.strong_colors ^= true,
            AccessibilityMessage::Badges => settings.badges ^= true,
            AccessibilityMessage::HighContrast => settings.high_contrast ^= true,
            AccessibilityMessage::TapButtons => settings.tap_buttons ^= true,
        }
        true
    }
}

impl Dialog for Accessibility {
    fn layout(&self, panel: &mut Panel) {
        use AccessibilityMessage::*;
        let now = self.settings;
        panel.title(Art::PillBlue, text::ACCESSIBILITY);
        panel.gap(22.0);
        panel.row(STRIP_CELL + 2.0 * STRIP_BORDER, |painter, row| {
            painter.panel(Art::PanelWell, row);
            painter.group(row.min + STRIP_BORDER, STRIP_CELL, 1.0, draw_strip);
        });
        let text_size: &dyn Localize = match now.text_size {
            Some(size) => &text::TextSizePercent { percent: size.percent() },
            None => &text::AUTOMATIC,
        };
        let [strong, badges, contrast, buttons] =
            [now.strong_colors, now.badges, now.high_contrast, now.tap_buttons].map(switch_look);
        let rows: [(_, _, _, (_, &dyn Localize)); 5] = [
            (StrongColors, Art::IconColors, text::STRONG_COLORS, (strong.0, &strong.1)),
            (Badges, Art::BurrowDaisy, text::BADGES, (badges.0, &badges.1)),
            (HighContrast, Art::IconContrast, text::HIGH_CONTRAST, (contrast.0, &contrast.1)),
            (NextTextSize, Art::IconTextSize, text::TEXT_SIZE, (Art::PillBlue, text_size)),
            (TapButtons, Art::IconDown, text::TAP_BUTTONS, (buttons.0, &buttons.1)),
        ];
        for (message, icon, label, value) in rows {
            panel.gap(10.0);
            panel.row(SETTING_ROW.y, |painter, row| choice_row(painter, row.center(), message, icon, label, value));
        }
        panel.gap(10.0);
        panel.paragraph(120.0, text::ABOUT_TAP_BUTTONS, TextStyle { size: 40.0, ..CAPTION }.within(700.0));
        panel.gap(50.0);
        panel.close_button(Nav::Close);
    }
}

/// One of each animal on the board's floor. Units are cells.
fn draw_strip(painter: &mut Painter) {
    let cells = || (0..).map(|column| Cell::new(column, 0)).zip(Color::ALL);
    cells().for_each(|(cell, _)| draw_floor_tile(painter, cell, &BoardStyle::COTTAGE));
    for (cell, color) in cells() {
        Figure::from(Content::Piece(Piece::Plain(color))).draw(painter, None, center_of(cell), Pose::AT_REST);
    }
}
