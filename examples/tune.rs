//! Sets a level's limit, star scores and stored deals from bot games, and rewrites its file tidily:
//! `cargo run --release --no-default-features --example tune -- [--stars] FILE[=PERCENT]...`
//!
//! With a percentage, the limit becomes the one at which `greedy` wins nearest to that often. `--stars` also has
//! `search` prove that three stars can be had.

use hedgerow::editing::{FIRST_TUNING_SEED, Tuner, rounded_score, stored_deal};
use hedgerow::playtest::{Bot, GameResult, PlaytestReport, play_game};
use hedgerow::rules::match3::{Level, LevelSpec, Replay};
use std::error::Error;
use std::process::ExitCode;

const GAMES: u64 = 600;
const SEARCH_GAMES: u64 = 24;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let (flags, files): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument == "--stars");
    for argument in &files {
        let (file, percent) =
            argument.split_once('=').map_or((&**argument, None), |(file, percent)| (file, Some(percent)));
        if let Err(error) = tune(file, percent, !flags.is_empty()) {
            eprintln!("{file}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn tune(file: &str, percent: Option<&str>, proves_stars: bool) -> Result<()> {
    let level = Level::from_json(&std::fs::read(file)?)?;
    let mut level = Tuner::new(level, percent.map(str::parse).transpose()?, GAMES).finish()?;
    if proves_stars {
        let best = searched_win(&level, level.star_scores()[2]).ok_or("search cannot win it")?;
        level = level.edited(|spec| {
            spec.stars = Some(spec.star_scores().map(|needed| needed.min(rounded_score(best.end().score()))));
            spec.deals.push(stored_deal(&best));
        })?;
    }
    std::fs::write(file, level.to_json())?;

    let [greedy, random] = [Bot::Greedy, Bot::Random].map(|bot| play(&level, bot));
    print!(
        "{file}: {:?}, greedy {:.0}%, random {:.0}%, ",
        level.spec().limit,
        greedy.win_rate() * 100.0,
        random.win_rate() * 100.0
    );
    println!("{:.2} shuffles a game, stars {:?}", greedy.shuffles_per_game(), level.star_scores());
    Ok(())
}

fn play(level: &Level, bot: Bot) -> PlaytestReport {
    (FIRST_TUNING_SEED..).take(GAMES as usize).map(|seed| GameResult::of_game(level, bot, seed)).collect()
}

/// The first of `search`'s wins to score `wanted`, or else its best.
fn searched_win(level: &Level, wanted: u64) -> Option<Replay> {
    let mut best: Option<(u64, Replay)> = None;
    for seed in FIRST_TUNING_SEED..FIRST_TUNING_SEED + SEARCH_GAMES {
        let mut replay = Replay::new(level.clone(), seed);
        let game = play_game(level, Bot::Search, seed, |action| replay.actions.push(action));
        if !game.won || game.swaps as usize > LevelSpec::MAX_DEAL_MOVES {
            continue;
        }
        if game.score >= wanted {
            return Some(replay);
        }
        if best.as_ref().is_none_or(|&(score, _)| game.score > score) {
            best = Some((game.score, replay));
        }
    }
    best.map(|(_, replay)| replay)
}
