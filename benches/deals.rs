//! How long a fair deal and a move of `search` take over the shipped levels, on one core:
//! `cargo bench --no-default-features --bench deals`.

use hedgerow::playtest::{Bot, BotPlayer, DealSearch};
use hedgerow::rules::match3::{Game, Level};
use std::hint::black_box;
use std::time::Instant;

const DEALS_A_LEVEL: u64 = 200;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let files = (1..).map_while(|number| std::fs::read(format!("assets/campaign/{number:03}.json")).ok());
    let levels = files.map(|file| Level::from_json(&file)).collect::<Result<Vec<_>, _>>()?;

    let deal_times = |level| {
        (0..DEALS_A_LEVEL).map(|seed| milliseconds(|| DealSearch::new(level, seed).work(level, |_| true))).collect()
    };
    let by_level: Vec<Vec<f64>> = levels.iter().map(deal_times).collect();
    let slowest = by_level.iter().map(|times| percentile(times, 99)).fold(0.0, f64::max);
    print_times("deal", &by_level.concat());
    println!("deal, on the slowest level: p99 {slowest:.1} ms");

    let first_move = |level| milliseconds(|| BotPlayer::new(Bot::Search, 0).choose(level, &Game::new(level, 0, &[])));
    print_times("search move", &levels.iter().map(first_move).collect::<Vec<_>>());
    Ok(())
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn percentile(times: &[f64], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * percent / 100]
}

fn print_times(what: &str, times: &[f64]) {
    println!(
        "{what}: p50 {:.1} ms, p99 {:.1} ms ({} timed)",
        percentile(times, 50),
        percentile(times, 99),
        times.len()
    );
}
