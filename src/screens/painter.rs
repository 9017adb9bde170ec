//! Drawing in the game's own terms.

use super::art::Art;
use super::words::{Phrase, Wording};
use super::{Command, Context, Kit};
use crate::engine::{Align, Batch, ButtonPress, Rect, Scroll, Seconds, Span, Sprite, TextStyle, Tint, Tween};
use crate::progress::Save;
use glam::{Vec2, vec2};

pub const LINE_HEIGHT: f32 = 1.2;

pub struct Painter<'a> {
    pub batch: &'a mut Batch,
    pub cx: &'a Context,
    pub kit: &'a Kit,
    pub save: &'a Save,
    pub now: Seconds,
    /// Whether anything drawn so far was in motion. Reading a tween sets it, so no screen can forget to ask for
    /// the next frame, or go on asking.
    pub moving: bool,
    /// While it is set, buttons share their gestures with the screen, so that a drag from one can scroll.
    pub scrolls: bool,
    /// Where buttons are noted, while those being drawn can be pressed.
    pub(super) targets: Option<&'a mut Vec<Target>>,
    pub(super) press: ButtonPress<Command>,
    /// The button that the keyboard is on.
    pub(super) focus: Option<Command>,
    /// Where text is noted, for proofreading.
    pub(super) lettering: Option<&'a mut Vec<Lettering>>,
}

/// A button as it was drawn.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub command: Command,
    /// In pixels.
    pub area: Rect,
    /// What a held finger is told.
    pub about: Option<Phrase>,
    /// Enter presses it.
    pub is_main: bool,
    pub scrolls: bool,
}

/// Some text as it was drawn.
#[derive(Clone, Debug)]
pub struct Lettering {
    pub text: String,
    /// In pixels, from the top of its capitals to its baseline.
    pub area: Rect,
    /// The share of its size at which it fitted its box.
    pub squeeze: f32,
    pub scrolls: bool,
}

impl<'a> Painter<'a> {
    pub(super) fn new(batch: &'a mut Batch, cx: &'a Context) -> Self {
        Self {
            batch,
            cx,
            kit: &cx.kit,
            save: cx.save(),
            now: cx.now(),
            moving: false,
            scrolls: false,
            targets: None,
            press: ButtonPress::default(),
            focus: None,
            lettering: None,
        }
    }

    /// Whether to leave out shaking, spinning, zooming and particles.
    pub fn is_calm(&self) -> bool {
        self.save.settings.reduced_motion
    }

    /// The battery saver shows a third of them. `name` is any number that stays with one particle.
    pub fn shows_particle(&self, name: u32) -> bool {
        !self.is_calm() && (!self.save.settings.battery_saver || name.is_multiple_of(3))
    }

    pub fn progress(&mut self, span: Span) -> f32 {
        self.moving |= self.now < span.end;
        span.progress(self.now)
    }

    pub fn value(&mut self, tween: Tween) -> f32 {
        self.progress(tween.span());
        tween.at(self.now)
    }

    /// How far a list has been scrolled.
    pub fn offset(&mut self, scroll: &Scroll) -> f32 {
        self.progress(scroll.span());
        scroll.at(self.now)
    }

    /// Begins the frame with what was batched once for this size of window.
    pub fn backdrop(&mut self, backdrop: &Batch) {
        self.batch.background = backdrop.background;
        self.batch.extend(backdrop.quads());
    }

    pub fn sprite(&self, art: Art, center: Vec2, width: f32) -> Sprite {
        Sprite::new(self.kit.region(art), center, width)
    }

    pub fn add(&mut self, sprite: Sprite) {
        self.batch.add(sprite);
    }

    pub fn art(&mut self, art: Art, center: Vec2, width: f32) {
        self.add(self.sprite(art, center, width));
    }

    /// Like [`Self::art`], and leaves out whatever it hides. That is slow, so it is for batches that are made once.
    pub fn scenery(&mut self, art: Art, center: Vec2, width: f32) {
        self.cut_behind(art, Rect::around(center, self.sprite(art, center, width).size));
        self.art(art, center, width);
    }

    /// Leaves out whatever `art` will hide once it is drawn over `area`.
    pub fn cut_behind(&mut self, art: Art, area: Rect) {
        if let Some(core) = art.opaque_core() {
            self.batch.cut_out(self.batch.view.rect_to_pixels(Rect { min: area.at(core.min), max: area.at(core.max) }));
        }
    }

    pub fn fill(&mut self, art: Art, area: Rect, tint: Tint) {
        self.add(self.sprite(art, area.center(), 0.0).sized(area.size()).tinted(tint));
    }

    /// A nine-slice with its corners as drawn.
    pub fn panel(&mut self, art: Art, area: Rect) {
        self.tinted_panel(art, area, Tint::WHITE);
    }

    pub fn tinted_panel(&mut self, art: Art, area: Rect, tint: Tint) {
        art.slices().draw(self.batch, self.kit.region(art), area, 1.0, tint);
    }

    /// A nine-slice that is scaled to the area's height and stretches only in width.
    pub fn pill(&mut self, art: Art, area: Rect) {
        let slices = art.slices();
        slices.draw(self.batch, self.kit.region(art), area, area.size().y / slices.size.y, Tint::WHITE);
    }

    pub fn text(&mut self, text: impl Wording, at: Vec2, style: TextStyle) {
        self.line(&text.spelled(self.cx.language()), at, style, 1.0);
    }

    pub fn text_width(&self, text: impl Wording, size: f32) -> f32 {
        self.kit.font.width(&text.spelled(self.cx.language()), size)
    }

    /// Wraps `text` to the width of `area`, in the middle of its height, and shrinks it until it fits.
    pub fn paragraph(&mut self, text: impl Wording, area: Rect, style: TextStyle) {
        let (text, font, room) = (text.spelled(self.cx.language()), &self.kit.font, area.size());
        let fits = |&squeeze: &f32| self.paragraph_height(text, style.size * squeeze, room.x) <= room.y + 0.5;
        let squeeze = (4..=20_u8).rev().map(|twentieths| f32::from(twentieths) / 20.0).find(fits).unwrap_or(0.2);
        let style = TextStyle { size: style.size * squeeze, ..style.within(room.x) };
        let lines = font.wrap(&text, style.size, font.even_width(&text, style.size, room.x));
        let first = -(lines.clone().count() as f32 - 1.0) / 2.0;
        let start = area.at(vec2(anchor(style.align), 0.5));
        for (index, line) in lines.enumerate() {
            self.line(line, start + vec2(0.0, (first + index as f32) * style.size * LINE_HEIGHT), style, squeeze);
        }
    }

    pub fn paragraph_height(&self, text: impl Wording, size: f32, width: f32) -> f32 {
        self.kit.font.wrap(&text.spelled(self.cx.language()), size, width).count() as f32 * size * LINE_HEIGHT
    }

    fn line(&mut self, text: &str, at: Vec2, style: TextStyle, squeeze: f32) {
        self.kit.font.draw(self.batch, text, at, style);
        if let Some(lettering) = &mut self.lettering {
            let width = self.kit.font.width(text, style.size);
            let fitted = (style.max_width / width).min(1.0);
            let size = vec2(width, style.size * 0.7) * fitted;
            let area = Rect::around(at + vec2((0.5 - anchor(style.align)) * size.x, 0.0), size);
            let area = self.batch.view.rect_to_pixels(area);
            lettering.push(Lettering {
                text: text.to_owned(),
                area,
                squeeze: squeeze * fitted,
                scrolls: self.scrolls || self.batch.clip.is_some(),
            });
        }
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

    /// Draws with `center` as zero, at `zoom` times the size and `opacity` times the opacity.
    pub fn group(&mut self, center: Vec2, zoom: f32, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = (self.batch.view, self.batch.opacity);
        (self.batch.view, self.batch.opacity) = (outer.0.within(center, zoom), outer.1 * opacity.clamp(0.0, 1.0));
        if zoom > 0.0 && opacity > 0.0 {
            draw(self);
        }
        (self.batch.view, self.batch.opacity) = outer;
    }
}

/// How far along its width text is anchored.
fn anchor(align: Align) -> f32 {
    match align {
        Align::Left => 0.0,
        Align::Center => 0.5,
        Align::Right => 1.0,
    }
}
