//! Which screen is in front, the dialogs over it, and going from one to the next.

use super::{App, Opening};
use crate::engine::{Ease, Seconds, Span, Tween, View};
use crate::progress::{Place, Save};
use crate::screens::art::Art;
use crate::screens::context::{Request, WayOut};
use crate::screens::editor::Editor;
use crate::screens::map::{Arrival, MapScreen};
use crate::screens::painter::{Lettering, Painter, Target};
use crate::screens::{Command, Context, Dialog, Errand, Screen, Sound, Viewport, motion, palette};
use glam::Vec2;
use std::any::Any;

/// A screen and its dialogs, from back to front.
pub(super) struct Layers {
    pub screen: Box<dyn Screen>,
    dialogs: Vec<Popup>,
}

struct Popup {
    dialog: Box<dyn Dialog>,
    /// It stays in the list while it fades out.
    shown: Tween,
}

/// What happens once the curtain is down.
pub(super) enum Change {
    Go(Box<dyn Screen>),
    Visit(Box<dyn Screen>),
    Return,
    Reopen,
}

impl Popup {
    fn is_open(&self) -> bool {
        self.shown.goal() > 0.0
    }

    /// Where its own units lie when it is at rest.
    fn view(&self, viewport: Viewport) -> View {
        let ((view, _, safe), bounds) = (viewport.usual_fit(), self.dialog.bounds());
        let zoom = (safe.size() / bounds.size()).min_element().min(1.0);
        view.within(safe.center() - bounds.center() * zoom, zoom)
    }
}

impl Layers {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, dialogs: Vec::new() }
    }

    /// From front to back.
    pub fn all(&self) -> impl Iterator<Item = &dyn Screen> {
        let open = self.dialogs.iter().rev().filter(|popup| popup.is_open());
        open.map(|popup| &*popup.dialog as &dyn Screen).chain([&*self.screen])
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut dyn Screen> {
        let open = self.dialogs.iter_mut().rev().filter(|popup| popup.is_open());
        open.map(|popup| &mut *popup.dialog as &mut dyn Screen).chain([&mut *self.screen])
    }

    pub fn has_dialog(&self) -> bool {
        self.dialogs.iter().any(Popup::is_open)
    }

    /// What takes input, and the view that its positions are in.
    pub fn top(&mut self, viewport: Viewport) -> (&mut dyn Screen, View) {
        match self.dialogs.iter_mut().rfind(|popup| popup.is_open()) {
            Some(popup) => {
                let view = popup.view(viewport);
                (&mut *popup.dialog, view)
            }
            None => (&mut *self.screen, View::PIXELS),
        }
    }

    pub fn resize(&mut self, cx: &Context) {
        self.all_mut().for_each(|layer| layer.resize(cx));
    }

    pub fn update(&mut self, steps: u64, held: bool, cx: &mut Context) {
        self.dialogs.retain(|popup| popup.is_open() || cx.now() < popup.shown.span().end);
        self.all_mut().enumerate().for_each(|(depth, layer)| layer.update(steps, held || depth > 0, cx));
    }

    pub fn next_change(&self, held: bool) -> impl Iterator<Item = Seconds> {
        self.all().enumerate().filter_map(move |(depth, layer)| layer.next_change(held || depth > 0))
    }

    /// Only what takes input has its buttons and text noted.
    pub fn draw<'a>(
        &self,
        painter: &mut Painter<'a>,
        targets: Option<&'a mut Vec<Target>>,
        lettering: Option<&'a mut Vec<Lettering>>,
    ) {
        let (top, mut notes) = (self.dialogs.iter().rposition(Popup::is_open), (targets, lettering));
        let mut begin = |painter: &mut Painter<'a>, layer, view| {
            (painter.targets, painter.lettering) = if layer == top { std::mem::take(&mut notes) } else { (None, None) };
            (painter.batch.view, painter.scrolls) = (view, false);
        };
        let (view, screen, _) = painter.cx.viewport.usual_fit();
        begin(painter, None, view);
        self.screen.draw(painter);
        let most_shown = |painter: &mut Painter, popups: &[Popup]| {
            popups.iter().map(|popup| painter.value(popup.shown)).sum::<f32>().min(1.0)
        };
        let dimness = most_shown(painter, &self.dialogs);
        painter.batch.view = view;
        painter.fill(Art::Solid, screen, palette::FLOOR.faded(0.42 * dimness));
        for (index, popup) in self.dialogs.iter().enumerate() {
            // A dialog gives way to the ones over it. The one in front is always drawn, so that its buttons are noted.
            let (shown, covered) = (painter.value(popup.shown), most_shown(painter, &self.dialogs[index + 1..]));
            let opacity = ((shown * 2.0).min(1.0) * (1.0 - covered)).max(if top == Some(index) {
                f32::MIN_POSITIVE
            } else {
                0.0
            });
            begin(painter, Some(index), popup.view(painter.cx.viewport));
            let (middle, zoom) =
                (popup.dialog.bounds().center(), if painter.is_calm() { 1.0 } else { 0.7 + 0.3 * shown });
            painter.group(middle * (Vec2::ONE - zoom), zoom, opacity, |painter| popup.dialog.draw(painter));
        }
        (painter.targets, painter.lettering) = (None, None);
    }
}

impl App {
    /// As if a button had been pressed.
    pub fn obey(&mut self, command: Command) {
        self.cx.obey(command);
        self.carry_out_requests();
    }

    /// Another copy's save, with the level that is being edited here carried over and open.
    pub fn with_work_in_hand(&self, mut save: Save) -> Save {
        let is_editing =
            self.behind.iter().chain([&self.front]).any(|layers| (&*layers.screen as &dyn Any).is::<Editor>());
        if is_editing && self.cx.save().shelf.opened().is_some_and(|plan| save.shelf.adopt(plan)) {
            save.place = Place::Editor;
        }
        save
    }

    pub(super) fn carry_out_requests(&mut self) {
        while let Some(request) = self.cx.requests.pop_front() {
            self.redraw();
            match request {
                Request::Tell(notice) => self.show_notice(notice),
                Request::Reopen => self.begin_change(Change::Reopen),
                // The screen that asked is on its way out.
                _ if self.change.is_some() => {}
                Request::Show(dialog) => self.open_dialog(dialog),
                Request::Obey(command) => self.pass_down(command),
                Request::Go(screen) => self.begin_change(Change::Go(screen)),
                Request::Visit(screen) => self.begin_change(Change::Visit(screen)),
            }
        }
    }

    fn pass_down(&mut self, command: Command) {
        match command {
            Command::Close => self.close_dialog(),
            _ if self.front.all_mut().any(|layer| layer.obey(command, &mut self.cx)) => {}
            Command::Leave => match self.cx.way_out {
                WayOut::Back => self.begin_change(Change::Return),
                WayOut::Map | WayOut::Own(_) => {
                    let map = MapScreen::new(Arrival::Current, &self.cx);
                    self.cx.go(map);
                }
                WayOut::Quit => self.cx.errands.push_back(Errand::Quit),
            },
            _ => super::doors::open(command, &mut self.cx),
        }
    }

    fn show_notice(&mut self, notice: String) {
        let (view, _, safe) = self.cx.viewport.usual_fit();
        let place = self.front.top(self.cx.viewport).0.place_for_notices();
        self.toast.show(notice, place.map(|at| (view.to_units(at) - safe.min) / safe.size()), self.cx.now());
    }

    fn open_dialog(&mut self, mut dialog: Box<dyn Dialog>) {
        self.change_hands();
        self.cx.play(Sound::Dialog);
        dialog.resize(&self.cx);
        dialog.enter(&mut self.cx);
        self.shy_until = self.cx.now() + dialog.shyness();
        let mut shown = Tween::resting(0.0);
        shown.go(1.0, Span::new(self.cx.now(), motion::DIALOG), Ease::Overshoot);
        self.front.dialogs.push(Popup { dialog, shown });
    }

    fn close_dialog(&mut self) {
        self.change_hands();
        if let Some(popup) = self.front.dialogs.iter_mut().rfind(|popup| popup.is_open()) {
            popup.shown.go(0.0, Span::new(self.cx.now(), motion::DIALOG * 0.7), Ease::In);
        }
    }

    fn begin_change(&mut self, change: Change) {
        self.change_hands();
        self.change = Some(change);
        self.curtain.go(1.0, Span::new(self.cx.now(), motion::CURTAIN), Ease::In);
    }

    pub(super) fn finish_change(&mut self) {
        match self.change.take_if(|_| self.cx.now() >= self.curtain.span().end) {
            None => return,
            Some(Change::Go(screen)) => self.front = Layers::new(screen),
            Some(Change::Visit(screen)) => self.behind.push(std::mem::replace(&mut self.front, Layers::new(screen))),
            Some(Change::Return) => self.behind.pop().into_iter().for_each(|layers| self.front = layers),
            Some(Change::Reopen) => {
                self.behind.clear();
                self.front = Layers::new(Opening::Saved.screen(&mut self.cx));
            }
        }
        self.curtain.go(0.0, Span::new(self.cx.now(), motion::CURTAIN), Ease::Out);
        self.enter();
    }

    pub(super) fn enter(&mut self) {
        self.cx.way_out = match (self.behind.is_empty(), self.cx.is_whole_game) {
            (false, _) => WayOut::Back,
            (true, true) => WayOut::Map,
            (true, false) => WayOut::Quit,
        };
        self.front.resize(&self.cx);
        self.front.screen.enter(&mut self.cx);
        if self.away {
            self.carry_out_requests();
            self.set_away(true);
        }
    }

    /// Input is about to go to another layer.
    fn change_hands(&mut self) {
        self.shy_until = 0.0;
        self.toast.make_way(self.cx.now());
        self.let_go();
        self.focus = None;
    }
}
