//! The build refuses a garden's layout that is wrong, and says where.

#[expect(dead_code, reason = "only the checks are tested")]
#[path = "../../build/gardens.rs"]
mod gardens;

use gardens::{Gardens, Pictures};
use serde_json::{Value, json};

fn compile(change: impl FnOnce(&mut Value)) -> Result<(), String> {
    let mut layout = json!({
        "stage": [540, 1480],
        "jobs": [{"id": "pond", "stars": 3, "show": "fill", "icon": "pond", "bubble": [500, 900]}],
        "parts": [{"picture": "art:sky", "x": 0, "y": 0, "width": 9}, {"picture": "pond", "x": 0, "y": 0, "width": 9, "after": "pond"}],
    });
    change(&mut layout);
    let pictures = Pictures { art: &["sky".into()], drawings: &["yard-pond".into()] };
    Gardens::default().add("yard", 1, layout.to_string().as_bytes(), &pictures)
}

#[test]
fn each_kind_of_mistake_is_refused_with_its_place_and_cause() {
    assert_eq!(compile(|_| {}), Ok(()));
    for (list, index, key, value, error) in [
        ("parts", 1, "picture", json!("pnod"), "part 2: there is no picture \"pnod\""),
        ("parts", 1, "after", json!("well"), "part 2: no job has the id \"well\""),
        ("parts", 1, "look", json!("round"), "part 2: the job \"pond\" has no look \"round\""),
        ("parts", 0, "widht", json!(3), "part 1: unknown key \"widht\""),
        ("parts", 0, "done", json!([4, 2]), "part 1: \"done\" must be two counts of jobs, in order"),
        ("parts", 0, "tint", json!("blue"), "part 1: \"tint\" must be a colour"),
        ("parts", 0, "motion", json!({"kind": "twinkle", "period": 0.1}), "part 1: a motion may not repeat more than"),
        ("jobs", 0, "stars", json!(0), "job 1: \"stars\" must be a number from 1 to 99"),
        ("jobs", 0, "bubble", json!([500, 2300]), "job 1: \"bubble\" must be a point within"),
        ("jobs", 0, "looks", json!(["a", "b", "c"]), "job 1: no picture has the look \"a\""),
    ] {
        let found = compile(|layout| layout[list][index][key] = value).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
}
