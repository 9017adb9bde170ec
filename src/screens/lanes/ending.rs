//! The dialog after a win or a loss.

use super::words;
use crate::engine::{Rect, Seconds};
use crate::progress::Wallet;
use crate::screens::art::Art;
use crate::screens::dialogs::{EndingButtons, HEADING, draw_prize, frame, onlookers, panel, watched_bounds};
use crate::screens::painter::Painter;
use crate::screens::{Command, Context, Dialog, Screen, words as common};
use glam::vec2;

const PRIZE_ROOM: f32 = 180.0;

pub struct Ending {
    pub is_won: bool,
    pub prize: Wallet,
    /// The level that a win leads on to.
    pub next: Option<usize>,
    pub opened: Seconds,
}

impl Ending {
    fn panel(&self) -> Rect {
        panel(740.0 + if self.prize == Wallet::EMPTY { 0.0 } else { PRIZE_ROOM })
    }
}

impl Dialog for Ending {
    fn bounds(&self) -> Rect {
        watched_bounds(self.panel())
    }
}

impl Screen for Ending {
    fn draw(&self, painter: &mut Painter) {
        let (plate, title, news, pictures) = match self.is_won {
            true => (Art::PillRed, common::WELL_DONE, words::GARDEN_IS_SAFE, [Art::FoxgloveHappy, Art::MarigoldHappy]),
            false => (Art::PillBlue, words::MUNCHED, words::PEST_GOT_IN, [Art::Slug, Art::Caterpillar]),
        };
        onlookers(painter, self.panel(), self.is_won, self.opened);
        frame(painter, self.panel(), plate, title);
        painter.text(news, vec2(0.0, 166.0), HEADING);
        for (art, side) in pictures.into_iter().zip([-1.0, 1.0]) {
            painter.add(painter.sprite(art, vec2(side * 265.0, 336.0), 190.0).mirrored_if(side < 0.0));
        }
        painter.panel(Art::LaneBed, Rect::around(vec2(0.0, 342.0), vec2(330.0, 170.0)));
        for (art, x, width) in
            [(Art::LaneCarrot, -98.0, 72.0), (Art::LaneRadish, 98.0, 72.0), (Art::LaneCabbage, 0.0, 120.0)]
        {
            painter.art(
                if self.is_won { art } else { Art::FxLeaf },
                vec2(x, 334.0),
                if self.is_won { width } else { 56.0 },
            );
        }
        if self.prize != Wallet::EMPTY {
            draw_prize(painter, vec2(0.0, 540.0), self.prize);
        }
        let main = match self.next {
            Some(next) => (super::Command::Level(next).into(), common::NEXT),
            None => (Command::Restart, common::AGAIN),
        };
        EndingButtons { main, retry: self.next.map(|_| Command::Restart), share: None }.draw(painter, self.panel());
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        cx.leave();
        true
    }
}
