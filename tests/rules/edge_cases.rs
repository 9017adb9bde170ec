//! Boards built for one awkward corner of the rules each. The oracle checks every step of them too.

use crate::oracle::{Coverage, Oracle};
use crate::random_play::play_randomly;
use crate::{level, seeds};
use hedgerow::rules::match3::{Content, Event, Game, Level, Loss, Outcome, Piece, Status};
use serde_json::json;

/// The game after `actions`, and what came up on the way.
fn played(level: &Level, seed: u64, actions: &[&str]) -> (Game, Coverage) {
    let mut coverage = Coverage::default();
    let mut oracle = Oracle::new(level, seed, &[], &mut coverage);
    for action in actions {
        assert_eq!(oracle.play(action.parse().unwrap()), Outcome::Played, "{action}");
    }
    let game = oracle.game.clone();
    drop(oracle);
    (game, coverage)
}

/// The left-hand `columns` of the board, after `action` on the right-hand side has set things falling.
/// Two rainbows on that side keep a swap open, so that no shuffle follows.
fn left_side_after(level: &Level, action: &str, columns: usize) -> Vec<String> {
    let rows = played(level, 1, &[action]).0.snapshot(level).board;
    rows.iter().map(|row| row.split(' ').take(columns).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn holes_in_the_bottom_corners_swallow_nothing() {
    let level =
        level(json!({ "colors": 4, "board": [". . . . .", ". . . . .", ". . . . .", "# . . . #", "# # . # #"] }));
    for seed in seeds(30) {
        let board = play_randomly(&level, seed, &mut Coverage::default()).end().snapshot(&level).board;
        assert_eq!(board.concat().matches(['_', '#']).collect::<String>(), "######", "{board:?}");
    }
}

#[test]
fn a_portal_may_lead_upwards() {
    let level = level(json!({
        "board": ["# # _ # a e", "# # _ # a c", "b # # # e a", "c # # # @ @"],
        "spawners": [],
        "portals": [{ "from": [0, 3], "to": [2, 0] }],
    }));
    assert_eq!(left_side_after(&level, "swap 5,2 4,2", 3), ["# # b", "# # c", "_ # #", "_ # #"]);
}

#[test]
fn crossing_portals_keep_their_pieces_apart() {
    let level = level(json!({
        "board": ["b # c # a e", "d # f # a c", "_ # _ # e a", "_ # _ # @ @"],
        "spawners": [],
        "portals": [{ "from": [0, 1], "to": [2, 2] }, { "from": [2, 1], "to": [0, 2] }],
    }));
    assert_eq!(left_side_after(&level, "swap 5,2 4,2", 3), ["_ # _", "_ # _", "c # b", "f # d"]);
}

#[test]
fn a_far_end_is_filled_through_its_portal_before_its_own_spawner_acts() {
    let level = level(json!({
        "board": ["_ # _ # a e", "_ # _ # a c", "# # _ # e a", "# # # # @ @"],
        "portals": [{ "from": [0, 1], "to": [2, 0] }],
        "queue": { "0": "abcde", "2": "fff" },
    }));
    assert_eq!(left_side_after(&level, "swap 5,2 4,2", 3), ["e # c", "d # b", "# # a", "# # #"]);
}

#[test]
fn three_colours_fill_and_play_the_largest_board() {
    for weights in [[1, 1, 1], [10, 1, 1]] {
        let level = level(json!({ "colors": 3, "weights": weights, "board": vec![". ".repeat(10); 10] }));
        let mut deals: Vec<_> = (0..200).map(|seed| played(&level, seed, &[]).0.snapshot(&level).board).collect();
        deals.sort();
        deals.dedup();
        assert_eq!(deals.len(), 200, "seeds shared a deal");
        play_randomly(&level, 1, &mut Coverage::default());
    }
}

#[test]
fn a_line_left_after_wave_50_is_shuffled_away() {
    for (refilled_lines, cut_offs) in [(49, 0), (50, 1)] {
        let queue = |last| "a".repeat(refilled_lines) + last;
        let level = level(json!({
            "board": ["a a e f c", "e f a d e", "c d e f c", "b b c b d"],
            "queue": { "0": queue("b"), "1": queue("c"), "2": queue("d") },
        }));
        let (game, coverage) = played(&level, 1, &["swap 2,1 2,0"]);
        assert_eq!(game.score(), 30 * (1..=50).sum::<u64>());
        assert_eq!((coverage.count("cut off after wave 50"), coverage.count("shuffle")), (cut_offs, cut_offs));
    }
}

#[test]
fn a_board_that_no_shuffle_can_help_is_lost_for_good() {
    let level = level(json!({ "board": ["a # #", "a # #", "b a c"], "spawners": [], "limit": { "moves": 1 } }));
    let (mut game, _) = played(&level, 1, &["swap 1,2 0,2"]);
    assert_eq!(game.status(), Status::Lost(Loss::NoSwapLeft));
    assert_eq!(game.play(&level, "continue".parse().unwrap()), Outcome::Ignored);
}

#[test]
fn a_shuffle_can_make_its_swap_from_a_colour_that_is_not_dealt() {
    let level = level(json!({
        "colors": 3,
        "board": ["f f a # a # b #", "# # b # # b # a", "# # # # a # f #", "@ c # b # b # a", "# # # # a # b #"],
        "locks": ["3 3 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"],
        "spawners": [],
    }));
    for seed in 0..50 {
        assert_eq!(played(&level, seed, &["swap 0,3 1,3"]).0.status(), Status::Playing, "seed {seed}");
    }
}

#[test]
fn a_special_born_on_frost_takes_one_layer_and_stays() {
    let level = level(json!({
        "board": ["c d e f c", "e f a d e", "a a e a a"],
        "frost": ["0 0 0 0 0", "0 0 0 0 0", "0 0 2 0 0"],
        "spawners": [],
    }));
    let end = played(&level, 1, &["swap 2,1 2,2"]).0.snapshot(&level);
    assert_eq!((&*end.board[2], &*end.frost[2]), ("e f @ d e", "0 0 1 0 0"));
}

#[test]
fn new_pieces_come_in_proportion_to_their_weights() {
    let weights = [4, 1, 2, 2, 1];
    let level = level(json!({ "colors": 5, "weights": weights, "board": vec![". ".repeat(8); 8] }));
    let mut events = Vec::new();
    for seed in 0..100 {
        let mut game = Game::new(&level, seed, &[]);
        while let Some(swap) = game.legal_swaps().next() {
            game.play_with_events(&level, swap, &mut events);
        }
    }
    let mut counts = [0_u32; 5];
    for event in events {
        if let Event::Entered { content: Content::Piece(Piece::Plain(color)), .. } = event {
            counts[color as usize] += 1;
        }
    }
    let total: u32 = counts.iter().sum();
    assert_eq!(counts.map(|count| (count * 50 + total / 2) / total), weights.map(|weight| weight * 5), "{counts:?}");
}

#[test]
fn more_time_can_be_bought_three_times() {
    let level = level(json!({ "limit": { "seconds": 15 } }));
    let last_gasp = ["wait 14999", "wait 1"];
    let actions = [last_gasp; 4].map(Vec::from).join(&"continue");
    let (mut game, _) = played(&level, 1, &actions);
    assert_eq!(game.play(&level, "continue".parse().unwrap()), Outcome::Ignored);
    assert_eq!(game.status(), Status::Lost(Loss::OutOfTime));
}

#[test]
fn the_winning_move_does_not_burn_the_last_of_a_fuse() {
    let level = level(json!({
        "board": ["a a e f c", "e f a d e", "c d e f b1"],
        "goals": [{ "kind": "color", "color": "a", "count": 3 }],
    }));
    assert_eq!(played(&level, 1, &["swap 2,1 2,0"]).0.status(), Status::Won);
}

#[test]
fn cells_at_the_ends_of_the_number_range_are_just_off_the_board() {
    let level = level(json!({}));
    let mut game = Game::new(&level, 1, &[]);
    for action in [
        "swap 2147483647,0 -2147483648,0",
        "swap 2147483647,2147483647 2147483646,2147483647",
        "glove -2147483648,-2147483648 0,0",
        "mallet 11,0",
        "wand 0,2147483647 row",
    ] {
        assert_eq!(game.play(&level, action.parse().unwrap()), Outcome::Ignored, "{action}");
    }
}

#[test]
fn a_flyer_sends_its_flight_ahead_of_a_hive_that_its_blast_fills() {
    let level = level(json!({ "format": 2, "board": ["c d e f c", "e f a d e", "a a e f c", "e f hive:2 d^ e"] }));
    let mut events = Vec::new();
    Game::new(&level, 1, &[]).play_with_events(&level, "fire 3,3".parse().unwrap(), &mut events);
    let first_wave = events.iter().take_while(|&&event| event != Event::WaveCleared);
    let sources = first_wave.filter_map(|event| match event {
        Event::Flight { source, .. } => Some(source.to_string()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(sources), ["3,3", "2,3"]);
}

#[test]
fn a_rainbow_on_the_meadow_spreads_it_under_pieces_of_its_colour_that_went_before_it() {
    // The blaster takes the whole row, and leaves the rainbow only `a` to choose.
    let level = level(json!({
        "format": 2,
        "board": ["a b- c @", "# # # #", "a @ # #"],
        "floor": [". . . meadow", ". . . .", ". . . ."],
        "spawners": [],
    }));
    let floor = played(&level, 1, &["fire 1,0"]).0.snapshot(&level).floor.unwrap();
    assert_eq!(floor, ["meadow . . meadow", ". . . .", "meadow . . ."]);
}

#[test]
fn a_meadow_goal_wants_a_walled_in_cell_only_if_a_piece_can_change_places_into_it() {
    let cells_wanted = |walled_in: &str| {
        let level = level(json!({
            "format": 2,
            "board": [format!(". . . # {walled_in}"), ". . . # #", ". . . # #"],
            "floor": ["meadow . . . .", ". . . . .", ". . . . ."],
            "spawners": [[0, 0], [1, 0], [2, 0]],
            "goals": [{ "kind": "meadow" }],
        }));
        played(&level, 1, &[]).0.remaining(level.spec().goals[0])
    };
    assert_eq!(["_", "stone", "mole", "mole2"].map(cells_wanted), [8, 8, 8, 9]);
}

#[test]
fn a_lively_board_with_room_only_for_a_square_is_dealt() {
    // A sixth colour could make a line with the `f` in the middle row.
    for colors in 3..=5 {
        let level = level(json!({
            "format": 2,
            "rules": "lively",
            "colors": colors,
            "board": ["a _ . .", "_ f . .", "f X3 b* ."],
            "locks": ["0 0 3 3", "0 0 3 0", "0 0 3 0"],
        }));
        for seed in 0..10 {
            assert_ne!(played(&level, seed, &["swap 3,2 3,1"]).1.count("flyer made"), 0);
        }
    }
}
