//! Vector pictures, which are rasterised at the size that the screen needs. A garden is a twentieth of the size this way.
//!
//! A file holds a set of them: a checksum, each one's name, size and length, and then all their commands, deflated as
//! one. A web page's preview of a file has no commands, and its pictures come out clear.

mod canvas;
mod commands;
mod paint;
mod render;

use super::Texel;
use crate::engine::varint;
pub use commands::{Command, CommandReader, MATRIX_STEPS, POINT_STEPS, PaintKind, Verb};
use glam::{UVec2, uvec2};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// Several times what a garden needs.
const MOST_COMMAND_BYTES: usize = 16 << 20;

pub struct Drawing {
    /// In pixels, at its full scale.
    pub size: UVec2,
    file: Arc<PackedCommands>,
    commands: Range<usize>,
}

/// They are unpacked when the first picture is drawn, so a garden that is never opened costs nothing.
struct PackedCommands {
    file: Cow<'static, [u8]>,
    start: usize,
    unpacked: OnceLock<Vec<u8>>,
}

impl Drawing {
    /// With its gutter, a drawing fits on one of the usual texture pages.
    pub const LONGEST_SIDE: u32 = 1080;

    /// The drawings of a file, with their names.
    pub fn read_all(file: Cow<'static, [u8]>) -> Result<Vec<(String, Self)>, &'static str> {
        const DAMAGED: &str = "this is not a file of drawings, or it is damaged";
        let (checksum, rest) = file.split_first_chunk().ok_or(DAMAGED)?;
        if crc32fast::hash(rest) != u32::from_le_bytes(*checksum) {
            return Err(DAMAGED);
        }
        let mut reader = CommandReader(rest);
        let index = read_index(&mut reader).ok_or(DAMAGED)?;
        let start = file.len() - reader.0.len();
        let file = Arc::new(PackedCommands { file, start, unpacked: OnceLock::new() });
        Ok(index
            .into_iter()
            .map(|(name, size, commands)| (name, Self { size, file: file.clone(), commands }))
            .collect())
    }

    /// A file of drawings, each given as its name, size and commands.
    pub fn write_all(drawings: &[(String, UVec2, Vec<u8>)], is_preview: bool) -> Vec<u8> {
        let (mut file, mut all_commands) = (Vec::new(), Vec::new());
        varint::write(&mut file, drawings.len() as i32);
        for (name, size, commands) in drawings {
            let length = if is_preview { 0 } else { commands.len() };
            for number in [size.x as usize, size.y as usize, length, name.len()] {
                varint::write(&mut file, number as i32);
            }
            file.extend(name.bytes());
            all_commands.extend(&commands[..length]);
        }
        file.extend(miniz_oxide::deflate::compress_to_vec(&all_commands, 10));
        [&crc32fast::hash(&file).to_le_bytes(), &file[..]].concat()
    }

    /// Its premultiplied texels at `size`, row by row.
    pub fn texels(&self, size: UVec2) -> Vec<Texel> {
        let PackedCommands { file, start, unpacked } = &*self.file;
        let unpack = || miniz_oxide::inflate::decompress_to_vec_with_limit(&file[*start..], MOST_COMMAND_BYTES);
        let commands = unpacked.get_or_init(|| unpack().unwrap_or_default()).get(self.commands.clone());
        render::render(commands.unwrap_or_default(), size.as_vec2() / self.size.as_vec2(), size)
    }
}

fn read_index(reader: &mut CommandReader) -> Option<Vec<(String, UVec2, Range<usize>)>> {
    let (mut index, mut end) = (Vec::new(), 0);
    for _ in 0..reader.number()? {
        let mut side = || reader.count(Drawing::LONGEST_SIDE as usize).filter(|&side| side > 0);
        let size = uvec2(side()? as u32, side()? as u32);
        let (length, name_length) = (reader.count(MOST_COMMAND_BYTES - end)?, reader.count(100)?);
        let name = str::from_utf8(reader.0.split_off(..name_length)?).ok()?;
        index.push((name.to_owned(), size, end..end + length));
        end += length;
    }
    Some(index)
}
