//! Fills in the dialog after a win or a loss.

use crate::engine::{Rect, Seconds};
use crate::progress::Reward;
use crate::resources::{Art, text};
use crate::ui::Painter;
use crate::views::{Ending, GameMessage};
use glam::{Vec2, vec2};

pub fn ending(is_won: bool, reward: Reward, has_next_level: bool, opened: Seconds) -> Ending {
    let (title, heading) = match is_won {
        true => (text::WELL_DONE, text::LANES_GARDEN_IS_SAFE),
        false => (text::LANES_MUNCHED, text::LANES_PEST_GOT_IN),
    };
    let mut ending = Ending::new(is_won, title, heading, opened, move |panel| {
        panel.row(276.0, |painter, row| painter.at(row.center(), |painter| draw_vegetable_bed(painter, is_won)));
    });
    (ending.prize, ending.new_stars) = (reward.prize, Some(reward.new_stars));
    if has_next_level {
        ending.main_button = (GameMessage::Next, text::NEXT);
        ending.offers_retry = true;
    }
    ending
}

/// Draws the vegetable bed centred on the origin, between two plants after a win or two pests after a loss.
fn draw_vegetable_bed(painter: &mut Painter, is_safe: bool) {
    let winners = if is_safe { [Art::FoxgloveHappy, Art::MarigoldHappy] } else { [Art::Slug, Art::Caterpillar] };
    for (art, side) in winners.into_iter().zip([-1.0, 1.0]) {
        painter.add(painter.sprite(art, vec2(side * 265.0, -6.0), 190.0).mirrored_if(side < 0.0));
    }
    painter.panel(Art::LaneBed, Rect::around(Vec2::ZERO, vec2(330.0, 170.0)));
    for (art, x, width) in
        [(Art::LaneCarrot, -98.0, 72.0), (Art::LaneRadish, 98.0, 72.0), (Art::LaneCabbage, 0.0, 120.0)]
    {
        let (art, width) = if is_safe { (art, width) } else { (Art::FxLeaf, 56.0) };
        painter.art(art, vec2(x, -8.0), width);
    }
}
