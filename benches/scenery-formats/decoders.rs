//! The code that the game would need to load each format. Built as a `cdylib` with and without a feature, it shows how
//! much that format's decoder adds.

use std::hint::black_box;

pub fn inflate(packed: &[u8]) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec(packed).unwrap()
}

#[cfg(feature = "svg")]
pub mod svg {
    use resvg::tiny_skia::{Pixmap, Transform};
    use resvg::usvg::Tree;

    pub fn parse(svg: &[u8]) -> Tree {
        Tree::from_data(svg, &Default::default(), &Default::default()).unwrap()
    }

    pub fn draw(tree: &Tree, transform: Transform, [width, height]: [u32; 2]) -> Vec<u8> {
        let mut pixmap = Pixmap::new(width, height).unwrap();
        resvg::render(tree, transform, &mut pixmap.as_mut());
        pixmap.take()
    }
}

/// The picture's texels, premultiplied.
#[cfg(feature = "webp")]
pub fn decode_webp(webp: &[u8]) -> Vec<u8> {
    let mut decoder = image_webp::WebPDecoder::new(std::io::Cursor::new(webp)).unwrap();
    let mut bytes = vec![0; decoder.output_buffer_size().unwrap()];
    decoder.read_image(&mut bytes).unwrap();
    if !decoder.has_alpha() {
        return bytes.as_chunks().0.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect();
    }
    for [color @ .., alpha] in bytes.as_chunks_mut::<4>().0 {
        *color = color.map(|channel| ((u16::from(channel) * u16::from(*alpha) + 127) / 255) as u8);
    }
    bytes
}

/// Keeps the linker from dropping the decoders. It is never called.
#[unsafe(no_mangle)]
extern "C" fn keep_decoders() {
    let bytes = black_box(inflate(black_box(&[])));
    #[cfg(feature = "svg")]
    black_box(svg::draw(&svg::parse(&bytes), black_box(Default::default()), black_box([1, 1])));
    #[cfg(feature = "webp")]
    black_box(decode_webp(&bytes));
    black_box(bytes);
}
