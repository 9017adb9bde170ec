//! The card before a level: its board and goals, the boosters to start with, and the ranking.

use super::{CAPTION, HEADING, MAIN_BUTTON, bounds, close_button, frame};
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle};
use crate::progress::{Attempt, Fairness, Item, Mode, Satchel, Save};
use crate::rules::match3::{Board, Booster, Game, Level, Limit};
use crate::screens::art::Art;
use crate::screens::buttons::{Stock, labelled_pill, tick};
use crate::screens::dealing::Dealing;
use crate::screens::friends::RankingRows;
use crate::screens::painter::Painter;
use crate::screens::title::Title;
use crate::screens::words::{self, FromLevel, Grouped, OnTheClock, Wording};
use crate::screens::{Command, Context, Dialog, PlayScreen, Screen, Sound, board, motion, palette};
use glam::vec2;

const WIDTH: f32 = 950.0;
const INSIDE: f32 = WIDTH - 110.0;
const WELL: Rect = Rect::new(-INSIDE / 2.0, 170.0, INSIDE, 500.0);
const PICTURE: Rect = Rect::new(WELL.min.x + 20.0, WELL.min.y + 16.0, 510.0, 468.0);
const GOALS: Rect = Rect::new(WELL.max.x - 296.0, WELL.min.y + 84.0, 280.0, 304.0);
const RANKING_TOP: f32 = 1000.0;

pub struct Card {
    level: Level,
    mode: Mode,
    title: Title,
    deal: Deal,
    /// For each goal.
    counts: Vec<u64>,
    chosen: Vec<Booster>,
    ranking: Option<RankingRows>,
    /// The picture's fading in, once there is a deal to show.
    dealt: Span,
    /// Play was pressed before there was one.
    is_awaited: bool,
}

enum Deal {
    Sought(Box<Dealing>),
    Found(Box<(Attempt, Board)>),
}

impl Card {
    pub fn new(level: Level, mode: Mode, cx: &mut Context) -> Self {
        Self::with(Dealing::new(level.clone(), mode, cx), level, mode, cx)
    }

    pub fn gentle(level: Level, cx: &mut Context) -> Self {
        Self::with(Dealing::gentle(level.clone(), cx), level, Mode::Saga, cx)
    }

    fn with(dealing: Dealing, level: Level, mode: Mode, cx: &Context) -> Self {
        let (title, ranking) =
            (Title::of(&level, mode, &cx.kit), (mode == Mode::Saga).then(|| RankingRows::new(&level, cx)));
        let any_deal = Game::new(&level, 0, &[]);
        let counts = level.plan().goals.iter().map(|&goal| any_deal.remaining(goal)).collect();
        Self {
            level,
            mode,
            title,
            counts,
            deal: Deal::Sought(dealing.into()),
            chosen: Vec::new(),
            ranking,
            dealt: Span::PAST,
            is_awaited: false,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Deal::Found(found) = &self.deal { Some(&found.0) } else { None }
    }

    fn panel(&self) -> Rect {
        Rect::new(
            -WIDTH / 2.0,
            0.0,
            WIDTH,
            RANKING_TOP + self.ranking.as_ref().map_or(0.0, RankingRows::height) + 260.0,
        )
    }

    fn take_deal(&mut self, attempt: Attempt, now: Seconds) {
        let board = *attempt.game.start().board();
        (self.deal, self.dealt) = (Deal::Found((attempt, board).into()), Span::new(now, motion::DIALOG));
    }

    fn stock(&self, booster: Booster, save: &Save) -> Stock {
        let (item, lent) = (Item::Opener(booster), Satchel::default());
        let count = if self.mode == Mode::Saga { &save.satchel } else { &lent }.count(item);
        Stock { item, count, active: self.chosen.contains(&booster), usable: self.level.plan().boosters }
    }

    fn toggle(&mut self, booster: Booster, cx: &mut Context) {
        match self.stock(booster, cx.save()) {
            Stock { usable: false, .. } => cx.play(Sound::Refuse),
            Stock { active: true, .. } => self.chosen.retain(|&chosen| chosen != booster),
            Stock { count: 0, .. } => cx.obey(Command::Shop),
            _ => self.chosen.push(booster),
        }
    }

    fn start(&mut self, cx: &mut Context) {
        self.is_awaited = self.attempt().is_none();
        let Some(mut attempt) = self.attempt().cloned() else { return };
        for &booster in &self.chosen {
            attempt.game.boosters.push(booster);
            cx.play(Sound::Special);
            if attempt.is_kept() {
                cx.save_mut().satchel.spend(Item::Opener(booster));
            }
        }
        PlayScreen::begin(attempt, cx);
    }

    fn draw_board(&self, painter: &mut Painter) {
        let (plan, shown) = (self.level.plan(), Ease::Out.at(painter.progress(self.dealt)));
        painter.panel(Art::PanelWell, WELL);
        board::fitted(painter, plan, PICTURE, |painter| {
            board::draw_floor(painter, plan);
            if let Deal::Found(found) = &self.deal {
                painter.group(glam::Vec2::ZERO, 1.0, shown, |painter| board::draw_still(painter, plan, &found.1));
            }
        });
    }

    fn draw_goals(&self, painter: &mut Painter) {
        let (plan, middle) = (self.level.plan(), GOALS.center().x);
        painter.text(words::GOALS, vec2(middle, WELL.min.y + 50.0), TextStyle::new(46.0, palette::TEXT));
        let row = (GOALS.size().y / plan.goals.len() as f32).min(130.0);
        let top = GOALS.center().y - row * (plan.goals.len() - 1) as f32 / 2.0;
        for (index, goal) in plan.goals.iter().enumerate() {
            let at = vec2(GOALS.min.x + 62.0, top + row * index as f32);
            let count = self.counts[index];
            painter.group(at, row * 0.88, 1.0, |painter| board::goal_icon(painter, goal.target));
            let style = TextStyle::new((row * 0.6).min(if count < 1000 { 64.0 } else { 46.0 }), palette::TEXT);
            painter.text(Grouped(count), at + vec2(68.0, 0.0), style.left().within(GOALS.size().x - 130.0));
        }
        let limit = Rect::around(vec2(middle, WELL.max.y - 62.0), vec2(GOALS.size().x, 84.0));
        match plan.limit {
            Limit::Moves(moves) => labelled_pill(painter, Art::PillRed, limit, words::N_MOVES.with(moves)),
            Limit::Seconds(seconds) => labelled_pill(painter, Art::PillRed, limit, OnTheClock(seconds)),
        }
    }

    fn draw_fairness(&self, painter: &mut Painter) {
        let (at, language) = (vec2(0.0, WELL.max.y + 44.0), painter.cx.language());
        let is_shown = self.attempt().is_some_and(|attempt| {
            attempt.is_kept() && painter.save.saga.record(&self.level).was_shown(attempt.game.seed)
        });
        let promise = match self.attempt().map(|attempt| attempt.fairness) {
            Some(_) if is_shown => {
                return painter.text(words::SHOWN_WIN, at, TextStyle { fill: palette::ON_RED, ..CAPTION });
            }
            Some(Fairness::Proven) => words::PROVEN.spelled(language),
            Some(Fairness::Gentle(spare)) => words::GENTLE.with(spare).spelled(language),
            Some(_) => return painter.text(words::NO_WIN_FOUND, at, TextStyle { fill: palette::ON_RED, ..CAPTION }),
            None => return painter.text(words::DEALING, at, CAPTION),
        };
        let style = TextStyle::new(40.0, palette::HEDGE).within(INSIDE - 70.0);
        let width = painter.text_width(promise, style.size).min(style.max_width);
        tick(painter, at - vec2(width / 2.0 + 4.0, -2.0), 50.0);
        painter.text(promise, at + vec2(32.0, 0.0), style);
    }
}

impl Dialog for Card {
    fn bounds(&self) -> Rect {
        bounds(self.panel())
    }
}

impl Screen for Card {
    fn think(&mut self, keep_going: &mut dyn FnMut() -> bool, cx: &mut Context) {
        if let Deal::Sought(dealing) = &mut self.deal
            && let Some(attempt) = dealing.search(|_| keep_going())
        {
            self.take_deal(attempt, cx.now());
        }
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        self.ranking.iter_mut().for_each(|rows| rows.update(cx));
        if let Deal::Sought(dealing) = &self.deal
            && let Some(attempt) = dealing.fall_back_when_due(cx)
        {
            self.take_deal(attempt, cx.now());
        }
        if self.is_awaited && !paused {
            self.start(cx);
        }
    }

    fn next_change(&self, _: bool) -> Option<Seconds> {
        self.attempt().is_none().then_some(0.0)
    }

    fn draw(&self, painter: &mut Painter) {
        let (plan, panel) = (self.level.plan(), self.panel());
        frame(painter, panel, if plan.hard { Art::PillRed } else { Art::PillBlue }, self.title);
        if let Some(name) = plan.name.as_deref().filter(|_| self.title.number().is_some()) {
            painter.text(FromLevel(name), vec2(0.0, 128.0), TextStyle { size: 48.0, ..HEADING });
        }
        self.draw_board(painter);
        self.draw_goals(painter);
        self.draw_fairness(painter);
        match self.chosen.last() {
            Some(&booster) => painter.text(
                words::about_item(Item::Opener(booster)),
                vec2(0.0, 778.0),
                TextStyle { size: 38.0, ..HEADING }.within(INSIDE),
            ),
            None if plan.boosters => {
                painter.text(words::START_WITH, vec2(0.0, 778.0), TextStyle { size: 46.0, ..HEADING })
            }
            None => painter.text(words::NO_BOOSTERS, vec2(0.0, 778.0), TextStyle { size: 46.0, ..HEADING }),
        }
        for ((_, booster), x) in Booster::NAMED.into_iter().zip([-240.0, 0.0, 240.0]) {
            painter.booster_button(Command::Choose(booster), vec2(x, 904.0), 184.0, self.stock(booster, painter.save));
        }
        if let Some(ranking) = &self.ranking {
            ranking.draw(painter, Rect::new(-INSIDE / 2.0, RANKING_TOP, INSIDE, ranking.height()));
        }
        let play = Rect::around(vec2(0.0, panel.max.y - 150.0), MAIN_BUTTON);
        painter.pill_button(Command::Start, play, Art::PillGreen, words::PLAY);
        close_button(painter, panel, Command::Close);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> bool {
        match command {
            Command::Start => self.start(cx),
            Command::Choose(booster) => self.toggle(booster, cx),
            Command::InFriends(command) => return self.ranking.as_mut().is_some_and(|rows| rows.obey(command, cx)),
            _ => return false,
        }
        true
    }
}
