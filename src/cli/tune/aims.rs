//! `--rate`: one win rate for every level, a curve from the first level to the last, or one for each.

use hedgerow::editing::Difficulty;

#[derive(Clone)]
pub enum Aims {
    Same(u32),
    Curve(u32, u32),
    Each(Vec<u32>),
}

impl Aims {
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.split_once('-').filter(|(first, _)| !first.is_empty()) {
            _ if text.contains(',') => text.split(',').map(percent).collect::<Result<_, _>>().map(Self::Each),
            Some((first, last)) => Ok(Self::Curve(percent(first)?, percent(last)?)),
            None => percent(text).map(Self::Same),
        }
    }

    /// The percentage for each of so many levels, in order.
    pub fn for_levels(&self, count: usize) -> Result<Vec<u32>, String> {
        match *self {
            Self::Same(percent) => Ok(vec![percent; count]),
            Self::Curve(first, last) if count == 1 => {
                Err(format!("--rate {first}-{last} is a curve, which needs at least two levels: give one rate"))
            }
            Self::Curve(first, last) => {
                let step = (f64::from(last) - f64::from(first)) / (count - 1) as f64;
                Ok((0..count).map(|index| (f64::from(first) + step * index as f64).round() as u32).collect())
            }
            Self::Each(ref percents) if percents.len() == count => Ok(percents.clone()),
            Self::Each(ref percents) => {
                Err(format!("--rate lists {} rates, but the number of levels is {count}", percents.len()))
            }
        }
    }
}

fn percent(text: &str) -> Result<u32, String> {
    let percent = match text.trim().to_ascii_lowercase().as_str() {
        "easy" => Some(Difficulty::Easy.percent()),
        "medium" => Some(Difficulty::Medium.percent()),
        "hard" => Some(Difficulty::Hard.percent()),
        number => number.trim_end_matches('%').parse().ok().filter(|percent| (1..=100).contains(percent)),
    };
    percent.ok_or_else(|| format!("\"{text}\" is not a whole percentage from 1 to 100, or easy, medium or hard"))
}
