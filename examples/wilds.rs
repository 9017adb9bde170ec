//! Makes a run of wild levels, checks each as a player would meet it, and sums them up:
//! `cargo run --release --no-default-features --example wilds -- FIRST LAST [FOLDER]`
//!
//! With a folder, it also writes their files there. It fails if a level does not load, has a stored deal that does not
//! win, or lies outside the band.

use hedgerow::playtest::{Bot, GameResult, WildGenerator, stored_proofs};
use hedgerow::rules::match3::{Kind, Level};
use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::ops::Range;
use std::time::Instant;

/// The generator's own seeds are all above 2³¹.
const GAMES: u64 = 150;
/// A level that seems to be near the edge of the band is measured again, on this many other seeds.
const CLOSER_GAMES: u64 = 1000;
const RANDOM_GAMES: u64 = 40;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [first, last, folder @ ..] = &arguments[..] else { return Err("usage: wilds FIRST LAST [FOLDER]".into()) };
    let mut figures: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let mut uses: BTreeMap<String, u32> = BTreeMap::new();
    let (mut names, mut outlines, mut boards) = (BTreeMap::new(), HashSet::new(), HashSet::new());
    let (mut stars, mut quick_stars, mut faults) = ([0; 3], [0; 3], 0);
    for number in first.parse::<u32>()?..=last.parse()? {
        let (start, mut steps) = (Instant::now(), 0);
        let made = WildGenerator::new(number).work(&mut || {
            steps += 1;
            true
        });
        let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
        let file = made.ok_or("no level was made")?.to_json();
        if let Some(folder) = folder.first() {
            std::fs::write(format!("{folder}/wild-{number:04}.json"), &file)?;
        }
        let level = Level::from_json(file.as_bytes())?;
        let (spec, limit) = (level.spec(), level.spec().limit.budget());
        let mut games = play(&level, Bot::Greedy, 0..GAMES);
        if !(30.0..=85.0).contains(&percent(&games)) {
            games = play(&level, Bot::Greedy, GAMES..GAMES + CLOSER_GAMES);
        }
        let proofs: Vec<_> = stored_proofs(&level).collect();
        let has_three_stars = proofs.iter().any(|proof| proof.end().stars(&level) == 3);
        if !(25.0..=90.0).contains(&percent(&games)) || proofs.len() != spec.deals.len() || !has_three_stars {
            println!("wild {number}: greedy wins {:.0}%, and {} stored deals win", percent(&games), proofs.len());
            faults += 1;
        }
        for win in games.iter().filter(|game| game.won) {
            let earned = level.star_scores()[1..].iter().filter(|&&needed| win.score >= needed).count();
            stars[earned] += 1;
            quick_stars[earned] += u32::from(win.spare_moves * 2 >= limit);
        }
        for (name, figure) in [
            ("milliseconds to make", milliseconds),
            ("steps to make", steps.into()),
            ("moves", limit.into()),
            (if spec.hard { "greedy's % on hard levels" } else { "greedy's % on the others" }, percent(&games)),
            ("random's %", percent(&play(&level, Bot::Random, 0..RANDOM_GAMES))),
            ("shuffles a game", games.iter().map(|game| f64::from(game.shuffles)).sum::<f64>() / games.len() as f64),
        ] {
            figures.entry(name).or_default().push(figure);
        }
        features(&level).for_each(|feature| *uses.entry(feature).or_default() += 1);
        *names.entry(spec.name.clone().unwrap_or_default()).or_insert(0) += 1;
        outlines.insert(spec.cells);
        boards.insert((spec.cells, Kind::ALL.map(|kind| spec.board.cells_of(kind))));
    }
    println!("{:26} {:>9} {:>9} {:>9} {:>9} {:>9}", "", "least", "median", "mean", "99%", "most");
    for (name, mut all) in figures {
        all.sort_by(f64::total_cmp);
        let (at, mean) = (|percent| all[(all.len() - 1) * percent / 100], all.iter().sum::<f64>() / all.len() as f64);
        println!("{name:26} {:9.2} {:9.2} {mean:9.2} {:9.2} {:9.2}", at(0), at(50), at(99), at(100));
    }
    println!("wins of one, two and three stars: {stars:?}; with half of the moves left: {quick_stars:?}");
    println!("{} outlines, {} boards and {} names\n{uses:?}\n{names:?}", outlines.len(), boards.len(), names.len());
    if faults == 0 { Ok(()) } else { Err(format!("{faults} levels are faulty").into()) }
}

fn play(level: &Level, bot: Bot, seeds: Range<u64>) -> Vec<GameResult> {
    seeds.map(|seed| GameResult::of_game(level, bot, seed)).collect()
}

fn percent(games: &[GameResult]) -> f64 {
    games.iter().filter(|game| game.won).count() as f64 * 100.0 / games.len() as f64
}

fn features(level: &Level) -> impl Iterator<Item = String> {
    let spec = level.spec();
    let others = [
        ("Belt", !spec.belts.is_empty()),
        ("Portal", !spec.portals.is_empty()),
        ("Fuse", !spec.board.fuses().is_empty()),
        ("Spawner", spec.spawners.is_some()),
        ("Four colours", spec.weights.len() == 4),
    ];
    let kinds = Kind::ALL.into_iter().filter(|&kind| spec.has(kind)).map(|kind| format!("{kind:?}"));
    kinds.chain(others.into_iter().filter(|&(_, is_used)| is_used).map(|(name, _)| name.to_owned()))
}
