//! Bots restore a garden, and play a level and a Honeycomb puzzle, side by side, by touch. `scripts/trailer` turns the PNGs that this prints into a film.

use glam::{UVec2, Vec2, uvec2, vec2};
use hedgerow::app::{App, StartScreen, scenes};
use hedgerow::engine::assets::BuiltIn;
use hedgerow::engine::gpu::Offscreen;
use hedgerow::engine::{Batch, Phase, Touch};
use hedgerow::friends::Trail;
use hedgerow::navigation::SystemInfo;
use hedgerow::playtest::hint;
use hedgerow::playtest::honeycomb::{Solver, SolverResult};
use hedgerow::progress::Save;
use hedgerow::resources::Assets;
use hedgerow::rules::honeycomb;
use hedgerow::rules::match3::Cell;
use hedgerow::screens::garden::{GardenMessage, JobMessage};
use hedgerow::screens::honeycomb::{PuzzleMessage, PuzzleScreen};
use hedgerow::screens::match3::Match3Screen;
use hedgerow::ui::Viewport;
use image::codecs::png::PngEncoder;
use image::{Rgba, RgbaImage, imageops};
use std::time::Duration;

const PHONE: UVec2 = uvec2(400, 800);
const GAP: u32 = 8;
const FRAMES: u32 = 150;
const FRAME_TIME: Duration = Duration::from_millis(50);
/// The number of frames between a bot's touches.
const FRAMES_PER_TOUCH: u32 = 16;
const LEVEL: usize = 15;
const SEED: u64 = 5;

/// A bot: returns where its finger comes down and where it lifts.
type TouchBot = fn(&App) -> Option<[Vec2; 2]>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let loaded = Assets::load(&BuiltIn)?;
    let (mut gpu, mut batch) = (Offscreen::new(&loaded.images)?, Batch::with_capacity(0));
    let (system_info, viewport) = (SystemInfo { entropy: SEED, ..SystemInfo::default() }, Viewport::plain(PHONE));
    let puzzle = scenes::all().find(|scene| scene.name == "honeycomb").ok_or("a scene is missing")?;
    let puzzle = puzzle.build_app(loaded.assets.clone(), system_info, viewport);
    let mut save = scenes::save_in_garden(0, 6, &loaded.assets);
    save.saga = scenes::save_at(Trail::Campaign, LEVEL + 4, &loaded.assets).saga;
    let garden = App::new(loaded.assets.clone(), save, StartScreen::Saved, system_info, viewport);
    let level = StartScreen::level(loaded.assets.trails.level_or_first(Trail::Campaign.at(LEVEL)).clone(), Some(SEED));
    let match3 = App::new(loaded.assets.clone(), Save::new(0), level, system_info, viewport);
    let mut phones = [(garden, restore as TouchBot), (match3, swap), (puzzle, cap)];
    let mut film = RgbaImage::from_pixel(3 * PHONE.x + 2 * GAP, PHONE.y, Rgba([255; 4]));
    for frame in 1..=FRAMES {
        for ((app, bot), place) in phones.iter_mut().zip(0..) {
            if frame.is_multiple_of(FRAMES_PER_TOUCH)
                && let Some([down, up]) = bot(app)
            {
                for (phase, at) in [(Phase::Down, down), (Phase::Move, up), (Phase::Up, up)] {
                    app.touch(Touch { finger: 0, phase, at });
                }
            }
            scenes::run(app, FRAME_TIME);
            app.draw(&mut batch);
            let picture = gpu.draw(&batch, PHONE, Default::default())?.0;
            imageops::replace(&mut film, &picture, (place * (PHONE.x + GAP)).into(), 0);
        }
        film.write_with_encoder(PngEncoder::new(std::io::stdout().lock()))?;
    }
    Ok(())
}

fn swap(app: &App) -> Option<[Vec2; 2]> {
    let play = app.showing::<Match3Screen>().filter(|play| !play.stage.is_busy())?;
    // A firing gives the same cell twice, and each call makes one of its two taps.
    let (from, target) = hint(play.level(), play.game())?.gesture()?;
    Some([from, target].map(|Cell { column, row }| play.layout.board.to_pixels(vec2(column as f32, row as f32) + 0.5)))
}

fn cap(app: &App) -> Option<[Vec2; 2]> {
    let game = honeycomb::Replay::from_json(app.recording()?.as_bytes()).ok()?.end();
    let SolverResult::Solved(solution) = Solver::new(game.board(), Solver::MAX_WORK).finish() else { return None };
    let action = *solution.first()?;
    let tile = app.showing::<PuzzleScreen>()?.layout.pixel_of(action.cell());
    match action {
        honeycomb::Action::Place(arrow, _) => Some([app.button_area(PuzzleMessage::Pick(arrow))?.center(), tile]),
        _ => Some([tile; 2]),
    }
}

fn restore(app: &App) -> Option<[Vec2; 2]> {
    let job = || (0..16).find_map(|job| app.button_area(GardenMessage::Job(job)));
    app.button_area(JobMessage::Pay).or_else(job).map(|button| [button.center(); 2])
}
