//! `hedgerow generate`: prints the file of a wild level.

use super::Result;
use hedgerow::playtest::wild_level;
use std::io::Write;

#[derive(clap::Args)]
pub struct Arguments {
    /// The wild level's number, from 1
    #[arg(value_name = "N", value_parser = number, allow_negative_numbers = true)]
    number: u32,
    /// The level is always JSON
    #[arg(long, hide = true)]
    json: bool,
}

fn number(text: &str) -> std::result::Result<u32, String> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| format!("expected a whole number from 1 to {}", u32::MAX))
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result {
    Ok(out.write_all(wild_level(arguments.number).to_json().as_bytes())?)
}
