//! A screen with the dialogs that are open over it.

use crate::engine::{Batch, Ease, Seconds, Span, Tween, View};
use crate::navigation::{Context, Dialog, Layer, Screen, Sheet};
use crate::resources::Art;
use crate::ui::{ButtonState, Node, Painter, Panel, PanelSize, Viewport, motion, palette};
use glam::Vec2;

pub(super) struct Layers {
    pub screen: Box<dyn Screen>,
    /// From back to front. A dialog stays in the list while it fades out.
    popups: Vec<Popup>,
}

struct Popup {
    dialog: Box<dyn Dialog>,
    shown: Tween,
}

impl Popup {
    fn is_open(&self) -> bool {
        self.shown.goal() > 0.0
    }

    fn size(&self, cx: &Context) -> PanelSize {
        let size = Panel::measure(&cx.assets.font, cx.display_options(), |panel| self.dialog.layout(panel));
        // A sheet has a place of its own, which is no taller for larger text.
        if self.dialog.sheet().is_some() { size } else { size.grown_within(cx.viewport.ui_fit().2.size()) }
    }

    /// Where the panel will be once it has come to rest. It is centred in the safe area, and shrunk if it would not
    /// fit, unless it is a sheet.
    fn view(&self, size: PanelSize, viewport: Viewport) -> View {
        if let Some(sheet) = self.dialog.sheet() {
            return sheet.foot.within(Vec2::Y * (sheet.sunk.goal() - size.frame.max.y), 1.0);
        }
        let ((view, _, safe), bounds) = (viewport.ui_fit(), size.bounds());
        let zoom = (safe.size() / bounds.size()).min_element().min(1.0);
        view.within(safe.center() - bounds.center() * zoom, zoom)
    }

    /// The shift and the zoom that take it from its resting place to where it is now. A sheet slides, and any other
    /// panel swells.
    fn motion(&self, painter: &mut Painter, size: PanelSize) -> (Vec2, f32) {
        let hidden = if painter.reduces_motion() { 0.0 } else { 1.0 - painter.value(self.shown) };
        match self.dialog.sheet() {
            Some(Sheet { sunk, .. }) => (Vec2::Y * (painter.value(sunk) - sunk.goal() + 400.0 * hidden), 1.0),
            None => (size.bounds().center() * 0.3 * hidden, 1.0 - 0.3 * hidden),
        }
    }
}

impl Layers {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, popups: Vec::new() }
    }

    /// The open dialogs from front to back, and then the screen.
    pub fn all(&self) -> impl Iterator<Item = &dyn Layer> {
        let open = self.popups.iter().rev().filter(|popup| popup.is_open());
        open.map(|popup| &*popup.dialog as &dyn Layer).chain([&*self.screen as &dyn Layer])
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut dyn Layer> {
        let open = self.popups.iter_mut().rev().filter(|popup| popup.is_open());
        open.map(|popup| &mut *popup.dialog as &mut dyn Layer).chain([&mut *self.screen as &mut dyn Layer])
    }

    pub fn has_dialog(&self) -> bool {
        self.top_popup().is_some()
    }

    /// The layer that takes input.
    pub fn top(&mut self) -> &mut dyn Layer {
        match self.popups.iter_mut().rfind(|popup| popup.is_open()) {
            Some(popup) => &mut *popup.dialog,
            None => &mut *self.screen,
        }
    }

    /// Maps the positions that the top layer works in to pixels.
    pub fn top_view(&self, cx: &Context) -> View {
        self.top_popup().map_or(View::PIXELS, |popup| popup.view(popup.size(cx), cx.viewport))
    }

    /// Whether a tap at `pixel` should close the dialog in front.
    pub fn closes_on_tap_at(&self, pixel: Vec2, cx: &Context) -> bool {
        let Some(popup) = self.top_popup() else { return false };
        popup.dialog.closes_on_tap_outside() && !popup.size(cx).frame.contains(self.top_view(cx).to_units(pixel))
    }

    pub fn open_dialog(&mut self, dialog: Box<dyn Dialog>, now: Seconds) {
        let mut shown = Tween::resting(0.0);
        shown.animate_to(1.0, Span::new(now, motion::DIALOG), Ease::Overshoot);
        self.popups.push(Popup { dialog, shown });
    }

    pub fn close_dialog(&mut self, cx: &mut Context) {
        if let Some(popup) = self.popups.iter_mut().rfind(|popup| popup.is_open()) {
            popup.shown.animate_to(0.0, Span::new(cx.now(), motion::DIALOG * 0.7), Ease::In);
            popup.dialog.on_close(cx);
        }
    }

    /// Every layer under the top one is paused, and with `all_paused` that one too.
    pub fn update(&mut self, steps: u64, all_paused: bool, cx: &mut Context) {
        self.popups.retain(|popup| popup.is_open() || cx.now() < popup.shown.span().end);
        for (depth, layer) in self.all_mut().enumerate() {
            layer.update(steps, all_paused || depth > 0, cx);
        }
    }

    pub fn next_change(&self, all_paused: bool) -> impl Iterator<Item = Seconds> {
        self.all().enumerate().filter_map(move |(depth, layer)| layer.next_change(all_paused || depth > 0))
    }

    pub fn draw<'a>(&self, painter: &mut Painter<'a>, buttons: &'a ButtonState, cx: &Context) {
        let top = self.popups.iter().rposition(Popup::is_open);
        let (view, screen, _) = cx.viewport.ui_fit();
        painter.batch.view = view;
        painter.button_state = top.is_none().then_some(buttons);
        self.screen.draw(painter);

        let most_shown = |painter: &mut Painter, popups: &[Popup]| {
            popups.iter().map(|popup| painter.value(popup.shown)).sum::<f32>().min(1.0)
        };
        let darkest = self.popups.iter().map(|popup| popup.dialog.dimness()).fold(0.0, f32::max);
        let dimness = self.popups.iter().map(|popup| painter.value(popup.shown) * popup.dialog.dimness()).sum::<f32>();
        painter.batch.view = view;
        painter.fill(Art::Solid, screen, palette::FLOOR.faded(dimness.min(darkest)));
        for (index, popup) in self.popups.iter().enumerate() {
            // A dialog fades out as another opens over it.
            let shown = painter.value(popup.shown);
            let covered = most_shown(painter, &self.popups[index + 1..]);
            let opacity = (shown * 2.0).min(1.0) * (1.0 - covered);
            let size = popup.size(cx);
            let (shift, zoom) = popup.motion(painter, size);
            painter.batch.view = popup.view(size, cx.viewport);
            painter.button_state = (top == Some(index)).then_some(buttons);
            painter.group(shift, zoom, opacity, |painter| {
                Panel::draw(painter, size, |panel| popup.dialog.layout(panel));
            });
        }
    }

    /// The nodes of the top layer. A dialog's are where they will be once it has finished opening.
    pub fn nodes(&self, cx: &Context) -> Vec<Node> {
        self.collect_nodes(cx, false)
    }

    pub fn collect_nodes(&self, cx: &Context, is_for_reader: bool) -> Vec<Node> {
        let mut unseen = Batch::with_capacity(0);
        let mut painter = cx.painter(&mut unseen);
        painter.nodes = Some(Vec::new());
        painter.is_for_reader = is_for_reader;
        if let Some(popup) = self.top_popup() {
            let size = popup.size(cx);
            painter.batch.view = popup.view(size, cx.viewport);
            Panel::draw(&mut painter, size, |panel| popup.dialog.layout(panel));
        } else {
            painter.batch.view = cx.viewport.ui_fit().0;
            self.screen.draw(&mut painter);
        }
        if is_for_reader {
            self.all().take(1).for_each(|top| top.describe(&mut painter));
        }
        painter.nodes.unwrap_or_default()
    }

    fn top_popup(&self) -> Option<&Popup> {
        self.popups.iter().rfind(|popup| popup.is_open())
    }
}
