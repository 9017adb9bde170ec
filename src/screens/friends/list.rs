//! The Friends dialog: the player, their card, and everyone whose card they have.

use super::parts::{Pages, ROW, player_row, well};
use super::profile::ProfilePicker;
use super::words::{self, Called};
use super::{Command as Own, news, own_cards};
use crate::engine::{Key, Rect, TextStyle, Tint};
use crate::friends::{Card, Friends, Profile};
use crate::screens::art::Art;
use crate::screens::dialogs::{
    BODY, CAPTION, HALF_APART, HALF_BUTTON, INSIDE, Message, bounds, close_button, frame, panel,
};
use crate::screens::painter::Painter;
use crate::screens::words::LEVEL;
use crate::screens::{Command, Context, Dialog, Screen, palette};
use glam::{Vec2, vec2};

const PANEL: Rect = panel(1480.0);
const OWN_ROW: Rect = Rect::new(-INSIDE / 2.0, 124.0, INSIDE, ROW);
const ADVICE: Rect = Rect::new(-INSIDE / 2.0, 470.0, INSIDE, 130.0);
const LIST: Rect = Rect::new(-INSIDE / 2.0, 610.0, INSIDE, ROW * ROWS_A_PAGE as f32);
const ROWS_A_PAGE: usize = 4;

pub struct FriendsList {
    /// Each with the level that they stand at, furthest first.
    friends: Vec<(Profile, usize)>,
    pages: Pages,
    own_level: usize,
    /// The newest and oldest level on each of the player's cards, apart from the furthest win that all repeat.
    cards: Vec<(usize, usize)>,
    /// How many of those have been shared, since the first was.
    shared: usize,
}

impl FriendsList {
    pub(super) fn new(cx: &Context) -> Self {
        let (campaign, pages) = (&cx.kit.campaign, Pages::new(0, 0));
        let levels = |card: &Card| {
            let mut numbers = card.games.iter().skip(1).filter_map(|game| game.level().number_in(campaign.levels()));
            (numbers.clone().next().unwrap_or(1), numbers.next_back().unwrap_or(1))
        };
        let (own_level, cards) = (cx.save().saga.current(campaign), own_cards(cx).iter().map(levels).collect());
        let mut list = Self { friends: Vec::new(), pages, own_level, cards, shared: 0 };
        list.refresh(None, cx);
        list
    }

    /// Reads the friends again, and turns to the page that has `friend`.
    fn refresh(&mut self, friend: Option<u64>, cx: &Context) {
        let friends = cx.save().friends.all().iter();
        self.friends =
            friends.map(|friend| (friend.profile, friend.furthest_level(cx.kit.campaign.levels()))).collect();
        self.friends.sort_by_key(|&(_, level)| std::cmp::Reverse(level));
        let row = self.friends.iter().position(|(profile, _)| Some(profile.id) == friend);
        let page = row.map_or(self.pages.shown, |row| row / ROWS_A_PAGE);
        self.pages = Pages::new(page, self.friends.len().div_ceil(ROWS_A_PAGE));
    }

    fn share(&mut self, cx: &mut Context) {
        own_cards(cx).get(self.shared).into_iter().for_each(|card| cx.share(card.to_text()));
        self.shared = (self.shared + 1) % self.cards.len();
    }

    fn ask_to_remove(&self, id: u64, cx: &mut Context) {
        if let Some((friend, _)) = self.friends.iter().find(|(friend, _)| friend.id == id) {
            let question = Message::new(words::FRIENDS, words::REMOVE_THEM.with(Called(friend.name))).gravely();
            cx.show(question.asking(words::REMOVE, Own::ConfirmRemoval(id).into()));
        }
    }

    fn draw_cards(&self, painter: &mut Painter) {
        let half = |side: f32| Rect::around(vec2(side * HALF_APART, 382.0), HALF_BUTTON);
        let advice = TextStyle { size: 42.0, ..CAPTION };
        if self.shared == 0 {
            painter.pill_button(Own::Share.into(), half(-1.0), Art::PillBlue, words::SHARE_CARD);
            painter.paragraph(words::HOW_TO_ADD, ADVICE, advice);
        } else {
            let (label, (newest, oldest)) =
                (words::CARD_OF.with(self.shared + 1).with(self.cards.len()), self.cards[self.shared]);
            painter.pill_button(Own::Share.into(), half(-1.0), Art::PillBlue, label);
            painter.paragraph(words::OLDER_GAMES.with(oldest).with(newest), ADVICE, advice);
        }
        painter.pill_button(Own::Paste.into(), half(1.0), Art::PillGreen, words::PASTE_CARD);
    }

    fn draw_friends(&self, painter: &mut Painter) {
        self.pages.draw(painter, |painter| {
            for index in 0..ROWS_A_PAGE {
                let row = Rect::new(LIST.min.x, LIST.min.y + ROW * index as f32, INSIDE, ROW);
                let Some(&(friend, level)) = self.friends.get(self.pages.shown * ROWS_A_PAGE + index) else {
                    painter.group(Vec2::ZERO, 1.0, 0.35, |painter| well(painter, row));
                    continue;
                };
                player_row(painter, row, friend, LEVEL.with(level));
                row_button(painter, row, Own::Remove(friend.id), Art::RoundGrey, Art::IconMinus);
            }
        });
        let foot = vec2(0.0, LIST.max.y + 14.0 + ROW / 2.0);
        if self.pages.count > 1 {
            self.pages.draw_buttons(painter, [-1.0, 1.0].map(|side| foot + vec2(side * 190.0, 0.0)));
            painter.text(format_args!("{} / {}", self.pages.shown + 1, self.pages.count), foot, BODY);
        } else {
            painter.text(words::COUNT.with(self.friends.len()).with(Friends::MOST), foot, CAPTION);
        }
    }
}

/// It looks smaller than it is to the finger, to sit inside its row.
fn row_button(painter: &mut Painter, row: Rect, command: Own, disc: Art, icon: Art) {
    let area = Rect::around(row.at(vec2(1.0, 0.5)) - vec2(ROW / 2.0, 0.0), Vec2::splat(ROW));
    painter.disc_button(command.into(), area, disc, icon, 108.0);
}

fn draw_nobody(painter: &mut Painter) {
    let area = Rect { max: LIST.max + vec2(0.0, 120.0), ..LIST };
    painter.panel(Art::PanelWell, area);
    let middle = area.at(vec2(0.5, 0.36));
    painter.add(painter.sprite(Art::FxSunburst, middle, 500.0).tinted(Tint::WHITE.faded(0.8)));
    for (art, x, tilt) in [(Art::ChickHappyLarge, -1.0, -0.14), (Art::PigHappyLarge, 1.0, 0.14)] {
        painter.add(painter.sprite(art, middle + vec2(x * 205.0, 40.0), 205.0).turned(tilt));
    }
    painter.art(Art::FoxHappyLarge, middle, 265.0);
    let text = Rect::around(area.at(vec2(0.5, 0.77)), vec2(INSIDE - 80.0, 240.0));
    painter.paragraph(words::NOBODY_YET, text, TextStyle::new(46.0, palette::TEXT));
}

impl Dialog for FriendsList {
    fn bounds(&self) -> Rect {
        bounds(PANEL)
    }
}

impl Screen for FriendsList {
    fn draw(&self, painter: &mut Painter) {
        frame(painter, PANEL, Art::PillBlue, words::FRIENDS);
        player_row(painter, OWN_ROW, painter.save.profile, words::YOU_AT.with(self.own_level));
        row_button(painter, OWN_ROW, Own::EditProfile, Art::RoundBlue, Art::IconEdit);
        self.draw_cards(painter);
        if self.friends.is_empty() {
            draw_nobody(painter)
        } else {
            self.draw_friends(painter)
        }
        close_button(painter, PANEL, Command::Close);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        let Command::InFriends(command) = command else { return false };
        match command {
            Own::EditProfile => cx.show(ProfilePicker::default()),
            Own::Share => self.share(cx),
            Own::Paste => cx.paste(),
            Own::EarlierPage | Own::LaterPage => self.pages.turn(command == Own::LaterPage, cx.now()),
            Own::Remove(id) => self.ask_to_remove(id, cx),
            Own::ConfirmRemoval(id) => {
                cx.save_mut().friends.remove(id);
                self.refresh(None, cx);
            }
            _ => return false,
        }
        true
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            Key::Shortcut('c') => self.share(cx),
            Key::Shortcut('v') => cx.paste(),
            Key::Page(pages) => self.pages.turn(pages > 0, cx.now()),
            _ => return false,
        }
        true
    }

    fn pasted(&mut self, text: &str, cx: &mut Context) {
        let sender = news::add_cards(text, cx);
        self.refresh(sender, cx);
    }
}
