//! Carries out a drawing's commands. zeno works out which pixels each fill and stroke covers.

use super::canvas::Canvas;
use super::paint::Paint;
use super::{Command, CommandReader, MATRIX_STEPS, Verb};
use crate::engine::assets::Texel;
use arrayvec::ArrayVec;
use glam::{Affine2, IVec2, UVec2, Vec2, ivec2};
use zeno::{Cap, Fill, Join, Mask, Scratch, Stroke, Style, Transform};

/// Each layer in use takes the memory of a whole picture.
const MOST_NESTED_LAYERS: usize = 8;
const MOST_DASHES: usize = 8;
/// The rasteriser's work grows with a path's length, even off the canvas, and its fixed-point numbers overflow further
/// out. No picture comes near this many units or pixels.
const FURTHEST: f32 = 8192.0;
/// A mitre reaches this many times half of the stroke's width, as is usual in SVG.
const MITRE_LIMIT: f32 = 4.0;

struct Renderer<'a> {
    reader: CommandReader<'a>,
    /// From the picture's pixels at its full scale to those of the canvas.
    scale: Vec2,
    to_pixels: Affine2,
    path: Vec<zeno::Command>,
    /// The points of `path`, control points included.
    points: Vec<Vec2>,
    paint: Paint,
    coverage: Vec<u8>,
    scratch: Scratch,
    /// Clear canvases, to use again.
    spare_layers: Vec<Canvas>,
}

/// Commands that are cut short or out of bounds draw as much as came before.
pub fn render(commands: &[u8], scale: Vec2, size: UVec2) -> Vec<Texel> {
    let mut canvas = Canvas::new(size.as_ivec2());
    let mut renderer = Renderer {
        reader: CommandReader(commands),
        scale,
        to_pixels: Affine2::from_scale(scale),
        path: Vec::new(),
        points: Vec::new(),
        paint: Paint::CLEAR,
        coverage: Vec::new(),
        scratch: Scratch::new(),
        spare_layers: Vec::new(),
    };
    renderer.draw(&mut canvas, 0);
    canvas.pixels.into_iter().map(u32::to_le_bytes).collect()
}

impl Renderer<'_> {
    /// Draws as far as the next `END`.
    fn draw(&mut self, canvas: &mut Canvas, depth: usize) -> Option<()> {
        loop {
            match self.reader.byte()? {
                Command::TRANSFORM => {
                    self.to_pixels = Affine2::from_scale(self.scale) * self.reader.transform(MATRIX_STEPS)?
                }
                Command::PATH => self.read_path()?,
                Command::FILL => {
                    let rule = *[Fill::NonZero, Fill::EvenOdd].get(usize::from(self.reader.byte()?))?;
                    self.paint_path(canvas, rule.into(), 0.0)?;
                }
                Command::STROKE => self.stroke(canvas)?,
                Command::LAYER => {
                    let (opacity, blur) = (self.reader.byte()?, self.reader.length()? * self.scale.x);
                    self.with_layer(canvas.size, depth, |layer| {
                        layer.blur(blur);
                        canvas.blend(layer, opacity);
                    })?;
                }
                Command::CLIP => self.with_layer(canvas.size, depth, |shape| canvas.clip_to(shape))?,
                command => return (command == Command::END).then_some(()),
            }
        }
    }

    /// Draws as far as the next `END` on a clear canvas, and gives that to `finish`.
    fn with_layer(&mut self, size: IVec2, depth: usize, finish: impl FnOnce(&mut Canvas)) -> Option<()> {
        (depth < MOST_NESTED_LAYERS).then_some(())?;
        let mut layer = self.spare_layers.pop().unwrap_or_else(|| Canvas::new(size));
        self.draw(&mut layer, depth + 1)?;
        finish(&mut layer);
        layer.clear();
        self.spare_layers.push(layer);
        Some(())
    }

    fn read_path(&mut self) -> Option<()> {
        self.path.clear();
        self.points.clear();
        loop {
            let verb = self.reader.byte()?;
            let mut point = || {
                let point = self.points.last().copied().unwrap_or_default() + self.reader.point()?;
                self.points.push((point.abs().max_element() < FURTHEST).then_some(point)?);
                Some(zeno::Point::new(point.x, point.y))
            };
            self.path.push(match verb {
                Verb::MOVE => zeno::Command::MoveTo(point()?),
                Verb::LINE => zeno::Command::LineTo(point()?),
                Verb::QUADRATIC => zeno::Command::QuadTo(point()?, point()?),
                Verb::CUBIC => zeno::Command::CurveTo(point()?, point()?, point()?),
                Verb::CLOSE => zeno::Command::Close,
                _ => return (verb == Verb::END).then_some(()),
            });
        }
    }

    fn stroke(&mut self, canvas: &mut Canvas) -> Option<()> {
        let reader = &mut self.reader;
        let width = reader.length()?;
        let cap = *[Cap::Round, Cap::Butt, Cap::Square].get(usize::from(reader.byte()?))?;
        let join = *[Join::Round, Join::Miter, Join::Bevel].get(usize::from(reader.byte()?))?;
        let dashes = (0..reader.count(MOST_DASHES)?).map(|_| reader.length());
        let dashes: ArrayVec<f32, MOST_DASHES> = dashes.collect::<Option<_>>()?;
        let offset = reader.length()?;
        let has_fair_dashes = dashes.is_empty() || dashes.iter().sum::<f32>() >= 1.0;
        (has_fair_dashes
            && dashes.iter().chain([&width, &offset.abs()]).all(|length| (0.0..FURTHEST).contains(length)))
        .then_some(())?;
        let mut stroke = Stroke::new(width);
        stroke.cap(cap).join(join).miter_limit(MITRE_LIMIT).dash(&dashes, offset);
        let half_widths = if join == Join::Round && cap != Cap::Square { 1.0 } else { MITRE_LIMIT };
        self.paint_path(canvas, stroke.into(), half_widths * width / 2.0)
    }

    /// Reads a paint, and draws the path with it. The ink reaches no further than `reach` from the path.
    fn paint_path(&mut self, canvas: &mut Canvas, style: Style, reach: f32) -> Option<()> {
        self.paint.read(&mut self.reader, self.to_pixels)?;
        let Affine2 { matrix2: axes, translation } = self.to_pixels;
        let margin = reach * (axes.x_axis.abs() + axes.y_axis.abs()) + 1.0;
        let corners = self.points.iter().map(|&point| self.to_pixels.transform_point2(point));
        let (min, max) = corners.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)));
        (self.points.is_empty() || (margin - min).max(max + margin).max_element() < FURTHEST).then_some(())?;
        let (min, max) = ((min - margin).as_ivec2().max(IVec2::ZERO), (max + margin).as_ivec2().min(canvas.size));
        if min.cmpge(max).any() {
            return Some(());
        }
        let (size, origin) = ((max - min).as_uvec2(), translation - min.as_vec2());
        let transform = Transform::new(axes.x_axis.x, axes.x_axis.y, axes.y_axis.x, axes.y_axis.y, origin.x, origin.y);
        self.coverage.clear();
        self.coverage.resize(size.element_product() as usize, 0);
        Mask::with_scratch(&self.path[..], &mut self.scratch)
            .style(style)
            .transform(Some(transform))
            .size(size.x, size.y)
            .render_into(&mut self.coverage, None);
        canvas.mark(min, max);
        for (y, coverage) in (min.y..).zip(self.coverage.chunks_exact(size.x as usize)) {
            let row = &mut canvas.pixels[(y * canvas.size.x + min.x) as usize..];
            self.paint.blend(row, coverage, ivec2(min.x, y).as_vec2() + 0.5);
        }
        Some(())
    }
}
