//! `hedgerow shot`: draws one frame to a PNG, with no window.

use super::Result;
use super::inputs::{self, Shared, file_error};
use super::output::OutputKind;
use glam::UVec2;
use hedgerow::app::{App, scenes};
use hedgerow::engine::gpu::{DrawOptions, GpuTiming, Offscreen};
use hedgerow::engine::{Batch, Insets};
use hedgerow::navigation::SystemInfo;
use hedgerow::progress::{Language, Save, TextSize};
use hedgerow::resources::Assets;
use hedgerow::screens::editor::Editor;
use hedgerow::screens::honeycomb::PuzzleScreen;
use hedgerow::screens::match3::Match3Screen;
use hedgerow::ui::{Node, NodeRole, Viewport, sort_for_reading};
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// Milliseconds after which a named screen's animations have finished.
const SETTLE_MILLISECONDS: u32 = 3000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's number, a level file, or a screen such as map, card, win or settings
    #[arg(value_name = "SCREEN-OR-LEVEL")]
    subject: PathBuf,
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "540x1170", value_parser = inputs::size)]
    size: UVec2,
    /// Which puzzle of a honeycomb file [default: 1]
    #[arg(long, value_name = "N")]
    puzzle: Option<usize>,
    /// A language's code, such as en, zh or ko
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = language)]
    language: Language,
    /// The size of text, from 100 to 150
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u8).range(100..=150))]
    text_size: u8,
    /// Accessibility settings to turn on, with commas between them
    #[arg(long, value_name = "SETTINGS", value_delimiter = ',')]
    with: Vec<Switch>,
    /// Keep this many pixels clear at the top, and half as many at the bottom
    #[arg(long, value_name = "PIXELS", default_value_t = 0)]
    notch: u16,
    /// Draw it this long after it opened [default: a level at once, a screen at rest]
    #[arg(long, value_name = "MILLISECONDS", value_parser = clap::value_parser!(u32).range(..=600_000))]
    after: Option<u32>,
    /// Print the board's place, what is on the screen and the frame's statistics as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Switch {
    StrongColors,
    Badges,
    HighContrast,
    TapButtons,
}

pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let loaded = Assets::load(&*shared.assets())?;
    let (mut app, mut batch) = (staged(&arguments, loaded.assets)?, Batch::with_capacity(0));
    if scenes::all().all(|scene| arguments.subject != Path::new(scene.name)) {
        shared.note_input(&arguments.subject);
    }
    let output = shared.output(&arguments.out, OutputKind::Png)?;
    app.draw(&mut batch);
    let options = DrawOptions { timing: GpuTiming::Blocking, ..Default::default() };
    let (picture, stats) = Offscreen::new(&loaded.images)?.draw(&batch, arguments.size, options)?;
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png)?;
    output.write(png.get_ref())?;
    if arguments.json {
        let played = app.showing::<Match3Screen>().map(|play| (play.layout.board, play.level().spec().clone()));
        let edited = app.showing::<Editor>().map(|editor| (editor.board_view(), editor.session().draft.spec().clone()));
        let board = played.or(edited).map(|(view, spec)| {
            json!({
                "x": view.origin.x as i32, "y": view.origin.y as i32, "cell": view.scale as i32,
                "columns": spec.columns, "rows": spec.rows,
            })
        });
        let mut report = json!({"board": board, "sprites": stats.sprites, "draw_calls": stats.draw_calls});
        report["gpu_bytes"] = stats.gpu_bytes.into();
        report["overdraw"] = json!((f64::from(stats.overdraw) * 100.0).round() / 100.0);
        report["nodes"] = nodes_in_reading_order(&app);
        if let Some(view) = app.showing::<PuzzleScreen>().map(|puzzle| puzzle.layout.board) {
            report["comb"] = json!({"x": view.origin.x, "y": view.origin.y, "cell": view.scale});
        }
        writeln!(out, "{report}")?;
    }
    Ok(())
}

fn nodes_in_reading_order(app: &App) -> Value {
    let mut nodes = app.nodes();
    sort_for_reading(&mut nodes);
    nodes.extend(app.reader_nodes().into_iter().filter(|node| node.role == NodeRole::Cell));
    let describe = |node: &Node| {
        let (corner, size) = (node.area.min.round().as_ivec2(), node.area.size().round().as_ivec2());
        json!({
            "role": node.role.name(), "label": node.label, "value": node.value(),
            "x": corner.x, "y": corner.y, "w": size.x, "h": size.y,
        })
    };
    nodes.iter().map(describe).collect()
}

fn staged(arguments: &Arguments, assets: Arc<Assets>) -> Result<App> {
    let &Arguments { ref subject, seed, size, language, notch, after, .. } = arguments;
    let text_size = TextSize::of_scale(f32::from(arguments.text_size) / 100.0);
    let system_info = SystemInfo { entropy: seed, language, text_size, ..SystemInfo::default() };
    let viewport = Viewport { size, insets: Insets::new(notch.into(), 0.0, f32::from(notch) / 2.0, 0.0) };
    let (mut app, wait) = match scenes::all().find(|scene| subject == Path::new(scene.name)) {
        Some(_) if arguments.puzzle.is_some() => return Err(file_error(subject, inputs::NO_PUZZLES).into()),
        Some(scene) => (scene.build_app(assets, system_info, viewport), SETTLE_MILLISECONDS),
        None if is_a_word(subject) && !subject.exists() => {
            let names: Vec<&str> = scenes::all().map(|scene| scene.name).collect();
            return Err(file_error(
                subject,
                format!("there is no such file, and the screens are {}", names.join(", ")),
            )
            .into());
        }
        None => {
            let start_screen = inputs::start_screen(subject, Some(seed), arguments.puzzle, &assets)?;
            (App::new(assets, Save::new(0), start_screen, system_info, viewport), 0)
        }
    };
    for switch in &arguments.with {
        let settings = app.cx.account.settings_mut();
        match switch {
            Switch::StrongColors => settings.strong_colors = true,
            Switch::Badges => settings.badges = true,
            Switch::HighContrast => settings.high_contrast = true,
            Switch::TapButtons => settings.tap_buttons = true,
        }
        app.advance(Duration::ZERO);
    }
    scenes::run(&mut app, Duration::from_millis(after.unwrap_or(wait).into()));
    Ok(app)
}

fn is_a_word(subject: &Path) -> bool {
    subject.to_string_lossy().bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-')
}

fn language(code: &str) -> std::result::Result<Language, String> {
    Language::of_tag(code)
        .ok_or_else(|| format!("expected one of {}", Language::NAMED.map(|(code, _)| code).join(", ")))
}
