//! The counts that keep a cheap phone smooth, and the tools that show them.

use crate::player::*;
use crate::program::{Desk, OPENGL_ES_3, succeeded};
use glam::uvec2;
use hedgerow::app::bench::{Bench, StopButton};
use hedgerow::app::scenes::{self};
use hedgerow::engine::audio::SoundCard;
use hedgerow::engine::gpu::{DrawOptions, GpuTiming, Offscreen};
use hedgerow::engine::{Batch, Key, Phase, Touch};
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, PlatformRequest, Route, SystemInfo};
use hedgerow::platform::{CountedHeap, Shell};
use hedgerow::progress::Language;
use hedgerow::screens::match3::CardMessage;
use hedgerow::screens::settings::SettingsMessage;
use hedgerow::ui::Viewport;
use hedgerow::views::Confirm;
use serde_json::{Value, json};
use std::time::Duration;

#[global_allocator]
static HEAP: CountedHeap = CountedHeap;

fn shell_on_the_map() -> Shell<SoundCard> {
    let mut shell = Shell::new(app_with(classic_save(24), map_screen()), None, None);
    shell.set_visible(true, Duration::ZERO);
    shell
}

/// Keeps the map moving for ten seconds on a screen that can show a frame every `period`. Gives the frames drawn.
fn scroll(shell: &mut Shell<SoundCard>, start: Duration, period: Duration) -> usize {
    let moments = (0..).map(|tick| start + period * tick).take_while(|&now| now < start + Duration::from_secs(10));
    let mut is_drawn = |now| {
        shell.wheel(if Duration::as_secs(&now).is_multiple_of(2) { 0.1 } else { -0.1 }, now);
        shell.next_frame().is_some_and(|due| due <= now) && !shell.frame(now).quads().is_empty()
    };
    moments.filter(|&now| is_drawn(now)).count()
}

#[test]
fn the_benchmark_has_its_scenes_and_keys_and_no_scene_allocates() {
    let output = succeeded(Desk::new().command("bench --json --size 90x195").output().unwrap());
    let (report, log): (Value, _) =
        (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    let memory = log.lines().find(|line| line.contains("the heap peaked")).unwrap();
    let megabytes: Vec<f64> = memory.split(' ').filter_map(|word| word.parse().ok()).collect();
    assert!(megabytes.len() == 2 && megabytes[1] > 1.0 && megabytes[0] + megabytes[1] < 64.0, "{memory}");
    let scenes = report.as_object().unwrap();
    assert_eq!(scenes.keys().collect::<Vec<_>>(), ["rest", "cascade", "map", "lanes", "stress"]);
    for (name, scene) in scenes {
        let number = |key: &str| scene[key].as_f64().unwrap_or_else(|| panic!("{name} has no {key}"));
        // The map draws the rows that scroll into view on its backdrop.
        let most_calls = if name == "map" { 3.0 } else { 2.0 };
        assert!((1.0..=most_calls).contains(&number("draw_calls")) && number("allocations") == 0.0, "{name}");
        assert!(number("frames") >= 100.0 && number("sprites") > 100.0, "{name}");
        assert!(number("cpu_us_p50") <= number("cpu_us_p99") && number("frame_us_p50") <= number("frame_us_p99"));
    }
    assert_eq!(report["stress"]["sprites"], 10_000);
    assert!(report["cascade"]["sprites"].as_u64() > report["rest"]["sprites"].as_u64().map(|sprites| sprites + 300));
}

#[test]
fn no_screen_allocates_in_a_frame_even_with_the_profiler_on() {
    let allocating = scenes::all().filter_map(|scene| {
        let mut player =
            Player::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE)));
        player.app.key(Key::Function(3));
        crate::profiler::record_slow_history(&mut player.app);
        player.wait(5.0);
        let before = CountedHeap::allocations();
        for _ in 0..30 {
            player.app.advance(FRAME);
            player.app.draw(&mut player.batch);
        }
        Some((scene.name, CountedHeap::allocations() - before)).filter(|&(_, count)| count > 0)
    });
    assert_eq!(allocating.collect::<Vec<_>>(), []);
    let before = CountedHeap::allocations();
    drop(std::hint::black_box(vec![0_u8]));
    assert_eq!(CountedHeap::allocations(), before + 1, "allocations are being counted");
}

#[test]
fn the_heap_is_flat_over_an_hour_of_play() {
    const TEN_MINUTES: u32 = 10 * 60 * 60;
    let (mut player, mut held) = (Player::launching_to_map(&classic_save(2)), Vec::with_capacity(8));
    while held.len() < 6 {
        player.app.send(Route::Level(Trail::Classic, player.save().saga[Trail::Classic].current(classic())));
        player.wait(1.0);
        player.press(CardMessage::Play);
        player.settle();
        while player.app.play().game().status() == hedgerow::rules::match3::Status::Playing {
            player.swipe(best_cells(player.app.play()));
            // Most of the thinking is done asleep, as it is on a phone.
            player.settle();
            player.app.advance(Duration::from_millis(1500));
            player.frames += 90;
        }
        player.wait(1.0);
        player.app.back();
        player.wait(8.0);
        while player.app.back() {
            player.wait(0.5);
        }
        player.heard = Vec::new();
        if player.frames >= TEN_MINUTES * (held.len() as u32 + 1) {
            held.push(CountedHeap::balance());
        }
    }
    println!("bytes held on the map, every ten minutes: {held:?}");
    assert!(held[5] - held[0] < 32_000, "only the record of levels won may grow");
}

/// The other tests read the renderer's own count. This one has Mesa list the calls that really reach the driver.
#[test]
fn the_driver_gets_as_many_draw_calls_as_are_reported() {
    let desk = Desk::new();
    let mut shot = desk.command("shot pause --out shot.png --size 90x195 --json");
    let output = succeeded(shot.envs(OPENGL_ES_3).env("GALLIUM_TRACE", "trace.xml").output().unwrap());
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let trace = std::fs::read(desk.path("trace.xml")).unwrap();
    let drawn = String::from_utf8_lossy(&trace).matches("method='draw_vbo'").count();
    assert_eq!((drawn, report["draw_calls"].as_u64()), (3, Some(3)));
}

#[test]
fn every_screen_is_one_draw_call_and_one_for_its_backdrop_and_one_for_the_battery_saver() {
    let (mut gpu, size) = (Offscreen::new(&LOADED.images).unwrap(), uvec2(720, 1280));

    for scene in scenes::all() {
        let mut player =
            Player::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(size)));
        player.wait(0.5);
        assert!(player.batch.quads().len() < Batch::USUAL_CAPACITY, "{}", scene.name);
        let [_, calls] = [(); 2].map(|()| gpu.time(&player.batch, uvec2(8, 8), Default::default()).unwrap().draw_calls);
        assert_eq!(calls, if player.batch.backdrop().is_empty() { 1 } else { 2 }, "{}", scene.name);
    }
    let mut player = Player::new(shipped(20, 1));
    player.app.resize(Viewport::plain(size));
    player.frame();
    let [(fine, _), (coarse, stats)] = [false, true].map(|is_low_res| {
        gpu.draw(&player.batch, size, DrawOptions { is_low_res, timing: GpuTiming::None, ..Default::default() })
            .unwrap()
    });
    let difference = fine.iter().zip(coarse.iter()).map(|(one, other)| f64::from(one.abs_diff(*other))).sum::<f64>()
        / fine.len() as f64;
    assert!(stats.draw_calls == 4 && (0.5..8.0).contains(&difference), "the same picture, softer: {difference}");
}

#[test]
fn the_gpu_is_timed_by_its_own_clock_only_when_that_is_asked_for() {
    let (mut gpu, player) = (Offscreen::new(&LOADED.images).unwrap(), Player::new(shipped(1, 1)));
    let mut time =
        |timing| gpu.draw(&player.batch, PHONE, DrawOptions { timing, ..Default::default() }).unwrap().1.gpu_time;
    assert_eq!([time(GpuTiming::TimestampQueries), time(GpuTiming::None)], [None, None]);
    assert!(time(GpuTiming::TimestampQueries).is_some_and(|time| !time.is_zero()));
}

#[test]
fn late_frames_bring_one_offer_of_the_battery_saver_which_halves_the_frame_rate() {
    let (mut shell, minute) = (shell_on_the_map(), Duration::from_secs(60));
    assert!(scroll(&mut shell, Duration::ZERO, FRAME) > 590 && shell.app.button_area(Confirm).is_none());
    scroll(&mut shell, minute, FRAME * 3);
    shell.app.send(Confirm);
    assert!(shell.app.cx.save().settings.battery_saver);
    assert!((295..=302).contains(&scroll(&mut shell, minute * 2, FRAME)));

    let mut quick = shell_on_the_map();
    quick.app.cx.account.settings_mut().battery_saver = true;
    scroll(&mut quick, Duration::ZERO, FRAME);
    assert!(!quick.app.slow_frames.is_persistent(), "the saver's own frames are not late");

    let mut declined = shell_on_the_map();
    scroll(&mut declined, Duration::ZERO, FRAME * 3);
    declined.app.send(Nav::Close);
    scroll(&mut declined, minute, FRAME * 3);
    assert!(declined.app.button_area(Confirm).is_none() && !declined.app.cx.save().settings.battery_saver);
}

#[test]
fn the_battery_saver_draws_fewer_particles() {
    let [usual, saving] = [false, true].map(|is_on| {
        let mut player = Player::on_small_level(json!({}));
        player.app.cx.account.settings_mut().battery_saver = is_on;
        player.swipe(GOOD_SWAP);
        player.wait(0.25);
        player.batch.quads().len()
    });
    assert!(saving + 3 < usual, "{saving} {usual}");
}

#[test]
fn the_overlay_comes_with_f3_or_from_the_settings_and_asks_for_no_frames() {
    let mut player = Player::launching_to_map(&classic_save(24));
    player.wait(10.0);
    let plain = player.batch.quads().len();
    player.keys(&[Key::Function(3)]);
    assert!(player.batch.quads().len() > plain + 100 && player.app.wake() == hedgerow::engine::NextFrame::Never);
    player.press(Route::Settings);
    player.press(SettingsMessage::Performance);
    player.press(SettingsMessage::Profiler);
    player.press(PlatformRequest::Benchmark);
    assert_eq!(
        (player.save().settings.profiler, player.app.take_platform_request()),
        (false, Some(PlatformRequest::Benchmark))
    );
    let report = json!({"rest": {"cpu_us_p50": 120.0, "gpu": "an abacus"}});
    player.app.show_benchmark(report.clone());
    player.wait(0.5);
    assert!(player.reads("rest 0.12") && player.reads("an abacus"));
    player.press_labelled("Share");
    assert_eq!(player.app.take_platform_request(), Some(PlatformRequest::Share(format!("{report:#}"))));
}

#[test]
fn the_profiler_covers_no_button() {
    let mut covered = Vec::new();
    for (scene, size) in
        [PHONE, glam::uvec2(1280, 720)].into_iter().flat_map(|size| scenes::all().map(move |scene| (scene, size)))
    {
        let mut player =
            Player::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(size)));
        player.keys(&[Key::Function(3)]);
        player.wait(0.5);
        let profiler = player.app.profiler_area().unwrap().grown(-1.0);
        let buttons = player.app.button_nodes().into_iter().filter(|button| !button.scrolls);
        let under = buttons.filter(|button| button.area.overlap(profiler).is_some());
        covered.extend(under.map(|button| (scene.name, size, button.label)));
        player.keys(&[Key::Function(3)]);
        assert_eq!(player.app.cx.viewport, Viewport::plain(size));
    }
    assert_eq!(covered, []);
}

#[test]
fn the_benchmark_shows_a_button_that_stops_it() {
    let viewport = Viewport::plain(PHONE);
    let new = || Bench::new(LOADED.assets.clone(), viewport, CountedHeap::allocations);
    let (mut bench, area) = (new().with_stop_button(StopButton::new(Language::En)), StopButton::area(viewport));
    let scene = new().next_frame().unwrap().quads().len();
    let button = &bench.next_frame().unwrap().quads()[scene..];
    assert!(!button.is_empty() && button.iter().all(|quad| area.contains(quad.bounds().center())));
    let mut press = |from, to| {
        [(Phase::Down, from), (Phase::Up, to)].map(|(phase, at)| bench.is_stopped_by(Touch { finger: 1, phase, at }))
    };
    let (inside, outside) = (area.center(), glam::Vec2::ZERO);
    assert_eq!([press(outside, inside), press(inside, outside)], [[false; 2]; 2]);
    assert_eq!(press(inside, inside), [false, true]);
}
