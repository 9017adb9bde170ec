//! `measure GARDEN OUTPUT` prints the size, load time, memory and error of a garden in each format, and writes its
//! largest picture to the folder `OUTPUT` as each format shows it.

// The game's own files are compiled here, and this is where they look for `Texel`.
extern crate self as hedgerow;
mod engine {
    pub mod assets {
        pub type Texel = [u8; 4];
    }
}

#[allow(dead_code)]
#[path = "../../src/engine/assets/baked_frame.rs"]
mod baked_frame;
mod formats;
mod garden;
#[path = "../../src/bake/palette.rs"]
mod palette;
#[path = "../../src/engine/assets/shrink.rs"]
mod shrink;

use cpu_time::ThreadTime;
use engine::assets::Texel;
use formats::{Format, deflate};
use garden::Picture;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Group, Node};
use scenery_formats::svg;
use std::hint::black_box;
use std::path::{Path, PathBuf};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SCREEN_WIDTHS: [f32; 2] = [720.0, 1080.0];
const ROUNDS: usize = 7;

fn main() {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, output] = &arguments[..] else { panic!("usage: measure GARDEN OUTPUT") };
    let pictures = garden::read(folder);
    let shown = pictures.iter().filter_map(|picture| picture.size_on(1080.0)).count();
    println!("{} pictures, of which the finished garden shows {shown}", pictures.len());
    for format in Format::ALL {
        let packed: Vec<_> = pictures.iter().map(|picture| format.pack(picture)).collect();
        let bytes: usize = packed.iter().map(Vec::len).sum();
        println!("{format:?}: {bytes} bytes, and {} for five gardens", 5 * bytes);
        print_error(format, &pictures, &packed, output);
        SCREEN_WIDTHS.iter().for_each(|&width| print_loading(format, &pictures, &packed, width));
    }
    let joined: String = pictures.iter().map(|picture| &*picture.svg).collect();
    println!("Svg deflated as one file: {} bytes, from {}", deflate(joined.as_bytes()).len(), joined.len());
    SCREEN_WIDTHS.iter().for_each(|&width| print_slices(&pictures, width));
}

/// Over the channels of every texel that is not clear in both pictures.
fn print_error(format: Format, pictures: &[Picture], packed: &[Vec<u8>], output: &Path) {
    let largest = pictures.iter().max_by_key(|picture| picture.texels.len()).unwrap();
    let (mut squares, mut count, mut worst) = (0.0, 0.0, 0);
    for (picture, packed) in pictures.iter().zip(packed) {
        let shown = format.shown(packed, picture);
        for (shown, exact) in shown.iter().zip(&picture.texels).filter(|(shown, exact)| shown[3] | exact[3] > 0) {
            for error in (0..4).map(|channel| shown[channel].abs_diff(exact[channel])) {
                (squares, count, worst) = (squares + f64::from(error).powi(2), count + 1.0, worst.max(error));
            }
        }
        if picture.name == largest.name {
            let mut ppm = format!("P6 {} {} 255\n", picture.size.x, picture.size.y).into_bytes();
            let on_white = |&[color @ .., alpha]: &Texel| color.map(|channel| channel.saturating_add(u8::MAX - alpha));
            ppm.extend(shown.iter().flat_map(on_white));
            std::fs::write(output.join(format!("{format:?}.ppm")), ppm).unwrap();
        }
    }
    println!("  error out of 255: {:.1} RMS, {worst} at worst", (squares / count).sqrt());
}

/// Each picture is loaded and dropped before the next, as if it had been uploaded.
fn print_loading(format: Format, pictures: &[Picture], packed: &[Vec<u8>], width: f32) {
    let (mut total, mut slowest, mut heap, mut gpu) = (0.0, (0.0, ""), 0, 0);
    for (picture, packed) in pictures.iter().zip(packed) {
        let Some(size) = picture.size_on(width) else { continue };
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        gpu += format.load(packed, picture, size).len();
        heap = heap.max(HEAP.peak_usage() - before);
        let time = best_ms(|| drop(black_box(format.load(packed, picture, size))));
        total += time;
        if time > slowest.0 {
            slowest = (time, &picture.name);
        }
    }
    let (slowest, name) = slowest;
    println!("  {width:4} wide: {total:.1} ms, slowest {slowest:.1} ms ({name}), heap {heap} bytes, GPU {gpu} bytes");
}

/// How finely a loader with no thread could spread the drawing over frames.
fn print_slices(pictures: &[Picture], width: f32) {
    let (mut times, mut parsing) = (Vec::new(), 0.0_f64);
    for picture in pictures {
        let Some(size) = picture.size_on(width) else { continue };
        parsing = parsing.max(best_ms(|| drop(black_box(svg::parse(picture.svg.as_bytes())))));
        let (tree, mut slices) = (svg::parse(picture.svg.as_bytes()), Vec::new());
        list_slices(tree.root(), picture.fit(size), &mut slices);
        let [mut once, mut scratch] = [(); 2].map(|()| Pixmap::new(size.x, size.y).unwrap());
        for (node, transform) in slices {
            resvg::render_node(node, transform, &mut once.as_mut());
            times.push((best_ms(|| _ = resvg::render_node(node, transform, &mut scratch.as_mut())), &picture.name));
        }
        let whole = svg::draw(&tree, picture.fit(size), size.into());
        let differing = whole.iter().zip(once.data()).filter(|(whole, sliced)| whole.abs_diff(**sliced) > 2).count();
        assert!(differing < whole.len() / 1000, "{} looks different when drawn in slices", picture.name);
    }
    times.sort_by(|one, other| other.0.total_cmp(&one.0));
    let (count, over) = (times.len(), times.partition_point(|&(time, _)| time > 1.0));
    println!("Svg in slices, {width} wide: slowest parse {parsing:.1} ms; {over} of {count} nodes take over 1 ms");
    times.iter().take(3).for_each(|(time, name)| println!("  {time:.1} ms in {name}"));
}

/// The nodes that can be drawn one by one. A group with a blur, a clip or an opacity has to be drawn whole. So does one
/// that holds a level or upright line, because `render_node` skips a node whose bounds have no area.
fn list_slices<'a>(group: &'a Group, transform: Transform, slices: &mut Vec<(&'a Node, Transform)>) {
    let transform = transform.pre_concat(group.transform());
    let has_area = |node: &Node| node.abs_layer_bounding_box().is_some();
    for node in group.children() {
        match (node, node.abs_layer_bounding_box()) {
            (Node::Group(inner), _) if !inner.should_isolate() && inner.children().iter().all(has_area) => {
                list_slices(inner, transform, slices)
            }
            // `render_node` moves a node's corner to the origin, which this undoes.
            (_, Some(bounds)) => slices.push((node, transform.pre_translate(bounds.x(), bounds.y()))),
            (_, None) => {}
        }
    }
}

/// The least CPU time of several rounds, which is the one that other programs disturbed least.
fn best_ms(mut work: impl FnMut()) -> f64 {
    let times = (0..ROUNDS).map(|_| {
        let start = ThreadTime::now();
        work();
        start.elapsed().as_secs_f64() * 1e3
    });
    times.fold(f64::MAX, f64::min)
}
