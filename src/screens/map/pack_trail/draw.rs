//! Draws a pack's trail: its land, its levels with their names, the player's pin, and the bar at the top.

use super::{PackLevel, PackTrail};
use crate::engine::{Ease, Insets, Rect, TextStyle, Tint};
use crate::navigation::{Nav, Screen};
use crate::resources::{Art, Localize, text};
use crate::screens::map::{levels, pins};
use crate::ui::{NodeRole, Painter, cut_left, cut_right, labelled_pill, narrowed, palette};
use glam::{FloatExt, Vec2, vec2};
use std::f32::consts::TAU;

/// The scale of a level's button, and what the next level's adds to it.
const ZOOM: f32 = 1.15;
const NEXT_ZOOM: f32 = 0.2;
const BUTTON: f32 = 190.0;
const NAME: TextStyle = TextStyle::new(34.0, Tint::WHITE).outlined(palette::ON_WOOD);
const LONGEST_PLATE: f32 = 420.0;
const PIN_TILT: f32 = 0.85;
const HOP_HEIGHT: f32 = 70.0;

impl Screen for PackTrail {
    fn art_groups(&self) -> &'static [&'static str] {
        &["common", "map", "play"]
    }

    fn draw(&self, painter: &mut Painter) {
        painter.batch.view = self.view;
        let exact = self.open.center() - vec2(0.0, painter.offset(&self.scroll));
        // A backdrop moves by whole pixels, and what stands on it must keep in step.
        let origin = exact.with_y(self.view.to_units(self.view.to_pixels(exact).round()).y);
        painter.scrolling(|painter| painter.at(origin, |painter| self.draw_path(painter, origin)));
        self.draw_bar(painter);
    }
}

impl PackTrail {
    fn draw_path(&self, painter: &mut Painter, origin: Vec2) {
        let (seen, wind) = (self.screen.moved(-origin), painter.value(self.wind));
        self.land.draw(painter, seen, wind);
        let (next, highlight) = (self.kept.next_to_win(), painter.progress(self.highlight));
        let places = (0..self.count()).map(|index| (index, self.place(index as f32)));
        for (index, at) in places.filter(|&(_, at)| seen.grown(300.0).contains(at)) {
            let highlight = if next == Some(index) { highlight } else { 0.0 };
            if highlight > 0.0 {
                levels::halo(painter, at, 470.0 * Ease::Out.at(highlight), wind);
            }
            let can_be_pressed = self.open.contains(origin + at);
            painter.at(at, |painter| self.draw_level(painter, index, highlight, can_be_pressed));
        }
        let along = painter.value(self.pin);
        let hop = if painter.reduces_motion() { 0.0 } else { (along * TAU).sin().abs() };
        // It stands clear of a level's stars, on the side that the path does not go on to.
        let side = |index: f32| (self.place(index).x - self.place(index + 1.0).x).signum();
        let angle = PIN_TILT * side(along.floor()).lerp(side(along.ceil()), along.fract());
        let tip = self.place(along) + pins::upward(angle) * 118.0 - vec2(0.0, HOP_HEIGHT * hop);
        pins::own_pin(painter, tip, angle, self.animal);
    }

    /// Draws centred on the origin. A button under the bar is drawn but cannot be pressed.
    fn draw_level(&self, painter: &mut Painter, index: usize, highlight: f32, can_be_pressed: bool) {
        let (spec, number) = (&self.kept.pack().levels[index], index + 1);
        let name = spec.name.as_deref().filter(|name| !name.trim().is_empty());
        let is_next = self.kept.next_to_win() == Some(index);
        let draw = |painter: &mut Painter| {
            painter.group(Vec2::ZERO, ZOOM + NEXT_ZOOM * Ease::Overshoot.at(highlight), 1.0, |painter| {
                levels::draw_open_level(painter, number, self.kept.stars()[index], spec.hard, is_next);
            });
            let mut plate = Rect::around(vec2(0.0, 112.0), vec2(0.0, 64.0));
            if let Some(name) = name {
                let width = (painter.text_width(name, NAME.size) + 56.0).min(LONGEST_PLATE);
                plate = Rect::around(plate.center(), vec2(width, 64.0));
                painter.pill(Art::PillWood, plate);
                painter.text(name, plate.center() - vec2(0.0, 3.0), NAME.within(width - 44.0));
                plate = plate.moved(vec2(0.0, 68.0));
            }
            let (label, shown) = if self.has_game[index] { (text::RESUME, 1.0) } else { (text::PLAY, highlight) };
            painter.group(plate.center(), Ease::Overshoot.at(shown), 1.0, |painter| {
                let width = painter.text_width(label, 40.0) + 80.0;
                labelled_pill(painter, Art::PillGreen, Rect::around(Vec2::ZERO, vec2(width, 80.0)), label);
            });
        };
        if !can_be_pressed {
            return draw(painter);
        }
        let label: &dyn Localize = match &name {
            Some(name) => name,
            None => &text::PackLevelNumber { number },
        };
        // The labels under it are a part of the button.
        let area = Rect::around(Vec2::ZERO, Vec2::splat(BUTTON)).inset(Insets::new(0.0, 0.0, -100.0, 0.0));
        painter.button(PackLevel(index), label, area, |painter| painter.at(-area.center(), draw)).default_if(is_next);
    }

    fn draw_bar(&self, painter: &mut Painter) {
        let (mut bar, pack) = (self.bar, self.kept.pack());
        painter.icon_button(
            Nav::Leave,
            text::BACK,
            cut_left(&mut bar, 190.0).center() + vec2(5.0, 0.0),
            150.0,
            Art::IconBack,
        );
        let tally = Rect::around(cut_right(&mut bar, 270.0).center() + vec2(4.0, 0.0), vec2(230.0, 92.0));
        let plate = Rect::around(bar.center(), vec2(narrowed(bar, 900.0).size().x, 150.0));
        painter.node(NodeRole::Heading, &pack.title, plate, |painter| {
            painter.pill(Art::PillBlue, plate);
            let style = TextStyle::new(54.0, Tint::WHITE).outlined(palette::ON_BLUE);
            painter.paragraph(&pack.title, plate.inset(Insets::new(12.0, 50.0, 30.0, 50.0)), style);
        });
        painter.node(NodeRole::Counter, text::STARS, tally, |painter| {
            painter.pill(Art::PillWood, tally);
            painter.art(Art::Star, tally.at(vec2(0.0, 0.5)) + vec2(22.0, -4.0), 100.0);
            let style = TextStyle::new(44.0, Tint::WHITE).outlined(palette::ON_WOOD).within(140.0);
            let (stars, most) = (self.kept.all_stars(), 3 * self.count());
            painter.text(format_args!("{stars}/{most}"), tally.center() + vec2(30.0, -4.0), style);
        });
    }
}
