//! A shape whose body takes a card's colour: built in, or from a user's SVG.

use std::{path::Path, sync::Arc};

use image::ImageFormat;
use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};

use super::{
    DARK,
    layers::Layers,
    line_drawing, shapes,
    svg_import::{self, Drawing},
};
use crate::{
    error::{Error, Result, Source},
    input::Input,
    report::joined,
    scene::{Item, Paint, Rgb, Stroke, paths},
};

/// A figure fits a circle of this radius round the origin. Whole units are then fine enough.
pub const RADIUS: f64 = 500.0;
/// The key colour of the built-in characters, and of a user's SVG by default.
const KEY: Rgb = Rgb::hex(0xff00ff);

/// A drawing that is centred on the origin, and whose body can take any colour.
#[derive(Debug, Clone)]
pub struct Figure {
    /// The body is what is filled with [`Paint::Ink`].
    items: Vec<Item>,
    /// A rectangle round its ink.
    pub bounds: Rect,
    /// Whether it was drawn as lines alone. Its first item is then what they enclose.
    is_line_drawing: bool,
}

impl Figure {
    /// The built-in shape or character of this name, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        if let Some(outline) = shapes::plain(&name) {
            return Some(Self::fitted(vec![Item::fill(outline, Paint::Ink)]));
        }
        let text = shapes::character(&name)?.into();
        let drawing = svg_import::parse(&Arc::new(Source { name, text }));
        Some(Self::keyed(drawing.expect("built-in art is valid"), KEY))
    }

    /// A user's SVG, whose body is what it fills with `key`.
    /// By default that is magenta, or the drawing's only fill colour.
    /// The body of a line drawing is what its lines enclose.
    pub fn load(input: &dyn Input, path: &Path, key: Option<Rgb>) -> Result<Self> {
        let shown = path.display();
        if let Ok(format) = ImageFormat::from_path(path) {
            let kind = format!("{format:?}").to_uppercase();
            return Err(Error::input(
                format!("{shown} is a {kind}, and a shape must be an SVG file"),
                "use a drawing that is saved as SVG; a PNG or a JPEG can go on the back",
            ));
        }
        let drawing = svg_import::load(input, path)?;
        let fills = drawing.fill_colors();
        if (fills.is_empty() || drawing.has_one_color())
            && let Some(figure) = Self::of_lines(&drawing)
        {
            return Ok(figure);
        }
        if fills.is_empty() {
            return Err(Error::input(
                format!("{shown} has only lines, and they enclose no part to take a card's colour"),
                "close its outline, or use a filled drawing",
            ));
        }
        let key = match (key, &fills[..]) {
            (None, &[only]) => only,
            _ => key.unwrap_or(KEY),
        };
        if !fills.contains(&key) {
            return Err(Error::input(
                format!("nothing in {shown} is filled with the key colour {key}"),
                format!(
                    "fill the part that takes a card's colour with {key}, or set key_color to one of: {}",
                    joined(fills, ", ")
                ),
            ));
        }
        Ok(Self::keyed(drawing, key))
    }

    /// Dark lines round a body, if the drawing is thin lines that enclose one.
    fn of_lines(drawing: &Drawing) -> Option<Self> {
        let mut figure = Self::fitted(drawing.items.clone());
        let inside = line_drawing::inside(&figure.items)?;
        repaint(&mut figure.items, &|_| DARK.into());
        figure.items.insert(0, Item::fill(inside, Paint::Ink));
        figure.is_line_drawing = true;
        Some(figure)
    }

    /// The lines of a line drawing, in [`Paint::Ink`]. None for any other figure.
    pub fn lines(&self) -> Option<Vec<Item>> {
        let mut lines = self.is_line_drawing.then(|| self.items[1..].to_vec())?;
        repaint(&mut lines, &|_| Paint::Ink);
        Some(lines)
    }

    /// The drawing with [`Paint::Ink`] in place of the colour `key`.
    fn keyed(mut drawing: Drawing, key: Rgb) -> Self {
        repaint(&mut drawing.items, &|color| {
            if color == key {
                Paint::Ink
            } else {
                color.into()
            }
        });
        Self::fitted(drawing.items)
    }

    /// The items, centred and scaled to fill the circle of [`RADIUS`].
    fn fitted(mut items: Vec<Item>) -> Self {
        let mut points = Vec::new();
        inked_points(&items, None, &mut points);
        let reach = |centre: Point, &(point, margin): &(Point, f64)| {
            centre.distance_squared(point).sqrt() + margin
        };
        let farthest = |centre| {
            let reaches = points.iter().map(|point| (point.0, reach(centre, point)));
            reaches.max_by(|a, b| a.1.total_cmp(&b.1))
        };
        // Ever smaller steps towards the farthest point close in on the smallest circle.
        let centre = (1..=100).fold(Point::ZERO, |centre, step| {
            farthest(centre).map_or(centre, |(point, _)| {
                centre.lerp(point, 1.0 / f64::from(step))
            })
        });
        let scale = RADIUS / farthest(centre).map_or(1.0, |(_, reach)| reach).max(1e-9);
        let fit = Affine::translate(-centre.to_vec2()).then_scale(scale);
        rescale(&mut items, fit, scale);
        let boxes = points
            .iter()
            .map(|&(point, margin)| Rect::from_points(point, point).inset(margin));
        let bounds = fit.transform_rect_bbox(boxes.reduce(|a, b| a.union(b)).unwrap_or_default());
        Self {
            items,
            bounds,
            is_line_drawing: false,
        }
    }

    /// Whether the two have the same outlines and fills.
    pub fn is_same_as(&self, other: &Self) -> bool {
        same(&self.items, &other.items)
    }

    /// The figure with every detail in black or white, for a photocopier.
    pub fn black_and_white(mut self) -> Self {
        repaint(&mut self.items, &|color| black_or_white(color).into());
        self
    }

    /// The outline of the body.
    pub fn body(&self) -> BezPath {
        fn collect(items: &[Item], body: &mut BezPath) {
            for item in items {
                match item {
                    Item::Shape {
                        outline,
                        fill: Some(Paint::Ink),
                        ..
                    } => body.extend(&outline.path),
                    Item::Clipped { items, .. } => collect(items, body),
                    _ => {}
                }
            }
        }
        let mut body = BezPath::new();
        collect(&self.items, &mut body);
        body
    }

    /// Patches in the body's colour round the small filled details, so that no pattern hides a face.
    pub fn clearings(&self) -> Vec<Item> {
        const MARGIN: f64 = 26.0;
        let details = self.items.iter().filter_map(|item| match item {
            Item::Shape {
                outline,
                fill: Some(Paint::Fixed(_)),
                ..
            } => Some(outline.path.bounding_box()),
            _ => None,
        });
        let small = details.filter(|detail| detail.size().max_side() < RADIUS / 2.0);
        let patch = |detail: Rect| {
            let patch = paths::rounded(
                detail.inset(MARGIN),
                detail.size().min_side() / 2.0 + MARGIN,
            );
            Item::fill(paths::map_points(&patch, Point::round), Paint::Ink)
        };
        small.map(patch).collect()
    }

    /// The figure in layers. `edge` goes round a body that has no stroke of its own.
    pub fn layers(&self, edge: Option<Stroke>) -> Layers {
        Layers::new(&self.items, edge.filter(|_| !self.is_line_drawing))
    }
}

fn same(ours: &[Item], theirs: &[Item]) -> bool {
    let same_item = |pair: (&Item, &Item)| match pair {
        (
            Item::Shape {
                outline: a,
                fill: a_fill,
                ..
            },
            Item::Shape {
                outline: b,
                fill: b_fill,
                ..
            },
        ) => a.path == b.path && a_fill == b_fill,
        (
            Item::Clipped {
                outline: a,
                items: inside_a,
            },
            Item::Clipped {
                outline: b,
                items: inside_b,
            },
        ) => a.path == b.path && same(inside_a, inside_b),
        _ => false,
    };
    ours.len() == theirs.len() && ours.iter().zip(theirs).all(same_item)
}

/// Black for a dark colour, and white for a light one.
pub fn black_or_white(color: Rgb) -> Rgb {
    if color.luma() < 0.55 {
        Rgb::BLACK
    } else {
        Rgb::WHITE
    }
}

/// Replaces each fixed colour of fills and strokes by what `paint_for` gives for it.
pub fn repaint(items: &mut [Item], paint_for: &impl Fn(Rgb) -> Paint) {
    for item in items {
        match item {
            Item::Shape { fill, stroke, .. } => {
                let stroke_paint = stroke.as_mut().map(|stroke| &mut stroke.paint);
                for paint in fill.iter_mut().chain(stroke_paint) {
                    if let Paint::Fixed(color) = *paint {
                        *paint = paint_for(color);
                    }
                }
            }
            Item::Clipped { items, .. } => repaint(items, paint_for),
            _ => {}
        }
    }
}

/// Points along every outline, each with the reach of its stroke.
fn inked_points(items: &[Item], within: Option<Rect>, points: &mut Vec<(Point, f64)>) {
    for item in items {
        match item {
            Item::Shape {
                outline, stroke, ..
            } => {
                let tolerance = outline.path.control_box().size().max_side() / 500.0 + 1e-9;
                let mut add = |path: &BezPath, margin: f64| {
                    kurbo::flatten(path, tolerance, |element| {
                        if let PathEl::MoveTo(Point { x, y }) | PathEl::LineTo(Point { x, y }) =
                            element
                        {
                            let clamped =
                                |r: Rect| Point::new(x.max(r.x0).min(r.x1), y.max(r.y0).min(r.y1));
                            points.push((within.map_or(Point::new(x, y), clamped), margin));
                        }
                    });
                };
                match stroke {
                    // A mitre or a square cap reaches beyond half the width.
                    Some(stroke)
                        if stroke.join == kurbo::Join::Miter
                            || stroke.cap == kurbo::Cap::Square =>
                    {
                        add(&svg_import::expand(&outline.path, stroke, tolerance), 0.0);
                    }
                    _ => add(
                        &outline.path,
                        stroke.map_or(0.0, |stroke| stroke.width / 2.0),
                    ),
                }
            }
            Item::Clipped { outline, items } => {
                let clip = outline.path.bounding_box();
                inked_points(
                    items,
                    Some(within.map_or(clip, |outer| outer.intersect(clip))),
                    points,
                );
            }
            _ => {}
        }
    }
}

/// Applies `fit`, whose factor is `scale`, and rounds every point to whole units.
fn rescale(items: &mut [Item], fit: Affine, scale: f64) {
    for item in items {
        match item {
            Item::Shape {
                outline, stroke, ..
            } => {
                outline.path = paths::map_points(&outline.path, |point| (fit * point).round());
                if let Some(stroke) = stroke {
                    stroke.width *= scale;
                }
            }
            Item::Clipped { outline, items } => {
                outline.path = paths::map_points(&outline.path, |point| (fit * point).round());
                rescale(items, fit, scale);
            }
            _ => {}
        }
    }
}
