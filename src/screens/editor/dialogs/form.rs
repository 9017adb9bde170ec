//! Everything in a level that is not painted, on four pages.

use super::rows::Row;
use super::{INSIDE, TOP, close_if_outside, framed, panel, pass_shortcut};
use crate::engine::{Gesture, Key, Rect, Scroll, Span};
use crate::rules::match3::{Color, Plan};
use crate::screens::dialogs::bounds;
use crate::screens::editor::layout::{KEY, column, cut_bottom, narrowed};
use crate::screens::editor::{Command, SharedDesk, playtest, toolbox, words};
use crate::screens::painter::Painter;
use crate::screens::{Command as Any, Context, Dialog, Screen, motion};
use crate::workshop::{Text, Trial};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

const PITCH: f32 = KEY + 8.0;
const TABS: Rect = Rect::new(-INSIDE / 2.0, TOP - 10.0, INSIDE, KEY);
const LIST: Rect = Rect::new(-INSIDE / 2.0, TABS.max.y, INSIDE, 7.0 * PITCH);
const PANEL: Rect = panel(LIST.max.y - TOP);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Goals,
    Animals,
    Stars,
    More,
}

impl Page {
    fn rows(self, plan: &Plan) -> ArrayVec<Row, { Plan::MOST_GOALS + 3 }> {
        let goals = plan.goals.len();
        match self {
            Self::Goals => {
                let more = (goals < Plan::MOST_GOALS).then_some(Row::AddGoal);
                [Row::Limit].into_iter().chain((0..goals).map(Row::Goal)).chain(more).chain([Row::AcornEvery]).collect()
            }
            Self::Animals => {
                [Row::Colors].into_iter().chain(Color::ALL.map(Row::Weight)).take(1 + plan.weights.len()).collect()
            }
            Self::Stars => (0..3).map(Row::Star).chain([Row::UsualStars]).collect(),
            Self::More => [Text::Name, Text::Id, Text::Lesson]
                .map(Row::Text)
                .into_iter()
                .chain([Row::Boosters, Row::Hard])
                .collect(),
        }
    }
}

pub struct Form {
    desk: SharedDesk,
    page: Page,
    scroll: Scroll,
    /// How many rows the scroll was measured for.
    rows: usize,
}

impl Form {
    pub(in crate::screens::editor) fn new(desk: SharedDesk, page: Page) -> Self {
        Self { desk, page, scroll: Scroll::new(0.0..=0.0, 0.0), rows: 0 }
    }
}

impl Dialog for Form {
    fn bounds(&self) -> Rect {
        bounds(PANEL)
    }
}

impl Screen for Form {
    fn draw(&self, painter: &mut Painter) {
        let bench = &self.desk.borrow().bench;
        // The form hides the playtest, which is what most of its changes are made for.
        match bench.trial().and_then(Trial::percent_won) {
            Some(percent) => framed(painter, PANEL, words::BOT_RATE.with(percent)),
            None if bench.trial().is_some() => framed(painter, PANEL, words::BOT_RATE.with("...")),
            None => framed(painter, PANEL, words::LEVEL),
        }
        let pages = [
            (Page::Goals, words::GOALS),
            (Page::Animals, words::ANIMALS),
            (Page::Stars, words::STARS),
            (Page::More, words::MORE),
        ];
        for (index, (page, label)) in pages.into_iter().enumerate() {
            toolbox::tab(painter, Command::Settings(page), column(TABS, index, pages.len()), label, page == self.page);
        }
        let top = LIST.min.y - painter.offset(&self.scroll);
        painter.scrolls = true;
        painter.clipped(LIST, |painter| {
            for (index, row) in self.page.rows(bench.draft.plan()).into_iter().enumerate() {
                let area = Rect::around(vec2(0.0, top + (index as f32 + 0.5) * PITCH), vec2(INSIDE - 16.0, KEY));
                if area.overlap(LIST).is_some() {
                    row.draw(painter, bench, area);
                }
            }
        });
        painter.scrolls = false;
        if self.page == Page::Stars {
            let mut rest = narrowed(LIST, INSIDE - 40.0).moved(vec2(0.0, 24.0));
            playtest::draw_tuning(painter, cut_bottom(&mut rest, playtest::TUNING));
            playtest::draw_headline(painter, bench, cut_bottom(&mut rest, playtest::HEADLINE).moved(vec2(0.0, 20.0)));
        }
    }

    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        let rows = self.page.rows(self.desk.borrow().bench.draft.plan()).len();
        let before = std::mem::replace(&mut self.rows, rows);
        if rows != before {
            let end = rows as f32 * PITCH - LIST.size().y;
            self.scroll = Scroll::new(0.0..=end, self.scroll.at(cx.now()));
            // A goal has been added at the end.
            if before > 0 && rows > before {
                self.scroll.glide_to(end, Span::new(cx.now(), motion::DIALOG));
            }
        }
    }

    fn obey(&mut self, command: Any, _: &mut Context) -> bool {
        let Any::InEditor(Command::Settings(page)) = command else { return false };
        *self = Self::new(self.desk.clone(), page);
        true
    }

    fn gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        close_if_outside(PANEL, origin, gesture, cx);
        self.rows as f32 * PITCH > LIST.size().y + 1.0 && self.scroll.follow(origin, gesture, 1.0, cx.now())
    }

    fn wheel(&mut self, notches: f32, cx: &mut Context) {
        self.scroll.nudge(notches * PITCH, cx.now());
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        let Key::Page(pages) = key else { return pass_shortcut(key, cx) };
        self.wheel(pages as f32 * 5.0, cx);
        true
    }
}
