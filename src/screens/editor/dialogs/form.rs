//! Everything in a level that is not painted, on four pages.

use super::rows::FormRow;
use super::{INSIDE, editor_panel, pass_shortcut};
use crate::editing::{EditSession, Playtest, TextField};
use crate::engine::{Key, Rect, Seconds};
use crate::navigation::{Context, Dialog, Layer};
use crate::resources::{Localize, text};
use crate::rules::match3::{Color, Kind, LevelSpec};
use crate::screens::editor::layout::KEY;
use crate::screens::editor::messages::EditorMessage;
use crate::screens::editor::toolbox::tab_button;
use crate::screens::editor::{SharedState, playtest};
use crate::ui::{AnyMessage, Painter, Panel, ScrollList, column, cut_bottom, cut_top, narrowed};
use arrayvec::ArrayVec;
use glam::vec2;

const PITCH: f32 = KEY + 8.0;
const LIST_HEIGHT: f32 = 7.0 * PITCH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPage {
    Goals,
    Animals,
    Stars,
    More,
}

impl FormPage {
    fn rows(self, spec: &LevelSpec) -> ArrayVec<FormRow, { LevelSpec::MAX_GOALS + 3 + Kind::DROPPED.len() }> {
        let goals = spec.goals.len();
        match self {
            Self::Goals => {
                let more = (goals < LevelSpec::MAX_GOALS).then_some(FormRow::AddGoal);
                [FormRow::Limit]
                    .into_iter()
                    .chain((0..goals).map(FormRow::Goal))
                    .chain(more)
                    .chain([FormRow::AutoGoals])
                    .chain((0..Kind::DROPPED.len()).map(FormRow::Drop))
                    .collect()
            }
            Self::Animals => [FormRow::Colors]
                .into_iter()
                .chain(Color::ALL.map(FormRow::Weight))
                .take(1 + spec.weights.len())
                .collect(),
            Self::Stars => (0..3).map(FormRow::Star).chain([FormRow::UsualStars]).collect(),
            Self::More => [TextField::Name, TextField::Id, TextField::Lesson]
                .map(FormRow::Text)
                .into_iter()
                .chain([FormRow::Rules, FormRow::Boosters, FormRow::Hard])
                .collect(),
        }
    }
}

pub struct LevelForm {
    state: SharedState,
    page: FormPage,
    list: ScrollList,
}

impl LevelForm {
    pub(in crate::screens::editor) fn new(state: SharedState, page: FormPage) -> Self {
        Self { state, page, list: ScrollList::new(PITCH, 0.0) }
    }

    fn draw_tabs(&self, painter: &mut Painter, area: Rect) {
        let pages = [
            (FormPage::Goals, text::GOALS),
            (FormPage::Animals, text::EDITOR_ANIMALS),
            (FormPage::Stars, text::STARS),
            (FormPage::More, text::EDITOR_MORE),
        ];
        for (index, (page, label)) in pages.into_iter().enumerate() {
            let area = column(area, index, pages.len());
            tab_button(painter, EditorMessage::Settings(page), area, label, page == self.page);
        }
    }

    fn draw_page(&self, painter: &mut Painter, session: &EditSession, area: Rect) {
        let rows = self.page.rows(session.draft.spec());
        self.list.draw(painter, area, |painter, index, area| {
            if let Some(row) = rows.get(index) {
                row.draw(painter, session, Rect::around(area.center(), vec2(INSIDE - 16.0, KEY)));
            }
        });
        if self.page == FormPage::Stars {
            let mut rest = narrowed(area, INSIDE - 40.0).moved(vec2(0.0, 24.0));
            playtest::draw_tuning(painter, session, cut_bottom(&mut rest, playtest::TUNING));
            playtest::draw_headline(painter, session, cut_bottom(&mut rest, playtest::HEADLINE).moved(vec2(0.0, 20.0)));
        }
    }

    fn measure_list(&mut self, now: Seconds) {
        let rows = self.page.rows(self.state.borrow().session.draft.spec()).len();
        let before = self.list.rows();
        if rows != before {
            self.list.set_size(rows, LIST_HEIGHT, now);
        }
        // A goal has been added at the end.
        if before > 0 && rows > before {
            self.list.scroll_to_end(now);
        }
    }
}

impl Dialog for LevelForm {
    fn layout(&self, panel: &mut Panel) {
        let session = &self.state.borrow().session;
        // The form covers the playtest, so its title shows the win rate that most changes are made for.
        let title: &dyn Localize = match session.playtest().map(Playtest::percent_won) {
            Some(Some(percent)) => &text::EditorBotRate { percent },
            Some(None) => &text::EditorBotRate { percent: "..." },
            None => &text::EDITOR_LEVEL,
        };
        editor_panel(panel, title, KEY - 10.0 + LIST_HEIGHT, |painter, mut area| {
            area.min.y -= 10.0;
            self.draw_tabs(painter, cut_top(&mut area, KEY));
            self.draw_page(painter, session, area);
        });
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }
}

impl Layer for LevelForm {
    fn enter(&mut self, cx: &mut Context) {
        self.measure_list(cx.now());
    }

    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        self.measure_list(cx.now());
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        let Some(&EditorMessage::Settings(page)) = message.get() else { return false };
        *self = Self::new(self.state.clone(), page);
        self.measure_list(cx.now());
        true
    }

    fn scroll_list(&mut self) -> Option<(&mut ScrollList, f32)> {
        Some((&mut self.list, 1.0))
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.list.on_key(key, cx.now()) || pass_shortcut(key, cx)
    }
}
