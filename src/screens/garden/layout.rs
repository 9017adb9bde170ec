//! Where the scene and the buttons go in the window.

use crate::engine::{Rect, View};
use crate::ui::Viewport;
use glam::{Vec2, vec2};

/// All that a garden's layout fills. A phone sees the middle 1080 of its width, and a tablet all of it.
pub const SCENE: Rect = Rect::new(-200.0, 0.0, 1480.0, 2340.0);
/// The height of the scene that a wide window shows.
const WIDE_VIEW_HEIGHT: f32 = 1920.0;
pub const TOP_BAR: f32 = 176.0;
pub const BOTTOM_BAR: f32 = 232.0;

#[derive(Clone, Copy)]
pub struct Layout {
    /// These two map UI units, and the scene's units, to pixels.
    pub ui: View,
    pub scene: View,
    pub screen: Rect,
    pub safe: Rect,
    pub is_wide: bool,
}

impl Layout {
    pub fn new(viewport: Viewport) -> Self {
        let ((ui, screen, safe), is_wide) = (viewport.ui_fit(), viewport.is_wide());
        let zoom = screen.size().y / if is_wide { WIDE_VIEW_HEIGHT } else { SCENE.size().y.min(screen.size().y) };
        let centred = safe.center() - SCENE.center() * zoom;
        let top = centred.y.max(screen.max.y - SCENE.max.y * zoom).min(screen.min.y);
        Self { ui, scene: ui.within(vec2(centred.x, top), zoom), screen, safe, is_wide }
    }

    /// A point of the scene, in UI units.
    pub fn to_ui(self, point: Vec2) -> Vec2 {
        self.ui.to_units(self.scene.to_pixels(point))
    }

    /// The whole window, in the scene's units.
    pub fn visible(self) -> Rect {
        self.scene.rect_to_units(self.ui.rect_to_pixels(self.screen))
    }
}
