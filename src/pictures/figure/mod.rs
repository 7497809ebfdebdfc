//! A shape whose body takes a card's colour: built in, or from any picture of a user's.

mod body;
mod layers;
mod of_picture;
mod tint;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use kurbo::{Affine, BezPath, Point, Rect, Shape};
use layers::Layers;
use tint::Tint;

pub use super::geometry::RADIUS;
use super::{
    artwork::Framing,
    colors::{self, black_or_white, repaint},
    geometry, reading, shapes,
};
use crate::{
    diagnostic::Source,
    paint::DARK,
    scene::{Credit, Item, Paint, Rgb, Stroke, paths},
};

/// The key colour of the built-in characters, and of a user's picture by default.
const KEY: Rgb = Rgb::hex(0xff00ff);
/// A colour this light counts as white.
const LIGHTEST_TINT: f64 = 0.93;

/// A drawing that is centred on the origin, and whose body can take any colour.
#[derive(Debug, Clone)]
pub struct Figure {
    /// The body is what is filled with [`Paint::Ink`].
    items: Vec<Item>,
    /// A rectangle round its ink.
    pub bounds: Rect,
    /// What its items are.
    pub kind: Kind,
    /// The picture in a card's colour, for a sketch of one that has light and dark.
    tint: Option<Tint>,
    /// Whether its body is what had the key colour.
    pub has_key_color: bool,
    /// Its size beside the game's other shapes. A painter applies it.
    pub scale: f64,
    /// The credit for its picture. A painter gives it to each symbol that it draws from the figure.
    pub credit: Option<&'static Credit>,
}

/// The ways in which a picture becomes a body and details.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// The parts in one colour are the body, and the rest stays as it was drawn.
    Keyed,
    /// It was drawn as lines. Its first item is what they enclose.
    LineDrawing,
    /// Its first item is a shape that we traced round it, and the rest are lines on that.
    Sketch,
}

impl Figure {
    /// The built-in shape or character of this name, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        if let Some(outline) = shapes::plain(&name) {
            return Some(Self::fitted(vec![Item::fill(outline, Paint::Ink)]));
        }
        // The web page asks again after every change.
        static READ: Mutex<BTreeMap<String, Figure>> = Mutex::new(BTreeMap::new());
        let text = shapes::character(&name)?.into();
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        let figure = read.entry(name.clone()).or_insert_with(|| {
            let artwork = reading::svg(
                &Arc::new(Source { name, text }),
                Framing::cut_out(1.0, false),
            );
            Self::fitted(artwork.expect("built-in art is valid").items).keyed(KEY)
        });
        Some(figure.clone())
    }

    /// The items, centred and scaled to fill the circle of [`RADIUS`].
    fn fitted(mut items: Vec<Item>) -> Self {
        let dabs = geometry::ink(&items);
        let fit = geometry::into_circle(&dabs);
        geometry::transform(&mut items, fit);
        Self {
            items,
            bounds: fit.transform_rect_bbox(geometry::bounds(&dabs)),
            kind: Kind::Keyed,
            tint: None,
            has_key_color: false,
            scale: 1.0,
            credit: None,
        }
    }

    /// The figure, turned clockwise.
    pub fn turned(mut self, degrees: f64) -> Self {
        if degrees != 0.0 {
            let way = geometry::direction(degrees.to_radians());
            let turn = Affine::new([way.x, way.y, -way.y, way.x, 0.0, 0.0]);
            geometry::transform(&mut self.items, turn);
            self.bounds = geometry::bounds(&geometry::ink(&self.items));
        }
        self
    }

    /// The drawing with [`Paint::Ink`] in place of the colour `key`.
    fn keyed(mut self, key: Rgb) -> Self {
        repaint(&mut self.items, &|color| {
            if color == key {
                Paint::Ink
            } else {
                color.into()
            }
        });
        self
    }

    /// Whether the whole picture takes a card's colour, in tones.
    pub fn is_tinted(&self) -> bool {
        self.tint.is_some()
    }

    /// The picture in tones of `color`, to draw in place of its body and its lines.
    /// None unless it is tinted.
    pub fn in_tones_of(&self, color: Rgb) -> Option<Vec<Item>> {
        let tint = self.tint.as_ref()?;
        if color.luma() < LIGHTEST_TINT {
            return Some(tint.in_color(color));
        }
        // White has no lighter tones, and its darker ones would be taken for grey.
        let mut items = vec![Item::fill(self.body(), color)];
        items.extend(self.lines(DARK.into()));
        Some(items)
    }

    /// The dark parts of a tinted image in [`Paint::Ink`], on white. They show a photo better than its lines do.
    pub fn faint(&self) -> Option<Vec<Item>> {
        let Some(Tint::Shaded { body, veil, .. }) = &self.tint else {
            return None;
        };
        Some(vec![Item::fill(body.clone(), Paint::Ink), veil.here()])
    }

    /// All but the body of a line drawing or a sketch, in this paint.
    pub fn lines(&self, paint: Paint) -> Vec<Item> {
        let mut lines = self.items[1..].to_vec();
        repaint(&mut lines, &|_| paint);
        lines
    }

    /// Whether the two have the same outlines and fills.
    pub fn is_same_as(&self, other: &Self) -> bool {
        colors::same(&self.items, &other.items)
    }

    /// The figure with every detail in black or white, for a photocopier.
    pub fn black_and_white(mut self) -> Self {
        repaint(&mut self.items, &|color| black_or_white(color).into());
        self.tint = None;
        self
    }

    /// The outline of the body.
    pub fn body(&self) -> BezPath {
        let mut body = BezPath::new();
        for (outline, fill, _) in colors::shapes(&self.items) {
            if fill == Some(Paint::Ink) {
                body.extend(geometry::closed(&outline.path));
            }
        }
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
        Layers::new(&self.items, edge.filter(|_| self.kind != Kind::LineDrawing))
    }
}
