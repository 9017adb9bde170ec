//! The built-in art and sounds as files that any paint program or sound editor opens.

use super::folder::Stock;
use super::{AssetError, BuiltIn, Images, Patch, Source, image_file};
use crate::engine::Region;
use crate::engine::audio::Sample;
use image::{Rgba, RgbaImage};

/// Each file's path and contents: `pictures/SHEET/NAME.png` and `sounds/NAME.wav`.
pub fn ordinary_files() -> Result<Vec<(String, Vec<u8>)>, AssetError> {
    let (source, stock): (&dyn Source, _) = (&BuiltIn, Stock::load()?);
    let mut files = Vec::new();
    for (name, &region) in &stock.pictures {
        let sheet = stock.manifest.resources.iter().find(|(_, resource)| resource.subkeys.contains(name));
        let path = format!("pictures/{}/{name}.png", sheet.map_or("other", |(sheet, _)| sheet));
        let png = image_file::png(&untrimmed(region, &stock.images));
        files.push((path.clone(), png.map_err(|cause| source.error(&path, cause))?));
    }
    for (name, url) in &stock.sounds {
        let wav = Sample::decode(&source.read(url)?).and_then(|sample| sample.to_wav());
        files.push((format!("sounds/{name}.wav"), wav.map_err(|cause| source.error(url, cause))?));
    }
    Ok(files)
}

/// The image on its whole canvas, which is what places it in the game.
fn untrimmed(region: Region, images: &Images) -> RgbaImage {
    let (patch, size) = (images.patch(region.image, 0), images.size(region.image, 0));
    let canvas = (size.as_vec2() / region.kept.size()).round();
    let corner = (region.kept.min * canvas).round().as_ivec2();
    let kept = RgbaImage::from_fn(size.x, size.y, |x, y| {
        let index = (y + Patch::GUTTER) * patch.size.x + x + Patch::GUTTER;
        Rgba(image_file::straight(patch.texels[index as usize]))
    });
    let mut picture = RgbaImage::new(canvas.x as u32, canvas.y as u32);
    image::imageops::replace(&mut picture, &kept, corner.x.into(), corner.y.into());
    picture
}
