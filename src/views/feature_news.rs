//! How Fox tells the player of a new feature: its name, its picture and the way there, and the banner over a level's card.

use super::{Fox, MENU_BUTTONS, Mood, trail_picture};
use crate::engine::{Insets, Rect, TextStyle};
use crate::friends::Trail;
use crate::navigation::{Arrival, Context, Route};
use crate::progress::Feature;
use crate::resources::{Art, Phrase, Sound, text};
use crate::ui::{AnyMessage, BODY, Message, Painter, Panel, cut_left, cut_right, labelled_pill, speech_bubble};
use glam::{Vec2, vec2};

/// The banner's place, from the top of its panel. It clears the title and the close button.
const BANNER: Rect = Rect::new(-500.0, -310.0, 1000.0, 224.0);

pub struct FeatureNews {
    feature: Feature,
    pub name: Phrase,
    pub picture: Art,
    route: Route,
    pub fox: Fox,
}

/// Closes the dialog that has the news, and opens the feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeALook;

impl Message for TakeALook {}

impl FeatureNews {
    /// `None` if no feature is due.
    pub fn due(cx: &Context) -> Option<Self> {
        let feature = cx.save().feature_due(&cx.assets.trails)?;
        let trail = |trail| (text::trail_name(trail), trail_picture(trail), Route::Trails);
        let (name, picture, route) = match MENU_BUTTONS.iter().find(|(listed, ..)| *listed == feature) {
            Some((_, route, button)) => (button.label, button.picture, route.clone()),
            None if feature == Feature::Classic => trail(Trail::Classic),
            None if feature == Feature::Wilds => trail(Trail::Wilds),
            None => (text::MAP, Art::DoorMap, Route::Map(Arrival::Current)),
        };
        Some(Self { feature, name, picture, route, fox: Fox::new(Mood::Calm) })
    }

    pub fn sentence(&self) -> Phrase {
        text::ABOUT_FEATURE[self.feature as usize]
    }

    /// Gives the player the feature. Call it when the news is first shown.
    pub fn introduce(&mut self, cx: &mut Context) {
        cx.account.introduce(self.feature);
        cx.play(Sound::Praise);
        self.fox.set_mood(Mood::Cheering, cx.now());
    }

    /// Returns whether the message was [`TakeALook`].
    pub fn on_message(&self, message: &AnyMessage, cx: &mut Context) -> bool {
        if TakeALook.is(message) {
            cx.close_with(self.route.clone());
        }
        TakeALook.is(message)
    }

    /// Draws it above a dialog, where it needs no tap of its own. Call it before [`Panel::title`].
    pub fn add_banner(&self, panel: &mut Panel) {
        panel.behind(30.0 - BANNER.min.y, |painter| {
            painter.button(TakeALook, self.name, BANNER, |painter| self.draw_banner(painter));
        });
    }

    fn draw_banner(&self, painter: &mut Painter) {
        let mut area = Rect::around(Vec2::ZERO, BANNER.size());
        let chin = cut_left(&mut area, 220.0).at(vec2(0.44, 0.84));
        speech_bubble(painter, area, Vec2::NEG_X);
        painter.group(chin, 0.66, 1.0, |painter| self.fox.draw_head(painter));
        let door = cut_right(&mut area, 250.0).center();
        let words = area.inset(Insets::new(16.0, 0.0, 22.0, 28.0));
        painter.paragraph(self.sentence(), words, TextStyle { size: 42.0, ..BODY });
        painter.art(Art::RoundTeal, door - vec2(0.0, 26.0), 150.0);
        painter.art(self.picture, door - vec2(0.0, 34.0), 100.0);
        labelled_pill(painter, Art::PillBlue, Rect::around(door + vec2(0.0, 58.0), vec2(230.0, 66.0)), self.name);
    }
}
