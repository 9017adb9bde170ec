//! How a picture is packed in each format, and loaded from it.

use crate::baked_frame::{BakedFrame, FRAMES_CHUNK};
use crate::garden::Picture;
use crate::{Texel, palette, shrink::shrink};
use glam::UVec2;
use scenery_formats::{decode_webp, inflate, svg};
use std::io::Write;
use std::process::{Command, Stdio};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Palette,
    Svg,
    /// Not a candidate: it shows how much of the time goes on blur.
    SvgNoBlur,
    Etc2,
    Webp,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Palette, Self::Svg, Self::SvgNoBlur, Self::Etc2, Self::Webp];

    pub fn pack(self, picture: &Picture) -> Vec<u8> {
        match self {
            Self::Palette => bake(picture),
            Self::Svg => deflate(picture.svg.as_bytes()),
            Self::SvgNoBlur => deflate(picture.svg.replace(" filter=", " unused=").as_bytes()),
            Self::Etc2 => deflate(&encode_etc2(picture)),
            Self::Webp => encode_webp(picture),
        }
    }

    /// The bytes to upload for a copy of `size`. ETC2 blocks cannot be shrunk, so they are always at full size.
    pub fn load(self, packed: &[u8], picture: &Picture, size: UVec2) -> Vec<u8> {
        let shrunk = |texels| shrink(texels, picture.size, size).into_flattened();
        match self {
            Self::Palette => shrunk(BakedFrame::all_in(packed).unwrap().unwrap()[0].unpack(packed).unwrap()),
            Self::Svg | Self::SvgNoBlur => svg::draw(&svg::parse(&inflate(packed)), picture.fit(size), size.into()),
            Self::Etc2 => inflate(packed),
            Self::Webp => shrunk(as_texels(decode_webp(packed))),
        }
    }

    /// The texels that the GPU would see at full size.
    pub fn shown(self, packed: &[u8], picture: &Picture) -> Vec<Texel> {
        let loaded = self.load(packed, picture, picture.size);
        if self != Self::Etc2 {
            return as_texels(loaded);
        }
        let blocks = in_whole_blocks(picture.size);
        let bytes = ctt_etcpak::decode::decode_rgba(&loaded, blocks.x, blocks.y);
        let rows = bytes.as_chunks().0.chunks(blocks.x as usize).take(picture.size.y as usize);
        rows.flat_map(|row| &row[..picture.size.x as usize]).copied().collect()
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(bytes, 10)
}

/// A sheet of one frame, with the tolerances of `src/bake/sheet.rs` and only the chunks that the game reads.
fn bake(picture: &Picture) -> Vec<u8> {
    let tolerance = if picture.size.cmpeq(picture.whole).any() { 1.0 } else { 2.4 };
    let reduced = palette::reduce(&picture.texels, picture.size, tolerance);
    let frames = BakedFrame::chunk([(UVec2::ZERO, picture.size, &reduced.colors[..], &reduced.indices[..])], false);
    let chunk = |kind: &[u8], data: &[u8]| {
        let body = [kind, data].concat();
        [&(data.len() as u32).to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat()
    };
    [vec![0; 8], chunk(&FRAMES_CHUNK, &frames), chunk(b"IEND", &[])].concat()
}

fn as_texels(bytes: Vec<u8>) -> Vec<Texel> {
    bytes.as_chunks().0.to_vec()
}

fn in_whole_blocks(size: UVec2) -> UVec2 {
    size.map(|side| side.next_multiple_of(4))
}

fn encode_etc2(picture: &Picture) -> Vec<u8> {
    let (size, blocks) = (picture.size, in_whole_blocks(picture.size));
    let bgra = |index: u32| {
        let at = UVec2::new(index % blocks.x, index / blocks.x).min(size - 1);
        let [red, green, blue, alpha] = picture.texels[(at.y * size.x + at.x) as usize];
        [blue, green, red, alpha]
    };
    let bytes: Vec<u8> = (0..blocks.element_product()).flat_map(bgra).collect();
    ctt_etcpak::etc2_rgba::compress_blocks(&ctt_etcpak::Surface::new(&bytes, blocks.x, blocks.y), false)
}

fn encode_webp(picture: &Picture) -> Vec<u8> {
    let UVec2 { x, y } = picture.size;
    let mut pam = format!("P7\nWIDTH {x}\nHEIGHT {y}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n").into_bytes();
    for &[color @ .., alpha] in &picture.texels {
        pam.extend(color.map(|channel| (f32::from(channel) * 255.0 / f32::from(alpha)).round() as u8));
        pam.push(alpha);
    }
    let mut cwebp = Command::new("cwebp");
    cwebp.args(["-quiet", "-q", "75", "-sharp_yuv", "-o", "-", "--", "-"]);
    let mut cwebp = cwebp.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("cwebp is not installed");
    cwebp.stdin.take().unwrap().write_all(&pam).unwrap();
    let output = cwebp.wait_with_output().unwrap();
    assert!(output.status.success(), "cwebp failed on {}", picture.name);
    output.stdout
}
