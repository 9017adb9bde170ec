use super::Result;
use super::file_kind::FileKind;
use super::inputs::{Shared, about};
use hedgerow::engine::Font;
use hedgerow::engine::assets::{Atlas, Manifest, read_file};
use hedgerow::friends::{Card, CardError};
use hedgerow::json::{self, Node, ReadError};
use hedgerow::progress::{Campaign, Language, Save, read_draft};
use hedgerow::rules::honeycomb;
use hedgerow::rules::lanes;
use hedgerow::rules::match3::{Level, Replay};
use hedgerow::screens::friends::words::Called;
use hedgerow::screens::words::Wording;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Every file is checked, even after a bad one.
pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let mut errors = Vec::new();
    for file in &arguments.files {
        match describe_file(file, shared) {
            Ok(description) => writeln!(out, "{}: ok, {description}", file.display())?,
            Err(error) => errors.push(about(file, error)),
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(errors.join("\n").into()) }
}

/// It is read once, since it may be a pipe.
fn describe_file(path: &Path, shared: &Shared) -> Result<String> {
    let bytes = read_file(path, json::MAX_BYTES)?;
    // Cards are ASCII, so the file's encoding makes no difference to them.
    json::read(&bytes, describe).or_else(|error| match Card::all_in(&String::from_utf8_lossy(&bytes)) {
        Err(CardError::NoCard) => Err(error.into()),
        cards => describe_cards(cards?, shared),
    })
}

fn describe_cards(cards: Vec<Card>, shared: &Shared) -> Result<String> {
    let (campaign, mut descriptions) = (Campaign::load(&*shared.assets())?, Vec::new());
    for card in cards {
        let furthest = card.check(campaign.levels())?;
        let proof = furthest.map_or("proving no level".to_owned(), |level| format!("proving level {level}"));
        let name = Called(card.profile.name).spelled(Language::English);
        descriptions.push(format!("{name}'s card of {} games, {proof}", card.games.len()));
    }
    Ok(descriptions.join("; "))
}

fn describe(file: Node) -> std::result::Result<String, ReadError> {
    let Some(kind) = FileKind::of(file) else {
        let expected = r#"a level has "board", a honeycomb "map", a replay "actions", an atlas "frames" and a manifest "resources""#;
        return Err(file.error(format!("this is none of the game's files: {expected}")));
    };
    Ok(match kind {
        FileKind::Level => {
            let plan = Level::from_node(file)?.plan().clone();
            format!("a level {} wide and {} high", plan.columns, plan.rows)
        }
        FileKind::Draft => read_draft(file).map(|_| "a draft of a level".to_owned())?,
        FileKind::Replay => format!("a replay of {} actions", Replay::from_node(file)?.actions.len()),
        FileKind::Honeycomb => match honeycomb::Puzzle::list_from_node(file)?.len() {
            1 => "a honeycomb puzzle".to_owned(),
            count => format!("{count} honeycomb puzzles"),
        },
        FileKind::HoneycombReplay => {
            format!("a honeycomb replay of {} actions", honeycomb::Replay::from_node(file)?.actions.len())
        }
        FileKind::LanesLevel => {
            let level = lanes::Level::from_node(file)?;
            format!("a Garden Watch level of {} lanes and {} pests", level.lanes(), level.pest_count())
        }
        FileKind::LanesReplay => {
            format!("a Garden Watch replay of {} actions", lanes::Replay::from_node(file)?.actions.len())
        }
        FileKind::Save => format!("a save with {} stars", Save::read(file)?.saga.stars()),
        FileKind::Atlas => format!("an atlas of {} frames", Atlas::read(file)?.frames.len()),
        FileKind::Manifest => format!("a manifest of {} resources", Manifest::read(file)?.resources.len()),
        FileKind::Font => Font::read(file, &mut Vec::new()).map(|_| "a font".to_owned())?,
    })
}
