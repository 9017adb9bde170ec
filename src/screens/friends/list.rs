//! The Friends dialog: the player, their card, and everyone whose card they have.

use super::import::add_cards;
use super::profile::ProfilePicker;
use crate::engine::{Key, Rect, TextStyle, Tint};
use crate::friends::{Card, Friends, Place, Profile};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::Saga;
use crate::resources::{Art, Localize, Phrase, text};
use crate::sharing::Kind;
use crate::ui::{AnyMessage, BODY, CAPTION, Message, Painter, Panel, ROW_WIDTH, cut_right, cut_top, palette};
use crate::views::{MessageBox, PLAYER_ROW, Pages, TurnPage, own_cards, player_row, redirect_paste, row_well};
use glam::{Vec2, vec2};

const ROWS_PER_PAGE: usize = 4;

pub struct FriendsList {
    own_profile: Profile,
    own_level: Place,
    /// Each friend with the level that they have reached, furthest first.
    friends: Vec<(Profile, Place)>,
    pages: Pages,
    /// The text of each of the player's cards.
    cards: Vec<String>,
    /// What `cards` were made from. They are made again only if that changes, since each has its date.
    cards_source: Option<(Profile, Saga)>,
    /// The index of the card that Share sends.
    next_card: usize,
    /// The index of the card that was last handed to the system, until it is known to have gone.
    offered_card: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendsMessage {
    EditProfile,
    Share,
    /// Turns to the next card of a series, for a system that does not say whether one was sent.
    NextCard,
    Paste,
    /// These two name a friend by their id.
    Remove(u64),
    ConfirmRemoval(u64),
}

impl Message for FriendsMessage {}

impl FriendsList {
    pub fn new(cx: &Context) -> Self {
        Self {
            own_profile: cx.save().profile,
            own_level: cx.save().saga.place(&cx.assets.trails),
            friends: Vec::new(),
            pages: Pages::new(0, 0),
            cards: Vec::new(),
            cards_source: None,
            next_card: 0,
            offered_card: None,
        }
    }

    fn refresh_own_cards(&mut self, cx: &Context) {
        let source = Some((cx.save().profile, cx.save().saga.clone()));
        if self.cards_source == source {
            return;
        }
        self.cards_source = source;
        self.cards = own_cards(cx).iter().map(Card::to_text).collect();
        self.next_card %= self.cards.len();
    }

    fn share(&mut self, cx: &mut Context) {
        cx.share(self.cards[self.next_card].clone());
        self.offered_card = Some(self.next_card);
    }

    fn ask_to_remove(&self, id: u64, cx: &mut Context) {
        if let Some((friend, _)) = self.friends.iter().find(|(friend, _)| friend.id == id) {
            let question = MessageBox::new(text::FRIENDS_TITLE, text::FriendsRemoveThem { name: friend.name });
            cx.show(question.destructive().asking(text::FRIENDS_REMOVE, FriendsMessage::ConfirmRemoval(id)));
        }
    }

    fn add_sharing_rows(&self, panel: &mut Panel) {
        let card_number = text::FriendsCardOf { number: self.next_card + 1, count: self.cards.len() };
        let (label, advice): (&dyn Localize, &dyn Localize) = match self.next_card {
            0 => (&text::FRIENDS_SHARE_CARD, &text::FRIENDS_HOW_TO_ADD),
            _ => (&card_number, &text::FRIENDS_OLDER_GAMES),
        };
        let paste = (FriendsMessage::Paste, Art::PillGreen, text::FRIENDS_PASTE_CARD);
        panel.button_pair(176.0, (FriendsMessage::Share, Art::PillBlue, label), paste);
        let is_series = self.cards.len() > 1;
        panel.row(if is_series { PLAYER_ROW } else { 130.0 }, |painter, mut row| {
            if is_series {
                row_button(
                    painter,
                    row,
                    FriendsMessage::NextCard,
                    text::FRIENDS_NEXT_CARD,
                    [Art::RoundBlue, Art::IconPlay],
                );
                cut_right(&mut row, PLAYER_ROW);
            }
            painter.paragraph(advice, row, TextStyle { size: 42.0, ..CAPTION });
        });
    }

    fn draw_page(&self, painter: &mut Painter, mut area: Rect) {
        for index in 0..ROWS_PER_PAGE {
            let row = cut_top(&mut area, PLAYER_ROW);
            let Some(&(friend, level)) = self.friends.get(self.pages.shown * ROWS_PER_PAGE + index) else {
                painter.group(Vec2::ZERO, 1.0, 0.35, |painter| row_well(painter, row));
                continue;
            };
            player_row(painter, row, friend, text::PlaceName(level));
            row_button(
                painter,
                row,
                FriendsMessage::Remove(friend.id),
                text::FRIENDS_REMOVE,
                [Art::RoundGrey, Art::IconMinus],
            );
        }
    }

    fn draw_footer(&self, painter: &mut Painter, center: Vec2) {
        if self.pages.count > 1 {
            self.pages.draw_buttons(painter, [-1.0, 1.0].map(|side| center + vec2(side * 190.0, 0.0)));
            painter.text(format_args!("{} / {}", self.pages.shown + 1, self.pages.count), center, BODY);
        } else {
            painter.text(text::FriendsCount { count: self.friends.len(), most: Friends::MAX }, center, CAPTION);
        }
    }
}

/// The button at the right of a row. It is drawn smaller than the area that takes the touch.
fn row_button(painter: &mut Painter, mut row: Rect, message: FriendsMessage, label: Phrase, art: [Art; 2]) {
    painter.disc_button(message, label, cut_right(&mut row, PLAYER_ROW), art, 108.0);
}

fn draw_empty_list(painter: &mut Painter, area: Rect) {
    painter.panel(Art::PanelWell, area);
    let middle = area.at(vec2(0.5, 0.36));
    painter.add(painter.sprite(Art::FxSunburst, middle, 500.0).tinted(Tint::WHITE.faded(0.8)));
    for (art, x, tilt) in [(Art::ChickHappy, -1.0, -0.14), (Art::PigHappy, 1.0, 0.14)] {
        painter.add(painter.sprite(art, middle + vec2(x * 215.0, 50.0), 160.0).turned(tilt));
    }
    painter.art(Art::FoxHeadCheering, middle, 330.0);
    let below = Rect::around(area.at(vec2(0.5, 0.77)), vec2(ROW_WIDTH - 80.0, 240.0));
    painter.paragraph(text::FRIENDS_NOBODY_YET, below, TextStyle::new(46.0, palette::TEXT));
}

impl Dialog for FriendsList {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::FRIENDS_TITLE);
        panel.gap(14.0);
        panel.row(PLAYER_ROW, |painter, row| {
            player_row(painter, row, self.own_profile, text::FriendsYouAt { level: text::PlaceName(self.own_level) });
            row_button(
                painter,
                row,
                FriendsMessage::EditProfile,
                text::FRIENDS_YOUR_CARD,
                [Art::RoundBlue, Art::IconEdit],
            );
        });
        panel.gap(14.0);
        self.add_sharing_rows(panel);
        panel.gap(10.0);
        if self.friends.is_empty() {
            panel.row(744.0, draw_empty_list);
            panel.gap(64.0);
        } else {
            panel.row(PLAYER_ROW * ROWS_PER_PAGE as f32, |painter, area| {
                self.pages.draw(painter, |painter| self.draw_page(painter, area));
            });
            panel.row(PLAYER_ROW + 28.0, |painter, row| self.draw_footer(painter, row.center()));
        }
        panel.close_button(Nav::Close);
    }
}

impl Layer for FriendsList {
    fn refresh(&mut self, cx: &Context) {
        let (friends, trails, shown) = (cx.save().friends.all(), &cx.assets.trails, cx.save().saga.trail);
        self.own_profile = cx.save().profile;
        self.own_level = cx.save().saga.place(trails);
        self.refresh_own_cards(cx);
        self.friends = friends.iter().map(|friend| (friend.profile, friend.place(shown, trails))).collect();
        self.friends.sort_by_key(|&(_, place)| (place.trail != shown, place.trail, std::cmp::Reverse(place.number)));
        self.pages = Pages::new(self.pages.shown, self.friends.len().div_ceil(ROWS_PER_PAGE));
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if let Some(&direction) = message.get::<TurnPage>() {
            self.pages.turn(direction, cx.now());
            return true;
        }
        let Some(&message) = message.get::<FriendsMessage>() else { return false };
        match message {
            FriendsMessage::EditProfile => cx.show(ProfilePicker::new(self.own_profile)),
            FriendsMessage::Share => self.share(cx),
            FriendsMessage::NextCard => self.next_card = (self.next_card + 1) % self.cards.len(),
            FriendsMessage::Paste => cx.paste(),
            FriendsMessage::Remove(id) => self.ask_to_remove(id, cx),
            FriendsMessage::ConfirmRemoval(id) => cx.account.remove_friend(id),
        }
        true
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            Key::Shortcut('c') => self.share(cx),
            Key::Shortcut('v') => cx.paste(),
            Key::Page(pages) => self.pages.turn(if pages > 0 { TurnPage::Later } else { TurnPage::Earlier }, cx.now()),
            _ => return false,
        }
        true
    }

    fn on_shared(&mut self) {
        if let Some(sent) = self.offered_card.take() {
            self.next_card = (sent + 1) % self.cards.len();
        }
    }

    /// Imports the pasted cards, and turns to the page of the friend who sent them.
    fn on_paste(&mut self, pasted: &str, cx: &mut Context) {
        if redirect_paste(pasted, Kind::Card, cx) {
            return;
        }
        let sender = add_cards(pasted, cx);
        self.refresh(cx);
        if let Some(row) = self.friends.iter().position(|(friend, _)| Some(friend.id) == sender) {
            self.pages.shown = row / ROWS_PER_PAGE;
        }
    }
}
