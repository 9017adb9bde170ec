//! What a phone does to an app.

use crate::player::*;
use glam::{Vec2, uvec2};
use hedgerow::app::StartScreen;
use hedgerow::engine::audio::{Device, Mixer, MixerOutput, Speaker};
use hedgerow::engine::{Insets, Phase, Touch};
use hedgerow::navigation::Nav;
use hedgerow::platform::Shell;
use hedgerow::rules::match3::Status;
use hedgerow::ui::Viewport;
use serde_json::json;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

#[derive(Clone, Default)]
struct Earbuds(Rc<RefCell<Socket>>);

#[derive(Default)]
struct Socket {
    unplugged: bool,
    tries: u32,
    playing: Option<(MixerOutput, Arc<AtomicBool>)>,
}

struct Playing(Earbuds);

impl Drop for Playing {
    fn drop(&mut self) {
        self.0.0.borrow_mut().playing = None;
    }
}

impl Device for Earbuds {
    type Stream = Playing;

    fn open(&mut self, mixer_output: MixerOutput, broken: Arc<AtomicBool>) -> Result<Playing, String> {
        let mut socket = self.0.borrow_mut();
        socket.tries += 1;
        if socket.unplugged {
            return Err("unplugged".into());
        }
        socket.playing = Some((mixer_output, broken));
        Ok(Playing(self.clone()))
    }
}

struct Phone {
    shell: Shell<Earbuds>,
    earbuds: Earbuds,
    now: Duration,
}

impl Phone {
    fn new(opening: StartScreen) -> Self {
        let earbuds = Earbuds::default();
        let speaker =
            Speaker::new(Mixer::new(LOADED.samples.clone(), hedgerow::resources::Tune::scores()), earbuds.clone());
        let mut phone = Self { shell: Shell::new(new_app(opening), Some(speaker), None), earbuds, now: Duration::ZERO };
        phone.come_back();
        phone
    }

    /// Draws whenever it is asked to. Gives the frames drawn and the loudest sample heard.
    fn run(&mut self, seconds: f64) -> (u32, f32) {
        let (mut frames, mut loudest) = (0, 0.0_f32);
        for _ in 0..(seconds * 60.0) as u32 {
            self.now += FRAME;
            if self.shell.next_frame().is_some_and(|due| due <= self.now) {
                let quads = self.shell.frame(self.now).quads();
                assert!(quads.iter().all(|quad| quad.bounds().size().is_finite()));
                frames += 1;
            }
            let mut samples = [0.0; 800];
            self.earbuds.0.borrow().playing.iter().for_each(|(mixer_output, _)| mixer_output.pull(&mut samples, 1));
            loudest = samples.into_iter().fold(loudest, f32::max);
        }
        (frames, loudest)
    }

    fn touch(&mut self, phase: Phase, at: Vec2) {
        self.shell.touch(Touch { finger: 1, phase, at }, self.now);
    }

    fn next_swipe(&self) -> [Vec2; 2] {
        <[_; 2]>::from(best_cells(self.shell.app.play())).map(|cell| center(&self.shell.app, cell))
    }

    fn swipe(&mut self) {
        let [from, to] = self.next_swipe();
        self.touch(Phase::Down, from);
        self.touch(Phase::Up, to);
    }

    /// Android may say each of these twice.
    fn go_away(&mut self) {
        for _ in 0..2 {
            self.shell.set_focus(false, self.now);
            self.shell.set_visible(false, self.now);
        }
    }

    fn come_back(&mut self) {
        for _ in 0..2 {
            self.shell.set_visible(true, self.now);
            self.shell.set_focus(true, self.now);
        }
    }

    fn actions(&self) -> Vec<String> {
        self.shell.app.play().replay().actions.iter().map(ToString::to_string).collect()
    }
}

#[test]
fn a_swipe_cut_short_by_suspension_is_forgotten_twice_running() {
    let mut phone = Phone::new(shipped(2, 1));
    for _ in 0..2 {
        let [from, to] = phone.next_swipe();
        phone.touch(Phase::Down, from);
        phone.touch(Phase::Move, from.lerp(to, 0.2));
        phone.go_away();
        phone.run(3.0);
        phone.come_back();
        phone.touch(Phase::Move, to);
        phone.touch(Phase::Up, to);
        assert!(phone.actions().is_empty());
    }
    phone.swipe();
    assert_eq!(phone.actions().len(), 1);
}

#[test]
fn a_cascade_waits_in_silence_through_suspensions_and_then_finishes() {
    let mut phone = Phone::new(shipped(2, 1));
    phone.swipe();
    assert!(phone.run(0.1).1 > 0.01);
    for _ in 0..2 {
        phone.run(0.1);
        let before = phone.shell.frame(phone.now).quads().to_vec();
        phone.go_away();
        assert_eq!(phone.run(30.0), (0, 0.0));
        assert!(phone.earbuds.0.borrow().playing.is_none(), "the sound device is given back");
        phone.come_back();
        assert!(phone.shell.app.play().stage.is_busy());
        assert_eq!(phone.shell.frame(phone.now).quads(), before);
    }
    phone.run(15.0);
    assert_sprites_equal_board(phone.shell.app.play(), "after two suspensions");
}

#[test]
fn losing_focus_stops_the_clock_and_the_frames_until_the_player_resumes() {
    let mut phone = Phone::new(unnumbered(small_level(json!({"limit": {"seconds": 20}}))));
    phone.run(2.0);
    phone.shell.set_focus(false, phone.now);
    phone.run(1.0);
    assert_eq!(phone.run(100.0), (0, 0.0));
    phone.shell.set_focus(true, phone.now);
    phone.run(100.0);
    let resume = phone.shell.app.button_area(Nav::Close).unwrap().center();
    phone.touch(Phase::Down, resume);
    phone.touch(Phase::Up, resume);
    phone.swipe();
    assert_eq!(phone.actions()[0], "wait 2000");
}

#[test]
fn a_window_that_has_never_had_focus_can_be_played() {
    let mut phone = Phone::new(shipped(1, 1));
    phone.shell = Shell::new(new_app(unnumbered(small_level(json!({"limit": {"seconds": 2}})))), None, None);
    phone.shell.set_visible(true, phone.now);
    phone.shell.set_focus(false, phone.now);
    phone.run(3.0);
    assert_eq!(phone.actions(), ["wait 2000"]);
}

#[test]
fn sound_comes_back_after_its_device_is_lost() {
    let mut phone = Phone::new(fixture("well"));
    let hear_a_move = |phone: &mut Phone| {
        phone.swipe();
        phone.run(12.0).1
    };
    assert!(hear_a_move(&mut phone) > 0.1);
    {
        let socket = &mut phone.earbuds.0.borrow_mut();
        socket.unplugged = true;
        socket.playing.take().unwrap().1.store(true, Ordering::Relaxed);
    }
    assert_eq!(hear_a_move(&mut phone), 0.0);
    assert!(phone.earbuds.0.borrow().tries < 6, "a missing device is not asked for at every sound");
    phone.earbuds.0.borrow_mut().unplugged = false;
    assert!(hear_a_move(&mut phone) > 0.1);
    assert_eq!(phone.actions().len(), 3);
}

#[test]
fn a_game_played_through_rotations_insets_and_lost_surfaces_is_the_same_game() {
    let notch = Insets::new(130.0, 0.0, 60.0, 0.0);
    let shapes = [
        (1080, 2400, notch),
        (0, 0, notch),
        (2400, 1080, Insets::new(0.0, 60.0, 0.0, 130.0)),
        (1, 900, notch),
        (360, 640, notch),
    ];
    let mut shapes =
        shapes.map(|(width, height, insets)| Viewport { size: uvec2(width, height), insets }).into_iter().cycle();
    let (mut phone, mut undisturbed) = (Phone::new(fixture("mill-wheel")), Player::new(fixture("mill-wheel")));
    while phone.shell.app.play().game().status() == Status::Playing {
        phone.swipe();
        for shape in shapes.by_ref().take(5) {
            phone.run(0.1);
            phone.shell.set_visible(false, phone.now);
            phone.shell.resize(shape);
            phone.shell.set_visible(true, phone.now);
        }
        while phone.shell.app.play().stage.is_moving() {
            phone.run(0.5);
        }
        assert_sprites_equal_board(phone.shell.app.play(), "after a round of shapes");
    }
    undisturbed.play_to_the_end();
    assert_eq!(phone.shell.app.play().game(), undisturbed.app.play().game());
}

#[test]
fn every_levels_whole_board_is_kept_from_the_back_gesture_until_a_dialog_covers_it() {
    for number in 1..=classic().count() {
        let mut app = new_app(shipped(number, 1));
        let (area, half) = (app.swipe_area().unwrap(), Vec2::splat(0.49 * app.play().layout.board.scale));
        for cell in level(number).spec().cells {
            assert!(area.contains(center(&app, cell) - half) && area.contains(center(&app, cell) + half));
        }
        app.back();
        assert_eq!(app.swipe_area(), None);
    }
}

/// Fails as a device on its own thread does: after `open` has returned.
struct FailsLater(Rc<RefCell<u32>>);

impl Device for FailsLater {
    type Stream = ();

    fn open(&mut self, _: MixerOutput, broken: Arc<AtomicBool>) -> Result<(), String> {
        *self.0.borrow_mut() += 1;
        broken.store(true, Ordering::Relaxed);
        Ok(())
    }
}

#[test]
fn a_device_that_fails_after_opening_is_not_tried_again_at_every_frame() {
    let tries = Rc::new(RefCell::new(0));
    let mut speaker = Speaker::new(
        Mixer::new(LOADED.samples.clone(), hedgerow::resources::Tune::scores()),
        FailsLater(tries.clone()),
    );
    for frame in 0..600 * 60 {
        speaker.set_volumes(hedgerow::engine::audio::Volumes { music: 1.0, effects: 1.0 }, f64::from(frame) / 60.0);
    }
    assert_eq!(*tries.borrow(), 2, "once at the start, and once after five minutes");
}
