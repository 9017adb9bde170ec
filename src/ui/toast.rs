//! A short notice over whatever is on the screen.

use super::node::{Node, NodeRole};
use super::painter::Painter;
use super::text_layout::{enlarged, enlarged_height};
use super::timed_fade::TimedFade;
use super::{motion, palette};
use crate::engine::{Font, Rect, Seconds, TextStyle, View};
use crate::resources::Art;
use glam::{Vec2, vec2};

const TEXT: TextStyle = TextStyle::new(50.0, palette::TEXT);
const LINE: f32 = 900.0;
const PADDING: f32 = 44.0;
/// From the top of the safe area to the top of a toast that is in nothing's way there.
const USUAL_TOP: f32 = 216.0;

#[derive(Default)]
pub struct Toast {
    text: String,
    area: Rect,
    pub fade: TimedFade,
}

impl Toast {
    /// Call [`Self::place`] next.
    pub fn show(&mut self, text: String, now: Seconds) {
        *self = Self { text, area: Rect::default(), fade: TimedFade::appearing(now, Some(motion::TOAST)) };
    }

    /// Finds the height at which the toast hides least, as near to `preferred` as that allows. `safe` and `preferred`
    /// are in UI units. `nodes` and `board` are in pixels, to which `view` maps.
    pub fn place(
        &mut self,
        (font, text_scale): (&Font, f32),
        safe: Rect,
        preferred: Option<Vec2>,
        view: View,
        nodes: &[Node],
        board: Option<Rect>,
    ) {
        let width = (font.width(&self.text, enlarged(TEXT.size, text_scale)) + 2.0).min(LINE);
        let size = vec2(width, enlarged_height(font, &self.text, TEXT.size, width, text_scale)) + 2.0 * PADDING;
        let (least, most) = (safe.min + size / 2.0 + 6.0, safe.max - size / 2.0 - 6.0);
        let preferred =
            preferred.unwrap_or(safe.at(vec2(0.5, 0.0)) + vec2(0.0, USUAL_TOP + size.y / 2.0)).max(least).min(most);
        let weight = |node: &Node| match node.role {
            // A dialog's close button is level with its heading, so keeping off that keeps off both.
            NodeRole::Heading => 1000.0,
            // These can be scrolled out from under it.
            _ if node.scrolls => 0.0,
            NodeRole::Button | NodeRole::Counter => 4.0,
            NodeRole::Text => 2.0,
            NodeRole::Cell | NodeRole::Command => 0.0,
        };
        let obstacles = nodes.iter().map(|node| (node.area, weight(node))).chain(board.map(|board| (board, 8.0)));
        let cost = |center: Vec2| {
            let area = Rect::around(center, size);
            let hidden = |(obstacle, weight)| {
                Some(view.rect_to_units(obstacle).overlap(area.grown(12.0))?.size().element_product() * weight)
            };
            obstacles.clone().filter_map(hidden).sum::<f32>() + center.distance(preferred)
        };
        let heights = (0..=100_u8).map(|percent| least.y + (most.y - least.y) * f32::from(percent) / 100.0);
        let places = heights.map(|y| preferred.with_y(y)).chain([preferred]);
        self.area =
            Rect::around(places.min_by(|&one, &other| cost(one).total_cmp(&cost(other))).unwrap_or(preferred), size);
    }

    pub fn text(&self) -> Option<&str> {
        self.fade.is_visible().then_some(&self.text)
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn draw(&self, painter: &mut Painter) {
        let shown = painter.value(self.fade.shown);
        let bubble = Rect::around(Vec2::ZERO, self.area.size());
        painter.group(self.area.center() - vec2(0.0, 60.0 * (1.0 - shown)), 1.0, shown, |painter| {
            painter.panel(Art::Bubble, bubble);
            painter.paragraph(&self.text, bubble.grown(-PADDING), TEXT);
        });
    }
}
