//! The tuner: what it sets, what it says of it, and the goals that it offers.

use crate::editing::{spec, stroke};
use crate::level;
use hedgerow::editing::{
    Brush, EditSession, FIRST_TUNING_SEED, Fit, GoalChange, LevelChange, NumberField, Playtest, Tuned, Tuning,
    TuningChoice, TuningJob, WinRates, blank_spec,
};
use hedgerow::playtest::{Bot, GameResult, PlaytestReport, retuned, stored_proofs};
use hedgerow::rules::match3::{Color, Kind, Level, Limit, Target};
use serde_json::{Value, json};

pub fn tuning(level: Level, aim: Option<u32>, games: u64) -> Tuning {
    TuningJob::new(level, aim, FIRST_TUNING_SEED..FIRST_TUNING_SEED + games).finish()
}

fn small_board(goals: Value) -> Value {
    json!({ "colors": 5, "board": vec![". . . . . ."; 6], "goals": goals, "limit": { "moves": 20 } })
}

fn frogs(count: u32) -> Value {
    small_board(json!([{ "kind": "color", "color": "a", "count": count }]))
}

/// On seeds that no tuning uses.
fn percent_won(level: &Level) -> f64 {
    let games = (5000..5200).map(|seed| GameResult::of_game(level, Bot::Greedy, seed));
    games.collect::<PlaytestReport>().win_rate() * 100.0
}

fn assert_reaches(tuned: &Tuned, aim: u32) {
    let percent = percent_won(&tuned.level);
    assert_eq!(tuned.fit(aim), Fit::Good, "{}% with {:?}", tuned.percent, tuned.level.spec().limit);
    assert!((percent - f64::from(aim)).abs() < 14.0, "aimed at {aim}%, and is won {percent}% of the time");
    assert_eq!(stored_proofs(&tuned.level).count(), 3);
}

#[test]
fn one_survey_gives_about_the_win_rate_that_each_limit_really_has() {
    for limit in [json!({ "moves": 5 }), json!({ "seconds": 5 })] {
        let mut keys = frogs(30);
        keys["limit"] = limit;
        let level = level(keys);
        let mut survey = WinRates::survey(&level, 0..50);
        while survey.step() > 0 {}
        let rates = WinRates::of(&survey);
        for limit in rates.limits().skip(11).step_by(4).take(3) {
            let mut playtest = Playtest::new(retuned(&level, |spec| spec.limit = limit), 0..50);
            while playtest.step() > 0 {}
            assert!(playtest.percent_won().unwrap().abs_diff(rates.percent_at(limit)) <= 4, "{limit:?}");
        }
    }
}

#[test]
fn a_level_that_is_seldom_won_is_not_passed_as_easy() {
    let tuning = tuning(level(frogs(110)), Some(85), 100);
    assert_eq!(tuning.fit(), Fit::Missed);
    assert!((1..50).contains(&tuning.nearest.as_ref().unwrap().percent));
    assert_reaches(tuning.offer.as_ref().unwrap(), 85);
    let [GoalChange { from: Some(110), to: Some(..110), .. }] = tuning.goal_changes()[..] else { panic!("{tuning:?}") };
}

#[test]
fn a_level_that_one_move_always_wins_is_not_passed_as_hard() {
    let tuning = tuning(level(small_board(json!([{ "kind": "score", "count": 10 }]))), Some(30), 100);
    let nearest = tuning.nearest.as_ref().unwrap();
    assert_eq!((tuning.fit(), nearest.level.spec().limit, nearest.percent), (Fit::Missed, Limit::Moves(1), 100));
    assert_reaches(tuning.offer.as_ref().unwrap(), 30);
}

#[test]
fn a_goal_that_cannot_grow_is_joined_by_one_for_an_animal() {
    let mut keys = small_board(json!([{ "kind": "frost" }]));
    keys["frost"] = json!(["0 0 0 0 0 0", "0 0 0 0 0 0", "0 0 1 1 0 0", "0 0 0 0 0 0", "0 0 0 0 0 0", "0 0 0 0 0 0"]);
    let tuning = tuning(level(keys), Some(50), 100);
    assert_ne!(tuning.fit(), Fit::Good);
    assert_reaches(tuning.offer.as_ref().unwrap(), 50);
    let [GoalChange { target: Target::Color(Color::A), from: None, to: Some(_) }] = tuning.goal_changes()[..] else {
        panic!("{:?}", tuning.goal_changes())
    };
}

#[test]
fn only_the_goal_that_cannot_be_met_is_given_up() {
    // The frost is on a cell that never holds a piece.
    let mut keys = small_board(json!([{ "kind": "frost" }, { "kind": "color", "color": "a", "count": 22 }]));
    keys["board"] = json!([". . . . . .", ". . . . . .", ". . . . . .", ". . . . . .", "# # . . . .", "_ # . . . ."]);
    keys["frost"] = json!(["0 0 0 0 0 0", "0 0 0 0 0 0", "0 0 0 0 0 0", "0 0 0 0 0 0", "0 0 0 0 0 0", "1 0 0 0 0 0"]);
    let tuning = tuning(level(keys), Some(60), 100);
    assert_eq!(tuning.nearest, None);
    assert_eq!(tuning.goal_changes(), [GoalChange { target: Target::Element(Kind::Frost), from: Some(1), to: None }]);
}

#[test]
fn a_level_that_no_goals_could_save_gets_no_offer() {
    let mut keys = frogs(30);
    keys["board"][0] = json!("a1 # . . . .");
    keys["board"][1] = json!("# # . . . .");
    let tuning = tuning(level(keys), Some(95), 40);
    assert_eq!((tuning.fit(), tuning.offer), (Fit::Missed, None));
}

#[test]
fn a_long_level_is_tuned_within_its_own_limit() {
    let goals = json!([{ "kind": "color", "color": "a", "count": 150 }]);
    let keys = json!({ "board": vec![". . . . . ."; 6], "colors": 6, "goals": goals, "limit": { "moves": 300 } });
    let tuning = tuning(level(keys), Some(60), 5);
    assert!(matches!(tuning.nearest.unwrap().level.spec().limit, Limit::Moves(61..300)));
}

#[test]
fn a_good_fit_is_within_five_points_and_has_a_usual_limit() {
    let cases = [
        (Limit::Moves(15), 65, Fit::Good),
        (Limit::Moves(35), 54, Fit::Missed),
        (Limit::Moves(14), 60, Fit::Short),
        (Limit::Moves(36), 55, Fit::Long),
        (Limit::Seconds(120), 60, Fit::Good),
        (Limit::Seconds(25), 60, Fit::Short),
    ];
    for (limit, percent, fit) in cases {
        let level = retuned(&level(frogs(30)), |spec| spec.limit = limit);
        assert_eq!(Tuned { level, percent, games: 100 }.fit(60), fit, "{limit:?}");
    }
}

#[test]
fn the_editor_reaches_any_rate_in_one_step_and_then_shows_the_rate_that_it_told() {
    for (aim, unit) in [(85, "moves"), (47, "seconds")] {
        let mut keys = frogs(40);
        keys["limit"] = json!({ unit: 1 });
        let mut session = EditSession::new(spec(keys.clone()));
        session.tune(Some(aim));
        let tuned = session.work(|_| true).unwrap().nearest.unwrap();
        assert_reaches(&tuned, aim);
        assert_eq!(session.draft.spec(), tuned.level.spec());
        assert_eq!(matches!(tuned.level.spec().limit, Limit::Seconds(_)), unit == "seconds");
        assert!(tuned.level.star_scores().is_sorted_by(|lower, higher| lower < higher));
        session.refresh();
        session.work(|_| true);
        assert_eq!(session.playtest().unwrap().percent_won(), Some(tuned.percent));
        session.draft.undo();
        assert_eq!(*session.draft.spec(), spec(keys));
    }
}

#[test]
fn a_very_short_limit_is_not_set_unasked_and_a_stale_answer_tunes_again() {
    let mut session = EditSession::new(spec(frogs(12)));
    session.tune(Some(90));
    let tuning = session.work(|_| true).unwrap();
    assert_eq!((tuning.fit(), session.draft.spec()), (Fit::Short, &spec(frogs(12))));
    session.draft.change(LevelChange::SwitchHard);
    assert_eq!(session.answer(TuningChoice::NewGoals), None);
    assert!(session.is_tuning() && session.draft.spec().hard);
}

#[test]
fn a_tuning_outlasts_changes_and_waits_while_there_is_a_problem() {
    let mut session = EditSession::new(blank_spec());
    session.work(|waves| waves < 5000);
    assert!(session.refresh().is_none() && session.playtest().unwrap().report().games > 0);
    session.draft.change(LevelChange::Number(NumberField::Limit, Some(4)));
    session.tune(None);
    session.refresh();
    assert_eq!(session.work(|waves| waves < 5000), None);
    session.draft.change(LevelChange::SetGoal(0, Target::Element(Kind::Moss)));
    assert!(session.refresh().is_some() && session.is_tuning() && !session.is_busy());
    session.draft.undo();
    stroke(&mut session.draft, Brush::Hole, &[(4, 4)]);
    session.refresh();
    assert_eq!(session.playtest().unwrap().report().games, 0);
    assert!(session.work(|_| true).is_some());
    let tuned = session.draft.spec();
    assert_eq!((tuned.cells.len(), tuned.limit, tuned.deals.len()), (80, Limit::Moves(4), 3));
}
