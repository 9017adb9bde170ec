//! The lawn for a screen reader: its cells, what is said as pests come, and a way to stop time and still plant.

use super::{LawnScreen, waves};
use crate::engine::{Key, Rect};
use crate::navigation::Context;
use crate::resources::{Art, Phrase, text};
use crate::rules::lanes::{Action, CELL, Cell, Event, Pest, TICKS_PER_SECOND};
use crate::screens::lanes::labels;
use crate::ui::{ActivateCell, Message, NodeRole, Painter, Speech};
use glam::{Vec2, vec2};

/// How long time runs for before it stops again.
const STEP_SECONDS: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReaderMessage {
    /// Stops time, or lets it run.
    ToggleTime,
    Step,
    CollectSun,
    SayPests,
}

impl Message for ReaderMessage {}

impl ReaderMessage {
    pub(super) fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Letter('p' | 'P') => Some(Self::ToggleTime),
            Key::Letter('w' | 'W') => Some(Self::Step),
            Key::Letter('l' | 'L') => Some(Self::SayPests),
            _ => None,
        }
    }
}

impl LawnScreen {
    pub(super) fn is_time_stopped(&self) -> bool {
        self.stops_at.is_some_and(|tick| self.game().tick() >= tick) && !self.session.is_over()
    }

    pub(super) fn draw_time_stopped(&self, painter: &mut Painter) {
        if self.is_time_stopped() {
            waves::banner(painter, self.layout.lawn.center(), Art::PillBlue, text::PAUSED, 1.0);
        }
    }

    pub(super) fn describe_lawn(&self, painter: &mut Painter) {
        let (layout, level, game) = (&self.layout, self.session.level(), self.game());
        painter.remove_text_nodes(&|node| !node.has_words());
        painter.batch.view = layout.view;
        let counter = Rect::around(layout.sun_counter(), Vec2::splat(146.0));
        painter.unseen(NodeRole::Counter, &text::ReaderSun { sun: game.sun() }, counter);
        if self.takes_touches() {
            let area =
                |left: f32| Rect { min: layout.sign.at(vec2(left, 0.0)), max: layout.sign.at(vec2(left + 0.25, 1.0)) };
            let toggle = if self.is_time_stopped() { text::READER_RUN_TIME } else { text::READER_STOP_TIME };
            if let Some(node) = painter.command(ReaderMessage::ToggleTime, &toggle, area(0.0)) {
                node.is_default = true;
            }
            painter.command(ReaderMessage::Step, &text::ReaderStep { seconds: STEP_SECONDS }, area(0.25));
            painter.command(ReaderMessage::CollectSun, &text::ReaderCollect { suns: game.suns().len() }, area(0.5));
            painter.command(ReaderMessage::SayPests, &text::READER_SAY_PESTS, area(0.75));
        }
        for (lane, contents) in (0..).zip(game.lanes()) {
            for column in 0..level.length() as i32 {
                let (cell, mut label) = (Cell::new(column, lane), Speech::new(painter.options.language));
                label.add(&text::ReaderLawnPlace { lane: lane + 1, column: column + 1 });
                let plant = game.plant_at(cell).map(|plant| labels::species(level.plants()[plant.card].species()));
                label.add(&plant.map_or(text::READER_EMPTY, |(name, _)| name));
                for pest in contents.living().filter(|pest| self.column_of(pest) == column) {
                    label.add(&self.pest_name(pest));
                }
                if let Some(node) = painter.cell(ActivateCell(column, lane), &label.text, layout.cell(cell)) {
                    node.tooltip = plant.map(|(_, about)| about);
                    node.has_cursor = self.tools.aim == Some(cell);
                }
            }
        }
    }

    pub(super) fn on_reader_message(&mut self, message: ReaderMessage, cx: &mut Context) {
        let now = self.game().tick();
        match message {
            _ if !self.takes_touches() => {}
            ReaderMessage::ToggleTime => self.stops_at = (!self.is_time_stopped()).then_some(now),
            ReaderMessage::Step => self.stops_at = Some(now + STEP_SECONDS * TICKS_PER_SECOND),
            ReaderMessage::CollectSun => {
                while self.act(Action::Collect(None), cx).is_ok() && !self.game().suns().is_empty() {}
                cx.announce(&text::ReaderSun { sun: self.game().sun() });
            }
            ReaderMessage::SayPests => self.say_pests(cx),
        }
    }

    pub(super) fn activate_cell(&mut self, cell: Cell, cx: &mut Context) {
        match self.tools.tool {
            _ if !self.takes_touches() => {}
            Some(_) => self.use_tool(cell, cx),
            None => cx.announce(&text::LANES_TAP_A_CARD),
        }
    }

    pub(super) fn announce_event(&self, event: Event, cx: &mut Context) {
        let plant = |card: usize| labels::species(self.session.level().plants()[card].species()).0;
        match event {
            Event::Planted { cell } => {
                if let Some(planted) = self.game().plant_at(cell) {
                    cx.announce(&text::ReaderPlanted { plant: plant(planted.card), sun: self.game().sun() });
                }
            }
            Event::Dug { card, .. } => cx.announce(&text::ReaderDug { plant: plant(card) }),
            Event::Eaten { cell, card } => cx.announce(&text::ReaderEaten { plant: plant(card), lane: cell.lane + 1 }),
            Event::Entered { lane } => {
                if let Some(pest) = self.game().lanes()[lane as usize].living().max_by_key(|pest| pest.number) {
                    cx.announce(&text::ReaderPestComes { pest: self.pest_name(pest), lane: lane + 1 });
                }
            }
            _ => {}
        }
    }

    /// Says, for each lane with pests, how many it has and where the nearest is.
    fn say_pests(&self, cx: &mut Context) {
        let mut has_any = false;
        for (lane, contents) in (1..).zip(self.game().lanes()) {
            if let Some(nearest) = contents.living().min_by_key(|pest| pest.x) {
                let (count, column) = (contents.living().count(), self.column_of(nearest) + 1);
                cx.announce(&text::ReaderLane { lane, count, pest: self.pest_name(nearest), column });
                has_any = true;
            }
        }
        if !has_any {
            cx.announce(&text::READER_NO_PESTS);
        }
    }

    /// A pest that is still coming through the hedge counts as in the last column.
    fn column_of(&self, pest: &Pest) -> i32 {
        ((pest.x / CELL) as i32).clamp(0, self.session.level().length() as i32 - 1)
    }

    fn pest_name(&self, pest: &Pest) -> Phrase {
        labels::species(self.session.level().pests()[pest.kind].species()).0
    }
}
