//! The dialog at the end of any of the three games.

use super::GameMessage;
use super::celebration::{add_fox, draw_confetti};
use super::payout::{Holdings, Payouts};
use super::reward_strip::RewardStrip;
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle};
use crate::friends::PackedGame;
use crate::navigation::{Arrival, Context, Dialog, ExitTarget, Layer, Nav, Route};
use crate::progress::{Reward, Wallet};
use crate::resources::{Art, Localize, Phrase, Sound, text};
use crate::ui::{AnyMessage, HEADING, MAIN_BUTTON, Message, NodeRole, Painter, Panel, motion, palette};
use crate::views::hub::{MENU_BUTTON_HEIGHT, garden_button};
use crate::views::player_list::own_card_with;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Each star's place, width and tilt.
const STARS: [(Vec2, f32, f32); 3] =
    [(vec2(-252.0, 44.0), 230.0, -0.2), (vec2(0.0, 0.0), 290.0, 0.0), (vec2(252.0, 44.0), 230.0, 0.2)];

/// Its parts are laid out in the order of its fields.
pub struct Ending {
    pub is_won: bool,
    pub title: Phrase,
    pub heading: Box<dyn Localize>,
    /// `None` in a game that has no stars.
    pub stars: Option<u8>,
    /// How many of those are new to the player. `None` if they cannot be spent in the garden.
    pub new_stars: Option<u8>,
    /// Adds the rows that are particular to the game.
    pub details: Box<dyn Fn(&mut Panel)>,
    pub prize: Wallet,
    pub note: Option<(Box<dyn Localize>, TextStyle)>,
    pub main_button: (GameMessage, Phrase),
    pub offers_retry: bool,
    /// The win that the Share button sends. Without one there is no such button.
    pub win_to_share: Option<PackedGame>,
    opened: Seconds,
    /// The chest, the streak and the stamp that are shown beside the prize.
    reward: Reward,
    holdings: Holdings,
    offers_garden: bool,
    /// The sounds of all that has landed until then have been played.
    heard_until: Seconds,
}

/// Shares the player's card, with the win on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShareCard;

impl Message for ShareCard {}

impl Ending {
    /// An ending with only a heading, `details` and an Again button. Set its other fields to add to it.
    pub fn new(
        is_won: bool,
        title: Phrase,
        heading: impl Localize + 'static,
        opened: Seconds,
        details: impl Fn(&mut Panel) + 'static,
    ) -> Self {
        Self {
            is_won,
            title,
            heading: Box::new(heading),
            stars: None,
            new_stars: None,
            details: Box::new(details),
            prize: Wallet::EMPTY,
            note: None,
            main_button: (GameMessage::Retry, text::AGAIN),
            offers_retry: false,
            win_to_share: None,
            opened,
            reward: Reward::default(),
            holdings: Holdings::default(),
            offers_garden: false,
            heard_until: opened,
        }
    }

    /// Shows its prize, and any chest, streak or stamp.
    pub fn show_reward(&mut self, reward: Reward) {
        (self.prize, self.reward) = (reward.prize, reward);
    }

    /// When the stars have all landed, and the rewards set off.
    pub fn stars_landed(opened: Seconds, stars: u8) -> Seconds {
        opened + motion::DIALOG + Seconds::from(stars) * motion::BETWEEN_STARS
    }

    /// The stars drop into place one by one.
    fn star_fall(&self, index: u8) -> Span {
        Span::new(Self::stars_landed(self.opened, index), motion::BETWEEN_STARS)
    }

    fn strip(&self) -> RewardStrip {
        let reward = Reward { prize: self.prize, ..self.reward };
        RewardStrip { reward, starts: Self::stars_landed(self.opened, self.stars.unwrap_or(0)) }
    }

    fn payouts(&self) -> Payouts {
        Payouts {
            stars: self.new_stars.unwrap_or(0),
            prize: self.prize,
            sets_off: self.strip().starts + motion::DIALOG,
            chest: self.reward.chest,
            leaves_chest: self.strip().chest().map_or(0.0, |chest| chest.opening().bursts),
            holdings: self.holdings,
        }
    }

    fn draw_stars(&self, painter: &mut Painter, center: Vec2, earned: u8) {
        for (place, width, tilt) in STARS {
            painter.add(painter.sprite(Art::StarEmptyLarge, center + place, width * 0.96).turned(tilt));
        }
        for (index, (place, width, tilt)) in (0..earned).zip(STARS) {
            let (at, fall) = (center + place, self.star_fall(index));
            let (fallen, settled) = (painter.progress(fall), painter.progress(Span::new(fall.end, motion::PARTICLE)));
            let rays = painter.sprite(Art::FxSunburst, at, width * 1.7 * Ease::Out.between(0.0, 0.4, settled));
            painter.add(rays.tinted(palette::GOLD.faded(0.7)));
            let star = painter.sprite(Art::StarLarge, at, width).turned(tilt);
            if painter.reduces_motion() {
                painter.add(star.faded(fallen));
                continue;
            }
            let height = 1.0 - Ease::In.at(fallen);
            let swell = 1.0 + 1.3 * height - 0.14 * Ease::ThereAndBack.between(0.0, 0.4, settled);
            painter.add(star.sized(star.size * swell).turned(tilt - 0.7 * height).faded((3.0 * fallen).min(1.0)));
            for spark in (0..8_u8).filter(|_| 0.0 < settled && settled < 1.0) {
                let away = Vec2::from_angle(tilt + f32::from(spark) * TAU / 8.0)
                    * width
                    * (0.4 + 0.45 * Ease::Out.at(settled));
                painter.art(Art::FxSparkle, at + away, 80.0 * (1.0 - settled));
            }
        }
    }

    /// With the garden on offer there are up to four, and the main one narrows to make room.
    fn draw_buttons(&self, painter: &mut Painter, center: Vec2) {
        let (aside, (message, label)) = (vec2(318.0, 0.0), self.main_button);
        let mut main = Rect::around(center, MAIN_BUTTON.with_x(440.0));
        let mut share_at = self.win_to_share.is_some().then_some(center + aside);
        if self.offers_garden {
            share_at.iter_mut().for_each(|at| at.x -= 2.0 * aside.x - if self.offers_retry { 158.0 } else { 0.0 });
            main.min.x += if share_at.is_some() && self.offers_retry { 146.0 } else { 0.0 };
            let area = Rect::around(center + aside - vec2(0.0, 14.0), vec2(176.0, MENU_BUTTON_HEIGHT));
            garden_button(painter, Route::Home(Arrival::Current), area);
            painter.add(painter.sprite(Art::Star, area.at(vec2(0.86, 0.24)), 72.0).turned(0.2));
        }
        if self.offers_retry {
            painter.icon_button(GameMessage::Retry, text::TRY_AGAIN, center - aside, 152.0, Art::IconRetry);
        }
        painter.pill_button(message, main, Art::PillGreen, label);
        if let Some(at) = share_at {
            painter.icon_button(ShareCard, text::SHARE, at, 152.0, Art::IconShare);
        }
    }
}

impl Dialog for Ending {
    fn layout(&self, panel: &mut Panel) {
        add_fox(panel, self.is_won, self.opened);
        panel.title(if self.is_won { Art::PillRed } else { Art::PillBlue }, self.title);
        panel.line(72.0, &*self.heading, HEADING);
        let [mut stars_at, mut prize_at, mut chest_at] = [Vec2::ZERO; 3];
        if let Some(earned) = self.stars {
            panel.row(290.0, |painter, row| {
                let label = text::StarsEarned { stars: earned };
                stars_at = vec2(0.0, row.min.y + 138.0);
                painter.node(NodeRole::Counter, label, row, |painter| self.draw_stars(painter, stars_at, earned));
            });
        }
        (self.details)(panel);
        if self.prize != Wallet::EMPTY {
            panel.row(156.0, |painter, row| {
                [prize_at, chest_at] = self.strip().draw(painter, row.center());
                if let Some(chest) = self.strip().chest() {
                    chest_at =
                        chest.draw(painter, chest_at, Rect { min: vec2(-404.0, 104.0), max: row.max.with_x(404.0) });
                }
            });
            panel.gap(14.0);
        }
        if let Some((note, style)) = &self.note {
            panel.line(40.0, &**note, *style);
            panel.gap(30.0);
        }
        panel.row(180.0, |painter, row| self.draw_buttons(painter, row.center()));
        panel.gap(18.0);
        panel.close_button(Nav::Leave);
        panel.row(0.0, |painter, _| {
            self.payouts().draw(painter, [stars_at, prize_at, chest_at]);
            if self.is_won {
                draw_confetti(painter, self.opened);
            }
        });
    }

    fn dimness(&self) -> f32 {
        0.78
    }
}

impl Layer for Ending {
    fn refresh(&mut self, cx: &Context) {
        self.holdings = Holdings::of(cx);
        let can_go_home = cx.exit_target == ExitTarget::Hub && cx.has_garden_art;
        // A pack's stars buy nothing there.
        let helps_garden = self.is_won && (self.stars.is_none() || self.new_stars.is_some());
        self.offers_garden = helps_garden && can_go_home && cx.save().has_garden_news(&cx.assets.trails);
    }

    /// An ending that is reopened after another dialog does not play its sounds again.
    fn enter(&mut self, cx: &mut Context) {
        self.heard_until = cx.now();
    }

    fn update(&mut self, _: u64, _: bool, cx: &mut Context) {
        let since = std::mem::replace(&mut self.heard_until, cx.now());
        for (index, step) in (0..self.stars.unwrap_or(0)).zip([0, 2, 3]) {
            if cx.feedback.is_due(self.star_fall(index).end, since) {
                cx.feedback.play_step(Sound::Star, step);
            }
        }
        self.strip().play(since, &mut cx.feedback);
        self.payouts().play_landings(since, &mut cx.feedback);
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if let Some(win) = self.win_to_share.as_ref().filter(|_| ShareCard.is(message)) {
            cx.share(own_card_with(win, cx).to_text());
        }
        // The game's flow says the same when Next skips this dialog altogether.
        let is_unopened = self.strip().chest().is_some_and(|chest| cx.now() < chest.opening().bursts);
        if is_unopened && GameMessage::Next.is(message) {
            cx.toast(text::CHEST_IS_YOURS);
        }
        ShareCard.is(message)
    }

    fn on_back(&mut self, cx: &mut Context) -> bool {
        cx.send(Nav::Leave);
        true
    }
}
