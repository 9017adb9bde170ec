//! Draws a replay as a contact sheet of frames, for looking at motion one moment at a time:
//! `cargo run --example film -- REPLAY OUT.png [MILLISECONDS-A-FRAME] [FIRST-ACTION] [--calm]`.
//! `--calm` turns on reduced motion. `tests/data/shows` has a replay of each special and pair.

use glam::uvec2;
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::Batch;
use hedgerow::engine::assets::BuiltIn;
use hedgerow::engine::gpu::Offscreen;
use hedgerow::navigation::SystemInfo;
use hedgerow::progress::Save;
use hedgerow::resources::Assets;
use hedgerow::rules::match3::Replay;
use hedgerow::screens::match3::Match3Screen;
use hedgerow::ui::Viewport;
use image::{RgbaImage, imageops};
use std::time::Duration;

const COLUMNS: u32 = 6;
const ROWS: u32 = 3;
const TICK: Duration = Duration::from_millis(5);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (flags, arguments): (Vec<String>, Vec<String>) = std::env::args().skip(1).partition(|word| word == "--calm");
    let [replay, out, numbers @ ..] = &arguments[..] else {
        return Err("usage: film REPLAY OUT.png [MILLISECONDS] [FIRST-ACTION] [--calm]".into());
    };
    let interval = Duration::from_millis(numbers.first().map_or(Ok(80), |text| text.parse())?);
    let first_action: usize = numbers.get(1).map_or(Ok(1), |text| text.parse())?;
    let replay = Replay::from_json(&std::fs::read(replay)?).map_err(|error| format!("{replay}: {error}"))?;

    let (size, action_count) = (uvec2(360, 640), replay.actions.len());
    let loaded = Assets::load(&BuiltIn)?;
    let mut gpu = Offscreen::new(&loaded.images)?;
    let mut save = Save::new(0);
    save.settings.reduced_motion = !flags.is_empty();
    let mut app =
        App::new(loaded.assets, save, StartScreen::watch(replay), SystemInfo::default(), Viewport::plain(size));
    let pass = |app: &mut App, time: Duration| (0..time.as_millis() / TICK.as_millis()).for_each(|_| app.advance(TICK));
    // No action takes as long as ten seconds.
    for _ in 0..2000 * first_action.min(action_count) {
        if app.showing::<Match3Screen>().is_some_and(|play| play.replay().actions.len() < first_action) {
            app.advance(TICK);
        }
    }
    let (mut sheet, mut batch) = (RgbaImage::new(size.x * COLUMNS, size.y * ROWS), Batch::with_capacity(0));
    for frame in 0..COLUMNS * ROWS {
        pass(&mut app, interval);
        app.draw(&mut batch);
        let corner = uvec2(frame % COLUMNS, frame / COLUMNS) * size;
        imageops::replace(&mut sheet, &gpu.draw(&batch, size, Default::default())?.0, corner.x.into(), corner.y.into());
    }
    Ok(sheet.save(out)?)
}
