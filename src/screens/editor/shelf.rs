//! "My levels", and the shipped levels to copy from: a scrolling grid of boards.

use super::canvas::draw_plan;
use super::layout::{KEY, column, cut_bottom, cut_top, narrowed};
use super::{Command, words};
use crate::engine::{Batch, Gesture, Key, Rect, Scroll, Seconds, TextStyle, View};
use crate::progress::{Mode, Save};
use crate::rules::match3::Plan;
use crate::screens::art::Art;
use crate::screens::buttons::labelled_pill;
use crate::screens::dealing::Dealing;
use crate::screens::dialogs::Message;
use crate::screens::painter::Painter;
use crate::screens::words::IMPORT;
use crate::screens::{Command as Any, Context, Kit, Screen, board, garden, palette};
use crate::workshop::{blank_plan, copy_of, import};
use glam::{Vec2, vec2};

const CARD: Vec2 = vec2(520.0, 610.0);
const SMALL_CARD: Vec2 = vec2(350.0, 420.0);

pub struct ShelfScreen {
    is_own: bool,
    view: View,
    header: Rect,
    grid: Rect,
    footer: Rect,
    scroll: Scroll,
    garden: Batch,
    /// The search for a fair deal, between Play being pressed and the game.
    dealing: Option<Dealing>,
}

/// False if there was no room, which has been said.
pub fn add_to_shelf(plan: Plan, cx: &mut Context) -> bool {
    let is_added = cx.save_mut().shelf.add(plan);
    if !is_added {
        cx.refuse(words::SHELF_IS_FULL);
    }
    is_added
}

impl ShelfScreen {
    pub fn own() -> Self {
        let (header, grid, footer) = Default::default();
        let (scroll, garden) = (Scroll::new(0.0..=0.0, 0.0), Batch::with_capacity(0));
        Self { is_own: true, view: View::PIXELS, header, grid, footer, scroll, garden, dealing: None }
    }

    fn plan<'a>(&self, index: usize, save: &'a Save, kit: &'a Kit) -> Option<&'a Plan> {
        match self.is_own {
            true => save.shelf.levels().get(index).map(|plan| &**plan),
            false => kit.campaign.levels().get(index).map(|level| level.plan()),
        }
    }

    fn card(&self) -> Vec2 {
        if self.is_own { CARD } else { SMALL_CARD }
    }

    fn across(&self) -> usize {
        ((self.grid.size().x / self.card().x) as usize).max(1)
    }

    /// Before it is scrolled.
    fn card_area(&self, index: usize) -> Rect {
        let (across, card) = (self.across(), self.card());
        let corner = vec2(self.grid.center().x - across as f32 * card.x / 2.0, self.grid.min.y + 10.0);
        Rect::around(corner + (vec2((index % across) as f32, (index / across) as f32) + 0.5) * card, card)
    }

    fn draw_cards(&self, painter: &mut Painter) {
        let offset = painter.offset(&self.scroll);
        let first = (offset / self.card().y - 0.1) as usize * self.across();
        painter.scrolls = true;
        for index in first.. {
            let area = self.card_area(index).moved(vec2(0.0, -offset));
            let Some(plan) = self.plan(index, painter.save, painter.kit).filter(|_| area.min.y < self.grid.max.y)
            else {
                break;
            };
            self.draw_card(painter, index, plan, area);
        }
        painter.scrolls = false;
    }

    fn draw_card(&self, painter: &mut Painter, index: usize, plan: &Plan, area: Rect) {
        painter.button(Command::Open(index).into(), area, |painter| {
            let card = Rect::around(Vec2::ZERO, area.size()).grown(-10.0);
            painter.panel(Art::Bubble, card);
            let mut picture = card.grown(-24.0);
            let label = cut_bottom(&mut picture, if self.is_own { 100.0 } else { 76.0 });
            board::fitted(painter, plan, picture, |painter| draw_plan(painter, plan, |_, _| 1.0));
            let style = TextStyle::new(44.0, palette::TEXT);
            match &plan.name {
                _ if !self.is_own => painter.paragraph(crate::screens::words::LEVEL.with(index + 1), label, style),
                Some(name) => {
                    painter.paragraph(name, Rect { max: label.max - vec2(104.0, 0.0), ..label }, style.left())
                }
                None => {
                    painter.paragraph(words::UNNAMED, label, TextStyle { fill: palette::SOFT_TEXT, ..style }.left())
                }
            }
        });
        if self.is_own {
            let corner = Rect::around(area.max - KEY / 2.0 - 10.0, Vec2::splat(KEY));
            painter.disc_button(Command::AskToDelete(index).into(), corner, Art::RoundPink, Art::EditBin, 96.0);
            let corner = corner.moved(vec2(0.0, KEY + 20.0 - area.size().y));
            painter.disc_button(Command::Try(index).into(), corner, Art::RoundTeal, Art::IconPlay, 116.0);
        }
    }

    fn draw_footer(&self, painter: &mut Painter) {
        painter.pill(Art::WoodenBar, self.footer);
        let buttons = [
            (Command::Browse, Art::PillBlue, words::COPY),
            (Command::New, Art::PillGreen, words::NEW),
            (Command::Import, Art::PillBlue, IMPORT),
        ];
        for (index, (command, art, label)) in buttons.into_iter().enumerate() {
            let area = column(self.footer.grown(-36.0), index, buttons.len());
            painter.pill_button(
                command.into(),
                Rect::around(area.center(), vec2(area.size().x - 6.0, KEY)),
                art,
                label,
            );
        }
    }

    fn start(plan: Plan, cx: &mut Context) {
        if add_to_shelf(plan, cx) {
            cx.go_boxed(super::open);
        }
    }

    fn play(&mut self, index: usize, cx: &mut Context) {
        match cx.save().shelf.levels().get(index).map(|plan| plan.checked()) {
            Some(Ok(level)) => self.dealing = Some(Dealing::new(level, Mode::Trial, cx)),
            Some(Err(problems)) => cx.refuse(words::MEND_FIRST.with(words::problem(&problems[0], cx.language()))),
            None => {}
        }
    }

    fn ask_to_delete(index: usize, cx: &mut Context) {
        let Some(plan) = cx.save().shelf.levels().get(index) else { return };
        let name = plan.name.as_deref().unwrap_or(words::UNNAMED.say(cx.language())).to_owned();
        let question = Message::new(words::DELETE, words::DELETE_FOR_GOOD.with(name));
        cx.show(question.asking(words::DELETE, Command::Delete(index).into()).gravely());
    }
}

impl Screen for ShelfScreen {
    fn draw(&self, painter: &mut Painter) {
        painter.backdrop(&self.garden);
        painter.batch.view = self.view;
        painter.clipped(self.grid, |painter| self.draw_cards(painter));
        if self.plan(0, painter.save, painter.kit).is_none() {
            let welcome = Rect::around(self.grid.center() + vec2(0.0, 60.0), vec2(880.0, 360.0));
            painter.art(Art::EditBot, welcome.at(vec2(0.5, 0.0)) - vec2(0.0, 66.0), 170.0);
            painter.panel(Art::Bubble, welcome);
            painter.paragraph(words::EMPTY_SHELF, welcome.grown(-40.0), TextStyle::new(52.0, palette::TEXT));
        }
        let title = if self.is_own { words::MY_LEVELS } else { words::COPY_WHICH };
        labelled_pill(painter, Art::PillBlue, Rect::around(self.header.center(), vec2(620.0, 150.0)), title);
        painter.icon_button(Any::Leave, self.header.at(vec2(0.0, 0.5)) + vec2(100.0, 0.0), 150.0, Art::IconBack);
        if self.is_own {
            self.draw_footer(painter);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        super::note_place(cx);
        cx.save_mut().shelf.open(None);
    }

    fn resize(&mut self, cx: &Context) {
        (self.view, _, self.grid) = cx.viewport.usual_fit();
        self.header = cut_top(&mut self.grid, 190.0);
        self.footer = narrowed(cut_bottom(&mut self.grid, if self.is_own { 220.0 } else { 0.0 }), 1070.0);
        let count = (0..).take_while(|&index| self.plan(index, cx.save(), &cx.kit).is_some()).count();
        let end = self.card_area(count.saturating_sub(1)).max.y + 10.0 - self.grid.max.y;
        self.scroll = Scroll::new(0.0..=end, self.scroll.at(cx.now()));
        garden::batch(&mut self.garden, super::HORIZON, cx);
    }

    fn think(&mut self, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {
        Dealing::visit_when_done(&mut self.dealing, keep_going, cx);
    }

    fn next_change(&self, _: bool) -> Option<Seconds> {
        self.dealing.is_some().then_some(0.0)
    }

    fn obey(&mut self, command: Any, cx: &mut Context) -> bool {
        match command {
            Any::Leave if !self.is_own => cx.go(Self::own()),
            Any::InEditor(Command::New) => Self::start(blank_plan(), cx),
            Any::InEditor(Command::Browse) => cx.go(Self { is_own: false, ..Self::own() }),
            Any::InEditor(Command::Import) => cx.paste(),
            Any::InEditor(Command::Open(index)) if self.is_own => {
                cx.save_mut().shelf.open(Some(index));
                cx.go_boxed(super::open);
            }
            Any::InEditor(Command::Open(index)) => Self::start(copy_of(cx.kit.campaign.level_or_first(index + 1)), cx),
            Any::InEditor(Command::Try(index)) => self.play(index, cx),
            Any::InEditor(Command::AskToDelete(index)) => Self::ask_to_delete(index, cx),
            Any::InEditor(Command::Delete(index)) => {
                cx.save_mut().shelf.remove(index);
                self.resize(cx);
            }
            _ => return false,
        }
        true
    }

    fn gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        self.scroll.follow(origin, gesture, self.view.scale, cx.now())
    }

    fn wheel(&mut self, notches: f32, cx: &mut Context) {
        self.scroll.nudge(notches * self.card().y / 2.0, cx.now());
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            Key::Page(pages) => self.scroll.nudge(pages as f32 * self.grid.size().y, cx.now()),
            Key::Shortcut('v') => cx.paste(),
            _ => return false,
        }
        true
    }

    fn pasted(&mut self, text: &str, cx: &mut Context) {
        match import(text) {
            Ok(level) if cx.save_mut().shelf.adopt(level.plan()) => cx.go_boxed(super::open),
            Ok(_) => cx.refuse(words::SHELF_IS_FULL),
            Err(error) => cx.show(Message::new(IMPORT, words::NOT_A_LEVEL).detailed(error)),
        }
    }
}
