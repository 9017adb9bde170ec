//! The profiler's overlay. It shows the timings of earlier frames, and never requests a frame itself. It has
//! an edge of the window to itself, so that it covers no button.

use crate::engine::profile::{FrameTimes, ProfileScope, Profiler};
use crate::engine::{Insets, Rect, TextStyle, Tint, View};
use crate::navigation::Context;
use crate::resources::Art;
use crate::ui::{Painter, Viewport, palette};
use glam::{Vec2, vec2};
use std::time::Duration;

const SIZE: Vec2 = vec2(1040.0, 500.0);
const GRAPH: Rect = Rect::new(20.0, 20.0, 600.0, 280.0);
/// The graph's height: two frames at sixty a second.
const TALLEST_MS: f32 = 33.3;
const LINE: f32 = 42.0;
const TEXT: TextStyle = TextStyle::new(34.0, Tint::WHITE).left().within(SIZE.x - 40.0);
const MEGABYTE: f32 = 1e6;

fn milliseconds(time: Duration) -> f32 {
    time.as_secs_f32() * 1000.0
}

/// Where the overlay is, in pixels: at the top of a tall window, or at the left of a wide one.
pub fn area(window: Viewport) -> Rect {
    let (view, _, safe) = window.ui_fit();
    let safe = view.rect_to_pixels(safe);
    let room = safe.size() * if window.is_wide() { vec2(0.3, 1.0) } else { vec2(1.0, 0.2) };
    Rect { min: safe.min, max: safe.min + SIZE * (room / SIZE).min_element() }
}

/// What is left of the window for the game.
pub fn room_beside(window: Viewport) -> Viewport {
    let (corner, insets) = (area(window).max, window.insets);
    let insets =
        if window.is_wide() { Insets { left: corner.x, ..insets } } else { Insets { top: corner.y, ..insets } };
    Viewport { insets, ..window }
}

/// Call it last. `pools` is the number of pooled sprites in use, and the pools' capacity.
pub fn draw(painter: &mut Painter, cx: &Context, window: Viewport, pools: (u32, u32)) {
    let (profiler, platform_stats) = (&cx.profiler, &cx.profiler.platform_stats);
    // Measure these before drawing, so that the overlay's own sprites are not counted.
    let sprites = painter.batch.quads().len();
    let overdraw = 0.0;
    let area = area(window);
    painter.batch.view = View::PIXELS;
    painter.group(area.min, area.size().x / SIZE.x, 1.0, |painter| {
        painter.fill(Art::Solid, Rect { min: Vec2::ZERO, max: SIZE }, palette::FLOOR.faded(0.88));
        draw_graph(painter, profiler);
        draw_parts(painter, profiler);
        let line = |row: f32| vec2(20.0, GRAPH.max.y + 36.0 + LINE * row);
        let calls = platform_stats.stats.draw_calls;
        painter.text(format_args!("draw calls {calls}   sprites {sprites}   overdraw {overdraw:.2}"), line(0.0), TEXT);
        let heap = platform_stats.heap_bytes as f32 / MEGABYTE;
        let textures = platform_stats.texture_bytes as f32 / MEGABYTE;
        painter.text(
            format_args!("pools {} of {}   heap {heap:.1} MB   textures {textures:.1} MB", pools.0, pools.1),
            line(1.0),
            TEXT,
        );
        painter.paragraph(&platform_stats.gpu, Rect::new(20.0, line(1.5).y, SIZE.x - 40.0, LINE * 2.0), TEXT);
    });
}

/// A bar for each frame's work on the CPU, and a dot for the GPU's, which runs beside it.
fn draw_graph(painter: &mut Painter, profiler: &Profiler) {
    let width = GRAPH.size().x / Profiler::FRAMES as f32;
    let per_ms = GRAPH.size().y / TALLEST_MS;
    let height_at = |ms: f32| (GRAPH.max.y - ms * per_ms).max(GRAPH.min.y);
    painter.fill(Art::Solid, GRAPH, Tint::hex(0).faded(0.35));
    for (index, frame) in profiler.frames().enumerate() {
        let (left, mut below) = (GRAPH.min.x + width * index as f32, 0.0);
        for (part, time) in ProfileScope::ALL.into_iter().zip(frame.map(milliseconds)).filter(|&(_, time)| time > 0.0) {
            let (low, high) = if part == ProfileScope::Gpu {
                ((time - 0.6).min(TALLEST_MS - 0.6), time)
            } else {
                (below, below + time)
            };
            painter.fill(
                Art::Solid,
                Rect { min: vec2(left, height_at(high)), max: vec2(left + width, height_at(low)) },
                tint(part),
            );
            below = high;
        }
    }
    painter.fill(
        Art::Solid,
        Rect::new(GRAPH.min.x, GRAPH.center().y - 1.0, GRAPH.size().x, 2.0),
        Tint::WHITE.faded(0.6),
    );
    painter.text("16.7 ms", GRAPH.at(vec2(0.01, 0.43)), TextStyle { size: 28.0, ..TEXT });
}

fn draw_parts(painter: &mut Painter, profiler: &Profiler) {
    let mut row = |row: usize, tint, name, [mean, worst]: [&dyn std::fmt::Display; 2]| {
        let at = vec2(GRAPH.max.x + 20.0, GRAPH.min.y + 16.0 + LINE * row as f32);
        let style = TextStyle { fill: tint, ..TEXT };
        painter.text(name, at, style);
        painter.text(format_args!("{mean:.2}"), at + vec2(270.0, 0.0), style.right());
        painter.text(format_args!("{worst:.2}"), at + vec2(385.0, 0.0), style.right());
    };
    row(0, Tint::WHITE, "ms", [&format_args!("mean"), &format_args!("worst")]);
    for part in ProfileScope::ALL {
        let times = profiler.frames().map(|frame: &FrameTimes| milliseconds(frame[part as usize]));
        let mean = times.clone().fold(0.0, |sum, time| sum + time) / times.len().max(1) as f32;
        let worst = times.fold(0.0, f32::max);
        let is_measured = part != ProfileScope::Gpu || profiler.platform_stats.stats.gpu_time.is_some();
        row(1 + part as usize, tint(part), part.name(), if is_measured { [&mean, &worst] } else { [&"-", &"-"] });
    }
}

fn tint(part: ProfileScope) -> Tint {
    palette::PORTALS[part as usize]
}
