//! The list of legal moves that a screen reader can ask for. Each says what it would line up, and can be played.

use super::reader::ReaderMessage;
use crate::engine::{Rect, TextStyle};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::Language;
use crate::resources::{Art, Localize, text};
use crate::rules::match3::{Action, Cell, Color, Content, Event, Game, Level, Outcome};
use crate::ui::{AnyMessage, Message, Panel, ScrollList, Speech, palette};
use crate::views::board::{content_name, place_of};
use glam::{Vec2, vec2};

const ROW: f32 = 176.0;
const MOST_ROWS: usize = 7;

pub struct MoveList {
    /// With the largest matches first.
    moves: Vec<(Action, String)>,
    list: ScrollList,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Choose(Action);

impl Message for Choose {}

impl MoveList {
    pub(super) fn new(level: &Level, game: &Game, cx: &Context) -> Self {
        let (mut moves, mut sizes) = (Vec::new(), Vec::new());
        for action in game.legal_actions() {
            let preview = Preview::of(level, game, action);
            let mut result = Speech::new(cx.language());
            result.add(&move_name(game, preview.action, cx.language()));
            preview.say_matches(&mut result);
            for event in preview.first_wave() {
                if let &Event::SpecialMade { piece, .. } = event {
                    let things = content_name(Content::Piece(piece), cx.language());
                    result.add_sentence(&text::ReaderMakes { things });
                }
            }
            let size = preview.first_wave().filter(|event| matches!(event, Event::Hit { .. })).count();
            let place = sizes.partition_point(|&other| other >= size);
            sizes.insert(place, size);
            moves.insert(place, (preview.action, result.text));
        }
        let mut list = ScrollList::new(ROW, 0.0);
        list.set_size(moves.len(), ROW * moves.len().min(MOST_ROWS) as f32, cx.now());
        Self { moves, list }
    }
}

/// Such as "Frog at row 2, column 3, down".
pub(super) fn move_name(game: &Game, action: Action, language: Language) -> String {
    let Some((from, target)) = action.gesture() else { return String::new() };
    let (piece, place) = (content_name(game.board().content(from), language), place_of(from));
    let direction = match (target.column - from.column, target.row - from.row) {
        (0, 0) => return text::ReaderFire { piece, place }.localized(language).to_string(),
        (0, rows) => usize::from(rows > 0),
        (columns, _) => 2 + usize::from(columns > 0),
    };
    text::ReaderSwap { piece, place, direction: text::READER_DIRECTION[direction] }.localized(language).to_string()
}

/// An action, played on a copy of the game.
pub(super) struct Preview<'a> {
    before: &'a Game,
    /// A swap is turned round if that makes it start from the piece that matches.
    action: Action,
    pub outcome: Outcome,
    pub events: Vec<Event>,
}

impl<'a> Preview<'a> {
    pub fn of(level: &Level, before: &'a Game, action: Action) -> Self {
        let mut events = Vec::new();
        let outcome = before.clone().play_with_events(level, action, &mut events);
        let mut preview = Self { before, action, outcome, events };
        if let Action::Swap { from, target } = action
            && preview.is_matched(from)
            && !preview.is_matched(target)
        {
            preview.action = Action::Swap { from: target, target: from };
        }
        preview
    }

    /// What follows from the board alone. Later waves would give away the pieces that are yet to fall.
    fn first_wave(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().take_while(|&&event| event != Event::WaveCleared)
    }

    fn is_matched(&self, cell: Cell) -> bool {
        self.first_wave().any(|event| matches!(event, Event::Group { cells, .. } if cells.contains(cell)))
    }

    pub fn say_matches(&self, out: &mut Speech) {
        let (board, language) = (self.before.board(), out.language);
        for &event in self.first_wave() {
            match event {
                Event::Group { cells, .. } => {
                    if let Some(color) = cells.into_iter().find_map(|cell| self.color_after_swap(cell)) {
                        let animal = text::ANIMAL[color as usize];
                        out.add_sentence(&text::ReaderMatch { count: cells.len(), animal });
                    }
                }
                Event::Combo { center, partner } => {
                    let [one, other] = [center, partner].map(|cell| content_name(board.content(cell), language));
                    out.add_sentence(&text::ReaderPair { one, other });
                }
                _ => {}
            }
        }
    }

    fn color_after_swap(&self, cell: Cell) -> Option<Color> {
        let source = match self.action {
            Action::Swap { from, target } | Action::Glove { from, target } if cell == from => target,
            Action::Swap { from, target } | Action::Glove { from, target } if cell == target => from,
            _ => cell,
        };
        self.before.board().content(source).piece()?.color()
    }
}

impl Dialog for MoveList {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::READER_MOVES);
        panel.gap(20.0);
        panel.row(ROW * self.moves.len().min(MOST_ROWS) as f32, |painter, area| {
            self.list.draw(painter, area, |painter, index, row| {
                let ((action, name), well) =
                    (&self.moves[index], Rect::around(Vec2::ZERO, row.size() - vec2(0.0, 8.0)));
                let button = painter.button(Choose(*action), name, row, |painter| {
                    painter.panel(Art::PanelWell, well);
                    painter.paragraph(name, well.grown(-14.0), TextStyle::new(38.0, palette::TEXT));
                });
                button.default_if(index == 0);
            });
            self.list.draw_thumb(painter, Rect::new(area.max.x + 14.0, area.min.y + 60.0, 0.0, area.size().y - 120.0));
        });
        panel.gap(50.0);
        panel.close_button(Nav::Close);
    }

    fn closes_on_tap_outside(&self) -> bool {
        true
    }
}

impl Layer for MoveList {
    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        message.get().map(|&Choose(action)| cx.close_with(ReaderMessage::Play(action))).is_some()
    }

    fn scroll_list(&mut self) -> Option<(&mut ScrollList, f32)> {
        Some((&mut self.list, 1.0))
    }
}
