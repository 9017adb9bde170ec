//! The part of a level's card that ranks the player among their friends.

use super::player_list::{NAME, NOTE, PLAYER_ROW, Pages, TurnPage, portrait, row_well};
use crate::engine::{Rect, TextStyle, Tint};
use crate::friends::{Friends, Profile, Ranking, RankingRow};
use crate::navigation::{Context, Route};
use crate::progress::Attempt;
use crate::resources::{Art, Grouped, Phrase, text};
use crate::rules::match3::Level;
use crate::ui::{AnyMessage, HEADING, Message, Painter, palette};
use glam::{Vec2, vec2};

const HEADING_HEIGHT: f32 = 68.0;
const OWN_INK: Tint = Tint::hex(0x1254c0);

pub struct RankingRows {
    level: Level,
    ranking: Ranking,
    pages: Pages,
    /// The profile and friends that the ranking was built from. The Friends dialog can change both while the level card
    /// is open.
    players: (Profile, Friends),
}

/// Plays the best game of the player with this id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchGame(pub u64);

impl Message for WatchGame {}

impl RankingRows {
    pub fn new(level: &Level, cx: &Context) -> Self {
        let save = cx.save();
        let ranking = save.friends.ranking(level, &save.profile, save.saga.record(level).best.as_ref());
        let pages = Pages::new(ranking.home_page(), ranking.page_count());
        Self { level: level.clone(), ranking, pages, players: (save.profile, save.friends.clone()) }
    }

    pub fn refresh(&mut self, cx: &Context) {
        if self.players.0 != cx.save().profile || self.players.1 != cx.save().friends {
            *self = Self::new(&self.level, cx);
        }
    }

    /// The ranking's height, including its heading.
    pub fn height(&self) -> f32 {
        HEADING_HEIGHT + PLAYER_ROW * (self.rows().len() + usize::from(self.has_no_rivals())) as f32
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        painter.text(
            text::FRIENDS_TITLE,
            area.at(vec2(0.5, 0.0)) + vec2(0.0, 34.0),
            TextStyle { size: 46.0, ..HEADING },
        );
        let has_pages = self.pages.count > 1;
        let width = area.size().x - if has_pages { PLAYER_ROW - 24.0 } else { 0.0 };
        let slot = |index: usize| {
            Rect::new(area.min.x, area.min.y + HEADING_HEIGHT + PLAYER_ROW * index as f32, width, PLAYER_ROW)
        };
        self.pages.draw(painter, |painter| {
            for (index, row) in self.rows().iter().enumerate() {
                let inside = Rect::around(Vec2::ZERO, slot(index).size());
                let draw = |painter: &mut Painter| draw_row(painter, inside, row);
                painter.button(WatchGame(row.profile.id), row.profile.name, slot(index), draw).tooltip(about_row(row));
            }
        });
        if has_pages {
            self.pages.draw_buttons(
                painter,
                [0.9, 2.1].map(|rows| slot(0).at(vec2(1.0, rows)) + vec2(PLAYER_ROW / 2.0, 0.0)),
            );
        }
        if self.has_no_rivals() {
            draw_invitation(painter, slot(self.rows().len()), !self.players.1.all().is_empty());
        }
    }

    pub fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if let Some(&direction) = message.get::<TurnPage>() {
            self.pages.turn(direction, cx.now());
        } else if let Some(&WatchGame(id)) = message.get() {
            self.watch(id, cx);
        } else {
            return false;
        }
        true
    }

    fn watch(&self, id: u64, cx: &mut Context) {
        let row = self.rows().iter().find(|row| row.profile.id == id);
        let Some(game) = row.and_then(|row| row.game.unpack(&self.level)) else {
            return cx.refuse(text::FRIENDS_ABOUT_UNRANKED);
        };
        // Mark the deal as shown: a level's stored deals are the same for everyone, so the player may be dealt this one
        // later.
        if id != cx.save().profile.id {
            cx.account.show_solution(&game);
        }
        cx.send(Route::Preview(Attempt::watching(game).into()));
    }

    fn rows(&self) -> &[RankingRow] {
        self.ranking.page(self.pages.shown)
    }

    fn has_no_rivals(&self) -> bool {
        self.ranking.rows().iter().all(|row| row.is_own)
    }
}

fn about_row(row: &RankingRow) -> Phrase {
    match row.place {
        None => text::FRIENDS_ABOUT_UNRANKED,
        Some(_) if row.game.is_boosted() => text::FRIENDS_ABOUT_BOOSTED,
        Some(_) => text::FRIENDS_ABOUT_ROW,
    }
}

fn draw_row(painter: &mut Painter, area: Rect, row: &RankingRow) {
    let ink = match row.place {
        None => palette::SOFT_TEXT,
        Some(_) if row.is_own => OWN_INK,
        Some(_) => palette::TEXT,
    };
    let (left, right, number) = (area.min.x, area.max.x - 26.0, TextStyle::new(50.0, ink));
    row_well(painter, area);
    match row.place {
        Some(place) => painter.text(place, vec2(left + 46.0, 0.0), number.within(62.0)),
        None => painter.text('-', vec2(left + 46.0, 0.0), number),
    }
    portrait(painter, row.profile.animal, vec2(left + 142.0, 2.0), 116.0);
    let score = Grouped(row.game.score());
    let score_width = painter.ordinary_text_width(score, number.size).min(170.0);
    painter.text(score, vec2(right, -26.0), number.right().within(score_width));
    let (start, name) = (left + 216.0, TextStyle { fill: ink, ..NAME });
    let name = name.within(right - score_width - 20.0 - start);
    match row.is_own {
        true => painter.text(text::FRIENDS_YOU, vec2(start, -26.0), name),
        false => painter.text(row.profile.name, vec2(start, -26.0), name),
    }
    draw_marks(painter, Rect::new(start, 4.0, right - start, 56.0), row);
}

/// Draws a row's second line: its stars, a booster mark and a watch icon, or else why it is unranked.
fn draw_marks(painter: &mut Painter, line: Rect, row: &RankingRow) {
    let start = line.at(vec2(0.0, 0.5));
    if row.place.is_none() {
        return painter.text(text::FRIENDS_UNRANKED, start, NOTE.within(line.size().x));
    }
    for star in 0..3 {
        let art = if star < row.game.stars() { Art::Star } else { Art::StarEmpty };
        painter.art(art, start + vec2(25.0 + 52.0 * f32::from(star), -2.0), 54.0);
    }
    if row.game.is_boosted() {
        painter.art(Art::BoosterMallet, start + vec2(204.0, -2.0), 54.0);
        painter.text(text::FRIENDS_BOOSTED, start + vec2(236.0, 0.0), NOTE.within(line.size().x - 304.0));
    }
    let watch = line.at(vec2(1.0, 0.5)) - vec2(28.0, 0.0);
    painter.art(Art::RoundBlue, watch, 60.0);
    painter.art(Art::IconPlay, watch - vec2(0.0, 2.0), 32.0);
}

/// Draws the row that is shown when no friend is ranked. It opens the Friends dialog.
fn draw_invitation(painter: &mut Painter, slot: Rect, has_friends: bool) {
    let text = if has_friends { text::FRIENDS_NOBODY_HAS_WON } else { text::FRIENDS_INVITATION };
    painter.button(Route::Friends, text, slot, |painter| {
        let row = Rect::around(Vec2::ZERO, slot.size());
        row_well(painter, row);
        painter.art(Art::RoundBlue, vec2(row.min.x + 90.0, 2.0), 116.0);
        painter.art(Art::IconFriends, vec2(row.min.x + 90.0, -3.0), 68.0);
        let area = Rect::new(row.min.x + 172.0, -60.0, slot.size().x - 196.0, 120.0);
        painter.paragraph(text, area, TextStyle { size: 44.0, ..NOTE });
    });
}
