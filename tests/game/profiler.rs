//! What the profiler says about frames. Their times are made up here, and never measured.

use crate::player::*;
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::audio::SoundCard;
use hedgerow::engine::profile::ProfileScope::*;
use hedgerow::engine::profile::{Frame, ProfileScope, Profiler, mark};
use hedgerow::engine::{Batch, FrameStats, Key, LoadStats, Phase, Touch};
use hedgerow::navigation::Route;
use hedgerow::platform::{CountedHeap, Shell};
use hedgerow::sharing::Kind;
use serde_json::json;
use std::time::Duration;

const MINUTE: Duration = Duration::from_secs(60);

/// A frame of a phone whose GPU needs 43 ms, with more time in some parts.
fn slow_frame(extra: &[(ProfileScope, f32)]) -> Frame {
    let mut frame = Frame { gpu: Some(39.0), screen: "Match3Screen", ..Frame::take(LoadStats::default()) };
    frame.times = Frame::EMPTY.times;
    for &(part, time) in [(Animation, 1.0), (Batching, 3.0), (Quads, 1.0), (Submit, 38.0)].iter().chain(extra) {
        frame.times[part as usize] += time;
    }
    frame.paced(Duration::from_secs_f32(frame.total() / 1000.0), true, FRAME)
}

/// 300 slow frames with four stutters, of which the first is too old for the graph.
pub fn record_slow_history(app: &mut App) {
    let mut shown_at = Duration::ZERO;
    for number in 0..300 {
        let (marks, extra): (&[_], &[_]) = match number {
            100 => (&["message Play", "prepare Match3Screen", "load 41 images (12 urgent)"], &[(Textures, 121.0)]),
            210 => (&["action swap 4,4 5,4", "save"], &[(Rules, 30.0), (Saving, 3.0)]),
            240 => (&["hint"], &[(Rules, 107.0)]),
            280 => (&[], &[(Outside, 99.0)]),
            _ => (&[], &[]),
        };
        marks.iter().for_each(mark);
        let frame = slow_frame(extra);
        shown_at += Duration::from_secs_f32(frame.total() / 1000.0);
        app.cx.profiler.record(Frame { shown_at, ..frame });
    }
}

fn shell_of(app: App) -> Shell<SoundCard> {
    let mut shell = Shell::new(app, None, None);
    shell.set_visible(true, Duration::ZERO);
    show(&mut shell, Duration::ZERO);
    shell
}

fn show(shell: &mut Shell<SoundCard>, now: Duration) -> Frame {
    shell.frame(now);
    shell.frame_shown(FrameStats::default(), 0, now);
    *shell.app.cx.profiler.frames().last().unwrap()
}

#[test]
fn a_slow_history_has_its_rate_its_drops_and_its_worst_frames() {
    let mut app = new_app(shipped(1, 1));
    record_slow_history(&mut app);
    let (profiler, pace) = (&app.cx.profiler, app.cx.profiler.pace());
    assert_eq!((pace.frames_a_second.map(f32::round), pace.median.round()), (Some(22.0), 43.0));
    assert_eq!((pace.dropped, profiler.dropped_since_launch()), (117 * 2 + 4 + 8 + 8, 296 * 2 + 9 + 4 + 8 + 8));
    let worst = profiler.worst_frames();
    let worst: Vec<_> = worst.iter().map(|(frame, age)| (frame.cause, frame.marks.as_str(), *age)).collect();
    let loading = "message Play; prepare Match3Screen; load 41 images (12 urgent)";
    assert_eq!(worst, [(Textures, loading, 199), (Rules, "hint", 59), (Outside, "", 19)]);
}

#[test]
fn a_stutter_is_blamed_on_the_part_that_grew_and_a_steady_frame_on_the_largest() {
    let mut profiler = Profiler::default();
    (0..100).for_each(|_| _ = profiler.record(slow_frame(&[])));
    let causes = [20.0, 1.0].map(|time| profiler.record(slow_frame(&[(Input, time)])).cause);
    assert_eq!(causes, [Input, Submit]);
}

#[test]
fn frames_are_dropped_against_the_wanted_rate_and_never_in_sleep() {
    let dropped = |milliseconds, was_wanted, period| {
        let frame = Frame::EMPTY.paced(Duration::from_millis(milliseconds), was_wanted, period);
        (frame.dropped, frame.is_continuous)
    };
    assert_eq!([17, 33, 150].map(|time| dropped(time, true, FRAME)), [(0, true), (1, true), (8, true)]);
    assert_eq!(dropped(33, true, FRAME * 2), (0, true));
    assert_eq!([16, 5000].map(|time| dropped(time, false, FRAME)), [(0, true), (0, false)]);
}

#[test]
fn a_gap_in_an_animation_is_outside_the_game_unless_the_window_was_hidden() {
    let mut shell = shell_of(app_with(classic_save(24), StartScreen::Saved));
    shell.app.send(Route::Settings);
    show(&mut shell, Duration::ZERO);
    let stalled = show(&mut shell, MINUTE);
    assert_eq!((stalled.cause, stalled.dropped), (Outside, 3599));
    shell.app.send(Route::Shop);
    show(&mut shell, MINUTE);
    shell.set_visible(false, MINUTE);
    shell.set_visible(true, MINUTE * 2);
    let resumed = show(&mut shell, MINUTE * 2);
    assert!(!resumed.is_continuous && resumed.time(Outside) == 0.0 && resumed.marks.contains("foreground"));
}

#[test]
fn a_frame_has_the_parts_and_marks_of_the_input_before_it() {
    let mut shell = shell_of(new_app(unnumbered(small_level(json!({})))));
    for (phase, cell) in [(Phase::Down, GOOD_SWAP.0), (Phase::Up, GOOD_SWAP.1)] {
        shell.touch(Touch { finger: 1, phase, at: center(&shell.app, cell) }, FRAME);
    }
    shell.save_and_sync_audio(FRAME);
    let frame = show(&mut shell, FRAME * 2);
    assert_eq!((frame.screen, frame.marks.as_str()), ("Match3Screen", "action swap 2,1 2,2"));
    let entered = ProfileScope::ALL.into_iter().filter(|&part| part != Outside && frame.time(part) > 0.0);
    assert_eq!(entered.collect::<Vec<_>>(), [Input, Rules, Animation, Batching, Saving]);
    assert_eq!(show(&mut shell, FRAME * 3).marks.as_str(), "");
}

#[test]
fn screens_and_dialogs_are_marked_but_not_what_a_message_holds() {
    let mut shell = shell_of(app_with(classic_save(24), StartScreen::Saved));
    shell.app.send(Route::Honeycomb);
    assert!(show(&mut shell, FRAME).marks.starts_with("message Honeycomb; prepare Puzzle"));
    assert!((2..60).any(|number| show(&mut shell, FRAME * number).marks.starts_with("screen Puzzle")));
    shell.app.send(Route::Import(Kind::Save, "secret".into()));
    let frame = show(&mut shell, FRAME * 60);
    assert!(frame.marks.starts_with("message Import; dialog YourSave") && !frame.marks.contains("secret"), "{frame:?}");
}

#[test]
fn marks_that_do_not_fit_are_cut_and_recording_a_frame_allocates_nothing() {
    let mut profiler = Profiler::default();
    let before = CountedHeap::allocations();
    for _ in 0..1000 {
        (0..40).for_each(|number| mark(format_args!("é{}", number / 2)));
        profiler.record(Input.time(|| slow_frame(&[])));
    }
    assert_eq!(CountedHeap::allocations(), before);
    let marks = profiler.frames().last().unwrap().marks;
    assert!(marks.starts_with("é0; é1; é2") && marks.ends_with('…'), "{marks}");
    (0..40).for_each(mark);
    let marks = Frame::take(LoadStats { images: 1200, urgent: 1100, has_more: false }).marks;
    assert!(marks.ends_with("…; load 1200 images (1100 urgent)"), "{marks}");
}

#[test]
fn the_fullest_graph_fits_the_batch_beside_the_busiest_scene() {
    let mut player = Player::new(shipped(1, 1));
    player.frame();
    let plain = player.batch.quads().len();
    player.keys(&[Key::Function(3)]);
    for _ in 0..Profiler::FRAMES {
        (0..40).for_each(mark);
        player.app.cx.profiler.record(slow_frame(&ProfileScope::ALL.map(|part| (part, 20.0))));
    }
    player.frame();
    let overlay = player.batch.quads().len() - plain;
    assert!(
        overlay > Profiler::FRAMES * ProfileScope::ALL.len() && overlay + 1600 < Batch::USUAL_CAPACITY,
        "{overlay}"
    );
}
