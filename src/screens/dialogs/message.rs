//! Something to be told, or to be asked.

use super::{BODY, CAPTION, HALF_APART, HALF_BUTTON, INSIDE, MAIN_BUTTON, bounds, frame, panel};
use crate::engine::{Batch, Rect, Seconds, TextStyle};
use crate::screens::art::Art;
use crate::screens::painter::Painter;
use crate::screens::words::{self, Phrase, Wording};
use crate::screens::{Command, Context, Dialog, Screen, motion};
use glam::vec2;

const TOP: f32 = 140.0;
const DETAIL: TextStyle = TextStyle { size: 38.0, ..CAPTION };
const TALLEST_TEXT: f32 = 640.0;

pub struct Message {
    title: Phrase,
    text: Box<dyn Wording>,
    detail: String,
    /// The label for agreeing, and what is then obeyed.
    answer: Option<(Phrase, Command)>,
    is_grave: bool,
    /// What a yes shares.
    shared: Option<String>,
    /// Of the text and of the detail.
    heights: [f32; 2],
}

impl Message {
    pub fn new(title: Phrase, text: impl Wording + 'static) -> Self {
        Self {
            title,
            text: Box::new(text),
            detail: String::new(),
            answer: None,
            is_grave: false,
            shared: None,
            heights: [0.0; 2],
        }
    }

    /// Asks before a game is left. `loss` says what would go.
    pub fn before_quitting(loss: Phrase) -> Self {
        Self::new(words::QUIT, loss).gravely().asking(words::QUIT, Command::Leave)
    }

    pub fn before_restart(loss: Phrase) -> Self {
        Self::new(words::RESTART, loss).gravely().asking(words::RESTART, Command::RestartAnyway)
    }

    /// Adds small print, such as the place and cause of an error.
    pub fn detailed(self, detail: impl ToString) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    /// Makes it a question. On a yes it closes, and `command` goes to what lay under it.
    pub fn asking(self, yes: Phrase, command: Command) -> Self {
        Self { answer: Some((yes, command)), ..self }
    }

    /// Makes it an offer to share `text`.
    pub fn sharing(self, text: String) -> Self {
        Self { shared: Some(text), ..self.asking(words::SHARE, Command::Yes) }
    }

    /// For what cannot be undone: the yes is red, and Enter does not press it.
    pub fn gravely(self) -> Self {
        Self { is_grave: true, ..self }
    }

    fn panel(&self) -> Rect {
        panel(TOP + self.heights[0] + self.heights[1] + 320.0)
    }
}

impl Dialog for Message {
    fn bounds(&self) -> Rect {
        bounds(self.panel())
    }

    fn shyness(&self) -> Seconds {
        if self.is_grave { motion::SECOND_THOUGHT } else { motion::DIALOG }
    }
}

impl Screen for Message {
    fn resize(&mut self, cx: &Context) {
        let mut nowhere = Batch::with_capacity(0);
        let painter = cx.painter(&mut nowhere);
        let text = painter.paragraph_height(self.text.spelled(cx.language()), BODY.size, INSIDE);
        let detail = painter.paragraph_height(&self.detail, DETAIL.size, INSIDE);
        self.heights =
            [text + 20.0, if detail > 0.0 { detail + 30.0 } else { 0.0 }].map(|height| height.min(TALLEST_TEXT));
    }

    fn draw(&self, painter: &mut Painter) {
        let [text, detail] = self.heights;
        frame(painter, self.panel(), if self.is_grave { Art::PillRed } else { Art::PillBlue }, self.title);
        painter.paragraph(self.text.spelled(painter.cx.language()), Rect::new(-INSIDE / 2.0, TOP, INSIDE, text), BODY);
        painter.paragraph(&self.detail, Rect::new(-INSIDE / 2.0, TOP + text, INSIDE, detail), DETAIL);
        let row = self.panel().max.y - 190.0;
        let Some((yes, _)) = self.answer else {
            return painter.pill_button(
                Command::Close,
                Rect::around(vec2(0.0, row), MAIN_BUTTON),
                Art::PillGreen,
                words::OK,
            );
        };
        let half = |side: f32| Rect::around(vec2(side * HALF_APART, row), HALF_BUTTON);
        painter.pill_button(Command::Close, half(-1.0), Art::PillWood, words::CANCEL);
        painter.pill_button(Command::Yes, half(1.0), if self.is_grave { Art::PillRed } else { Art::PillGreen }, yes);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        let Some((_, agreed)) = self.answer.filter(|_| command == Command::Yes) else { return false };
        cx.close();
        match self.shared.take() {
            Some(text) => cx.share(text),
            None => cx.obey(agreed),
        }
        true
    }
}
