//! Sorts the files of a folder into what each may replace, without unpacking any picture or sound.

use super::listing::{FileType, Listing, are_twins, file_name, folder_of, stem};
use super::names::matching;
use super::sheet::{Page, Sheet};
use super::stock::{Stock, picture_of};
use super::{Verdict, page_picture};
use crate::engine::assets::{BuiltIn, Picture, Source};
use crate::json::{self, excerpt};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Each page is a search of the folder.
const MOST_PAGES: usize = 200;

pub enum Offer<'a> {
    /// With the name that it replaces.
    Picture(&'a str),
    Sound(&'a str),
    /// With the file of its picture, if the folder has one.
    Page(Page, Option<&'a str>),
    Finding(Verdict, String),
}

/// Each offer and its file, newest first.
pub fn offers<'a>(files: &dyn Source, listing: &'a Listing, stock: &'a Stock) -> Vec<(&'a str, Offer<'a>)> {
    let mut offers = Vec::new();
    for atlas in listing.of_type(FileType::Json) {
        offers.extend(of_atlas(atlas, files, listing, stock).into_iter().map(|offer| (atlas, offer)));
    }
    let picture_in = |offer: &Offer<'a>| if let Offer::Page(_, picture) = offer { *picture } else { None };
    let in_sheets: BTreeSet<_> = offers.iter().filter_map(|(_, offer)| picture_in(offer)).collect();
    for file in listing.of_type(FileType::Picture).filter(|file| !in_sheets.contains(file)) {
        let by_name = || matching(file, &stock.pictures).map(Offer::Picture);
        offers.extend(repainted_sheet(file, listing, stock).or_else(by_name).map(|offer| (file, offer)));
    }
    for file in listing.of_type(FileType::Sound) {
        offers.extend(matching(stem(file), &stock.sounds).map(|name| (file, Offer::Sound(name))));
    }
    offers.sort_by_key(|(file, offer)| {
        Reverse(listing.changed_at(file).max(picture_in(offer).and_then(|picture| listing.changed_at(picture))))
    });
    offers
}

/// Nothing for JSON that is not meant as an atlas, since it may be a level.
fn of_atlas<'a>(atlas: &str, files: &dyn Source, listing: &'a Listing, stock: &Stock) -> Vec<Offer<'a>> {
    let broken = |cause: String| vec![Offer::Finding(Verdict::Broken, cause)];
    let has_picture = || listing.of_type(FileType::Picture).any(|picture| are_twins(picture, atlas));
    let read = files
        .read(atlas)
        .map_err(|error| error.cause)
        .and_then(|bytes| json::read(&bytes, |file| Ok(Sheet::read(file))).map_err(|error| error.to_string()));
    let Sheet { mut pages, links } = match read {
        Ok(Ok(Some(sheet))) if sheet.pages.len() > MOST_PAGES => {
            return broken(format!("it has over {MOST_PAGES} pages"));
        }
        Ok(Ok(Some(sheet))) => sheet,
        Ok(Err(error)) => return broken(error.to_string()),
        Ok(Ok(None)) if stock.is_art(atlas) => return broken("it has no frames: export it as JSON (Hash)".to_owned()),
        Err(cause) if stock.is_art(atlas) || has_picture() => return broken(cause),
        Ok(Ok(None)) | Err(_) => return Vec::new(),
    };
    // Our own atlases do not give the size of their pictures.
    if let [page @ Page { size: None, .. }] = &mut pages[..]
        && let Some(own) = stock.sheet_named_as(atlas).and_then(built_in_page)
        && own.frames.iter().map(|it| &it.frame).eq(page.frames.iter().map(|it| &it.frame))
    {
        page.size = own.size;
    }
    let is_missing =
        |link: &&String| !listing.paths().any(|file| file_name(file).eq_ignore_ascii_case(file_name(link)));
    let missing = links.iter().take(MOST_PAGES).filter(is_missing);
    let skipped = skipped_page(atlas, listing).filter(|_| links.is_empty());
    let missing = missing.chain(&skipped).map(|link| format!("its other page {} is not in the folder", excerpt(link)));
    let is_only_page = pages.len() == 1;
    let with_picture = |page: Page| {
        let is_embedded = page.image.as_ref().is_some_and(|image| image.starts_with("data:"));
        let picture =
            if is_embedded { None } else { page_picture::find(atlas, page.image.as_deref(), is_only_page, listing) };
        Offer::Page(page, picture)
    };
    pages.into_iter().map(with_picture).chain(missing.map(|text| Offer::Finding(Verdict::Doubtful, text))).collect()
}

/// The page before one such as `pieces-2.json`, if the folder has the one before that and not it. A wider gap may lie
/// between two sizes, such as `icons-32` and `icons-64`.
fn skipped_page(atlas: &str, listing: &Listing) -> Option<String> {
    fn numbered(path: &str) -> Option<(&str, &str, usize)> {
        let name = stem(path).trim_end_matches(|letter: char| letter.is_ascii_digit());
        Some((folder_of(path), name, stem(path)[name.len()..].parse().ok()?))
    }
    let (folder, name, number) = numbered(atlas)?;
    let pages =
        listing.paths().filter(|path| path.starts_with(folder)).filter(|path| FileType::of(path) == FileType::Json);
    let earlier = pages.filter_map(numbered).filter(|&page| (page.0, page.1) == (folder, name) && page.2 < number);
    let digits = stem(atlas).len() - name.len();
    let width = if stem(atlas)[name.len()..].starts_with('0') { digits } else { 0 };
    (earlier.map(|page| page.2).max()? + 1 == number - 1).then(|| format!("{name}{:0width$}.json", number - 1))
}

/// A picture at a built-in sheet's path, with no data beside it, has that sheet's layout.
fn repainted_sheet<'a>(file: &'a str, listing: &Listing, stock: &Stock) -> Option<Offer<'a>> {
    let atlas = stock.sheet_named_as(file).filter(|atlas| folder_of(atlas).eq_ignore_ascii_case(folder_of(file)))?;
    let mut data = listing.of_type(FileType::Json).chain(listing.of_type(FileType::ForeignAtlas));
    (!data.any(|data| are_twins(data, file))).then_some(Offer::Page(built_in_page(atlas)?, Some(file)))
}

fn built_in_page(atlas: &str) -> Option<Page> {
    let source: &dyn Source = &BuiltIn;
    let page = source.read_json(atlas, Sheet::read).ok()??.pages.pop()?;
    Some(Page { size: Some(Picture::read(source.read(&picture_of(atlas)).ok()?).ok()?.size), ..page })
}
