//! Decides which file of a folder replaces each picture and sound. Of two with one name, the newer does.

use super::listing::{FileType, Listing, file_name, stem};
use super::names::matching;
use super::offers::{Offer, offers};
use super::sheet::Page;
use super::stock::{Stock, picture_of};
use super::{Finding, Replacement, Verdict, cutting, page_picture, unused};
use crate::engine::assets::{AssetError, BuiltIn, Picture, Source};
use crate::engine::audio::Sample;
use crate::json::excerpt;
use glam::Vec2;
use std::collections::{BTreeMap, BTreeSet};

/// A gibibyte, since an artist's pictures are held unpacked.
const MOST_TEXELS: u64 = 256 << 20;
/// How much taller or flatter than the built-in picture one may be without a remark.
const SHAPE_TOLERANCE: f32 = 1.1;
/// All that a paint program sees of a baked sheet.
const BLANK: [u8; 4] = [0, 0, 0, 255];

#[derive(Default)]
pub struct Scan {
    /// By name.
    pub pictures: BTreeMap<String, Replacement>,
    /// The file that stands for each sound's own path.
    pub sounds: BTreeMap<String, String>,
    pub findings: Vec<Finding>,
}

struct Scanner<'a> {
    files: &'a dyn Source,
    stock: &'a Stock,
    scan: Scan,
    /// The file that each picture is from.
    origins: BTreeMap<&'a str, String>,
    texels: u64,
}

impl Scan {
    pub fn of(files: &dyn Source, listing: &Listing, stock: &Stock) -> Self {
        let mut scanner = Scanner { files, stock, scan: Self::default(), origins: BTreeMap::new(), texels: 0 };
        for (file, offer) in offers(files, listing, stock) {
            let (is_one_item, first_finding) =
                (matches!(offer, Offer::Picture(_) | Offer::Sound(_)), scanner.scan.findings.len());
            let outcome = match offer {
                Offer::Picture(name) => scanner.add_picture(file, name),
                Offer::Sound(name) => scanner.add_sound(file, name),
                Offer::Page(page, picture) => scanner.add_page(file, &page, picture),
                Offer::Finding(verdict, text) => {
                    scanner.note(file, verdict, text);
                    continue;
                }
            };
            if let Err(cause) = outcome {
                scanner.note(file, Verdict::Broken, cause);
            } else if is_one_item && listing.is_untouched_export(file) {
                scanner.scan.findings[first_finding..].iter_mut().for_each(|it| it.verdict = Verdict::Exported);
            }
        }
        scanner.scan
    }
}

impl<'a> Scanner<'a> {
    fn note(&mut self, file: &str, verdict: Verdict, text: String) {
        self.scan.findings.push(Finding { file: file.to_owned(), verdict, text });
    }

    fn read(&self, file: &str) -> Result<std::borrow::Cow<'static, [u8]>, String> {
        self.files.read(file).map_err(|AssetError { cause, .. }| cause)
    }

    fn add_sound(&mut self, file: &str, name: &str) -> Result<(), String> {
        let path = &self.stock.sounds[name];
        if let Some(newer) = self.scan.sounds.get(path) {
            self.note(file, Verdict::Unused, format!("{newer} is newer"));
        } else {
            let seconds = Sample::decode(&self.read(file)?)?.seconds();
            self.scan.sounds.insert(path.clone(), file.to_owned());
            self.note(file, Verdict::Used, format!("replaces the sound {name}, and lasts {seconds:.2} s"));
        }
        Ok(())
    }

    fn add_picture(&mut self, file: &str, name: &'a str) -> Result<(), String> {
        if let Some(newer) = self.origins.get(name) {
            self.note(file, Verdict::Unused, format!("{newer} is newer"));
            return Ok(());
        }
        let picture = Picture::read(self.read(file)?)?;
        picture.texels().ok_or("this is a baked sheet, and not one picture")?;
        self.replace(file, vec![(name, cutting::cut_whole(&picture))])
    }

    /// `image` is the file of the page's picture, if the folder has one.
    fn add_page(&mut self, atlas: &str, page: &Page, image: Option<&str>) -> Result<(), String> {
        let (mut wanted, mut newer_files, mut repeats) = (BTreeMap::new(), BTreeSet::new(), Vec::new());
        for named in &page.frames {
            let Some(name) = matching(&named.name, &self.stock.pictures) else { continue };
            match self.origins.get(name) {
                Some(newer) => drop(newer_files.insert(newer.clone())),
                None if !wanted.contains_key(name) => drop(wanted.insert(name, named)),
                None => repeats.extend(named.parent.is_none().then(|| excerpt(&named.name))),
            }
        }
        let verdict = if wanted.is_empty() { Verdict::Unused } else { Verdict::Doubtful };
        let remarks = [
            unused::unknown_frames(page, self.stock),
            (!newer_files.is_empty())
                .then(|| format!("its frames give way to the newer {}", unused::first_few(newer_files.iter()))),
            (!repeats.is_empty())
                .then(|| format!("an earlier frame has the same name as {}", unused::first_few(repeats.iter()))),
            page.frames.is_empty().then(|| "it has no frames".to_owned()),
        ];
        remarks.into_iter().flatten().for_each(|text| self.note(atlas, verdict, text));
        if let Some(image) = image.filter(|&image| image != atlas) {
            let verdict = if wanted.is_empty() { Verdict::Unused } else { Verdict::Used };
            self.note(image, verdict, format!("is the picture of {atlas}"));
        }
        if wanted.is_empty() {
            return Ok(());
        }
        let picture = self.picture_for(atlas, page, image)?;
        let scale = page_picture::scale(page, &picture)?;
        if let Some(stated) = page.size.filter(|_| scale != Vec2::ONE) {
            self.note(
                atlas,
                Verdict::Doubtful,
                page_picture::mismatch(stated, &picture) + ", so they are scaled to fit",
            );
        }
        let (mut cut, mut texels) = (Vec::new(), 0);
        for (name, named) in wanted {
            let frame = cutting::cut_frame(&picture, named, scale);
            let frame = frame.map_err(|cause| format!("the frame {} {cause}", excerpt(&named.name)))?;
            texels += u64::from(frame.0.size.element_product());
            self.check_room(texels)?;
            cut.push((name, frame));
        }
        if let Some(image) = image {
            self.drop_blank_frames(image, &picture, &mut cut);
        }
        self.replace(atlas, cut)
    }

    fn picture_for(&mut self, atlas: &str, page: &Page, image: Option<&str>) -> Result<Picture, String> {
        let written = page.image.as_deref();
        if let Some(bytes) = page_picture::embedded(written) {
            return Picture::read(bytes?.into());
        }
        let wanted = written.map_or_else(|| format!("{}.png", stem(atlas)), page_picture::name_in);
        let Some(image) = image else {
            return self.built_in_picture(&wanted, page).ok_or_else(|| match FileType::of(&wanted) {
                FileType::Picture => format!("its picture {} is not in the folder", excerpt(&wanted)),
                _ => format!("its picture {} is not PNG, WebP or JPEG: set Texture format to PNG-32", excerpt(&wanted)),
            });
        };
        if image != atlas && written.is_some() && file_name(image).to_lowercase() != wanted.to_lowercase() {
            self.note(
                atlas,
                Verdict::Doubtful,
                format!("there is no {}, so {image} is taken for it", excerpt(&wanted)),
            );
        }
        let picture = self.read(image).and_then(Picture::read).and_then(|picture| picture.verify().map(|()| picture));
        picture.map_err(|cause| if image == atlas { cause } else { format!("its picture {image}: {cause}") })
    }

    /// A copy of a built-in atlas may give other names to the frames of the built-in picture.
    fn built_in_picture(&self, name: &str, page: &Page) -> Option<Picture> {
        let picture = Picture::read(BuiltIn.find(&picture_of(self.stock.sheet_named_as(name)?)).ok()??).ok()?;
        page.frames.iter().all(|it| picture.has_colors_for(it.frame.position, it.frame.size)).then_some(picture)
    }

    /// A paint program opens a baked sheet as plain black, in greyscale, and saves it without its frames.
    fn drop_blank_frames(&mut self, image: &str, picture: &Picture, cut: &mut Vec<(&str, Replacement)>) {
        let (Some(texels), Some(_)) = (picture.texels(), self.stock.sheet_named_as(image)) else { return };
        let count = cut.len();
        let is_blank = |picture: &Picture| picture.texels().is_some_and(|texels| texels.iter().all(|&it| it == BLANK));
        if texels.iter().all(|texel| texel[3] == u8::MAX) {
            cut.retain(|(_, (picture, _))| !is_blank(picture));
        }
        if cut.len() < count {
            cut.retain(|_| texels.iter().any(|&[red, green, blue, _]| red != green || green != blue));
            let text = format!(
                "a paint program cannot see the frames of a built-in sheet, so {} blank ones stay built in: paint the \
                 pictures that `hedgerow export-assets` writes",
                count - cut.len()
            );
            self.note(image, if cut.is_empty() { Verdict::Unused } else { Verdict::Doubtful }, text);
        }
    }

    fn check_room(&self, more_texels: u64) -> Result<(), String> {
        let is_full = self.texels + more_texels > MOST_TEXELS;
        if is_full {
            Err("the pictures take more than 1 GiB in all: export them at a lower Scale".to_owned())
        } else {
            Ok(())
        }
    }

    fn replace(&mut self, file: &str, cut: Vec<(&'a str, Replacement)>) -> Result<(), String> {
        let texels = cut.iter().map(|(_, (picture, _))| u64::from(picture.size.element_product())).sum();
        self.check_room(texels)?;
        self.texels += texels;
        let names: Vec<_> = cut.iter().map(|&(name, _)| name).collect();
        let mut reshaped = Vec::new();
        for (name, replacement) in cut {
            let source = replacement.1.source.as_vec2().max(Vec2::ONE);
            let change = source.y / source.x / self.stock.pictures[name].aspect;
            reshaped.extend((change.max(change.recip()) > SHAPE_TOLERANCE).then_some(name));
            self.origins.insert(name, file.to_owned());
            self.scan.pictures.insert(name.to_owned(), replacement);
        }
        match names[..] {
            [] => {}
            [name] => self.note(file, Verdict::Used, format!("replaces the picture {name}")),
            _ => self.note(file, Verdict::Used, format!("replaces {} pictures: {}", names.len(), names.join(", "))),
        }
        if !reshaped.is_empty() {
            let names = unused::first_few(reshaped.iter());
            let text = format!("the canvas of {names} is not the built-in shape: keep that, and use Trim and not Crop");
            self.note(file, Verdict::Doubtful, text);
        }
        Ok(())
    }
}
