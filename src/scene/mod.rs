//! The one picture type that every format draws, so that formats cannot drift apart.
//!
//! Millimetres, y down. A scene never holds a gradient, a pattern fill or a dashed stroke, which
//! a printer could get wrong. Only a [`Raster`] can be see-through.

mod color;
mod face;
mod layers;
#[cfg(test)]
#[path = "../../tests/inner/overruns.rs"]
pub mod overruns;
pub mod paths;
mod raster;
pub mod trace;
pub mod vision;

use std::sync::Arc;

pub use color::Rgb;
pub use face::{BOLD_FILE, Face, GLYPH_UNITS, Glyph, REGULAR_FILE, Run};
use kurbo::{Affine, BezPath, Cap, Join, Point, Rect, Shape as _, Size};
pub use layers::{Layer, layers};
pub use raster::{Raster, as_png, whiten_clear};

/// 6 pt, in millimetres to the em. Smaller text is hard to read, and clogs on a photocopy.
pub const SMALLEST_TEXT: f64 = 6.0 * 25.4 / 72.0;
/// A quarter turn, after which text reads from the top down. `Affine::rotate` would not be exact.
pub const CLOCKWISE: Affine = Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);
/// A quarter turn the other way.
pub const ANTICLOCKWISE: Affine = Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]);

/// What a file must say if it holds someone else's art. It is ASCII, which every format can hold.
#[derive(Debug)]
pub struct Credit {
    /// Short enough for a footer.
    pub line: &'static str,
    /// For the file's metadata.
    pub in_full: &'static str,
}

/// The colour of a fill or a stroke.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Paint {
    /// Always this colour.
    Fixed(Rgb),
    /// The colour that the placement gives, so that one ghost serves every colour.
    Ink,
}

impl Paint {
    /// Its colour, unless it is ink.
    pub fn fixed(self) -> Option<Rgb> {
        match self {
            Self::Fixed(color) => Some(color),
            Self::Ink => None,
        }
    }
}

impl From<Rgb> for Paint {
    fn from(color: Rgb) -> Self {
        Self::Fixed(color)
    }
}

/// The edge of an area.
#[derive(Debug, Clone)]
pub struct Outline {
    /// Its closed curves.
    pub path: BezPath,
    /// Whether overlaps are holes. If not, the curves' direction decides.
    pub even_odd: bool,
}

impl From<BezPath> for Outline {
    fn from(path: BezPath) -> Self {
        let even_odd = false;
        Self { path, even_odd }
    }
}

/// A line along a path. The fields mean what they do in SVG.
#[derive(Debug, Clone, Copy)]
pub struct Stroke {
    /// Its colour.
    pub paint: Paint,
    /// Its whole width.
    pub width: f64,
    /// The shape of its ends.
    pub cap: Cap,
    /// The shape of its corners.
    pub join: Join,
    /// A mitre longer than this many widths is cut off.
    pub miter_limit: f64,
}

impl Stroke {
    /// A stroke with round ends and corners.
    pub fn round(paint: impl Into<Paint>, width: f64) -> Self {
        Self {
            paint: paint.into(),
            width,
            cap: Cap::Round,
            join: Join::Round,
            miter_limit: 4.0,
        }
    }
}

/// One thing to draw. Later items lie over earlier ones.
#[derive(Debug, Clone)]
pub enum Item {
    /// An outline that is filled, stroked, or both.
    Shape {
        /// Its edge.
        outline: Outline,
        /// The colour inside it.
        fill: Option<Paint>,
        /// The line along it, which lies over the fill.
        stroke: Option<Stroke>,
    },
    /// A placement of a symbol.
    Use {
        /// What is placed.
        symbol: Arc<Symbol>,
        /// Moves it to its place.
        at: Affine,
        /// The colour of its [`Paint::Ink`]. None keeps the one that is in force.
        ink: Option<Rgb>,
    },
    /// Text on one line.
    Text {
        /// Its glyphs.
        run: Run,
        /// The start of its baseline.
        at: Point,
        /// The length of an em.
        size: f64,
        /// Its colour.
        color: Rgb,
    },
    /// Items that are moved together.
    Group {
        /// Moves them to their place.
        at: Affine,
        /// From the bottom up.
        items: Vec<Item>,
    },
    /// Items under a name, which changes nothing in how they are drawn.
    Named {
        /// One English word, such as `picture`.
        name: &'static str,
        /// From the bottom up.
        items: Vec<Item>,
    },
    /// Items that show only in part.
    Clipped {
        /// They show inside this.
        outline: Outline,
        /// From the bottom up.
        items: Vec<Item>,
    },
    /// A picture made of pixels.
    Image {
        /// The pixels.
        raster: Arc<Raster>,
        /// They are stretched over this.
        area: Rect,
    },
}

impl Item {
    /// An area in one colour.
    pub fn fill(outline: impl Into<Outline>, paint: impl Into<Paint>) -> Self {
        Self::Shape {
            outline: outline.into(),
            fill: Some(paint.into()),
            stroke: None,
        }
    }

    /// A line with round ends and corners.
    pub fn stroke(path: BezPath, paint: impl Into<Paint>, width: f64) -> Self {
        Self::stroked(path, Stroke::round(paint, width))
    }

    /// A line in any style.
    pub fn stroked(path: BezPath, stroke: Stroke) -> Self {
        Self::Shape {
            outline: path.into(),
            fill: None,
            stroke: Some(stroke),
        }
    }

    /// Lines that stop exactly at their end points, as rulers and cut marks must.
    pub fn rule(path: BezPath, paint: impl Into<Paint>, width: f64) -> Self {
        let mut stroke = Stroke::round(paint, width);
        stroke.cap = Cap::Butt;
        Self::stroked(path, stroke)
    }

    /// An area in the colour `fill`, with a line of this `width` round it.
    pub fn outlined(path: BezPath, fill: Rgb, edge: Rgb, width: f64) -> Self {
        Self::Shape {
            outline: path.into(),
            fill: Some(fill.into()),
            stroke: Some(Stroke::round(edge, width)),
        }
    }

    /// `items`, showing only inside `outline`.
    pub fn clipped(outline: impl Into<Outline>, items: Vec<Item>) -> Self {
        let outline = outline.into();
        Self::Clipped { outline, items }
    }

    /// `items`, moved together by `at`.
    pub fn group(at: Affine, items: Vec<Item>) -> Self {
        Self::Group { at, items }
    }

    /// `items` under a name of one word. In an SVG file the outermost names are layers, and the rest groups.
    pub fn named(name: &'static str, items: Vec<Item>) -> Self {
        Self::Named { name, items }
    }

    /// A rectangle that holds all of the item's ink.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Shape {
                outline, stroke, ..
            } => {
                let reach = stroke.map_or(0.0, |stroke| match stroke.join {
                    Join::Miter => stroke.width * stroke.miter_limit.max(2.0) / 2.0,
                    _ => stroke.width,
                });
                outline.path.control_box().inflate(reach, reach)
            }
            Self::Use { symbol, at, .. } => at.transform_rect_bbox(symbol.bounds),
            Self::Text { run, at, size, .. } => {
                Rect::new(at.x, at.y, at.x + run.width() * size, at.y)
                    .inflate(2.0 * size, 2.0 * size)
            }
            Self::Group { at, items } => at.transform_rect_bbox(bounds(items)),
            Self::Named { items, .. } => bounds(items),
            Self::Clipped { outline, .. } => outline.path.bounding_box(),
            Self::Image { area, .. } => *area,
        }
    }

    /// Whether it draws an image that something shows through.
    pub fn is_see_through(&self) -> bool {
        match self {
            Self::Image { raster, .. } => !raster.is_opaque,
            Self::Use { symbol, .. } => symbol.is_see_through,
            Self::Group { items, .. } | Self::Named { items, .. } | Self::Clipped { items, .. } => {
                items.iter().any(Self::is_see_through)
            }
            Self::Shape { .. } | Self::Text { .. } => false,
        }
    }

    fn credit(&self) -> Option<&'static Credit> {
        match self {
            Self::Use { symbol, .. } => symbol.credit,
            Self::Group { items, .. } | Self::Named { items, .. } | Self::Clipped { items, .. } => {
                items.iter().find_map(Self::credit)
            }
            Self::Shape { .. } | Self::Text { .. } | Self::Image { .. } => None,
        }
    }

    fn holds_marks(&self) -> bool {
        match self {
            Self::Use { symbol, .. } => symbol.holds_marks,
            Self::Group { items, .. } | Self::Named { items, .. } | Self::Clipped { items, .. } => {
                items.iter().any(Self::holds_marks)
            }
            Self::Shape { .. } | Self::Text { .. } | Self::Image { .. } => false,
        }
    }

    fn strokes_with_ink(&self) -> bool {
        match self {
            Self::Shape { stroke, .. } => stroke.is_some_and(|stroke| stroke.paint == Paint::Ink),
            Self::Use { symbol, ink, .. } => ink.is_none() && symbol.strokes_with_ink,
            Self::Group { items, .. } | Self::Named { items, .. } | Self::Clipped { items, .. } => {
                items.iter().any(Self::strokes_with_ink)
            }
            Self::Text { .. } | Self::Image { .. } => false,
        }
    }
}

/// A rectangle that holds all of the items' ink.
pub fn bounds(items: &[Item]) -> Rect {
    items
        .iter()
        .map(Item::bounds)
        .reduce(|a, b| a.union(b))
        .unwrap_or_default()
}

/// The size of the smallest text among the items. It is infinite if they have none.
pub fn smallest_text(items: &[Item]) -> f64 {
    let scale = |at: &Affine| at.determinant().abs().sqrt();
    let sizes = items.iter().map(|item| match item {
        Item::Text { run, .. } if run.is_script => f64::INFINITY,
        Item::Text { size, .. } => *size,
        Item::Use { symbol, at, .. } => scale(at) * symbol.smallest_text,
        Item::Group { at, items } => scale(at) * smallest_text(items),
        Item::Named { items, .. } | Item::Clipped { items, .. } => smallest_text(items),
        Item::Shape { .. } | Item::Image { .. } => f64::INFINITY,
    });
    sizes.fold(f64::INFINITY, f64::min)
}

/// The size in points of the items' smallest text, rounded down, if it is under [`SMALLEST_TEXT`].
pub fn too_small_text(items: &[Item]) -> Option<f64> {
    let points = 6.0 * smallest_text(items) / SMALLEST_TEXT;
    (points < 5.999).then(|| (points * 10.0).floor() / 10.0)
}

/// Art that a file holds once, however often it is placed. Its `Arc` is its identity.
#[derive(Debug)]
pub struct Symbol {
    /// What it draws.
    pub items: Vec<Item>,
    /// A rectangle that holds all its ink.
    pub bounds: Rect,
    /// Whether a placement must set the colour of strokes too.
    pub strokes_with_ink: bool,
    /// Whether it is marks to cut or fold along, which a PDF holds in a layer of their own.
    pub is_marks: bool,
    /// The credit for its art, or for that of a symbol that it draws.
    pub credit: Option<&'static Credit>,
    /// Whether it is such marks, or draws some.
    holds_marks: bool,
    is_see_through: bool,
    smallest_text: f64,
}

impl Symbol {
    /// A symbol that draws these items.
    pub fn new(items: Vec<Item>) -> Arc<Self> {
        Self::credited(items, None)
    }

    /// A symbol of someone else's art. Every file that holds it gets the `credit`.
    pub fn credited(items: Vec<Item>, credit: Option<&'static Credit>) -> Arc<Self> {
        Self::of_kind(items, false, credit)
    }

    /// A symbol of marks to cut or fold along.
    pub fn marks(items: Vec<Item>) -> Arc<Self> {
        Self::of_kind(items, true, None)
    }

    fn of_kind(items: Vec<Item>, is_marks: bool, credit: Option<&'static Credit>) -> Arc<Self> {
        Arc::new(Self {
            is_marks,
            credit: credit.or_else(|| items.iter().find_map(Item::credit)),
            holds_marks: is_marks || items.iter().any(Item::holds_marks),
            is_see_through: items.iter().any(Item::is_see_through),
            bounds: bounds(&items),
            smallest_text: smallest_text(&items),
            strokes_with_ink: items.iter().any(Item::strokes_with_ink),
            items,
        })
    }

    /// The symbol moved by `at`, with `ink` for its [`Paint::Ink`].
    pub fn place(self: &Arc<Self>, at: Affine, ink: Option<Rgb>) -> Item {
        let symbol = self.clone();
        Item::Use { symbol, at, ink }
    }

    /// The symbol where it was drawn, in the ink that is in force.
    pub fn here(self: &Arc<Self>) -> Item {
        self.place(Affine::IDENTITY, None)
    }
}

/// One page or picture. The origin is its top left corner.
#[derive(Debug, Clone)]
pub struct Page {
    /// The whole page, with any bleed.
    pub size: Size,
    /// On a page that is one card: how far the trim lies inside the edge.
    pub bleed: Option<f64>,
    /// Whether a picture of it has no paper behind its items, if its format allows that.
    pub is_cut_out: bool,
    /// What it draws.
    pub items: Vec<Item>,
}

impl Page {
    /// Whether all its text is at least 6 pt.
    pub fn is_legible(&self) -> bool {
        too_small_text(&self.items).is_none()
    }

    /// Whether it has marks to cut or fold along.
    pub fn has_marks(&self) -> bool {
        self.items.iter().any(Item::holds_marks)
    }

    /// The credit that a file with this page must give.
    pub fn credit(&self) -> Option<&'static Credit> {
        self.items.iter().find_map(Item::credit)
    }

    /// A page that is not cut to size.
    pub fn sheet(size: Size, items: Vec<Item>) -> Self {
        Self {
            size,
            bleed: None,
            is_cut_out: false,
            items,
        }
    }

    /// A page that is one card. `items` have their origin at the card's centre.
    pub fn card(trim: Size, bleed: f64, items: Vec<Item>) -> Self {
        let size = trim + Size::new(2.0 * bleed, 2.0 * bleed);
        Self {
            size,
            bleed: Some(bleed),
            is_cut_out: false,
            items: vec![Item::group(Affine::translate(size.to_vec2() / 2.0), items)],
        }
    }
}
