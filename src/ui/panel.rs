//! The column layout of a dialog. Rows are added from top to bottom, and the panel grows to hold them.
//!
//! A dialog's layout code runs twice: once to measure the panel, and once to draw. x is 0 in the middle of the panel,
//! and y is 0 at its top.
//!
//! With larger text, lines and paragraphs ask for taller rows. They share the height that the window has to spare, so
//! a panel is never shrunk for having grown.

use super::layout::narrowed;
use super::message::Message;
use super::node::NodeRole;
use super::painter::{DisplayOptions, Painter};
use super::palette;
use super::text_layout::{LINE_HEIGHT, enlarged, enlarged_height, line_size, wrapped_height};
use super::widgets::labelled_pill;
use crate::engine::{Font, Rect, TextStyle};
use crate::resources::{Art, Localize, text};
use glam::{Vec2, vec2};

const USUAL_WIDTH: f32 = 900.0;
/// The width of a row in a panel of the usual width.
pub const ROW_WIDTH: f32 = 770.0;
const TITLE_HEIGHT: f32 = 110.0;
const BOTTOM_BORDER: f32 = 62.0;
/// A line that larger text cannot take to this font size is wrapped.
const WRAPS_BELOW: f32 = 60.0;
pub const MAIN_BUTTON: Vec2 = vec2(500.0, 176.0);
pub const PLAIN_BUTTON: Vec2 = vec2(460.0, 156.0);
/// The size of each of two buttons that stand side by side.
pub const HALF_BUTTON: Vec2 = vec2(384.0, 156.0);
pub const HEADING: TextStyle = TextStyle::new(56.0, palette::TEXT).within(ROW_WIDTH);
pub const BODY: TextStyle = TextStyle::new(48.0, palette::TEXT).within(ROW_WIDTH);
pub const CAPTION: TextStyle = TextStyle::new(44.0, palette::SOFT_TEXT).within(ROW_WIDTH);

pub struct Panel<'p, 'a> {
    /// `None` while the panel is being measured.
    painter: Option<&'p mut Painter<'a>>,
    font: &'a Font,
    options: DisplayOptions,
    size: PanelSize,
    row_width: f32,
    /// The top of the next row.
    cursor: f32,
}

#[derive(Clone, Copy)]
pub struct PanelSize {
    pub frame: Rect,
    /// How far the title, or whatever stands behind the panel, reaches above the frame.
    headroom: f32,
    /// The height that its rows would like to add for larger text, and the share of that which they get.
    wanted_growth: f32,
    granted: f32,
}

impl PanelSize {
    /// All that must be on the screen: the frame with its title, flowers and close button.
    pub fn bounds(self) -> Rect {
        Rect { min: self.frame.min - vec2(64.0, self.headroom), max: self.frame.max + 64.0 }
    }

    /// Grown for larger text, as far as it can be and still fit in `room` at the same zoom.
    pub fn grown_within(mut self, room: Vec2) -> Self {
        let size = self.bounds().size();
        let spare = room.y * (size.x / room.x).max(1.0) - size.y;
        let growth = spare.clamp(0.0, self.wanted_growth);
        if growth > 0.0 {
            self.granted = growth / self.wanted_growth;
            self.frame.max.y += growth;
        }
        self
    }
}

impl<'p, 'a> Panel<'p, 'a> {
    pub fn measure(font: &'a Font, options: DisplayOptions, layout: impl FnOnce(&mut Self)) -> PanelSize {
        let frame = Rect::new(-USUAL_WIDTH / 2.0, 0.0, USUAL_WIDTH, 0.0);
        let size = PanelSize { frame, headroom: 90.0, wanted_growth: 0.0, granted: 0.0 };
        let mut panel = Self { painter: None, font, options, size, row_width: ROW_WIDTH, cursor: TITLE_HEIGHT };
        layout(&mut panel);
        panel.size.frame.max.y = panel.cursor + BOTTOM_BORDER;
        panel.size
    }

    /// `size` is what [`Self::measure`] gave for the same layout.
    pub fn draw(painter: &'p mut Painter<'a>, size: PanelSize, layout: impl FnOnce(&mut Self)) {
        let (font, options) = (&painter.assets.font, painter.options);
        layout(&mut Self { painter: Some(painter), font, options, size, row_width: ROW_WIDTH, cursor: TITLE_HEIGHT });
    }

    /// For a panel that is not of the usual width. Call it first.
    pub fn set_width(&mut self, width: f32, row_width: f32) {
        self.size.frame.min.x = -width / 2.0;
        self.size.frame.max.x = width / 2.0;
        self.row_width = row_width;
    }

    /// Draws behind the frame, up to `headroom` above it. Call it before [`Self::title`].
    pub fn behind(&mut self, headroom: f32, draw: impl FnOnce(&mut Painter)) {
        self.size.headroom = headroom;
        if let Some(painter) = &mut self.painter {
            draw(painter);
        }
    }

    /// Draws the frame, with the title on a `plate` such as `Art::PillBlue`. Call it before adding rows.
    pub fn title(&mut self, plate: Art, title: impl Localize) {
        if let Some(painter) = &mut self.painter {
            draw_frame(painter, self.size.frame, plate, title);
        }
    }

    /// Draws the frame alone, in place of [`Self::title`]. The first row starts at its top.
    pub fn untitled_frame(&mut self) {
        self.cursor = 0.0;
        if let Some(painter) = &mut self.painter {
            painter.panel(Art::Panel, self.size.frame);
        }
    }

    /// The cross in the top right corner.
    pub fn close_button(&mut self, message: impl Message) {
        let center = self.size.frame.at(Vec2::X) + vec2(-30.0, 30.0);
        if let Some(painter) = &mut self.painter {
            painter.icon_button(message, text::CLOSE, center, 152.0, Art::IconClose);
        }
    }

    pub fn gap(&mut self, height: f32) {
        self.cursor += height;
    }

    /// A row that `draw` fills. It is given the row's area.
    pub fn row(&mut self, height: f32, draw: impl FnOnce(&mut Painter, Rect)) {
        let area = Rect::new(-self.row_width / 2.0, self.cursor, self.row_width, height);
        self.cursor += height;
        if let Some(painter) = &mut self.painter {
            draw(painter, area);
        }
    }

    /// One line of text in the middle of a row.
    pub fn line(&mut self, height: f32, text: impl Localize, style: TextStyle) {
        let (words, scale) = (text.localized(self.options.language), self.options.text_scale);
        let size = line_size(self.font, &words, style, scale);
        // Small print that is too long to grow on one line takes two, if its row is given the height.
        let may_wrap = size < enlarged(style.size, scale).min(WRAPS_BELOW) && style.max_width <= self.row_width;
        let wanted = match may_wrap {
            true => enlarged_height(self.font, &words, style.size, style.max_width, scale),
            false => size * LINE_HEIGHT,
        };
        let height = self.grown(height, style.size * LINE_HEIGHT, wanted);
        if may_wrap && height > 2.0 * size * LINE_HEIGHT {
            self.row(height, |painter, row| painter.paragraph(&*words, narrowed(row, style.max_width), style));
        } else {
            self.row(height, |painter, row| painter.text_up_to(&*words, row.center(), style, height / LINE_HEIGHT));
        }
    }

    /// Wrapped text, no wider than its style allows. It shrinks if it would be taller than the row.
    pub fn paragraph(&mut self, mut height: f32, text: impl Localize, style: TextStyle) {
        if self.options.text_scale > 1.0 {
            let (text, width) = (text.localized(self.options.language), self.row_width.min(style.max_width));
            let wanted = enlarged_height(self.font, &text, style.size, width, self.options.text_scale);
            height = self.grown(height, wrapped_height(self.font, &text, style.size, width), wanted);
        }
        self.row(height, |painter, row| painter.paragraph(text, narrowed(row, style.max_width), style));
    }

    /// The height of a row whose text is `ordinary` in height, and would like to be `wanted`.
    fn grown(&mut self, height: f32, ordinary: f32, wanted: f32) -> f32 {
        let growth = (wanted - height.max(ordinary)).max(0.0);
        self.size.wanted_growth += growth;
        height + growth * self.size.granted
    }

    /// The height that `text` needs as a paragraph of the ordinary size.
    pub fn paragraph_height(&self, text: impl Localize, style: TextStyle) -> f32 {
        wrapped_height(self.font, &text.localized(self.options.language), style.size, self.row_width)
    }

    /// A button of the plain size in the middle of a row.
    pub fn button(&mut self, height: f32, message: impl Message, art: Art, label: impl Localize) {
        self.row(height, |painter, row| {
            painter.pill_button(message, Rect::around(row.center(), PLAIN_BUTTON), art, label);
        });
    }

    /// The large green button that Enter presses.
    pub fn main_button(&mut self, message: impl Message, label: impl Localize) {
        self.row(MAIN_BUTTON.y, |painter, row| {
            painter.pill_button(message, Rect::around(row.center(), MAIN_BUTTON), Art::PillGreen, label);
        });
    }

    /// Two buttons side by side, each given as its message, its pill and its label.
    pub fn button_pair(
        &mut self,
        height: f32,
        left: (impl Message, Art, impl Localize),
        right: (impl Message, Art, impl Localize),
    ) {
        self.row(height, |painter, row| {
            painter.pill_button(left.0, half_button_area(row, -1.0), left.1, left.2);
            painter.pill_button(right.0, half_button_area(row, 1.0), right.1, right.2);
        });
    }
}

/// The place of one of two buttons in a row. `side` is -1 for the left, 1 for the right and 0 for one alone.
pub fn half_button_area(row: Rect, side: f32) -> Rect {
    Rect::around(row.center() + vec2(side * 198.0, 0.0), HALF_BUTTON)
}

/// A panel's frame, its title, and the flowers at its feet.
pub fn draw_frame(painter: &mut Painter, frame: Rect, plate: Art, title: impl Localize) {
    let title = &title as &dyn Localize;
    let area = Rect::around(frame.at(vec2(0.5, 0.0)) + vec2(0.0, 14.0), vec2(660.0, 156.0));
    painter.panel(Art::Panel, frame);
    painter.node(NodeRole::Heading, title, area, |painter| labelled_pill(painter, plate, area, title));
    painter.art(Art::Daisies, frame.at(Vec2::Y) + vec2(40.0, -14.0), 180.0);
    painter.art(Art::Tulips, frame.at(Vec2::ONE) + vec2(-40.0, -14.0), 180.0);
}
