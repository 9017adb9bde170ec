//! What `tune` prints.

use super::Outcome;
use hedgerow::editing::{
    Fit, GoalChange, IneffectiveSetting, Tuned, USUAL_MOVES, USUAL_SECONDS, WinRates, swaps_within,
};
use hedgerow::json::printable;
use hedgerow::rules::match3::{Limit, Target};
use serde_json::{Value, json};
use std::io::{self, Write};

/// A longer table shows only every so many limits.
const MOST_ROWS: usize = 40;

impl Outcome {
    /// How well what it is set to meets the aim.
    fn fit(&self) -> Fit {
        match (&self.chosen, self.tuning.aim) {
            (Some(chosen), Some(aim)) => chosen.fit(aim),
            _ => self.tuning.fit(),
        }
    }

    fn limit(&self) -> Limit {
        self.chosen.as_ref().map_or(&self.tuning.before, |chosen| &chosen.level).spec().limit
    }
}

pub fn why_not_tuned(outcome: &Outcome) -> Option<String> {
    let Outcome { name, tuning, chosen: None, .. } = outcome else { return None };
    let advice = match (&tuning.offer, &tuning.nearest) {
        _ if tuning.aim.is_none() => "the bot never wins within its limit: give --rate, to set one",
        (Some(_), _) => "the limit alone cannot reach its rate: give --change-goals, to make the change that would",
        (None, Some(_)) => "no limit or goals reach its rate: change the board or the colours, or give --nearest",
        (None, None) => "the bot never wins it: change the board",
    };
    Some(format!("{}: not tuned, since {advice}", printable(name)))
}

pub fn write_text(outcomes: &[Outcome], is_dry_run: bool, out: &mut impl Write) -> io::Result<()> {
    for outcome in outcomes {
        if let Some(rates) = &outcome.rates {
            write_rates(outcome, rates, out)?;
        }
    }
    let width = outcomes.iter().map(|outcome| outcome.name.chars().count()).fold("level".len(), usize::max);
    writeln!(out, "{:width$}   aim   won  {:12} stars", "level", "limit")?;
    for outcome @ Outcome { name, tuning, chosen, .. } in outcomes {
        let aim = tuning.aim.map_or("-".to_owned(), |aim| format!("{aim}%"));
        write!(out, "{:width$} {aim:>5} ", printable(name))?;
        match chosen {
            Some(Tuned { level, percent, .. }) => {
                let [one, two, three] = level.star_scores();
                let note = if outcome.is_written || is_dry_run { "" } else { "  (not written)" };
                writeln!(out, "{percent:4}%  {:12} {one} {two} {three}{note}", limit_text(outcome.limit()))?;
            }
            None => writeln!(out, "    -  not tuned")?,
        }
    }
    for outcome in outcomes {
        for note in notes(outcome) {
            writeln!(out, "{}: {note}", printable(&outcome.name))?;
        }
    }
    if is_dry_run { writeln!(out, "This was a dry run: no file was changed.") } else { Ok(()) }
}

/// From the last limit that never wins to the first that wins as often as any, and always the level's own.
fn write_rates(outcome: &Outcome, rates: &WinRates, out: &mut impl Write) -> io::Result<()> {
    let own = outcome.limit();
    let all: Vec<Limit> = rates.limits().collect();
    let most = all.last().map_or(0, |&limit| rates.percent_at(limit));
    let first = all.iter().rposition(|&limit| rates.percent_at(limit) == 0).unwrap_or(0);
    let last = all.iter().position(|&limit| rates.percent_at(limit) == most).unwrap_or(0).max(first);
    let stride = (last + 1 - first).div_ceil(MOST_ROWS);
    let mut limits: Vec<Limit> = all[first..=last].iter().copied().step_by(stride).chain([all[last]]).collect();
    limits.retain(|&limit| swaps_within(limit) != swaps_within(own));
    limits.push(own);
    limits.sort_by_key(|limit| limit.budget());
    limits.dedup();

    writeln!(out, "{}: the greedy bot's win rate at each limit, to within a few points", printable(&outcome.name))?;
    for limit in limits {
        let measured = outcome.chosen.as_ref().filter(|_| limit == own).map(|chosen| chosen.percent);
        let percent = measured.unwrap_or(rates.percent_at(limit));
        let bar = "#".repeat(percent.div_ceil(2) as usize);
        let mark = if limit == own { " <- its limit" } else { "" };
        writeln!(out, "{}", format!("{:>12} {:4}% {bar}{mark}", limit_text(limit), percent).trim_end())?;
    }
    writeln!(out)
}

fn notes(outcome: &Outcome) -> Vec<String> {
    let (tuning, mut notes) = (&outcome.tuning, Vec::new());
    let result = |tuned: &Tuned| format!("{}% with {}", tuned.percent, limit_text(tuned.level.spec().limit));
    let changes = tuning.goal_changes().into_iter().map(change_text).collect::<Vec<_>>().join(", ");
    let usual = match outcome.limit() {
        Limit::Moves(_) => format!("{} to {} moves", USUAL_MOVES.start(), USUAL_MOVES.end()),
        Limit::Seconds(_) => format!("{} to {} seconds", USUAL_SECONDS.start(), USUAL_SECONDS.end()),
    };
    if outcome.has_new_goals {
        notes.push(format!("its goals change: {changes}"));
    }
    let limit = limit_text(outcome.limit());
    match (outcome.fit(), &tuning.nearest) {
        (Fit::Good, _) => {}
        (Fit::Short, _) => notes.push(format!("{limit} is very short: most levels have {usual}")),
        (Fit::Long, _) => notes.push(format!("{limit} is very long: most levels have {usual}")),
        (Fit::Missed, Some(nearest)) => {
            notes.push(format!("no usual limit reaches the aim. The nearest is {}", result(nearest)))
        }
        (Fit::Missed, None) if tuning.aim.is_none() => notes.push(format!("the bot never wins with {limit}")),
        (Fit::Missed, None) => notes.push("the bot won no game with these goals".to_owned()),
    }
    match &tuning.offer {
        _ if outcome.has_new_goals || outcome.fit() == Fit::Good || tuning.aim.is_none() => {}
        Some(offer) => notes.push(format!("--change-goals would give {}: {changes}", result(offer))),
        None => notes.push("other goals did no better".to_owned()),
    }
    if outcome.lacks_star_proof {
        notes.push("the search bot won no game, so no three-star win is stored".to_owned());
    }
    let spec = outcome.chosen.as_ref().map_or(&tuning.before, |chosen| &chosen.level).spec();
    notes.extend(IneffectiveSetting::all_in(spec).filter_map(idle_text));
    notes
}

/// `None` for the stars, which tuning sets.
fn idle_text(setting: IneffectiveSetting) -> Option<String> {
    Some(match setting {
        IneffectiveSetting::UnneededDrop(kind) => {
            format!("no {} will drop, since no goal needs more than the board has", Target::Element(kind).kind())
        }
        IneffectiveSetting::DropWithoutSpawner(kind) => {
            format!("no {} will drop, since there is no spawner", Target::Element(kind).kind())
        }
        IneffectiveSetting::QueueWithoutSpawner(column) => format!("column {column} has a queue, but no spawner"),
        IneffectiveSetting::ExitsWithoutAcorns => "it has exits, but no acorns".to_owned(),
        IneffectiveSetting::GoalTwice => "two goals ask for the same thing, and only the higher one counts".to_owned(),
        IneffectiveSetting::LowStars | IneffectiveSetting::HighStars => return None,
    })
}

fn limit_text(limit: Limit) -> String {
    let (unit, count) = unit_and_count(limit);
    format!("{count} {}", if count == 1 { unit.trim_end_matches('s') } else { unit })
}

fn unit_and_count(limit: Limit) -> (&'static str, u32) {
    match limit {
        Limit::Moves(moves) => ("moves", moves),
        Limit::Seconds(seconds) => ("seconds", seconds),
    }
}

fn change_text(GoalChange { target, from, to }: GoalChange) -> String {
    let name = match target {
        Target::Color(color) => format!("color {}", color.letter()),
        _ => target.kind().to_owned(),
    };
    match (from, to) {
        (Some(from), Some(to)) => format!("{name} {to} instead of {from}"),
        (None, Some(to)) => format!("a new goal of {to} of {name}"),
        (_, None) => format!("no goal of {name}"),
    }
}

pub fn json(outcomes: &[Outcome]) -> Value {
    outcomes.iter().map(outcome_json).collect()
}

fn outcome_json(outcome: &Outcome) -> Value {
    let Outcome { name, tuning, chosen, rates, .. } = outcome;
    let fit = match outcome.fit() {
        Fit::Good => "good",
        Fit::Short => "short",
        Fit::Long => "long",
        Fit::Missed => "missed",
    };
    let row = |rates: &WinRates, limit| {
        let (unit, count) = unit_and_count(limit);
        json!({ unit: count, "percent": rates.percent_at(limit) })
    };
    let rows: Vec<Value> = rates.iter().flat_map(|rates| rates.limits().map(|limit| row(rates, limit))).collect();
    json!({
        "level": name, "aim": tuning.aim, "fit": fit, "written": outcome.is_written,
        "tuned": chosen.as_ref().map(tuned_json), "nearest": tuning.nearest.as_ref().map(tuned_json),
        "offer": tuning.offer.as_ref().map(tuned_json), "win_rates": rows,
    })
}

/// `limit`, `goals` and `stars` are as they are in the level's file.
fn tuned_json(Tuned { level, percent, games }: &Tuned) -> Value {
    let file: Value = serde_json::from_str(&level.to_json()).unwrap_or_default();
    json!({ "percent": percent, "games": games, "limit": file["limit"], "goals": file["goals"], "stars": file["stars"] })
}
