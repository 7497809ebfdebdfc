//! A flat vector SVG as scene items, through usvg.

use std::{path::Path, sync::Arc};

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, Rect, Shape, Vec2};
use usvg::{roxmltree, tiny_skia_path::PathSegment};

use super::{svg_check, svg_plain, svg_style::Styles};
use crate::{
    error::{Error, Place, Result, Source},
    input,
    input::Input,
    scene::{Item, Outline, Paint, Rgb, Stroke, paths},
};

const LIMIT_MB: u64 = 2;
const MOST_SEGMENTS: usize = 200_000;
/// The longer side of a drawing's page, whatever its own units.
const SIDE: f64 = 1000.0;

/// An SVG as shapes and clips alone, with every transform applied.
pub struct Drawing {
    /// What it draws.
    pub items: Vec<Item>,
    /// Its page, whose longer side is [`SIDE`].
    pub page: Rect,
}

impl Drawing {
    /// Every colour that it fills with, each once.
    pub fn fill_colors(&self) -> Vec<Rgb> {
        fn collect(item: &Item) -> Vec<Rgb> {
            match item {
                Item::Shape {
                    fill: Some(Paint::Fixed(color)),
                    ..
                } => vec![*color],
                Item::Clipped { items, .. } => items.iter().flat_map(collect).collect(),
                _ => Vec::new(),
            }
        }
        let colors: std::collections::BTreeSet<_> = self.items.iter().flat_map(collect).collect();
        colors.into_iter().collect()
    }

    /// Whether all its fills and strokes are in one colour.
    pub fn has_one_color(&self) -> bool {
        fn is_all(items: &[Item], paint: Paint) -> bool {
            items.iter().all(|item| match item {
                Item::Shape { stroke, .. } => stroke.is_none_or(|stroke| stroke.paint == paint),
                Item::Clipped { items, .. } => is_all(items, paint),
                _ => true,
            })
        }
        matches!(self.fill_colors()[..], [only] if is_all(&self.items, only.into()))
    }
}

/// Reads an SVG file.
pub fn load(input: &dyn Input, path: &Path) -> Result<Drawing> {
    parse(&input::read_text(input, path, LIMIT_MB)?)
}

/// Reads the text of an SVG file.
pub fn parse(source: &Arc<Source>) -> Result<Drawing> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        Error::input(
            format!(
                "{} is not an SVG file that can be read: {cause}",
                source.name
            ),
            "save it again as plain, uncompressed SVG",
        )
    };
    let xml = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    let document =
        roxmltree::Document::parse_with_options(&source.text, xml).map_err(|e| unreadable(&e))?;
    let styles = Styles::new(&document);
    svg_check::check(source, &document, &styles)?;
    let plain = svg_plain::text(document.root_element(), &styles);
    // usvg's own resolver would read any file that an <image> names.
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    #[allow(
        clippy::needless_update,
        reason = "another crate may turn on usvg's `text`, which adds a field"
    )]
    let resolvers = usvg::Resolvers {
        image_href,
        ..Default::default()
    };
    let options = usvg::Options {
        // usvg counts a clone as two levels.
        max_depth: 2 * (svg_check::DEEPEST + 1),
        ..Default::default()
    };
    let tree = usvg::Tree::from_str(&plain, &options, &resolvers).map_err(|e| unreadable(&e))?;
    let size = kurbo::Size::new(tree.size().width().into(), tree.size().height().into());
    let scale = SIDE / size.max_side();
    let page = (size * scale).to_rect();
    let mut importer = Importer {
        source,
        document: &document,
        segments: 0,
    };
    let mut items = importer.group(tree.root(), Affine::scale(scale))?;
    let inked = tree.root().abs_stroke_bounding_box().map(|r| {
        Rect::new(
            r.left().into(),
            r.top().into(),
            r.right().into(),
            r.bottom().into(),
        )
        .scale_from_origin(scale)
    });
    let Some(inked) = inked.filter(|inked| !items.is_empty() && inked.overlaps(page)) else {
        return Err(Error::input(
            format!("{} draws nothing on its page", source.name),
            "check that it is the right file",
        ));
    };
    if !page.inset(0.5).contains_rect(inked) {
        items = vec![Item::clipped(paths::rect(page), items)];
    }
    Ok(Drawing { items, page })
}

/// Turns usvg's tree into items.
struct Importer<'a> {
    source: &'a Arc<Source>,
    document: &'a roxmltree::Document<'a>,
    /// The path segments so far.
    segments: usize,
}

impl Importer<'_> {
    /// Points at the element with this id, or else at the first mention of `clue`.
    fn refuse(&self, id: &str, clue: &str, what: &str, remedy: &str) -> Error {
        let named = self
            .document
            .descendants()
            .find(|node| node.attribute("id") == Some(id));
        let start = named
            .map(|node| node.range().start)
            .or_else(|| self.source.text.find(clue));
        let start = start.unwrap_or(self.document.root_element().range().start);
        Place::Span(self.source.clone(), start..start + 1)
            .error(format!("cannot draw {what}"), remedy)
    }

    fn see_through(&self, id: &str) -> Error {
        self.refuse(
            id,
            "opacity",
            "transparency (opacity or a blend mode)",
            "use opaque, flat colours",
        )
    }

    /// Counts path segments, and refuses a drawing with too many.
    fn spend(&mut self, segments: usize) -> Result<()> {
        self.segments = self.segments.saturating_add(segments);
        if self.segments > MOST_SEGMENTS {
            Err(self.refuse(
                "",
                "<svg",
                "over 200,000 path segments",
                "simplify the drawing",
            ))
        } else {
            Ok(())
        }
    }

    fn group(&mut self, group: &usvg::Group, parent: Affine) -> Result<Vec<Item>> {
        if group.opacity().get() == 0.0 {
            return Ok(Vec::new());
        }
        if group.opacity().get() < 1.0 || group.blend_mode() != usvg::BlendMode::Normal {
            return Err(self.see_through(group.id()));
        }
        let at = parent * affine(group.transform());
        let mut items = Vec::new();
        let before = self.segments;
        for child in group.children() {
            match child {
                usvg::Node::Group(group) => items.extend(self.group(group, at)?),
                usvg::Node::Path(path) if path.is_visible() => items.extend(self.path(path, at)?),
                // `svg_check` has refused images and text.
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
                usvg::Node::Path(path) if path.is_visible() => {
                    self.spend(cost + path.data().len())?;
                    union.push(Item::clipped(outline(path, at), items.to_vec()));
                }
                _ => {}
            }
        }
        self.clip(shapes.clip_path(), at, union, self.segments - before)
    }

    /// A paint's flat colour, or None if it leaves no mark.
    fn color(&self, id: &str, paint: &usvg::Paint, opacity: usvg::Opacity) -> Result<Option<Rgb>> {
        match (paint, opacity.get()) {
            (_, 0.0) => Ok(None),
            (usvg::Paint::Color(color), 1.0) => Ok(Some(Rgb([color.red, color.green, color.blue]))),
            (usvg::Paint::Color(_), _) => Err(self.see_through(id)),
            _ => Err(self.refuse(id, "Gradient", "a gradient", "use a flat colour")),
        }
    }

    fn path(&mut self, path: &usvg::Path, at: Affine) -> Result<Vec<Item>> {
        self.spend(path.data().len())?;
        let fill = path
            .fill()
            .filter(|_| has_area(&outline(path, Affine::IDENTITY).path))
            .map(|fill| self.color(path.id(), fill.paint(), fill.opacity()));
        let filled = fill
            .transpose()?
            .flatten()
            .map(|color| Item::fill(outline(path, at), color));
        let stroked = path
            .stroke()
            .map(|stroke| self.stroke(path, stroke, at))
            .transpose()?
            .flatten();
        Ok(match (filled, stroked, path.paint_order()) {
            (filled, stroked, usvg::PaintOrder::StrokeAndFill) => {
                stroked.into_iter().chain(filled).collect()
            }
            (
                Some(Item::Shape { outline, fill, .. }),
                Some(Item::Shape {
                    stroke: stroke @ Some(_),
                    ..
                }),
                _,
            ) => {
                vec![Item::Shape {
                    outline,
                    fill,
                    stroke,
                }]
            }
            (filled, stroked, _) => filled.into_iter().chain(stroked).collect(),
        })
    }

    fn stroke(
        &mut self,
        path: &usvg::Path,
        style: &usvg::Stroke,
        at: Affine,
    ) -> Result<Option<Item>> {
        let Some(color) = self.color(path.id(), style.paint(), style.opacity())? else {
            return Ok(None);
        };
        let stroke = Stroke {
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
            return Ok(Some(Item::stroked(
                at * line,
                Stroke {
                    width: stroke.width * scale,
                    ..stroke
                },
            )));
        }
        if let Some(dashes) = style.dasharray() {
            let dashes: Vec<f64> = dashes.iter().map(|&dash| dash.into()).collect();
            let period: f64 = dashes.iter().sum();
            self.spend((4.0 * line.perimeter(0.1) * dashes.len() as f64 / period) as usize)?;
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

/// The area that a stroke covers.
pub fn expand(path: &BezPath, stroke: &Stroke, tolerance: f64) -> BezPath {
    let style = kurbo::Stroke::new(stroke.width)
        .with_caps(stroke.cap)
        .with_join(stroke.join);
    kurbo::stroke(
        path,
        &style.with_miter_limit(stroke.miter_limit),
        &Default::default(),
        tolerance,
    )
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
