//! A seeded monkey at the whole app. `HEDGEROW_MONKEY` says how many events it makes.

use crate::player::*;
use glam::{IVec2, Vec2, uvec2, vec2};
use hedgerow::app::scenes;
use hedgerow::engine::{Insets, Key, Phase, Touch};
use hedgerow::navigation::{Nav, PlatformRequest, Route, SystemInfo, TextInput};
use hedgerow::progress::Save;
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Replay, Status};
use hedgerow::screens::match3::Match3Screen;
use hedgerow::ui::Viewport;
use hedgerow::views::Confirm;
use std::collections::BTreeSet;

/// A new monkey takes over this often, so that a failure can be repeated quickly from its seed.
const EVENTS_A_SEED: u64 = 5000;

struct Monkey {
    player: Player,
    rng: Rng,
    clipboard: String,
    places: BTreeSet<String>,
}

impl Monkey {
    fn anywhere(&mut self) -> Vec2 {
        let share = vec2(self.rng.below(1100) as f32, self.rng.below(1100) as f32) / 1000.0 - 0.05;
        share * self.player.app.cx.viewport.size.as_vec2()
    }

    fn act(&mut self) {
        let (here, there) = (self.anywhere(), self.anywhere());
        let app = &mut self.player.app;
        match self.rng.below(100) {
            0..25 => {
                let buttons: Vec<Vec2> = app.button_nodes().iter().map(|button| button.area.center()).collect();
                let at = self.rng.pick(&buttons).unwrap_or(here);
                self.player.tap_at(at);
                if self.rng.below(4) == 0 {
                    (0..self.rng.below(12)).for_each(|_| self.player.app.advance(FRAME));
                    self.player.tap_at(at);
                }
            }
            25..35 => self.player.tap_at(here),
            35..45 => {
                let to = here.lerp(there, 0.3);
                [(Phase::Down, here), (Phase::Move, to), (Phase::Up, to)]
                    .into_iter()
                    .for_each(|(phase, at)| self.player.touch(phase, at));
            }
            45..60 => {
                let phase = self.rng.pick(&[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel]).unwrap();
                app.touch(Touch { finger: self.rng.below(3).into(), phase, at: here });
            }
            60..72 => {
                if let Some(play) = app.showing::<Match3Screen>().filter(|play| play.game().status() == Status::Playing)
                {
                    let cells = best_cells(play);
                    self.player.swipe(cells);
                }
            }
            72..80 => app.key(random_key(&mut self.rng)),
            80..82 => drop(app.back()),
            82 => app.wheel(self.rng.below(41) as f32 - 20.0),
            83 => {
                let sizes = [
                    (0, 0),
                    (1, 1),
                    (3, 900),
                    (360, 640),
                    (360, 640),
                    (540, 1170),
                    (540, 1170),
                    (1600, 900),
                    (800, 800),
                ];
                let ((width, height), notch) = (self.rng.pick(&sizes).unwrap(), self.rng.below(2) as f32 * 90.0);
                app.resize(Viewport { size: uvec2(width, height), insets: Insets::new(notch, 0.0, notch, 0.0) });
            }
            84 => {
                app.set_in_background(true);
                self.player.wait(0.1);
                self.player.app.set_in_background(false);
            }
            85 if self.rng.below(4) == 0 => self.player = Player::launching(self.player.save()),
            _ => (0..self.rng.below(40)).for_each(|_| self.player.app.advance(FRAME)),
        }
        self.player.search_steps_per_frame = 30;
        self.player.frame();
        self.player.heard.clear();
        while let Some(request) = self.player.app.take_platform_request() {
            match request {
                PlatformRequest::Share(text) => self.clipboard = text,
                PlatformRequest::Paste => self.player.app.pasted(&self.clipboard),
                PlatformRequest::PromptForText(_) => {
                    self.player.app.text_input(TextInput::Prompted(format!("Ёж\n庭 {}", self.clipboard)))
                }
                PlatformRequest::Benchmark | PlatformRequest::SwitchGraphics | PlatformRequest::Quit => {}
            }
        }
    }

    fn check(&mut self, event: u64) {
        assert!(self.player.batch.quads().iter().all(|quad| quad.bounds().size().is_finite()), "event {event}");
        if let Some(play) = self.player.app.showing::<Match3Screen>().filter(|play| !play.stage.is_moving()) {
            assert_sprites_equal_board(play, &format!("event {event}"));
        }
        if self.player.app.take_change() && event.is_multiple_of(4) {
            let (save, text) = (self.player.save(), self.player.save().to_json());
            assert!(Save::from_json(text.as_bytes()).unwrap().to_json() == text, "event {event}");
            // This is what a crash report would hold.
            if let Some((play, recording)) = self.player.app.showing::<Match3Screen>().zip(self.player.app.recording())
            {
                assert_eq!(Replay::from_json(recording.as_bytes()).unwrap().end(), *play.game(), "event {event}");
            }
            // A wallet that went below zero would wrap round.
            assert!(save.wallet.coins.max(save.wallet.gems).max(save.wallet.keys) < 1_000_000);
            self.places.insert(format!("{:?}", save.last_screen));
        }
    }

    /// Input is not stuck if Back, Quit and Yes still lead to the map, and a tap there opens the settings.
    fn go_home(&mut self) {
        let player = &mut self.player;
        (0..3).for_each(|finger| player.app.touch(Touch { finger, phase: Phase::Cancel, at: Vec2::ZERO }));
        player.app.resize(Viewport::plain(PHONE));
        for _ in 0..30 {
            player.wait(1.0);
            if player.sees(Nav::Leave) {
                player.press(Nav::Leave);
                player.sees(Confirm).then(|| player.press(Confirm));
            } else if !player.app.back() && player.sees(Route::Settings) {
                // A garden hides its buttons during a job's show, so they may take a few tries to come.
                return player.press(Route::Settings);
            }
        }
        panic!("there is no way back to the map from {:?}", player.app.text_lines());
    }
}

fn random_key(rng: &mut Rng) -> Key {
    let arrow = Key::Arrow(rng.pick(&IVec2::AXES).unwrap() * rng.pick(&[-1, 1]).unwrap());
    let letter = rng.pick(&['1', '2', '3', '5', ' ', 'p', 'z', 'y', 's', 'h', 'é', '关']).unwrap();
    let others =
        [Key::Enter, Key::Tab, Key::ShiftTab, Key::Page(1), Key::Home, Key::Backspace, Key::Delete, Key::Function(3)];
    let other = rng.pick(&others).unwrap();
    rng.pick(&[arrow, arrow, Key::Letter(letter), Key::Shortcut(letter), other, other]).unwrap()
}

fn events_a_test() -> u64 {
    std::env::var("HEDGEROW_MONKEY").map_or(50_000, |count| count.parse().unwrap()) / 2
}

/// A monkey that starts at launch seldom comes to a late garden or a pack.
#[test]
fn a_monkey_that_starts_on_each_named_screen_finds_no_panic_and_no_save_that_will_not_open() {
    const EVENTS_A_VISIT: u64 = 120;
    let visits = (events_a_test() / EVENTS_A_VISIT).max(scenes::all().count() as u64);
    let scenes: Vec<_> = scenes::all().collect();
    for (seed, scene) in (0..visits).zip(scenes.iter().cycle()) {
        println!("seed {seed}, on {}", scene.name);
        let mut rng = Rng::new(seed);
        let system = SystemInfo { has_text_prompt: rng.below(2) == 0, ..SystemInfo::default() };
        let mut player = Player::of(scene.build_app(LOADED.assets.clone(), system, Viewport::plain(PHONE)));
        player.wait(1.0);
        let mut monkey = Monkey { player, rng, clipboard: String::new(), places: BTreeSet::new() };
        for event in 0..EVENTS_A_VISIT {
            monkey.act();
            monkey.check(event);
        }
    }
}

#[test]
fn a_monkey_finds_no_panic_no_stuck_input_and_no_save_that_will_not_open() {
    let mut places = BTreeSet::new();
    for seed in 0..events_a_test().div_ceil(EVENTS_A_SEED) {
        println!("seed {seed}");
        let mut rng = Rng::new(seed);
        let player = Player::launching(&classic_save(1 + rng.below(121) as usize));
        let mut monkey = Monkey { player, rng, clipboard: String::new(), places };
        for event in 0..EVENTS_A_SEED {
            monkey.act();
            monkey.check(event);
            if event % 500 == 499 {
                monkey.go_home();
                // If the monkey left the ? button on, the first tap only asks what Settings is.
                if monkey.player.save().settings.tap_buttons && !monkey.player.sees(Nav::Close) {
                    monkey.player.press(Route::Settings);
                }
                assert!(monkey.player.sees(Nav::Close), "the settings open");
                monkey.player.app.back();
            }
        }
        places = monkey.places;
    }
    assert_eq!(places.len(), 5, "it has been only to {places:?}");
}
