//! "My levels", and the shipped levels to copy from: a scrolling grid of boards.

use super::canvas::draw_thumbnail;
use super::labels;
use super::layout::KEY;
use super::list_frame::{self, ListFrame, ListTab};
use super::packs::PackList;
use crate::editing::{blank_spec, copy_of};
use crate::engine::{Key, Rect, Seconds, TextStyle, Tint};
use crate::friends::{Place, Trail, Trails};
use crate::navigation::{Context, Layer, Nav, Screen};
use crate::progress::Mode;
use crate::resources::{Art, Localize, text};
use crate::rules::match3::LevelSpec;
use crate::ui::{AnyMessage, Message, Painter, ScrollList, cut_bottom, cut_right, grid_cell, labelled_pill, palette};
use crate::views::{DealFinder, MessageBox, WildWait, board};
use glam::{Vec2, vec2};
use std::sync::Arc;

const CARD: Vec2 = vec2(520.0, 610.0);
const SMALL_CARD: Vec2 = vec2(350.0, 420.0);

/// From this wild level on, the generator may use any element.
const FIRST_SURPRISE: usize = 200;

pub struct MyLevelsScreen {
    /// False while it shows the shipped levels.
    is_own: bool,
    levels: Vec<Arc<LevelSpec>>,
    /// True until it has been put back where it was left.
    owes_place: bool,
    frame: ListFrame,
    list: ScrollList,
    /// The search for a fair deal, between Play being pressed and the game.
    deal_finder: Option<DealFinder>,
}

/// Levels are identified by their index in the list that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MyLevelsMessage {
    New,
    /// Shows the shipped levels, to copy one.
    Browse,
    Import,
    /// Starts a level from the generator of the Wilds.
    Surprise,
    Open(usize),
    /// Plays it without opening it.
    Try(usize),
    AskToDelete(usize),
    Delete(usize),
}

impl Message for MyLevelsMessage {}

/// If there is no room, it tells the player and returns false.
pub fn add_to_my_levels(spec: LevelSpec, cx: &mut Context) -> bool {
    let is_added = cx.account.my_levels_mut().add(spec);
    if !is_added {
        cx.refuse(text::EDITOR_NO_ROOM);
    }
    is_added
}

/// A blank board that is left as it began is not worth a place in the list.
pub(super) fn drop_opened_level_if_blank(cx: &mut Context) {
    let my_levels = &cx.save().my_levels;
    if let Some(index) =
        my_levels.opened().filter(|&spec| *spec == blank_spec()).and_then(|spec| my_levels.index_of(spec))
    {
        cx.account.change_my_levels(|my_levels| my_levels.remove(index));
    }
}

pub(super) fn edit_opened_level(cx: &mut Context) {
    let editor = super::open(cx);
    cx.replace_screen(editor);
}

/// The list of shipped levels has the campaign's, and then Classic's.
fn shipped_place(index: usize, trails: &Trails) -> Place {
    index
        .checked_sub(trails[Trail::Campaign].count())
        .map_or(Trail::Campaign.at(index + 1), |index| Trail::Classic.at(index + 1))
}

impl MyLevelsScreen {
    pub fn own() -> Self {
        Self::new(true)
    }

    /// For when levels have been added, since those come first.
    pub(super) fn at_the_top() -> Self {
        Self { owes_place: false, ..Self::own() }
    }

    fn new(is_own: bool) -> Self {
        Self {
            is_own,
            levels: Vec::new(),
            owes_place: true,
            frame: ListFrame::default(),
            list: ScrollList::new(if is_own { CARD.y } else { SMALL_CARD.y }, 10.0),
            deal_finder: None,
        }
    }

    fn card_size(&self) -> Vec2 {
        if self.is_own { CARD } else { SMALL_CARD }
    }

    fn columns(&self) -> usize {
        ((self.frame.rows.size().x / self.card_size().x) as usize).max(1)
    }

    fn measure_list(&mut self, now: Seconds) {
        self.list.set_size(self.levels.len().div_ceil(self.columns()), self.frame.rows.size().y, now);
    }

    fn draw_cards(&self, painter: &mut Painter) {
        let columns = self.columns();
        self.list.draw(painter, self.frame.rows, |painter, row, area| {
            for (index, spec) in self.levels.iter().enumerate().skip(row * columns).take(columns) {
                self.draw_card(painter, index, spec, grid_cell(area, index % columns, columns, self.card_size()));
            }
        });
    }

    fn draw_card(&self, painter: &mut Painter, index: usize, spec: &LevelSpec, area: Rect) {
        let name: &dyn Localize = match &spec.name {
            _ if !self.is_own => &text::PlaceName(shipped_place(index, &painter.assets.trails)),
            Some(name) => name,
            None => &text::EDITOR_UNNAMED,
        };
        painter.button(MyLevelsMessage::Open(index), name, area, |painter| {
            let card = Rect::around(Vec2::ZERO, area.size()).grown(-10.0);
            painter.panel(Art::Bubble, card);
            let mut picture = card.grown(-24.0);
            let mut label = cut_bottom(&mut picture, if self.is_own { 100.0 } else { 76.0 });
            board::fitted(painter, spec, picture, |painter| draw_thumbnail(painter, spec));
            let style = TextStyle::new(44.0, if spec.name.is_some() { palette::TEXT } else { palette::SOFT_TEXT });
            if self.is_own {
                // Leave room for the Delete button.
                cut_right(&mut label, 104.0);
            }
            painter.paragraph(name, label, if self.is_own { style.left() } else { style });
        });
        if self.is_own {
            let corner = Rect::around(area.max - KEY / 2.0 - 10.0, Vec2::splat(KEY));
            painter.disc_button(
                MyLevelsMessage::AskToDelete(index),
                text::EDITOR_DELETE,
                corner,
                [Art::RoundPink, Art::EditBin],
                96.0,
            );
            let corner = corner.moved(vec2(0.0, KEY + 20.0 - area.size().y));
            painter.disc_button(
                MyLevelsMessage::Try(index),
                text::PLAY,
                corner,
                [Art::RoundTeal, Art::IconPlay],
                116.0,
            );
        }
    }

    /// Where in `Context::list_offsets` this list's place is kept.
    fn slot(&self) -> usize {
        usize::from(!self.is_own)
    }

    /// Goes back to where the list was left, or to the level that was open if that is out of view there.
    fn restore_place(&mut self, cx: &Context) {
        self.list.set_offset(cx.list_offsets[self.slot()]);
        let my_levels = &cx.save().my_levels;
        if let Some(index) = my_levels.opened().and_then(|spec| my_levels.index_of(spec)).filter(|_| self.is_own) {
            self.list.reveal(index / self.columns(), cx.now());
        }
    }

    fn start(spec: LevelSpec, cx: &mut Context) {
        if add_to_my_levels(spec, cx) {
            edit_opened_level(cx);
        }
    }

    fn play(&mut self, index: usize, cx: &mut Context) {
        match cx.save().my_levels.levels().get(index).map(|spec| spec.checked()) {
            Some(Ok(level)) => self.deal_finder = Some(DealFinder::new(level, Mode::Practice, cx)),
            Some(Err(problems)) => {
                cx.refuse(text::EditorMendFirst { problem: labels::problem(&problems[0], cx.language()) })
            }
            None => {}
        }
    }

    fn ask_to_delete(index: usize, cx: &mut Context) {
        let Some(spec) = cx.save().my_levels.levels().get(index) else { return };
        let name = spec.name.as_deref().unwrap_or(text::EDITOR_UNNAMED.in_language(cx.language())).to_owned();
        let question = MessageBox::new(text::EDITOR_DELETE, text::EditorDeleteForGood { name });
        cx.show(question.asking(text::EDITOR_DELETE, MyLevelsMessage::Delete(index)).destructive());
    }
}

impl Screen for MyLevelsScreen {
    fn art_groups(&self) -> &'static [&'static str] {
        &["common", "editor", "play"]
    }

    fn draw(&self, painter: &mut Painter) {
        self.frame.begin(painter);
        self.draw_cards(painter);
        if self.levels.is_empty() {
            list_frame::draw_welcome(painter, self.frame.rows, text::EDITOR_NO_LEVELS_YET);
        }
        match self.is_own {
            true => list_frame::draw_tabs(painter, self.frame.header, ListTab::Levels),
            false => {
                let plate = Rect::around(self.frame.header.center(), vec2(620.0, 150.0));
                labelled_pill(painter, Art::PillBlue, plate, text::EDITOR_COPY_WHICH);
            }
        }
        list_frame::draw_back_button(painter, self.frame.header);
        if self.is_own {
            let buttons = [
                (MyLevelsMessage::Browse, Art::PillBlue, text::EDITOR_COPY),
                (MyLevelsMessage::New, Art::PillGreen, text::EDITOR_NEW),
                (MyLevelsMessage::Import, Art::PillBlue, text::IMPORT),
            ];
            list_frame::draw_footer(painter, self.frame.footer, &buttons);
            let area = Rect::around(self.frame.header.at(vec2(1.0, 0.5)) - vec2(116.0, 0.0), vec2(216.0, 170.0));
            painter.button(MyLevelsMessage::Surprise, text::EDITOR_SURPRISE, area, |painter| {
                painter.art(Art::SproutAmazed, vec2(0.0, -18.0), 128.0);
                painter.pill(Art::PillGreen, Rect::around(vec2(0.0, 56.0), vec2(216.0, 62.0)));
                let style = TextStyle::new(30.0, Tint::WHITE).outlined(palette::ON_GREEN).within(186.0);
                painter.text(text::EDITOR_SURPRISE, vec2(0.0, 52.0), style);
            });
        }
    }
}

impl Layer for MyLevelsScreen {
    fn enter(&mut self, cx: &mut Context) {
        super::reopen_here_next_launch(cx);
        if std::mem::take(&mut self.owes_place) {
            self.restore_place(cx);
        }
        let my_levels = cx.account.my_levels_mut();
        my_levels.open(None);
        my_levels.packs.open(None);
    }

    fn resize(&mut self, cx: &Context) {
        self.frame.resize(self.is_own, cx);
        self.measure_list(cx.now());
    }

    fn refresh(&mut self, cx: &Context) {
        self.levels = match self.is_own {
            true => cx.save().my_levels.levels().to_vec(),
            false => cx.assets.trails.shipped().map(|level| Arc::new(level.spec().clone())).collect(),
        };
        self.measure_list(cx.now());
    }

    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        cx.list_offsets[self.slot()] = self.list.offset(cx.now());
    }

    fn background_work(&mut self, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {
        DealFinder::preview_when_done(&mut self.deal_finder, keep_going, cx);
    }

    fn next_change(&self, _: bool) -> Option<Seconds> {
        self.deal_finder.is_some().then_some(0.0)
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if Nav::Leave.is(message) && !self.is_own {
            cx.replace_screen(Box::new(Self::own()));
            return true;
        } else if ListTab::Packs.is(message) {
            cx.replace_screen(Box::new(PackList::default()));
            return true;
        }
        let Some(&message) = message.get::<MyLevelsMessage>() else { return false };
        match message {
            MyLevelsMessage::New => Self::start(blank_spec(), cx),
            MyLevelsMessage::Browse => cx.replace_screen(Box::new(Self::new(false))),
            MyLevelsMessage::Import => cx.paste(),
            MyLevelsMessage::Open(index) if self.is_own => {
                cx.account.my_levels_mut().open(Some(index));
                edit_opened_level(cx);
            }
            MyLevelsMessage::Open(index) => {
                Self::start(copy_of(cx.assets.trails.level_or_first(shipped_place(index, &cx.assets.trails))), cx)
            }
            MyLevelsMessage::Surprise => {
                let number = FIRST_SURPRISE + cx.seeds.below(100_000) as usize;
                WildWait::for_level(text::EDITOR_SURPRISE, number, |level, cx| Self::start(copy_of(&level), cx), cx);
            }
            MyLevelsMessage::Try(index) => self.play(index, cx),
            MyLevelsMessage::AskToDelete(index) => Self::ask_to_delete(index, cx),
            MyLevelsMessage::Delete(index) => cx.account.change_my_levels(|my_levels| my_levels.remove(index)),
        }
        true
    }

    fn scroll_list(&mut self) -> Option<(&mut ScrollList, f32)> {
        Some((&mut self.list, self.frame.view.scale))
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if key == Key::Shortcut('v') {
            cx.paste();
            return true;
        }
        self.list.on_key(key, cx.now())
    }

    fn on_paste(&mut self, pasted: &str, cx: &mut Context) {
        super::open_pasted(pasted, cx);
    }
}
