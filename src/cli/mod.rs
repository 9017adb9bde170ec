//! The command line, one file to a command.

mod art_folder;
mod atlas;
mod bench;
mod bench_progress;
mod check;
mod check_art;
mod curve;
mod deal;
mod edit;
mod export_assets;
mod file_kind;
mod flags;
mod generate;
mod import;
mod inputs;
mod level_set;
mod message;
mod output;
mod pack;
mod pack_input;
mod play;
mod replay;
mod share;
mod shot;
mod sim;
mod solve;
mod terminal;
mod trace_events;
mod trace_file;
mod tune;
mod window;

use clap::{Parser, Subcommand};
use hedgerow::engine::gpu::WatchedLog;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use terminal::PlainText;
use trace_events::{EVENTS, TraceEvents};

/// Every error names its own file, place and cause.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A small, offline match-3 game. With no command, it opens where you left off.
#[derive(Parser)]
#[command(name = "hedgerow", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The window's size in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = inputs::size)]
    size: Option<glam::UVec2>,
    #[command(flatten)]
    shared: inputs::Shared,
}

#[derive(Subcommand)]
enum Command {
    /// Open straight onto a level or a pack
    Play(play::Arguments),
    /// Make or change a level
    Edit(edit::Arguments),
    /// Validate any of the game's files, and shared cards, levels and saves
    Check(check::Arguments),
    /// Make a pack of levels from a folder
    Pack(pack::Arguments),
    /// Add packs and levels to My levels
    Import(import::Arguments),
    /// Print a level, a pack or a save as text for a chat
    Share(share::Arguments),
    /// Play a replay again, as a log or in a window
    Replay(replay::Arguments),
    /// Playtest levels with a bot
    Sim(sim::Arguments),
    /// Set the limit, stars and deals of levels for a win rate, or for a curve of them
    Tune(tune::Arguments),
    /// Print a fair deal, as the replay that wins it
    Deal(deal::Arguments),
    /// Print the file of a wild level
    Generate(generate::Arguments),
    /// Solve honeycomb puzzles in the fewest taps
    Solve(solve::Arguments),
    /// List the frames of an atlas
    Atlas(atlas::Arguments),
    /// Write the built-in art and sounds as PNG and WAV files, to change and give to --assets
    ExportAssets(export_assets::Arguments),
    /// Draw one frame to a PNG, with no window
    Shot(shot::Arguments),
    /// Time the built-in scenes, or a replay
    Bench(bench::Arguments),
}

pub fn run() -> ExitCode {
    let Arguments { command, size, mut shared } = flags::parse();
    start_logging();
    if shared.trace.is_some() {
        TraceEvents::start();
    }
    let mut out = PlainText(io::BufWriter::new(io::stdout().lock()));
    let outcome = shared.open_assets().and_then(|()| match command {
        None => window::resume(size, &shared),
        Some(Command::Play(arguments)) => play::run(arguments, &shared),
        Some(Command::Edit(arguments)) => edit::run(arguments, &shared),
        Some(Command::Check(arguments)) => check::run(arguments, &shared, &mut out),
        Some(Command::Pack(arguments)) => pack::run(arguments, &shared, &mut out),
        Some(Command::Import(arguments)) => import::run(arguments, &shared, &mut out),
        Some(Command::Share(arguments)) => share::run(arguments, &mut out),
        Some(Command::Replay(arguments)) => replay::run(arguments, &shared, &mut out),
        Some(Command::Sim(arguments)) => sim::run(arguments, &shared, &mut out),
        Some(Command::Tune(arguments)) => tune::run(arguments, &shared, &mut out),
        Some(Command::Deal(arguments)) => deal::run(arguments, &shared, &mut out),
        Some(Command::Generate(arguments)) => generate::run(arguments, &mut out),
        Some(Command::Solve(arguments)) => solve::run(arguments, &mut out),
        Some(Command::Atlas(arguments)) => atlas::run(arguments, &mut out),
        Some(Command::ExportAssets(arguments)) => export_assets::run(arguments, &mut out),
        Some(Command::Bench(arguments)) => bench::run(arguments, &shared, &mut out),
        Some(Command::Shot(arguments)) => shot::run(arguments, &shared, &mut out),
    });
    if outcome.is_ok() && shared.trace.is_some() && !EVENTS.has_frames() {
        log::warn!("there was nothing to trace: no frame was drawn");
    }
    match outcome.and(out.flush().map_err(Into::into)) {
        Ok(()) => ExitCode::SUCCESS,
        // A closed pipe is not an error: the reader, such as `head`, has all that it wanted.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            error.to_string().lines().for_each(|line| drop(writeln!(PlainText(io::stderr()), "hedgerow: {line}")));
            if was_double_clicked() {
                let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Hedgerow");
                dialog.set_description(error.to_string()).show();
            }
            ExitCode::FAILURE
        }
    }
}

fn start_logging() {
    let settings = env_logger::Env::default().default_filter_or("off,hedgerow=info");
    let mut builder = env_logger::Builder::from_env(settings);
    let logger = builder.format(|out, record| writeln!(PlainText(out), "hedgerow: {}", record.args())).build();
    // `WatchedLog` must receive errors even when none are printed.
    log::set_max_level(logger.filter().max(log::LevelFilter::Error));
    log::set_logger(Box::leak(Box::new(WatchedLog(logger)))).ok();
}

/// Whether an error printed as text would probably go unseen. Windows gives a double-clicked program a console, but
/// closes it with the program.
fn was_double_clicked() -> bool {
    std::env::args_os().len() == 1 && (cfg!(windows) || !io::stderr().is_terminal())
}
