//! Moving, turning sprites. For each count it prints the median nanoseconds to move one, batch it and find its texels, and the median
//! milliseconds for the whole frame. `benches/beside-macroquad` sets that beside a peer.
//! Usage: cargo bench --bench sprites [-- COUNT]

use glam::{UVec2, uvec2};
use hedgerow::app::bench::Swarm;
use hedgerow::engine::assets::{BuiltIn, Patch};
use hedgerow::engine::gpu::Offscreen;
use hedgerow::engine::{Batch, DrawList, LoadBudget, PageStore};
use hedgerow::resources::Assets;
use std::time::{Duration, Instant};

const WARM_UP: usize = 20;
const FRAMES: usize = 200;

struct NoPages;

impl PageStore for NoPages {
    fn allocate(&mut self, _: u32, _: u32) {}

    fn write(&mut self, _: u8, _: UVec2, _: &Patch) {}
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (loaded, size) = (Assets::load(&BuiltIn)?, uvec2(540, 1170));
    let mut gpu = Offscreen::new(&loaded.images)?;
    eprintln!("{}", gpu.describe());
    let mut list = DrawList::new(loaded.images.clone());
    let given = std::env::args().find_map(|argument| argument.parse().ok());
    for count in given.map_or(vec![1_000, 10_000], |count| vec![count]) {
        let (mut swarm, mut batch) = (Swarm::new(count, &loaded.assets, size), Batch::with_capacity(count));
        let (mut batching, mut whole) = (Vec::new(), Vec::new());
        for _ in 0..WARM_UP + FRAMES {
            let started = Instant::now();
            swarm.fly();
            swarm.draw(&mut batch);
            let batched = started.elapsed();
            list.build(&batch, (size, size), LoadBudget::Slice, &mut NoPages);
            batching.push(started.elapsed());
            // The renderer has a list of its own, so this one's work is left out of `whole`.
            let drawing = Instant::now();
            gpu.time(&batch, size, Default::default())?;
            whole.push(batched + drawing.elapsed());
        }
        println!("{count} {:.1} {:.2}", median(batching) * 1e9 / count as f64, median(whole) * 1e3);
    }
    Ok(())
}

fn median(mut times: Vec<Duration>) -> f64 {
    times[WARM_UP..].sort();
    times[WARM_UP + FRAMES / 2].as_secs_f64()
}
