//! The dialog after a win, or after a game that was played for its score.

use super::{BODY, CAPTION, EndingButtons, HEADING, Stars, draw_prize, frame, onlookers, panel, watched_bounds};
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle};
use crate::progress::Wallet;
use crate::screens::art::Art;
use crate::screens::painter::Painter;
use crate::screens::title::Title;
use crate::screens::words::{self, Grouped};
use crate::screens::{Command, Context, Dialog, Screen, friends, palette};
use glam::vec2;

const STAR_ROOM: f32 = 290.0;
const WELL_ROOM: f32 = 180.0;
const NOTE_ROOM: f32 = 70.0;

pub struct Victory {
    title: Title,
    score: u64,
    /// `None` in a game that was played for its score.
    stars: Option<Stars>,
    onward: Onward,
    prize: Wallet,
    is_unranked: bool,
    earlier_best: u64,
    is_seen: bool,
    opened: Seconds,
}

/// What its main button offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Onward {
    Next,
    PlayAgain,
    WatchAgain,
    YourTurn,
}

impl Victory {
    pub fn new(title: Title, score: u64, stars: u8, onward: Onward) -> Self {
        Self { stars: Some(Stars::new(stars)), onward, ..Self::for_score(title, score, 0) }
    }

    pub fn for_score(title: Title, score: u64, earlier_best: u64) -> Self {
        let (title, prize) = (title.unlabelled(), Wallet::EMPTY);
        Self {
            title,
            score,
            stars: None,
            onward: Onward::PlayAgain,
            prize,
            is_unranked: false,
            earlier_best,
            is_seen: false,
            opened: 0.0,
        }
    }

    pub fn earning(self, prize: Wallet, is_unranked: bool) -> Self {
        Self { prize, is_unranked, ..self }
    }

    /// For a result that has come back from under a card: its stars do not arrive again.
    pub fn seen_before(self, is_seen: bool) -> Self {
        Self { is_seen, ..self }
    }

    fn panel(&self) -> Rect {
        let has_note = self.is_unranked || self.stars.is_none();
        let extras =
            [(self.stars.is_some(), STAR_ROOM), (self.prize != Wallet::EMPTY, WELL_ROOM), (has_note, NOTE_ROOM)];
        panel(700.0 + extras.into_iter().map(|(is_there, room)| if is_there { room } else { 0.0 }).sum::<f32>())
    }

    fn draw_heading(&self, painter: &mut Painter) {
        let title = match self.onward {
            _ if self.stars.is_none() && self.score > self.earlier_best => words::NEW_BEST,
            _ if self.stars.is_none() => words::GOOD_GAME,
            Onward::YourTurn => words::THATS_HOW,
            _ => words::WELL_DONE,
        };
        onlookers(painter, self.panel(), true, self.opened);
        frame(painter, self.panel(), Art::PillRed, title);
        match self.stars {
            Some(_) => painter.text(words::COMPLETE.with(self.title), vec2(0.0, 156.0), HEADING),
            None => painter.text(self.title, vec2(0.0, 156.0), HEADING),
        }
    }

    fn draw_buttons(&self, painter: &mut Painter) {
        let main = match self.onward {
            Onward::Next => (Command::Next, words::NEXT),
            Onward::PlayAgain => (Command::Retry, words::AGAIN),
            Onward::WatchAgain => (Command::Restart, words::AGAIN),
            Onward::YourTurn => (Command::Restart, words::YOUR_TURN),
        };
        let retry = matches!(self.onward, Onward::Next | Onward::YourTurn).then_some(Command::Retry);
        let share = (self.prize != Wallet::EMPTY && !self.is_unranked).then_some(Command::Share);
        EndingButtons { main, retry, share }.draw(painter, self.panel());
    }
}

impl Dialog for Victory {
    fn bounds(&self) -> Rect {
        watched_bounds(self.panel())
    }
}

impl Screen for Victory {
    fn enter(&mut self, cx: &mut Context) {
        const LONG_AGO: Seconds = 60.0;
        self.opened = if self.is_seen { cx.now() - LONG_AGO } else { cx.now() };
    }

    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        self.stars.iter_mut().filter(|_| !self.is_seen).for_each(|stars| stars.ring(self.opened, cx));
    }

    fn draw(&self, painter: &mut Painter) {
        self.draw_heading(painter);
        let mut top = 204.0;
        if let Some(stars) = &self.stars {
            stars.draw(painter, vec2(0.0, 342.0), self.opened);
            top += STAR_ROOM;
        }
        painter.text(words::SCORE, vec2(0.0, top + 44.0), TextStyle { size: 50.0, ..CAPTION });
        let uncounted = 1.0 - Ease::Out.at(painter.progress(Span::new(self.opened, 1.0)));
        let score = self.score - ((self.score as f64 * f64::from(uncounted)) as u64).min(self.score);
        let style = TextStyle::new(132.0, palette::GOLD).outlined(palette::ON_PANEL).within(700.0);
        painter.text(Grouped(score), vec2(0.0, top + 144.0), style);
        top += 236.0;
        if self.prize != Wallet::EMPTY {
            draw_prize(painter, vec2(0.0, top + 78.0), self.prize);
            top += WELL_ROOM;
        }
        if self.stars.is_none() {
            painter.text(words::BEST_IS.with(Grouped(self.earlier_best.max(self.score))), vec2(0.0, top + 20.0), BODY);
        } else if self.is_unranked {
            painter.text(words::SHOWN_WIN, vec2(0.0, top + 20.0), CAPTION);
        }
        self.draw_buttons(painter);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        if command == Command::Share {
            friends::share_card(cx);
        }
        command == Command::Share
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        cx.leave();
        true
    }
}
