//! The rows of a level's card that choose what to start with: a streak's gifts, and the player's own boosters.

use super::CardMessage;
use crate::engine::{Rect, TextStyle, Tint};
use crate::navigation::{Context, Route};
use crate::progress::{Attempt, Inventory, Item, Novelty};
use crate::resources::{Art, Localize, Sound, text};
use crate::rules::match3::{Booster, Level};
use crate::ui::{HEADING, Painter, Panel, column, labelled_pill, narrowed, tick};
use crate::views::{BoosterState, booster_button, streak_badge};
use glam::{Vec2, vec2};

const BUTTON: f32 = 184.0;

#[derive(Default)]
pub struct CardBoosters {
    /// The player's own in the saga. In other modes, a free set.
    inventory: Inventory,
    pub chosen: Vec<Booster>,
    /// The booster that the player went to the shop for. It is chosen once it has been bought.
    wanted: Option<Booster>,
    /// 0 on a level that is outside the streak.
    wins_in_a_row: u32,
    takes_gifts: bool,
    is_declined: bool,
}

/// What the card's deal allows.
#[derive(Clone, Copy)]
pub struct BoosterRules {
    pub gifts: &'static [Booster],
    pub are_allowed: bool,
    pub is_resuming: bool,
}

impl CardBoosters {
    /// `replaced` is the game that this one would replace, whose boosters come back when it starts.
    pub fn refresh(&mut self, level: &Level, replaced: Option<&Attempt>, cx: &Context) {
        let saga = &cx.save().saga;
        self.takes_gifts = saga.takes_gifts(level);
        let shows_streak = self.takes_gifts || saga.record(level).stars == 0 && saga.has_met(Novelty::Streak);
        self.wins_in_a_row = if shows_streak { saga.wins_in_a_row() } else { 0 };
        self.is_declined = saga.streak.is_declined;
        self.inventory = cx.save().inventory;
        for booster in replaced.into_iter().flat_map(Attempt::own_boosters) {
            self.inventory.add(Item::StartBooster(booster));
        }
        let bought = self.wanted.take_if(|&mut booster| self.inventory.count(Item::StartBooster(booster)) > 0);
        self.chosen.extend(bought);
    }

    pub fn toggle(&mut self, booster: Booster, rules: BoosterRules, cx: &mut Context) {
        match self.state(booster, rules) {
            _ if rules.is_resuming => cx.play(Sound::Refuse),
            _ if rules.gifts.contains(&booster) => cx.send(CardMessage::ToggleGifts),
            BoosterState { usable: false, .. } => cx.play(Sound::Refuse),
            BoosterState { active: true, .. } => self.chosen.retain(|&chosen| chosen != booster),
            BoosterState { count: 0, .. } => {
                self.wanted = Some(booster);
                cx.send(Route::Shop);
            }
            _ => self.chosen.push(booster),
        }
    }

    pub fn add_rows(&self, panel: &mut Panel, rules: BoosterRules, width: f32) {
        let has_streak = self.wins_in_a_row > 0 && rules.are_allowed && !rules.is_resuming;
        let heading = TextStyle { size: 46.0, ..HEADING };
        let sentence = TextStyle { size: 38.0, ..heading }.within(width);
        let (caption, style) = match self.chosen.iter().rfind(|booster| !rules.gifts.contains(booster)) {
            Some(&last) => (text::about_item(Item::StartBooster(last)), sentence),
            None if !rules.gifts.is_empty() => (text::GIFTS_ARE_ON, sentence),
            None if rules.is_resuming => (text::NO_BOOSTERS_NOW, heading),
            None if has_streak && !self.takes_gifts => (text::GIFTS_WAIT, sentence),
            None if has_streak && self.is_declined => (text::GIFTS_ARE_OFF, sentence),
            None if has_streak => (text::GIFTS_ARE_KEPT, sentence),
            None if rules.are_allowed => (text::START_WITH, heading),
            None => (text::NO_BOOSTERS, heading),
        };
        panel.line(40.0, caption, style);
        panel.gap(10.0);
        panel.row(192.0, |painter, row| {
            let first = usize::from(has_streak);
            let row = if has_streak { row } else { narrowed(row, 720.0) };
            let place = |index| column(row, index, first + Booster::NAMED.len()).center();
            if has_streak {
                self.draw_streak_button(painter, place(0), !rules.gifts.is_empty());
            }
            for (index, (_, booster)) in (first..).zip(Booster::NAMED) {
                let message = CardMessage::ToggleBooster(booster);
                booster_button(painter, message, place(index), BUTTON, self.state(booster, rules));
                if rules.gifts.contains(&booster) {
                    let tag = Rect::around(place(index) + vec2(-38.0, 62.0), vec2(146.0, 56.0));
                    labelled_pill(painter, Art::PillBlue, tag, text::GIFT);
                }
            }
        });
    }

    fn state(&self, booster: Booster, rules: BoosterRules) -> BoosterState {
        let item = Item::StartBooster(booster);
        let active = self.chosen.contains(&booster) || rules.gifts.contains(&booster);
        let usable = rules.are_allowed && (active || !rules.is_resuming);
        BoosterState { item, count: self.inventory.count(item), active, usable }
    }

    fn draw_streak_button(&self, painter: &mut Painter, center: Vec2, is_on: bool) {
        let (area, wins) = (Rect::around(center, Vec2::splat(BUTTON)), self.wins_in_a_row);
        let draw = |painter: &mut Painter| {
            let badge = painter.sprite(streak_badge(wins), vec2(0.0, -10.0), BUTTON);
            painter.add(badge.tinted(if is_on { Tint::WHITE } else { Tint::WHITE.faded(0.45) }));
            let (plate, in_a_row) = (Rect::around(vec2(0.0, 66.0), vec2(204.0, 60.0)), text::InARow { wins });
            let label: &dyn Localize = if self.is_declined { &text::OFF } else { &in_a_row };
            labelled_pill(painter, if is_on { Art::PillGreen } else { Art::PillWood }, plate, label);
            if is_on {
                tick(painter, vec2(62.0, -56.0), 58.0);
            }
        };
        painter.button(CardMessage::ToggleGifts, text::STREAK, area, draw).tooltip(text::ABOUT_STREAK);
    }
}
