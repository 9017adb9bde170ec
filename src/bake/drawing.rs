//! Compiles an SVG file to the commands of a vector drawing, and refuses whatever those cannot express.

use crate::Result;
use glam::{Affine2, IVec2, UVec2, Vec2, vec2};
use hedgerow::engine::assets::drawing::{Command, Drawing, MATRIX_STEPS, POINT_STEPS, PaintKind, Verb};
use hedgerow::engine::varint;
use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{self, Group, LineCap, LineJoin, Node, Paint};

/// Its size in pixels, at `scale` pixels to a unit or as near as fits, and its commands.
pub fn compile(svg: &[u8], scale: f32) -> Result<(UVec2, Vec<u8>)> {
    let tree = usvg::Tree::from_data(svg, &Default::default(), &Default::default())?;
    let units = vec2(tree.size().width(), tree.size().height());
    let size = (units * scale.min(Drawing::LONGEST_SIDE as f32 / units.max_element())).round().max(Vec2::ONE);
    let mut writer = Writer::default();
    writer.group(tree.root(), Affine2::from_scale(size / units), 1.0)?;
    writer.bytes.push(Command::END);
    Ok((size.as_uvec2(), writer.bytes))
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    /// The last transform and path that were written, which need not be written again.
    transform: Vec<u8>,
    path: Vec<u8>,
}

impl Writer {
    /// `opacity` has been handed down by groups that hold nothing else.
    fn group(&mut self, group: &Group, outer: Affine2, opacity: f32) -> Result<()> {
        if group.mask().is_some() || group.blend_mode() != usvg::BlendMode::Normal {
            return Err("it has a mask or a blend mode".into());
        }
        let (transform, opacity) = (outer * affine(group.transform()), opacity * group.opacity().get());
        let blur = blur_of(group)? * transform.matrix2.determinant().abs().sqrt();
        let has_one_coat = match group.children() {
            [Node::Path(path)] => path.fill().is_none() || path.stroke().is_none(),
            children => children.len() < 2,
        };
        // A layer is slow, so the opacity goes into the paint wherever that looks the same.
        let (layer_opacity, opacity) = if has_one_coat { (1.0, opacity) } else { (opacity, 1.0) };
        let has_layer = layer_opacity < 1.0 || group.clip_path().is_some();
        if has_layer {
            self.begin_layer(layer_opacity, 0.0);
        }
        if blur > 0.0 {
            self.begin_layer(1.0, blur);
        }
        for child in group.children() {
            match child {
                Node::Group(inner) => self.group(inner, transform, opacity)?,
                Node::Path(path) if path.is_visible() => self.shape(path, transform, opacity)?,
                Node::Path(_) => {}
                _ => return Err("it has text or an embedded picture".into()),
            }
        }
        self.bytes.extend((blur > 0.0).then_some(Command::END));
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.bytes.push(Command::CLIP);
            self.group(clip.root(), transform * affine(clip.transform()), 1.0)?;
            self.bytes.push(Command::END);
        }
        self.bytes.extend(has_layer.then_some(Command::END));
        Ok(())
    }

    fn begin_layer(&mut self, opacity: f32, blur: f32) {
        self.bytes.extend([Command::LAYER, to_byte(opacity)]);
        write_length(&mut self.bytes, blur);
    }

    fn shape(&mut self, path: &usvg::Path, transform: Affine2, opacity: f32) -> Result<()> {
        // A shape that is drawn much larger than its own units is stored in smaller ones, or it would come out coarse.
        let magnification = transform.x_axis.length().max(transform.y_axis.length());
        let zoom = magnification.log2().floor().max(0.0).exp2();
        let mut placement = vec![Command::TRANSFORM];
        write_transform(&mut placement, transform * Affine2::from_scale(Vec2::splat(1.0 / zoom)), MATRIX_STEPS);
        for (last, next) in [(&mut self.transform, placement), (&mut self.path, path_command(path, zoom))] {
            if *last != next {
                self.bytes.extend(&next);
                *last = next;
            }
        }
        let (mut fill, mut stroke) = (Vec::new(), Vec::new());
        if let Some(style) = path.fill() {
            fill.extend([Command::FILL, (style.rule() == usvg::FillRule::EvenOdd).into()]);
            write_paint(&mut fill, style.paint(), opacity * style.opacity().get(), zoom)?;
        }
        if let Some(style) = path.stroke() {
            write_stroke(&mut stroke, style, zoom)?;
            write_paint(&mut stroke, style.paint(), opacity * style.opacity().get(), zoom)?;
        }
        let is_fill_first = path.paint_order() == usvg::PaintOrder::FillAndStroke;
        self.bytes.extend(if is_fill_first { [fill, stroke] } else { [stroke, fill] }.concat());
        Ok(())
    }
}

/// The standard deviation of the group's blur, or 0.
fn blur_of(group: &Group) -> Result<f32> {
    let primitives: Vec<_> =
        group.filters().iter().flat_map(|filter| filter.nodes()).map(|node| &node.primitive).collect();
    match primitives[..] {
        [] => Ok(0.0),
        [Primitive::GaussianBlur(blur)] => Ok(blur.std_dev_x.midpoint(blur.std_dev_y)),
        _ => Err("it has a filter other than one blur".into()),
    }
}

fn path_command(path: &usvg::Path, zoom: f32) -> Vec<u8> {
    let (mut bytes, mut last) = (vec![Command::PATH], IVec2::ZERO);
    for segment in path.data().segments() {
        let (verb, points): (u8, Vec<Point>) = match segment {
            PathSegment::MoveTo(to) => (Verb::MOVE, vec![to]),
            PathSegment::LineTo(to) => (Verb::LINE, vec![to]),
            PathSegment::QuadTo(control, to) => (Verb::QUADRATIC, vec![control, to]),
            PathSegment::CubicTo(first, second, to) => (Verb::CUBIC, vec![first, second, to]),
            PathSegment::Close => (Verb::CLOSE, Vec::new()),
        };
        bytes.push(verb);
        for point in points {
            let point = (vec2(point.x, point.y) * zoom * POINT_STEPS).round().as_ivec2();
            (point - last).to_array().into_iter().for_each(|step| varint::write(&mut bytes, step));
            last = point;
        }
    }
    bytes.push(Verb::END);
    bytes
}

fn write_stroke(bytes: &mut Vec<u8>, stroke: &usvg::Stroke, zoom: f32) -> Result<()> {
    let cap = match stroke.linecap() {
        LineCap::Round => 0,
        LineCap::Butt => 1,
        LineCap::Square => 2,
    };
    let join = match stroke.linejoin() {
        LineJoin::Round => 0,
        LineJoin::Miter | LineJoin::MiterClip => 1,
        LineJoin::Bevel => 2,
    };
    let dashes = stroke.dasharray().unwrap_or_default();
    if dashes.len() > 8 {
        return Err("it has a pattern of more than 8 dashes and gaps".into());
    }
    bytes.push(Command::STROKE);
    write_length(bytes, stroke.width().get() * zoom);
    bytes.extend([cap, join]);
    varint::write(bytes, dashes.len() as i32);
    // A dash of no length is a dot, which needs a direction.
    dashes.iter().for_each(|dash| write_length(bytes, (dash * zoom).max(1.0 / POINT_STEPS)));
    write_length(bytes, stroke.dashoffset() * zoom);
    Ok(())
}

fn write_paint(bytes: &mut Vec<u8>, paint: &Paint, opacity: f32, zoom: f32) -> Result<()> {
    let (kind, gradient, axis, origin): (_, &usvg::BaseGradient, _, _) = match paint {
        Paint::Color(color) => {
            bytes.push(PaintKind::SOLID);
            let channels = [color.red, color.green, color.blue, u8::MAX];
            bytes.extend(channels.map(|channel| to_byte(f32::from(channel) / 255.0 * opacity)));
            return Ok(());
        }
        Paint::LinearGradient(line) => {
            let start = vec2(line.x1(), line.y1());
            (PaintKind::LINEAR, line, vec2(line.x2(), line.y2()) - start, start)
        }
        Paint::RadialGradient(disc) if (disc.fx(), disc.fy()) == (disc.cx(), disc.cy()) => {
            (PaintKind::RADIAL, disc, vec2(disc.r().get(), 0.0), vec2(disc.cx(), disc.cy()))
        }
        _ => return Err("it has a pattern, or a gradient with a focal point".into()),
    };
    if gradient.spread_method() != usvg::SpreadMethod::Pad {
        return Err("it has a gradient that repeats".into());
    }
    let space = affine(gradient.transform()) * Affine2::from_cols(axis, axis.perp(), origin);
    bytes.push(kind);
    write_transform(bytes, Affine2::from_scale(Vec2::splat(zoom)) * space, POINT_STEPS);
    varint::write(bytes, gradient.stops().len() as i32);
    for stop in gradient.stops() {
        let usvg::Color { red, green, blue } = stop.color();
        bytes.extend([to_byte(stop.offset().get()), red, green, blue, to_byte(stop.opacity().get() * opacity)]);
    }
    Ok(())
}

fn write_transform(bytes: &mut Vec<u8>, transform: Affine2, axis_steps: f32) {
    let axes = transform.matrix2.to_cols_array();
    axes.into_iter().for_each(|scale| varint::write(bytes, (scale * axis_steps).round() as i32));
    transform.translation.to_array().into_iter().for_each(|shift| write_length(bytes, shift));
}

fn write_length(bytes: &mut Vec<u8>, length: f32) {
    varint::write(bytes, (length * POINT_STEPS).round() as i32);
}

fn to_byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}

fn affine(transform: Transform) -> Affine2 {
    let Transform { sx, ky, kx, sy, tx, ty } = transform;
    Affine2::from_cols_array(&[sx, ky, kx, sy, tx, ty])
}

#[cfg(test)]
mod tests {
    use super::*;
    use resvg::tiny_skia::Pixmap;
    use std::fs;

    /// The root mean square of the differences, out of 255, from resvg's own drawing at its full size.
    fn error_beside_resvg(svg: &[u8]) -> f32 {
        let (size, commands) = compile(svg, 1.0).unwrap();
        let file = Drawing::write_all(&[(String::new(), size, commands)], false);
        let tree = usvg::Tree::from_data(svg, &Default::default(), &Default::default()).unwrap();
        let ours = Drawing::read_all(file.into()).unwrap()[0].1.texels(size);
        let mut theirs = Pixmap::new(size.x, size.y).unwrap();
        let scale = Transform::from_scale(size.x as f32 / tree.size().width(), size.y as f32 / tree.size().height());
        resvg::render(&tree, scale, &mut theirs.as_mut());
        let squares = ours.as_flattened().iter().zip(theirs.data()).map(|(&a, &b)| f32::from(a.abs_diff(b)).powi(2));
        (squares.sum::<f32>() / theirs.data().len() as f32).sqrt()
    }

    #[test]
    fn every_picture_of_every_garden_is_drawn_as_resvg_draws_it() {
        let gardens = fs::read_dir("assets/source/gardens").unwrap();
        let paths =
            gardens.flat_map(|garden| fs::read_dir(garden.unwrap().path()).unwrap()).map(|file| file.unwrap().path());
        let errors: Vec<_> = paths.map(|path| (error_beside_resvg(&fs::read(&path).unwrap()), path)).collect();
        let mean = errors.iter().map(|(error, _)| error).sum::<f32>() / errors.len() as f32;
        let unlike: Vec<_> = errors.iter().filter(|(error, _)| *error > 8.0).collect();
        assert!(mean < 3.0 && unlike.is_empty(), "mean error {mean}, and {unlike:?}");
    }

    #[test]
    fn what_cannot_be_drawn_is_refused_with_its_cause() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><filter id="f"><feOffset dx="1"/></filter>
            <rect width="5" height="5" filter="url(#f)"/></svg>"#;
        assert_eq!(compile(svg.as_bytes(), 1.0).unwrap_err().to_string(), "it has a filter other than one blur");
    }
}
