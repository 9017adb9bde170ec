//! Makes the levels of the Wilds, each from its number alone. `docs/levels.md` describes the method.
//!
//! Every choice comes from one `Rng`, in integers, and all work is bounded by counts. So a number gives the same level
//! on every chip, however the work is sliced.

mod build;
mod design;
mod ideas;
mod outlines;
mod parts;
mod scoring;
mod trial;

use super::Bot;
use crate::rules::Rng;
use crate::rules::match3::{Level, Limit};
use design::{Design, MAX_TOUGHNESS};
use parts::{EMPTY_CELLS, PARTS, age};
use scoring::Scoring;
use trial::Trial;

const SALT: u64 = 0x77_1d5 << 32;
/// How often `greedy` should win, by the level's last digit. Each is far enough inside 25% to 90% for a trial's error.
const PERCENTS: [u32; 10] = [39, 75, 68, 60, 52, 40, 74, 64, 56, 50];
const HARD_PERCENT: u32 = 45;
const MAX_MISS: u32 = 4;
const FEWEST_MOVES: u32 = 15;
const MOST_MOVES: u32 = 35;
/// Trials allow this many more, which shows whether the games that are lost were nearly won.
const EXTRA_MOVES: u32 = 8;
/// `greedy` is judged after each of these numbers of games, so that a poor design costs few.
const ROUNDS: [u32; 3] = [12, 48, 256];
const RANDOM_GAMES: u32 = 48;
const MAX_RANDOM_WINS: u32 = 6;
const MAX_RETUNES: u32 = 4;
/// After this many designs, the level may have any plan.
const DRAWS_IN_TURN: u32 = 300;
/// After this many, it no longer has to have its featured element.
const FEATURED_DRAWS: u32 = 6000;
/// After either of these, the level is the plain one.
const MAX_DRAWS: u32 = 10_000;
const MAX_GAMES: u32 = 6000;

/// Makes one wild level in slices, so that it never blocks a frame.
pub struct WildGenerator {
    number: u32,
    rng: Rng,
    /// The letter of an element that the level should have.
    featured: Option<u8>,
    design: Design,
    stage: Stage,
    draws: u32,
    games: u32,
    retunes: u32,
    /// Whether the design is the plain one, which is never thrown out.
    is_last_resort: bool,
}

enum Stage {
    Drawing,
    /// `greedy` plays until it has finished this round.
    Tuning(Box<Trial>, usize),
    /// `random` plays at the limit that the second round suggests, and `greedy`'s games wait.
    TryingLuck(Box<Trial>, Box<Trial>),
    Scoring(Box<Scoring>),
    Done(Box<Level>),
}

impl WildGenerator {
    pub fn new(number: u32) -> Self {
        let mut rng = Rng::new(SALT | u64::from(number));
        let letters = PARTS.iter().filter(|part| part.taught > 0 && part.letter != EMPTY_CELLS).map(|part| part.letter);
        let taught: Vec<u8> = letters.filter(|&letter| age(letter, number).is_some()).collect();
        // What has just been taught is shown off. Otherwise every other level gives the rarer elements their turn.
        let newest = taught.last().copied().filter(|&letter| matches!(age(letter, number), Some(0 | 2)));
        let featured = newest.or(rng.pick(&taught).filter(|_| number % 2 == 1));
        let (design, stage) = (Design::plain(), Stage::Drawing);
        Self { number, rng, featured, design, stage, draws: 0, games: 0, retunes: 0, is_last_resort: false }
    }

    /// Does tiny steps until the level is made or `keep_going` returns false. Once it is made, every call gives it.
    pub fn work(&mut self, keep_going: &mut dyn FnMut() -> bool) -> Option<Level> {
        loop {
            if let Stage::Done(level) = &self.stage {
                return Some(Level::clone(level));
            }
            if !keep_going() {
                return None;
            }
            let stage = std::mem::replace(&mut self.stage, Stage::Drawing);
            self.stage = self.after(stage).unwrap_or(Stage::Drawing);
        }
    }

    /// One step. `None` throws the design out.
    fn after(&mut self, stage: Stage) -> Option<Stage> {
        Some(match stage {
            Stage::Drawing => self.draw()?,
            Stage::Tuning(mut trial, round) if trial.games < ROUNDS[round] => {
                trial.step(&mut self.rng);
                Stage::Tuning(trial, round)
            }
            Stage::Tuning(trial, round) => self.judge(trial, round)?,
            Stage::TryingLuck(_, random) if random.wins.len() as u32 > MAX_RANDOM_WINS => return None,
            Stage::TryingLuck(greedy, random) if random.games == RANDOM_GAMES => Stage::Tuning(greedy, 2),
            Stage::TryingLuck(greedy, mut random) => {
                random.step(&mut self.rng);
                Stage::TryingLuck(greedy, random)
            }
            Stage::Scoring(mut scoring) => match scoring.step() {
                Some(level) => Stage::Done(Box::new(level)),
                None => Stage::Scoring(scoring),
            },
            Stage::Done(_) => stage,
        })
    }

    fn draw(&mut self) -> Option<Stage> {
        (self.draws, self.retunes) = (self.draws + 1, 0);
        self.is_last_resort = self.draws > MAX_DRAWS || self.games > MAX_GAMES;
        if self.is_last_resort {
            self.design = Design::plain();
            return self.start_trial(ROUNDS.len() - 1);
        }
        let featured = self.featured.filter(|_| self.draws < FEATURED_DRAWS && self.games < MAX_GAMES / 8);
        let suits = |design: &Design| featured.is_none_or(|letter| design.cast.contains(&letter));
        self.design = Design::draw(self.number, self.draws > DRAWS_IN_TURN, &mut self.rng).filter(suits)?;
        self.start_trial(0)
    }

    fn start_trial(&self, round: usize) -> Option<Stage> {
        let mut spec = build::build(&self.design, MOST_MOVES + EXTRA_MOVES)?;
        (spec.id, spec.hard) = (Some(format!("wild-{}", self.number)), is_hard_wild(self.number));
        Some(Stage::Tuning(Box::new(Trial::new(spec.checked().ok()?, Bot::Greedy)), round))
    }

    fn judge(&mut self, mut trial: Box<Trial>, round: usize) -> Option<Stage> {
        self.games += trial.games;
        let wanted = PERCENTS[(self.number % 10) as usize];
        let limit = trial.limit_for(wanted, FEWEST_MOVES, MOST_MOVES);
        let percent = trial.percent_within(limit);
        if !self.is_last_resort {
            // Long levels drag, so the first rounds look for some room below the highest limit.
            let needed = trial.limit_for(wanted, 1, MOST_MOVES + EXTRA_MOVES);
            if needed < FEWEST_MOVES || needed > MOST_MOVES - [5, 4, 0][round] {
                return self.retune(needed);
            }
            let is_shuffly = trial.shuffles * 3 > trial.games;
            let is_stuck = round > 0 && (100 - trial.percent_within(limit + EXTRA_MOVES)) * 5 > (100 - percent) * 3;
            if is_shuffly || is_stuck || round == 2 && percent.abs_diff(wanted) > MAX_MISS {
                return None;
            }
        }
        let level = super::retuned(&trial.level, |spec| spec.limit = Limit::Moves(limit));
        Some(match round {
            0 => Stage::Tuning(trial, 1),
            1 => Stage::TryingLuck(trial, Box::new(Trial::new(level, Bot::Random))),
            _ => {
                trial.wins.truncate(trial.wins_within(limit) as usize);
                Stage::Scoring(Box::new(Scoring::new(level, trial.wins)))
            }
        })
    }

    /// Makes the design tougher or gentler, since it needs too few moves or too many.
    fn retune(&mut self, needed: u32) -> Option<Stage> {
        let design = &mut self.design;
        self.retunes += 1;
        match (needed < FEWEST_MOVES, design.toughness) {
            _ if self.retunes > MAX_RETUNES => return None,
            (true, _) if design.colors == 4 && needed < 10 => design.colors = 5,
            (true, MAX_TOUGHNESS) if !design.has_color_goal && needed >= 11 => design.has_color_goal = true,
            (true, MAX_TOUGHNESS) => return None,
            (true, toughness) => design.toughness = MAX_TOUGHNESS.min(toughness + if needed < 12 { 2 } else { 1 }),
            (false, ..=2) if design.colors == 5 => (design.colors, design.toughness) = (4, 4),
            (false, 0) => return None,
            (false, toughness) => design.toughness = toughness.saturating_sub(2),
        }
        self.start_trial(0)
    }
}

/// Wild level `number`, made in one go.
pub fn wild_level(number: u32) -> Level {
    let mut generator = WildGenerator::new(number);
    loop {
        if let Some(level) = generator.work(&mut || true) {
            return level;
        }
    }
}

/// Whether that level is marked `hard`, without making it.
pub fn is_hard_wild(number: u32) -> bool {
    PERCENTS[(number % 10) as usize] < HARD_PERCENT
}

/// Every name that a wild level can have.
pub fn wild_names() -> impl Iterator<Item = &'static str> {
    let pairs = ideas::IDEAS.iter().map(|idea| idea.names).chain(PARTS.iter().map(|part| part.names));
    pairs.flatten().chain(outlines::OUTLINES.iter().map(|outline| outline.0)).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_resort_is_a_tuned_level() {
        for number in [10, 11] {
            let mut generator = WildGenerator { draws: MAX_DRAWS, ..WildGenerator::new(number) };
            let level = generator.work(&mut || true).unwrap();
            assert!(generator.is_last_resort);
            assert_eq!(crate::playtest::stored_proofs(&level).count(), 3);
            let wins = (0..100).filter(|&seed| crate::playtest::GameResult::of_game(&level, Bot::Greedy, seed).won);
            assert!((25..=90).contains(&wins.count()));
        }
    }

    #[test]
    fn every_plan_is_a_rectangle() {
        for idea in ideas::IDEAS {
            for plan in idea.plans {
                let drawing = plan.split('/').next().unwrap();
                let rows: Vec<_> = drawing.split(' ').skip(usize::from(idea.layout == ideas::Layout::Rings)).collect();
                assert!(rows.len() <= 9 && [4, 5, 9].contains(&rows[0].len()), "{plan}");
                assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{plan}");
            }
        }
    }
}
