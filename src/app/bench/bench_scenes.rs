//! The benchmark's scenes.

use super::swarm::Swarm;
use crate::app::scenes::{self, FRAME};
use crate::app::{App, StartScreen};
use crate::engine::profile::ProfileScope;
use crate::engine::{Batch, NextFrame};
use crate::friends::Trail;
use crate::navigation::SystemInfo;
use crate::progress::Save;
use crate::resources::Assets;
use crate::rules::match3::{Level, Replay};
use crate::screens::match3::Match3Screen;
use crate::ui::{Viewport, motion};
use std::sync::Arc;
use std::time::Duration;

/// How many frames are counted of a scene in which little moves.
const STILL_FRAMES: usize = 200;
/// Ten minutes, since a replay can wait for as long as it likes.
const MOST_REPLAY_FRAMES: usize = 36_000;

/// A scene for the benchmark to run.
pub struct ScenePlan {
    pub name: &'static str,
    /// How many frames are counted, at most.
    pub(super) frames: usize,
    /// If true, it is not set up again once it is over.
    pub(super) plays_once: bool,
    pub(super) set_up: SetUp,
}

type SetUp = Box<dyn Fn(&Setting) -> Box<dyn BenchScene>>;

/// What every scene is set up with.
pub struct Setting {
    pub assets: Arc<Assets>,
    pub viewport: Viewport,
    pub battery_saver: bool,
}

impl ScenePlan {
    fn new(name: &'static str, frames: usize, set_up: impl Fn(&Setting) -> Box<dyn BenchScene> + 'static) -> Self {
        Self { name, frames, plays_once: false, set_up: Box::new(set_up) }
    }

    pub fn usual() -> Vec<Self> {
        vec![
            Self::new("rest", STILL_FRAMES, |setting| AppScene::named("play", setting, |_, _| {})),
            Self::new("cascade", 600, cascade),
            Self::new("map", 300, |setting| AppScene::named("map", setting, scroll_to_and_fro)),
            Self::new("lanes", 300, |setting| AppScene::named("lanes", setting, |_, _| {})),
            Self::new("stress", 100, |setting| Box::new(Swarm::new(10_000, &setting.assets, setting.viewport.size))),
        ]
    }

    /// The usual scenes, and then every other screen and dialog, left alone.
    pub fn all() -> Vec<Self> {
        let mut plans = Self::usual();
        for name in scenes::all().map(|scene| scene.name) {
            if plans.iter().all(|plan| plan.name != name) {
                plans.push(Self::new(name, STILL_FRAMES, move |setting| AppScene::named(name, setting, |_, _| {})));
            }
        }
        plans
    }

    /// Watches the game that `watch` opens, until its ending is shown or nothing is left but idle motion.
    pub fn replay(watch: impl Fn() -> StartScreen + 'static) -> Self {
        let set_up = move |setting: &Setting| {
            let is_over = |app: &App| app.front.has_dialog() || app.wake() >= NextFrame::after(motion::IDLE_FRAME);
            AppScene::boxed(new_app(watch(), setting), setting, |_, _| {}, is_over)
        };
        Self { plays_once: true, ..Self::new("replay", MOST_REPLAY_FRAMES, set_up) }
    }
}

/// Two rainbows in a 9×9 board of specials and frost, with so few colours that the refills go on matching.
const WORST_CASCADE: &[u8] = br#"{
    "format": 1, "seed": 3, "actions": ["swap 4,4 5,4"],
    "level": {
        "format": 1, "colors": 3, "limit": {"moves": 30},
        "goals": [{"kind": "frost"}, {"kind": "color", "color": "a", "count": 9999}, {"kind": "color", "color": "b", "count": 9999}],
        "board": ["a* b- c| a* b- c| a* b- c|", "b| c* a- b| c* a- b| c* a-", "c- a| b* c- a| b* c- a| b*",
                  "a* b- c| a* b- c| a* b- c|", "b| c* a- b| @  @  b| c* a-", "c- a| b* c- a| b* c- a| b*",
                  "a* b- c| a* b- c| a* b- c|", "b| c* a- b| c* a- b| c* a-", "c- a| b* c- a| b* c- a| b*"],
        "frost": ["2 2 2 2 2 2 2 2 2", "2 2 2 2 2 2 2 2 2", "2 2 2 2 2 2 2 2 2", "2 2 2 2 2 2 2 2 2", "2 2 2 2 2 2 2 2 2",
                  "2 2 2 2 2 2 2 2 2", "2 2 2 2 2 2 2 2 2", "2 2 2 2 2 2 2 2 2", "2 2 2 2 2 2 2 2 2"]
    }
}"#;

pub trait BenchScene {
    /// Updates and batches the next frame.
    fn frame(&mut self, batch: &mut Batch);

    /// The screen or dialog in front.
    fn screen(&self) -> &'static str {
        ""
    }

    /// Whether the scene has ended. It may then be set up again, which is not timed.
    fn is_over(&self) -> bool {
        false
    }
}

/// A benchmark scene that runs the real app.
struct AppScene {
    app: App,
    frames: u32,
    /// Feeds input to the app before each frame. It is given the frame's number.
    input: fn(&mut App, u32),
    is_over: fn(&App) -> bool,
}

impl AppScene {
    fn boxed(
        mut app: App,
        setting: &Setting,
        input: fn(&mut App, u32),
        is_over: fn(&App) -> bool,
    ) -> Box<dyn BenchScene> {
        app.cx.account.settings_mut().battery_saver = setting.battery_saver;
        app.carry_out_requests();
        Box::new(Self { app, frames: 0, input, is_over })
    }

    fn named(name: &str, setting: &Setting, input: fn(&mut App, u32)) -> Box<dyn BenchScene> {
        let scene = scenes::named(name).expect("the benchmark names only scenes that exist");
        let mut app = scene.build_app(setting.assets.clone(), SystemInfo::default(), setting.viewport);
        scenes::run(&mut app, Duration::from_millis(500));
        Self::boxed(app, setting, input, |_| false)
    }
}

impl BenchScene for AppScene {
    fn frame(&mut self, batch: &mut Batch) {
        let app = &mut self.app;
        ProfileScope::Input.time(|| (self.input)(app, self.frames));
        self.frames += 1;
        ProfileScope::Animation.time(|| app.advance(app.cx.frame_period()));
        ProfileScope::Batching.time(|| app.draw(batch));
        app.take_notes().for_each(drop);
    }

    fn screen(&self) -> &'static str {
        self.app.front_name()
    }

    fn is_over(&self) -> bool {
        (self.is_over)(&self.app)
    }
}

fn new_app(start: StartScreen, setting: &Setting) -> App {
    App::new(setting.assets.clone(), Save::new(0), start, SystemInfo::default(), setting.viewport)
}

fn scroll_to_and_fro(app: &mut App, frame: u32) {
    app.wheel(if frame % 240 < 120 { 0.2 } else { -0.2 });
}

/// The worst-case cascade. It starts one frame before the move, so that the rules' work is timed too.
fn cascade(setting: &Setting) -> Box<dyn BenchScene> {
    let any_game = || Replay::new(Level::clone(setting.assets.trails.level_or_first(Trail::Classic.at(1))), 0);
    let start = StartScreen::watch(Replay::from_json(WORST_CASCADE).unwrap_or_else(|_| any_game()));
    let mut app = new_app(start, setting);
    scenes::run(&mut app, Duration::from_secs_f64(motion::WATCH_PAUSE) - FRAME);
    let is_over = |app: &App| app.showing::<Match3Screen>().is_none_or(|play| !play.stage.is_moving());
    AppScene::boxed(app, setting, |_, _| {}, is_over)
}
