//! The painter, which turns art, text and widgets into sprites in a batch.

use super::message::AnyMessage;
use super::node::{Node, NodeRole};
use crate::engine::{Batch, ButtonPress, Rect, Scroll, Seconds, Span, Sprite, Tint, Tween};
use crate::resources::{Art, Assets, Localize, text};
use glam::Vec2;
use std::f32::consts::TAU;

pub struct Painter<'a> {
    pub batch: &'a mut Batch,
    pub assets: &'a Assets,
    pub options: DisplayOptions,
    pub now: Seconds,
    /// Whether anything drawn so far is animating, and so needs another frame. Reading a tween sets it, so a screen can
    /// neither forget to request frames nor keep requesting them.
    pub moving: bool,
    /// The strength of idle motion, from 0 to 1. The app sets it.
    pub idle_strength: f32,
    /// How long idle motion has run, in seconds at full strength. The app sets it.
    pub idle_age: Seconds,
    /// Whether anything drawn so far has idle motion, and so needs frames at a low rate while that runs.
    pub has_idle_motion: bool,
    /// Whether the layer that takes input has drawn something that scrolls.
    pub has_scroll: bool,
    /// Set while the layer that takes input is being drawn.
    pub button_state: Option<&'a ButtonState>,
    /// Set while nodes are being collected.
    pub nodes: Option<Vec<Node>>,
    /// Whether those nodes are for a screen reader, which gets more of them.
    pub is_for_reader: bool,
    /// Whether a node is being drawn. Text inside it belongs to that node.
    pub(super) is_inside_node: bool,
    pub(super) scrolls: bool,
}

/// The settings that change how things are drawn.
#[derive(Clone, Copy)]
pub struct DisplayOptions {
    pub language: text::Language,
    pub reduced_motion: bool,
    pub battery_saver: bool,
    /// How many times its ordinary size text should be, where it has room.
    pub text_scale: f32,
    pub strong_colors: bool,
    pub badges: bool,
    pub high_contrast: bool,
}

impl DisplayOptions {
    /// With every setting off.
    pub fn plain(language: text::Language) -> Self {
        Self {
            language,
            reduced_motion: false,
            battery_saver: false,
            text_scale: 1.0,
            strong_colors: false,
            badges: false,
            high_contrast: false,
        }
    }
}

/// Which button is pressed, and which has the keyboard's focus.
#[derive(Default)]
pub struct ButtonState {
    pub press: ButtonPress<AnyMessage>,
    pub focus: Option<AnyMessage>,
}

impl<'a> Painter<'a> {
    pub fn new(batch: &'a mut Batch, assets: &'a Assets, options: DisplayOptions, now: Seconds) -> Self {
        Self {
            batch,
            assets,
            options,
            now,
            moving: false,
            idle_strength: 0.0,
            idle_age: 0.0,
            has_idle_motion: false,
            has_scroll: false,
            button_state: None,
            nodes: None,
            is_for_reader: false,
            is_inside_node: false,
            scrolls: false,
        }
    }

    /// Whether to leave out shaking, spinning, zooming and particles.
    pub fn reduces_motion(&self) -> bool {
        self.options.reduced_motion
    }

    /// The battery saver shows a third of the particles. `id` is any number that stays with one particle.
    pub fn shows_particle(&self, id: u32) -> bool {
        !self.reduces_motion() && (!self.options.battery_saver || id.is_multiple_of(3))
    }

    pub fn progress(&mut self, span: Span) -> f32 {
        self.moving |= self.now < span.end;
        span.progress(self.now)
    }

    pub fn value(&mut self, tween: Tween) -> f32 {
        self.progress(tween.span());
        tween.at(self.now)
    }

    /// The strength of idle motion, such as breathing and swaying, from 0 to 1. It falls to 0 some time after the last
    /// touch, and is always 0 with reduced motion. Whatever idles must be still at 0.
    pub fn idle(&mut self) -> f32 {
        self.has_idle_motion = true;
        self.idle_strength
    }

    /// A clock that slows and stops as idle motion dies away, for what turns or flows and so has no place of rest.
    pub fn idle_time(&mut self) -> Seconds {
        self.has_idle_motion = true;
        self.idle_age
    }

    /// A sine wave for idle motion, between -1 and 1 at full strength. `phase` is in turns.
    pub fn sway(&mut self, period: Seconds, phase: f32) -> f32 {
        self.idle() * (((self.now / period).fract() as f32 + phase) * TAU).sin()
    }

    /// How far a list has been scrolled.
    pub fn offset(&mut self, scroll: &Scroll) -> f32 {
        self.has_scroll |= self.button_state.is_some() && scroll.can_move();
        self.progress(scroll.span());
        scroll.at(self.now)
    }

    /// Begins the frame with a backdrop that was batched once for this window size.
    pub fn backdrop(&mut self, backdrop: &Batch) {
        self.batch.add_backdrop(backdrop);
    }

    pub fn sprite(&self, art: Art, center: Vec2, width: f32) -> Sprite {
        Sprite::new(self.assets.region(art), center, width)
    }

    pub fn add(&mut self, sprite: Sprite) {
        self.batch.add(sprite);
    }

    pub fn art(&mut self, art: Art, center: Vec2, width: f32) {
        self.add(self.sprite(art, center, width));
    }

    pub fn fill(&mut self, art: Art, area: Rect, tint: Tint) {
        self.add(self.sprite(art, area.center(), 0.0).sized(area.size()).tinted(tint));
    }

    /// Draws a nine-slice whose corners keep their original size.
    pub fn panel(&mut self, art: Art, area: Rect) {
        self.tinted_panel(art, area, Tint::WHITE);
    }

    pub fn tinted_panel(&mut self, art: Art, area: Rect, tint: Tint) {
        art.slices().draw(self.batch, self.assets.region(art), area, 1.0, tint);
    }

    /// A nine-slice that is scaled to the area's height and stretches only in width.
    pub fn pill(&mut self, art: Art, area: Rect) {
        let slices = art.slices();
        slices.draw(self.batch, self.assets.region(art), area, area.size().y / slices.size.y, Tint::WHITE);
    }

    /// Emits a node for whatever `draw` draws. Any text in there becomes the node's value.
    pub fn node(&mut self, role: NodeRole, label: impl Localize, area: Rect, draw: impl FnOnce(&mut Self)) {
        if self.nodes.is_none() || self.is_inside_node {
            return draw(self);
        }
        let pixels = self.batch.view.rect_to_pixels(area);
        let visible = self.batch.clip.map_or(Some(pixels), |clip| clip.overlap(pixels));
        let (Some(nodes), Some(visible)) = (&mut self.nodes, visible) else { return };
        nodes.push(Node {
            role,
            label: label.localized(self.options.language).to_string(),
            area: visible,
            full_size: pixels.size(),
            message: None,
            tooltip: None,
            is_default: false,
            scrolls: self.scrolls,
            lines: Vec::new(),
            details: Vec::new(),
            has_cursor: false,
        });
        self.is_inside_node = true;
        draw(self);
        self.is_inside_node = false;
    }

    /// Buttons drawn in here share their gestures with the screen, so that a drag that starts on one can scroll.
    pub fn scrolling(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.scrolls, true);
        draw(self);
        self.scrolls = outer;
    }

    /// Cuts off what `draw` puts outside `area`, buttons included. Turned sprites are not cut.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let (outer, area) = (self.batch.clip, self.batch.view.rect_to_pixels(area));
        self.batch.clip = outer.map_or(Some(area), |outer| outer.overlap(area));
        if self.batch.clip.is_some() {
            draw(self);
        }
        self.batch.clip = outer;
    }

    /// Draws with the origin moved to `origin`.
    pub fn at(&mut self, origin: Vec2, draw: impl FnOnce(&mut Self)) {
        self.group(origin, 1.0, 1.0, draw);
    }

    /// Draws with the origin moved to `center`, and with the scale multiplied by `zoom` and the opacity by `opacity`.
    pub fn group(&mut self, center: Vec2, zoom: f32, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let (outer_view, outer_opacity) = (self.batch.view, self.batch.opacity);
        self.batch.view = outer_view.within(center, zoom);
        self.batch.opacity = outer_opacity * opacity.clamp(0.0, 1.0);
        if zoom > 0.0 && opacity > 0.0 {
            draw(self);
        }
        self.batch.view = outer_view;
        self.batch.opacity = outer_opacity;
    }
}
