//! The overlay's graph: a bar for each frame, in the colours of its parts, and a dot for the GPU's time.

use super::{GPU_TINT, SMALL_TEXT, tint};
use crate::engine::profile::{Pace, ProfileScope, Profiler};
use crate::engine::{Rect, Tint};
use crate::resources::Art;
use crate::ui::{Painter, palette};
use glam::vec2;
use std::time::Duration;

/// The room at the left for the scale's numbers.
const GUTTER: f32 = 80.0;
const SMALLEST_SCALE: f32 = 25.0;

/// The milliseconds at the top of the graph. It changes by doubling, so that it holds still. It leaves room over a usual
/// frame, and a long stall goes off the top rather than flattening the rest.
fn scale(pace: Pace) -> f32 {
    let wanted = pace.worst.clamp(pace.median * 1.25, pace.median * 4.0);
    SMALLEST_SCALE * ((wanted / SMALLEST_SCALE).ceil() as u32).min(1 << 16).next_power_of_two() as f32
}

/// A green line is drawn at `period`, which is how long a frame should take.
pub fn draw(painter: &mut Painter, area: Rect, profiler: &Profiler, period: Duration) {
    let plot = Rect { min: area.min + vec2(GUTTER, 0.0), ..area };
    let (top, width) = (scale(profiler.pace()), plot.size().x / Profiler::FRAMES as f32);
    let y_at = |ms: f32| plot.max.y - plot.size().y * (ms / top).min(1.0);
    let x_at = |age: usize| plot.max.x - width * (age + 1) as f32;
    let rule = |painter: &mut Painter, ms: f32, tint| {
        painter.fill(Art::Solid, Rect::new(plot.min.x, y_at(ms) - 1.5, plot.size().x, 3.0), tint);
    };
    painter.fill(Art::Solid, plot, Tint::hex(0).faded(0.45));
    for ms in [top, top / 2.0, 0.0] {
        rule(painter, ms, Tint::WHITE.faded(0.2));
        let y = y_at(ms).clamp(plot.min.y + 10.0, plot.max.y - 10.0);
        painter.text(format_args!("{ms}"), vec2(plot.min.x - 10.0, y), SMALL_TEXT.right().within(GUTTER - 10.0));
    }
    for (age, frame) in profiler.frames().rev().enumerate() {
        let (left, mut sum, mut bottom) = (x_at(age), 0.0, plot.max.y);
        for part in ProfileScope::ALL {
            sum += frame.time(part);
            // A part that is too thin to see goes to the next, which saves most of the quads.
            if bottom - y_at(sum) >= 1.0 {
                painter.fill(Art::Solid, Rect::new(left, y_at(sum), width, bottom - y_at(sum)), tint(part));
                bottom = y_at(sum);
            }
        }
        if let Some(gpu) = frame.gpu {
            painter.fill(Art::Solid, Rect::new(left, y_at(gpu) - 2.0, width * 0.6, 4.0), GPU_TINT);
        }
    }
    let period = period.as_secs_f32() * 1000.0;
    if period <= top {
        rule(painter, period, Tint::hex(0x30e060));
    }
    let worst = profiler.worst_frames();
    for (rank, &(frame, age)) in (1..).zip(&worst).filter(|(_, (_, age))| *age < Profiler::FRAMES) {
        let at = vec2(x_at(age) - 4.0, y_at(frame.total()).clamp(plot.min.y + 16.0, plot.max.y - 16.0));
        painter.text(format_args!("{rank}"), at, SMALL_TEXT.right().outlined(palette::FLOOR));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_follows_the_frames_but_not_one_long_stall() {
        let paces = [(0.0, 0.0), (16.7, 18.0), (43.0, 46.0), (43.0, 150.0), (43.0, 9000.0), (300.0, 310.0)];
        let scales = paces.map(|(median, worst)| scale(Pace { frames_a_second: None, median, worst, dropped: 0 }));
        assert_eq!(scales, [25.0, 25.0, 100.0, 200.0, 200.0, 400.0]);
    }
}
