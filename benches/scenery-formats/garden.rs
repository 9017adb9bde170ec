//! A garden's pictures, drawn exactly and trimmed as `src/bake/sheet.rs` does at one pixel a unit.

use crate::Texel;
use glam::{UVec2, Vec2, uvec2, vec2};
use resvg::tiny_skia::Transform;
use scenery_formats::svg;
use serde_json::Value;
use std::fs;
use std::path::Path;

const LONGEST_SIDE: f32 = 1008.0;
const LAYOUT_WIDTH: f32 = 1080.0;

pub struct Picture {
    pub name: String,
    pub svg: String,
    /// The part that is not clear, premultiplied, and where it lies in the whole.
    pub texels: Vec<Texel>,
    offset: UVec2,
    pub size: UVec2,
    pub whole: UVec2,
    texels_per_unit: Vec2,
    /// The largest scale at which the finished garden shows it, if it does.
    scale: Option<f32>,
}

pub fn read(folder: &Path) -> Vec<Picture> {
    let layout = serde_json::from_slice(&fs::read(folder.join("layout.json")).expect("no layout.json")).unwrap();
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "svg"));
    paths.sort();
    paths.iter().map(|path| Picture::new(path, &layout)).collect()
}

impl Picture {
    fn new(path: &Path, layout: &Value) -> Self {
        let (name, svg) = (path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap());
        let tree = svg::parse(svg.as_bytes());
        let units = vec2(tree.size().width(), tree.size().height());
        let whole = (units * (LONGEST_SIDE / units.max_element()).min(1.0)).round().as_uvec2();
        let texels_per_unit = whole.as_vec2() / units;
        let bytes = svg::draw(&tree, Transform::from_scale(texels_per_unit.x, texels_per_unit.y), whole.into());
        let placed = || (0..).map(|index| uvec2(index % whole.x, index / whole.x)).zip(bytes.as_chunks::<4>().0);
        let seen = placed().filter(|(_, texel)| texel[3] > 0);
        let (min, max) = seen.fold((UVec2::MAX, UVec2::ZERO), |(min, max), (at, _)| (min.min(at), max.max(at + 1)));
        let kept = placed().filter(|(at, _)| min.cmple(*at).all() && at.cmplt(max).all());
        let (texels, scale) = (kept.map(|(_, &texel)| texel).collect(), scale_when_finished(&name, layout));
        Self { name, svg, texels, offset: min, size: max - min, whole, texels_per_unit, scale }
    }

    /// The size at which the texture cache would hold it, whose area is halved as often as the screen allows.
    pub fn size_on(&self, screen_width: f32) -> Option<UVec2> {
        let shrinking = self.texels_per_unit.x / (self.scale? * screen_width / LAYOUT_WIDTH);
        let step = shrinking.powi(2).log2().floor().max(0.0);
        Some((self.size.as_vec2() * (step / -2.0).exp2()).ceil().as_uvec2())
    }

    /// From the SVG's units to a trimmed copy of `size`.
    pub fn fit(&self, size: UVec2) -> Transform {
        let shrinking = size.as_vec2() / self.size.as_vec2();
        let (scale, offset) = (self.texels_per_unit * shrinking, self.offset.as_vec2() * shrinking);
        Transform::from_row(scale.x, 0.0, 0.0, scale.y, -offset.x, -offset.y)
    }
}

/// With every job done, and the first of each job's looks chosen.
fn scale_when_finished(file: &str, layout: &Value) -> Option<f32> {
    let jobs = layout["jobs"].as_array()?;
    let shows = |part: &&Value| {
        part["file"] == file
            && part["state"] != "before"
            && (part["done"].is_null() || part["done"][1] == jobs.len())
            && (part["look"].is_null() || jobs.iter().any(|job| job["looks"][0] == part["look"]))
    };
    // A pair of scales stretches a gradient.
    let scale = |part: &Value| part["scale"].as_f64().or(part["scale"][0].as_f64());
    Some(layout["parts"].as_array()?.iter().filter(shows).filter_map(scale).reduce(f64::max)? as f32)
}
