//! Full-rule moves a second on one core: `cargo bench --no-default-features --bench rules [-- LEVEL.json ...]`.
//!
//! `benches/rules-beside-release` builds this file with the release's rules too, so it may use only what they have.

use hedgerow::playtest::{Bot, GameResult};
use hedgerow::rules::match3::Level;
use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

const DEFAULT_LEVELS: [&str; 2] = ["benches/levels/open.json", "benches/levels/everything.json"];
const ROUNDS: usize = 7;
const ROUND: Duration = Duration::from_millis(400);

fn main() -> ExitCode {
    // Cargo adds `--bench` to the arguments.
    let mut files: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if files.is_empty() {
        files = DEFAULT_LEVELS.map(String::from).into();
    }
    for file in files {
        if let Err(error) = measure(Path::new(&file)) {
            eprintln!("{file}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn measure(file: &Path) -> Result<(), Box<dyn Error>> {
    let level = Level::from_json(&std::fs::read(file)?)?;
    let mut rates: Vec<f64> = (0..ROUNDS).map(|_| moves_per_second(&level)).collect();
    rates.sort_by(f64::total_cmp);
    println!(
        "{}: {:.0} moves/s (median of {ROUNDS}; {:.0} to {:.0})",
        file.file_stem().unwrap_or_default().display(),
        rates[ROUNDS / 2],
        rates[0],
        rates[ROUNDS - 1]
    );
    Ok(())
}

/// Plays whole games, so the time includes the deal and the final hash.
fn moves_per_second(level: &Level) -> f64 {
    let start = Instant::now();
    let (mut seeds, mut games, mut moves) = (0.., 0, 0);
    while start.elapsed() < ROUND {
        // Reading the clock must not slow quick games, and a batch of slow ones must not run far past the round's end.
        for seed in seeds.by_ref().take((games / 16).clamp(1, 100)) {
            moves += black_box(GameResult::of_game(black_box(level), Bot::Random, seed)).swaps;
            games += 1;
        }
    }
    f64::from(moves) / start.elapsed().as_secs_f64()
}
