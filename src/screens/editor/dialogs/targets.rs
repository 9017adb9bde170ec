//! Choosing what a goal asks for.

use super::{close_if_outside, framed, inside, key_button, panel, pass_shortcut};
use crate::engine::{Gesture, Key, Rect, TextStyle};
use crate::rules::match3::{Color, Target};
use crate::screens::board::goal_icon;
use crate::screens::dialogs::bounds;
use crate::screens::editor::layout::{column, cut_top, narrowed};
use crate::screens::editor::{Command, SharedDesk, words};
use crate::screens::painter::Painter;
use crate::screens::words::Wording;
use crate::screens::{Command as Any, Context, Dialog, Screen, palette};
use crate::workshop::Change;
use glam::{Vec2, vec2};

const ROW: Vec2 = vec2(172.0, 210.0);
const ANIMAL: f32 = 146.0;
const HEIGHT: f32 = 2.0 * ROW.y + ANIMAL + 20.0;

pub struct Targets {
    desk: SharedDesk,
    /// One past the last, for a new goal.
    goal: usize,
    is_new: bool,
}

impl Targets {
    pub(in crate::screens::editor) fn new(desk: SharedDesk, goal: usize) -> Self {
        let is_new = goal >= desk.borrow().bench.draft.plan().goals.len();
        Self { desk, goal, is_new }
    }

    /// What the board has is counted under its picture.
    fn draw_row(&self, painter: &mut Painter, targets: &[Target], area: Rect) {
        let desk = self.desk.borrow();
        for (index, &target) in targets.iter().enumerate() {
            let count = target.cells_on(&desk.bench.draft.plan().board).len();
            let name = words::target(target);
            let caption: Option<&dyn Wording> =
                if target.can_be_all() { Some(&count) } else { name.as_ref().map(|name| name as _) };
            let place = column(area, index, targets.len());
            key_button(painter, Command::Change(Change::SetGoal(self.goal, target)), place, |painter| {
                let center = vec2(0.0, if caption.is_some() { -26.0 } else { 0.0 });
                painter.group(center, 112.0, 1.0, |painter| goal_icon(painter, target));
                if let Some(caption) = caption {
                    let style = TextStyle::new(44.0, palette::TEXT).within(place.size().x - 30.0);
                    painter.text(caption.spelled(painter.cx.language()), vec2(0.0, 62.0), style);
                }
            });
        }
    }
}

impl Dialog for Targets {
    fn bounds(&self) -> Rect {
        bounds(panel(HEIGHT))
    }
}

impl Screen for Targets {
    fn draw(&self, painter: &mut Painter) {
        use Target::{Acorns, Crates, Frost, Locks, Moss, Score, Specials};
        framed(painter, panel(HEIGHT), if self.is_new { words::ADD_GOAL } else { words::CHANGE_GOAL });
        let mut area = inside(HEIGHT);
        self.draw_row(painter, &[Frost, Crates, Locks, Moss, Acorns], cut_top(&mut area, ROW.y));
        self.draw_row(painter, &Color::ALL.map(Target::Color), cut_top(&mut area, ANIMAL));
        self.draw_row(painter, &[Score, Specials], narrowed(cut_top(&mut area, ROW.y), 3.0 * ROW.x));
    }

    /// The change itself is left to the editor.
    fn obey(&mut self, command: Any, cx: &mut Context) -> bool {
        if matches!(command, Any::InEditor(Command::Change(_))) {
            cx.close();
        }
        false
    }

    fn gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        close_if_outside(panel(HEIGHT), origin, gesture, cx);
        false
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        pass_shortcut(key, cx)
    }
}
