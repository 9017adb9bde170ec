//! The sun counter, the cards and the trowel.

use super::layout::{BUTTON, SLOT};
use super::{LawnMessage, LawnScreen, LawnTool};
use crate::engine::{Ease, Rect, STEP, Seconds, Span, Sprite, TextStyle, Tint};
use crate::resources::{Art, text};
use crate::rules::lanes::{Refusal, ticks};
use crate::screens::lanes::{labels, species_art};
use crate::ui::{Painter, motion, palette};
use glam::{Vec2, vec2};

/// A card's sprite is a seed packet, 128 units square. `WINDOW`, `PLANT` and `COST` are positions in those units.
const PACKET_ZOOM: f32 = 1.54;
const WINDOW: Rect = Rect::new(-39.0, -44.0, 78.0, 73.0);
const PLANT: Vec2 = vec2(0.0, -9.0);
const COST: Vec2 = vec2(10.0, 45.0);
const UNAFFORDABLE: Tint = Tint::hex(0xff9686);

impl LawnScreen {
    pub(super) fn draw_tray(&self, painter: &mut Painter) {
        painter.panel(Art::WoodenBar, self.layout.tray);
        self.draw_sun_counter(painter);
        let is_dealt = self.opening().entrance(1.0, painter) == (1.0, 1.0);
        let filled = if is_dealt { self.session.level().plants().len() } else { 0 };
        for empty in filled..self.layout.slots {
            let outline = painter.sprite(Art::LaneCard, self.layout.card(empty).center(), 128.0 * PACKET_ZOOM);
            painter.add(Sprite { whiteness: 1.0, ..outline }.tinted(palette::ON_WOOD.faded(0.3)));
        }
        for card in 0..self.session.level().plants().len() {
            self.tool_button(painter, LawnTool::Card(card), |painter, raised| {
                let shake = self.shake(painter, Refusal::CardNotReady)
                    * f32::from(self.tools.tool == Some(LawnTool::Card(card)));
                let (zoom, opacity) = self.opening().entrance(card as f32 / self.layout.slots as f32, painter);
                painter.group(vec2(shake, -24.0 * raised), PACKET_ZOOM * zoom, opacity, |painter| {
                    self.draw_card(painter, card, raised)
                });
            });
        }
        self.tool_button(painter, LawnTool::Trowel, |painter, raised| {
            painter.add(painter.sprite(Art::FxSunburst, Vec2::ZERO, 260.0).tinted(palette::PALE_GOLD.faded(raised)));
            painter.art(if raised > 0.5 { Art::RoundPink } else { Art::RoundTeal }, Vec2::ZERO, BUTTON);
            painter.add(painter.sprite(Art::Trowel, vec2(0.0, -6.0), 112.0 + 16.0 * raised).turned(-0.3 * raised));
        });
    }

    pub(super) fn tool_area(&self, tool: LawnTool) -> Rect {
        match tool {
            LawnTool::Card(card) => self.layout.card(card),
            LawnTool::Trowel => Rect::around(self.layout.trowel(), Vec2::splat(BUTTON)),
        }
    }

    fn tool_button(&self, painter: &mut Painter, tool: LawnTool, draw: impl FnOnce(&mut Painter, f32)) {
        let raised = painter.value(self.tools.raised(tool));
        let area = self.tool_area(tool);
        let draw = |painter: &mut Painter| {
            if self.tools.tool == Some(tool) {
                painter.detail(text::READER_SELECTED);
            }
            draw(painter, raised);
        };
        if !self.takes_touches() {
            return painter.at(area.center(), draw);
        }
        let (label, about) = match tool {
            LawnTool::Card(card) => labels::species(self.session.level().plants()[card].species()),
            LawnTool::Trowel => (text::LANES_TROWEL, text::LANES_ABOUT_TROWEL),
        };
        // The screen gets the button's gestures too, so that a drag can carry the tool to the lawn.
        painter.scrolling(|painter| {
            painter.button(LawnMessage::Take(tool), label, area, draw).tooltip(about);
        });
    }

    fn draw_sun_counter(&self, painter: &mut Painter) {
        let bump = Span::new(self.effects.sun_arrives - motion::BUMP / 2.0, motion::BUMP).progress(self.session.time());
        let at = self.layout.sun_counter();
        let shake = self.shake(painter, Refusal::TooLittleSun);
        painter.group(at, 1.0 + 0.14 * Ease::ThereAndBack.at(bump), 1.0, |painter| {
            painter.art(Art::RoundBlue, vec2(0.0, 4.0), 146.0);
            painter.art(Art::LaneSun, vec2(0.0, -2.0), 116.0);
        });
        let plate = Rect::around(at + vec2(shake, 96.0), vec2(148.0, 76.0));
        let is_short = self.refusal_progress(painter, Refusal::TooLittleSun) < 1.0;
        painter.pill(if is_short { Art::PillRed } else { Art::PillWood }, plate);
        let style = TextStyle::new(46.0, Tint::WHITE).outlined(palette::ON_WOOD).within(112.0);
        painter.text(self.session.game.sun(), plate.center() - vec2(0.0, 4.0), style);
    }

    /// Draws a card centred on the origin, in the units of its sprite.
    fn draw_card(&self, painter: &mut Painter, card: usize, raised: f32) {
        let (kind, game) = (&self.session.level().plants()[card], &self.session.game);
        let is_unaffordable = game.sun() < kind.cost;
        let add = |painter: &mut Painter, art, at, width| {
            let sprite = painter.sprite(art, at, width);
            painter.add(if is_unaffordable {
                Sprite { whiteness: 0.36, ..sprite }.tinted(Tint::hex(0xccced6))
            } else {
                sprite
            });
        };
        let glow = painter.sprite(Art::FxGlow, Vec2::ZERO, 0.0).sized(SLOT * 1.25);
        painter.add(glow.tinted(palette::PALE_GOLD.faded(raised)));
        let rim = painter.sprite(Art::LaneCard, Vec2::ZERO, 0.0).sized(vec2(138.0, 135.0));
        painter.add(Sprite { whiteness: 1.0, ..rim }.faded(raised));
        add(painter, Art::LaneCard, Vec2::ZERO, 128.0);
        add(painter, species_art::of(kind.species()).usual, PLANT, 76.0);
        add(painter, Art::LaneSun, vec2(-27.0, COST.y), 28.0);
        let style = TextStyle::new(23.0, if is_unaffordable { UNAFFORDABLE } else { Tint::WHITE });
        painter.text(kind.cost, COST, style.outlined(palette::ON_WOOD).within(48.0));
        let left =
            (game.ready_at(card) as Seconds * STEP - self.session.time()) / (ticks(kind.cooldown) as Seconds * STEP);
        if game.ready_at(card) > game.tick() {
            painter.detail(text::LANES_CARD_NOT_READY);
            let cooldown_cover = Rect { max: WINDOW.at(vec2(1.0, left.min(1.0) as f32)), ..WINDOW };
            painter.fill(Art::Solid, cooldown_cover, palette::FLOOR.faded(0.62));
            painter.fill(
                Art::Solid,
                Rect { min: vec2(cooldown_cover.min.x, cooldown_cover.max.y - 1.5), ..cooldown_cover },
                Tint::WHITE,
            );
        }
    }

    /// The sideways offset of the shake that a card or the sun counter plays after `refusal`.
    fn shake(&self, painter: &mut Painter, refusal: Refusal) -> f32 {
        let progress = self.refusal_progress(painter, refusal);
        if painter.reduces_motion() { 0.0 } else { 10.0 * (progress * 19.0).sin() * (1.0 - progress) }
    }

    pub(super) fn refusal_progress(&self, painter: &mut Painter, refusal: Refusal) -> f32 {
        self.tools
            .refused
            .filter(|refused| refused.why == refusal)
            .map_or(1.0, |refused| painter.progress(refused.span))
    }
}
