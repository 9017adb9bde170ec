//! The dialog that the player sees if they ask for a wild level before it has been generated.

use crate::engine::{Seconds, Span};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, Phrase, text};
use crate::rules::match3::Level;
use crate::ui::{BODY, Panel};
use glam::vec2;

/// Sprout rocks for this long, which is far longer than any level takes.
const ROCKING: Seconds = 60.0;

type Then = dyn Fn(Level, &mut Context);

pub struct WildWait {
    number: usize,
    title: Phrase,
    then: Box<Then>,
    opened: Seconds,
}

impl WildWait {
    /// Gives wild level `number` to `then`: at once if it is ready, and otherwise when it is.
    pub fn for_level(title: Phrase, number: usize, then: impl Fn(Level, &mut Context) + 'static, cx: &mut Context) {
        match cx.wild_levels.get(number) {
            Some(level) => then(level.clone(), cx),
            None => cx.show(Self { number, title, then: Box::new(then), opened: cx.now() }),
        }
    }
}

impl Dialog for WildWait {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillGreen, self.title);
        panel.row(340.0, |painter, row| {
            let age = painter.progress(Span::new(self.opened, ROCKING)) * ROCKING as f32;
            let angle = if painter.reduces_motion() { 0.0 } else { 0.12 * (age * 7.0).sin() };
            painter.add(painter.sprite(Art::SproutAmazed, row.center() + vec2(90.0 * angle, 0.0), 280.0).turned(angle));
        });
        panel.paragraph(130.0, text::WILDS_GROWING, BODY);
        panel.close_button(Nav::Close);
    }

    fn on_close(&mut self, cx: &mut Context) {
        cx.wild_levels.awaited = None;
    }
}

impl Layer for WildWait {
    fn enter(&mut self, cx: &mut Context) {
        cx.wild_levels.awaited = Some(self.number);
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        if let Some(level) = cx.wild_levels.get(self.number).filter(|_| !paused).cloned() {
            cx.close();
            (self.then)(level, cx);
        }
    }

    fn next_change(&self, _: bool) -> Option<Seconds> {
        Some(0.0)
    }
}
