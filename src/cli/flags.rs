//! The flags that may come before or after a command's name. Each is honoured or refused.

use super::inputs;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, value_parser};
use std::path::PathBuf;

/// The flags that only some commands have a use for, and why the others have none.
const LIMITED: [(&str, &str); 3] = [
    ("size", "has no window or screenshot"),
    ("trace", "has no window, and is not the benchmark"),
    ("assets", "loads no art or levels from a folder"),
];

fn takes(command: &str, flag: &str) -> bool {
    match flag {
        "size" => matches!(command, "play" | "edit" | "replay" | "shot" | "bench"),
        "trace" => matches!(command, "play" | "edit" | "replay" | "bench"),
        _ => !matches!(command, "share" | "generate" | "solve" | "atlas" | "export-assets"),
    }
}

/// Ends the program with status 2 on bad usage.
pub fn parse<T: clap::Parser>() -> T {
    let mut program = T::command().mut_subcommands(hide_refused_flags);
    let matches = program.get_matches_mut();
    if let Some(complaint) = repeated_flag().or_else(|| refused_flag(&matches)) {
        program.error(ErrorKind::ArgumentConflict, complaint).exit();
    }
    T::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// A command's own flag takes the place of the program's in its help.
fn hide_refused_flags(command: Command) -> Command {
    let name = command.get_name().to_owned();
    command.args(LIMITED.into_iter().filter(|(flag, _)| !takes(&name, flag)).map(|(flag, _)| {
        let hidden = Arg::new(flag).long(flag).hide(true);
        if flag == "size" { hidden.value_parser(inputs::size) } else { hidden.value_parser(value_parser!(PathBuf)) }
    }))
}

/// clap refuses a repeat on one side of the command's name, but lets a flag after it override the one before.
fn repeated_flag() -> Option<String> {
    let words = std::env::args_os().skip(1).take_while(|word| word != "--");
    let flags: Vec<_> = words.filter_map(|word| Some(word.to_string_lossy().split('=').next()?.to_owned())).collect();
    let is_repeated = |flag: &&str| flags.iter().filter(|given| given == flag).count() > 1;
    let repeated = ["--size", "--trace", "--assets", "--data-dir"].into_iter().find(is_repeated)?;
    Some(format!("{repeated} is given twice"))
}

fn refused_flag(matches: &ArgMatches) -> Option<String> {
    let (command, own) = matches.subcommand()?;
    let is_log = command == "replay" && !own.get_flag("watch");
    let is_given = |flag| matches.value_source(flag) == Some(ValueSource::CommandLine);
    let (flag, reason) = LIMITED.into_iter().find(|&(flag, _)| is_given(flag) && (is_log || !takes(command, flag)))?;
    Some(if is_log {
        format!("replay has no use for --{flag} without --watch")
    } else {
        format!("{command} has no use for --{flag}: it {reason}")
    })
}
