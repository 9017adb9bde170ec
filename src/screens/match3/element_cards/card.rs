//! The dialog that shows one element: a tiny board on which it works, and Fox's sentence about it.

use super::demo::Demo;
use super::topic::Topic;
use crate::engine::{Gesture, Insets, Seconds, TextStyle};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, text};
use crate::ui::{Panel, cut_left, palette, speech_bubble};
use crate::views::{Fox, Mood};
use glam::{Vec2, vec2};

pub struct ElementCard {
    pub topic: Topic,
    is_new: bool,
    demo: Demo,
}

impl ElementCard {
    pub fn open(topic: Topic, cx: &mut Context) {
        let Some(replay) = topic.demo() else { return };
        cx.show(Self { topic, is_new: !topic.is_met(cx), demo: Demo::new(replay, cx.now()) });
    }
}

impl Dialog for ElementCard {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, if self.is_new { text::SOMETHING_NEW } else { text::FOXS_CARDS });
        panel.gap(10.0);
        panel.row(540.0, |painter, row| self.demo.draw(painter, row));
        panel.gap(20.0);
        panel.row(240.0, |painter, mut row| {
            let chin = cut_left(&mut row, 200.0).at(vec2(0.44, 0.8));
            painter.group(chin, 0.62, 1.0, |painter| Fox::new(Mood::Calm).draw_head(painter));
            speech_bubble(painter, row, Vec2::NEG_X);
            let inside = row.inset(Insets::new(12.0, 26.0, 18.0, 26.0));
            painter.paragraph(self.topic.sentence(), inside, TextStyle::new(42.0, palette::TEXT));
        });
        panel.gap(24.0);
        panel.main_button(Nav::Close, text::OK);
        panel.gap(20.0);
    }

    fn on_close(&mut self, cx: &mut Context) {
        if self.is_new {
            cx.account.mark_card_seen(self.topic.name);
        }
    }
}

impl Layer for ElementCard {
    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        self.demo.update(&mut cx.feedback);
    }

    fn next_change(&self, _: bool) -> Option<Seconds> {
        self.demo.is_running().then_some(0.0)
    }

    fn on_gesture(&mut self, _: Vec2, _: Gesture, _: &mut Context) -> bool {
        self.demo.wake();
        false
    }
}
