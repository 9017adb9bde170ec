//! Golden images. After a change that is meant to alter them, run with `HEDGEROW_BLESS=1` and look at the new ones.

use crate::program::{Desk, OPENGL_ES_3, VULKAN, succeeded};
use image::RgbImage;
use serde_json::Value;

const SCENES: [(&str, &str); 3] = [
    ("play", "cottage.json --size 360x640"),
    ("wide", "burrows.json --size 640x360"),
    ("pause", "pause --size 270x480"),
];
/// Drivers round and filter a little differently. A wrong or missing sprite, even one digit, is far more than this.
const CHANNEL_TOLERANCE: u8 = 24;
const PIXEL_TOLERANCE: usize = 8;

fn differing_pixels(one: &RgbImage, other: &RgbImage) -> usize {
    assert_eq!(one.dimensions(), other.dimensions());
    let differ = |(one, other): &(&image::Rgb<u8>, &image::Rgb<u8>)| {
        (0..3).any(|channel| one[channel].abs_diff(other[channel]) > CHANNEL_TOLERANCE)
    };
    one.pixels().zip(other.pixels()).filter(differ).count()
}

fn check_scenes(environment: &[(&str, &str)], driver: &str, blesses: bool) {
    let desk = Desk::new();
    // A dialog is drawn over level 1, so that too is pinned here.
    for (name, fixture) in [("cottage", "cottage"), ("burrows", "burrows"), ("levels/001", "mill-wheel")] {
        desk.write(&format!("{name}.json"), std::fs::read(format!("tests/data/levels/{fixture}.json")).unwrap());
    }
    for (name, arguments) in SCENES {
        let output = succeeded(
            desk.command(&format!("shot {arguments} --assets . --out shot.png --json"))
                .envs(environment.iter().copied())
                .output()
                .unwrap(),
        );
        assert!(String::from_utf8_lossy(&output.stderr).contains(driver), "{output:?}");
        assert!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["draw_calls"].as_u64().unwrap() <= 3);
        let (drawn, golden) =
            (image::open(desk.path("shot.png")).unwrap().into_rgb8(), format!("tests/data/golden/{name}.png"));
        if blesses {
            drawn.save(&golden).unwrap();
        }
        let differing = differing_pixels(&drawn, &image::open(&golden).unwrap().into_rgb8());
        assert!(differing <= PIXEL_TOLERANCE, "{differing} pixels of `shot {arguments}` differ from {golden}");
    }
}

#[test]
fn vulkan_draws_the_golden_images() {
    check_scenes(&VULKAN, "drawing with vulkan", std::env::var_os("HEDGEROW_BLESS").is_some());
}

#[test]
fn opengl_es_3_draws_the_golden_images() {
    check_scenes(&OPENGL_ES_3, "OpenGL ES 3.0", false);
}
