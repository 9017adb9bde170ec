//! A sheet's image: a baked PNG whose frames are compressed one by one or, on a desktop, an artist's ordinary picture.

use super::{BakedFrame, Texel};
use glam::{UVec2, uvec2};
use png::Decoder;
use std::borrow::Cow;
use std::io::Cursor;

/// An ordinary picture of this size takes 256 MiB unpacked.
const LONGEST_SIDE: u32 = 8192;

pub struct Picture {
    pub size: UVec2,
    content: Content,
}

enum Content {
    /// RGBA with premultiplied alpha.
    #[cfg(feature = "cli")]
    Colors(Vec<Texel>),
    Baked {
        png: Cow<'static, [u8]>,
        frames: Vec<BakedFrame>,
    },
}

impl Picture {
    pub fn read(png: Cow<'static, [u8]>) -> Result<Self, String> {
        #[cfg(feature = "cli")]
        if !png.starts_with(b"\x89PNG") || BakedFrame::all_in(&png).map_err(unreadable)?.is_none() {
            return super::image_file::read(&png);
        }
        let mut decoder = Decoder::new(Cursor::new(&png[..]));
        let header = decoder.read_header_info().map_err(unreadable)?;
        let size = checked_size(header.width, header.height)?;
        let frames = BakedFrame::all_in(&png).map_err(unreadable)?.ok_or("it has not been baked")?;
        Ok(Self { size, content: Content::Baked { png, frames } })
    }

    /// `texels` are premultiplied, row by row.
    #[cfg(feature = "cli")]
    pub(super) fn of_texels(size: UVec2, texels: Vec<Texel>) -> Self {
        Self { size, content: Content::Colors(texels) }
    }

    /// `None` for a baked picture.
    #[cfg(feature = "cli")]
    pub(super) fn texels(&self) -> Option<&[Texel]> {
        if let Content::Colors(texels) = &self.content { Some(texels) } else { None }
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
            #[cfg(feature = "cli")]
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

pub(super) fn checked_size(width: u32, height: u32) -> Result<UVec2, String> {
    if width.max(height) > LONGEST_SIDE {
        return Err(format!("the image is {width}×{height}, and may be at most {LONGEST_SIDE} a side"));
    }
    Ok(uvec2(width, height))
}

fn unreadable(cause: impl std::fmt::Display) -> String {
    format!("this is not a readable PNG: {cause}")
}
