//! Loads groups of assets from the manifest, and looks assets up by name.

use super::images::MAX_IMAGES;
use super::manifest::Resource;
use super::padded_frame::MARGIN;
use super::{AssetError, Atlas, Frame, Images, Manifest, Patch, Picture, SoundFile, Source};
use crate::engine::{Font, FontFile, Region};
use crate::json::excerpt;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) const MANIFEST: &str = "manifest.json";
/// An ordinary PNG is held unpacked, so there is a limit on all of them together.
const MAX_TEXELS: u64 = 64 << 20;
/// With its margins and gutter, a frame of this size fills the largest texture that every GPU supports.
pub(super) const LARGEST_FRAME: u32 = 2048 - 2 * (MARGIN + Patch::GUTTER);

pub struct AssetLibrary<'a> {
    source: &'a dyn Source,
    resources: BTreeMap<String, Resource>,
    pub(super) regions: BTreeMap<String, Region>,
    fonts: BTreeMap<String, Font>,
}

impl<'a> AssetLibrary<'a> {
    /// Reads the sheets and fonts of `groups`; their sounds are read when asked for.
    pub fn load(source: &'a dyn Source, groups: &[&str]) -> Result<(Self, Images), AssetError> {
        let mut manifest = source.read_json(MANIFEST, Manifest::read)?;
        let mut library = Self { source, resources: BTreeMap::new(), regions: BTreeMap::new(), fonts: BTreeMap::new() };
        let mut sheets = Sheets { source, pictures: BTreeMap::new(), images: Images::default() };
        for &group in groups {
            let names = manifest
                .groups
                .get(group)
                .ok_or_else(|| source.error(MANIFEST, format!("the group \"{group}\" is missing")))?;
            for (name, resource) in names.iter().filter_map(|name| manifest.resources.remove_entry(name)) {
                match resource.kind.as_str() {
                    "sheet" => library.regions.append(&mut sheets.add(group, &resource)?),
                    "font" => {
                        let file = source.read_json(&resource.url, FontFile::read)?;
                        let font = file.open(source, sheets.images.count())?;
                        font.letters().for_each(|letter| sheets.images.add_letter(group, letter));
                        library.fonts.insert(name.clone(), font);
                    }
                    "drawings" => {
                        let drawings = super::drawing::Drawing::read_all(source.read(&resource.url)?);
                        for (name, drawing) in drawings.map_err(|cause| source.error(&resource.url, cause))? {
                            library.regions.entry(name).or_insert(sheets.images.add_drawing(drawing));
                        }
                    }
                    _ => {}
                }
                let texels: u64 = sheets.pictures.values().map(|it| u64::from(it.size.element_product())).sum();
                if sheets.images.count() > MAX_IMAGES || texels > MAX_TEXELS {
                    return Err(source.error(MANIFEST, "its sheets hold more than a phone has memory for"));
                }
                library.resources.insert(name, resource);
            }
        }
        #[cfg(feature = "cli")]
        library.replace_other_images(&mut sheets.images, groups);
        Ok((library, sheets.images))
    }

    /// Gives an artist's pictures to the named images that are not frames of a sheet.
    #[cfg(feature = "cli")]
    fn replace_other_images(&mut self, images: &mut Images, groups: &[&str]) {
        let sheets = || self.resources.values().filter(|resource| resource.kind == "sheet");
        for (name, region) in &mut self.regions {
            if let Some((picture, frame)) = self.source.replacement(name)
                && !sheets().any(|sheet| sheet.subkeys.contains(name))
            {
                let group = groups.iter().find(|group| images.in_group(group).contains(&region.image));
                *region = images.add_frame(group.unwrap_or(&""), picture, frame);
            }
        }
    }

    pub fn region(&self, name: &str) -> Result<Region, AssetError> {
        self.regions
            .get(name)
            .copied()
            .ok_or_else(|| self.source.error(MANIFEST, format!("none of its sheets has the frame \"{name}\"")))
    }

    pub fn font(&self, name: &str) -> Result<Font, AssetError> {
        self.url("font", name).map(|_| self.fonts[name].clone())
    }

    pub fn sound_file(&self, name: &str) -> Result<SoundFile, AssetError> {
        let url = self.url("sound", name)?;
        Ok(SoundFile { name: self.source.describe(url), bytes: self.source.read(url)? })
    }

    fn url(&self, kind: &str, name: &str) -> Result<&str, AssetError> {
        let resource = self.resources.get(name).filter(|resource| resource.kind == kind);
        resource
            .map(|resource| &*resource.url)
            .ok_or_else(|| self.source.error(MANIFEST, format!("the {kind} \"{name}\" is missing")))
    }
}

struct Sheets<'a> {
    source: &'a dyn Source,
    /// By path.
    pictures: BTreeMap<String, Arc<Picture>>,
    images: Images,
}

impl Sheets<'_> {
    /// Returns the sheet's frames by name.
    fn add(&mut self, group: &str, sheet: &Resource) -> Result<BTreeMap<String, Region>, AssetError> {
        let (source, url) = (self.source, &sheet.url);
        let mut regions = BTreeMap::new();
        for (name, frame) in source.read_json(url, Atlas::read)?.frames {
            // Packers name a frame after the file that it came from.
            let plain_name = name.strip_suffix(".png").or(name.strip_suffix("_png")).unwrap_or(&name).to_owned();
            // It takes the frame's own id, so that ids stay the same when an open window's art is loaded again.
            #[cfg(feature = "cli")]
            if let Some((picture, frame)) = source.replacement(&plain_name) {
                regions.insert(plain_name, self.images.add_frame(group, picture, frame));
                continue;
            }
            let path = image_path(url, frame.image.as_deref());
            if !self.pictures.contains_key(&path) {
                let picture = Picture::read(source.read(&path)?).map_err(|cause| source.error(&path, cause))?;
                self.pictures.insert(path.clone(), Arc::new(picture));
            }
            let picture = &self.pictures[&path];
            check_frame(&frame, picture)
                .map_err(|cause| source.error(url, format!("the frame {} {cause}", excerpt(&name))))?;
            let is_empty = frame.size.min_element() == 0;
            let region =
                if is_empty { Region::default() } else { self.images.add_frame(group, picture.clone(), frame) };
            regions.insert(plain_name, region);
        }
        match sheet.subkeys.iter().find(|&name| !regions.contains_key(name)) {
            Some(missing) => {
                Err(source
                    .error(url, format!("the frame {} is missing, though the manifest lists it", excerpt(missing))))
            }
            None => Ok(regions),
        }
    }
}

/// The path of a sheet's image. It is in the sheet's folder, and its name defaults to the sheet's.
fn image_path(sheet: &str, image: Option<&str>) -> String {
    match (image, sheet.rsplit_once('/')) {
        (Some(image), Some((folder, _))) => format!("{folder}/{image}"),
        (Some(image), None) => image.to_owned(),
        (None, _) => format!("{}.png", sheet.trim_end_matches(".json")),
    }
}

fn check_frame(frame: &Frame, image: &Picture) -> Result<(), String> {
    let (far, (width, height)) = (frame.position + frame.size, image.size.into());
    if far.x > width || far.y > height {
        Err(format!("reaches to {},{}, outside its {width}×{height} image", far.x, far.y))
    } else if frame.size.max_element() > LARGEST_FRAME {
        Err(format!("is more than {LARGEST_FRAME} pixels a side"))
    } else if !image.has_colors_for(frame.position, frame.size) {
        Err("is not where a frame was baked: give the sheet an image of its own".to_owned())
    } else {
        Ok(())
    }
}
