//! The scene of `src/app/bench/swarm.rs`, in macroquad. It prints what `benches/sprites.rs` prints.
//! Usage: macroquad-swarm SPRITE.png COUNT

use macroquad::prelude::*;
use std::time::{Duration, Instant};

const ROOM: Vec2 = vec2(540.0, 1170.0);
const WIDTH: f32 = 32.0;
const STEP: f32 = 1.0 / 60.0;
const WARM_UP: usize = 20;
const FRAMES: usize = 200;

struct Fly {
    at: Vec2,
    velocity: Vec2,
    angle: f32,
    spin: f32,
}

fn fly(index: usize) -> Fly {
    let share = |step: f64| (index as f64 * step).fract() as f32;
    let (at, heading) =
        (vec2(share(0.754_877_666), share(0.569_840_291)), vec2(share(0.414_213_562), share(0.732_050_808)));
    Fly { at: at * ROOM, velocity: (heading - 0.5) * 400.0, angle: 0.0, spin: share(0.618_033_989) * 6.0 - 3.0 }
}

fn window() -> Conf {
    Conf { window_width: 64, window_height: 64, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let file = std::fs::read(std::env::args().nth(1).expect("a sprite is named")).expect("the sprite can be read");
    let sprite = Texture2D::from_file_with_format(&file, Some(ImageFormat::Png));
    // Like ours it draws off the screen, so that neither pays for a copy to the display.
    let target = Some(render_target(ROOM.x as u32, ROOM.y as u32));
    let camera = Camera2D { render_target: target, ..Camera2D::from_display_rect(Rect::new(0.0, 0.0, ROOM.x, ROOM.y)) };
    let count: usize = std::env::args().nth(2).and_then(|count| count.parse().ok()).expect("a count is given");
    let (mut flies, mut batching, mut whole): (Vec<Fly>, _, _) =
        ((0..count).map(fly).collect(), Vec::new(), Vec::new());
    for _ in 0..WARM_UP + FRAMES {
        set_camera(&camera);
        let started = Instant::now();
        clear_background(GREEN);
        let cleared = Instant::now();
        for fly in &mut flies {
            fly.at += fly.velocity * STEP;
            fly.angle += fly.spin * STEP;
            fly.velocity = Vec2::select(fly.at.cmplt(Vec2::ZERO) | fly.at.cmpgt(ROOM), -fly.velocity, fly.velocity);
        }
        for fly in &flies {
            let params =
                DrawTextureParams { dest_size: Some(Vec2::splat(WIDTH)), rotation: fly.angle, ..Default::default() };
            draw_texture_ex(&sprite, fly.at.x - WIDTH / 2.0, fly.at.y - WIDTH / 2.0, WHITE, params);
        }
        batching.push(cleared.elapsed());
        // SAFETY: nothing else holds macroquad's context, and this is its thread.
        unsafe {
            get_internal_gl().flush();
            miniquad::gl::glFinish();
        }
        whole.push(started.elapsed());
        next_frame().await;
    }
    println!("{count} {:.1} {:.2}", median(batching) * 1e9 / count as f64, median(whole) * 1e3);
}

fn median(mut times: Vec<Duration>) -> f64 {
    times[WARM_UP..].sort();
    times[WARM_UP + FRAMES / 2].as_secs_f64()
}
