//! The match-3 screen and its dialogs.

use super::{REACHED, Scene, change_save, classic_level, level_with_every_element};
use crate::friends::Trail;
use crate::navigation::{Context, Route, Screen};
use crate::playtest::{Bot, play_game, stored_proofs};
use crate::progress::{Attempt, Mode, PlayerRole};
use crate::rules::match3::Replay;
use crate::screens::match3::{Match3Message, Match3Screen, OpenCard, ReaderMessage, Topic};
use crate::views::{GameMessage, GameScreen};

pub fn scenes() -> Vec<Scene> {
    vec![
        Scene::new("play", |cx| playing(cx, Mode::Saga)),
        Scene::new("pause", |cx| playing(cx, Mode::Saga)).press(GameMessage::Pause),
        Scene::on_map("card").press(Route::Level(Trail::Classic, REACHED)),
        Scene::new("win", |cx| finished(cx, Mode::Saga, true)),
        Scene::new("lose", |cx| finished(cx, Mode::Saga, false)),
        Scene::new("lose-more", |cx| finished(cx, Mode::Saga, false)).press(Match3Message::MoreWays),
        Scene::new("show-me", |cx| finished(cx, Mode::Saga, false)).press(Match3Message::ShowMe),
        Scene::new("continue", |cx| finished(cx, Mode::Saga, false)).press(Match3Message::Continue),
        Scene::new("solution", shown_a_win),
        Scene::new("stepping", shown_a_win).press(Match3Message::StepThrough),
        Scene::new("resume", resuming).press(Route::Level(Trail::Classic, REACHED)),
        Scene::new("gentler", |cx| finished(cx, Mode::Saga, false)).press(Match3Message::GentlerDeal),
        Scene::on_map("modes").press(Route::Modes),
        Scene::new("relaxed", |cx| playing(cx, Mode::Relaxed)),
        Scene::new("sprint", |cx| playing(cx, Mode::Sprint)),
        Scene::new("daily", |cx| playing(cx, Mode::Daily(cx.system.today))),
        Scene::new("move-list", |cx| playing(cx, Mode::Saga)).press(ReaderMessage::ListMoves),
        Scene::new("by-moves", |cx| playing(cx, Mode::Sprint)).press(ReaderMessage::AskAboutClock),
        Scene::new("score", |cx| finished(cx, Mode::Sprint, false)),
        Scene::new("elements", every_element),
        Scene::new("opening", |cx| Box::new(Match3Screen::open(attempt(cx, Mode::Saga, cx.system.entropy), cx))),
        Scene::new("element-cards", every_element).press(Match3Message::Cards),
        Scene::new("element-card", every_element).press(Match3Message::Cards).press(OpenCard(Topic::ALL[0])),
    ]
}

fn attempt(cx: &Context, mode: Mode, seed: u64) -> Attempt {
    match mode {
        Mode::Saga => Attempt::new(Replay::new(classic_level(REACHED, &cx.assets).clone(), seed), mode),
        _ => cx.assets.mode_levels.deal(mode, seed),
    }
}

fn playing(cx: &mut Context, mode: Mode) -> Box<dyn Screen> {
    Box::new(Match3Screen::new(attempt(cx, mode, cx.system.entropy), cx))
}

fn every_element(cx: &mut Context) -> Box<dyn Screen> {
    let attempt = Attempt::new(Replay::new(level_with_every_element(cx), cx.system.entropy), Mode::Practice);
    Box::new(Match3Screen::new(attempt, cx))
}

/// A finished game, on a deal that the greedy bot wins and the random bot loses. `won` chooses which of them plays.
fn finished(cx: &mut Context, mode: Mode, won: bool) -> Box<dyn Screen> {
    let played = |seed, bot| {
        let (mut attempt, mut actions) = (attempt(cx, mode, seed), Vec::new());
        let has_won = play_game(&attempt.game.level, bot, seed, |action| actions.push(action)).won;
        attempt.game.actions = actions;
        (has_won, attempt)
    };
    let suits = |&seed: &u64| mode.is_for_score() || played(seed, Bot::Greedy).0 && !played(seed, Bot::Random).0;
    let seed = (0..1000).map(|offset| cx.system.entropy.wrapping_add(offset)).find(suits).unwrap_or(0);
    let mut attempt = played(seed, if won { Bot::Greedy } else { Bot::Random }).1;
    attempt.solution = Some(played(seed, Bot::Greedy).1.game.actions.into());
    // Three losses bring the offer of a gentler deal.
    change_save(cx, |save| (0..3).for_each(|_| save.saga.lose(&attempt.game.level)));
    Box::new(Match3Screen::new(attempt, cx))
}

/// The end of a solution, with no wait for it to be played.
fn shown_a_win(cx: &mut Context) -> Box<dyn Screen> {
    let proof = stored_proofs(classic_level(REACHED, &cx.assets)).next();
    let deal = attempt(cx, Mode::Saga, proof.as_ref().map_or(0, |proof| proof.seed));
    let solution = proof.map(|proof| proof.actions.into());
    let screen = Match3Screen::new(Attempt { role: PlayerRole::WatchingSolution, solution, ..deal }, cx);
    cx.show(screen.replay_ending());
    Box::new(screen)
}

fn resuming(cx: &mut Context) -> Box<dyn Screen> {
    if let Some(mut game) = stored_proofs(classic_level(REACHED, &cx.assets)).next() {
        game.actions.truncate(3);
        cx.account.begin(&Attempt::new(game, Mode::Saga));
    }
    crate::screens::map::open(cx)
}
