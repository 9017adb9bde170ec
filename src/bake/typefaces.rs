//! Takes letters from the source fonts, as polygons.

use crate::Result;
use glam::{IVec2, Vec2, vec2};
use hedgerow::engine::{FieldShape, LetterDesign, MISSING_LETTER, Outline};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, ShapePlan, UnicodeBuffer, script};
use std::f32::consts::FRAC_PI_2;
use std::fs;
use std::path::Path;

struct Typeface {
    file: &'static str,
    texels_per_em: u8,
    /// Its scale relative to the other typefaces.
    scale: f32,
    /// The reference letter, whose vertical centre is put on the line's centre.
    reference_letter: char,
}

/// Each glyph comes from the first typeface that has it, except that Japanese tries the last one first.
const TYPEFACES: [Typeface; 6] = [
    Typeface { file: "Fredoka-Bold.ttf", texels_per_em: 52, scale: 1.0, reference_letter: 'H' },
    Typeface { file: "HedgerowAccented-Bold.ttf", texels_per_em: 52, scale: 1.0, reference_letter: 'H' },
    Typeface { file: "Nunito-Black.ttf", texels_per_em: 52, scale: 0.968, reference_letter: 'H' },
    Typeface { file: "Jua-Regular.ttf", texels_per_em: 40, scale: 1.04, reference_letter: '한' },
    Typeface { file: "NotoSansSC-Bold.ttf", texels_per_em: 40, scale: 0.94, reference_letter: '中' },
    Typeface { file: "MPLUSRounded1c-Bold.ttf", texels_per_em: 40, scale: 0.94, reference_letter: '中' },
];
/// Kerning smaller than this many thousandths of an em cannot be seen.
const LEAST_KERNING: i32 = 12;

#[derive(Clone, Copy)]
pub struct Detail {
    /// How far, in ems, a straight edge may stray from the curve that it stands for.
    pub tolerance: f32,
    /// Points lie on a grid with this step, in an outline's units.
    pub grid: u8,
}

pub struct Typefaces<'a>(Vec<Face<'a>>);

impl<'a> Typefaces<'a> {
    pub fn read_files(folder: &Path) -> Result<Vec<Vec<u8>>> {
        let read = |file| Ok(fs::read(folder.join(file)).map_err(|error| format!("{file}: {error}"))?);
        TYPEFACES.iter().map(|typeface| read(typeface.file)).collect()
    }

    pub fn new(files: &'a [Vec<u8>]) -> Result<Self> {
        let face = |(bytes, typeface): (&'a Vec<u8>, &Typeface)| {
            Ok(Face::from_slice(bytes, 0).ok_or_else(|| format!("{} cannot be read", typeface.file))?)
        };
        files.iter().zip(&TYPEFACES).map(face).collect::<Result<_>>().map(Self)
    }

    pub fn design(&self, letter: char, is_japanese: bool, detail: Detail) -> Option<LetterDesign> {
        let all = TYPEFACES.iter().zip(&self.0);
        // Text is measured without regard to its language, so what Chinese and Japanese share must be equally wide.
        let is_shared = matches!(letter, '\u{3000}'..='\u{30ff}' | '\u{ff00}'..);
        let usual = all.clone().filter(|(typeface, _)| !is_shared || typeface.reference_letter == '中');
        let japanese = all.rev().take(is_japanese.into());
        japanese.chain(usual).find_map(|(typeface, face)| typeface.design(face, letter, detail))
    }

    /// In thousandths of an em, by pair.
    pub fn kerning(&self) -> impl Iterator<Item = (String, i32)> {
        kerning(&self.0[0])
    }
}

impl Typeface {
    fn design(&self, face: &Face, letter: char, Detail { tolerance, grid }: Detail) -> Option<LetterDesign> {
        let (id, scale) = (face.glyph_index(letter)?, self.scale / face.units_per_em() as f32);
        let reference_letter = face.glyph_bounding_box(face.glyph_index(self.reference_letter)?)?;
        let middle = vec2(0.0, f32::from(reference_letter.y_min + reference_letter.y_max) / 2.0);
        let (mut curves, grid) = (Curves::default(), i32::from(grid));
        face.outline_glyph(id, &mut curves);
        let units = vec2(scale, -scale) * (Outline::PER_EM / grid) as f32;
        let polygon = |points: &Vec<Vec2>| {
            let on_grid = |point: Vec2| ((point - middle) * units).round().as_ivec2() * grid;
            let mut corners: Vec<IVec2> = corners(points, tolerance / scale).into_iter().map(on_grid).collect();
            corners.dedup();
            corners
        };
        let outline = Outline { contours: curves.0.iter().map(polygon).filter(|corners| corners.len() > 2).collect() };
        let advance = (advance(face, id) as f32 * scale * 1000.0).round() as i16;
        let shape = FieldShape::around(&outline, self.texels_per_em);
        (shape.is_some() || letter == ' ').then_some(LetterDesign { letter, advance, shape, outline })
    }
}

/// A box with round corners, as tall as a capital.
pub fn missing_letter() -> LetterDesign {
    const STEPS: u8 = 6;
    let (center, core) = (vec2(0.32, 0.0), vec2(0.14, 0.225));
    let ring = |radius: f32| {
        let points = (0..4_u8).flat_map(|quarter| (0..=STEPS).map(move |step| (f32::from(quarter), f32::from(step))));
        points.map(move |(quarter, step)| {
            let corner = core * Vec2::from_angle((quarter + 0.5) * FRAC_PI_2).signum();
            let point = center + corner + Vec2::from_angle((quarter + step / f32::from(STEPS)) * FRAC_PI_2) * radius;
            (point * Outline::PER_EM as f32).round().as_ivec2()
        })
    };
    let outline = Outline { contours: vec![ring(0.12).collect(), ring(0.035).rev().collect()] };
    let shape = FieldShape::around(&outline, TYPEFACES[0].texels_per_em);
    LetterDesign { letter: MISSING_LETTER, advance: 640, shape, outline }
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

fn kerning(face: &Face) -> impl Iterator<Item = (String, i32)> {
    let plan = ShapePlan::new(face, Direction::LeftToRight, Some(script::LATIN), None, &[]);
    let kerned = move |pair: [char; 2]| {
        let (key, mut text) = (String::from_iter(pair), UnicodeBuffer::new());
        text.push_str(&key);
        text.set_script(script::LATIN);
        // A pair that the font makes a ligature of is left alone.
        let [first, _] = *rustybuzz::shape_with_plan(face, &plan, text).glyph_positions() else { return None };
        let shift = (first.x_advance - advance(face, face.glyph_index(pair[0])?)) * 1000 / face.units_per_em();
        (shift.abs() >= LEAST_KERNING).then_some((key, shift))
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
