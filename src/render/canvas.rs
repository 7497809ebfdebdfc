//! Draws a scene onto pixels, with tiny-skia.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, CubicBez, Join, PathEl, Point, Rect, Shape};
use resvg::tiny_skia::{
    self, ColorU8, FillRule, FilterQuality, LineCap, LineJoin, Mask, PathBuilder, Pattern, Pixmap,
    SpreadMode, Transform,
};
use rustc_hash::FxHashMap;

use crate::scene::{GLYPH_UNITS, Item, Outline, Paint, Raster, Rgb, Run, Stroke};

/// How far a curve may stray, in pixels.
const TOLERANCE: f64 = 0.05;

/// Draws items, and keeps the glyphs and images that it has made ready.
#[derive(Default)]
pub struct Canvas {
    /// By face and glyph. A blank has no path.
    glyphs: FxHashMap<(u32, u16), Option<tiny_skia::Path>>,
    /// By the raster's address. Keeping the raster keeps its address from being reused.
    images: FxHashMap<usize, (Pixmap, Arc<Raster>)>,
}

impl Canvas {
    /// Draws `items` onto `pixels`, with `ink` in force. `at` takes their millimetres to its pixels.
    pub fn draw(&mut self, items: &[Item], at: Affine, ink: Rgb, pixels: &mut Pixmap) {
        for item in items {
            self.item(item, at, ink, pixels);
        }
    }

    fn item(&mut self, item: &Item, at: Affine, ink: Rgb, pixels: &mut Pixmap) {
        // A group's items are each tested, as its own bounds take as long to find.
        let is_group = matches!(item, Item::Group { .. } | Item::Named { .. });
        if !is_group
            && !at
                .transform_rect_bbox(item.bounds())
                .overlaps(area(pixels).inset(1.0))
        {
            return;
        }
        match item {
            Item::Shape {
                outline,
                fill,
                stroke,
            } => shape(outline, *fill, *stroke, at, ink, pixels),
            Item::Use {
                symbol,
                at: place,
                ink: own_ink,
            } => self.draw(&symbol.items, at * *place, own_ink.unwrap_or(ink), pixels),
            Item::Text {
                run,
                at: start,
                size,
                color,
            } => {
                let scale = size / GLYPH_UNITS;
                let line = at * Affine::new([scale, 0.0, 0.0, -scale, start.x, start.y]);
                self.text(run, line, *color, pixels);
            }
            Item::Group { at: place, items } => self.draw(items, at * *place, ink, pixels),
            Item::Named { items, .. } => self.draw(items, at, ink, pixels),
            Item::Clipped { outline, items } => self.clipped(outline, items, at, ink, pixels),
            Item::Image { raster, area } => self.image(raster, *area, at, pixels),
        }
    }

    fn text(&mut self, run: &Run, at: Affine, color: Rgb, pixels: &mut Pixmap) {
        for glyph in &run.glyphs {
            let known = self.glyphs.entry((run.face.id(), glyph.id));
            if let Some(path) =
                known.or_insert_with(|| path(&run.face.outline(glyph.id), Affine::IDENTITY))
            {
                let place = at.pre_translate((f64::from(glyph.x), f64::from(glyph.y)).into());
                pixels.fill_path(
                    path,
                    &paint(color),
                    FillRule::Winding,
                    transform(place),
                    None,
                );
            }
        }
    }

    /// Draws `items` on a copy of the pixels under `outline`, and takes back what lies inside it.
    fn clipped(
        &mut self,
        outline: &Outline,
        items: &[Item],
        at: Affine,
        ink: Rgb,
        pixels: &mut Pixmap,
    ) {
        let edge = at * &outline.path;
        let [left, top, width, height] = touched(pixels, edge.bounding_box());
        let inward = Affine::translate((-(left as f64), -(top as f64)));
        let mask = Mask::new(width as u32, height as u32);
        let copy = Pixmap::new(width as u32, height as u32);
        let (Some(mut mask), Some(mut copy), Some(edge)) =
            (mask, copy, path(&(inward * edge), Affine::IDENTITY))
        else {
            return;
        };
        mask.fill_path(&edge, rule(outline), true, Transform::identity());
        let whole_width = pixels.width() as usize;
        let bytes_of = |row: usize| {
            let start = 4 * ((top + row) * whole_width + left);
            start..start + 4 * width
        };
        for (row, copied) in copy.data_mut().chunks_exact_mut(4 * width).enumerate() {
            copied.copy_from_slice(&pixels.data()[bytes_of(row)]);
        }
        self.draw(items, inward * at, ink, &mut copy);
        let rows = copy
            .data()
            .chunks_exact(4 * width)
            .zip(mask.data().chunks_exact(width));
        for (row, (drawn, shares)) in rows.enumerate() {
            take_back(&mut pixels.data_mut()[bytes_of(row)], drawn, shares);
        }
    }

    fn image(&mut self, raster: &Arc<Raster>, area: Rect, at: Affine, pixels: &mut Pixmap) {
        let known = self.images.entry(Arc::as_ptr(raster).addr());
        let (image, _) = known.or_insert_with(|| (premultiplied(raster), raster.clone()));
        let [width, height] = [image.width(), image.height()].map(f64::from);
        let stretch = Affine::scale_non_uniform(area.width() / width, area.height() / height);
        let place = at * stretch.then_translate(area.origin().to_vec2());
        let paint = tiny_skia::Paint {
            shader: Pattern::new(
                image.as_ref(),
                SpreadMode::Pad,
                FilterQuality::Bicubic,
                1.0,
                Transform::identity(),
            ),
            ..Default::default()
        };
        if let Some(whole) = tiny_skia::Rect::from_xywh(0.0, 0.0, width as f32, height as f32) {
            pixels.fill_rect(whole, &paint, transform(place), None);
        }
    }
}

fn shape(
    outline: &Outline,
    fill: Option<Paint>,
    stroke: Option<Stroke>,
    at: Affine,
    ink: Rgb,
    pixels: &mut Pixmap,
) {
    let Some(path) = path(&outline.path, at) else {
        return;
    };
    let paint_of = |given: Paint| paint(given.fixed().unwrap_or(ink));
    if let Some(fill) = fill {
        pixels.fill_path(&path, &paint_of(fill), rule(outline), transform(at), None);
    }
    if let Some(stroke) = stroke {
        let style = tiny_skia::Stroke {
            width: stroke.width as f32,
            miter_limit: stroke.miter_limit as f32,
            line_cap: match stroke.cap {
                Cap::Butt => LineCap::Butt,
                Cap::Round => LineCap::Round,
                Cap::Square => LineCap::Square,
            },
            line_join: match stroke.join {
                Join::Miter => LineJoin::Miter,
                Join::Round => LineJoin::Round,
                Join::Bevel => LineJoin::Bevel,
            },
            dash: None,
        };
        pixels.stroke_path(&path, &paint_of(stroke.paint), &style, transform(at), None);
    }
}

/// The left, top, width and height of the pixels that `region` touches.
fn touched(pixels: &Pixmap, region: Rect) -> [usize; 4] {
    let region = region.expand().intersect(area(pixels));
    [region.x0, region.y0, region.width(), region.height()].map(|n| n as usize)
}

/// Mixes a share of each `drawn` pixel, from 0 to 255, into a row of pixels.
fn take_back(row: &mut [u8], drawn: &[u8], shares: &[u8]) {
    // Most runs of pixels are wholly outside the outline, or wholly inside it.
    // Copying or skipping those saves a sixth of the time of Set's cards as PNG.
    const RUN: usize = 8;
    let runs = row.chunks_mut(4 * RUN).zip(drawn.chunks(4 * RUN));
    for ((old, new), shares) in runs.zip(shares.chunks(RUN)) {
        if shares == [255; RUN] {
            old.copy_from_slice(new);
        } else if shares != [0; RUN] {
            mix(old, new, shares);
        }
    }
}

/// [`take_back`], pixel by pixel.
fn mix(row: &mut [u8], drawn: &[u8], shares: &[u8]) {
    let pixels = row.chunks_exact_mut(4).zip(drawn.chunks_exact(4));
    for ((old, new), &share) in pixels.zip(shares) {
        let share = u32::from(share);
        for (old, &new) in old.iter_mut().zip(new) {
            let mixed = u32::from(*old) * (255 - share) + u32::from(new) * share;
            *old = ((mixed + 127) / 255) as u8;
        }
    }
}

fn area(pixels: &Pixmap) -> Rect {
    Rect::new(0.0, 0.0, pixels.width().into(), pixels.height().into())
}

fn premultiplied(raster: &Raster) -> Pixmap {
    let image = Pixmap::new(raster.pixels.width(), raster.pixels.height());
    let mut image = image.expect("a raster has pixels");
    if raster.is_opaque {
        image.data_mut().copy_from_slice(&raster.pixels);
        return image;
    }
    for (to, from) in image.pixels_mut().iter_mut().zip(raster.pixels.pixels()) {
        *to = ColorU8::from_rgba(from[0], from[1], from[2], from[3]).premultiply();
    }
    image
}

fn paint(Rgb([red, green, blue]): Rgb) -> tiny_skia::Paint<'static> {
    let mut paint = tiny_skia::Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn rule(outline: &Outline) -> FillRule {
    if outline.even_odd {
        FillRule::EvenOdd
    } else {
        FillRule::Winding
    }
}

fn transform(matrix: Affine) -> Transform {
    let [a, b, c, d, e, f] = matrix.as_coeffs().map(|value| value as f32);
    Transform::from_row(a, b, c, d, e, f)
}

/// A path as tiny-skia's, true to [`TOLERANCE`] when it is drawn `at` that place. None if it is empty.
///
/// It has no cubic curves. tiny-skia cuts those at a band's edge with cosines, whose last bits differ
/// between machines, so the web page would not give the command's pixels.
fn path(path: &BezPath, at: Affine) -> Option<tiny_skia::Path> {
    let tolerance = TOLERANCE / at.determinant().abs().sqrt().max(1e-9);
    let mut builder = PathBuilder::new();
    let quad_to = |builder: &mut PathBuilder, control: Point, to: Point| {
        builder.quad_to(control.x as f32, control.y as f32, to.x as f32, to.y as f32);
    };
    let mut start = Point::ZERO;
    let mut pen = Point::ZERO;
    for element in path {
        match element {
            PathEl::MoveTo(to) => {
                start = to;
                builder.move_to(to.x as f32, to.y as f32);
            }
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(control, to) => quad_to(&mut builder, control, to),
            PathEl::CurveTo(first, second, to) => {
                for (_, _, quad) in CubicBez::new(pen, first, second, to).to_quads(tolerance) {
                    quad_to(&mut builder, quad.p1, quad.p2);
                }
            }
            PathEl::ClosePath => builder.close(),
        }
        pen = element.end_point().unwrap_or(start);
    }
    builder.finish()
}
