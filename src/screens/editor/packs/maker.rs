//! The screen on which a pack is given its title, and its levels are chosen and put in order.

use super::PackList;
use super::choices::{Choices, new_id};
use crate::editing::Pack;
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::navigation::{Context, Layer, Nav, Screen};
use crate::progress::SavedPack;
use crate::resources::{Art, Localize, Sound, text};
use crate::screens::editor::canvas::draw_thumbnail;
use crate::screens::editor::dialogs::{Keyboard, Typed};
use crate::screens::editor::labels;
use crate::screens::editor::layout::KEY;
use crate::screens::editor::list_frame::{self, ListFrame};
use crate::ui::{AnyMessage, Message, Painter, ScrollList, cut_left, cut_right, narrowed, palette};
use crate::views::{MessageBox, board};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

const ROW: Vec2 = vec2(1060.0, 216.0);

pub struct PackMaker {
    /// The pack that is being changed. `None` for a new one.
    original: Option<Arc<SavedPack>>,
    title: String,
    choices: Choices,
    frame: ListFrame,
    list: ScrollList,
}

/// Levels are identified by their row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MakerMessage {
    Title,
    Toggle(usize),
    Earlier(usize),
    Later(usize),
    Done,
    Discard,
}

impl Message for MakerMessage {}

impl PackMaker {
    pub fn new(original: Option<Arc<SavedPack>>, cx: &Context) -> Self {
        Self {
            title: original.as_ref().map(|kept| kept.pack().title.clone()).unwrap_or_default(),
            choices: Choices::new(original.as_deref(), cx.save().my_levels.levels()),
            original,
            frame: ListFrame::default(),
            list: ScrollList::new(ROW.y, 10.0),
        }
    }

    fn toggle(&mut self, index: usize, cx: &mut Context) {
        if index >= self.choices.chosen {
            if self.choices.chosen == Pack::MAX_LEVELS {
                return cx.refuse(text::PackIsFull { count: Pack::MAX_LEVELS });
            } else if let Err(problems) = self.choices.rows[index].spec.checked() {
                return cx.refuse(text::EditorMendFirst { problem: labels::problem(&problems[0], cx.language()) });
            }
        }
        self.choices.toggle(index, cx.now());
        cx.play(Sound::Select);
    }

    /// The index of the pack that is being changed. Another copy of the game may have moved or removed it.
    fn place(&self, cx: &Context) -> Option<usize> {
        cx.save().my_levels.packs.index_of_copy(self.original.as_ref()?)
    }

    fn has_changes(&self) -> bool {
        match self.original.as_deref().map(SavedPack::pack) {
            Some(pack) => pack.title != self.title || !self.choices.levels().eq(&pack.levels),
            None => self.choices.chosen > 0 || !self.title.is_empty(),
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        if self.choices.chosen == 0 {
            return cx.refuse(text::PACK_CHOOSE_LEVELS);
        } else if self.title.is_empty() {
            cx.toast(text::PACK_NEEDS_TITLE);
            return Keyboard::ask_for_name(self.title.clone(), cx);
        }
        let mut changed = cx.save().my_levels.clone();
        let id = self.original.as_ref().map_or_else(|| Some(new_id(&mut cx.seeds)), |kept| kept.pack().id.clone());
        let made = SavedPack::made(id, self.title.clone(), self.choices.with_ids(&mut changed, &mut cx.seeds));
        if made.pack().size() > Pack::MAX_BYTES {
            return cx.refuse(text::PACK_TOO_LARGE);
        }
        let Some(index) = changed.packs.put(self.place(cx), made) else { return cx.refuse(text::PACK_NO_ROOM) };
        cx.account.change_my_levels(|my_levels| *my_levels = changed);
        cx.play(Sound::Goal);
        cx.replace_screen(Box::new(PackList::showing(Some(index))));
    }

    fn draw_row(&self, painter: &mut Painter, index: usize, row: Rect) {
        let (choice, chosen) = (&self.choices.rows[index], self.choices.chosen);
        let card = narrowed(row, ROW.x).moved(vec2(0.0, painter.value(choice.lag) * ROW.y)).grown(-8.0);
        let (spec, is_chosen) = (&*choice.spec, index < chosen);
        painter.tinted_panel(Art::Bubble, card, if is_chosen { Tint::WHITE } else { Tint::hex(0xe4dccc) });
        let mut inside = card.inset(Insets::new(18.0, 12.0, 22.0, 40.0));
        let picture = cut_left(&mut inside, 160.0);
        board::fitted(painter, spec, picture, |painter| draw_thumbnail(painter, spec));
        if is_chosen {
            let at = picture.min + vec2(0.0, 28.0);
            painter.art(Art::RoundBlue, at + vec2(0.0, 3.0), 84.0);
            painter.text(index + 1, at, TextStyle::new(40.0, Tint::WHITE).outlined(palette::ON_BLUE).within(58.0));
        }
        cut_left(&mut inside, 20.0);
        let mut key = || Rect::around(cut_right(&mut inside, KEY).center(), Vec2::splat(KEY));
        let (label, face) = match is_chosen {
            true => (text::PACK_TAKE_OUT, [Art::RoundPink, Art::IconMinus]),
            false => (text::PACK_PUT_IN, [Art::RoundTeal, Art::IconPlus]),
        };
        painter.disc_button(MakerMessage::Toggle(index), label, key(), face, 116.0);
        let arrows = [
            (index + 1 < chosen, MakerMessage::Later(index), text::PACK_LATER, -FRAC_PI_2),
            (index > 0, MakerMessage::Earlier(index), text::PACK_EARLIER, FRAC_PI_2),
        ];
        for (is_shown, message, label, angle) in arrows.into_iter().filter(|_| is_chosen) {
            let area = key();
            // A turned sprite is not clipped, so an arrow that is partly out of the list has no head.
            let is_whole = self.frame.rows.grown(-36.0).contains(area.center().with_x(self.frame.rows.center().x));
            if is_shown {
                painter.button(message, label, area, |painter| {
                    painter.art(Art::RoundBlue, vec2(0.0, 2.0), 116.0);
                    painter
                        .add(painter.sprite(Art::IconBack, vec2(0.0, -3.0), 62.0).turned(angle).faded(is_whole.into()));
                });
            }
        }
        let name: &dyn Localize = match &spec.name {
            Some(name) => name,
            None => &text::EDITOR_UNNAMED,
        };
        let color = if spec.name.is_some() { palette::TEXT } else { palette::SOFT_TEXT };
        painter.paragraph(name, inside, TextStyle::new(44.0, color).left());
    }

    fn draw_title(&self, painter: &mut Painter) {
        let area = narrowed(self.frame.header.inset(Insets::new(18.0, 16.0, 18.0, 196.0)), 1100.0);
        painter.button(MakerMessage::Title, text::PACK_TITLE, area, |painter| {
            let mut field = Rect::around(Vec2::ZERO, area.size());
            painter.panel(Art::Bubble, field);
            let pencil = cut_right(&mut field, 140.0).center();
            painter.art(Art::RoundBlue, pencil, 100.0);
            painter.art(Art::IconEdit, pencil - vec2(0.0, 4.0), 56.0);
            let words = field.inset(Insets::new(16.0, 0.0, 20.0, 40.0));
            match self.title.is_empty() {
                true => {
                    painter.paragraph(text::PACK_NEEDS_TITLE, words, TextStyle::new(50.0, palette::SOFT_TEXT).left())
                }
                false => painter.paragraph(&self.title, words, TextStyle::new(52.0, palette::TEXT).left()),
            }
        });
    }

    fn draw_footer(&self, painter: &mut Painter) {
        painter.pill(Art::WoodenBar, self.frame.footer);
        let mut inside = self.frame.footer.grown(-36.0);
        let done = Rect::around(cut_right(&mut inside, 380.0).center(), vec2(374.0, KEY));
        painter.pill_button(MakerMessage::Done, done, Art::PillGreen, text::PACK_DONE);
        let (at, style) =
            (inside.center() - vec2(0.0, 6.0), TextStyle::new(52.0, Tint::WHITE).outlined(palette::ON_WOOD));
        match self.choices.chosen {
            0 => painter.text(text::PACK_CHOOSE_LEVELS, at, style.within(inside.size().x - 50.0)),
            count => painter.text(text::NLevels { count }, at, style),
        }
    }
}

impl Screen for PackMaker {
    fn art_groups(&self) -> &'static [&'static str] {
        &["common", "editor", "play"]
    }

    fn draw(&self, painter: &mut Painter) {
        self.frame.begin(painter);
        self.list.draw(painter, self.frame.rows, |painter, index, row| self.draw_row(painter, index, row));
        list_frame::draw_back_button(painter, self.frame.header);
        self.draw_title(painter);
        self.draw_footer(painter);
    }
}

impl Layer for PackMaker {
    fn resize(&mut self, cx: &Context) {
        self.frame.resize(true, cx);
        self.list.set_size(self.choices.rows.len(), self.frame.rows.size().y, cx.now());
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if let Some(Typed(title)) = message.get() {
            self.title = title.trim().chars().take(Pack::MAX_TITLE_LENGTH).collect::<String>().trim_end().to_owned();
            return true;
        }
        let (rows, chosen) = (self.choices.rows.len(), self.choices.chosen);
        match message.get::<MakerMessage>().copied().or(Nav::Leave.is(message).then_some(MakerMessage::Discard)) {
            Some(MakerMessage::Title) => Keyboard::ask_for_name(self.title.clone(), cx),
            Some(MakerMessage::Toggle(index)) if index < rows => self.toggle(index, cx),
            Some(MakerMessage::Earlier(index)) if (1..chosen).contains(&index) => {
                self.choices.shift(index, index - 1, cx.now())
            }
            Some(MakerMessage::Later(index)) if index + 1 < chosen => self.choices.shift(index, index + 1, cx.now()),
            Some(MakerMessage::Done) => self.finish(cx),
            Some(MakerMessage::Discard) if Nav::Leave.is(message) && self.has_changes() => {
                let question = MessageBox::new(text::EDITOR_DISCARD, text::PACK_DISCARD_CHANGES);
                cx.show(question.asking(text::EDITOR_DISCARD, MakerMessage::Discard).destructive());
            }
            Some(MakerMessage::Discard) => cx.replace_screen(Box::new(PackList::showing(self.place(cx)))),
            _ => return false,
        }
        true
    }

    fn scroll_list(&mut self) -> Option<(&mut ScrollList, f32)> {
        Some((&mut self.list, self.frame.view.scale))
    }
}
