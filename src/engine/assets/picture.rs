//! A sheet's image: an artist's ordinary PNG, or a baked one whose frames are compressed one by one.

use super::{BakedFrame, Texel};
use glam::{UVec2, uvec2};
use image::{ImageFormat, Rgba};
use png::Decoder;
use std::borrow::Cow;
use std::io::Cursor;

const LONGEST_SIDE: u32 = 2048;

pub struct Picture {
    pub size: UVec2,
    content: Content,
}

enum Content {
    /// RGBA with premultiplied alpha.
    Colors(Vec<Texel>),
    Baked {
        png: Cow<'static, [u8]>,
        frames: Vec<BakedFrame>,
    },
}

impl Picture {
    pub fn read(png: Cow<'static, [u8]>) -> Result<Self, String> {
        let mut decoder = Decoder::new(Cursor::new(&png[..]));
        let header = decoder.read_header_info().map_err(unreadable)?;
        let size @ UVec2 { x, y } = uvec2(header.width, header.height);
        if size.max_element() > LONGEST_SIDE {
            return Err(format!("the image is {x}×{y}, and may be at most {LONGEST_SIDE} a side"));
        }
        let content = match BakedFrame::all_in(&png).map_err(unreadable)? {
            Some(frames) => Content::Baked { png, frames },
            None => Content::Colors(colors(&png)?),
        };
        Ok(Self { size, content })
    }

    /// Whether the rectangle can be cut out. In a baked picture, that needs one frame that covers all of it.
    pub(super) fn has_colors_for(&self, corner: UVec2, size: UVec2) -> bool {
        match &self.content {
            Content::Baked { frames, .. } if size.min_element() > 0 => frames.iter().any(|it| it.covers(corner, size)),
            _ => true,
        }
    }

    /// Unpacks every frame of a baked picture, to see that it can be.
    pub fn verify(&self) -> Result<(), String> {
        match &self.content {
            Content::Baked { png, frames } if frames.iter().any(|frame| frame.unpack(png).is_none()) => {
                Err(unreadable("one of its frames is damaged"))
            }
            _ => Ok(()),
        }
    }

    /// The premultiplied texels of a rectangle inside it, row by row. A baked frame that is damaged, though its checksum
    /// is right, comes out clear.
    pub fn cut(&self, corner: UVec2, size: UVec2) -> Vec<Texel> {
        let crop = |texels: &[Texel], width: u32, corner: UVec2| {
            let starts = (corner.y..corner.y + size.y).map(|y| (y * width + corner.x) as usize);
            starts.map(|start| &texels[start..start + size.x as usize]).collect::<Vec<_>>().concat()
        };
        let (png, frames) = match &self.content {
            Content::Colors(colors) => return crop(colors, self.size.x, corner),
            Content::Baked { png, frames } => (png, frames),
        };
        match frames.iter().find(|frame| frame.covers(corner, size)).and_then(|frame| Some((frame, frame.unpack(png)?)))
        {
            Some((frame, texels)) if frame.size == size => texels,
            Some((frame, texels)) => crop(&texels, frame.size.x, corner - frame.corner),
            None => vec![[0; 4]; size.element_product() as usize],
        }
    }
}

fn colors(png: &[u8]) -> Result<Vec<Texel>, String> {
    let premultiplied = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| {
        let [red, green, blue] = [red, green, blue].map(|channel| (u16::from(channel) * u16::from(alpha) + 127) / 255);
        [red as u8, green as u8, blue as u8, alpha]
    };
    let image = image::load_from_memory_with_format(png, ImageFormat::Png).map_err(unreadable)?;
    Ok(image.into_rgba8().pixels().map(premultiplied).collect())
}

fn unreadable(cause: impl std::fmt::Display) -> String {
    format!("this is not a readable PNG: {cause}")
}
