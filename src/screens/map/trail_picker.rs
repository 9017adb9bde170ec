//! The dialog that chooses which trail the map shows.

use super::chests;
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::friends::Trail;
use crate::navigation::{Arrival, Context, Dialog, Hub, Layer, Nav, Route};
use crate::resources::{Art, text};
use crate::ui::{AnyMessage, BODY, Message, Painter, Panel, cut_left, cut_top, labelled_pill, palette, tick};
use crate::views::trail_picture;
use glam::{Vec2, vec2};

const ROW: f32 = 300.0;

#[derive(Default)]
pub struct TrailPicker {
    /// Whether it has opened by itself, to tell a player of the old levels about the campaign.
    is_news: bool,
    has_passed_chests: bool,
    shown: Trail,
    /// The player's level and stars on each trail that is open.
    standings: [Option<(usize, u32)>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChooseTrail(pub Trail);

impl Message for ChooseTrail {}

/// The main button of the news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NewsMessage {
    OpenChests,
    GoOn,
}

impl Message for NewsMessage {}

impl TrailPicker {
    fn draw_row(&self, painter: &mut Painter, trail: Trail, row: Rect) {
        let standing = self.standings[trail];
        painter.panel(Art::PanelWell, row);
        let mut inside = row.inset(Insets::new(14.0, 24.0, 18.0, 14.0));
        let picture = painter.sprite(trail_picture(trail), cut_left(&mut inside, 220.0).center(), 200.0);
        let picture = picture.sized(picture.size * (220.0 / picture.size.y).min(1.0));
        painter.add(picture.tinted(if standing.is_some() { Tint::WHITE } else { Tint::hex(0x8c94a4) }));
        let heading = cut_top(&mut inside, 68.0);
        painter.text(text::trail_name(trail), heading.at(vec2(0.0, 0.5)), TextStyle::new(56.0, palette::TEXT).left());
        if trail == self.shown {
            tick(painter, heading.at(vec2(1.0, 0.5)) - vec2(30.0, 0.0), 60.0);
        } else if standing.is_some_and(|(_, stars)| stars == 0) {
            let area = Rect::around(heading.at(vec2(1.0, 0.5)) - vec2(80.0, 0.0), vec2(160.0, 66.0));
            labelled_pill(painter, Art::PillRed, area, text::MAP_NEW);
        }
        let note = TextStyle::new(38.0, palette::HEDGE).left().within(inside.size().x);
        let line = cut_top(&mut inside, 52.0).at(vec2(0.0, 0.5));
        match standing {
            Some((number, stars)) => {
                painter.text(text::SaveSummary { level: text::Level { number }, stars }, line, note)
            }
            None => painter.text(text::WILDS_ARE_SHUT, line, TextStyle { fill: palette::ON_RED, ..note }),
        }
        painter.paragraph(text::about_trail(trail), inside, TextStyle::new(36.0, palette::SOFT_TEXT).left());
    }
}

impl Dialog for TrailPicker {
    fn layout(&self, panel: &mut Panel) {
        panel.set_width(950.0, 840.0);
        panel.title(Art::PillBlue, if self.is_news { text::NEW_CAMPAIGN } else { text::TRAILS });
        panel.gap(10.0);
        if self.is_news {
            panel.paragraph(180.0, text::ABOUT_NEW_CAMPAIGN, BODY);
            panel.paragraph(130.0, text::GARDEN_ABOUT_STARS, TextStyle { size: 42.0, fill: palette::HEDGE, ..BODY });
        }
        for trail in Trail::ALL {
            panel.row(ROW, |painter, row| {
                let area = row.inset(Insets::new(6.0, 0.0, 6.0, 0.0));
                painter.button(ChooseTrail(trail), text::trail_name(trail), area, |painter| {
                    self.draw_row(painter, trail, Rect::around(Vec2::ZERO, area.size()));
                });
            });
        }
        panel.gap(20.0);
        if self.is_news && self.has_passed_chests {
            panel.main_button(NewsMessage::OpenChests, text::OPEN_YOUR_CHESTS);
        } else if self.is_news {
            panel.main_button(NewsMessage::GoOn, text::GO_ON);
        }
        panel.close_button(Nav::Close);
    }
}

impl Layer for TrailPicker {
    fn refresh(&mut self, cx: &Context) {
        let (saga, trails) = (&cx.save().saga, &cx.assets.trails);
        (self.shown, self.has_passed_chests) = (saga.trail, cx.save().has_passed_chests(trails));
        self.standings = Trail::ALL.map(|trail| {
            cx.save().is_trail_open(trail, trails).then(|| (saga[trail].current(&trails[trail]), saga[trail].stars()))
        });
    }

    fn enter(&mut self, cx: &mut Context) {
        self.is_news = cx.save().saga.is_campaign_news;
        if self.is_news {
            cx.account.choose_trail(self.shown);
        }
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if let Some(news) = message.get() {
            match news {
                NewsMessage::OpenChests => chests::open_passed(cx),
                NewsMessage::GoOn => cx.close(),
            }
            return true;
        }
        let Some(&ChooseTrail(trail)) = message.get() else { return false };
        if self.standings[trail].is_none() {
            cx.refuse(text::WILDS_ARE_SHUT);
        } else if trail == self.shown && cx.hub == Hub::Map {
            cx.close();
        } else {
            cx.account.choose_trail(trail);
            cx.send(Route::Map(Arrival::Current));
        }
        true
    }
}
