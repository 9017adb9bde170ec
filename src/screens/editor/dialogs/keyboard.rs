//! The dialog in which a name or a sentence is typed.
//!
//! A phone or a web page opens a text field of its own over it. A desktop has a real keyboard and an input method, and
//! the dialog draws keys for whoever has only the mouse.

use super::{editor_panel, key_button, pass_shortcut};
use crate::editing::{Brush, TextField};
use crate::engine::{Key, Rect, TextStyle};
use crate::navigation::{Context, Dialog, Layer, PlatformRequest, TextInput, TextPrompt};
use crate::resources::{Art, Localize, Phrase, Sound, text};
use crate::screens::editor::layout::{KEY, key_at};
use crate::screens::editor::messages::EditorMessage;
use crate::screens::editor::tools::EditorTool;
use crate::screens::editor::{SharedState, labels};
use crate::ui::{AnyMessage, Message, Painter, Panel, cut_top, half_button_area, palette};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

const ACROSS: usize = 6;
const FIELD: f32 = 220.0;
const KEYS: f32 = 6.0 * KEY;
const BUTTONS: f32 = 190.0;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz-'.!";
const SYMBOLS: &str = "1234567890,?:;\"&()+=*/%#@_-'.!";
const LETTER: TextStyle = TextStyle::new(70.0, palette::TEXT).within(112.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPress {
    Letter(char),
    Backspace,
    Clear,
    Shift,
    Symbols,
    Paste,
    /// Opens the system's text field.
    Prompt,
    Done,
}

impl Message for KeyPress {
    fn repeats(&self) -> bool {
        matches!(self, Self::Letter(_) | Self::Backspace)
    }
}

impl KeyPress {
    pub(super) fn of(key: Key) -> Option<Self> {
        match key {
            Key::Letter(letter) => Some(Self::Letter(letter)),
            Key::Backspace => Some(Self::Backspace),
            Key::Shortcut('v') => Some(Self::Paste),
            _ => None,
        }
    }
}

/// The result of a keyboard that has no draft to write to.
#[derive(Clone, Debug, PartialEq)]
pub struct Typed(pub String);

impl Message for Typed {}

pub struct Keyboard {
    /// The editor whose draft gets the text. Without one, the text is sent as [`Typed`].
    state: Option<SharedState>,
    text: TextField,
    typed: String,
    /// What an input method has not yet finished. It is shown after `typed`.
    composing: String,
    has_keys: bool,
    /// Whether Shift is on, which inverts the automatic case of the next letter.
    is_shifted: bool,
    shows_symbols: bool,
}

impl Keyboard {
    pub(in crate::screens::editor) fn open(state: SharedState, text: TextField, cx: &mut Context) {
        let typed = text.of(state.borrow().session.draft.spec()).map(str::to_owned);
        if text == TextField::Lesson && typed.is_none() {
            cx.close();
            return cx.send(EditorMessage::Take(EditorTool::Brush(Brush::Lesson)));
        }
        Self::show(Some(state), text, typed.unwrap_or_default(), cx);
    }

    pub fn ask_for_name(name: String, cx: &mut Context) {
        Self::show(None, TextField::Name, name, cx);
    }

    fn show(state: Option<SharedState>, text: TextField, typed: String, cx: &mut Context) {
        let has_keys = !cx.system.has_text_prompt;
        cx.show(Self {
            state,
            text,
            typed,
            composing: String::new(),
            has_keys,
            is_shifted: false,
            shows_symbols: false,
        });
        if !has_keys {
            cx.send(KeyPress::Prompt);
        }
    }

    /// Adds as much of `text` as there is room for, on one line.
    fn append(&mut self, text: &str, cx: &mut Context) {
        let room = self.text.longest().saturating_sub(self.typed.chars().count());
        let mut on_one_line = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        self.typed.extend(on_one_line.by_ref().take(room));
        if on_one_line.next().is_some() {
            cx.refuse(text::EditorTextCut { count: self.text.longest() });
        }
    }

    /// Each word of a name begins with a capital, and so does a sentence.
    fn is_capital(&self) -> bool {
        let is_usual = match self.text {
            TextField::Name => self.typed.is_empty() || self.typed.ends_with(' '),
            TextField::Lesson => {
                self.typed.is_empty() || [". ", "! ", "? "].iter().any(|end| self.typed.ends_with(end))
            }
            TextField::Id => false,
        };
        is_usual != self.is_shifted
    }

    fn write_to_draft(&self) {
        if let Some(state) = &self.state {
            state.borrow_mut().session.draft.write(self.text, &self.typed);
        }
    }

    fn type_in(&mut self, key_press: KeyPress, cx: &mut Context) {
        match key_press {
            KeyPress::Letter(_) if self.typed.chars().count() >= self.text.longest() => cx.play(Sound::Refuse),
            KeyPress::Letter(letter) => {
                self.typed.push(letter);
                self.is_shifted = false;
            }
            KeyPress::Backspace => drop(self.typed.pop()),
            KeyPress::Clear => self.typed.clear(),
            KeyPress::Shift => self.is_shifted ^= true,
            KeyPress::Symbols => self.shows_symbols ^= true,
            KeyPress::Paste => cx.paste(),
            KeyPress::Prompt => {
                let [title, ok] =
                    [labels::text_field(self.text), text::OK].map(|words| words.localized(cx.language()).to_string());
                cx.send(PlatformRequest::PromptForText(TextPrompt { title, text: self.typed.clone(), ok }));
            }
            KeyPress::Done => {
                if self.text != TextField::Id && !cx.assets.font.covers(&self.typed) {
                    cx.toast(text::EDITOR_NO_LETTERING);
                }
                self.write_to_draft();
                cx.close();
            }
        }
    }

    fn draw_controls(&self, painter: &mut Painter, row: Rect) {
        let key = |index| key_at(row, index, ACROSS);
        control(painter, KeyPress::Shift, text::EDITOR_SHIFT, key(0), |painter| {
            painter.add(painter.sprite(Art::IconBack, vec2(0.0, -4.0), 66.0).turned(FRAC_PI_2));
        });
        let other_keys = if self.shows_symbols { "abc" } else { "123" };
        key_button(painter, KeyPress::Symbols, other_keys, key(1), |painter| {
            painter.text(other_keys, Vec2::ZERO, TextStyle { size: 52.0, ..LETTER });
        });
        key_button(
            painter,
            KeyPress::Letter(' '),
            text::EDITOR_SPACE,
            Rect { min: key(2).min, max: key(3).max },
            |painter| {
                painter.fill(Art::Solid, Rect::around(vec2(0.0, 20.0), vec2(150.0, 9.0)), palette::TEXT);
            },
        );
        control(painter, KeyPress::Clear, text::EDITOR_CLEAR, key(4), |painter| {
            painter.art(Art::EditBin, vec2(0.0, -4.0), 66.0)
        });
        backspace(painter, KeyPress::Backspace, key(5));
    }
}

fn control(painter: &mut Painter, message: impl Message, label: Phrase, area: Rect, face: impl FnOnce(&mut Painter)) {
    painter.button(message, label, area, |painter| {
        painter.art(Art::RoundBlue, Vec2::ZERO, 124.0);
        face(painter);
    });
}

pub fn backspace(painter: &mut Painter, message: impl Message, area: Rect) {
    control(painter, message, text::EDITOR_BACKSPACE, area, |painter| {
        painter.art(Art::EditBackspace, vec2(-2.0, -4.0), 72.0)
    });
}

impl Keyboard {
    fn draw_field(&self, painter: &mut Painter, field: Rect) {
        painter.panel(Art::Bubble, field);
        let style = TextStyle::new(if self.text == TextField::Lesson { 44.0 } else { 64.0 }, palette::TEXT);
        painter.paragraph(format_args!("{}{}|", self.typed, self.composing), field.grown(-18.0), style);
    }

    fn draw_keys(&self, painter: &mut Painter, mut area: Rect) {
        let letters = cut_top(&mut area, KEYS - KEY);
        for (index, letter) in if self.shows_symbols { SYMBOLS } else { LETTERS }.chars().enumerate() {
            let letter = if self.is_capital() { letter.to_ascii_uppercase() } else { letter };
            let face = |painter: &mut Painter| painter.text(letter, Vec2::ZERO, LETTER);
            key_button(painter, KeyPress::Letter(letter), letter, key_at(letters, index, ACROSS), face);
        }
        self.draw_controls(painter, area);
    }

    fn draw(&self, painter: &mut Painter, mut area: Rect) {
        let field = cut_top(&mut area, FIELD).grown(-10.0);
        if self.has_keys {
            self.draw_field(painter, field);
            self.draw_keys(painter, cut_top(&mut area, KEYS));
        } else {
            let face = |painter: &mut Painter| self.draw_field(painter, Rect::around(Vec2::ZERO, field.size()));
            painter.button(KeyPress::Prompt, labels::text_field(self.text), field, face);
        }
        for (key_press, side, art, label) in [
            (KeyPress::Paste, -1.0, Art::PillWood, text::EDITOR_PASTE),
            (KeyPress::Done, 1.0, Art::PillGreen, text::OK),
        ] {
            let place = half_button_area(area, side).moved(vec2(0.0, 6.0));
            painter.pill_button(key_press, place, art, label);
        }
    }
}

impl Dialog for Keyboard {
    fn layout(&self, panel: &mut Panel) {
        let height = FIELD + BUTTONS + if self.has_keys { KEYS } else { 0.0 };
        editor_panel(panel, labels::text_field(self.text), height, |painter, area| self.draw(painter, area));
    }

    /// What was typed is kept however the keyboard is left.
    fn on_close(&mut self, cx: &mut Context) {
        self.write_to_draft();
        if self.state.is_none() {
            cx.send(Typed(self.typed.clone()));
        }
    }
}

impl Layer for Keyboard {
    fn on_background(&mut self, _: &mut Context) {
        self.write_to_draft();
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(&key_press) = message.get::<KeyPress>() else { return false };
        self.type_in(key_press, cx);
        true
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if key == Key::Shortcut('s') {
            self.type_in(KeyPress::Done, cx);
            return pass_shortcut(key, cx);
        }
        let key_press = if key == Key::Delete { Some(KeyPress::Clear) } else { KeyPress::of(key) };
        let Some(key_press) = key_press else { return false };
        self.type_in(key_press, cx);
        true
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        self.append(text.trim(), cx);
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn on_text(&mut self, input: TextInput, cx: &mut Context) {
        self.composing.clear();
        match input {
            TextInput::Composing(text) => self.composing.extend(text.chars().take(self.text.longest())),
            TextInput::Composed(text) => self.append(&text, cx),
            TextInput::Prompted(text) => {
                self.typed.clear();
                self.append(text.trim(), cx);
                self.type_in(KeyPress::Done, cx);
            }
        }
    }
}
