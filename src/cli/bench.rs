//! `hedgerow bench`: runs the benchmark scenes offscreen.

use super::Result;
use super::bench_progress::ProgressLine;
use super::inputs::{self, Shared};
use super::replay::Recording;
use super::trace_file::{trace_output, traced};
use glam::UVec2;
use hedgerow::app::bench::{Bench, PARTS, ScenePlan};
use hedgerow::engine::gpu::Offscreen;
use hedgerow::engine::profile::{ProfileScope, trace};
use hedgerow::platform::CountedHeap;
use hedgerow::resources::Assets;
use hedgerow::ui::Viewport;
use serde_json::Value;
use std::io::{self, Write};
use std::path::PathBuf;

const COLUMNS: [&str; 9] = [
    "frames",
    "sprites",
    "draw_calls",
    "allocations",
    "overdraw",
    "cpu_us_p50",
    "cpu_us_p99",
    "frame_us_p50",
    "frame_us_p99",
];

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only this scene, or any screen that `shot` can draw
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// Watch this replay instead of the scenes
    #[arg(long, value_name = "FILE", conflicts_with = "scene")]
    replay: Option<PathBuf>,
    /// Draw as the battery saver does
    #[arg(long)]
    battery_saver: bool,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "540x1170", value_parser = inputs::size)]
    size: UVec2,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let Arguments { scene, replay, battery_saver, size, json } = arguments;
    let loaded = Assets::load(&*shared.assets())?;
    let mut bench =
        Bench::new(loaded.assets, Viewport::plain(size), CountedHeap::allocations).with_battery_saver(battery_saver);
    if let Some(name) = scene {
        bench = bench.with_only(scene_named(&name)?);
    } else if let Some(path) = replay {
        let recording = Recording::read(&path, shared)?;
        bench = bench.with_only(ScenePlan::replay(move || recording.clone().watch()));
    }
    traced(trace_output(shared)?, || {
        let mut gpu = trace::in_span("start gpu", || Offscreen::new(&loaded.images))?;
        run_scenes(&mut bench, &mut gpu, size)?;
        let report = bench.report(&gpu.describe());
        Ok(if json { writeln!(out, "{report}") } else { write_tables(&report, out) }?)
    })
}

fn scene_named(name: &str) -> Result<ScenePlan> {
    let mut plans = ScenePlan::all();
    let names: Vec<_> = plans.iter().map(|plan| plan.name).collect();
    let place = names.iter().position(|&known| known == name);
    Ok(plans
        .swap_remove(place.ok_or_else(|| format!("there is no scene {name:?}: the scenes are {}", names.join(", ")))?))
}

fn run_scenes(bench: &mut Bench, gpu: &mut Offscreen, size: UVec2) -> Result {
    let (options, mut gpu_bytes, mut line) = (bench.draw_options(), 0, ProgressLine::new());
    while let Some((progress, batch)) = bench.progress().zip(bench.next_frame()) {
        line.show(&progress);
        let stats = ProfileScope::Submit.time(|| gpu.time(batch, size, options))?;
        gpu_bytes = stats.gpu_bytes.max(gpu_bytes);
        bench.drawn(stats, CountedHeap::bytes());
    }
    drop(line);
    let megabytes = |bytes| bytes as f64 / 1e6;
    log::info!(
        "textures take {:.1} MB, and the heap peaked at {:.1} MB",
        megabytes(gpu_bytes as usize),
        megabytes(CountedHeap::peak_bytes())
    );
    Ok(())
}

fn write_tables(report: &Value, out: &mut impl Write) -> io::Result<()> {
    let scenes = || report.as_object().into_iter().flatten();
    let width = scenes().map(|(name, _)| name.len() + 2).fold(9, usize::max);
    writeln!(out, "{:width$}{}", "scene", COLUMNS.join("  "))?;
    for (name, scene) in scenes() {
        let cells = COLUMNS.map(|key| format!("{:>1$}", scene[key].to_string(), key.len()));
        writeln!(out, "{name:width$}{}", cells.join("  "))?;
    }
    writeln!(out, "\n{:width$}{:6}{}", "scene", "", PARTS.map(|part| format!("{:>11}", part.name())).concat())?;
    for (name, scene) in scenes() {
        for (label, key) in [(name.as_str(), "us_p50"), ("", "us_p99"), ("", "us_max")] {
            let cells = PARTS.map(|part| format!("{:>11}", scene["parts"][part.name()][key].to_string()));
            writeln!(out, "{label:width$}{key}{}", cells.concat())?;
        }
    }
    writeln!(out, "\n{:width$}worst_frame          us  cause      marks", "scene")?;
    for (name, scene) in scenes() {
        let [number, time] = ["number", "us"].map(|key| scene["worst_frame"][key].to_string());
        let [cause, marks] = ["cause", "marks"].map(|key| scene["worst_frame"][key].as_str().unwrap_or_default());
        writeln!(out, "{}", format!("{name:width$}{number:>11}{time:>12}  {cause:11}{marks}").trim_end())?;
    }
    Ok(())
}
