//! Converts the source fonts to one file of outlines and spacing.

use crate::{Result, letters};
use glam::{IVec2, Vec2, vec2};
use hedgerow::engine::Outline;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, ShapePlan, UnicodeBuffer, script};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

struct Typeface {
    file: &'static str,
    texels_per_em: u32,
    /// Its scale relative to the other typefaces.
    scale: f32,
    /// The reference letter, whose vertical centre is put on the line's centre.
    reference_letter: char,
    /// How far, in ems, a straight edge may stray from the curve that it stands for.
    tolerance: f32,
}

/// Each glyph comes from the first typeface that has it. Latin letters are few and are drawn the largest, so they get
/// more detail.
const TYPEFACES: [Typeface; 3] = [
    Typeface { file: "Fredoka-Bold.ttf", texels_per_em: 52, scale: 1.0, reference_letter: 'H', tolerance: 0.0008 },
    Typeface { file: "Jua-Regular.ttf", texels_per_em: 40, scale: 1.04, reference_letter: '한', tolerance: 0.0025 },
    Typeface { file: "NotoSansSC-Bold.ttf", texels_per_em: 40, scale: 0.94, reference_letter: '中', tolerance: 0.003 },
];
/// Kerning smaller than this many thousandths of an em cannot be seen.
const LEAST_KERNING: i32 = 12;
/// In a preview, Chinese and Korean letters have this tolerance, and their points lie on a grid with this step. That
/// halves their size.
const PREVIEW_TOLERANCE: f32 = 0.012;
const PREVIEW_GRID: i32 = 8;

/// `written` has the letters that must be there, each with a place where it is used.
pub fn bake(folder: &Path, written: &BTreeMap<char, String>, is_preview: bool) -> Result<String> {
    let read =
        |Typeface { file, .. }: &Typeface| fs::read(folder.join(file)).map_err(|error| format!("{file}: {error}"));
    let files: Vec<_> = TYPEFACES.iter().map(read).collect::<std::result::Result<_, _>>()?;
    let faces: Option<Vec<_>> = files.iter().map(|file| Face::from_slice(file, 0)).collect();
    let faces = faces.ok_or_else(|| format!("a font in {} cannot be read", folder.display()))?;
    let lacking = written.iter().filter(|&(&letter, _)| faces.iter().all(|face| face.glyph_index(letter).is_none()));
    let lacking: Vec<_> =
        lacking.map(|(&letter, place)| format!("{letter} (U+{:04X}, {place})", letter as u32)).collect();
    if !lacking.is_empty() {
        return Err(format!("no font has {}", lacking.join(" or ")).into());
    }
    let wanted: BTreeSet<char> = letters::always().chain(written.keys().copied()).collect();
    let from_any = |letter: char| {
        let is_coarse = is_preview && letter > '\u{3000}';
        TYPEFACES.iter().zip(&faces).find_map(|(typeface, face)| typeface.glyph(face, letter, is_coarse))
    };
    let glyphs = object(wanted.into_iter().filter_map(|letter| Some((letter.into(), from_any(letter)?))));
    let kerning = object(kerning(&faces[0]));
    Ok(format!("{{\n\"format\": 1,\n\"glyphs\": {glyphs},\n\"kerning\": {kerning}\n}}\n"))
}

/// Formats a JSON object with one entry on each line.
fn object(entries: impl Iterator<Item = (String, String)>) -> String {
    let lines: Vec<_> = entries.map(|(key, value)| format!("{}:{value}", serde_json::Value::from(key))).collect();
    format!("{{\n{}\n}}", lines.join(",\n"))
}

impl Typeface {
    fn glyph(&self, face: &Face, letter: char, is_coarse: bool) -> Option<String> {
        let (id, scale) = (face.glyph_index(letter)?, self.scale / face.units_per_em() as f32);
        let reference_letter = face.glyph_bounding_box(face.glyph_index(self.reference_letter)?)?;
        let middle = vec2(0.0, f32::from(reference_letter.y_min + reference_letter.y_max) / 2.0);
        let mut curves = Curves::default();
        face.outline_glyph(id, &mut curves);
        let simplified = |tolerance: f32, grid: i32| {
            let units = vec2(scale, -scale) * (Outline::PER_EM / grid) as f32;
            let polygon = |points: &Vec<Vec2>| {
                let on_grid = |point: Vec2| ((point - middle) * units).round().as_ivec2() * grid;
                let mut corners: Vec<IVec2> = corners(points, tolerance / scale).into_iter().map(on_grid).collect();
                corners.dedup();
                corners
            };
            Outline { contours: curves.0.iter().map(polygon).filter(|corners| corners.len() > 2).collect() }
        };
        let mut outline = simplified(self.tolerance, 1);
        if is_coarse {
            outline = with_bounds_of(simplified(PREVIEW_TOLERANCE, PREVIEW_GRID), &outline).unwrap_or(outline);
        }
        let advance = (advance(face, id) as f32 * scale * 1000.0).round();
        Some(format!("[{advance},{},\"{outline}\"]", self.texels_per_em))
    }
}

/// Moves the outermost points of `coarse` to the bounds of `fine`. A page goes on laying text out with the preview, so the
/// full letter must fill the same rectangle. `None` if either is empty.
fn with_bounds_of(mut coarse: Outline, fine: &Outline) -> Option<Outline> {
    let ((own_min, own_max), (min, max)) = coarse.bounds().zip(fine.bounds())?;
    for point in coarse.contours.iter_mut().flatten() {
        let inside = point.clamp(min, max);
        *point = IVec2::select(point.cmpeq(own_min), min, IVec2::select(point.cmpeq(own_max), max, inside));
    }
    coarse.contours.iter_mut().for_each(Vec::dedup);
    Some(coarse)
}

/// Simplifies a closed path to within `tolerance`, by greedily making each edge as long as it can be.
fn corners(points: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    let is_straight = |run: &[Vec2]| {
        let (from, along) = (run[0], run[run.len() - 1] - run[0]);
        let nearest =
            |point: Vec2| from + along * ((point - from).dot(along) / along.length_squared().max(1.0)).clamp(0.0, 1.0);
        run.iter().all(|&point| point.distance(nearest(point)) <= tolerance)
    };
    let (mut corners, mut rest) = (Vec::new(), points);
    while rest.len() > 1 {
        corners.push(rest[0]);
        rest = &rest[(2..rest.len()).take_while(|&end| is_straight(&rest[..=end])).last().unwrap_or(1)..];
    }
    corners
}

fn advance(face: &Face, id: GlyphId) -> i32 {
    face.glyph_hor_advance(id).unwrap_or(0).into()
}

fn kerning(face: &Face) -> impl Iterator<Item = (String, String)> {
    let plan = ShapePlan::new(face, Direction::LeftToRight, Some(script::LATIN), None, &[]);
    let kerned = move |pair: [char; 2]| {
        let (key, mut text) = (String::from_iter(pair), UnicodeBuffer::new());
        text.push_str(&key);
        text.set_script(script::LATIN);
        // A pair that the font makes a ligature of is left alone.
        let [first, _] = *rustybuzz::shape_with_plan(face, &plan, text).glyph_positions() else { return None };
        let shift = (first.x_advance - advance(face, face.glyph_index(pair[0])?)) * 1000 / face.units_per_em();
        (shift.abs() >= LEAST_KERNING).then(|| (key, shift.to_string()))
    };
    (' '..='~').flat_map(|first| (' '..='~').map(move |second| [first, second])).filter_map(kerned)
}

/// Contours as many points along their curves. Each ends where it began.
#[derive(Default)]
struct Curves(Vec<Vec<Vec2>>);

impl Curves {
    /// Appends `steps` points along a curve. `at` takes the curve's start point and a fraction from 0 to 1.
    fn add_points(&mut self, steps: u8, at: impl Fn(Vec2, f32) -> Vec2) {
        if let Some(contour) = self.0.last_mut() {
            let start = contour[contour.len() - 1];
            contour.extend((1..=steps).map(|step| at(start, f32::from(step) / f32::from(steps))));
        }
    }
}

const CURVE_STEPS: u8 = 12;

fn quadratic([a, b, c]: [Vec2; 3], part: f32) -> Vec2 {
    a.lerp(b, part).lerp(b.lerp(c, part), part)
}

impl OutlineBuilder for Curves {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(vec![vec2(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add_points(1, |_, _| vec2(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add_points(CURVE_STEPS, |start, part| quadratic([start, vec2(x1, y1), vec2(x, y)], part));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [b, c, d] = [vec2(x1, y1), vec2(x2, y2), vec2(x, y)];
        self.add_points(CURVE_STEPS, |a, part| quadratic([a, b, c], part).lerp(quadratic([b, c, d], part), part));
    }

    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_files_choose_the_letters_and_one_that_no_font_has_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
        let baked = || bake(Path::new("assets/source/fonts"), &letters::written_in(folder.path()).unwrap(), false);
        write("zh.ftl", "# 笆\nhedge = 篱 울");
        write("notes.txt", "笆");
        let font = baked().unwrap();
        assert_eq!(['篱', '울', 'é', '→', '笆'].map(|letter| font.contains(letter)), [true, true, true, true, false]);
        write("ko.ftl", "\nhedgehog = 🦔");
        let error = baked().unwrap_err().to_string();
        assert!(error.starts_with("no font has 🦔 (U+1F994, ") && error.ends_with("ko.ftl, line 2)"), "{error}");
    }

    #[test]
    fn a_previews_letters_take_the_same_room_as_the_full_ones() {
        let rooms = |file: &str| {
            let font: serde_json::Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
            let room = |(letter, glyph): (&String, &serde_json::Value)| {
                (letter.clone(), glyph[0].as_i64(), Outline::read(glyph[2].as_str().unwrap()).unwrap().bounds())
            };
            font["glyphs"].as_object().unwrap().iter().map(room).collect::<Vec<_>>()
        };
        assert_eq!(rooms("assets/previews/lettering.json"), rooms("assets/sheets/lettering.json"));
    }
}
