//! Reads and writes pictures as paint programs know them.

use super::picture::checked_size;
use super::{Picture, Texel};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use std::io::Cursor;

/// The format is told from the contents.
pub(super) fn read(file: &[u8]) -> Result<Picture, String> {
    let (format, name) = match image::guess_format(file) {
        Ok(format @ ImageFormat::Png) => (format, "PNG"),
        Ok(format @ ImageFormat::WebP) => (format, "WebP"),
        Ok(format @ ImageFormat::Jpeg) => (format, "JPEG"),
        _ => return Err("this is not a readable PNG, WebP or JPEG: export it as PNG-32".to_owned()),
    };
    let unreadable = |cause| format!("this is not a readable {name}: {cause}");
    let decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    let size = checked_size(width, height).map_err(|cause| cause + ": lower the packer's Max size or Scale")?;
    let mut bytes = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8().into_raw();
    let texels = bytes.as_chunks_mut::<4>().0;
    for [colors @ .., alpha] in texels.iter_mut().filter(|texel| texel[3] < u8::MAX) {
        colors.iter_mut().for_each(|color| *color = ((u16::from(*color) * u16::from(*alpha) + 127) / 255) as u8);
    }
    Ok(Picture::of_texels(size, texels.to_vec()))
}

/// Undoes the premultiplying, so that [`read`] gives the same texel back.
pub(super) fn straight([red, green, blue, alpha]: Texel) -> Texel {
    let whole = u32::from(alpha.max(1));
    let [red, green, blue] =
        [red, green, blue].map(|color| ((u32::from(color) * 255 + whole / 2) / whole).min(255) as u8);
    [red, green, blue, alpha]
}

pub(super) fn png(picture: &RgbaImage) -> Result<Vec<u8>, String> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(|error| error.to_string())?;
    Ok(png.into_inner())
}
