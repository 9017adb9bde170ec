//! The list of settings.

use super::accessibility::Accessibility;
use super::languages::LanguageList;
use super::licences::Licences;
use super::performance::Performance;
use super::privacy::Privacy;
use super::rows::{SETTING_ROW, choice_row, page_row, volume_row};
use super::your_save::YourSave;
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::{Settings, Speed};
use crate::resources::{Art, Phrase, Sound, text};
use crate::ui::{AnyMessage, HALF_BUTTON, Message, Painter, Panel, ScrollList, half_button_area, palette, switch_look};
use glam::{Vec2, vec2};

/// With less of a gap, the Left key would leave a volume row for the row below.
const ROW_HEIGHT: f32 = SETTING_ROW.y + 7.0;
/// With more rows than this the list scrolls, so that the panel never shrinks its buttons to fit a phone.
const MOST_ROWS: usize = 8;
/// A list that scrolls ends in the middle of a row, to show that there is more.
const ROWS_IN_SCROLLING_VIEW: f32 = 7.6;
/// Smaller than a pill's usual lettering, so that long names and short ones come out the same size.
const PAGE_LABEL: TextStyle = TextStyle::new(54.0, Tint::WHITE).outlined(palette::ON_WOOD).within(310.0);

/// The rows from top to bottom. Each draws itself round the point that it is given.
const ROWS: &[fn(&mut Painter, Vec2, Settings)] = {
    use SettingsMessage::*;
    &[
        |painter, at, now| volume_row(painter, at, Music, Art::IconMusic, text::MUSIC, now.music),
        |painter, at, now| volume_row(painter, at, Effects, Art::IconSound, text::EFFECTS, now.effects),
        |painter, at, now| choice_row(painter, at, Haptics, Art::IconHaptics, text::HAPTICS, switch_look(now.haptics)),
        |painter, at, now| choice_row(painter, at, Hints, Art::IconHint, text::HINTS, switch_look(now.hints)),
        |painter, at, _| page_row(painter, at, Accessibility, Art::IconEye, text::ACCESSIBILITY),
        |painter, at, now| {
            let value = switch_look(now.reduced_motion);
            choice_row(painter, at, ReducedMotion, Art::IconMotion, text::REDUCED_MOTION, value);
        },
        |painter, at, now| {
            let value = (Art::PillBlue, text::speed(now.speed));
            choice_row(painter, at, NextSpeed, Art::IconSpeed, text::SPEED, value);
        },
        |painter, at, now| {
            let value = (Art::PillBlue, text::language(now.language));
            choice_row(painter, at, Languages, Art::IconLanguage, text::LANGUAGE, value);
        },
        |painter, at, now| {
            let value = switch_look(now.opens_everything);
            choice_row(painter, at, OpenEverything, Art::IconEye, text::OPEN_EVERYTHING, value);
        },
    ]
};

pub struct SettingsMenu {
    settings: Settings,
    list: ScrollList,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsMessage {
    /// Changes the volume by this many steps.
    Music(i8),
    Effects(i8),
    Haptics,
    Hints,
    Accessibility,
    ReducedMotion,
    NextSpeed,
    Languages,
    OpenEverything,
    BatterySaver,
    Profiler,
    YourSave,
    Licences,
    Performance,
    Privacy,
}

impl Message for SettingsMessage {
    fn repeats(&self) -> bool {
        matches!(self, Self::Music(_) | Self::Effects(_) | Self::NextSpeed)
    }
}

impl Default for SettingsMenu {
    fn default() -> Self {
        let mut list = ScrollList::new(ROW_HEIGHT, 0.0);
        list.set_size(ROWS.len(), list_height(), 0.0);
        Self { settings: Settings::default(), list }
    }
}

fn list_height() -> f32 {
    ROW_HEIGHT * if ROWS.len() > MOST_ROWS { ROWS_IN_SCROLLING_VIEW } else { ROWS.len() as f32 }
}

impl Dialog for SettingsMenu {
    fn layout(&self, panel: &mut Panel) {
        use SettingsMessage::*;
        panel.title(Art::PillBlue, text::SETTINGS);
        panel.gap(6.0);
        panel.row(list_height(), |painter, area| {
            // The list is wider than its rows, so that it does not cut off the focus ring.
            let area = area.inset(Insets::new(0.0, -20.0, 0.0, -20.0));
            self.list.draw(painter, area, |painter, index, row| ROWS[index](painter, row.center(), self.settings));
            self.list.draw_thumb(painter, Rect::new(area.max.x, area.min.y + 50.0, 0.0, area.size().y - 100.0));
        });
        panel.gap(4.0);
        page_buttons(panel, [(YourSave, text::YOUR_SAVE), (Licences, text::LICENCES)]);
        page_buttons(panel, [(Performance, text::PERFORMANCE), (Privacy, text::PRIVACY)]);
        panel.gap(32.0);
        panel.close_button(Nav::Close);
    }
}

fn page_buttons(panel: &mut Panel, pages: [(SettingsMessage, Phrase); 2]) {
    panel.row(HALF_BUTTON.y, |painter, row| {
        for ((message, label), side) in pages.into_iter().zip([-1.0, 1.0]) {
            painter.button(message, label, half_button_area(row, side), |painter| {
                painter.pill(Art::PillWood, Rect::around(Vec2::ZERO, HALF_BUTTON));
                painter.text(label, vec2(0.0, -9.0), PAGE_LABEL);
            });
        }
    });
}

impl Layer for SettingsMenu {
    fn refresh(&mut self, cx: &Context) {
        self.settings = cx.save().settings;
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(&message) = message.get::<SettingsMessage>() else { return false };
        let turn = |volume: &mut u8, step| *volume = volume.saturating_add_signed(step).min(Settings::MAX_VOLUME);
        let settings = cx.account.settings_mut();
        match message {
            SettingsMessage::Music(step) => turn(&mut settings.music, step),
            SettingsMessage::Effects(step) => {
                turn(&mut settings.effects, step);
                cx.play(Sound::Cascade);
            }
            SettingsMessage::Haptics => settings.haptics = !settings.haptics,
            SettingsMessage::Hints => settings.hints = !settings.hints,
            SettingsMessage::Accessibility => cx.show(Accessibility::default()),
            SettingsMessage::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            SettingsMessage::NextSpeed => {
                settings.speed = next(settings.speed, [Speed::Slow, Speed::Normal, Speed::Fast])
            }
            SettingsMessage::Languages => cx.show(LanguageList::default()),
            SettingsMessage::OpenEverything if settings.opens_everything => settings.opens_everything = false,
            SettingsMessage::OpenEverything => {
                settings.opens_everything = true;
                cx.toast(text::EVERYTHING_IS_OPEN);
            }
            SettingsMessage::BatterySaver => settings.battery_saver = !settings.battery_saver,
            SettingsMessage::Profiler => settings.profiler = !settings.profiler,
            SettingsMessage::YourSave if !cx.is_whole_game() => cx.refuse(text::NOT_KEPT),
            SettingsMessage::YourSave => cx.show(YourSave::default()),
            SettingsMessage::Licences => cx.show(Licences::new(&cx.assets, cx.display_options().text_scale)),
            SettingsMessage::Performance => cx.show(Performance::default()),
            SettingsMessage::Privacy => cx.show(Privacy),
        }
        true
    }

    fn scroll_list(&mut self) -> Option<(&mut ScrollList, f32)> {
        Some((&mut self.list, 1.0))
    }
}

/// The choice after `current`, or the first if that was the last.
pub(super) fn next<T: Copy + PartialEq>(current: T, choices: impl IntoIterator<Item = T>) -> T {
    let choices: Vec<T> = choices.into_iter().collect();
    let index = choices.iter().position(|&choice| choice == current);
    choices[index.map_or(0, |index| (index + 1) % choices.len())]
}
