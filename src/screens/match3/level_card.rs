//! The card before a level: its board and goals, the boosters to start with, and the ranking.

use super::Match3Screen;
use super::card_boosters::{BoosterRules, CardBoosters};
use super::rival::draw_challenge;
use crate::engine::{Ease, Insets, Rect, Seconds, Span, TextStyle};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::{Attempt, Fairness, Feature, Mode, Novelty};
use crate::resources::{Art, ClockTime, Grouped, Sound, text};
use crate::rules::match3::{Board, Booster, Game, Level, Limit, RuleSet};
use crate::ui::{
    AnyMessage, CAPTION, HEADING, MAIN_BUTTON, Message, Painter, Panel, cut_bottom, cut_left, cut_right, cut_top,
    labelled_pill, motion, palette,
};
use crate::views::{DealFinder, FeatureNews, MessageBox, RankingRows, Title, board};
use glam::{Vec2, vec2};

const WIDTH: f32 = 950.0;
const INNER_WIDTH: f32 = 840.0;

pub struct LevelCard {
    level: Level,
    mode: Mode,
    title: Title,
    deal: Deal,
    /// For a game that is resumed, these two are what is left. The limit counts a gift of moves.
    goal_counts: Vec<u64>,
    limit: Limit,
    /// What is shown while the player has chosen their own booster of moves.
    boosted_limit: Limit,
    boosters: CardBoosters,
    ranking: Option<RankingRows>,
    /// Whether the player has already been shown how to win this deal.
    is_solution_known: bool,
    /// A new player's first card says who Sprout is.
    introduces_sprout: bool,
    news: Option<FeatureNews>,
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
    /// Takes or declines the streak's gifts.
    ToggleGifts,
    /// Gives up the game that the card offers to resume.
    NewDeal,
    ConfirmNewDeal,
}

impl Message for CardMessage {}

impl LevelCard {
    /// In the saga, Fox gives the player a feature above it if one is due.
    pub fn new(level: Level, mode: Mode, cx: &mut Context) -> Self {
        let news = FeatureNews::due(cx).filter(|_| mode == Mode::Saga && cx.is_whole_game());
        let suspended = cx.save().suspended.find(mode, &level).filter(|_| mode != Mode::Practice).cloned();
        let Some(attempt) = suspended else { return Self::with_news(DealFinder::new(level, mode, cx), news, cx) };
        // The game has its own copy of the level, which may have been retuned since.
        let mut card = Self::with_news(DealFinder::new(attempt.game.level.clone(), mode, cx), news, cx);
        let game = attempt.game.end();
        card.goal_counts = card.level.spec().goals.iter().map(|&goal| game.remaining(goal)).collect();
        card.show_deal(attempt, &game, cx);
        card
    }

    pub fn with_finder(finder: DealFinder, cx: &Context) -> Self {
        Self::with_news(finder, None, cx)
    }

    fn with_news(finder: DealFinder, news: Option<FeatureNews>, cx: &Context) -> Self {
        let (level, mode) = (finder.level().clone(), finder.mode());
        let any_deal = Game::new(&level, 0, &[Booster::Moves]);
        let mut boosters = CardBoosters::default();
        boosters.chosen.extend(earlier_game(mode, &level, cx).into_iter().flat_map(Attempt::own_boosters));
        Self {
            title: Title::of(&level, mode, cx),
            deal: Deal::Searching(finder.into()),
            goal_counts: level.spec().goals.iter().map(|&goal| any_deal.remaining(goal)).collect(),
            limit: level.spec().limit,
            boosted_limit: limit_left(&any_deal, &level),
            boosters,
            // A small phone has no room for both the news and the ranking.
            ranking: (mode == Mode::Saga && news.is_none() && cx.save().features().contains(Feature::Friends))
                .then(|| RankingRows::new(&level, cx)),
            is_solution_known: false,
            introduces_sprout: mode == Mode::Saga && !cx.save().saga.has_met(Novelty::Sprout),
            news,
            fade_in: Span::PAST,
            starts_when_dealt: false,
            level,
            mode,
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
        self.limit = limit_left(game, &self.level);
        self.deal = Deal::Found((attempt, *game.board()).into());
        self.fade_in = Span::new(cx.now(), motion::DIALOG);
        self.refresh(cx);
    }

    fn booster_rules(&self) -> BoosterRules {
        let gifts = match &self.deal {
            Deal::Searching(finder) => finder.gifts(),
            Deal::Found(found) => found.0.gifts,
        };
        BoosterRules { gifts, are_allowed: self.level.spec().boosters, is_resuming: self.is_resuming() }
    }

    /// Gifts are part of the deal, so taking or declining them needs another.
    fn toggle_gifts(&mut self, cx: &mut Context) {
        if !cx.save().saga.takes_gifts(&self.level) {
            return cx.toast(text::GIFTS_WAIT);
        }
        cx.account.decline_gifts(!self.booster_rules().gifts.is_empty());
        self.deal = Deal::Searching(DealFinder::new(self.level.clone(), Mode::Saga, cx).into());
        self.refresh(cx);
    }

    fn start(&mut self, cx: &mut Context) {
        self.starts_when_dealt = self.attempt().is_none();
        let Some(mut attempt) = self.attempt().cloned() else { return };
        if !self.is_resuming() {
            let gifts = attempt.gifts;
            attempt.game.boosters.extend(self.boosters.chosen.iter().filter(|booster| !gifts.contains(booster)));
            if !attempt.game.boosters.is_empty() {
                cx.play(Sound::Special);
            }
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
        let is_boosted = self.boosters.chosen.contains(&Booster::Moves) && !self.is_resuming();
        match if is_boosted { self.boosted_limit } else { self.limit } {
            Limit::Moves(moves) => labelled_pill(painter, Art::PillRed, limit, text::NMoves { moves }),
            Limit::Seconds(seconds) => labelled_pill(painter, Art::PillRed, limit, ClockTime(seconds)),
        }
    }

    fn draw_fairness(&self, painter: &mut Painter, row: Rect) {
        let (at, warning) = (row.center(), TextStyle { fill: palette::ON_RED, ..CAPTION });
        let is_helped = self.mode == Mode::Pack && !self.boosters.chosen.is_empty();
        match self.attempt().map(|attempt| (attempt.fairness, attempt.rival_moves())) {
            None => draw_challenge(painter, row, &text::DEALING),
            Some(_) if self.is_solution_known => painter.text(text::SHOWN_WIN, at, warning),
            Some(_) if is_helped => painter.text(text::PACK_HELPED_WIN, at, warning),
            Some(_) if self.is_resuming() => painter.text(text::GAME_IS_WAITING, at, CAPTION),
            Some((Fairness::Gentle(moves), _)) => draw_challenge(painter, row, &text::Gentle { moves }),
            Some((_, Some(_))) if self.introduces_sprout => draw_challenge(painter, row, &text::SPROUT_SAYS_HELLO),
            Some((_, Some(moves))) => draw_challenge(painter, row, &text::Proven { moves }),
            Some((_, None)) => painter.text(text::NO_WIN_FOUND, at, warning),
        }
    }
}

fn limit_left(game: &Game, level: &Level) -> Limit {
    match game.milliseconds_left(level) {
        Some(left) => Limit::Seconds(left.div_ceil(1000)),
        None => Limit::Moves(game.moves_left(level).unwrap_or_default()),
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
        self.news.iter().for_each(|news| news.add_banner(panel));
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
        self.boosters.add_rows(panel, self.booster_rules(), INNER_WIDTH);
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
    fn enter(&mut self, cx: &mut Context) {
        if let Some(news) = &mut self.news {
            news.introduce(cx);
            // A screen reader does not read a button out by itself, and this one is shown only once.
            cx.announce(&news.name);
            cx.announce(&news.sentence());
        }
    }

    fn refresh(&mut self, cx: &Context) {
        if self.mode != Mode::Saga {
            return;
        }
        self.ranking.iter_mut().for_each(|ranking| ranking.refresh(cx));
        let record = cx.save().saga.record(&self.level);
        self.is_solution_known = self.attempt().is_some_and(|attempt| record.was_shown(attempt.game.seed));
        self.boosters.refresh(&self.level, earlier_game(Mode::Saga, &self.level, cx), cx);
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
                *self = Self::with_news(DealFinder::new(level.clone(), self.mode, cx), self.news.take(), cx);
                self.refresh(cx);
            }
            Some(&CardMessage::ToggleBooster(booster)) => self.boosters.toggle(booster, self.booster_rules(), cx),
            Some(CardMessage::ToggleGifts) => self.toggle_gifts(cx),
            None if self.news.as_ref().is_some_and(|news| news.on_message(message, cx)) => {}
            None => return self.ranking.as_mut().is_some_and(|ranking| ranking.on_message(message, cx)),
        }
        true
    }
}
