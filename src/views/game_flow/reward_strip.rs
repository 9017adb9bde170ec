//! The strip of an ending that shows what was earned: the streak or the stamp, the prize, and the chest.

use super::chest_close_up::ChestCloseUp;
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle};
use crate::progress::{Gift, Item, Reward, gifts_for};
use crate::resources::{Art, Feedback, Sound, text};
use crate::ui::{NodeRole, Painter, cut_left, cut_right, motion, palette};
use crate::views::money::draw_gift;
use crate::views::streak_badge;
use glam::{Vec2, vec2};

/// The badge or the stamp takes this long to come down.
const PRESS: Seconds = 0.25;

#[derive(Clone, Copy)]
pub struct RewardStrip {
    pub reward: Reward,
    /// When its animation starts, which is after the stars have landed.
    pub starts: Seconds,
}

impl RewardStrip {
    pub fn chest(self) -> Option<ChestCloseUp> {
        (self.reward.chest != Gift::EMPTY).then_some(ChestCloseUp { gift: self.reward.chest, starts: self.starts })
    }

    /// Returns the place from which the prize sets off, and the one that it has left for the chest to stand on.
    pub fn draw(self, painter: &mut Painter, center: Vec2) -> [Vec2; 2] {
        let Reward { prize, chest, .. } = self.reward;
        let (has_chest, has_mark) = (chest != Gift::EMPTY, self.has_mark());
        let well = Rect::around(center, vec2(if has_chest || has_mark { 800.0 } else { 700.0 }, 156.0));
        painter.panel(Art::PanelWell, well);
        let (mut inside, mut opened, mut foot) = (well.grown(-8.0), 0.0, center);
        if has_mark {
            self.draw_mark(painter, cut_left(&mut inside, 296.0));
        }
        if let Some(chest) = self.chest() {
            foot = cut_right(&mut inside, 184.0).at(vec2(0.48, 0.96));
            opened = painter.progress(Span::new(chest.opening().bursts, motion::BUMP));
        }
        for (gift, opacity) in [(Gift::of(prize), 1.0 - 2.0 * opened), (Gift::of(prize) + chest, 2.0 * opened - 1.0)] {
            painter.group(Vec2::ZERO, 1.0, opacity, |painter| draw_gift(painter, inside, gift));
        }
        [inside.center(), foot]
    }

    /// Plays the sounds that have come due since `since`.
    pub fn play(self, since: Seconds, feedback: &mut Feedback) {
        if let Some(chest) = self.chest() {
            chest.opening().play(since, feedback);
        }
        if self.reward.stamps > 0 && feedback.is_due(self.starts + PRESS, since) {
            feedback.play(Sound::Mallet);
        }
    }

    fn has_mark(self) -> bool {
        self.reward.wins_in_a_row > 0 || self.reward.stamps > 0
    }

    /// The streak's badge with the gifts that it gives, or the day's stamp.
    fn draw_mark(self, painter: &mut Painter, mut area: Rect) {
        let Reward { wins_in_a_row: wins, stamps, .. } = self.reward;
        let (place, style) = (cut_left(&mut area, 124.0).center(), TextStyle::new(38.0, palette::TEXT));
        let pressed = painter.progress(Span::new(self.starts, PRESS));
        let bounce = Ease::ThereAndBack.at(painter.progress(Span::new(self.starts + PRESS, motion::BUMP)));
        let height = if painter.reduces_motion() { 0.0 } else { 1.0 - Ease::In.at(pressed) - 0.1 * bounce };
        if stamps > 0 {
            painter.paragraph(text::NStamps { stamps }, area, style);
        } else {
            painter.node(NodeRole::Counter, text::STREAK, area, |painter| {
                painter.text(text::InARow { wins }, area.at(vec2(0.5, 0.26)), style.within(area.size().x));
                for (step, &booster) in (0_u8..).zip(gifts_for(u32::MAX)) {
                    let at = area.at(vec2(0.5, 0.7)) + vec2(56.0 * (f32::from(step) - 1.0), 0.0);
                    let icon = painter.sprite(Art::of_item(Item::StartBooster(booster)), at, 60.0);
                    painter.add(if u32::from(step) < wins { icon } else { icon.tinted(palette::TEXT.faded(0.18)) });
                }
            });
        }
        let (art, width) = if stamps > 0 { (Art::CalendarStamp, 128.0) } else { (streak_badge(wins), 140.0) };
        let sprite = painter.sprite(art, place, width * (1.0 + 1.4 * height));
        painter.add(sprite.turned(-0.1 - 0.5 * height).faded((3.0 * pressed).min(1.0)));
    }
}
