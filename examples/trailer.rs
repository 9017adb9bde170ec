//! Bots play the three games side by side, by touch. `scripts/trailer` turns the PNGs that this prints into a film.

use glam::{UVec2, Vec2, uvec2, vec2};
use hedgerow::engine::assets::BuiltIn;
use hedgerow::engine::gpu::Offscreen;
use hedgerow::engine::{Batch, Phase, Touch};
use hedgerow::playtest::hint;
use hedgerow::playtest::honeycomb::{Answer, Solver};
use hedgerow::progress::Save;
use hedgerow::rules::honeycomb;
use hedgerow::rules::match3::{Action, Cell};
use hedgerow::screens::honeycomb::{Command as InHoneycomb, PuzzleScreen};
use hedgerow::screens::lanes::LawnScreen;
use hedgerow::screens::{App, Command, Kit, Opening, PlayScreen, Surroundings, Viewport, scenes};
use image::codecs::png::PngEncoder;
use image::{Rgba, RgbaImage, imageops};
use std::time::Duration;

const PHONE: UVec2 = uvec2(400, 800);
const GAP: u32 = 8;
const FRAMES: u32 = 150;
const A_FRAME: Duration = Duration::from_millis(50);
/// The frames from one chance of a touch to the next.
const PACE: u32 = 16;
const LEVEL: usize = 16;
const SEED: u64 = 5;

/// Gives where a finger comes down and where it lifts.
type Finger = fn(&App) -> Option<[Vec2; 2]>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let loaded = Kit::load(&BuiltIn)?;
    let (mut gpu, mut batch) = (Offscreen::new(&loaded.pages)?, Batch::with_capacity(0));
    let (surroundings, viewport) = (Surroundings { entropy: SEED, ..Surroundings::default() }, Viewport::plain(PHONE));
    let staged = |name| {
        let scene = scenes::all().find(|scene| scene.name == name).ok_or("a scene is missing");
        scene.map(|scene| scene.stage(loaded.kit.clone(), surroundings, viewport))
    };
    let level = Opening::level(loaded.kit.campaign.level_or_first(LEVEL).clone(), Some(SEED));
    let match3 = App::new(loaded.kit.clone(), Save::new(0), level, surroundings, viewport);
    let mut phones = [(staged("honeycomb")?, cap as Finger), (match3, swap), (staged("lanes")?, collect)];
    let mut film = RgbaImage::from_pixel(3 * PHONE.x + 2 * GAP, PHONE.y, Rgba([255; 4]));
    for frame in 1..=FRAMES {
        for ((app, finger), place) in phones.iter_mut().zip(0..) {
            if let Some([down, up]) = frame.is_multiple_of(PACE).then(|| finger(app)).flatten() {
                for (phase, at) in [(Phase::Down, down), (Phase::Move, up), (Phase::Up, up)] {
                    app.touch(Touch { finger: 0, phase, at });
                }
            }
            scenes::run(app, A_FRAME);
            app.draw(&mut batch);
            let picture = gpu.draw(&batch, PHONE, Default::default())?.0;
            imageops::replace(&mut film, &picture, (place * (PHONE.x + GAP)).into(), 0);
        }
        film.write_with_encoder(PngEncoder::new(std::io::stdout().lock()))?;
    }
    Ok(())
}

fn swap(app: &App) -> Option<[Vec2; 2]> {
    let play = app.showing::<PlayScreen>().filter(|play| !play.stage.is_busy())?;
    let Action::Swap { from, target } = hint(play.level(), play.game())? else { return None };
    Some([from, target].map(|Cell { column, row }| play.layout.board.to_pixels(vec2(column as f32, row as f32) + 0.5)))
}

fn cap(app: &App) -> Option<[Vec2; 2]> {
    let game = honeycomb::Replay::from_json(app.recording()?.as_bytes()).ok()?.end();
    let Answer::Solved(solution) = Solver::new(game.comb(), Solver::PATIENT).finish() else { return None };
    let action = *solution.first()?;
    let tile = app.showing::<PuzzleScreen>()?.layout.pixel_of(action.cell());
    match action {
        honeycomb::Action::Place(arrow, _) => {
            Some([app.button_area(Command::InHoneycomb(InHoneycomb::Pick(arrow)))?.center(), tile])
        }
        _ => Some([tile; 2]),
    }
}

fn collect(app: &App) -> Option<[Vec2; 2]> {
    app.showing::<LawnScreen>()?.suns().next().map(|sun| [sun; 2])
}
