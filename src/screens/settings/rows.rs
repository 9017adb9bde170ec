//! The rows that settings are shown in.

use crate::engine::{Rect, TextStyle};
use crate::progress::Settings;
use crate::resources::{Art, Localize, Phrase, text};
use crate::ui::{Message, NodeRole, Painter, ROW_WIDTH, labelled_pill, meter, palette};
use glam::{Vec2, vec2};

pub const SETTING_ROW: Vec2 = vec2(ROW_WIDTH, 148.0);

/// A row that sends `message` when it is pressed, and shows the setting's value on a pill.
pub fn choice_row(
    painter: &mut Painter,
    center: Vec2,
    message: impl Message,
    icon: Art,
    label: Phrase,
    (pill, value): (Art, impl Localize),
) {
    painter.button(message, label, Rect::around(center, SETTING_ROW), |painter| {
        labelled_well(painter, icon, label, 320.0);
        labelled_pill(painter, pill, Rect::around(vec2(222.0, 3.0), vec2(290.0, 100.0)), value);
    });
}

/// A row that opens a page of settings.
pub fn page_row(painter: &mut Painter, center: Vec2, message: impl Message, icon: Art, label: Phrase) {
    painter.button(message, label, Rect::around(center, SETTING_ROW), |painter| {
        labelled_well(painter, icon, label, 490.0);
        painter.art(Art::RoundBlue, vec2(312.0, 2.0), 112.0);
        painter.art(Art::IconPlay, vec2(314.0, -3.0), 60.0);
    });
}

/// A meter between two buttons, which send `change(-1)` and `change(1)`.
pub fn volume_row<M: Message>(
    painter: &mut Painter,
    center: Vec2,
    change: fn(i8) -> M,
    icon: Art,
    label: Phrase,
    volume: u8,
) {
    painter.at(center, |painter| {
        labelled_well(painter, icon, label, 150.0);
        let fill = f32::from(volume) / f32::from(Settings::MAX_VOLUME);
        meter(painter, Rect::around(vec2(142.0, 0.0), vec2(226.0, 48.0)), fill);
        let level = text::ReaderOutOf { count: volume, most: Settings::MAX_VOLUME };
        painter.unseen(NodeRole::Counter, &level, Rect::around(vec2(142.0, 0.0), vec2(200.0, 48.0)));
        let area = |x| Rect::around(vec2(x, 0.0), Vec2::splat(SETTING_ROW.y));
        painter.disc_button(
            change(-1),
            text::Less { what: label },
            area(-34.0),
            [Art::RoundBlue, Art::IconMinus],
            112.0,
        );
        painter.disc_button(change(1), text::More { what: label }, area(312.0), [Art::RoundBlue, Art::IconPlus], 112.0);
    });
}

/// The icon at the left of a row whose middle is at `height`.
pub fn row_icon(painter: &mut Painter, icon: Art, height: f32) {
    painter.art(Art::RoundTeal, vec2(-320.0, height + 2.0), 96.0);
    painter.art(icon, vec2(-320.0, height - 2.0), 56.0);
}

/// Draws a row's background, icon and label, centred on the origin.
fn labelled_well(painter: &mut Painter, icon: Art, label: Phrase, label_width: f32) {
    painter.panel(Art::PanelWell, Rect::around(Vec2::ZERO, SETTING_ROW));
    row_icon(painter, icon, 0.0);
    let style = TextStyle::new(44.0, palette::TEXT).left().within(label_width);
    if painter.options.text_scale > 1.0 && label.localized(painter.options.language).contains(' ') {
        // Larger text needs a second line.
        painter.paragraph(label, Rect::new(-258.0, -70.0, label_width, 140.0), style);
    } else {
        painter.text(label, vec2(-258.0, 0.0), style);
    }
}
