//! `hedgerow tune`: sets the limit, stars and stored deals of levels for a win rate, or a curve of them.

mod aims;
mod report;
mod star_proof;

use super::inputs::{self, Shared, file_error};
use super::level_set::{LevelSet, NamedLevel};
use super::{Result, pack_input};
use aims::Aims;
use hedgerow::editing::{FIRST_TUNING_SEED, Fit, Tuned, Tuning, TuningJob, WinRates};
use hedgerow::progress::load_trails;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  hedgerow tune pond.json --rate 60             the greedy bot should win 60% of its games
  hedgerow tune pond.json --dry-run             only show the win rate at each limit
  hedgerow tune levels --rate 85-40             a falling curve over a folder or a pack
  hedgerow tune levels --rate 85-40 --change-goals

A rate is reached if the bot's is within 5 points of it. A level whose limit alone cannot reach it is left as it is, and \
the command fails. For that level, and for one whose limit comes out under 15 moves or over 35 (30 to 120 seconds), it \
prints the change of goals that would do. --change-goals makes that change.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Level files, folders of them (in the order of their names) or packs. With --dry-run, also levels such as 24
    #[arg(required = true, value_name = "LEVELS")]
    levels: Vec<PathBuf>,
    /// The percentage of games that the greedy bot should win: 60, or easy, medium or hard (85, 60, 30). For several
    /// levels, also a curve such as 85-40, or a list such as 85,70,50 [default: keep each limit]
    #[arg(long, value_name = "RATE", value_parser = Aims::parse)]
    rate: Option<Aims>,
    /// Change a level's goals if its limit alone cannot reach the rate, or would be too short or long
    #[arg(long, requires = "rate")]
    change_goals: bool,
    /// Set the nearest limit even if it does not reach the rate
    #[arg(long, requires = "rate")]
    nearest: bool,
    /// Also store a three-star win by the search bot, and lower the stars if it finds none
    #[arg(long)]
    prove_stars: bool,
    /// Print the win rate at each limit for every level [default: only if there is one level]
    #[arg(long)]
    table: bool,
    /// Print what would be set, and change no file
    #[arg(long)]
    dry_run: bool,
    /// Games for each measurement
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u64).range(20..=5000))]
    games: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What became of one level.
struct Outcome {
    name: String,
    tuning: Tuning,
    /// What it is set to. `None` if it is left as it was.
    chosen: Option<Tuned>,
    has_new_goals: bool,
    lacks_star_proof: bool,
    is_written: bool,
    /// With the goals that it ends up with.
    rates: Option<WinRates>,
}

/// One argument's levels.
enum Input {
    Files(LevelSet),
    /// A shipped level, or one level of a pack.
    ReadOnly(Box<NamedLevel>),
}

impl Input {
    fn load(path: &Path, arguments: &Arguments, shared: &Shared) -> Result<Self> {
        let is_one_of_a_pack = arguments.dry_run && pack_input::split(path).is_some();
        if path.is_dir() || inputs::place(path).is_none() && !is_one_of_a_pack {
            let set = LevelSet::load(path)?;
            set.paths().for_each(|path| shared.note_input(path));
            return Ok(Self::Files(set));
        }
        let (level, _) = inputs::level(path, &load_trails(&*shared.assets())?)?;
        if !arguments.dry_run {
            return Err(file_error(path, "a shipped level cannot be changed: give --dry-run, or a level file").into());
        }
        Ok(Self::ReadOnly(Box::new(NamedLevel { name: path.to_string_lossy().into(), level })))
    }

    fn levels(&self) -> &[NamedLevel] {
        match self {
            Self::Files(set) => &set.levels,
            Self::ReadOnly(level) => std::slice::from_ref(level),
        }
    }
}

pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let inputs =
        arguments.levels.iter().map(|path| Input::load(path, &arguments, shared)).collect::<Result<Vec<_>>>()?;
    if !arguments.dry_run {
        refuse_repeated_files(&inputs)?;
    }
    let levels: Vec<&NamedLevel> = inputs.iter().flat_map(Input::levels).collect();
    let aims = arguments.rate.as_ref().map(|aims| aims.for_levels(levels.len())).transpose()?;
    let wants_rates = arguments.table || arguments.json || levels.len() == 1;

    let progress = ProgressBar::new(levels.len() as u64);
    progress.set_style(ProgressStyle::with_template("tuning {wide_bar} {pos}/{len} levels")?);
    progress.tick();
    let tune_level = |(index, level): (usize, &&NamedLevel)| {
        let outcome = tune(level, aims.as_ref().map(|aims| aims[index]), wants_rates, &arguments);
        progress.inc(1);
        outcome
    };
    let mut outcomes: Vec<Outcome> = levels.par_iter().enumerate().map(tune_level).collect();
    progress.finish_and_clear();

    // The files come first, so that they are written even if the reader of the report has gone.
    let mut errors = if arguments.dry_run { Vec::new() } else { write_back(&inputs, &mut outcomes) };
    errors.extend(outcomes.iter().filter_map(report::why_not_tuned));
    let printed = if arguments.json {
        writeln!(out, "{}", report::json(&outcomes))
    } else {
        report::write_text(&outcomes, arguments.dry_run, out)
    };
    // The report must come out before the errors that refer to it.
    let printed = printed.and_then(|()| out.flush());
    if errors.is_empty() { Ok(printed?) } else { Err(errors.join("\n").into()) }
}

fn tune(
    NamedLevel { name, level }: &NamedLevel,
    aim: Option<u32>,
    wants_rates: bool,
    arguments: &Arguments,
) -> Outcome {
    let seeds = FIRST_TUNING_SEED..FIRST_TUNING_SEED + arguments.games;
    let tuning = TuningJob::new(level.clone(), aim, seeds.clone()).finish();
    let offer = tuning.offer.clone().filter(|_| arguments.change_goals);
    let has_new_goals = offer.is_some();
    let mut chosen = offer.or(tuning.nearest.clone().filter(|_| tuning.fit() != Fit::Missed || arguments.nearest));
    let mut lacks_star_proof = false;
    if let Some(Tuned { level, .. }) = chosen.as_mut().filter(|_| arguments.prove_stars) {
        match star_proof::with_three_star_deal(level) {
            Some(proven) => *level = proven,
            None => lacks_star_proof = true,
        }
    }
    let rates = wants_rates.then(|| {
        let mut survey = WinRates::survey(chosen.as_ref().map_or(level, |chosen| &chosen.level), seeds);
        while survey.step() > 0 {}
        WinRates::of(&survey)
    });
    Outcome { name: name.clone(), tuning, chosen, has_new_goals, lacks_star_proof, is_written: false, rates }
}

/// A file that cannot be written does not hold up the others. Returns the errors.
fn write_back(inputs: &[Input], mut outcomes: &mut [Outcome]) -> Vec<String> {
    let mut errors = Vec::new();
    for input in inputs {
        let own;
        (own, outcomes) = outcomes.split_at_mut(input.levels().len());
        let Input::Files(set) = input else { continue };
        let written = set.write_back(&Vec::from_iter(own.iter().map(|outcome| Some(&outcome.chosen.as_ref()?.level))));
        for (outcome, written) in own.iter_mut().zip(written).filter(|(outcome, _)| outcome.chosen.is_some()) {
            outcome.is_written = written.is_ok();
            errors.extend(written.err());
        }
    }
    errors.dedup();
    errors
}

/// Each would be tuned by itself, and the second write would find the file changed.
fn refuse_repeated_files(inputs: &[Input]) -> Result {
    let sets = inputs.iter().filter_map(|input| if let Input::Files(set) = input { Some(set) } else { None });
    let mut seen = BTreeSet::new();
    match sets.flat_map(LevelSet::paths).find(|path| path.canonicalize().is_ok_and(|real| !seen.insert(real))) {
        Some(path) => Err(file_error(path, "this file is given twice").into()),
        None => Ok(()),
    }
}
