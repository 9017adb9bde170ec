//! The map's HUD, which does not scroll: the player's money, the menu, and the button that scrolls back to the player.

use super::layout::{BOTTOM_BAR, Layout, TOP_BAR};
use super::{MapMessage, Player};
use crate::engine::{Rect, TextStyle, Tint};
use crate::navigation::Route;
use crate::progress::{Feature, Features};
use crate::resources::{Art, text};
use crate::rules::match3::Color;
use crate::ui::{NodeRole, Painter, labelled_pill, outline_on, palette};
use crate::views::{MENU_BUTTON_HEIGHT, MENU_BUTTONS, MenuButton, garden_button, hub_counter, portrait, trail_picture};
use glam::{Vec2, vec2};

const TOUCH_SIZE: f32 = 148.0;
/// The garden's, and then those of `MENU_BUTTONS`. Together they are as wide as the narrowest screen.
const BUTTON_WIDTHS: [f32; 6] = [158.0, 158.0, 166.0, 204.0, 216.0, 168.0];

/// `focus_y` is the screen y of the player's next level or gate.
pub(super) fn draw(painter: &mut Painter, layout: &Layout, player: &Player, focus_y: f32) {
    return_button(painter, layout, player.animal, focus_y);
    draw_top_bar(painter, layout, player);
    if player.features.contains(Feature::Classic) || player.features.contains(Feature::Wilds) {
        trail_button(painter, layout, player);
    }
    let area =
        Rect::new(layout.safe.max.x - 12.0 - TOUCH_SIZE, layout.safe.min.y + TOP_BAR - 14.0, TOUCH_SIZE, TOUCH_SIZE);
    painter.disc_button(Route::Settings, text::SETTINGS, area, [Art::RoundBlue, Art::IconSettings], 100.0);
    match layout.is_wide {
        true => menu_at_the_sides(painter, layout.safe, player),
        false => menu_on_a_bar(painter, layout, player),
    }
}

/// The buttons that the player has, from left to right, with their widths on the bar. `None` is the garden's.
fn menu(features: Features) -> impl Iterator<Item = (Option<&'static (Feature, Route, MenuButton)>, f32)> {
    let all = [None].into_iter().chain(MENU_BUTTONS.iter().map(Some)).zip(BUTTON_WIDTHS);
    all.filter(move |(button, _)| button.is_none_or(|(feature, ..)| features.contains(*feature)))
}

fn draw_menu_button(painter: &mut Painter, button: Option<&(Feature, Route, MenuButton)>, area: Rect, player: &Player) {
    match button {
        Some((_, route, button)) => button.draw(painter, route.clone(), area),
        None => {
            garden_button(painter, MapMessage::Garden, area);
            draw_stars_to_spend(painter, Rect::around(area.at(vec2(0.56, 0.1)), vec2(124.0, 56.0)), player);
        }
    }
}

/// It sparkles if something is waiting in the garden.
fn draw_stars_to_spend(painter: &mut Painter, plate: Rect, player: &Player) {
    painter.node(NodeRole::Counter, text::STARS, plate, |painter| {
        let pill = if player.has_garden_news { Art::PillRed } else { Art::PillWood };
        painter.pill(pill, plate);
        painter.add(painter.sprite(Art::Star, plate.at(vec2(0.06, 0.42)), 72.0).turned(-0.2));
        let style = TextStyle::new(38.0, Tint::WHITE).outlined(outline_on(pill)).within(70.0);
        painter.text(player.stars_to_spend, plate.at(vec2(0.6, 0.45)), style);
        if player.has_garden_news {
            painter.art(Art::FxSparkle, plate.at(vec2(0.98, 0.0)), 56.0);
        }
    });
}

fn draw_top_bar(
    painter: &mut Painter,
    &Layout { safe, is_wide, .. }: &Layout,
    &Player { wallet, animal, features, .. }: &Player,
) {
    let (left, right) =
        if is_wide { (safe.min.x + 24.0, safe.max.x - 24.0) } else { (safe.min.x + 12.0, safe.max.x - 12.0) };
    let area = |x, width| Rect::new(x, safe.min.y + (TOP_BAR - TOUCH_SIZE) / 2.0, width, TOUCH_SIZE);
    let draw_portrait = |painter: &mut Painter| portrait(painter, animal, vec2(0.0, 4.0), TOUCH_SIZE);
    if features.contains(Feature::Friends) {
        painter.button(MapMessage::Portrait, text::FRIENDS_YOUR_CARD, area(left, TOUCH_SIZE), draw_portrait);
    } else {
        painter.at(area(left, TOUCH_SIZE).center(), draw_portrait);
    }
    hub_counter(painter, Route::Shop, text::COINS, area(left + TOUCH_SIZE + 10.0, 364.0), Art::Coin, wallet.coins);
    hub_counter(painter, MapMessage::Gems, text::GEMS, area(right - 524.0, 304.0), Art::Gem, wallet.gems);
    hub_counter(painter, MapMessage::Keys, text::KEYS, area(right - 212.0, 212.0), Art::Key, wallet.keys);
}

/// The name of the trail, under the player's portrait. It opens the choice of trails.
fn trail_button(painter: &mut Painter, layout: &Layout, player: &Player) {
    let name = text::trail_name(player.trail);
    let width = painter.text_width(name, 38.0) + 170.0;
    let area = Rect::new(layout.safe.min.x + 16.0, layout.safe.min.y + TOP_BAR - 14.0, width, TOUCH_SIZE);
    let draw = |painter: &mut Painter| {
        let pill = Rect::around(vec2(0.0, -22.0), vec2(width, 88.0));
        painter.pill(Art::PillWood, pill);
        painter.art(trail_picture(player.trail), pill.at(vec2(0.0, 0.4)) + vec2(52.0, 0.0), 76.0);
        let style = TextStyle::new(38.0, Tint::WHITE).outlined(palette::ON_WOOD).left();
        painter.text(name, pill.at(vec2(0.0, 0.44)) + vec2(100.0, 0.0), style);
        painter.art(Art::IconDown, pill.at(vec2(1.0, 0.46)) - vec2(40.0, 0.0), 40.0);
        if player.has_new_trail {
            labelled_pill(
                painter,
                Art::PillRed,
                Rect::around(pill.max - vec2(70.0, -14.0), vec2(124.0, 58.0)),
                text::MAP_NEW,
            );
        }
    };
    painter.button(Route::Trails, text::TRAILS, area, draw).tooltip(text::about_trail(player.trail));
}

fn menu_on_a_bar(painter: &mut Painter, &Layout { screen, safe, .. }: &Layout, player: &Player) {
    let features = player.features;
    // The bar is oversized, so that its rounded ends and lower rim are off the screen.
    let top_left = vec2(screen.min.x - 120.0, safe.max.y - BOTTOM_BAR);
    painter.panel(Art::WoodenBar, Rect { min: top_left, max: screen.max + vec2(120.0, 60.0) });
    let spare = safe.size().x - menu(features).map(|(_, width)| width).sum::<f32>();
    let gap = spare / (menu(features).count() + 1) as f32;
    let mut left = safe.min.x + gap;
    for (button, width) in menu(features) {
        draw_menu_button(
            painter,
            button,
            Rect::new(left, safe.max.y - 14.0 - MENU_BUTTON_HEIGHT, width, MENU_BUTTON_HEIGHT),
            player,
        );
        left += width + gap;
    }
}

/// The first half go up the left side, and the rest come down the right.
fn menu_at_the_sides(painter: &mut Painter, safe: Rect, player: &Player) {
    let features = player.features;
    let count = menu(features).count();
    for (index, (button, _)) in menu(features).enumerate() {
        let (x, row) =
            if index < count / 2 { (safe.min.x + 140.0, index) } else { (safe.max.x - 140.0, count - 1 - index) };
        let center = vec2(x, safe.max.y - 124.0 - row as f32 * (MENU_BUTTON_HEIGHT + 14.0));
        draw_menu_button(painter, button, Rect::around(center, Vec2::splat(MENU_BUTTON_HEIGHT)), player);
    }
}

/// The button that scrolls back to the player. It grows as their level scrolls out of view, and its arrow points
/// towards that level.
fn return_button(painter: &mut Painter, &Layout { open, is_wide, .. }: &Layout, animal: Color, focus_y: f32) {
    let beyond = (open.min.y - focus_y).max(focus_y - open.max.y);
    if beyond <= 0.0 {
        return;
    }
    let center = open.max - vec2(if is_wide { 380.0 } else { 100.0 }, 126.0);
    let way = (focus_y - center.y).signum();
    painter
        .button(MapMessage::Return, text::MAP_RETURN, Rect::around(center, Vec2::splat(TOUCH_SIZE)), |painter| {
            painter.group(Vec2::ZERO, (0.5 + beyond / 160.0).min(1.0), beyond / 60.0, |painter| {
                portrait(painter, animal, Vec2::ZERO, TOUCH_SIZE);
                painter.pill(Art::PillGreen, Rect::around(vec2(0.0, way * 70.0), vec2(84.0, 64.0)));
                let arrow = painter.sprite(Art::IconDown, vec2(0.0, way * 70.0 - 4.0), 0.0);
                painter.add(arrow.sized(vec2(54.0, 54.0 * way)));
            });
        })
        .default_if(true);
}
