//! The button that stops a benchmark which is running in the game's window.

use crate::engine::{Batch, Phase, Rect, Tint, Touch};
use crate::resources::text::{self, Language};
use crate::resources::{Art, Assets};
use crate::ui::{DisplayOptions, Painter, Viewport, labelled_pill, palette};
use glam::{Vec2, vec2};

const SIZE: Vec2 = vec2(340.0, 182.0);
const BAR_HEIGHT: f32 = 24.0;
const MARGIN: f32 = 24.0;

pub struct StopButton {
    language: Language,
    /// The finger that went down on it.
    finger: Option<u64>,
}

impl StopButton {
    pub fn new(language: Language) -> Self {
        Self { language, finger: None }
    }

    /// In pixels. It is in a corner, away from the button that starts the benchmark.
    pub fn area(viewport: Viewport) -> Rect {
        let (view, _, safe) = viewport.ui_fit();
        let corner = vec2(safe.max.x - MARGIN - SIZE.x, safe.min.y + MARGIN);
        view.rect_to_pixels(Rect { min: corner, max: corner + SIZE })
    }

    /// A bar under it shows the share of the benchmark that is `done`.
    pub fn draw(&self, batch: &mut Batch, assets: &Assets, viewport: Viewport, done: f32) {
        let view = viewport.ui_fit().0;
        (batch.view, batch.opacity, batch.clip) = (view, 1.0, None);
        let options = DisplayOptions::plain(self.language);
        let area = view.rect_to_units(Self::area(viewport));
        let mut painter = Painter::new(batch, assets, options, 0.0);
        let bar = Rect::new(area.min.x, area.max.y - BAR_HEIGHT, SIZE.x, BAR_HEIGHT);
        labelled_pill(
            &mut painter,
            Art::PillRed,
            Rect { max: vec2(area.max.x, bar.min.y - 8.0), ..area },
            text::STOP_BENCHMARK,
        );
        painter.fill(Art::Solid, bar, palette::FLOOR);
        let groove = bar.grown(-4.0);
        painter.fill(Art::Solid, Rect { max: groove.at(vec2(done, 1.0)), ..groove }, Tint::WHITE);
    }

    /// Returns true if this touch completes a press.
    pub fn touch(&mut self, touch: Touch, viewport: Viewport) -> bool {
        let is_inside = Self::area(viewport).contains(touch.at);
        if touch.phase == Phase::Down {
            self.finger = is_inside.then_some(touch.finger);
        }
        touch.phase == Phase::Up && is_inside && self.finger == Some(touch.finger)
    }
}
