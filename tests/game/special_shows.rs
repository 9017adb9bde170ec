//! Each special and each pair has a show of its own. The replays are in `tests/data/shows`.

use crate::player::*;
use crate::sound::{mix, peak};
use hedgerow::app::StartScreen;
use hedgerow::progress::Save;
use hedgerow::resources::{Art, Sound};
use hedgerow::rules::match3::{Cell, Replay};
use hedgerow::screens::match3::Match3Message;
use serde_json::json;

/// Each with the sound that is its own.
const SINGLES: [(&str, Sound); 5] = [
    ("row-blaster", Sound::Blaster),
    ("column-blaster", Sound::Blaster),
    ("bomb", Sound::Bomb),
    ("flyer", Sound::Flyer),
    ("rainbow", Sound::Rainbow),
];
/// From the commonest to the rarest.
const PAIRS: [(&str, Sound); 10] = [
    ("flyer-flyer", Sound::Flock),
    ("flyer-blaster", Sound::LiftRocket),
    ("flyer-bomb", Sound::LiftBomb),
    ("blaster-blaster", Sound::Cross),
    ("blaster-bomb", Sound::GiantRocket),
    ("bomb-bomb", Sound::BigBomb),
    ("rainbow-flyer", Sound::Flutter),
    ("rainbow-blaster", Sound::Zip),
    ("rainbow-bomb", Sound::Drum),
    ("rainbow-rainbow", Sound::Butterflies),
];

/// A player who has just made the move of this show.
fn start(name: &str, is_calm: bool) -> Player {
    let replay = Replay::from_json(&std::fs::read(format!("tests/data/shows/{name}.json")).unwrap()).unwrap();
    let mut save = Save::new(0);
    save.settings.reduced_motion = is_calm;
    let mut player = Player::of(app_with(save, StartScreen::level(replay.level, Some(replay.seed))));
    player.swipe(cells_of(replay.actions[0]));
    player
}

fn first_heard(player: &Player, sound: Sound) -> Option<u32> {
    player.heard.iter().find(|(_, note)| note.sample == sound as usize).map(|&(frame, _)| frame)
}

fn places_of(player: &Player, art: Art) -> Vec<Cell> {
    let quads = player.batch.quads().iter().filter(|quad| quad.image() == LOADED.assets.region(art).image);
    quads.map(|quad| player.app.play().layout.cell_at(quad.bounds().center())).collect()
}

#[test]
fn each_show_has_its_own_sound_and_length_and_the_rarer_is_the_longer() {
    // The frames until the show's own sound, and until the first piece has landed after it.
    let watch = |(name, sound): (&str, Sound)| {
        let mut player = start(name, false);
        player.settle();
        assert_sprites_equal_board(player.app.play(), name);
        let loudest = peak(&mix(&player.heard, player.frames));
        assert!((0.2..0.9).contains(&loudest), "{name} peaks at {loudest}");
        let frames = [sound, Sound::Land].map(|sound| first_heard(&player, sound).expect(name));
        println!("{name}: impact and length in frames {frames:?}, peak {loudest:.2}");
        frames
    };
    let (singles, pairs) = (SINGLES.map(watch), PAIRS.map(watch));
    assert!(singles.iter().all(|&[impact, length]| (5..=16).contains(&impact) && length < 80), "{singles:?}");
    assert!(pairs[0][0] > 25 && pairs[..6].is_sorted_by(|one, other| one[0] < other[0]), "{pairs:?}");
    let lengths = pairs.map(|[_, length]| length);
    assert!((1..lengths.len()).all(|index| !lengths[..index].contains(&lengths[index])), "{lengths:?}");
    assert!(lengths[6..].iter().min() > lengths[..6].iter().max(), "{lengths:?}");
    assert_eq!(lengths.iter().max(), lengths.last());
}

#[test]
fn a_blaster_flies_both_ways_as_itself_and_its_neighbours_flinch() {
    let mut player = start("row-blaster", false);
    player.wait(0.22);
    let mut rockets = places_of(&player, Art::FoxRow);
    rockets.sort_by_key(|cell| cell.column);
    assert_eq!(rockets, [Cell::new(1, 4), Cell::new(7, 4)]);
    let blinks = [Art::FrogBlink, Art::ChickBlink, Art::OwlBlink, Art::PigBlink, Art::FoxBlink, Art::RabbitBlink];
    let flinching: Vec<Cell> = blinks.into_iter().flat_map(|art| places_of(&player, art)).collect();
    assert!(flinching.len() >= 10 && flinching.iter().all(|cell| (2..=6).contains(&cell.row)), "{flinching:?}");
}

#[test]
fn with_reduced_motion_every_show_marks_what_it_hits_and_throws_nothing() {
    for (name, _) in SINGLES.into_iter().chain(PAIRS) {
        let (mut player, mut marked) = (start(name, true), std::collections::BTreeSet::new());
        while player.app.play().stage.is_moving() {
            player.frame();
            marked.extend(places_of(&player, Art::FxGlow).into_iter().map(|cell| (cell.column, cell.row)));
            for art in [Art::FxBurst, Art::FxComet, Art::FxPetal] {
                assert_eq!(places_of(&player, art), [], "{art:?} in {name}");
            }
        }
        assert!(marked.len() >= 5, "{name}");
        assert_sprites_equal_board(player.app.play(), name);
    }
}

#[test]
fn a_goal_ticks_off_as_its_icon_lands_even_when_the_show_is_hurried() {
    for goal in [json!({"kind": "color", "color": "a", "count": 99}), json!({"kind": "score", "count": 9999})] {
        for is_hurried in [false, goal["kind"] != "score"] {
            let mut player = Player::on_small_level(json!({"goals": [goal]}));
            let before = player.app.play().stage.shown_counters().remaining[0];
            player.swipe(GOOD_SWAP);
            if is_hurried {
                player.tap(Cell::new(4, 3));
            }
            let seconds = player.wait_while(|app| app.play().stage.shown_counters().remaining[0] == before);
            let landed = first_heard(&player, Sound::Collect).expect("no icon has landed");
            assert!(seconds > 0.5 && player.frames - landed <= 1, "{goal} after {seconds} s");
        }
    }
}

#[test]
fn the_finale_builds_to_fireworks_and_a_touch_on_the_board_skips_it() {
    let mut watched = start("finale", false);
    let seconds = watched.settle();
    let order = [Sound::Goal, Sound::Twinkle, Sound::Convert, Sound::Blaster, Sound::Firework];
    assert!(order.map(|sound| first_heard(&watched, sound).unwrap()).is_sorted() && seconds < 8.0);
    assert!(peak(&mix(&watched.heard, watched.frames)) < 0.9);

    let mut player = start("finale", false);
    player.wait_while(|app| app.button_area(Match3Message::SkipFinale).is_none());
    player.tap(Cell::new(0, 0));
    assert_eq!(player.settle(), 0.0);
    assert_eq!(player.app.play().stage.shown_counters(), watched.app.play().stage.shown_counters());
}
