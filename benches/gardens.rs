//! Times drawing all of each garden's pictures for a screen 720 pixels wide, beside resvg drawing the same SVG files.

use hedgerow::engine::assets::drawing::Drawing;
use resvg::{tiny_skia, usvg};
use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

const SCALE: f32 = std::f32::consts::FRAC_1_SQRT_2;

/// The least of five rounds.
fn time(work: impl Fn()) -> Duration {
    let round = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..5).map(round).min().unwrap_or_default()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for garden in &hedgerow::progress::gardens::GARDENS {
        let (mut ours, mut theirs, mut slowest) = (Duration::ZERO, Duration::ZERO, Duration::ZERO);
        let drawings = Drawing::read_all(fs::read(format!("assets/drawings/{}.bin", garden.id))?.into())?;
        for (name, drawing) in &drawings {
            let svg = fs::read(format!("assets/source/gardens/{}.svg", name.replacen('-', "/", 1)))?;
            let size = (drawing.size.as_vec2() * SCALE).ceil().as_uvec2();
            let own = time(|| drop(black_box(drawing.texels(size))));
            (ours, slowest) = (ours + own, slowest.max(own));
            theirs += time(|| {
                let tree = usvg::Tree::from_data(&svg, &Default::default(), &Default::default());
                if let (Ok(tree), Some(mut pixmap)) = (tree, tiny_skia::Pixmap::new(size.x, size.y)) {
                    let scale = size.x as f32 / tree.size().width();
                    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
                    black_box(pixmap);
                }
            });
        }
        let (count, ratio) = (drawings.len(), ours.div_duration_f32(theirs));
        println!(
            "{}: {count} pictures in {ours:.0?}, {ratio:.2} of resvg's time; the slowest takes {slowest:.0?}",
            garden.id
        );
    }
    Ok(())
}
