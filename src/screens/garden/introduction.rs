//! The dialog in which Fox gives a new feature to a player who has come to the garden.

use crate::engine::TextStyle;
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::resources::{Art, text};
use crate::ui::{AnyMessage, BODY, Panel, palette};
use crate::views::{FOX_ABOVE_SEAT, FeatureNews, TakeALook};
use glam::vec2;

pub struct Introduction(pub(super) FeatureNews);

impl Dialog for Introduction {
    fn layout(&self, panel: &mut Panel) {
        let Self(news) = self;
        panel.behind(FOX_ABOVE_SEAT + 50.0, |painter| painter.at(vec2(0.0, -46.0), |painter| news.fox.draw(painter)));
        panel.title(Art::PillRed, news.name);
        panel.row(280.0, |painter, row| {
            let rays = painter.sprite(Art::FxSunburst, row.center(), 380.0).turned(0.1 * painter.sway(5.0, 0.0));
            painter.add(rays.tinted(palette::GOLD));
            painter.art(Art::RoundTeal, row.center(), 240.0);
            painter.art(news.picture, row.center() - vec2(0.0, 10.0), 160.0);
        });
        panel.paragraph(200.0, news.sentence(), TextStyle { size: 50.0, ..BODY });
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
        self.0.introduce(cx);
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        self.0.on_message(message, cx)
    }
}
