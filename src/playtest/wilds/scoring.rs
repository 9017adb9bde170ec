//! Sets a tuned level's stars and stored deals, by replaying the wins that it was tuned on.

use crate::playtest::stars::{retuned, wild_stars};
use crate::rules::match3::{Game, Level, Limit, StoredDeal};

/// How many of the quickest wins stand for a very good game.
const QUICK_WINS: usize = 24;
const STORED_DEALS: usize = 3;

pub struct Scoring {
    level: Level,
    /// The shortest first.
    wins: Vec<StoredDeal>,
    /// The score of each win, and then of each quick one if it had left half of the level's moves.
    scores: Vec<u64>,
    /// A replay that is under way, and how many moves it has played.
    playing: Option<(Level, Game, usize)>,
}

impl Scoring {
    pub fn new(level: Level, wins: Vec<StoredDeal>) -> Self {
        Self { level, wins, scores: Vec::new(), playing: None }
    }

    /// Replays one move, and gives the level when there are no more.
    pub fn step(&mut self) -> Option<Level> {
        let (done, count) = (self.scores.len(), self.wins.len());
        if done == count + count.min(QUICK_WINS) {
            return Some(self.finished());
        }
        let win = &self.wins[done % count];
        let (level, game, played) = self.playing.get_or_insert_with(|| {
            let roomy = Limit::Moves(win.moves.len() as u32 + self.level.spec().limit.budget().div_ceil(2));
            let level = if done < count { self.level.clone() } else { retuned(&self.level, |spec| spec.limit = roomy) };
            let game = Game::new(&level, win.seed, &[]);
            (level, game, 0)
        });
        if let Some(&action) = win.moves.get(*played) {
            game.play(level, action);
            *played += 1;
        } else {
            self.scores.push(game.score());
            self.playing = None;
        }
        None
    }

    fn finished(&self) -> Level {
        let (real, quick) = self.scores.split_at(self.wins.len());
        let Some(best) = (0..real.len()).max_by_key(|&index| real[index]) else { return self.level.clone() };
        // The first deal proves three stars. The others are ordinary wins.
        let others = (real.len() / 2..real.len()).filter(|&index| index != best);
        let deals = [best].into_iter().chain(others).take(STORED_DEALS).map(|index| self.wins[index].clone());
        retuned(&self.level, |spec| (spec.stars, spec.deals) = (Some(wild_stars(real, quick)), deals.collect()))
    }
}
