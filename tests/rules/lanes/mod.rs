//! Garden Watch's rules, files and levels.

mod combat;
mod economy;
mod files;
mod levels;
mod other_level;
mod time;

use hedgerow::rules::lanes::{CELL, Cell, Event, Game, Level, Pest, Refusal};
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("../../data/lanes/sample.json");

/// The sample level's file, with `keys` written over it.
fn level_file(keys: Value) -> Value {
    let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
    file.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    file
}

struct Lawn {
    level: Level,
    game: Game,
    events: Vec<Event>,
}

impl Lawn {
    fn new(keys: Value) -> Self {
        let level = Level::from_json(level_file(keys).to_string().as_bytes()).unwrap();
        Self { game: Game::new(&level, 1), level, events: Vec::new() }
    }

    /// No pest comes for years.
    fn peaceful(sun: u32) -> Self {
        Self::new(json!({ "startSun": sun, "waves": [{ "at": 1e9, "count": 1, "zombie": "normal" }] }))
    }

    /// One kind of plant, "p", and `count` pests that enter lane 0 together at once. A far wave keeps the game going.
    fn duel(mut plant: Value, mut pest: Value, count: u32) -> Self {
        let fill = |kind: &mut Value, defaults: Value| {
            for (key, value) in defaults.as_object().unwrap() {
                kind.as_object_mut().unwrap().entry(key).or_insert(value.clone());
            }
        };
        fill(&mut plant, json!({ "id": "p", "cost": 1, "hp": 100, "cooldown": 0 }));
        fill(&mut pest, json!({ "id": "z", "hp": 100, "speed": 0.1 }));
        let waves = json!([
            { "at": 0, "count": count, "zombie": "z", "lanes": [0], "gap": 0 },
            { "at": 1e9, "count": 1, "zombie": "z" },
        ]);
        Self::new(json!({ "plants": [plant], "zombies": [pest], "waves": waves }))
    }

    fn attempt(&mut self, action: &str) -> Result<(), Refusal> {
        self.game.play_with_events(&self.level, action.parse().unwrap(), &mut |event| self.events.push(event))
    }

    /// Actions parted by semicolons, all of which must be played.
    #[track_caller]
    fn play(&mut self, actions: &str) -> &mut Self {
        for action in actions.split(';') {
            assert_eq!(self.attempt(action), Ok(()), "{action}");
        }
        self
    }

    #[track_caller]
    fn run_to(&mut self, tick: u64) -> &mut Self {
        self.play(&self.game.wait_of(tick - self.game.tick()).to_string())
    }

    fn pests(&self) -> Vec<Pest> {
        self.game.lanes().iter().flat_map(|lane| lane.pests.clone()).collect()
    }

    /// Where the first pest is, in thousandths of a cell.
    fn pest_x(&self) -> i64 {
        self.pests()[0].x * 1000 / CELL
    }

    fn plant_hp(&self, x: i32) -> Option<u32> {
        self.game.plant_at(Cell::new(x, 0)).map(|plant| plant.hp)
    }

    fn count(&self, is_counted: fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_counted(event)).count()
    }

    fn hits(&self) -> usize {
        self.count(|event| matches!(event, Event::Hit { .. }))
    }

    fn deaths(&self) -> usize {
        self.count(|event| matches!(event, Event::Died { .. }))
    }
}
