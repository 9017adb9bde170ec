//! The match-3 screen for a screen reader: its cells, the questions that can be asked, and what is said after a move.

use super::Match3Screen;
use super::move_list::{MoveList, Preview, move_name};
use crate::engine::{Gesture, Key, Rect};
use crate::navigation::Context;
use crate::playtest::SECONDS_PER_SWAP;
use crate::progress::Mode;
use crate::resources::{ClockTime, Grouped, text};
use crate::rules::match3::{Action, Cell, Content, Event, Game, Outcome, Piece, Status};
use crate::ui::{ActivateCell, Message, NodeRole, Painter, Speech};
use crate::views::board::{CellLayers, content_at, content_name, describe_cell, place_of, target_name};
use crate::views::{GameScreen, MessageBox};
use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReaderMessage {
    SayGoals,
    SayMovesLeft,
    ListMoves,
    Play(Action),
    AskAboutClock,
    PlayByMoves,
}

impl Message for ReaderMessage {}

impl ReaderMessage {
    pub(super) fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Letter('g' | 'G') => Some(Self::SayGoals),
            Key::Letter('m' | 'M') => Some(Self::SayMovesLeft),
            Key::Letter('l' | 'L') => Some(Self::ListMoves),
            _ => None,
        }
    }
}

impl Match3Screen {
    pub(super) fn describe_board(&self, painter: &mut Painter) {
        let (layout, language) = (&self.layout, painter.options.language);
        // The announcement after a move takes the place of these banners.
        let banners = || text::PRAISE.into_iter().chain([text::SHUFFLING, text::ENDLESS_CASCADE, text::LAST_MOVES]);
        let is_banner = |label: &str| banners().any(|banner| banner.in_language(language) == label);
        painter.remove_text_nodes(&|node| !node.has_words() || is_banner(&node.label));
        painter.batch.view = layout.ui;
        let mut score = Speech::new(language);
        score.add(&text::SCORE);
        score.add(&Grouped(self.session.score()));
        painter.unseen(NodeRole::Counter, &score.text, layout.meter());
        if let Some((from, target)) = self.taught_swap().filter(|_| !self.opening.is_running()) {
            let swap = move_name(self.game(), Action::of_gesture(from, target), language);
            painter.unseen(NodeRole::Text, &text::ReaderTry { action: swap }, layout.cell_area(from));
        }
        let commands = [
            (ReaderMessage::SayGoals, text::READER_SAY_GOALS, !self.attempt().mode.is_for_score()),
            (ReaderMessage::SayMovesLeft, text::READER_SAY_LEFT, self.attempt().mode != Mode::Relaxed),
            (ReaderMessage::ListMoves, text::READER_LIST_MOVES, self.can_be_played()),
            (ReaderMessage::AskAboutClock, text::READER_BY_MOVES, self.has_running_clock()),
        ];
        for ((message, label, is_offered), left) in commands.into_iter().zip([0.0, 0.25, 0.5, 0.75]) {
            let area = Rect { min: layout.speech.at(vec2(left, 0.0)), max: layout.speech.at(vec2(left + 0.25, 1.0)) };
            if is_offered {
                painter.command(message, &label, area);
            }
        }
        let (spec, board) = (self.level().spec(), self.game().board());
        let (layers, start) = (CellLayers::of(spec, board), self.first_cursor());
        for cell in spec.cells {
            let mut label = Speech::new(language);
            label.add(&place_of(cell));
            describe_cell(&mut label, spec, board, &layers, cell, &content_name(content_at(board, cell), language));
            if self.controls.selected == Some(cell) {
                label.add(&text::READER_SELECTED);
            }
            if let Some(node) = painter.cell(ActivateCell(cell.column, cell.row), &label.text, layout.cell_area(cell)) {
                let is_plain = |about| about == text::ABOUT_ANIMAL || about == text::ABOUT_LIVELY_ANIMAL;
                node.tooltip = self.cell_tooltip(cell).first().copied().filter(|&about| !is_plain(about));
                node.has_cursor = self.controls.cursor == Some(cell);
                node.is_default = start == Some(cell) && !self.stage.in_finale();
            }
        }
    }

    /// Says what the level asks for, once, and offers to take its clock away.
    pub(super) fn introduce_to_reader(&mut self, cx: &mut Context) {
        if cx.has_reader && !std::mem::replace(&mut self.is_introduced, true) && self.can_be_played() {
            self.say_goals(cx);
            self.say_moves_left(cx);
            self.on_reader_message(ReaderMessage::AskAboutClock, cx);
        }
    }

    pub(super) fn on_reader_message(&mut self, message: ReaderMessage, cx: &mut Context) {
        match message {
            ReaderMessage::SayGoals => self.say_goals(cx),
            ReaderMessage::SayMovesLeft => self.say_moves_left(cx),
            _ if !self.can_be_played() => {}
            ReaderMessage::ListMoves => cx.show(MoveList::new(self.level(), self.game(), cx)),
            ReaderMessage::Play(action) => {
                self.finish_show();
                self.deselect();
                self.play_or_refuse(action, action.gesture().map_or(Cell::new(0, 0), |(from, _)| from), cx);
            }
            _ if !self.has_running_clock() => {}
            ReaderMessage::AskAboutClock => {
                let about = text::ReaderAboutByMoves { seconds: SECONDS_PER_SWAP };
                cx.show(MessageBox::new(text::READER_BY_MOVES, about).asking(text::OK, ReaderMessage::PlayByMoves));
            }
            ReaderMessage::PlayByMoves => {
                self.session.play_by_moves();
                self.save_if_changed(cx);
                self.say_moves_left(cx);
            }
        }
    }

    /// Works as a tap does, except that it need not wait for the last move's show.
    pub(super) fn activate_cell(&mut self, cell: Cell, cx: &mut Context) {
        if !self.can_be_played() {
            return;
        }
        self.finish_show();
        let (selected, actions) = (self.controls.selected, self.replay().actions.len());
        self.controls.note_press(cell, false, self.now);
        self.handle_cell_gesture(cell, Gesture::Press, cx);
        self.handle_cell_gesture(cell, Gesture::Lift(Vec2::ZERO), cx);
        if self.controls.selected.is_some() {
            cx.announce(&text::READER_SELECTED);
        } else if cx.announcement.is_empty() && self.replay().actions.len() == actions {
            cx.announce(if selected == Some(cell) { &text::READER_UNSELECTED } else { &text::READER_CANNOT });
        }
    }

    /// Says what an action made, what it gained and what is left. `before` is the game that it was played on.
    pub(super) fn announce_move(&self, before: &Game, action: Action, cx: &mut Context) {
        let (level, language) = (self.level(), cx.language());
        let preview = Preview::of(level, before, action);
        match preview.outcome {
            _ if matches!(action, Action::Wait { .. }) => return,
            Outcome::Bounced => return cx.announce(&text::READER_NO_MATCH),
            Outcome::Ignored => return cx.announce(&text::READER_CANNOT),
            _ => {}
        }
        let mut matched = Speech::new(language);
        preview.say_matches(&mut matched);
        cx.announce(&matched.text);
        let events = || preview.events.iter().take_while(|&&event| event != Event::FinaleBegan);
        let mut made = Speech::new(language);
        for event in events() {
            if let &Event::SpecialMade { piece, .. } | &Event::Enchanted { piece, .. } = event {
                made.add(&content_name(Content::Piece(piece), language));
            }
            // A long cascade makes more than anyone could keep in mind.
            if made.text.len() > 60 {
                break;
            }
        }
        if !made.text.is_empty() {
            cx.announce(&text::ReaderMade { things: made.text });
        }
        let game = self.game();
        if game.score() > before.score() {
            cx.announce(&text::ReaderPoints { points: Grouped(game.score() - before.score()) });
        }
        for &goal in level.spec().goals.iter().filter(|_| !self.attempt().mode.is_for_score()) {
            let (was, left, goal) = (before.remaining(goal), game.remaining(goal), target_name(goal.target, language));
            if left < was {
                cx.announce(&text::ReaderGained { goal, gained: Grouped(was - left), left: Grouped(left) });
            } else if left > was {
                cx.announce(&text::ReaderGoal { goal, left: Grouped(left) });
            }
        }
        if events().any(|event| matches!(event, Event::Shuffled { .. })) {
            cx.announce(&text::READER_SHUFFLED);
        }
        if game.status() == Status::Won {
            return cx.announce(&text::WELL_DONE);
        }
        let fuses = game.board().fuses().into_iter().filter_map(|cell| match game.board().content(cell) {
            Content::Piece(Piece::Fuse(_, moves)) => Some(moves),
            _ => None,
        });
        if let Some(moves) = fuses.min().filter(|&moves| moves <= 3) {
            cx.announce(&text::ReaderGoal { goal: text::subject_of(text::ABOUT_FUSE, language), left: moves });
        }
        self.say_moves_left(cx);
    }

    fn say_goals(&self, cx: &mut Context) {
        if let Some((_, about)) = text::mode(self.attempt().mode) {
            return cx.announce(&about);
        }
        cx.announce(&text::GOALS);
        for &goal in &self.level().spec().goals {
            let left = Grouped(self.game().remaining(goal));
            cx.announce(&text::ReaderGoal { goal: target_name(goal.target, cx.language()), left });
        }
    }

    fn say_moves_left(&self, cx: &mut Context) {
        let moves = match self.session.milliseconds_left() {
            _ if self.attempt().mode == Mode::Relaxed => return,
            Some(left) if self.attempt().is_by_moves => left.div_ceil(SECONDS_PER_SWAP * 1000),
            Some(left) => return cx.announce(&text::ReaderTimeLeft { time: ClockTime(left.div_ceil(1000)) }),
            None => self.game().moves_left(self.level()).unwrap_or(0),
        };
        cx.announce(&text::ReaderMovesLeft { moves });
    }

    fn can_be_played(&self) -> bool {
        self.session.is_playing() && !self.session.is_catching_up() && !self.is_watching()
    }

    fn has_running_clock(&self) -> bool {
        self.can_be_played() && self.is_timed() && !self.attempt().is_by_moves
    }

    /// A reader is given the board as the rules have it, so the show may be behind.
    fn finish_show(&mut self) {
        self.opening.skip();
        if self.stage.is_busy() {
            self.stage.skip(self.session.level(), self.session.game(), self.session.score());
        }
    }
}
