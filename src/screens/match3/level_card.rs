//! The card before a level: its board and goals, the boosters to start with, and the ranking.

use super::Match3Screen;
use super::rival::draw_challenge;
use crate::engine::{Ease, Insets, Rect, Seconds, Span, TextStyle};
use crate::navigation::{Context, Dialog, Layer, Nav, Route};
use crate::progress::{Attempt, Fairness, Inventory, Item, Mode};
use crate::resources::{Art, ClockTime, Grouped, Sound, text};
use crate::rules::match3::{Board, Booster, Game, Level, Limit, RuleSet};
use crate::ui::{
    AnyMessage, CAPTION, HEADING, MAIN_BUTTON, Message, Painter, Panel, column, cut_bottom, cut_left, cut_right,
    cut_top, labelled_pill, motion, narrowed, palette,
};
use crate::views::{BoosterState, DealFinder, MessageBox, RankingRows, Title, board, booster_button};
use glam::{Vec2, vec2};

const WIDTH: f32 = 950.0;
const INNER_WIDTH: f32 = 840.0;

pub struct LevelCard {
    level: Level,
    title: Title,
    deal: Deal,
    /// For a game that is resumed, these two are what is left.
    goal_counts: Vec<u64>,
    limit: Limit,
    /// The player's own boosters in the saga. In other modes, a free set.
    inventory: Inventory,
    chosen_boosters: Vec<Booster>,
    /// The booster that the player went to the shop for. It is chosen once it has been bought.
    wanted_booster: Option<Booster>,
    ranking: Option<RankingRows>,
    /// Whether the player has already been shown how to win this deal.
    is_solution_known: bool,
    /// The pieces fade in once there is a deal to show.
    fade_in: Span,
    /// Play was pressed before a deal was found.
    starts_when_dealt: bool,
}

enum Deal {
    Searching(Box<DealFinder>),
    Found(Box<(Attempt, Board)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMessage {
    Play,
    ToggleBooster(Booster),
    /// Gives up the game that the card offers to resume.
    NewDeal,
    ConfirmNewDeal,
}

impl Message for CardMessage {}

impl LevelCard {
    pub fn new(level: Level, mode: Mode, cx: &mut Context) -> Self {
        let suspended = cx.save().suspended.find(mode, &level).filter(|_| mode != Mode::Practice).cloned();
        let Some(attempt) = suspended else { return Self::with_finder(DealFinder::new(level, mode, cx), cx) };
        // The game has its own copy of the level, which may have been retuned since.
        let mut card = Self::with_finder(DealFinder::new(attempt.game.level.clone(), mode, cx), cx);
        let game = attempt.game.end();
        card.goal_counts = card.level.spec().goals.iter().map(|&goal| game.remaining(goal)).collect();
        card.limit = match game.milliseconds_left(&card.level) {
            Some(left) => Limit::Seconds(left.div_ceil(1000)),
            None => Limit::Moves(game.moves_left(&card.level).unwrap_or_default()),
        };
        card.show_deal(attempt, &game, cx);
        card
    }

    pub fn with_finder(finder: DealFinder, cx: &Context) -> Self {
        let (level, mode) = (finder.level().clone(), finder.mode());
        let any_deal = Game::new(&level, 0, &[]);
        Self {
            title: Title::of(&level, mode, cx),
            deal: Deal::Searching(finder.into()),
            goal_counts: level.spec().goals.iter().map(|&goal| any_deal.remaining(goal)).collect(),
            limit: level.spec().limit,
            inventory: Inventory::default(),
            chosen_boosters: earlier_game(mode, &level, cx).map(|game| game.game.boosters.clone()).unwrap_or_default(),
            wanted_booster: None,
            ranking: (mode == Mode::Saga).then(|| RankingRows::new(&level, cx)),
            is_solution_known: false,
            fade_in: Span::PAST,
            starts_when_dealt: false,
            level,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Deal::Found(found) = &self.deal { Some(&found.0) } else { None }
    }

    fn is_resuming(&self) -> bool {
        self.attempt().is_some_and(Attempt::has_begun)
    }

    fn set_deal(&mut self, attempt: Attempt, cx: &Context) {
        let game = attempt.game.start();
        self.show_deal(attempt, &game, cx);
    }

    fn show_deal(&mut self, attempt: Attempt, game: &Game, cx: &Context) {
        self.deal = Deal::Found((attempt, *game.board()).into());
        self.fade_in = Span::new(cx.now(), motion::DIALOG);
        self.refresh(cx);
    }

    fn booster_state(&self, booster: Booster) -> BoosterState {
        let item = Item::StartBooster(booster);
        let active = self.chosen_boosters.contains(&booster);
        BoosterState {
            item,
            count: self.inventory.count(item),
            active,
            usable: self.level.spec().boosters && (active || !self.is_resuming()),
        }
    }

    fn toggle(&mut self, booster: Booster, cx: &mut Context) {
        match self.booster_state(booster) {
            _ if self.is_resuming() => cx.play(Sound::Refuse),
            BoosterState { usable: false, .. } => cx.play(Sound::Refuse),
            BoosterState { active: true, .. } => self.chosen_boosters.retain(|&chosen| chosen != booster),
            BoosterState { count: 0, .. } => {
                self.wanted_booster = Some(booster);
                cx.send(Route::Shop);
            }
            _ => self.chosen_boosters.push(booster),
        }
    }

    fn start(&mut self, cx: &mut Context) {
        self.starts_when_dealt = self.attempt().is_none();
        let Some(mut attempt) = self.attempt().cloned() else { return };
        if !self.is_resuming() && !self.chosen_boosters.is_empty() {
            attempt.game.boosters.clone_from(&self.chosen_boosters);
            cx.play(Sound::Special);
        }
        Match3Screen::begin(attempt, cx);
    }

    fn draw_board(&self, painter: &mut Painter, area: Rect) {
        let (spec, shown) = (self.level.spec(), Ease::Out.at(painter.progress(self.fade_in)));
        board::fitted(painter, spec, area, |painter| {
            board::draw_floor(painter, spec);
            // As in Pause, a board cannot be studied while its clock is stopped.
            let is_hidden = self.is_resuming() && matches!(self.limit, Limit::Seconds(_));
            if let (Deal::Found(found), false) = (&self.deal, is_hidden) {
                painter.group(Vec2::ZERO, 1.0, shown, |painter| board::draw_still(painter, spec, &found.1));
            }
        });
    }

    fn draw_goals(&self, painter: &mut Painter, mut area: Rect) {
        let spec = self.level.spec();
        painter.text(text::GOALS, cut_top(&mut area, 68.0).center(), TextStyle::new(46.0, palette::TEXT));
        let limit = Rect::around(cut_bottom(&mut area, 92.0).center(), vec2(area.size().x, 84.0));
        cut_bottom(&mut area, 4.0);
        let row = (area.size().y / spec.goals.len() as f32).min(130.0);
        let top = area.center().y - row * (spec.goals.len() - 1) as f32 / 2.0;
        for (index, (goal, &count)) in spec.goals.iter().zip(&self.goal_counts).enumerate() {
            let at = vec2(area.min.x + 62.0, top + row * index as f32);
            painter.group(at, row * 0.88, 1.0, |painter| board::goal_icon(painter, goal.target));
            let style = TextStyle::new((row * 0.6).min(if count < 1000 { 64.0 } else { 46.0 }), palette::TEXT);
            painter.text(Grouped(count), at + vec2(68.0, 0.0), style.left().within(area.size().x - 130.0));
        }
        match self.limit {
            Limit::Moves(moves) => labelled_pill(painter, Art::PillRed, limit, text::NMoves { moves }),
            Limit::Seconds(seconds) => labelled_pill(painter, Art::PillRed, limit, ClockTime(seconds)),
        }
    }

    fn draw_fairness(&self, painter: &mut Painter, row: Rect) {
        let (at, warning) = (row.center(), TextStyle { fill: palette::ON_RED, ..CAPTION });
        let is_helped = self.attempt().is_some_and(|deal| deal.mode == Mode::Pack) && !self.chosen_boosters.is_empty();
        match self.attempt().map(|attempt| (attempt.fairness, attempt.rival_moves())) {
            None => draw_challenge(painter, row, &text::DEALING),
            Some(_) if self.is_solution_known => painter.text(text::SHOWN_WIN, at, warning),
            Some(_) if is_helped => painter.text(text::PACK_HELPED_WIN, at, warning),
            Some(_) if self.is_resuming() => painter.text(text::GAME_IS_WAITING, at, CAPTION),
            Some((Fairness::Gentle(moves), _)) => draw_challenge(painter, row, &text::Gentle { moves }),
            Some((_, Some(moves))) => draw_challenge(painter, row, &text::Proven { moves }),
            Some((_, None)) => painter.text(text::NO_WIN_FOUND, at, warning),
        }
    }

    fn add_booster_rows(&self, panel: &mut Panel) {
        let heading = TextStyle { size: 46.0, ..HEADING };
        let (caption, style) = match self.chosen_boosters.last() {
            Some(&last) => {
                (text::about_item(Item::StartBooster(last)), TextStyle { size: 38.0, ..heading }.within(INNER_WIDTH))
            }
            None if self.is_resuming() => (text::NO_BOOSTERS_NOW, heading),
            None if self.level.spec().boosters => (text::START_WITH, heading),
            None => (text::NO_BOOSTERS, heading),
        };
        panel.line(40.0, caption, style);
        panel.gap(10.0);
        panel.row(192.0, |painter, row| {
            for (index, (_, booster)) in Booster::NAMED.into_iter().enumerate() {
                let center = column(narrowed(row, 720.0), index, Booster::NAMED.len()).center();
                booster_button(
                    painter,
                    CardMessage::ToggleBooster(booster),
                    center,
                    184.0,
                    self.booster_state(booster),
                );
            }
        });
    }
}

/// The saga's unfinished or lost game of this level, which a new deal would replace.
fn earlier_game<'a>(mode: Mode, level: &Level, cx: &'a Context) -> Option<&'a Attempt> {
    let mut games = cx.save().game.iter().chain(cx.save().suspended.all());
    games.find(|game| mode == Mode::Saga && game.is_game_of(mode, level))
}

impl Dialog for LevelCard {
    fn layout(&self, panel: &mut Panel) {
        let spec = self.level.spec();
        panel.set_width(WIDTH, INNER_WIDTH);
        panel.title(if spec.hard { Art::PillRed } else { Art::PillBlue }, self.title);
        panel.row(36.0, |painter, row| {
            // A level that has no number has its name in the title already.
            if let (Some(name), Some(_)) = (text::level_name(spec, painter.options.language), self.title.place()) {
                painter.text(name, row.center(), TextStyle { size: 48.0, ..HEADING });
            }
        });
        if self.title.place().is_some() && spec.rules == RuleSet::Classic {
            panel.gap(12.0);
            panel.line(36.0, text::CLASSIC_RULES, TextStyle { size: 32.0, ..CAPTION }.within(INNER_WIDTH));
        }
        panel.gap(20.0);
        panel.row(440.0, |painter, well| {
            painter.panel(Art::PanelWell, well);
            let mut inside = well.inset(Insets::new(16.0, 16.0, 16.0, 20.0));
            self.draw_board(painter, cut_left(&mut inside, 510.0));
            self.draw_goals(painter, cut_right(&mut inside, 280.0));
        });
        panel.row(136.0, |painter, row| self.draw_fairness(painter, row));
        self.add_booster_rows(panel);
        if let Some(ranking) = &self.ranking {
            panel.row(ranking.height(), |painter, area| ranking.draw(painter, area));
        }
        panel.gap(22.0);
        if self.is_resuming() {
            let resume = (CardMessage::Play, Art::PillGreen, text::RESUME);
            panel.button_pair(MAIN_BUTTON.y, (CardMessage::NewDeal, Art::PillWood, text::NEW_DEAL), resume);
        } else {
            panel.main_button(CardMessage::Play, text::PLAY);
        }
        panel.close_button(Nav::Close);
    }
}

impl Layer for LevelCard {
    fn refresh(&mut self, cx: &Context) {
        let Some(ranking) = &mut self.ranking else { return };
        ranking.refresh(cx);
        let record = cx.save().saga.record(&self.level);
        self.is_solution_known = self.attempt().is_some_and(|attempt| record.was_shown(attempt.game.seed));
        self.inventory = cx.save().inventory;
        // Those of the game that this one replaces come back when it starts.
        for &booster in earlier_game(Mode::Saga, &self.level, cx).iter().flat_map(|earlier| &earlier.game.boosters) {
            self.inventory.add(Item::StartBooster(booster));
        }
        let bought = self.wanted_booster.take_if(|&mut booster| self.inventory.count(Item::StartBooster(booster)) > 0);
        self.chosen_boosters.extend(bought);
    }

    fn background_work(&mut self, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {
        if let Deal::Searching(finder) = &mut self.deal
            && let Some(attempt) = finder.search(|_| keep_going())
        {
            self.set_deal(attempt, cx);
        }
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        if let Deal::Searching(finder) = &self.deal
            && let Some(attempt) = finder.fall_back_when_due(cx)
        {
            self.set_deal(attempt, cx);
        }
        if self.starts_when_dealt && !paused {
            self.start(cx);
        }
    }

    fn next_change(&self, _: bool) -> Option<Seconds> {
        self.attempt().is_none().then_some(0.0)
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        match message.get() {
            Some(CardMessage::Play) => self.start(cx),
            Some(CardMessage::NewDeal) => {
                let question = MessageBox::new(text::NEW_DEAL, text::NEW_DEAL_REPLACES_GAME);
                cx.show(question.asking(text::NEW_DEAL, CardMessage::ConfirmNewDeal));
            }
            Some(CardMessage::ConfirmNewDeal) => {
                let level = self.title.place().and_then(|place| cx.level_at(place)).unwrap_or(&self.level);
                let mode = self.attempt().map_or(Mode::Saga, |attempt| attempt.mode);
                *self = Self::with_finder(DealFinder::new(level.clone(), mode, cx), cx);
                self.refresh(cx);
            }
            Some(&CardMessage::ToggleBooster(booster)) => self.toggle(booster, cx),
            None => return self.ranking.as_mut().is_some_and(|ranking| ranking.on_message(message, cx)),
        }
        true
    }
}
