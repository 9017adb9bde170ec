//! The clock, the waves and the end of a game.

use super::Lawn;
use hedgerow::rules::lanes::{Event, Game, Refusal, Status};
use serde_json::json;

fn lanes_entered(lawn: &Lawn) -> Vec<i32> {
    let lane = |event: &Event| if let Event::Entered { lane } = event { Some(*lane) } else { None };
    lawn.events.iter().filter_map(lane).collect()
}

#[test]
fn the_tick_is_the_total_waited_rounded_down() {
    let mut lawn = Lawn::peaceful(0);
    assert_eq!([16, 1, 16, 1, 966].map(|wait| lawn.play(&format!("wait {wait}")).game.tick()), [0, 1, 1, 2, 60]);
}

#[test]
fn a_game_is_the_same_however_its_waits_are_divided() {
    let hashes = [1, 7, 16, 33, 1000, 50_000].map(|slice| {
        let mut lawn = Lawn::new(json!({ "startSun": 150 }));
        lawn.play("plant sunflower 0,0; plant peashooter 1,3");
        for _ in 0..50_000 / slice {
            lawn.play(&format!("wait {slice}"));
        }
        lawn.play(&format!("wait {}", 50_000 % slice)).game.hash()
    });
    assert_eq!(hashes, [hashes[0]; 6]);
}

#[test]
fn the_pests_of_a_wave_start_at_the_far_edge_0_6_s_apart() {
    let mut lawn = Lawn::new(json!({}));
    assert_eq!([899, 900, 935, 936].map(|tick| lawn.run_to(tick).pests().len()), [0, 1, 1, 2]);
    assert_eq!(lawn.pests().iter().map(|pest| pest.before).max(), Some(9 * hedgerow::rules::lanes::CELL));
}

#[test]
fn named_lanes_are_taken_in_turn_and_others_follow_the_seed() {
    let wave = |lanes: &[u8]| json!({ "waves": [{ "at": 0, "count": 40, "zombie": "normal", "lanes": lanes }] });
    assert_eq!(lanes_entered(Lawn::new(wave(&[4, 1])).play("wait 2500")), [4, 1, 4, 1, 4]);
    let [one, same, other] = [1, 1, 2].map(|seed| {
        let mut lawn = Lawn::new(wave(&[]));
        lawn.game = Game::new(&lawn.level, seed);
        lanes_entered(lawn.play("wait 30000"))
    });
    assert!(one == same && one != other && (0..5).all(|lane| one.contains(&lane)));
}

#[test]
fn a_pest_loses_the_level_by_passing_minus_one_and_then_all_is_refused() {
    let mut lawn = Lawn::duel(json!({}), json!({ "speed": 1 }), 1);
    assert_eq!((lawn.run_to(600).pest_x(), lawn.game.status()), (-1000, Status::Playing));
    assert_eq!((lawn.play("wait 5000").game.tick(), lawn.game.status()), (601, Status::Lost));
    for action in ["wait 1", "collect", "plant p 0,0"] {
        assert_eq!(lawn.attempt(action), Err(Refusal::GameOver));
    }
}

#[test]
fn a_level_is_won_only_when_every_wave_is_out() {
    let mut lawn = Lawn::new(json!({
        "plants": [{ "id": "p", "cost": 1, "hp": 1, "damage": 200, "shotSpeed": 1000 }],
        "waves": [{ "at": 1, "count": 2, "zombie": "normal", "lanes": [0], "gap": 10 }],
    }));
    assert_eq!((lawn.play("plant p 0,0").run_to(659).deaths(), lawn.game.status()), (1, Status::Playing));
    assert_eq!(lawn.run_to(660).game.status(), Status::Won);
}

#[test]
fn a_wait_of_years_leaps_to_the_wave() {
    let mut lawn = Lawn::peaceful(50);
    lawn.play("plant sunflower 0,0; wait 18446744073709551615");
    assert_eq!((lawn.game.status(), lawn.game.tick() / 60_000), (Status::Lost, 1_000_000));
}

#[test]
fn a_game_that_cannot_end_stops_its_clock_with_its_pools_no_larger() {
    let wave = json!({ "at": 1, "count": 1e9, "zombie": "normal", "lanes": [0], "gap": 0 });
    let mut lawn = Lawn::new(json!({ "zombies": [{ "id": "normal", "hp": 1, "speed": 0 }], "waves": [wave] }));
    assert_eq!(lawn.play("wait 18446744073709551615").attempt("wait 1"), Err(Refusal::ClockStopped));
    assert_eq!((lawn.game.status(), lawn.pests().len()), (Status::Playing, 2048));
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let plant = json!({
        "hp": 1e9, "produce": 1e9, "interval": 1e9, "first": 0, "damage": 1e9, "rate": 1e9, "shotSpeed": 1e6,
        "slow": 0.000_001, "slowFor": 1e9, "blast": 1e9, "radius": 100, "fuse": 2, "cooldown": 1e9,
    });
    let pest = json!({ "hp": 1e9, "speed": 1e6, "eat": 1e9, "bite": 1e9, "armour": 1e9 });
    let mut lawn = Lawn::duel(plant, pest, 3);
    assert_eq!((lawn.play("plant p 0,0; wait 3000; collect").game.sun(), lawn.deaths()), (9990, 3));
}

#[test]
fn a_wave_at_0_keeps_its_gap() {
    let mut lawn = Lawn::new(json!({ "waves": [{ "at": 0, "count": 3, "zombie": "normal" }] }));
    assert_eq!([1, 36, 37, 72, 73].map(|tick| lawn.run_to(tick).pests().len()), [1, 1, 2, 2, 3]);
}

/// Were every march looked at in every tick, this would take minutes.
#[test]
fn short_waits_among_thousands_of_slow_waves_end() {
    let plant = json!({ "id": "p", "cost": 1, "hp": 1e9, "blast": 1e9, "radius": 100, "fuse": 1 });
    let wave = json!({ "at": 0, "count": 2, "zombie": "normal", "gap": 1e9 });
    let mut lawn = Lawn::new(json!({ "plants": [plant], "waves": vec![wave; 5000] }));
    lawn.play("plant p 0,0; wait 5000");
    assert_eq!(lawn.pests().len(), 0);
    for _ in 0..3_000_000 {
        lawn.game.play(&lawn.level, hedgerow::rules::lanes::Action::Wait { milliseconds: 50 }).unwrap();
    }
    assert_eq!((lawn.game.status(), lawn.game.tick()), (Status::Playing, 9_000_300));
}
