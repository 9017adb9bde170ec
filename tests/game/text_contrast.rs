//! Every line of text on every screen, against WCAG's level AA, measured on what the GPU draws.

use crate::color_vision::{contrast, linear};
use crate::player::*;
use glam::{UVec2, Vec3, uvec2};
use hedgerow::app::scenes;
use hedgerow::engine::gpu::{DrawOptions, Offscreen};
use hedgerow::engine::{Batch, Quad, Rect};
use hedgerow::navigation::SystemInfo;
use hedgerow::ui::{Node, TextLine, Viewport};
use image::Rgb;
use std::time::Duration;

/// WCAG asks only 3 to 1 of large text, but all of it is held to this.
const LEAST_CONTRAST: f32 = 4.5;
const SIZE: UVec2 = uvec2(450, 800);

/// The premultiplied colours of a line's letters and of their outline, which is drawn just before them.
fn inks(quads: &[Quad], line: &TextLine) -> Option<([u8; 4], Option<[u8; 4]>)> {
    let ink = |quad: &Quad| quad.ink().filter(|_| line.area.grown(1.0).contains(quad.bounds().center()));
    let last = quads.iter().rposition(|quad| ink(quad).is_some())?;
    let (fill, edge) = ink(&quads[last])?;
    let before = quads[..last].iter().rev().take(2 * line.text.chars().count()).take_while(|quad| quad.ink().is_some());
    Some((fill, before.filter_map(ink).find(|&(_, other)| other < edge).map(|(outline, _)| outline)))
}

fn over(ink: [u8; 4], ground: Rgb<u8>) -> Rgb<u8> {
    let through = |channel: usize| (u16::from(ground[channel]) * u16::from(255 - ink[3]) / 255) as u8;
    Rgb([0, 1, 2].map(|channel| ink[channel].saturating_add(through(channel))))
}

/// Letters cover under half of a line's box, so this far through its pixels, from the most like them, is the ground.
fn ground(pixel: impl Fn(u32, u32) -> Rgb<u8>, area: Rect, fill: Vec3) -> Rgb<u8> {
    let (min, max) = (area.min.floor().as_uvec2(), area.max.ceil().as_uvec2());
    let mut pixels: Vec<_> =
        (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y))).map(|(x, y)| pixel(x, y)).collect();
    pixels.sort_by_cached_key(|&pixel| (contrast(linear(pixel), fill) * 1000.0) as u32);
    pixels[pixels.len() * 3 / 4]
}

/// False for a line that has scrolled out of its list, off the screen, or under a button.
fn is_in_view(line: &TextLine, node: &Node, all: &[Node]) -> bool {
    let is_covered = all.iter().any(|other| !other.scrolls && other.area.overlap(line.area).is_some());
    let is_on_screen = line.area.min.min_element() >= 0.0 && line.area.max.cmple(SIZE.as_vec2()).all();
    is_on_screen && (!node.scrolls || node.area.contains(line.area.center()) && !is_covered)
}

#[test]
fn all_text_has_the_contrast_that_wcag_asks_for() {
    let (mut gpu, mut batch) = (Offscreen::new(&LOADED.images).unwrap(), Batch::with_capacity(0));
    let (mut faint, mut count, mut least) = (Vec::new(), 0, f32::MAX);
    for scene in scenes::all() {
        let mut app = scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(SIZE));
        scenes::run(&mut app, Duration::from_secs(3));
        if app.showing::<hedgerow::views::Ending>().is_some() {
            // A chest covers the score until it has gone back to its place.
            scenes::run(&mut app, Duration::from_secs(2));
        }
        app.draw(&mut batch);
        let picture = gpu.draw(&batch, SIZE, DrawOptions::default()).unwrap().0;
        let pixel = |x: u32, y: u32| {
            let channels = picture.get_pixel(x.min(SIZE.x - 1), y.min(SIZE.y - 1)).0;
            Rgb([channels[0], channels[1], channels[2]])
        };
        let nodes = app.nodes();
        for node in &nodes {
            for line in node.lines.iter().filter(|line| is_in_view(line, node, &nodes)) {
                let Some((fill, outline)) = inks(batch.quads(), line) else { continue };
                let area = line.area.grown(line.area.size().y * 0.15);
                let ground = ground(pixel, area, linear(over(fill, Rgb([128; 3]))));
                // WCAG takes an outline to be the background of its letters.
                let ground = outline.map_or(ground, |outline| over(outline, ground));
                let ratio = contrast(linear(over(fill, ground)), linear(ground));
                (count, least) = (count + 1, least.min(ratio));
                if ratio < LEAST_CONTRAST {
                    faint.push(format!(
                        "{}: {:?} has {ratio:.1}, {fill:02x?} on {:02x?}",
                        scene.name, line.text, ground.0
                    ));
                }
            }
        }
    }
    println!("{count} lines, of which the faintest has {least:.1}");
    assert!(count > 800 && faint.is_empty(), "of {count} lines:\n{}", faint.join("\n"));
}
