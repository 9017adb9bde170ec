//! The match-3 screen's update, drawing and input hooks.

use super::Match3Screen;
use super::controls::SWIPE;
use super::flow::Match3Message;
use super::hud::Hud;
use super::layout::{HostPlace, Layout};
use super::lesson::draw_swipe_hint;
use super::reader::ReaderMessage;
use crate::engine::{Ease, Gesture, GestureTarget, Key, Rect, Seconds, Span};
use crate::friends::Place;
use crate::navigation::{Context, Layer, Screen};
use crate::progress::{Mode, Novelty, Tool};
use crate::resources::{Art, Tune, text};
use crate::rules::match3::Cell;
use crate::ui::{ActivateCell, AnyMessage, Painter, TooltipText, motion};
use crate::views::backdrop::BackdropTheme;
use crate::views::{Fox, GameMessage, GameScreen, MOVE_COUNTER_WIDTH, Title, backdrop, board};
use glam::Vec2;

impl Screen for Match3Screen {
    fn art_groups(&self) -> &'static [&'static str] {
        if self.level().format() > 1 { &["play", "elements", "common"] } else { &["play", "common"] }
    }

    fn tune(&self) -> Tune {
        if self.level().spec().hard { Tune::HardLevel } else { Tune::Level }
    }

    fn draw(&self, painter: &mut Painter) {
        let (layout, level) = (&self.layout, self.level());
        painter.backdrop(&self.backdrop);
        painter.batch.view = layout.ui;
        self.host.draw(painter, layout.host);
        Hud::draw_title(painter, layout, level, self.title);
        self.hud.draw(painter, layout, level, !self.opening.is_running());
        painter.batch.view = layout.board;
        painter.batch.opacity = painter.value(self.revealed);
        self.stage.draw(painter, level, Some(layout), self.controls.tool == Some(Tool::Wand));
        self.draw_undone_cells(painter);
        if let Some((from, target, progress)) = self.hand_swipe() {
            draw_swipe_hint(painter, from, target, progress);
        }
        painter.batch.view = layout.ui;
        if let Some(cell) = self.controls.cursor {
            painter.panel(Art::FocusRing, layout.cell_area(cell).grown(10.0));
        }
        painter.batch.opacity = 1.0;
        if self.opening.is_running() {
            self.opening.draw(painter, layout, &level.spec().goals, &self.stage.counters.remaining);
        }
        self.banner.draw(painter, layout);
        self.draw_buttons(painter);
        self.draw_lesson(painter);
    }

    fn swipe_area(&self) -> Option<Rect> {
        let spec = self.level().spec();
        Some(self.layout.board.rect_to_pixels(Rect::new(0.0, 0.0, spec.columns as f32, spec.rows as f32)))
    }

    fn pool_use(&self) -> (u32, u32) {
        let [pieces, effects] = self.stage.pool_use();
        (pieces.0 + effects.0, pieces.1 + effects.1)
    }

    fn recording(&self) -> Option<String> {
        (!self.is_watching()).then(|| self.replay().to_json())
    }
}

impl Match3Screen {
    /// Rings what was left to do when the game was lost. Units are cells.
    fn draw_undone_cells(&self, painter: &mut Painter) {
        let shown = painter.value(self.undone_shown);
        for cell in (shown > 0.0).then(|| self.game().undone_cells(self.level())).into_iter().flatten() {
            let width = 1.14 + 0.5 * (1.0 - shown) + 0.04 * painter.sway(1.4, 0.0);
            painter.add(painter.sprite(Art::SelectionRing, board::center_of(cell), width).faded(shown));
        }
    }
}

impl Layer for Match3Screen {
    fn enter(&mut self, cx: &mut Context) {
        self.now = cx.now();
        self.finish_resuming(cx);
    }

    fn refresh(&mut self, cx: &Context) {
        if matches!(self.attempt().mode, Mode::Daily(day) if day != cx.system.today) {
            self.title = Title::fixed(text::EARLIER_DAILY);
        }
        if self.attempt().is_autosaved() {
            self.inventory = cx.save().inventory;
            self.must_see_ending = !cx.save().saga.has_met(Novelty::NextInFinale);
        }
    }

    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport, self.session.level().spec());
        self.backdrop.clear();
        let painter = &mut cx.painter(&mut self.backdrop);
        painter.batch.view = self.layout.ui;
        let theme = BackdropTheme::of_scenery(self.title.place().map_or(0, Place::scenery));
        backdrop::draw(painter, self.layout.screen, self.layout.horizon, theme);
        if let HostPlace::Seated { seat, scale } = self.layout.host {
            painter.group(seat, scale, 1.0, Fox::draw_hedge);
        }
        painter.batch.view = self.layout.board;
        board::draw_ground(painter, self.session.level().spec(), &theme.board);
        // The HUD's plates never change, and cost no fill in the backdrop.
        painter.batch.view = self.layout.ui;
        painter.panel(Art::Panel, self.layout.panel);
        match self.layout.is_wide {
            true => painter.panel(Art::Panel, self.layout.bar.area),
            false => painter.pill(Art::WoodenBar, self.layout.bar.area),
        }
        painter.art(Art::Wreath, self.layout.move_counter, MOVE_COUNTER_WIDTH);
    }

    fn update(&mut self, steps: u64, paused: bool, cx: &mut Context) {
        let elapsed = cx.now() - self.now;
        self.now = cx.now();
        let hidden = paused && self.is_timed() && self.session.is_playing();
        let fade = Span::new(self.now, motion::DIALOG);
        self.revealed.animate_to((!hidden).into(), fade, Ease::Out);
        let is_quiet = !paused && !self.opening.is_running() && self.banner.text().is_none();
        self.lesson_shown.animate_to((self.lesson().is_some() && is_quiet).into(), fade, Ease::In);
        let is_lost = self.flow.is_announced() && !self.session.is_playing() && !self.attempt().mode.is_for_score();
        self.undone_shown.animate_to(is_lost.into(), Span::new(self.now, 2.0 * motion::DIALOG), Ease::Out);
        self.update_host(paused);
        self.banner.update(self.now);
        if paused {
            // The time that has been used is saved, or reloading the game from under a dialog would give it back.
            self.session.flush_clock();
            return self.save_if_changed(cx);
        }
        if self.session.is_catching_up() {
            return self.catch_up(cx);
        }
        if self.show_new_card(cx) {
            return;
        }
        self.introduce_to_reader(cx);
        if self.opening.advance(elapsed) {
            self.hud.bump_goals(&mut cx.feedback);
        }
        self.stage.advance(elapsed * cx.save().settings.speed.factor(), self.session.level(), &mut cx.feedback);
        if steps > 0 {
            self.stage.set_tempo(cx.save().settings.speed.factor());
            self.play_kept_swipe(cx);
        }
        if !self.stage.is_busy() {
            self.wait(elapsed, steps, cx);
        } else if self.is_bouncing && !self.is_watching() && !self.is_clock_held() {
            self.session.run_clock(steps);
        }
        self.update_hud(&mut cx.feedback);
        self.save_if_changed(cx);
        if !self.session.is_playing() && !self.stage.is_moving() && !self.has_playback_left() {
            self.deselect();
            self.show_ending(cx);
        }
    }

    fn next_change(&self, paused: bool) -> Option<Seconds> {
        let banner = self.banner.fade.hides_at.map(|moment| moment - self.now);
        let reaction = self.host.next_change(self.now);
        if paused {
            return banner.into_iter().chain(reaction).min_by(Seconds::total_cmp);
        }
        let live = self.takes_moves();
        let hand_is_moving = live && self.taught_swap().is_some() && self.idle.waited < motion::LESSON_SWIPES;
        let idle_animation = self.idle.next().filter(|_| live).map(|(wait, _)| wait);
        let next_second = |left: u32| Seconds::from(left.saturating_sub(1) % 1000 + 1) / 1000.0;
        let tick = self.session.milliseconds_left().filter(|_| live && !self.is_clock_held()).map(next_second);
        let is_running = self.stage.is_moving()
            || hand_is_moving
            || self.opening.is_running()
            || self.session.is_catching_up()
            || self.playback.as_ref().is_some_and(|playback| playback.is_running())
            || !self.session.is_playing();
        [is_running.then_some(0.0), idle_animation, tick, banner, reaction]
            .into_iter()
            .flatten()
            .min_by(Seconds::total_cmp)
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if let Some(&asked) = message.get() {
            self.on_reader_message(asked, cx);
            return true;
        }
        let Some(&own) = message.get::<Match3Message>() else { return self.on_game_message(message, cx) };
        self.on_match3_message(own, cx);
        true
    }

    fn gesture_target(&self, at: Vec2) -> GestureTarget<()> {
        let swipe_after = self.swipeable_cell(at).map(|_| SWIPE * self.layout.board.scale);
        GestureTarget { receiver: (), swipe_after, takes_holds: false }
    }

    fn on_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        self.opening.skip();
        self.handle_gesture(origin, gesture, cx);
        false
    }

    fn tooltip_at(&self, at: Vec2) -> Option<(TooltipText, Rect)> {
        let (sentences, area) = match self.input_cell(at) {
            Some(cell) => (self.cell_tooltip(cell), self.layout.cell_area(cell)),
            None if !self.takes_moves() => return None,
            None => {
                let (area, meaning) = self.counter_tooltip(self.layout.ui.to_units(at))?;
                (TooltipText::from_iter([meaning]), area)
            }
        };
        Some((sentences, self.layout.ui.rect_to_pixels(area)))
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        self.opening.skip();
        let asked = ReaderMessage::of_key(key).filter(|_| cx.has_reader);
        asked.map(|asked| cx.send(asked)).is_some() || self.handle_key(key, cx)
    }

    fn describe(&self, painter: &mut Painter) {
        self.describe_board(painter);
    }

    fn on_cell(&mut self, ActivateCell(column, row): ActivateCell, cx: &mut Context) {
        self.activate_cell(Cell::new(column, row), cx);
    }

    fn on_back(&mut self, cx: &mut Context) -> bool {
        if !self.deselect() {
            cx.send(GameMessage::Pause);
        }
        true
    }

    /// Pauses a timed game, so that its clock does not run until the player resumes.
    fn on_background(&mut self, cx: &mut Context) {
        if self.is_timed() && self.session.is_playing() {
            self.pause(cx);
        }
    }
}
