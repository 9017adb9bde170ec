//! Playing never touches the heap. This is a program of its own because it replaces the allocator.

#[path = "support/random_level.rs"]
mod random_level;

use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Booster, Game, Replay};
use random_level::{random_action, random_level};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

thread_local! {
    /// Per thread, so that the test harness's own allocations are not counted.
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed on to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in<T>(work: impl FnOnce() -> T) -> u64 {
    let before = ALLOCATIONS.get();
    black_box(work());
    ALLOCATIONS.get() - before
}

#[test]
fn dealing_copying_and_playing_allocate_nothing() {
    assert_eq!(allocations_in(|| Box::new(1)), 1, "the counter does not count");
    for seed in 0..1000 {
        let level = random_level(seed);
        assert_eq!(allocations_in(|| Game::new(&level, seed, &[Booster::Rainbow, Booster::Special])), 0);
        let (mut game, mut rng) = (Game::new(&level, seed, &[]), Rng::new(!seed));
        for _ in 0..30 {
            let action = random_action(&level, &game, &mut rng);
            let look_and_play = || (game.clone(), game.legal_actions().count(), game.play(&level, action));
            assert_eq!(allocations_in(look_and_play), 0, "seed {seed}, {action}");
        }
    }
}

/// Between them, these games are known to use every element and combo.
#[test]
fn the_stored_replays_allocate_nothing() {
    for line in include_str!("data/replays/hashes.txt").lines() {
        let name = line.split(' ').next().unwrap();
        let replay = Replay::from_json(&std::fs::read(format!("tests/data/replays/{name}")).unwrap()).unwrap();
        assert_eq!(allocations_in(|| replay.end()), 0, "{name}");
    }
}

#[test]
#[cfg(feature = "game")]
fn the_music_allocates_nothing_on_the_devices_thread() {
    use hedgerow::engine::audio::{Mixer, Volumes};
    use hedgerow::resources::{Assets, Tune};
    let mut mixer = Mixer::new(Assets::load(&hedgerow::engine::assets::BuiltIn).unwrap().samples, Tune::scores());
    mixer.set_volumes(Volumes { music: 1.0, effects: 1.0 });
    let (mixer_output, mut out) = (mixer.mixer_output(), vec![0.0; 4_000 * (Tune::Map.score().length() as usize + 4)]);
    mixer_output.set_sample_rate(4_000);
    assert_eq!(allocations_in(|| mixer_output.pull(&mut out, 1)), 0);
    mixer.set_score(Tune::Level as usize);
    assert_eq!(allocations_in(|| mixer_output.pull(&mut out[..16_000], 1)), 0);
    assert!(out.iter().rev().take(4_000).any(|&sample| sample > 0.01));
}

#[test]
fn a_game_of_garden_watch_allocates_nothing_once_begun() {
    let replay = hedgerow::rules::lanes::Replay::from_json(include_bytes!("data/lanes/every-kind.json")).unwrap();
    let mut game = replay.start();
    assert_eq!(allocations_in(|| replay.actions.iter().all(|&action| game.play(&replay.level, action).is_ok())), 0);
    assert!(game.tick() > 10_000);
}

#[test]
#[cfg(feature = "game")]
fn a_frame_of_garden_watch_allocates_nothing() {
    use hedgerow::app::scenes;
    use hedgerow::navigation::SystemInfo;
    use hedgerow::resources::Assets;
    use hedgerow::ui::Viewport;
    let assets = Assets::load(&hedgerow::engine::assets::BuiltIn).unwrap().assets;
    let mut app = scenes::named("lanes").unwrap().build_app(
        assets,
        SystemInfo::default(),
        Viewport::plain(glam::uvec2(540, 1170)),
    );
    let mut batch = hedgerow::engine::Batch::with_capacity(4096);
    let mut notes_in = |frames| {
        let frame = |_| {
            app.advance(std::time::Duration::from_millis(17));
            app.draw(&mut batch);
            app.take_notes().count()
        };
        (0..frames).map(frame).sum::<usize>()
    };
    notes_in(10);
    assert_eq!(allocations_in(|| assert!(notes_in(600) > 20)), 0);
}
