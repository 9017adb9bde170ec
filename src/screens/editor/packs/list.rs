//! The list of packs, beside My levels.

use super::PackMaker;
use super::menu::PackMenu;
use crate::engine::{Insets, Key, Rect, TextStyle};
use crate::navigation::{Context, Layer, Route, Screen};
use crate::progress::SavedPack;
use crate::resources::{Art, text};
use crate::screens::editor::canvas::draw_thumbnail;
use crate::screens::editor::layout::KEY;
use crate::screens::editor::list_frame::{self, ListFrame, ListTab};
use crate::screens::editor::{MyLevelsScreen, file_export, open_pasted, reopen_here_next_launch};
use crate::sharing::{self, Kind};
use crate::ui::{AnyMessage, Message, Painter, ScrollList, cut_left, cut_right, cut_top, meter, narrowed, palette};
use crate::views::{MessageBox, board};
use glam::{Vec2, vec2};
use std::sync::Arc;

const CARD: Vec2 = vec2(1050.0, 370.0);

pub struct PackList {
    packs: Vec<Arc<SavedPack>>,
    /// The pack that the player has come back from, which must be in view.
    came_from: Option<usize>,
    frame: ListFrame,
    list: ScrollList,
}

/// Packs are identified by their index in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackMessage {
    New,
    Import,
    Open(usize),
    Menu(usize),
    Share(usize),
    SaveFile(usize),
    Change(usize),
    AskToRemove(usize),
    Remove(usize),
}

impl Message for PackMessage {}

impl Default for PackList {
    fn default() -> Self {
        Self::showing(None)
    }
}

impl PackList {
    /// Opens with the pack at this index in view.
    pub fn showing(came_from: Option<usize>) -> Self {
        Self { packs: Vec::new(), came_from, frame: ListFrame::default(), list: ScrollList::new(CARD.y, 10.0) }
    }

    fn act_on(&self, index: usize, message: PackMessage, cx: &mut Context) {
        let Some(kept) = self.packs.get(index) else { return };
        match message {
            PackMessage::Open(_) => {
                cx.account.my_levels_mut().packs.open(Some(index));
                cx.send(Route::Pack { goes_on: false });
            }
            PackMessage::Menu(_) => {
                cx.show(PackMenu { index, pack: kept.clone(), has_files: cx.level_folder.is_some() })
            }
            PackMessage::Share(_) => cx.share(sharing::pack(Kind::Pack, &kept.pack().to_json())),
            PackMessage::SaveFile(_) => file_export::save_pack_file(kept.pack(), cx),
            PackMessage::Change(_) => cx.replace_screen(Box::new(PackMaker::new(Some(kept.clone()), cx))),
            PackMessage::AskToRemove(_) => {
                let question =
                    MessageBox::new(text::PACK_REMOVE, text::PackRemoveForGood { title: kept.pack().title.clone() });
                cx.show(question.asking(text::PACK_REMOVE, PackMessage::Remove(index)).destructive());
            }
            PackMessage::Remove(_) => cx.account.change_my_levels(|my_levels| my_levels.packs.remove(index)),
            PackMessage::New | PackMessage::Import => {}
        }
    }
}

fn draw_card(painter: &mut Painter, index: usize, kept: &SavedPack, area: Rect) {
    let pack = kept.pack();
    painter.button(PackMessage::Open(index), &pack.title, area, |painter| {
        let card = Rect::around(Vec2::ZERO, area.size()).grown(-10.0);
        painter.panel(Art::Bubble, card);
        let mut inside = card.grown(-30.0);
        let spec = &pack.levels[kept.next_to_win().unwrap_or(kept.at())];
        board::fitted(painter, spec, cut_left(&mut inside, 290.0), |painter| draw_thumbnail(painter, spec));
        cut_left(&mut inside, 26.0);
        cut_right(&mut inside, 126.0);
        painter.paragraph(&pack.title, cut_top(&mut inside, 140.0), TextStyle::new(56.0, palette::TEXT).left());
        let count = text::NLevels { count: pack.levels.len() };
        painter.text(
            count,
            cut_top(&mut inside, 56.0).at(vec2(0.0, 0.5)),
            TextStyle::new(42.0, palette::SOFT_TEXT).left(),
        );
        let (stars, most) = (kept.all_stars(), 3 * pack.levels.len());
        let tally = cut_right(&mut inside, 190.0);
        meter(painter, inside.inset(Insets::new(26.0, 14.0, 22.0, 50.0)), stars as f32 / most as f32);
        painter.art(Art::Star, inside.at(vec2(0.0, 0.5)) + vec2(38.0, 0.0), 84.0);
        let style = TextStyle::new(44.0, palette::TEXT).left().within(190.0);
        painter.text(format_args!("{stars}/{most}"), tally.at(vec2(0.0, 0.5)), style);
    });
    let corner = Rect::around(area.max - KEY / 2.0 - vec2(20.0, 30.0), Vec2::splat(KEY));
    painter.disc_button(
        PackMessage::Menu(index),
        text::EDITOR_MORE,
        corner,
        [Art::RoundBlue, Art::IconSettings],
        116.0,
    );
    let corner = corner.moved(vec2(0.0, KEY + 60.0 - area.size().y));
    painter.disc_button(PackMessage::Share(index), text::SHARE, corner, [Art::RoundTeal, Art::IconShare], 116.0);
}

impl Screen for PackList {
    fn art_groups(&self) -> &'static [&'static str] {
        &["common", "editor", "play"]
    }

    fn draw(&self, painter: &mut Painter) {
        self.frame.begin(painter);
        self.list.draw(painter, self.frame.rows, |painter, index, row| {
            draw_card(painter, index, &self.packs[index], narrowed(row, CARD.x));
        });
        if self.packs.is_empty() {
            list_frame::draw_welcome(painter, self.frame.rows, text::NO_PACKS_YET);
        }
        list_frame::draw_tabs(painter, self.frame.header, ListTab::Packs);
        list_frame::draw_back_button(painter, self.frame.header);
        let buttons =
            [(PackMessage::New, Art::PillGreen, text::NEW_PACK), (PackMessage::Import, Art::PillBlue, text::IMPORT)];
        list_frame::draw_footer(painter, self.frame.footer, &buttons);
    }
}

impl Layer for PackList {
    fn enter(&mut self, cx: &mut Context) {
        reopen_here_next_launch(cx);
        cx.account.change_my_levels(|my_levels| {
            my_levels.open(None);
            my_levels.packs.open(None);
            my_levels.update_packs();
        });
        if let Some(row) = self.came_from.take() {
            self.list.reveal(row, cx.now());
        }
    }

    fn resize(&mut self, cx: &Context) {
        self.frame.resize(true, cx);
        self.refresh(cx);
    }

    fn refresh(&mut self, cx: &Context) {
        self.packs = cx.save().my_levels.packs.all().to_vec();
        self.list.set_size(self.packs.len(), self.frame.rows.size().y, cx.now());
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        use PackMessage::*;
        match message.get::<PackMessage>() {
            Some(New) if cx.save().my_levels.levels().is_empty() => cx.refuse(text::PACK_NEEDS_OWN_LEVELS),
            Some(New) => cx.replace_screen(Box::new(PackMaker::new(None, cx))),
            Some(Import) => cx.paste(),
            Some(&own @ (Open(index) | Menu(index) | Share(index) | SaveFile(index)))
            | Some(&own @ (Change(index) | AskToRemove(index) | Remove(index))) => self.act_on(index, own, cx),
            None if ListTab::Levels.is(message) => cx.replace_screen(Box::new(MyLevelsScreen::own())),
            None => return false,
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
        open_pasted(pasted, cx);
    }
}
