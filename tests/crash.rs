//! A panic hook is the whole process's, so this test has a program to itself.

#![cfg(feature = "game")]

use glam::uvec2;
use hedgerow::app::{App, scenes};
use hedgerow::engine::assets::BuiltIn;
use hedgerow::engine::audio::SoundCard;
use hedgerow::engine::{Phase, Touch};
use hedgerow::navigation::{PlatformRequest, SystemInfo};
use hedgerow::platform::{Shell, Start, report_crashes};
use hedgerow::progress::Folder;
use hedgerow::resources::Assets;
use hedgerow::rules::match3::Replay;
use hedgerow::screens::match3::Match3Screen;
use hedgerow::ui::Viewport;
use hedgerow::views::Confirm;
use std::time::Duration;

#[test]
fn a_crash_leaves_a_replay_with_its_last_action_which_the_next_launch_offers_once() {
    let (folder, assets) = (tempfile::tempdir().unwrap(), Assets::load(&BuiltIn).unwrap().assets);
    let store = Folder(folder.path().into());
    let launch = || {
        let Start { start_screen, save, save_writer, crash_report, .. } = Start::from_store(store.clone());
        let mut app =
            App::new(assets.clone(), save, start_screen, SystemInfo::default(), Viewport::plain(uvec2(360, 640)));
        crash_report.into_iter().for_each(|report| app.offer_crash_report(report));
        let mut shell: Shell<SoundCard> = Shell::new(app, None, save_writer);
        shell.save_and_sync_audio(Duration::ZERO);
        shell.set_visible(true, Duration::ZERO);
        scenes::run(&mut shell.app, Duration::from_secs(2));
        shell
    };
    let mut shell = launch();
    report_crashes(Box::new(store.clone()), shell.app.cx.crash_log.clone());
    let play = shell.app.showing::<Match3Screen>().unwrap();
    let (lesson, board) = (play.lesson().unwrap().clone(), play.layout.board);
    for (phase, cell) in [(Phase::Down, lesson.from), (Phase::Up, lesson.target)] {
        let at = board.to_pixels(glam::vec2(cell.column as f32, cell.row as f32) + 0.5);
        shell.touch(Touch { finger: 1, phase, at }, Duration::ZERO);
    }
    std::panic::catch_unwind(|| panic!("the hedge\nis on fire")).unwrap_err();
    drop(std::panic::take_hook());

    let mut next = launch();
    next.app.send(Confirm);
    let Some(PlatformRequest::Share(report)) = next.app.take_platform_request() else {
        panic!("the report was not offered")
    };
    assert!(report.contains("panicked at crash.rs:") && report.contains("// is on fire"), "{report}");
    assert_eq!(&Replay::from_json(report.as_bytes()).unwrap(), shell.app.showing::<Match3Screen>().unwrap().replay());
    assert_eq!(std::fs::read_to_string(folder.path().join("crash.json")).unwrap(), report);
    assert!(launch().app.button_area(Confirm).is_none());

    // A crash before the first screen has opened must not be met again at the next launch.
    shell.set_visible(false, Duration::ZERO);
    drop((shell, next));
    report_crashes(Box::new(store.clone()), Default::default());
    let home = std::env::home_dir().unwrap();
    std::panic::catch_unwind(|| panic!("cannot open {}/levels", home.display())).unwrap_err();
    drop(std::panic::take_hook());
    let after = launch();
    assert!(after.app.showing::<Match3Screen>().is_none() && after.app.cx.save().suspended.all().count() == 1);
    assert!(std::fs::read_to_string(folder.path().join("crash.json")).unwrap().contains("cannot open ~/levels"));
}
