//! What the editor's checks, playtest and tuner cost over the shipped levels, on one core:
//! `cargo bench --no-default-features --bench editor`.

use hedgerow::editing::{Difficulty, EditSession, Playtest};
use hedgerow::rules::match3::LevelSpec;
use std::time::{Duration, Instant};

const STAGES: [&str; 4] = ["checks", "first win rate", "400 games", "tuning"];

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Returns each stage's time, and the most waves in one step, which is the smallest unit of work that a frame can run.
fn measure(spec: &LevelSpec) -> ([Duration; 4], u64) {
    let (mut session, mut longest) = (EditSession::new(spec.clone()), 0);
    let checks = timed(|| session = EditSession::new(spec.clone()));
    let mut one_step = |waves| {
        longest = longest.max(waves);
        waves == 0
    };
    let mut work_while = |session: &mut EditSession, goes_on: fn(&EditSession) -> bool| {
        timed(|| {
            while goes_on(session) {
                session.work(&mut one_step);
            }
        })
    };
    let first = work_while(&mut session, |session| session.playtest().and_then(Playtest::percent_won).is_none());
    let rest = work_while(&mut session, EditSession::is_busy);
    session.tune(Some(Difficulty::Medium.percent()));
    let tuning = work_while(&mut session, EditSession::is_tuning);
    ([checks, first, first + rest, tuning], longest)
}

fn main() {
    let read =
        |number| LevelSpec::from_json(&std::fs::read(format!("assets/campaign/{number:03}.json")).unwrap()).unwrap();
    let levels: Vec<_> = (1..=120).map(|number| measure(&read(number))).collect();
    for (index, stage) in STAGES.into_iter().enumerate() {
        let mut times: Vec<Duration> = levels.iter().map(|level| level.0[index]).collect();
        times.sort_unstable();
        println!("{stage}: median {:.2?}, worst {:.2?}", times[times.len() / 2], times[times.len() - 1]);
    }
    println!("longest step: {} waves", levels.iter().map(|level| level.1).max().unwrap_or(0));
}
