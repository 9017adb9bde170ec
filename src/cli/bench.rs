//! `hedgerow bench`: runs the benchmark scenes offscreen.

use super::Result;
use super::inputs::{self, Shared};
use glam::UVec2;
use hedgerow::app::bench::Bench;
use hedgerow::engine::gpu::Offscreen;
use hedgerow::platform::CountedHeap;
use hedgerow::resources::Assets;
use hedgerow::ui::Viewport;
use serde_json::Value;
use std::io::{self, Write};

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
    #[arg(long, value_name = "WxH", default_value = "540x1170", value_parser = inputs::size)]
    size: UVec2,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { size, json }: Arguments, shared: &Shared, out: &mut impl Write) -> Result {
    let loaded = Assets::load(&*shared.assets())?;
    let mut gpu = Offscreen::new(&loaded.images)?;
    let mut gpu_bytes = 0;
    let mut bench = Bench::new(loaded.assets, Viewport::plain(size), CountedHeap::allocations);
    while let Some(batch) = bench.next_frame() {
        let stats = gpu.time(batch, size)?;
        gpu_bytes = stats.gpu_bytes.max(gpu_bytes);
        bench.drawn(stats);
    }
    let megabytes = |bytes| bytes as f64 / 1e6;
    log::info!(
        "textures take {:.1} MB, and the heap peaked at {:.1} MB",
        megabytes(gpu_bytes as usize),
        megabytes(CountedHeap::peak_bytes())
    );
    let report = bench.report(&gpu.describe());
    Ok(if json { writeln!(out, "{report}") } else { write_table(&report, out) }?)
}

fn write_table(report: &Value, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "scene    {}", COLUMNS.join("  "))?;
    for (name, scene) in report.as_object().into_iter().flatten() {
        let cells = COLUMNS.map(|key| format!("{:>1$}", scene[key].to_string(), key.len()));
        writeln!(out, "{name:<9}{}", cells.join("  "))?;
    }
    Ok(())
}
