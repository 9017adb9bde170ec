//! The profiler's overlay. It shows the timings of earlier frames, and never requests a frame itself. It has
//! an edge of the window to itself, so that it covers no button.

mod graph;

use crate::engine::profile::{Frame, ProfileScope, Profiler};
use crate::engine::{FrameStats, Insets, Rect, TextStyle, Tint, View};
use crate::navigation::Context;
use crate::resources::Art;
use crate::ui::{Painter, Viewport, palette};
use glam::{Vec2, vec2};

const SIZE: Vec2 = vec2(1080.0, 740.0);
const MARGIN: f32 = 16.0;
const WIDTH: f32 = SIZE.x - 2.0 * MARGIN;
const LINE: f32 = 36.0;
const GRAPH: Rect = Rect::new(MARGIN, 52.0, WIDTH, 170.0);
/// The middle of the first line of each section.
const PACE_Y: f32 = 26.0;
const PARTS_Y: f32 = 248.0;
const WORST_Y: f32 = 404.0;
const COUNTS_Y: f32 = 636.0;
const TEXT: TextStyle = TextStyle::new(32.0, Tint::WHITE).left().within(WIDTH);
const SMALL_TEXT: TextStyle = TextStyle { size: 30.0, ..TEXT };
const SOFT_TEXT: TextStyle = TextStyle { fill: Tint::hex(0xc8d0cc), ..SMALL_TEXT };
const GPU_TINT: Tint = Tint::WHITE;
const MEGABYTE: f32 = 1e6;

/// Where the overlay is, in pixels: at the top of a tall window, or at the left of a wide one.
pub fn area(window: Viewport) -> Rect {
    let (view, _, safe) = window.ui_fit();
    let safe = view.rect_to_pixels(safe);
    let room = safe.size() * if window.is_wide() { vec2(0.35, 1.0) } else { vec2(1.0, 0.32) };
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
    // Count these before drawing, so that the overlay's own sprites are not counted.
    let sprites = painter.batch.quads().len();
    painter.batch.begin_overlay();
    // Its table has no room for larger text.
    painter.options.text_scale = 1.0;
    let area = area(window);
    painter.batch.view = View::PIXELS;
    painter.group(area.min, area.size().x / SIZE.x, 1.0, |painter| {
        painter.fill(Art::Solid, Rect { min: Vec2::ZERO, max: SIZE }, Tint::hex(0x141c1c).faded(0.94));
        draw_pace(painter, profiler);
        graph::draw(painter, GRAPH, profiler, cx.frame_period());
        draw_parts(painter, profiler);
        draw_worst_frames(painter, profiler);
        let line = |row: f32| vec2(MARGIN, COUNTS_Y + LINE * row);
        let (FrameStats { draw_calls: calls, overdraw, .. }, (used, pooled)) = (platform_stats.stats, pools);
        painter.text(
            format_args!("draw calls {calls}   sprites {sprites}   overdraw {overdraw:.2}   pools {used} of {pooled}"),
            line(0.0),
            SOFT_TEXT,
        );
        let heap = platform_stats.heap_bytes as f32 / MEGABYTE;
        let textures = platform_stats.stats.gpu_bytes as f32 / MEGABYTE;
        painter.text(format_args!("heap {heap:.1} MB   textures {textures:.1} MB"), line(1.0), SOFT_TEXT);
        painter.paragraph(&platform_stats.gpu, Rect::new(MARGIN, line(1.5).y, WIDTH, LINE * 1.3), SOFT_TEXT);
    });
}

fn draw_pace(painter: &mut Painter, profiler: &Profiler) {
    let (pace, at, style) = (profiler.pace(), vec2(MARGIN, PACE_Y), TextStyle { size: 36.0, ..TEXT });
    match pace.frames_a_second {
        Some(rate) => painter.text(format_args!("{rate:.0} fps"), at, style),
        None => painter.text("- fps", at, style),
    }
    painter.text(format_args!("median {:.1} ms", pace.median), at + vec2(160.0, 0.0), TEXT.within(280.0));
    let dropped = format_args!("dropped {}, since launch {}", pace.dropped, profiler.dropped_since_launch());
    painter.text(dropped, at + vec2(WIDTH, 0.0), TEXT.right().within(590.0));
}

/// The mean and worst time of each part, in three columns. It is also the graph's key.
fn draw_parts(painter: &mut Painter, profiler: &Profiler) {
    const ROWS: usize = 4;
    let mut cell = |index: usize, fill, name, [mean, worst]: [&dyn std::fmt::Display; 2]| {
        let at = vec2(MARGIN + 358.0 * (index / ROWS) as f32, PARTS_Y + LINE * (index % ROWS) as f32);
        let style = TextStyle { fill, ..SMALL_TEXT };
        painter.text(name, at, style.within(145.0));
        painter.text(format_args!("{mean:.1}"), at + vec2(230.0, 0.0), style.right().within(80.0));
        painter.text(format_args!("{worst:.1}"), at + vec2(328.0, 0.0), style.right().within(88.0));
    };
    cell(0, SOFT_TEXT.fill, "ms", [&format_args!("mean"), &format_args!("worst")]);
    let mut part_cell = |index, fill, name, time: &dyn Fn(&Frame) -> Option<f32>| {
        let times = profiler.frames().filter_map(time);
        let (count, sum, worst) =
            times.fold((0.0, 0.0, 0.0), |(count, sum, worst), time| (count + 1.0, sum + time, time.max(worst)));
        let mean = sum / count;
        cell(index, fill, name, if count > 0.0 { [&mean, &worst] } else { [&"-", &"-"] });
    };
    for part in ProfileScope::ALL {
        part_cell(1 + part as usize, tint(part), part.name(), &|frame| Some(frame.time(part)));
    }
    part_cell(1 + ProfileScope::ALL.len(), GPU_TINT, "gpu", &|frame| frame.gpu);
}

/// Two lines for each: its time, the part to blame and the screen, and then what happened in it.
fn draw_worst_frames(painter: &mut Painter, profiler: &Profiler) {
    let Some(latest) = profiler.frames().next_back() else { return };
    for (index, (frame, _)) in profiler.worst_frames().into_iter().enumerate() {
        let at = |x: f32, row: f32| vec2(MARGIN + x, WORST_Y + (LINE * 2.0 + 4.0) * index as f32 + LINE * row);
        painter.fill(Art::Solid, Rect::new(MARGIN, at(0.0, -0.6).y, WIDTH, 3.0), Tint::WHITE.faded(0.2));
        painter.text(format_args!("{}", index + 1), at(0.0, 0.0), TEXT);
        painter.text(format_args!("{:.0} ms", frame.total()), at(44.0, 0.0), TEXT.within(140.0));
        let (cause, style) = (frame.cause, TextStyle { fill: tint(frame.cause), ..TEXT.within(290.0) });
        painter.text(format_args!("{} {:.0} ms", cause.name(), frame.time(cause)), at(200.0, 0.0), style);
        painter.text(frame.screen, at(510.0, 0.0), TEXT.within(350.0));
        let age = latest.shown_at.saturating_sub(frame.shown_at).as_secs();
        painter.text(format_args!("{age} s ago"), at(WIDTH, 0.0), TEXT.right().within(170.0));
        let marks = match cause {
            _ if !frame.marks.is_empty() => frame.marks.as_str(),
            ProfileScope::Submit => "waiting for the GPU or the screen",
            ProfileScope::Outside => "the system had the time",
            _ => "",
        };
        painter.text(marks, at(44.0, 1.0), SOFT_TEXT.within(WIDTH - 44.0));
    }
}

fn tint(part: ProfileScope) -> Tint {
    match part {
        ProfileScope::Submit => Tint::hex(0x7c9cff),
        ProfileScope::Outside => Tint::hex(0x98a0a0),
        ProfileScope::Quads => Tint::hex(0xd8b898),
        ProfileScope::Saving => Tint::hex(0xff6450),
        ProfileScope::Sound => palette::PORTALS[6],
        _ => palette::PORTALS[part as usize],
    }
}
