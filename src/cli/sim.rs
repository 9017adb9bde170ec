//! `hedgerow sim`: playtests levels with a bot, and reports win rates.

use super::inputs::{self, Shared};
use super::level_set::LevelSet;
use super::output::{Output, OutputKind};
use super::{Result, curve};
use hedgerow::friends::{Place, Trail, Trails};
use hedgerow::json::printable;
use hedgerow::playtest::{Bot, PlaytestReport};
use hedgerow::progress::load_trails;
use hedgerow::rules::match3::Level;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

const PERCENTILES: [u64; 3] = [10, 50, 90];

#[derive(clap::Args)]
pub struct Arguments {
    /// Levels such as 7, classic-7 or wild-7, ranges such as 1-20 or classic-21-40, `all`, `classic`, level files,
    /// folders of them, or packs
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, value_enum, default_value_t = BotName::Greedy)]
    bot: BotName,
    /// The first game's seed; each later game takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Draw the win rates as an SVG picture
    #[arg(long, value_name = "SVG")]
    curve: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum BotName {
    /// Any legal swap
    Random,
    /// One move ahead, like a casual player
    Greedy,
    /// As strong as about 20 ms a move allows
    Search,
}

struct Entry {
    name: String,
    level: Level,
    number: Option<usize>,
    report: PlaytestReport,
    seconds: f64,
}

pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let trails = load_trails(&*shared.assets())?;
    let mut entries = Vec::new();
    for name in &arguments.levels {
        entries.extend(entries_of(name, &trails, shared)?);
    }
    let curve = arguments.curve.as_ref().map(|path| shared.output(path, OutputKind::Svg)).transpose()?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0).into()).build()?;
    let progress = ProgressBar::new(u64::from(arguments.games) * entries.len() as u64);
    progress.set_style(ProgressStyle::with_template("level {msg} {wide_bar} {pos}/{len} games, {eta} left")?);
    for entry in &mut entries {
        progress.set_message(printable(&entry.name).into_owned());
        let start = Instant::now();
        entry.report = threads.install(|| play_all(&entry.level, &arguments, &progress));
        entry.seconds = start.elapsed().as_secs_f64();
    }
    progress.finish_and_clear();
    // The curve comes first, so that it is drawn even if the reader of the table has gone.
    let drawn = curve.map_or(Ok(()), |output| draw_curve(&output, &entries, &arguments));
    let printed = if arguments.json {
        writeln!(out, "{}", entries.iter().map(as_json).collect::<Value>())
    } else {
        write_table(&entries, out)
    };
    drawn.and(printed.map_err(Into::into))
}

/// The levels that one word on the command line stands for.
fn entries_of(name: &Path, trails: &Trails, shared: &Shared) -> Result<Vec<Entry>> {
    let entry = |name, level, number| Entry { name, level, number, report: PlaytestReport::default(), seconds: 0.0 };
    if name.exists() && inputs::place(name).is_none() {
        let set = LevelSet::load(name)?;
        set.paths().for_each(|path| shared.note_input(path));
        return Ok(set.levels.into_iter().map(|named| entry(named.name, named.level, None)).collect());
    }
    let one = |name: PathBuf| {
        let (level, number) = inputs::level(&name, trails)?;
        shared.note_input(&name);
        Ok(entry(name.to_string_lossy().into(), level, number))
    };
    expanded(name, trails)?.into_iter().map(one).collect()
}

/// Expands `all`, `classic` and ranges into the names of levels. A number past the last level is kept, so that the error
/// can name it.
fn expanded(name: &Path, trails: &Trails) -> Result<Vec<PathBuf>> {
    let whole = |trail: Trail| Some((trail.at(1), trails[trail].count()));
    let range = match name.to_str().filter(|_| !name.exists()) {
        Some("all") => whole(Trail::Campaign),
        Some("classic") => whole(Trail::Classic),
        text => text
            .and_then(|text| text.rsplit_once('-'))
            .and_then(|(first, last)| Place::from_name(first).zip(last.parse().ok())),
    };
    match range {
        Some((first, last)) if first.number > last => {
            let (name, forwards) = (name.display(), first.trail.at(last));
            Err(format!("the range {name} is backwards: did you mean {forwards}-{}?", first.number).into())
        }
        Some((Place { trail, number: first }, last)) => {
            let last = last.min(first.max(trails[trail].count() + 1));
            Ok((first..=last).map(|number| trail.at(number).to_string().into()).collect())
        }
        None => Ok(vec![name.into()]),
    }
}

fn play_all(level: &Level, arguments: &Arguments, progress: &ProgressBar) -> PlaytestReport {
    // Faster bots get larger chunks of games, so that updating the progress bar costs less than playing.
    let (bot, chunk_size) = match arguments.bot {
        BotName::Random => (Bot::Random, 256),
        BotName::Greedy => (Bot::Greedy, 16),
        BotName::Search => (Bot::Search, 1),
    };
    let games = u64::from(arguments.games);
    let play_chunk = |index: u64| {
        let seeds =
            (index * chunk_size..games.min((index + 1) * chunk_size)).map(|game| arguments.seed.wrapping_add(game));
        let report = PlaytestReport::with_near_misses(level, bot, seeds);
        progress.inc(report.games);
        report
    };
    (0..games.div_ceil(chunk_size))
        .into_par_iter()
        .map(play_chunk)
        .reduce(PlaytestReport::default, PlaytestReport::join)
}

fn as_json(Entry { name, report, seconds, .. }: &Entry) -> Value {
    let [p10, p50, p90] = PERCENTILES.map(|percent| report.score_percentile(percent));
    json!({
        "level": name, "games": report.games, "wins": report.wins, "win_rate": report.win_rate(),
        "moves": report.moves, "seconds": seconds, "hash": format!("{:016x}", report.hash),
        "win_rate_95": report.win_rate_interval(), "moves_to_spare": report.moves_to_spare(),
        "score": {"p10": p10, "p50": p50, "p90": p90}, "shuffles_a_game": report.shuffles_per_game(),
        "near_misses": report.near_misses(),
    })
}

fn write_table(entries: &[Entry], out: &mut impl Write) -> io::Result<()> {
    let width = entries.iter().map(|entry| entry.name.chars().count()).fold("level".len(), usize::max);
    writeln!(
        out,
        "{:width$}    won  95% interval  to spare  score p10     p50     p90  shuffles  near misses",
        "level"
    )?;
    for Entry { name, report, .. } in entries {
        let name = printable(name);
        let ([low, high], rate) = (report.win_rate_interval().map(|rate| rate * 100.0), report.win_rate() * 100.0);
        let spare = report.moves_to_spare().map_or("-".to_owned(), |moves| format!("{moves:.1}"));
        let near_misses = report.near_misses().map_or("-".to_owned(), |share| format!("{:.0}%", share * 100.0));
        let [p10, p50, p90] = PERCENTILES.map(|percent| report.score_percentile(percent));
        let interval = format!("{low:.1}-{high:.1}");
        writeln!(
            out,
            "{name:width$} {rate:5.1}% {interval:>13} {spare:>9} {p10:10} {p50:7} {p90:7} {:9.2} {near_misses:>12}",
            report.shuffles_per_game()
        )?;
    }
    let (games, moves, seconds) = entries.iter().fold((0, 0, 0.0), |sum, entry| {
        (sum.0 + entry.report.games, sum.1 + entry.report.moves, sum.2 + entry.seconds)
    });
    writeln!(out, "{games} games, {moves} moves, {seconds:.1} s")
}

fn draw_curve(output: &Output, entries: &[Entry], arguments: &Arguments) -> Result {
    let points: Vec<_> = entries
        .iter()
        .map(|entry| curve::Point { report: &entry.report, number: entry.number, hard: entry.level.spec().hard })
        .collect();
    let title = format!("{:?} bot's win rate, {} games a level", arguments.bot, arguments.games);
    Ok(output.write(curve::svg(&points, &title)?.as_bytes())?)
}
