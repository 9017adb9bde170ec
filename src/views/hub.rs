//! What the garden and the map both show: the counters along the top, and the buttons that lead to the rest of the game.

use crate::engine::{Insets, NineSlice, Rect, TextStyle, Tint};
use crate::friends::Trail;
use crate::navigation::Route;
use crate::progress::Feature;
use crate::resources::{Art, Grouped, Phrase, text};
use crate::ui::{Message, Painter, outline_on, palette};
use glam::vec2;

pub const MENU_BUTTON_HEIGHT: f32 = 216.0;
const PLATE: NineSlice = NineSlice { size: vec2(130.0, 100.0), insets: Insets::new(46.0, 56.0, 52.0, 56.0) };

/// A round picture with a label under it.
pub struct MenuButton {
    pub label: Phrase,
    pub picture: Art,
    pub round: Art,
    pub pill: Art,
}

#[rustfmt::skip]
pub static MENU_BUTTONS: [(Feature, Route, MenuButton); 5] = [
    (Feature::Friends, Route::Friends, MenuButton { label: text::FRIENDS_TITLE, picture: Art::IconFriends, round: Art::RoundBlue, pill: Art::PillBlue }),
    (Feature::Modes, Route::Modes, MenuButton { label: text::MAP_MODES, picture: Art::DoorModes, round: Art::RoundPink, pill: Art::PillRed }),
    (Feature::Honeycomb, Route::Honeycomb, MenuButton { label: text::HONEYCOMB_TITLE, picture: Art::DoorHoneycomb, round: Art::RoundViolet, pill: Art::PillWood }),
    (Feature::Lanes, Route::Lanes, MenuButton { label: text::LANES_GARDEN_WATCH, picture: Art::DoorLanes, round: Art::RoundTeal, pill: Art::PillGreen }),
    (Feature::Editor, Route::MyLevels, MenuButton { label: text::EDITOR_MY_LEVELS, picture: Art::DoorEditor, round: Art::RoundPink, pill: Art::PillRed }),
];

impl MenuButton {
    /// `area` is [`MENU_BUTTON_HEIGHT`] tall.
    pub fn draw(&self, painter: &mut Painter, message: impl Message, area: Rect) {
        let width = area.size().x;
        let round = width.min(204.0) * 0.94;
        let middle = vec2(0.0, 72.0 - round * 0.47);
        let is_icon = self.round == Art::RoundBlue;
        painter.button(message, self.label, area, |painter| {
            painter.art(self.round, middle, round);
            painter.art(self.picture, middle - vec2(0.0, round * 0.06), round * if is_icon { 0.56 } else { 0.72 });
            painter.pill(self.pill, Rect::around(vec2(0.0, 76.0), vec2(width, 66.0)));
            let style = TextStyle::new(30.0, Tint::WHITE).outlined(outline_on(self.pill)).within(width - 30.0);
            painter.text(self.label, vec2(0.0, 72.0), style);
        });
    }
}

pub fn garden_button(painter: &mut Painter, message: impl Message, area: Rect) {
    MenuButton { label: text::GARDEN, picture: Art::DoorGarden, round: Art::RoundTeal, pill: Art::PillGreen }
        .draw(painter, message, area);
}

/// How much the player has of something, as a button. What the shop sells has a plus.
pub fn hub_counter(painter: &mut Painter, message: impl Message, label: Phrase, area: Rect, icon: Art, count: u32) {
    let (half, can_be_bought) = (area.size().x / 2.0, matches!(icon, Art::Coin | Art::Gem));
    painter.button(message, label, area, |painter| {
        let plate = Rect::new(24.0 - half, -46.0, 2.0 * half - 24.0, 100.0);
        PLATE.draw(painter.batch, painter.assets.region(Art::CounterPill), plate, 1.0, Tint::WHITE);
        painter.art(icon, vec2(54.0 - half, 0.0), 116.0);
        let (from, to) = (108.0 - half, half - if can_be_bought { 90.0 } else { 24.0 });
        let style = TextStyle::new(50.0, palette::TEXT).within(to - from);
        painter.text(Grouped(count.into()), vec2(from.midpoint(to), 0.0), style);
        if can_be_bought {
            painter.pill(Art::PillGreen, Rect::around(vec2(half - 50.0, 3.0), vec2(78.0, 76.0)));
            painter.art(Art::IconPlus, vec2(half - 50.0, -1.0), 52.0);
        }
    });
}

pub fn trail_picture(trail: Trail) -> Art {
    [Art::Cottage, Art::AppleTree, Art::ToadstoolHouse][trail]
}
