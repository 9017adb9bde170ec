//! The dialog after a puzzle is won or lost.

use super::{Command as Own, words};
use crate::engine::{Rect, Seconds};
use crate::progress::honeycomb::Slot;
use crate::progress::{Wallet, prices};
use crate::rules::honeycomb::{Game, Status};
use crate::screens::art::Art;
use crate::screens::dialogs::{
    BODY, CAPTION, EndingButtons, HEADING, INSIDE, Stars, draw_prize, frame, onlookers, panel, watched_bounds,
};
use crate::screens::painter::Painter;
use crate::screens::words::{self as common, Filled, Phrase};
use crate::screens::{Command, Context, Dialog, Screen, Sound};
use glam::vec2;

pub type Title = Filled<Phrase, usize>;

pub struct Ending {
    game: Game,
    title: Title,
    /// Only a shipped puzzle has these.
    earnings: Option<(Wallet, Option<Slot>)>,
    stars: Stars,
    opened: Seconds,
}

impl Ending {
    pub(super) fn new(game: Game, title: Title, now: Seconds) -> Self {
        Self { game, title, earnings: None, stars: Stars::new(game.stars()), opened: now }
    }

    pub(super) fn earning(self, prize: Wallet, next: Option<Slot>) -> Self {
        Self { earnings: self.is_won().then_some((prize, next)), ..self }
    }

    fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    fn panel(&self) -> Rect {
        panel(match self.earnings {
            Some((Wallet::EMPTY, _)) => 960.0,
            Some(_) => 1080.0,
            None if self.is_won() => 880.0,
            None => 700.0,
        })
    }

    fn draw_win(&self, painter: &mut Painter) {
        painter.text(common::COMPLETE.with(self.title), vec2(0.0, 156.0), HEADING);
        self.stars.draw(painter, vec2(0.0, 342.0), self.opened);
        painter.text(words::TAPS_AND_PAR.with(self.game.taps()).with(self.game.par()), vec2(0.0, 556.0), HEADING);
        match self.earnings {
            Some((Wallet::EMPTY, _)) => {
                let wanted = prices::STARS_A_KEY - painter.save.honeycomb.all_stars() % prices::STARS_A_KEY;
                painter.text(words::STARS_TO_KEY.with(wanted), vec2(0.0, 638.0), CAPTION);
            }
            Some((prize, _)) => draw_prize(painter, vec2(0.0, 704.0), prize),
            None => {}
        }
    }
}

impl Dialog for Ending {
    fn bounds(&self) -> Rect {
        watched_bounds(self.panel())
    }
}

impl Screen for Ending {
    fn enter(&mut self, cx: &mut Context) {
        cx.play(if self.is_won() { Sound::Win } else { Sound::Lose });
    }

    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        self.stars.ring(self.opened, cx);
    }

    fn draw(&self, painter: &mut Painter) {
        let panel = self.panel();
        onlookers(painter, panel, self.is_won(), self.opened);
        if self.is_won() {
            frame(painter, panel, Art::PillRed, common::WELL_DONE);
            self.draw_win(painter);
        } else {
            frame(painter, panel, Art::PillBlue, words::OUT_OF_TAPS);
            painter.text(self.title, vec2(0.0, 170.0), HEADING);
            painter.paragraph(words::TEN_OVER, Rect::new(-INSIDE / 2.0, 230.0, INSIDE, 180.0), BODY);
        }
        let main = match self.earnings {
            Some((_, Some(next))) => (Command::InHoneycomb(Own::Play(next)), common::NEXT),
            Some((_, None)) => (Command::Quit, words::PUZZLES),
            None => (Command::Retry, common::AGAIN),
        };
        EndingButtons { main, retry: self.earnings.map(|_| Command::Retry), share: None }.draw(painter, panel);
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        cx.leave();
        true
    }
}
