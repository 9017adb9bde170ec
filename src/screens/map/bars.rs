//! The map's HUD, which does not scroll: the player's money, the menu, and the button that scrolls back to the player.

use super::layout::{BOTTOM_BAR, Layout, TOP_BAR};
use super::trail_picker::trail_picture;
use super::{MapMessage, Player};
use crate::engine::{Insets, NineSlice, Rect, TextStyle, Tint};
use crate::navigation::Route;
use crate::resources::{Art, Grouped, Phrase, text};
use crate::rules::match3::Color;
use crate::ui::{Message, Painter, labelled_pill, palette};
use crate::views::portrait;
use glam::{Vec2, vec2};

const TOUCH_SIZE: f32 = 148.0;
const MENU_BUTTON_HEIGHT: f32 = 216.0;
const PLATE: NineSlice = NineSlice { size: vec2(130.0, 100.0), insets: Insets::new(46.0, 56.0, 52.0, 56.0) };

struct MenuButton {
    route: Route,
    label: Phrase,
    picture: Art,
    round: Art,
    pill: (Art, Tint),
    width: f32,
}

const BLUE: (Art, Tint) = (Art::PillBlue, palette::ON_BLUE);
const GREEN: (Art, Tint) = (Art::PillGreen, palette::ON_GREEN);
const RED: (Art, Tint) = (Art::PillRed, palette::ON_RED);
const WOOD: (Art, Tint) = (Art::PillWood, palette::ON_WOOD);

/// From left to right. Together they are as wide as the narrowest screen.
#[rustfmt::skip]
const MENU_BUTTONS: [MenuButton; 6] = [
    MenuButton { route: Route::Friends, label: text::FRIENDS_TITLE, picture: Art::IconFriends, round: Art::RoundBlue, pill: BLUE, width: 158.0 },
    MenuButton { route: Route::Modes, label: text::MAP_MODES, picture: Art::DoorModes, round: Art::RoundPink, pill: RED, width: 166.0 },
    MenuButton { route: Route::Honeycomb, label: text::HONEYCOMB_TITLE, picture: Art::DoorHoneycomb, round: Art::RoundViolet, pill: WOOD, width: 204.0 },
    MenuButton { route: Route::Lanes, label: text::LANES_GARDEN_WATCH, picture: Art::DoorLanes, round: Art::RoundTeal, pill: GREEN, width: 216.0 },
    MenuButton { route: Route::MyLevels, label: text::EDITOR_MY_LEVELS, picture: Art::DoorEditor, round: Art::RoundPink, pill: RED, width: 168.0 },
    MenuButton { route: Route::Settings, label: text::SETTINGS, picture: Art::IconSettings, round: Art::RoundBlue, pill: BLUE, width: 158.0 },
];

/// `focus_y` is the screen y of the player's next level or gate.
pub(super) fn draw(painter: &mut Painter, layout: &Layout, player: &Player, focus_y: f32) {
    return_button(painter, layout, player.animal, focus_y);
    draw_top_bar(painter, layout, player);
    trail_button(painter, layout, player);
    if layout.is_wide { menu_at_the_sides(painter, layout.safe) } else { menu_on_a_bar(painter, layout) }
}

fn draw_top_bar(
    painter: &mut Painter,
    &Layout { safe, is_wide, .. }: &Layout,
    &Player { wallet, animal, .. }: &Player,
) {
    let (left, right) =
        if is_wide { (safe.min.x + 24.0, safe.max.x - 24.0) } else { (safe.min.x + 12.0, safe.max.x - 12.0) };
    let area = |x, width| Rect::new(x, safe.min.y + (TOP_BAR - TOUCH_SIZE) / 2.0, width, TOUCH_SIZE);
    painter.button(MapMessage::Portrait, text::FRIENDS_YOUR_CARD, area(left, TOUCH_SIZE), |painter| {
        portrait(painter, animal, vec2(0.0, 4.0), TOUCH_SIZE)
    });
    counter(painter, Route::Shop, text::COINS, area(left + TOUCH_SIZE + 10.0, 364.0), Art::Coin, wallet.coins);
    counter(painter, MapMessage::Gems, text::GEMS, area(right - 524.0, 304.0), Art::Gem, wallet.gems);
    counter(painter, MapMessage::Keys, text::KEYS, area(right - 212.0, 212.0), Art::Key, wallet.keys);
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

fn counter(painter: &mut Painter, message: impl Message, label: Phrase, area: Rect, money: Art, count: u32) {
    let (half, can_be_bought) = (area.size().x / 2.0, money != Art::Key);
    painter.button(message, label, area, |painter| {
        let plate = Rect::new(24.0 - half, -46.0, 2.0 * half - 24.0, 100.0);
        PLATE.draw(painter.batch, painter.assets.region(Art::CounterPill), plate, 1.0, Tint::WHITE);
        painter.art(money, vec2(54.0 - half, 0.0), 116.0);
        let (from, to) = (108.0 - half, half - if can_be_bought { 90.0 } else { 24.0 });
        let style = TextStyle::new(50.0, palette::TEXT).within(to - from);
        painter.text(Grouped(count.into()), vec2(from.midpoint(to), 0.0), style);
        if can_be_bought {
            painter.pill(Art::PillGreen, Rect::around(vec2(half - 50.0, 3.0), vec2(78.0, 76.0)));
            painter.art(Art::IconPlus, vec2(half - 50.0, -1.0), 52.0);
        }
    });
}

fn menu_on_a_bar(painter: &mut Painter, &Layout { screen, safe, .. }: &Layout) {
    // The bar is oversized, so that its rounded ends and lower rim are off the screen.
    let top_left = vec2(screen.min.x - 120.0, safe.max.y - BOTTOM_BAR);
    painter.panel(Art::WoodenBar, Rect { min: top_left, max: screen.max + vec2(120.0, 60.0) });
    let spare = safe.size().x - MENU_BUTTONS.iter().map(|button| button.width).sum::<f32>();
    let gap = spare / (MENU_BUTTONS.len() + 1) as f32;
    let mut left = safe.min.x + gap;
    for button in &MENU_BUTTONS {
        button.draw(
            painter,
            vec2(left + button.width / 2.0, safe.max.y - 14.0 - MENU_BUTTON_HEIGHT / 2.0),
            button.width,
        );
        left += button.width + gap;
    }
}

fn menu_at_the_sides(painter: &mut Painter, safe: Rect) {
    const WIDTH: f32 = 216.0;
    let (left, right) = MENU_BUTTONS.split_at(MENU_BUTTONS.len() / 2);
    let y = |row: usize| safe.max.y - 140.0 - row as f32 * (MENU_BUTTON_HEIGHT + 24.0);
    for (row, (left, right)) in left.iter().zip(right.iter().rev()).enumerate() {
        left.draw(painter, vec2(safe.min.x + 140.0, y(row)), WIDTH);
        right.draw(painter, vec2(safe.max.x - 140.0, y(row)), WIDTH);
    }
}

impl MenuButton {
    fn draw(&self, painter: &mut Painter, center: Vec2, width: f32) {
        let round = width.min(204.0) * 0.94;
        let middle = vec2(0.0, 72.0 - round * 0.47);
        let is_icon = self.round == Art::RoundBlue;
        painter.button(
            self.route.clone(),
            self.label,
            Rect::around(center, vec2(width, MENU_BUTTON_HEIGHT)),
            |painter| {
                painter.art(self.round, middle, round);
                painter.art(self.picture, middle - vec2(0.0, round * 0.06), round * if is_icon { 0.56 } else { 0.72 });
                painter.pill(self.pill.0, Rect::around(vec2(0.0, 76.0), vec2(width, 66.0)));
                let style = TextStyle::new(30.0, Tint::WHITE).outlined(self.pill.1).within(width - 30.0);
                painter.text(self.label, vec2(0.0, 72.0), style);
            },
        );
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
