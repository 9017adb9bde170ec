//! The editor's model: strokes and settings in, level files out.

use crate::mutate::mutate;
use crate::random_level::random_level;
use crate::{level, level_file, seeds};
use hedgerow::editing::{
    Brush, Draft, Edge, EditSession, LevelChange, Mirror, NumberField, Playtest, TextField, blank_spec,
};
use hedgerow::playtest::{Bot, GameResult, PlaytestReport};
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{
    Axis, Cell, CellSet, Color, Element, Game, Kind, Level, LevelSpec, Piece, Shape, Target,
};
use hedgerow::sharing;
use serde_json::{Value, json};

pub fn spec(keys: Value) -> LevelSpec {
    LevelSpec::from_json(level_file(keys).to_string().as_bytes()).unwrap()
}

pub fn open_draft() -> Draft {
    Draft::new(spec(json!({ "board": [". . . . .", ". . . . .", ". . . . .", ". . . . ."] })))
}

fn cells(places: &[(i32, i32)]) -> CellSet {
    places.iter().map(|&(column, row)| Cell::new(column, row)).collect()
}

pub fn brush(token: &str) -> Brush {
    Brush::Element(Element::from_token(token).unwrap())
}

/// One place is a tap.
pub fn stroke(draft: &mut Draft, brush: Brush, places: &[(i32, i32)]) {
    draft.press(brush, Cell::new(places[0].0, places[0].1));
    places.iter().for_each(|&(column, row)| draft.drag_to(Cell::new(column, row)));
    draft.lift();
}

pub fn key(draft: &Draft, key: &str) -> Value {
    serde_json::from_str::<Value>(&draft.file()).unwrap()[key].clone()
}

fn shipped(number: u32) -> String {
    std::fs::read_to_string(format!("assets/levels/{number:03}.json")).unwrap()
}

#[test]
fn every_shipped_level_opens_and_saves_as_the_same_bytes() {
    for file in (1..=120).map(shipped) {
        assert_eq!(Draft::new(LevelSpec::from_json(file.as_bytes()).unwrap()).file(), file);
    }
}

#[test]
fn stored_deals_are_saved_only_while_they_win() {
    let mut draft = Draft::new(LevelSpec::from_json(shipped(41).as_bytes()).unwrap());
    let deals = key(&draft, "deals");
    draft.write(TextField::Name, "Warren");
    assert_eq!(key(&draft, "deals"), deals);
    draft.change(LevelChange::Number(NumberField::Limit, Some(2)));
    assert_eq!(key(&draft, "deals"), Value::Null);
    draft.change(LevelChange::Number(NumberField::Limit, Some(30)));
    assert_eq!(key(&draft, "deals"), deals);
}

#[test]
fn a_quick_drag_paints_every_cell_on_its_way_and_their_reflections() {
    let mut draft = open_draft();
    draft.mirror = Mirror::LeftRight;
    stroke(&mut draft, brush("X2"), &[(0, 1), (0, 9)]);
    draft.mirror = Mirror::Both;
    stroke(&mut draft, Brush::Hole, &[(1, 0)]);
    assert_eq!(key(&draft, "board"), json!([". # . # .", "X2 . . . X2", "X2 . . . X2", "X2 # . # X2"]));
    stroke(&mut draft, Brush::Exit, &[(0, 3)]);
    assert_eq!(key(&draft, "exits"), json!([[0, 3], [4, 3]]), "an exit is not mirrored to the top");
}

#[test]
fn a_tap_takes_away_what_a_drag_would_spread() {
    let mut draft = open_draft();
    stroke(&mut draft, brush("frost2"), &[(0, 0)]);
    stroke(&mut draft, brush("frost2"), &[(0, 0), (2, 0)]);
    stroke(&mut draft, brush("frost2"), &[(1, 0)]);
    assert_eq!(key(&draft, "frost")[0], "2 0 2 0 0");
}

#[test]
fn the_rubber_takes_one_kind_of_thing_at_a_time() {
    let mut draft = open_draft();
    stroke(&mut draft, brush("frost"), &[(0, 1), (4, 1)]);
    stroke(&mut draft, brush("lock3"), &[(0, 1), (1, 1)]);
    stroke(&mut draft, Brush::Rubber, &[(0, 0), (0, 1), (4, 1)]);
    assert_eq!((key(&draft, "locks"), &key(&draft, "frost")[1]), (Value::Null, &json!("1 1 1 1 1")));
    stroke(&mut draft, Brush::Rubber, &[(0, 1), (4, 1)]);
    assert_eq!(draft.spec(), open_draft().spec());
}

#[test]
fn portals_and_belts_are_dragged_or_tapped() {
    let mut draft = open_draft();
    stroke(&mut draft, Brush::Portal, &[(0, 3), (3, 2), (1, 0)]);
    stroke(&mut draft, Brush::Portal, &[(2, 3)]);
    assert_eq!(draft.joined_cells(), [Cell::new(2, 3)]);
    stroke(&mut draft, Brush::Portal, &[(4, 0)]);
    assert_eq!(key(&draft, "portals"), json!([{ "from": [0, 3], "to": [1, 0] }, { "from": [2, 3], "to": [4, 0] }]));

    // It overshoots and comes back, cuts a corner, and ends where it began.
    stroke(&mut draft, Brush::Belt, &[(0, 0), (3, 0), (1, 0), (2, 1), (0, 1), (0, 0)]);
    for place in [(0, 3), (4, 3), (2, 2), (0, 3)] {
        stroke(&mut draft, Brush::Belt, &[place]);
    }
    let belts = json!([[[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1]], [[0, 3], [4, 3], [2, 2]]]);
    assert_eq!(key(&draft, "belts"), belts);
    draft.undo();
    assert_eq!(key(&draft, "belts"), json!([belts[0]]));
}

#[test]
fn a_spawner_stays_at_the_top_of_its_column() {
    let mut draft = open_draft();
    stroke(&mut draft, Brush::Spawner, &[(4, 0)]);
    stroke(&mut draft, Brush::Hole, &[(0, 0)]);
    stroke(&mut draft, Brush::Hole, &[(4, 0)]);
    assert_eq!(draft.spec().spawners, Some(cells(&[(0, 1), (1, 0), (2, 0), (3, 0)])));
    stroke(&mut draft, Brush::Spawner, &[(4, 1)]);
    assert_eq!(draft.spec().spawners, None);
}

#[test]
fn resizing_carries_everything_along_and_drops_what_falls_off() {
    let keys = json!({
        "board": ["a7 . .", ". # .", ". . X"], "frost": ["0 0 0", "2 0 0", "0 0 0"], "exits": [[0, 2], [1, 2]],
        "portals": [{ "from": [0, 2], "to": [2, 0] }], "belts": [[[0, 0], [1, 0], [2, 0]]], "queue": { "0": "ab" },
    });
    let mut draft = Draft::new(spec(keys.clone()));
    draft.change(LevelChange::Resize(Edge::Left, -1));
    assert!(!draft.can_undo(), "three is the least");
    [Edge::Left, Edge::Top].into_iter().for_each(|edge| draft.change(LevelChange::Resize(edge, 1)));
    assert_eq!(key(&draft, "board"), json!([". . . .", ". a7 . .", ". . # .", ". . . X"]));
    assert_eq!(key(&draft, "portals"), json!([{ "from": [1, 3], "to": [3, 1] }]));
    assert_eq!(key(&draft, "queue"), json!({ "1": "ab" }));
    [Edge::Left, Edge::Top].into_iter().for_each(|edge| draft.change(LevelChange::Resize(edge, -1)));
    assert_eq!(*draft.spec(), spec(keys));
    draft.change(LevelChange::Resize(Edge::Right, 1));
    draft.change(LevelChange::Resize(Edge::Left, -1));
    let rest = ["frost", "exits", "portals", "belts", "queue"].map(|name| key(&draft, name));
    assert_eq!(json!(rest), json!([null, [[0, 2]], null, [[[0, 0], [1, 0]]], null]));
}

#[test]
fn numbers_step_sensibly_and_a_run_of_steps_is_undone_at_once() {
    let mut draft = Draft::new(LevelSpec { stars: None, ..blank_spec() });
    let mut step = |number: NumberField, up, times| {
        for _ in 0..times {
            number.stepped(draft.spec(), up).into_iter().for_each(|change| draft.change(change));
        }
        number.of(draft.spec())
    };
    assert_eq!(step(NumberField::Colors, false, 9), Some(3));
    assert_eq!(step(NumberField::Goal(0), true, 2), Some(4000));
    assert_eq!(step(NumberField::Drop(0), true, 2), Some(15));
    assert_eq!(step(NumberField::Drop(0), false, 11), None);
    assert_eq!(step(NumberField::Star(0), true, 15), Some(2500));
    assert_eq!(draft.spec().stars, Some([2500, 2500, 3000]));
    draft.undo();
    assert_eq!(draft.spec().stars, None);
}

#[test]
fn a_blank_boards_goals_follow_the_painting_until_one_is_set() {
    let mut draft = Draft::new(blank_spec());
    stroke(&mut draft, brush("frost"), &[(0, 0)]);
    stroke(&mut draft, brush("M"), &[(1, 0)]);
    assert_eq!(key(&draft, "goals"), json!([{ "kind": "frost" }, { "kind": "moss" }]));
    stroke(&mut draft, brush("frost"), &[(0, 0)]);
    assert_eq!(key(&draft, "goals"), json!([{ "kind": "moss" }]));
    draft.change(LevelChange::Number(NumberField::Goal(0), Some(9)));
    stroke(&mut draft, brush("frost"), &[(0, 0)]);
    assert_eq!(key(&draft, "goals"), json!([{ "kind": "moss", "count": 9 }]));
}

fn random_edit(draft: &mut Draft, rng: &mut Rng) {
    let color = rng.pick(&Color::ALL).unwrap();
    let index = rng.below(11) as usize;
    let numbers = [
        NumberField::Limit,
        NumberField::Colors,
        NumberField::Weight(color),
        NumberField::Goal(index),
        NumberField::Drop(index % Kind::DROPPED.len()),
    ];
    let number = rng.pick(&[&numbers[..], &[NumberField::Star(index % 3)]].concat()).unwrap();
    let pieces = [
        Piece::Plain(color),
        Piece::Blaster(color, Axis::Row),
        Piece::Flyer(color),
        Piece::Fuse(color, 999),
        Piece::Rainbow,
    ];
    let piece = rng.pick(&pieces).unwrap();
    let kind = rng.pick(&Vec::from_iter(Kind::those(|rule| rule.shape != Shape::Part))).unwrap();
    let count = rng.pick(&Vec::from_iter(kind.counts())).unwrap();
    let element = Element { kind, count, color: kind.rule().has_color.then_some(color) };
    let change = match rng.below(32) {
        0 => LevelChange::Number(number, rng.pick(&[None, Some(0), Some(7), Some(u64::MAX)]).unwrap()),
        1 => number.stepped(draft.spec(), rng.below(2) == 0).unwrap_or(LevelChange::SwitchLimit),
        2 => {
            return draft.write(
                rng.pick(&[TextField::Name, TextField::Id, TextField::Lesson]).unwrap(),
                &"\"é\\\n".repeat(index * 9),
            );
        }
        3 => LevelChange::SetGoal(
            index,
            rng.pick(&Vec::from_iter(Target::kinds().chain([Target::Color(color)]))).unwrap(),
        ),
        4 => LevelChange::RemoveGoal(index),
        5 => LevelChange::Enqueue(index, color),
        6 => LevelChange::Dequeue(index),
        11 => LevelChange::SwitchRules,
        7..=10 => {
            let edge = rng.pick(&[Edge::Top, Edge::Bottom, Edge::Left, Edge::Right]).unwrap();
            LevelChange::Resize(edge, rng.pick(&[-1, 1]).unwrap())
        }
        _ => {
            use Brush::*;
            let brushes = [Random, Hole, Empty, Piece(piece), Spawner, Exit, Portal, Belt, Lesson, Rubber, Rubber];
            let brush = if rng.below(2) == 0 { Element(element) } else { rng.pick(&brushes).unwrap() };
            let length = rng.pick(&[1, 1, 2, 3]).unwrap();
            let mut along = || rng.below(12) as i32 - 1;
            let places: Vec<_> = (0..length).map(|_| (along(), along())).collect();
            draft.mirror = draft.mirror.next();
            if rng.below(8) == 0 {
                draft.press(brush, Cell::new(places[0].0, places[0].1));
                draft.hold();
                return draft.lift();
            }
            return stroke(draft, brush, &places);
        }
    };
    draft.change(change);
}

#[test]
fn any_draft_reads_back_is_judged_as_its_file_is_and_can_be_undone() {
    let (mut playable, mut refused) = (0, 0);
    for seed in seeds(150) {
        let (first, mut rng) = (random_level(seed).spec().clone(), Rng::new(seed));
        let mut draft = Draft::new(first.clone());
        for _ in 0..40 {
            random_edit(&mut draft, &mut rng);
            let file = draft.spec().to_json();
            assert_eq!(LevelSpec::from_json(file.as_bytes()).as_ref(), Ok(draft.spec()), "{file}");
            match (draft.spec().checked(), Level::from_json(file.as_bytes())) {
                (Ok(ours), Ok(read)) if ours == read => playable += 1,
                (Err(problems), Err(error)) if error.to_string().ends_with(&problems[0].cause) => refused += 1,
                results => panic!("{results:?} for {file}"),
            }
        }
        let last = draft.spec().clone();
        (0..41).for_each(|_| draft.undo());
        assert_eq!(*draft.spec(), first);
        (0..41).for_each(|_| draft.redo());
        assert_eq!(*draft.spec(), last);
    }
    assert!(playable > 100 && refused > 100, "{playable} playable and {refused} refused");
}

#[test]
fn every_problem_is_found_at_once_with_its_cells() {
    let session = EditSession::new(spec(json!({
        "board": ["a a a . .", ". . . . b", "X . . . b", ". . . . b"],
        "locks": ["0 0 0 0 0", "0 0 0 0 0", "1 0 0 0 0", "0 0 0 0 0"],
        "portals": [{ "from": [1, 3], "to": [1, 1] }],
        "goals": [{ "kind": "moss" }],
    })));
    let found: Vec<_> = session.problems().iter().map(|problem| (problem.cause.as_str(), problem.cells)).collect();
    let circle = "the portal from 1,3 to 1,1 leads round in a circle: pieces would fall for ever";
    let expected = [
        ("cell 0,2 has a lock but no piece to go under it", cells(&[(0, 2)])),
        ("cell 0,0 starts a line of three among the fixed pieces", cells(&[(0, 0), (1, 0), (2, 0)])),
        ("cell 4,1 starts a line of three among the fixed pieces", cells(&[(4, 1), (4, 2), (4, 3)])),
        ("the goal asks for moss, but the board has none", CellSet::EMPTY),
        (circle, cells(&[(1, 3), (1, 1)])),
    ];
    assert_eq!(found, expected);
    assert!(!session.is_busy());
}

#[test]
fn cells_are_unfed_until_a_slide_portal_belt_or_spawner_reaches_them() {
    let board = json!([". . . . .", "# # # X .", ". . . . .", ". . . . ."]);
    let unfed = |key: &str, value| spec(json!({ "board": board, key: value })).unreachable_cells();
    assert_eq!(unfed("hard", json!(false)), cells(&[(0, 2), (1, 2), (0, 3)]));
    assert_eq!(unfed("portals", json!([{ "from": [0, 0], "to": [1, 2] }])), cells(&[(0, 2)]));
    assert_eq!(unfed("belts", json!([[[0, 2], [4, 3]]])), cells(&[(1, 2)]));
    assert_eq!(unfed("spawners", json!([])).len(), 17);
}

#[test]
fn no_new_piece_ever_lands_on_an_unfed_cell() {
    let mut watched = 0;
    for seed in seeds(150) {
        // What starts on unfed cells may move among them, so they start empty.
        let mut draft = Draft::new(random_level(seed).spec().clone());
        let unfed = draft.spec().unreachable_cells();
        for cell in unfed {
            draft.press(Brush::Empty, cell);
            draft.finish_stroke();
        }
        let Ok(level) = draft.spec().checked() else { continue };
        let mut game = Game::new(&level, seed, &[]);
        for _ in 0..10 {
            game.legal_swaps().next().map(|swap| game.play(&level, swap));
            assert!(!game.board().movable().intersects(unfed), "{}", level.to_json());
        }
        watched += unfed.len();
    }
    assert!(watched > 50, "{watched}");
}

#[test]
fn a_trial_in_slices_is_the_same_as_sim_and_its_heat_is_where_the_work_is_left() {
    // No line or blast can clear frost from a cell that never holds a piece.
    let level = level(json!({
        "colors": 4, "limit": { "moves": 8 }, "goals": [{ "kind": "frost" }, { "kind": "score", "count": 10 }],
        "board": [". . . . .", ". . . . .", ". . . . .", "# # . . .", "_ # . . ."],
        "frost": ["0 0 0 0 0", "0 0 0 0 0", "0 0 1 0 0", "0 0 0 0 0", "1 0 0 0 0"],
    }));
    let mut playtest = Playtest::new(level.clone(), 0..30);
    while playtest.step() > 0 {}
    assert_eq!(
        *playtest.report(),
        (0..30).map(|seed| GameResult::of_game(&level, Bot::Greedy, seed)).collect::<PlaytestReport>()
    );
    assert_eq!([(0, 4), (0, 0)].map(|(column, row)| playtest.heat(Cell::new(column, row))), [1.0, 0.0]);
    assert!(playtest.heat(Cell::new(2, 2)) < 0.2);
    let shortfalls: Vec<_> = playtest.shortfalls().iter().map(|goal| (goal.games, goal.usually_left())).collect();
    assert_eq!(shortfalls, [(30, 1), (0, 0)]);
}

#[test]
fn a_game_with_no_end_in_sight_is_given_up() {
    let mut playtest = Playtest::new(level(json!({ "limit": { "moves": 1_000_000 } })), 0..1);
    while playtest.step() > 0 {}
    assert_eq!((playtest.report().wins, playtest.report().moves), (0, 400));
}

#[test]
fn a_damaged_file_is_refused_or_can_be_edited() {
    let (mut rng, mut opened) = (Rng::new(3), 0);
    for seed in seeds(1500) {
        let damaged = mutate(random_level(seed % 30).to_json().as_bytes(), &mut rng);
        let unpacked = sharing::unpack(&String::from_utf8_lossy(&damaged), sharing::Kind::Level);
        let imported = unpacked.ok().and_then(|json| Level::from_json(&json).ok());
        let Ok(spec) = LevelSpec::from_json(&damaged) else { continue };
        let mut session = EditSession::new(spec);
        assert_eq!(imported.is_some(), session.problems().is_empty());
        random_edit(&mut session.draft, &mut rng);
        session.refresh();
        assert_eq!(LevelSpec::from_json(session.draft.spec().to_json().as_bytes()).as_ref(), Ok(session.draft.spec()));
        opened += 1;
    }
    assert!(opened > 50, "{opened}");
}

#[test]
fn a_goal_that_was_loaded_or_chosen_stays_whatever_is_painted() {
    let settle: [fn(&mut Draft); 2] = [
        |draft| draft.load(LevelSpec { hard: true, ..blank_spec() }),
        |draft| draft.change(LevelChange::SetGoal(0, Target::Score)),
    ];
    for settle in settle {
        let mut draft = Draft::new(blank_spec());
        settle(&mut draft);
        stroke(&mut draft, brush("frost"), &[(0, 0)]);
        assert_eq!(draft.spec().goals, blank_spec().goals);
    }
}

#[test]
fn an_empty_belt_goes_with_a_change_of_shape() {
    let mut draft = Draft::new(spec(json!({ "belts": [[]] })));
    draft.change(LevelChange::Resize(Edge::Right, 1));
    assert!(draft.spec().belts.is_empty());
}

#[test]
fn stored_deals_are_bounded_in_number_and_length() {
    let read = |deals: usize, swaps: usize| {
        let deals = vec![json!({ "seed": 1, "win": "00r ".repeat(swaps) }); deals];
        LevelSpec::from_json(level_file(json!({ "deals": deals })).to_string().as_bytes())
            .map_err(|error| error.to_string())
    };
    assert_eq!(read(32, 400).unwrap().deals.len(), 32);
    assert!(read(33, 1).unwrap_err().contains("at most 32 deals, and this has 33"));
    assert!(read(1, 401).unwrap_err().contains("at most 400 moves, and this has 401"));
}
