//! The dialog in which Fox gives the player a new feature.

use crate::engine::TextStyle;
use crate::friends::Trail;
use crate::navigation::{Arrival, Context, Dialog, Layer, Nav, Route};
use crate::progress::Feature;
use crate::resources::{Art, Phrase, Sound, text};
use crate::ui::{AnyMessage, BODY, Message, Panel, palette};
use crate::views::{FOX_ABOVE_SEAT, Fox, MENU_BUTTONS, Mood, trail_picture};
use glam::vec2;

pub struct Introduction {
    feature: Feature,
    fox: Fox,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeALook;

impl Message for TakeALook {}

impl Introduction {
    pub fn new(feature: Feature) -> Self {
        Self { feature, fox: Fox::new(Mood::Calm) }
    }

    /// Its name, its picture, and the way there.
    fn details(&self) -> (Phrase, Art, Route) {
        let trail = |trail| (text::trail_name(trail), trail_picture(trail), Route::Trails);
        match MENU_BUTTONS.iter().find(|(feature, ..)| *feature == self.feature) {
            Some((_, route, button)) => (button.label, button.picture, route.clone()),
            None if self.feature == Feature::Classic => trail(Trail::Classic),
            None if self.feature == Feature::Wilds => trail(Trail::Wilds),
            None => (text::MAP, Art::DoorMap, Route::Map(Arrival::Current)),
        }
    }
}

impl Dialog for Introduction {
    fn layout(&self, panel: &mut Panel) {
        let (name, picture, _) = self.details();
        panel.behind(FOX_ABOVE_SEAT + 50.0, |painter| painter.at(vec2(0.0, -46.0), |painter| self.fox.draw(painter)));
        panel.title(Art::PillRed, name);
        panel.row(280.0, |painter, row| {
            let rays = painter.sprite(Art::FxSunburst, row.center(), 380.0).turned(0.1 * painter.sway(5.0, 0.0));
            painter.add(rays.tinted(palette::GOLD));
            painter.art(Art::RoundTeal, row.center(), 240.0);
            painter.art(picture, row.center() - vec2(0.0, 10.0), 160.0);
        });
        panel.paragraph(200.0, text::ABOUT_FEATURE[self.feature as usize], TextStyle { size: 50.0, ..BODY });
        panel.button_pair(
            200.0,
            (Nav::Close, Art::PillWood, text::NOT_NOW),
            (TakeALook, Art::PillGreen, text::TAKE_A_LOOK),
        );
        panel.gap(20.0);
    }
}

impl Layer for Introduction {
    fn enter(&mut self, cx: &mut Context) {
        cx.account.introduce(self.feature);
        cx.play(Sound::Praise);
        self.fox.set_mood(Mood::Cheering, cx.now());
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if TakeALook.is(message) {
            cx.close_with(self.details().2);
        }
        TakeALook.is(message)
    }
}
