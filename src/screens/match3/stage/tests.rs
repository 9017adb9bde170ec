//! What the stage tells its onlookers. `tests/game` has the tests that need a screen.

use super::{Excitement, Stage};
use crate::engine::STEP;
use crate::resources::Feedback;
use crate::rules::match3::Replay;

/// Each excitement of a show in `tests/data/shows`, with the time at which it is first reported.
fn excitements(name: &str) -> Vec<(Excitement, f64)> {
    let replay = Replay::from_json(&std::fs::read(format!("tests/data/shows/{name}.json")).unwrap()).unwrap();
    let (mut game, action, level) = (replay.start(), replay.actions[0], &replay.level);
    let (mut stage, mut feedback, mut seen) = (Stage::new(level, &game), Feedback::default(), Vec::new());
    game.play_with_events(level, action, stage.event_buffer(action));
    while stage.is_moving() {
        stage.advance(STEP, level, &mut feedback);
        let fresh = stage.take_excitement().filter(|new| seen.iter().all(|(old, _)| old != new));
        seen.extend(fresh.map(|excitement| (excitement, stage.now)));
    }
    assert_eq!(stage.take_excitement(), None);
    seen
}

#[test]
fn each_excitement_comes_with_the_moment_that_is_shown() {
    for (name, first, times) in [
        ("make-bomb", Excitement::SpecialMade, 0.3..0.4),
        ("bomb", Excitement::Blast, 0.19..0.25),
        ("rainbow-rainbow", Excitement::Combo, 0.1..0.15),
        ("finale", Excitement::Won, 0.7..1.5),
    ] {
        let seen = excitements(name);
        assert!(seen[0].0 == first && times.contains(&seen[0].1), "{name}: {seen:?}");
    }
    assert_eq!(excitements("rainbow-rainbow").last().unwrap().0, Excitement::Cascade);
}
