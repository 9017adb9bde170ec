//! `hedgerow tune`, run as a designer would.

use crate::program::Desk;
use hedgerow::playtest::stored_proofs;
use hedgerow::rules::match3::{Level, Limit};
use serde_json::{Value, json};

fn frogs(count: u32) -> Value {
    let goals = json!([{ "kind": "color", "color": "a", "count": count }]);
    json!({ "format": 1, "colors": 5, "limit": { "moves": 20 }, "goals": goals, "board": vec![". . . . . ."; 6] })
}

fn read(desk: &Desk, name: &str) -> String {
    std::fs::read_to_string(desk.path(name)).unwrap()
}

fn level(desk: &Desk, name: &str) -> Level {
    Level::from_json(read(desk, name).as_bytes()).unwrap()
}

#[test]
fn a_file_is_tuned_with_its_comments_kept_and_a_table_of_its_rates() {
    let (desk, file) = (Desk::new(), format!("// My pond\n{:#}", frogs(40)));
    desk.write("pond.json", &file);
    let dry_run = desk.text("tune pond.json --rate 70% --games 100 --dry-run");
    assert_eq!(read(&desk, "pond.json"), file);
    let report = desk.text("tune pond.json --rate 70 --games 100");
    assert!(dry_run.starts_with(&report) && read(&desk, "pond.json").contains("// My pond"), "{report}");

    let tuned = level(&desk, "pond.json");
    assert_eq!(stored_proofs(&tuned).count(), 3);
    let Limit::Moves(moves) = tuned.spec().limit else { panic!("it has become timed") };
    let percent = desk.json("sim pond.json --games 100 --seed 1000000 --json")[0]["wins"].as_u64().unwrap();
    let marked = report.lines().find(|line| line.ends_with("<- its limit")).unwrap();
    assert!(percent.abs_diff(70) <= 5 && marked.contains(&format!("{moves} moves {percent:4}% ###")), "{report}");
}

#[test]
fn a_folder_and_a_pack_are_tuned_to_the_same_falling_curve() {
    let desk = Desk::new();
    let levels = [1, 2, 10].map(|number| {
        let mut level = frogs(45);
        level["id"] = json!(format!("pond-{number}"));
        desk.write(&format!("levels/{number}.json"), level.to_string());
        level
    });
    desk.write("pack.json", json!({ "format": 1, "title": "Ponds", "levels": levels }).to_string());
    let [folder, pack] =
        ["levels", "pack.json"].map(|name| desk.json(&format!("tune {name} --rate 85-35 --games 100 --json")));
    for (index, (aim, file)) in [(85, 1), (60, 2), (35, 10)].into_iter().enumerate() {
        let (row, name) = (&folder[index], format!("levels/{file}.json"));
        assert_eq!((&row["aim"], &row["fit"], &row["written"]), (&json!(aim), &json!("good"), &json!(true)));
        assert_eq!(row["tuned"], pack[index]["tuned"]);
        let [in_folder, in_pack] =
            [&name, "pack.json"].map(|name| serde_json::from_str::<Value>(&read(&desk, name)).unwrap());
        assert_eq!((&in_folder, &in_folder["limit"]), (&in_pack["levels"][index], &row["tuned"]["limit"]));
    }
    let moves = |index: usize| folder[index]["tuned"]["limit"]["moves"].as_u64();
    assert!(moves(0) > moves(1) && moves(1) > moves(2));
}

#[test]
fn a_rate_that_the_limit_cannot_reach_changes_nothing_until_the_goals_may_change() {
    let (desk, file) = (Desk::new(), frogs(110).to_string());
    desk.write("slog.json", &file);
    desk.write("fine.json", frogs(40).to_string());
    let output = desk.command("tune slog.json fine.json --rate easy --games 60").output().unwrap();
    let (report, errors) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.code() == Some(1) && errors.contains("slog.json: not tuned"), "{errors}");
    assert!(report.contains("The nearest is") && report.contains("instead of 110"), "{report}");
    assert_eq!((read(&desk, "slog.json"), level(&desk, "fine.json").spec().deals.len()), (file, 3));

    let nearest = desk.json("tune slog.json --rate easy --games 60 --nearest --dry-run --json");
    assert_eq!((&nearest[0]["fit"], &nearest[0]["tuned"]), (&json!("missed"), &nearest[0]["nearest"]));
    assert!(desk.text("tune slog.json --rate easy --games 60 --change-goals").contains("its goals change: color a"));
    assert!(level(&desk, "slog.json").spec().goals[0].count < Some(60));
}

#[test]
fn a_very_short_limit_is_set_with_a_warning_and_three_stars_can_be_proven() {
    let desk = Desk::new();
    desk.write("quick.json", frogs(12).to_string());
    let report = desk.text("tune quick.json --rate 90 --games 60 --prove-stars");
    assert!(report.contains("moves is very short") && report.contains("--change-goals would give"), "{report}");
    let tuned = level(&desk, "quick.json");
    assert!(stored_proofs(&tuned).nth(3).unwrap().end().score() >= tuned.star_scores()[2]);
}

#[test]
fn bad_rates_and_levels_are_refused_with_the_cause() {
    let desk = Desk::new();
    desk.write("pond.json", frogs(40).to_string());
    desk.write("hopeless.json", frogs(4000).to_string());
    let cases = [
        ("pond.json --rate 0", 2, "from 1 to 100"),
        ("pond.json --rate 0.6", 2, "whole percentage"),
        ("pond.json --rate 85-", 2, "from 1 to 100"),
        ("pond.json --change-goals", 2, "--rate"),
        ("pond.json --rate 85-40", 1, "needs at least two levels"),
        ("pond.json --rate 85,40", 1, "lists 2 rates, but the number of levels is 1"),
        ("24 --rate 60", 1, "a shipped level cannot be changed"),
        ("pond.json missing.json --rate 60", 1, "missing.json"),
        ("hopeless.json --games 20", 1, "never wins within its limit"),
    ];
    for (arguments, status, cause) in cases {
        let errors = desk.failure(&format!("tune {arguments}"), status);
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
    assert_eq!(read(&desk, "pond.json"), frogs(40).to_string());
}

#[test]
fn a_file_that_is_given_twice_is_refused_and_a_numbered_folder_or_one_level_of_a_pack_is_read() {
    let desk = Desk::new();
    desk.write("3/pond.json", frogs(40).to_string());
    assert!(desk.failure("tune 3 3/pond.json --rate 90,60 --games 20", 1).contains("given twice"));
    assert_eq!(read(&desk, "3/pond.json"), frogs(40).to_string());
    assert!(desk.text("tune 3 --dry-run --games 20").contains("pond.json"));
    desk.text("pack 3 --out three.json");
    assert!(desk.text("tune three.json#1 --dry-run --games 20").contains("three.json#1"));
    assert!(desk.failure("tune three.json#1 --games 20", 1).contains("name the whole pack"));
}

#[test]
fn the_three_star_deal_opens_with_the_lessons_move() {
    let desk = Desk::new();
    desk.write("lesson.json", crate::player::campaign_level(2).to_json());
    desk.text("tune lesson.json --games 20 --prove-stars");
    let tuned = level(&desk, "lesson.json");
    let lesson = tuned.spec().lesson.as_ref().unwrap().action();
    assert_eq!(stored_proofs(&tuned).map(|proof| proof.actions[0]).collect::<Vec<_>>(), [lesson; 4]);
}

#[test]
fn a_comment_stays_with_its_goal_when_an_earlier_goal_is_dropped() {
    let old = "{\"goals\": [\n{\"kind\": \"specials\", \"count\": 40}, // specials\n\
        {\"kind\": \"color\", \"color\": \"b\", \"count\": 5000} // chicks\n]}";
    let new = "{\"goals\": [\n{\"kind\": \"color\", \"color\": \"b\", \"count\": 34}\n]}";
    let kept = hedgerow::json::with_comments_of(old.as_bytes(), new);
    assert!(kept.contains("34} // chicks") && kept.contains("// specials"), "{kept}");
}
