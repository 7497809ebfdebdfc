//! An SVG in flat, opaque colours as scene items.

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, Rect, Shape, Size, Vec2};
use usvg::tiny_skia_path::PathSegment;

use crate::{
    pictures::{artwork::Artwork, geometry::expand},
    scene::{Item, Outline, Rgb, Stroke, paths},
};

/// A drawing with more path segments is quicker to print as pixels.
const MOST_SEGMENTS: usize = 200_000;

/// The drawing has a gradient, a pattern, transparency, a mask, a filter or an image, or is too intricate.
struct NeedsPixels;

type Result<T> = std::result::Result<T, NeedsPixels>;

/// The drawing as shapes and clips. None if it needs pixels.
pub fn flat(tree: &usvg::Tree) -> Option<Artwork> {
    let page = Artwork::page_of(page_size(tree));
    let scale = Artwork::SIDE / page_size(tree).max_side();
    let mut importer = Importer { segments: 0 };
    let mut items = importer.group(tree.root(), Affine::scale(scale)).ok()?;
    let inked = tree.root().abs_stroke_bounding_box();
    match inked.map(|inked| rect(inked).scale_from_origin(scale)) {
        Some(inked) if page.inset(0.5).contains_rect(inked) => {}
        Some(inked) if inked.overlaps(page) && !items.is_empty() => {
            items = vec![Item::clipped(paths::rect(page), items)];
        }
        _ => items.clear(),
    }
    Some(Artwork {
        items,
        page,
        whole_page: page,
        is_on_paper: false,
        dpi: None,
    })
}

/// The size of a drawing's page, in its own units.
pub fn page_size(tree: &usvg::Tree) -> Size {
    Size::new(tree.size().width().into(), tree.size().height().into())
}

/// One of usvg's rectangles.
pub fn rect(area: usvg::Rect) -> Rect {
    let [x0, y0, x1, y1] = [area.left(), area.top(), area.right(), area.bottom()].map(f64::from);
    Rect::new(x0, y0, x1, y1)
}

/// How many dashes and gaps lie along a path.
pub fn dash_count(path: &usvg::Path) -> f64 {
    let Some(dashes) = path.stroke().and_then(usvg::Stroke::dasharray) else {
        return 0.0;
    };
    let period: f32 = dashes.iter().sum();
    let length = outline(path, Affine::IDENTITY).path.perimeter(0.1);
    length * dashes.len() as f64 / f64::from(period)
}

/// Turns usvg's tree into items.
struct Importer {
    /// The path segments so far.
    segments: usize,
}

impl Importer {
    /// Counts path segments.
    fn spend(&mut self, segments: usize) -> Result<()> {
        self.segments = self.segments.saturating_add(segments);
        if self.segments > MOST_SEGMENTS {
            return Err(NeedsPixels);
        }
        Ok(())
    }

    fn group(&mut self, group: &usvg::Group, parent: Affine) -> Result<Vec<Item>> {
        if group.opacity().get() == 0.0 {
            return Ok(Vec::new());
        }
        let is_blended =
            group.opacity().get() < 1.0 || group.blend_mode() != usvg::BlendMode::Normal;
        if is_blended || group.mask().is_some() || !group.filters().is_empty() {
            return Err(NeedsPixels);
        }
        let at = parent * affine(group.transform());
        let mut items = Vec::new();
        let before = self.segments;
        for child in group.children() {
            match child {
                usvg::Node::Group(group) => items.extend(self.group(group, at)?),
                usvg::Node::Path(path) if path.is_visible() => items.extend(self.path(path, at)?),
                usvg::Node::Text(text) => items.extend(self.group(text.flattened(), at)?),
                usvg::Node::Image(image) if image.is_visible() => return Err(NeedsPixels),
                _ => {}
            }
        }
        self.clip(group.clip_path(), at, items, self.segments - before)
    }

    /// `items`, inside `clip` if there is one. `cost` is how many segments they have.
    fn clip(
        &mut self,
        clip: Option<&usvg::ClipPath>,
        at: Affine,
        items: Vec<Item>,
        cost: usize,
    ) -> Result<Vec<Item>> {
        let Some(clip) = clip.filter(|_| !items.is_empty()) else {
            return Ok(items);
        };
        // Copies take the place of the items, and each is counted as it is made.
        self.segments -= cost;
        let before = self.segments;
        let union = self.clip_union(clip.root(), at * affine(clip.transform()), &items, cost)?;
        self.clip(clip.clip_path(), at, union, self.segments - before)
    }

    /// `items` inside the union of `shapes`. As they are opaque, a copy inside each shape is the same.
    fn clip_union(
        &mut self,
        shapes: &usvg::Group,
        parent: Affine,
        items: &[Item],
        cost: usize,
    ) -> Result<Vec<Item>> {
        let at = parent * affine(shapes.transform());
        let mut union = Vec::new();
        let before = self.segments;
        for child in shapes.children() {
            match child {
                usvg::Node::Group(group) => union.extend(self.clip_union(group, at, items, cost)?),
                usvg::Node::Text(text) => {
                    union.extend(self.clip_union(text.flattened(), at, items, cost)?)
                }
                usvg::Node::Path(path) if path.is_visible() => {
                    self.spend(cost + path.data().len())?;
                    union.push(Item::clipped(outline(path, at), items.to_vec()));
                }
                _ => {}
            }
        }
        self.clip(shapes.clip_path(), at, union, self.segments - before)
    }

    fn path(&mut self, path: &usvg::Path, at: Affine) -> Result<Vec<Item>> {
        self.spend(path.data().len())?;
        let mut items = Vec::new();
        if let Some(fill) = path.fill()
            && has_area(&outline(path, Affine::IDENTITY).path)
            && let Some(color) = flat_color(fill.paint(), fill.opacity())?
        {
            items.push(Item::fill(outline(path, at), color));
        }
        let is_stroke_first = path.paint_order() == usvg::PaintOrder::StrokeAndFill;
        match (&mut items[..], self.stroke(path, at)?) {
            (_, Some(line)) if is_stroke_first => items.insert(0, line),
            // A line that is still a stroke goes on the filled shape itself.
            ([Item::Shape { stroke, .. }], Some(Item::Shape { stroke: line, .. }))
                if line.is_some() =>
            {
                *stroke = line
            }
            (_, line) => items.extend(line),
        }
        Ok(items)
    }

    fn stroke(&mut self, path: &usvg::Path, at: Affine) -> Result<Option<Item>> {
        let Some(style) = path.stroke() else {
            return Ok(None);
        };
        let Some(color) = flat_color(style.paint(), style.opacity())? else {
            return Ok(None);
        };
        let mut stroke = Stroke {
            paint: color.into(),
            width: style.width().get().into(),
            miter_limit: style.miterlimit().get().into(),
            cap: match style.linecap() {
                usvg::LineCap::Butt => Cap::Butt,
                usvg::LineCap::Round => Cap::Round,
                usvg::LineCap::Square => Cap::Square,
            },
            join: match style.linejoin() {
                usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Miter,
                usvg::LineJoin::Round => Join::Round,
                usvg::LineJoin::Bevel => Join::Bevel,
            },
        };
        let [a, b, c, d, ..] = at.as_coeffs();
        let scale = a.hypot(b);
        let other = c.hypot(d);
        let keeps_circles = (scale - other).abs() + (a * c + b * d).abs() / scale < 0.002 * scale;
        let mut line = outline(path, Affine::IDENTITY).path;
        if keeps_circles && style.dasharray().is_none() {
            stroke.width *= scale;
            return Ok(Some(Item::stroked(at * line, stroke)));
        }
        if let Some(dashes) = style.dasharray() {
            let dashes: Vec<f64> = dashes.iter().map(|&dash| dash.into()).collect();
            let period: f64 = dashes.iter().sum();
            self.spend((4.0 * dash_count(path)) as usize)?;
            line = kurbo::dash(
                line.iter(),
                f64::from(style.dashoffset()).rem_euclid(period),
                &dashes,
            )
            .collect();
        }
        let tolerance = (0.05 / scale.max(other)).max(line.control_box().size().max_side() / 1e5);
        Ok(Some(Item::fill(
            at * expand(&line, &stroke, tolerance),
            color,
        )))
    }
}

/// A paint's colour, or None if it leaves no mark.
fn flat_color(paint: &usvg::Paint, opacity: usvg::Opacity) -> Result<Option<Rgb>> {
    match (paint, opacity.get()) {
        (_, 0.0) => Ok(None),
        (usvg::Paint::Color(color), 1.0) => Ok(Some(Rgb([color.red, color.green, color.blue]))),
        _ => Err(NeedsPixels),
    }
}

/// Whether a path is more than separate straight lines. A fill of those draws nothing in SVG,
/// but a hairline in PDF.
fn has_area(path: &BezPath) -> bool {
    let mut start = Point::ZERO;
    let mut direction = Vec2::ZERO;
    for element in path {
        let points = match element {
            PathEl::MoveTo(to) => {
                start = to;
                direction = Vec2::ZERO;
                continue;
            }
            PathEl::LineTo(to) => [to; 3],
            PathEl::QuadTo(control, to) => [control, to, to],
            PathEl::CurveTo(first, second, to) => [first, second, to],
            PathEl::ClosePath => continue,
        };
        for offset in points.map(|point| point - start) {
            if direction == Vec2::ZERO {
                direction = offset;
            } else if direction.cross(offset).abs() > 1e-6 * direction.length() * offset.length() {
                return true;
            }
        }
    }
    false
}

fn affine(t: usvg::Transform) -> Affine {
    Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from))
}

fn outline(path: &usvg::Path, at: Affine) -> Outline {
    let point = |p: usvg::tiny_skia_path::Point| at * Point::new(p.x.into(), p.y.into());
    let elements = path.data().segments().map(|segment| match segment {
        PathSegment::MoveTo(a) => PathEl::MoveTo(point(a)),
        PathSegment::LineTo(a) => PathEl::LineTo(point(a)),
        PathSegment::QuadTo(a, b) => PathEl::QuadTo(point(a), point(b)),
        PathSegment::CubicTo(a, b, c) => PathEl::CurveTo(point(a), point(b), point(c)),
        PathSegment::Close => PathEl::ClosePath,
    });
    Outline {
        path: elements.collect(),
        even_odd: path
            .fill()
            .is_some_and(|fill| fill.rule() == usvg::FillRule::EvenOdd),
    }
}
