//! Moving, turning sprites. For each count it prints the median nanoseconds to move and batch one, and the median
//! milliseconds for the whole frame. `benches/beside-macroquad` sets that beside a peer.

use glam::uvec2;
use hedgerow::app::bench::Swarm;
use hedgerow::engine::Batch;
use hedgerow::engine::assets::BuiltIn;
use hedgerow::engine::gpu::Offscreen;
use hedgerow::resources::Assets;
use std::time::{Duration, Instant};

const WARM_UP: usize = 20;
const FRAMES: usize = 200;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (loaded, size) = (Assets::load(&BuiltIn)?, uvec2(540, 1170));
    let mut gpu = Offscreen::new(&loaded.images)?;
    eprintln!("{}", gpu.describe());
    for count in [1_000, 10_000] {
        let (mut swarm, mut batch) = (Swarm::new(count, &loaded.assets, size), Batch::with_capacity(count));
        let (mut batching, mut whole) = (Vec::new(), Vec::new());
        for _ in 0..WARM_UP + FRAMES {
            let started = Instant::now();
            swarm.fly();
            swarm.draw(&mut batch);
            batching.push(started.elapsed());
            gpu.time(&batch, size)?;
            whole.push(started.elapsed());
        }
        println!("{count} {:.1} {:.2}", median(batching) * 1e9 / count as f64, median(whole) * 1e3);
    }
    Ok(())
}

fn median(mut times: Vec<Duration>) -> f64 {
    times[WARM_UP..].sort();
    times[WARM_UP + FRAMES / 2].as_secs_f64()
}
