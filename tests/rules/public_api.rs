//! The promise: all of `hedgerow::rules` that is documented, with its types. A line may be added here, and none changed.

use hedgerow::rules::{ParseActionError, ReadError, honeycomb, lanes, match3};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

fn is_owned<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn is_value<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn is_key<T: Hash + Eq>() {}

type Read<T> = fn(&[u8]) -> Result<T, ReadError>;

#[track_caller]
fn assert_printed<const N: usize>(values: [impl Display; N], texts: [&str; N]) {
    assert_eq!(values.map(|value| value.to_string()), texts);
}

#[track_caller]
fn assert_spelt<A: Copy + Debug + Eq + Display + FromStr<Err = ParseActionError>>(actions: &[(A, &str)]) {
    for &(action, line) in actions {
        assert_eq!((action.to_string(), line.parse()), (line.to_owned(), Ok(action)));
    }
}

#[test]
fn the_match_3() {
    use match3::*;
    let _ = (is_error::<ReadError>, is_error::<ParseActionError>, is_key::<Cell>);
    let _ = (is_owned::<Level>, is_owned::<Game>, is_owned::<Replay>, is_owned::<Snapshot>);
    let _ = (is_value::<Cell>, is_value::<Axis>, is_value::<Booster>, is_value::<Outcome>, is_value::<Status>);
    let _: (Read<Level>, fn(&Level) -> String) = (Level::from_json, Level::to_json);
    let _: (Read<Replay>, fn(&Replay) -> String) = (Replay::from_json, Replay::to_json);
    let _: fn(Level, u64) -> Replay = Replay::new;
    let _: [fn(&Replay) -> Game; 2] = [Replay::start, Replay::end];
    let _ = |it: Replay| -> (Level, u64, Vec<Booster>, Vec<Action>) { (it.level, it.seed, it.boosters, it.actions) };
    let _: fn(&Level, u64, &[Booster]) -> Game = Game::new;
    let _: fn(&mut Game, &Level, Action) -> Outcome = Game::play;
    let _: fn(&Game) -> Status = Game::status;
    let _: [fn(&Game) -> u64; 2] = [Game::score, Game::hash];
    let _: fn(&Game, &Level) -> u8 = Game::stars;
    let _: [fn(&Game, &Level) -> Option<u32>; 2] = [Game::moves_left, Game::milliseconds_left];
    let _ = |game: &Game| -> Box<dyn Iterator<Item = Action>> { Box::new(game.legal_swaps()) };
    let _ = |game: &Game| -> Box<dyn Iterator<Item = Action>> { Box::new(game.legal_actions()) };
    let _: fn(&Game, &Level) -> Snapshot = Game::snapshot;
    let _ = |it: Snapshot| -> [Vec<String>; 3] { [it.board, it.frost, it.locks] };
    let _ = |it: Snapshot| -> [Option<Vec<String>>; 2] { [it.cover, it.floor] };
    let _ = [Loss::OutOfMoves, Loss::OutOfTime, Loss::FuseBurnedOut, Loss::NoSwapLeft].map(|loss| loss.to_string());

    let (from, target) = (Cell::new(1, 2), Cell { column: 1, row: 3 });
    assert_spelt(&[
        (Action::Swap { from, target }, "swap 1,2 1,3"),
        (Action::Glove { from, target }, "glove 1,2 1,3"),
        (Action::Mallet(from), "mallet 1,2"),
        (Action::Wand(from, Axis::Row), "wand 1,2 row"),
        (Action::Wand(from, Axis::Column), "wand 1,2 column"),
        (Action::Wait { milliseconds: u64::MAX }, "wait 18446744073709551615"),
        (Action::Continue, "continue"),
        (Action::Fire(from), "fire 1,2"),
    ]);
    assert_printed([Booster::Moves, Booster::Rainbow, Booster::Special], ["moves", "rainbow", "special"]);
    assert_printed([Outcome::Played, Outcome::Bounced, Outcome::Ignored], ["played", "bounced", "ignored"]);
    assert_printed([Status::Playing, Status::Won, Status::Lost(Loss::OutOfMoves)], ["playing", "won", "lost"]);
}

#[test]
fn honeycomb() {
    use honeycomb::*;
    let _ = (is_value::<Puzzle>, is_value::<Game>, is_value::<Outcome>, is_value::<Status>, is_owned::<Replay>);
    let _ = (is_value::<Arrow>, is_key::<Arrow>);
    let _: (Read<Puzzle>, Read<Vec<Puzzle>>) = (Puzzle::from_json, Puzzle::list_from_json);
    let _: fn(&Puzzle) -> String = Puzzle::to_json;
    let _: (Read<Replay>, fn(&Replay) -> String) = (Replay::from_json, Replay::to_json);
    let _: fn(Puzzle) -> Replay = Replay::new;
    let _: [fn(&Replay) -> Game; 2] = [Replay::start, Replay::end];
    let _ = |it: Replay| -> (Puzzle, Vec<Action>) { (it.puzzle, it.actions) };
    let _: fn(&Puzzle) -> Game = Game::new;
    let _: fn(&mut Game, Action) -> Outcome = Game::play;
    let _: fn(&Game) -> Status = Game::status;
    let _: [fn(&Game) -> u32; 2] = [Game::taps, Game::par];
    let _: fn(&Game) -> u8 = Game::stars;
    let _: fn(&Game) -> u64 = Game::hash;

    let cell = Cell::new(1, 2);
    assert_spelt(&[
        (Action::Tap(cell), "tap 1,2"),
        (Action::Place(Arrow::Across, cell), "place 1 1,2"),
        (Action::Place(Arrow::Falling, cell), "place 2 1,2"),
        (Action::Place(Arrow::Rising, cell), "place 3 1,2"),
        (Action::Place(Arrow::Dot, cell), "place 4 1,2"),
    ]);
    assert_printed([Outcome::Played, Outcome::Ignored], ["played", "ignored"]);
    assert_printed([Status::Playing, Status::Won, Status::Lost], ["playing", "won", "lost"]);
}

#[test]
fn garden_watch() {
    use lanes::Refusal::*;
    use lanes::*;
    let _ = (is_owned::<Level>, is_owned::<Replay>, is_value::<Cell>, is_value::<Id>, is_error::<Refusal>);
    let _: (Read<Level>, fn(&Level) -> String) = (Level::from_json, Level::to_json);
    let _: (Read<Replay>, fn(&Replay) -> String) = (Replay::from_json, Replay::to_json);
    let _: fn(Level, u64) -> Replay = Replay::new;
    let _: [fn(&Replay) -> Game; 2] = [Replay::start, Replay::end];
    let _ = |it: Replay| -> (Level, u64, Vec<Action>) { (it.level, it.seed, it.actions) };
    let _: fn(&Level, u64) -> Game = Game::new;
    let _: fn(&Game) -> Game = Game::clone;
    let _: fn(&mut Game, &Level, Action) -> Result<(), Refusal> = Game::play;
    let _: fn(&Game) -> Status = Game::status;
    let _: fn(&Game) -> u32 = Game::sun;
    let _: [fn(&Game) -> u64; 2] = [Game::tick, Game::hash];
    let _: fn(&Id) -> &str = Id::as_str;
    let _ = [GameOver, NoSuchPlant, NoSuchCell, CellTaken, CardNotReady, TooLittleSun, NothingToDig, NoSuchSun];
    let _ = [ClockStopped, OtherLevel];

    assert_spelt(&[
        (Action::Wait { milliseconds: 20 }, "wait 20"),
        (Action::Plant(Id::new("Marigold").unwrap(), Cell::new(1, 2)), "plant Marigold 1,2"),
        (Action::Dig(Cell { x: 1, lane: 2 }), "dig 1,2"),
        (Action::Collect(None), "collect"),
        (Action::Collect(Some(3)), "collect 3"),
    ]);
}
