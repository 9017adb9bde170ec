//! `hedgerow deal`: finds a winnable deal, and prints the replay that wins it.

use super::Result;
use super::inputs::{self, Shared, file_error};
use hedgerow::playtest::{Bot, DealSearch, play_game};
use hedgerow::progress::load_trails;
use hedgerow::rules::match3::{Level, Replay};
use std::io::Write;
use std::path::PathBuf;

/// The work budget for the `greedy` bot, in waves. It takes a few seconds.
const GREEDY_WAVES: u64 = 3_000_000;
/// How many games the `search` bot tries if `greedy` fails, on levels of at most `SEARCH_LONGEST` moves.
const SEARCH_GAMES: u64 = 6;
const SEARCH_LONGEST: u32 = 60;

#[derive(clap::Args)]
pub struct Arguments {
    /// A shipped level's number, or a level file
    level: PathBuf,
    /// Seeds the search for a deal [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The replay is always JSON
    #[arg(long, hide = true)]
    json: bool,
}

pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let (level, _) = inputs::level(&arguments.level, &load_trails(&*shared.assets())?)?;
    let mut dealer = DealSearch::new(&level, arguments.seed.unwrap_or_else(hedgerow::platform::entropy));

    let proof =
        dealer.work(&level, |dealer| dealer.waves < GREEDY_WAVES).or_else(|| win_by_search_bot(&level, dealer.seed()));
    let none = || {
        format!("no win was found in {} deals. The level can still be played, but may be impossible", dealer.failures)
    };
    Ok(out.write_all(proof.ok_or_else(|| file_error(&arguments.level, none()))?.to_json().as_bytes())?)
}

fn win_by_search_bot(level: &Level, first_seed: u64) -> Option<Replay> {
    let limit = level.spec().limit;
    let games = if limit.budget() / limit.per_move() <= SEARCH_LONGEST { SEARCH_GAMES } else { 0 };
    (first_seed..first_seed + games).find_map(|seed| {
        let mut replay = Replay::new(level.clone(), seed);
        play_game(level, Bot::Search, seed, |action| replay.actions.push(action)).won.then_some(replay)
    })
}
