//! The on-screen keypad for entering a number.

use super::keyboard::{KeyPress, backspace};
use super::{editor_panel, key_button, pass_shortcut};
use crate::editing::{LevelChange, NumberField};
use crate::engine::{Key, Rect, TextStyle};
use crate::navigation::{Context, Dialog, Layer};
use crate::resources::{Art, Grouped, Phrase, text};
use crate::rules::match3::LevelSpec;
use crate::screens::editor::layout::KEY;
use crate::screens::editor::messages::EditorMessage;
use crate::screens::editor::tools::ToolSelection;
use crate::screens::editor::{EditorState, labels};
use crate::ui::{AnyMessage, MAIN_BUTTON, Painter, Panel, column, cut_top, narrowed, palette};
use glam::Vec2;
use std::ops::RangeInclusive;

const HEIGHT: f32 = 5.0 * KEY + 230.0;
const DIGIT: TextStyle = TextStyle::new(72.0, palette::TEXT);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadField {
    Level(NumberField),
    /// The moves of the fuses that are painted next.
    Fuse,
    /// The count of the element that is in hand.
    Count,
    /// The win percentage to tune for.
    Aim,
}

pub struct Keypad {
    field: KeypadField,
    title: Phrase,
    range: RangeInclusive<u64>,
    /// The label of the key that unsets the number, if it is optional.
    left_out: Option<Phrase>,
    value: Option<u64>,
    /// False until a key has been pressed, so that the first digit replaces the old value.
    is_typed: bool,
}

impl Keypad {
    pub(in crate::screens::editor) fn new(field: KeypadField, state: &EditorState, selection: &ToolSelection) -> Self {
        let spec = state.session.draft.spec();
        let (title, range, left_out, value) = match field {
            KeypadField::Fuse => {
                (text::EDITOR_FUSE_LENGTH, 1..=LevelSpec::MAX_FUSE.into(), None, Some(selection.fuse.into()))
            }
            KeypadField::Aim => (text::EDITOR_AIM_FOR, 1..=100, None, Some(state.aim.into())),
            KeypadField::Count => {
                let held = selection.held_element();
                let (least, most) = held.map_or((0, 0), |held| held.kind.counts().into_inner());
                (text::EDITOR_COUNT, least.into()..=most.into(), None, held.map(|held| held.count.into()))
            }
            KeypadField::Level(number) => {
                let left_out = number.may_be_left_out(spec).then(|| labels::left_out(number));
                (labels::number(number, spec), number.range(), left_out, number.of(spec))
            }
        };
        Self { field, title, range, left_out, value, is_typed: false }
    }

    fn type_in(&mut self, key_press: KeyPress, cx: &mut Context) {
        let so_far = if self.is_typed { self.value.unwrap_or(0) } else { 0 };
        self.value = match key_press {
            KeyPress::Letter(letter) => match letter.to_digit(10) {
                Some(digit) => Some(so_far.saturating_mul(10).saturating_add(digit.into())),
                None => return,
            },
            KeyPress::Backspace => Some(self.value.unwrap_or(0) / 10),
            KeyPress::Clear => return self.finish(None, cx),
            KeyPress::Done => return self.finish(self.value, cx),
            KeyPress::Shift | KeyPress::Symbols | KeyPress::Paste | KeyPress::Prompt => return,
        };
        self.is_typed = true;
    }

    fn allows(&self, value: Option<u64>) -> bool {
        value.is_none_or(|value| self.range.contains(&value))
    }

    fn finish(&self, value: Option<u64>, cx: &mut Context) {
        if !self.allows(value) {
            return match *self.range.end() {
                u64::MAX => cx.refuse(text::EditorAtLeast { least: self.range.start() }),
                most => cx.refuse(text::EditorFromTo { least: self.range.start(), most: Grouped(most) }),
            };
        }
        cx.close_with(match self.field {
            KeypadField::Level(number) => EditorMessage::Change(LevelChange::Number(number, value)),
            KeypadField::Fuse => EditorMessage::FuseLength(value.unwrap_or(1) as u16),
            KeypadField::Count => EditorMessage::Count(value.unwrap_or(1) as u8),
            KeypadField::Aim => EditorMessage::SetAim(value.unwrap_or(1) as u32),
        });
    }
}

impl Keypad {
    fn draw(&self, painter: &mut Painter, mut area: Rect) {
        let display = cut_top(&mut area, KEY + 24.0).grown(-10.0);
        painter.panel(Art::Bubble, display);
        let style = TextStyle::new(88.0, if self.is_typed { palette::TEXT } else { palette::SOFT_TEXT }).within(640.0);
        match (self.value, self.left_out) {
            (None, Some(word)) => painter.text(word, display.center(), style),
            (value, _) => painter.text(Grouped(value.unwrap_or(0)), display.center(), style),
        }
        for keys in ["123", "456", "789", "-0<"] {
            let row = cut_top(&mut area, KEY);
            for (index, letter) in keys.chars().enumerate() {
                let place = column(row, index, 3);
                match (letter, self.left_out) {
                    ('<', _) => backspace(painter, KeyPress::Backspace, place),
                    ('-', None) => {}
                    ('-', Some(word)) => key_button(painter, KeyPress::Clear, word, place, |painter| {
                        painter.text(word, Vec2::ZERO, TextStyle::new(52.0, palette::TEXT).within(200.0));
                    }),
                    _ => key_button(painter, KeyPress::Letter(letter), letter, place, |painter| {
                        painter.text(letter, Vec2::ZERO, DIGIT)
                    }),
                }
            }
        }
        painter.pill_button(KeyPress::Done, Rect::around(area.center(), MAIN_BUTTON), Art::PillGreen, text::OK);
    }
}

impl Dialog for Keypad {
    fn layout(&self, panel: &mut Panel) {
        editor_panel(panel, self.title, HEIGHT, |painter, area| self.draw(painter, narrowed(area, 720.0)));
    }
}

impl Layer for Keypad {
    /// A number that has been typed is kept, if it is allowed.
    fn on_back(&mut self, cx: &mut Context) -> bool {
        let is_kept = self.is_typed && self.allows(self.value);
        if is_kept {
            self.finish(self.value, cx);
        }
        is_kept
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(&key_press) = message.get::<KeyPress>() else { return false };
        self.type_in(key_press, cx);
        true
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if key == Key::Shortcut('s') {
            self.finish(self.value, cx);
            // If the number is out of range, the save shortcut is not passed on.
            return !self.allows(self.value) || pass_shortcut(key, cx);
        }
        let Some(key_press) = KeyPress::of(key) else { return false };
        self.type_in(key_press, cx);
        true
    }
}
